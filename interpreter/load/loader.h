// The steps from a game's name to its tree: finding a file, reading it, and laying it over others.
#ifndef FERZ_LOAD_LOADER_H
#define FERZ_LOAD_LOADER_H

#include "load/node.h"

// What the texts of one variant share.
typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    size_t nodes;     // values read so far, against MAX_NODES
    bool is_confined; // so no hint may tell what lies outside the folders of games
} Loader;

// Reads the one document that starts at byte `start` of the source and lies inside `depth` maps.
// An empty one is a null node of no length. Returns NULL if no usable tree is left after the
// errors. Call inside arena_run.
const Node *reader_read(Loader *loader, const Source *source, size_t start, int depth);

// From what a user calls a game to its file.
// `child` is the path of the file that extends `name`, or NULL on the command line. Reports an
// unknown name at `place` and returns NULL.
const char *lookup_game(Loader *loader, const char *name, const char *child, Place place);

// The `KEY.PATH=YAML` of a `--set`.
// Returns the value inside a map for each key of the path, and counts those in `path_depth`.
// Reports why not and returns NULL on failure.
const Node *change_read(Loader *loader, const Source *source, int *path_depth);

// One tree laid over another, as `extends` and `--set` do it.
// Both are maps, or `base` is NULL; the result has no null entries. The outer `path_depth` maps of
// `change` stand for the path of a `--set`, where a number picks an item of a list.
const Node *merge_trees(Loader *loader, const Node *base, const Node *change, int path_depth);

// The map without one entry, or NULL for NULL.
const Node *merge_without(Arena *arena, const Node *map, const char *key);

#endif
