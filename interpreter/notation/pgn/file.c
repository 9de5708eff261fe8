#include "notation/pgn/file.h"

#include "base/bounds.h"
#include "base/files/file.h"
#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PART_BYTES = 8 << 20,   // read at once from a file that is too large to hold
    MARGIN_BYTES = 1 << 20, // seen beyond a game, before it is taken to have ended
    HEAD_BYTES = 256,       // in which a NUL shows that a file is no text at all
    REPLACEMENT = 0xFFFD,
};

typedef struct {
    const char *name;
    int file; // from which more is to come, or -1
    off_t offset;
    Text text;
    size_t at;        // where the last game ended
    int lines_before; // of the file, before the text
    int line;         // of the text, at `counted`
    size_t counted;
    Diagnostics *diagnostics;
} Window;

static bool is_utf8(const char *bytes, size_t length) {
    unsigned character = 0;
    for (size_t at = 0, size = 1; at < length; at += size)
        if ((size = bytes[at] & 0x80 ? utf8_decode(bytes + at, length - at, &character)
                                     : bytes[at] != '\0') == 0)
            return false;
    return true;
}

// The standard's encoding is Latin-1, though most programs now write UTF-8. A collection may hold
// games from both, so each line speaks for itself.
static void add_lines(const char *bytes, size_t length, Text *text) {
    for (size_t at = 0, end = 0; at < length; at = end + 1) {
        at += file_mark_length(bytes + at, length - at);
        for (end = at; end < length && bytes[end] != '\n' && bytes[end] != '\r';)
            end++;
        if (is_utf8(bytes + at, end - at))
            text_add_bytes(text, bytes + at, end - at);
        else
            for (size_t i = at; i < end; i++)
                text_add_character(text, bytes[i] ? (unsigned char)bytes[i] : REPLACEMENT);
        text_add(text, end < length ? "\n" : "");
        end += end + 1 < length && bytes[end] == '\r' && bytes[end + 1] == '\n';
    }
}

static bool is_narrow(const char *bytes, size_t length) {
    return !file_is_wide(bytes, length) &&
           !memchr(bytes, '\0', length < HEAD_BYTES ? length : HEAD_BYTES);
}

static bool refuse(Diagnostics *diagnostics, const Fault *fault) {
    diagnostics_fault(diagnostics, (Place){0}, fault);
    return false;
}

static bool decode(const char *name, const char *bytes, size_t length, Text *text,
                   Diagnostics *diagnostics) {
    Fault fault;
    if (is_narrow(bytes, length)) {
        add_lines(bytes, length, text);
        return !text->failed || file_refuse(&fault, "read", name, ENOMEM) ||
               refuse(diagnostics, &fault);
    }
    if (file_decode_text(bytes, length, text, &fault))
        return true;
    Source source = {name, text_string(text), text->length};
    diagnostics_fault(diagnostics, (Place){&source, fault.offset, 0}, &fault);
    return false;
}

bool pgn_file_read(const char *name, Text *text, Diagnostics *diagnostics) {
    Text bytes = {0};
    Fault fault;
    bool ok = file_read_bytes(name, MAX_PGN_BYTES, &bytes, &fault)
                  ? decode(name, text_string(&bytes), bytes.length, text, diagnostics)
                  : refuse(diagnostics, &fault);
    text_free(&bytes);
    return ok;
}

static bool refuse_size(const Window *window, const char *what) {
    diagnostics_error(window->diagnostics, (Place){0}, "%s`%s` is too large: the limit is %d bytes",
                      what, window->name, MAX_PGN_BYTES);
    return false;
}

static void count_lines(Window *window, size_t to) {
    for (; window->counted < to; window->counted++)
        window->line += window->text.data[window->counted] == '\n';
}

// Forgets the lines that are dealt with, and reads on to the end of a later one.
static bool slide(Window *window) {
    Text *text = &window->text;
    if (text->length - window->at > MAX_PGN_BYTES)
        return refuse_size(window, "a game in ");
    size_t gone = window->at;
    while (gone > 0 && text->data[gone - 1] != '\n' && window->at - gone < MARGIN_BYTES)
        gone--;
    count_lines(window, gone);
    if (gone > 0)
        memmove(text->data, text->data + gone, (text->length -= gone) + 1);
    window->at -= gone;
    window->counted -= gone;
    window->lines_before += window->line;
    window->line = 0;

    char *bytes = malloc(PART_BYTES);
    ssize_t count = bytes ? pread(window->file, bytes, PART_BYTES, window->offset) : 0;
    int error = count < 0 ? errno : 0;
    size_t length = count < 0 ? 0 : (size_t)count;
    while (count == PART_BYTES && length > PART_BYTES / 2 && bytes[length - 1] != '\n')
        length--;
    add_lines(bytes, length, text);
    window->offset += (off_t)length;
    error = !bytes || text->failed ? ENOMEM : error;
    free(bytes);
    if (count < PART_BYTES) {
        close(window->file);
        window->file = -1;
    }
    Fault fault;
    return !error || file_refuse(&fault, "read", window->name, error) ||
           refuse(window->diagnostics, &fault);
}

// An unfinished game is measured afresh after this, so what is held of it is at least doubled.
static bool read_on(Window *window) {
    size_t held = window->text.length - window->at;
    size_t wanted = held < MAX_PGN_BYTES / 2 ? 2 * held : MAX_PGN_BYTES;
    bool ok = slide(window);
    while (ok && window->file >= 0 && window->text.length - window->at < wanted)
        ok = slide(window);
    return ok;
}

static bool open_window(Window *window, const char *text) {
    if (text) {
        size_t length = strnlen(text, (size_t)MAX_PGN_BYTES + 1);
        return length > MAX_PGN_BYTES
                   ? refuse_size(window, "")
                   : decode(window->name, text, length, &window->text, window->diagnostics);
    }
    struct stat status;
    char head[HEAD_BYTES];
    if (stat(window->name, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size > MAX_PGN_BYTES)
        window->file = open(window->name, O_RDONLY | O_CLOEXEC);
    if (window->file < 0)
        return pgn_file_read(window->name, &window->text, window->diagnostics);
    return read(window->file, head, sizeof head) == sizeof head && is_narrow(head, sizeof head)
               ? slide(window)
               : refuse_size(window, "");
}

// The reports from `first` on counted their lines from the start of the window.
static void place_in_file(const Window *window, int first) {
    for (int i = first; i < window->diagnostics->count; i++) {
        Diagnostic *item = &window->diagnostics->items[i];
        if (item->file && strcmp(item->file, window->name) == 0)
            item->line += window->lines_before;
    }
}

static bool visit_entry(Window *window, PgnEntry *entry, size_t end, PgnVisitor *visit,
                        void *context) {
    count_lines(window, entry->start);
    entry->line = window->lines_before + window->line + 1;
    entry->number++;
    Source source = {window->name, window->text.data, end};
    entry->source = &source;
    char next = window->text.data[end];
    window->text.data[end] = '\0';
    bool goes_on = visit(entry, context);
    window->text.data[end] = next;
    window->at = end;
    entry->source = NULL;
    return goes_on;
}

static bool visit_all(Window *window, const Splitter *splitter, PgnVisitor *visit, void *context) {
    PgnEntry entry = {.tag_pair = splitter->tag_pair};
    bool has_warned = false;
    for (bool ok = true; ok;) {
        Source source = {window->name, text_string(&window->text), window->text.length};
        Place stray;
        Place later;
        entry.start = splitter_find_game(splitter, &source, window->at, &stray);
        bool is_found = entry.start < source.length;
        size_t end = is_found ? splitter_measure(splitter, &source, &entry) : source.length;
        size_t next = splitter_find_game(splitter, &source, end, &later);
        if (window->file >= 0 && source.length - next < MARGIN_BYTES) {
            ok = read_on(window);
            continue;
        }
        if (end - entry.start > MAX_PGN_BYTES)
            return refuse_size(window, "a game in ");
        int first = window->diagnostics->count;
        if (stray.source && !has_warned && (is_found || entry.number > 0))
            diagnostics_warning(window->diagnostics, stray, "this text is no part of any game");
        has_warned |= stray.source != NULL;
        entry.is_last = next == source.length;
        ok = !is_found || visit_entry(window, &entry, end, visit, context);
        place_in_file(window, first);
        if (!is_found)
            return true;
    }
    return false;
}

bool pgn_file_each(const char *name, const char *text, PgnVisitor *visit, void *context,
                   Diagnostics *diagnostics) {
    Window window = {.name = name, .file = -1, .diagnostics = diagnostics};
    Splitter splitter;
    bool ok = splitter_start(&splitter);
    if (!ok)
        diagnostics_error(diagnostics, (Place){0}, "out of memory");
    ok = ok && open_window(&window, text) && visit_all(&window, &splitter, visit, context);
    splitter_free(&splitter);
    text_free(&window.text);
    if (window.file >= 0)
        close(window.file);
    return ok;
}

void pgn_entry_warn(const PgnEntry *entry, const Fault *cause, Diagnostics *diagnostics) {
    diagnostics_warning(diagnostics, (Place){entry->source, cause->offset, 0},
                        "game %d is damaged: %s", entry->number, cause->message);
}
