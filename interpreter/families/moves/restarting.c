// A piece's `restarts-on: f3`: a man who promotes to it is carried to that cell, and displaces
// whoever stands there.
#include "families/families.h"

typedef struct {
    int cell[MAX_MEN];        // or NO_CELL
    TypeSet promoting[SIDES]; // the pieces that can promote to one that has a cell
} Restarts;

static bool promotes_to(const Piece *piece, int type) {
    bool does = piece->becomes == type;
    for (int i = 0; i < piece->promotion.count; i++)
        does |= piece->promotion.types[i] == type;
    return does;
}

static bool compile(Compiler *compiler, const PieceValue *values, Rule *rule) {
    const Variant *variant = compiler->variant;
    Restarts *all = NEW_DATA(compiler, rule, Restarts);
    for (int man = 0; man < MAX_MEN; man++) {
        const Node *node = values[man].node;
        Side side = man_side((Man)man);
        all->cell[man] = node != NULL ? cell_read(compiler, node, values[man].view) : NO_CELL;
        for (int type = 1; node != NULL && type <= variant->type_count; type++)
            if (promotes_to(&variant->pieces[man_of(type, side)], man_type((Man)man)))
                all->promoting[side] |= (TypeSet)1 << type;
    }
    // Where a promotion may crown a man, each is tried already; and no other move is touched.
    if (variant->crowns)
        rule->promises |= PROMISE_PLAIN_CAPTURES;
    rule->most_changes[0] = 4;
    rule->bans_singly = true;
    return true;
}

static void lint(const Lint *lint, const Rule *rule) {
    const Restarts *all = rule->data;
    if ((all->promoting[WHITE] | all->promoting[BLACK]) == 0)
        compiler_warn(lint->compiler, WARNING_UNUSED_KEY, NO_PIECE, rule->key->place,
                      "no piece promotes to this one, so `restarts-on` never applies");
}

// Where the move sends the side's man, or NO_CELL.
static int cell_after(const Restarts *all, Side side, Move move) {
    int cell = all->cell[man_of(move_promotion(move), side)];
    return move_kind(move) != MOVE_DROP && cell != move_to(move) ? cell : NO_CELL;
}

static bool stands_promoted(const Position *position, Side side, Move move) {
    return position->board[move_to(move)] == man_of(move_promotion(move), side);
}

static void restart(const void *data, Position *position, Move move, CellSet captures, Undo *undo) {
    (void)captures;
    int cell = cell_after(data, undo->state.side, move);
    if (cell == NO_CELL || !stands_promoted(position, undo->state.side, move))
        return;
    Man there = position->board[cell];
    if (there == WALL || position->variant->pieces[there].royal)
        return;
    if (there != NO_MAN) {
        position_change(position, undo, cell, NO_MAN);
        position->state.rights &= ~position->variant->pieces[there].rights_lost;
    }
    position_carry(position, undo, move_to(move), cell);
}

// Whether the move would leave him where he promoted.
static bool is_blocked(const Restarts *all, Position *position, Move move) {
    Side side = position->state.side;
    if (cell_after(all, side, move) == NO_CELL)
        return false;
    Undo undo;
    position_make(position, move, &undo);
    bool stays = stands_promoted(position, side, move);
    position_unmake(position, &undo);
    return stays;
}

static bool is_idle(const void *data, const Position *position) {
    Side side = position->state.side;
    return !set_any(
        position_men_of_types(position, side, ((const Restarts *)data)->promoting[side]));
}

static int ban(const void *data, Position *position, Move *moves, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!is_blocked(data, position, moves[i]))
            moves[kept++] = moves[i];
    return kept;
}

static bool why_banned(const void *data, const Position *position, Move move, Text *out) {
    Position copy = *position;
    if (!is_blocked(data, &copy, move))
        return false;
    int cell = cell_after(data, position->state.side, move);
    describe_man_on(position, move_from(move), out);
    text_printf(out, " would start again on %s, and cannot displace ", cell_name(position, cell));
    describe_a_man(position->variant, position_after(position, move).board[cell], out);
    return true;
}

static const char *remark(Writer *writer, const void *data, Topic topic, Man man) {
    int cell = ((const Restarts *)data)->cell[man];
    if (topic != TOPIC_PIECE || cell == NO_CELL)
        return "";
    return PHRASE(writer,
                  " A man who promotes to it is at once put %s, and any man there leaves the "
                  "board. He cannot promote while a royal man%s stands there.",
                  phrase_in_zone(writer, set_of(cell)),
                  writer->variant->has_walls ? PHRASE(writer, " or %s", phrase_a_man(writer, WALL))
                                             : "");
}

const Family restarting_family = {
    .name = "starting again",
    .promises = PROMISE_ROUTES_DECIDE_CHECK | PROMISE_ROYALS_STAY | PROMISE_MAY_REST |
                PROMISE_NO_RACE | PROMISE_SIDES_ALTERNATE | PROMISE_NO_HISTORY |
                PROMISE_QUIET_GAINS_NOTHING | PROMISE_PATHS_SAY_ALL | PROMISE_PLAIN_ENDINGS,
    .needs = PROMISE_MOVERS_STAY,
    .section = "pieces",
    .key = KEY("restarts-on", "cells", "The cell to which a man who promotes to it is carried."),
    .compile_pieces = compile,
    .lint = lint,
    .ban = ban,
    .after = restart,
    .is_idle = is_idle,
    .why_banned = why_banned,
    .converting = "promotion that displaces a man",
    .remark = remark,
};
