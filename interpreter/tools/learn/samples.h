// The quiet positions of episodes, each with the score that a net should give it.
#ifndef FERZ_TOOLS_LEARN_SAMPLES_H
#define FERZ_TOOLS_LEARN_SAMPLES_H

#include "engine/eval/evaluator.h"
#include "tools/learn/episode.h"

// All in 16 bits, so that samples of any length lie in one array.
typedef struct {
    int16_t gauges[GAUGES];
    int16_t score;   // the derived one, for the player to move
    uint16_t target; // the share of the point that he can expect, out of UINT16_MAX
    uint16_t phase, side;
    uint16_t royals[SIDES];
    uint16_t count;
    uint16_t inputs[]; // a stock of 3 gives those of 1, 2 and 3
} Example;

typedef struct {
    Position usual; // the start
    Inputs inputs;
    double spread; // the lead, in points, at which the odds are e to 1

    Traits *traits;
    Values *values;
    EvalCache *cache;

    uint16_t *words;
    size_t word_count, word_capacity;
    uint32_t *starts; // in `words`, by sample, the oldest first
    size_t count, capacity;
    int64_t total; // with those that have gone
    int64_t games, scored_plies;
} Samples;

// Returns false if memory is short; call samples_free either way.
bool samples_open(Samples *samples, const Position *usual);
void samples_free(Samples *samples);

// `share` is the part of the point that the player to move can expect.
typedef bool SampleVisitor(const Position *position, double share, void *context, Fault *fault);
// Hands over each position of the episode that is fit to learn from.
bool samples_visit(const Position *usual, const Episode *episode, SampleVisitor *visit,
                   void *context, Fault *fault);
// Keeps them all. Once there are too many, the oldest go.
bool samples_add(Samples *samples, const Episode *episode, Fault *fault);

// Sets the spread at which the derived scores best foretell the targets from `first` on. A net that
// is trained with it keeps to their scale, for which the search's margins are made.
void samples_fit_spread(Samples *samples, size_t first);
// In hundredths of a pawn.
int samples_spread_in_pawns(const Samples *samples);

static inline const Example *samples_at(const Samples *samples, size_t index) {
    return (const Example *)(samples->words + samples->starts[index]);
}

#endif
