#include "tools/exchange/ini/sections.h"

#include "base/ascii.h"
#include "base/bounds.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Source *source;
    const char *text; // the source's, with plain spaces for other kinds
    Section *sections;
    int count;
    size_t capacity;
} Reader;

// Web pages put in spaces that do not break or do not show, and joined files byte-order marks.
static const char *with_plain_spaces(Arena *arena, const Source *source) {
    static const char *const SPACES[] = {"\xC2\xA0", "\xE2\x80\x8B", "\xE2\x80\xAF",
                                         "\xEF\xBB\xBF"};
    char *text = arena_string(arena, source->text, source->length);
    for (char *at = text; *at != '\0'; at++)
        for (size_t i = 0; (*at & 0x80) != 0 && i < sizeof SPACES / sizeof *SPACES; i++)
            if (strncmp(at, SPACES[i], strlen(SPACES[i])) == 0)
                memset(at, ' ', strlen(SPACES[i]));
    return text;
}

static Place trimmed(const Reader *reader, size_t start, size_t end) {
    while (start < end && ascii_is_space(reader->text[start]))
        start++;
    while (start < end && ascii_is_space(reader->text[end - 1]))
        end--;
    return (Place){reader->source, start, end - start};
}

static const char *text_at(const Reader *reader, Place place) {
    return arena_string(reader->arena, reader->text + place.offset, place.length);
}

// Where `wanted` first is from `start` on, or else `end`.
static size_t find(const Reader *reader, char wanted, size_t start, size_t end) {
    const char *found = memchr(reader->text + start, wanted, end - start);
    return found != NULL ? (size_t)(found - reader->text) : end;
}

static void add_section(Reader *reader, Section section) {
    reader->sections = arena_reserve(reader->arena, reader->sections, &reader->capacity,
                                     (size_t)reader->count + 1, sizeof section);
    reader->sections[reader->count++] = section;
}

static void read_heading(Reader *reader, Place line) {
    size_t end = line.offset + line.length;
    size_t close = find(reader, ']', line.offset, end);
    size_t colon = find(reader, ':', line.offset, close);
    Section section = {.name = text_at(reader, trimmed(reader, line.offset + 1, colon)),
                       .place = line,
                       .parent_place = trimmed(reader, colon + (colon < close), close)};
    if (section.parent_place.length > 0)
        section.parent = text_at(reader, section.parent_place);
    Place rest = trimmed(reader, close + (close < end), end);
    section.is_malformed =
        close == end || (rest.length > 0 && strchr("#;", reader->text[rest.offset]) == NULL);
    add_section(reader, section);
}

static Setting read_setting(const Reader *reader, Place line) {
    size_t end = line.offset + line.length;
    size_t comment = line.offset + 1;
    while (comment < end &&
           !(strchr("#;", reader->text[comment]) && ascii_is_space(reader->text[comment - 1])))
        comment++;
    size_t equals = find(reader, '=', line.offset, comment);
    Place key = trimmed(reader, line.offset, equals);
    if (key.length == 0 || equals == comment || find(reader, ':', line.offset, equals) < equals)
        return (Setting){.key_place = line};
    Place value = trimmed(reader, equals + 1, comment);
    return (Setting){text_at(reader, key), text_at(reader, value), key, value,
                     trimmed(reader, comment, end)};
}

static void read_line(Reader *reader, Place line) {
    if (line.length > 0 && reader->text[line.offset] == '[') {
        read_heading(reader, line);
        return;
    }
    Section *section = &reader->sections[reader->count - 1];
    if (line.length == 0 || strchr("#;", reader->text[line.offset]) != NULL ||
        section->count > MAX_INI_OPTIONS)
        return;
    section->settings = arena_reserve(reader->arena, section->settings, &section->capacity,
                                      (size_t)section->count + 1, sizeof(Setting));
    section->settings[section->count++] = read_setting(reader, line);
}

int sections_read(Arena *arena, const Source *source, int most, Section **sections) {
    Reader reader = {.arena = arena, .source = source, .text = with_plain_spaces(arena, source)};
    add_section(&reader, (Section){.name = ""});
    for (size_t at = 0, end = 0; at < source->length && reader.count <= most; at = end + 1) {
        end = find(&reader, '\n', at, source->length);
        read_line(&reader, trimmed(&reader, at, end));
    }
    *sections = reader.sections;
    return reader.count;
}
