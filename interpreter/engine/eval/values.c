#include "engine/eval/values.h"

#include <math.h>
#include <stdlib.h>

enum {
    LEAST_WORTH = 10,
    MOST_WORTH = 20000,
    COMPOUND_MOVES = 20, // beyond these, more moves add only their own worth
    CHESS_PRIZE = 280,   // for an average man of the chess set
    GOAL_APPEAL = 1000,
    FEATURES = (W_HOME - W_REACH) / ROLES + 1, // of a cell, in the order of their weights
};

// A weight's two parts, times `amount`.
static Pair weigh(const Values *values, int weight, double amount) {
    Pair term = values->terms[weight];
    return pair_of(llround(pair_opening(term) * amount), llround(pair_ending(term) * amount));
}

// `pair` times one of the weights that are a SHARE.
static Pair share_of(const Values *values, int weight, Pair pair) {
    Pair term = values->terms[weight];
    return pair_of((int64_t)pair_opening(pair) * pair_opening(term) / (100 * GRAIN),
                   (int64_t)pair_ending(pair) * pair_ending(term) / (100 * GRAIN));
}

static int clamp_worth(int worth, int least) {
    return (int)fmax(least * GRAIN, fmin(worth, MOST_WORTH * GRAIN));
}

static Pair worth_of_moves(const Values *values, const ManTraits *traits) {
    double compound = fmin(traits->usual, COMPOUND_MOVES);
    Pair worth = weigh(values, W_LEAPS, traits->leaps) +
                 weigh(values, W_CROWDED_SLIDES, traits->crowded - traits->leaps) +
                 weigh(values, W_OPEN_SLIDES, traits->open - traits->crowded) +
                 weigh(values, W_COMPOUND, compound * compound / 10) +
                 weigh(values, W_SWAY, traits->sway) + weigh(values, W_CONTACTS, traits->contacts) +
                 weigh(values, W_PROMOTION_GAIN, traits->gain / 1000.0);
    if (traits->role == ROLE_PAWN)
        return worth + weigh(values, W_PAWN, 1);
    double confinement = traits->gain > 0 ? 0 : 1 - traits->coverage;
    return worth + weigh(values, W_OFFICER, fmin(1, traits->usual)) +
           weigh(values, W_CAPTURE_SURPLUS, traits->captures) +
           weigh(values, W_CONFINEMENT, confinement) +
           weigh(values, W_CONFINED_MOVES, confinement * traits->usual);
}

// Where captured men come back, or any man can sweep away several, the strong are worth less.
static Pair material_of(const Values *values, Man man) {
    const Variant *variant = values->traits->variant;
    const ManTraits *traits = &values->traits->men[variant->pieces[man].after_move];
    if (traits->role == ROLE_ROYAL && !variant->has_spare_royals)
        return 0;
    if (values->traits->men_are_burdens)
        return weigh(values, W_BURDEN, 1) + weigh(values, W_BURDEN_SHARE, traits->force / 100.0);
    Pair worth = worth_of_moves(values, traits);
    if (variant->captures.to_hand)
        worth = weigh(values, W_RECYCLED, 1) + share_of(values, W_RECYCLED_SHARE, worth);
    if (values->traits->sweeper != NULL)
        worth = weigh(values, W_SWEEPING, 1) + share_of(values, W_SWEEPING_SHARE, worth);
    return pair_of(clamp_worth(pair_opening(worth), LEAST_WORTH),
                   clamp_worth(pair_ending(worth), LEAST_WORTH));
}

// Where a player wants to lose his men, nothing that is known of other games holds.
static bool applies(const Traits *traits, int weight) {
    bool is_for_burdens = weight >= W_BURDEN && weight <= W_LAST_BURDENED_THREATS;
    return is_for_burdens == traits->men_are_burdens;
}

static int cheapest_starter(const Values *values) {
    const Variant *variant = values->traits->variant;
    int cheapest = 0;
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        int worth = values_middling(values->men[man].material);
        if (variant->pieces[man].starting_count > 0 && worth > 0 &&
            (cheapest == 0 || worth < cheapest))
            cheapest = worth;
    }
    return cheapest > 0 ? cheapest : 100;
}

static void price_men(Values *values) {
    const Variant *variant = values->traits->variant;
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        values->men[man].material = material_of(values, (Man)man);
    values->pawn = cheapest_starter(values);
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        ManValues *own = &values->men[man];
        if (variant->pieces[man].value != 0) {
            int given = values_in_points(values, variant->pieces[man].value);
            given =
                clamp_worth((int)fmax(-MOST_WORTH, fmin(given, MOST_WORTH)) * GRAIN, -MOST_WORTH);
            own->material = pair_of(given, given);
        }
        own->held = own->material + weigh(values, W_HELD, 1) +
                    share_of(values, W_HELD_SHARE, own->material);
        own->frozen = weigh(values, W_FROZEN, 1) + share_of(values, W_FROZEN_SHARE, own->material);
        values->worth[man] = values_middling(own->material);
    }
}

static void price_captures(Values *values) {
    const Variant *variant = values->traits->variant;
    double total = CHESS_PRIZE;
    int count = 1;
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        const Piece *piece = &variant->pieces[man];
        values->prize[man] = values->worth[man] + values->worth[piece->captured_as];
        if (piece->base == man && !piece->royal) {
            total += (double)piece->starting_count * abs(values->prize[man]);
            count += piece->starting_count;
        }
    }
    values->unit = (int)(USUAL_UNIT * sqrt(total / count / CHESS_PRIZE));
}

static const double USUAL_FREEDOM = 0.7; // the share of his expected moves that are safe and open

static void describe_cell(const Traits *game, Man man, int cell, double features[FEATURES]) {
    const ManTraits *traits = &game->men[man];
    double centre = game->terrain.centre[cell];
    double advance = game->terrain.advance[man_side(man)][cell];
    double usual = fmax(1, traits->usual);
    const double found[FEATURES] = {
        traits->moves[cell] / usual, traits->control[cell] / usual, centre,      advance,
        advance * advance,           centre * fmin(2 * advance, 1), advance == 0};
    for (int i = 0; i < FEATURES; i++)
        features[i] = found[i];
}

// On average they add nothing, so that `material` is what the man is worth.
static void rate_cells(Values *values, Man man) {
    const Traits *game = values->traits;
    const ManTraits *traits = &game->men[man];
    double means[FEATURES] = {0};
    double features[FEATURES];
    CellSet usual = traits->haunts;
    if (traits->role == ROLE_PAWN && !set_within(usual, game->terrain.far_half[man_side(man)]))
        usual = set_minus(usual, game->terrain.far_half[man_side(man)]);
    for (CellSet cells = usual; set_any(cells);) {
        describe_cell(game, man, set_pop(&cells), features);
        for (int i = 0; i < FEATURES; i++)
            means[i] += features[i] / set_count(usual);
    }
    for (int cell = 0; cell < game->variant->board.cell_count; cell++) {
        describe_cell(game, man, cell, features);
        Pair *psqt = &values->men[man].psqt[cell];
        *psqt = values->men[man].material;
        for (int i = 0; i < FEATURES; i++)
            *psqt += weigh(values, W_REACH + i * ROLES + (int)traits->role, features[i] - means[i]);
    }
}

static void rate_promotion(Values *values, Man man, int cell) {
    const ManTraits *traits = &values->traits->men[man];
    ManValues *own = &values->men[man];
    int step = traits->to_promotion[cell] - 1;
    if (step >= MARCH_STEPS || traits->gain == 0)
        return;
    double gain = traits->gain / 1000.0;
    if (traits->role != ROLE_PAWN) {
        own->psqt[cell] += weigh(values, W_OFFICER_MARCH_GAIN, ldexp(gain, -step));
        return;
    }
    own->psqt[cell] += weigh(values, W_MARCH + step, 1);
    own->psqt[cell] += weigh(values, W_MARCH_GAIN, ldexp(gain, -step));
    own->passed[cell] =
        weigh(values, W_PASSED + step, 1) + weigh(values, W_PASSED_GAIN + step, gain);
}

static void rate_progress(Values *values, Man man) {
    const Traits *game = values->traits;
    const ManTraits *traits = &game->men[man];
    for (int cell = 0; cell < game->variant->board.cell_count; cell++) {
        rate_promotion(values, man, cell);
        int step = traits->to_goal[cell] > 0 ? traits->to_goal[cell] - 1 : 0;
        if (step < MARCH_STEPS)
            values->men[man].psqt[cell] +=
                weigh(values, (traits->role == ROLE_ROYAL ? W_ROYAL_GOAL : W_GOAL) + step, 1);
        bool ends = traits->to_goal[cell] == 0 || traits->to_haven[cell] == 0;
        int appeal = values_middling(values->men[man].psqt[cell] - values->men[man].material);
        values->men[man].appeal[cell] = (int16_t)(appeal + ends * GOAL_APPEAL);
        double advance = game->terrain.advance[man_side(man)][cell];
        values->men[man].linked[cell] = weigh(values, W_CONNECTED_ADVANCE, pow(advance, 3));
    }
}

static void rate_mobility(Values *values, Man man) {
    const ManTraits *traits = &values->traits->men[man];
    double usual = traits->usual * USUAL_FREEDOM;
    for (int count = 0; traits->role != ROLE_PAWN && count <= MOST_MOBILITY; count++)
        values->men[man].mobility[count] =
            weigh(values, W_MOBILITY + (int)traits->role, count - usual) +
            weigh(values, W_FIRST_MOBILITY + (int)traits->role, log((1 + count) / (1 + usual))) +
            weigh(values, W_BURDENED_MOVES, count);
}

static void rate_role(Values *values, Man man) {
    const ManTraits *traits = &values->traits->men[man];
    const Pair *terms = values->terms + traits->role;
    ManValues *own = &values->men[man];
    if (traits->role == ROLE_PAWN)
        return;
    own->invasion = terms[W_INVASION];
    own->near_enemy = terms[W_NEAR_ENEMY_ROYAL];
    if (traits->role == ROLE_ROYAL)
        return;
    own->near_own = terms[W_NEAR_OWN_ROYAL];
    own->crowd = terms[W_PAWN_CROWD];
    own->attacker = terms[W_DANGER_ATTACKER];
    own->force = traits->force;
    own->tier = traits->tier;
    own->is_bound = traits->is_bound;
    for (int post = 0; post < POSTS; post++)
        own->posts[post] = terms[W_OUTPOST] * ((post & POST_GUARDED) != 0) +
                           terms[W_HALF_OPEN_LINE] * ((post & POST_OWN_LINE) == 0) +
                           terms[W_OPEN_LINE] * ((post & (POST_OWN_LINE | POST_ENEMY_LINE)) == 0);
}

// The tables that go by cell and by count of moves.
static void price_places(Values *values) {
    const Traits *game = values->traits;
    for (int man = FIRST_MAN; man < game->variant->man_end; man++) {
        rate_cells(values, (Man)man);
        rate_progress(values, (Man)man);
        rate_mobility(values, (Man)man);
        rate_role(values, (Man)man);
    }
    for (Side side = WHITE; side < SIDES; side++)
        for (int cell = 0; cell < game->variant->board.cell_count; cell++)
            values->exposure[side][cell] =
                weigh(values, W_EXPOSED_CENTRE, game->terrain.centre[cell]) +
                weigh(values, W_EXPOSED_ADVANCE, sqrt((double)game->terrain.advance[side][cell]));
}

Values *values_new(const Traits *traits, const Weights *weights) {
    size_t men = (size_t)traits->variant->man_end;
    Values *values = calloc(1, sizeof *values + men * sizeof *values->men);
    if (values == NULL)
        return NULL;
    values->traits = traits;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        if (applies(traits, i))
            values->terms[i] = pair_of(lroundf(weights->at[i][STAGE_OPENING] * GRAIN),
                                       lroundf(weights->at[i][STAGE_ENDING] * GRAIN));
    for (int i = 0; i < THREAT_TERMS; i++)
        values->terms[W_PAWN_THREAT + i] += values->terms[W_BURDENED_THREATS + i];
    price_men(values);
    price_captures(values);
    price_places(values);
    return values;
}
