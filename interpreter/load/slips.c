#include "load/parser.h"
#include "load/warnings.h"

#include <string.h>

#define KEY_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

enum { CURLY_QUOTE_BYTES = 3 };

static const char *text_at(Place place) {
    return place.source->text + place.offset;
}

static Place place_after(Place place, size_t bytes) {
    return (Place){place.source, place.offset + bytes, 0};
}

static Place line_of(Place place) {
    while (place.offset > 0 && text_at(place)[-1] != '\n')
        place.offset--;
    place.length = strcspn(text_at(place), "\n");
    return place;
}

// Whether only indentation and list dashes come before it.
static bool starts_line(Place place) {
    while (place.offset > 0 && strchr(" -", text_at(place)[-1]))
        place.offset--;
    return place.offset == 0 || text_at(place)[-1] == '\n';
}

static bool spans_lines(Place place) {
    return place.source && memchr(text_at(place), '\n', place.length);
}

// Any of U+2018 to U+201F.
static bool is_curly_quote(const char *text) {
    return text[0] == '\xE2' && text[1] == '\x80' && ((unsigned char)text[2] & 0xF8) == 0x98;
}

// Returns true, so that a rule can `return say(...)`.
static bool say(Diagnostics *diagnostics, Place place, const char *message, const char *hint) {
    diagnostics_error(diagnostics, place, "%s", message);
    diagnostics_hint(diagnostics, "%s", hint);
    return true;
}

static bool say_curly_quote(Diagnostics *diagnostics, Place place) {
    return say(diagnostics, place_after(place, 0), "curly quotes do not quote in YAML",
               "use straight ones: \"...\"");
}

static bool say_tight_colon(Diagnostics *diagnostics, Place colon) {
    return say(diagnostics, colon, "a space is missing after this colon",
               "YAML needs one between a key and its value, as in `files: 8`");
}

// Looks for `key:value`, but not for `https://`.
static bool find_tight_colon(Place start, Diagnostics *diagnostics) {
    const char *text = text_at(start);
    size_t key = strspn(text, KEY_LETTERS);
    return key > 0 && text[key] == ':' && !strchr(" \t\n/", text[key + 1]) &&
           say_tight_colon(diagnostics, place_after(start, key));
}

static bool mentions(const char *words, const char *part) {
    return strstr(words, part) != NULL;
}

static bool explain_tab(const SyntaxSlip *slip, Diagnostics *diagnostics) {
    return (mentions(slip->problem, "tab character") ||
            (mentions(slip->problem, "cannot start any token") && *text_at(slip->at) == '\t')) &&
           say(diagnostics, slip->at, "YAML does not allow a tab for indentation",
               "indent with spaces");
}

static bool explain_quote(const SyntaxSlip *slip, Diagnostics *diagnostics) {
    static const char hint[] = "end the text with the same kind of quote that starts it";
    if (mentions(slip->context, "parsing a quoted scalar"))
        return say(diagnostics, slip->at, "a backslash in double quotes starts an escape",
                   "write it twice, or use single quotes");
    if (mentions(slip->context, "scanning a quoted scalar"))
        return say(diagnostics, slip->began, "this quote is never closed", hint);
    // The quote that opens some later text may have closed it.
    Place last = slip->last_scalar;
    if (spans_lines(last) && strchr("\"'", *text_at(last)) &&
        line_of(slip->at).offset < last.offset + last.length)
        return say(diagnostics, place_after(last, 0), "this quote is not closed on its line", hint);
    Place line = line_of(slip->at);
    for (size_t i = 2; line.offset + i < slip->at.offset; i++)
        if (is_curly_quote(text_at(line) + i) && strncmp(text_at(line) + i - 2, ": ", 2) == 0)
            return say_curly_quote(diagnostics, place_after(line, i));
    return false;
}

static bool explain_sign(const SyntaxSlip *slip, Diagnostics *diagnostics) {
    static const char *const readers[] = {"an alias",       "an anchor",   "a tag",
                                          "a block scalar", "a directive", "the next token"};
    if (strncmp(text_at(slip->at), "```", 3) == 0)
        return say(diagnostics, slip->at, "this is Markdown's fence round a block, not YAML",
                   "delete the lines with ``` in them");
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++) {
        if (!mentions(slip->context, readers[i]))
            continue;
        diagnostics_error(diagnostics, slip->began,
                          "a value cannot start with `%c` unless it is in quotes",
                          *text_at(slip->began));
        diagnostics_hint(diagnostics, "put it in quotes, as in \"%c\"", *text_at(slip->began));
        return true;
    }
    return false;
}

static bool explain_second_colon(const SyntaxSlip *slip, Diagnostics *diagnostics) {
    Place last = slip->last_scalar;
    if (!spans_lines(last) || last.offset + last.length < line_of(slip->at).offset)
        return say(diagnostics, slip->at, "a second `: ` on one line is not allowed",
                   "put a text that holds `: ` in quotes, and a map in `{...}` or on lines of its "
                   "own");
    if (starts_line(last))
        return find_tight_colon(last, diagnostics) ||
               say(diagnostics, last, "this line has no `: `, but the next one has",
                   "write `key: value`, or start a comment with `#`");
    Place line = line_of(slip->at);
    return say(diagnostics, place_after(line, strspn(text_at(line), " ")),
               "this key is indented under a key that already has a value",
               "line it up with the keys beside it; if the line goes on with a text, put that text "
               "in quotes");
}

static bool explain_colon(const SyntaxSlip *slip, Diagnostics *diagnostics) {
    if (mentions(slip->problem, "found unexpected ':'"))
        return say_tight_colon(diagnostics, slip->at);
    if (mentions(slip->problem, "mapping values are not allowed"))
        return explain_second_colon(slip, diagnostics);
    if (!mentions(slip->problem, "could not find expected ':'"))
        return false;
    if (*text_at(slip->began) == '-')
        return say(diagnostics, slip->began, "a space is missing after this dash",
                   "an item of a list starts with `- `");
    return find_tight_colon(slip->began, diagnostics) ||
           say(diagnostics, slip->began, "this line has no `: `",
               "write `key: value`, indent the line if it belongs to the one above, or start a "
               "comment with `#`");
}

static bool explain_bracket(const SyntaxSlip *slip, Diagnostics *diagnostics) {
    if (!slip->open_bracket.source)
        return false;
    Place line = line_of(slip->open_bracket);
    char open = *text_at(slip->open_bracket);
    char close = open == '[' ? ']' : '}';
    char found = *text_at(slip->at);
    if (found == ',')
        return say(diagnostics, slip->at, "there is nothing before this comma", "delete it");
    if (found && slip->at.offset < line.offset + line.length) {
        diagnostics_error(diagnostics, slip->at, "expected `,` or `%c` here", close);
        if (found == ']' || found == '}')
            diagnostics_hint(diagnostics, "the `%c` before it is still open", open);
        else
            diagnostics_hint(diagnostics, "a text that holds any of `,:?[]{}` needs quotes");
        return true;
    }
    diagnostics_error(diagnostics, slip->open_bracket, "this `%c` is not closed", open);
    if (memchr(text_at(slip->open_bracket), '#',
               line.offset + line.length - slip->open_bracket.offset))
        diagnostics_hint(diagnostics, "add `%c`; a `#` starts a comment unless it is in quotes",
                         close);
    else
        diagnostics_hint(diagnostics, "add `%c`, or a comma that is missing between lines", close);
    return true;
}

static bool explain_layout(const SyntaxSlip *slip, Diagnostics *diagnostics) {
    char found = *text_at(slip->at);
    if (mentions(slip->problem, "block sequence entries"))
        return say(diagnostics, slip->at, "a list with `-` cannot start on this line",
                   "start it on the next line, write `[a, b]`, or put the `-` in quotes");
    if (!mentions(slip->problem, "did not find expected"))
        return false;
    if (found == ']' || found == '}') {
        diagnostics_error(diagnostics, slip->at, "this `%c` closes nothing", found);
        return true;
    }
    if (starts_line(slip->at))
        return say(diagnostics, slip->at, "this line does not fit the indentation of those above",
                   "the keys of one map, and the dashes of one list, start in the same column");
    return say(diagnostics, slip->at, "the value has already ended before this",
               "put the whole of a text in one pair of quotes, and the whole of a list in `[...]`");
}

void slips_explain(const SyntaxSlip *slip, Diagnostics *diagnostics) {
    if (!explain_tab(slip, diagnostics) && !explain_quote(slip, diagnostics) &&
        !explain_sign(slip, diagnostics) && !explain_colon(slip, diagnostics) &&
        !explain_bracket(slip, diagnostics) && !explain_layout(slip, diagnostics))
        diagnostics_error(diagnostics, slip->at, "this is not valid YAML: %s", slip->problem);
}

// A `#` with a space after it is taken for the comment that it looks like.
static bool check_comment(Place value, Diagnostics *diagnostics) {
    static const char hint[] = "put the value in quotes, or a space after the `#` of a comment";
    Place end = place_after(value, value.length);
    Place after = place_after(end, strspn(text_at(end), " \t"));
    const char *text = text_at(after);
    if (text[0] != '#' || strchr(" \t\n#", text[1]))
        return true;
    if (value.length == 0)
        return !say(diagnostics, after, "this `#` starts a comment, which leaves no value", hint);
    if (text[1] >= '0' && text[1] <= '9') {
        warning_report(diagnostics, WARNING_CUT_BY_COMMENT, after,
                       "this `#` starts a comment, which ends the value");
        diagnostics_hint(diagnostics, "%s", hint);
    }
    return true;
}

bool slips_check_plain(const Node *scalar, bool is_key, Diagnostics *diagnostics) {
    size_t length = strlen(scalar->text);
    if (length > CURLY_QUOTE_BYTES && is_curly_quote(scalar->text) &&
        is_curly_quote(scalar->text + length - CURLY_QUOTE_BYTES))
        return !say_curly_quote(diagnostics, scalar->place);
    if (is_key)
        return true;
    if (length > 0 && starts_line(scalar->place) && find_tight_colon(scalar->place, diagnostics))
        return false;
    return check_comment(scalar->place, diagnostics);
}

bool slips_check_lone_key(const Node *key, Diagnostics *diagnostics) {
    const char *after = text_at(key->place) + key->place.length;
    if (after[strspn(after, " \t")] == ':')
        return true;
    const char *colon = strchr(key->text, ':');
    if (colon)
        return !say_tight_colon(diagnostics, node_place_at(key, (size_t)(colon - key->text)));
    diagnostics_error(diagnostics, key->place, "`%s` stands in a map, but is not `key: value`",
                      key->text);
    diagnostics_hint(diagnostics,
                     "a list goes in `[...]`, and a text with a comma in it goes in quotes");
    return false;
}
