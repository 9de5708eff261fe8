#include "cli/new_file.h"

#include "base/ascii.h"
#include "base/files/file.h"

#include "base/os.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { STAMP_SIZE = 32, MOST_STEM_BYTES = 64 };

bool new_file_state_folder(Text *path, Fault *fault) {
    XdgFolder state = xdg_folder(XDG_STATE);
    if (state.root == NULL)
        return fault_set(fault, 0, "neither XDG_STATE_HOME nor HOME names a folder");
    text_printf(path, "%s%s/ferz/", state.root, state.rest);
    return file_make_folders(text_string(path), fault);
}

bool new_file_make_folders(const char *path, Fault *fault) {
    char folder[PATH_MAX];
    for (size_t end = 1; end < sizeof folder && path[end - 1] != '\0'; end++) {
        if (path[end] != '/')
            continue;
        (void)snprintf(folder, sizeof folder, "%.*s", (int)end, path);
        if (mkdir(folder, 0777) != 0 && errno != EEXIST)
            return file_refuse(fault, "make the folder", folder, errno);
    }
    return true;
}

// The stem may come from anybody's file, so only its letters and digits are trusted.
static void add_dated_stem(Text *path, const char *stem) {
    stem += strspn(stem, "-._/ ");
    for (size_t i = 0; stem[i] != '\0' && i < MOST_STEM_BYTES; i++)
        text_add_bytes(path, ascii_is_letter_or_digit(stem[i]) ? &stem[i] : "-", 1);
    time_t now = time(NULL);
    struct tm local;
    char stamp[STAMP_SIZE];
    if (localtime_r(&now, &local) != NULL &&
        strftime(stamp, sizeof stamp, "-%Y%m%d-%H%M%S", &local) > 0)
        text_add(path, stamp);
}

// Creates an empty file, so that no other process can take the same name. Returns 0 or an errno.
static int reserve(const char *path) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return errno;
    close(descriptor);
    return 0;
}

// `error` is what reserving the path gave.
static bool fill(const char *path, int error, const Text *content, Fault *fault) {
    if (error != 0)
        return fault_set(fault, 0, "cannot write %s: %s", path, strerror(error));
    if (file_replace(path, text_string(content), content->length, fault))
        return true;
    unlink(path);
    return false;
}

bool new_file_create(const char *path, const Text *content, Fault *fault) {
    int error = reserve(path);
    if (error != EEXIST)
        return fill(path, error, content, fault);
    fault_set(fault, 0, "%s already exists, and was left as it is", path);
    return fault_hint(fault, "choose another name");
}

static int reserve_name(const char *start, const char *ending, Text *path) {
    for (int attempt = 1;; attempt++) {
        text_clear(path);
        text_add(path, start);
        if (attempt > 1)
            text_printf(path, "-%d", attempt);
        text_add(path, ending);
        if (path->failed)
            return ENOMEM;
        int error = reserve(path->data);
        if (error != EEXIST)
            return error;
    }
}

bool new_file_write(Text *path, const char *stem, const char *ending, const Text *content,
                    Fault *fault) {
    Text start = {0};
    text_add(&start, text_string(path));
    add_dated_stem(&start, stem);
    int error = start.failed ? ENOMEM : reserve_name(start.data, ending, path);
    text_free(&start);
    return fill(text_string(path), error, content, fault);
}

#define STEM "playtest"
#define ENDING ".jsonl"

bool shelf_make_file(Text *path, Fault *fault) {
    const Text nothing = {0};
    if (new_file_state_folder(path, fault) && new_file_write(path, STEM, ENDING, &nothing, fault))
        return true;
    const char *temporary = getenv("TMPDIR");
    text_clear(path);
    text_printf(path, "%s/", temporary != NULL && temporary[0] != '\0' ? temporary : "/tmp");
    return new_file_write(path, STEM, ENDING, &nothing, fault) ||
           fault_hint(fault, "name a file for the results with --out");
}

static bool is_later(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

bool shelf_find_latest(Text *path, Fault *fault) {
    Text folder = {0};
    DIR *listing = new_file_state_folder(&folder, fault) ? opendir(text_string(&folder)) : NULL;
    struct timespec latest = {0};
    for (const struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;) {
        struct stat status;
        if (fnmatch(STEM "-*" ENDING, entry->d_name, 0) != 0 ||
            fstatat(dirfd(listing), entry->d_name, &status, 0) != 0 || status.st_size == 0 ||
            !is_later(status_modified(&status), latest))
            continue;
        latest = status_modified(&status);
        text_clear(path);
        text_printf(path, "%s%s", text_string(&folder), entry->d_name);
    }
    if (listing != NULL)
        closedir(listing);
    text_free(&folder);
    if (path->length > 0)
        return true;
    fault_set(fault, 0, "there is no unfinished playtest to resume");
    return fault_hint(fault, "if it was given --out FILE, use --resume FILE");
}
