// A piece's `yields: {to: [K], in: ZONE}`: it keeps out of the zone while its side has a man who
// outranks it.
#include "families/families.h"

typedef struct {
    TypeSet betters;
    CellSet zone;
} Yield;

typedef struct {
    Yield of[MAX_MEN];
    TypeSet types[SIDES];
} Yields;

static const char *const KEYS[] = {
    KEY("to", "some", "The pieces that outrank it."),
    KEY("in", "zone", "Where it may not go while its side has one of them on the board."),
    NULL,
};

static bool compile(Compiler *compiler, const PieceValue *values, Rule *rule) {
    Yields *all = NEW_DATA(compiler, rule, Yields);
    for (int man = FIRST_MAN; man < compiler->variant->man_end; man++) {
        const Node *node = values[man].node;
        if (!read_map(compiler, node, "`yields`", KEYS))
            continue;
        all->of[man].betters = piece_read_choice(
            compiler, read_required(compiler, node, "to", "`yields`", KEYS, "[K]"));
        const Node *zone = read_required(compiler, node, "in", "`yields`", KEYS, "rank 8");
        if (zone != NULL)
            zone_read(compiler, zone, values[man].view, &all->of[man].zone);
        all->types[man_side((Man)man)] |= (TypeSet)1 << man_type((Man)man);
    }
    rule->bans_singly = true;
    return true;
}

// The men for whose sake the move is banned.
static CellSet betters_of(const Yields *all, const Position *position, Move move) {
    const Yield *yield = &all->of[position_mover(position, move)];
    if (!set_has(yield->zone, move_to(move)) || move_kind(move) == MOVE_PASS ||
        move_kind(move) == MOVE_LEAVE)
        return set_none();
    return position_men_of_types(position, position->state.side, yield->betters);
}

static bool is_idle(const void *data, const Position *position) {
    TypeSet types = ((const Yields *)data)->types[position->state.side];
    return !set_any(position_men_of_types(position, position->state.side, types)) &&
           !position_holds_any(position, types);
}

static int ban(const void *data, Position *position, Move *moves, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!set_any(betters_of(data, position, moves[i])))
            moves[kept++] = moves[i];
    return kept;
}

static bool why_banned(const void *data, const Position *position, Move move, Text *out) {
    CellSet betters = betters_of(data, position, move);
    if (!set_any(betters))
        return false;
    describe_a_man(position->variant, position_mover(position, move), out);
    text_printf(out, " may not go to %s while you have ", cell_name(position, move_to(move)));
    describe_man_on(position, set_first(betters), out);
    return true;
}

static const char *remark(Writer *writer, const void *data, Topic topic, Man man) {
    const Yield *yield = &((const Yields *)data)->of[man];
    if (topic != TOPIC_PIECE || yield->betters == 0)
        return "";
    return PHRASE(writer, " It may not go to %s while its side has %s on the board.",
                  phrase_zone(writer, yield->zone, "or"),
                  phrase_types(writer, yield->betters, man_side(man), true));
}

const Family yielding_family = {
    .name = "yielding",
    .promises = PROMISES_OF_PLAIN_MOVES | PROMISE_MAY_REST | PROMISE_NO_RACE,
    .section = "pieces",
    .key = KEY("yields", "map", "A zone that it keeps out of while its side has a higher piece."),
    .keys = KEYS,
    .compile_pieces = compile,
    .ban = ban,
    .is_idle = is_idle,
    .why_banned = why_banned,
    .remark = remark,
};
