// When a piece of work must end.
#ifndef FERZ_TOOLS_LEARN_DEADLINE_H
#define FERZ_TOOLS_LEARN_DEADLINE_H

#include "base/os.h"

#include <stdatomic.h>

#define NEVER_US (INT64_MAX / 4)

typedef struct {
    const atomic_bool *stop;  // or NULL
    _Atomic int64_t until_us; // by monotonic_us, or NEVER_US; another thread may move it
} Deadline;

static inline bool deadline_has_come(const Deadline *deadline) {
    return (deadline->stop != NULL && atomic_load(deadline->stop)) ||
           monotonic_us() >= deadline->until_us;
}

#endif
