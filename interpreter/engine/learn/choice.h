// Which learnt file an engine plays with.
#ifndef FERZ_ENGINE_LEARN_CHOICE_H
#define FERZ_ENGINE_LEARN_CHOICE_H

#include "engine/learn/learnt.h"
#include "engine/search/search.h"

// The first of these that is set decides. With none, it is the file that learnt_find gives.
typedef struct {
    bool is_off;
    const char *path;
    const char *text; // of a file that a shared page holds
} LearntChoice;

// Returns NULL if there is none to use. The warning is empty unless a file was passed over.
Learnt *learnt_choose(const Variant *variant, LearntChoice choice, Fault *warning);

// What a choice has come to, for one variant. Start from zeros.
typedef struct {
    Learnt *learnt;
    Fault warning;
    uint64_t stamp; // of the choice and its files
} LearntWatch;

// Has the engine play by the choice. Returns whether that or its files have changed since the last
// call, so that the watch has news.
bool learnt_follow(LearntWatch *watch, Engine *engine, const Variant *variant, LearntChoice choice);
// Puts it back to zeros.
void learnt_watch_free(LearntWatch *watch);

// Adds "the learnt file my-game.learnt (+241 Elo)".
void learnt_describe(const Learnt *learnt, Text *out);

#endif
