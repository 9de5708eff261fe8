// The compiler's own state and its stages. Nothing outside compile/ needs this.
#ifndef FERZ_COMPILE_COMPILER_H
#define FERZ_COMPILE_COMPILER_H

#include "base/pattern.h"
#include "compile/lint/silence.h"
#include "compile/variant.h"
#include "load/folders.h"

static inline View view_of(Side side) {
    return (View){side, side == BLACK};
}

struct Definition;

typedef enum { ZONE_UNREAD, ZONE_READING, ZONE_READ, ZONE_BROKEN } ZoneState;

typedef struct Compiler {
    Arena *arena;
    Diagnostics *diagnostics;
    Variant *variant;
    const Node *root;
    int errors_before; // the caller's diagnostics may hold errors that are not this file's

    bool board_known; // without a board nothing is said about cells, as it would all be wrong
    Pattern *zone_pattern;
    Zone *zones;
    const KeyIndex *zone_names; // sorted
    ZoneState zone_states[MAX_ZONES][SIDES];
    ZoneUse *zone_uses;
    size_t zone_use_capacity;
    Landmark *landmarks;

    const Node *piece_nodes[MAX_PIECE_TYPES + 1]; // by type
    bool pieces_known;                            // every letter was read, so any other is unknown
    const Node *expanding[MAX_NESTING];           // the definitions being read, to catch cycles
    int expanding_count;
    const Node *own_catalogue; // NULL if the file has none
    const KeyIndex *own_names; // its keys, sorted
    Node *catalogue_used;      // the entries that the rules lean on
    int rule_count;            // toward MAX_MOVE_RULES
    int named_values;          // toward MAX_NAMED_VALUES
    int depth;                 // toward MAX_RULE_DEPTH
    int path_cells;            // toward MAX_PATH_CELLS

    Rule rules[MAX_FAMILIES];               // as in FAMILIES; those of no family are not used
    PieceValue *piece_values[MAX_FAMILIES]; // the same, then by Man; NULL if no piece has the key
    TypeSet watched;                        // a family must know whether such a man has moved
    int note_bits;                          // given out so far

    Man start[MAX_CELLS]; // the standard set-up
    bool start_known;

    bool self_contained;                // no file may be read
    const Picture *pictures;            // those read so far, the latest first
    struct PictureNames *picture_names; // NULL until one is sought

    bool royals_doubtful; // a slip may have hidden a royal piece, or another way to lose
    const Node *blamed;   // the inherited value that was last reported as broken
    const Node *cycle;    // stands for the cycle of definitions that was last reported
} Compiler;

static inline bool compiler_failed(const Compiler *compiler) {
    return compiler->diagnostics->errors > compiler->errors_before;
}

// The stages, in the order in which they run. Each reports what is wrong and carries on.
void compile_silences(Compiler *compiler);
void compile_description(Compiler *compiler);
void compile_board(Compiler *compiler);
void compile_zones(Compiler *compiler);
void compile_pieces(Compiler *compiler);
void check_silenced_pieces(Compiler *compiler);
void compile_captures(Compiler *compiler);
void prepare_families(Compiler *compiler);
void compile_forms(Compiler *compiler);
void compile_check(Compiler *compiler);
void compile_setups(Compiler *compiler);
void compile_shuffle(Compiler *compiler);
void compile_castling(Compiler *compiler);
void compile_endings(Compiler *compiler);
void compile_families(Compiler *compiler);
void compile_self_tests(Compiler *compiler);
void compile_landmarks(Compiler *compiler);
void compile_colours(Compiler *compiler);
void compile_legend(Compiler *compiler);
void compile_paths(Compiler *compiler);
void lint_royals(Compiler *compiler);
// Only if all of the above went well.
void compile_tables(Compiler *compiler);
void lint_rules(Compiler *compiler);

// Returns false if the warning is silenced. `type` is the piece that it is about, or NO_PIECE.
bool compiler_warn(Compiler *compiler, Warning warning, int type, Place place, const char *format,
                   ...) __attribute__((format(printf, 5, 6)));

// Keeps the piece's values for the keys that belong to families.
void families_note_piece(Compiler *compiler, const struct Definition *definition, Man man);
// `section` is as in a Family.
bool family_is_in(const Family *family, const char *section);
// A list of compile/keys.h, and after it any keys that the families have in the same map.
const char *const *keys_with_families(Arena *arena, const char *const *keys);
// The game's use of the family, which begins with the first call.
Rule *compiler_rule(Compiler *compiler, const Family *family);
void compiler_add_fact(Compiler *compiler, Rule *rule, RuleFact fact);
// Room for a number up to `most`.
Note compiler_add_note(Compiler *compiler, uint32_t most);
// The bit of the right that says that the side's man on `cell` has not moved; 0 after an error.
// `man` and `needs` are as a Right's `partner` and `needs`.
uint32_t compiler_add_gate(Compiler *compiler, Place place, Side side, int cell, Man man,
                           TypeSet needs);
// Reports, at whichever was written later, that two keys have no meaning together.
void compiler_refuse_pair(Compiler *compiler, const Node *first, const Node *second,
                          const char *reason);
// Lets the game have walls.
void compiler_add_wall(Compiler *compiler);

// Names the zones, which the board's own rules may use, before any is read.
void zones_declare(Compiler *compiler);
// After an error it returns false, and `cells` is the whole board.
bool zone_read(Compiler *compiler, const Node *node, View view, CellSet *cells);
// One cell by name, or NO_CELL after an error.
int cell_read(Compiler *compiler, const Node *node, View view);

// The zone's landmark, or else a new one for the cells that `key` writes out.
Landmark *landmark_read(Compiler *compiler, const Node *key);

// The type with this letter, or 0 after an error.
int piece_read_type(Compiler *compiler, const Node *node);
TypeSet piece_read_types(Compiler *compiler, const Node *node);
// The same, or all but those of `{except: [K]}`; or all if the node is NULL.
TypeSet piece_read_choice(Compiler *compiler, const Node *node);
static inline TypeSet piece_read_types_or_all(Compiler *compiler, const Node *node) {
    return node != NULL ? piece_read_types(compiler, node) : variant_all_types(compiler->variant);
}

// With no modifiers.
MoveRule move_rule_new(const Compiler *compiler, RuleKind kind, Place place);
// `owner` is the type whose move it is, or 0.
MoveRule move_rule_read(Compiler *compiler, const Node *node, View view, int owner);
// Each man's moves for each use of the family's modifier.
const MarkedMove *marked_moves(Compiler *compiler, const Family *family, int *count);
// The moves whose mark of that family has that value; or with NULL, those that have none.
MoveRule move_rule_marked(Compiler *compiler, const MoveRule *rule, const Family *family,
                          const Node *value);
// Of any part; or NULL.
const MoveMark *move_rule_first_mark(const MoveRule *rule);
Promotion promotion_read(Compiler *compiler, const Node *node, View view, int owner);

Drop drop_read(Compiler *compiler, const Node *node, View view, CellSet within);
// By cell: where the leaps that `node` describes lead.
const CellSet *leaps_read(Compiler *compiler, const Node *node, const char *what, View view);

// By cell: the lines of the slide that `node` describes.
const PathList *slides_read(Compiler *compiler, const Node *node, View view);

// By cell.
const PathList *paths_trace(Compiler *compiler, const MoveRule *rule, Side side, bool unmoved);
// Whether the rule has a path from any of these cells.
bool paths_exist(Compiler *compiler, const MoveRule *rule, Side side, CellSet cells);
Movement movement_build(Compiler *compiler, const PathList *paths);
void shortcuts_build(Compiler *compiler, Man man);
// Fills in the movement's tables of attacks.
void routes_build(Compiler *compiler, const PathList *paths, Movement *movement);

#endif
