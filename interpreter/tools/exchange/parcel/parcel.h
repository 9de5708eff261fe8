// A parcel is what a shared page holds of its author's: his files, his games and where the page
// starts. It is stored data, in the form that docs/sharing.md gives, and anybody may have made it.
#ifndef FERZ_TOOLS_EXCHANGE_PARCEL_PARCEL_H
#define FERZ_TOOLS_EXCHANGE_PARCEL_PARCEL_H

#include "base/arena.h"
#include "base/fault.h"
#include "base/text.h"

#include <jansson.h>
#include <stdint.h>

enum { PARCEL_FORMAT = 1 };

typedef struct {
    const char *name; // a path that stays inside the folder that it is unpacked in
    const char *bytes;
    size_t length;
    bool is_picture;
} ParcelFile;

typedef struct {
    const char *name;       // by which requests and links know it
    const ParcelFile *file; // NULL for a bundled game
} ParcelGame;

typedef struct {
    Arena *arena;
    json_t *root;
    ParcelFile *files;
    int file_count;
    ParcelGame *games;
    int game_count;
    json_t *start; // as /api/server gives it; or NULL
} Parcel;

// Both return NULL after a fault. The first takes `root`, which is NULL if memory was short.
Parcel *parcel_from_json(json_t *root, Fault *fault);
// A text of white space alone is the parcel with no games.
Parcel *parcel_read(const char *text, size_t length, Fault *fault);
void parcel_free(Parcel *parcel);

// Each gives NULL if there is none.
const ParcelGame *parcel_find_game(const Parcel *parcel, const char *name);
const char *parcel_start_text(const Parcel *parcel, const char *key);
const char *parcel_find_learnt(const Parcel *parcel, uint64_t rules_hash);

// Adds the text of a learnt file if that takes no more than `*room` bytes, and takes them from it.
// Returns false if it is left out.
bool parcel_add_learnt(Parcel *parcel, uint64_t rules_hash, const char *text, size_t *room);

// Adds it as one line of ASCII with no `<`.
void parcel_write(const Parcel *parcel, Text *out);

// Writes the files below `folder`, and replaces none.
bool parcel_unpack(const Parcel *parcel, const char *folder, Fault *fault);

// Whether one step of a path may be these bytes: it is not hidden, and a terminal can show it.
bool parcel_allows_step(const char *step, size_t length);
// Whether the name ends as that of such a file must, so that nothing else is ever unpacked.
bool parcel_allows_ending(const char *name, bool is_picture);

#endif
