#include "tools/learn/teacher.h"

enum {
    LEAST_SAMPLES = 100,
    STALE_PERCENT = 30, // of the samples: the oldest, which weaker nets played
};

void episodes_append(Episodes *episodes, Episode *episode) {
    *(episodes->first == NULL ? &episodes->first : &episodes->last->next) = episode;
    episodes->last = episode;
    episodes->plies += episode->count;
}

bool teacher_open(Teacher *teacher, const Position *usual) {
    *teacher = (Teacher){0};
    return samples_open(&teacher->samples, usual) && model_open(&teacher->model, usual);
}

void teacher_free(Teacher *teacher) {
    samples_free(&teacher->samples);
    model_free(&teacher->model);
}

bool teacher_take(Teacher *teacher, Episodes *episodes, const Deadline *deadline, Fault *fault) {
    bool ok = true;
    for (const Episode *episode = episodes->first;
         ok && episode != NULL && !deadline_has_come(deadline); episode = episode->next)
        ok = samples_add(&teacher->samples, episode, fault);
    episodes_free(episodes->first);
    *episodes = (Episodes){0};
    return ok;
}

bool teacher_train(Teacher *teacher, uint64_t seed, const Deadline *deadline, Net **net,
                   Fault *fault) {
    Samples *samples = &teacher->samples;
    *net = NULL;
    if (samples->count < LEAST_SAMPLES || deadline_has_come(deadline))
        return true;
    size_t stale = (size_t)samples->total * STALE_PERCENT / 100;
    size_t gone = (size_t)samples->total - samples->count;
    Lesson lesson = {stale > gone ? stale - gone : 0, samples->count, seed, deadline};
    samples_fit_spread(samples, lesson.first);
    model_grow_for(&teacher->model, samples->games);
    if (descent_run(&teacher->model, samples, lesson))
        *net = model_round(&teacher->model);
    if (*net == NULL)
        return fault_set(fault, 0, "out of memory");
    (*net)->spread = samples_spread_in_pawns(samples);
    (*net)->game_moves = (int)(1 + samples->scored_plies / samples->games / SIDES);
    return true;
}
