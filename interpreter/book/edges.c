// The edges of the board in words: joins, twists, poles and bounces.
#include "book/chapters.h"

enum { BEFORE_EDGE = 3, ROUTE_CELLS = 5 }; // of a line that is shown crossing one

// The files or the ranks, and what lies beyond the first and the last of them.
typedef struct {
    Edge edges;
    const char *word, *other_word; // "rank" and "file"
    const char *first, *last;      // "rank 1" and "rank 8"
    int other_size;
    Vector outward; // a step toward the last
} Axis;

static const char *name_line(Writer *writer, const char *word, const char *label,
                             const char *place) {
    return label[0] != '\0' ? PHRASE(writer, "%s %s", word, label)
                            : PHRASE(writer, "the %s %s", place, word);
}

static Axis axis_of(Writer *writer, bool is_files) {
    const Board *board = writer->board;
    const char *words[] = {board_rank_word(board), board_file_word(board)};
    const int sizes[] = {board->ranks, board->files};
    BoardLabel (*label)(const Board *, int) = is_files ? board_file_label : board_rank_label;
    return (Axis){
        is_files ? board->file_edges : board->rank_edges,
        words[is_files],
        words[!is_files],
        name_line(writer, words[is_files], label(board, 0).text, "first"),
        name_line(writer, words[is_files], label(board, sizes[is_files] - 1).text, "last"),
        sizes[!is_files],
        {is_files, !is_files, 0}};
}

const char *rules_joins(Writer *writer) {
    const Board *board = writer->board;
    Axis axes[] = {axis_of(writer, true), axis_of(writer, false)};
    Phrases joins = {0};
    for (int i = 0; i < (board->shape == SHAPE_ROUND ? 1 : 2); i++)
        if (axes[i].edges == EDGE_JOINED)
            phrases_add(writer, &joins,
                        PHRASE(writer, "%s is joined to %s", axes[i].last, axes[i].first));
    if (joins.count == 0)
        return "";
    return PHRASE(writer, "%s, as on a %s: a man who goes off one edge comes back at the other.",
                  phrase_capital(writer, phrases_list(writer, &joins, "and")),
                  axes[0].edges == axes[1].edges ? "torus" : "cylinder");
}

static bool leaves_grid(const Board *board, int cell, Vector jump) {
    int file = board_file(board, cell) + jump.files;
    int rank = board_rank(board, cell) + jump.ranks;
    return file < 0 || file >= board->files || rank < 0 || rank >= board->ranks;
}

// ", so that a14 touches h1", or "" if no two cells do.
static const char *word_touch(Writer *writer, const Axis *axis) {
    const Board *board = writer->board;
    for (CellSet cells = board_grid(writer->board); set_any(cells);) {
        int cell = set_pop(&cells);
        int next = board_step(board, cell, axis->outward);
        if (leaves_grid(board, cell, axis->outward) && next != NO_CELL && next != cell)
            return PHRASE(writer, ", so that %s touches %s", board->name[cell], board->name[next]);
    }
    return "";
}

static const char *tell_fold(Writer *writer, const Axis *axis) {
    if (axis->edges == EDGE_FLIPPED)
        return PHRASE(
            writer,
            "%s is joined to %s with a half twist%s. A man who crosses that join lands on "
            "the mirror image of the %s where he would otherwise land, and a slide goes "
            "on in the mirrored direction.",
            phrase_capital(writer, axis->last), axis->first, word_touch(writer, axis),
            axis->other_word);
    if (axis->edges == EDGE_POLES)
        return PHRASE(writer,
                      "The %ss meet at two poles, beyond %s and %s, as on a globe. A pole is not a "
                      "cell: a man who crosses one comes down %s further round%s. A slide then "
                      "heads away from the pole, and keeps its direction across the %ss.",
                      axis->other_word, axis->first, axis->last,
                      phrase_count(writer, axis->other_size / 2, axis->other_word),
                      word_touch(writer, axis), axis->other_word);
    return PHRASE(writer,
                  "Men bounce off %s and %s like billiard balls, turning in the middle of the cell "
                  "at the edge. What is left of a leap or a slide goes on in the mirrored "
                  "direction, but no man bounces straight back.",
                  axis->first, axis->last);
}

// Whether the line crosses this axis's edge after BEFORE_EDGE cells, and no edge elsewhere.
static bool lay_line(const Board *board, const Axis *axis, int start, Vector jump,
                     uint8_t cells[ROUTE_CELLS]) {
    Footing at = footing_on(start);
    CellSet seen = set_of(start);
    cells[0] = (uint8_t)start;
    for (int i = 1; i < ROUTE_CELLS; i++) {
        Vector heading = footing_heading(at, jump);
        Vector aside = {axis->outward.ranks * heading.files, axis->outward.files * heading.ranks,
                        0};
        if (leaves_grid(board, at.cell, heading) != (i == BEFORE_EDGE) ||
            leaves_grid(board, at.cell, aside))
            return false;
        at = board_go(board, at, jump);
        if (at.cell == NO_CELL || set_has(seen, at.cell))
            return false;
        set_add(&seen, cells[i] = (uint8_t)at.cell);
    }
    return true;
}

// A board may have no room for one.
static void show_line(Writer *writer, const Axis *axis, Vector jump, const char *kind) {
    uint8_t *cells = arena_alloc(writer->arena, ROUTE_CELLS, sizeof *cells);
    bool is_laid = false;
    for (CellSet starts = board_grid(writer->board); set_any(starts) && !is_laid;)
        is_laid = lay_line(writer->board, axis, set_pop(&starts), jump, cells);
    if (!is_laid)
        return;
    Scene scene = {.variant = writer->variant, .arrow_count = 1};
    scene.arrows = arena_copy(writer->arena, &(Arrow){cells, ROUTE_CELLS}, 1, sizeof(Arrow));
    Phrases names = {0};
    for (int i = 0; i < ROUTE_CELLS; i++) {
        set_add(&scene.marks[CELL_MARK_LAST_MOVE], cells[i]);
        phrases_add(writer, &names, writer->board->name[cells[i]]);
    }
    static const char *const CROSSINGS[] = {[EDGE_FLIPPED] = "across the twist",
                                            [EDGE_POLES] = "over a pole",
                                            [EDGE_BOUNCE] = "that bounces"};
    book_figure(writer->book, &scene,
                PHRASE(writer, "A %s line %s: %s.", kind, CROSSINGS[axis->edges],
                       phrases_join(writer, &names, ", ")));
}

void rules_folds(Writer *writer) {
    const Board *board = writer->board;
    if (!board_has_folds(board))
        return;
    Axis axes[] = {axis_of(writer, true), axis_of(writer, false)};
    bool bounces_all_round = axes[0].edges == EDGE_BOUNCE && axes[1].edges == EDGE_BOUNCE;
    int count = bounces_all_round ? 1 : 2;
    if (bounces_all_round)
        axes[0] = (Axis){EDGE_BOUNCE, .first = "the sides", .last = "the ends",
                         .outward = axes[0].outward};
    for (const Axis *axis = axes; axis < axes + count; axis++) {
        if (axis->edges <= EDGE_JOINED)
            continue;
        book_paragraph(writer->book, tell_fold(writer, axis));
        show_line(writer, axis, axis->outward, "straight");
        show_line(writer, axis, (Vector){1, 1, 0}, "diagonal");
    }
    book_paragraph(writer->book,
                   "Any move is worked out as if the board went on flat, and each cell beyond an "
                   "edge is then read in this way. A slide that comes round stops short of the "
                   "cell that it left.");
}
