#include "base/files/file.h"

#include "base/ascii.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINK_HOPS = 40, TEMPORARY_NAMES = 1000 };

static bool refuse(Fault *fault, const char *verb, const char *path, const char *why) {
    return fault_set(fault, 0, "cannot %s `%s`: %s", verb, path, why);
}

bool file_refuse(Fault *fault, const char *verb, const char *path, int error) {
    if (error == ENOMEM)
        return fault_set(fault, 0, "out of memory");
    char why[128] = "";
    if (strerror_r(error, why, sizeof why) != 0)
        snprintf(why, sizeof why, "error %d", error);
    why[0] = ascii_lower(why[0]);
    return refuse(fault, verb, path, why);
}

// Stops one buffer past the limit, since a pipe does not tell its size.
static bool read_bytes(int file, const char *path, size_t byte_limit, Text *bytes, Fault *fault) {
    char buffer[16 << 10];
    while (bytes->length <= byte_limit) {
        ssize_t count = read(file, buffer, sizeof buffer);
        if (count == 0)
            return true;
        if (count < 0)
            return file_refuse(fault, "read", path, errno);
        text_add_bytes(bytes, buffer, (size_t)count);
        if (bytes->failed)
            return file_refuse(fault, "read", path, ENOMEM);
    }
    return fault_set(fault, 0, "`%s` is too large: the limit is %zu bytes", path, byte_limit);
}

static bool is_one(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool file_is_open_as(const char *path, int descriptor) {
    struct stat named;
    struct stat opened;
    return stat(path, &named) == 0 && fstat(descriptor, &opened) == 0 && is_one(&named, &opened);
}

bool file_read_bytes(const char *path, size_t byte_limit, Text *bytes, Fault *fault) {
    struct stat status;
    if (stat(path, &status) != 0)
        return file_refuse(fault, "read", path, errno);
    if (S_ISDIR(status.st_mode))
        return refuse(fault, "read", path, "it is a folder");
    if (!S_ISREG(status.st_mode) && file_is_open_as(path, STDIN_FILENO))
        return read_bytes(STDIN_FILENO, path, byte_limit, bytes, fault);
    if (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode))
        return refuse(fault, "read", path, "it is a device or a socket, not a file");
    // A plain open of a pipe that nobody writes to would wait for ever.
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return file_refuse(fault, "read", path, errno);
    bool ok = fcntl(file, F_SETFL, 0) == 0 ? read_bytes(file, path, byte_limit, bytes, fault)
                                           : file_refuse(fault, "read", path, errno);
    close(file);
    if (ok && bytes->length == 0 && S_ISFIFO(status.st_mode))
        return refuse(fault, "read", path, "it is a pipe, and nothing is written to it");
    return ok;
}

bool file_read_text(const char *path, size_t byte_limit, Text *text, Fault *fault) {
    Text bytes = {0};
    text_clear(text);
    bool ok = file_read_bytes(path, byte_limit, &bytes, fault) &&
              file_decode_text(text_string(&bytes), bytes.length, text, fault);
    text_free(&bytes);
    return ok;
}

size_t file_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

int file_follow_links(const char *path, char target[PATH_MAX]) {
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int hop = 0; hop < LINK_HOPS; hop++) {
        char link[PATH_MAX];
        ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0)
            return 0;
        size_t kept = link[0] == '/' ? 0 : file_folder_length(target);
        if (kept + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(target + kept, link, (size_t)length);
        target[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

static bool folder_status(const char *path, struct stat *status) {
    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", (int)file_folder_length(path), path);
    return stat(folder, status) == 0;
}

bool file_same(const char *path, const char *other) {
    struct stat a;
    struct stat b;
    if (stat(path, &a) == 0)
        return stat(other, &b) == 0 && is_one(&a, &b);
    char first[PATH_MAX];
    char second[PATH_MAX];
    return file_follow_links(path, first) == 0 && file_follow_links(other, second) == 0 &&
           strcmp(first + file_folder_length(first), second + file_folder_length(second)) == 0 &&
           folder_status(first, &a) && folder_status(second, &b) && is_one(&a, &b);
}

// A write past `ulimit -f` raises SIGXFSZ, which would end a program that embeds the library.
static bool passes_size_limit(int file, size_t length) {
    struct rlimit limit;
    struct stat status;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY &&
           fstat(file, &status) == 0 && S_ISREG(status.st_mode) &&
           (rlim_t)status.st_size + length > limit.rlim_cur;
}

int file_append(int file, const char *bytes, size_t length) {
    if (length > 0 && passes_size_limit(file, length))
        return EFBIG;
    for (size_t done = 0; done < length;) {
        ssize_t count = write(file, bytes + done, length - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

// Not mkstemp, whose files ignore the umask. Returns -1 and sets errno on failure.
static int open_temporary(const char *target, mode_t mode, char temporary[PATH_MAX]) {
    for (int attempt = 0; attempt < TEMPORARY_NAMES; attempt++) {
        if (snprintf(temporary, PATH_MAX, "%.*s.ferz-%ld-%d.tmp", (int)file_folder_length(target),
                     target, (long)getpid(), attempt) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
    return -1;
}

bool file_may_replace(const char *path, Fault *fault) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return refuse(fault, "write", path,
                      S_ISDIR(old.st_mode) ? "it is a folder" : "it is not an ordinary file");
    // Renaming would go round a file's own protection.
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return file_refuse(fault, "write", path, errno);
    char folder[PATH_MAX];
    int error = file_follow_links(path, folder);
    folder[file_folder_length(folder)] = '\0';
    if (!error && access(folder[0] ? folder : ".", W_OK) != 0)
        error = errno;
    return !error || file_refuse(fault, "write", path, error);
}

bool replacement_begin(Replacement *replacement, const char *path, Fault *fault) {
    if (!file_may_replace(path, fault))
        return false;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    mode_t mode = exists ? old.st_mode & 0777 : 0666;
    replacement->path = path;
    replacement->error = file_follow_links(path, replacement->target);
    replacement->file = open_temporary(replacement->target, mode, replacement->temporary);
    if (replacement->file < 0)
        return file_refuse(fault, "write", path, errno);
    // Some file systems have no modes or owners, and the content matters more.
    if (exists) {
        (void)!fchown(replacement->file, geteuid() == 0 ? old.st_uid : (uid_t)-1, old.st_gid);
        (void)fchmod(replacement->file, mode);
    }
    return true;
}

void replacement_add(Replacement *replacement, const char *bytes, size_t length) {
    if (!replacement->error)
        replacement->error = file_append(replacement->file, bytes, length);
}

bool replacement_finish(Replacement *replacement, Fault *fault) {
    int error = replacement->error;
    if (!error && fsync(replacement->file) != 0)
        error = errno;
    if (close(replacement->file) != 0 && !error)
        error = errno;
    if (!error && rename(replacement->temporary, replacement->target) != 0)
        error = errno;
    if (error)
        unlink(replacement->temporary);
    return !error || file_refuse(fault, "write", replacement->path, error);
}

bool file_replace(const char *path, const char *bytes, size_t length, Fault *fault) {
    Replacement replacement;
    if (!replacement_begin(&replacement, path, fault))
        return false;
    replacement_add(&replacement, bytes, length);
    return replacement_finish(&replacement, fault);
}

bool file_make_folders(const char *path, Fault *fault) {
    char folder[PATH_MAX];
    if (snprintf(folder, sizeof folder, "%s", path) >= PATH_MAX)
        return file_refuse(fault, "make the folder", path, ENAMETOOLONG);
    for (char *slash = strchr(folder, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool is_there = slash == folder || access(folder, F_OK) == 0;
        if (!is_there && mkdir(folder, S_IRWXU) != 0 && errno != EEXIST)
            return file_refuse(fault, "make the folder", folder, errno);
        *slash = '/';
    }
    return true;
}
