#include "protocol/host.h"

#include "base/bounds.h"
#include "base/files/file.h"
#include "base/words.h"
#include "notation/open.h"

#include <string.h>
#include <sys/stat.h>

typedef struct {
    Shelf *shelf;
    const ShelfGame *own;
    const char *paths;
    Fault *fault;
    bool filled;
} Job;

static void add_game(Shelf *shelf, const char *id, Request request) {
    for (int i = 0; i < shelf->count; i++)
        if (word_equal(shelf->games[i].id, id))
            return;
    Arena *arena = shelf->arena;
    request.name = arena_printf(arena, "%s", request.name);
    shelf->games = arena_reserve(arena, shelf->games, &shelf->capacity, (size_t)shelf->count + 1,
                                 sizeof *shelf->games);
    shelf->games[shelf->count++] =
        (ShelfGame){.id = arena_printf(arena, "%s", id), .request = request};
}

static void add_files(Shelf *shelf, const GameFile *files, int count) {
    for (int i = 0; i < count; i++)
        add_game(shelf, files[i].name, (Request){.name = files[i].path});
}

static bool add_import(Shelf *shelf, const char *path, Fault *fault) {
    shelf->imports = arena_reserve(shelf->arena, (void *)shelf->imports, &shelf->import_capacity,
                                   shelf->import_count + 1, sizeof(Import *));
    Diagnostics diagnostics = {0};
    Import *import = import_open(path, NULL, &diagnostics);
    const Diagnostic *last =
        diagnostics.count > 0 ? &diagnostics.items[diagnostics.count - 1] : NULL;
    if (import == NULL && last != NULL && last->file != NULL)
        fault_set(fault, 0, "%s:%d: %s", last->file, last->line, last->message);
    else if (import == NULL)
        fault_set(fault, 0, "%s", last != NULL ? last->message : "out of memory");
    diagnostics_free(&diagnostics);
    if (import == NULL)
        return false;
    shelf->imports[shelf->import_count++] = import;
    if (import->parcel != NULL)
        return fault_set(fault, 0, "`%s` is a shared page: take its files out with `ferz import`",
                         path);
    for (int i = 0; i < import->game_count; i++) {
        int count = shelf->count;
        add_game(shelf, import->games[i].name, (Request){.name = ""});
        if (shelf->count > count) {
            shelf->games[count].import = import;
            shelf->games[count].index = i;
        }
    }
    return true;
}

static bool add_path(Shelf *shelf, const char *path, Fault *fault) {
    struct stat status;
    if (stat(path, &status) != 0)
        return fault_set(fault, 0, "there is no file or folder `%s`", path);
    if (S_ISDIR(status.st_mode)) {
        const GameFile *files = NULL;
        int count = folders_list(shelf->arena, path, &files);
        add_files(shelf, files, count);
        return count > 0 || fault_set(fault, 0, "`%s` holds no YAML file", path);
    }
    const char *file = path + file_folder_length(path);
    if (file[folders_stem_length(file)] == '\0')
        return add_import(shelf, path, fault);
    add_game(shelf, arena_string(shelf->arena, file, folders_stem_length(file)),
             (Request){.name = path});
    return true;
}

static void fill(void *context) {
    Job *job = context;
    Shelf *shelf = job->shelf;
    if (job->own != NULL)
        add_game(shelf, job->own->id, job->own->request);
    for (const char *rest = job->paths; *rest != '\0';) {
        size_t length = strcspn(rest, ":");
        if (length > 0 && !add_path(shelf, arena_string(shelf->arena, rest, length), job->fault))
            return;
        rest += length + (rest[length] == ':');
    }
    const GameFile *files = NULL;
    int count = folders_list_games(shelf->arena, &files);
    add_files(shelf, files, count);
    shelf->files = arena_alloc(shelf->arena, (size_t)shelf->count, sizeof *shelf->files);
    count = folders_list_bundled(shelf->arena, &files);
    for (int i = 0; i < shelf->count; i++) {
        ShelfGame *game = &shelf->games[i];
        const GameFile *namesake = folders_among(files, count, game->id);
        game->is_bundled = namesake != NULL && file_same(namesake->path, game->request.name);
        shelf->files[i] = (GameFile){game->id, game->request.name, !game->is_bundled,
                                     namesake != NULL ? namesake->tier : TIER_ORIGINAL};
    }
    job->filled = true;
}

bool shelf_fill(Shelf *shelf, const ShelfGame *own, const char *paths, Fault *fault) {
    *shelf = (Shelf){.arena = arena_new(MAX_VARIANT_BYTES)};
    Job job = {shelf, own, paths, fault, false};
    if (shelf->arena == NULL || arena_run(shelf->arena, fill, &job) != ARENA_OK)
        return fault_set(fault, 0, "out of memory");
    return job.filled;
}

void shelf_check(const Shelf *shelf, Text *report) {
    for (size_t i = 0; i < shelf->import_count; i++) {
        for (int game = 0; game < shelf->imports[i]->game_count; game++) {
            Diagnostics diagnostics = {0};
            import_check(shelf->imports[i], game, &diagnostics);
            diagnostics_sort(&diagnostics);
            if (diagnostics.errors > 0)
                diagnostics_render(&diagnostics, false, report);
            diagnostics_free(&diagnostics);
        }
    }
}

Variant *shelf_open(const ShelfGame *game, Diagnostics *diagnostics) {
    if (game->import == NULL)
        return variant_open(&game->request, diagnostics);
    Text yaml = {0};
    Variant *variant = import_translate(game->import, game->index, NULL, &yaml, diagnostics)
                           ? variant_open(&(Request){.name = game->id, .text = yaml.data}, NULL)
                           : NULL;
    text_free(&yaml);
    return variant;
}

void shelf_free(Shelf *shelf) {
    for (size_t i = 0; i < shelf->import_count; i++)
        import_free(shelf->imports[i]);
    arena_free(shelf->arena);
    *shelf = (Shelf){0};
}
