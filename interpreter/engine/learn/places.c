// Where learnt files are kept. In a folder that holds many, a file is called GAME-HASH.learnt, and
// serves any game with that hash.
#include "base/files/file.h"
#include "base/os.h"
#include "engine/learn/learnt.h"
#include "load/folders.h"

#include <dirent.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

typedef enum { PLACE_BESIDE, PLACE_USERS, PLACE_SHIPPED, PLACES } LearntPlace;

typedef struct {
    Arena *arena;
    const Variant *variant;
    const char *paths[PLACES]; // NULL where the game has no such place; nothing need be there
} Places;

// By `--set`, or the like.
static bool is_changed(const Document *document) {
    return document->layers[document->layer_count - 1]->place.source !=
           document->root->place.source;
}

static const char *path_beside(Arena *arena, const Document *document) {
    struct stat status;
    if (document->is_text || stat(document->paths[0], &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    const char *path = document->paths[0];
    const char *folder = arena_string(arena, path, file_folder_length(path));
    if (folders_is_bundled(arena, folder) || strncmp(path, "/dev/", strlen("/dev/")) == 0)
        return NULL;
    return arena_printf(arena, "%s%s.learnt", folder, document->id);
}

static void close_folder(void *folder) {
    closedir(folder);
}

// The file with the game's own name, unless only others have its hash; then the first of those.
static const char *path_in(Arena *arena, const char *folder, const char *id, uint64_t hash) {
    const char *ending = arena_printf(arena, "-%016" PRIx64 ".learnt", hash);
    const char *own = arena_printf(arena, "%s/%.100s%s", folder, id, ending);
    DIR *entries = access(own, F_OK) != 0 ? opendir(folder) : NULL;
    if (entries == NULL)
        return own;
    arena_defer(arena, close_folder, entries);
    const char *first = NULL;
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        size_t length = strlen(entry->d_name);
        if (length >= strlen(ending) && entry->d_name[0] != '.' &&
            strcmp(entry->d_name + length - strlen(ending), ending) == 0 &&
            (first == NULL || strcmp(entry->d_name, first) < 0))
            first = arena_string(arena, entry->d_name, length);
    }
    return first != NULL ? arena_printf(arena, "%s/%s", folder, first) : own;
}

static void list_places(void *context) {
    Places *places = context;
    Arena *arena = places->arena;
    const Document *document = &places->variant->document;
    uint64_t hash = learnt_rules_hash(places->variant);
    places->paths[PLACE_BESIDE] = path_beside(arena, document);
    XdgFolder data = xdg_folder(XDG_DATA);
    if (data.root != NULL)
        places->paths[PLACE_USERS] =
            path_in(arena, arena_printf(arena, "%s%s/ferz/learnt", data.root, data.rest),
                    document->id, hash);
    places->paths[PLACE_SHIPPED] = path_in(
        arena, arena_printf(arena, "%s/variants/learnt", folders_data(arena)), document->id, hash);
}

// Free the arena either way.
static bool places_open(Places *places, const Variant *variant, Fault *fault) {
    *places = (Places){.arena = arena_new(MAX_VARIANT_BYTES), .variant = variant};
    return (places->arena != NULL && arena_run(places->arena, list_places, places) == ARENA_OK) ||
           fault_set(fault, 0, "out of memory");
}

static const char *choose_home(const Places *places) {
    const char *beside = places->paths[PLACE_BESIDE];
    Fault unwanted;
    return beside != NULL && !is_changed(&places->variant->document) &&
                   (access(beside, F_OK) == 0 || file_may_replace(beside, &unwanted))
               ? beside
               : places->paths[PLACE_USERS];
}

bool learnt_home(const Variant *variant, Text *path, Fault *fault) {
    Places places;
    bool ok = places_open(&places, variant, fault);
    const char *home = ok ? choose_home(&places) : NULL;
    if (home != NULL)
        text_add(path, home);
    else if (ok)
        ok = fault_set(fault, 0, "neither XDG_DATA_HOME nor HOME names a folder");
    arena_free(places.arena);
    return ok && (!path->failed || fault_set(fault, 0, "out of memory"));
}

Learnt *learnt_find(const Variant *variant, Fault *warning) {
    Places places;
    Learnt *learnt = NULL;
    *warning = (Fault){0};
    bool ok = places_open(&places, variant, warning);
    for (LearntPlace place = 0; ok && learnt == NULL && place < PLACES; place++) {
        if (places.paths[place] == NULL || access(places.paths[place], F_OK) != 0)
            continue;
        Fault fault;
        learnt = learnt_load(places.paths[place], variant, LEARNT_SAME_RULES, &fault);
        // The file beside a game is not meant for its changes.
        if (learnt != NULL)
            learnt->is_shipped = place == PLACE_SHIPPED;
        else if (warning->message[0] == '\0' &&
                 (place != PLACE_BESIDE || !is_changed(&variant->document)))
            *warning = fault;
    }
    arena_free(places.arena);
    return learnt;
}
