// A file's bytes as text, by RFC 4648.
#ifndef FERZ_BASE_FILES_BASE64_H
#define FERZ_BASE_FILES_BASE64_H

#include "base/arena.h"

// Call both inside arena_run.
const char *base64_encode(Arena *arena, const char *bytes, size_t length);
// Returns NULL for a text that base64_encode could not have given. A NUL follows the bytes.
const char *base64_decode(Arena *arena, const char *code, size_t *length);

#endif
