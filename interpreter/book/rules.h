// A game's rules in plain English, worked out from the compiled game.
#ifndef FERZ_BOOK_RULES_H
#define FERZ_BOOK_RULES_H

#include "draw/text/board_text.h"
#include "words/book.h"

// `variant` is from variant_open, and must outlive the book. Returns false if memory is short.
// Call book_free either way.
bool rules_write(const Variant *variant, Book *book);

// If memory is short, `out->failed` says so. Of the options, text uses colour, unicode and width.
void book_text(const Book *book, const BoardTextOptions *options, Text *out);
// One page, with no scripts, that needs no other file.
void book_html(const Book *book, Text *out);
// CommonMark that needs no other file.
void book_markdown(const Book *book, Text *out);

// Parts of those: a diagram without its caption; and a swatch as SVG, 24 pixels square.
void book_figure_text(const Scene *scene, const BoardTextOptions *usual, Text *out);
void book_swatch(const Variant *variant, const Landmark *landmark, Text *out);

#endif
