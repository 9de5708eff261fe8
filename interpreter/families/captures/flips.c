// `flips: {around: man}` or `{enclosed: queen}`: after a move or a drop, those enemies of the man
// change sides. A royal man never does.
#include "base/numbers.h"
#include "families/enclosing.h"

typedef struct {
    const CellSet *around[SIDES]; // by the mover, then by cell; or NULL
    const PathList *lines[SIDES]; // the same
    bool drop_needs_friend;
} Flips;

static const char *const KEYS[] = {
    KEY("around", "move", "The leap from the man who moved to the enemies who change sides: man."),
    KEY("enclosed", "move",
        "The slide along which a run of enemies between him and a friend changes sides: queen."),
    KEY("drop-beside-own", "bool", "Whether a drop turns men only if a friend is `around` too."),
    NULL,
};

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    Flips *flips = NEW_DATA(compiler, rule, Flips);
    if (!read_map(compiler, node, "`flips`", KEYS) || !compiler->board_known)
        return false;
    const Node *enclosed = node_get(node, "enclosed");
    const Node *around = enclosed != NULL && node_get(node, "drop-beside-own") == NULL
                             ? node_get(node, "around")
                             : read_required(compiler, node, "around", "`flips`", KEYS, "man");
    read_bool(compiler, node_get(node, "drop-beside-own"), "`drop-beside-own`",
              &flips->drop_needs_friend);
    for (Side side = WHITE; side < SIDES; side++) {
        flips->around[side] =
            around ? leaps_read(compiler, around, "`around`", view_of(side)) : NULL;
        flips->lines[side] = enclosed ? slides_read(compiler, enclosed, view_of(side)) : NULL;
        for (int cell = 0; cell < compiler->variant->board.cell_count; cell++) {
            CellSet cells = around ? flips->around[side][cell] : set_none();
            if (enclosed != NULL)
                cells = set_or(cells, paths_stops(flips->lines[side][cell], MODE_BOTH));
            rule->most_changes[0] = larger(rule->most_changes[0], set_count(cells));
        }
    }
    if (family_meets_royals(compiler->variant))
        rule->promises &= ~PROMISE_ROUTES_DECIDE_CHECK;
    return true;
}

static void flip(const void *data, Position *position, Move move, CellSet captures, Undo *undo) {
    (void)captures;
    const Flips *flips = data;
    const Piece *pieces = position->variant->pieces;
    Side side = position_last_mover(position);
    int to = move_to(move);
    if (move_passes(move) || move_kind(move) == MOVE_LEAVE)
        return;
    CellSet near = flips->around[side] != NULL ? flips->around[side][to] : set_none();
    if (flips->drop_needs_friend && move_kind(move) == MOVE_DROP &&
        !set_meets(near, position->army[side]))
        return;
    CellSet men = set_and(near, position->army[side_other(side)]);
    if (flips->lines[side] != NULL)
        men = set_or(men, enclosed_along(position, flips->lines[side][to], side));
    while (set_any(men)) {
        int cell = set_pop(&men);
        const Piece *piece = &pieces[position->board[cell]];
        Man turned = man_of(man_type(piece->after_move), side);
        if (!piece->royal && !pieces[turned].royal && !pieces[turned].absent)
            position_change(position, undo, cell, turned);
    }
}

// One enemy for each way of turning him, round a man who has come to the middle of the board.
static void add_figure(Writer *writer, const Flips *flips) {
    int centre = writer_central_cell(writer, board_grid(writer->board));
    CellSet friends = set_of(centre);
    CellSet enemies = set_none();
    PathList lines = flips->lines[WHITE] != NULL ? flips->lines[WHITE][centre] : (PathList){0};
    for (int i = 0; i < lines.count && !set_any(enemies); i++)
        if (lines.paths[i].length > 1) {
            set_add(&enemies, lines.paths[i].points[0].cell);
            set_add(&friends, lines.paths[i].points[1].cell);
        }
    CellSet near = flips->around[WHITE] != NULL ? flips->around[WHITE][centre] : set_none();
    near = set_minus(near, set_or(friends, enemies));
    if (set_any(near))
        set_add(&enemies, set_first(near));
    Scene scene = {.variant = writer->variant};
    for (CellSet men = set_or(friends, enemies); set_any(men);) {
        int cell = set_pop(&men);
        scene.men[cell] = writer_extra_man(writer, set_has(enemies, cell) ? BLACK : WHITE, NO_MAN);
    }
    scene.marks[CELL_MARK_LAST_MOVE] = set_of(centre);
    scene.marks[CELL_MARK_CONVERTED] = enemies;
    if (set_any(enemies))
        book_figure(writer->book, &scene,
                    PHRASE(writer, "White has moved to %s, and so turns the %s on %s.",
                           writer->board->name[centre], set_count(enemies) > 1 ? "men" : "man",
                           phrase_cells(writer, enemies, "and")));
}

static void tell(Writer *writer, const void *data) {
    const Flips *flips = data;
    if (flips->around[WHITE] != NULL)
        book_paragraph(
            writer->book,
            PHRASE(writer,
                   "After a man moves or is dropped, every enemy who is %s changes sides.%s",
                   family_phrase_leaps(writer, flips->around[WHITE]),
                   flips->drop_needs_friend ? " But a drop turns nobody unless a friend is as near."
                                            : ""));
    if (flips->lines[WHITE] != NULL)
        book_paragraph(
            writer->book,
            PHRASE(writer,
                   "After a man moves or is dropped, the enemies whom he encloses change "
                   "sides. They are those between him and a friend %s, with no gap.",
                   phrase_lines(writer, flips->lines[WHITE])));
    if (family_meets_royals(writer->variant))
        book_paragraph(writer->book, "A royal man never changes sides.");
    add_figure(writer, flips);
}

const Family flips_family = {
    .name = "flips",
    .promises = (PROMISES_OF_PLAIN_MOVES & ~(PROMISE_ONLY_REMOVES | PROMISE_QUIET_GAINS_NOTHING)) |
                PROMISE_BANS_NOTHING | PROMISE_MAY_REST,
    .key = KEY("flips", "map", "Enemies whom a move or a drop makes change sides."),
    .keys = KEYS,
    .compile = compile,
    .after = flip,
    .converting = "move that flips",
    .chapter = "Captures",
    .tell = tell,
};
