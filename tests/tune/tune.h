// The tuner's commands. docs/engine.md says how they are used.
#ifndef FERZ_TUNE_TUNE_H
#define FERZ_TUNE_TUNE_H

#include "engine/search/search.h"

typedef struct {
    const char *game;
    uint64_t first; // the number of the first game, which is its seed
    int count;
    int nodes; // for a move
} Batch;

// Prints a line for each position of some games of self-play: the game's name, White's result, the
// plies to the end, the search's score for White in points, and the FEN if the position is quiet.
void tune_play(const Batch *batch);

// Reads such lines, and prints a weights.c that predicts better how the games went on.
void tune_fit(void);

// Prints how the search scores against itself without a heuristic, in `count` pairs of each game or
// until a sequential test decides. False if none has that name.
bool tune_ablate(const char *name, char *const *games, int game_count, const Batch *batch);

// Both exit on failure.
Variant *tune_open(const char *game);
void *tune_need(void *memory);

enum { TUNE_HASH_MIB = 1, TUNE_MOST_PLIES = 400 };

#endif
