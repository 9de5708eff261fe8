// Words that several families need.
#include "families/families.h"

#include <string.h>

const char *family_phrase_types(Writer *writer, TypeSet types) {
    const Variant *variant = writer->variant;
    Phrases names = {0};
    for (int type = 1; type <= variant->declared_types; type++) {
        Side side = variant->pieces[man_of(type, WHITE)].absent ? BLACK : WHITE;
        if (types_have(types, type))
            phrases_add(writer, &names, phrase_a_man(writer, man_of(type, side)));
    }
    return phrases_list(writer, &names, "or");
}

typedef enum { ANY_WAY, STRAIGHT, OTHER_WAYS } Ways;

// Judged among `cells`.
static Ways ways_of(Writer *writer, int centre, CellSet leaps, CellSet cells) {
    CellSet straight = set_none();
    CellSet around = set_none();
    while (set_any(cells)) {
        int cell = set_pop(&cells);
        Vector step = writer_step_between(writer, centre, cell);
        int axes = (step.files != 0) + (step.ranks != 0) + (step.levels != 0);
        around = set_or(around, set_if(set_of(cell), axes > 0));
        straight = set_or(straight, set_if(set_of(cell), axes == 1));
    }
    if (set_equal(leaps, around))
        return ANY_WAY;
    return writer->board->shape != SHAPE_HEX && set_equal(leaps, straight) ? STRAIGHT : OTHER_WAYS;
}

// `usual` has the words for ANY_WAY and STRAIGHT on one level, and then through the levels.
static const char *phrase_ways(Writer *writer, const CellSet *leaps, const char *const *usual,
                               const char *before) {
    const Board *board = writer->board;
    CellSet grid = board_grid(writer->board);
    int centre = writer_central_cell(writer, grid);
    CellSet level = set_and(grid, board_level_cells(board, board_level(board, centre)));
    bool is_flat = board->levels == 1 || set_within(leaps[centre], level);
    Ways ways = ways_of(writer, centre, leaps[centre], is_flat ? level : grid);
    if (ways == OTHER_WAYS)
        return PHRASE(writer, "%s from %s to %s", before, board->name[centre],
                      phrase_cells(writer, leaps[centre], "or"));
    return PHRASE(writer, "%s%s", usual[is_flat ? ways : OTHER_WAYS + ways],
                  is_flat && board->levels > 1 ? " on one level" : "");
}

const char *family_phrase_leaps(Writer *writer, const CellSet *leaps) {
    return phrase_ways(writer, leaps,
                       WORD_LIST("one step away in any direction",
                                 "one step away along a rank or file",
                                 "one step away in any direction, on his level or the next",
                                 "one step away along a rank or file, or straight up or down"),
                       "as far away as");
}

const char *family_phrase_line(Writer *writer, const CellSet *leaps) {
    return phrase_ways(writer, leaps,
                       WORD_LIST("a rank, file or diagonal", "a rank or file",
                                 "any line, on one level or through the levels",
                                 "a rank or file, or a line straight up"),
                       "a line of steps such as");
}

const char *family_phrase_points(Writer *writer, int hundredths) {
    return PHRASE(writer, "%g", hundredths / 100.0);
}

const char *family_phrase_worth(Writer *writer, const int *worth, int usual) {
    Phrases worths = {0};
    TypeSet said = 0;
    for (int type = 1; type <= writer->variant->declared_types; type++) {
        TypeSet alike = 0;
        for (int other = type; other <= writer->variant->declared_types; other++)
            alike |= (TypeSet)(worth[other] == worth[type]) << other;
        if (worth[type] != usual && !types_have(said, type))
            phrases_add(writer, &worths,
                        PHRASE(writer, "%s %s%s", family_phrase_types(writer, alike),
                               worths.count == 0 ? "counts " : "",
                               family_phrase_points(writer, worth[type])));
        said |= alike;
    }
    return phrases_list(writer, &worths, "and");
}

const char *family_phrase_some(Writer *writer, TypeSet types, Side side, const char *whose) {
    Phrases named = phrases_of_types(writer, types, side, false);
    Phrases others = phrases_of_types(writer, ~types, side, true);
    if (others.count == 0)
        return PHRASE(writer, "any %s man", whose);
    if (named.count == 0)
        return "no man";
    return others.count < named.count
               ? PHRASE(writer, "any %s man but %s", whose, phrases_list(writer, &others, "or"))
               : PHRASE(writer, "any %s %s", whose, phrases_list(writer, &named, "or"));
}

const char *family_phrase_move_name(Writer *writer, const Node *move) {
    if (move != NULL && move->kind == NODE_MAP && move->count == 1 + (node_get(move, "to") != NULL))
        move = node_get(move, "like");
    if (move == NULL || move->kind != NODE_SCALAR)
        return NULL;
    size_t length = 0;
    Man man = variant_read_man(writer->variant, move->text, &length);
    if (man >= FIRST_MAN && move->text[length] == '\0')
        return phrase_a_man(writer, man);
    return PHRASE(writer, "%s %s", strchr("aeiou", move->text[0]) ? "an" : "a", move->text);
}
