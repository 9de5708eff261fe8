// Cells by the names that the designer gave them.
#include "base/ascii.h"
#include "base/words.h"
#include "words/phrases.h"

#include <string.h>

// Cells as zones that are joined, less zones that are left out, and whatever that leaves to say.
typedef struct {
    int joined[MOST_ZONES_IN_USE], left_out[MOST_ZONES_IN_USE]; // landmarks
    int joined_count, left_out_count;                           // with none joined, the board is
    CellSet more, fewer;
} Naming;

static bool name_by(const Writer *writer, const int *landmarks, int count, CellSet cells,
                    Naming *naming) {
    *naming = (Naming){0};
    CellSet joined = set_none();
    CellSet left_out = set_none();
    for (int i = 0; i < count; i++) {
        CellSet own = writer->variant->landmarks[landmarks[i]].cells[writer->side];
        if (set_meets(own, cells)) {
            naming->joined[naming->joined_count++] = landmarks[i];
            joined = set_or(joined, own);
        } else if (set_any(own)) {
            naming->left_out[naming->left_out_count++] = landmarks[i];
            left_out = set_or(left_out, own);
        }
    }
    CellSet named = set_minus(naming->joined_count > 0 ? joined : writer->board->cells, left_out);
    naming->more = set_minus(cells, named);
    naming->fewer = set_minus(named, cells);
    return naming->joined_count + naming->left_out_count > 0 &&
           (naming->joined_count > 0 || set_count(naming->fewer) < set_count(cells));
}

// Whether the two are all the board, or all the grid, between them.
static bool are_complements(const Writer *writer, CellSet a, CellSet b) {
    return set_equal(a, set_minus(writer->board->cells, b)) ||
           set_equal(a, set_minus(board_grid(writer->board), b));
}

// As some rule wrote these cells, or as the zone that has just them, or as what a rule left out.
static bool find_naming(const Writer *writer, CellSet cells, Naming *naming) {
    const Variant *variant = writer->variant;
    cells = set_and(cells, writer->board->cells);
    if (!set_any(cells) || set_equal(cells, writer->board->cells))
        return false;
    const ZoneUse *rest = NULL;
    for (int i = 0; i < variant->zone_use_count; i++) {
        const ZoneUse *use = &variant->zone_uses[i];
        if (use->side == writer->side && set_equal(use->cells, cells))
            return name_by(writer, use->zones, use->count, cells, naming);
        if (use->side == writer->side && are_complements(writer, cells, use->cells))
            rest = use;
    }
    for (int i = 0; i < variant->landmark_count; i++)
        if (variant->landmarks[i].name != NULL &&
            set_equal(variant->landmarks[i].cells[writer->side], cells))
            return name_by(writer, &i, 1, cells, naming);
    return rest != NULL && name_by(writer, rest->zones, rest->count, cells, naming) &&
           !set_any(naming->more) && !set_any(naming->fewer);
}

bool writer_names_zone(const Writer *writer, CellSet cells) {
    Naming naming;
    return find_naming(writer, cells, &naming) && naming.joined_count > 0;
}

static const char *first_word(Writer *writer, const char *text) {
    return arena_string(writer->arena, text, strcspn(text, " "));
}

static bool starts_with_preposition(Writer *writer, const char *name) {
    return strchr(name, ' ') != NULL &&
           word_index(first_word(writer, name),
                      WORD_LIST("across", "along", "around", "at", "before", "behind", "beside",
                                "between", "beyond", "in", "inside", "near", "off", "on", "outside",
                                "over", "past", "within")) >= 0;
}

static bool ends_with(const char *text, const char *end) {
    size_t length = strlen(text);
    return length >= strlen(end) && word_equal(text + length - strlen(end), end);
}

// A word such as "inner" or "promotion" is no place by itself.
static bool lacks_noun(const char *name) {
    return strchr(name, ' ') == NULL &&
           (ends_with(name, "tion") || ends_with(name, "able") ||
            (strlen(name) > 4 && ends_with(name, "ed")) ||
            word_index(name, WORD_LIST("inner", "outer", "upper", "lower", "near", "far", "own",
                                       "enemy", "single", "double", "triple", "light", "dark",
                                       "white", "black", "red", "blue", "safe", "loose", "central",
                                       "neutral", "home", "forbidden", "drop")) >= 0);
}

const char *phrase_definite(Writer *writer, const char *name) {
    name = phrase_one_line(writer, name);
    const char *first = first_word(writer, name);
    bool is_proper = !ascii_is_lower(first[0]) && ends_with(first, "'s");
    if (is_proper || (strchr(name, ' ') != NULL &&
                      word_index(first, WORD_LIST("the", "a", "an", "either", "any")) >= 0))
        return name;
    if (strlen(name) == 1)
        return PHRASE(writer, "zone %s", name);
    const char *owner = writer->is_of_player ? "his" : "its";
    return PHRASE(writer, "%s %s%s", word_equal(first, "own") ? owner : "the", name,
                  lacks_noun(name) ? " zone" : "");
}

// Men stand on lines and in areas.
static const char *preposition_of(Writer *writer, const char *name) {
    const char *of = strstr(name, " of ");
    char *head = arena_string(writer->arena, name, of != NULL ? (size_t)(of - name) : strlen(name));
    const char *noun = strrchr(head, ' ') != NULL ? strrchr(head, ' ') + 1 : head;
    if (ends_with(head, "s"))
        head[strlen(head) - 1] = '\0';
    return word_index(noun, WORD_LIST("rank", "file", "row", "line", "ring", "sector", "level",
                                      "diagonal", "side", "edge", "rim", "bank", "hill", "island",
                                      "throne", "cell", "square", "point", "board", "bridge")) >= 0
               ? "on"
               : "in";
}

// `conjunction` is NULL where it is to be said that a man stands there.
static const char *name_landmark(Writer *writer, int landmark, const char *conjunction) {
    if (writer->named != NULL)
        writer->named[landmark] |= writer->voice != VOICE_MIRRORED;
    const char *name = phrase_one_line(writer, writer->variant->landmarks[landmark].name);
    if (starts_with_preposition(writer, name))
        return conjunction == NULL
                   ? name
                   : PHRASE(writer, "%s %s", conjunction[0] == 'o' ? "a cell" : "the cells", name);
    const char *noun = phrase_definite(writer, name);
    return conjunction == NULL ? PHRASE(writer, "%s %s", preposition_of(writer, noun), noun) : noun;
}

static const char *word_cells(Writer *writer, CellSet cells, const char *conjunction) {
    const char *words = phrase_cells(writer, cells, conjunction != NULL ? conjunction : "or");
    bool has_own_adverb = strncmp(words, "anywhere", strlen("anywhere")) == 0;
    return conjunction != NULL || has_own_adverb ? words : PHRASE(writer, "on %s", words);
}

static const char *word_zone(Writer *writer, CellSet cells, const char *conjunction) {
    Naming naming;
    if (!find_naming(writer, cells, &naming))
        return word_cells(writer, cells, conjunction);
    Phrases joined = {0};
    for (int i = 0; i < naming.joined_count; i++)
        phrases_add(writer, &joined, name_landmark(writer, naming.joined[i], conjunction));
    if (set_any(naming.more))
        phrases_add(writer, &joined, word_cells(writer, naming.more, conjunction));
    Phrases left_out = {0};
    for (int i = 0; i < naming.left_out_count; i++)
        phrases_add(writer, &left_out, name_landmark(writer, naming.left_out[i], "and"));
    if (set_any(naming.fewer))
        phrases_add(writer, &left_out, word_cells(writer, naming.fewer, "and"));
    const char *but = phrases_list(writer, &left_out, "and");
    if (joined.count == 0)
        return PHRASE(writer, "%soutside %s",
                      conjunction == NULL     ? ""
                      : conjunction[0] == 'o' ? "a cell "
                                              : "the cells ",
                      but);
    const char *all = phrases_list(writer, &joined, conjunction != NULL ? conjunction : "or");
    // A chapter that stands alone has no list of the zones to rely on.
    if (writer->named == NULL)
        return PHRASE(writer, "%s (%s)", all, phrase_cells(writer, cells, "and"));
    return but[0] == '\0' ? all : PHRASE(writer, "%s (apart from %s)", all, but);
}

const char *phrase_zone(Writer *writer, CellSet cells, const char *conjunction) {
    return word_zone(writer, cells, conjunction);
}

const char *phrase_in_zone(Writer *writer, CellSet cells) {
    return word_zone(writer, cells, NULL);
}
