#include "load/loader.h"

#include "base/files/file.h"
#include "base/words.h"
#include "load/folders.h"
#include "load/names.h"
#include "load/warnings.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

// A path that cannot be examined counts as there, so that reading it says why.
static bool is_there(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 || errno != ENOENT;
}

static void offer_files(Guess *guess, const GameFile *files, int count) {
    for (int i = 0; i < count; i++)
        guess_offer(guess, files[i].name);
}

static int list_beside(const Loader *loader, const char *folder, const GameFile **files) {
    *files = NULL;
    bool is_private = loader->is_confined && !folders_hold(loader->arena, folder);
    return is_private ? 0 : folders_list(loader->arena, folder, files);
}

// Adds the games whose names start with what was typed, or else the nearest one.
static void hint_names(Loader *loader, const char *name, const char *folder, bool is_parent) {
    enum { MOST_NAMES = 6 };
    Arena *arena = loader->arena;
    Guess guess = {.typed = name};
    const GameFile *files;
    int count = folders_list_games(arena, &files);
    offer_files(&guess, files, count);
    const char *names = NULL;
    size_t length = strlen(name);
    for (int i = 0, named = 0; length > 0 && i < count && named < MOST_NAMES; i++) {
        const char *game = files[i].name;
        if (word_equal(arena_string(arena, game, strnlen(game, length)), name))
            names = named++ ? arena_printf(arena, "%s` or `%s", names, game) : game;
    }
    count = list_beside(loader, folder, &files);
    offer_files(&guess, files, count);
    if (is_parent) {
        count = folders_list(arena, arena_printf(arena, "%s/rules", folders_data(arena)), &files);
        offer_files(&guess, files, count);
    }
    if (guess.best && guess.distance == 0)
        names = guess.best;
    if (names || guess.best)
        diagnostics_hint(loader->diagnostics, "did you mean `%s`?", names ? names : guess.best);
    else
        diagnostics_hint(loader->diagnostics, "%s",
                         loader->is_confined
                             ? "choose a game of the gallery"
                             : "`ferz list` names the games; for a file, give its path");
}

static const char *find_by_path(Loader *loader, const char *path, Place place) {
    if (is_there(path))
        return path;
    Arena *arena = loader->arena;
    const char *file = path + file_folder_length(path);
    const char *folder = arena_string(arena, path, file_folder_length(path));
    const char *stem = arena_string(arena, file, folders_stem_length(file));
    const char *near = folders_find_in(arena, folder, stem);
    if (near && strcmp(stem, file) == 0)
        return near;
    diagnostics_error(loader->diagnostics, place, "there is no file `%s`", path);
    const GameFile *files;
    int count = list_beside(loader, folder, &files);
    Guess guess = {.typed = stem};
    offer_files(&guess, files, count);
    if (guess.best)
        diagnostics_hint(loader->diagnostics, "did you mean `%s`?",
                         folders_find_in(arena, folder, guess.best));
    else if (folders_find_in_tiers(arena, stem))
        diagnostics_hint(loader->diagnostics, "for the bundled game, write `%s`", stem);
    return NULL;
}

// A file that extends its own name means another game of that name.
static const char *unless_child(const char *path, const char *child) {
    return path && child && file_same(path, child) ? NULL : path;
}

// An original game's name always means the bundled file, and so does any name in a bundled file, so
// that no stray file changes a game.
static const char *find_by_name(Loader *loader, const char *name, const char *folder,
                                const char *child, Place place) {
    Arena *arena = loader->arena;
    const char *bundled = folders_find_bundled(arena, "variants", name);
    if (child && !unless_child(bundled, child)) {
        const char *part = folders_find_bundled(arena, "rules", name);
        bundled = part ? part : bundled;
    }
    if (child && folders_is_bundled(arena, child))
        return bundled ? bundled : folders_find_in_tiers(arena, name);
    const char *beside = folders_find_in(arena, folder, name);
    const char *own = unless_child(beside, child);
    if (!own)
        own = unless_child(folders_find_users(arena, name), child);
    if (bundled && own && !file_same(bundled, own)) {
        warning_report(loader->diagnostics, WARNING_SHADOWED_FILE, place,
                       "`%s` means the bundled file, not `%s`", name, own);
        diagnostics_hint(loader->diagnostics, "to use yours, give its path or rename it");
    }
    return bundled ? bundled : own;
}

static void release_names(void *names) {
    names_free(names);
}

// A user's file with no ending. A folder is none, and may well be named after a bundled game.
static bool is_rules_file(const char *path, const char *child) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) && unless_child(path, child);
}

// The bundled game that has this name, or that engines call so.
static const char *find_bundled(Arena *arena, const char *name) {
    const char *found = folders_find_in_tiers(arena, name);
    if (found)
        return found;
    Names *names = arena_alloc(arena, 1, sizeof *names);
    arena_defer(arena, release_names, names);
    Fault unwanted;
    const char *id = names_load(names, &unwanted) ? names_from_uci(names, name) : NULL;
    found = id ? folders_find_in_tiers(arena, id) : NULL;
    names_free(names);
    return found;
}

const char *lookup_game(Loader *loader, const char *name, const char *child, Place place) {
    Arena *arena = loader->arena;
    const char *folder = child ? arena_string(arena, child, file_folder_length(child)) : "";
    const char *path = arena_printf(arena, "%s%s", name[0] == '/' ? "" : folder, name);
    if (strchr(name, '/') || name[folders_stem_length(name)])
        return find_by_path(loader, path, place);
    const char *found = find_by_name(loader, name, folder, child, place);
    if (!found && !is_rules_file(path, child))
        found = find_bundled(arena, name);
    // So that the error is that the file extends itself.
    if (!found)
        found = folders_find_in(arena, folder, name);
    if (found || (*name && is_there(path)))
        return found ? found : path;
    diagnostics_error(loader->diagnostics, place, "there is no game called `%s`", name);
    hint_names(loader, name, folder, child != NULL);
    return NULL;
}
