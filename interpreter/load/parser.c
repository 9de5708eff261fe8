#include "load/parser.h"

#include "base/utf8.h"
#include "load/warnings.h"

#include <string.h>

// Text pasted from a web page has no-break spaces, which look like spaces and so are read as such.
static char *plain_spaces(Arena *arena, const Parser *parser) {
    const char *text = parser->source->text;
    char *input = arena_alloc(arena, parser->source->length - parser->offset + 1, 1);
    bool warned = false;
    for (size_t from = parser->offset, to = 0; text[from]; from++, to++) {
        input[to] = text[from];
        if (text[from] != '\xC2' || text[from + 1] != '\xA0')
            continue;
        if (!warned && (to == 0 || strchr("\n:-,", input[to - 1]))) {
            warning_report(parser->diagnostics, WARNING_NO_BREAK_SPACE,
                           (Place){parser->source, from, 2},
                           "this is a no-break space, read here as an ordinary one");
            diagnostics_hint(parser->diagnostics, "retype it: other YAML tools will trip on it");
            warned = true;
        }
        input[to] = ' ';
        from++;
    }
    return input;
}

// YAML allows tabs on blank lines and before comments; libyaml does not.
static void blank_idle_tabs(char *input) {
    for (char *line = input; *line; line += *line == '\n') {
        size_t indent = strspn(line, " \t");
        if (strchr("#\n", line[indent]))
            memset(line, ' ', indent);
        line += strcspn(line, "\n");
    }
}

static Place place_of(Parser *parser, size_t character) {
    const Source *source = parser->source;
    for (; parser->character > character; parser->character--)
        for (parser->offset--; utf8_continues(source->text[parser->offset]);)
            parser->offset--;
    for (; parser->character < character && parser->offset < source->length; parser->character++)
        parser->offset +=
            utf8_skip(source->text + parser->offset, source->length - parser->offset, 1);
    return (Place){source, parser->offset, 0};
}

// Refused before libyaml sees them, since it takes quadratic time over many.
static bool refuse_tag_directive(Parser *parser) {
    const char *input = parser->input;
    for (const char *at = input; (at = strchr(at, '%')); at++) {
        bool starts_line = at == input || at[-1] == '\n' || utf8_continues(at[-1]);
        if (starts_line && strncmp(at, "%TAG", 4) == 0) {
            Place place = place_of(parser, utf8_count(input, (size_t)(at - input)));
            diagnostics_error(parser->diagnostics, place, "YAML tags are not supported");
            return true;
        }
    }
    return false;
}

void parser_close(void *parser) {
    Parser *self = parser;
    yaml_event_delete(&self->event);
    yaml_parser_delete(&self->yaml);
}

Parser *parser_open(Arena *arena, const Source *source, size_t start, Diagnostics *diagnostics) {
    Parser *parser = arena_alloc(arena, 1, sizeof *parser);
    *parser = (Parser){.source = source, .diagnostics = diagnostics, .offset = start};
    char *input = plain_spaces(arena, parser);
    blank_idle_tabs(input);
    parser->input = input;
    if (refuse_tag_directive(parser))
        return NULL;
    arena_defer(arena, parser_close, parser);
    if (!yaml_parser_initialize(&parser->yaml)) {
        diagnostics_error(diagnostics, (Place){0}, "out of memory");
        return NULL;
    }
    yaml_parser_set_encoding(&parser->yaml, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser->yaml, (const unsigned char *)input, strlen(input));
    return parser;
}

static void report_failure(Parser *parser) {
    const yaml_parser_t *yaml = &parser->yaml;
    if (yaml->error == YAML_MEMORY_ERROR || !yaml->problem) {
        diagnostics_error(parser->diagnostics, (Place){0}, "out of memory");
    } else if (yaml->error == YAML_READER_ERROR) {
        Place place = place_of(parser, utf8_count(parser->input, yaml->problem_offset));
        diagnostics_error(parser->diagnostics, place, "YAML does not allow this control character");
        diagnostics_hint(parser->diagnostics, "delete it; an editor may not show it");
    } else {
        SyntaxSlip slip = {.problem = yaml->problem,
                           .context = yaml->context ? yaml->context : "",
                           .last_scalar = parser->last_scalar,
                           .open_bracket = parser->open_bracket};
        slip.at = place_of(parser, yaml->problem_mark.index);
        slip.began = yaml->context ? place_of(parser, yaml->context_mark.index) : slip.at;
        slips_explain(&slip, parser->diagnostics);
    }
}

bool parser_next(Parser *parser) {
    yaml_event_delete(&parser->event);
    if (!yaml_parser_parse(&parser->yaml, &parser->event)) {
        report_failure(parser);
        return false;
    }
    parser->place = place_of(parser, parser->event.start_mark.index);
    size_t end = place_of(parser, parser->event.end_mark.index).offset;
    parser->place.length = end - parser->place.offset;
    if (parser->event.type == YAML_SCALAR_EVENT && parser->place.length > 0)
        parser->last_scalar = parser->place;
    return true;
}
