// Fitting a model to samples, by gradient descent on the squared error, with AdamW.
#ifndef FERZ_TOOLS_LEARN_DESCENT_H
#define FERZ_TOOLS_LEARN_DESCENT_H

#include "tools/learn/model.h"
#include "tools/learn/samples.h"

typedef struct {
    size_t first, end; // the samples to learn from
    uint64_t seed;
    const Deadline *deadline; // it takes fewer steps to be in time; a stop leaves it half done
} Lesson;

// Trains the model's rows afresh from its ground. Returns false if memory is short.
bool descent_run(Model *model, const Samples *samples, Lesson lesson);

// What the rows make of a sample: in points, for the player to move.
float descent_score(const Model *model, const Example *sample);

#endif
