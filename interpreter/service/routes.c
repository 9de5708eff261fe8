#include "service/routes.h"

#include "base/words.h"
#include "engine/search/search.h"
#include "notation/pgn/tags.h"
#include "service/bounds.h"
#include "service/words.h"

#include <limits.h>
#include <string.h>

// A route takes whole groups.
enum {
    FIELDS_RULES = 1 << 0,
    FIELDS_GAME = 1 << 1,
    FIELDS_SEARCH = 1 << 2,
    FIELDS_ARRANGEMENT = 1 << 3,
    FIELDS_TAGS = 1 << 4,
    FIELDS_PGN = 1 << 5,
    FIELDS_CHOICE = 1 << 6, // of a game from the PGN, and of rules for it
    FIELDS_START = 1 << 7,  // a part of FIELDS_GAME
    FIELDS_TREE = 1 << 8,
    FIELDS_PLAN = 1 << 9, // this and the next two are a playtest's
    FIELDS_BATCH = 1 << 10,
    FIELDS_RESULTS = 1 << 11,
    FIELDS_SHARE = 1 << 12,
    FIELDS_NAME = 1 << 13, // of a game, without its rules
    FIELDS_IMPORT = 1 << 14,
    FIELDS_BOOK = 1 << 15,
    FIELDS_PIECE = 1 << 16,
};

typedef enum {
    KIND_TEXT,
    KIND_CHOICE,
    KIND_NUMBER,
    KIND_SWITCH,
    KIND_TEXTS,
    KIND_TEXT_MAP,
    KIND_COUNTS,
    KIND_TREE,
    KIND_OBJECT,
    KIND_OBJECTS
} Kind;

typedef struct {
    const char *name;
    unsigned groups;
    Kind kind;
    json_int_t least, most; // a number's range; the most items of a list or a map
    const char *const *choices;
    unsigned needed_by; // groups that cannot do without it
} Field;

enum { MOST_COUNTED = 999999999 }; // as in a FEN

static const char *const SCORES[] = {"1-0", "0-1", "1/2-1/2", NULL};
static const char *const BOOK_FORMATS[] = {"html", "markdown", NULL};
static const char *const RIVALS[] = {"parent", NULL};

static const Field FIELDS[] = {
    {"variant", FIELDS_RULES | FIELDS_CHOICE | FIELDS_RESULTS | FIELDS_NAME,
     .needed_by = FIELDS_RULES | FIELDS_RESULTS | FIELDS_NAME},
    {"source", FIELDS_RULES | FIELDS_CHOICE | FIELDS_RESULTS, .kind = KIND_TEXT},
    {"set", FIELDS_RULES | FIELDS_CHOICE | FIELDS_RESULTS, KIND_TEXTS, .most = MAX_SERVED_CHANGES},
    {"rules", FIELDS_RULES | FIELDS_RESULTS, .kind = KIND_TEXT},
    {"as", FIELDS_BOOK, KIND_CHOICE, .choices = BOOK_FORMATS, .needed_by = FIELDS_BOOK},

    {"setup", FIELDS_GAME | FIELDS_START, .kind = KIND_TEXT},
    {"first", FIELDS_GAME | FIELDS_START, KIND_CHOICE, .choices = SIDE_WORDS},
    {"seed", FIELDS_GAME | FIELDS_START | FIELDS_PLAN, KIND_NUMBER, .most = LLONG_MAX},
    {"fen", FIELDS_GAME | FIELDS_START, .kind = KIND_TEXT},
    {"moves", FIELDS_GAME, KIND_TEXTS, .most = MAX_SERVED_PLIES},
    {"result", FIELDS_GAME, KIND_CHOICE, .choices = SCORES},
    {"reason", FIELDS_GAME, .kind = KIND_TEXT},
    {"ply", FIELDS_GAME, KIND_NUMBER, .most = MAX_SERVED_PLIES},

    {"level", FIELDS_SEARCH, KIND_NUMBER, .least = LEVEL_BEGINNER, .most = LEVEL_FULL},
    {"time_ms", FIELDS_SEARCH, KIND_NUMBER, .least = 1, .most = MAX_SERVED_TIME_MS},
    {"depth", FIELDS_SEARCH, KIND_NUMBER, .least = 1, .most = MAX_SEARCH_DEPTH},
    {"lines", FIELDS_SEARCH, KIND_NUMBER, .least = 1, .most = MAX_SERVED_LINES},
    {"learnt", FIELDS_SEARCH, .kind = KIND_SWITCH},

    {"men", FIELDS_ARRANGEMENT, KIND_TEXT_MAP, .most = MAX_CELLS, .needed_by = FIELDS_ARRANGEMENT},
    {"hands", FIELDS_ARRANGEMENT, KIND_COUNTS, .most = MAX_MEN},
    {"turn", FIELDS_ARRANGEMENT, KIND_CHOICE, .choices = SIDE_WORDS},
    {"rights", FIELDS_ARRANGEMENT, KIND_TEXTS, .most = MAX_RIGHTS},
    {"gates", FIELDS_ARRANGEMENT, KIND_TEXTS, .most = MAX_RIGHTS},
    {"count_plies", FIELDS_ARRANGEMENT, KIND_NUMBER, .most = UINT16_MAX},
    {"count_limit", FIELDS_ARRANGEMENT, KIND_NUMBER, .most = MAX_COUNTDOWN},
    {"en_passant", FIELDS_ARRANGEMENT, .kind = KIND_TEXT},
    {"quiet_plies", FIELDS_ARRANGEMENT, KIND_NUMBER, .most = MOST_COUNTED},
    {"moves_made", FIELDS_ARRANGEMENT, KIND_NUMBER, .most = UINT8_MAX},
    {"move_number", FIELDS_ARRANGEMENT, KIND_NUMBER, .least = 1, .most = MOST_COUNTED},

    {"tree", FIELDS_TREE | FIELDS_TAGS, KIND_TREE, .most = MAX_SERVED_NODES,
     .needed_by = FIELDS_TREE},
    {"at", FIELDS_TAGS, KIND_NUMBER, .most = MAX_SERVED_NODES},
    {"tags", FIELDS_TAGS, KIND_TEXT_MAP, .most = MAX_PGN_TAGS + OWN_TAG_COUNT},

    {"pgn", FIELDS_PGN, .needed_by = FIELDS_PGN},
    {"number", FIELDS_CHOICE | FIELDS_IMPORT, KIND_NUMBER, .least = 1, .most = INT_MAX},

    {"file", FIELDS_IMPORT, .needed_by = FIELDS_IMPORT},
    {"text", FIELDS_IMPORT, .needed_by = FIELDS_IMPORT},

    {"blank_bytes", FIELDS_SHARE, KIND_NUMBER, .most = MAX_SHARED_SITE_BYTES},

    {"piece", FIELDS_PIECE, .needed_by = FIELDS_PIECE},

    {"against", FIELDS_PLAN, KIND_CHOICE, .choices = RIVALS},
    {"games", FIELDS_PLAN, KIND_NUMBER, .least = 1, .most = MAX_TRIAL_GAMES},
    {"value_games", FIELDS_PLAN, KIND_NUMBER, .most = MAX_TRIAL_GAMES},
    {"nodes", FIELDS_PLAN, KIND_NUMBER, .least = 1, .most = MAX_TRIAL_NODES},
    {"max_moves", FIELDS_PLAN, KIND_NUMBER, .least = 1, .most = MAX_TRIAL_MOVES},
    {"header", FIELDS_BATCH | FIELDS_RESULTS, KIND_OBJECT,
     .needed_by = FIELDS_BATCH | FIELDS_RESULTS},
    {"wanted", FIELDS_BATCH, KIND_OBJECTS, .most = MAX_BATCH_GAMES, .needed_by = FIELDS_BATCH},
    {"results", FIELDS_RESULTS, KIND_OBJECTS, .most = MAX_TRIAL_RESULTS,
     .needed_by = FIELDS_RESULTS},
};

enum { FIELD_COUNT = sizeof FIELDS / sizeof *FIELDS };

static bool is_number(const json_t *value, json_int_t least, json_int_t most) {
    return json_is_integer(value) && json_integer_value(value) >= least &&
           json_integer_value(value) <= most;
}

static bool check_choice(Call *call, const Field *field, const json_t *value) {
    Text choices = {0};
    bool ok = false;
    for (const char *const *choice = field->choices; *choice != NULL; choice++) {
        ok |= json_is_string(value) && strcmp(json_string_value(value), *choice) == 0;
        text_printf(&choices, "%s%s", choice == field->choices ? "" : " or ", *choice);
    }
    if (!ok)
        call_refuse(call, HTTP_BAD_REQUEST, "`%s` must be %s", field->name, text_string(&choices));
    text_free(&choices);
    return ok;
}

static bool check_list(Call *call, const Field *field, const json_t *list) {
    bool has_texts = field->kind == KIND_TEXTS;
    bool ok = json_is_array(list) && json_array_size(list) <= (size_t)field->most;
    for (size_t i = 0; ok && i < json_array_size(list); i++)
        ok = json_typeof(json_array_get(list, i)) == (has_texts ? JSON_STRING : JSON_OBJECT);
    return ok || call_refuse(call, HTTP_BAD_REQUEST, "`%s` must be a list of at most %d %s",
                             field->name, (int)field->most, has_texts ? "strings" : "objects");
}

static bool check_map(Call *call, const Field *field, json_t *map) {
    bool counts = field->kind == KIND_COUNTS;
    bool ok = json_is_object(map) && json_object_size(map) <= (size_t)field->most;
    const char *key;
    json_t *value;
    json_object_foreach(map, key, value) {
        ok &= counts ? is_number(value, 0, MAX_HELD) : json_is_string(value);
    }
    return ok ||
           call_refuse(call, HTTP_BAD_REQUEST, "`%s` must be an object of at most %d %s",
                       field->name, (int)field->most, counts ? "numbers from 0 to 255" : "strings");
}

static bool check_value(Call *call, const Field *field, json_t *value) {
    switch (field->kind) {
    case KIND_TEXT:
        return json_is_string(value) ||
               call_refuse(call, HTTP_BAD_REQUEST, "`%s` must be a string", field->name);
    case KIND_CHOICE:
        return check_choice(call, field, value);
    case KIND_NUMBER:
        return is_number(value, field->least, field->most) ||
               call_refuse(call, HTTP_BAD_REQUEST, "`%s` must be a whole number from %lld to %lld",
                           field->name, (long long)field->least, (long long)field->most);
    case KIND_SWITCH:
        return json_is_boolean(value) ||
               call_refuse(call, HTTP_BAD_REQUEST, "`%s` must be true or false", field->name);
    case KIND_OBJECT:
        return json_is_object(value) ||
               call_refuse(call, HTTP_BAD_REQUEST, "`%s` must be an object", field->name);
    case KIND_TEXTS:
    case KIND_OBJECTS:
        return check_list(call, field, value);
    case KIND_TREE:
        return (json_array_size(value) > 0 && json_array_size(value) <= (size_t)field->most) ||
               call_refuse(call, HTTP_BAD_REQUEST, "`%s` must be a list of 1 to %d nodes",
                           field->name, (int)field->most);
    default:
        return check_map(call, field, value);
    }
}

static bool check_field(Call *call, unsigned groups, const char *name, json_t *value) {
    Field fields[FIELD_COUNT + MAX_FAMILIES];
    memcpy(fields, FIELDS, sizeof FIELDS);
    Field *end = fields + FIELD_COUNT;
    FOR_EACH_FAMILY(family)
        if (family->counter != NULL)
            *end++ =
                (Field){family->counter->field, FIELDS_ARRANGEMENT, KIND_COUNTS, .most = SIDES};
    Guess guess = {.typed = name};
    for (const Field *field = fields; field < end; field++) {
        if ((field->groups & groups) == 0)
            continue;
        if (strcmp(field->name, name) == 0)
            return json_is_null(value) || check_value(call, field, value);
        guess_offer(&guess, field->name);
    }
    Fault fault;
    fault_set(&fault, 0, "this route takes no field `%.60s`", name);
    if (guess.best != NULL)
        fault_hint(&fault, "did you mean `%s`?", guess.best);
    return call_refuse_fault(call, HTTP_BAD_REQUEST, &fault);
}

static bool check_fields(Call *call, json_t *fields, unsigned groups) {
    if (!json_is_object(fields))
        return call_refuse(call, HTTP_BAD_REQUEST, "the body must be a JSON object");
    const char *name;
    json_t *value;
    json_object_foreach(fields, name, value) {
        if (!check_field(call, groups, name, value))
            return false;
    }
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        value = json_object_get(fields, field->name);
        if ((field->needed_by & groups) != 0 && (value == NULL || json_is_null(value)))
            return call_refuse(call, HTTP_BAD_REQUEST, "`%s` is missing", field->name);
    }
    return true;
}

// Returns the body's object, with only those groups' fields in it; or NULL after refusing the call.
static json_t *read_fields(Call *call, const Text *body, unsigned groups) {
    json_error_t error;
    json_t *fields = json_loadb(text_string(body), body->length,
                                JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (fields == NULL)
        call_refuse(call, HTTP_BAD_REQUEST, "the body is not JSON: line %d, column %d: %s",
                    error.line, error.column, error.text);
    else if (check_fields(call, fields, groups))
        return fields;
    json_decref(fields);
    return NULL;
}

typedef struct {
    const char *path;
    unsigned fields; // their groups; a route that takes none is for GET
    json_t *(*answer)(Call *call);
} Endpoint;

static json_t *answer_status(Call *call) {
    return json_incref(call->loan.status);
}

static const Endpoint ENDPOINTS[] = {
    {"/api/server", 0, answer_server},
    {"/api/variants", 0, answer_variants},
    {"/api/variants/folded", 0, answer_folded},
    {"/api/status", FIELDS_RULES, answer_status},
    {"/api/variant", FIELDS_RULES, answer_variant},
    {"/api/rules", FIELDS_RULES, answer_rules},
    {"/api/rules/file", FIELDS_RULES | FIELDS_BOOK, answer_rules_file},
    {"/api/game", FIELDS_RULES | FIELDS_GAME, answer_game},
    {"/api/tree", FIELDS_RULES | FIELDS_START | FIELDS_TREE, answer_tree},
    {"/api/search", FIELDS_RULES | FIELDS_GAME | FIELDS_SEARCH, answer_search},
    {"/api/fen", FIELDS_RULES | FIELDS_ARRANGEMENT, answer_fen},
    {"/api/pgn/write", FIELDS_RULES | FIELDS_GAME | FIELDS_TAGS, answer_pgn_write},
    {"/api/pgn/read", FIELDS_PGN | FIELDS_CHOICE, answer_pgn_read},
    {"/api/pgn/list", FIELDS_PGN, answer_pgn_list},
    {"/api/share", FIELDS_RULES | FIELDS_GAME | FIELDS_SHARE, answer_share},
    {"/api/language", 0, answer_language},
    {"/api/file", FIELDS_NAME, answer_file},
    {"/api/starter", FIELDS_NAME, answer_starter},
    {"/api/outline", FIELDS_RULES, answer_outline},
    {"/api/tests", FIELDS_RULES, answer_tests},
    {"/api/import", FIELDS_IMPORT, answer_import},
    {"/api/catalogue", 0, answer_catalogue},
    {"/api/catalogue/piece", FIELDS_PIECE, answer_catalogue_piece},
    {"/api/playtest/parent", FIELDS_RULES, answer_playtest_parent},
    {"/api/playtest/plan", FIELDS_RULES | FIELDS_PLAN, answer_playtest_plan},
    {"/api/playtest/games", FIELDS_BATCH, answer_playtest_games},
    {"/api/playtest/report", FIELDS_RESULTS, answer_playtest_report},
};

bool routes_refuse_variant(Call *call) {
    Fault fault;
    fault_set(&fault, 0, "there is no game called `%.60s`", call_text(call, "variant"));
    if (editions_started(call->site->editions)->parcel != NULL)
        fault_hint(&fault, "this page has only the games of its gallery; ask for the page or the "
                           "file of that one");
    else
        fault_hint(&fault, "for a file of your own, start the server with `ferz serve FILE`");
    return call_refuse_fault(call, HTTP_NOT_FOUND, &fault);
}

static json_t *answer_with_rules(Call *call, const Endpoint *endpoint) {
    Diagnostics diagnostics = {0};
    LoanResult result =
        editions_borrow(call->site->editions, call->fields, &call->loan, &diagnostics);
    if (result == LOAN_UNKNOWN)
        routes_refuse_variant(call);
    else if (result == LOAN_BROKEN)
        call_refuse_diagnostics(call, &diagnostics);
    diagnostics_free(&diagnostics);
    if (result != LOAN_MADE)
        return NULL;
    json_t *answer = endpoint->answer(call);
    editions_return(call->site->editions, &call->loan);
    return answer;
}

static json_t *answer_post(Call *call, const Endpoint *endpoint, const Text *body) {
    json_t *fields = read_fields(call, body, endpoint->fields);
    if (fields == NULL)
        return NULL;
    call->fields = fields;
    json_t *answer = (endpoint->fields & FIELDS_RULES) != 0 ? answer_with_rules(call, endpoint)
                                                            : endpoint->answer(call);
    call->fields = NULL;
    json_decref(fields);
    return answer;
}

json_t *routes_answer(Call *call, const char *method, const char *path, const Text *body) {
    for (size_t i = 0; i < sizeof ENDPOINTS / sizeof *ENDPOINTS; i++) {
        const Endpoint *endpoint = &ENDPOINTS[i];
        if (strcmp(endpoint->path, path) != 0)
            continue;
        if (!call_expect_method(call, method, endpoint->fields != 0 ? "POST" : "GET"))
            return NULL;
        return endpoint->fields != 0 ? answer_post(call, endpoint, body) : endpoint->answer(call);
    }
    call_refuse(call, HTTP_NOT_FOUND, "there is nothing at `%.100s`", path);
    return NULL;
}
