// Drops that can never be made, or that leave a man stranded.
#include "base/words.h"
#include "compile/inherited.h"
#include "compile/lint/lint.h"
#include "compile/read.h"

// The last change that gave the game its hands, or took them away.
static const Node *find_hands(const Lint *lint) {
    Compiler *compiler = lint->compiler;
    const Node *to_hand = node_key(node_get(compiler->root, "captures"), "to-hand");
    if (to_hand == NULL)
        to_hand = inherited_removal(compiler, "captures", "to-hand");
    return inherited_later(compiler, to_hand, lint->setup);
}

// A file that only does away with hands has no need to remove each piece's `drop` too.
static bool check_unheld(const Lint *lint, const Piece *piece, const Node *drop) {
    Compiler *compiler = lint->compiler;
    if (drop == NULL || inherited_before(compiler, drop->place, find_hands(lint)))
        return false;
    compiler_warn(compiler, WARNING_UNUSED_DROP, man_type(piece->base), drop->place,
                  "`drop` has no effect, since no `%s` is ever in hand", piece->symbol);
    if (piece->royal)
        diagnostics_hint(compiler->diagnostics, "a royal man goes to no hand");
    else if (!lint->variant->captures.to_hand)
        diagnostics_hint(compiler->diagnostics, "write `captures: {to-hand: true}`, or put men in "
                                                "hand at the end of `setup`, as in `[Nn]`");
    return true;
}

// Where he would have no move, and reach no goal. As on the board, this is asked only of a man who
// promotes, since he is meant to go on.
static CellSet find_stranded(const Lint *lint, Man man) {
    const Variant *variant = lint->variant;
    const Piece *piece = &variant->pieces[man];
    CellSet stranded = set_none();
    for (CellSet cells = piece->drop.cells; piece->promotion.count > 0 && set_any(cells);) {
        int cell = set_pop(&cells);
        if (!set_any(lint->steps[man][cell]))
            set_add(&stranded, cell);
    }
    return set_minus(stranded, lint_goals(lint, man));
}

static bool check_held(const Lint *lint, Man man, const Node *drop) {
    const Piece *piece = &lint->variant->pieces[man];
    const Node *zone = node_get(drop, "to");
    bool is_meant = zone != NULL && word_equal(zone->text, "all");
    CellSet stranded = is_meant ? set_none() : find_stranded(lint, man);
    bool is_never = drop != NULL && drop->kind == NODE_SCALAR && lint->variant->captures.to_hand;
    Fault fault;
    if (!set_any(piece->drop.cells) && !is_never) {
        fault_set(&fault, 0, "`%s` can be in hand, but can never be dropped", piece->symbol);
        fault_hint(&fault, "its `drop` and `within` leave no cell");
    } else if (set_any(stranded)) {
        fault_set(&fault, 0, "`%s` can be dropped on %s, where it is stuck for good", piece->symbol,
                  lint->variant->board.name[set_first(stranded)]);
        fault_hint(&fault, "keep it from such cells with `drop: {to: ZONE}`");
    } else {
        return false;
    }
    const Node *cause = inherited_later(lint->compiler, find_hands(lint), lint->resize);
    Warning warning = set_any(stranded) ? WARNING_STUCK_DROP : WARNING_NEVER_DROPPED;
    return inherited_warning(lint->compiler, warning, man_type(man),
                             drop != NULL ? drop->place : piece->place, cause, &fault);
}

void lint_hands(const Lint *lint) {
    for (int type = 1; type <= lint->variant->declared_types; type++) {
        bool is_held = lint->held[man_of(type, WHITE)] || lint->held[man_of(type, BLACK)];
        bool warned = false;
        for (Side side = WHITE; side < SIDES && !warned; side++) {
            Man man = man_of(type, side);
            const Node *drop = lint_written(lint, man, "drop", NULL);
            if (lint->held[man])
                warned = check_held(lint, man, drop);
            else if (!is_held)
                warned = check_unheld(lint, &lint->variant->pieces[man], drop);
        }
    }
}
