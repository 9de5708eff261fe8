#include "compile/lint/lint.h"

#include "base/words.h"
#include "compile/board/travel.h"
#include "compile/inherited.h"
#include "compile/keys.h"
#include "compile/read.h"

#include <string.h>

static bool loses_without_mate(const Variant *variant, Side side) {
    for (int i = 0; i < variant->ending_count; i++) {
        const Ending *ending = &variant->endings[i];
        bool happens[SIDES];
        if (ending->family != NULL && ending->family->lint_ending == lint_needs_check)
            continue; // nobody can check a side that has no royal man
        for (Side to = WHITE; to < SIDES; to++)
            happens[to] = ending->measure == BY_ZONE
                              ? set_any(ending->zone[to])
                              : ending->kind != ENDING_CHECKMATE || to != side;
        if (ending->by_points[side] != 0 ||
            (happens[side] && ending->result[side] == RESULT_LOSS) ||
            (happens[side_other(side)] && ending->result[side_other(side)] == RESULT_WIN))
            return true;
    }
    return false;
}

static bool has_royal(const Compiler *compiler, Side side) {
    const Variant *variant = compiler->variant;
    if (!compiler->start_known)
        return variant->royal_types[side] != 0;
    for (int cell = 0; cell < variant->board.cell_count; cell++) {
        Man man = compiler->start[cell];
        const Promotion *promotion = &variant->pieces[man].promotion;
        for (int i = 0; man_side(man) == side && i < promotion->count; i++)
            if (types_have(variant->royal_types[side], promotion->types[i]))
                return true;
    }
    return variant->royal_count[side] > 0;
}

static bool lacks_royal(const Compiler *compiler, Side side) {
    return compiler->variant->ending_of[ENDING_CHECKMATE]->result[side] == RESULT_LOSS &&
           !has_royal(compiler, side) && !loses_without_mate(compiler->variant, side);
}

void lint_royals(Compiler *compiler) {
    const Variant *variant = compiler->variant;
    if (compiler->royals_doubtful || !compiler->pieces_known ||
        read_has_stray_key(compiler->root, keys_with_families(compiler->arena, FILE_KEYS)))
        return;
    Side side = lacks_royal(compiler, WHITE) ? WHITE : BLACK;
    if (!lacks_royal(compiler, side))
        return;
    TypeSet royals = variant->royal_types[side];
    diagnostics_error(
        compiler->diagnostics,
        royals != 0 ? variant->setups[0].text->place : node_key(compiler->root, "pieces")->place,
        "%s has no royal piece, but checkmate is its only way to lose", side_name(side));
    const char *mend = "give a piece `royal: true`";
    if (royals != 0)
        mend = arena_printf(compiler->arena, "put a `%s` in the set-up",
                            variant->pieces[man_of(__builtin_ctzll(royals), side)].symbol);
    diagnostics_hint(
        compiler->diagnostics,
        "%s, or add another way to lose, such as `end: {wiped-out: {men: 0, result: loss}}`", mend);
}

const Node *lint_written(const Lint *lint, Man man, const char *key, View *view) {
    Compiler *compiler = lint->compiler;
    View own = view_of(man_side(man));
    const Node *node = read_for_side(
        compiler, compiler->piece_nodes[man_type(lint->variant->pieces[man].base)], &own);
    if (node != NULL && !(node->kind == NODE_LIST && word_equal(key, "moves")))
        node = node_get(node, key);
    node = read_for_side(compiler, node, &own);
    if (view != NULL)
        *view = own;
    return node;
}

CellSet lint_goals(const Lint *lint, Man man) {
    CellSet goals = set_none();
    for (int i = 0; i < lint->variant->ending_count; i++)
        if (types_have(lint->variant->endings[i].types, man_type(man)))
            goals = set_or(goals, lint->variant->endings[i].zone[man_side(man)]);
    return goals;
}

static void add_reach(Lint *lint, Man man, CellSet cells) {
    lint->reach[man] = set_or(lint->reach[man], cells);
}

static void add_to_hand(Lint *lint, Man man) {
    lint->held[man] = true;
    add_reach(lint, man, lint->variant->pieces[man].drop.cells);
}

static void place_men(Lint *lint, const Setup *setup) {
    const Variant *variant = lint->variant;
    Man men[MAX_CELLS];
    uint8_t hand[MAX_MEN];
    if (!variant_setup_men(variant, setup, men, hand))
        return;
    int royals[SIDES] = {0};
    for (int cell = 0; cell < variant->board.cell_count; cell++) {
        set_add(&lint->reach[men[cell]], cell);
        if ((royals[man_side(men[cell])] += variant->pieces[men[cell]].royal) > lint->most_royals)
            lint->most_royals++;
    }
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        if (hand[man] > 0 || types_have(variant->endless, man_type((Man)man)))
            add_to_hand(lint, (Man)man);
    for (CellSet cells = variant->shuffle.cells; set_any(cells);) {
        int cell = set_pop(&cells);
        add_reach(lint, men[cell], variant->shuffle.cells);
        for (CellSet others = variant->shuffle.cells; set_any(others);)
            add_reach(lint, men[variant->board.mirror[cell]],
                      set_of(variant->board.mirror[set_pop(&others)]));
    }
    uint32_t rights = variant_possible_rights(variant, men);
    lint->rights |= rights;
    for (Side side = WHITE; side < SIDES; side++) {
        for (int i = 0; i < variant->castling_count[side]; i++) {
            const Castling *castling = &variant->castlings[side][i];
            if ((castling->right & rights) == 0 || men[castling->king_from] == NO_MAN)
                continue;
            set_add(&lint->reach[men[castling->king_from]], castling->king_to);
            set_add(&lint->reach[men[castling->partner_from]], castling->partner_to);
        }
    }
}

static void find_reach(Lint *lint) {
    const Variant *variant = lint->variant;
    for (int i = 0; i < variant->setup_count; i++)
        place_men(lint, &variant->setups[i]);
    travel_spread(variant, lint->reach);
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        if (set_any(lint->reach[man]) && variant->pieces[man].captured_as != NO_MAN)
            lint->held[variant->pieces[man].captured_as] = true;
}

static bool is_rank_full(const Compiler *compiler, int cell) {
    const Board *board = &compiler->variant->board;
    return cell < board->grid_cells && memchr(&compiler->start[cell - board_file(board, cell)],
                                              NO_MAN, (size_t)board->files) == NULL;
}

// A file that only takes men away, for odds or a study, has no need to mend the castling too.
static void check_castling(const Lint *lint) {
    const Variant *variant = lint->variant;
    Compiler *compiler = lint->compiler;
    const Node *node = node_key(compiler->root, "castling");
    for (int i = 0; i < variant->right_count; i++) {
        const Right *right = &variant->rights[i];
        if (right->king_cell == NO_CELL)
            continue; // there is a right for every file
        bool is_shuffled = is_rank_full(compiler, right->king_cell);
        bool is_resized = inherited_before(compiler, node->place, lint->resize);
        if ((lint->rights >> i & 1) != 0 ||
            (inherited_before(compiler, node->place, lint->setup) && !is_shuffled && !is_resized))
            continue;
        Fault fault;
        fault_set(&fault, 0, "castling `%c` can never be played", right->letter);
        fault_hint(&fault, "no set-up has %s's king on %s and a partner on %s",
                   side_name(right->side), variant->board.name[right->king_cell],
                   variant->board.name[right->partner_cell]);
        inherited_warning(compiler, WARNING_UNUSED_CASTLING, NO_PIECE, node->place, lint->setup,
                          &fault);
        return;
    }
}

static void check_reason(const Lint *lint, const Node *reason) {
    const Variant *variant = lint->variant;
    const char *names[MAX_ENDINGS + ENDING_KINDS + 1] = {0};
    for (int i = 0; i < variant->ending_count; i++)
        names[i] = variant->endings[i].name;
    // The tests were written for the file as it stands, not for what --set makes of it.
    const Node *last_layer = variant->document.layers[variant->document.layer_count - 1];
    if (word_index(reason->text, names) >= 0 ||
        inherited_before(lint->compiler, reason->place, last_layer))
        return;
    compiler_warn(lint->compiler, WARNING_UNKNOWN_REASON, NO_PIECE, reason->place,
                  "this game has no ending called `%.60s`", reason->text);
    read_hint_words(lint->compiler, reason->text, names);
}

void lint_rules(Compiler *compiler) {
    const Variant *variant = compiler->variant;
    Lint lint = {.compiler = compiler,
                 .variant = variant,
                 .setup = variant->setups[0].text,
                 .resize = inherited_later(compiler, inherited_recut(compiler, "ranks"),
                                           inherited_resize(compiler, "files"))};
    lint.steps = arena_alloc(compiler->arena, (size_t)variant->man_end, sizeof *lint.steps);
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        travel_steps(variant, (Man)man, lint.steps[man]);
    find_reach(&lint);
    // A family that adds men or moves may well give a use to what seems to have none.
    if (variant_promises(variant, PROMISE_PATHS_SAY_ALL | PROMISE_ONLY_REMOVES)) {
        lint_pieces(&lint);
        lint_moves(&lint);
        lint_hands(&lint);
        check_castling(&lint);
    } else {
        for (int man = FIRST_MAN; man < variant->man_end; man++)
            lint.reach[man] = set_if(variant->board.cells, !variant->pieces[man].absent);
    }
    lint_checks(&lint);
    lint_shuffle(&lint);
    for (int i = 0; i < variant->ending_count; i++)
        if (variant->endings[i].family != NULL && variant->endings[i].family->lint_ending != NULL)
            variant->endings[i].family->lint_ending(&lint, &variant->endings[i]);
    FOR_EACH_RULE(rule, variant->rules)
        if (rule->family->lint != NULL)
            rule->family->lint(&lint, rule);
    for (int i = 0; i < variant->test_count; i++)
        if (variant->tests[i].reason != NULL)
            check_reason(&lint, variant->tests[i].reason);
}
