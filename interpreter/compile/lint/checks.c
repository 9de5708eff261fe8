// Rules about check and royal men that can never apply, or that leave a side without its king.
#include "compile/inherited.h"
#include "compile/lint/lint.h"
#include "compile/read.h"

// The last change to who is royal, or to what may befall him.
static const Node *find_cause(const Lint *lint) {
    Compiler *compiler = lint->compiler;
    const Node *cause = node_key(compiler->root, "check");
    for (const Family *const *family = FAMILIES; *family != NULL; family++)
        if (((*family)->promises & PROMISE_ROYALS_STAY) == 0 && (*family)->section != NULL)
            cause = inherited_later(
                compiler, cause, inherited_removal(compiler, (*family)->section, (*family)->key));
    for (int man = FIRST_MAN; man < lint->variant->man_end; man++)
        cause = inherited_later(compiler, cause, lint_written(lint, (Man)man, "royal", NULL));
    return inherited_later(compiler, cause, lint->setup);
}

TypeSet lint_royals_in_play(const Lint *lint) {
    TypeSet types = 0;
    for (int man = FIRST_MAN; man < lint->variant->man_end; man++)
        if (lint->variant->pieces[man].royal && set_any(lint->reach[man]))
            types |= (TypeSet)1 << man_type((Man)man);
    return types;
}

// Whether a royal man can leave the board, or become something else.
static bool royals_can_go(const Variant *variant) {
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        if (variant->pieces[man].royal && variant->pieces[man].promotion.count > 0)
            return true;
    return !variant_promises(variant, PROMISE_ROYALS_STAY) || variant->has_spare_royals;
}

// Whether both sides start with a royal man of these types.
static bool both_have(const Lint *lint, TypeSet types) {
    bool has[SIDES] = {0};
    for (int cell = 0; cell < lint->variant->board.cell_count; cell++) {
        Man man = lint->compiler->start[cell];
        has[man_side(man)] |= lint->variant->pieces[man].royal && types_have(types, man_type(man));
    }
    return has[WHITE] && has[BLACK];
}

static void warn_of_ending(const Lint *lint, const Ending *ending, const char *obstacle,
                           const char *hint) {
    Fault fault;
    fault_set(&fault, 0, "`%.60s` can never happen, since %s", ending->name, obstacle);
    fault_hint(&fault, "%s", hint);
    inherited_warning(lint->compiler, WARNING_UNUSED_ENDING, NO_PIECE, ending->place,
                      find_cause(lint), &fault);
}

void lint_needs_check(const Lint *lint, const Ending *ending) {
    if (lint_royals_in_play(lint) == 0)
        warn_of_ending(lint, ending, "there is no royal man to check", "");
    else if (lint->variant->bars & BARS_CHECKS)
        warn_of_ending(lint, ending, "giving check is forbidden", "");
}

void lint_needs_royal_gone(const Lint *lint, const Ending *ending) {
    if (both_have(lint, ending->types) && !royals_can_go(lint->variant))
        warn_of_ending(lint, ending, "a royal man is never captured",
                       "for a king that can be captured, write `royal: false`");
}

static bool has_checking_move(const MoveRule *rule) {
    for (int i = 0; i < rule->part_count; i++)
        if (has_checking_move(&rule->parts[i]))
            return true;
    return rule->only_checks;
}

void lint_warn_of_no_royal(const Lint *lint, Place place, const char *rule) {
    Fault fault;
    fault_set(&fault, 0, "`%s` has no effect, since there is no royal man to check", rule);
    inherited_warning(lint->compiler, WARNING_TOO_FEW_ROYALS, NO_PIECE, place, find_cause(lint),
                      &fault);
}

static void check_without_royals(const Lint *lint) {
    const Variant *variant = lint->variant;
    for (int man = FIRST_MAN; man < man_of(variant->declared_types + 1, WHITE); man++) {
        const Piece *piece = &variant->pieces[man];
        if (has_checking_move(piece->rule))
            lint_warn_of_no_royal(lint, piece->place, "only: check");
        if (!piece->absent && !piece->drop.may_mate)
            lint_warn_of_no_royal(lint, piece->place, "mate: forbidden");
    }
}

static void check_last_royal(const Lint *lint) {
    if (!lint->variant->only_last_royal || lint->most_royals > 1 || lint->variant->royals_change)
        return;
    Fault fault;
    fault_set(&fault, 0, "`royals: last` has no effect, since no side has two royal men");
    fault_hint(&fault, "put another in the set-up, or give a second piece `royal: true`");
    inherited_warning(lint->compiler, WARNING_TOO_FEW_ROYALS, NO_PIECE,
                      node_key(node_get(lint->compiler->root, "check"), "royals")->place,
                      lint->setup, &fault);
}

// A game that only inherits the ending has no need to know that it lost it.
static void check_proved_draw(const Lint *lint) {
    const Variant *variant = lint->variant;
    Compiler *compiler = lint->compiler;
    const Ending *ending = variant->ending_of[ENDING_PROVED];
    if (ending == NULL)
        return;
    const Ending *rival = variant_doubts_draws(variant);
    const Family *breaker = variant_breaker(variant, PROMISES_OF_ENDGAMES);
    const Node *hands =
        inherited_later(compiler, node_key(compiler->root, "captures"), lint->setup);
    if (variant->has_hands && !inherited_before(compiler, ending->place, hands))
        compiler_warn(
            compiler, WARNING_UNUSED_ENDING, NO_PIECE, ending->place,
            "`proved-draw` can never happen, since a game with drops has no endgame tables");
    else if (breaker != NULL && !variant->has_hands &&
             !inherited_before(compiler, ending->place, compiler_rule(compiler, breaker)->key))
        compiler_warn(compiler, WARNING_UNUSED_ENDING, NO_PIECE, ending->place,
                      "`proved-draw` can never happen, since a game with %s has no endgame "
                      "tables",
                      breaker->name);
    else if (rival != NULL && !variant->has_hands)
        compiler_warn(compiler, WARNING_UNUSED_ENDING, NO_PIECE,
                      document_overrides(&variant->document, rival->place, ending->place)
                          ? rival->place
                          : ending->place,
                      "`proved-draw` can never happen, since `%s` has a winner", rival->name);
}

void lint_checks(const Lint *lint) {
    check_proved_draw(lint);
    if (lint->variant->ending_of[ENDING_PERPETUAL] != NULL)
        lint_needs_check(lint, lint->variant->ending_of[ENDING_PERPETUAL]);
    if (lint_royals_in_play(lint) == 0)
        check_without_royals(lint);
    check_last_royal(lint);
}
