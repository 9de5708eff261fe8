// A piece's `swaps: {at: queen, with: enemy}`: as its move, it may change places with another man.
#include "families/influence/influence.h"

#include <stdlib.h>

enum { MOST_TIMES = 99, TABOO_CELLS = 2 }; // those of the swap that may not be undone
enum { WHEN_ATTACKED = 1, WHEN_STUCK = 2 };
typedef enum { WITH_ENEMY, WITH_OWN, WITH_EITHER } With;

typedef struct {
    const Node *node; // NULL if the piece does not swap
    Range at;         // has no movement for `anywhere`
    With with;
    TypeSet men;
    unsigned when; // 0 for always
    bool is_counted, bars_going_back;
} Swap;

typedef struct {
    Swap of[MAX_MEN];
    TypeSet types[SIDES];
    CellSet grid;
    int counter, times;
} Swaps;

static const CounterWords WORDS = {
    .verb = "made", .noun = "swap", .field = "swaps_made", .limit_field = "swaps_allowed"};

static const char *const KEYS[] = {
    KEY("at", "move", "How far away the other man may stand; or `anywhere`."),
    KEY("with", "=enemy|=own|=either", "Whose man that is. The default is enemy."),
    KEY("men", "some", "The pieces with which it may swap. The default is all."),
    KEY("when", "[plight]",
        "Only while it is `attacked`, or its side is `stuck` for a move; in a list, either will "
        "do."),
    KEY("times", "1..99", "How many such swaps each side may make in a game."),
    KEY("back", "PERMISSION_WORDS|bool",
        "Whether it may at once undo the swap that an enemy has made with it."),
    NULL,
};

static bool swaps_with(const Swap *swap, Side own, Side side) {
    return swap->with != (side == own ? WITH_ENEMY : WITH_OWN);
}

static void read_times(Compiler *compiler, const Node *node, Swaps *all, Swap *swap) {
    int times = 0;
    swap->is_counted = read_int(compiler, node, "`times`", 1, MOST_TIMES, &times);
    if (swap->is_counted && all->times != 0 && times != all->times)
        diagnostics_error(compiler->diagnostics, node->place,
                          "`times` is %d for another piece, and a FEN has room for one count of "
                          "swaps",
                          all->times);
    else if (swap->is_counted)
        all->times = times;
}

static bool read_swap(Compiler *compiler, PieceValue value, Man man, Swaps *all) {
    const Node *node = value.node;
    Swap *swap = &all->of[man];
    if (!read_map(compiler, node, "`swaps`", KEYS))
        return false;
    swap->node = node;
    const Node *at = read_required(compiler, node, "at", "`swaps`", KEYS, "queen");
    if (at != NULL && !word_equal(at->text, "anywhere"))
        swap->at = range_read(compiler, node, "at", value.view, man);
    int with = WITH_ENEMY;
    read_word(compiler, node_get(node, "with"), "`with`", WORD_LIST("enemy", "own", "either"),
              &with);
    swap->with = (With)with;
    swap->men = piece_read_choice(compiler, node_get(node, "men"));
    swap->when = family_read_words(compiler, node_get(node, "when"), "`when`",
                                   WORD_LIST("attacked", "stuck"));
    swap->bars_going_back = read_is_forbidden(compiler, node_get(node, "back"), "`back`");
    read_times(compiler, node_get(node, "times"), all, swap);
    return true;
}

// A move is written by its two cells, so they must tell a swap from a capture.
static void refuse_captures(Compiler *compiler, const Swaps *all, Man man) {
    const Variant *variant = compiler->variant;
    const Piece *piece = &variant->pieces[man];
    const Swap *swap = &all->of[man];
    TypeSet uncapturable =
        piece->spares |
        (variant->has_spare_royals ? 0 : variant->royal_types[side_other(man_side(man))]);
    if (swap->with == WITH_OWN || (swap->men & ~uncapturable) == 0)
        return;
    for (int cell = 0; cell < variant->board.cell_count; cell++) {
        CellSet reach =
            swap->at.movement != NULL ? paths_stops(swap->at.paths[cell], MODE_CAPTURE) : all->grid;
        CellSet both = set_and(reach, paths_stops(piece->paths[cell], MODE_CAPTURE));
        if (!set_any(both))
            continue;
        diagnostics_error(compiler->diagnostics, swap->node->place,
                          "a move of `%s` such as %s%s could be either a swap or a capture",
                          piece->symbol, variant->board.name[cell],
                          variant->board.name[set_first(both)]);
        diagnostics_hint(compiler->diagnostics,
                         "give those moves `only: move`, or swap `with: own`, or only with `men` "
                         "that it `never-takes`");
        return;
    }
}

// Only now is it known whom each piece never takes.
static void lint(const Lint *lint, const Rule *rule) {
    const Swaps *all = rule->data;
    for (int man = FIRST_MAN; man < lint->variant->man_end; man++)
        if (all->of[man].node != NULL && !compiler_failed(lint->compiler))
            refuse_captures(lint->compiler, all, (Man)man);
}

static void refuse_pounces(Compiler *compiler, const Node *node, Man man) {
    for (int i = 0; FAMILIES[i] != NULL; i++)
        if (compiler->piece_values[i] != NULL && word_equal(FAMILIES[i]->key, "pounces") &&
            compiler->piece_values[i][man].node != NULL)
            diagnostics_error(compiler->diagnostics, node->place,
                              "a piece cannot have both `swaps` and `pounces`, since the two moves "
                              "could be written alike");
}

static bool compile(Compiler *compiler, const PieceValue *values, Rule *rule) {
    Variant *variant = compiler->variant;
    Swaps *all = NEW_DATA(compiler, rule, Swaps);
    all->grid = board_grid(&variant->board);
    for (Man man = FIRST_MAN; man_type(man) <= variant->type_count; man++) {
        if (!read_swap(compiler, values[man], man, all))
            continue;
        const Swap *swap = &all->of[man];
        all->types[man_side(man)] |= (TypeSet)1 << man_type(man);
        rule->has_resort |= (swap->when & WHEN_STUCK) != 0;
        rule->needs |= swap->bars_going_back ? PROMISE_SIDES_ALTERNATE : 0;
        variant->taboos |= (unsigned)swap->bars_going_back << TABOO_CELLS;
        refuse_pounces(compiler, values[man].node, man);
    }
    if (all->times > 0) {
        all->counter = variant->counter_count++;
        variant->counters[all->counter] = (Counter){&WORDS, all->times};
    }
    rule->most_added = variant->board.cell_count * variant->board.cell_count;
    return true;
}

static bool is_spent(const Swaps *all, const Swap *swap, const Position *position) {
    return swap->is_counted && position->counters[all->counter][position->state.side] >= all->times;
}

static CellSet within_reach(const Swaps *all, const Position *position, int from) {
    Man man = position->board[from];
    const Movement *movement = all->of[man].at.movement;
    return movement != NULL ? position->kernel->cover(position, man, movement, set_of(from))
                            : set_if(all->grid, set_has(all->grid, from));
}

// The men of the kinds with which that man swaps.
static CellSet partners(const Swap *swap, const Position *position, Man man) {
    const Piece *piece = &position->variant->pieces[man];
    CellSet men = set_none();
    for (Side side = WHITE; side < SIDES; side++) {
        TypeSet types = swap->men & ~(side == man_side(man) ? piece->forms : 0);
        if (swaps_with(swap, man_side(man), side))
            men = set_or(men, position_men_of_types(position, side, types));
    }
    return men;
}

// Whether the man on `from` could be put on `to` as he is.
static bool may_stand(const Position *position, int from, int to) {
    const Piece *piece = &position->variant->pieces[position->board[from]];
    return set_has(piece->within, to) &&
           (piece->promotion.count == 0 || !set_has(piece->promotion.must[from], to));
}

static bool goes_back(const Swap *swap, const Position *position, int from, int to) {
    const Taboo *taboo = &position->state.taboo;
    return swap->bars_going_back && taboo->count == TABOO_CELLS && taboo->cells[0] == from &&
           taboo->cells[1] == to;
}

// A borrowed move may capture where his own could not.
static bool would_capture(const Position *position, int from, int to) {
    Side side = position->state.side;
    return position->variant->hooks.threaten->family != NULL &&
           set_has(position->army[side_other(side)], to) &&
           set_has(threats_by_families(position, to, side), from);
}

static Move *add_from(const Swaps *all, Position *position, int from, Move *end) {
    Man man = position->board[from];
    const Swap *swap = &all->of[man];
    CellSet cells = set_and(within_reach(all, position, from), partners(swap, position, man));
    while (set_any(cells)) {
        int to = set_pop(&cells);
        *end = move_new(MOVE_SWAP, from, to);
        end += may_stand(position, from, to) && may_stand(position, to, from) &&
               !goes_back(swap, position, from, to) && !would_capture(position, from, to) &&
               move_is_safe(position, *end);
    }
    return end;
}

static bool is_timely(const Swap *swap, const Position *position, int from) {
    return swap->when == 0 ||
           ((swap->when & WHEN_ATTACKED) && set_any(position_attackers_of(position, from)));
}

static Move *add_swaps(const Swaps *all, Position *position, bool as_resort, Move *end) {
    Side side = position->state.side;
    for (CellSet men = position_men_of_types(position, side, all->types[side]); set_any(men);) {
        int from = set_pop(&men);
        const Swap *swap = &all->of[position->board[from]];
        if (!is_spent(all, swap, position) &&
            (as_resort ? (swap->when & WHEN_STUCK) != 0 : is_timely(swap, position, from)))
            end = add_from(all, position, from, end);
    }
    return end;
}

static Move *add(const void *data, Position *position, Move *end) {
    return add_swaps(data, position, false, end);
}

static Move *resort(const void *data, Position *position, Move *moves) {
    int count = (int)(add_swaps(data, position, true, moves) - moves);
    return bans_apply(position, moves, moves + sequels_add(position, moves, count));
}

static void remember(const void *data, Position *position, Move move, CellSet captures,
                     Undo *undo) {
    (void)captures;
    const Swaps *all = data;
    if (move_kind(move) != MOVE_SWAP)
        return;
    Side side = undo->state.side;
    if (all->of[undo_mover(undo, move)].is_counted)
        position_count(position, undo, all->counter, side, 1);
    Man partner = position->board[move_from(move)];
    if (all->of[partner].bars_going_back && man_side(partner) != side)
        position->state.taboo =
            (Taboo){TABOO_CELLS, {(uint8_t)move_from(move), (uint8_t)move_to(move)}};
}

static const char *const PLIGHTS[] = {
    [WHEN_ATTACKED] = "it is attacked",
    [WHEN_STUCK] = "its side has no other move",
    [WHEN_ATTACKED | WHEN_STUCK] = "it is attacked or its side has no other move",
};

static bool is_stuck(const Position *position) {
    Position copy = *position;
    Move *moves = moves_new_buffer(position->variant);
    bool stuck = moves != NULL &&
                 bans_apply(&copy, moves,
                            moves + position->kernel->generate_unbanned(&copy, moves)) == moves;
    free(moves);
    return stuck;
}

// What follows "your king on e1", if the swap is not allowed, safe or not.
static void say_flaw(const Swaps *all, const Position *position, int from, int to, Text *out) {
    const Swap *swap = &all->of[position->board[from]];
    if (!set_has(partners(swap, position, position->board[from]), to)) {
        text_add(out, " does not swap with ");
        describe_man_on(position, to, out);
    } else if (!set_has(within_reach(all, position, from), to)) {
        text_printf(out, " cannot reach %s to swap", cell_name(position, to));
    } else if (is_spent(all, swap, position)) {
        text_printf(out, " may not swap, since you have made your %s",
                    all->times == 1 ? "one swap" : "last swap");
    } else if (!is_timely(swap, position, from) &&
               !((swap->when & WHEN_STUCK) && is_stuck(position))) {
        text_printf(out, " may swap only while %s", PLIGHTS[swap->when]);
    } else if (goes_back(swap, position, from, to)) {
        text_add(out, " may not swap straight back");
    } else if (!may_stand(position, from, to) || !may_stand(position, to, from)) {
        bool is_own_fault = !may_stand(position, from, to);
        text_add(out, " may not swap so, since that cannot take ");
        describe_a_man(position->variant, position->board[is_own_fault ? from : to], out);
        text_printf(out, " to %s", cell_name(position, is_own_fault ? to : from));
    }
}

static bool why_banned(const void *data, const Position *position, Move move, Text *out) {
    const Swaps *all = data;
    int from = move_from(move);
    Man man = position->board[from];
    Side side = position->state.side;
    if (move_kind(move) != MOVE_SWAP || all->of[man].node == NULL ||
        !swaps_with(&all->of[man], side, man_side(position->board[move_to(move)])))
        return false;
    Text flaw = {0};
    say_flaw(all, position, from, move_to(move), &flaw);
    bool has_flaw = flaw.length > 0;
    if (has_flaw) {
        describe_man_on(position, from, out);
        text_add(out, text_string(&flaw));
    }
    text_free(&flaw);
    return has_flaw;
}

static const char *phrase_partners(Writer *writer, const Swap *swap, Side own) {
    Phrases men = {0};
    if (swaps_with(swap, own, own))
        phrases_add(writer, &men, family_phrase_some(writer, swap->men, own, "friendly"));
    if (swaps_with(swap, own, side_other(own)))
        phrases_add(writer, &men, family_phrase_some(writer, swap->men, side_other(own), "enemy"));
    return phrases_join(writer, &men, ", or ");
}

static const char *remark(Writer *writer, const void *data, Topic topic, Man man) {
    const Swaps *all = data;
    const Swap *swap = &all->of[man];
    if (topic != TOPIC_PIECE || swap->node == NULL)
        return "";
    return PHRASE(
        writer, " %s may swap places with %s, %s.%s%s",
        swap->when != 0 ? PHRASE(writer, "While %s, it", PLIGHTS[swap->when]) : "As its move, it",
        phrase_partners(writer, swap, man_side(man)),
        swap->at.movement != NULL ? PHRASE(writer, "who stands %s", range_phrase(writer, swap->at))
                                  : "wherever he stands",
        swap->is_counted ? PHRASE(writer, " Each side has %s in a game.",
                                  phrase_count(writer, all->times, "such swap"))
                         : "",
        swap->bars_going_back ? " It may not at once undo a swap that an enemy has made with it."
                              : "");
}

static void tell(Writer *writer, const void *data) {
    const Swaps *all = data;
    book_paragraph(writer->book,
                   "A swap is written as a move to the other man's cell. It captures nobody and "
                   "promotes nobody, so it cannot be made if either man would have to promote, or "
                   "leave the cells that he must keep to.");
    for (Man man = FIRST_MAN; man_type(man) <= writer->variant->declared_types; man++)
        if (man_side(man) == WHITE || all->of[man ^ 1].at.paths == NULL)
            range_add_figure(writer, all->of[man].at, man,
                             PHRASE(writer, "Where %s swaps.", phrase_a_man(writer, man)));
}

const Family swapping_family = {
    .name = "swapping",
    .promises = (PROMISES_OF_PLAIN_MOVES & ~(PROMISE_PATHS_SAY_ALL | PROMISE_ONLY_REMOVES)) |
                PROMISE_BANS_NOTHING | PROMISE_MAY_REST | PROMISE_NO_RACE,
    .section = "pieces",
    .key = KEY("swaps", "map", "The men with whom it may change places, as its move."),
    .keys = KEYS,
    .compile_pieces = compile,
    .counter = &WORDS,
    .lint = lint,
    .add = add,
    .resort = resort,
    .after = remember,
    .why_banned = why_banned,
    .chapter = "Play",
    .tell = tell,
    .adding = "swap",
    .remark = remark,
};
