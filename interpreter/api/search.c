#include "engine/search/search.h"

#include "api/objects.h"
#include "engine/learn/learnt.h"
#include "notation/move_text.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_HASH_MIB = 65536, OPTIONS = FERZ_OPTION_SEED + 1 };

static const struct {
    const char *name;
    uint64_t most;
} OPTION_RANGES[OPTIONS] = {
    [FERZ_OPTION_DEPTH] = {"depth", MAX_SEARCH_DEPTH},
    [FERZ_OPTION_NODES] = {"count of nodes", INT64_MAX},
    [FERZ_OPTION_TIME_MS] = {"time", INT32_MAX},
    [FERZ_OPTION_THREADS] = {"count of threads", MAX_THREADS},
    [FERZ_OPTION_LEVEL] = {"level", LEVEL_FULL},
    [FERZ_OPTION_SEED] = {"seed", UINT64_MAX},
};

struct ferz_engine {
    ferz_variant *variant;
    Engine *engine;
    Learnt *learnt;      // or NULL
    ferz_error *warning; // of one that was passed over; or NULL
    atomic_int holders;  // the caller, and each search
    atomic_bool busy;
};

struct ferz_search {
    ferz_engine *engine;
    Game *game; // its own copy
    uint64_t options[OPTIONS];
    atomic_bool cancelled;
    SearchReport report;
    Spellings *line; // of the report
};

static void adopt_learnt(ferz_engine *engine, Learnt *learnt) {
    engine_use_net(engine->engine, learnt ? learnt->net : NULL);
    learnt_free(engine->learnt);
    engine->learnt = learnt;
}

ferz_engine *ferz_engine_new(const ferz_variant *variant, int hash_mib, ferz_error **error) {
    if (hash_mib < 0 || hash_mib > MOST_HASH_MIB) {
        error_bad_call(error, "the hash table must have from 0 to %d MiB, not %d", MOST_HASH_MIB,
                       hash_mib);
        return NULL;
    }
    size_t size = hash_mib > 0 ? (size_t)hash_mib : ENGINE_DEFAULT_HASH_MIB;
    ferz_engine *engine = malloc(sizeof *engine);
    Engine *inner = engine ? engine_new(variant->rules, size) : NULL;
    if (!inner) {
        free(engine);
        error_no_memory(error);
        return NULL;
    }
    *engine = (ferz_engine){.variant = variant_hold(variant), .engine = inner, .holders = 1};
    Fault warning;
    adopt_learnt(engine, learnt_find(variant->rules, &warning));
    if (warning.message[0] && !warning_from_fault(&engine->warning, &warning, NULL, NULL)) {
        ferz_engine_free(engine);
        error_no_memory(error);
        return NULL;
    }
    error_none(error);
    return engine;
}

void ferz_engine_free(ferz_engine *engine) {
    if (!engine || atomic_fetch_sub(&engine->holders, 1) > 1)
        return;
    engine_free(engine->engine);
    learnt_free(engine->learnt);
    ferz_error_free(engine->warning);
    ferz_variant_free(engine->variant);
    free(engine);
}

const char *ferz_engine_learnt(const ferz_engine *engine) {
    return engine->learnt ? engine->learnt->path : NULL;
}

const ferz_error *ferz_engine_warning(const ferz_engine *engine) {
    return engine->warning;
}

bool ferz_engine_use_learnt(ferz_engine *engine, const char *path, ferz_error **error) {
    if (atomic_exchange(&engine->busy, true))
        return error_bad_call(error, "the engine is running a search");
    Fault fault;
    Learnt *learnt =
        path ? learnt_load(path, engine->variant->rules, LEARNT_SAME_RULES, &fault) : NULL;
    if (learnt || !path)
        adopt_learnt(engine, learnt);
    atomic_store(&engine->busy, false);
    return learnt || !path ? error_none(error) : error_from_fault(error, &fault, NULL, NULL);
}

// Returns NULL if memory is short.
static Game *copy_game(const Game *game) {
    Game *copy = game_new(&game->start);
    Fault fault;
    for (int ply = 0; copy && ply < game->plies; ply++) {
        if (!game_play(copy, game->moves[ply], &fault)) {
            game_free(copy);
            return NULL;
        }
    }
    return copy;
}

ferz_search *ferz_search_new(ferz_engine *engine, const ferz_game *game, ferz_error **error) {
    if (game->variant != engine->variant) {
        error_bad_call(error, "the game and the engine were made from different variants");
        return NULL;
    }
    ferz_search *search = malloc(sizeof *search);
    Game *copy = search ? copy_game(game->game) : NULL;
    if (!copy) {
        free(search);
        error_no_memory(error);
        return NULL;
    }
    atomic_fetch_add(&engine->holders, 1);
    *search = (ferz_search){.engine = engine, .game = copy};
    error_none(error);
    return search;
}

void ferz_search_free(ferz_search *search) {
    if (!search)
        return;
    spellings_free(search->line, search->report.line_length);
    game_free(search->game);
    ferz_engine_free(search->engine);
    free(search);
}

bool ferz_search_set(ferz_search *search, ferz_option option, uint64_t value, ferz_error **error) {
    if ((unsigned)option >= OPTIONS)
        return error_bad_call(error, "Ferz %s has no option %d", FERZ_VERSION, (int)option);
    if (value > OPTION_RANGES[option].most)
        return error_bad_call(error, "the %s must be at most %" PRIu64 ", not %" PRIu64,
                              OPTION_RANGES[option].name, OPTION_RANGES[option].most, value);
    search->options[option] = value;
    return error_none(error);
}

// Returns NULL if memory is short.
static Spellings *name_line(const Position *start, const SearchReport *report) {
    Spellings *line = calloc((size_t)report->line_length + 1, sizeof *line);
    if (!line)
        return NULL;
    for (Playback at = playback_of(start, report->line, report->line_length); playback_next(&at);) {
        Text *in = line[at.ply].in;
        coordinates_write(&at.position, at.move, &in[FERZ_NOTATION_COORDINATES]);
        san_write(&at.position, at.move, &in[FERZ_NOTATION_SAN]);
        if (in[FERZ_NOTATION_COORDINATES].failed || in[FERZ_NOTATION_SAN].failed) {
            spellings_free(line, report->line_length);
            return NULL;
        }
    }
    return line;
}

bool ferz_search_run(ferz_search *search, ferz_error **error) {
    ferz_engine *engine = search->engine;
    if (atomic_exchange(&engine->busy, true))
        return error_bad_call(error, "the engine is running another search");
    const uint64_t *set = search->options;
    SearchOptions options = {.depth = (int)set[FERZ_OPTION_DEPTH],
                             .nodes = set[FERZ_OPTION_NODES],
                             .time_ms = (int64_t)set[FERZ_OPTION_TIME_MS],
                             .threads = (int)set[FERZ_OPTION_THREADS],
                             .level = (int)set[FERZ_OPTION_LEVEL],
                             .seed = set[FERZ_OPTION_SEED],
                             .stop = &search->cancelled};
    SearchReport report;
    bool searched = engine_search(engine->engine, search->game, &options, &report);
    atomic_store(&engine->busy, false);
    Spellings *line = searched ? name_line(&search->game->position, &report) : NULL;
    if (!line)
        return error_no_memory(error);
    spellings_free(search->line, search->report.line_length);
    search->line = line;
    search->report = report;
    return error_none(error);
}

void ferz_search_cancel(ferz_search *search) {
    atomic_store(&search->cancelled, true);
}

const char *ferz_search_move(const ferz_search *search, int ply, ferz_notation notation) {
    bool exists = ply >= 0 && ply < search->report.line_length && notation_is_known(notation);
    return exists ? text_string(&search->line[ply].in[notation]) : NULL;
}

int ferz_search_score(const ferz_search *search) {
    return search->report.score;
}

int ferz_search_mate(const ferz_search *search) {
    return search->report.mate;
}

int ferz_search_depth(const ferz_search *search) {
    return search->report.depth;
}

uint64_t ferz_search_nodes(const ferz_search *search) {
    return search->report.nodes;
}
