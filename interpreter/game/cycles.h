// The positions of a game, and the endings that depend on them: offences, repetition and no
// progress. The referee keeps one record, and the engine and the solver continue copies of it.
//
// Positions are found by key in a chained hash table, since a pawn may circle the board and no kind
// of move can be trusted to cut the history short.
#ifndef FERZ_GAME_CYCLES_H
#define FERZ_GAME_CYCLES_H

#include "game/ending.h"
#include "game/moves.h"

#include <stdlib.h>
#include <string.h>

enum { NO_VISIT = -1, CYCLE_BUCKETS = 1 << 12 };

typedef struct {
    uint64_t key;
    Move move;   // that led here
    int earlier; // the last ply before this one in the same bucket
    int same;    // the last ply before this one with the same position
    int times;   // how often this position had stood by then, this time included
    int checks;  // how many moves running the side that moved here has given check
} Visit;

// Start from zeros, and release `visits` with free.
typedef struct Cycles {
    Visit *visits; // by ply
    int capacity;
    int ply;                    // of the present position
    int earliest;               // the first ply that counts; a search raises it at a null move
    int buckets[CYCLE_BUCKETS]; // the latest ply in each
} Cycles;

// Makes room for so many positions in all. These two return false if memory is short.
static inline bool cycles_reserve(Cycles *cycles, int capacity) {
    if (cycles->visits != NULL && capacity <= cycles->capacity)
        return true;
    Visit *visits = realloc(cycles->visits, (size_t)capacity * sizeof *visits);
    if (visits == NULL)
        return false;
    cycles->visits = visits;
    cycles->capacity = capacity;
    return true;
}

// Makes `copy` the same as `cycles`, with room for so many more plies.
static inline bool cycles_copy(Cycles *copy, const Cycles *cycles, int plies) {
    if (!cycles_reserve(copy, cycles->ply + 1 + plies))
        return false;
    memcpy(copy->visits, cycles->visits, (size_t)(cycles->ply + 1) * sizeof(Visit));
    memcpy(copy->buckets, cycles->buckets, sizeof copy->buckets);
    copy->ply = cycles->ply;
    return true;
}

static inline Visit *cycles_now(const Cycles *cycles) {
    return &cycles->visits[cycles->ply];
}

static inline void cycles_push(Cycles *cycles, Move move, uint64_t key) {
    int *bucket = &cycles->buckets[key % CYCLE_BUCKETS];
    int same = *bucket;
    while (same >= cycles->earliest && cycles->visits[same].key != key)
        same = cycles->visits[same].earlier;
    cycles->visits[++cycles->ply] =
        same >= cycles->earliest
            ? (Visit){key, move, *bucket, same, cycles->visits[same].times + 1, 0}
            : (Visit){key, move, *bucket, NO_VISIT, 1, 0};
    *bucket = cycles->ply;
}

static inline void cycles_note_check(Cycles *cycles) {
    Visit *now = cycles_now(cycles);
    now->checks = 1 + (cycles->ply >= 2 ? now[-2].checks : 0);
}

// Forgets all, and makes `start` ply 0.
static inline void cycles_start(Cycles *cycles, const Position *start) {
    for (int i = 0; i < CYCLE_BUCKETS; i++)
        cycles->buckets[i] = NO_VISIT;
    cycles->ply = NO_VISIT;
    cycles_push(cycles, NO_MOVE, position_key(start));
}

// Adds the position after a move. A search, which knows of checks already, calls the two parts.
static inline void cycles_enter(Cycles *cycles, Move move, const Position *position) {
    const Ending *const *ending_of = position->variant->ending_of;
    const Ending *idling = ending_of[ENDING_NO_PROGRESS];
    cycles_push(cycles, move, position_key(position));
    if ((ending_of[ENDING_PERPETUAL] != NULL || ending_of[ENDING_OFFENCE] != NULL ||
         (idling != NULL && idling->most_checks > 0)) &&
        moves_in_check(position, position->state.side))
        cycles_note_check(cycles);
}

// Later positions will not count as repeating the present one.
static inline void cycles_overlook(Cycles *cycles) {
    const Visit *now = cycles_now(cycles);
    cycles->buckets[now->key % CYCLE_BUCKETS] = now->earlier;
}

static inline void cycles_leave(Cycles *cycles) {
    cycles_overlook(cycles);
    cycles->ply--;
}

// The fewest plies until a count of moves ends the game.
static inline int cycles_plies_left(const Position *position) {
    const Ending *rule = position->variant->ending_of[ENDING_NO_PROGRESS];
    Countdown countdown = position->state.countdown;
    int left = rule != NULL ? 2 * rule->count - position->state.quiet_plies : INT16_MAX;
    int counted = countdown.limit > 0 ? countdown.limit + 1 - countdown.plies : INT16_MAX;
    return counted < left ? counted : left;
}

// How the present position's cycles have ended the game; or how they would, if the latest were gone
// round for ever.
Outcome cycles_judge(const Cycles *cycles, const Position *position, bool for_ever);

// The ending by no progress, or one that a family calls.
Outcome cycles_late_outcome(const Cycles *cycles, const Position *position);

// The first of the endings that leave moves to be played, which are judged only between turns. The
// position's own outrank these.
static inline Outcome cycles_outcome(const Cycles *cycles, const Position *position) {
    const Variant *variant = position->variant;
    if (position->state.made > 0)
        return (Outcome){0};
    Outcome outcome = cycles_now(cycles)->times >= variant->fatal_times
                          ? cycles_judge(cycles, position, false)
                          : (Outcome){0};
    if (outcome.ending == NULL &&
        (cycles_plies_left(position) <= 0 || variant->ending_of[ENDING_CALLED] != NULL))
        return cycles_late_outcome(cycles, position);
    return outcome;
}

#endif
