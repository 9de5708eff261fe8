// What the parts of the evaluation tell one another. This and the headers that include it are only
// for kernel.c, which is built once for each width of set.
#ifndef FERZ_ENGINE_EVAL_CAMP_H
#define FERZ_ENGINE_EVAL_CAMP_H

#include "engine/eval/evaluator.h"
#include "engine/search/score.h"
#include "game/generator/attacks.h"

// One side of the position.
typedef struct {
    Side side;
    int royal; // the cell of his one royal man, or NO_ROYAL
    CellSet pawns, passed;
    CellSet pawn_attacks;
    CellSet pawn_span;  // what his pawns might ever attack
    CellSet pawn_lines; // the cells before and behind them
    CellSet attacks;
    CellSet double_attacks;
    CellSet royal_attacks;
    Word (*tier_men)[SET_WORDS]; // by tier. They lie apart, so that the rest can stay in registers
    Word (*tier_attacks)[SET_WORDS];
    int force;      // of his pieces, on the board and in hand
    int held_force; // of all that he has in hand
    int hits;       // his attacks next to the enemy's royal man
    Pair menace;    // the danger that his pieces are to that man
    Pair score;
} Camp;

typedef struct {
    const Values *values;
    const Traits *traits;
    const Position *position;
    const Pair *terms;
    CellSet occupied;
    EvalCache *cache;
} Scope;

ALWAYS_INLINE int count_in(CellSet a, CellSet b) {
    return set_count(set_and(a, b));
}

ALWAYS_INLINE CellSet first_jumps(const Variant *variant, Man man, int cell, int kind) {
    return set_at(variant->pieces[man].movement.leaps, (size_t)cell * LEAP_SETS + (size_t)kind);
}

// From where a man might attack the cell.
ALWAYS_INLINE CellSet sources_of(const Traits *traits, Man man, int cell) {
    return set_at(traits->man_sources, traits_source_index(traits, man, cell));
}

// The same for all of a side's men, by type.
ALWAYS_INLINE const Word *sources_by_type(const Traits *traits, Side side, int cell) {
    return traits->man_sources + traits_source_index(traits, man_of(0, side), cell) * SET_WORDS;
}

ALWAYS_INLINE CellSet pawns_of(const Traits *traits, const Position *position, Side side) {
    const Roster *roster = &traits->rosters[side];
    CellSet pawns = set_none();
    for (int i = 0; i < roster->pawn_count; i++)
        pawns = set_or(pawns, position->men[roster->men[i]]);
    return pawns;
}

// Folds a set into a hash whose high bits are the good ones.
ALWAYS_INLINE uint64_t hash_set(uint64_t hash, CellSet set) {
    for (int i = 0; i < SET_WORDS; i++) {
        hash = (hash ^ set.word[i] ^ set.word[i] >> 29) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash * 0xBF58476D1CE4E5B9U;
}

// A sight says where a piece can go. A move changes that for few of them, so the rest are cached.
// It is these sets, packed, and then the man whose it is.
enum { SIGHT_WATCHED, SIGHT_OCCUPIED, SIGHT_QUIET, SIGHT_CAPTURES, SIGHT_SETS };
enum { SIGHT_MAN = SIGHT_SETS * SET_WORDS, SIGHT_WORDS };

ALWAYS_INLINE Word *sight_on(EvalCache *cache, int cell) {
    return cache->sights + (size_t)cell * SIGHT_WORDS;
}

static __attribute__((noinline)) void look_again(const Traits *traits, const Position *position,
                                                 int cell, Word *sight) {
    Man man = position->board[cell];
    CellSet occupied = position_occupied(position);
    Reach reach = reach_of(&traits->variant->pieces[man].movement, cell, occupied);
    const Obstacles *obstacles = &traits->men[man].obstacles[cell];
    CellSet watched = set_or(set_and(set_or(reach.quiet, reach.captures), obstacles->anywhere),
                             obstacles->unseen);
    set_store(sight, SIGHT_WATCHED, watched);
    set_store(sight, SIGHT_OCCUPIED, set_and(occupied, watched));
    set_store(sight, SIGHT_QUIET, reach.quiet);
    set_store(sight, SIGHT_CAPTURES, reach.captures);
    sight[SIGHT_MAN] = man;
}

ALWAYS_INLINE const Word *sight_of(const Scope *scope, Man man, int cell) {
    Word *sight = sight_on(scope->cache, cell);
    CellSet seen = set_and(scope->occupied, set_at(sight, SIGHT_WATCHED));
    // One branch and not two, since it is hard to predict.
    CellSet changes = set_xor(seen, set_at(sight, SIGHT_OCCUPIED));
    if (set_any(set_or(changes, set_if(set_all(), sight[SIGHT_MAN] != man))))
        look_again(scope->traits, scope->position, cell, sight);
    return sight;
}

#endif
