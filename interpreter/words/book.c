#include "words/book.h"

#include "game/kernel.h"
#include "words/heading.h"

#include <string.h>

const MarkMeaning mark_meanings[MARK_MEANINGS] = {
    {true, true, "moves or captures"},
    {true, false, "only moves"},
    {false, true, "only captures"},
};

void book_section(Book *book, int level, const char *title, Man man) {
    book->sections = arena_reserve(book->arena, book->sections, &book->capacity, book->count + 1,
                                   sizeof(Section));
    book->open = book->count;
    book->sections[book->count++] = (Section){.title = title, .level = level, .man = man};
}

void book_block(Book *book, Block block) {
    Section *section = &book->sections[book->open];
    section->blocks = arena_reserve(book->arena, section->blocks, &section->capacity,
                                    section->count + 1, sizeof(Block));
    section->blocks[section->count++] = block;
}

void book_paragraph(Book *book, const char *text) {
    book_block(book, (Block){.kind = BLOCK_PARAGRAPH, .text = text});
}

void book_lines(Book *book, const char *lines) {
    for (size_t length = 0; *(lines += strspn(lines, " \n")) != '\0'; lines += length) {
        bool is_item = strncmp(lines, "- ", 2) == 0;
        lines += is_item ? 2 : 0;
        length = strcspn(lines, "\n");
        book_item(book, is_item ? BLOCK_ITEM : BLOCK_PARAGRAPH, NULL,
                  arena_string(book->arena, lines, length));
    }
}

void book_item(Book *book, BlockKind kind, const char *lead, const char *text) {
    book_block(book, (Block){.kind = kind, .lead = lead, .text = text});
}

void book_position(const Scene *scene, Position *position) {
    *position = (Position){.variant = scene->variant, .kernel = kernel_choose(scene->variant)};
    for (CellSet cells = scene->variant->board.cells; set_any(cells);) {
        int cell = set_pop(&cells);
        Man man = position->board[cell] = scene->men[cell];
        set_add(&position->men[man], cell);
        if (man >= FIRST_MAN)
            set_add(&position->army[man_side(man)], cell);
    }
}

void book_figure(Book *book, const Scene *scene, const char *caption) {
    Scene *copy = arena_copy(book->arena, scene, 1, sizeof *scene);
    Position position;
    book_position(scene, &position);
    headings_find(&position, copy->headings);
    book_block(book, (Block){.kind = BLOCK_FIGURE, .text = caption, .scene = copy});
}

void book_free(Book *book) {
    arena_free(book->arena);
    *book = (Book){0};
}

size_t book_run(const Section *section, size_t first) {
    BlockKind kind = section->blocks[first].kind;
    size_t end = first + 1;
    while (kind != BLOCK_PARAGRAPH && end < section->count && section->blocks[end].kind == kind)
        end++;
    return end - first;
}

CellSet book_marked(const Scene *scene, const MarkMeaning *meaning) {
    CellSet moves = scene->marks[CELL_MARK_MOVE];
    CellSet captures = scene->marks[CELL_MARK_CAPTURE];
    if (meaning->moves && meaning->captures)
        return set_and(moves, captures);
    return meaning->moves ? set_minus(moves, captures) : set_minus(captures, moves);
}
