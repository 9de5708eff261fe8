// The facts about a game that the evaluation weighs, all worked out from its paths and rules.
#ifndef FERZ_ENGINE_EVAL_TRAITS_H
#define FERZ_ENGINE_EVAL_TRAITS_H

#include "engine/eval/terrain.h"
#include "engine/eval/weights.h"

enum {
    TIERS = 5,      // of strength, among pieces
    ROYAL_TIER = 0, // the first is for those who have none
    FULL_SHARE = 256,
};

// The cells where another man changes a man's moves.
typedef struct {
    CellSet anywhere;
    CellSet unseen; // those of them that his paths only pass
} Obstacles;

// "Moves" are those that he can expect to have, on average over the cells where he can stand.
typedef struct {
    Role role;
    int tier;       // he should give way to any man of a lower one
    int force;      // his rough worth, which no weight changes
    bool is_bound;  // to a part of the board
    CellSet haunts; // where he can stand
    float leaps;    // moves that nobody can block
    float crowded;  // all moves, on a crowded board
    float usual;    // on a usual one
    float open;     // on an open one
    float captures; // by how many his usual captures outnumber his usual quiet moves
    float sway;     // what he does to men who are not on his paths, as so many moves
    float contacts; // pairs of adjacent cells that he attacks together
    float coverage; // the share of the board that he can ever reach
    int gain;       // in force, by his best promotion

    // By cell:
    float moves[MAX_CELLS];
    float control[MAX_CELLS];        // his attacks, each counted by how central the cell is
    uint8_t to_promotion[MAX_CELLS]; // moves to one, or FAR_AWAY
    uint8_t to_goal[MAX_CELLS];      // to a goal that wins
    uint8_t to_haven[MAX_CELLS];     // to a goal that draws
    uint8_t urgency[MAX_CELLS];      // of a passed pawn there, out of FULL_SHARE
    CellSet range[MAX_CELLS];        // where he can ever go; for a pawn, without capturing
    CellSet span[MAX_CELLS];         // what a pawn attacks from there or from his range
    CellSet line[MAX_CELLS];         // a pawn's range, and the cells from which he might have come
    Obstacles obstacles[MAX_CELLS];
} ManTraits;

// The men of one side, the weakest first.
typedef struct {
    Man men[MAX_PIECE_TYPES];
    int pawn_count; // they come first
    int count;
} Roster;

typedef struct {
    const Variant *variant;
    Terrain terrain;
    Roster rosters[SIDES];
    CellSet sources[SIDES][MAX_CELLS]; // from where any of a side's men might attack the cell
    Word *man_sources;                 // the same for each man, packed: see traits_source_index
    int starting_force;                // of both sides' pieces
    uint32_t rights[SIDES];            // each side's castling rights
    const Ending *baring;              // running short of men loses; or NULL
    bool men_are_burdens;              // running short of them wins
    bool is_always_brittle;            // any capture may decide the game, whatever it costs
    bool hinges_on_vital_men;          // but only by a sudden win, which the search foresees
    bool tries_gains;                  // what a capture wins is known only by making it
    bool men_cross;                    // a man who moves may end on another level
    bool hides_mates; // that, or cells vanish: the attacks on a royal man say little of his danger
    bool freezes;     // some men can be frozen
    const Rule *sweeper;          // the one rule that changes captures, if it can say how; or NULL
    const CellSet *perils[SIDES]; // these two are hints: see Rule
    bool rewards_harrying;

    bool follows_threats; // the sides alternate, and it is cheap to list all the replies to one

    // The ways to win by one move that need not mate.
    bool has_sudden_wins;
    const Ending *check_count;  // or NULL
    TypeSet vital_types[SIDES]; // to lose the last man of one is to lose the game
    TypeSet runners[SIDES];     // those who have a goal
    CellSet doorsteps[SIDES];   // where one of them is a move away from it
    int sprint[SIDES];          // within so many moves of it, each step is a threat

    ManTraits men[]; // by Man
} Traits;

// One side's sets for one cell lie side by side, since they are read one after another.
static inline size_t traits_source_index(const Traits *traits, Man man, int cell) {
    return ((size_t)cell * SIDES + man_side(man)) * (size_t)(traits->variant->type_count + 1) +
           (size_t)man_type(man);
}

// How many more checks win the game for a side; 0 if no number does.
static inline int traits_checks_left(const Traits *traits, const Position *position, Side side) {
    const Ending *ending = traits->check_count;
    return ending != NULL && ending->result[side] == RESULT_WIN
               ? ending->count - position->counters[ending->counter][side]
               : 0;
}

// Returns NULL if memory is short. Release it with free.
Traits *traits_new(const Variant *variant);

#endif
