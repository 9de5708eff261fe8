#include "load/watch.h"

#include "base/bounds.h"
#include "base/files/file.h"
#include "base/os.h"
#include "base/random.h"
#include "load/folders.h"

#include <math.h>
#include <string.h>

// Some file systems keep times only so finely, and a second change within that would not show.
enum { COARSEST_SECONDS = 2 };

typedef struct {
    Arena *arena;
    const Request *request;
    Watch *watch;
    bool is_complete;  // every path has been kept
    Document document; // its paths are those read before any error
    Diagnostics diagnostics;
} Survey;

static const char *next_path(const char *path) {
    return path + strlen(path) + 1;
}

static void keep_path(Survey *survey, const char *path) {
    Watch *watch = survey->watch;
    char *end = watch->paths + watch->path_bytes;
    for (const char *kept = watch->paths; kept < end; kept = next_path(kept))
        if (strcmp(kept, path) == 0)
            return;
    size_t size = strlen(path) + 1;
    if (size > sizeof watch->paths - watch->path_bytes) {
        survey->is_complete = false;
        return;
    }
    memcpy(end, path, size);
    watch->path_bytes += size;
}

// Its folder too, where a file that is preferred to it may appear.
static void keep_with_folder(Survey *survey, const char *path) {
    keep_path(survey, path);
    keep_path(survey, arena_printf(survey->arena, "%.*s.", (int)file_folder_length(path), path));
}

static void stamp_file(Survey *survey, const char *path, size_t byte_limit) {
    uint64_t *stamp = &survey->watch->stamp;
    Text bytes = {0};
    Fault fault;
    struct stat status;
    *stamp = random_hash(*stamp, path, strlen(path) + 1);
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        *stamp = random_hash(*stamp, &status.st_mtime, sizeof status.st_mtime);
        if (file_read_bytes(path, byte_limit, &bytes, &fault))
            *stamp = random_hash(*stamp, bytes.data, bytes.length);
    }
    text_free(&bytes);
    keep_with_folder(survey, path);
}

static void survey_document(void *context) {
    Survey *survey = context;
    const Request *request = survey->request;
    const Document *document = &survey->document;
    document_load(survey->arena, request, &survey->document, &survey->diagnostics);
    // A file that is passed over for a bundled one shows only as a warning.
    survey->watch->stamp = (uint64_t)survey->diagnostics.count;
    if (request->self_contained)
        return;
    if (request->text != NULL)
        survey->watch->stamp =
            random_hash(survey->watch->stamp, request->text, strlen(request->text));
    for (int i = 0; i < document->path_count; i++)
        stamp_file(survey, document->paths[i], MAX_FILE_BYTES);
    for (const Node **name = document_pictures(survey->arena, document); *name != NULL; name++)
        stamp_file(survey, document_picture_path(survey->arena, *name), MAX_PICTURE_BYTES);
    keep_with_folder(survey, request->name);
    if (document->missing != NULL)
        keep_with_folder(survey, document->missing);
    const char **folders;
    for (size_t i = folders_searched(survey->arena, &folders); i-- > 0;)
        keep_path(survey, folders[i]);
}

static uint64_t fold_status(uint64_t hash, const char *path, struct stat *status) {
    if (stat(path, status) != 0)
        *status = (struct stat){0};
    struct timespec times[] = {status_modified(status), status_changed(status)};
    uint64_t facts[] = {(uint64_t)status->st_dev,   status->st_ino,
                        (uint64_t)status->st_size,  (uint64_t)times[0].tv_sec,
                        (uint64_t)times[0].tv_nsec, (uint64_t)times[1].tv_sec,
                        (uint64_t)times[1].tv_nsec};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        hash = random_mix(hash + facts[i] + 1);
    return hash;
}

uint64_t watch_stamp(uint64_t hash, const char *path) {
    struct stat status;
    return fold_status(random_hash(hash, path, strlen(path)), path, &status);
}

// Hashes what the system says of each path. Returns false if one was written too near `now`.
static bool look(const Watch *watch, time_t now, uint64_t *looks) {
    bool is_settled = true;
    *looks = 0;
    for (const char *path = watch->paths; path < watch->paths + watch->path_bytes;
         path = next_path(path)) {
        struct stat status;
        *looks = fold_status(*looks, path, &status);
        is_settled &= fabs(difftime(now, status.st_mtime)) > COARSEST_SECONDS;
    }
    return is_settled;
}

static void read_files(Watch *watch, const Request *request) {
    Survey survey = {.arena = arena_new(MAX_VARIANT_BYTES),
                     .request = request,
                     .watch = watch,
                     .is_complete = true};
    time_t started = time(NULL);
    watch->stamp = 0;
    watch->path_bytes = 0;
    watch->trusts_looks = survey.arena != NULL &&
                          arena_run(survey.arena, survey_document, &survey) == ARENA_OK &&
                          survey.is_complete && look(watch, started, &watch->looks);
    diagnostics_free(&survey.diagnostics);
    arena_free(survey.arena);
}

bool watch_start(Watch *watch, const Request *request, Fault *fault) {
    struct stat status;
    if (request->text == NULL && stat(request->name, &status) == 0 && !S_ISREG(status.st_mode) &&
        !S_ISDIR(status.st_mode))
        return fault_set(fault, 0, "cannot watch %s, which is not an ordinary file", request->name);
    watch->stirred = false;
    read_files(watch, request);
    return true;
}

bool watch_poll(Watch *watch, const Request *request) {
    uint64_t before = watch->stamp;
    uint64_t looks;
    if (!watch->trusts_looks || !look(watch, time(NULL), &looks) || looks != watch->looks)
        read_files(watch, request);
    bool is_due = watch->stirred;
    watch->stirred = !is_due && watch->stamp != before;
    return is_due;
}
