#include "tools/learn/self_play.h"

#include "tools/learn/teacher.h"

#include <stdlib.h>

enum {
    // A generation is a share of all the plies so far, between two bounds.
    GENERATION_SHARE = 5,
    LEAST_GENERATION_PLIES = 4000,
    MOST_GENERATION_PLIES = 2 << 20,
    MOST_WAITING_PLIES = 2 * MOST_GENERATION_PLIES, // if training lags, more go only to the diary
    LAST_LESSON_SHARE = 5,                          // of the time, at most
    BARREN_GAMES = 500,                             // if none of so many has a score, none will
    SEED_BITS = 53,                                 // any reader of JSON keeps so many
};

// A net, for as long as anybody plays with it.
typedef struct {
    Net *net;
    int users;
} Generation;

typedef struct {
    const SelfPlay *self_play;
    const LearnPlan *plan;
    LearnReport *report;
    uint64_t seed;
    const Net *first_net; // to play with until there is a generation; or NULL
    int first_spread;     // of the scores with no net
    Teacher teacher;      // for the thread that teaches
    Episodes recalled;    // likewise
    Deadline lessons, play;
    int64_t most_lesson_us;

    pthread_mutex_t lock; // of all below, the report and the diary's end
    Generation *latest;   // or NULL
    Episodes waiting;
    int64_t plies;     // of all that have been taken
    int64_t begun;     // games
    int64_t lesson_us; // allowed for the next
    int64_t played_us;
    bool has_recalled, is_teaching, is_stale, is_over, failed;
    Fault *fault;
} School;

// What one thread plays with.
typedef struct {
    Game *game;
    Engine *engine;
    Generation *generation;
} Pupil;

static void release(Generation *generation) {
    if (generation != NULL && --generation->users == 0) {
        free(generation->net);
        free(generation);
    }
}

static bool is_shard(const School *school) {
    return school->plan->origin.shards > 0;
}

// Shards take the numbers in turn.
static int64_t next_number(const School *school) {
    Origin origin = school->plan->origin;
    return is_shard(school) ? school->begun * origin.shards + origin.shard - 1 : school->begun;
}

static bool has_games_left(const School *school) {
    const LearnPlan *plan = school->plan;
    return plan->merged_count == 0 && (plan->games == 0 || next_number(school) < plan->games);
}

static int64_t last_lesson_us(const School *school) {
    return school->lessons.until_us - (is_shard(school) ? 0 : school->lesson_us);
}

static void end(School *school) {
    school->is_over = true;
    school->play.until_us = 0;
}

// Each job is called with the lock held, and lets go of it while it works.

static bool keep_episode(School *school, Episode *episode, Text *line, Fault *fault) {
    Diary *diary = school->plan->diary;
    bool is_kept = episode_scored_plies(episode) > 0;
    bool ok = !is_kept || diary == NULL || journal_add(&diary->journal, line, fault);
    if (ok && is_kept && school->waiting.plies < MOST_WAITING_PLIES)
        episodes_append(&school->waiting, episode);
    else
        free(episode);
    school->report->games += ok;
    if (school->report->games >= BARREN_GAMES && school->plies + school->waiting.plies == 0 &&
        !school->is_teaching)
        end(school);
    school->self_play->progress(school->self_play->context);
    return ok;
}

static bool play(School *school, Pupil *pupil, Fault *fault) {
    const LearnPlan *plan = school->plan;
    uint64_t seed = random_mix(school->seed + (uint64_t)next_number(school)) >> (64 - SEED_BITS);
    school->begun++;
    bool is_new = pupil->engine == NULL;
    bool changes = is_new || pupil->generation != school->latest;
    if (pupil->generation != school->latest) {
        release(pupil->generation);
        pupil->generation = school->latest;
        pupil->generation->users++;
    }
    const Net *net = pupil->generation != NULL ? pupil->generation->net : school->first_net;
    pthread_mutex_unlock(&school->lock);

    if (is_new) {
        pupil->game = game_new(&plan->start);
        pupil->engine = engine_new(plan->start.variant, 0);
    }
    int64_t started_us = monotonic_us();
    Episode *episode = NULL;
    if (pupil->game != NULL && pupil->engine != NULL) {
        if (changes)
            engine_use_net(pupil->engine, net);
        Thinker thinker = {pupil->engine, school->report->nodes, &school->play,
                           net != NULL ? net->spread : school->first_spread};
        episode = episode_play(&plan->start, seed, pupil->game, &thinker, fault);
    } else {
        fault_set(fault, 0, "out of memory");
    }
    Text line = {0};
    if (episode != NULL && plan->diary != NULL)
        diary_write_episode(&plan->start, episode, &line);

    pthread_mutex_lock(&school->lock);
    school->played_us += monotonic_us() - started_us;
    bool ok = episode != NULL && keep_episode(school, episode, &line, fault);
    text_free(&line);
    return ok;
}

static bool take_recalled(School *school, Fault *fault) {
    int64_t plies = school->recalled.plies;
    bool ok = teacher_take(&school->teacher, &school->recalled, &school->lessons, fault);
    pthread_mutex_lock(&school->lock);
    school->plies += plies;
    school->self_play->progress(school->self_play->context);
    pthread_mutex_unlock(&school->lock);
    return ok;
}

static bool recall_episode(Episode *episode, void *context, Fault *fault) {
    School *school = context;
    episodes_append(&school->recalled, episode);
    pthread_mutex_lock(&school->lock);
    school->report->earlier_games++;
    pthread_mutex_unlock(&school->lock);
    return school->recalled.plies < LEAST_GENERATION_PLIES || take_recalled(school, fault);
}

static void pass_on_warning(const char *message, void *context) {
    School *school = context;
    pthread_mutex_lock(&school->lock);
    school->plan->warn(message, school->plan->context);
    pthread_mutex_unlock(&school->lock);
}

// Reads the earlier games, in at most half of the time.
static bool recall(School *school, Fault *fault) {
    const LearnPlan *plan = school->plan;
    school->has_recalled = school->is_teaching = true;
    pthread_mutex_unlock(&school->lock);

    int64_t until_us = school->lessons.until_us;
    Deadline deadline = {plan->stop,
                         until_us < NEVER_US ? (monotonic_us() + until_us) / 2 : NEVER_US};
    DiaryReader reader = {recall_episode, pass_on_warning, school, &deadline};
    bool ok =
        (plan->merged_count > 0 ? diaries_read(plan->merged, plan->merged_count, &reader, fault)
                                : diaries_read(plan->diary, plan->diary != NULL, &reader, fault)) &&
        take_recalled(school, fault);
    // To build on a net that was trained on these very games would be to fit them twice over.
    const Learnt *ground = school->report->ground;
    bool is_covered = ground != NULL && ground == plan->holder &&
                      2 * school->teacher.samples.total > ground->facts.positions;
    if (ground != NULL && !is_covered)
        model_build_on(&school->teacher.model, ground->net,
                       ground == plan->holder ? GROUND_SAME_RULES : GROUND_OTHER_RULES);

    pthread_mutex_lock(&school->lock);
    school->report->ground = is_covered ? NULL : ground;
    school->is_stale = school->plies >= LEAST_GENERATION_PLIES;
    school->is_teaching = false;
    return ok;
}

static bool publish(School *school, Net *net, Fault *fault) {
    Generation *generation = malloc(sizeof *generation);
    if (generation == NULL) {
        free(net);
        return fault_set(fault, 0, "out of memory");
    }
    *generation = (Generation){net, 1};
    release(school->latest);
    school->latest = generation;
    school->report->generations++;
    school->report->positions = school->teacher.samples.total;
    return true;
}

static bool teach(School *school, bool is_last, Fault *fault) {
    Diary *diary = school->plan->diary;
    if (!is_last && diary != NULL && !diary_trim(diary, fault))
        return false;
    Episodes episodes = school->waiting;
    school->waiting = (Episodes){0};
    school->plies += episodes.plies;
    school->is_teaching = true;
    school->is_stale = false;
    uint64_t seed = random_mix(school->seed - (uint64_t)school->report->generations - 1);
    pthread_mutex_unlock(&school->lock);

    int64_t started_us = monotonic_us();
    Net *net = NULL;
    bool ok = teacher_take(&school->teacher, &episodes, &school->lessons, fault) &&
              teacher_train(&school->teacher, seed, &school->lessons, &net, fault);
    int64_t now_us = monotonic_us();

    pthread_mutex_lock(&school->lock);
    school->is_teaching = false;
    int64_t taken_us = now_us - started_us;
    // A lesson in less time than this one took would only make a worse net.
    if (is_last ||
        (net != NULL && !is_shard(school) && now_us + taken_us > school->lessons.until_us))
        end(school);
    if (net == NULL)
        return ok;
    school->lesson_us =
        2 * taken_us < school->most_lesson_us ? 2 * taken_us : school->most_lesson_us;
    return publish(school, net, fault);
}

typedef enum { JOB_NONE, JOB_RECALL, JOB_LESSON, JOB_LAST_LESSON, JOB_PLAY } Job;

static bool is_lesson_due(const School *school) {
    int64_t plies = school->waiting.plies;
    bool is_full = plies >= MOST_GENERATION_PLIES ||
                   (plies >= LEAST_GENERATION_PLIES && plies >= school->plies / GENERATION_SHARE);
    return (is_full || school->is_stale) && has_games_left(school) &&
           monotonic_us() + school->lesson_us < last_lesson_us(school);
}

static Job next_job(School *school) {
    if (school->is_over || deadline_has_come(&school->lessons))
        return JOB_NONE;
    // A long game is broken off for the last lesson, and then play goes on beside it.
    bool is_late = monotonic_us() >= last_lesson_us(school);
    school->play.until_us = is_late ? school->lessons.until_us : last_lesson_us(school);
    if (!school->has_recalled)
        return JOB_RECALL;
    if (!school->is_teaching && is_late && !is_shard(school))
        return JOB_LAST_LESSON;
    if (!school->is_teaching && is_lesson_due(school))
        return JOB_LESSON;
    return has_games_left(school) ? JOB_PLAY : JOB_NONE;
}

static bool do_job(School *school, Pupil *pupil, Job job, Fault *fault) {
    if (job == JOB_PLAY)
        return play(school, pupil, fault);
    return job == JOB_RECALL ? recall(school, fault) : teach(school, job == JOB_LAST_LESSON, fault);
}

static void note_failure(School *school, const Fault *fault) {
    if (!school->failed)
        *school->fault = *fault;
    school->failed = true;
    end(school);
    school->lessons.until_us = 0;
}

static void *work(void *context) {
    School *school = context;
    Pupil pupil = {0};
    Fault fault;
    pthread_mutex_lock(&school->lock);
    for (Job job; (job = next_job(school)) != JOB_NONE;)
        if (!do_job(school, &pupil, job, &fault))
            note_failure(school, &fault);
    release(pupil.generation);
    pthread_mutex_unlock(&school->lock);
    game_free(pupil.game);
    engine_free(pupil.engine);
    return NULL;
}

bool self_play_run(const SelfPlay *self_play, Schooling *schooling, Fault *fault) {
    const LearnPlan *plan = self_play->plan;
    // A run that goes on from another must not play its games again.
    uint64_t earlier = plan->diary != NULL ? (uint64_t)plan->diary->end : 0;
    const Learnt *ground = self_play->report->ground;
    School school = {.self_play = self_play,
                     .plan = plan,
                     .report = self_play->report,
                     .seed = random_mix(random_mix(plan->origin.seed + 1) + earlier),
                     .first_net = ground != NULL ? ground->net : NULL,
                     .lessons = {plan->stop, self_play->until_us},
                     .play = {plan->stop, self_play->until_us},
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .fault = fault};
    bool ok = teacher_open(&school.teacher, &plan->start) || fault_set(fault, 0, "out of memory");
    school.first_spread = ok ? samples_spread_in_pawns(&school.teacher.samples) : 0;
    school.most_lesson_us = (self_play->until_us - monotonic_us()) / LAST_LESSON_SHARE;
    school.lesson_us = school.most_lesson_us;
    if (ok)
        threads_share(self_play->threads, work, &school);
    ok = ok && !school.failed;
    // The games have run out before the time.
    pthread_mutex_lock(&school.lock);
    if (ok && !school.is_over && !is_shard(&school) && !deadline_has_come(&school.lessons))
        ok = teach(&school, true, fault);
    pthread_mutex_unlock(&school.lock);

    int64_t games = school.report->games;
    *schooling = (Schooling){.game_us = games > 0 ? (double)school.played_us / (double)games : 0};
    if (ok && school.latest != NULL) {
        schooling->net = school.latest->net;
        school.latest->net = NULL;
    }
    release(school.latest);
    episodes_free(school.waiting.first);
    episodes_free(school.recalled.first);
    teacher_free(&school.teacher);
    pthread_mutex_destroy(&school.lock);
    return ok;
}
