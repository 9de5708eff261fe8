// Learning a game. The engine plays itself on every thread. Now and then one thread leaves off to
// train a net on the games so far, and the others play on with that one as soon as it is ready. The
// last net must then win a match against what the engine would otherwise use.
#ifndef FERZ_TOOLS_LEARN_LEARN_H
#define FERZ_TOOLS_LEARN_LEARN_H

#include "engine/learn/learnt.h"
#include "tools/learn/contest.h"
#include "tools/learn/diary.h"

typedef enum { STAGE_TRIAL, STAGE_PLAY, STAGE_MATCH } LearnStage;

// How far learning has come, and in the end what it came to.
typedef struct {
    LearnStage stage;
    int64_t time_ms;
    uint64_t nodes; // for a move of self-play
    int64_t games, earlier_games;
    int64_t positions; // that the net was trained on, earlier ones too
    int generations;

    ContestScore trial;   // of a forebear's net, against none
    const Learnt *ground; // what the net was built on: the holder, the forebear or NULL
    uint64_t match_nodes;
    ContestScore match;

    Net *net;          // NULL unless it won the match; release it with free
    LearntFacts facts; // of that net
} LearnReport;

typedef struct {
    Position start; // the usual one, which is shuffled for each game if the rules say so
    // It ends at the first of these limits, of which 0 is none. With no time and one thread, it
    // always comes to the same.
    int64_t time_ms;
    int64_t games;
    uint64_t nodes; // for a move; 0 suits them to the time
    Origin origin;  // a shard only plays: its games are for the diary
    int threads;
    const atomic_bool *stop; // or NULL

    // All of the rest may be left out.
    const Learnt *holder;   // what the engine uses now
    const Learnt *forebear; // of other rules, and adapted: built on if it wins a short trial
    bool is_afresh;         // the holder is not built on
    bool trusts_forebear;   // it is built on without a trial, and in place of the holder

    Diary *diary;  // its games are learnt from, and the new ones are added
    Diary *merged; // if there are any, they are learnt from, and nothing is played
    int merged_count;

    // Called on one thread at a time.
    void (*progress)(const LearnReport *report, void *context);
    void (*warn)(const char *message, void *context); // needed with any diary
    void *context;
} LearnPlan;

// Fails if the game is over at the start, memory is short or a diary cannot be used. A stop is no
// failure, but leaves no net.
bool learn_run(const LearnPlan *plan, LearnReport *report, Fault *fault);

#endif
