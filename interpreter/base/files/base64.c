#include "base/files/base64.h"

#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const char *base64_encode(Arena *arena, const char *bytes, size_t length) {
    char *code = arena_alloc(arena, (length + 2) / 3 * 4 + 1, 1);
    for (size_t at = 0; at < length; at += 3) {
        size_t left = length - at;
        unsigned group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (i < left ? (unsigned char)bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            code[at / 3 * 4 + i] = i <= left ? DIGITS[group >> (18 - 6 * i) & 63] : '=';
    }
    return code;
}

const char *base64_decode(Arena *arena, const char *code, size_t *length) {
    size_t count = strspn(code, DIGITS);
    if (count % 4 == 1 || strcmp(code + count, &"==="[3 - (4 - count % 4) % 4]) != 0)
        return NULL;
    char *bytes = arena_alloc(arena, count * 3 / 4 + 1, 1);
    *length = 0;
    unsigned bits = 0;
    for (size_t at = 0; at < count; at++) {
        bits = (bits << 6 | (unsigned)(strchr(DIGITS, code[at]) - DIGITS)) & 0xFFFF;
        if (at % 4 > 0)
            bytes[(*length)++] = (char)(bits >> (6 - 2 * (at % 4)));
    }
    return bytes;
}
