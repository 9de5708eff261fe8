// A learnt file: a net, with the rules that it is for. docs/learnt.md describes the format.
#ifndef FERZ_ENGINE_LEARN_LEARNT_H
#define FERZ_ENGINE_LEARN_LEARNT_H

#include "base/fault.h"
#include "base/text.h"
#include "engine/learn/net.h"

#define LEARNT_ENDING ".learnt"

enum { LEARNT_FORMAT = 1, MAX_LEARNT_BYTES = 16 << 20 };

// What went into a net, and what it gained over the derived evaluation.
typedef struct {
    int64_t seconds, positions;
    int64_t elo, elo_low, elo_high; // with the ends of its interval
} LearntFacts;

typedef struct {
    Net *net;
    LearntFacts facts;
    char *path;      // NULL if it was read from memory
    bool is_shipped; // it came with Ferz
} Learnt;

// Takes NULL too.
void learnt_free(Learnt *learnt);

// It does not change with the game's words, looks or other set-ups, or the order of its keys.
uint64_t learnt_rules_hash(const Variant *variant);

// Adds the whole of a file, which is ASCII.
void learnt_write(const Net *net, const Variant *variant, const LearntFacts *facts, Text *out);

typedef enum {
    LEARNT_SAME_RULES,
    LEARNT_ADAPTED, // from any rules, by the names of men and cells; what has no match is 0
} LearntFit;

// Both return NULL for a file that is damaged, newer or unfit. The fault of the first is worded to
// follow the file's name: "is damaged: ...".
Learnt *learnt_read(const char *text, const Variant *variant, LearntFit fit, Fault *fault);
Learnt *learnt_load(const char *path, const Variant *variant, LearntFit fit, Fault *fault);

// Adds the path at which a file for this game is to be written. Its folder may not be there yet.
bool learnt_home(const Variant *variant, Text *path, Fault *fault);

// The first file for these rules that can be used, or NULL: the one beside the game's own file, the
// user's, or the one that came with Ferz. The warning is empty unless one was passed over.
Learnt *learnt_find(const Variant *variant, Fault *warning);
// A hash that changes when any of those files does.
uint64_t learnt_stamp(const Variant *variant);

// Hands over the text of each file that came with Ferz, unchecked, and the hash in its name.
typedef void ShippedVisitor(uint64_t hash, const char *text, void *context);
bool learnt_visit_shipped(ShippedVisitor *visit, void *context, Fault *fault);

#endif
