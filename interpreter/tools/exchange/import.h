// Games in other programs' files, turned into Ferz's own YAML.
#ifndef FERZ_TOOLS_EXCHANGE_IMPORT_H
#define FERZ_TOOLS_EXCHANGE_IMPORT_H

#include "load/node.h"
#include "tools/exchange/parcel/parcel.h"

typedef struct {
    const char *name; // its file's too, without the ending
    Place place;      // where it starts
    int parent;       // the earlier game of the file that it builds on, or -1
} ForeignGame;

typedef struct Import Import;

// One game, as a format makes it.
typedef struct {
    Diagnostics *diagnostics;
    Arena *arena;      // for this game alone
    const char *path;  // of its file; NULL if it is to have none, and so may extend no other
    const Node *root;  // without `format`
    const Node *notes; // a list of texts, which become the comments at its head
    const char *text;  // in place of those two, for a game that is YAML already
} Draft;

typedef struct {
    bool (*recognises)(const Source *source);
    // Adds the games, and reports what is wrong with the file as a whole.
    void (*read)(Import *import, Diagnostics *diagnostics);
    // The game fails if this reports an error.
    void (*translate)(const Import *import, int game, Draft *draft);
    // Reports the errors of `translate` that are quick to find. May be NULL.
    void (*check)(const Import *import, int game, Draft *draft);
} ImportFormat;

struct Import {
    Arena *arena;
    Source source;
    const ImportFormat *format;
    ForeignGame *games;
    int game_count;
    size_t game_capacity;
    void *state;    // the format's own
    Parcel *parcel; // of a shared page, or else NULL
};

// Returns NULL after reporting that the file gives no game at all. Other errors may be reported
// too. `text` is read in place of the file, unless it is NULL.
Import *import_open(const char *path, const char *text, Diagnostics *diagnostics);
void import_free(Import *import);

// The index of the first game of that name, in any letter case; or -1.
int import_find(const Import *import, const char *name);

// Writes a game's YAML, which is sure to compile once it is at `path` with its parent beside it.
// With NULL for `path`, it needs no other file of the user's. Returns false after reporting why
// not. A shared page's game is given as its author wrote it, and is not compiled.
bool import_translate(const Import *import, int game, const char *path, Text *yaml,
                      Diagnostics *diagnostics);

// Reports what is wrong with a game, as far as that can be told without compiling it.
void import_check(const Import *import, int game, Diagnostics *diagnostics);

// For a format's `read`. Returns false after reporting that there are too many.
bool import_add_game(Import *import, ForeignGame game, Diagnostics *diagnostics);
// For its `translate`: a sentence for the head of the file. It may hold anybody's text.
void draft_note(Draft *draft, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
