// Sets of cells. Every set has room for the largest board, but a file that is built with a
// smaller SET_WORDS touches only that many words, and so runs as if the rest were not there.
#ifndef FERZ_BASE_CELLSET_H
#define FERZ_BASE_CELLSET_H

#include "base/bounds.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef SET_WORDS
#define SET_WORDS 4
#endif

// Code that is inlined this deep is large, and sanitizers take minutes to compile it.
#if defined(FERZ_SANITIZED) || defined(__OPTIMIZE_SIZE__)
#define ALWAYS_INLINE static inline
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif

enum { WORD_BITS = 64, MAX_WORDS = MAX_CELLS / WORD_BITS, NO_CELL = -1 };

typedef uint64_t Word;

// The type, and the operations from which the rest are made.
#if SET_WORDS == 4 && defined(__AVX2__)
#include "base/cellset_lanes.h"
#else
#include "base/cellset_words.h"
#endif

ALWAYS_INLINE bool set_meets(CellSet a, CellSet b) {
    return set_any(set_and(a, b));
}

ALWAYS_INLINE bool set_within(CellSet part, CellSet whole) {
    return !set_any(set_minus(part, whole));
}

ALWAYS_INLINE bool set_equal(CellSet a, CellSet b) {
    return set_within(a, b) && set_within(b, a);
}

ALWAYS_INLINE void set_add(CellSet *set, int cell) {
    *set = set_or(*set, set_of(cell));
}

ALWAYS_INLINE void set_remove(CellSet *set, int cell) {
    *set = set_minus(*set, set_of(cell));
}

ALWAYS_INLINE int set_count(CellSet set) {
    int count = 0;
    for (int i = 0; i < SET_WORDS; i++)
        count += __builtin_popcountll(set.word[i]);
    return count;
}

ALWAYS_INLINE int set_first(CellSet set) {
    return set_pop(&set);
}

#endif
