// `{entered: camp, men: 10, worth: {R: 5}, needs: 27, result: win}`: an ending for a player whose
// turn it is, whose royal man stands unchecked in the zone, and who has enough there and in hand.
#include "families/families.h"

enum { POINT = 100 };

typedef struct {
    CellSet zone[SIDES];
    int men;
    int worth[MAX_PIECE_TYPES + 1];
    int needs[SIDES];
} Impasse;

static const char *const KEYS[] = {
    KEY("entered", "zone",
        "The ending happens to a player to move whose royal man stands here, and is not in check."),
    KEY("men", "0..", "How many of his other men must stand there too."),
    KEY("worth", "{worth}", "By letter: the points of a man there or in hand, if not 1."),
    KEY("needs", "0..|~0..", "The points that he needs."),
    RESULT_KEY,
    NULL,
};

static void compile(Compiler *compiler, const Node *node, Rule *rule, Ending *ending) {
    enum { MOST_POINTS = 100000 };
    (void)rule;
    Impasse *impasse = arena_alloc(compiler->arena, 1, sizeof *impasse);
    ending->kind = ENDING_CALLED;
    ending->data = impasse;
    read_int(compiler, node_get(node, "men"), "`men`", 0, MAX_CELLS, &impasse->men);
    for (int type = 1; type <= compiler->variant->type_count; type++)
        impasse->worth[type] = POINT;
    family_read_worth(compiler, node_get(node, "worth"), impasse->worth);
    for (Side side = WHITE; side < SIDES; side++) {
        View view = view_of(side);
        family_read_remaining_zone(compiler, node_get(node, "entered"), side, &impasse->zone[side]);
        read_int(compiler, read_for_side(compiler, node_get(node, "needs"), &view), "`needs`", 0,
                 MOST_POINTS, &impasse->needs[side]);
    }
}

static bool is_met(const Ending *ending, const Position *position, Side side) {
    const Impasse *impasse = ending->data;
    CellSet royals = position_royal_kind(position, side);
    if (!set_meets(royals, impasse->zone[side]))
        return false;
    CellSet men = set_minus(set_and(position->army[side], impasse->zone[side]), royals);
    if (set_count(men) < impasse->men)
        return false;
    int points = 0;
    for (int type = 1; type <= position->variant->type_count; type++)
        points +=
            impasse->worth[type] * (set_count(set_and(men, position->men[man_of(type, side)])) +
                                    position_held(position, side, (TypeSet)1 << type));
    return points >= impasse->needs[side] * POINT && !moves_in_check(position, side);
}

static const char *when(Writer *writer, const Ending *ending, const char *player) {
    const Impasse *impasse = ending->data;
    const char *worth = family_phrase_worth(writer, impasse->worth, POINT);
    if (!set_any(impasse->zone[writer->side]))
        return "";
    return PHRASE(writer,
                  "%s is to move and not in check, has his royal man and at least %s others %s, "
                  "and has %d points "
                  "in those and in hand (%s%sany other man %s1)",
                  player, phrase_number(writer, impasse->men),
                  phrase_in_zone(writer, impasse->zone[writer->side]), impasse->needs[writer->side],
                  worth, worth[0] != '\0' ? ", and " : "", worth[0] != '\0' ? "" : "counts ");
}

const Family impasse_family = {
    .name = "impasse",
    .promises = PROMISES_OF_OWN_ENDING | PROMISE_NO_RACE,
    .section = "end",
    .key = "entered",
    .keys = KEYS,
    .compile_ending = compile,
    .usual_result = "win",
    .is_met = is_met,
    .when = when,
};
