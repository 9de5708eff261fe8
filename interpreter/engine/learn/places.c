// Where learnt files are kept. In a folder that holds many, a file is called GAME-HASH.learnt, and
// serves any game with that hash.
#include "base/files/file.h"
#include "base/os.h"
#include "base/utf8.h"
#include "engine/learn/learnt.h"
#include "load/folders.h"
#include "load/watch.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NAME_BYTES = 100, TAIL_BYTES = sizeof "-0123456789abcdef" LEARNT_ENDING - 1 };

typedef enum { PLACE_BESIDE, PLACE_USERS, PLACE_SHIPPED, PLACES } LearntPlace;

typedef struct {
    Arena *arena;
    const Variant *variant;
    const char *paths[PLACES]; // NULL where the game has no such place; nothing need be there
} Places;

// Whether the game may differ from its file: by `--set`, or as a text that is not yet saved.
static bool is_changed(const Document *document) {
    return document->is_text || document->layers[document->layer_count - 1]->place.source !=
                                    document->root->place.source;
}

static const char *path_beside(Arena *arena, const Variant *variant) {
    const char *path = variant->document.root->place.source->name;
    const char *folder = arena_string(arena, path, file_folder_length(path));
    bool is_saved = variant->document.path_count == 0;
    struct stat status;
    if (is_saved || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        strcmp(folder, "/dev/") == 0 || strcmp(folder, "/dev/fd/") == 0 ||
        folders_is_bundled(arena, folder))
        return NULL;
    return arena_printf(arena, "%s%s" LEARNT_ENDING, folder, variant->document.id);
}

static const char *shipped_folder(Arena *arena) {
    return arena_printf(arena, "%s/variants/learnt", folders_data(arena));
}

static void close_folder(void *folder) {
    closedir(folder);
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

// The paths of the folder's files whose names end so, in order. Returns their count.
static size_t list_folder(Arena *arena, const char *folder, const char *ending,
                          const char ***paths) {
    size_t count = 0, capacity = 0;
    *paths = NULL;
    DIR *entries = opendir(folder);
    if (entries == NULL)
        return 0;
    arena_defer(arena, close_folder, entries);
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        size_t length = strlen(entry->d_name);
        if (length < TAIL_BYTES || strcmp(entry->d_name + length - strlen(ending), ending) != 0)
            continue;
        *paths = (const char **)arena_reserve(arena, (void *)*paths, &capacity, count + 1,
                                              sizeof **paths);
        (*paths)[count++] = arena_printf(arena, "%s/%s", folder, entry->d_name);
    }
    if (count > 0)
        qsort((void *)*paths, count, sizeof **paths, compare_paths);
    return count;
}

// The file with the game's own name, unless only others have its hash; then the first of those.
static const char *path_in(Arena *arena, const char *folder, const char *id, uint64_t hash) {
    const char *ending = arena_printf(arena, "-%016" PRIx64 LEARNT_ENDING, hash);
    const char *own =
        arena_printf(arena, "%s/%.*s%s", folder, (int)utf8_fit(id, NAME_BYTES), id, ending);
    const char **others;
    return access(own, F_OK) != 0 && list_folder(arena, folder, ending, &others) > 0 ? others[0]
                                                                                     : own;
}

static void list_places(void *context) {
    Places *places = context;
    Arena *arena = places->arena;
    const Document *document = &places->variant->document;
    uint64_t hash = learnt_rules_hash(places->variant);
    places->paths[PLACE_BESIDE] = path_beside(arena, places->variant);
    XdgFolder data = xdg_folder(XDG_DATA);
    if (data.root != NULL)
        places->paths[PLACE_USERS] =
            path_in(arena, arena_printf(arena, "%s%s/ferz/learnt", data.root, data.rest),
                    document->id, hash);
    places->paths[PLACE_SHIPPED] = path_in(arena, shipped_folder(arena), document->id, hash);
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

uint64_t learnt_stamp(const Variant *variant) {
    Places places;
    Fault unwanted;
    uint64_t stamp = 0;
    bool ok = places_open(&places, variant, &unwanted);
    for (LearntPlace place = 0; ok && place < PLACES; place++)
        if (places.paths[place] != NULL)
            stamp = watch_stamp(stamp, places.paths[place]);
    arena_free(places.arena);
    return stamp;
}

typedef struct {
    Arena *arena;
    const char **paths;
    size_t count;
} Shipment;

static void list_shipped(void *context) {
    Shipment *shipment = context;
    shipment->count = list_folder(shipment->arena, shipped_folder(shipment->arena), LEARNT_ENDING,
                                  &shipment->paths);
}

bool learnt_visit_shipped(ShippedVisitor *visit, void *context, Fault *fault) {
    Shipment shipment = {.arena = arena_new(MAX_VARIANT_BYTES)};
    bool ok = (shipment.arena != NULL &&
               arena_run(shipment.arena, list_shipped, &shipment) == ARENA_OK) ||
              fault_set(fault, 0, "out of memory");
    Text text = {0};
    for (size_t i = 0; ok && i < shipment.count; i++) {
        const char *path = shipment.paths[i];
        ok = file_read_text(path, MAX_LEARNT_BYTES, &text, fault);
        if (ok)
            visit(strtoull(path + strlen(path) - TAIL_BYTES + 1, NULL, 16), text_string(&text),
                  context);
    }
    text_free(&text);
    arena_free(shipment.arena);
    return ok;
}
