// Fitting a model to samples, by gradient descent on the squared error, with AdamW.
#ifndef FERZ_TOOLS_LEARN_DESCENT_H
#define FERZ_TOOLS_LEARN_DESCENT_H

#include "tools/learn/model.h"
#include "tools/learn/samples.h"

typedef struct {
    size_t first, end; // the samples to learn from
    uint64_t seed;
    const atomic_bool *stop; // leaves the rows half trained; or NULL
} Lesson;

// Trains the model's rows afresh from its ground. Returns false if memory is short.
bool descent_run(Model *model, const Samples *samples, Lesson lesson);

// The mean squared error of the rows on some samples.
double descent_error(const Model *model, const Samples *samples, size_t first, size_t end);

#endif
