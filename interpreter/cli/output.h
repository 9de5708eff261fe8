// Results go to standard output, and reports to standard error.
#ifndef FERZ_CLI_OUTPUT_H
#define FERZ_CLI_OUTPUT_H

#include "base/diagnostics.h"
#include "base/files/file_kind.h"
#include "cli/command.h"

#include "json/values.h"
#include <stdio.h>

#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))

// Whether `stream` is a terminal that understands escapes; and also whether colour is welcome.
bool stream_is_terminal(FILE *stream);
bool stream_has_colour(FILE *stream);
// Whether standard output is a terminal that takes UTF-8.
bool output_has_unicode(void);
// The columns of the terminal on standard output, or 0 if it is none.
int output_width(void);

// Each of these writes one line, made printable, so the arguments may be anybody's text.
void output_line(const char *format, ...) PRINTF_LIKE;
void report_note(const char *format, ...) PRINTF_LIKE;
void report_hint(const char *format, ...) PRINTF_LIKE;
Status report_error(const char *format, ...) PRINTF_LIKE;

// Writes text that is already safe for a terminal, and frees it.
Status output_text(Text *text);
// Gives the text to the writer, and frees it. NULL and `-` are standard output.
Status output_to(const char *path, FileKind kind, Text *text);
// As output_text, broken at spaces into lines that fit the terminal.
Status output_wrapped(Text *text);
// Flushes standard output. Fails, saying so, if any of it was lost.
Status output_finish(void);

// These three, and report_error, return STATUS_FAILED.
Status report_no_memory(void);
Status report_fault(const Fault *fault);
// Shows `text`, which came from `origin`, with a caret at the fault.
Status report_fault_in(const char *origin, const char *text, const Fault *fault);

// Shows the diagnostics, and frees them.
void report_diagnostics(Diagnostics *diagnostics);

// Adds a space and the word, quoted if a shell would need that.
void shell_add_word(Text *text, const char *word);

// "ply" or "plies".
const char *plies_word(int plies);

// Takes `value`, and writes it to standard output.
Status output_json(json_t *value);

// How far a long job has come, on standard error: at a terminal one line that is written over, and
// elsewhere a line now and then. For one thread at a time.
typedef struct {
    bool is_terminal, is_open;
    int64_t started_ms, due_ms, period_ms;
} Progress;

enum { BAR_PERIOD_MS = 100, LOG_PERIOD_MS = 10000 }; // the usual ones

// The periods are the least time between two lines, and before the first.
Progress progress_begin(int terminal_period_ms, int log_period_ms);
bool progress_is_due(const Progress *progress);
// Parts of a line. The bar, of which `share` is filled, is only for a terminal.
void progress_add_bar(const Progress *progress, double share, Text *line);
void progress_add_time_left(double seconds, Text *line);
// Frees the line.
void progress_show(Progress *progress, Text *line);
// Call before writing anything else.
void progress_wipe(Progress *progress);

#endif
