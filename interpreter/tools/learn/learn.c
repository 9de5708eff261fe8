#include "tools/learn/learn.h"

#include "base/numbers.h"
#include "game/shuffle.h"
#include "tools/learn/self_play.h"

#include <math.h>
#include <stdlib.h>

enum {
    // Nodes for a move rise with the cube root of the time on all threads.
    USUAL_NODES = 300,
    USUAL_SECONDS = 240,
    LEAST_NODES = 150,
    MOST_NODES = 2000,

    // Shares of the time, or of the games.
    MATCH_SHARE = 10,
    SHORT_MATCH_SHARE = 4, // of a run so short that the match would otherwise get less than this:
    SHORT_MATCH_US = 2000000,
    TRIAL_SHARE = 20,
    SPARE_SHARE = 20, // for writing the result, up to:
    MOST_SPARE_US = 300000,

    WANTED_PAIRS = 200, // the nodes of a match are chosen to leave time for so many
    MOST_PAIRS = 2000,
    MOST_TRIAL_PAIRS = 40,
    LEAST_MATCH_NODES = 100,
    MOST_MATCH_NODES = 20000,
    MOST_ELO = 999, // stands for a match in which no point was lost

    ALL_ENGINES_BYTES = 1280 << 20,
    ENGINE_BYTES = 5 << 20, // at most, and for each input of the game:
    INPUT_BYTES = 256,
};

typedef struct {
    const LearnPlan *plan;
    LearnReport *report;
    int threads;
    int64_t started_us, time_us;
} Course;

static void tell_progress(const void *context) {
    const Course *course = context;
    course->report->time_ms = (monotonic_us() - course->started_us) / 1000;
    if (course->plan->progress != NULL)
        course->plan->progress(course->report, course->plan->context);
}

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

// So long after the start; but with no time given, never.
static int64_t moment(const Course *course, int64_t after_us) {
    return course->time_us > 0 ? course->started_us + after_us : NEVER_US;
}

// In a match each has two engines. In self-play it has one, which leaves room for the samples.
static int threads_for(const LearnPlan *plan) {
    int engine_bytes = ENGINE_BYTES + INPUT_BYTES * input_count(inputs_of(plan->start.variant));
    return smaller(larger(plan->threads, 1), ALL_ENGINES_BYTES / (2 * engine_bytes));
}

static uint64_t nodes_for_play(const Course *course) {
    if (course->plan->nodes > 0)
        return course->plan->nodes;
    if (course->time_us == 0 || course->plan->games > 0)
        return USUAL_NODES;
    double seconds = (double)course->time_us / 1e6 * course->threads;
    return (uint64_t)fmin(fmax(USUAL_NODES * cbrt(seconds / USUAL_SECONDS), LEAST_NODES),
                          MOST_NODES);
}

static int64_t pairs_for(int64_t games, int share, int64_t most) {
    int64_t pairs = games / share / 2;
    return lesser(pairs > 2 * LEAST_CONTEST_PAIRS ? pairs : 2 * LEAST_CONTEST_PAIRS, most);
}

static Contest contest_of(const Course *course, const Net *challenger, const Deadline *deadline) {
    return (Contest){.usual = &course->plan->start,
                     .challenger = challenger,
                     .nodes = course->report->nodes,
                     .seed = course->plan->origin.seed,
                     .threads = course->threads,
                     .deadline = deadline,
                     .progress = tell_progress,
                     .context = course};
}

// A changed game may be nothing like the one before, so a forebear has first to beat no net at all.
static bool choose_ground(const Course *course, Fault *fault) {
    const LearnPlan *plan = course->plan;
    LearnReport *report = course->report;
    if (plan->trusts_forebear || plan->holder != NULL || plan->forebear == NULL) {
        const Learnt *own = plan->is_afresh ? NULL : plan->holder;
        report->ground = plan->trusts_forebear ? plan->forebear : own;
        return true;
    }
    Deadline deadline = {plan->stop, moment(course, course->time_us / TRIAL_SHARE)};
    Contest contest = contest_of(course, plan->forebear->net, &deadline);
    contest.most_pairs =
        plan->games > 0 ? pairs_for(plan->games, TRIAL_SHARE, MOST_TRIAL_PAIRS) : MOST_TRIAL_PAIRS;
    report->stage = STAGE_TRIAL;
    bool ok = contest_run(&contest, &report->trial, fault);
    report->ground = tally_score(&report->trial.pairs).value > 0.5 ? plan->forebear : NULL;
    return ok;
}

static bool hold_match(const Course *course, const Schooling *schooling, int64_t until_us,
                       Fault *fault) {
    const LearnPlan *plan = course->plan;
    LearnReport *report = course->report;
    Deadline deadline = {plan->stop, until_us};
    Contest contest = contest_of(course, schooling->net, &deadline);
    contest.holder = plan->holder != NULL ? plan->holder->net : NULL;
    // A second run is judged from other openings than the first was.
    contest.seed = random_mix(contest.seed + (uint64_t)report->positions);
    contest.most_pairs = pairs_for(report->games + report->earlier_games, MATCH_SHARE, MOST_PAIRS);
    if (course->time_us > 0 && plan->games == 0 && schooling->game_us > 0) {
        double pair_us = (double)(until_us - monotonic_us()) * course->threads / WANTED_PAIRS;
        double nodes = (double)report->nodes * pair_us / (2 * schooling->game_us);
        contest.nodes = (uint64_t)fmin(fmax(nodes, LEAST_MATCH_NODES), MOST_MATCH_NODES);
        contest.most_pairs = MOST_PAIRS;
    }
    report->stage = STAGE_MATCH;
    report->match_nodes = contest.nodes;
    return contest_run(&contest, &report->match, fault);
}

static int64_t whole_elo(double elo) {
    return llround(fmin(fmax(elo, -MOST_ELO), MOST_ELO));
}

// A gain over the holder is added to the holder's own, and their errors are taken as independent.
static LearntFacts facts_of(const Course *course) {
    const LearnReport *report = course->report;
    const Learnt *holder = course->plan->holder;
    LearntFacts before = holder != NULL ? holder->facts : (LearntFacts){0};
    Estimate match = elo_of_score(tally_score(&report->match.pairs));
    int64_t gain = whole_elo(match.value);
    int64_t elo = before.elo + gain;
    double below =
        hypot((double)(before.elo - before.elo_low), (double)(gain - whole_elo(match.low)));
    double above =
        hypot((double)(before.elo_high - before.elo), (double)(whole_elo(match.high) - gain));
    return (LearntFacts){
        .seconds = (course->plan->is_afresh ? 0 : before.seconds) + (report->time_ms + 999) / 1000,
        .positions =
            report->positions + (report->ground != NULL ? report->ground->facts.positions : 0),
        .elo = elo,
        .elo_low = elo - llround(below),
        .elo_high = elo + llround(above)};
}

static bool check_start(const Position *start, Fault *fault) {
    if (variant_shuffles(start->variant))
        return true;
    Game *game = game_new(start);
    if (game == NULL)
        return fault_set(fault, 0, "out of memory");
    const char *reason = game_verdict(game).reason;
    bool ok = reason == NULL ||
              fault_set(fault, 0, "there is nothing to learn: the game is over at the start, by %s",
                        reason);
    game_free(game);
    return ok;
}

bool learn_run(const LearnPlan *plan, LearnReport *report, Fault *fault) {
    Course course = {plan, report, threads_for(plan), monotonic_us(), plan->time_ms * 1000};
    const ContestScore none = {{.kind = TALLY_PAIRS}, {.kind = TALLY_GAMES}};
    *report = (LearnReport){.nodes = nodes_for_play(&course), .trial = none, .match = none};
    if (!check_start(&plan->start, fault) || !choose_ground(&course, fault))
        return false;

    bool has_match = plan->origin.shards == 0;
    int64_t end_us = course.time_us - lesser(course.time_us / SPARE_SHARE, MOST_SPARE_US);
    int64_t match_us = lesser(course.time_us / SHORT_MATCH_SHARE, SHORT_MATCH_US);
    match_us = match_us > course.time_us / MATCH_SHARE ? match_us : course.time_us / MATCH_SHARE;
    SelfPlay self_play = {plan,   course.threads, moment(&course, end_us - has_match * match_us),
                          report, tell_progress,  &course};
    Schooling schooling;
    report->stage = STAGE_PLAY;
    bool ok = self_play_run(&self_play, &schooling, fault);
    if (ok && has_match && schooling.net != NULL && !(plan->stop != NULL && *plan->stop))
        ok = hold_match(&course, &schooling, moment(&course, end_us), fault);

    report->time_ms = (monotonic_us() - course.started_us) / 1000;
    if (ok && contest_is_won(&report->match) && !(plan->stop != NULL && *plan->stop)) {
        report->net = schooling.net;
        report->facts = facts_of(&course);
    } else {
        free(schooling.net);
    }
    return ok;
}
