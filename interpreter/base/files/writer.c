#include "base/files/writer.h"

#include "base/files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int writer_descriptor_named(const char *path) {
    static const char *const NAMES[] = {"/dev/stdout", "/dev/stderr",     "/dev/fd/1",
                                        "/dev/fd/2",   "/proc/self/fd/1", "/proc/self/fd/2"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (strcmp(path, NAMES[i]) == 0)
            return i % 2 == 0 ? STDOUT_FILENO : STDERR_FILENO;
    return -1;
}

bool writer_is_stream(const char *path) {
    struct stat status;
    return writer_descriptor_named(path) >= 0 ||
           (stat(path, &status) == 0 && (S_ISFIFO(status.st_mode) || S_ISCHR(status.st_mode)));
}

static bool check_name(const char *path, FileKind kind, Fault *fault) {
    const char *ending = file_ending(path);
    FileKind promised = file_kind_of_ending(ending);
    if (file_kind_has_ending(kind, ending) || promised == FILE_BLANK || promised == FILE_TEXT ||
        promised == FILE_LOG)
        return true;
    fault_set(fault, 0, "cannot write %s to `%s`: `%s` is for another kind of file",
              file_kind_noun(kind), path, ending);
    const char *name = path + file_folder_length(path);
    return fault_hint(fault, "name it `%.*s%s`%s", (int)(ending - name), name,
                      file_kind_ending(kind),
                      promised == FILE_BINARY ? ", and convert that with another program" : "");
}

static bool read_kind(const char *path, FileKind *kind, Fault *fault) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return file_refuse(fault, "read", path, errno);
    char *sample = malloc(FILE_SAMPLE_BYTES);
    ssize_t length = sample ? read(file, sample, FILE_SAMPLE_BYTES) : -1;
    bool ok = length < 0 ? file_refuse(fault, "read", path, errno)
                         : file_kind_of_content(sample, (size_t)length, kind) ||
                               file_refuse(fault, "read", path, ENOMEM);
    free(sample);
    close(file);
    return ok;
}

// Text that shows no kind is taken for what its name promises. A log may be any text.
static bool check_content(const char *path, FileKind held, FileKind promised, FileKind kind,
                          Fault *fault) {
    if (held == FILE_BLANK || (held == FILE_TEXT && (promised == kind || kind == FILE_LOG)))
        return true;
    fault_set(fault, 0, "`%s` holds %s, not %s, and was left as it is", path, file_kind_noun(held),
              file_kind_noun(kind));
    return fault_hint(fault, "choose another name");
}

bool writer_check(const char *path, FileKind kind, Fault *fault) {
    if (writer_is_stream(path))
        return true;
    struct stat status;
    bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    if (!is_file && !file_may_replace(path, fault))
        return false;
    char target[PATH_MAX];
    int error = is_file && access(path, W_OK) != 0 ? errno : file_follow_links(path, target);
    if (error)
        return file_refuse(fault, "write", path, error);
    FileKind held = FILE_BLANK;
    if (is_file && !read_kind(path, &held, fault))
        return false;
    return held == kind ||
           (check_content(path, held, file_kind_of_ending(file_ending(target)), kind, fault) &&
            check_name(path, kind, fault) && check_name(target, kind, fault));
}

bool writer_replace(const char *path, FileKind kind, const Text *content, Fault *fault) {
    if (content->failed)
        return file_refuse(fault, "write", path, ENOMEM);
    if (writer_is_stream(path))
        return fault_set(fault, 0, "cannot write `%s`: it is not an ordinary file", path);
    return writer_check(path, kind, fault) &&
           file_replace(path, text_string(content), content->length, fault);
}
