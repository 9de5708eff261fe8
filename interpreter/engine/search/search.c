// The engine and its threads. Helpers search the same position, and help only through the TT.
#include "engine/search/search.h"

#include "base/os.h"
#include "engine/search/searcher.h"

#include <string.h>

struct Engine {
    Traits *traits;
    Values *values;
    const Net *net;
    Tt tt;
    Searcher *searchers[MAX_THREADS]; // each made when it is needed; the first is the caller's
};

Engine *engine_new(const Variant *variant, size_t hash_mib) {
    Engine *engine = calloc(1, sizeof *engine);
    if (engine == NULL)
        return NULL;
    engine->traits = traits_new(variant);
    engine->values = engine->traits != NULL ? values_new(engine->traits, &tuned_weights) : NULL;
    if (engine->values == NULL || !tt_init(&engine->tt, hash_mib)) {
        engine_free(engine);
        return NULL;
    }
    return engine;
}

void engine_free(Engine *engine) {
    if (engine == NULL)
        return;
    for (int i = 0; i < MAX_THREADS; i++)
        searcher_free(engine->searchers[i]);
    tt_free(&engine->tt);
    free(engine->values);
    free(engine->traits);
    free(engine);
}

void engine_clear(Engine *engine) {
    tt_clear(&engine->tt);
    for (int i = 0; i < MAX_THREADS && engine->searchers[i] != NULL; i++) {
        history_clear(&engine->searchers[i]->history);
        engine->searchers[i]->plan.length = 0;
    }
}

void engine_use_net(Engine *engine, const Net *net) {
    engine->net = net;
    if (engine->searchers[0] != NULL) // or else the table is blank, and its pages not yet taken
        engine_clear(engine);
    for (int i = 0; i < MAX_THREADS && engine->searchers[i] != NULL; i++)
        memset(&engine->searchers[i]->accumulator, 0, sizeof(Accumulator));
}

const Net *engine_net(const Engine *engine) {
    return engine->net;
}

int engine_piece_value(const Engine *engine, Man man) {
    return values_in_pawns(engine->values, engine->values->worth[man]);
}

static bool prepare(Engine *engine, int number, const Game *game, Clock *clock) {
    Searcher **searcher = &engine->searchers[number];
    if (*searcher == NULL)
        *searcher = searcher_new(engine->values, &engine->tt);
    return *searcher != NULL && searcher_start(*searcher, game, engine->net, clock);
}

static void *help(void *searcher) {
    search_root(searcher, false, &(SearchReport){0});
    return NULL;
}

// Returns how many threads there are, the caller's included: fewer if the system allows no more.
static int start_helpers(Engine *engine, const Game *game, Clock *clock) {
    int count = 1;
    while (count < clock->options->threads && count < MAX_THREADS &&
           prepare(engine, count, game, clock) &&
           thread_start(&engine->searchers[count]->thread, help, engine->searchers[count]))
        count++;
    return count;
}

bool engine_search(Engine *engine, const Game *game, const SearchOptions *options,
                   SearchReport *report) {
    Clock clock;
    clock_start(&clock, options, engine->net != NULL ? engine->net->game_moves : 0);
    *report = (SearchReport){0};
    if (game->legal_count == 0)
        return true;
    if (options->uses_tables && game->tables != NULL)
        tablebase_recall(game->tables, &game->position);
    if (!prepare(engine, 0, game, &clock))
        return false;
    engine->tt.age++;
    int threads = start_helpers(engine, game, &clock);
    search_root(engine->searchers[0], true, report);
    atomic_store(&clock.stopped, true);
    for (int i = 1; i < threads; i++)
        pthread_join(engine->searchers[i]->thread, NULL);
    report->nodes = atomic_load(&clock.nodes);
    return true;
}
