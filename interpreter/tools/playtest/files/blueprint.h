// A playtest's plan together with its header, made anew or from a header that was stored.
#ifndef FERZ_TOOLS_PLAYTEST_FILES_BLUEPRINT_H
#define FERZ_TOOLS_PLAYTEST_FILES_BLUEPRINT_H

#include "tools/playtest/files/header.h"

// Start from zeros. It frees the plan's tables and learnt files, and whichever variants it is
// given.
typedef struct {
    Playtest plan;
    json_t *header; // says the same, and owns the titles
    Variant *variants[VERSIONS];
    Text labels[VERSIONS], changes[VERSIONS];
} Blueprint;

// The settings that a user gave.
typedef struct {
    bool has[SETTINGS];
    uint64_t numbers[SETTINGS];
    int shard, shards; // from 1; or zeros
} Choices;

void blueprint_free(Blueprint *blueprint);

// A new rule set takes two steps, between which the caller gives it a start, `shuffle` and tables.
// The second fails if there is nothing to play.
RuleSet *blueprint_begin_set(Blueprint *blueprint, const Variant *variant, const Request *request);
bool blueprint_end_set(Blueprint *blueprint, const Request *request, Fault *fault);

// Adds the next rule set of a header that is there already, with no tables. `variant` has its
// rules.
bool blueprint_restore_set(Blueprint *blueprint, const Variant *variant, Fault *fault);

// Has a rule set played with this, which it takes, and writes it in the header.
bool blueprint_give_learnt(Blueprint *blueprint, int set, Learnt *learnt, Fault *fault);
// The same for the learnt files that another header holds, with the time that they took.
bool blueprint_copy_learnt(Blueprint *blueprint, const json_t *other, Fault *fault);
bool blueprint_note_learning(Blueprint *blueprint, int64_t time_ms, Fault *fault);

// Writes the settings in the header. Those not chosen are as `stored`, or if that is NULL as usual.
bool blueprint_choose(Blueprint *blueprint, const Choices *choices, const json_t *stored,
                      Fault *fault);

// Points the plan at the finished header.
void blueprint_adopt(Blueprint *blueprint);

// Both of those, and then signs the header.
bool blueprint_settle(Blueprint *blueprint, const Choices *choices, const json_t *stored,
                      Fault *fault);

#endif
