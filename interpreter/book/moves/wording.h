// One way to move, in parts that a sentence can be made of.
#ifndef FERZ_BOOK_MOVES_WORDING_H
#define FERZ_BOOK_MOVES_WORDING_H

#include "book/moves/ways.h"

// A move as a verb phrase, "slide" + "any distance diagonally", and as a noun phrase, "a slide of"
// + the same. The verbs take a plain -s.
typedef struct {
    const char *verb, *noun, *rest;
    const char *next_verb, *next_noun, *next_rest; // for ", and then ..."; or NULL
    const char *after;                             // sentences that follow, or NULL
} Wording;

// jumps.c
Wording word_way(Writer *writer, const Way *way, bool is_first);
// `ending` is "s" or "".
const char *phrase_as_verb(Writer *writer, Wording wording, const char *ending);
// With whatever comes after it, in brackets.
const char *phrase_as_noun(Writer *writer, Wording wording);
// Whether the cells leave out some of the grid.
bool writer_is_confined(const Writer *writer, CellSet cells);
// What follows "from": "rank 2", "the palace", "across the river".
const char *word_origin(Writer *writer, CellSet cells);
// "from rank 2", "as its first move", or "" if the way's other words say all there is to say.
const char *word_start(Writer *writer, const Way *way);
// ", keeping to the palace from start to end", ", ending on rank 8", both, or "".
const char *word_end(Writer *writer, const Way *way);
// ", but from ring d at most 14 steps" for the ranges that are shorter than the longest, or "".
const char *word_limits(Writer *writer, const Way *way);

// models.c: "a rook or a knight", or "". `rest` gets the moves that this leaves to be told.
const char *models_find(Writer *writer, Man man, MoveRule *rest);
// "as a knight", or "as a camel (JUMP)" if the game has none; or NULL.
const char *models_name_leap(Writer *writer, const Way *way, const char *jump);

// What a leg may end on: the MODE_ bits, or this.
enum { LANDS_ON_MAN = 4 };

// One step of a `steps` move.
typedef struct {
    Way way; // the first of its ways, unless that names cells
    Wording
        wording; // unless it is plain: along lines, with its directions kept apart from its words
    const char *key; // the same for legs that differ at most in the fields below
    // Of a plain leg: WAY_ bits in the first, and in a later one a bit for each eighth of a turn to
    // the left. 0 for any other.
    unsigned directions;
    unsigned landing; // 0 if it has several ways, whose words say that of each
} Leg;

// A `steps` move, or several that one sentence can tell.
typedef struct Chain {
    Leg *legs;
    int count;
    int least;        // legs; wherever it ends, it ends as the last one does
    bool is_mirrored; // its turns may all be to the other side instead
} Chain;

// chains.c
Chain chain_of(Writer *writer, const MoveRule *rule, bool is_first);
// Gives each `steps` move its chain, and merges those that it can with each other and with jumps.
void chains_gather(Writer *writer, Ways *ways);
// The WAY_ bits of the kinds of line, straight and diagonal, that a plain leg may go along.
unsigned chain_lines(const Chain *chain, int index);
unsigned turns_mirrored(unsigned turns);

// steps.c
Wording word_chain(Writer *writer, const Chain *chain, bool must_capture);
// " to an empty cell", " to capture" and so on.
const char *phrase_landing(Writer *writer, unsigned landing);

#endif
