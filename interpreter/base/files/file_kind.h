// What a file is, by the ending of its name and by how its content starts.
#ifndef FERZ_BASE_FILES_FILE_KIND_H
#define FERZ_BASE_FILES_FILE_KIND_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    FILE_BLANK, // nothing but white space; of a name, that it promises no kind
    FILE_HTML,
    FILE_SVG,
    FILE_MARKDOWN,
    FILE_RESULTS,
    FILE_SELF_PLAY,
    FILE_JSON,
    FILE_LOG,
    FILE_LEARNT,
    FILE_GAMES,
    FILE_RULES,
    FILE_BINARY,
    FILE_TEXT, // of none of the kinds above
} FileKind;

enum { FILE_SAMPLE_BYTES = 256 << 10 }; // enough of a file's start to tell its kind

// Takes the bytes as they are on disk. Returns false if memory is short.
bool file_kind_of_content(const char *bytes, size_t length, FileKind *kind);

// The last `.` of the file's name, and what follows; or "".
const char *file_ending(const char *path);
// FILE_BINARY stands for every format that Ferz has no use for.
FileKind file_kind_of_ending(const char *ending);
// Some endings suit more than one kind.
bool file_kind_has_ending(FileKind kind, const char *ending);

// "games in PGN", and ".pgn".
const char *file_kind_noun(FileKind kind);
const char *file_kind_ending(FileKind kind);

#endif
