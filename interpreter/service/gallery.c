#include "service/gallery.h"

#include "base/bounds.h"
#include "base/files/file.h"
#include "base/words.h"
#include "load/loader.h"

#include <string.h>

// It goes by its file's name, with the ending too if a listed game has a better claim to that.
static Exhibit started_exhibit(Arena *arena, const char *path, const GameFile *games, int count) {
    const char *file = path + file_folder_length(path);
    Exhibit exhibit = {.name = arena_string(arena, file, folders_stem_length(file)),
                       .path = path,
                       .is_own = true,
                       .is_started = true};
    for (int i = 0; i < count; i++) {
        if (!word_equal(games[i].name, exhibit.name))
            continue;
        if (file_same(games[i].path, path)) {
            exhibit.is_own = games[i].is_own;
            exhibit.tier = games[i].tier;
        } else if (games[i].is_own || games[i].tier == TIER_ORIGINAL) {
            exhibit.name = file;
        }
    }
    return exhibit;
}

static void add_parcel(Gallery *gallery, const Parcel *parcel, const GameFile *games, int count) {
    for (const ParcelGame *game = parcel->games; game < parcel->games + parcel->game_count;
         game++) {
        const GameFile *bundled = folders_among(games, count, game->name);
        if (game->file != NULL)
            gallery->exhibits[gallery->count++] = (Exhibit){
                .name = game->name, .path = game->file->name, .is_own = true, .is_started = true};
        else if (bundled != NULL)
            gallery->exhibits[gallery->count++] = (Exhibit){.name = game->name,
                                                            .path = bundled->path,
                                                            .tier = bundled->tier,
                                                            .is_started = true};
    }
}

static void find_games(void *context) {
    Gallery *gallery = context;
    Arena *arena = gallery->arena;
    const Parcel *parcel = gallery->origin.parcel;
    const GameFile *games = NULL;
    int count = folders_list_games(arena, &games);
    int chosen = parcel != NULL ? parcel->game_count : 0;
    gallery->exhibits = arena_alloc(arena, (size_t)count + (size_t)chosen + 1, sizeof(Exhibit));
    if (parcel != NULL)
        add_parcel(gallery, parcel, games, count);
    else if (gallery->origin.started != NULL)
        gallery->exhibits[gallery->count++] =
            started_exhibit(arena, gallery->origin.started->name, games, count);
    Gallery started = *gallery;
    for (const GameFile *game = games; game < games + count; game++)
        if (gallery_find(&started, game->name) == NULL)
            gallery->exhibits[gallery->count++] =
                (Exhibit){game->name, game->path, game->is_own, game->tier,
                          .is_folded = chosen > 0 || game->tier == TIER_MORE};
}

bool gallery_open(Gallery *gallery, const Origin *origin) {
    *gallery = (Gallery){.arena = arena_new(MAX_VARIANT_BYTES), .origin = *origin};
    return gallery->arena != NULL && arena_run(gallery->arena, find_games, gallery) == ARENA_OK;
}

void gallery_free(Gallery *gallery) {
    if (gallery->arena != NULL)
        arena_free(gallery->arena);
    *gallery = (Gallery){0};
}

const Exhibit *gallery_find(const Gallery *gallery, const char *name) {
    for (int i = 0; i < gallery->count; i++)
        if (word_equal(gallery->exhibits[i].name, name))
            return &gallery->exhibits[i];
    return NULL;
}

Request gallery_request(const Gallery *gallery, const Exhibit *exhibit, const char *const *changes,
                        int change_count) {
    const Request *started = exhibit->is_started ? gallery->origin.started : NULL;
    int trusted = 0;
    while (started != NULL && trusted < change_count && trusted < started->change_count &&
           strcmp(changes[trusted], started->changes[trusted]) == 0)
        trusted++;
    return (Request){.name = exhibit->path,
                     .changes = changes,
                     .change_count = change_count,
                     .confined_changes = change_count - trusted,
                     .confined = started == NULL,
                     .is_shared = gallery->origin.parcel != NULL};
}

typedef struct {
    const Gallery *gallery;
    const char *name;
    const Exhibit *exhibit; // or NULL
    Request *request;
    Diagnostics unwanted;
} Rewriting;

// What the started game reads from disk, its edited text may read too, and so may a new game.
static const char *const *list_started_files(const Gallery *gallery, Diagnostics *unwanted) {
    Document document;
    Arena *arena = gallery->arena;
    document_load(arena, gallery->origin.started, &document, unwanted);
    const Node **pictures = document_pictures(arena, &document);
    size_t count = 0;
    while (pictures[count] != NULL)
        count++;
    const char **files = arena_alloc(arena, (size_t)document.path_count + count + 1, sizeof *files);
    for (size_t i = 0; i < count; i++)
        files[i] = document_picture_path(arena, pictures[i]);
    memcpy(files + count, document.paths, (size_t)document.path_count * sizeof *files);
    return files;
}

// A new game's file lies among those of a shared page. On a server it is in a folder that is not
// there, so that nothing lies beside it.
static void place_draft(const Gallery *gallery, const char *name, Request *request) {
    Arena *arena = gallery->arena;
    GameFile *offered = arena_alloc(arena, (size_t)gallery->count, sizeof *offered);
    for (const Exhibit *own = gallery->exhibits; own < gallery->exhibits + gallery->count; own++)
        if (own->is_started && own->is_own)
            offered[request->offered_count++] = (GameFile){.name = own->name, .path = own->path};
    request->offered = offered;
    request->name = request->is_shared
                        ? arena_printf(arena, "./%s.yaml", name)
                        : arena_printf(arena, "%s/drafts/%s.yaml", folders_data(arena), name);
}

static void place_source(void *context) {
    Rewriting *rewriting = context;
    const Gallery *gallery = rewriting->gallery;
    if (rewriting->exhibit == NULL)
        place_draft(gallery, rewriting->name, rewriting->request);
    if (gallery->origin.started != NULL &&
        (rewriting->exhibit == NULL || rewriting->exhibit->is_started))
        rewriting->request->exempt = list_started_files(gallery, &rewriting->unwanted);
}

bool gallery_ask(const Gallery *gallery, const char *name, const char *source,
                 const char *const *changes, int change_count, Request *request) {
    const Exhibit *exhibit = gallery_find(gallery, name);
    if (exhibit == NULL && (source == NULL || name[0] == '\0' || strchr(name, '/') != NULL))
        return false;
    *request =
        gallery_request(gallery, exhibit != NULL ? exhibit : &(Exhibit){0}, changes, change_count);
    if (source == NULL)
        return true;
    request->text = source;
    request->confined = true;
    Rewriting rewriting = {
        .gallery = gallery, .name = name, .exhibit = exhibit, .request = request};
    bool is_placed = arena_run(gallery->arena, place_source, &rewriting) == ARENA_OK;
    diagnostics_free(&rewriting.unwanted);
    return is_placed;
}
