// Parts of a game in a few plain words.
#ifndef FERZ_WORDS_DESCRIBE_H
#define FERZ_WORDS_DESCRIBE_H

#include "game/position.h"

// "ring a", "ranks 9-12", "files a, c and e", "level B", "d4-e5", "a1 and h8", "any cell",
// "no cell". `conjunction` is "and" or "or".
void describe_cells(const Board *board, CellSet cells, const char *conjunction, Text *out);

// "a1, b1 and c1", however many there are.
void describe_each_cell(const Board *board, CellSet cells, const char *conjunction, Text *out);

// "rook", and "a rook" or "an elephant".
void describe_man(const Variant *variant, Man man, Text *out);
void describe_a_man(const Variant *variant, Man man, Text *out);
void describe_a_name(const char *name, Text *out);

// "your rook on a1" for a man of the player to move, else "Black's rook on a8".
void describe_man_on(const Position *position, int cell, Text *out);

// What goes before item `index` of a list of `count`: nothing, ", " or " and ".
void describe_separator(int index, int count, const char *conjunction, Text *out);

static inline const char *cell_name(const Position *position, int cell) {
    return position->variant->board.name[cell];
}

#endif
