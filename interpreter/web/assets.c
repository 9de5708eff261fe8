#include "web/assets.h"

#include "base/bounds.h"
#include "base/files/file.h"
#include "load/folders.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char INDEX[] = "index.html";
static const char *const TYPES[][2] = {{".html", "text/html; charset=utf-8"},
                                       {".css", "text/css; charset=utf-8"},
                                       {".js", "text/javascript; charset=utf-8"},
                                       {".svg", "image/svg+xml"}};

struct Assets {
    Arena *arena;
    const Asset *first;
};

typedef struct {
    Assets *assets;
    Text bytes;
    Fault *fault;
    bool ok;
} Job;

// NULL for a file that is no part of the page.
static const char *type_of(const char *name) {
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; name[0] != '.' && ending != NULL && i < sizeof TYPES / sizeof *TYPES; i++)
        if (strcmp(ending, TYPES[i][0]) == 0)
            return TYPES[i][1];
    return NULL;
}

// The first that has the page, or else the one where it belongs.
static const char *find_folder(Arena *arena) {
    const char *data = folders_data(arena);
    const char *folders[] = {arena_printf(arena, "%s/page", data),
                             arena_printf(arena, "%s/interpreter/web/page", data), FERZ_PAGE_DIR};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        if (access(arena_printf(arena, "%s/%s", folders[i], INDEX), R_OK) == 0)
            return folders[i];
    return folders[0];
}

static void close_folder(void *folder) {
    closedir(folder);
}

// Reads `part` of the page, which is "" or a folder's path and a `/`, and the folders in it.
static bool read_part(Job *job, const char *page, const char *part) {
    Arena *arena = job->assets->arena;
    DIR *folder = opendir(arena_printf(arena, "%s/%s", page, part));
    if (folder != NULL)
        arena_defer(arena, close_folder, folder);
    for (const struct dirent *entry; folder != NULL && (entry = readdir(folder));) {
        Asset asset = {.name = arena_printf(arena, "%s%s", part, entry->d_name),
                       .type = type_of(entry->d_name),
                       .next = job->assets->first};
        if (strchr(entry->d_name, '.') == NULL &&
            !read_part(job, page, arena_printf(arena, "%s/", asset.name)))
            return false;
        if (asset.type == NULL)
            continue;
        text_clear(&job->bytes);
        if (!file_read_bytes(arena_printf(arena, "%s/%s", page, asset.name), MAX_FILE_BYTES,
                             &job->bytes, job->fault))
            return false;
        asset.length = job->bytes.length;
        asset.bytes = arena_string(arena, text_string(&job->bytes), asset.length);
        job->assets->first = arena_copy(arena, &asset, 1, sizeof asset);
    }
    return true;
}

static void read_page(void *context) {
    Job *job = context;
    const char *folder = find_folder(job->assets->arena);
    if (!read_part(job, folder, ""))
        return;
    // An installed page has a copy of its own.
    if (assets_find(job->assets, "/codemirror/lib/codemirror.js") == NULL &&
        !read_part(job, FERZ_PAGE_ADDITIONS, "codemirror/"))
        return;
    job->ok = assets_find(job->assets, "/") != NULL;
    if (!job->ok) {
        fault_set(job->fault, 0, "the page, `%s/%s`, is missing", folder, INDEX);
        fault_hint(job->fault, "set FERZ_DATA to the folder that holds `page` and `variants`");
    }
}

Assets *assets_load(Fault *fault) {
    Job job = {.assets = calloc(1, sizeof(Assets)), .fault = fault};
    if (job.assets != NULL)
        job.assets->arena = arena_new(MAX_VARIANT_BYTES);
    if (job.assets == NULL || job.assets->arena == NULL ||
        arena_run(job.assets->arena, read_page, &job) != ARENA_OK)
        job.ok = fault_set(fault, 0, "out of memory");
    text_free(&job.bytes);
    if (job.ok)
        return job.assets;
    assets_free(job.assets);
    return NULL;
}

void assets_free(Assets *assets) {
    if (assets != NULL && assets->arena != NULL)
        arena_free(assets->arena);
    free(assets);
}

const Asset *assets_find(const Assets *assets, const char *path) {
    if (path[0] != '/')
        return NULL;
    const char *name = path[1] == '\0' ? INDEX : path + 1;
    const Asset *asset = assets->first;
    while (asset != NULL && strcmp(asset->name, name) != 0)
        asset = asset->next;
    return asset;
}
