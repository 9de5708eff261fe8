// Where a man could go and what he could become, whatever stands in his way.
#ifndef FERZ_COMPILE_BOARD_TRAVEL_H
#define FERZ_COMPILE_BOARD_TRAVEL_H

#include "compile/variant.h"

enum { FAR_AWAY = 255 };

// Sets, by cell, where one move of `man` might end.
void travel_steps(const Variant *variant, Man man, CellSet steps[MAX_CELLS]);

// The cells that any number of `steps` lead to from those of `start`, which are included.
CellSet travel_closure(const CellSet steps[MAX_CELLS], CellSet start);

// Sets, for each of `cells`, the closure of that cell alone.
void travel_ranges(const CellSet steps[MAX_CELLS], CellSet cells, CellSet ranges[MAX_CELLS]);

// Adds to `reach`, by Man, where moves from `cell` to `ends` leave the man, as whatever he becomes.
void travel_arrive(const Variant *variant, Man man, int cell, CellSet ends, CellSet reach[MAX_MEN]);

// Widens `reach`, by Man, to all that moves, promotions, and being taken and dropped could lead to.
void travel_spread(const Variant *variant, CellSet *reach);

// Sets, by cell, the fewest `steps` that lead to one of `goals`, or FAR_AWAY.
void travel_distances(const Board *board, const CellSet steps[MAX_CELLS], CellSet goals,
                      uint8_t distances[MAX_CELLS]);

// The cells from which one of `steps` could promote the man.
CellSet travel_promoting(const Variant *variant, Man man, const CellSet steps[MAX_CELLS]);

#endif
