#include "table.h"

#include "notation/open.h"
#include "tools/trial/openings.h"

#include <stdlib.h>
#include <time.h>

enum { DECISIVE = 700, DECISIVE_PLIES = 4, OPENING_NODES = 100, MOST_PLIES = 400, HASH_MIB = 1 };

static void table_open(Table *table, const char *name, uint64_t nodes) {
    Position setup;
    Fault fault;
    table->variant = tune_open(name);
    table->learnt = learnt_find(table->variant, &fault);
    for (Player *player = table->players; player < table->players + SIDES; player++) {
        player->engine = tune_need(engine_new(table->variant, HASH_MIB));
        player->options.nodes = nodes;
        engine_use_net(player->engine, table->learnt != NULL ? table->learnt->net : NULL);
    }
    setup_position(table->variant, NULL, NULL, &setup, &fault);
    table->base = tune_need(game_new(&setup));
    table->game = tune_need(game_new(&setup));
}

Table *tables_open(const Batch *batch) {
    Table *tables = tune_need(calloc((size_t)batch->game_count, sizeof *tables));
    for (int i = 0; i < batch->game_count; i++)
        table_open(&tables[i], batch->games[i], batch->nodes);
    return tables;
}

void tables_close(Table *tables, const Batch *batch) {
    for (Table *table = tables; table < tables + batch->game_count; table++) {
        game_free(table->game);
        game_free(table->base);
        for (int i = 0; i < SIDES; i++)
            engine_free(table->players[i].engine);
        learnt_free(table->learnt);
        variant_free(table->variant);
    }
    free(tables);
}

static void think(Player *player, const Game *game, SearchReport *report) {
    clock_t start = clock();
    tune_need(engine_search(player->engine, game, &player->options, report) ? player : NULL);
    player->ticks += (double)(clock() - start);
    player->nodes += (double)report->nodes;
}

// For the first player, who has that side. A game ends early at a forced win; or where material
// decides, once both sides see a decisive lead.
static Result play_out(Table *table, Side first) {
    Game *game = table->game;
    bool trusts_leads = variant_promises(table->variant, PROMISE_NO_RACE | PROMISE_MAY_REST) &&
                        !table->variant->has_hands;
    int agreed = 0; // plies running; below 0 if it is the other who leads
    for (int i = 0; i < SIDES; i++)
        engine_clear(table->players[i].engine);
    while (game_verdict(game).reason == NULL && game->plies < MOST_PLIES) {
        bool is_other = game->position.state.side != first;
        int sign = is_other ? -1 : 1;
        SearchReport report;
        Fault fault;
        think(&table->players[is_other], game, &report);
        game_play(game, report.line[0], &fault);
        if (report.mate != 0)
            return (Result)(report.mate > 0 ? sign : -sign);
        int leader = sign * ((report.score >= DECISIVE) - (report.score <= -DECISIVE));
        agreed = agreed * leader > 0 ? agreed + leader : leader;
        if (trusts_leads && abs(agreed) == DECISIVE_PLIES)
            return (Result)leader;
    }
    return (Result)(game_verdict(game).result * (first == WHITE ? 1 : -1));
}

static void play_opening(Table *table, uint64_t seed, int number) {
    Openings openings = {
        .base = table->base, .seed = seed, .plies = USUAL_OPENING_PLIES, .nodes = OPENING_NODES};
    Fault fault;
    bool ok = openings_play_judged(&openings, (uint64_t)number, table->game,
                                   table->players[0].engine, &fault);
    tune_need(ok ? table : NULL);
}

int table_play_pair(Table *table, uint64_t seed, int number) {
    int half_points = 0;
    for (Side first = WHITE; first < SIDES; first++) {
        play_opening(table, seed, number);
        half_points += 1 + play_out(table, first);
    }
    return half_points;
}

// They take turns to go first, since the second finds the game's tables in the cache.
void table_play_together(Table *table, uint64_t seed, int number) {
    Game *game = table->game;
    play_opening(table, seed, number);
    while (game_verdict(game).reason == NULL && game->plies < MOST_PLIES) {
        SearchReport report;
        Fault fault;
        for (int i = 0; i < SIDES; i++)
            think(&table->players[(game->plies + i) % SIDES], game, &report);
        game_play(game, report.line[0], &fault);
    }
}
