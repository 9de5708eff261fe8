// A playtest: the engine against itself, under one set of rules or two. docs/playtest.md has the
// method.
#ifndef FERZ_TOOLS_PLAYTEST_PLAYTEST_H
#define FERZ_TOOLS_PLAYTEST_PLAYTEST_H

#include "engine/learn/learnt.h"
#include "referee/game.h"
#include "tools/diff/pairing.h"

#include <stdatomic.h>

// The reason given for a game that is called a draw after `most_moves`.
#define PLAYTEST_TOO_LONG "length"

typedef struct {
    const char *label; // tells it from the other
    const char *title; // the game's name in full
    Position start;
    bool shuffle;             // `start` is shuffled anew for each game
    const char *changes;      // those of --set, in a row; or NULL
    struct Tablebase *tables; // for the referee alone; or NULL
    Learnt *learnt;           // that the engine plays with; or NULL
} RuleSet;

typedef enum {
    TRIAL_PLAIN, // from the start; the rule sets' games of one number share an opening
    TRIAL_ODDS,  // from the start with some men taken off, to measure their values
    TRIAL_KINDS,
} TrialKind;

// Names one game, whose moves depend neither on other games nor on how many there are.
typedef struct {
    TrialKind kind;
    int set;
    int number; // from 0
} Trial;

typedef struct {
    RuleSet sets[VERSIONS];
    int set_count;
    int games[TRIAL_KINDS]; // for each rule set
    uint64_t seed;
    uint64_t nodes; // a move
    int opening_plies;
    int most_moves;    // turns each
    int64_t learn_ms;  // that each rule set was learnt for; or 0
    int shard, shards; // only numbers that leave `shard` when divided by `shards` are played
} Playtest;

// The functions are called on any thread, but one at a time.
typedef struct {
    int threads;
    const atomic_bool *stop; // drops the games in play; or NULL
    bool (*is_wanted)(Trial trial, void *context);
    bool (*finished)(Trial trial, const Game *game, void *context, Fault *fault); // false stops all
    void *context;
} PlaytestHost;

static inline bool playtest_is_stopped(const PlaytestHost *host) {
    return host->stop != NULL && atomic_load(host->stop);
}

// Plays the shard's games that are wanted. Being stopped is no failure.
bool playtest_run(const Playtest *plan, const PlaytestHost *host, Fault *fault);

static inline bool playtest_includes(const Playtest *plan, Trial trial) {
    return trial.number < plan->games[trial.kind] && trial.number % plan->shards == plan->shard;
}

// How many turns of either side have ended in the game.
static inline int playtest_turns(const Game *game) {
    const State *first = &game->start.state;
    const State *now = &game->position.state;
    return 2 * (now->move_number - first->move_number) + (int)now->side - (int)first->side;
}

// A hash of some short trial games, which changes if the engine's play of this rule set does.
bool playtest_signature(const Playtest *plan, int set, uint64_t *signature, Fault *fault);

#endif
