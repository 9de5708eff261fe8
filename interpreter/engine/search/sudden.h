// Wins by one move that need not mate: a goal, a last check, or the capture of a vital man.
#ifndef FERZ_ENGINE_SEARCH_SUDDEN_H
#define FERZ_ENGINE_SEARCH_SUDDEN_H

#include "engine/search/searcher.h"

static inline bool has_sudden_wins(const Searcher *searcher) {
    const Traits *traits = searcher->values->traits;
    return traits->has_sudden_wins && traits->follows_threats &&
           searcher_uses(searcher, HEURISTIC_SUDDEN_WINS);
}

// Whether the player to move has one, which becomes this ply's line. It may miss one, but what it
// finds has been played and judged by the rules.
bool finds_sudden_win(Searcher *searcher);

// Whether his opponent seems to threaten one.
static inline bool fears_sudden_win(const Searcher *searcher) {
    const Position *position = &searcher->position;
    return searcher->evaluator->threatens_win(searcher->values, position,
                                              side_other(position->state.side));
}

#endif
