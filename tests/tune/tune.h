// The tuner's commands. docs/engine.md says how they are used.
#ifndef FERZ_TUNE_TUNE_H
#define FERZ_TUNE_TUNE_H

#include "engine/search/search.h"

typedef struct {
    uint64_t seed;
    int pairs;      // of each game
    uint64_t nodes; // for a move
    char *const *games;
    int game_count;
} Batch;

// Prints a weights.c that predicts better how the games in these journals went on. Games
// before a `--` keep the weights that they use.
void tune_fit(char *const *journals, int count);

// Prints what each margin of the search gains by being higher.
void tune_margins(const Batch *batch);

// Prints how the search scores against itself without a heuristic. It stops early if a sequential
// test decides. False if none has that name.
bool tune_ablate(const char *name, const Batch *batch);

// Prints the time of a node without each game's net and with it. `pairs` counts games.
void tune_cost(const Batch *batch);

// Both exit on failure.
Variant *tune_open(const char *game);
void *tune_need(void *memory);

#endif
