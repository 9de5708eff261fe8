#include "base/diagnostics.h"

#include "base/utf8.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXCERPT_CHARACTERS = 120, // a longer line is cut
    EXCERPT_LEAD = 60,        // characters kept before the column when it is
    MESSAGE_BYTES = 600,      // a message can quote a very long value
    TAB_WIDTH = 4,
};

static void diagnostic_free(Diagnostic *item) {
    free(item->file);
    free(item->excerpt);
    free(item->message);
    free(item->hint);
    if (item->note)
        diagnostic_free(item->note);
    free(item->note);
}

void diagnostics_free(Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++)
        diagnostic_free(&diagnostics->items[i]);
    free(diagnostics->items);
    *diagnostics = (Diagnostics){0};
}

// Cuts the middle out of a long message, where the quoted value is.
__attribute__((format(printf, 1, 0))) static char *format_message(const char *format,
                                                                  va_list arguments) {
    Text text = {0};
    text_vprintf(&text, format, arguments);
    if (text.length <= MESSAGE_BYTES)
        return text_take(&text);
    size_t head = utf8_fit(text.data, MESSAGE_BYTES / 3);
    size_t tail = text.length - MESSAGE_BYTES / 3;
    while (utf8_continues(text.data[tail]))
        tail++;
    Text cut = {0};
    text_printf(&cut, "%.*s...%s", (int)head, text.data, text.data + tail);
    text_free(&text);
    return text_take(&cut);
}

// Fills in the excerpt from the `length` bytes of a line, with the place at byte `offset`.
static void quote_line(Diagnostic *item, const char *line, size_t length, size_t offset,
                       size_t marked) {
    size_t before = utf8_count(line, offset);
    bool is_long = before + utf8_count(line + offset, length - offset) > EXCERPT_CHARACTERS;
    size_t skipped = is_long && before > EXCERPT_LEAD ? before - EXCERPT_LEAD : 0;
    size_t start = utf8_skip(line, offset, skipped);
    size_t end = start + utf8_skip(line + start, length - start, EXCERPT_CHARACTERS);
    size_t shown = end > offset ? end - offset : 0;
    const char *lead = start > 0 ? "..." : "";
    Text excerpt = {0};
    text_printf(&excerpt, "%s%.*s%s", lead, (int)(end - start), line + start,
                end < length ? "..." : "");
    item->excerpt = text_take(&excerpt);
    item->column = (int)before + 1;
    item->caret = (int)(before - skipped + strlen(lead));
    item->width = (int)utf8_count(line + offset, marked < shown ? marked : shown);
}

static bool locate(Diagnostic *item, Place place) {
    const char *end = place.source->text + place.source->length;
    const char *at = place.offset < place.source->length ? place.source->text + place.offset : end;
    const char *line = place.source->text;
    item->line = 1;
    for (const char *feed; (feed = memchr(line, '\n', (size_t)(at - line))); line = feed + 1)
        item->line++;
    const char *line_end = memchr(at, '\n', (size_t)(end - at));
    quote_line(item, line, (size_t)((line_end ? line_end : end) - line), (size_t)(at - line),
               place.length);
    item->file = strdup(place.source->name);
    return item->file && item->excerpt;
}

static bool same_file(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

// Goes by offset, since finding a line takes a pass over the source and repeats can be many.
static bool is_listed(const Diagnostics *diagnostics, Place place, const char *message) {
    for (int i = 0; i < diagnostics->count; i++) {
        const Diagnostic *other = &diagnostics->items[i];
        if (other->offset == place.offset && strcmp(other->message, message) == 0 &&
            same_file(other->file, place.source ? place.source->name : NULL))
            return true;
    }
    return false;
}

// Warnings may fill only half of the list, so that they never hide the errors.
static bool has_room(Diagnostics *diagnostics, Severity severity) {
    if (diagnostics->count == 0 && !diagnostics->items)
        diagnostics->items = calloc(DIAGNOSTICS_KEPT, sizeof *diagnostics->items);
    return diagnostics->items &&
           diagnostics->count < DIAGNOSTICS_KEPT / (severity == SEVERITY_WARNING ? 2 : 1);
}

__attribute__((format(printf, 4, 0))) static void report(Diagnostics *diagnostics,
                                                         Severity severity, Place place,
                                                         const char *format, va_list arguments) {
    diagnostics->errors += severity == SEVERITY_ERROR && diagnostics->errors < INT_MAX;
    diagnostics->last_was_kept = false;
    Diagnostic item = {.severity = severity, .offset = place.offset};
    if (has_room(diagnostics, severity))
        item.message = format_message(format, arguments);
    if (item.message && is_listed(diagnostics, place, item.message)) {
        diagnostic_free(&item);
    } else if (item.message && (!place.source || locate(&item, place))) {
        diagnostics->items[diagnostics->count++] = item;
        diagnostics->last_was_kept = true;
    } else {
        diagnostics->dropped += diagnostics->dropped < INT_MAX;
        diagnostic_free(&item);
    }
}

void diagnostics_error(Diagnostics *diagnostics, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void diagnostics_warning(Diagnostics *diagnostics, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void diagnostics_named_warning(Diagnostics *diagnostics, const char *name, Place place,
                               const char *format, va_list arguments) {
    report(diagnostics, SEVERITY_WARNING, place, format, arguments);
    if (diagnostics->last_was_kept)
        diagnostics->items[diagnostics->count - 1].name = name;
}

void diagnostics_hint(Diagnostics *diagnostics, const char *format, ...) {
    if (!diagnostics->last_was_kept)
        return;
    Diagnostic *item = &diagnostics->items[diagnostics->count - 1];
    free(item->hint);
    va_list arguments;
    va_start(arguments, format);
    item->hint = format_message(format, arguments);
    va_end(arguments);
}

void diagnostics_note(Diagnostics *diagnostics, Place place, const char *message) {
    if (!diagnostics->last_was_kept || diagnostics->items[diagnostics->count - 1].note)
        return;
    Diagnostic note = {
        .severity = SEVERITY_NOTE, .offset = place.offset, .message = strdup(message)};
    Diagnostic *kept = note.message && locate(&note, place) ? malloc(sizeof *kept) : NULL;
    if (kept)
        *kept = note;
    else
        diagnostic_free(&note);
    diagnostics->items[diagnostics->count - 1].note = kept;
}

void diagnostics_fault(Diagnostics *diagnostics, Place place, const Fault *fault) {
    diagnostics_error(diagnostics, place, "%s", fault->message);
    if (fault->hint[0])
        diagnostics_hint(diagnostics, "%s", fault->hint);
}

void diagnostics_remove(Diagnostics *diagnostics, int index) {
    Diagnostic *item = &diagnostics->items[index];
    diagnostic_free(item);
    memmove(item, item + 1, (size_t)(--diagnostics->count - index) * sizeof *item);
    diagnostics->last_was_kept = false;
}

void diagnostics_take(Diagnostics *diagnostics, Diagnostics *from) {
    for (int i = 0; i < from->count; i++) {
        Diagnostic *item = &from->items[i];
        diagnostics->last_was_kept = has_room(diagnostics, item->severity);
        diagnostics->dropped += !diagnostics->last_was_kept;
        if (diagnostics->last_was_kept) {
            diagnostics->items[diagnostics->count++] = *item;
            *item = (Diagnostic){0};
        }
    }
    diagnostics->errors += from->errors;
    diagnostics->dropped += from->dropped;
    diagnostics_free(from);
}

// Each report moves back into the run of its own file, if there is one yet.
void diagnostics_sort(Diagnostics *diagnostics) {
    Diagnostic *items = diagnostics->items;
    for (int i = 1; i < diagnostics->count; i++) {
        Diagnostic item = items[i];
        int to = 0;
        while (to < i && !same_file(items[to].file, item.file))
            to++;
        while (to < i && same_file(items[to].file, item.file) && items[to].offset <= item.offset)
            to++;
        memmove(&items[to + 1], &items[to], (size_t)(i - to) * sizeof item);
        items[to] = item;
    }
    diagnostics->last_was_kept = false;
}

// Adds part of an excerpt with its tabs as spaces, and returns the columns that it takes.
static int add_excerpt(Text *out, const char *bytes, size_t length) {
    size_t start = out->length;
    const char *end = bytes + length;
    for (const char *tab; (tab = memchr(bytes, '\t', (size_t)(end - bytes))); bytes = tab + 1) {
        text_add_printable_bytes(out, bytes, (size_t)(tab - bytes));
        text_repeat(out, " ", TAB_WIDTH);
    }
    text_add_printable_bytes(out, bytes, (size_t)(end - bytes));
    return utf8_width(text_string(out) + start);
}

static void add_coloured(Text *out, bool colour, const char *code, const char *words) {
    if (colour)
        text_printf(out, "\033[%sm%s\033[0m", code, words);
    else
        text_add(out, words);
}

static void render_excerpt(const Diagnostic *item, bool colour, Text *out) {
    const char *line = item->excerpt;
    size_t length = strlen(line);
    size_t start = utf8_skip(line, length, (size_t)item->caret);
    size_t end = start + utf8_skip(line + start, length - start, (size_t)item->width);
    size_t margin = out->length;
    text_printf(out, "%5d ", item->line);
    margin = out->length - margin;
    text_add(out, "| ");
    int indent = add_excerpt(out, line, start);
    int marked = add_excerpt(out, line + start, end - start);
    add_excerpt(out, line + end, length - end);
    text_printf(out, "\n%*s| %*s%s^", (int)margin, "", indent, "", colour ? "\033[1;32m" : "");
    text_repeat(out, "~", marked - 1);
    text_add(out, colour ? "\033[0m\n" : "\n");
}

static void render_item(const Diagnostic *item, bool colour, Text *out) {
    if (item->file) {
        text_add_printable(out, item->file);
        text_printf(out, ":%d:%d: ", item->line, item->column);
    }
    if (item->severity == SEVERITY_ERROR)
        add_coloured(out, colour, "1;31", "error: ");
    else if (item->severity == SEVERITY_WARNING)
        add_coloured(out, colour, "1;35", "warning: ");
    else
        add_coloured(out, colour, "1;36", "note: ");
    text_add_printable(out, item->message);
    if (item->name)
        text_printf(out, " [%s]", item->name);
    text_add(out, "\n");
    if (item->excerpt)
        render_excerpt(item, colour, out);
    if (item->note)
        render_item(item->note, colour, out);
    if (item->hint) {
        add_coloured(out, colour, "1;36", "  hint: ");
        text_add_printable(out, item->hint);
        text_add(out, "\n");
    }
}

void diagnostics_render(const Diagnostics *diagnostics, bool colour, Text *out) {
    for (int i = 0; i < diagnostics->count; i++)
        render_item(&diagnostics->items[i], colour, out);
    if (diagnostics->dropped > 0)
        text_printf(out, "... and %d more, not shown\n", diagnostics->dropped);
}
