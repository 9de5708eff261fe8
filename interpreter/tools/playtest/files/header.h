// The line that says which playtest a results file holds. docs/playtest.md has its fields.
#ifndef FERZ_TOOLS_PLAYTEST_FILES_HEADER_H
#define FERZ_TOOLS_PLAYTEST_FILES_HEADER_H

#include "tools/playtest/playtest.h"
#include "tools/trial/openings.h"
#include "json/values.h"

// Only a header that holds a learnt file needs the second.
enum { PLAYTEST_FORMAT = 1, PLAYTEST_FORMAT_LEARNT };

// The field that marks a header, and holds its format.
#define PLAYTEST_MARK "ferz_playtest"

// Each row is a name and a Setting. From SEED on, they shape each game.
#define SETTING_TABLE(ROW)                                                                         \
    ROW(GAMES, "--games", "games", 1, MAX_PLAYTEST_GAMES, 400,                                     \
        "games for each rule set (default 400)")                                                   \
    ROW(VALUE_GAMES, "--value-games", "value_games", 0, MAX_PLAYTEST_GAMES, 0,                     \
        "more at odds, for piece values (default: as many)")                                       \
    ROW(SEED, "--seed", "seed", 0, INT64_MAX, 0, "choose other openings (default 0)")              \
    ROW(NODES, "--nodes", "nodes", 1, INT64_MAX, 1000,                                             \
        "positions to look at a move (default 1000)")                                              \
    ROW(OPENING_PLIES, "--opening-plies", "opening_plies", 1, MAX_OPENING_PLIES,                   \
        USUAL_OPENING_PLIES, "chance moves at the start (default 8)")                              \
    ROW(MOST_MOVES, "--max-moves", "max_moves", 1, MAX_GAME_PLIES / 2, 500,                        \
        "call a draw after this many each (default 500)")

#define NAME_SETTING(name, ...) SETTING_##name,
enum { SETTING_TABLE(NAME_SETTING) SETTINGS };

typedef struct {
    const char *flag, *field;
    uint64_t least, most, usual;
    const char *help;
} Setting;

extern const Setting header_settings[SETTINGS];

// Whether a header that was read is whole, and of a format that we know.
bool header_check(json_t *header, Fault *fault);

// Whether the games of two checked headers could be one playtest's, but for their counts and
// shards. The fault says how the second differs: "--seed 2, not 1".
bool header_agrees(const json_t *first, const json_t *second, Fault *fault);

// A hash of what header_agrees compares.
uint64_t header_key(const json_t *header);

// An entry of `variants`, still without its `engine`.
json_t *header_describe(const RuleSet *set, const Request *request);
// Opens an entry's rules: from the files that they came from if those still hold them, since they
// have the colours and pictures too. Returns NULL on failure.
Variant *header_open_rules(const json_t *entry, Fault *fault);
// The same, but it reads no file.
Variant *header_open_saved_rules(const json_t *entry, Fault *fault);
// Whether the variant, which may be NULL, has just an entry's rules.
bool header_has_rules(const json_t *entry, const Variant *variant);

// Sets all of the plan but its rule sets.
void header_read_settings(const json_t *header, Playtest *plan);

// Adds or replaces each variant's `engine`, by playing a little.
bool header_sign(json_t *header, const Playtest *plan, Fault *fault);

static inline json_int_t header_number(const json_t *object, const char *field) {
    return json_integer_value(json_object_get(object, field));
}

static inline const char *header_text(const json_t *object, const char *field) {
    const char *text = json_string_value(json_object_get(object, field));
    return text != NULL ? text : "";
}

static inline json_t *header_variant(const json_t *header, int set) {
    return json_array_get(json_object_get(header, "variants"), (size_t)set);
}

#endif
