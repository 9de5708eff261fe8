// The words in which the rule book and the families tell of a game. Every string lives in the
// book's arena.
#ifndef FERZ_WORDS_PHRASES_H
#define FERZ_WORDS_PHRASES_H

#include "words/book.h"

// Whom a sentence is about.
typedef enum {
    VOICE_ONE_SIDE, // only the side that is being told of
    VOICE_MIRRORED, // either side, with cells as White would see them: for comparing the two
    VOICE_BOTH,     // both sides, with Black's cells after White's
} Voice;

typedef struct Writer {
    Book *book;
    Arena *arena;
    const Variant *variant;
    const Board *board;
    Voice voice;
    Side side;         // that is being told of
    bool is_of_player; // and not of a man, so that a zone is "his own" and not "its own"
    bool *named;  // by landmark: whether some rule has gone by its name; NULL for one chapter alone
    Text scratch; // for the functions that write to a Text; see phrase_from_scratch
    bool failed;  // memory ran out outside the arena
} Writer;

// Start from `Phrases phrases = {0}`.
typedef struct {
    const char **items;
    size_t count, capacity;
} Phrases;

// Leaves out "".
void phrases_add(Writer *writer, Phrases *phrases, const char *phrase);
// With `separator` between them all.
const char *phrases_join(Writer *writer, const Phrases *phrases, const char *separator);
// "a, b and c". `conjunction` is "and" or "or".
const char *phrases_list(Writer *writer, const Phrases *phrases, const char *conjunction);

#define PHRASE(writer, ...) arena_printf((writer)->arena, __VA_ARGS__)

// Empties the scratch text into a string.
const char *phrase_from_scratch(Writer *writer);
// With each run of spaces and line breaks as one space, and none at the ends.
const char *phrase_one_line(Writer *writer, const char *text);
const char *phrase_capital(Writer *writer, const char *text);
// "two", or from 11 on "14".
const char *phrase_number(Writer *writer, int number);
// "one step", "two steps".
const char *phrase_count(Writer *writer, int number, const char *noun);
// "third", or from 6 on "21st".
const char *phrase_ordinal(Writer *writer, int number);
// ", on the board or in hand", if the game has hands.
const char *phrase_with_hands(const Writer *writer);
// What the families add to a sentence about that man.
const char *phrase_remarks(Writer *writer, Topic topic, Man man);
// In the writer's voice: "rank 2", "rank 2 (for Black, rank 7)", "any cell but rank 1".
const char *phrase_cells(Writer *writer, CellSet cells, const char *conjunction);
// words/zones.c: the same, but by the designer's names where the writer's side has any that fit:
// "the palace", "its own half or the hill", "a cell outside the camp".
const char *phrase_zone(Writer *writer, CellSet cells, const char *conjunction);
// "on rank 2", "in the palace", "across the river", "outside the camp".
const char *phrase_in_zone(Writer *writer, CellSet cells);
// Whether those two would name a zone that holds the cells, rather than one that they leave out.
bool writer_names_zone(const Writer *writer, CellSet cells);
// "the river", for a designer's "river".
const char *phrase_definite(Writer *writer, const char *name);
// "rook" and "a rook", with its letter if another piece of its side has the same name.
const char *phrase_man(Writer *writer, Man man);
const char *phrase_a_man(Writer *writer, Man man);
// "two rooks".
const char *phrase_men(Writer *writer, int count, Man man);
// The names of those that the side has. A piece's forms go by the piece.
Phrases phrases_of_types(Writer *writer, TypeSet types, Side side, bool with_article);
// "knight or queen".
const char *phrase_types(Writer *writer, TypeSet types, Side side, bool with_article);

// The jump by one step, straight or diagonal, that leads from one cell to another; or zero.
Vector writer_step_between(const Writer *writer, int from, int to);
// The nearest to the middle of some cells, of which there is at least one.
int writer_central_cell(const Writer *writer, CellSet cells);
// A man to stand about in a diagram: the side's commonest, if possible not `other_than`.
Man writer_extra_man(const Writer *writer, Side side, Man other_than);
// Whether a man of the side can become royal.
bool writer_can_crown(const Writer *writer, Side side);
// Whether the side starts with a royal man, or can get one.
bool writer_has_royal(const Writer *writer, Side side);

// The side's own cell that is told of as `cell`: its mirror image while Black is compared.
int writer_cell(const Writer *writer, int cell);

// Says what holds of `subject` for the writer's side.
typedef const char *Teller(Writer *writer, void *subject);

// Returns 1 if the same holds of both sides, mirrored, and `told[0]` says it for both; or else 2,
// with `told` by side.
int writer_tell_sides(Writer *writer, Teller *tell, void *subject, const char *told[SIDES]);

#endif
