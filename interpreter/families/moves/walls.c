// `walls: {put: anywhere, single: true}`: men of neither side, whom nobody can take. A wall that a
// player puts down is the sequel of his move.
#include "compile/board/directions.h"
#include "compile/looks/pictures.h"
#include "families/families.h"

#include <string.h>

typedef enum { ANYWHERE, CELL_LEFT, NEXT_MOVE, EDGE, NOWHERE } Where;

typedef struct {
    Where where;
    CellSet zone[SIDES];
    bool is_single, is_instead, shields;
    CellSet rim;     // cells that lack a neighbour
    CellSet *beside; // by cell
} Walls;

static const char *const PLACES[] = {"anywhere", "cell-left", "next-move", "edge", NULL};

static const char *const KEYS[] = {
    KEY("name", "text", "What players call a wall."),
    KEY("picture", "text", "A bundled picture's name, or the path of an SVG or PNG file."),
    KEY("put", "=anywhere|=cell-left|=next-move|=edge",
        "Where a player puts one after each move: on any empty cell, on the one that his man left, "
        "on one where that man could move next, or beside an edge or another wall."),
    KEY("in", "zone", "The only cells where he may put one."),
    KEY("single", "bool", "Whether there is just one, which is moved."),
    KEY("instead", "bool", "Whether he puts one instead of moving, if he likes, and never after."),
    KEY("shields", "bool", "Whether the new wall may answer a check. The default is true."),
    NULL,
};

static void prepare(Compiler *compiler, const Node *node) {
    bool is_on = true;
    if (read_is_bool(node, &is_on) ? !is_on : !read_map(compiler, node, "`walls`", KEYS))
        return;
    compiler_add_wall(compiler);
    Piece *wall = &compiler->variant->pieces[WALL];
    const char *picture = NULL;
    read_text(compiler, node_get(node, "name"), "`name`", &wall->name);
    if (read_text(compiler, node_get(node, "picture"), "`picture`", &picture) &&
        !compiler->self_contained)
        wall->picture = picture_load(compiler, node_get(node, "picture"));
}

static void find_edges(Compiler *compiler, Walls *walls) {
    const Board *board = &compiler->variant->board;
    Directions directions = directions_of(board, (const int[]){1, 0});
    walls->beside = arena_alloc(compiler->arena, MAX_CELLS, sizeof *walls->beside);
    for (int cell = 0; cell < board->grid_cells; cell++) {
        for (int i = 0; i < directions.count; i++) {
            int next = board_step(board, cell, directions.jumps[i]);
            set_add(next != NO_CELL ? &walls->beside[cell] : &walls->rim,
                    next != NO_CELL ? next : cell);
        }
    }
}

static void check_keys(Compiler *compiler, const Node *node, const Walls *walls) {
    for (const char *const *key = WORD_LIST("in", "single", "instead", "shields"); *key; key++)
        if (node_get(node, "put") == NULL && node_get(node, *key) != NULL)
            diagnostics_error(compiler->diagnostics, node_key(node, *key)->place,
                              "`%s` needs `put`, which says where a player puts a wall", *key);
    if (walls->is_instead && (walls->where == CELL_LEFT || walls->where == NEXT_MOVE))
        diagnostics_error(compiler->diagnostics, node_key(node, "instead")->place,
                          "`put: %s` needs a move, so it cannot be done `instead` of one",
                          PLACES[walls->where]);
}

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    Variant *variant = compiler->variant;
    Walls *walls = NEW_DATA(compiler, rule, Walls);
    int where = NOWHERE;
    walls->shields = true;
    read_word(compiler, node_get(node, "put"), "`put`", PLACES, &where);
    read_bool(compiler, node_get(node, "single"), "`single`", &walls->is_single);
    read_bool(compiler, node_get(node, "instead"), "`instead`", &walls->is_instead);
    read_bool(compiler, node_get(node, "shields"), "`shields`", &walls->shields);
    walls->where = (Where)where;
    check_keys(compiler, node, walls);
    if (where == NOWHERE || !compiler->board_known)
        return variant->has_walls;
    for (Side side = WHITE; side < SIDES; side++) {
        walls->zone[side] = variant->board.cells;
        if (node_get(node, "in") != NULL)
            zone_read(compiler, node_get(node, "in"), view_of(side), &walls->zone[side]);
    }
    find_edges(compiler, walls);
    variant->puts_walls = true;
    int cells = variant->board.cell_count;
    *(walls->is_instead ? &rule->most_added : &rule->most_sequels) = where == CELL_LEFT ? 1 : cells;
    rule->may_rescue = walls->shields && !walls->is_instead && family_meets_royals(variant);
    if (rule->may_rescue)
        rule->promises &= ~PROMISE_ROUTES_DECIDE_CHECK;
    if (walls->is_instead)
        rule->promises &= ~PROMISE_PATHS_SAY_ALL;
    return true;
}

// Where a wall may go after the move, safe or not. A single one must leave its cell.
static CellSet places_after(const Walls *walls, const Position *position, Move move) {
    CellSet vacant = position_vacant_after(position, move);
    CellSet cells = set_and(vacant, walls->zone[position->state.side]);
    if (walls->where == CELL_LEFT)
        return set_and(cells, set_of(move_from(move)));
    if (walls->where == NEXT_MOVE) {
        Man man = move_promotion(move) != 0
                      ? man_of(move_promotion(move), position->state.side)
                      : position->variant->pieces[position_mover(position, move)].after_move;
        return set_and(cells, position->kernel->quiet_reach(position, man, move_to(move), vacant));
    }
    if (walls->where != EDGE)
        return cells;
    CellSet edges = walls->rim;
    for (CellSet built = position->men[WALL]; set_any(built);)
        edges = set_or(edges, walls->beside[set_pop(&built)]);
    return set_and(cells, edges);
}

static Move *add_turns(const Walls *walls, Position *position, Move move, Move *end) {
    bool has_royal = set_any(position_royal_kind(position, position->state.side)) ||
                     position->variant->holds_royals || position->variant->crowns;
    for (CellSet cells = places_after(walls, position, move); set_any(cells);) {
        *end = move_with_sequel(move, SEQUEL_WALL, set_pop(&cells));
        end += !has_royal || move_is_safe(position, *end);
    }
    return end;
}

// A pass builds nothing, nor does a man who leaves no cell, where that is the wall's place.
static bool stands_alone(const Walls *walls, Move move) {
    return move_kind(move) == MOVE_PASS ||
           (walls->where == CELL_LEFT && move_from(move) == move_to(move));
}

static int extend(const void *data, Position *position, Move *moves, int count) {
    const Walls *walls = data;
    Move *end = moves + count;
    for (int i = 0; i < count; i++) {
        if (!stands_alone(walls, moves[i]))
            end = add_turns(walls, position, moves[i], end);
        else if (move_kind(moves[i]) == MOVE_PASS || move_leaves_royals_safe(position, moves[i]))
            *end++ = moves[i];
    }
    memmove(moves, moves + count, (size_t)(end - moves - count) * sizeof *moves);
    return (int)(end - moves) - count;
}

// It is written as a null move of the first man.
static Move *add_instead(const void *data, Position *position, Move *end) {
    const Walls *walls = data;
    CellSet men = position->army[position->state.side];
    if (!set_any(men) || (!walls->shields && moves_in_check(position, position->state.side)))
        return end;
    return add_turns(walls, position, move_new(MOVE_PASS, set_first(men), set_first(men)), end);
}

static void build(const void *data, Position *position, Move move, CellSet captures, Undo *undo) {
    (void)captures;
    if (move_sequel(move) != SEQUEL_WALL)
        return;
    if (((const Walls *)data)->is_single && set_any(position->men[WALL]))
        position_change(position, undo, set_first(position->men[WALL]), NO_MAN);
    position_change(position, undo, move_sequel_cell(move), WALL);
}

static void lint(const Lint *lint, const Rule *rule) {
    if (!((const Walls *)rule->data)->is_single)
        return;
    FOR_EACH_RULE(other, lint->variant->rules)
        if (other->makes_walls)
            diagnostics_error(lint->compiler->diagnostics, other->key->place,
                              "this makes walls, but the game has a `single` one");
}

static bool admit(const void *data, const Position *position, Fault *fault) {
    int count = set_count(position->men[WALL]);
    return !((const Walls *)data)->is_single || count <= 1 ||
           fault_set(fault, 0, "there are %d of `*` on the board, but this game has one", count);
}

static bool why_no_sequel(const void *data, const Position *position, Move move, Text *out) {
    const Walls *walls = data;
    const Variant *variant = position->variant;
    CellSet places = places_after(walls, position, move_without_sequel(move));
    int cell = move_sequel_cell(move);
    if (move_sequel(move) != 0 &&
        (walls->is_instead ? move_kind(move) != MOVE_PASS : stands_alone(walls, move))) {
        text_add(out, "no ");
        describe_man(variant, WALL, out);
        text_add(out, " follows that move");
        return true;
    }
    if (move_sequel(move) != 0 && set_has(places, cell))
        return false;
    if (move_sequel(move) == 0) {
        text_add(out, "that is half a turn: the cell for the ");
        describe_man(variant, WALL, out);
        text_printf(out, " follows after a comma, as in %s%s,%s",
                    cell_name(position, move_from(move)), cell_name(position, move_to(move)),
                    cell_name(position, set_first(places)));
        return true;
    }
    text_add(out, "the ");
    describe_man(variant, WALL, out);
    if (walls->is_single && position->board[cell] == WALL) {
        text_add(out, " must move to another cell");
    } else if (!set_has(position_vacant_after(position, move), cell)) {
        text_printf(out, " needs an empty cell, and %s is not empty", cell_name(position, cell));
    } else {
        text_printf(out, " cannot go on %s, but only on ", cell_name(position, cell));
        describe_cells(&variant->board, places, "or", out);
    }
    return true;
}

static const char *tell_putting(Writer *writer, void *subject) {
    static const char *const WHERE[] = {
        "any empty cell", "the cell that his man left",
        "an empty cell to which that man could move next",
        "an empty cell that lies at the edge of the board or beside another"};
    const Walls *walls = subject;
    const char *player = writer->voice == VOICE_ONE_SIDE ? side_name(writer->side) : "a player";
    CellSet barred = set_minus(writer->board->cells, walls->zone[writer->side]);
    const char *limit =
        set_any(barred) ? PHRASE(writer, ", but never %s", phrase_in_zone(writer, barred)) : "";
    if (writer_names_zone(writer, walls->zone[writer->side]))
        limit = PHRASE(writer, ", but only %s", phrase_in_zone(writer, walls->zone[writer->side]));
    return PHRASE(writer, "%s %s %s %s %s on %s%s.%s",
                  walls->is_instead ? "Instead of moving," : "After each move, in the same turn,",
                  player, walls->is_instead ? "may put" : "must put",
                  walls->is_single ? "the" : "a new", phrase_man(writer, WALL), WHERE[walls->where],
                  limit,
                  walls->is_single ? " There is only one, and it may not stay where it is." : "");
}

static void tell(Writer *writer, const void *data) {
    const Walls *walls = data;
    book_paragraph(writer->book,
                   PHRASE(writer,
                          "%s belongs to neither side. It is never captured, and it stands in "
                          "the way as any man does.",
                          phrase_capital(writer, phrase_a_man(writer, WALL))));
    const char *told[SIDES];
    int count =
        walls->where != NOWHERE ? writer_tell_sides(writer, tell_putting, (void *)walls, told) : 0;
    for (int i = 0; i < count; i++)
        book_paragraph(writer->book, told[i]);
    if (count > 0 && family_meets_royals(writer->variant))
        book_paragraph(writer->book, walls->shields ? "It may be put so as to answer a check."
                                                    : "It may not be put so as to answer a check.");
}

const Family walls_family = {
    .name = "walls",
    .promises =
        (PROMISES_OF_PLAIN_MOVES & ~PROMISE_ONLY_REMOVES) | PROMISE_MAY_REST | PROMISE_NO_RACE,
    .key =
        KEY("walls", "bool|map", "Men of neither side, `*` in a FEN, and where players put them."),
    .keys = KEYS,
    .prepare = prepare,
    .compile = compile,
    .lint = lint,
    .add = add_instead,
    .extend = extend,
    .after = build,
    .admit = admit,
    .why_no_sequel = why_no_sequel,
    .chapter = "Play",
    .tell = tell,
};
