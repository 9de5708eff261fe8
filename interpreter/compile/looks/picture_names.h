// From a name to one of the bundled pictures.
#ifndef FERZ_COMPILE_LOOKS_PICTURE_NAMES_H
#define FERZ_COMPILE_LOOKS_PICTURE_NAMES_H

#include "load/folders.h"
#include "load/node.h"

typedef struct PictureNames {
    Arena *arena;
    const GameFile *files; // those of rules/pictures/
    int count;
    const Node *catalogue; // the bundled one
    const Node *synonyms;  // a map from pictures to their other names; NULL until it is needed
} PictureNames;

// Call all of these inside arena_run. Letter case, spaces and hyphens do not count in a name.
PictureNames *picture_names_new(Arena *arena, const Node *catalogue);

// The file that has this very name, or NULL.
const GameFile *picture_names_file(const PictureNames *names, const char *name);
// What to draw for a file's name, a synonym or a piece of the catalogue: "hound", or "rook with
// nightrider". NULL if it is none of these.
const char *picture_names_find(PictureNames *names, const char *name);
// The same, or else for the last word of it that is known: a "Blind tiger" is a tiger.
const char *picture_names_guess(PictureNames *names, const char *name);

#endif
