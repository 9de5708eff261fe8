// The board in words.
#include "book/chapters.h"
#include "compile/board/directions.h"
#include "words/describe.h"

#include <string.h>

static CellSet labelled_cells(const Board *board) {
    return board_box(board, board->lettered, board->numbered, (Stretch){0, board->levels - 1});
}

static const char *tell_shape(Writer *writer) {
    const Board *board = writer->board;
    const char *files =
        phrase_count(writer, stretch_length(board->lettered), board_file_word(board));
    const char *ranks =
        phrase_count(writer, stretch_length(board->numbered), board_rank_word(board));
    const char *cells = phrase_count(writer, set_count(board_grid(writer->board)), "cell");
    if (board->shape == SHAPE_HEX)
        return PHRASE(writer,
                      "The board has %s of six sides, in %s that run straight up. Each file "
                      "numbers its cells from 1. The middle one goes up to %d, and each one "
                      "further out is a cell shorter.",
                      cells, files, board->ranks);
    const char *levels = board->levels > 1 ? PHRASE(writer, "%s, each of ",
                                                    phrase_count(writer, board->levels, "level"))
                                           : "";
    if (board->shape != SHAPE_ROUND)
        return PHRASE(writer, "The board has %s%s and %s%s: %s%s.", levels, files, ranks,
                      set_within(board_grid(writer->board), labelled_cells(board))
                          ? ""
                          : ", and some cells beyond them",
                      cells,
                      set_any(board->holes) ? ""
                                            : PHRASE(writer, ", from %s to %s", board->name[0],
                                                     board->name[board->grid_cells - 1]));
    const char *letters =
        board->files > 1
            ? PHRASE(writer, "The rings are lettered from %c, the innermost, to %c. ",
                     board->letters[board->lettered.first], board->letters[board->lettered.last])
            : "";
    return PHRASE(writer,
                  "The board is round, with %s and %s: %s. %sThe sectors are numbered "
                  "anticlockwise%s.",
                  files, ranks, cells, letters,
                  stretch_length(board->numbered) < board->ranks
                      ? ""
                      : PHRASE(writer, ", and sector %s lies next to sector %d",
                               board_rank_label(board, board->ranks - 1).text,
                               board->first_number));
}

static const char *tell_letters(Writer *writer) {
    const Board *board = writer->board;
    const char *first = &board->letters[board->lettered.first];
    if (strncmp(first, "abcdefghijklmnopqrstuvwxyz", strlen(first)) == 0)
        return "";
    Phrases letters = {0};
    for (const char *letter = first; *letter != '\0'; letter++)
        phrases_add(writer, &letters, PHRASE(writer, "%c", *letter));
    return PHRASE(writer, "The %ss are %s.", board_file_word(board),
                  phrases_list(writer, &letters, "and"));
}

static const char *tell_numbers(Writer *writer) {
    const Board *board = writer->board;
    if (board->first_number == 1)
        return "";
    return PHRASE(writer, "The %ss are numbered from %d to %s.", board_rank_word(board),
                  board->first_number, board_rank_label(board, board->numbered.last).text);
}

static void write_levels(Writer *writer) {
    const Board *board = writer->board;
    if (board->levels == 1)
        return;
    BoardLabel top = board_level_label(board, board->levels - 1);
    book_paragraph(
        writer->book,
        PHRASE(
            writer,
            "The levels are lettered from A%s to %s, and a cell's name starts with its level. %s",
            board->is_solid ? ", the lowest," : "", top.text,
            board->is_solid ? "The cells that lie above one another make a column."
                            : "A man's moves keep to the level where he stands."));
    if (board->is_solid)
        book_paragraph(
            writer->book,
            PHRASE(
                writer,
                "Think of each cell as a cube. A straight step crosses one of its six faces, and "
                "changes just one of file, rank and level. A diagonal step crosses one of its "
                "twelve edges, and changes two of them. A triagonal step leaves by one of its "
                "eight corners, and changes all three. Up is toward level %s%s.",
                top.text,
                board->mirrors_levels ? " for White, and toward level A for Black"
                                      : " for both sides"));
}

// "borders a1 and b2", "touches a0 at a corner".
static const char *tell_place(Writer *writer, int cell) {
    const Board *board = writer->board;
    if (set_has(labelled_cells(board), cell))
        return PHRASE(writer, "is on %s %s and %s %s", board_file_word(board),
                      board_file_label(board, board_file(board, cell)).text, board_rank_word(board),
                      board_rank_label(board, board_rank(board, cell)).text);
    for (int aside = 0; aside < 2; aside++) {
        Directions directions = directions_of(board, (int[]){1, aside});
        CellSet near = set_none();
        for (int i = 0; i < directions.count; i++)
            if (board_step(board, cell, directions.jumps[i]) != NO_CELL)
                set_add(&near, board_step(board, cell, directions.jumps[i]));
        if (set_any(near))
            return PHRASE(writer, aside ? "touches %s at a corner" : "borders %s",
                          phrase_cells(writer, near, "and"));
    }
    return "touches no other cell";
}

static int compare_phrases(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void write_own_names(Writer *writer) {
    const Board *board = writer->board;
    Phrases places = {0};
    for (CellSet cells = set_and(board->cells, board_level_cells(board, 0)); set_any(cells);) {
        int cell = set_pop(&cells);
        if (board_has_own_name(board, cell))
            phrases_add(writer, &places,
                        PHRASE(writer, "%s %s.", board->name[cell], tell_place(writer, cell)));
    }
    if (places.count == 0)
        return;
    qsort((void *)places.items, places.count, sizeof *places.items, compare_phrases);
    book_paragraph(writer->book,
                   PHRASE(writer,
                          "These cells have names of their own%s, and men use them like any other:",
                          board->levels > 1 ? ", on every level alike" : ""));
    for (size_t i = 0; i < places.count; i++)
        book_item(writer->book, BLOCK_ITEM, NULL, places.items[i]);
}

static void write_hexagons(Writer *writer) {
    if (writer->board->shape == SHAPE_HEX)
        book_paragraph(writer->book,
                       "A straight step crosses a side of the cell, along its file or along one of "
                       "the two slanting rows through it. A diagonal step leaves by a corner, and "
                       "runs between two neighbours to the cell beyond; men on those two do not "
                       "block it. There are six steps of each kind.");
}

static void write_holes(Writer *writer) {
    const Board *board = writer->board;
    if (!set_any(board->holes))
        return;
    Board *whole = arena_copy(writer->arena, board, 1, sizeof *board);
    whole->cells = set_or(board->cells, board->holes);
    CellSet named = set_and(board->holes, labelled_cells(board));
    describe_cells(whole, named, "and", &writer->scratch);
    const char *where = phrase_from_scratch(writer);
    Phrases sentences = {0};
    if (set_any(named))
        phrases_add(writer, &sentences, PHRASE(writer, "The board has no cell at %s.", where));
    if (!set_equal(named, board->holes))
        phrases_add(writer, &sentences,
                    PHRASE(writer, "Beyond the %ss and %ss, a place with no name is a hole.",
                           board_file_word(board), board_rank_word(board)));
    phrases_add(writer, &sentences,
                "A leap may pass over such a hole, but a slide ends before it.");
    book_paragraph(writer->book, phrases_join(writer, &sentences, " "));
}

static const char *tell_forward(Writer *writer, Side side) {
    const Board *board = writer->board;
    bool round = board->shape == SHAPE_ROUND;
    writer->side = side;
    const char *up = round ? "anticlockwise" : "toward higher ranks";
    const char *down = round ? "clockwise" : "toward lower ranks";
    CellSet downs = set_and(board_grid(writer->board), board->heads_down[side]);
    CellSet ups = set_minus(board_grid(writer->board), downs);
    if (!set_any(downs) || !set_any(ups))
        return set_any(ups) ? up : down;
    return PHRASE(writer, "%s from %s and %s from %s", up, phrase_zone(writer, ups, "and"), down,
                  phrase_zone(writer, downs, "and"));
}

static void write_outside_cells(Writer *writer) {
    const Board *board = writer->board;
    int count = board->cell_count - board->grid_cells;
    if (count == 0)
        return;
    book_paragraph(
        writer->book,
        PHRASE(writer,
               "%s outside the grid. A man goes in or out only where his own rules "
               "say so.",
               count == 1 ? "One more cell lies"
                          : PHRASE(writer, "Another %s cells lie", phrase_number(writer, count))));
    for (int i = 0; i < count; i++)
        book_item(writer->book, BLOCK_ITEM, NULL,
                  PHRASE(writer, "%s borders %s.", board->name[board->grid_cells + i],
                         phrase_cells(writer, board->borders[i], "and")));
}

void rules_board(Writer *writer) {
    book_section(writer->book, 1, "The board", NO_MAN);
    Phrases sentences = {0};
    phrases_add(writer, &sentences, tell_shape(writer));
    phrases_add(writer, &sentences, tell_letters(writer));
    phrases_add(writer, &sentences, tell_numbers(writer));
    phrases_add(writer, &sentences, rules_joins(writer));
    book_paragraph(writer->book, phrases_join(writer, &sentences, " "));
    write_hexagons(writer);
    write_levels(writer);
    rules_folds(writer);
    write_own_names(writer);
    write_holes(writer);
    writer->is_of_player = true;
    book_paragraph(writer->book, PHRASE(writer, "For White, forward is %s. For Black, it is %s.",
                                        tell_forward(writer, WHITE), tell_forward(writer, BLACK)));
    writer->is_of_player = false;
    write_outside_cells(writer);
}
