// When a search must end. All its threads share one clock.
#ifndef FERZ_ENGINE_SEARCH_CLOCK_H
#define FERZ_ENGINE_SEARCH_CLOCK_H

#include "engine/search/search.h"

typedef struct {
    const SearchOptions *options;
    double started_ms;
    double usual_ms;        // this move's share of the player's clock, or 0
    double most_ms;         // or 0
    _Atomic uint64_t nodes; // as far as the threads have reported them
    atomic_bool stopped;
} Clock;

// `game_moves` is as in a Net.
void clock_start(Clock *clock, const SearchOptions *options, int game_moves);
int64_t clock_elapsed_ms(const Clock *clock);

// Takes the nodes that a thread has searched since it last asked, and returns how many more it may
// search before it asks again: 0 once a limit is met.
int clock_allow(Clock *clock, int searched);

// Whether there is time to start on another depth. `need` is 1 for a usual move, and more for a
// hard one.
bool clock_affords_more(const Clock *clock, double need);

#endif
