// A piece's ways to move: its rules as written, with those that one sentence can hold merged.
#ifndef FERZ_BOOK_MOVES_WAYS_H
#define FERZ_BOOK_MOVES_WAYS_H

#include "book/chapters.h"

enum {
    MOST_WAYS = 48,         // nobody would read a longer list
    MOST_WAYS_IN_PROSE = 2, // sentences; more are the items of a list
};

// Directions as a man sees them, a bit each, turning left from his right hand. A straight or
// diagonal jump has the bits below; any other has the eight of directions_of, in that order.
enum {
    WAY_RIGHT = 1 << 0,
    WAY_FORWARD_RIGHT = 1 << 1,
    WAY_FORWARD = 1 << 2,
    WAY_FORWARD_LEFT = 1 << 3,
    WAY_LEFT = 1 << 4,
    WAY_BACK_LEFT = 1 << 5,
    WAY_BACK = 1 << 6,
    WAY_BACK_RIGHT = 1 << 7,
    WAY_STRAIGHT = WAY_RIGHT | WAY_FORWARD | WAY_LEFT | WAY_BACK,
    WAY_DIAGONAL = WAY_STRAIGHT << 1,
    WAY_ALL = WAY_STRAIGHT | WAY_DIAGONAL,
};

// On hexagons, a straight or diagonal jump has these bits instead, and any other has all twelve.
enum {
    HEX_ROWS_FORWARD = 1 << 0 | 1 << 4,
    HEX_CORNERS_FORWARD = 1 << 1 | 1 << 3,
    HEX_FORWARD = 1 << 2,
    HEX_CORNERS_ASIDE = 1 << 5 | 1 << 11,
    HEX_ROWS_BACK = 1 << 6 | 1 << 10,
    HEX_CORNERS_BACK = 1 << 7 | 1 << 9,
    HEX_BACK = 1 << 8,
    HEX_LEFT_HAND = 0x1F << 3,
    HEX_STRAIGHT = HEX_ROWS_FORWARD | HEX_FORWARD | HEX_ROWS_BACK | HEX_BACK,
    HEX_DIAGONAL = HEX_STRAIGHT << 1,
    HEX_ALL = HEX_STRAIGHT | HEX_DIAGONAL,
};

static inline unsigned all_directions(const Board *board) {
    return board->shape == SHAPE_HEX ? HEX_ALL : WAY_ALL;
}

typedef struct {
    const MoveRule *rule; // the first of those merged; they agree but for the fields below
    unsigned directions;  // WAY_ or HEX_ bits, or those of space_directions
    const char *bearing;  // narrows the directions in words, such as "outward"; or ""
    bool is_by_jump;      // that differs for a straight and a diagonal jump, so each is told apart
    int most[MAX_CELLS];  // jumps, by the cell that it starts on; 0 where it may not
    CellSet returns;      // where it may start and end on one cell
    int modes;            // MODE_ bits

    // For its words alone:
    CellSet to;          // where it may end, unless that is said elsewhere
    const char *heading; // stands for its directions, or is NULL
    struct Chain *chain; // its legs, if they have been gathered
    bool stands_alone;   // the piece is known by this very move, so no other is to lend it a name
    bool is_ring;        // a knight's leap that stands for those of two cells in a line too
} Way;

typedef struct {
    Way *items;
    size_t count, capacity;
    bool has_more; // than MOST_WAYS
} Ways;

// `is_first` is false for the later steps of a `steps` move.
Ways ways_of(Writer *writer, const MoveRule *rule, bool is_first);

void ways_remove(Ways *ways, size_t index);
// Makes one way of the leaps to all the cells that are two steps away.
void ways_join_rings(const Writer *writer, Ways *ways);

// The cells from which it has at least one jump, and at most `most`.
CellSet way_cells(const Way *way, int most);
int way_longest(const Way *way);

// Whether the jump is along a rank, a file, a column, a diagonal or a triagonal.
static inline bool rule_is_in_line(const MoveRule *rule) {
    return (rule->leap[1] == 0 || rule->leap[1] == rule->leap[0]) &&
           (rule->leap[2] == 0 || rule->leap[2] == rule->leap[0]);
}

static inline bool way_is_in_line(const Way *way) {
    return rule_is_in_line(way->rule);
}

// directions.c: "diagonally forward"; "two cells forward and one to either side".
const char *phrase_direction(Writer *writer, const Way *way);
const char *phrase_jump(Writer *writer, const Way *way);
// The rule's `dirs` in words, if they are measured against the centre or a step before, or pick
// among a knight's jumps on hexagons or in space; or else "".
const char *phrase_bearing(Writer *writer, const MoveRule *rule, bool is_first);

// space.c, for jumps of three numbers. A bit for each of the 26 single steps that the rule's jumps
// lie along or near; with a bearing, as if it had no `dirs`.
unsigned space_directions(const MoveRule *rule, bool has_bearing);
// "triagonally", "straight forward, or straight up".
const char *phrase_space_lines(Writer *writer, unsigned directions);
// One that is not in line.
const char *phrase_space_leap(Writer *writer, const int leap[3]);

// moves.c: a sentence or more for each way in which a man moves. `subject` is "the rook".
Phrases rules_moves(Writer *writer, Man man, const char *subject);

// betza.c: the man's moves, but for his `within`; or NULL if that cannot be said exactly.
const char *rules_betza(Writer *writer, Man man);
// betza_proof.c
bool betza_is_exact(Writer *writer, Man man, const char *text);
// The enemy's declared types that he may take en passant.
TypeSet betza_victims(const Variant *variant, Man man);

#endif
