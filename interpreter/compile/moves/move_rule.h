// How a piece moves, as its author said it, with every name and Betza string expanded. The paths
// are made from this; afterwards it serves to explain the rules, never to play them.
#ifndef FERZ_COMPILE_MOVES_MOVE_RULE_H
#define FERZ_COMPILE_MOVES_MOVE_RULE_H

#include "base/diagnostics.h"
#include "compile/board/board.h"

typedef enum {
    RULE_ANY,   // any one of `parts`
    RULE_STEPS, // each of `parts` in turn, as one move
    RULE_JUMP,  // a leap, or a slide if `most` is more than 1
    RULE_ENTER, // from a bordering cell into an outside cell
    RULE_LEAVE, // from an outside cell to one that it borders
    RULE_PASS,  // staying where it is
} RuleKind;

// What a move may do on the cell where it ends. MODE_CHECK is only on paths: it is no move, but a
// royal man may not stand there.
enum { MODE_MOVE = 1, MODE_CAPTURE = 2, MODE_BOTH = 3, MODE_CHECK = 4 };

// The words of `dirs`. From `outward` to `right-turn`, they are measured against the step before.
enum {
    DIR_FORWARD = 1 << 0,
    DIR_BACKWARD = 1 << 1,
    DIR_LEFT = 1 << 2,
    DIR_RIGHT = 1 << 3,
    DIR_SIDEWAYS = 1 << 4,
    DIR_VERTICAL = 1 << 5,
    DIR_OUTWARD = 1 << 6,
    DIR_INWARD = 1 << 7,
    DIR_ACROSS = 1 << 8,
    DIR_STRAIGHT_ON = 1 << 9,
    DIR_SLIGHT_TURN = 1 << 10,
    DIR_RIGHT_ANGLE = 1 << 11,
    DIR_SHARP_TURN = 1 << 12,
    DIR_STRAIGHT_BACK = 1 << 13,
    DIR_LEFT_TURN = 1 << 14,
    DIR_RIGHT_TURN = 1 << 15,
    DIR_UPWARD = 1 << 16,
    DIR_DOWNWARD = 1 << 17,
    DIR_END = 1 << 18,

    // These compare a direction with the others of its own jump, and serve on a round board too.
    DIR_BEARINGS = DIR_OUTWARD | DIR_INWARD | DIR_ACROSS,
    DIR_ANGLES =
        DIR_STRAIGHT_ON | DIR_SLIGHT_TURN | DIR_RIGHT_ANGLE | DIR_SHARP_TURN | DIR_STRAIGHT_BACK,
    DIR_HANDS = DIR_LEFT_TURN | DIR_RIGHT_TURN,
};

enum { UNLIMITED = 1 << 20 };

// A bit for each piece type.
typedef uint64_t TypeSet;

// A modifier that belongs to a family of rules, which alone reads its value.
typedef struct MoveMark {
    const struct Family *family;
    const struct Node *key, *value;
    Side side;
    bool mirrored; // these two are its View
    const struct MoveMark *next;
} MoveMark;

typedef struct MoveRule {
    RuleKind kind;
    int part_count;
    const struct MoveRule *parts; // of RULE_ANY and RULE_STEPS
    Place place;                  // where it was written
    const struct Node *written;   // the list or map that it was last read from, or NULL
    const char *name;             // of the catalogue's piece, or the letter, that it was given by
    Place takes_passing; // a Betza `e` that lets the piece answer any move open to en passant

    // Modifiers are pushed down to the primitives, so the rest mean nothing on RULE_ANY.
    CellSet from;       // cells that it may start on
    CellSet to;         // cells that it may end on
    CellSet along;      // cells that it keeps to, from its start to its end
    int modes;          // MODE_ bits; on RULE_STEPS, whether the whole may be quiet, or capture
    bool null_move;     // it may end on the cell that it started from
    bool only_checks;   // what would be its captures only give check
    bool ends_on_man;   // a step that ends on a man of either side, who stays
    bool shoots;        // after a capture it is back where it started
    bool unmoved;       // only for a man who has not yet moved
    bool has_paths;     // tracing found that it can be played from some cell of this board
    TypeSet en_passant; // who may take it on a cell that it passed
    const MoveMark *marks;

    // Of RULE_JUMP:
    int leap[3];          // the longest side first
    bool in_space;        // it was given three numbers; otherwise it keeps to its level
    int least, most;      // jumps; a leap has 1 and 1
    const unsigned *dirs; // a direction is allowed if it has all the DIR_ bits of any entry
    int dir_count;        // 0 allows none
    Place relative_dirs;  // the last `dirs` with a word that is measured against the step before
    bool shares_bearing;  // that gave one of DIR_BEARINGS to unlike jumps at once
    const int *turns;     // after each jump in turn: 1 left, -1 right, 0 straight on
    int turn_count;
    bool lame;  // each jump needs the cells on its way empty: the straight steps, then the diagonal
    int over;   // men that it must hop before it can end
    int beyond; // the most jumps after the last of those
} MoveRule;

// Who may take some part of the move en passant.
static inline TypeSet move_rule_takers(const MoveRule *rule) {
    TypeSet takers = rule->en_passant;
    for (int i = 0; i < rule->part_count; i++)
        takers |= move_rule_takers(&rule->parts[i]);
    return takers;
}

// The first `takes_passing` of any part; its source is NULL if there is none.
static inline Place move_rule_takes_passing(const MoveRule *rule) {
    Place place = rule->takes_passing;
    for (int i = 0; i < rule->part_count && place.source == NULL; i++)
        place = move_rule_takes_passing(&rule->parts[i]);
    return place;
}

// Whether some part of the move captures without moving.
static inline bool move_rule_shoots(const MoveRule *rule) {
    for (int i = 0; i < rule->part_count; i++)
        if (move_rule_shoots(&rule->parts[i]))
            return true;
    return rule->shoots;
}

#endif
