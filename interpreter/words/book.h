// A document: sections of paragraphs, lists and figures. Its strings are plain text, some of it a
// user's, so each renderer escapes all of them.
#ifndef FERZ_WORDS_BOOK_H
#define FERZ_WORDS_BOOK_H

#include "words/scene.h"

typedef enum {
    BLOCK_PARAGRAPH,
    BLOCK_ITEM,
    BLOCK_NUMBERED_ITEM,
    BLOCK_FACT, // an item of a few words, which may share a line with the next
    BLOCK_FIGURE,
} BlockKind;

// Items that follow one another make a list, and figures a gallery.
typedef struct {
    BlockKind kind;
    const char *lead;       // a few words that are set off at the start of an item, or NULL
    const char *text;       // of a figure, its caption
    const Scene *scene;     // of a figure
    const Landmark *swatch; // whose colours an item explains, or NULL
} Block;

// What the book says of a man besides his rules.
typedef struct {
    const char *betza; // NULL unless it gives just his moves, once they are kept to his `within`
    bool has_value;
    int value; // the file's own, or the engine's: in hundredths of the set-up's least man
} Facts;

typedef struct {
    const char *title;
    int level; // 1, or 2 for a part of the section before
    Man man;   // whose picture goes with the title, or NO_MAN
    Block *blocks;
    size_t count, capacity;
} Section;

typedef struct {
    Arena *arena; // owns all of this but the variant
    const Variant *variant;
    const char *title, *about, *credit; // the last two may be ""
    Section *sections;
    size_t count, capacity;
    size_t open; // the section that blocks go in
    Facts facts[MAX_MEN];
} Book;

// These are for a job of the book's arena. A new section is the open one.
void book_section(Book *book, int level, const char *title, Man man);
void book_block(Book *book, Block block);
void book_paragraph(Book *book, const char *text);
// A paragraph for each line that is not empty, or an item for one that starts with "- ".
void book_lines(Book *book, const char *lines);
void book_item(Book *book, BlockKind kind, const char *lead, const char *text);
// Copies the scene, but not its arrows, and works out which way its men head.
void book_figure(Book *book, const Scene *scene, const char *caption);

void book_free(Book *book);

// How many blocks from `first` on make one list or gallery; 1 for a paragraph.
size_t book_run(const Section *section, size_t first);

// Enough of a position to be drawn, though not to be played from.
void book_position(const Scene *scene, Position *position);

// What a move diagram's marks mean.
typedef struct {
    bool moves, captures;
    const char *meaning;
} MarkMeaning;

enum { MARK_MEANINGS = 3 };
extern const MarkMeaning mark_meanings[MARK_MEANINGS];

// The cells of a scene that have just these marks.
CellSet book_marked(const Scene *scene, const MarkMeaning *meaning);

#endif
