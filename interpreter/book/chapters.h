// The parts of the rule book that every game has. Each is in the file of its name.
#ifndef FERZ_BOOK_CHAPTERS_H
#define FERZ_BOOK_CHAPTERS_H

#include "words/phrases.h"

typedef void Chapter(Writer *writer);
Chapter rules_board, rules_setups, rules_pieces, rules_castling, rules_drops, rules_endings;

// The end of the board's chapter, which is written once the rules have named their zones.
Chapter rules_landmarks;

// In setups.c: the cells where some set-up has the man.
CellSet rules_home(const Variant *variant, Man man);

// In facts.c: the book's `facts`; the paragraph that explains them; and a piece's own.
Chapter facts_find, facts_explain;
void facts_write(Writer *writer, int type);
// The one for its heading.
const char *facts_letter(Writer *writer, int type);

// In edges.c: a sentence on the edges that are plainly joined, or ""; and paragraphs on the others.
const char *rules_joins(Writer *writer);
void rules_folds(Writer *writer);

// Lines as in book_lines, or "" if the man never promotes.
const char *rules_promotion(Writer *writer, Man man);
bool rules_is_promoted_to(const Variant *variant, Man man);

// What becomes of a captured man, if that is unusual; or else "".
const char *rules_fate(Writer *writer, Man man);

// Adds the figures that show how a man moves. `owner` is "the " or "White's ".
void rules_diagrams(Writer *writer, Man man, const char *owner);

#endif
