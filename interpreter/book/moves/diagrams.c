// Move diagrams: one for each kind of cell from which a man moves differently.
#include "book/moves/wording.h"

enum { MOST_DIAGRAMS = 6, LONGEST_ROUTE = 8 }; // for one man; in jumps

// What a man can do from a cell if he meets no enemy before his first capture.
typedef struct {
    CellSet moves, captures;
    bool goes_on; // after a capture
} Reach;

// Men of his own stand on `crowd`.
static void follow(const Path *path, int start, CellSet crowd, Reach *reach) {
    for (int i = 0; i < path->length; i++) {
        const Waypoint *point = &path->points[i];
        bool is_taken = set_has(crowd, point->cell);
        if (!is_taken && point->stops & MODE_MOVE)
            set_add(&reach->moves, point->cell);
        if (!is_taken && (point->stops & MODE_CAPTURE || point->pass == PASS_TAKE))
            set_add(&reach->captures, point->cell);
        if (point->pass == PASS_TAKE) {
            bool is_shot = i + 2 == path->length && point[1].cell == start;
            reach->goes_on = reach->goes_on || !is_shot;
            return;
        }
        if (is_taken != (point->pass == PASS_HOP))
            return;
    }
}

static Reach reach_of(const Piece *piece, int start, CellSet crowd) {
    Reach reach = {0};
    for (int i = 0; i < piece->paths[start].count; i++)
        follow(&piece->paths[start].paths[i], start, crowd, &reach);
    return reach;
}

// The men that a path hops, if they stand in a row from its `first` cell on; or else none.
static CellSet hurdles_of(const Path *path, int first) {
    CellSet cells = set_none();
    for (int i = 0; i < path->length; i++) {
        if (path->points[i].pass != PASS_HOP)
            continue;
        if (i != first + set_count(cells))
            return set_none();
        set_add(&cells, path->points[i].cell);
    }
    return cells;
}

// Men to hop in about half of the directions, a cell away from the hopper if there is room.
static CellSet choose_hurdles(PathList list) {
    CellSet crowd = set_none();
    for (int first = 1; first >= 0 && !set_any(crowd); first--) {
        int count = 0;
        for (int i = 0; i < list.count; i++) {
            CellSet hurdles = hurdles_of(&list.paths[i], first);
            if (set_any(hurdles) && count++ % 4 < 2)
                crowd = set_or(crowd, hurdles);
        }
    }
    return crowd;
}

// A man in the way of one lame jump.
static CellSet choose_blocker(PathList list) {
    for (int i = 0; i < list.count; i++)
        if (list.paths[i].points[0].stops == 0 && list.paths[i].points[0].pass == PASS_EMPTY)
            return set_of(list.paths[i].points[0].cell);
    return set_none();
}

// The cells from which the same ways are open as from `cell`, with the same ranges.
static CellSet cells_like(const Board *board, const Ways *ways, int cell) {
    CellSet cells = board->cells;
    for (const Way *way = ways->items; way < ways->items + ways->count; way++)
        for (int other = 0;
             !way->rule->unmoved && !way->rule->only_checks && other < board->cell_count; other++)
            if (way->most[other] != way->most[cell] ||
                set_has(way->returns, other) != set_has(way->returns, cell))
                set_remove(&cells, other);
    return cells;
}

// The one with the most to show, and of those the most central; NO_CELL if none shows anything.
static int best_cell(const Writer *writer, const Piece *piece, CellSet cells) {
    CellSet best = set_none();
    int most = 1;
    while (set_any(cells)) {
        int cell = set_pop(&cells);
        Reach reach = reach_of(piece, cell, choose_hurdles(piece->paths[cell]));
        int shown = set_count(set_or(reach.moves, reach.captures));
        if (shown >= most) {
            best = set_or(set_if(best, shown == most), set_of(cell));
            most = shown;
        }
    }
    return set_any(best) ? writer_central_cell(writer, best) : NO_CELL;
}

// The jumps of a path that are worth an arrow: 0 if it is one jump, or plain steps in one line.
static int route_length(const Writer *writer, int start, const Path *path, const Scene *scene) {
    const Board *board = writer->board;
    Vector first = writer_step_between(writer, start, path->points[0].cell);
    bool is_plain = true;
    int length = 0;
    for (int i = 0, cell = start; i < path->length && i < LONGEST_ROUTE; i++) {
        const Waypoint *point = &path->points[i];
        if (point->pass != PASS_EMPTY || scene->men[point->cell] != NO_MAN ||
            cell >= board->grid_cells)
            break;
        is_plain = is_plain && board_step(board, cell, first) == point->cell;
        cell = point->cell;
        length = (point->stops & MODE_BOTH) != 0 ? i + 1 : length;
    }
    return is_plain || length < 2 ? 0 : length;
}

// Draws the longest route that the marks alone would not make clear, and returns it in words.
static const char *add_route(Writer *writer, PathList list, int start, Scene *scene) {
    const Path *best = NULL;
    int longest = 0;
    for (int i = 0; i < list.count; i++) {
        int length = route_length(writer, start, &list.paths[i], scene);
        if (length > longest) {
            best = &list.paths[i];
            longest = length;
        }
    }
    if (best == NULL)
        return "";
    uint8_t *cells = arena_alloc(writer->arena, (size_t)longest + 1, sizeof *cells);
    Phrases names = {0};
    for (int i = 0; i <= longest; i++) {
        cells[i] = i == 0 ? (uint8_t)start : best->points[i - 1].cell;
        phrases_add(writer, &names, writer->board->name[cells[i]]);
    }
    scene->arrows = arena_copy(writer->arena, &(Arrow){cells, longest + 1}, 1, sizeof(Arrow));
    scene->arrow_count = 1;
    return PHRASE(writer, " One route is %s.", phrases_join(writer, &names, ", "));
}

// `where` is "", or says what cells this one stands for.
static void add_diagram(Writer *writer, Man man, int cell, const char *owner, const char *where,
                        bool is_lame) {
    const Piece *piece = &writer->variant->pieces[man];
    PathList list = piece->paths[cell];
    CellSet crowd = choose_hurdles(list);
    const char *purpose = "to hop over";
    if (is_lame && !set_any(crowd)) {
        crowd = choose_blocker(list);
        purpose = "in its way";
    }
    set_remove(&crowd, cell);
    Reach reach = reach_of(piece, cell, crowd);
    Scene scene = {.variant = writer->variant};
    for (CellSet cells = crowd; set_any(cells);)
        scene.men[set_pop(&cells)] = writer_extra_man(writer, man_side(man), piece->base);
    const char *company = !set_any(crowd) ? ""
                                          : PHRASE(writer, ", with %s %s on %s",
                                                   set_count(crowd) > 1 ? "men" : "a man", purpose,
                                                   phrase_cells(writer, crowd, "and"));
    scene.men[cell] = man;
    scene.marks[CELL_MARK_LAST_MOVE] = set_of(cell);
    scene.marks[CELL_MARK_MOVE] = set_minus(reach.moves, set_of(cell));
    bool never_captures = piece->royal && !writer->variant->has_spare_royals &&
                          (writer->variant->bars & BARS_ROYAL_CAPTURES) != 0;
    scene.marks[CELL_MARK_CAPTURE] =
        set_if(set_minus(reach.captures, set_of(cell)), !never_captures);
    const char *route = add_route(writer, list, cell, &scene);
    const char *caption =
        PHRASE(writer, "%s%s%s on %s%s.%s%s", where, owner, phrase_man(writer, man),
               writer->board->name[cell], company, route,
               reach.goes_on ? " Moves that go on after a capture are not shown." : "");
    book_figure(writer->book, &scene, phrase_capital(writer, caption));
}

void rules_diagrams(Writer *writer, Man man, const char *owner) {
    const Board *board = writer->board;
    const Piece *piece = &writer->variant->pieces[man];
    writer->side = man_side(man);
    Ways ways = ways_of(writer, piece->rule, true);
    bool is_lame = false;
    for (size_t i = 0; i < ways.count; i++)
        is_lame = is_lame || ways.items[i].rule->lame;
    CellSet kinds[MOST_DIAGRAMS];
    int cells[MOST_DIAGRAMS];
    int count = 0;
    for (CellSet left = board->cells; set_any(left) && count < MOST_DIAGRAMS;) {
        kinds[count] = cells_like(board, &ways, set_first(left));
        left = set_minus(left, kinds[count]);
        cells[count] = best_cell(writer, piece, kinds[count]);
        count += cells[count] != NO_CELL;
    }
    for (int i = 0; i < count; i++) {
        // The cell needs no other name if it stands for itself, or for most of the board.
        int size = set_count(kinds[i]);
        bool is_named =
            count > 1 && size > 1 && 3 * size <= 2 * set_count(board_grid(writer->board));
        add_diagram(writer, man, cells[i], owner,
                    is_named ? PHRASE(writer, "From %s: ", word_origin(writer, kinds[i])) : "",
                    is_lame);
    }
    int home = piece->unmoved_form == NO_MAN
                   ? NO_CELL
                   : best_cell(writer, &writer->variant->pieces[piece->unmoved_form],
                               set_and(piece->home, board->cells));
    if (home != NO_CELL)
        add_diagram(writer, piece->unmoved_form, home, owner, "Before its first move: ", is_lame);
}
