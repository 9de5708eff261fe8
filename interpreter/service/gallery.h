// The games that a request may name: those of `ferz list`, and those that the site began with.
#ifndef FERZ_SERVICE_GALLERY_H
#define FERZ_SERVICE_GALLERY_H

#include "load/folders.h"
#include "service/editions.h"

typedef struct {
    const char *name;
    const char *path;
    bool is_own;     // the user's, and not bundled
    Tier tier;       // of one that is bundled
    bool is_started; // the site began with it
    bool is_folded;  // it is shown only when somebody asks for more
} Exhibit;

typedef struct {
    Arena *arena;
    Origin origin;
    Exhibit *exhibits; // the started games first
    int count;
} Gallery;

// Looks through the folders. Returns false if memory is short; call gallery_free either way.
bool gallery_open(Gallery *gallery, const Origin *origin);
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
