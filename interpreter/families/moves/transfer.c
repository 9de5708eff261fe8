// `transfer: next-level`: after his move a man passes to the same cell of the next level, which
// must be empty. From the last level he passes to the first.
#include "families/families.h"

typedef struct {
    int next[MAX_CELLS]; // NO_CELL outside the grid
    CellSet level[MAX_CELLS];
} Transfer;

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    const Board *board = &compiler->variant->board;
    Transfer *transfer = NEW_DATA(compiler, rule, Transfer);
    int where = 0;
    if (!read_word(compiler, node, "`transfer`", WORD_LIST("next-level"), &where) ||
        !compiler->board_known)
        return false;
    if (board->levels == 1) {
        diagnostics_error(compiler->diagnostics, rule->key->place,
                          "`transfer` needs a board with several levels");
        diagnostics_hint(compiler->diagnostics, "add `board: {levels: 2}`");
    }
    const Piece *passer = family_has_en_passant(compiler->variant);
    if (passer != NULL) {
        diagnostics_error(compiler->diagnostics, rule->key->place,
                          "`transfer` has no meaning beside the `en-passant` of `%s`: the man to "
                          "be taken would have left the level on which he passed",
                          passer->symbol);
        diagnostics_hint(compiler->diagnostics, "give that piece `moves` with no `en-passant`");
    }
    for (int cell = 0; cell < board->cell_count; cell++) {
        bool is_outside = cell >= board->grid_cells;
        transfer->next[cell] =
            is_outside ? NO_CELL : (cell + board->files * board->ranks) % board->grid_cells;
        if (!is_outside)
            transfer->level[cell] = board_level_cells(board, board_level(board, cell));
    }
    rule->most_changes[0] = 6;
    rule->bans_singly = rule->defers_safety = true;
    return true;
}

// Lists the cells on which the move puts a man who then passes on. Returns the count.
static int list_arrivals(const Transfer *transfer, Move move, int cells[2]) {
    MoveKind kind = move_kind(move);
    int count = 0;
    if (move_from(move) != move_to(move) && transfer->next[move_to(move)] != NO_CELL)
        cells[count++] = move_to(move);
    int partner = kind == MOVE_SWAP ? move_from(move) : move_via(move, 1);
    if ((kind == MOVE_SWAP || (kind == MOVE_CASTLING && partner != move_via(move, 0))) &&
        transfer->next[partner] != NO_CELL)
        cells[count++] = partner;
    return count;
}

// The cell that a man of the move could not pass to, or NO_CELL.
static int find_obstacle(const Transfer *transfer, const Position *position, Move move) {
    int cells[2];
    for (int i = list_arrivals(transfer, move, cells); i-- > 0;)
        if (!set_has(position->men[NO_MAN], transfer->next[cells[i]]))
            return transfer->next[cells[i]];
    return NO_CELL;
}

// A claim may empty that cell.
static __attribute__((noinline)) bool is_cleared(const Transfer *transfer, const Position *position,
                                                 Move move) {
    Position claimed = position_after_claims(position, move);
    return find_obstacle(transfer, &claimed, move) == NO_CELL;
}

static int ban(const void *data, Position *position, Move *moves, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (find_obstacle(data, position, moves[i]) == NO_CELL ||
            (move_claims(moves[i]) != 0 && is_cleared(data, position, moves[i])))
            moves[kept++] = moves[i];
    return kept;
}

static CellSet narrow(const void *data, const Position *position, Man man, CellSet cells) {
    (void)man;
    const Transfer *transfer = data;
    for (CellSet left = cells; set_any(left);) {
        int cell = set_pop(&left);
        if (!set_has(position->men[NO_MAN], transfer->next[cell]))
            set_remove(&cells, cell);
    }
    return cells;
}

static void pass_across(const void *data, Position *position, Move move, CellSet captures,
                        Undo *undo) {
    (void)captures;
    const Transfer *transfer = data;
    int cells[2];
    int count = list_arrivals(transfer, move, cells);
    for (int i = 0; i < count; i++)
        if (position->board[cells[i]] >= FIRST_MAN &&
            set_has(position->men[NO_MAN], transfer->next[cells[i]]))
            position_carry(position, undo, cells[i], transfer->next[cells[i]]);
}

// Exchanges the two cells of each carry in the log, so a second call undoes the first.
static void swap_carried(Position *position, const Undo *undo) {
    for (const Change *change = undo->changes + undo->own_count;
         change < undo->changes + undo->count; change++)
        if (change->slot == CARRY_SLOT)
            position_put(position, change[1].slot,
                         position_put(position, change[2].slot, position->board[change[1].slot]));
}

// Who checks the mover on the level of his move, before anybody passes across.
static CellSet early_checkers(const Transfer *transfer, Position *position, Move move) {
    Side side = position->state.side;
    CellSet level = transfer->level[move_to(move)];
    CellSet checkers = set_none();
    if (!set_meets(position_royal_kind(position, side), set_or(level, set_of(move_from(move)))) &&
        !position->variant->crowns)
        return checkers;
    Undo undo;
    position_make(position, move, &undo);
    swap_carried(position, &undo);
    for (CellSet royals = set_and(position_royals(position, side), level); set_any(royals);)
        checkers = set_or(checkers, moves_attackers(position, set_pop(&royals), side_other(side)));
    swap_carried(position, &undo);
    position_unmake(position, &undo);
    return checkers;
}

static bool endangers(const void *data, Position *position, Move move) {
    return set_any(early_checkers(data, position, move));
}

static bool why_unsafe(const void *data, const Position *position, Move move, Text *out) {
    Position copy = *position;
    CellSet checkers = early_checkers(data, &copy, move);
    if (!set_any(checkers))
        return false;
    text_add(out, "you would be in check from ");
    describe_each_cell(&position->variant->board, checkers, "and", out);
    text_add(out, " before the man passes to the next level");
    return true;
}

static bool why_banned(const void *data, const Position *position, Move move, Text *out) {
    const Transfer *transfer = data;
    int cell = find_obstacle(transfer, position, move);
    if (move_kind(move) == MOVE_DROP && transfer->next[move_to(move)] != NO_CELL &&
        !set_has(position->men[NO_MAN], transfer->next[move_to(move)]))
        cell = transfer->next[move_to(move)];
    if (cell == NO_CELL)
        return false;
    text_printf(out, "%s, on the next level, is not empty", cell_name(position, cell));
    return true;
}

static void tell(Writer *writer, const void *data) {
    const Transfer *transfer = data;
    const Variant *variant = writer->variant;
    int cell = writer_central_cell(writer, set_and(board_grid(writer->board), transfer->level[0]));
    const char *next = writer->board->levels > 2 ? "next" : "other";
    book_paragraph(
        writer->book,
        PHRASE(writer,
               "After each move the man passes to the same cell of the %s level%s. That cell must "
               "be empty, or the move cannot be made.%s%s",
               next, writer->board->levels > 2 ? ", and from the last to the first" : "",
               variant->right_count > 0 ? " In castling, both men pass across." : "",
               variant->has_hands ? " A drop needs it empty too, but the man does not pass to it."
                                  : ""));
    if (family_meets_royals(variant))
        book_paragraph(writer->book,
                       PHRASE(writer,
                              "A player may not be in check once the man has passed across; nor "
                              "before, on the level where he moves. So a check can be blocked only "
                              "by a man who arrives from another level."));
    Scene scene = {.variant = writer->variant};
    scene.men[transfer->next[cell]] = writer_extra_man(writer, WHITE, NO_MAN);
    scene.marks[CELL_MARK_LAST_MOVE] = set_or(set_of(cell), set_of(transfer->next[cell]));
    book_figure(writer->book, &scene,
                PHRASE(writer, "A man who has moved to %s stands on %s.", writer->board->name[cell],
                       writer->board->name[transfer->next[cell]]));
}

const Family transfer_family = {
    .name = "transfers between levels",
    .promises = (PROMISES_OF_PLAIN_MOVES & ~(PROMISE_ROUTES_DECIDE_CHECK | PROMISE_ONLY_REMOVES |
                                             PROMISE_PATHS_SAY_ALL | PROMISE_MOVERS_STAY)) |
                PROMISE_MAY_REST | PROMISE_NO_RACE,
    .key = KEY("transfer", "=next-level",
               "After each move the man passes to the same cell of the next level."),
    .compile = compile,
    .endangers = endangers,
    .narrow = narrow,
    .ban = ban,
    .after = pass_across,
    .why_unsafe = why_unsafe,
    .why_banned = why_banned,
    .chapter = "Play",
    .tell = tell,
};
