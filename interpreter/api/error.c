#include "api/objects.h"

#include <stdlib.h>
#include <string.h>

struct ferz_error {
    ferz_error *next;
    ferz_kind kind;
    int line, column;
    Text message, hint, file, text; // `data` is NULL for one that is absent
};

// The words by which every part of the core reports it.
#define NO_MEMORY "out of memory"

// It needs no memory itself, and is never written to or freed.
static const ferz_error no_memory = {.kind = FERZ_KIND_NO_MEMORY,
                                     .message = {.data = NO_MEMORY},
                                     .text = {.data = "error: " NO_MEMORY "\n"}};

bool error_none(ferz_error **out) {
    if (out)
        *out = NULL;
    return true;
}

bool error_no_memory(ferz_error **out) {
    if (out)
        *out = (ferz_error *)&no_memory;
    return false;
}

// Returns NULL if memory is short.
static ferz_error *error_new(Diagnostic item, int unlisted) {
    ferz_error *error = calloc(1, sizeof *error);
    if (!error)
        return NULL;
    error->kind = item.severity == SEVERITY_ERROR ? FERZ_KIND_BAD_INPUT : FERZ_KIND_WARNING;
    error->line = item.line;
    error->column = item.column;
    text_add_printable(&error->message, item.message);
    if (item.hint && item.hint[0])
        text_add_printable(&error->hint, item.hint);
    if (item.file)
        text_add(&error->file, item.file);
    diagnostics_render(&(Diagnostics){.items = &item, .count = 1, .dropped = unlisted}, false,
                       &error->text);
    if (!error->message.failed && !error->hint.failed && !error->file.failed && !error->text.failed)
        return error;
    ferz_error_free(error);
    return NULL;
}

// A report that was dropped while the list had room was dropped for want of memory.
static bool ran_out_of_memory(const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++)
        if (strcmp(diagnostics->items[i].message, NO_MEMORY) == 0)
            return true;
    return diagnostics->dropped > 0 && diagnostics->count < DIAGNOSTICS_KEPT / 2;
}

bool error_from_diagnostics(ferz_error **out, const Diagnostics *diagnostics) {
    if (ran_out_of_memory(diagnostics))
        return error_no_memory(out);
    ferz_error *first = NULL;
    ferz_error **end = &first;
    int left = diagnostics->count;
    for (Severity severity = SEVERITY_ERROR; out && severity <= SEVERITY_WARNING; severity++) {
        for (int i = 0; i < diagnostics->count; i++) {
            if (diagnostics->items[i].severity != severity)
                continue;
            *end = error_new(diagnostics->items[i], --left == 0 ? diagnostics->dropped : 0);
            if (!*end) {
                ferz_error_free(first);
                return error_no_memory(out);
            }
            end = &(*end)->next;
        }
    }
    if (out)
        *out = first;
    return true;
}

bool error_from_fault(ferz_error **out, const Fault *fault, const char *name, const char *text) {
    Source source = {name, text, text ? strlen(text) : 0};
    Diagnostics diagnostics = {0};
    diagnostics_fault(&diagnostics, (Place){text ? &source : NULL, fault->offset, fault->length},
                      fault);
    error_from_diagnostics(out, &diagnostics);
    diagnostics_free(&diagnostics);
    return false;
}

bool warning_from_fault(ferz_error **out, const Fault *fault, const char *name, const char *text) {
    Source source = {name, text, text ? strlen(text) : 0};
    Diagnostics diagnostics = {0};
    diagnostics_warning(&diagnostics, (Place){text ? &source : NULL, fault->offset, 0}, "%s",
                        fault->message);
    bool made = error_from_diagnostics(out, &diagnostics);
    diagnostics_free(&diagnostics);
    return made;
}

bool error_bad_call(ferz_error **out, const char *format, ...) {
    if (!out)
        return false;
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    *out = message.failed ? NULL : error_new((Diagnostic){.message = message.data}, 0);
    text_free(&message);
    if (!*out)
        return error_no_memory(out);
    (*out)->kind = FERZ_KIND_BAD_CALL;
    return false;
}

void ferz_error_free(ferz_error *error) {
    for (ferz_error *next; error && error != &no_memory; error = next) {
        next = error->next;
        text_free(&error->message);
        text_free(&error->hint);
        text_free(&error->file);
        text_free(&error->text);
        free(error);
    }
}

const ferz_error *ferz_error_next(const ferz_error *error) {
    return error->next;
}

ferz_kind ferz_error_kind(const ferz_error *error) {
    return error->kind;
}

const char *ferz_error_message(const ferz_error *error) {
    return text_string(&error->message);
}

const char *ferz_error_hint(const ferz_error *error) {
    return error->hint.data;
}

const char *ferz_error_file(const ferz_error *error) {
    return error->file.data;
}

int ferz_error_line(const ferz_error *error) {
    return error->line;
}

int ferz_error_column(const ferz_error *error) {
    return error->column;
}

const char *ferz_error_text(const ferz_error *error) {
    return text_string(&error->text);
}
