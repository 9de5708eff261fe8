// The `captures` and `check` keys, and a piece's `drop`.
#include "base/words.h"
#include "compile/keys.h"
#include "compile/read.h"

void compile_captures(Compiler *compiler) {
    Captures *captures = &compiler->variant->captures;
    const Node *node = node_get(compiler->root, "captures");
    captures->demote = true;
    if (!read_map(compiler, node, "`captures`", CAPTURES_KEYS))
        return;
    const Node *to_hand = node_get(node, "to-hand");
    captures->to_other_board = to_hand != NULL && word_index(to_hand->text, OTHER_BOARD_WORDS) == 0;
    if (!captures->to_other_board)
        read_bool(compiler, to_hand, "`to-hand`", &captures->to_hand);
    for (Side side = WHITE; side < SIDES; side++) {
        View view = view_of(side);
        const Node *piece = read_for_side(compiler, node_get(node, "demote-to"), &view);
        captures->demote_to[side] = piece != NULL ? piece_read_type(compiler, piece) : 0;
    }
    if (read_bool(compiler, node_get(node, "demote"), "`demote`", &captures->demote) &&
        !captures->to_hand && !captures->to_other_board)
        compiler_warn(compiler, WARNING_NO_HANDS, NO_PIECE, node_key(node, "demote")->place,
                      "`demote` has no effect without `to-hand: true`");
}

void compile_check(Compiler *compiler) {
    Variant *variant = compiler->variant;
    const Node *node = node_get(compiler->root, "check");
    int royals = 0;
    if (!read_map(compiler, node, "`check`", CHECK_KEYS))
        return;
    read_word(compiler, node_get(node, "royals"), "`royals`", ROYALS_WORDS, &royals);
    variant->has_spare_royals = variant->only_last_royal = royals == 1;
}

Drop drop_read(Compiler *compiler, const Node *node, View view, CellSet within) {
    const Board *board = &compiler->variant->board;
    for (int cell = board->grid_cells; cell < board->cell_count; cell++)
        set_remove(&within, cell);
    Drop drop = {.cells = within, .may_mate = true};
    bool allowed = true;
    node = read_for_side(compiler, node, &view);
    if (node != NULL && read_is_bool(node, &allowed)) {
        drop.cells = set_if(drop.cells, allowed);
    } else if (read_map(compiler, node, "`drop`", DROP_KEYS)) {
        if (node_get(node, "to") != NULL &&
            zone_read(compiler, node_get(node, "to"), view, &drop.cells))
            drop.cells = set_and(drop.cells, within);
        read_int(compiler, node_get(node, "per-file"), "`per-file`", 1, MAX_CELLS, &drop.per_file);
        drop.may_mate = !read_is_forbidden(compiler, node_get(node, "mate"), "`mate`");
    }
    return drop;
}
