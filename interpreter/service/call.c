#include "service/call.h"

#include "service/bounds.h"
#include "service/words.h"

#include <string.h>

// Takes `diagnostics`.
static bool refuse(Call *call, HttpStatus status, const char *message, const char *hint,
                   json_t *diagnostics) {
    call->status = status;
    json_decref(call->refusal);
    call->refusal = json_pack("{s{so so so}}", "error", "message", json_from_string(message),
                              "hint", json_from_string(hint), "diagnostics", diagnostics);
    return false;
}

bool call_refuse(Call *call, HttpStatus status, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    refuse(call, status, text_string(&message), NULL, json_array());
    text_free(&message);
    return false;
}

bool call_refuse_fault(Call *call, HttpStatus status, const Fault *fault) {
    return refuse(call, status, fault->message, fault->hint[0] != '\0' ? fault->hint : NULL,
                  json_array());
}

bool call_refuse_diagnostics(Call *call, Diagnostics *diagnostics) {
    json_t *list = json_from_excerpts(diagnostics);
    for (int i = 0; i < diagnostics->count; i++)
        if (diagnostics->items[i].severity == SEVERITY_ERROR)
            return refuse(call, HTTP_UNPROCESSABLE, diagnostics->items[i].message,
                          diagnostics->items[i].hint, list);
    return refuse(call, HTTP_UNPROCESSABLE, "there are more errors than can be listed", NULL, list);
}

bool call_refuse_size(Call *call) {
    return call_refuse(call, HTTP_TOO_LARGE, "the request is too large: the limit is %d MiB",
                       MAX_BODY_BYTES >> 20);
}

bool call_expect_method(Call *call, const char *method, const char *wanted) {
    if (strcmp(method, wanted) == 0)
        return true;
    call->allowed_method = wanted;
    return call_refuse(call, HTTP_WRONG_METHOD, "this route takes only %s", wanted);
}

json_t *call_in_turn(Call *call, SlowAnswer *answer, void *context) {
    Ticket ticket = {.socket = call->socket};
    if (!searches_enter(call->site->searches, &ticket)) {
        call_refuse(call, HTTP_BUSY, "the engine is busy: the limit is %d searches at once",
                    MAX_SEARCHES);
        return NULL;
    }
    json_t *value = NULL;
    if (ticket.stop)
        call_refuse(call, HTTP_BUSY, "the search was called off before its turn came");
    else
        value = answer(call, &ticket.stop, context);
    searches_leave(call->site->searches, &ticket);
    return value;
}

const char NO_MEMORY_REPLY[] =
    "{\"error\":{\"message\":\"out of memory\",\"hint\":null,\"diagnostics\":[]}}";

char *call_reply(Call *call, json_t *answer) {
    char *text =
        json_dumps(answer != NULL ? answer : call->refusal, JSON_COMPACT | JSON_REAL_PRECISION(6));
    json_decref(answer);
    json_decref(call->refusal);
    call->refusal = NULL;
    if (text == NULL)
        call->status = HTTP_SERVER_ERROR;
    return text;
}

const json_t *call_field(const Call *call, const char *name) {
    const json_t *value = json_object_get(call->fields, name);
    return json_is_null(value) ? NULL : value;
}

const char *call_text(const Call *call, const char *name) {
    return json_string_value(call_field(call, name));
}

json_int_t call_number(const Call *call, const char *name, json_int_t otherwise) {
    const json_t *value = call_field(call, name);
    return value != NULL ? json_integer_value(value) : otherwise;
}

Side call_side(const Call *call, const char *name, Side otherwise) {
    const char *word = call_text(call, name);
    if (word == NULL)
        return otherwise;
    return strcmp(word, SIDE_WORDS[WHITE]) == 0 ? WHITE : BLACK;
}
