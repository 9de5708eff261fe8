#include "families/influence/influence.h"

static bool has_legs(const Board *board, const PathList *paths) {
    for (int cell = 0; cell < board->cell_count; cell++)
        for (int i = 0; i < paths[cell].count; i++)
            if (paths[cell].paths[i].in_legs)
                return true;
    return false;
}

Range range_read(Compiler *compiler, const Node *map, const char *key, View view, Man man) {
    Range range = {node_get(map, key), NULL, &compiler->variant->pieces[man].movement};
    if (range.node == NULL || !compiler->board_known)
        return range;
    range.paths = slides_read(compiler, range.node, view);
    if (has_legs(&compiler->variant->board, range.paths))
        diagnostics_error(compiler->diagnostics, range.node->place,
                          "`%s` cannot be a move that captures before its last step", key);
    if (!compiler_failed(compiler)) {
        Movement movement = movement_build(compiler, range.paths);
        range.movement = arena_copy(compiler->arena, &movement, 1, sizeof movement);
    }
    return range;
}

void range_add_fact(Compiler *compiler, Rule *rule, Range range, Man man, TypeSet others,
                    int number) {
    const Variant *variant = compiler->variant;
    CellSet *cells = arena_alloc(compiler->arena, MAX_CELLS, sizeof *cells);
    for (int cell = 0; range.paths != NULL && cell < variant->board.cell_count; cell++)
        cells[cell] = paths_stops(range.paths[cell], MODE_BOTH);
    compiler_add_fact(compiler, rule,
                      (RuleFact){.side = man_side(man),
                                 .number = number,
                                 .types = {variant->pieces[man].forms, others},
                                 .cells = cells});
}

const char *range_phrase(Writer *writer, Range range) {
    if (range.node == NULL)
        return "where it could capture";
    const char *name = family_phrase_move_name(writer, range.node);
    if (word_index(range.node->text, WORD_LIST("man", "king")) >= 0)
        return "next to it";
    return name != NULL ? PHRASE(writer, "%s's move away", name)
                        : "on one of the cells shown below";
}

void range_add_figure(Writer *writer, Range range, Man man, const char *caption) {
    if (range.paths == NULL)
        return;
    int centre = writer_central_cell(writer, board_grid(writer->board));
    Scene scene = {.variant = writer->variant};
    scene.men[centre] = man;
    scene.marks[CELL_MARK_ZONE] = paths_stops(range.paths[centre], MODE_CAPTURE);
    book_figure(writer->book, &scene, caption);
}
