// The evaluation, and the other questions that a search asks at every node.
#include "compile/board/travel.h"
#include "engine/eval/forcing.h"
#include "engine/eval/pawns.h"
#include "engine/eval/pieces.h"
#include "engine/eval/royals.h"
#include "engine/eval/siege.h"
#include "game/ending.h"
#include "game/moves.h"

enum {
    HUNTED_FORCE = 600, // a royal man with no more than this beside him may be hunted down
    HUNTING_LEAD = 150,
    MATING_LEAD = 400, // more than a minor piece
    WHOLE = 100 * GRAIN,
    BRITTLE_MEN = 2,
    LINE_WORDS = 8, // in a line of the processor's cache
};

// How many men a side can lose before a rule that counts them is met; at least 1 while it plays.
ALWAYS_INLINE int men_to_spare(const Position *position, const Ending *ending, Side side) {
    CellSet men = ending->types == variant_all_types(position->variant)
                      ? position->army[side]
                      : position_men_of_types(position, side, ending->types);
    return set_count(men) + position_held(position, side, ending->types) - ending->count;
}

ALWAYS_INLINE Pair term_for_few(const Scope *scope, int first, int left) {
    return left >= 1 && left <= FEW_LEFT ? scope->terms[first + left - 1] : 0;
}

ALWAYS_INLINE Pair rate_last_men(const Scope *scope, const Ending *ending, Side side,
                                 CellSet attacked) {
    Pair score = 0;
    for (TypeSet types = ending->types; types != 0; types &= types - 1) {
        Man man = man_of(__builtin_ctzll(types), side);
        const Piece *piece = &scope->traits->variant->pieces[man];
        CellSet men = position_men_of_types(scope->position, side, piece->forms);
        if (piece->base == man && set_count(men) == 1)
            score += scope->terms[W_LAST_OF_KIND] +
                     scope->terms[W_LAST_ATTACKED] * set_meets(men, attacked);
    }
    return score;
}

// Goals are already in the values of the cells.
ALWAYS_INLINE Pair rate_endings(const Scope *scope, const Camp *own, const Camp *enemy) {
    const Position *position = scope->position;
    Pair score = 0;
    for (int i = 0; i < position->variant->board_ending_count; i++) {
        const Ending *ending = &position->variant->endings[i];
        Result result = ending->result[own->side];
        if (ending->measure == BY_MEN)
            score += result *
                     term_for_few(scope, W_SPARE_MEN, men_to_spare(position, ending, own->side));
        else if (ending->measure == BY_COUNTER)
            score += result *
                     term_for_few(scope, W_COUNT_LEFT,
                                  ending->count - position->counters[ending->counter][own->side]);
        else if (ending->measure == BY_SCARCEST)
            score += result * rate_last_men(scope, ending, own->side, enemy->attacks);
    }
    return score;
}

// The stronger side drives the royal man from the centre, takes his room, and brings up its own.
ALWAYS_INLINE Pair rate_hunt(const Scope *scope, const Camp *own, const Camp *enemy) {
    if (enemy->force > HUNTED_FORCE || own->force < enemy->force + HUNTING_LEAD ||
        enemy->royal == NO_ROYAL)
        return 0;
    const Terrain *terrain = &scope->traits->terrain;
    const Pair *terms = scope->terms;
    CellSet room = set_minus(enemy->royal_attacks, own->attacks);
    int remoteness = FULL_SHARE - (int)(terrain->centre[enemy->royal] * FULL_SHARE);
    return pair_share(terms[W_HUNT_CORNER], remoteness) +
           terms[W_HUNT_APPROACH] * terrain->near[own->royal][enemy->royal] +
           terms[W_HUNT_ROOM] * (set_count(enemy->royal_attacks) / 2 - set_count(room));
}

// The part of a lead, out of WHOLE, that can be turned into a win.
ALWAYS_INLINE Pair winnable_share(const Scope *scope, const Camp *leader, const Camp *other) {
    const Traits *traits = scope->traits;
    const Variant *variant = traits->variant;
    Pair share = pair_of(WHOLE, WHOLE);
    bool needs_force = !variant->has_hands && variant->measured[BY_COUNTER] == NULL &&
                       variant->measured[BY_SCARCEST] == NULL && other->royal != NO_ROYAL;
    if (other->royal != NO_ROYAL) {
        const ManTraits *royal = &traits->men[scope->position->board[other->royal]];
        share += term_for_few(scope, W_HAVEN_SHARE, royal->to_haven[other->royal]);
        needs_force &= royal->to_goal[other->royal] == FAR_AWAY;
    }
    if (needs_force && leader->force - other->force < MATING_LEAD)
        share += term_for_few(scope, traits->baring ? W_PAWNLESS_BARING_SHARE : W_PAWNLESS_SHARE,
                              set_count(leader->pawns) + 1);
    return share;
}

// Both sides' pieces have been rated, so that each knows what the other attacks.
ALWAYS_INLINE Pair rate_side(const Scope *scope, const Camp *own, const Camp *enemy,
                             Pair parts[SIDE_GAUGES]) {
    parts[GAUGE_THREATS] = rate_threats(scope, own, enemy);
    parts[GAUGE_PASSERS] = rate_passers(scope, own, enemy) + rate_run(scope, own, enemy);
    parts[GAUGE_ROYAL] = rate_royal(scope, own, enemy);
    return own->score + parts[GAUGE_THREATS] + parts[GAUGE_PASSERS] + parts[GAUGE_ROYAL] +
           rate_endings(scope, own, enemy) + rate_hunt(scope, own, enemy);
}

// What the player to move gains by the men who are frozen.
static Pair rate_frozen(const Values *values, const Position *position) {
    Pair score = 0;
    for (CellSet frozen = moves_frozen(position); set_any(frozen);) {
        Man man = position->board[set_pop(&frozen)];
        score += values->men[man].frozen * (man_side(man) == position->state.side ? 1 : -1);
    }
    return score;
}

// `phase` falls from FULL_SHARE to 0 as the pieces go.
ALWAYS_INLINE int blend(Pair pair, int phase) {
    return (int)(((int64_t)pair_opening(pair) * phase +
                  (int64_t)pair_ending(pair) * (FULL_SHARE - phase)) /
                 FULL_SHARE);
}

// What a score was made of, for the player to move and then his enemy.
typedef struct {
    Pair sides[SIDES][SIDE_GAUGES];
    Pair pieces;
    int phase;
    int royals[SIDES];
} Parts;

static int add_up(const Values *values, EvalCache *cache, const Position *position, Parts *parts) {
    const Traits *traits = values->traits;
    Scope scope = {values, traits, position, values->terms, position_occupied(position), cache};
    const Word *entry = pawn_entry(&scope);
    Side side = position->state.side;
    Word tiers[SIDES][2][TIERS][SET_WORDS];
    Camp own;
    Camp enemy;
    pitch_camp(&scope, entry, side, tiers[0], &own);
    pitch_camp(&scope, entry, side_other(side), tiers[1], &enemy);
    rate_pieces(&scope, &own, &enemy);
    rate_pieces(&scope, &enemy, &own);

    Pair lead = (Pair)entry[ENTRY_SCORE] * (side == WHITE ? 1 : -1) +
                rate_side(&scope, &own, &enemy, parts->sides[0]) -
                rate_side(&scope, &enemy, &own, parts->sides[1]) + scope.terms[W_TEMPO] +
                scope.terms[W_TEMPO_HANDS] * traits->variant->has_hands;
    if (traits->freezes)
        lead += rate_frozen(values, position);
    int phase =
        smaller(FULL_SHARE, (own.force + enemy.force) * FULL_SHARE / (traits->starting_force + 1));
    parts->pieces = own.score - enemy.score;
    parts->phase = phase;
    parts->royals[0] = own.royal;
    parts->royals[1] = enemy.royal;
    int64_t score = blend(lead, phase);
    Pair share =
        score > 0 ? winnable_share(&scope, &own, &enemy) : winnable_share(&scope, &enemy, &own);
    int winnable = blend(share, phase);
    return (int)(score * (winnable > WHOLE / 16 ? winnable : WHOLE / 16) / WHOLE);
}

static int evaluate(const Values *values, EvalCache *cache, const Position *position) {
    Parts parts;
    return add_up(values, cache, position, &parts);
}

// Untapered, which costs less: the net knows the phase by the men.
ALWAYS_INLINE int16_t gauge_of(Pair pair) {
    return (int16_t)within(values_middling(pair), MOST_GAUGE);
}

static void read(const Values *values, EvalCache *cache, const Position *position,
                 Reading *reading) {
    _Static_assert((int)NET_PHASES == (int)FULL_SHARE, "a net is told the phase as it is");
    _Static_assert((int)NO_ROYAL < (int)ROYAL_PLACES, "and the royal men's cells too");
    Parts parts;
    int side = (int)position->state.side;
    int sign = side == WHITE ? 1 : -1;
    reading->score = add_up(values, cache, position, &parts) / GRAIN;
    reading->phase = parts.phase;
    reading->royals[side] = (uint16_t)parts.royals[0];
    reading->royals[1 - side] = (uint16_t)parts.royals[1];
    for (int gauge = 0; gauge < SIDE_GAUGES; gauge++) {
        reading->gauges[side * SIDE_GAUGES + gauge] = gauge_of(parts.sides[0][gauge]);
        reading->gauges[(1 - side) * SIDE_GAUGES + gauge] = gauge_of(parts.sides[1][gauge]);
    }
    reading->gauges[GAUGE_PIECES] = (int16_t)(sign * gauge_of(parts.pieces));
    reading->gauges[GAUGE_LEAD] = (int16_t)(sign * within(reading->score, MOST_GAUGE));
}

static int siege(const Values *values, EvalCache *cache, const Position *position) {
    CellSet royals = position_royal_kind(position, side_other(position->state.side));
    Scope scope = {values, values->traits, position, values->terms, position_occupied(position),
                   cache};
    return set_any(royals) ? rate_siege(&scope, set_first(royals))
                           : score_of_points(evaluate(values, cache, position) / GRAIN);
}

ALWAYS_INLINE bool is_brittle(const Traits *traits, const Position *position) {
    const Ending *count = traits->variant->measured[BY_MEN];
    return traits->is_always_brittle ||
           (count != NULL && smaller(men_to_spare(position, count, WHITE),
                                     men_to_spare(position, count, BLACK)) <= BRITTLE_MEN);
}

// The generator's own test is slower, but knows every rule.
ALWAYS_INLINE bool is_in_check(const Traits *traits, const Position *position, CellSet royals) {
    Side enemy = side_other(position->state.side);
    if (set_count(royals) != 1 || !variant_promises(traits->variant, PROMISE_ROUTES_DECIDE_CHECK))
        return position->kernel->in_check(position, position->state.side);
    int royal = set_first(royals);
    const Word *sources = sources_by_type(traits, enemy, royal);
    for (CellSet near = set_and(position->army[enemy], traits->sources[enemy][royal]);
         set_any(near);) {
        int cell = set_pop(&near);
        Man man = position->board[cell];
        if (set_has(set_at(sources, man_type(man)), cell) &&
            set_any(attackers_among(traits->variant, &traits->variant->pieces[man].movement,
                                    set_of(cell), royal, scene_of(position, enemy))))
            return true;
    }
    return false;
}

static void glance(const Values *values, const EvalCache *cache, const Position *position,
                   Glance *glance) {
    const Traits *traits = values->traits;
    Side side = position->state.side;
    CellSet pawns[SIDES] = {pawns_of(traits, position, WHITE), pawns_of(traits, position, BLACK)};
    CellSet royals = position_royal_kind(position, side);
    uint64_t key = pawn_key(traits, position);
    for (int word = 0; word < ENTRY_WORDS; word += LINE_WORDS)
        __builtin_prefetch(cache->pawns + pawn_slot(key) + word);
    glance->in_check = is_in_check(traits, position, royals);
    glance->may_be_over = ending_is_near(position);
    glance->is_brittle = is_brittle(traits, position);
    glance->has_pieces = !set_within(position->army[side], set_or(pawns[side], royals));
    glance->own_men = set_count(position->army[side]);
    glance->all_men = set_count(position_occupied(position));
    glance->pawn_key = (uint16_t)(key >> 48);
    for (int each = 0; each < SIDES; each++)
        glance->piece_keys[each] =
            (uint16_t)(hash_set(1, set_minus(position->army[each], pawns[each])) >> 48);
}

static void survey(const Values *values, EvalCache *cache, const Position *position,
                   Pressure *pressure) {
    const Traits *traits = values->traits;
    Scope scope = {values, traits, position, values->terms, position_occupied(position), cache};
    Side enemy = side_other(position->state.side);
    Word attacks[TIERS][SET_WORDS] = {0};
    for (CellSet pieces = set_minus(position->army[enemy], pawns_of(traits, position, enemy));
         set_any(pieces);) {
        int cell = set_pop(&pieces);
        Man man = position->board[cell];
        Word *tier = attacks[values->men[man].tier];
        set_store(tier, 0,
                  set_or(set_at(tier, 0), set_at(sight_of(&scope, man, cell), SIGHT_CAPTURES)));
    }
    Word lesser[TIERS][SET_WORDS] = {0}; // the attacks of pawns and of lower tiers
    CellSet attacked = set_at(kept_of(pawn_entry(&scope), enemy), KEPT_ATTACKS);
    for (int tier = ROYAL_TIER + 1; tier < TIERS; tier++) {
        set_store(lesser[tier], 0, attacked);
        attacked = set_or(attacked, set_at(attacks[tier], 0));
    }
    set_store(pressure->attacked, 0, set_or(attacked, set_at(attacks[ROYAL_TIER], 0)));
    const Roster *roster = &traits->rosters[position->state.side];
    CellSet outranked = set_none();
    for (int i = roster->pawn_count; i < roster->count; i++)
        outranked = set_or(outranked, set_and(position->men[roster->men[i]],
                                              set_at(lesser[values->men[roster->men[i]].tier], 0)));
    pressure->wins_exchange = set_any(outranked);
}

static bool gives_check(const Position *position, Move move) {
    Side side = position->state.side;
    CellSet royals = position_royal_kind(position, side_other(side));
    if (!set_any(royals))
        return false;
    const Variant *variant = position->variant;
    Scene scene = scene_of(position, side);
    set_remove(&scene.attackers, move_from(move));
    return set_any(attackers_among(variant,
                                   &variant->pieces[position_mover(position, move)].movement,
                                   set_of(move_to(move)), set_first(royals), scene));
}

// The weakest man of `side` who attacks the cell, by any route that is open in the scene.
ALWAYS_INLINE int weakest_attacker(const Traits *traits, const Position *position, int cell,
                                   Side side, Scene scene) {
    const Roster *roster = &traits->rosters[side];
    const Word *sources = sources_by_type(traits, side, cell);
    CellSet near = set_and(scene.attackers, traits->sources[side][cell]);
    for (int i = 0, count = set_any(near) ? roster->count : 0; i < count; i++) {
        Man man = roster->men[i];
        CellSet men = set_and(set_and(position->men[man], near), set_at(sources, man_type(man)));
        if (!set_any(men))
            continue;
        men = attackers_among(traits->variant, &traits->variant->pieces[man].movement, men, cell,
                              scene);
        if (set_any(men))
            return set_first(men);
    }
    return NO_CELL;
}

// What a capture wins and loses beyond its victim. A sweep leaves nobody worth recapturing.
static int sweep_balance(const Values *values, const Position *position, Move move) {
    const Rule *rule = values->traits->sweeper;
    CellSet gone = rule->family->sweep(rule->data, position, move_to(move));
    int balance = set_has(gone, move_to(move)) ? -values->worth[position_mover(position, move)] : 0;
    gone = set_minus(gone, set_or(set_of(move_from(move)), set_of(move_to(move))));
    while (set_any(gone)) {
        Man man = position->board[set_pop(&gone)];
        if (position->variant->pieces[man].royal)
            return INT16_MAX;
        balance += man_side(man) == position->state.side ? -values->worth[man] : values->worth[man];
    }
    return balance;
}

// Static exchange evaluation. Each side captures with its weakest man for as long as that pays.
// Routes are looked up afresh after each capture, so batteries, crooked riders and hoppers all
// count. Pins do not.
static bool see(const Values *values, const Position *position, Move move, int gain, int least) {
    const Traits *traits = values->traits;
    int cell = move_to(move);
    Side side = position->state.side;
    if (traits->tries_gains)
        return gain >= least;
    if (traits->sweeper != NULL)
        return gain + (position->board[cell] ? sweep_balance(values, position, move) : 0) >= least;
    if (!variant_promises(traits->variant, PROMISE_PLAIN_CAPTURES))
        return true;
    Man exposed =
        move_promotion(move) ? man_of(move_promotion(move), side) : position_mover(position, move);
    int surplus = gain - least; // the mover's, if the captures stopped here
    CellSet gone = set_or(set_of(move_from(move)), set_of(cell));
    Scene scene = {.attackers = set_minus(
                       set_or(position->army[side_other(side)], position_walls(position)), gone),
                   .defenders = set_minus(position->army[side], gone)};
    for (bool mover_waits = true;; mover_waits = !mover_waits) {
        // Whoever is to capture need not, if he is content already.
        if ((surplus >= 0) != mover_waits)
            return !mover_waits;
        surplus += mover_waits ? -values->prize[exposed] : values->prize[exposed];
        bool is_royal = traits->men[exposed].role == ROLE_ROYAL;
        if (!is_royal && (surplus >= 0) == mover_waits)
            return mover_waits;
        side = side_other(side);
        int from = weakest_attacker(traits, position, cell, side, scene);
        if (from == NO_CELL || is_royal)
            return (from == NO_CELL) == mover_waits;
        exposed = position->board[from];
        scene = (Scene){.attackers = scene.defenders,
                        .defenders = set_minus(scene.attackers, set_of(from))};
    }
}

const Evaluator KERNEL_NAME(evaluator, KERNEL_BUILD) = {
    glance, survey, evaluate, read, siege, see, gives_check, sift_forcing, threatens_win};
