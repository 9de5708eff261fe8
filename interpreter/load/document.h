// A variant's text, gathered from its file, the files that it extends and the user's changes.
#ifndef FERZ_LOAD_DOCUMENT_H
#define FERZ_LOAD_DOCUMENT_H

#include "load/node.h"

enum { FORMAT_VERSION = 1 };

typedef struct {
    const char *name;           // a game's name or a path; with `text`, the name for messages
    const char *text;           // YAML to read instead of a file, or NULL
    const char *const *changes; // each `KEY.PATH=YAML`, applied in order
    int change_count;
    const struct GameFile
        *offered; // games that `text` may extend by name, though no folder lists them
    int offered_count;
    bool self_contained; // read no file at all: `extends` is an error and the catalogue is empty

    // For variant_open, which gives the game shuffled castling if either of these calls for it.
    bool shuffled;
    const char *fen; // that it is to start from, or NULL

    // What is confined may name, as a parent or a picture, only files in the games' folders.
    int confined_changes;      // so many of the last changes
    bool confined;             // every file and change
    const char *const *exempt; // files that it may name wherever they are, and then NULL; or NULL
    bool is_shared; // it is in a shared page, and may name that page's files: all in this folder
} Request;

// One name after an `extends`.
typedef struct {
    const Node *name;
    const char *found;    // the path that it led to
    const Source *parent; // which may have been read earlier, by another path
} Parentage;

typedef struct {
    const Node *root;      // a map: merged, with no `extends` and no null entries
    const Node *catalogue; // the bundled catalogue: a map of names, perhaps empty
    const char *id;        // the game's file name without folder or ending
    const char **paths;    // every file that was read, the game's own first
    int path_count;
    bool is_text;          // the game's own came as text, and is not among them
    Parentage *parentages; // a file's come after the one that brought it in
    int parentage_count;
    const char *missing; // where a parent was sought in vain, or NULL
    const Node **layers; // each file and change as written, in the order in which they were applied
    int layer_count;
    int first_confined;        // that layer and those after it are confined
    const char *const *exempt; // as in the request, but a copy
    bool is_shared;
} Document;

// Call inside arena_run. Returns false if there is no tree to compile. After slips that leave a
// usable tree, such as a repeated key, it reports them and returns true, so that one run finds all.
bool document_load(Arena *arena, const Request *request, Document *document,
                   Diagnostics *diagnostics);

// Whether `later` is in a file or change that was applied after that of `earlier`.
bool document_overrides(const Document *document, Place later, Place earlier);

// The file that a `picture` names, from the folder of the file that says so. NULL for a bare name.
const char *document_picture_path(Arena *arena, const Node *name);

// The values in the tree that name a picture's file, and may have it read; and then NULL.
const Node **document_pictures(Arena *arena, const Document *document);

// Whether the file or change that names `path`, at `place`, may have it read. Reports it if not.
bool document_may_read(Arena *arena, const Document *document, const char *path, Place place,
                       Diagnostics *diagnostics);

#endif
