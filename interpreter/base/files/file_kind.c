#include "base/files/file_kind.h"

#include "base/files/file.h"
#include "base/pattern.h"
#include "base/words.h"

#include <string.h>

#define ENDINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define XML_PROLOGUE "(?si)(?:\\s++|<\\?.*?\\?>|<!--.*?-->)*+"
#define PGN_PROLOGUE "(?:\\s++|[%;].*+|\\{[^}]*+\\})*+"
#define PGN_START "(?:\\[\\s*+\\w++\\s*+(?:\"|\\z)|\\d++\\.++\\s*+(?:[A-Za-z@]{1,3}\\d|O-O))"
#define ANY_LINE "(?s:.*?[\\r\\n])??"
#define YAML_KEY                                                                                   \
    "[\"']?(?i:format|name|extends|board|zones|pieces|catalogue|setups?|castling|"                 \
    "captures|check|end)[\"']?[ \\t]*+:"

// In the order in which the contents are tried.
static const struct {
    const char *noun;
    const char *start; // a pattern
    const char *const *endings;
} KINDS[] = {
    [FILE_BLANK] = {"nothing", "\\s*+\\z", ENDINGS("")},
    [FILE_HTML] = {"a web page", XML_PROLOGUE "<(?:!doctype\\s++html|html|head|body)\\b",
                   ENDINGS(".html", ".htm", ".xhtml")},
    [FILE_SVG] = {"an SVG picture", XML_PROLOGUE "<(?:!doctype\\s++)?svg\\b", ENDINGS(".svg")},
    // Only a rule book is told by its contents: any other could as well be YAML with comments.
    [FILE_MARKDOWN] = {"Markdown", "# .*+\\R(?:.*+\\R){1,5}?## The board\\R",
                       ENDINGS(".md", ".markdown")},
    [FILE_RESULTS] = {"a playtest's results", "\\s*+\\{.*?\"(?:ferz_playtest|odds)\"",
                      ENDINGS(".jsonl", ".ndjson", ".json")},
    [FILE_SELF_PLAY] = {"games of self-play", "\\s*+\\{\\s*+\"ferz_learning\"",
                        ENDINGS(".jsonl", ".ndjson", ".json")},
    [FILE_JSON] = {"JSON", "\\s*+(?:\\{\\s*+\"[^\"]*+\"\\s*+:|\\[\\s*+[{\"])", ENDINGS(".json")},
    [FILE_LOG] = {"a match's log", "\\d++\\.\\d{3} game \\d++ engine ", ENDINGS(".log")},
    [FILE_LEARNT] = {"a learnt evaluation", "\\s*+Ferz learnt evaluation, ", ENDINGS(".learnt")},
    [FILE_GAMES] = {"games in PGN",
                    PGN_PROLOGUE PGN_START "|(?:\\s++|[%;].*+)*+\\z|" ANY_LINE "\\[Event \"",
                    ENDINGS(".pgn")},
    [FILE_RULES] = {"a game's rules", ANY_LINE "[ \\t]*+(?:\\{(?:.*?,)??\\s*+)?" YAML_KEY,
                    ENDINGS(".yaml", ".yml")},
    [FILE_BINARY] = {"a program or its data", "#!/|%PDF-|[^\\x00]*+\\x00",
                     ENDINGS(".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".ico",
                             ".tif", ".tiff", ".svgz", ".pdf", ".ps", ".eps", ".doc", ".docx",
                             ".odt", ".rtf", ".csv", ".tsv", ".xls", ".xlsx", ".ods", ".zip", ".gz",
                             ".bz2", ".xz", ".zst", ".7z", ".tar", ".tgz", ".fen", ".epd", ".cbh",
                             ".cbv", ".kif", ".csa")},
    [FILE_TEXT] = {"other text", "", ENDINGS(".txt")},
};

static MatchStatus starts_as(FileKind kind, const char *text, size_t length) {
    Pattern *pattern = pattern_new(KINDS[kind].start);
    Match match;
    MatchStatus status =
        pattern ? pattern_match_prefix(pattern, text, length, &match) : MATCH_FAILED;
    pattern_free(pattern);
    return status;
}

bool file_kind_of_content(const char *bytes, size_t length, FileKind *kind) {
    size_t mark = file_mark_length(bytes, length);
    bytes += mark;
    length -= mark;
    Text text = {0};
    if (file_is_wide(bytes, length)) {
        Fault fault; // what comes before one is enough
        if (file_decode_text(bytes, length, &text, &fault) || text.length > 0) {
            bytes = text_string(&text);
            length = text.length;
        }
    }
    MatchStatus status = text.failed ? MATCH_FAILED : MATCH_NONE;
    for (int next = FILE_BLANK; status == MATCH_NONE; next++) {
        *kind = (FileKind)next;
        status = starts_as(*kind, bytes, length);
    }
    text_free(&text);
    return status == MATCH_FOUND;
}

const char *file_ending(const char *path) {
    const char *dot = strrchr(path + file_folder_length(path), '.');
    return dot ? dot : "";
}

bool file_kind_has_ending(FileKind kind, const char *ending) {
    return word_index(ending, KINDS[kind].endings) >= 0;
}

FileKind file_kind_of_ending(const char *ending) {
    for (int kind = FILE_BLANK; kind <= FILE_TEXT; kind++)
        if (file_kind_has_ending((FileKind)kind, ending))
            return (FileKind)kind;
    return FILE_BLANK;
}

const char *file_kind_noun(FileKind kind) {
    return KINDS[kind].noun;
}

const char *file_kind_ending(FileKind kind) {
    return KINDS[kind].endings[0];
}
