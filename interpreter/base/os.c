#include "base/os.h"

#include "base/bounds.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>
#include <sched.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

int cores_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#if defined(CPU_COUNT) && !defined(__EMSCRIPTEN__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    if (count < 1 || !HAS_THREADS)
        return 1;
    return count < MAX_THREADS ? (int)count : MAX_THREADS;
}

#ifdef __EMSCRIPTEN__

// A browser does not say what it will grant. This is half of what the module may ask for.
uint64_t memory_allowed(void) {
    return 1 << 30;
}

enum { CACHE_LINE = 64 };

void *pages_new(size_t size) {
    void *pages;
    return posix_memalign(&pages, CACHE_LINE, size) == 0 ? memset(pages, 0, size) : NULL;
}

void pages_free(void *pages, size_t size) {
    (void)size;
    free(pages);
}

bool self_path(char path[PATH_MAX]) {
    path[0] = '\0';
    return false;
}

#else

// The number in a file, if it has one that is less than `bytes`.
static uint64_t capped_by_file(uint64_t bytes, const char *path) {
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return bytes;
    char line[32];
    uint64_t cap = fgets(line, sizeof line, file) != NULL ? strtoull(line, NULL, 10) : 0;
    (void)fclose(file);
    return cap != 0 && cap < bytes ? cap : bytes;
}

uint64_t memory_allowed(void) {
    long pages = sysconf(_SC_PHYS_PAGES);
    uint64_t bytes = pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : UINT64_MAX;
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < bytes)
        bytes = limit.rlim_cur;
    bytes = capped_by_file(bytes, "/sys/fs/cgroup/memory.max");
    return capped_by_file(bytes, "/sys/fs/cgroup/memory/memory.limit_in_bytes");
}

enum { HUGE_PAGE = 2 << 20 };

static size_t whole_pages(size_t size) {
    return (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

// A huge page must start on a multiple of its size, so more is mapped and the ends are given back.
void *pages_new(size_t size) {
    if (size > SIZE_MAX / 2)
        return NULL;
    size_t length = whole_pages(size);
    char *block =
        mmap(NULL, length + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return NULL;
    size_t gap = whole_pages((uintptr_t)block) - (uintptr_t)block;
    if (gap > 0)
        munmap(block, gap);
    munmap(block + gap + length, HUGE_PAGE - gap);
#ifdef MADV_HUGEPAGE
    madvise(block + gap, size, MADV_HUGEPAGE);
#endif
    return block + gap;
}

void pages_free(void *pages, size_t size) {
    if (pages != NULL)
        munmap(pages, whole_pages(size));
}

static const char LANDMARK[] = "ferz"; // its address lies in the file that is sought

// Each line is `START-END MODE OFFSET DEVICE INODE PATH`.
static bool ask_linux(char path[PATH_MAX]) {
    FILE *maps = fopen("/proc/self/maps", "re");
    if (!maps)
        return false;
    char line[PATH_MAX];
    const char *file = NULL;
    while (!file && fgets(line, sizeof line, maps)) {
        char *rest;
        if (strtoumax(line, &rest, 16) <= (uintptr_t)LANDMARK && *rest == '-' &&
            strtoumax(rest + 1, NULL, 16) > (uintptr_t)LANDMARK)
            file = strchr(line, '/');
    }
    (void)fclose(maps);
    return file && snprintf(path, PATH_MAX, "%.*s", (int)strcspn(file, "\n"), file) > 0;
}

// It gives the name by which the file was loaded, which a change of folder can make stale.
static bool ask_loader(char path[PATH_MAX]) {
    Dl_info info;
    return dladdr(LANDMARK, &info) && info.dli_fname && strchr(info.dli_fname, '/') &&
           realpath(info.dli_fname, path);
}

bool self_path(char path[PATH_MAX]) {
    return ask_linux(path) || ask_loader(path);
}

#endif

int64_t monotonic_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t monotonic_ms(void) {
    return monotonic_us() / 1000;
}

bool self_program(char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "/proc/self/exe");
    return access(path, X_OK) == 0 || self_path(path);
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

struct timespec status_modified(const struct stat *status) {
    return status->st_mtim;
}

struct timespec status_changed(const struct stat *status) {
    return status->st_ctim;
}

bool locale_is_utf8(void) {
    locale_t locale = newlocale(LC_CTYPE_MASK, "", NULL);
    if (locale == NULL)
        return false;
    bool is_utf8 = strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;
    freelocale(locale);
    return is_utf8;
}

int terminal_columns(int descriptor) {
    struct winsize size;
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool socket_pair(int ends[2]) {
#ifdef SOCK_CLOEXEC
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0;
#else
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
#endif
}

short socket_spawn_flags(void) {
#ifdef POSIX_SPAWN_CLOEXEC_DEFAULT
    return POSIX_SPAWN_CLOEXEC_DEFAULT;
#else
    return 0;
#endif
}

ssize_t socket_receive(int socket, void *bytes, size_t size) {
    return recv(socket, bytes, size, MSG_DONTWAIT);
}

ssize_t socket_send(int socket, const void *bytes, size_t size) {
    return send(socket, bytes, size, MSG_DONTWAIT | MSG_NOSIGNAL);
}

bool thread_start(pthread_t *thread, void *(*work)(void *context), void *context) {
    pthread_attr_t attributes;
    if (!HAS_THREADS || pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES) == 0 &&
                   pthread_create(thread, &attributes, work, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void threads_share(int count, void *(*work)(void *context), void *context) {
    pthread_t others[MAX_THREADS];
    int started = 0;
    while (started + 1 < count && started + 1 < MAX_THREADS &&
           thread_start(&others[started], work, context))
        started++;
    work(context);
    while (started > 0)
        pthread_join(others[--started], NULL);
}

XdgFolder xdg_folder(XdgKind kind) {
    static const struct {
        const char *variable, *below_home;
    } KINDS[] = {
        [XDG_DATA] = {"XDG_DATA_HOME", "/.local/share"},
        [XDG_STATE] = {"XDG_STATE_HOME", "/.local/state"},
        [XDG_CACHE] = {"XDG_CACHE_HOME", "/.cache"},
    };
    const char *own = getenv(KINDS[kind].variable);
    if (own != NULL && own[0] == '/') // the specification has a relative path ignored
        return (XdgFolder){own, ""};
    const char *home = getenv("HOME");
    return (XdgFolder){home != NULL && home[0] != '\0' ? home : NULL, KINDS[kind].below_home};
}
