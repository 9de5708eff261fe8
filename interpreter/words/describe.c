#include "words/describe.h"

#include "base/ascii.h"

#include <string.h>

enum { SHORTEST_RANGE = 3 }; // two neighbours read better as a list

typedef enum { AXIS_LEVELS, AXIS_RANKS, AXIS_FILES, AXES } Axis;

// Neighbouring levels, ranks or files; or boxes, each by two corner cells.
typedef struct {
    Stretch items[MAX_CELLS];
    int count;
} Ranges;

void describe_separator(int index, int count, const char *conjunction, Text *out) {
    if (index > 0 && index < count - 1)
        text_add(out, ", ");
    else if (index > 0)
        text_printf(out, " %s ", conjunction);
}

static CellSet box(const Board *board, int first, int last) {
    return set_and(board_box(board, (Stretch){board_file(board, first), board_file(board, last)},
                             (Stretch){board_rank(board, first), board_rank(board, last)},
                             (Stretch){board_level(board, first), board_level(board, last)}),
                   board->cells);
}

static CellSet line_cells(const Board *board, Axis axis, int line) {
    Stretch along[AXES] = {{0, MAX_CELLS}, {0, MAX_CELLS}, {0, MAX_CELLS}};
    along[axis] = (Stretch){line, line};
    return set_and(board_box(board, along[AXIS_FILES], along[AXIS_RANKS], along[AXIS_LEVELS]),
                   board->cells);
}

static BoardLabel line_label(const Board *board, Axis axis, int line) {
    if (axis == AXIS_LEVELS)
        return board_level_label(board, line);
    return axis == AXIS_RANKS ? board_rank_label(board, line) : board_file_label(board, line);
}

static void add_lines(Ranges *ranges, int first, int last) {
    if (last - first + 1 >= SHORTEST_RANGE)
        ranges->items[ranges->count++] = (Stretch){first, last};
    else
        for (int line = first; line <= last; line++)
            ranges->items[ranges->count++] = (Stretch){line, line};
}

// Takes from `left` the levels, ranks or files that lie wholly in `cells`.
static void take_lines(const Board *board, Axis axis, CellSet cells, CellSet *left,
                       Ranges *ranges) {
    int count = (int[AXES]){board->levels, board->ranks, board->files}[axis];
    int first = 0;
    for (int line = 0; line < count; line++) {
        CellSet whole = line_cells(board, axis, line);
        if (set_count(whole) > 1 && set_within(whole, cells) && set_meets(whole, *left) &&
            line_label(board, axis, line).text[0] != '\0') {
            *left = set_minus(*left, whole);
        } else {
            add_lines(ranges, first, line - 1);
            first = line + 1;
        }
    }
    add_lines(ranges, first, count - 1);
}

// The far corner of a box within `cells`, made as wide, then as long, and then as tall as it can
// be.
static int far_corner(const Board *board, CellSet cells, int first) {
    if (first >= board->grid_cells)
        return first;
    int last = first;
    while (board_file(board, last) + 1 < board->files && set_has(cells, last + 1))
        last++;
    while (board_rank(board, last) + 1 < board->ranks && set_has(cells, last + board->files) &&
           set_within(box(board, first, last + board->files), cells))
        last += board->files;
    for (int level = board->files * board->ranks;
         last + level < board->grid_cells && set_has(cells, last + level) &&
         set_within(box(board, first, last + level), cells);)
        last += level;
    return set_count(box(board, first, last)) >= SHORTEST_RANGE ? last : first;
}

static void take_boxes(const Board *board, CellSet left, Ranges *ranges) {
    while (set_any(left)) {
        int first = set_first(left);
        int last = far_corner(board, left, first);
        left = set_minus(left, last == first ? set_of(first) : box(board, first, last));
        ranges->items[ranges->count++] = (Stretch){first, last};
    }
}

static void write_lines(const Board *board, Axis axis, const Ranges *ranges,
                        const char *conjunction, Text *out) {
    // "ranks 2 and 7" and "ranks 2-4 or 7", but "rank 2 or 7".
    bool several = ranges->count > 1 && strcmp(conjunction, "or") != 0;
    for (int i = 0; i < ranges->count; i++)
        several = several || ranges->items[i].first != ranges->items[i].last;
    const char *nouns[AXES] = {"level", board_rank_word(board), board_file_word(board)};
    text_printf(out, "%s%s ", nouns[axis], several ? "s" : "");
    for (int i = 0; i < ranges->count; i++) {
        describe_separator(i, ranges->count, conjunction, out);
        text_add(out, line_label(board, axis, ranges->items[i].first).text);
        if (ranges->items[i].last != ranges->items[i].first)
            text_printf(out, "-%s", line_label(board, axis, ranges->items[i].last).text);
    }
}

static void write_parts(const Board *board, CellSet cells, const char *conjunction, Text *out) {
    Ranges lines[AXES] = {0};
    Ranges boxes = {0};
    CellSet left = cells;
    int count = 0;
    for (Axis axis = 0; axis < AXES; axis++) {
        take_lines(board, axis, cells, &left, &lines[axis]);
        count += lines[axis].count > 0;
    }
    take_boxes(board, left, &boxes);
    count += boxes.count;

    int index = 0;
    for (Axis axis = 0; axis < AXES; axis++) {
        if (lines[axis].count > 0) {
            describe_separator(index++, count, conjunction, out);
            write_lines(board, axis, &lines[axis], conjunction, out);
        }
    }
    for (int i = 0; i < boxes.count; i++) {
        describe_separator(index++, count, conjunction, out);
        text_add(out, board->name[boxes.items[i].first]);
        if (boxes.items[i].last != boxes.items[i].first)
            text_printf(out, "-%s", board->name[boxes.items[i].last]);
    }
}

void describe_cells(const Board *board, CellSet cells, const char *conjunction, Text *out) {
    cells = set_and(cells, board->cells);
    if (!set_any(cells))
        text_add(out, "no cell");
    else if (set_equal(cells, board->cells))
        text_add(out, "any cell");
    else
        write_parts(board, cells, conjunction, out);
}

void describe_each_cell(const Board *board, CellSet cells, const char *conjunction, Text *out) {
    int count = set_count(cells);
    for (int i = 0; i < count; i++) {
        describe_separator(i, count, conjunction, out);
        text_add(out, board->name[set_pop(&cells)]);
    }
}

static void describe_name(const char *name, Text *out) {
    for (const char *at = name; *at; at++) {
        // A capital that starts no word, as in "piece X", stays as it is.
        unsigned char letter = (unsigned char)*at;
        bool starts_word = letter < 0x80 && (ascii_is_lower(at[1]) || (at[1] & 0x80));
        text_printf(out, "%c", starts_word ? ascii_lower(letter) : letter);
    }
}

void describe_man(const Variant *variant, Man man, Text *out) {
    describe_name(variant->pieces[man].name, out);
}

void describe_man_on(const Position *position, int cell, Text *out) {
    Man man = position->board[cell];
    if (man == WALL)
        text_add(out, "the ");
    else if (man_side(man) == position->state.side)
        text_add(out, "your ");
    else
        text_printf(out, "%s's ", side_name(man_side(man)));
    describe_man(position->variant, man, out);
    text_printf(out, " on %s", position->variant->board.name[cell]);
}

void describe_a_name(const char *name, Text *out) {
    bool vowel =
        name[0] && strchr("AEIOUaeiou", name[0]) && ascii_compare_start(name, "uni", 3) != 0;
    text_add(out, vowel ? "an " : "a ");
    describe_name(name, out);
}

void describe_a_man(const Variant *variant, Man man, Text *out) {
    describe_a_name(variant->pieces[man].name, out);
}
