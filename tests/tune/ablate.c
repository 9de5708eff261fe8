// Matches between the search and itself without one heuristic, at equal nodes.
#include "notation/open.h"
#include "tools/trial/openings.h"
#include "tools/trial/statistics.h"
#include "tune.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DECISIVE = 700, DECISIVE_PLIES = 4, OPENING_NODES = 100 };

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

typedef struct {
    Engine *engine;
    SearchOptions options;
    double ticks, nodes; // spent so far
} Player;

// One game's part of the match. The first player is the whole search.
typedef struct {
    Variant *variant;
    Player players[SIDES];
    Game *base, *game;
    Tally tally;
} Table;

static void table_open(Table *table, const char *name, const Batch *batch, Heuristic heuristic) {
    *table = (Table){.variant = tune_open(name), .tally.kind = TALLY_PAIRS};
    for (int i = 0; i < SIDES; i++)
        table->players[i] =
            (Player){.engine = tune_need(engine_new(table->variant, TUNE_HASH_MIB)),
                     .options = {.nodes = (uint64_t)batch->nodes, .without = i ? heuristic : 0}};
    Position setup;
    Fault fault;
    setup_position(table->variant, NULL, NULL, &setup, &fault);
    table->base = tune_need(game_new(&setup));
    table->game = tune_need(game_new(&setup));
}

static void table_close(Table *table) {
    game_free(table->game);
    game_free(table->base);
    for (int i = 0; i < SIDES; i++)
        engine_free(table->players[i].engine);
    variant_free(table->variant);
}

static void play_move(Player *player, Game *game, SearchReport *report) {
    Fault fault;
    clock_t start = clock();
    tune_need(engine_search(player->engine, game, &player->options, report) ? game : NULL);
    player->ticks += (double)(clock() - start);
    player->nodes += (double)report->nodes;
    game_play(game, report->line[0], &fault);
}

// For the whole search, which has that side. A game ends early at a forced win; or where material
// decides, once both sides see a decisive lead.
static Result play_out(Table *table, Side whole) {
    Game *game = table->game;
    bool trusts_leads = variant_promises(table->variant, PROMISE_NO_RACE | PROMISE_MAY_REST) &&
                        !table->variant->has_hands;
    int agreed = 0; // plies running; below 0 if it is the other who leads
    for (int i = 0; i < SIDES; i++)
        engine_clear(table->players[i].engine);
    while (game_verdict(game).reason == NULL && game->plies < TUNE_MOST_PLIES) {
        bool is_other = game->position.state.side != whole;
        int sign = is_other ? -1 : 1;
        SearchReport report;
        play_move(&table->players[is_other], game, &report);
        if (report.mate != 0)
            return (Result)(report.mate > 0 ? sign : -sign);
        int leader = sign * ((report.score >= DECISIVE) - (report.score <= -DECISIVE));
        agreed = agreed * leader > 0 ? agreed + leader : leader;
        if (trusts_leads && abs(agreed) == DECISIVE_PLIES)
            return (Result)leader;
    }
    return (Result)(game_verdict(game).result * (whole == WHITE ? 1 : -1));
}

// Returns the whole search's half-points.
static int play_pair(Table *table, uint64_t seed, int number) {
    Openings openings = {
        .base = table->base, .seed = seed, .plies = USUAL_OPENING_PLIES, .nodes = OPENING_NODES};
    int half_points = 0;
    for (Side whole = WHITE; whole < SIDES; whole++) {
        Fault fault;
        tune_need(openings_play_judged(&openings, (uint64_t)number, table->game,
                                       table->players[0].engine, &fault)
                      ? table
                      : NULL);
        half_points += 1 + play_out(table, whole);
    }
    return half_points;
}

static void print_elo(const char *name, const Tally *tally) {
    Estimate elo = elo_of_score(tally_score(tally));
    printf("%s: %+.0f Elo (%+.0f to %+.0f) in %d games", name, elo.value, elo.low, elo.high,
           2 * (int)tally_total(tally));
}

// The games take turns, so that each has the same weight whenever the test decides.
static void play_match(Heuristic heuristic, char *const *games, int count, const Batch *batch) {
    static const char *const VERDICTS[] = {
        [SPRT_UNDECIDED] = "undecided", [SPRT_ELO0] = "no large gain", [SPRT_ELO1] = "a gain"};
    Table *tables = tune_need(calloc((size_t)count, sizeof *tables));
    for (int i = 0; i < count; i++)
        table_open(&tables[i], games[i], batch, heuristic);
    Tally all = {.kind = TALLY_PAIRS};
    SprtDecision decision = SPRT_UNDECIDED;
    for (int pair = 0; pair < batch->count && decision == SPRT_UNDECIDED; pair++) {
        for (int i = 0; i < count; i++) {
            int half_points = play_pair(&tables[i], batch->first, pair);
            tables[i].tally.counts[half_points]++;
            all.counts[half_points]++;
        }
        decision = sprt_state(&IS_LARGE, &all).decision;
    }
    for (int i = 0; i < count; i++) {
        const Player *players = tables[i].players;
        print_elo(games[i], &tables[i].tally);
        printf(", at %.2f times the cost a node\n",
               players[0].ticks / players[0].nodes / (players[1].ticks / players[1].nodes));
        table_close(&tables[i]);
    }
    print_elo("all", &all);
    printf(": %s\n", VERDICTS[decision]);
    free(tables);
}

bool tune_ablate(const char *name, char *const *games, int game_count, const Batch *batch) {
    for (size_t i = 0; i < sizeof TRIALS / sizeof *TRIALS; i++) {
        if (strcmp(name, TRIALS[i].name) == 0) {
            play_match(TRIALS[i].heuristic, games, game_count, batch);
            return true;
        }
    }
    return false;
}
