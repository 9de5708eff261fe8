// The warnings about a game, each with the name by which its file can silence it.
#ifndef FERZ_LOAD_WARNINGS_H
#define FERZ_LOAD_WARNINGS_H

#include "base/diagnostics.h"

typedef enum {
    // Of the file's text:
    WARNING_NO_BREAK_SPACE,
    WARNING_CUT_BY_COMMENT,
    WARNING_NO_VALUE,
    WARNING_NOTHING_TO_REMOVE,
    WARNING_SHADOWED_FILE,
    WARNING_UNKNOWN_REASON,
    WARNING_UNUSED_SILENCE,
    // Of a piece:
    WARNING_BETZA_DIALECT,
    WARNING_BETZA_REPEAT,
    WARNING_BETZA_TURN,
    WARNING_BETZA_EN_PASSANT,
    WARNING_NEVER_MOVES,
    WARNING_UNUSED_MOVE,
    WARNING_WIDE_DIRECTION,
    WARNING_UNUSED_EN_PASSANT,
    WARNING_UNUSED_PROMOTION,
    WARNING_EARLY_PROMOTION,
    WARNING_STUCK,
    WARNING_STARTS_OUTSIDE,
    WARNING_UNUSED_DROP,
    WARNING_NEVER_DROPPED,
    WARNING_STUCK_DROP,
    // Of the other rules:
    WARNING_UNUSED_ENDING,
    WARNING_UNUSED_CASTLING,
    WARNING_UNUSED_KEY,
    WARNING_TOO_FEW_ROYALS,
    WARNING_NO_HANDS,
    WARNING_ROYAL_BLOWN_UP,
    WARNING_FIXED_SHUFFLE,
    WARNING_SHUFFLED_CASTLING,
    WARNING_OVER_AT_START,
    WARNING_STARTS_IN_CHECK,
    // Of a playtest:
    WARNING_FORCED_WIN,
    WARNING_UNDEFENDED,
    WARNING_UNREACHABLE,
    WARNING_LOPSIDED,
    WARNING_DRAWISH,
    WARNING_TOO_LONG,
    WARNINGS,
} Warning;

// By Warning, and then NULL. Users' files hold these, so none may ever be renamed or removed.
extern const char *const WARNING_NAMES[];

static inline bool warning_is_of_piece(Warning warning) {
    return (warning >= WARNING_BETZA_DIALECT && warning <= WARNING_STUCK_DROP) ||
           warning == WARNING_UNDEFENDED || warning == WARNING_UNREACHABLE;
}

static inline bool warning_is_of_playtest(Warning warning) {
    return warning >= WARNING_FORCED_WIN;
}

// For the loader, which cannot know yet what is silenced. The compiler has compiler_warn.
void warning_report(Diagnostics *diagnostics, Warning warning, Place place, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#endif
