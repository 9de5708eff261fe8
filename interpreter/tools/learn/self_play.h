// The first part of learning: play on all threads, and a new net for each generation.
#ifndef FERZ_TOOLS_LEARN_SELF_PLAY_H
#define FERZ_TOOLS_LEARN_SELF_PLAY_H

#include "tools/learn/learn.h"

typedef struct {
    const LearnPlan *plan;
    int threads;
    int64_t until_us;                      // by when the last net is to be ready
    LearnReport *report;                   // gives the nodes and the ground, and is kept up to date
    void (*progress)(const void *context); // on one thread at a time
    const void *context;
} SelfPlay;

typedef struct {
    Net *net;       // the last; NULL if there was too little to learn from. Release it with free
    double game_us; // what a game took one thread, on average; 0 if none was played
} Schooling;

bool self_play_run(const SelfPlay *self_play, Schooling *schooling, Fault *fault);

#endif
