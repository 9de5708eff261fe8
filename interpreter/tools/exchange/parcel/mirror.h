// The author's folders as a parcel has them. Each real folder has one mirror, so a file has no
// neighbour there that it had not before, and a name that meant a bundled game still does. A mirror
// has its name and its parent only if a relative path in the author's text leads through them. The
// rest are called `folder-1` and so on, and lie in the parcel's top, where the first file leads.
// Call all of these inside arena_run.
#ifndef FERZ_TOOLS_EXCHANGE_PARCEL_MIRROR_H
#define FERZ_TOOLS_EXCHANGE_PARCEL_MIRROR_H

#include "base/arena.h"

typedef struct Folder Folder;

// Start from `Mirror mirror = {.arena = arena}`.
typedef struct {
    Arena *arena;
    Folder *first, *last;
} Mirror;

// That of the folder in which `path` is.
Folder *mirror_folder(Mirror *mirror, const char *path);

// Whether the relative `path` can be made to lead from one folder to a file in the other.
bool mirror_follow(Mirror *mirror, Folder *from, const char *path, const Folder *to);

// Keeps a name for a file: the one that is wanted, or one like it if that is taken.
const char *mirror_claim(Mirror *mirror, Folder *folder, const char *wanted);

// Once all paths are followed and all names are claimed: the path from a folder, or from the top if
// that is NULL, to the file called `name` in another.
const char *mirror_path(Mirror *mirror, Folder *from, Folder *to, const char *name);

#endif
