// `{chases: 3, result: loss}`: as perpetual check, but for a side that chases one man with every
// move. A move chases a man if it attacks him anew, or pins his guard, so that he could be taken at
// a profit: he has no true guard, or outranks the attacker. An attack that he could answer in kind
// is no threat.
#include "families/families.h"
#include "game/cycles.h"

typedef struct {
    CellSet spared[MAX_MEN];                // where such a man may be chased freely
    TypeSet outranked[MAX_PIECE_TYPES + 1]; // by the attacker: those whom no guard makes safe
    TypeSet prized;                         // the same, for every attacker
} Chasing;

static const char *const KEYS[] = {
    KEY("chases", "2..",
        "The ending happens to a player who alone has chased one man with every move, when the "
        "position stands for this many times."),
    KEY("except", "[symbol]", "The pieces that may chase freely."),
    KEY("spare", "{zone}", "By letter: where such a man may be chased freely."),
    KEY("outranked", "{[symbol]}|[symbol]",
        "By an attacker's letter, or as one list for all: the pieces that it chases even if they "
        "are guarded."),
    RESULT_KEY,
    NULL,
};

static void compile(Compiler *compiler, const Node *node, Rule *rule, Ending *ending) {
    enum { MOST_TIMES = 10000 };
    Chasing *chasing = arena_alloc(compiler->arena, 1, sizeof *chasing);
    ending->kind = ENDING_OFFENCE;
    ending->data = chasing;
    ending->types = family_read_remaining(compiler, node_get(node, "except"));
    // Otherwise a chase may need so few men that proofs about them could not leave it out.
    const TypeSet *royals = compiler->variant->royal_types;
    if (royals[WHITE] == 0 || royals[BLACK] == 0 ||
        ((royals[WHITE] | royals[BLACK]) & ~ending->types) != 0)
        rule->promises &= ~PROMISE_PLAIN_ENDINGS;
    read_int(compiler, node_get(node, "chases"), "`chases`", 2, MOST_TIMES, &ending->count);
    const Node *spare = node_get(node, "spare");
    for (int i = read_map(compiler, spare, "`spare`", NULL) ? spare->count : 0; i-- > 0;)
        for (TypeSet types = family_read_remaining(compiler, spare->keys[i]); types != 0;
             types &= types - 1)
            for (Side side = WHITE; side < SIDES; side++)
                family_read_remaining_zone(compiler, spare->items[i], side,
                                           &chasing->spared[man_of(__builtin_ctzll(types), side)]);
    const Node *ranks = node_get(node, "outranked");
    if (ranks == NULL || ranks->kind != NODE_MAP) {
        chasing->prized = family_read_remaining(compiler, ranks);
        return;
    }
    for (int i = ranks->count; i-- > 0;)
        for (TypeSet types = family_read_remaining(compiler, ranks->keys[i]); types != 0;
             types &= types - 1)
            chasing->outranked[__builtin_ctzll(types)] =
                family_read_remaining(compiler, ranks->items[i]);
}

// Whether the capture exposes the captor's royal men to none but the `known` attackers.
static bool can_take(Position *position, int from, int to, CellSet known) {
    Man captor = position_put(position, from, NO_MAN);
    Man victim = position_put(position, to, captor);
    bool is_royal = position->variant->pieces[captor].royal;
    bool can = set_within(position_checkers(position, man_side(captor)), set_if(known, !is_royal));
    position_put(position, to, victim);
    position_put(position, from, captor);
    return can;
}

typedef enum { UNGUARDED, FALSELY_GUARDED, GUARDED } Guarding;

// A false guard could not recapture, since his royal man would be in check.
static Guarding guarding_against(Position *position, int from, int to) {
    CellSet known = position_checkers(position, man_side(position->board[to]));
    Man captor = position_put(position, from, NO_MAN);
    Man victim = position_put(position, to, captor);
    Guarding guarding = UNGUARDED;
    for (CellSet guards = position_captors(position, to); guarding != GUARDED && set_any(guards);)
        guarding = can_take(position, set_pop(&guards), to, known) ? GUARDED : FALSELY_GUARDED;
    position_put(position, to, victim);
    position_put(position, from, captor);
    return guarding;
}

// Those of `men` who threaten the man on `cell`: with any guard but a true one, or only with a
// false.
static CellSet threats_to(const Ending *ending, Position *position, int cell, CellSet men,
                          Guarding least) {
    const Chasing *chasing = ending->data;
    const Piece *pieces = position->variant->pieces;
    Man victim = position->board[cell];
    Side side = side_other(man_side(victim));
    CellSet threats = set_none();
    for (men = set_minus(men, position_men_of_types(position, side, ending->types));
         set_any(men);) {
        int from = set_pop(&men);
        Man man = position->board[from];
        if (!can_take(position, from, cell, position_checkers(position, side)))
            continue;
        bool is_mutual =
            man_type(pieces[man].base) == man_type(pieces[victim].base) &&
            set_has(position_captors(position, from), cell) &&
            can_take(position, cell, from, position_checkers(position, man_side(victim)));
        Guarding guarding = is_mutual ? GUARDED : guarding_against(position, from, cell);
        if (types_have(chasing->outranked[man_type(man)] | chasing->prized, man_type(victim)))
            guarding = UNGUARDED;
        if (guarding >= least && guarding != GUARDED)
            set_add(&threats, from);
    }
    return threats;
}

// The cells of the same men once the move is made.
static CellSet follow(CellSet men, Move move) {
    if (move_kind(move) == MOVE_DROP || !set_has(men, move_from(move)))
        return men;
    return set_or(set_minus(men, set_of(move_from(move))), set_of(move_to(move)));
}

// A man who draws back along his line of attack renews it, as he would uncover another's.
static CellSet drawn_back(Position *position, Move move, int cell) {
    if (move_kind(move) == MOVE_DROP || position->board[move_from(move)] != NO_MAN)
        return set_none();
    position_put(position, move_from(move), position->board[move_to(move)]);
    CellSet unblocked = position_captors(position, cell);
    position_put(position, move_from(move), NO_MAN);
    return set_minus(set_of(move_to(move)), unblocked);
}

// Makes the move, and returns those of `men` whom it chases.
static CellSet chase(const Ending *ending, Position *position, Move move, CellSet men) {
    const Chasing *chasing = ending->data;
    Position before = *position;
    Undo undo;
    position_make(position, move, &undo);
    CellSet chased = set_none();
    for (men = set_and(men, position->army[position->state.side]); set_any(men);) {
        int cell = set_pop(&men);
        Man man = position->board[cell];
        if (position->variant->pieces[man].royal || set_has(chasing->spared[man], cell) ||
            before.board[cell] != man)
            continue;
        CellSet attackers = position_captors(position, cell);
        CellSet old = position_captors(&before, cell);
        CellSet harmless = set_minus(old, threats_to(ending, &before, cell, old, UNGUARDED));
        CellSet kept = set_minus(follow(old, move), drawn_back(position, move, cell));
        CellSet fresh = set_minus(attackers, kept);
        CellSet renewed = set_and(attackers, follow(harmless, move));
        if (set_any(threats_to(ending, position, cell, fresh, UNGUARDED)) ||
            set_any(threats_to(ending, position, cell, renewed, FALSELY_GUARDED)))
            set_add(&chased, cell);
    }
    return chased;
}

// The position is the one that those plies began with, so they can be played again from it.
static bool offends(const Ending *ending, const Position *position, const Cycles *cycles, int plies,
                    Side side) {
    Position replay = *position;
    CellSet chased = position->army[side_other(side)];
    for (const Visit *visit = cycles_now(cycles) + 1 - plies; set_any(chased) && plies-- > 0;
         visit++) {
        Undo undo;
        if (replay.state.side == side) {
            chased = chase(ending, &replay, visit->move, chased);
        } else {
            chased = follow(chased, visit->move);
            position_make(&replay, visit->move, &undo);
        }
    }
    return set_any(chased);
}

static const char *when(Writer *writer, const Ending *ending, const char *player) {
    return PHRASE(writer,
                  "a position stands for the %s time, and since it first stood %s has chased one "
                  "man with every move and his opponent has not",
                  phrase_ordinal(writer, ending->count), player);
}

static void tell_ending(Writer *writer, const Ending *ending) {
    const Chasing *chasing = ending->data;
    book_paragraph(writer->book,
                   "A move chases a man if it attacks him anew, or pins his guard, so that no "
                   "legal move would recapture. To draw back along the line of an attack renews "
                   "it. It is no chase if the attacker is pinned, or if "
                   "the two are of one kind and the other could capture first.");
    for (int type = 1; type <= writer->variant->declared_types; type++) {
        const char *man = phrase_capital(writer, family_phrase_types(writer, (TypeSet)1 << type));
        if (chasing->outranked[type] != 0)
            book_item(writer->book, BLOCK_ITEM, NULL,
                      PHRASE(writer, "%s chases %s even if it is guarded.", man,
                             family_phrase_types(writer, chasing->outranked[type])));
        if (set_any(chasing->spared[man_of(type, WHITE)]))
            book_item(writer->book, BLOCK_ITEM, NULL,
                      PHRASE(writer, "%s is never chased %s.", man,
                             phrase_in_zone(writer, chasing->spared[man_of(type, WHITE)])));
    }
    if (chasing->prized != 0)
        book_item(writer->book, BLOCK_ITEM, NULL,
                  PHRASE(writer, "Any man chases %s even if it is guarded.",
                         family_phrase_types(writer, chasing->prized)));
    if (ending->types != 0)
        book_item(writer->book, BLOCK_ITEM, NULL,
                  PHRASE(writer, "A threat by %s is no chase.",
                         family_phrase_types(writer, ending->types)));
}

static void tell(Writer *writer, const void *data) {
    (void)data;
    writer->voice = VOICE_BOTH;
    writer->side = WHITE;
    FOR_EACH_ENDING(ending, writer->variant, ENDING_OFFENCE)
    if (ending->family->offends == offends)
        tell_ending(writer, ending);
}

// Like repetition, it is left out of endgame tables: a win never needs a cycle.
const Family chasing_family = {
    .name = "chasing",
    .promises = PROMISES_OF_PLAIN_MOVES | PROMISE_BANS_NOTHING | PROMISE_MAY_REST |
                PROMISE_NO_RACE | PROMISE_FACTS_SAY_ALL | PROMISE_TRAPS_ARE_LOCAL,
    .needs = PROMISE_SIDES_ALTERNATE | PROMISE_MOVERS_STAY,
    .section = "end",
    .key = "chases",
    .keys = KEYS,
    .compile_ending = compile,
    .usual_result = "loss",
    .offends = offends,
    .chapter = "Chasing",
    .tell = tell,
    .when = when,
};
