// `{connect: [file a, file h], result: win}`: an ending for a side whose men join two zones.
#include "compile/board/directions.h"
#include "families/families.h"

typedef struct {
    CellSet ends[SIDES][2];
    const CellSet *links[SIDES]; // by cell
} Connection;

static const char *const KEYS[] = {
    KEY("connect", "zones|~zones",
        "The ending happens to a player whose men make a chain between these two zones."),
    KEY("along", "move", "The leap from each man to the next; a step any way if left out."),
    KEY("of", "[symbol]", "The pieces that count; all if left out."),
    ENDING_KEYS,
    NULL,
};

const CellSet *family_read_along(Compiler *compiler, const Node *map, Side side) {
    const Board *board = &compiler->variant->board;
    if (node_get(map, "along") != NULL)
        return leaps_read(compiler, node_get(map, "along"), "`along`", view_of(side));
    CellSet *leaps = arena_alloc(compiler->arena, MAX_CELLS, sizeof *leaps);
    // Hexagons that are a bishop's step apart do not touch.
    for (int axes = 1; axes <= (board->shape == SHAPE_HEX ? 1 : 3); axes++) {
        Directions directions = directions_of_steps(board, axes);
        for (int i = 0; i < directions.count * board->grid_cells; i++) {
            int cell = i / directions.count;
            int next = board_step(board, cell, directions.jumps[i % directions.count]);
            if (next != NO_CELL && next != cell && set_has(board->cells, cell))
                set_add(&leaps[cell], next);
        }
    }
    return leaps;
}

static void compile(Compiler *compiler, const Node *node, Rule *rule, Ending *ending) {
    (void)rule;
    Connection *connection = arena_alloc(compiler->arena, 1, sizeof *connection);
    ending->measure = BY_FAMILY;
    ending->types = piece_read_types_or_all(compiler, node_get(node, "of"));
    ending->data = connection;
    for (Side side = WHITE; compiler->board_known && side < SIDES; side++) {
        View view = view_of(side);
        const Node *ends = read_for_side(compiler, node_get(node, "connect"), &view);
        if (ends != NULL && list_length(ends) != 2)
            read_mismatch(compiler, ends, "`connect`",
                          "a list of two zones, such as `[file a, file h]`");
        for (int i = 0; list_length(ends) == 2 && i < 2; i++)
            zone_read(compiler, ends->items[i], view, &connection->ends[side][i]);
        connection->links[side] = family_read_along(compiler, node, side);
    }
}

static bool is_met(const Ending *ending, const Position *position, Side side) {
    const Connection *connection = ending->data;
    CellSet men = position_men_of_types(position, side, ending->types);
    CellSet open = set_and(men, connection->ends[side][0]);
    CellSet goals = set_and(men, connection->ends[side][1]);
    while (set_any(open) && set_any(goals)) {
        if (set_meets(open, goals))
            return true;
        men = set_minus(men, open);
        int cell = set_pop(&open);
        open = set_or(open, set_and(connection->links[side][cell], men));
    }
    return false;
}

static const char *when(Writer *writer, const Ending *ending, const char *player) {
    const Connection *connection = ending->data;
    const CellSet *ends = connection->ends[writer->side];
    bool is_any = ending->types == variant_all_types(writer->variant);
    const char *kinds = phrase_types(writer, ending->types, writer->side, true);
    if (!set_any(ends[0]) || kinds[0] == '\0')
        return "";
    return PHRASE(writer, "%s has a chain of men from %s to %s, with each next man %s%s%s", player,
                  phrase_zone(writer, ends[0], "or"), phrase_zone(writer, ends[1], "or"),
                  is_any ? "" : kinds, is_any ? "" : " and ",
                  family_phrase_leaps(writer, connection->links[writer->side]));
}

const Family connections_family = {
    .name = "endings by connection",
    .promises = PROMISES_OF_OWN_ENDING,
    .section = "end",
    .key = "connect",
    .keys = KEYS,
    .compile_ending = compile,
    .usual_result = "win",
    .is_met = is_met,
    .when = when,
};
