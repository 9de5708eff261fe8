// One game of self-play, with what the engine thought of each position. Episodes are all that is
// kept of learning: what a net is trained on is worked out from them.
#ifndef FERZ_TOOLS_LEARN_EPISODE_H
#define FERZ_TOOLS_LEARN_EPISODE_H

#include "engine/search/search.h"
#include "tools/learn/deadline.h"

enum {
    MOST_EPISODE_PLIES = 600,
    ODDS_SCALE = 1000,    // a score is the logarithm of White's odds, on this scale
    UNSCORED = INT16_MIN, // a chance move, the only one, or one that could not be judged
};

typedef struct {
    Move move;
    int16_t score; // before it; or UNSCORED
} Step;

typedef struct Episode {
    struct Episode *next;
    uint64_t seed;   // of the set-up, if that is shuffled
    bool is_decided; // else it was too long, or was stopped
    Result result;   // for White
    int count;
    Step steps[];
} Episode;

// How the engine plays, in an episode or a match.
typedef struct {
    Engine *engine;
    uint64_t nodes; // for a move; more in a long turn, or with hundreds to choose from
    const Deadline *deadline;
    int spread; // as in a Net
} Thinker;

typedef enum { THOUGHT_MOVE, THOUGHT_END, THOUGHT_STOPPED, THOUGHT_NO_MEMORY } Thought;

// Sets `step`; or `result`, for White, if the game is over or the engine sees its end.
Thought thinker_think(const Thinker *thinker, const Game *game, Step *step, Result *result);

// The game's usual start, shuffled by `seed` if the game shuffles.
bool episode_start(const Position *usual, uint64_t seed, Position *start, Fault *fault);

// With room for `count` steps, and none taken. Returns NULL if memory is short.
Episode *episode_new(uint64_t seed, int count);
// Frees those that follow it too.
void episodes_free(Episode *first);

// Plays from a few chance moves until the engine sees the end, or the deadline comes. Returns NULL
// after a fault.
Episode *episode_play(const Position *usual, uint64_t seed, Game *game, const Thinker *thinker,
                      Fault *fault);

// With none, there is nothing to learn from it.
int episode_scored_plies(const Episode *episode);

#endif
