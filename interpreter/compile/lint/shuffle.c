// Shuffles that change nothing, and castling that does not suit its set-ups.
#include "compile/inherited.h"
#include "compile/lint/lint.h"
#include "compile/read.h"

// How many men of this piece are dealt afresh.
static int count_dealt(const Lint *lint, int type) {
    int count = 0;
    for (CellSet cells = lint->variant->shuffle.cells; set_any(cells);)
        count +=
            man_type(lint->variant->pieces[lint->compiler->start[set_pop(&cells)]].base) == type;
    return count;
}

static bool check_cells(const Lint *lint, const Node *shuffle) {
    int cells = set_count(lint->variant->shuffle.cells);
    bool is_fixed = lint->variant->shuffle.order_count == cells;
    for (int type = 0; type <= lint->variant->declared_types; type++)
        is_fixed |= count_dealt(lint, type) == cells;
    if (!is_fixed)
        return false;
    Fault fault;
    fault_set(&fault, 0, "this shuffle always gives the same array");
    fault_hint(&fault,
               "its `cells` must hold men of several kinds, and `order` must leave some out");
    inherited_warning(lint->compiler, WARNING_FIXED_SHUFFLE, NO_PIECE,
                      node_get(shuffle, "cells")->place, lint->setup, &fault);
    return true;
}

static void check_apart(const Lint *lint, const Node *apart) {
    for (int i = 0; i < list_length(apart); i++) {
        const Node *item = list_item(apart, i);
        if (count_dealt(lint, piece_read_type(lint->compiler, item)) > 1)
            continue;
        Fault fault;
        fault_set(&fault, 0, "the shuffled cells do not hold two `%s` to keep apart", item->text);
        fault_hint(&fault,
                   "`apart` is for men of one kind, as bishops are kept on different colours");
        inherited_warning(lint->compiler, WARNING_UNUSED_KEY, NO_PIECE, item->place, lint->setup,
                          &fault);
    }
}

static void check_fixed_castling(const Lint *lint, const Node *shuffle) {
    const Variant *variant = lint->variant;
    for (const Right *right = variant->rights; right < variant->rights + variant->right_count;
         right++) {
        if (right->king_cell == NO_CELL || !(set_has(variant->shuffle.cells, right->king_cell) ||
                                             set_has(variant->shuffle.cells, right->partner_cell)))
            continue;
        Fault fault;
        fault_set(&fault, 0, "castling `%c` is lost whenever the shuffle moves one of its men",
                  right->letter);
        fault_hint(&fault, "castling from any array is written `{with: R, king: g1, partner: f1}`");
        inherited_warning(lint->compiler, WARNING_SHUFFLED_CASTLING, NO_PIECE,
                          node_key(lint->compiler->root, "castling")->place, shuffle, &fault);
        return;
    }
}

// There is a right for every file, so it is enough that some array could have one.
static void check_free_castling(const Lint *lint) {
    const Variant *variant = lint->variant;
    const Right *unused = NULL;
    for (int i = variant->right_count - 1; i >= 0; i--) {
        const Right *right = &variant->rights[i];
        if (right->king_cell != NO_CELL)
            continue;
        if ((lint->rights >> i & 1) != 0 ||
            count_dealt(lint, man_type(right->partner)) > variant->pieces[right->partner].royal)
            return;
        unused = right;
    }
    if (unused == NULL)
        return;
    Fault fault;
    fault_set(&fault, 0, "castling with `%s` can never be played",
              variant->pieces[unused->partner].symbol);
    fault_hint(&fault, "no set-up has one with a royal man on the rank where they land");
    inherited_warning(lint->compiler, WARNING_UNUSED_CASTLING, NO_PIECE,
                      node_key(lint->compiler->root, "castling")->place, lint->setup, &fault);
}

void lint_shuffle(const Lint *lint) {
    const Node *shuffle = node_get(lint->compiler->root, "shuffle");
    check_free_castling(lint);
    if (shuffle == NULL || check_cells(lint, shuffle))
        return;
    check_apart(lint, node_get(shuffle, "apart"));
    check_fixed_castling(lint, shuffle);
}
