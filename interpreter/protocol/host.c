#include "protocol/host.h"

#include "base/os.h"
#include "base/words.h"
#include "endgame/tablebase.h"
#include "game/shuffle.h"
#include "notation/open.h"

#include "engine/search/clock.h"
#include "tools/solve/solve.h"
#include <stdlib.h>
#include <string.h>
#include <time.h>

_Static_assert(2 * MAX_SOLVE_MOVES <= MAX_SEARCH_PLIES, "a report must hold the solver's line");

typedef struct {
    Clock clock;
    uint64_t counted; // the solver's nodes that the clock has been told of
} Allowance;

static bool may_go_on(const Solution *so_far, void *context) {
    Allowance *allowance = context;
    int fresh = (int)(so_far->nodes - allowance->counted);
    allowance->counted = so_far->nodes;
    return clock_allow(&allowance->clock, fresh) > 0;
}

// The engine goes first: it finds many long wins far sooner, and has a move ready if there is none.
// Fills the host's report, within the limits of its options. Returns false if memory is short.
static bool mate_search(Host *host) {
    const SearchOptions *options = &host->options;
    SearchReport *report = &host->report;
    Allowance allowance = {.counted = 0};
    clock_start(&allowance.clock, options, 0);
    if (!engine_search(host->engine, host->game, options, report))
        return false;
    allowance.clock.nodes = report->nodes;
    if ((report->mate > 0 && report->mate <= host->mate_moves) ||
        clock_allow(&allowance.clock, 0) == 0)
        return true;

    Solver *solver = solver_new(host->game, &(SolveOptions){
                                                .moves = host->mate_moves,
                                                .any_ending = true,
                                                .one_key = true,
                                                .hash_mib = (size_t)host->hash_mib,
                                                .candidates = options->candidates,
                                                .candidate_count = options->candidate_count,
                                                .watch = may_go_on,
                                                .context = &allowance,
                                            });
    if (solver == NULL)
        return false;
    const Solution *solution = solver_run(solver);
    if (solution->key_count > 0) {
        report->line_length = solver_line(solver, solution->keys[0], report->line);
        report->mate = solution->keys[0].moves;
        report->score = 0;
        report->nodes += solution->nodes;
        report->time_ms = clock_elapsed_ms(&allowance.clock);
        options->progress(report, options->context);
    }
    solver_free(solver);
    return true;
}

static bool fill_shelf(Host *host, const ShelfGame *own, const char *paths, Fault *fault) {
    Shelf shelf;
    bool filled = shelf_fill(&shelf, own, paths, fault);
    shelf_free(filled ? &host->shelf : &shelf);
    if (filled) {
        host->shelf = shelf;
        names_offer(&host->names, shelf.files, shelf.count);
    }
    return filled;
}

static bool open_first_game(Host *host, const Request *request, Diagnostics *diagnostics,
                            Fault *fault) {
    if (!names_load(&host->names, fault))
        return false;
    Request first = *request;
    if (first.name == NULL)
        first.name = names_usual(&host->names);
    Variant *variant = variant_open(&first, diagnostics);
    if (variant == NULL)
        return false;
    first.name = variant->document.paths[0];
    ShelfGame own = {.id = variant->document.id, .request = first};
    host->has_own_game = request->name != NULL || request->change_count > 0;
    return host_adopt(host, variant, &first, fault) &&
           fill_shelf(host, host->has_own_game ? &own : NULL, "", fault);
}

Host *host_new(int input, FILE *output, const Request *request, Diagnostics *diagnostics) {
    Host *host = calloc(1, sizeof *host);
    if (host == NULL || !channel_open(&host->channel, input, output)) {
        diagnostics_error(diagnostics, (Place){0}, "out of memory or of file descriptors");
        free(host);
        return NULL;
    }
    host->hash_mib = ENGINE_DEFAULT_HASH_MIB;
    host->threads = host->lines = 1;
    host->level = LEVEL_FULL;
    host->overhead_ms = USUAL_OVERHEAD_MS;
    host->seed = (uint64_t)time(NULL);
    Fault fault = {0};
    if (open_first_game(host, request, diagnostics, &fault))
        return host;
    if (diagnostics->errors == 0)
        diagnostics_fault(diagnostics, (Place){0}, &fault);
    host_free(host);
    return NULL;
}

static void drop_engine(Host *host) {
    engine_free(host->engine);
    host->engine = NULL;
    host->is_learnt_settled = false;
}

static void drop_game(Host *host) {
    drop_engine(host);
    learnt_watch_free(&host->learnt_watch);
    game_free(host->game);
    tablebase_free(host->tables);
}

void host_free(Host *host) {
    drop_game(host);
    variant_free(host->written);
    variant_free(host->shuffled);
    shelf_free(&host->shelf);
    names_free(&host->names);
    text_free(&host->learnt_path);
    channel_close(&host->channel);
    free(host);
}

const ShelfGame *host_find(Host *host, const char *name, bool *shuffled, Fault *fault) {
    *shuffled = false;
    // A file's name may have letters that a protocol line cannot hold.
    for (int i = 0; i < host->shelf.count; i++) {
        char plain[GAME_NAME_SIZE];
        names_plain(host->shelf.games[i].id, plain);
        const GameFile *file = &host->shelf.files[i];
        if (word_equal(plain, name) && (file->is_own || file->tier == TIER_ORIGINAL))
            return &host->shelf.games[i];
    }
    NamedGame named;
    if (!names_find(&host->names, name, &named, fault))
        return NULL;
    *shuffled = named.shuffled;
    return &host->shelf.games[named.file - host->shelf.files];
}

void host_take_game(Host *host, Game *game) {
    if (game->start.variant == host->variant) {
        game_free(host->game);
    } else {
        drop_game(host);
        host->variant = game->start.variant;
        host->tables = tablebase_for_play(host->variant);
    }
    host->game = game;
    game_use_tables(game, host->tables);
}

bool host_restart(Host *host, const Position *start, Fault *fault) {
    if (start->variant == host->variant) {
        game_restart(host->game, start);
        return true;
    }
    Game *game = game_new(start);
    if (game == NULL)
        return fault_set(fault, 0, "out of memory");
    host_take_game(host, game);
    return true;
}

bool host_adopt(Host *host, Variant *variant, const Request *request, Fault *fault) {
    Position start;
    if (!setup_unshuffled(variant, &start, fault) || !host_restart(host, &start, fault)) {
        variant_free(variant);
        return false;
    }
    variant_free(host->written);
    variant_free(host->shuffled);
    host->written = variant;
    host->shuffled = NULL;
    host->request = *request;
    const Source *source = variant->document.root->place.source;
    host->request.name = source->name;
    // An imported game is in no file, and must outlive its shelf.
    host->request.text =
        strcmp(source->name, variant->document.paths[0]) != 0 ? source->text : NULL;
    return true;
}

const Variant *host_rules(Host *host, bool shuffled, Fault *fault) {
    if (!shuffled || !castling_can_shuffle(host->written))
        return host->written;
    if (host->shuffled == NULL) {
        Request request = host->request;
        request.shuffled = true;
        host->shuffled = variant_open(&request, NULL);
    }
    if (host->shuffled == NULL)
        fault_set(fault, 0, "`%s` does not load with shuffled castling", host->request.name);
    return host->shuffled;
}

bool host_new_game(Host *host, bool shuffled, Fault *fault) {
    const Variant *rules = host_rules(host, shuffled, fault);
    Position start;
    if (rules == NULL || !setup_unshuffled(rules, &start, fault) ||
        !host_restart(host, &start, fault))
        return false;
    if (host->engine != NULL)
        engine_clear(host->engine);
    host->is_learnt_settled = false;
    // So that the weaker levels do not play one game over and over.
    host->seed = random_mix(host->seed + 1);
    return true;
}

bool host_set_paths(Host *host, const char *paths, Fault *fault) {
    return fill_shelf(host, host->has_own_game ? host->shelf.games : NULL, paths, fault);
}

void host_set_hash(Host *host, int mib) {
    if (mib != host->hash_mib)
        drop_engine(host);
    host->hash_mib = mib;
}

void host_use_learnt(Host *host, bool is_on) {
    host->learnt_choice.is_off = !is_on;
    host->is_learnt_settled = false;
}

void host_set_learnt_path(Host *host, const char *path) {
    text_clear(&host->learnt_path);
    text_add(&host->learnt_path, path);
    host->learnt_choice.path = path[0] != '\0' ? text_string(&host->learnt_path) : NULL;
    host->is_learnt_settled = false;
}

void host_tell_of_learnt(Host *host) {
    const LearntWatch *watch = &host->learnt_watch;
    const Fault *warning = &watch->warning;
    if (!host->has_learnt_news)
        return;
    host->has_learnt_news = false;
    if (warning->message[0] != '\0')
        channel_send(&host->channel, "%swarning: %s, so it is not used%s%s", host->warning_prefix,
                     warning->message, warning->hint[0] != '\0' ? "; " : "", warning->hint);
    if (watch->learnt == NULL)
        return;
    Text words = {0};
    learnt_describe(watch->learnt, &words);
    channel_send(&host->channel, "%susing %s", host->note_prefix, text_string(&words));
    text_free(&words);
}

static bool make_engine(Host *host, Fault *fault) {
    if (host->engine != NULL)
        return true;
    host->engine = engine_new(host->variant, (size_t)host->hash_mib);
    if (host->engine != NULL) {
        // The system hands over the table's pages when they are first written: better off the
        // clock.
        engine_clear(host->engine);
        return true;
    }
    fault_set(fault, 0, "there is not enough memory for a hash table of %d MiB", host->hash_mib);
    host->hash_mib = ENGINE_DEFAULT_HASH_MIB;
    host->engine = engine_new(host->variant, ENGINE_DEFAULT_HASH_MIB);
    return false;
}

bool host_prepare(Host *host, Fault *fault) {
    bool ok = make_engine(host, fault);
    if (host->engine != NULL && !host->is_learnt_settled) {
        host->has_learnt_news |=
            learnt_follow(&host->learnt_watch, host->engine, host->variant, host->learnt_choice);
        host->is_learnt_settled = true;
    }
    return ok;
}

static void *run_search(void *context) {
    Host *host = context;
    host->had_memory = host->mate_moves > 0
                           ? mate_search(host)
                           : engine_search(host->engine, host->game, &host->options, &host->report);
    host->done = true;
    channel_ring(&host->channel);
    return NULL;
}

void host_search(Host *host, SearchOptions limits, bool is_endless) {
    host_tell_of_learnt(host);
    channel_receive(&host->channel, false);
    for (Line *line = host->channel.first; line != NULL; line = line->next) {
        line->is_early = true;
        line->is_seen = false;
    }
    limits.threads = host->threads;
    limits.level = host->level;
    limits.lines = host->lines;
    limits.seed = host->level < LEVEL_FULL ? host->seed : 0;
    limits.uses_tables = true;
    limits.stop = &host->stop;
    limits.pondering = &host->pondering;
    host->options = limits;
    host->is_endless = is_endless;
    host->stop = host->done = host->had_memory = false;
    host->searching = true;
    if (!thread_start(&host->thread, run_search, host)) {
        host->thread = pthread_self();
        host->done = true;
    }
}

static void offer_lines(Host *host, const Answers *answers, void *context) {
    for (Line *line = host->channel.first, *next = NULL; line != NULL && !host->stop; line = next) {
        next = line->next;
        if (line->is_seen)
            continue;
        line->is_seen = true;
        if (answers->interrupt(context, line)) {
            channel_remove(&host->channel, line);
            free(line);
        }
    }
}

static void attend_search(Host *host, const Answers *answers, void *context) {
    offer_lines(host, answers, context);
    bool is_held = host->is_endless || host->pondering;
    if (is_held && host->channel.ended)
        host->stop = true;
    if (!host->stop && (is_held || !host->done)) {
        channel_receive(&host->channel, true);
        return;
    }
    if (!pthread_equal(host->thread, pthread_self()))
        pthread_join(host->thread, NULL);
    host->searching = false;
    host->pondering = false;
    if (!host->had_memory)
        host->report = (SearchReport){0};
    answers->conclude(context);
}

void host_serve(Host *host, const Answers *answers, void *context) {
    Channel *channel = &host->channel;
    while (host->searching || (!host->quitting && (channel->first != NULL || !channel->ended))) {
        Line *line = channel->first;
        if (host->searching) {
            attend_search(host, answers, context);
        } else if (line != NULL) {
            channel_remove(channel, line);
            answers->obey(context, line);
            free(line);
        } else {
            if (answers->idle != NULL)
                answers->idle(context);
            if (!host->searching)
                channel_receive(channel, true);
        }
    }
}

int64_t host_usable_ms(const Host *host, int64_t clock_ms) {
    return clock_ms > host->overhead_ms ? clock_ms - host->overhead_ms : 1;
}

void host_write_line(const Host *host, const SearchReport *report, DialectWriter *write,
                     const void *dialect, Text *out) {
    for (Playback at = playback_of(&host->game->position, report->line, report->line_length);
         playback_next(&at);) {
        text_add(out, " ");
        write(dialect, &at.position, at.move, out);
    }
}
