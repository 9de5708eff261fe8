#include "web/blank_page.h"

#include "base/bounds.h"
#include "base/files/file.h"
#include "base/os.h"
#include "load/folders.h"

#include <unistd.h>

typedef struct {
    Arena *arena;
    Text *path;
} Finding;

// It holds the bundled games, so it is with them; but a source tree's is in the build, by the
// program.
static void find(void *context) {
    Finding *finding = context;
    const char *data = folders_data(finding->arena);
    char self[PATH_MAX];
    if (access(arena_printf(finding->arena, "%s/CMakeLists.txt", data), F_OK) == 0 &&
        self_path(self))
        text_printf(finding->path, "%.*sshare.html", (int)file_folder_length(self), self);
    else
        text_printf(finding->path, "%s/share.html", data);
}

bool blank_page_read(BlankPage *blank, Fault *fault) {
    Finding finding = {arena_new(MAX_VARIANT_BYTES), &blank->path};
    bool is_found = finding.arena != NULL && arena_run(finding.arena, find, &finding) == ARENA_OK;
    arena_free(finding.arena);
    if (!is_found || blank->path.failed)
        return fault_set(fault, 0, "out of memory");
    const char *path = text_string(&blank->path);
    if (access(path, F_OK) == 0)
        return file_read_bytes(path, MAX_SHARED_SITE_BYTES, &blank->text, fault);
    fault_set(fault, 0,
              "this Ferz was built without its WebAssembly, so it cannot share: `%s` is missing",
              path);
    return fault_hint(fault,
                      "in Ferz's source folder, run `./run share`, which installs Emscripten "
                      "and builds it; or configure CMake with -DFERZ_WASM=ON");
}

void blank_page_free(BlankPage *blank) {
    text_free(&blank->path);
    text_free(&blank->text);
}

typedef struct {
    Arena *arena;
    const Document *document;
    time_t since;
    const char *newer;
} Comparison;

static void compare(void *context) {
    Comparison *comparison = context;
    Arena *arena = comparison->arena;
    for (int i = 0; comparison->newer == NULL && i < comparison->document->path_count; i++) {
        const char *path = comparison->document->paths[i];
        struct stat status;
        if (stat(path, &status) == 0 && status.st_mtime > comparison->since &&
            folders_is_bundled(arena, path))
            comparison->newer = path;
    }
}

const char *blank_page_find_newer(const BlankPage *blank, const Document *document) {
    enum { COPYING_SECONDS = 2 }; // a copy of an installed tree dates its files in any order
    struct stat status;
    if (stat(text_string(&blank->path), &status) != 0)
        return NULL;
    Comparison comparison = {arena_new(MAX_VARIANT_BYTES), document,
                             status.st_mtime + COPYING_SECONDS, NULL};
    if (comparison.arena != NULL)
        arena_run(comparison.arena, compare, &comparison);
    arena_free(comparison.arena);
    return comparison.newer;
}
