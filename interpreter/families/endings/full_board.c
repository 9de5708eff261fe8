// `{full: all, result: most-points}`: an ending for the player whose move leaves no cell of a zone
// empty.
#include "families/families.h"

static const char *const KEYS[] = {
    KEY("full", "zone",
        "The ending happens to the player whose move leaves none of these cells empty."),
    ENDING_KEYS,
    NULL,
};

static void compile(Compiler *compiler, const Node *node, Rule *rule, Ending *ending) {
    (void)rule;
    CellSet *zones = arena_alloc(compiler->arena, SIDES, sizeof *zones);
    ending->measure = BY_FAMILY;
    ending->is_one_sided = true;
    ending->data = zones;
    for (Side side = WHITE; side < SIDES; side++)
        zone_read(compiler, node_get(node, "full"), view_of(side), &zones[side]);
}

static bool is_met(const Ending *ending, const Position *position, Side side) {
    CellSet zone = ((const CellSet *)ending->data)[side];
    return side == position_last_mover(position) && !set_meets(zone, position->men[NO_MAN]) &&
           set_any(zone);
}

static const char *when(Writer *writer, const Ending *ending, const char *player) {
    CellSet zone = ((const CellSet *)ending->data)[writer->side];
    if (!set_any(zone))
        return "";
    return PHRASE(writer, "%s's move leaves no cell%s%s empty", player,
                  set_equal(zone, writer->board->cells) ? "" : " of ",
                  set_equal(zone, writer->board->cells) ? "" : phrase_zone(writer, zone, "and"));
}

const Family full_board_family = {
    .name = "an ending by a full board",
    .promises = PROMISES_OF_OWN_ENDING,
    .section = "end",
    .key = "full",
    .keys = KEYS,
    .compile_ending = compile,
    .usual_result = "most-points",
    .is_met = is_met,
    .when = when,
};
