#include "load/warnings.h"

const char *const WARNING_NAMES[] = {
    [WARNING_NO_BREAK_SPACE] = "no-break-space",
    [WARNING_CUT_BY_COMMENT] = "cut-by-comment",
    [WARNING_NO_VALUE] = "no-value",
    [WARNING_NOTHING_TO_REMOVE] = "nothing-to-remove",
    [WARNING_SHADOWED_FILE] = "shadowed-file",
    [WARNING_UNKNOWN_REASON] = "unknown-reason",
    [WARNING_UNUSED_SILENCE] = "unused-silence",
    [WARNING_BETZA_DIALECT] = "betza-dialect",
    [WARNING_BETZA_REPEAT] = "betza-repeat",
    [WARNING_BETZA_TURN] = "betza-turn",
    [WARNING_BETZA_EN_PASSANT] = "betza-en-passant",
    [WARNING_NEVER_MOVES] = "never-moves",
    [WARNING_UNUSED_MOVE] = "unused-move",
    [WARNING_WIDE_DIRECTION] = "wide-direction",
    [WARNING_UNUSED_EN_PASSANT] = "unused-en-passant",
    [WARNING_UNUSED_PROMOTION] = "unused-promotion",
    [WARNING_EARLY_PROMOTION] = "early-promotion",
    [WARNING_STUCK] = "stuck",
    [WARNING_STARTS_OUTSIDE] = "starts-outside",
    [WARNING_UNUSED_DROP] = "unused-drop",
    [WARNING_NEVER_DROPPED] = "never-dropped",
    [WARNING_STUCK_DROP] = "stuck-drop",
    [WARNING_UNUSED_ENDING] = "unused-ending",
    [WARNING_UNUSED_CASTLING] = "unused-castling",
    [WARNING_UNUSED_KEY] = "unused-key",
    [WARNING_TOO_FEW_ROYALS] = "too-few-royals",
    [WARNING_NO_HANDS] = "no-hands",
    [WARNING_ROYAL_BLOWN_UP] = "royal-blown-up",
    [WARNING_FIXED_SHUFFLE] = "fixed-shuffle",
    [WARNING_SHUFFLED_CASTLING] = "shuffled-castling",
    [WARNING_OVER_AT_START] = "over-at-start",
    [WARNING_STARTS_IN_CHECK] = "starts-in-check",
    [WARNING_FORCED_WIN] = "forced-win",
    [WARNING_UNDEFENDED] = "undefended",
    [WARNING_UNREACHABLE] = "unreachable",
    [WARNING_LOPSIDED] = "lopsided",
    [WARNING_DRAWISH] = "drawish",
    [WARNING_TOO_LONG] = "too-long",
    [WARNINGS] = NULL,
};

void warning_report(Diagnostics *diagnostics, Warning warning, Place place, const char *format,
                    ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_named_warning(diagnostics, WARNING_NAMES[warning], place, format, arguments);
    va_end(arguments);
}
