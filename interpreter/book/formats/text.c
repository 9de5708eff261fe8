// A book as lines for a terminal.
#include "base/utf8.h"
#include "book/rules.h"
#include "draw/text/sketch.h"

#include <stdio.h>
#include <string.h>

enum { WIDEST = 88 }; // longer lines are hard to read

typedef struct {
    BoardTextOptions options;
    int width; // of prose
    Text *out;
} Printer;

// Lines after the first are indented as far as `bullet` is wide. Returns the widest line's columns.
static int add_wrapped(const Printer *printer, const char *bullet, const char *text) {
    int indent = utf8_width(bullet);
    int column = indent;
    int widest = 0;
    Text word = {0};
    text_add(printer->out, bullet);
    for (const char *at = text; *(at += strspn(at, " ")) != '\0'; at += strcspn(at, " ")) {
        text_clear(&word);
        text_add_printable_bytes(&word, at, strcspn(at, " "));
        int width = utf8_width(text_string(&word));
        if (column > indent && column + 1 + width > printer->width) {
            text_add(printer->out, "\n");
            text_repeat(printer->out, " ", column = indent);
        }
        int gap = column > indent;
        text_printf(printer->out, "%*s%s", gap, "", text_string(&word));
        column += gap + width;
        widest = column > widest ? column : widest;
        printer->out->failed |= word.failed;
    }
    text_add(printer->out, "\n");
    text_free(&word);
    return widest;
}

static void add_heading(const Printer *printer, const char *title, const char *rule) {
    text_add(printer->out, printer->options.colour ? "\033[1m" : "");
    text_repeat(printer->out, rule, add_wrapped(printer, "", title));
    text_add(printer->out, printer->options.colour ? "\033[0m\n" : "\n");
}

static void add_item(const Printer *printer, const Block *block, size_t index) {
    char bullet[32] = "  - ";
    if (block->kind == BLOCK_NUMBERED_ITEM)
        (void)snprintf(bullet, sizeof bullet, "%2zu. ", index + 1);
    Text text = {0};
    if (block->lead != NULL)
        text_printf(&text, block->kind == BLOCK_FACT ? "%s: " : "%s. ", block->lead);
    text_add(&text, block->text);
    add_wrapped(printer, block->kind == BLOCK_FACT ? "" : bullet, text_string(&text));
    printer->out->failed |= text.failed;
    text_free(&text);
}

void book_figure_text(const Scene *scene, const BoardTextOptions *usual, Text *out) {
    static const char SIGNS[MARK_MEANINGS] = {'*', 'o', 'x'};
    Sign signs[MARK_MEANINGS];
    BoardTextOptions options = *usual;
    options.signs = signs;
    options.sign_count = MARK_MEANINGS;
    for (int i = 0; i < MARK_MEANINGS; i++)
        signs[i] =
            (Sign){book_marked(scene, &mark_meanings[i]), SIGNS[i], mark_meanings[i].meaning};
    options.marked = scene->marks[CELL_MARK_LAST_MOVE];
    options.swept = scene->marks[CELL_MARK_SWEPT];
    options.legend = !set_any(options.marked);
    for (int i = 0; i < scene->arrow_count; i++)
        for (int j = 0; j < scene->arrows[i].count; j++)
            set_add(&options.marked, scene->arrows[i].cells[j]);
    Position position;
    book_position(scene, &position);
    board_text(&position, &options, out);
}

static void add_figure(const Printer *printer, const Block *block) {
    book_figure_text(block->scene, &printer->options, printer->out);
    add_wrapped(printer, "    ", block->text);
}

static void add_section(const Printer *printer, const Section *section) {
    text_add(printer->out, "\n");
    add_heading(printer, section->title, section->level == 1 ? "=" : "-");
    for (size_t first = 0, count = 0; first < section->count; first += count) {
        count = book_run(section, first);
        for (size_t i = 0; i < count; i++) {
            const Block *block = &section->blocks[first + i];
            if (i == 0 || block->kind == BLOCK_FIGURE)
                text_add(printer->out, "\n");
            if (block->kind == BLOCK_PARAGRAPH)
                add_wrapped(printer, "", block->text);
            else if (block->kind == BLOCK_FIGURE)
                add_figure(printer, block);
            else
                add_item(printer, block, i);
        }
    }
}

void book_text(const Book *book, const BoardTextOptions *options, Text *out) {
    int width = options->width > 0 ? options->width : SKETCH_DEFAULT_WIDTH;
    Printer printer = {*options, width < WIDEST ? width : WIDEST, out};
    add_heading(&printer, book->title, "#");
    const char *lines[] = {book->about, book->credit};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        if (lines[i][0] != '\0') {
            text_add(out, "\n");
            add_wrapped(&printer, "", lines[i]);
        }
    }
    for (size_t i = 0; i < book->count; i++)
        add_section(&printer, &book->sections[i]);
}
