// Betza's notation, as shorthand for the language's own primitives.
#ifndef FERZ_LOAD_BETZA_BETZA_H
#define FERZ_LOAD_BETZA_BETZA_H

#include "load/node.h"

typedef struct {
    const Node *moves;   // a list, each placed at the letters that made it; NULL after an error
    Place takes_passing; // an `e` in a text that has no move of its own to be taken en passant
} Betza;

typedef struct {
    int files, ranks;
    bool on_hexagons;      // direction letters and legs are defined for squares only
    bool as_diagram;       // where programs differ as on `cy`, the Interactive Diagram is meant
    const char *near_half; // the first half of the ranks, as a zone; NULL to count them from 1
} BetzaSetting;

// Expands a scalar's Betza text, and warns where other programs read it otherwise. Call inside
// arena_run. Any cells are written from White's side.
Betza betza_expand(Arena *arena, const Node *scalar, BetzaSetting setting,
                   Diagnostics *diagnostics);

// A jump, to be written as one term, or as several if one cannot name its directions.
typedef struct {
    const char *before, *manner; // small letters, for either side of its directions'
    int leap[2];                 // the longer side first
    // A bit each, turning left from the right hand: for a straight or diagonal jump, both kinds by
    // turns; for any other, its own eight.
    unsigned directions;
    int range;          // the most jumps; 0 for any number
    bool is_for_people; // `NN` and `R4`, for `N0` and `W4`
} BetzaTerm;

void betza_write(const BetzaTerm *term, Text *out);
// The bit of one jump.
unsigned betza_direction(int files, int ranks);

#endif
