// Flaws of design that a game's start shows.
#ifndef FERZ_TOOLS_PLAYTEST_WARNINGS_H
#define FERZ_TOOLS_PLAYTEST_WARNINGS_H

#include "compile/lint/silence.h"
#include "engine/search/search.h"
#include "tools/playtest/playtest.h"

// `type` is the piece that it is about, or NO_PIECE. The message is a sentence that lasts only for
// the call; it is NULL if the warning is known to be silenced.
typedef void WarningSink(Warning warning, int type, const char *message, void *context);

// The engine is new, and seeks a forced win as `probe` says. Returns false if memory is short.
bool warnings_find(const RuleSet *set, Engine *engine, const SearchOptions *probe,
                   WarningSink *sink, void *context);

#endif
