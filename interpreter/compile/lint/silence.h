// The `silence` key: warnings of what the author means. A silence covers what its own file and the
// files before it wrote, so a child inherits it with those rules, and is warned of its own slips.
#ifndef FERZ_COMPILE_LINT_SILENCE_H
#define FERZ_COMPILE_LINT_SILENCE_H

#include "compile/variant.h"
#include "load/warnings.h"

// In place of a piece's type, for a warning that is about none.
enum { NO_PIECE = 0 };

// Whether a warning about what was written at `place` is silenced. If so the silence counts as
// used, and a hint that follows goes nowhere.
bool silence_claims(Variant *variant, Warning warning, int type, Place place,
                    Diagnostics *diagnostics);
// Takes back those of the loader's reports, from the index `first` on, that are silenced.
void silence_sift(Variant *variant, int type, int first, Diagnostics *diagnostics);
// Warns of each that silenced nothing. Call after every other warning.
void silence_report_unused(Variant *variant, Diagnostics *diagnostics);

// Whether that warning was kept back when the game was opened.
bool silence_was_used(const Variant *variant, Warning warning);
// Whether the game's own file silences a playtest's warning.
bool silence_covers_playtest(const Variant *variant, Warning warning, int type);

#endif
