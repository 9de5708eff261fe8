#include "engine/learn/format.h"

#include "base/random.h"

#include <stdio.h>

const char *const NAME_LIST_KEYS[NAME_LISTS] = {"men", "cells", "stocks"};

int input_name_count(Inputs inputs, NameList list) {
    return (const int[NAME_LISTS]){inputs.men, inputs.cells, inputs.stocks}[list];
}

static InputName name_of(const char *stem, const char *ending) {
    InputName name;
    (void)snprintf(name.text, sizeof name.text, "%s%s", stem, ending);
    return name;
}

static InputName name_man(const Variant *variant, int man) {
    if (man < FIRST_MAN)
        return name_of(man == WALL ? "*" : "-", "");
    return name_of(variant->pieces[man].symbol, variant->pieces[man].unmoved ? "'" : "");
}

static InputName name_stock(const Variant *variant, int stock) {
    Inputs inputs = inputs_of(variant);
    int counter = stock - inputs.hands;
    if (counter < 0)
        return name_man(variant, stock);
    if (counter >= inputs.counters)
        return name_of("moves-left", "");
    return name_of(variant->counters[counter / SIDES].words->field,
                   counter % SIDES == WHITE ? "-white" : "-black");
}

InputName input_name(const Variant *variant, NameList list, int index) {
    if (list == NAMES_OF_MEN)
        return name_man(variant, index);
    if (list == NAMES_OF_STOCKS)
        return name_stock(variant, index);
    return name_of(set_has(variant->board.cells, index) ? variant->board.name[index] : "*", "");
}

uint64_t learnt_checksum(const char *text, size_t length) {
    uint64_t sum = 0;
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)text[i] > ' ')
            sum = random_hash(sum, &text[i], 1);
    return sum;
}
