// Two settings of the search play each other in one game, at equal nodes. Both have the game's
// learnt file, if there is one.
#ifndef FERZ_TUNE_TABLE_H
#define FERZ_TUNE_TABLE_H

#include "engine/learn/learnt.h"
#include "tune.h"

typedef struct {
    Engine *engine;
    SearchOptions options;
    double ticks, nodes; // spent so far
} Player;

typedef struct {
    Variant *variant;
    Learnt *learnt;
    Player players[SIDES];
    Game *base, *game;
} Table;

// One for each game of the batch. Exits on failure.
Table *tables_open(const Batch *batch);
void tables_close(Table *tables, const Batch *batch);

// Plays one opening from both sides. Returns the first player's half-points.
int table_play_pair(Table *table, uint64_t seed, int number);
// Plays one game, in which both search every position.
void table_play_together(Table *table, uint64_t seed, int number);

#endif
