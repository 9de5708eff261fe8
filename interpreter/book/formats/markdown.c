// A book as CommonMark, with its diagrams as text.
#include "base/ascii.h"
#include "book/rules.h"

#include <string.h>

enum { DIAGRAM_WIDTH = 96, LEAST_FENCE = 3 };

// Whether the byte could be markup there, in CommonMark or in GitHub's additions to it.
static bool is_markup(const char *text, size_t at) {
    if (strchr("\\`*_[]<>&|~#$@", text[at]) != NULL)
        return true;
    if (text[at] == ':') // an emoji's name, or an address
        return text[at + 1] != ' ' && text[at + 1] != '\0';
    if (text[at] == '.' && at >= 3 && ascii_compare_start(text + at - 3, "www", 3) == 0)
        return true;
    if (text[at] == '.' || text[at] == ')') // a numbered item
        return at > 0 && strspn(text, "0123456789") == at && !ascii_is_digit(text[at + 1]);
    return at == 0 && strchr("-+=", text[at]) != NULL;
}

static void add_escaped(const char *text, Text *out) {
    Text printable = {0};
    text_add_printable(&printable, text);
    text = text_string(&printable);
    for (size_t at = 0; text[at] != '\0'; at++) {
        text_add(out, is_markup(text, at) ? "\\" : "");
        text_add_bytes(out, text + at, 1);
    }
    out->failed |= printable.failed;
    text_free(&printable);
}

static void add_line(const char *opening, const char *text, Text *out) {
    text_add(out, opening);
    add_escaped(text, out);
    text_add(out, "\n");
}

// The names beside a board may hold anything, so its fence is longer than any that they have.
static void add_figure(const Block *block, Text *out) {
    Text board = {0};
    book_figure_text(block->scene, &(BoardTextOptions){.width = DIAGRAM_WIDTH}, &board);
    size_t fence = LEAST_FENCE;
    for (const char *at = text_string(&board); (at = strchr(at, '`')) != NULL;
         at += strspn(at, "`"))
        fence = strspn(at, "`") >= fence ? strspn(at, "`") + 1 : fence;
    text_add(out, "\n");
    text_repeat(out, "`", (int)fence);
    text_printf(out, "text\n%s", text_string(&board));
    text_repeat(out, "`", (int)fence);
    add_line("\n\n", block->text, out);
    out->failed |= board.failed;
    text_free(&board);
}

static void add_item(const Block *block, size_t index, Text *out) {
    text_add(out, index == 0 ? "\n" : "");
    if (block->kind == BLOCK_NUMBERED_ITEM)
        text_printf(out, "%zu. ", index + 1);
    else // another bullet starts another list
        text_add(out, block->kind == BLOCK_FACT ? "* " : "- ");
    if (block->lead != NULL) {
        text_add(out, "**");
        add_escaped(block->lead, out);
        text_add(out, block->kind == BLOCK_FACT ? ":** " : ".** ");
    }
    add_line("", block->text, out);
}

static void add_section(const Section *section, Text *out) {
    add_line(section->level == 1 ? "\n## " : "\n### ", section->title, out);
    for (size_t first = 0, count = 0; first < section->count; first += count) {
        count = book_run(section, first);
        for (size_t i = 0; i < count; i++) {
            const Block *block = &section->blocks[first + i];
            if (block->kind == BLOCK_PARAGRAPH)
                add_line("\n", block->text, out);
            else if (block->kind == BLOCK_FIGURE)
                add_figure(block, out);
            else
                add_item(block, i, out);
        }
    }
}

void book_markdown(const Book *book, Text *out) {
    add_line("# ", book->title, out);
    if (book->about[0] != '\0')
        add_line("\n", book->about, out);
    if (book->credit[0] != '\0')
        add_line("\n", book->credit, out);
    for (size_t i = 0; i < book->count; i++)
        add_section(&book->sections[i], out);
}
