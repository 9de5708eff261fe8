// Shares a playtest's games among threads.
#include "tools/playtest/playtest.h"

#include "base/os.h"
#include "tools/playtest/seat.h"
#include "tools/trial/bench.h"

#include <pthread.h>

enum {
    // Raise this when openings or odds are chosen in a new way that short games might not show.
    METHOD = 1,
    SIGNED_GAME_NODES = 30,
    SIGNED_GAME_MOVES = 100,
    SIGNED_SEARCH_NODES = 5000,
    SIGNED_SEARCH_PLIES = 2,
};

typedef struct {
    const Playtest *plan;
    const PlaytestHost *host;
    pthread_mutex_t lock; // for the host's functions, and all below
    int next;             // of the jobs, which take the kinds in turn for each number
    bool failed;
    Fault *fault;
} Run;

// The games of one kind and number.
typedef struct {
    TrialKind kind;
    int number;
    bool wanted[VERSIONS];
} Job;

static bool take_job(Run *run, Job *job) {
    const Playtest *plan = run->plan;
    bool found = false;
    pthread_mutex_lock(&run->lock);
    while (!found && !run->failed && !playtest_is_stopped(run->host)) {
        *job = (Job){.kind = (TrialKind)(run->next % TRIAL_KINDS),
                     .number = run->next / TRIAL_KINDS * plan->shards + plan->shard};
        if (job->number >= plan->games[TRIAL_PLAIN] && job->number >= plan->games[TRIAL_ODDS])
            break;
        run->next++;
        for (int set = 0; set < plan->set_count; set++) {
            Trial trial = {job->kind, set, job->number};
            job->wanted[set] =
                playtest_includes(plan, trial) && run->host->is_wanted(trial, run->host->context);
            found |= job->wanted[set];
        }
    }
    pthread_mutex_unlock(&run->lock);
    return found;
}

static bool hand_in(Run *run, Trial trial, const Game *game, Fault *fault) {
    pthread_mutex_lock(&run->lock);
    bool ok = run->host->finished(trial, game, run->host->context, fault);
    pthread_mutex_unlock(&run->lock);
    return ok;
}

static bool do_job(Run *run, Seat *seat, const Job *job, Fault *fault) {
    if (job->kind == TRIAL_PLAIN && !seat_open_plain(seat, job->number, fault))
        return false;
    for (int set = 0; set < run->plan->set_count && !playtest_is_stopped(run->host); set++) {
        if (!job->wanted[set])
            continue;
        if ((job->kind == TRIAL_ODDS && !seat_open_odds(seat, set, job->number, fault)) ||
            !seat_play_out(seat, set, run->host->stop, fault))
            return false;
        const Game *game = seat_game(seat, set);
        if (game_verdict(game).reason != NULL &&
            !hand_in(run, (Trial){job->kind, set, job->number}, game, fault))
            return false;
    }
    return true;
}

static void *work(void *argument) {
    Run *run = argument;
    Seat *seat = NULL;
    Fault fault;
    bool ok = true;
    for (Job job; ok && take_job(run, &job);) {
        seat = seat != NULL ? seat : seat_new(run->plan);
        ok = seat != NULL ? do_job(run, seat, &job, &fault) : fault_set(&fault, 0, "out of memory");
    }
    seat_free(seat);
    pthread_mutex_lock(&run->lock);
    if (!ok && !run->failed)
        *run->fault = fault;
    run->failed |= !ok;
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

bool playtest_run(const Playtest *plan, const PlaytestHost *host, Fault *fault) {
    Run run = {.plan = plan, .host = host, .lock = PTHREAD_MUTEX_INITIALIZER, .fault = fault};
    threads_share(host->threads, work, &run);
    pthread_mutex_destroy(&run.lock);
    return !run.failed;
}

static bool wants_all(Trial trial, void *context) {
    (void)trial;
    (void)context;
    return true;
}

static bool sign_game(Trial trial, const Game *game, void *context, Fault *fault) {
    (void)trial;
    (void)fault;
    Bench *bench = context;
    for (int ply = 0; ply <= game->plies; ply++)
        bench->signature = random_mix(bench->signature + game->cycles.visits[ply].key);
    return true;
}

// Whole games at few nodes reach the openings, odds and endings; longer searches reach the pruning.
bool playtest_signature(const Playtest *plan, int set, uint64_t *signature, Fault *fault) {
    Playtest brief = {.sets = {plan->sets[set]},
                      .set_count = 1,
                      .games = {1, 1},
                      .nodes = plan->nodes < SIGNED_GAME_NODES ? plan->nodes : SIGNED_GAME_NODES,
                      .opening_plies = 2,
                      .most_moves = plan->most_moves < SIGNED_GAME_MOVES ? plan->most_moves
                                                                         : SIGNED_GAME_MOVES,
                      .shards = 1};
    brief.sets[0].tables = NULL; // they are no part of the engine's play, and take long to build
    Bench bench = {.signature = METHOD};
    PlaytestHost host = {.is_wanted = wants_all, .finished = sign_game, .context = &bench};
    SearchOptions options = {.nodes = plan->nodes < SIGNED_SEARCH_NODES ? plan->nodes
                                                                        : SIGNED_SEARCH_NODES};
    if (!playtest_run(&brief, &host, fault))
        return false;
    if (!bench_add(&bench, plan->sets[set].start.variant, SIGNED_SEARCH_PLIES, &options))
        return fault_set(fault, 0, "out of memory");
    *signature = bench.signature;
    return true;
}
