// What turns episodes into a net. For one thread at a time.
#ifndef FERZ_TOOLS_LEARN_TEACHER_H
#define FERZ_TOOLS_LEARN_TEACHER_H

#include "tools/learn/descent.h"

// A list of episodes, the oldest first. Start from zeros.
typedef struct {
    Episode *first, *last;
    int64_t plies;
} Episodes;

void episodes_append(Episodes *episodes, Episode *episode);

typedef struct {
    Samples samples;
    Model model;
} Teacher;

// Returns false if memory is short; call teacher_free either way.
bool teacher_open(Teacher *teacher, const Position *usual);
void teacher_free(Teacher *teacher);

// Empties the list, and keeps what there is to learn from as much of it as there is time for.
bool teacher_take(Teacher *teacher, Episodes *episodes, const Deadline *deadline, Fault *fault);

// Trains a net, which is released with free. It is NULL if there is too little to learn from.
bool teacher_train(Teacher *teacher, uint64_t seed, const Deadline *deadline, Net **net,
                   Fault *fault);

#endif
