// A piece's `promotes-in-place: {to: F, from: ZONE}`: promotion as a turn of its own.
#include "families/families.h"
#include "game/effects.h"

typedef struct {
    CellSet from;
    int most;
    bool last_anywhere, may_step, may_threaten;
} InPlace;

typedef struct {
    InPlace of[MAX_MEN];
    TypeSet types[SIDES];
} Promotions;

static const char *const KEYS[] = {
    KEY("to", "symbol", "What it becomes."),
    KEY("from", "zone", "Where it must stand."),
    KEY("at-most", "1..256", "Only while its side has fewer than this of the new piece."),
    KEY("last-anywhere", "bool", "Whether a side's last such man may stand anywhere."),
    KEY("or-step", "bool",
        "Whether it may also make a quiet move of the new piece as it promotes."),
    KEY("threats", "PERMISSION_WORDS|bool",
        "Whether the new man may attack an enemy, and the promotion give check."),
    NULL,
};

static void prepare(Compiler *compiler, const Node *node, Man man) {
    if (!read_map(compiler, node, "`promotes-in-place`", KEYS))
        return;
    const Node *to = read_required(compiler, node, "to", "`promotes-in-place`", KEYS, "Q");
    compiler->variant->pieces[man].becomes = to != NULL ? piece_read_type(compiler, to) : 0;
}

static bool is_sound(Compiler *compiler, const Node *node, Man man) {
    const Piece *pieces = compiler->variant->pieces;
    const Piece *result = &pieces[man_of(pieces[man].becomes, man_side(man))];
    bool is_twice = false;
    for (int i = 0; i < pieces[man].promotion.count; i++)
        is_twice |= pieces[man].promotion.types[i] == pieces[man].becomes;
    const char *flaw = result->absent                     ? "its side has no such piece"
                       : result->base == pieces[man].base ? "that is what it is"
                       : is_twice                         ? "its `promotion` offers that already"
                                                          : NULL;
    if (flaw != NULL)
        diagnostics_error(compiler->diagnostics, node_get(node, "to")->place,
                          "it cannot promote in place to `%s`: %s", node_get(node, "to")->text,
                          flaw);
    compiler->variant->crowns |= result->royal != pieces[man].royal;
    return flaw == NULL;
}

static bool compile(Compiler *compiler, const PieceValue *values, Rule *rule) {
    const Variant *variant = compiler->variant;
    Promotions *all = NEW_DATA(compiler, rule, Promotions);
    bool steps = false;
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        const Node *node = values[man].node;
        InPlace *own = &all->of[man];
        if (variant->pieces[man].becomes == 0 || !is_sound(compiler, node, (Man)man))
            continue;
        const Node *from =
            read_required(compiler, node, "from", "`promotes-in-place`", KEYS, "rank 8");
        if (from != NULL)
            zone_read(compiler, from, values[man].view, &own->from);
        read_int(compiler, node_get(node, "at-most"), "`at-most`", 1, MAX_CELLS, &own->most);
        read_bool(compiler, node_get(node, "last-anywhere"), "`last-anywhere`",
                  &own->last_anywhere);
        read_bool(compiler, node_get(node, "or-step"), "`or-step`", &own->may_step);
        own->may_threaten = !read_is_forbidden(compiler, node_get(node, "threats"), "`threats`");
        all->types[man_side((Man)man)] |= (TypeSet)1 << man_type((Man)man);
        steps |= own->may_step;
    }
    // The men who step and the empty cells share the board.
    int cells = variant->board.cell_count;
    rule->most_added = cells + (steps ? cells * cells / 4 : 0);
    rule->adds_noisy = true;
    return true;
}

static bool threatens(const Position *position, Move move) {
    Position after = position_after(position, move);
    Side enemy = side_other(position->state.side);
    int landing = move_to(move);
    if (!variant_promises(position->variant, PROMISE_MOVERS_STAY)) {
        Effects effects = effects_of(position, move);
        landing = effects_landing(&effects, move);
    }
    for (CellSet men = after.army[enemy]; set_any(men) && after.board[landing] >= FIRST_MAN;)
        if (set_has(position_attackers_of(&after, set_pop(&men)), landing))
            return true;
    return moves_in_check(&after, enemy);
}

// Those of that kind who may promote just now.
static CellSet candidates(const InPlace *own, const Position *position, Man man) {
    const Piece *pieces = position->variant->pieces;
    Side side = man_side(man);
    if (own->most > 0 &&
        set_count(position_men_of_types(
            position, side, pieces[man_of(pieces[man].becomes, side)].forms)) >= own->most)
        return set_none();
    bool is_last = own->last_anywhere &&
                   set_count(position_men_of_types(position, side, pieces[man].forms)) == 1;
    return is_last ? position->men[man] : set_and(position->men[man], own->from);
}

static Move *add(const void *data, Position *position, Move *end) {
    const Promotions *all = data;
    Side side = position->state.side;
    for (TypeSet types = all->types[side]; types != 0; types &= types - 1) {
        Man man = man_of(__builtin_ctzll(types), side);
        const InPlace *own = &all->of[man];
        int type = position->variant->pieces[man].becomes;
        for (CellSet men = candidates(own, position, man); set_any(men);) {
            int from = set_pop(&men);
            CellSet targets = set_of(from);
            if (own->may_step)
                targets =
                    set_or(targets, position->kernel->quiet_reach(position, man_of(type, side),
                                                                  from, position->men[NO_MAN]));
            while (set_any(targets)) {
                *end = move_with_promotion(move_new(MOVE_PLAIN, from, set_pop(&targets)), type);
                end += move_is_safe(position, *end) &&
                       (own->may_threaten || !threatens(position, *end));
            }
        }
    }
    return end;
}

static bool why_banned(const void *data, const Position *position, Move move, Text *out) {
    Man man = position_mover(position, move);
    const Piece *pieces = position->variant->pieces;
    const InPlace *own = &((const Promotions *)data)->of[man];
    if (move_kind(move) != MOVE_PLAIN || pieces[man].becomes == 0)
        return false;
    Man result = man_of(pieces[man].becomes, man_side(man));
    if (move_passes(move) && set_has(candidates(own, position, man), move_from(move))) {
        text_printf(out, "to promote it where it stands, write %s=%s",
                    cell_name(position, move_from(move)),
                    pieces[man_of(man_type(pieces[result].base), WHITE)].symbol);
        return true;
    }
    if (!types_have(pieces[result].forms, move_promotion(move)))
        return false;
    CellSet steps =
        position->kernel->quiet_reach(position, result, move_from(move), position->men[NO_MAN]);
    bool can_go =
        move_to(move) == move_from(move) || (own->may_step && set_has(steps, move_to(move)));
    describe_man_on(position, move_from(move), out);
    if (!set_has(candidates(own, position, man), move_from(move))) {
        text_add(out, " may promote only on ");
        describe_cells(&position->variant->board, own->from, "or", out);
        if (own->most == 1)
            text_add(out, ", and only while you have none of the new piece");
        else if (own->most > 1)
            text_printf(out, ", and while you have fewer than %d of the new piece", own->most);
    } else if (!can_go) {
        text_printf(out, " promotes where it stands%s",
                    own->may_step ? ", or with a quiet move of the new piece" : "");
    } else if (!own->may_threaten && threatens(position, move)) {
        text_add(out, " may not promote so as to attack an enemy or give check");
    } else {
        text_add(out, " cannot promote, since you would be in check");
    }
    return true;
}

static const char *remark(Writer *writer, const void *data, Topic topic, Man man) {
    const InPlace *own = &((const Promotions *)data)->of[man];
    int type = writer->variant->pieces[man].becomes;
    if (topic != TOPIC_PIECE || type == 0)
        return "";
    Man result = man_of(type, man_side(man));
    return PHRASE(
        writer, " Instead of moving, it may become %s while it stands %s%s.%s%s%s",
        phrase_a_man(writer, result), phrase_in_zone(writer, own->from),
        own->last_anywhere ? ", or anywhere if it is its side's last" : "",
        own->may_step ? " It may make a move of the new piece as it does so, but not a capture."
                      : "",
        own->most > 0 ? PHRASE(writer, " Its player may then have no more than %s.",
                               phrase_men(writer, own->most, result))
                      : "",
        own->may_threaten ? ""
                          : " The new man may attack no enemy, and the move may not give check.");
}

const Family promotion_in_place_family = {
    .name = "promotion in place",
    .promises = (PROMISES_OF_PLAIN_MOVES & ~PROMISE_PATHS_SAY_ALL) | PROMISE_BANS_NOTHING |
                PROMISE_MAY_REST | PROMISE_NO_RACE,
    .section = "pieces",
    .key = KEY("promotes-in-place", "map", "Promotion as a turn of its own."),
    .keys = KEYS,
    .prepare_piece = prepare,
    .compile_pieces = compile,
    .add = add,
    .why_banned = why_banned,
    .remark = remark,
};
