// Matches between the search and itself without one heuristic.
#include "table.h"
#include "tools/trial/statistics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Sprt IS_LARGE = {.elo0 = 0, .elo1 = 20, .alpha = 0.05, .beta = 0.05};

static const struct {
    const char *name;
    Heuristic heuristic;
} TRIALS[] = {
    {"aspiration", HEURISTIC_ASPIRATION},     {"history", HEURISTIC_HISTORY},
    {"countermove", HEURISTIC_COUNTERMOVE},   {"correction", HEURISTIC_CORRECTION},
    {"singular", HEURISTIC_SINGULAR},         {"reduction", HEURISTIC_REDUCTION},
    {"futility", HEURISTIC_FUTILITY},         {"exchange", HEURISTIC_EXCHANGE},
    {"null-move", HEURISTIC_NULL_MOVE},       {"forcing", HEURISTIC_FORCING},
    {"quiet-checks", HEURISTIC_QUIET_CHECKS}, {"sudden-wins", HEURISTIC_SUDDEN_WINS},
    {"extension", HEURISTIC_EXTENSION},
};

static void print_elo(const char *name, const Tally *tally) {
    Estimate elo = elo_of_score(tally_score(tally));
    printf("%s: %+.0f Elo (%+.0f to %+.0f) in %d games", name, elo.value, elo.low, elo.high,
           2 * (int)tally_total(tally));
}

// The games take turns, so that each has the same weight whenever the test decides.
static void play_match(Heuristic heuristic, const Batch *batch) {
    static const char *const VERDICTS[] = {
        [SPRT_UNDECIDED] = "undecided", [SPRT_ELO0] = "no large gain", [SPRT_ELO1] = "a gain"};
    Table *tables = tables_open(batch);
    Tally *tallies = tune_need(calloc((size_t)batch->game_count, sizeof *tallies));
    Tally all = {.kind = TALLY_PAIRS};
    for (int i = 0; i < batch->game_count; i++) {
        tables[i].players[1].options.without = heuristic;
        tallies[i] = all;
    }
    SprtDecision decision = SPRT_UNDECIDED;
    for (int pair = 0; pair < batch->pairs && decision == SPRT_UNDECIDED; pair++) {
        for (int i = 0; i < batch->game_count; i++) {
            int half_points = table_play_pair(&tables[i], batch->seed, pair);
            tallies[i].counts[half_points]++;
            all.counts[half_points]++;
        }
        decision = sprt_state(&IS_LARGE, &all).decision;
    }
    for (int i = 0; i < batch->game_count; i++) {
        const Player *players = tables[i].players;
        print_elo(batch->games[i], &tallies[i]);
        printf(", at %.2f times the cost a node\n",
               players[0].ticks / players[0].nodes / (players[1].ticks / players[1].nodes));
    }
    print_elo("all", &all);
    printf(": %s\n", VERDICTS[decision]);
    free(tallies);
    tables_close(tables, batch);
}

bool tune_ablate(const char *name, const Batch *batch) {
    for (size_t i = 0; i < sizeof TRIALS / sizeof *TRIALS; i++) {
        if (strcmp(name, TRIALS[i].name) == 0) {
            play_match(TRIALS[i].heuristic, batch);
            return true;
        }
    }
    return false;
}
