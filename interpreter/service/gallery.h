// The games that a request may name: those of `ferz list`, and the one that the server began with.
#ifndef FERZ_SERVICE_GALLERY_H
#define FERZ_SERVICE_GALLERY_H

#include "load/document.h"
#include "load/folders.h"

typedef struct {
    const char *name;
    const char *path;
    bool is_own;     // the user's, and not bundled
    Tier tier;       // of one that is bundled
    bool is_started; // the one that the server began with
} Exhibit;

typedef struct {
    Arena *arena;
    const Request *started; // or NULL
    Exhibit *exhibits;      // the started game first
    int count;
} Gallery;

// Looks through the folders. Returns false if memory is short; call gallery_free either way.
bool gallery_open(Gallery *gallery, const Request *started);
void gallery_free(Gallery *gallery);

// NULL if there is no game of that name.
const Exhibit *gallery_find(const Gallery *gallery, const char *name);

// The request for a game with a client's changes, confined as far as the client had a say in it.
// It points into the gallery and at `changes`.
Request gallery_request(const Gallery *gallery, const Exhibit *exhibit, const char *const *changes,
                        int change_count);

// The same for a game by its name. Unless `source` is NULL, that is read in place of the game's
// file, or as a new game's. Returns false if there is no such game, or if memory is short.
bool gallery_ask(const Gallery *gallery, const char *name, const char *source,
                 const char *const *changes, int change_count, Request *request);

#endif
