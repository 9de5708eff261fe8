// `gating: {men: [H, E], from: rank 1}`: with its first move, a man of the set-up may leave one
// from the hand on the cell behind him. That is the move's sequel.
#include "families/families.h"

typedef struct {
    TypeSet men;
    CellSet cells[SIDES];
    uint32_t gate_on[MAX_CELLS];
} Gating;

static const char *const KEYS[] = {
    KEY("men", "[symbol]", "The pieces that may be brought in from the hand."),
    KEY("from", "zone", "Where the men of the set-up stand who may leave one behind."),
    NULL,
};

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    const Variant *variant = compiler->variant;
    Gating *gating = NEW_DATA(compiler, rule, Gating);
    if (!read_map(compiler, node, "`gating`", KEYS))
        return false;
    const Node *men = read_required(compiler, node, "men", "`gating`", KEYS, "[H, E]");
    const Node *from = read_required(compiler, node, "from", "`gating`", KEYS, "rank 1");
    gating->men = piece_read_types(compiler, men) & (((TypeSet)2 << variant->declared_types) - 1);
    if (gating->men == 0 || from == NULL || !compiler->start_known)
        return false;
    if (gating->men >> SEQUEL_WALL != 0)
        diagnostics_error(compiler->diagnostics, men->place,
                          "only the first %d pieces of a game can be gated", SEQUEL_WALL - 1);
    if (!variant->has_hands)
        compiler_warn(compiler, WARNING_NO_HANDS, NO_PIECE, men->place,
                      "nobody can be gated, since this game has no men in hand");
    for (Side side = WHITE; side < SIDES; side++) {
        CellSet zone;
        zone_read(compiler, from, view_of(side), &zone);
        for (int cell = 0; cell < variant->board.cell_count && !compiler_failed(compiler); cell++) {
            Man man = compiler->start[cell];
            if (!set_has(zone, cell) || man < FIRST_MAN || man_side(man) != side)
                continue;
            gating->gate_on[cell] =
                compiler_add_gate(compiler, from->place, side, cell, NO_MAN, gating->men);
            set_add(&gating->cells[side], cell);
        }
    }
    rule->most_sequels = 2 * __builtin_popcountll(gating->men);
    return true;
}

static CellSet open_gates(const void *data, const Position *position) {
    const Gating *gating = data;
    const Variant *variant = position->variant;
    CellSet cells = set_none();
    uint32_t gates = (uint32_t)((uint64_t)position->state.rights >> variant->right_count);
    for (gates *= position_holds_any(position, gating->men); gates != 0; gates &= gates - 1)
        set_add(&cells, variant->rights[variant->right_count + __builtin_ctz(gates)].partner_cell);
    return set_and(cells, gating->cells[position->state.side]);
}

// The move is safe already. A new man can undo that only as a screen, or if he is royal himself.
static Move *add_gatings(const Gating *gating, Position *position, Move move, int cell, Move *end) {
    const Variant *variant = position->variant;
    bool is_doubtful = variant->has_screens || variant->holds_royals ||
                       !variant_promises(variant, PROMISES_OF_SAFETY);
    for (TypeSet types = gating->men; types != 0; types &= types - 1) {
        int type = __builtin_ctzll(types);
        *end = move_with_sequel(move, type, cell);
        end += position->hand[man_of(type, position->state.side)] > 0 &&
               (!is_doubtful || move_is_safe(position, *end));
    }
    return end;
}

static bool is_left_empty(Move move, int cell) {
    return cell != move_to(move) && move_kind(move) != MOVE_SWAP &&
           (move_kind(move) != MOVE_CASTLING || cell != move_via(move, 1));
}

static int extend(const void *data, Position *position, Move *moves, int count) {
    const Gating *gating = data;
    if (!position_holds_any(position, gating->men))
        return count;
    uint32_t rights = position->state.rights;
    Move *end = moves + count;
    for (const Move *move = moves; move < moves + count; move++) {
        int from = move_from(*move);
        if ((rights & gating->gate_on[from]) && is_left_empty(*move, from))
            end = add_gatings(gating, position, *move, from, end);
        int partner = move_via(*move, 0);
        if (move_kind(*move) == MOVE_CASTLING && (rights & gating->gate_on[partner]) &&
            is_left_empty(*move, partner))
            end = add_gatings(gating, position, *move, partner, end);
    }
    return (int)(end - moves);
}

static void gate(const void *data, Position *position, Move move, CellSet captures, Undo *undo) {
    (void)data;
    (void)captures;
    if (move_sequel(move) == 0 && move_kind(move) != MOVE_DROP)
        return;
    if (move_sequel(move) != 0) {
        Man man = man_of(move_sequel(move), position_last_mover(position));
        position_change(position, undo, move_sequel_cell(move), man);
        if (!types_have(position->variant->endless, man_type(man)))
            position_change_slot(position, undo, HAND_SLOTS + man, -1);
    }
    position->state.rights &= ~variant_lapsed_gates(position->variant, position->hand);
}

static bool why_no_sequel(const void *data, const Position *position, Move move, Text *out) {
    const Gating *gating = data;
    const Variant *variant = position->variant;
    Man man = man_of(move_sequel(move), position->state.side);
    int cell = move_sequel_cell(move);
    bool is_left =
        cell == move_from(move) || (move_kind(move) == MOVE_CASTLING && cell == move_via(move, 0));
    if (!types_have(gating->men, man_type(man))) {
        describe_a_man(variant, man, out);
        text_add(out, " is never gated");
    } else if (position->hand[man] == 0) {
        text_add(out, "you have no ");
        describe_man(variant, man, out);
        text_add(out, " in hand");
    } else if (!is_left || !is_left_empty(move, cell)) {
        text_printf(out, "that move does not leave %s empty", cell_name(position, cell));
    } else if (!(position->state.rights & gating->gate_on[cell])) {
        text_add(out, "a man is gated only behind the first move of one who starts on ");
        describe_cells(&variant->board, gating->cells[position->state.side], "or", out);
    }
    return out->length > 0;
}

static const char *tell_side(Writer *writer, void *subject) {
    const Gating *gating = subject;
    const char *men = phrase_types(writer, gating->men, writer->side, true);
    if (men[0] == '\0' || !set_any(gating->cells[writer->side]))
        return "";
    return PHRASE(writer,
                  "When a man who starts %s first moves, %s may, in the same turn, put %s from "
                  "his hand on the cell that it left. After castling he may use either cell, but "
                  "not both. The move must be legal without the new man.",
                  phrase_in_zone(writer, gating->cells[writer->side]),
                  writer->voice == VOICE_ONE_SIDE ? side_name(writer->side) : "its player", men);
}

static void tell(Writer *writer, const void *data) {
    const char *told[SIDES];
    for (int i = 0, count = writer_tell_sides(writer, tell_side, (void *)data, told); i < count;
         i++)
        if (told[i][0] != '\0')
            book_paragraph(writer->book, told[i]);
}

const Family gating_family = {
    .name = "gating",
    .promises = (PROMISES_OF_PLAIN_MOVES & ~PROMISE_ONLY_REMOVES) | PROMISE_BANS_NOTHING |
                PROMISE_MAY_REST | PROMISE_NO_RACE,
    .key =
        KEY("gating", "map", "A man's first move may bring in another from the hand behind him."),
    .keys = KEYS,
    .compile = compile,
    .extend = extend,
    .after = gate,
    .extended = open_gates,
    .why_no_sequel = why_no_sequel,
    .chapter = "Gating",
    .tell = tell,
};
