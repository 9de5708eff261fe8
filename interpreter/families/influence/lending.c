// A piece's `lends: {at: knight, moves: knight, to: {except: K}}`: friends within its reach may
// move, capture and give check by those moves too.
#include "base/numbers.h"
#include "families/influence/influence.h"

typedef struct {
    Man lender;
    Range at, moves;
    TypeSet to;
} Loan;

typedef struct {
    Loan *of[SIDES];
    size_t count[SIDES], capacity[SIDES];
} Loans;

static const char *const KEYS[] = {
    KEY("at", "move",
        "How far from it a friend may borrow. The default is where it could capture."),
    KEY("moves", "move", "What he borrows. The default is its own moves."),
    KEY("to", "some", "The pieces that may borrow. The default is all."),
    NULL,
};

static bool is_plain(const MoveRule *rule) {
    for (int i = 0; i < rule->part_count; i++)
        if (!is_plain(&rule->parts[i]))
            return false;
    return !rule->shoots && !rule->unmoved && rule->en_passant == 0 && rule->marks == NULL;
}

// Only the ways to go can be lent, and not what hangs on who goes.
static void check_lent(Compiler *compiler, const Node *node, View view) {
    MoveRule rule = move_rule_read(compiler, node, view, 0);
    if (!is_plain(&rule))
        diagnostics_error(compiler->diagnostics, node->place,
                          "a move that is lent cannot have `shoot`, `unmoved`, `en-passant`, "
                          "`removes` or `safe`");
}

static int most_moves(const Variant *variant, const Loan *loan) {
    int choices = 0;
    for (TypeSet types = loan->to; types != 0; types &= types - 1) {
        Man man = man_of(__builtin_ctzll(types), man_side(loan->lender));
        choices = larger(choices, variant->pieces[man].promotion.count);
    }
    int count = 0;
    for (int cell = 0; cell < variant->board.cell_count; cell++)
        count += loan->moves.paths != NULL
                     ? set_count(paths_stops(loan->moves.paths[cell], MODE_BOTH))
                     : variant->board.cell_count;
    return count * (1 + choices);
}

static void read_loan(Compiler *compiler, const Node *node, View view, Man man, Rule *rule) {
    Loans *all = (Loans *)rule->data;
    Side side = man_side(man);
    if (!read_map(compiler, node, "`lends`", KEYS))
        return;
    Loan loan = {man, range_read(compiler, node, "at", view, man),
                 range_read(compiler, node, "moves", view, man),
                 piece_read_choice(compiler, node_get(node, "to"))};
    if (loan.moves.node != NULL && !compiler_failed(compiler))
        check_lent(compiler, loan.moves.node, view);
    all->of[side] = arena_reserve(compiler->arena, all->of[side], &all->capacity[side],
                                  all->count[side] + 1, sizeof loan);
    all->of[side][all->count[side]++] = loan;
    range_add_fact(compiler, rule, loan.at, man, loan.to, 0);
    range_add_fact(compiler, rule, loan.moves, man, loan.to, 1);
    rule->most_added =
        smaller(MAX_MOVE_LIST, rule->most_added + most_moves(compiler->variant, &loan));
}

static bool compile(Compiler *compiler, const PieceValue *values, Rule *rule) {
    Loans *all = NEW_DATA(compiler, rule, Loans);
    for (Side side = WHITE; side < SIDES; side++) // so that a side with none has a list too
        all->of[side] = arena_reserve(compiler->arena, NULL, &all->capacity[side], 1, sizeof(Loan));
    for (Man man = FIRST_MAN; man_type(man) <= compiler->variant->type_count; man++) {
        const Node *node = values[man].node;
        int count = family_list_length(compiler, node, "`lends`");
        for (int i = 0; i < count; i++)
            read_loan(compiler, list_item(node, i), values[man].view, man, rule);
    }
    rule->adds_noisy = rule->defers_safety = true;
    return rule->fact_count > 0;
}

static CellSet borrowers(const Loan *loan, const Position *position, CellSet men) {
    if (!set_any(men) || !set_any(position->men[loan->lender]))
        return set_none();
    men = set_and(men, range_cover(loan->at, position, loan->lender));
    for (CellSet left = men; set_any(left);) {
        int cell = set_pop(&left);
        if (!types_have(loan->to, man_type(position->board[cell])))
            set_remove(&men, cell);
    }
    return men;
}

static Reach borrowed_reach(const Loan *loan, const Position *position, int from) {
    CellSet within = position->variant->pieces[position->board[from]].within;
    Reach reach = position->kernel->reach(position, loan->moves.movement, from);
    return (Reach){set_and(reach.quiet, within), set_and(reach.captures, within)};
}

static CellSet threaten(const void *data, const Position *position, int cell, Side side) {
    const Loans *all = data;
    CellSet men = set_none();
    for (const Loan *loan = all->of[side]; loan < all->of[side] + all->count[side]; loan++) {
        CellSet near = position->kernel->sources(loan->moves.movement, cell);
        for (near = borrowers(loan, position, set_and(near, position->army[side]));
             set_any(near);) {
            int from = set_pop(&near);
            if (set_has(borrowed_reach(loan, position, from).captures, cell))
                set_add(&men, from);
        }
    }
    return men;
}

static Move *add(const void *data, Position *position, Move *end) {
    const Loans *all = data;
    Side side = position->state.side;
    Side enemy = side_other(side);
    CellSet prey = set_minus(position->army[enemy], position_royals(position, enemy));
    CellSet targets[MAX_CELLS];
    CellSet movers = set_none();
    for (const Loan *loan = all->of[side]; loan < all->of[side] + all->count[side]; loan++) {
        for (CellSet men = borrowers(loan, position, position->army[side]); set_any(men);) {
            int from = set_pop(&men);
            Reach reach = borrowed_reach(loan, position, from);
            CellSet cells =
                set_or(set_and(reach.quiet, position->men[NO_MAN]), set_and(reach.captures, prey));
            targets[from] = set_has(movers, from) ? set_or(targets[from], cells) : cells;
            if (set_any(cells))
                set_add(&movers, from);
        }
    }
    while (set_any(movers)) {
        int from = set_pop(&movers);
        CellSet cells = set_minus(targets[from], position->kernel->targets(position, from));
        if (types_have(position->variant->types_with_legs, man_type(position->board[from])))
            cells = set_minus(cells, legs_strikes(position, from));
        while (set_any(cells))
            end = move_add_if_safe(position, move_new(MOVE_PLAIN, from, set_pop(&cells)), end);
    }
    return end;
}

static bool why_banned(const void *data, const Position *position, Move move, Text *out) {
    const Loans *all = data;
    Side side = position->state.side;
    int from = move_from(move);
    Man man = position->board[from];
    if (move_kind(move) != MOVE_PLAIN ||
        set_has(paths_stops(position->variant->pieces[man].paths[from], MODE_BOTH), move_to(move)))
        return false;
    const Loan *wanted = NULL;
    for (const Loan *loan = all->of[side]; loan < all->of[side] + all->count[side]; loan++) {
        Reach reach = borrowed_reach(loan, position, from);
        if (!types_have(loan->to, man_type(man)) ||
            !set_has(set_or(reach.quiet, reach.captures), move_to(move)))
            continue;
        if (set_any(borrowers(loan, position, set_of(from))))
            return false;
        wanted = loan;
    }
    if (wanted == NULL)
        return false;
    describe_man_on(position, from, out);
    text_add(out, " can move so only while ");
    describe_a_man(position->variant, wanted->lender, out);
    text_add(out, " of yours is in reach to lend it the move");
    return true;
}

// ", but never to rank 1 or rank 8", if the lent move cannot end there.
static const char *phrase_limits(Writer *writer, const Loan *loan) {
    if (loan->moves.paths == NULL)
        return "";
    CellSet barred = board_grid(writer->board);
    for (int cell = 0; cell < writer->board->cell_count; cell++)
        barred = set_minus(barred, paths_stops(loan->moves.paths[cell], MODE_BOTH));
    return set_any(barred) ? PHRASE(writer, ", but never to %s", phrase_zone(writer, barred, "or"))
                           : "";
}

static const char *remark(Writer *writer, const void *data, Topic topic, Man man) {
    const Loans *all = data;
    Side side = man_side(man);
    const char *told = "";
    for (const Loan *loan = all->of[side]; loan < all->of[side] + all->count[side]; loan++) {
        if (topic != TOPIC_PIECE || loan->lender != writer->variant->pieces[man].base)
            continue;
        const char *name = family_phrase_move_name(writer, loan->moves.node);
        const char *how =
            name != NULL ? PHRASE(writer, "as %s does", name) : "in the way shown below";
        told =
            PHRASE(writer, "%s %s that stands %s may also move %s%s.", told,
                   phrase_capital(writer, family_phrase_some(writer, loan->to, side, "friendly")),
                   range_phrase(writer, loan->at), loan->moves.node != NULL ? how : "as it does",
                   phrase_limits(writer, loan));
    }
    return told;
}

static void tell(Writer *writer, const void *data) {
    const Loans *all = data;
    book_paragraph(
        writer->book,
        PHRASE(writer,
               "A man may use a borrowed move for as long as the lender is in reach, to capture%s "
               "as well. He cannot lend it on.",
               family_meets_royals(writer->variant) ? " and to give check" : ""));
    Side side = all->count[WHITE] > 0 ? WHITE : BLACK;
    const Loan *first = all->of[side];
    for (const Loan *loan = first; loan < first + all->count[side]; loan++) {
        if (writer->variant->pieces[loan->lender].base != loan->lender)
            continue;
        const char *lender = phrase_a_man(writer, loan->lender);
        if (loan == first || family_phrase_move_name(writer, loan->at.node) == NULL)
            range_add_figure(writer, loan->at, loan->lender,
                             PHRASE(writer, "Where a friend borrows from %s.", lender));
        if (family_phrase_move_name(writer, loan->moves.node) == NULL)
            range_add_figure(writer, loan->moves, writer_extra_man(writer, side, loan->lender),
                             PHRASE(writer, "Where a move that %s lends can capture.", lender));
    }
}

const Family lending_family = {
    .name = "lent moves",
    .promises = (PROMISES_OF_PLAIN_MOVES & ~(PROMISE_ROUTES_DECIDE_CHECK | PROMISE_PATHS_SAY_ALL)) |
                PROMISE_BANS_NOTHING | PROMISE_MAY_REST | PROMISE_NO_RACE,
    .section = "pieces",
    .key = KEY("lends", "[map]", "Moves that friends near it may make too."),
    .keys = KEYS,
    .compile_pieces = compile,
    .threaten = threaten,
    .add = add,
    .why_banned = why_banned,
    .adding = "borrowed move",
    .chapter = "Borrowed moves",
    .tell = tell,
    .remark = remark,
};
