// Positions from a journal of `ferz learn`, with what became of them.
#ifndef FERZ_TUNE_EXAMPLES_H
#define FERZ_TUNE_EXAMPLES_H

#include "game/position.h"

enum { MOST_EXAMPLES = 16384 }; // of each game, so that all count alike

typedef struct {
    Variant *variant;
    int count;
    Position positions[MOST_EXAMPLES];
    double targets[MOST_EXAMPLES]; // the share of the point for the player to move
} Examples;

// Picks them by chance from the later games. The journal's name must be GAME-HASH.jsonl, for a
// bundled game, whose variant the caller frees. Exits on failure.
void examples_read(Examples *examples, const char *journal);

#endif
