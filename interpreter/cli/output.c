#include "cli/output.h"

#include "base/files/writer.h"
#include "base/os.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 80 };

bool stream_is_terminal(FILE *stream) {
    const char *term = getenv("TERM");
    return isatty(fileno(stream)) && term != NULL && term[0] != '\0' && strcmp(term, "dumb") != 0;
}

bool stream_has_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return stream_is_terminal(stream) && (no_colour == NULL || no_colour[0] == '\0');
}

bool output_has_unicode(void) {
    return stream_is_terminal(stdout) && locale_is_utf8();
}

int output_width(void) {
    return terminal_columns(STDOUT_FILENO);
}

// A failed write stays marked on the stream, where output_finish finds it.
static Status write_text(FILE *stream, Text *text) {
    if (stream == stderr)
        (void)fflush(stdout); // keeps the two in order when they go to one place
    bool failed = text->failed;
    if (!failed)
        (void)fputs(text_string(text), stream);
    text_free(text);
    return failed ? report_no_memory() : STATUS_OK;
}

__attribute__((format(printf, 3, 0))) static void write_line(FILE *stream, const char *label,
                                                             const char *format, va_list values) {
    Text line = {0};
    text_add(&line, label);
    text_vline(&line, format, values);
    write_text(stream, &line);
}

void output_line(const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(stdout, "", format, values);
    va_end(values);
}

void report_note(const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(stderr, "", format, values);
    va_end(values);
}

void report_hint(const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(stderr, "  hint: ", format, values);
    va_end(values);
}

Status report_error(const char *format, ...) {
    const char *label = stream_has_colour(stderr) ? "\033[1;31merror:\033[0m " : "error: ";
    va_list values;
    va_start(values, format);
    write_line(stderr, label, format, values);
    va_end(values);
    return STATUS_FAILED;
}

Status output_text(Text *text) {
    return write_text(stdout, text);
}

Status output_to(const char *path, FileKind kind, Text *text) {
    if (path == NULL || strcmp(path, "-") == 0)
        return output_text(text);
    (void)fflush(stdout); // the path may be another name for it
    Fault fault;
    Journal stream = {0};
    bool written = writer_is_stream(path)
                       ? journal_open(&stream, path, kind, JOURNAL_SHARED, &fault) &&
                             journal_add(&stream, text, &fault)
                       : writer_replace(path, kind, text, &fault);
    written &= journal_close(&stream, &fault);
    text_free(text);
    return written ? STATUS_OK : report_fault(&fault);
}

Status output_wrapped(Text *text) {
    size_t width = output_width() > 0 ? (size_t)output_width() : DEFAULT_WIDTH;
    size_t line_start = 0;
    size_t last_space = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (text->data[i] == ' ')
            last_space = i;
        if (i - line_start >= width - 1 && last_space > line_start) {
            text->data[last_space] = '\n';
            line_start = last_space + 1;
        }
    }
    text_add(text, "\n");
    return output_text(text);
}

Status output_finish(void) {
    if (fflush(stdout) != 0)
        return report_error("cannot write to standard output: %s", strerror(errno));
    return ferror(stdout) ? report_error("cannot write to standard output") : STATUS_OK;
}

Status report_no_memory(void) {
    (void)fputs("error: out of memory\n", stderr);
    return STATUS_FAILED;
}

Status report_fault(const Fault *fault) {
    report_error("%s", fault->message);
    if (fault->hint[0] != '\0')
        report_hint("%s", fault->hint);
    return STATUS_FAILED;
}

Status report_fault_in(const char *origin, const char *text, const Fault *fault) {
    Source source = {origin, text, strlen(text)};
    Diagnostics diagnostics = {0};
    diagnostics_fault(&diagnostics, (Place){&source, fault->offset, 0}, fault);
    report_diagnostics(&diagnostics);
    return STATUS_FAILED;
}

void report_diagnostics(Diagnostics *diagnostics) {
    Text text = {0};
    diagnostics_sort(diagnostics);
    diagnostics_render(diagnostics, stream_has_colour(stderr), &text);
    write_text(stderr, &text);
    diagnostics_free(diagnostics);
}

void shell_add_word(Text *text, const char *word) {
    bool is_plain = word[strcspn(word, " !\"#$&'()*;<>?[\\]^`{|}~")] == '\0';
    text_add(text, is_plain ? " " : " '");
    for (; *word != '\0'; word++) {
        if (*word == '\'')
            text_add(text, "'\\'");
        text_add_bytes(text, word, 1);
    }
    text_add(text, is_plain ? "" : "'");
}

const char *plies_word(int plies) {
    return plies == 1 ? "ply" : "plies";
}

Status output_json(json_t *value) {
    // ASCII, so that no control character of Unicode reaches a terminal.
    char *text = json_dumps(value, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    json_decref(value);
    if (text == NULL)
        return report_no_memory();
    (void)puts(text);
    free(text);
    return STATUS_OK;
}

Progress progress_begin(int terminal_period_ms, int log_period_ms) {
    bool is_terminal = stream_is_terminal(stderr);
    int period_ms = is_terminal ? terminal_period_ms : log_period_ms;
    return (Progress){is_terminal, false, monotonic_ms(), monotonic_ms() + period_ms, period_ms};
}

bool progress_is_due(const Progress *progress) {
    return monotonic_ms() >= progress->due_ms;
}

void progress_add_bar(const Progress *progress, double share, Text *line) {
    enum { WIDTH = 24 };
    if (!progress->is_terminal)
        return;
    int filled = (int)(WIDTH * fmin(share, 1));
    text_add(line, "[");
    text_repeat(line, "#", filled);
    text_repeat(line, ".", WIDTH - filled);
    text_add(line, "] ");
}

void progress_add_time_left(double seconds, Text *line) {
    enum { MINUTE = 60, HOUR = 60 * MINUTE };
    long long left = (long long)ceil(seconds);
    if (left >= HOUR)
        text_printf(line, ", %lld h %lld min left", left / HOUR, left % HOUR / MINUTE);
    else if (left >= MINUTE)
        text_printf(line, ", %lld min %lld s left", left / MINUTE, left % MINUTE);
    else
        text_printf(line, ", %lld s left", left);
}

void progress_show(Progress *progress, Text *line) {
    // With wrapping off, a narrow terminal cuts the line instead of scrolling.
    if (progress->is_terminal)
        (void)fprintf(stderr, "\r\033[K\033[?7l%s\033[?7h", text_string(line));
    else
        report_note("%s", text_string(line));
    text_free(line);
    progress->is_open = progress->is_terminal;
    progress->due_ms = monotonic_ms() + progress->period_ms;
}

void progress_wipe(Progress *progress) {
    if (progress->is_open)
        (void)fputs("\r\033[K", stderr);
    progress->is_open = false;
}
