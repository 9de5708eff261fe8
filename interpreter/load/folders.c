#include "load/folders.h"

#include "base/files/file.h"
#include "base/os.h"
#include "base/words.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    GameFile *items;
    size_t count;
    size_t capacity;
    bool of_pictures; // it lists SVG files, not YAML
} FileList;

static bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

// NULL for a variable that is empty, too.
static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

// `inner` has no links or dots in it.
static bool is_within(const char *inner, const char *folder) {
    char outer[PATH_MAX];
    if (!realpath(folder, outer))
        return false;
    size_t length = strcmp(outer, "/") == 0 ? 0 : strlen(outer);
    return strncmp(inner, outer, length) == 0 && (!inner[length] || inner[length] == '/');
}

// The folder alone proves nothing: ~/.local/share/ferz holds a user's own games.
static bool holds_data(Arena *arena, const char *folder) {
    return is_file(arena_printf(arena, "%s/rules/pieces.yaml", folder));
}

// The data of the installed tree that `self` is in, wherever that tree has been moved; or NULL.
static const char *data_beside(Arena *arena, const char *self) {
    static const char *const ways[] = {FERZ_BIN_TO_DATA, FERZ_LIB_TO_DATA};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        char folder[PATH_MAX];
        if (realpath(arena_printf(arena, "%.*s%s", (int)file_folder_length(self), self, ways[i]),
                     folder) &&
            holds_data(arena, folder))
            return arena_printf(arena, "%s", folder);
    }
    return NULL;
}

// For a program elsewhere that links the static library. NULL if none is installed.
static const char *data_installed(Arena *arena) {
    if (holds_data(arena, FERZ_DATA_DIR))
        return FERZ_DATA_DIR;
    const char *rest = setting("XDG_DATA_DIRS");
    for (rest = rest ? rest : "/usr/local/share:/usr/share"; *rest; rest += *rest == ':') {
        size_t length = strcspn(rest, ":");
        const char *folder = arena_printf(arena, "%.*s/ferz", (int)length, rest);
        if (*rest == '/' && holds_data(arena, folder))
            return folder;
        rest += length;
    }
    return NULL;
}

const char *folders_data(Arena *arena) {
    const char *found = setting("FERZ_DATA");
    char self[PATH_MAX];
    if (!found && self_path(self)) {
        found = data_beside(arena, self);
        // A build plays the files that are being edited, even if another Ferz is installed.
        if (!found && is_within(self, FERZ_BUILD_DIR))
            found = FERZ_SOURCE_DIR;
    }
    if (!found)
        found = data_installed(arena);
    return found ? found : FERZ_SOURCE_DIR;
}

static size_t length_before(const char *path, const char *const *endings) {
    const char *dot = strrchr(path, '.');
    return dot && word_index(dot, endings) >= 0 ? (size_t)(dot - path) : strlen(path);
}

size_t folders_stem_length(const char *path) {
    return length_before(path, (const char *const[]){".yaml", ".yml", NULL});
}

static void close_folder(void *handle) {
    DIR **folder = handle;
    if (*folder)
        closedir(*folder);
    *folder = NULL;
}

static int compare_files(const void *left, const void *right) {
    const GameFile *a = left;
    const GameFile *b = right;
    int order = word_compare(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

// Adds a folder's YAML files in order: all of them, or those called `wanted`.
static void add_folder(Arena *arena, const char *folder, const char *wanted, FileList *list) {
    DIR **handle = arena_alloc(arena, 1, sizeof(DIR *));
    arena_defer(arena, close_folder, handle);
    *handle = opendir(*folder ? folder : ".");
    const char *slash = file_folder_length(folder) == strlen(folder) ? "" : "/";
    size_t first = list->count;
    for (const struct dirent *entry; *handle && (entry = readdir(*handle));) {
        const char *file = entry->d_name;
        size_t stem = list->of_pictures ? length_before(file, (const char *const[]){".svg", NULL})
                                        : folders_stem_length(file);
        if (file[0] == '.' || !file[stem] || (wanted && stem != strlen(wanted)))
            continue;
        GameFile game = {.name = arena_string(arena, file, stem),
                         .path = arena_printf(arena, "%s%s%s", folder, slash, file)};
        if ((wanted && !word_equal(game.name, wanted)) || !is_file(game.path))
            continue;
        list->items =
            arena_reserve(arena, list->items, &list->capacity, list->count + 1, sizeof game);
        list->items[list->count++] = game;
    }
    close_folder(handle);
    if (list->count > first)
        qsort(list->items + first, list->count - first, sizeof *list->items, compare_files);
}

static const char *tier_folder(Arena *arena, Tier tier) {
    static const char *const folders[TIERS] = {"variants", "variants/popular", "variants/more"};
    return arena_printf(arena, "%s/%s", folders_data(arena), folders[tier]);
}

static void add_tiers(Arena *arena, Tier first, Tier end, const char *wanted, FileList *list) {
    for (Tier tier = first; tier < end; tier++) {
        size_t start = list->count;
        add_folder(arena, tier_folder(arena, tier), wanted, list);
        for (size_t i = start; i < list->count; i++)
            list->items[i].tier = tier;
    }
}

// Returns their count, and leaves room for the bundled ones.
static size_t list_users_folders(Arena *arena, const char ***folders) {
    const char *rest = setting("FERZ_PATH");
    const char **list = *folders =
        arena_alloc(arena, (rest ? strlen(rest) : 0) + 2 + TIERS, sizeof *list);
    size_t count = 0;
    for (; rest && *rest; rest += *rest == ':') {
        size_t length = strcspn(rest, ":");
        if (length > 0)
            list[count++] = arena_string(arena, rest, length);
        rest += length;
    }
    XdgFolder data = xdg_folder(XDG_DATA);
    if (data.root)
        list[count++] = arena_printf(arena, "%s%s/ferz/variants", data.root, data.rest);
    return count;
}

static void add_users_folders(Arena *arena, const char *wanted, FileList *list) {
    const char **folders;
    size_t count = list_users_folders(arena, &folders);
    for (size_t i = 0; i < count; i++)
        add_folder(arena, folders[i], wanted, list);
}

size_t folders_searched(Arena *arena, const char ***folders) {
    size_t count = list_users_folders(arena, folders);
    for (Tier tier = 0; tier < TIERS; tier++)
        (*folders)[count++] = tier_folder(arena, tier);
    (*folders)[count++] = arena_printf(arena, "%s/rules", folders_data(arena));
    return count;
}

bool folders_is_bundled(Arena *arena, const char *path) {
    const char *folder = arena_printf(arena, "%.*s.", (int)file_folder_length(path), path);
    const char **folders;
    size_t count = folders_searched(arena, &folders);
    for (size_t i = count - TIERS - 1; i < count; i++)
        if (file_same(folder, folders[i]))
            return true;
    return false;
}

bool folders_is_below(Arena *arena, const char *path, const char *folder) {
    char inner[PATH_MAX];
    return realpath(arena_printf(arena, "%.*s.", (int)file_folder_length(path), path), inner) &&
           is_within(inner, folder);
}

bool folders_hold(Arena *arena, const char *path) {
    const char **folders;
    for (size_t i = folders_searched(arena, &folders); i-- > 0;)
        if (folders_is_below(arena, path, folders[i]))
            return true;
    return false;
}

// Of names that differ only in case, the very one wins within a folder.
static const char *best_path(const FileList *list, const char *name) {
    for (size_t i = 0; i < list->count; i++) {
        const GameFile *file = &list->items[i];
        size_t folder = file_folder_length(file->path);
        if (folder == file_folder_length(list->items[0].path) &&
            strncmp(file->path, list->items[0].path, folder) == 0 && strcmp(file->name, name) == 0)
            return file->path;
    }
    return list->count > 0 ? list->items[0].path : NULL;
}

const char *folders_find_in(Arena *arena, const char *folder, const char *name) {
    FileList list = {0};
    add_folder(arena, folder, name, &list);
    return best_path(&list, name);
}

const char *folders_find_bundled(Arena *arena, const char *part, const char *name) {
    return folders_find_in(arena, arena_printf(arena, "%s/%s", folders_data(arena), part), name);
}

const char *folders_find_users(Arena *arena, const char *name) {
    FileList list = {0};
    add_users_folders(arena, name, &list);
    return best_path(&list, name);
}

const char *folders_find_in_tiers(Arena *arena, const char *name) {
    FileList list = {0};
    add_tiers(arena, TIER_ORIGINAL, TIERS, name, &list);
    return best_path(&list, name);
}

int folders_list_bundled(Arena *arena, const GameFile **games) {
    FileList list = {0};
    add_tiers(arena, TIER_ORIGINAL, TIERS, NULL, &list);
    *games = list.items;
    return (int)list.count;
}

const GameFile *folders_among(const GameFile *games, int count, const char *name) {
    for (int i = 0; name != NULL && i < count; i++)
        if (word_equal(games[i].name, name))
            return &games[i];
    return NULL;
}

int folders_list(Arena *arena, const char *folder, const GameFile **files) {
    FileList list = {0};
    add_folder(arena, folder, NULL, &list);
    *files = list.items;
    return (int)list.count;
}

int folders_list_pictures(Arena *arena, const char *folder, const GameFile **files) {
    FileList list = {.of_pictures = true};
    add_folder(arena, folder, NULL, &list);
    *files = list.items;
    return (int)list.count;
}

// Files of one name keep the order of their folders.
static int compare_by_name(const void *left, const void *right) {
    const GameFile *a = *(const GameFile *const *)left;
    const GameFile *b = *(const GameFile *const *)right;
    int order = word_compare(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

int folders_list_games(Arena *arena, const GameFile **games) {
    FileList list = {0};
    add_tiers(arena, TIER_ORIGINAL, TIER_POPULAR, NULL, &list);
    size_t original = list.count;
    add_users_folders(arena, NULL, &list);
    for (size_t i = original; i < list.count; i++)
        list.items[i].is_own = true;
    add_tiers(arena, TIER_POPULAR, TIERS, NULL, &list);
    const GameFile **sorted = arena_alloc(arena, list.count, sizeof(const GameFile *));
    for (size_t i = 0; i < list.count; i++)
        sorted[i] = &list.items[i];
    qsort(sorted, list.count, sizeof(const GameFile *), compare_by_name);
    GameFile *unique = arena_alloc(arena, list.count, sizeof *unique);
    int count = 0;
    for (size_t i = 0; i < list.count; i++)
        if (count == 0 || !word_equal(unique[count - 1].name, sorted[i]->name))
            unique[count++] = *sorted[i];
    *games = unique;
    return count;
}
