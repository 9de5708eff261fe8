#include "engine/learn/choice.h"

#include "load/watch.h"

#include <inttypes.h>

Learnt *learnt_choose(const Variant *variant, LearntChoice choice, Fault *warning) {
    *warning = (Fault){0};
    if (choice.is_off)
        return NULL;
    if (choice.path != NULL)
        return learnt_load(choice.path, variant, LEARNT_SAME_RULES, warning);
    if (choice.text == NULL)
        return learnt_find(variant, warning);
    Learnt *learnt = learnt_read(choice.text, variant, LEARNT_SAME_RULES, warning);
    if (learnt == NULL)
        fault_prefix(warning, "this page's learnt file ");
    return learnt;
}

static uint64_t stamp_choice(const Variant *variant, LearntChoice choice) {
    enum { STAMP_OFF = 1, STAMP_TEXT };
    if (choice.is_off)
        return STAMP_OFF;
    if (choice.path != NULL)
        return watch_stamp(0, choice.path);
    return choice.text != NULL ? STAMP_TEXT : learnt_stamp(variant);
}

bool learnt_follow(LearntWatch *watch, Engine *engine, const Variant *variant,
                   LearntChoice choice) {
    uint64_t stamp = stamp_choice(variant, choice);
    bool has_news = stamp != watch->stamp;
    Learnt *old = has_news ? watch->learnt : NULL;
    if (has_news)
        watch->learnt = learnt_choose(variant, choice, &watch->warning);
    watch->stamp = stamp;
    const Net *net = watch->learnt != NULL ? watch->learnt->net : NULL;
    if (net != engine_net(engine))
        engine_use_net(engine, net);
    learnt_free(old);
    return has_news;
}

void learnt_watch_free(LearntWatch *watch) {
    learnt_free(watch->learnt);
    *watch = (LearntWatch){0};
}

void learnt_describe(const Learnt *learnt, Text *out) {
    text_printf(out, "the learnt file %s (%+" PRId64 " Elo)",
                learnt->is_shipped ? "that came with Ferz" : learnt->path, learnt->facts.elo);
}
