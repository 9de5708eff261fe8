// The rule book's words and figures for each way to remove.
#include "families/enclosing.h"
#include "families/removal/removal.h"

static const char *const VERBS[MANNERS] = {"pinching", "withdrawing", "approaching", "coordinating",
                                           "jumping"};

// ", when it moves along a rank or file", unless any quiet move of the man will do.
static const char *phrase_when(Writer *writer, const Removal *removal) {
    const Piece *piece = &writer->variant->pieces[removal->man];
    for (int cell = 0; cell < writer->board->cell_count; cell++)
        if (!set_within(set_minus(paths_stops(piece->paths[cell], MODE_MOVE), set_of(cell)),
                        removal->reach[cell]))
            return PHRASE(writer, ", when it moves %s", phrase_lines(writer, removal->paths));
    return "";
}

// In which ways the victim of a pinch may lie.
static const char *phrase_pinched(Writer *writer, const Removal *removal) {
    CellSet near[MAX_CELLS] = {0};
    for (int cell = 0; cell < writer->board->cell_count; cell++)
        for (size_t i = 0; i < removal->by_landing[cell].count; i++)
            set_add(&near[cell], removal->by_landing[cell].each[i].victim);
    return family_phrase_leaps(writer, near);
}

static const char *phrase_victims(Writer *writer, const Removal *removal) {
    Side side = man_side(removal->man);
    TypeSet spares = writer->variant->pieces[removal->man].spares;
    const char *men = family_phrase_some(writer, removal->men | spares, side_other(side), "enemy");
    if (removal->manner == BY_PINCH)
        return PHRASE(writer, "%s that is then %s, and has a friend of the mover's just beyond",
                      men, phrase_pinched(writer, removal));
    if (removal->manner == BY_WITHDRAWAL)
        return PHRASE(writer, "%s that stood next to it, if it moves straight away", men);
    if (removal->manner == BY_APPROACH)
        return PHRASE(writer, "%s that is next in line where it stops", men);
    if (removal->manner == BY_CORNERS)
        return PHRASE(writer,
                      "%s on the other two corners of the rectangle that it then makes with its "
                      "own %s",
                      men, phrase_types(writer, removal->partners, side, false));
    return PHRASE(writer,
                  "%s that it passes over. It may pass %s, each with an empty cell just beyond, "
                  "and no other man",
                  men,
                  removal->most_jumped < MAX_CELLS
                      ? PHRASE(writer, "up to %s", phrase_number(writer, removal->most_jumped))
                      : "any number");
}

const char *removals_remark(Writer *writer, const void *data, Topic topic, Man man) {
    const Piece *piece = &writer->variant->pieces[writer->variant->pieces[man].base];
    Phrases ways = {0};
    FOR_EACH_REMOVAL(removal, (const Removals *)data,
                     piece->unmoved_form != NO_MAN ? piece->unmoved_form : piece->base)
    if (topic == TOPIC_PIECE)
        phrases_add(writer, &ways,
                    PHRASE(writer, "By %s%s%s it captures %s.", VERBS[removal->manner],
                           phrase_when(writer, removal), phrase_when(writer, removal)[0] ? "," : "",
                           phrase_victims(writer, removal)));
    if (ways.count > 2)
        return PHRASE(writer, " It captures without landing on its victims:\n- %s\n",
                      phrases_join(writer, &ways, "\n- "));
    return ways.count > 0 ? PHRASE(writer, " %s", phrases_join(writer, &ways, " ")) : "";
}

// One capture: the mover's two cells, his victim, and the friend who helps, or NO_CELL.
typedef struct {
    int from, to, victim, helper;
} Example;

static bool find_example(Writer *writer, const Removal *removal, const Path *path, int index,
                         Example *example) {
    int to = example->to = path->points[index].cell;
    CellSet way = set_of(example->from);
    for (int i = 0; i <= index; i++)
        set_add(&way, path->points[i].cell);
    if (removal->manner == BY_JUMP) {
        example->victim = path->points[index > 0 ? index - 1 : 0].cell;
        return index > 0;
    }
    for (size_t i = 0; removal->manner == BY_PINCH && i < removal->by_landing[to].count; i++) {
        Pinch pinch = removal->by_landing[to].each[i];
        if (!set_has(way, pinch.victim) && !set_has(way, pinch.anvil))
            *example = (Example){example->from, to, pinch.victim, pinch.anvil};
    }
    for (size_t i = 0; removal->blows != NULL && i < removal->blows[example->from].count; i++) {
        const Blow *blow = &removal->blows[example->from].each[i];
        if (set_has(blow->landings, to) && !set_has(way, blow->victim))
            example->victim = blow->victim;
    }
    for (CellSet cells = set_if(set_minus(board_grid(writer->board), way), removal->partners != 0);
         set_any(cells) && example->victim == NO_CELL;) {
        int partner = set_pop(&cells);
        CellSet corners = set_minus(removal_corners(writer->board, to, partner), way);
        if (set_meets(corners, writer->board->cells))
            *example = (Example){example->from, to,
                                 set_first(set_and(corners, writer->board->cells)), partner};
    }
    return example->victim != NO_CELL;
}

// A short move from the middle of the board.
static bool choose_example(Writer *writer, const Removal *removal, Example *example) {
    int from = writer_central_cell(writer, board_grid(writer->board));
    PathList list = removal->paths[from];
    for (int index = 1; index >= 0; index--) {
        for (const Path *path = list.paths; path < list.paths + list.count; path++) {
            *example = (Example){from, NO_CELL, NO_CELL, NO_CELL};
            if (index < path->length && (path->points[index].stops & MODE_MOVE) &&
                find_example(writer, removal, path, index, example))
                return true;
        }
    }
    return false;
}

static Man some_man(Writer *writer, TypeSet types, Side side) {
    Man man = writer_extra_man(writer, side, NO_MAN);
    return types_have(types, man_type(man)) ? man : man_of(__builtin_ctzll(types), side);
}

static void add_figure(Writer *writer, const Removal *removal) {
    Side side = man_side(removal->man);
    Example example;
    if (removal->men == 0 || !choose_example(writer, removal, &example))
        return;
    uint8_t *cells =
        arena_copy(writer->arena, (uint8_t[]){(uint8_t)example.from, (uint8_t)example.to}, 2, 1);
    Scene scene = {.variant = writer->variant,
                   .arrows = arena_copy(writer->arena, &(Arrow){cells, 2}, 1, sizeof(Arrow)),
                   .arrow_count = 1};
    scene.men[example.from] = removal->man;
    scene.men[example.victim] = some_man(writer, removal->men, side_other(side));
    if (example.helper != NO_CELL)
        scene.men[example.helper] = removal->partners != 0
                                        ? some_man(writer, removal->partners, side)
                                        : writer_extra_man(writer, side, NO_MAN);
    scene.marks[CELL_MARK_MOVE] = set_of(example.to);
    scene.marks[CELL_MARK_SWEPT] = set_of(example.victim);
    const Board *board = writer->board;
    book_figure(writer->book, &scene,
                PHRASE(writer, "%s: the %s on %s goes to %s, and captures on %s.",
                       phrase_capital(writer, VERBS[removal->manner]),
                       phrase_man(writer, removal->man), board->name[example.from],
                       board->name[example.to], board->name[example.victim]));
}

void removals_tell(Writer *writer, const void *data) {
    const Removals *all = data;
    book_paragraph(
        writer->book,
        PHRASE(writer,
               "Some men capture enemies without landing on them. Only the man who moves does so, "
               "and he takes all that he can, in all his ways at once.%s",
               family_meets_royals(writer->variant)
                   ? " A royal man is in check if an enemy's move could take him so."
                   : ""));
    for (Manner manner = BY_PINCH; manner < MANNERS; manner++) {
        const Removal *first = all->each;
        while (first < all->each + all->count && first->manner != manner)
            first++;
        if (first < all->each + all->count)
            add_figure(writer, first);
    }
}
