// A compiled game. It never changes, so threads may share it.
#ifndef FERZ_COMPILE_VARIANT_H
#define FERZ_COMPILE_VARIANT_H

#include "compile/family.h"
#include "compile/looks/look.h"
#include "compile/moves/movement.h"
#include "load/document.h"

// A Man is a piece type of one side. Types count from 1, so that no man is 0. A wall is of neither
// side, and has no type.
enum { NO_MAN = 0, WALL = 1, FIRST_MAN = 2, MAX_MEN = 2 * (MAX_PIECE_TYPES + 1) };

static inline Man man_of(int type, Side side) {
    return (Man)(type * 2 + (int)side);
}

static inline int man_type(Man man) {
    return man >> 1;
}

static inline Side man_side(Man man) {
    return (Side)(man & 1);
}

static inline bool types_have(TypeSet types, int type) {
    return (types >> type & 1) != 0;
}

// One entry of a piece's `promotion`.
typedef struct {
    uint64_t choices;    // a bit for each of the Promotion's `types` that it offers
    const CellSet *may;  // by the cell that it leaves: arrivals where it may promote, or must
    const CellSet *must; // the same, where it must
    bool only_capture;   // only in a move that captures
    bool only_captured;  // only to a piece of which the side has fewer than it started with
    bool skips_passing;  // never in a capture en passant
    int most;            // only to one of which it has fewer than this; 0 for any number
    TypeSet counted;     // declared types that count toward that too
} PromotionRule;

typedef struct {
    const uint8_t *types; // what it may become, in written order
    int count;            // 0 if it never promotes
    const PromotionRule *rules;
    int rule_count;
    const CellSet *may;         // by some rule
    const CellSet *must;        // by some rule, whatever the move
    const CellSet *must_taking; // by some rule, if the move captures
    bool is_rationed;           // some rule counts the men on the board
    int unpromoted;             // the type that `to: unpromoted` stands for, or 0
} Promotion;

// Where a man in hand may be put.
typedef struct {
    CellSet cells;
    int per_file; // the most of his kind that his side may then have on one file; 0 for any
    bool may_mate;
    int other_face; // a type as which he may be dropped too, or 0
} Drop;

// The rules of one Man.
typedef struct {
    Movement movement;
    // Shortcuts, for cells from which no move promotes:
    CellSet uniform_cells;  // where it captures just as it moves
    CellSet marching_cells; // where `marches` say all that `movement` does
    const March *marches;
    int march_count;
    Promotion promotion;
    const Word *menace;      // by an enemy royal's cell: where this man bears on it or its moves
    TypeSet taken_passing;   // who may take it en passant, and has a capture that could
    const CellSet *watchers; // by cell: where a taker must stand to matter to a move from there
    uint32_t rights_lost;    // by any move of his
    int becomes;             // a type to which a family may promote him; or 0
    TypeSet spares;          // the men that he never takes
    TypeSet shuns;           // and that he never hops
    int royal_up_to;         // he is royal only while his side has no more of these; or 0
    TypeSet royal_kin;
    const CellSet
        *retreats; // by cell: a move that he could take back so restarts no count; or NULL
    Drop drop;
    CellSet within;     // the cells that he never leaves
    int starting_count; // in the standard set-up, in all forms

    // A piece may have other forms, which are types of their own: one for men who have not yet
    // moved, and one, such as `Q~`, for men who will go back to what they were when captured.
    Man base;         // the piece as it was declared
    TypeSet forms;    // all types with that base
    bool unmoved;     // this is the form for men who have not yet moved
    Man after_move;   // the form that he has once he has moved
    Man unmoved_form; // of a base, if it has one; in a FEN that is who stands on `home`
    CellSet home;
    Man captured_as; // what goes to his captor's hand, or NO_MAN

    bool absent; // only the other side has this piece
    bool royal;
    bool resets_clock;     // its moves restart the count toward `no-progress`
    const char *symbol;    // as in FEN: upper case for White
    const char *name;      // "Rook"
    const char *about;     // its designer's words, or NULL
    char shown_as;         // the upper-case letter that players see; SAN leaves out a P
    int value;             // in hundredths of a pawn if the file gives one, else 0
    Place place;           // where it was defined
    const MoveRule *rule;  // how it moves, as written
    const PathList *paths; // by cell

    const Picture *picture; // NULL for a token with its letter
    int picture_claim;      // of the kinds that share a picture, the highest wears no badge
    char badge;             // the letter that tells him from other kinds with his picture, or 0
    bool names_picture;     // its own definition has a `picture`
} Piece;

typedef struct {
    const char *name;
    CellSet cells[SIDES];
} Zone;

enum { MOST_ZONES_IN_USE = 4 };

// Cells that some rule gives by the names of zones, so that the rule book can give them so too.
typedef struct ZoneUse {
    Side side;
    CellSet cells;
    int zones[MOST_ZONES_IN_USE]; // whether joined or left out
    int count;
} ZoneUse;

// One paragraph of `notes`.
typedef struct {
    const char *heading; // of the part that it begins, or NULL
    const char *text;
} Passage;

typedef struct {
    uint32_t right; // its bit among a position's rights
    int king_from, king_to, partner_from, partner_to;
    CellSet empty;   // must be empty; leaves out the two men's own cells
    CellSet crossed; // must not be attacked: the king's route, short of where he lands
    bool shuffled;   // the men may start anywhere, so it is always written as king takes partner
} Castling;

// One letter of a FEN's castling field. Several castlings may share it. A gate is a right that only
// says that the `partner` has not moved.
typedef struct {
    char letter; // upper case for White
    Side side;
    int king_cell; // NO_CELL after a shuffle: then it is lost when any royal man moves
    int partner_cell;
    Man king, partner; // who stands there in the set-up, or NO_MAN
    TypeSet needs;     // a gate lapses once none of these can ever be in hand again; or 0
} Right;

typedef enum { RESULT_LOSS = -1, RESULT_DRAW = 0, RESULT_WIN = 1 } Result;

// In the order in which they are tried.
typedef enum {
    ENDING_MEASURED, // a family's: the men or a counter decide it
    ENDING_MATED,    // a family's: a checkmate of some kind
    ENDING_CHECKMATE,
    ENDING_STALEMATE,
    ENDING_PERPETUAL,   // as a repetition, but happens to a side whose every move since gave check
    ENDING_OFFENCE,     // a family's: the same for another offence
    ENDING_REPETITION,  // a position stands for the `count`th time; happens to who just moved
    ENDING_NO_PROGRESS, // `count` moves each since the clock restarted; happens to who just moved
    ENDING_CALLED,      // a family's: the position decides it, but moves are left
    ENDING_DEAD,        // no play can lead to a win
    ENDING_PROVED,      // a table of `count` men or fewer shows that neither side can force a win
    ENDING_KINDS,
} EndingKind;

// What is measured for each side, and when that ends the game. They are tried in this order.
typedef enum {
    BY_NOTHING,  // for the other kinds of ending
    BY_ZONE,     // its men of `types` in `zone`: when there is one
    BY_COUNTER,  // its `counter`: when that is `count`
    BY_SCARCEST, // its men of each of `types`, in any form: when one has none
    BY_MEN,      // its men of `types`: when there are `count` or fewer
    BY_NOTE,     // its `note`, once it has moved: when that is `count`
    BY_FAMILY,   // whenever its family says
    ENDING_MEASURES,
} EndingMeasure;

typedef struct Ending {
    EndingKind kind;
    EndingMeasure measure;
    const Family *family; // NULL for those that every game may have
    const void *data;     // the family's own; if there is any, the family has the last word
    const char *name;     // the key in the file, reported as the reason
    Result result[SIDES]; // for the side to which it happens
    int by_points[SIDES]; // in place of that: 1 if the side with more points wins, -1 with fewer
    Result both;          // if it happens to both at once: for the side that has just moved
    bool reply[SIDES];    // this side, about to lose, plays on if a move makes it happen to both
    bool is_one_sided;    // no move makes it happen to both
    bool needs_check;     // only a move that gives check brings it nearer
    int count;
    int counter;
    Note note;
    int most_checks; // of one side that count toward `no-progress`; 0 for all
    TypeSet types;
    CellSet zone[SIDES];
    Place place;
    const Node *written;
} Ending;

typedef struct {
    bool to_hand;
    bool to_other_board;  // there are hands, but another game fills them
    int demote_to[SIDES]; // what a `Q~` goes back to; or 0 for the one piece that promotes to it
    bool demote;          // a promoted man goes to the hand as what he was
} Captures;

// White's men on `cells` change places, and Black's follow in the mirror.
typedef struct {
    CellSet cells;        // empty if the game has no shuffle
    const uint8_t *order; // types that keep this order, by cell number
    int order_count;
    TypeSet ordered; // the same types
    TypeSet apart;   // no two men of one of these may be able to reach each other's cells
} Shuffle;

// What restarts the count toward `no-progress`, besides a move by a piece with `resets_clock`.
enum {
    RESET_CAPTURE = 1,
    RESET_CLAIM = 2,
    RESET_PROMOTION = 4,
    RESET_CASTLING = 8,
    RESET_DROP = 16
};

// How many moves a turn has: by its stage, which counts the game's turns from 0 up to the last.
typedef struct {
    const uint8_t *lengths; // NULL if every turn is one move
    int last_stage;
} Turns;

typedef struct {
    const char *name; // "standard" for the first
    const Node *text; // the men alone, or a whole FEN
} Setup;

// One of the file's own `tests`. Each part but the name is NULL or empty if it was not given.
typedef struct {
    const char *name;
    Place place;
    const Node *fen, *setup; // scalars: where it starts
    const Node **moves;      // scalars, each of one move or several: played first
    int move_count;
    const Node **legal, **illegal; // scalars, a move each
    int legal_count, illegal_count;
    const uint64_t *perft; // counts from depth 1
    const Node **perft_nodes;
    int perft_count;
    const Node *result; // scalar: 1-0, 0-1, 1/2-1/2 or *
    const Node *reason; // scalar: an ending's name
    const Node *check;  // scalar; its value is `in_check`
    bool in_check;
} SelfTest;

typedef struct {
    Arena *arena; // owns all of this
    Document document;

    const char *name;   // the file's `name`, or else its id
    const char *about;  // "" if not given
    const char *credit; // "" if not given
    const char *group;  // its heading in a list of games; "" if not given
    const char **rulings;
    const Passage *passages;
    int ruling_count, passage_count;
    Colours colours;
    const Landmark *landmarks; // the zones in their order, and then any others
    int landmark_count;
    struct Silence *silences; // a list; see lint/silence.h
    const Picture *pictures;  // all that were read, the latest first

    Board board;
    const Zone *zones;
    const ZoneUse *zone_uses;
    int zone_count, zone_use_count;
    int words;     // 64-bit words in a packed set: 1, 2 or 4
    int max_moves; // no position has more moves than this

    int declared_types; // the first so many are the file's; the rest are their forms
    int type_count;     // types are 1 to this
    int man_end;        // men are FIRST_MAN up to, but not including, this
    Piece pieces[MAX_MEN];
    TypeSet types_with_legs; // for either side
    TypeSet endless;         // each side always has one of these in hand
    TypeSet royal_types[SIDES];
    int royal_count[SIDES]; // in the standard set-up
    Captures captures;
    bool crowns;           // a promotion can make or unmake a royal man
    bool royals_change;    // that, or a family can take one off
    bool only_last_royal;  // royal men are ordinary while their side has several
    bool has_spare_royals; // that, or some piece has a `royal_up_to`
    bool holds_royals;     // a royal man can be in hand
    bool has_hands;
    bool has_walls;
    bool walls_are_holes; // they are cells that have vanished, and stand in nobody's way
    bool puts_walls;      // as sequels
    bool has_screens;     // some attack needs a man to be in its way
    bool has_countdown;   // a family may start a count of moves, which a FEN shows
    unsigned taboos;      // a bit for each count of cells that a family's Taboo can have
    bool bans_drop_mates;

    // The families that the game uses, and those of them that have each hook. Each list ends with
    // a Rule of no family.
    Rule *rules;
    struct {
        const Rule *offer, *attack, *checks, *narrow, *add, *extend, *ban, *resort, *after, *points;
        const Rule *threaten, *endangers, *frozen, *victims;
        const Rule *doubt;  // those that break one of PROMISES_OF_SAFETY
        const Rule *rescue; // those that `may_rescue`
    } hooks;
    unsigned promises, bars;
    Counter counters[MAX_COUNTERS];
    int counter_count;

    // Whether the generator or a move needs a module at all, so that other games pay one test.
    bool revises_lists; // by bans, sequels or a last resort
    bool has_aftermath;
    bool has_far_victims; // some family has `victims`
    bool defers_safety;   // see moves_generate_untried

    const Castling *castlings[SIDES];
    int castling_count[SIDES];
    Right rights[MAX_RIGHTS]; // in FEN order
    int right_count;
    int gate_count;         // they follow the rights of castling
    bool gates_stand_alone; // two men may castle though a gate of theirs is shut, or the reverse
    uint32_t rights_lost[MAX_CELLS]; // when a man leaves this cell or is taken on it

    const Ending *endings; // in the order in which they are tried
    int ending_count;
    int board_ending_count;                  // how many, at the front, the men alone decide
    const Ending *ending_of[ENDING_KINDS];   // the first of a kind, or NULL; both mates are there
    const Ending *measured[ENDING_MEASURES]; // the same, by measure
    unsigned resets;                         // RESET_ bits
    int fatal_times; // the fewest that a position can stand and end the game

    Side first; // who moves first, unless a set-up is a whole FEN
    Turns turns;
    Shuffle shuffle;
    const Setup *setups;
    const SelfTest *tests;
    int setup_count, test_count;

    const uint64_t *keys;   // by man * MAX_CELLS + cell; zero for NO_MAN
    const Node *rules_tree; // the rules alone, with the catalogue's parts copied in: compiles to
                            // the same game as a self-contained Request
} Variant;

// Returns NULL after reporting why. The set-ups' men are checked here, and the rest of them by
// variant_open in notation/, which is what programs call.
Variant *variant_compile(const Request *request, Diagnostics *diagnostics);
void variant_free(Variant *variant);

static inline TypeSet variant_all_types(const Variant *variant) {
    return (((TypeSet)1 << variant->type_count) - 1) << 1;
}

static inline bool variant_promises(const Variant *variant, unsigned promises) {
    return (variant->promises & promises) == promises;
}

// The first of its families that does not make all of these promises, or NULL.
const Family *variant_breaker(const Variant *variant, unsigned promises);

// Which of the game's counters is this family's, or -1.
static inline int variant_counter_of(const Variant *variant, const Family *family) {
    int counter = variant->counter_count - 1;
    while (counter >= 0 && variant->counters[counter].words != family->counter)
        counter--;
    return counter;
}

static inline bool variant_can_hold(const Variant *variant, Man man) {
    const Piece *piece = &variant->pieces[man];
    return man >= FIRST_MAN && (!piece->royal || variant->holds_royals) && piece->base == man;
}

// The form that has all of the piece's moves.
static inline const Piece *variant_fullest_form(const Variant *variant, Man man) {
    Man unmoved = variant->pieces[man].unmoved_form;
    return &variant->pieces[unmoved != NO_MAN ? unmoved : man];
}

// Goes through the endings of one kind.
#define FOR_EACH_ENDING(ending, variant, wanted)                                                   \
    for (const Ending *(ending) = (variant)->ending_of[wanted];                                    \
         (ending) != NULL && (ending)->kind == (wanted); (ending)++)

// The ending by repetition or move count whose winner no endgame table could foresee, or NULL.
const Ending *variant_history_winner(const Variant *variant);

// The ending that might decide what a table calls a draw, or NULL.
static inline const Ending *variant_doubts_draws(const Variant *variant) {
    const Ending *ending = variant_history_winner(variant);
    return ending != NULL ? ending : variant->ending_of[ENDING_OFFENCE];
}

// Whether some man of the game has a move in one of these MODE_ bits.
bool variant_anyone_can(const Variant *variant, int modes);

// Those types and all their forms.
TypeSet variant_with_forms(const Variant *variant, TypeSet types);

// The man whose symbol starts `text`, and that symbol's length; or NO_MAN.
Man variant_read_man(const Variant *variant, const char *text, size_t *length);

// Reads the first field of a FEN, which is `length` bytes long.
bool variant_read_placement(const Variant *variant, const char *text, size_t length,
                            Man men[MAX_CELLS], uint8_t hand[MAX_MEN], Fault *fault);

// The men of a set-up. Returns false only while the variant is being compiled, after an error.
bool variant_setup_men(const Variant *variant, const Setup *setup, Man men[MAX_CELLS],
                       uint8_t hand[MAX_MEN]);

// The gates that have lapsed with these men in hand.
uint32_t variant_lapsed_gates(const Variant *variant, const uint8_t hand[MAX_MEN]);

// The rights whose king and partner are at home, and the gates whose men are.
uint32_t variant_possible_rights(const Variant *variant, const Man men[MAX_CELLS]);

#endif
