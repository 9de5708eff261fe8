#include "compile/read.h"

#include "base/words.h"
#include "compile/keys.h"

#include <stdio.h>
#include <string.h>

enum { MOST_GUESSES = 32 }; // keys of one map; a guess is costly

static const char DIGITS[] = "0123456789";

void read_mismatch(Compiler *compiler, const Node *node, const char *what, const char *wanted) {
    static const char *const KINDS[] = {
        [NODE_NULL] = "empty", [NODE_LIST] = "a list", [NODE_MAP] = "a map"};
    if (node->kind == NODE_SCALAR)
        diagnostics_error(compiler->diagnostics, node->place, "%s must be %s, not `%.60s`", what,
                          wanted, node->text);
    else
        diagnostics_error(compiler->diagnostics, node->place, "%s must be %s, not %s", what, wanted,
                          KINDS[node->kind]);
}

void read_refuse_depth(Compiler *compiler, const Node *node) {
    diagnostics_error(compiler->diagnostics, node->place,
                      "with their names written out, moves or zones are nested more than %d deep",
                      MAX_RULE_DEPTH);
}

// "`a`, `b` or `c`"
static void join_words(const char *const *words, char *out, size_t size) {
    size_t used = 0;
    for (int i = 0; words[i] != NULL && used < size; i++) {
        const char *joint = words[i + 1] == NULL ? " or " : ", ";
        used += (size_t)snprintf(out + used, size - used, "%s`%s`", i == 0 ? "" : joint, words[i]);
    }
}

// The one of `words` that `typed` is another name for, or a misspelling of; or NULL.
static const char *find_meant(const char *typed, const char *const *words) {
    static const char *const SYNONYMS[][2] = {
        {"width", "files"},     {"columns", "files"},     {"rings", "files"},
        {"height", "ranks"},    {"rows", "ranks"},        {"sectors", "ranks"},
        {"title", "name"},      {"description", "about"}, {"author", "credit"},
        {"parent", "extends"},  {"inherits", "extends"},  {"base", "extends"},
        {"fen", "setup"},       {"start", "setup"},       {"position", "setup"},
        {"endings", "end"},     {"jump", "leap"},         {"ride", "slide"},
        {"direction", "dirs"},  {"directions", "dirs"},   {"up", "forward"},
        {"down", "backward"},   {"rook", "partner"},      {"zone", "must"},
        {"hop", "over"},        {"hops", "over"},         {"rifle", "shoot"},
        {"initial", "unmoved"}, {"forced", "compulsory"}, {"drops", "to-hand"},
        {"hexagonal", "hex"},   {"history", "notes"},
    };
    for (size_t i = 0; i < sizeof SYNONYMS / sizeof *SYNONYMS; i++)
        if (word_equal(typed, SYNONYMS[i][0]) && word_index(SYNONYMS[i][1], words) >= 0)
            return SYNONYMS[i][1];
    return word_nearest(typed, words);
}

void read_hint_words(Compiler *compiler, const char *typed, const char *const *words) {
    if (!compiler->diagnostics->last_was_kept) // a guess is costly, and nobody would see it
        return;
    const char *nearest = find_meant(typed, words);
    char all[FAULT_TEXT_SIZE] = "";
    join_words(words, all, sizeof all);
    if (nearest != NULL)
        diagnostics_hint(compiler->diagnostics, "did you mean `%s`?", nearest);
    else
        diagnostics_hint(compiler->diagnostics, "it may be %s", all);
}

// A key in the wrong place is as common as a misspelt one.
static void hint_at_key(Compiler *compiler, const char *key, const char *const *keys) {
    if (keys == PIECE_KEYS && word_index(key, MOVE_KEYS) >= 0)
        diagnostics_hint(compiler->diagnostics, "`%s` belongs to a move: write `moves: {%s: ...}`",
                         key, key);
    else if (keys == MOVE_KEYS && word_index(key, PIECE_KEYS) >= 0)
        diagnostics_hint(compiler->diagnostics, "`%s` belongs to the piece, beside its `moves`",
                         key);
    else if (keys == FILE_KEYS && word_index(key, BOARD_KEYS) >= 0)
        diagnostics_hint(compiler->diagnostics, "`%s` belongs under `board`; is it indented?", key);
    else if (keys == FILE_KEYS && word_index(key, ENDING_NAMES) >= 0)
        diagnostics_hint(compiler->diagnostics, "`%s` belongs under `end`; is it indented?", key);
    else if (keys == FILE_KEYS &&
             word_index(key, keys_with_families(compiler->arena, CAPTURES_KEYS)) >= 0)
        diagnostics_hint(compiler->diagnostics, "`%s` belongs under `captures`; is it indented?",
                         key);
    else if (keys == FILE_KEYS && word_equal(key, "drop"))
        diagnostics_hint(
            compiler->diagnostics,
            "for drops, write `captures: {to-hand: true}`; a piece's `drop` narrows them");
    else if (keys == FILE_KEYS && strlen(key) == 1)
        diagnostics_hint(compiler->diagnostics, "a piece belongs under `pieces`; is it indented?");
    else
        read_hint_words(compiler, key, keys_with_families(compiler->arena, keys));
}

bool read_map(Compiler *compiler, const Node *node, const char *what, const char *const *keys) {
    if (node == NULL)
        return false;
    const char *const *known = keys_with_families(compiler->arena, keys);
    if (node->kind != NODE_MAP) {
        read_mismatch(compiler, node, what, "a map of keys and values");
        if (keys == BOARD_KEYS)
            diagnostics_hint(compiler->diagnostics, "write it like `{files: 8, ranks: 8}`");
        else if (keys == PROMOTION_KEYS)
            diagnostics_hint(compiler->diagnostics, "write it like `{to: [Q, R], must: rank 8}`");
        else if (keys == DROPS_KEYS)
            diagnostics_hint(
                compiler->diagnostics,
                "for drops, write `captures: {to-hand: true}`; a piece's `drop` narrows them");
        else if (keys != NULL)
            diagnostics_hint(compiler->diagnostics, "write it like `{%s: ...}`",
                             word_index(node->text, known) >= 0 ? node->text : keys[0]);
        return false;
    }
    for (int i = 0; keys != NULL && i < node->count; i++) {
        const Node *key = node->keys[i];
        if (word_index(key->text, known) < 0) {
            diagnostics_error(compiler->diagnostics, key->place, "unknown key `%.60s` in %s",
                              key->text, what);
            hint_at_key(compiler, key->text, keys);
        }
    }
    return true;
}

bool read_has_stray_key(const Node *map, const char *const *keys) {
    for (int i = 0; i < map->count; i++)
        if (word_index(map->keys[i]->text, keys) < 0)
            return true;
    return false;
}

const Node *read_required(Compiler *compiler, const Node *map, const char *key, const char *what,
                          const char *const *keys, const char *example) {
    const Node *value = node_get(map, key);
    if (value != NULL)
        return value;
    keys = keys_with_families(compiler->arena, keys);
    for (int i = 0; i < map->count && i < MOST_GUESSES; i++) {
        const char *typed = map->keys[i]->text;
        const char *meant = word_index(typed, keys) < 0 ? find_meant(typed, keys) : NULL;
        if (meant != NULL && (word_equal(meant, key) || word_equal(meant, "extends")))
            return NULL; // already reported, as a misspelling
    }
    Place start = {map->place.source, map->place.offset, 0};
    diagnostics_error(compiler->diagnostics, start, "%s has no `%s`", what, key);
    diagnostics_hint(compiler->diagnostics, "for example `%s: %s`", key, example);
    return NULL;
}

bool read_text(Compiler *compiler, const Node *node, const char *what, const char **text) {
    if (node == NULL)
        return false;
    if (node->kind != NODE_SCALAR) {
        read_mismatch(compiler, node, what, "text");
        if (node->kind != NODE_NULL)
            diagnostics_hint(compiler->diagnostics,
                             "put quotes round text that holds `: ` or starts with a bracket");
        return false;
    }
    *text = node->text;
    return true;
}

bool read_is_bool(const Node *node, bool *value) {
    static const char *const SPELLINGS[] = {"false", "true", "no", "yes", "off", "on", NULL};
    int index = word_index(node->text, SPELLINGS);
    if (index >= 0)
        *value = index % 2 == 1;
    return index >= 0;
}

bool read_bool(Compiler *compiler, const Node *node, const char *what, bool *value) {
    if (node == NULL)
        return false;
    if (read_is_bool(node, value))
        return true;
    read_mismatch(compiler, node, what, "`true` or `false`");
    return false;
}

// Digits with an optional fraction, whose first two places go to `cents`. Too large saturates.
static bool parse_number(const char *text, uint64_t *whole, int *cents) {
    text += strspn(text, " ");
    text += *text == '+';
    size_t length = strspn(text, DIGITS);
    *whole = 0;
    for (size_t i = 0; i < length; i++)
        *whole =
            *whole > (UINT64_MAX - 9) / 10 ? UINT64_MAX : *whole * 10 + (uint64_t)(text[i] - '0');
    text += length;
    *cents = 0;
    if (*text == '.') {
        size_t places = strspn(++text, DIGITS);
        *cents = (places > 0 ? (text[0] - '0') * 10 : 0) + (places > 1 ? text[1] - '0' : 0);
        if (*cents == 0 && strspn(text, "0") < places)
            *cents = 1; // never mistake a small fraction for a whole number
        length += places;
        text += places;
    }
    return length > 0 && text[strspn(text, " ")] == '\0';
}

bool read_count(Compiler *compiler, const Node *node, const char *what, uint64_t *value) {
    int cents = 0;
    if (node == NULL)
        return false;
    if (parse_number(node->text, value, &cents) && cents == 0)
        return true;
    read_mismatch(compiler, node, what, "a whole number");
    return false;
}

bool read_int(Compiler *compiler, const Node *node, const char *what, int least, int most,
              int *value) {
    uint64_t whole = 0;
    int cents = 0;
    if (node == NULL)
        return false;
    if (parse_number(node->text, &whole, &cents) && cents == 0 && whole >= (uint64_t)least &&
        whole <= (uint64_t)most) {
        *value = (int)whole;
        return true;
    }
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a whole number from %d to %d", least, most);
    read_mismatch(compiler, node, what, wanted);
    return false;
}

bool read_hundredths(Compiler *compiler, const Node *node, const char *what, int *value) {
    uint64_t whole = 0;
    int cents = 0;
    if (node == NULL)
        return false;
    if (parse_number(node->text, &whole, &cents) && whole < 100 && (whole > 0 || cents > 0)) {
        *value = (int)whole * 100 + cents;
        return true;
    }
    read_mismatch(compiler, node, what, "a number above 0 and below 100, such as 3.25");
    return false;
}

bool read_word(Compiler *compiler, const Node *node, const char *what, const char *const *words,
               int *index) {
    if (node == NULL)
        return false;
    int found = word_index(node->text, words);
    if (found >= 0) {
        *index = found;
        return true;
    }
    char wanted[FAULT_TEXT_SIZE] = "";
    join_words(words, wanted, sizeof wanted);
    read_mismatch(compiler, node, what, wanted);
    if (node->kind == NODE_SCALAR && word_nearest(node->text, words) != NULL)
        read_hint_words(compiler, node->text, words);
    return false;
}

const Node *read_for_side(Compiler *compiler, const Node *node, View *view) {
    if (node_get(node, "white") == NULL && node_get(node, "black") == NULL)
        return node;
    read_map(compiler, node, "a rule that is given by side", SIDE_KEYS);
    view->mirrored = false;
    return node_get(node, SIDE_KEYS[view->side]);
}

bool read_is_forbidden(Compiler *compiler, const Node *node, const char *what) {
    int index = 0;
    bool allowed = true;
    if (node != NULL && read_is_bool(node, &allowed))
        return !allowed;
    return read_word(compiler, node, what, PERMISSION_WORDS, &index) && index == 1;
}
