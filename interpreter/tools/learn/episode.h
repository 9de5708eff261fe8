// One game of self-play, with what the engine thought of each position. Episodes are all that is
// kept of learning: what a net is trained on is worked out from them.
#ifndef FERZ_TOOLS_LEARN_EPISODE_H
#define FERZ_TOOLS_LEARN_EPISODE_H

#include "engine/search/search.h"

enum {
    MOST_EPISODE_PLIES = 600,
    UNSCORED = INT16_MIN, // a chance move, or the only one
};

typedef struct {
    Move move;
    int16_t score; // before it, for White, in hundredths of a pawn; or UNSCORED
} Step;

typedef struct Episode {
    struct Episode *next;
    uint64_t seed;   // of the set-up, if that is shuffled
    bool is_decided; // else it was too long
    Result result;   // for White
    int count;
    Step steps[];
} Episode;

// The game's usual start, shuffled by `seed` if the game shuffles.
bool episode_start(const Position *usual, uint64_t seed, Position *start, Fault *fault);

// Plays from a few chance moves until the engine sees the end. The options' limits are for a move.
// Sets `*episode`, which is released with free, or NULL if it was stopped.
bool episode_play(const Position *usual, uint64_t seed, Game *game, Engine *engine,
                  const SearchOptions *options, Episode **episode, Fault *fault);

void episodes_free(Episode *first);

#endif
