// A piece's `pounces: {for: [fork, trapped]}`: it may go to any cell from which it would attack two
// men, or one who cannot move.
#include "base/numbers.h"
#include "families/families.h"

enum { ON_FORK = 1, ON_TRAPPED = 2 };

typedef struct {
    unsigned on;
    bool displaces;
} Pounce;

typedef struct {
    Pounce of[MAX_MEN];
    TypeSet types[SIDES];
    CellSet grid;
} Pounces;

static const char *const KEYS[] = {
    KEY("for", "[prey]",
        "What it must then attack: two enemies (`fork`), or one who has no move (`trapped`)."),
    KEY("displaces", "bool", "Whether it may land on a man of either side, who leaves the board."),
    NULL,
};

static bool compile(Compiler *compiler, const PieceValue *values, Rule *rule) {
    const Variant *variant = compiler->variant;
    Pounces *all = NEW_DATA(compiler, rule, Pounces);
    all->grid = board_grid(&variant->board);
    int choices = 0;
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        const Node *node = values[man].node;
        if (!read_map(compiler, node, "`pounces`", KEYS))
            continue;
        all->of[man].on = family_read_words(
            compiler, read_required(compiler, node, "for", "`pounces`", KEYS, "[fork, trapped]"),
            "`for`", WORD_LIST("fork", "trapped"));
        read_bool(compiler, node_get(node, "displaces"), "`displaces`", &all->of[man].displaces);
        all->types[man_side((Man)man)] |= (TypeSet)1 << man_type((Man)man);
        choices = larger(choices, 1 + variant->pieces[man].promotion.count);
    }
    rule->most_added = variant->board.cell_count * variant->board.grid_cells * choices;
    rule->adds_noisy = true;
    return true;
}

// Where the man on `from` may land, whatever he would attack there.
static CellSet landings(const Pounces *all, const Position *position, int from) {
    const Piece *piece = &position->variant->pieces[position->board[from]];
    Side own = position->state.side;
    CellSet cells = position->men[NO_MAN];
    for (Side side = WHITE; all->of[position->board[from]].displaces && side < SIDES; side++) {
        TypeSet kept = position->variant->royal_types[side] | (side != own ? piece->spares : 0);
        cells = set_or(
            cells, set_minus(position->army[side], position_men_of_types(position, side, kept)));
    }
    set_remove(&cells, from);
    return set_and(cells, set_and(piece->within, all->grid));
}

// It is judged as he lands, before anything that follows from the move.
static bool finds_prey(const Pounce *pounce, Position *position, Move move) {
    Side side = position->state.side;
    int to = move_to(move);
    Man mover = position_put(position, move_from(move), NO_MAN);
    Man landed = move_promotion(move) != 0 ? man_of(move_promotion(move), side)
                                           : position->variant->pieces[mover].after_move;
    Man displaced = position_put(position, to, landed);
    CellSet prey = set_and(
        position->kernel->reach(position, &position->variant->pieces[landed].movement, to).captures,
        position->army[side_other(side)]);
    bool finds = (pounce->on & ON_FORK) && set_count(prey) > 1;
    while (!finds && (pounce->on & ON_TRAPPED) && set_any(prey))
        finds = !set_any(position->kernel->targets(position, set_pop(&prey)));
    position_put(position, to, displaced);
    position_put(position, move_from(move), mover);
    return finds;
}

static Move *add_if_prey(const Pounce *pounce, Position *position, Move move, Move *end) {
    *end = move;
    return end + (finds_prey(pounce, position, move) && move_is_safe(position, move));
}

static Move *add_from(const Pounces *all, Position *position, int from, Move *end) {
    const Pounce *pounce = &all->of[position->board[from]];
    const uint8_t *types = position->variant->pieces[position->board[from]].promotion.types;
    CellSet cells =
        set_minus(landings(all, position, from), position->kernel->targets(position, from));
    cells = set_minus(cells, legs_strikes(position, from));
    while (set_any(cells)) {
        Move move = move_new(MOVE_PLAIN, from, set_pop(&cells));
        Promoting promoting = move_promoting(position, move);
        for (uint64_t choices = promoting.choices; choices != 0; choices &= choices - 1)
            end = add_if_prey(pounce, position,
                              move_with_promotion(move, types[__builtin_ctzll(choices)]), end);
        if (!promoting.must)
            end = add_if_prey(pounce, position, move, end);
    }
    return end;
}

static Move *add(const void *data, Position *position, Move *end) {
    const Pounces *all = data;
    Side side = position->state.side;
    for (CellSet men = position_men_of_types(position, side, all->types[side]); set_any(men);)
        end = add_from(all, position, set_pop(&men), end);
    return end;
}

static const char *prey_of(const Pounce *pounce) {
    static const char *const WORDS[] = {
        [ON_FORK] = "two enemies",
        [ON_TRAPPED] = "an enemy who has no move",
        [ON_FORK | ON_TRAPPED] = "two enemies, or one who has no move",
    };
    return WORDS[pounce->on];
}

static bool why_banned(const void *data, const Position *position, Move move, Text *out) {
    const Pounces *all = data;
    int from = move_from(move);
    const Pounce *pounce = &all->of[position->board[from]];
    const Piece *piece = &position->variant->pieces[position->board[from]];
    if (move_kind(move) != MOVE_PLAIN || pounce->on == 0 ||
        set_has(paths_stops(piece->paths[from], MODE_BOTH), move_to(move)))
        return false;
    bool may_land = set_has(landings(all, position, from), move_to(move));
    Position copy = *position;
    // If a promotion is all that the move lacks, that is the thing to say.
    Promoting promoting = move_promoting(position, move);
    bool finds = may_land && finds_prey(pounce, &copy, move);
    for (uint64_t left = promoting.choices; may_land && move_promotion(move) == 0 && left != 0;
         left &= left - 1)
        finds |=
            finds_prey(pounce, &copy,
                       move_with_promotion(move, piece->promotion.types[__builtin_ctzll(left)]));
    if (finds)
        return false;
    describe_man_on(position, from, out);
    if (may_land)
        text_printf(out, " may pounce only where it would attack %s", prey_of(pounce));
    else
        text_printf(out, " cannot pounce on %s", cell_name(position, move_to(move)));
    return true;
}

static const char *remark(Writer *writer, const void *data, Topic topic, Man man) {
    const Pounce *pounce = &((const Pounces *)data)->of[man];
    if (topic != TOPIC_PIECE || pounce->on == 0)
        return "";
    const Piece *piece = &writer->variant->pieces[man];
    bool is_still = piece->rule->kind == RULE_ANY && piece->rule->part_count == 0;
    return PHRASE(writer, " %s pounce: go to any %scell where it then attacks %s%s.%s",
                  is_still ? "But it may" : "It may also", pounce->displaces ? "" : "empty ",
                  prey_of(pounce),
                  piece->promotion.count > 0 ? ", as the piece that it is on landing" : "",
                  pounce->displaces ? " A man of either side who stands there leaves the board, "
                                      "but it cannot land on a royal one."
                                    : "");
}

const Family pouncing_family = {
    .name = "pouncing",
    .promises = (PROMISES_OF_PLAIN_MOVES & ~PROMISE_PATHS_SAY_ALL) | PROMISE_BANS_NOTHING |
                PROMISE_MAY_REST | PROMISE_NO_RACE,
    .section = "pieces",
    .key = KEY("pounces", "map",
               "A move to any cell where it forks two men or attacks a trapped one."),
    .keys = KEYS,
    .compile_pieces = compile,
    .add = add,
    .why_banned = why_banned,
    .adding = "pounce",
    .remark = remark,
};
