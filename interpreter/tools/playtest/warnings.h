// Flaws of design that a game's start shows.
#ifndef FERZ_TOOLS_PLAYTEST_WARNINGS_H
#define FERZ_TOOLS_PLAYTEST_WARNINGS_H

#include "engine/search/search.h"
#include "tools/playtest/playtest.h"

// `kind` is a constant; the message is a sentence that lasts only for the call.
typedef void WarningSink(const char *kind, const char *message, void *context);

// The engine is new, and seeks a forced win as `probe` says. Returns false if memory is short.
bool warnings_find(const RuleSet *set, Engine *engine, const SearchOptions *probe,
                   WarningSink *sink, void *context);

#endif
