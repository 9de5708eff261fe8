// Moves that do not do what their words seem to say.
#include "compile/inherited.h"
#include "compile/lint/lint.h"

static void check_bearings(const Lint *lint, int type, const MoveRule *rule, bool is_first) {
    if (!is_first && rule->shares_bearing) {
        Diagnostics *diagnostics = lint->compiler->diagnostics;
        compiler_warn(lint->compiler, WARNING_WIDE_DIRECTION, type, rule->relative_dirs,
                      "`outward`, `inward` and `across` are judged for each of this step's "
                      "jumps apart, so `outward` is not only straight on");
        diagnostics_hint(diagnostics,
                         "for one line, write `straight-on` or `straight-back`; to keep these "
                         "moves, put `dirs` on each jump");
    }
    for (int i = 0; i < rule->part_count; i++)
        check_bearings(lint, type, &rule->parts[i],
                       is_first && (i == 0 || rule->kind != RULE_STEPS));
}

static const MoveRule *find_open_move(const MoveRule *rule, int taker) {
    const MoveRule *found = rule->has_paths && types_have(rule->en_passant, taker) ? rule : NULL;
    for (int i = 0; i < rule->part_count && found == NULL; i++)
        found = find_open_move(&rule->parts[i], taker);
    return found;
}

// Whether the man, in any form, could take `victim` en passant.
static bool takes_passing(const Variant *variant, Man man, Man victim) {
    return (variant->pieces[victim].taken_passing & variant->pieces[man].forms) != 0;
}

static bool is_in_play(const Lint *lint, Man man) {
    for (int form = FIRST_MAN; form < lint->variant->man_end; form++)
        if (lint->variant->pieces[form].base == man && set_any(lint->reach[form]))
            return true;
    return false;
}

static void check_taker(const Lint *lint, int taker, int victim) {
    const Piece *pieces = lint->variant->pieces;
    const MoveRule *move = NULL;
    Man idle = NO_MAN;
    for (Side side = WHITE; side < SIDES; side++) {
        Man man = man_of(taker, side);
        Man enemy = man_of(victim, side_other(side));
        // With unequal armies, a name that is written for both sides may serve just one.
        if (takes_passing(lint->variant, man, enemy))
            return;
        if (move == NULL && is_in_play(lint, man) && is_in_play(lint, enemy)) {
            move = find_open_move(pieces[enemy].rule, taker);
            idle = man;
        }
    }
    if (move == NULL)
        return;
    Diagnostics *diagnostics = lint->compiler->diagnostics;
    const Node *cause = lint_written(lint, idle, "moves", NULL);
    bool is_inherited = inherited_before(lint->compiler, move->place, cause);
    compiler_warn(lint->compiler, WARNING_UNUSED_EN_PASSANT, taker,
                  is_inherited ? cause->place : move->place, "`%s` can never take `%s` en passant",
                  pieces[man_of(taker, WHITE)].symbol, pieces[man_of(victim, WHITE)].symbol);
    if (move_rule_shoots(pieces[idle].rule))
        diagnostics_hint(diagnostics,
                         "a shot never does: add a capture that moves, or leave out `en-passant`");
    else
        diagnostics_hint(diagnostics, "that needs a capture which ends on a cell that the move "
                                      "passes, and which takes no man on its way");
}

static void check_betza_taker(const Lint *lint, int type) {
    const Variant *variant = lint->variant;
    Place place = {0};
    for (Side side = WHITE; side < SIDES; side++) {
        Place written = move_rule_takes_passing(variant->pieces[man_of(type, side)].rule);
        if (written.source == NULL)
            continue;
        place = written;
        for (int victim = 1; victim <= variant->type_count; victim++)
            if (takes_passing(variant, man_of(type, side), man_of(victim, side_other(side))))
                return;
    }
    if (place.source == NULL)
        return;
    Diagnostics *diagnostics = lint->compiler->diagnostics;
    compiler_warn(lint->compiler, WARNING_UNUSED_EN_PASSANT, type, place,
                  "`e` has no effect: no move is open to this piece's capture en passant");
    diagnostics_hint(diagnostics, "leave it out, add a double step such as `ifmnD`, or put "
                                  "`en-passant: true` on the move that may be taken");
}

void lint_moves(const Lint *lint) {
    const Variant *variant = lint->variant;
    for (int type = 1; type <= variant->declared_types; type++) {
        for (Side side = WHITE; side < SIDES; side++)
            check_bearings(lint, type, variant->pieces[man_of(type, side)].rule, true);
        check_betza_taker(lint, type);
        for (int victim = 1; victim <= variant->declared_types; victim++)
            check_taker(lint, type, victim);
    }
}
