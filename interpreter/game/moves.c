#include "game/moves.h"

#include "game/ending.h"
#include "game/kernel.h"
#include "game/odd_moves.h"

#include <stdlib.h>

int kernel_build(const Variant *variant) {
    int build = variant->words / 2;
#ifdef FERZ_BMI_KERNELS
    enum { WIDTHS = 3 };
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") &&
        (variant->words < MAX_WORDS || __builtin_cpu_supports("avx2")))
        build += WIDTHS;
#endif
    return build;
}

const Kernel *kernel_choose(const Variant *variant) {
    static const Kernel *const BUILDS[] = KERNEL_BUILDS(kernel);
    return BUILDS[kernel_build(variant)];
}

Move *moves_new_buffer(const Variant *variant) {
    return malloc((size_t)variant->max_moves * sizeof(Move));
}

int moves_legal(const Position *position, Move *moves) {
    Position copy = *position;
    return ending_on_board(&copy, moves).ending != NULL ? 0 : moves_generate(&copy, moves);
}

int moves_generate(Position *position, Move *moves) {
    return position->kernel->generate(position, moves);
}

int moves_generate_noisy(Position *position, Move *moves) {
    return position->kernel->generate_noisy(position, moves);
}

// A capture en passant takes the place of another move only if it is safe, so it is never trusted.
static int generate_untried(Position *position, int (*generate)(Position *, Move *), Move *moves) {
    position->trusts_moves = position->variant->defers_safety && position->state.passing.count == 0;
    int count = generate(position, moves);
    position->trusts_moves = false;
    return count;
}

int moves_generate_untried(Position *position, Move *moves) {
    return generate_untried(position, position->kernel->generate, moves);
}

int moves_generate_noisy_untried(Position *position, Move *moves) {
    return generate_untried(position, position->kernel->generate_noisy, moves);
}

bool moves_in_check(const Position *position, Side side) {
    return position->kernel->in_check(position, side);
}

bool move_checks(Position *position, Move move) {
    Undo undo;
    position_make(position, move, &undo);
    bool checks = moves_in_check(position, side_other(undo.state.side));
    position_unmake(position, &undo);
    return checks;
}

bool move_gives_check(const Position *position, Move move) {
    Position copy = *position;
    return move_checks(&copy, move);
}

int moves_keep_unchecking(Position *position, Move *moves, int count) {
    return position->kernel->keep_unchecking(position, moves, count);
}

CellSet moves_attackers(const Position *position, int cell, Side side) {
    return position->kernel->attackers(position, cell, side);
}

CellSet moves_checkers(const Position *position, Side side, int *royal) {
    CellSet attackers = set_none();
    CellSet cells = position_royals(position, side);
    if (!set_any(cells) && moves_in_check(position, side))
        cells = position_royal_kind(position, side); // a family's check
    while (set_any(cells) && !set_any(attackers)) {
        *royal = set_pop(&cells);
        attackers = moves_attackers(position, *royal, side_other(side));
    }
    return attackers;
}

// A capture may not cost the mover a royal man that he needs. One that takes the enemy's last is
// safe.
static bool royals_survive(Position *position, Move move) {
    Side side = position->state.side;
    bool enemy_had_any = set_any(position_royal_kind(position, side_other(side)));
    Undo undo;
    position_make(position, move, &undo);
    bool wins = enemy_had_any && !set_any(position_royal_kind(position, side_other(side)));
    bool safe = wins || !moves_in_check(position, side);
    position_unmake(position, &undo);
    CellSet lost = set_none(); // by where they stand before the move
    for (const Change *change = undo.changes + undo.own_count; change < undo.changes + undo.count;
         change += change->slot == CARRY_SLOT ? 3 : 1)
        if (change->slot < MAX_CELLS && change->before >= FIRST_MAN &&
            (change->slot == move_to(move) || change->slot != move_from(move)))
            set_add(&lost, change->slot == move_to(move) ? move_from(move) : change->slot);
    return safe && position_can_spare(position, side, lost);
}

bool move_leaves_royals_safe(Position *position, Move move) {
    if (position->trusts_moves)
        return true;
    FOR_EACH_RULE(rule, position->variant->hooks.endangers)
        if (rule->family->endangers(rule->data, position, move))
            return false;
    if (!variant_promises(position->variant, PROMISE_ROYALS_STAY) &&
        position_is_capture(position, move))
        return royals_survive(position, move);
    Side side = position->state.side;
    Undo undo;
    position_make(position, move, &undo);
    bool safe = !moves_in_check(position, side);
    position_unmake(position, &undo);
    return safe;
}

bool move_is_safe(Position *position, Move move) {
    if (move_leaves_royals_safe(position, move))
        return true;
    const Rule *rule = position->variant->hooks.rescue;
    if (rule->family == NULL || move_sequel(move) != 0)
        return false;
    Move turns[MAX_CELLS + 1] = {move};
    return rule->family->extend(rule->data, position, turns, 1) > 0;
}

Promoting move_promoting(const Position *position, Move move) {
    const Promotion *promotion =
        &position->variant->pieces[position->board[move_from(move)]].promotion;
    Promoting promoting = {0};
    for (int i = 0; i < promotion->rule_count; i++) {
        const PromotionRule *rule = &promotion->rules[i];
        if (!set_has(rule->may[move_from(move)], move_to(move)) ||
            (rule->only_capture && !position_is_capture(position, move)) ||
            (rule->skips_passing && move_kind(move) == MOVE_EN_PASSANT))
            continue;
        promoting.may = true;
        promoting.must |= set_has(rule->must[move_from(move)], move_to(move));
        for (int choice = 0; choice < promotion->count; choice++)
            if ((rule->choices >> choice & 1) &&
                position_has_stock(position, rule, promotion->types[choice]))
                promoting.choices |= (uint64_t)1 << choice;
    }
    return promoting;
}

Move *move_add_if_safe(Position *position, Move move, Move *end) {
    const uint8_t *types =
        position->variant->pieces[position->board[move_from(move)]].promotion.types;
    Promoting promoting = move_promoting(position, move);
    for (uint64_t choices = promoting.choices; choices != 0; choices &= choices - 1) {
        Move promotion = move_with_promotion(move, types[__builtin_ctzll(choices)]);
        if (move_is_safe(position, promotion))
            *end++ = promotion;
    }
    if (!promoting.must && move_is_safe(position, move))
        *end++ = move;
    return end;
}

Move move_pass(const Position *position) {
    CellSet men = position_royal_kind(position, position->state.side);
    if (set_count(men) != 1)
        men = position->army[position->state.side];
    return set_any(men) ? move_new(MOVE_PASS, set_first(men), set_first(men)) : NO_MOVE;
}
