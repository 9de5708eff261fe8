#include "engine/search/searcher.h"

#include "base/os.h"
#include "game/moves.h"

#include <math.h>
#include <string.h>

enum { USUAL_MOST_MOVES = 512, LOGARITHM_SCALE = 21, DEAD_MEN = 3 };
enum { CORNERED_MEN = 2, CORNERING_LEAD = 400 };

Searcher *searcher_new(const Values *values, Tt *tt) {
    const Variant *variant = values->traits->variant;
    Searcher *searcher = pages_new(sizeof *searcher);
    if (searcher == NULL)
        return NULL;
    searcher->values = values;
    searcher->evaluator = evaluator_choose(variant);
    searcher->tt = tt;
    history_fit(&searcher->history, variant);
    searcher->defers = variant->defers_safety && variant_promises(variant, PROMISE_MAY_REST);
    const Ending *idling = variant->ending_of[ENDING_NO_PROGRESS];
    if (variant->ending_of[ENDING_CALLED] == NULL && !variant->has_countdown &&
        variant->fatal_times > 1)
        searcher->safe_quiet_plies = idling != NULL ? 2 * idling->count : INT16_MAX;
    searcher->dead = dead_new(variant);
    searcher->moves_size = 3 * variant->max_moves + MAX_SEARCH_PLIES * USUAL_MOST_MOVES;
    searcher->moves = malloc((size_t)searcher->moves_size * sizeof *searcher->moves);
    searcher->ranks = malloc((size_t)searcher->moves_size * sizeof *searcher->ranks);
    if (searcher->dead == NULL || searcher->moves == NULL || searcher->ranks == NULL) {
        searcher_free(searcher);
        return NULL;
    }
    for (int i = 1; i < LOGARITHMS; i++)
        searcher->logarithms[i] = (int)(LOGARITHM_SCALE * log(i));
    return searcher;
}

void searcher_free(Searcher *searcher) {
    if (searcher == NULL)
        return;
    dead_free(searcher->dead);
    free(searcher->moves);
    free(searcher->ranks);
    free(searcher->cycles.visits);
    pages_free(searcher, sizeof *searcher);
}

// Self-play seldom gets so far, so a net would only blur the derived evaluation's way to the mate.
static bool is_mopping_up(Searcher *searcher) {
    const Position *position = &searcher->position;
    if (position->variant->has_hands || !variant_promises(position->variant, PROMISE_NO_RACE))
        return false;
    int lead = searcher->evaluator->evaluate(searcher->values, &searcher->cache, position) / GRAIN;
    Side loser = lead < 0 ? position->state.side : side_other(position->state.side);
    return abs(lead) >= CORNERING_LEAD && set_count(position->army[loser]) <= CORNERED_MEN &&
           set_any(position_royal_kind(position, loser));
}

bool searcher_start(Searcher *searcher, const Game *game, const Net *net, Clock *clock) {
    searcher->clock = clock;
    searcher->position = game->position;
    searcher->net = net != NULL && !is_mopping_up(searcher) ? net : NULL;
    searcher->ply = searcher->seldepth = searcher->moves_used = 0;
    searcher->turns = game->position.state.made > 0;
    searcher->stack = &searcher->stacks[LOOK_BACK];
    searcher->nodes = searcher->told = 0;
    searcher->savings = MOST_SAVINGS / 2;
    searcher->without = clock->options->without;
    searcher->margins = clock->options->margins != NULL ? *clock->options->margins : tuned_margins;
    for (size_t i = 0; i < sizeof searcher->stacks / sizeof *searcher->stacks; i++)
        searcher->stacks[i] = (Stack){.static_eval = NO_SCORE};
    bool asks = clock->options->uses_tables && level_of(clock->options) == LEVEL_FULL;
    const Tablebase *tables = searcher->tables = asks ? game->tables : NULL;
    searcher->table_men = tables != NULL ? tablebase_most_men(tables) : NULL;
    searcher->is_drawn = tables != NULL && tablebase_probe(tables, &game->position) == DTM_DRAW;
    searcher_consult_clock(searcher);
    return cycles_copy(&searcher->cycles, &game->cycles, MAX_SEARCH_PLIES);
}

void searcher_consult_clock(Searcher *searcher) {
    int more = clock_allow(searcher->clock, (int)(searcher->nodes - searcher->told));
    searcher->told = searcher->nodes;
    searcher->allowed = searcher->nodes + (uint64_t)more;
    searcher->stopped = more == 0;
}

void searcher_extend_line(Searcher *searcher, Move move) {
    Line *line = &searcher->lines[searcher->ply];
    const Line *rest = line + 1;
    line->moves[0] = move;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof move);
    line->length = rest->length + 1;
}

static int score_of_outcome(const Searcher *searcher, Outcome outcome) {
    return score_of_result(outcome_for(outcome, searcher->position.state.side), searcher->turns);
}

int searcher_score_without_moves(const Searcher *searcher) {
    return score_of_outcome(searcher, ending_without_moves(&searcher->position));
}

// A cycle within the search can be gone round again, so once is enough for a draw.
static int score_of_cycle(const Searcher *searcher) {
    Outcome outlook = cycles_judge(&searcher->cycles, &searcher->position, true);
    if (outlook.ending == NULL || outlook.result == RESULT_DRAW)
        return 0;
    return outlook.ending->kind < ENDING_REPETITION && outlook.ending->count > 2
               ? outcome_for(outlook, searcher->position.state.side) * SCORE_OVERWHELMING
               : NO_SCORE;
}

// A win that the move count may cut short is not called one, but is still played by the shortest
// way.
static int score_by_tables(const Searcher *searcher) {
    Dtm dtm = tablebase_probe(searcher->tables, &searcher->position);
    if (dtm < DTM_DECIDED)
        return dtm == DTM_DRAW && !searcher->is_drawn ? 0 : NO_SCORE;
    int plies = dtm_plies(dtm);
    if (plies <= cycles_plies_left(&searcher->position) &&
        searcher->turns + plies <= SCORE_WIN - SCORE_DECIDED)
        return score_of_result(dtm_result(dtm), searcher->turns + plies);
    return dtm_result(dtm) * (SCORE_OVERWHELMING - smaller(plies, SCORE_OVERWHELMING / 2));
}

int searcher_judge(Searcher *searcher, const Glance *glance) {
    Position *position = &searcher->position;
    Cycles *cycles = &searcher->cycles;
    Move *scratch = searcher_scratch(searcher);
    if (glance->in_check)
        cycles_note_check(cycles);
    Outcome outcome = glance->may_be_over ? ending_on_board(position, scratch) : (Outcome){0};
    if (outcome.ending != NULL)
        return score_of_outcome(searcher, outcome);
    if (cycles_now(cycles)->same > cycles->ply - searcher->ply && position->state.made == 0) {
        int score = score_of_cycle(searcher);
        if (score != NO_SCORE)
            return score;
    }
    outcome = cycles_outcome(cycles, position);
    if (outcome.ending != NULL)
        return moves_generate(position, scratch) > 0 ? score_of_outcome(searcher, outcome)
                                                     : searcher_score_without_moves(searcher);
    if (glance->all_men <= DEAD_MEN && dead_material(searcher->dead, position))
        return 0;
    bool may_know =
        searcher->tables != NULL &&
        glance->all_men <= atomic_load_explicit(searcher->table_men, memory_order_relaxed);
    return may_know ? score_by_tables(searcher) : NO_SCORE;
}
