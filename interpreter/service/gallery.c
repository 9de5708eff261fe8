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

static void find_games(void *context) {
    Gallery *gallery = context;
    Arena *arena = gallery->arena;
    const GameFile *games = NULL;
    int count = folders_list_games(arena, &games);
    gallery->exhibits = arena_alloc(arena, (size_t)count + 1, sizeof(Exhibit));
    if (gallery->started != NULL)
        gallery->exhibits[gallery->count++] =
            started_exhibit(arena, gallery->started->name, games, count);
    for (const GameFile *game = games; game < games + count; game++)
        if (gallery->started == NULL || !word_equal(game->name, gallery->exhibits[0].name))
            gallery->exhibits[gallery->count++] =
                (Exhibit){game->name, game->path, game->is_own, game->tier, false};
}

bool gallery_open(Gallery *gallery, const Request *started) {
    *gallery = (Gallery){.arena = arena_new(MAX_VARIANT_BYTES), .started = started};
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
    int trusted = 0;
    while (exhibit->is_started && trusted < change_count &&
           trusted < gallery->started->change_count &&
           strcmp(changes[trusted], gallery->started->changes[trusted]) == 0)
        trusted++;
    return (Request){.name = exhibit->path,
                     .changes = changes,
                     .change_count = change_count,
                     .confined_changes = change_count - trusted,
                     .confined = !exhibit->is_started};
}

typedef struct {
    const Gallery *gallery;
    const char *name;
    const Exhibit *exhibit; // or NULL
    Request *request;
    Diagnostics unwanted;
} Rewriting;

// What the started game reads from disk, its edited text may read too.
static const char *const *list_started_files(const Gallery *gallery, Diagnostics *unwanted) {
    Document document;
    document_load(gallery->arena, gallery->started, &document, unwanted);
    const char **pictures = document_pictures(gallery->arena, &document);
    size_t count = 0;
    while (pictures[count] != NULL)
        count++;
    const char **files =
        arena_alloc(gallery->arena, (size_t)document.path_count + count + 1, sizeof *files);
    memcpy(files, pictures, count * sizeof *files);
    memcpy(files + count, document.paths, (size_t)document.path_count * sizeof *files);
    return files;
}

// A new game's file is in a folder that is not there, so nothing lies beside it.
static void place_source(void *context) {
    Rewriting *rewriting = context;
    Arena *arena = rewriting->gallery->arena;
    if (rewriting->exhibit == NULL)
        rewriting->request->name =
            arena_printf(arena, "%s/drafts/%s.yaml", folders_data(arena), rewriting->name);
    else if (rewriting->exhibit->is_started)
        rewriting->request->exempt = list_started_files(rewriting->gallery, &rewriting->unwanted);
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
