// Errors and warnings, each tied to a place in a file.
#ifndef FERZ_BASE_DIAGNOSTICS_H
#define FERZ_BASE_DIAGNOSTICS_H

#include "base/fault.h"
#include "base/text.h"

typedef struct {
    const char *name; // a path, or the flag that gave the text
    const char *text; // UTF-8 with LF line ends, NUL-terminated
    size_t length;    // bytes in `text`
} Source;

typedef struct {
    const Source *source; // NULL for a problem that is in no file
    size_t offset;        // the first byte in the source's text
    size_t length;        // bytes to underline; 0 for a lone caret
} Place;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

// Owns its strings, so it outlives the source that it speaks of.
typedef struct Diagnostic {
    Severity severity;
    const char *name;        // a constant, by which a game can silence this warning; or NULL
    char *file;              // NULL for a problem that is in no file
    size_t offset;           // the first byte in the source's text
    int line;                // from 1
    int column;              // from 1, in characters
    int width;               // characters to underline
    char *excerpt;           // the source line; a long one is cut to the part round the column
    int caret;               // characters of `excerpt` before the column
    char *message;           // the cause: lower case, no full stop
    char *hint;              // what to do about it, or NULL
    struct Diagnostic *note; // a second place that bears on it, or NULL
} Diagnostic;

enum { DIAGNOSTICS_KEPT = 100 }; // reports listed; the rest are only counted

// Start from `Diagnostics diagnostics = {0}`.
typedef struct {
    Diagnostic *items;
    int count;
    int errors;         // every error reported, kept in `items` or not
    int dropped;        // reports that `items` had no room for
    bool last_was_kept; // whether a hint has something to attach to
} Diagnostics;

void diagnostics_free(Diagnostics *diagnostics);

// A report that repeats an earlier one, at the same place, is counted but not listed again.
void diagnostics_error(Diagnostics *diagnostics, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void diagnostics_warning(Diagnostics *diagnostics, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void diagnostics_named_warning(Diagnostics *diagnostics, const char *name, Place place,
                               const char *format, va_list arguments)
    __attribute__((format(printf, 4, 0)));
// Attaches to the report just made.
void diagnostics_hint(Diagnostics *diagnostics, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
// Also attaches to the report just made. `place` is in a file.
void diagnostics_note(Diagnostics *diagnostics, Place place, const char *message);
// An error with the fault's message and hint. `place` already points at the byte at fault.
void diagnostics_fault(Diagnostics *diagnostics, Place place, const Fault *fault);

// Takes back a warning.
void diagnostics_remove(Diagnostics *diagnostics, int index);

// Adds the reports of `from`, and frees it.
void diagnostics_take(Diagnostics *diagnostics, Diagnostics *from);

// Puts reports in order of file (as first named), line and column.
void diagnostics_sort(Diagnostics *diagnostics);
// `FILE:LINE:COLUMN: error: ...`, the line, a caret and the hint; safe for a terminal.
void diagnostics_render(const Diagnostics *diagnostics, bool colour, Text *out);

#endif
