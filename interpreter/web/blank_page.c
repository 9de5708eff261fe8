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
