// `{reach: ZONE, by: [K], result: win}`: an ending for a side that has such a man in the zone;
// or several, or one who is safe there.
#include "base/numbers.h"
#include "families/families.h"

// What more than one man on the goal is asked for.
typedef struct {
    int count;
    bool or_full, safe, held;
} Demands;

static const char *const KEYS[] = {
    KEY("reach", "zone", "The ending happens to a player when one of his men stands here."),
    KEY("by", "[symbol]", "The pieces that count; all if left out."),
    KEY("count", "1..256", "How many of them must stand there."),
    KEY("or-full", "bool", "Whether one is enough if no cell of the zone is empty."),
    KEY("safe", "bool", "Whether it happens only if no capture could undo it."),
    KEY("held", "bool",
        "Whether they must still be there when their player's turn comes. With `safe`, either will "
        "do."),
    ENDING_KEYS,
    NULL,
};

static void compile(Compiler *compiler, const Node *node, Rule *rule, Ending *ending) {
    ending->measure = BY_ZONE;
    ending->types = piece_read_types_or_all(compiler, node_get(node, "by"));
    for (Side side = WHITE; side < SIDES; side++)
        zone_read(compiler, node_get(node, "reach"), view_of(side), &ending->zone[side]);
    Demands demands = {.count = 1};
    read_int(compiler, node_get(node, "count"), "`count`", 1, MAX_CELLS, &demands.count);
    read_bool(compiler, node_get(node, "or-full"), "`or-full`", &demands.or_full);
    read_bool(compiler, node_get(node, "safe"), "`safe`", &demands.safe);
    read_bool(compiler, node_get(node, "held"), "`held`", &demands.held);
    if (demands.count == 1 && !demands.safe && !demands.held)
        return;
    ending->data = arena_copy(compiler->arena, &demands, 1, sizeof demands);
    rule->promises &= ~(PROMISE_PLAIN_ENDINGS | PROMISE_FACTS_SAY_ALL);
}

static bool is_met(const Ending *ending, const Position *position, Side side) {
    const Demands *demands = ending->data;
    CellSet men = set_and(position_men_of_types(position, side, ending->types), ending->zone[side]);
    bool is_full = demands->or_full && !set_meets(ending->zone[side], position->men[NO_MAN]);
    int needed = is_full ? smaller(demands->count, set_count(men)) : demands->count;
    if (set_count(men) < needed)
        return false;
    if (demands->held && side == position->state.side && position->state.made == 0)
        return true;
    if (!demands->safe)
        return !demands->held;
    // One capture cannot undo it if there is a man to spare.
    bool is_safe = true;
    for (bool has_spare = set_count(men) > needed; is_safe && !has_spare && set_any(men);)
        is_safe = !set_any(position_attackers_of(position, set_pop(&men)));
    return is_safe;
}

static void lint(const Lint *lint, const Ending *goal) {
    for (int man = FIRST_MAN; man < lint->variant->man_end; man++)
        if (types_have(goal->types, man_type((Man)man)) &&
            set_meets(lint->reach[man], goal->zone[man_side((Man)man)]))
            return;
    Fault fault;
    fault_set(&fault, 0, "no man can ever reach the goal of `%.60s`", goal->name);
    fault_hint(&fault, "no moves lead there from the set-up; zones are written from White's side");
    inherited_warning(lint->compiler, WARNING_UNUSED_ENDING, NO_PIECE, goal->place, lint->resize,
                      &fault);
}

static const char *when(Writer *writer, const Ending *ending, const char *player) {
    const char *men = ending->types == variant_all_types(writer->variant)
                          ? "any man"
                          : phrase_types(writer, ending->types, writer->side, true);
    if (men[0] == '\0' || !set_any(ending->zone[writer->side]))
        return "";
    const char *cells = phrase_in_zone(writer, ending->zone[writer->side]);
    const Demands *demands = ending->data;
    if (demands == NULL)
        return PHRASE(writer, "%s has %s %s", player, men, cells);
    static const char *const WHEN[2][2] = {
        {"", " when his turn comes"},
        {", and no capture can undo that",
         ", and either no capture can undo that or his turn has come"}};
    if (demands->count > 1)
        men = ending->types == variant_all_types(writer->variant)
                  ? PHRASE(writer, "%s men", phrase_number(writer, demands->count))
                  : PHRASE(writer, "%s men, each %s,", phrase_number(writer, demands->count), men);
    return PHRASE(
        writer, "%s has %s %s%s%s", player, men, cells,
        demands->or_full && demands->count > 1 ? " (or one, if none of those cells is empty)" : "",
        WHEN[demands->safe][demands->held]);
}

const Family goals_family = {
    .name = "goals",
    .promises = PROMISES_OF_PLAIN_MOVES | PROMISE_BANS_NOTHING | PROMISE_MAY_REST |
                PROMISE_FACTS_SAY_ALL | PROMISE_TRAPS_ARE_LOCAL,
    .section = "end",
    .key = "reach",
    .keys = KEYS,
    .compile_ending = compile,
    .example = "{reach: ZONE, result: win}",
    .usual_result = "win",
    .lint_ending = lint,
    .is_met = is_met,
    .when = when,
};
