// All that differs between operating systems. The rest of Ferz sees only C11 and POSIX 2008, so a
// port starts here, and os.c is the one file that is compiled with a system's own extensions.
#ifndef FERZ_BASE_OS_H
#define FERZ_BASE_OS_H

#include <limits.h>
#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <time.h>

// The processors that this process may use: from 1 to MAX_THREADS.
int cores_count(void);

// Bytes of memory, or less if a container or a resource limit allows less.
uint64_t memory_allowed(void);

// A large block of zeros that will be read all over. Where the system has huge pages it uses them,
// so that fewer reads wait for the page tables. Returns NULL if memory is short.
void *pages_new(size_t size);
// Takes NULL too.
void pages_free(void *pages, size_t size);

// A clock that never goes back. Only the differences between its readings mean anything.
int64_t monotonic_us(void);
int64_t monotonic_ms(void);

// The full path, without links, of the program or shared library that Ferz is linked into.
bool self_path(char path[PATH_MAX]);
// A path by which this program can start itself, on Linux even after its file has been replaced.
bool self_program(char path[PATH_MAX]);

// When a file was last written, and when anything about it last changed.
struct timespec status_modified(const struct stat *status);
struct timespec status_changed(const struct stat *status);

// Whether the locale that the user's environment names is in UTF-8.
bool locale_is_utf8(void);

// The columns of the terminal at `descriptor`, or 0 if it is none or does not say.
int terminal_columns(int descriptor);

// Two joined sockets, which a child inherits only if it is given them. Sets errno on failure.
bool socket_pair(int ends[2]);
// Add these to the flags of posix_spawn, or that promise can fail while another thread spawns.
short socket_spawn_flags(void);
// `recv` and `send` that never wait, and raise no SIGPIPE.
ssize_t socket_receive(int socket, void *bytes, size_t size);
ssize_t socket_send(int socket, const void *bytes, size_t size);

// What a main thread usually has. Some systems give other threads too little for a deep search.
enum { THREAD_STACK_BYTES = 8 << 20 };

#ifdef __EMSCRIPTEN__ // threads share memory, which a page from a file cannot have
enum { HAS_THREADS = false };
#else
enum { HAS_THREADS = true };
#endif

// Returns false if the system allows no more threads.
bool thread_start(pthread_t *thread, void *(*work)(void *context), void *context);

// Runs `work` on up to `count` threads, the caller's among them, and waits for them all. There may
// be fewer, so each must take jobs until none is left.
void threads_share(int count, void *(*work)(void *context), void *context);

// A user's folders, by the XDG Base Directory Specification.
typedef enum { XDG_DATA, XDG_STATE, XDG_CACHE } XdgKind;

// The path is `root` and then `rest`, with no final `/`.
typedef struct {
    const char *root; // NULL if neither the kind's own variable nor HOME names a folder
    const char *rest;
} XdgFolder;

XdgFolder xdg_folder(XdgKind kind);

#endif
