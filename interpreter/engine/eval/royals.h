// The safety of a royal man, and of his way to a goal.
#ifndef FERZ_ENGINE_EVAL_ROYALS_H
#define FERZ_ENGINE_EVAL_ROYALS_H

#include "engine/eval/camp.h"

enum {
    WHOLE_ARMY = 3072,    // about the force of the chess pieces
    HARMLESS_FORCE = 400, // too little to attack with
    DANGER_SCALE = 256,   // a danger of this many points costs as many; twice it, four times
    MOST_DANGER = 1024,
    MOST_CHECKS = 3,
    LONGEST_RUN = 7,
};

// Counts the pieces that could give check from one of the `safe` cells.
ALWAYS_INLINE Pair rate_checks(const Scope *scope, const Camp *own, const Camp *enemy,
                               CellSet safe) {
    const Position *position = scope->position;
    const Variant *variant = position->variant;
    CellSet pieces = set_minus(set_minus(position->army[enemy->side], enemy->pawns),
                               set_at(enemy->tier_men[ROYAL_TIER], 0));
    int checks = 0;
    while (set_any(pieces)) {
        const Word *sight = sight_on(scope->cache, set_pop(&pieces));
        CellSet cells = set_and(set_and(set_at(sight, SIGHT_CAPTURES), safe),
                                sources_of(scope->traits, (Man)sight[SIGHT_MAN], own->royal));
        if (set_any(cells))
            checks += set_any(attackers_among(variant, &variant->pieces[sight[SIGHT_MAN]].movement,
                                              cells, own->royal, scene_of(position, enemy->side)));
    }
    return scope->terms[W_DANGER_CHECK] * smaller(checks, MOST_CHECKS);
}

// Counts the kinds of men in hand who could.
ALWAYS_INLINE Pair rate_drops(const Scope *scope, const Camp *own, const Camp *enemy,
                              CellSet safe) {
    const Position *position = scope->position;
    const Variant *variant = position->variant;
    const Roster *roster = &scope->traits->rosters[enemy->side];
    int checks = 0;
    for (int i = roster->pawn_count; i < roster->count; i++)
        if (position->hand[roster->men[i]] > 0 &&
            set_any(variant->pieces[roster->men[i]].drop.cells))
            checks += set_any(attackers_among(variant, &variant->pieces[roster->men[i]].movement,
                                              set_and(position->men[NO_MAN], safe), own->royal,
                                              scene_of(position, enemy->side)));
    return scope->terms[W_DANGER_DROP_CHECK] * smaller(checks, MOST_CHECKS) +
           pair_share(scope->terms[W_DANGER_HELD], smaller(enemy->held_force, WHOLE_ARMY) / 4);
}

ALWAYS_INLINE int64_t cost_of_danger(int danger) {
    int64_t felt = danger < 0 ? 0 : smaller(danger, MOST_DANGER * GRAIN);
    return felt * felt / (DANGER_SCALE * GRAIN);
}

// Dangers make one another worse, so their sum is squared.
ALWAYS_INLINE Pair rate_danger(const Scope *scope, const Camp *own, const Camp *enemy, int threat) {
    const Variant *variant = scope->traits->variant;
    const Pair *terms = scope->terms;
    CellSet around = scope->traits->terrain.around[own->royal];
    CellSet guarded = set_or(own->double_attacks, set_minus(own->attacks, own->royal_attacks));
    CellSet weak = set_minus(enemy->attacks, guarded);
    CellSet safe = set_or(
        set_minus(variant->board.cells, own->attacks),
        set_and(weak, set_or(enemy->double_attacks, set_if(set_all(), enemy->held_force > 0))));
    safe = set_minus(safe, scope->position->army[enemy->side]);
    Pair danger = terms[W_DANGER] + enemy->menace + pair_share(terms[W_DANGER_FORCE], threat) +
                  terms[W_DANGER_HIT] * enemy->hits +
                  terms[W_DANGER_WEAK] * count_in(around, weak) +
                  terms[W_DANGER_GUARDED] * count_in(around, guarded);
    if (variant->walls_are_holes)
        danger += terms[W_DANGER_HOLE] * count_in(around, scope->position->men[WALL]);
    if (enemy->hits > 0 || scope->traits->rewards_harrying)
        danger += rate_checks(scope, own, enemy, safe);
    if (enemy->held_force > 0)
        danger += rate_drops(scope, own, enemy, safe);
    const CellSet *perils = scope->traits->perils[enemy->side];
    if (perils != NULL)
        danger += terms[W_DANGER_PERIL] * count_in(set_and(perils[own->royal], enemy->attacks),
                                                   scope->position->army[own->side]);
    if (scope->traits->rewards_harrying)
        danger += terms[W_DANGER_HARRIED];
    return -pair_of(cost_of_danger(pair_opening(danger)), cost_of_danger(pair_ending(danger)));
}

ALWAYS_INLINE Pair rate_shelter(const Scope *scope, const Camp *own, const Camp *enemy) {
    const Terrain *terrain = &scope->traits->terrain;
    const Pair *terms = scope->terms;
    CellSet precinct = terrain->precinct[own->side][own->royal];
    CellSet around = terrain->around[own->royal];
    bool may_castle = (scope->position->state.rights & scope->traits->rights[own->side]) != 0;
    return scope->values->exposure[own->side][own->royal] +
           terms[W_SHELTER] * count_in(precinct, own->pawns) +
           terms[W_CLOSE_SHELTER] * count_in(around, own->pawns) +
           terms[W_OPEN_FLANK] * set_count(set_minus(precinct, own->pawn_lines)) +
           terms[W_STORM] * count_in(precinct, enemy->pawn_attacks) +
           terms[W_CASTLING_RIGHT] * may_castle;
}

// Counts the steps that a royal man can take by a shortest way to his goal, before each such way
// is attacked or has a pawn of his own on it. The nearer he is, the more they matter.
ALWAYS_INLINE Pair rate_run(const Scope *scope, const Camp *own, const Camp *enemy) {
    if (scope->traits->runners[own->side] == 0 || own->royal == NO_ROYAL)
        return 0;
    const Variant *variant = scope->traits->variant;
    Man man = scope->position->board[own->royal];
    const uint8_t *to_goal = scope->traits->men[man].to_goal;
    int distance = to_goal[own->royal];
    if (distance > LONGEST_RUN)
        return 0;
    CellSet barred = set_or(enemy->attacks, own->pawns);
    int steps = 0;
    for (CellSet front = set_of(own->royal); steps < distance; steps++) {
        CellSet next = set_none();
        while (set_any(front))
            next = set_or(next, first_jumps(variant, man, set_pop(&front), LEAPS_QUIET));
        for (next = set_minus(next, barred); set_any(next);) {
            int cell = set_pop(&next);
            front = set_or(front, set_if(set_of(cell), to_goal[cell] == distance - steps - 1));
        }
        if (!set_any(front))
            break;
    }
    return pair_share(scope->terms[W_OPEN_STEP] * steps,
                      4 * FULL_SHARE / (distance * distance + 3));
}

ALWAYS_INLINE Pair rate_royal(const Scope *scope, const Camp *own, const Camp *enemy) {
    if (own->royal == NO_ROYAL)
        return 0;
    const CellSet precinct = scope->traits->terrain.precinct[own->side][own->royal];
    Pair score =
        scope->terms[W_ROYAL_NEAR_PAWNS] * count_in(precinct, set_or(own->pawns, enemy->pawns));
    // Nobody need hide where he cannot be checked.
    if (enemy->force < HARMLESS_FORCE || (scope->traits->variant->bars & BARS_CHECKS) != 0)
        return score;
    int threat = smaller(enemy->force, WHOLE_ARMY * 3 / 2) * FULL_SHARE / WHOLE_ARMY;
    return score + pair_share(rate_shelter(scope, own, enemy), threat) +
           rate_danger(scope, own, enemy, threat);
}

#endif
