#include "book/rules.h"

#include "base/words.h"
#include "book/chapters.h"
#include "book/holding.h"

#include <string.h>

static const char *tell_royalty(Writer *writer, void *subject) {
    (void)subject;
    const Variant *variant = writer->variant;
    const char *player = writer->voice == VOICE_ONE_SIDE ? side_name(writer->side) : "A player";
    if (!writer_has_royal(writer, writer->side))
        return writer->voice == VOICE_ONE_SIDE
                   ? PHRASE(writer, "%s has no royal man, and so is never in check.", player)
                   : "Neither side has a royal man, so there is no check.";
    bool single = variant->royal_count[writer->side] == 1 &&
                  !writer_can_crown(writer, writer->side) && !variant->only_last_royal;
    const char *royal =
        phrase_types(writer, variant->royal_types[writer->side], writer->side, !single);
    const char *several = variant->only_last_royal
                              ? " But while he has two or more royal men, he is never in check, "
                                "and they can be captured like any others."
                              : " However many royal men he has, he must keep each one safe.";
    return PHRASE(writer,
                  "%s is in check when an enemy man attacks %s%s%s, and may never end his own turn "
                  "in check.%s",
                  player, single ? "his " : "", royal, single ? "" : " of his",
                  single ? "" : several);
}

static const char *tell_turns(Writer *writer) {
    const Variant *variant = writer->variant;
    bool drops = holding_allows_drops(variant);
    if (drops && !variant_anyone_can(variant, MODE_BOTH))
        return "The players take turns to drop one man from the hand.";
    return PHRASE(writer,
                  "The players take turns to move one man%s. A move ends on an empty cell%s. A "
                  "leap passes over whatever "
                  "stands between, but a slide goes on only through empty cells.",
                  drops ? ", or to drop one from the hand" : "",
                  variant_anyone_can(variant, MODE_CAPTURE)
                      ? ", or on that of an enemy man, who is captured and leaves the board. "
                        "Unless its rules say "
                        "otherwise, a piece captures just as it moves"
                      : "");
}

static void rules_play(Writer *writer) {
    book_section(writer->book, 1, "Play", NO_MAN);
    book_paragraph(writer->book, tell_turns(writer));
    const char *told[SIDES];
    int count = writer_tell_sides(writer, tell_royalty, NULL, told);
    for (int side = 0; side < count; side++)
        book_paragraph(writer->book, told[side]);
}

// The families' own words: those for that chapter, or for any but the two that have a set place.
static void tell_families(Writer *writer, const char *chapter) {
    Book *book = writer->book;
    FOR_EACH_RULE(rule, writer->variant->rules) {
        const char *own = rule->family->chapter;
        if (own == NULL || (chapter != NULL ? strcmp(own, chapter) != 0
                                            : word_index(own, WORD_LIST("Play", "Captures")) >= 0))
            continue;
        if (strcmp(book->sections[book->count - 1].title, own) != 0)
            book_section(book, 1, own, NO_MAN);
        rule->family->tell(writer, rule->data);
    }
}

static void write_rulings(Writer *writer) {
    const Variant *variant = writer->variant;
    if (variant->ruling_count == 0)
        return;
    book_section(writer->book, 1, "Rulings", NO_MAN);
    for (int i = 0; i < variant->ruling_count; i++)
        book_item(writer->book, BLOCK_ITEM, NULL, phrase_one_line(writer, variant->rulings[i]));
}

static void write_notes(Writer *writer) {
    const Variant *variant = writer->variant;
    if (variant->passage_count > 0)
        book_section(writer->book, 1, "Notes", NO_MAN);
    for (int i = 0; i < variant->passage_count; i++) {
        const Passage *passage = &variant->passages[i];
        if (passage->heading != NULL)
            book_section(writer->book, 2,
                         phrase_capital(writer, phrase_one_line(writer, passage->heading)), NO_MAN);
        book_paragraph(writer->book, phrase_one_line(writer, passage->text));
    }
}

static void write_book(void *context) {
    Writer *writer = context;
    Book *book = writer->book;
    writer->named = arena_alloc(writer->arena, (size_t)book->variant->landmark_count, sizeof(bool));
    book->title = phrase_one_line(writer, book->variant->name);
    book->about = phrase_one_line(writer, book->variant->about);
    book->credit = phrase_one_line(writer, book->variant->credit);
    rules_board(writer);
    rules_setups(writer);
    rules_play(writer);
    tell_families(writer, "Play");
    rules_pieces(writer);
    rules_castling(writer);
    tell_families(writer, "Captures");
    rules_drops(writer);
    tell_families(writer, NULL);
    writer->is_of_player = true;
    rules_endings(writer);
    write_rulings(writer);
    write_notes(writer);
    book->open = 0;
    rules_landmarks(writer);
}

bool rules_write(const Variant *variant, Book *book) {
    *book = (Book){.arena = arena_new(MAX_VARIANT_BYTES), .variant = variant};
    Writer writer = {
        .book = book, .arena = book->arena, .variant = variant, .board = &variant->board};
    bool written = book->arena != NULL && arena_run(book->arena, write_book, &writer) == ARENA_OK;
    text_free(&writer.scratch);
    return written && !writer.failed;
}
