// A match between two evaluations, by nodes: each opening is played twice, with the sides
// exchanged.
#ifndef FERZ_TOOLS_LEARN_CONTEST_H
#define FERZ_TOOLS_LEARN_CONTEST_H

#include "engine/learn/net.h"
#include "tools/learn/deadline.h"
#include "tools/trial/statistics.h"

enum { LEAST_CONTEST_PAIRS = 8 }; // fewer decide nothing

typedef struct {
    const Position *usual;
    const Net *challenger;
    const Net *holder; // NULL for the derived evaluation alone, which gets a few more nodes
    uint64_t nodes, seed;
    int64_t most_pairs;
    int threads;
    const Deadline *deadline;
    void (*progress)(const void *context); // after each pair, on one thread at a time
    const void *context;
} Contest;

// For the challenger. Only whole pairs count.
typedef struct {
    Tally pairs, games;
} ContestScore;

bool contest_run(const Contest *contest, ContestScore *score, Fault *fault);

// Whether the challenger is ahead by more than a standard error.
bool contest_is_won(const ContestScore *score);

#endif
