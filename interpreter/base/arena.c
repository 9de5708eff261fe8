#include "base/arena.h"

#include <assert.h>
#include <setjmp.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Under AddressSanitizer a poisoned gap follows each allocation, so that overruns are caught.
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED 0
#endif

#if SANITIZED
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes) (void)0
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes) (void)0
#endif

// Small blocks give the tests of short memory many places at which to fail.
enum { BLOCK_BYTES = SANITIZED ? 8 << 10 : 64 << 10 };

typedef struct Block {
    struct Block *next;
    max_align_t bytes[];
} Block;

typedef struct Deferred {
    struct Deferred *next;
    void (*release)(void *resource);
    void *resource;
} Deferred;

struct Arena {
    Block *blocks;
    char *spare;        // the unused end of the latest shared block
    size_t spare_bytes; // its size
    size_t used;        // bytes handed out
    size_t limit;       // the most that may be
    jmp_buf *escape;    // where a failed allocation goes; NULL outside a job
    Deferred *deferred; // of the current job, latest first
    ArenaStatus status; // why the current job was abandoned
};

Arena *arena_new(size_t byte_limit) {
    Arena *arena = calloc(1, sizeof *arena);
    if (arena)
        arena->limit = byte_limit < SIZE_MAX / 2 ? byte_limit : SIZE_MAX / 2;
    return arena;
}

void arena_free(Arena *arena) {
    if (!arena)
        return;
    for (Block *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    free(arena);
}

static void release_deferred(Arena *arena) {
    for (; arena->deferred; arena->deferred = arena->deferred->next)
        arena->deferred->release(arena->deferred->resource);
}

// Releases before it jumps, since a resource may lie in a stack frame that the jump leaves.
static _Noreturn void abandon(Arena *arena, ArenaStatus status) {
    assert(arena->escape);
    release_deferred(arena);
    arena->status = status;
    longjmp(*arena->escape, 1);
}

ArenaStatus arena_run(Arena *arena, void (*job)(void *context), void *context) {
    jmp_buf escape;
    jmp_buf *const outer_escape = arena->escape;
    Deferred *const outer_deferred = arena->deferred;
    arena->escape = &escape;
    arena->deferred = NULL;
    if (setjmp(escape) == 0) {
        job(context);
        release_deferred(arena);
        arena->status = ARENA_OK;
    }
    arena->escape = outer_escape;
    arena->deferred = outer_deferred;
    return arena->status;
}

static char *add_block(Arena *arena, size_t bytes) {
    Block *block = calloc(1, sizeof *block + bytes);
    if (!block) {
        arena->status = ARENA_OUT_OF_MEMORY;
        return NULL;
    }
    block->next = arena->blocks;
    arena->blocks = block;
    return (char *)block->bytes;
}

// Returns NULL, with the reason in `status`.
static void *try_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > arena->limit - arena->used) {
        arena->status = ARENA_OVER_LIMIT;
        return NULL;
    }
    arena->used += bytes;
    if (bytes > BLOCK_BYTES / 8)
        return add_block(arena, bytes);
    size_t room = SANITIZED ? bytes + bytes / 4 + 48 : bytes; // the gap is no less than malloc's
    room += -room % alignof(max_align_t);
    if (!arena->spare || room > arena->spare_bytes) {
        char *block = add_block(arena, BLOCK_BYTES);
        if (!block)
            return NULL;
        ASAN_POISON_MEMORY_REGION(block, BLOCK_BYTES);
        arena->spare = block;
        arena->spare_bytes = BLOCK_BYTES;
    }
    char *start = arena->spare;
    ASAN_UNPOISON_MEMORY_REGION(start, bytes);
    arena->spare += room;
    arena->spare_bytes -= room;
    return start;
}

void arena_defer(Arena *arena, void (*release)(void *resource), void *resource) {
    Deferred *deferred = try_alloc(arena, 1, sizeof *deferred);
    if (!deferred) {
        release(resource);
        abandon(arena, arena->status);
    }
    *deferred = (Deferred){arena->deferred, release, resource};
    arena->deferred = deferred;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    void *items = try_alloc(arena, count, size);
    if (!items)
        abandon(arena, arena->status);
    return items;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    if (count > 0)
        memcpy(copy, items, count * size);
    return copy;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    if (length > 0)
        memcpy(copy, text, length);
    return copy;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        abandon(arena, ARENA_OUT_OF_MEMORY);
    char *text = arena_alloc(arena, (size_t)length + 1, 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_reserve(Arena *arena, void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity)
        return items;
    size_t larger = needed > *capacity * 2 ? needed : *capacity * 2;
    void *copy = arena_alloc(arena, larger, size);
    if (*capacity > 0)
        memcpy(copy, items, *capacity * size);
    *capacity = larger;
    return copy;
}
