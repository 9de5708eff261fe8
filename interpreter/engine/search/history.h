// What one thread has learnt in this game: which moves tend to be good, and where the evaluation
// tends to err.
#ifndef FERZ_ENGINE_SEARCH_HISTORY_H
#define FERZ_ENGINE_SEARCH_HISTORY_H

#include "engine/eval/evaluator.h"
#include "engine/search/score.h"

#include <stddef.h>
#include <stdlib.h>

enum {
    // An arrival is a man and the cell that he comes to. A large game's have to share, since a
    // larger table plays no better.
    MOST_ARRIVALS = 1 << 10,
    VICTIMS = 16,
    PERILS = 4, // whether a move's first cell is attacked, and whether its last is
    MAX_HISTORY = 1 << 14,
    CORRECTORS = 5,
    CORRECTIONS = 1 << 13,
    MOST_CORRECTION = 1 << 10,
    CORRECTION_GRAIN = 21, // parts of a point
};

// A game uses only the start of the first two tables, and so only that is touched or cleared.
typedef struct {
    int cell_count;
    int cell_span, arrival_span;                          // both are powers of two
    int16_t quiet[SIDES * MAX_CELLS * MAX_CELLS][PERILS]; // by both cells of the move
    int16_t continuation[MOST_ARRIVALS * MOST_ARRIVALS];  // by an earlier move, then by this one
    int16_t capture[MOST_ARRIVALS][VICTIMS];

    struct {
        int16_t by_pawns[SIDES][CORRECTIONS];
        int16_t by_pieces[SIDES][SIDES][CORRECTIONS];
        int16_t by_last_move[MOST_ARRIVALS];
        int16_t by_last_two[CORRECTIONS];
    } corrections;
} History;

// `history` starts as zeros.
void history_fit(History *history, const Variant *variant);
void history_clear(History *history);

static inline int arrival_at(const History *history, Man man, int cell) {
    return (man * history->cell_count + cell) & (MOST_ARRIVALS - 1);
}

static inline int arrival_of(const History *history, const Position *position, Move move) {
    return arrival_at(history, position_mover(position, move), move_to(move));
}

// A drop has only one cell, so its type stands in for the other.
static inline int16_t *quiet_entry(History *history, Side side, Move move,
                                   const Pressure *pressure) {
    int from = move_from(move);
    int to = move_to(move);
    int column = (from ^ move_via(move, 0)) & (history->cell_span - 1);
    int peril = 2 * pressure_on(pressure, from) + pressure_on(pressure, to);
    return &history->quiet[(to * SIDES + (int)side) * history->cell_span + column][peril];
}

// By the arrival of a later move.
static inline int16_t *continuations_of(History *history, int arrival) {
    return history->continuation + (ptrdiff_t)arrival * history->arrival_span;
}

static inline int16_t *capture_history(History *history, const Position *position, Move move) {
    return &history->capture[arrival_of(history, position, move)]
                            [man_type(position->board[move_to(move)]) % VICTIMS];
}

// Moves an entry toward `most` or its opposite, the more slowly the nearer it is.
static inline void history_add(int16_t *entry, int gain, int most) {
    *entry = (int16_t)(*entry + gain - *entry * abs(gain) / most);
}

// The entries that correct the evaluation of one position.
typedef struct {
    int16_t *entries[CORRECTORS];
} Corrections;

// `last` and `before` are the arrivals of the last two moves.
static inline Corrections corrections_of(History *history, const Glance *glance, Side side,
                                         int last, int before) {
    enum { SCATTER = 613 };
    return (Corrections){
        {&history->corrections.by_pawns[side][glance->pawn_key % CORRECTIONS],
         &history->corrections.by_pieces[side][WHITE][glance->piece_keys[WHITE] % CORRECTIONS],
         &history->corrections.by_pieces[side][BLACK][glance->piece_keys[BLACK] % CORRECTIONS],
         &history->corrections.by_last_move[last],
         &history->corrections.by_last_two[(unsigned)(before * SCATTER + last) % CORRECTIONS]}};
}

static inline void corrections_prefetch(Corrections corrections) {
    for (int i = 0; i < CORRECTORS; i++)
        __builtin_prefetch(corrections.entries[i]);
}

// In points.
static inline int corrections_sum(Corrections corrections) {
    int sum = 0;
    for (int i = 0; i < CORRECTORS; i++)
        sum += *corrections.entries[i];
    return sum / CORRECTION_GRAIN;
}

// A search to `depth` found the score to be `error` above the evaluation.
static inline void corrections_learn(Corrections corrections, int error, int depth) {
    int gain = within(error * depth / 4, MOST_CORRECTION / 4);
    for (int i = 0; i < CORRECTORS; i++)
        history_add(corrections.entries[i], gain, MOST_CORRECTION);
}

#endif
