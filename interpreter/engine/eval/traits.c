#include "engine/eval/traits.h"

#include "base/numbers.h"
#include "compile/board/travel.h"
#include "engine/eval/sway.h"
#include "game/moves.h"
#include "notation/open.h"

#include <math.h>
#include <stdlib.h>

static const double FORCE_PER_MOVE = 62; // makes a rook 500 on 8 by 8
static const double TIER_RATIO = 1.3;
static const double BOUND_COVERAGE = 0.6;
static const double RIDER_SLIDES = 0.6;  // moves beyond first jumps that make a rider
static const double PAWN_LEAPS = 2.5;    // the most that a pawn has
static const double PLODDER_MOVES = 4.2; // fewer than a knight has
static const double HEAVY_MOVES = 10.5;
static const double SOLID_ROOM = 2; // times as many moves, where levels are one space

enum { PAWN_SIGHT = 8, QUEEN_GAIN = 800, FEW_SEQUELS = 16, LONGEST_SPRINT = 3 };

// The chance that a cell is empty.
static const float CROWDED = 0.55F, USUAL = 0.7F, OPEN = 0.85F;

static const float CAPTURE_SHARE = 0.65F; // of a move's worth, the part that is for capturing
static const float FREEZE_SHARE = 1.5F;   // of a move's worth

// By cell: the chance that he can go there.
typedef struct {
    float quiet[MAX_CELLS];
    float taking[MAX_CELLS];
    CellSet cells; // where either is above 0
} Chances;

// Of several routes to one cell, any may be open.
static void find_chances(const PathList *list, int from, float empty, Chances *chances) {
    *chances = (Chances){0};
    for (int p = 0; p < list->count; p++) {
        float open = 1;
        for (int i = 0; i < list->paths[p].length && open > 0.001F; i++) {
            const Waypoint *point = &list->paths[p].points[i];
            if ((point->stops & MODE_MOVE) != 0)
                chances->quiet[point->cell] += (1 - chances->quiet[point->cell]) * open;
            if ((point->stops & MODE_CAPTURE) != 0)
                chances->taking[point->cell] += (1 - chances->taking[point->cell]) * open;
            set_add(&chances->cells, point->cell);
            float occupied = point->pass == PASS_HOP ? 1 - empty : (1 - empty) / 2;
            open *= point->pass == PASS_EMPTY ? empty : occupied;
        }
    }
    set_remove(&chances->cells, from);
}

static float moves_of(const Chances *chances) {
    float moves = 0;
    for (CellSet cells = chances->cells; set_any(cells);) {
        int to = set_pop(&cells);
        moves += chances->quiet[to] * (1 - CAPTURE_SHARE) + chances->taking[to] * CAPTURE_SHARE;
    }
    return moves;
}

static float moves_at(const PathList *list, int from, float empty) {
    Chances chances;
    find_chances(list, from, empty, &chances);
    return moves_of(&chances);
}

static float leaps_at(const PathList *list) {
    CellSet quiet = set_none();
    CellSet taking = set_none();
    for (int p = 0; p < list->count; p++) {
        const Waypoint *first = list->paths[p].points;
        quiet = set_or(quiet, set_if(set_of(first->cell), first->stops & MODE_MOVE));
        taking = set_or(taking, set_if(set_of(first->cell), first->stops & MODE_CAPTURE));
    }
    return (float)set_count(quiet) * (1 - CAPTURE_SHARE) + (float)set_count(taking) * CAPTURE_SHARE;
}

// `share` is this cell's part in the averages.
static void measure_cell(ManTraits *traits, const Terrain *terrain, const PathList *list, int cell,
                         float share) {
    Chances chances;
    find_chances(list, cell, USUAL, &chances);
    traits->moves[cell] = moves_of(&chances);
    for (CellSet cells = chances.cells; set_any(cells);) {
        int to = set_pop(&cells);
        traits->control[cell] += chances.taking[to] * terrain->centre[to];
        traits->captures += share * (chances.taking[to] - chances.quiet[to]);
        for (CellSet beside = set_and(cells, terrain->sides[to]); set_any(beside);)
            traits->contacts += share * chances.taking[to] * chances.taking[set_pop(&beside)];
    }
    traits->leaps += share * leaps_at(list);
    traits->usual += share * traits->moves[cell];
    traits->crowded += share * moves_at(list, cell, CROWDED);
    traits->open += share * moves_at(list, cell, OPEN);
}

static void trace_paths(ManTraits *traits, const PathList *list, int cell) {
    Obstacles *obstacles = &traits->obstacles[cell];
    for (const Path *path = list->paths; path < list->paths + list->count; path++) {
        for (int i = 0; i < path->length; i++) {
            const Waypoint *point = &path->points[i];
            CellSet passed = set_if(set_of(point->cell), i + 1 < path->length);
            obstacles->anywhere = set_or(obstacles->anywhere, passed);
            obstacles->unseen = set_or(obstacles->unseen, set_if(passed, point->stops == 0));
        }
    }
}

// The moves that a man can expect to have, when each cell on his paths may be occupied.
static void measure_mobility(ManTraits *traits, const Variant *variant, const Terrain *terrain,
                             Man man, const CellSet steps[MAX_CELLS]) {
    const Board *board = &variant->board;
    travel_ranges(steps, board->cells, traits->range);
    for (CellSet cells = board->cells; set_any(cells);) {
        int cell = set_pop(&cells);
        float share = set_has(traits->haunts, cell) ? 1 / (float)set_count(traits->haunts) : 0;
        measure_cell(traits, terrain, &variant->pieces[man].paths[cell], cell, share);
        trace_paths(traits, &variant->pieces[man].paths[cell], cell);
        traits->coverage +=
            share * (float)set_count(traits->range[cell]) / (float)set_count(board->cells);
    }
}

// Levels that no path joins are rated as one board, since some other rule takes men between them.
static void single_steps(const Variant *variant, Man man, int modes, CellSet steps[MAX_CELLS]) {
    for (int cell = 0; cell < variant->board.cell_count; cell++)
        steps[cell] = terrain_twins(
            &variant->board,
            set_minus(paths_stops(variant->pieces[man].paths[cell], modes), set_of(cell)));
}

static bool is_one_way(const CellSet *steps, CellSet haunts) {
    int balance = 0;
    while (set_any(haunts)) {
        int from = set_pop(&haunts);
        for (CellSet targets = steps[from]; set_any(targets);)
            balance += set_has(steps[set_pop(&targets)], from) ? -1 : 1;
    }
    return balance > 0;
}

// The first few moves of a pawn who may go round the board say enough about him.
static void trace_pawn(ManTraits *traits, const Variant *variant, Man man) {
    CellSet pushes[MAX_CELLS];
    CellSet captures[MAX_CELLS];
    single_steps(variant, man, MODE_MOVE, pushes);
    single_steps(variant, man, MODE_CAPTURE, captures);
    for (int cell = 0; cell < variant->board.cell_count; cell++) {
        CellSet range = set_none();
        CellSet front = set_of(cell);
        for (int i = 0; i < PAWN_SIGHT; i++) {
            CellSet next = set_none();
            while (set_any(front)) {
                int from = set_pop(&front);
                next = set_or(next, pushes[from]);
                traits->span[cell] = set_or(traits->span[cell], captures[from]);
            }
            front = set_minus(next, range);
            range = set_or(range, next);
        }
        traits->range[cell] = set_minus(range, set_of(cell));
        traits->line[cell] = set_or(traits->line[cell], set_or(range, set_of(cell)));
        while (set_any(range))
            set_add(&traits->line[set_pop(&range)], cell);
    }
}

static Role role_of(const ManTraits *traits, const Board *board, const Piece *piece,
                    const CellSet *steps) {
    double moves = (traits->usual + traits->sway) / (board->is_solid ? SOLID_ROOM : 1);
    bool rides = traits->open - traits->crowded > RIDER_SLIDES * traits->crowded / 2;
    if (piece->royal)
        return ROLE_ROYAL;
    if (!rides && moves <= PAWN_LEAPS && is_one_way(steps, traits->haunts))
        return ROLE_PAWN;
    if (moves >= HEAVY_MOVES)
        return ROLE_HEAVY;
    if (rides)
        return traits->is_bound ? ROLE_BOUND_RIDER : ROLE_RIDER;
    return moves < PLODDER_MOVES ? ROLE_PLODDER : ROLE_LEAPER;
}

static CellSet goals_with(const Variant *variant, Man man, Result result) {
    CellSet goals = set_none();
    for (int i = 0; i < variant->board_ending_count; i++) {
        const Ending *ending = &variant->endings[i];
        if (ending->measure == BY_ZONE && ending->result[man_side(man)] == result &&
            types_have(ending->types, man_type(man)))
            goals = set_or(goals, ending->zone[man_side(man)]);
    }
    return goals;
}

static void measure_marches(ManTraits *traits, const Variant *variant, Man man,
                            const CellSet *steps) {
    const Board *board = &variant->board;
    travel_distances(board, steps, travel_promoting(variant, man, steps), traits->to_promotion);
    for (int cell = 0; cell < board->cell_count; cell++)
        traits->to_promotion[cell] += traits->to_promotion[cell] != FAR_AWAY;
    travel_distances(board, steps, goals_with(variant, man, RESULT_WIN), traits->to_goal);
    travel_distances(board, steps, goals_with(variant, man, RESULT_DRAW), traits->to_haven);
}

// A man who is not in the set-up may turn up wherever he has a move.
static CellSet haunts_of(const Position *start, Man man, const CellSet *steps) {
    const Variant *variant = start->variant;
    CellSet first = position_men_of_types(start, man_side(man), variant->pieces[man].forms);
    CellSet haunts = travel_closure(steps, first);
    for (int cell = 0; cell < variant->board.cell_count; cell++) {
        if (cell >= variant->board.grid_cells || !set_any(steps[cell]))
            set_remove(&haunts, cell);
        else if (!set_any(first) || variant->has_hands)
            set_add(&haunts, cell);
    }
    return haunts;
}

// Returns false if memory is short.
static bool study_sway(Traits *game, const Position *start) {
    const Variant *variant = game->variant;
    game->freezes = variant->hooks.frozen->family != NULL;
    if (!game->freezes && variant->hooks.threaten->family == NULL)
        return true;
    Move *scratch = moves_new_buffer(variant);
    if (scratch == NULL)
        return false;
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        if (variant->pieces[man].absent)
            continue;
        Sway sway = sway_measure(start, (Man)man, scratch);
        game->men[man].sway =
            fmaxf(0, sway.removals * CAPTURE_SHARE + sway.freezes * FREEZE_SHARE + sway.loans);
    }
    free(scratch);
    return true;
}

static void study_man(Traits *game, const Position *start, Man man) {
    const Variant *variant = game->variant;
    ManTraits *traits = &game->men[man];
    CellSet steps[MAX_CELLS];
    single_steps(variant, man, MODE_BOTH, steps);
    traits->haunts = haunts_of(start, man, steps);
    measure_mobility(traits, variant, &game->terrain, man, steps);
    traits->is_bound = traits->coverage < BOUND_COVERAGE;
    traits->role = role_of(traits, &variant->board, &variant->pieces[man], steps);
    double share = traits->role == ROLE_PAWN ? 1.1 : 0.7 + 0.3 * sqrt((double)traits->coverage);
    traits->force = traits->role == ROLE_ROYAL
                        ? 0
                        : 1 + (int)((traits->usual + traits->sway) * FORCE_PER_MOVE * share);
    if (traits->role == ROLE_PAWN)
        trace_pawn(traits, variant, man);
    measure_marches(traits, variant, man, steps);
}

static void study_promotion(Traits *game, Man man) {
    const Promotion *promotion = &game->variant->pieces[man].promotion;
    ManTraits *traits = &game->men[man];
    for (int i = 0; i < promotion->count; i++) {
        int gain = game->men[man_of(promotion->types[i], man_side(man))].force - traits->force;
        traits->gain = gain > traits->gain ? gain : traits->gain;
    }
    double most = (FULL_SHARE - 1) * sqrt(fmin(1, (double)traits->gain / QUEEN_GAIN));
    for (int cell = 0; cell < game->variant->board.cell_count; cell++)
        traits->urgency[cell] = (uint8_t)(most * pow(0.6, traits->to_promotion[cell] - 1));
}

static void find_sources(Traits *game, Man man, int from) {
    const PathList *list = &game->variant->pieces[man].paths[from];
    for (const Path *path = list->paths; path < list->paths + list->count; path++) {
        for (const Waypoint *point = path->points; point < path->points + path->length; point++) {
            if ((point->stops & MODE_CAPTURE) == 0 && point->pass != PASS_TAKE)
                continue;
            set_add(&game->sources[man_side(man)][point->cell], from);
            Word *set = game->man_sources +
                        traits_source_index(game, man, point->cell) * (size_t)game->variant->words;
            set[from / WORD_BITS] |= (Word)1 << from % WORD_BITS;
        }
    }
}

static int seniority(const ManTraits *traits) {
    if (traits->role == ROLE_PAWN)
        return 0;
    return traits->role == ROLE_ROYAL ? INT32_MAX : traits->force;
}

static void enrol(Traits *game, Man man) {
    Roster *roster = &game->rosters[man_side(man)];
    int at = roster->count++;
    for (; at > 0 && seniority(&game->men[roster->men[at - 1]]) > seniority(&game->men[man]); at--)
        roster->men[at] = roster->men[at - 1];
    roster->men[at] = man;
    roster->pawn_count += game->men[man].role == ROLE_PAWN;
}

// Each tier runs from the weakest piece that is left, of either side, to TIER_RATIO times his
// force.
static void rank_in_tiers(Traits *game) {
    for (int tier = 1, floor = 0; tier < TIERS; tier++) {
        int weakest = INT32_MAX / 2;
        for (int man = FIRST_MAN; man < game->variant->man_end; man++) {
            ManTraits *traits = &game->men[man];
            if (traits->role >= ROLE_ROYAL || traits->force <= floor)
                continue;
            traits->tier = tier;
            weakest = traits->force < weakest ? traits->force : weakest;
        }
        floor = (int)(weakest * TIER_RATIO);
    }
}

static void study_rules(Traits *game) {
    const Variant *variant = game->variant;
    const Ending *count = variant->measured[BY_MEN];
    game->men_are_burdens =
        count != NULL && count->result[WHITE] == RESULT_WIN && count->result[BLACK] == RESULT_WIN;
    if (count != NULL &&
        (count->result[WHITE] == RESULT_LOSS || count->result[BLACK] == RESULT_LOSS))
        game->baring = count;
    game->follows_threats = variant_promises(variant, PROMISE_SIDES_ALTERNATE);
    FOR_EACH_RULE(rule, variant->rules) {
        game->follows_threats &= rule->most_sequels <= FEW_SEQUELS;
        game->tries_gains |= rule->defers_safety && !(rule->promises & PROMISE_PLAIN_CAPTURES);
        game->rewards_harrying |= rule->rewards_harrying;
        for (Side side = WHITE; side < SIDES && rule->perils[side] != NULL; side++)
            game->perils[side] = rule->perils[side];
    }
    game->men_cross = variant->board.levels > 1 && variant->defers_safety &&
                      !variant_promises(variant, PROMISE_MOVERS_STAY);
    game->tries_gains |= game->men_cross;
    game->hides_mates = game->men_cross || variant->walls_are_holes;
    const Rule *doubt = variant->hooks.doubt;
    if (doubt[0].family != NULL && doubt[0].family->sweep != NULL && doubt[1].family == NULL)
        game->sweeper = doubt;
    bool is_calm = !game->men_are_burdens &&
                   variant_promises(variant, PROMISE_MAY_REST | PROMISE_QUIET_GAINS_NOTHING) &&
                   (game->sweeper != NULL || game->tries_gains ||
                    variant_promises(variant, PROMISE_PLAIN_CAPTURES));
    // An exchange does not see that a man is the last of his kind; a sweep sees a royal man go.
    const Ending *last = game->sweeper == NULL ? variant->measured[BY_SCARCEST] : NULL;
    game->is_always_brittle = !is_calm || last != NULL;
    game->hinges_on_vital_men = is_calm && last != NULL && last->result[WHITE] == RESULT_LOSS &&
                                last->result[BLACK] == RESULT_LOSS;
    for (int i = 0; i < variant->right_count; i++)
        game->rights[variant->rights[i].side] |= (uint32_t)1 << i;
}

// A sprint is the last half of the race at most, or nearly every move would be a part of one.
static void study_race(Traits *game, const Position *start, Side side) {
    int race = 2 * LONGEST_SPRINT;
    for (int man = FIRST_MAN + (int)side; man < game->variant->man_end; man += SIDES) {
        const uint8_t *to_goal = game->men[man].to_goal;
        for (int cell = 0; cell < game->variant->board.cell_count; cell++) {
            if (start->board[cell] == man)
                race = smaller(race, to_goal[cell]);
            if (to_goal[cell] == 1) {
                game->runners[side] |= (TypeSet)1 << man_type((Man)man);
                set_add(&game->doorsteps[side], cell);
            }
        }
    }
    game->sprint[side] = larger(race / 2, 1);
}

static void study_sudden_wins(Traits *game, const Position *start, Side side) {
    const Variant *variant = game->variant;
    for (int i = 0; i < variant->board_ending_count; i++) {
        const Ending *ending = &variant->endings[i];
        if (ending->measure == BY_COUNTER && ending->needs_check &&
            ending->result[side] == RESULT_WIN)
            game->check_count = ending;
        if (ending->measure == BY_SCARCEST && ending->result[side] == RESULT_LOSS)
            game->vital_types[side] |= ending->types;
    }
    study_race(game, start, side);
    game->has_sudden_wins |=
        game->check_count != NULL || (game->vital_types[side] | game->runners[side]) != 0;
}

// Pawns stand in front of a side's home, unless they are all that it has.
static CellSet home_of(const Position *start, Side side) {
    CellSet home = set_none();
    for (CellSet cells = start->army[side]; set_any(cells);) {
        Man man = start->board[set_first(cells)];
        CellSet steps[MAX_CELLS];
        single_steps(start->variant, man, MODE_BOTH, steps);
        if (!is_one_way(steps, start->variant->board.cells))
            home = set_or(home, start->men[man]);
        cells = set_minus(cells, start->men[man]);
    }
    return terrain_twins(&start->variant->board, set_any(home) ? home : start->army[side]);
}

Traits *traits_new(const Variant *variant) {
    Position start;
    Fault fault;
    size_t men = (size_t)variant->man_end;
    size_t words = men * (size_t)variant->board.cell_count * (size_t)variant->words;
    Traits *game = calloc(1, sizeof *game + men * sizeof *game->men + words * sizeof(Word));
    if (game == NULL)
        return NULL;
    game->variant = variant;
    if (!setup_position(variant, NULL, NULL, &start, &fault)) {
        start = (Position){.variant = variant};
    } else if (!study_sway(game, &start)) {
        free(game);
        return NULL;
    }
    game->man_sources = (Word *)(game->men + men);
    terrain_survey(&game->terrain, &variant->board,
                   (CellSet[]){home_of(&start, WHITE), home_of(&start, BLACK)});
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        study_man(game, &start, (Man)man);
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        study_promotion(game, (Man)man);
        enrol(game, (Man)man);
        for (int cell = 0; cell < variant->board.cell_count; cell++)
            find_sources(game, (Man)man, cell);
        if (game->men[man].role != ROLE_PAWN)
            game->starting_force +=
                game->men[man].force * (set_count(start.men[man]) + start.hand[man]);
    }
    rank_in_tiers(game);
    study_rules(game);
    study_sudden_wins(game, &start, WHITE);
    study_sudden_wins(game, &start, BLACK);
    return game;
}
