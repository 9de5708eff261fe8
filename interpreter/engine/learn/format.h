// What the writer and the reader of learnt files share.
//
// The weights are a list of *vectors*, one for each view of each row. Each starts with a number: 0
// if its lanes follow, 1 if they are all 0, or else 2 more than the place of an earlier vector that
// is the same. Numbers are in base 64, as in source maps: five bits to a digit, lowest first, with
// 32 added to all but the last; the lowest bit of all is the sign.
//
// The count of aspects, if that is not 1, is followed by such numbers too: for each aspect, the
// cell that stands for each cell; and then for each side, its aspect with its royal man on each
// cell.
#ifndef FERZ_ENGINE_LEARN_FORMAT_H
#define FERZ_ENGINE_LEARN_FORMAT_H

#include "engine/learn/learnt.h"

#define LEARNT_TITLE "Ferz learnt evaluation, format"
#define LEARNT_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

enum { VECTOR_WRITTEN, VECTOR_OF_ZEROS, VECTOR_REPEATED };
enum { DIGIT_BITS = 5, DIGIT_MORE = 1 << DIGIT_BITS };

// The rows of a file: these, and then each man from WALL on each cell, and each count from 1 of
// each stock.
enum {
    FILED_BIAS,
    FILED_GAUGES,
    FILED_OUTPUTS = FILED_GAUGES + GAUGES,
    FILED_INPUTS = FILED_OUTPUTS + SIDES,
};

static inline int filed_on_cell(Inputs inputs, int cell, int man) {
    return FILED_INPUTS + cell * (inputs.men - WALL) + man - WALL;
}

static inline int filed_in_stock(Inputs inputs, int stock, int count) {
    return filed_on_cell(inputs, inputs.cells, WALL) + stock * (STOCK_COUNTS - 1) + count - 1;
}

static inline int filed_count(Inputs inputs) {
    return filed_in_stock(inputs, inputs.stocks, 1);
}

typedef enum { NAMES_OF_MEN, NAMES_OF_CELLS, NAMES_OF_STOCKS, NAME_LISTS } NameList;

extern const char *const NAME_LIST_KEYS[NAME_LISTS];

typedef struct {
    char text[40];
} InputName;

int input_name_count(Inputs inputs, NameList list);
// One word.
InputName input_name(const Variant *variant, NameList list, int index);

// It passes over white space, which mail and version control may change.
uint64_t learnt_checksum(const char *text, size_t length);

#endif
