// Directions and jumps in words.
#include "book/moves/ways.h"

enum { FEW_LEFT_OUT = 2 };

const char *phrase_bearing(Writer *writer, const MoveRule *rule, bool is_first) {
    // By DIR_ bit: for a later step, and for a first one if that differs.
    static const char *const WORDS[][2] = {
        {"forward"},
        {"backward"},
        {"to the left"},
        {"to the right"},
        {"mainly sideways"},
        {"mainly forward or back"},
        {"outward", "away from the centre"},
        {"back toward where it came from", "toward the centre"},
        {"turning aside", "round its own ring"},
        {"straight on"},
        {"turning less than a right angle"},
        {"turning a right angle"},
        {"turning more than a right angle"},
        {"straight back"},
        {"turning left"},
        {"turning right"},
        {"up"},
        {"down"},
    };
    unsigned used = 0;
    for (int i = 0; i < rule->dir_count; i++) {
        if (rule->dirs[i] == 0)
            return "";
        used |= rule->dirs[i];
    }
    bool is_needed =
        (used & (DIR_BEARINGS | DIR_ANGLES | DIR_HANDS)) != 0 ||
        ((writer->board->shape == SHAPE_HEX || rule->in_space) && !rule_is_in_line(rule));
    Phrases choices = {0};
    for (int i = 0; is_needed && i < rule->dir_count; i++) {
        Phrases words = {0};
        unsigned phrase = rule->dirs[i];
        const char *hand = "";
        if ((phrase & DIR_ANGLES) && (phrase & DIR_HANDS)) {
            hand = phrase & DIR_LEFT_TURN ? " to its left" : " to its right";
            phrase &= ~(unsigned)DIR_HANDS;
        }
        for (size_t bit = 0; bit < sizeof WORDS / sizeof *WORDS; bit++)
            if (phrase >> bit & 1)
                phrases_add(writer, &words, WORDS[bit][is_first && WORDS[bit][1] != NULL]);
        phrases_add(writer, &choices,
                    PHRASE(writer, "%s%s", phrases_list(writer, &words, "and"), hand));
    }
    return choices.count > 0 ? phrases_list(writer, &choices, "or") : "";
}

static const char *name_hex_lines(Writer *writer, unsigned directions) {
    static const struct {
        unsigned directions;
        const char *words;
    } NAMES[] = {
        {HEX_DIAGONAL, "diagonally"},
        {HEX_STRAIGHT, "along a file or a slanting row"},
        {HEX_FORWARD | HEX_BACK, "along its file"},
        {HEX_FORWARD, "straight forward"},
        {HEX_BACK, "straight backward"},
        {HEX_ROWS_FORWARD | HEX_ROWS_BACK, "along a slanting row"},
        {HEX_ROWS_FORWARD, "forward along a slanting row"},
        {HEX_ROWS_BACK, "backward along a slanting row"},
        {HEX_CORNERS_FORWARD, "diagonally forward"},
        {HEX_CORNERS_ASIDE, "diagonally sideways"},
        {HEX_CORNERS_BACK, "diagonally backward"},
    };
    Phrases phrases = {0};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        unsigned shared = NAMES[i].directions & directions;
        bool is_pair = __builtin_popcount(NAMES[i].directions) == 2 &&
                       (NAMES[i].directions & HEX_LEFT_HAND) != 0;
        if (shared == NAMES[i].directions)
            phrases_add(writer, &phrases, NAMES[i].words);
        else if (shared != 0 && is_pair)
            phrases_add(writer, &phrases,
                        PHRASE(writer, "%s to the %s", NAMES[i].words,
                               shared & HEX_LEFT_HAND ? "left" : "right"));
        else
            continue;
        directions &= ~shared;
    }
    return phrases_list(writer, &phrases, "or");
}

static const char *name_lines(Writer *writer, unsigned directions) {
    if (writer->board->shape == SHAPE_HEX)
        return name_hex_lines(writer, directions);
    bool round = writer->board->shape == SHAPE_ROUND;
    const struct {
        unsigned directions;
        const char *words;
    } names[] = {
        {WAY_STRAIGHT, round ? "along a ring or sector" : "along a rank or file"},
        {WAY_FORWARD | WAY_FORWARD_LEFT | WAY_FORWARD_RIGHT, "straight or diagonally forward"},
        {WAY_BACK | WAY_BACK_LEFT | WAY_BACK_RIGHT, "straight or diagonally backward"},
        {WAY_FORWARD | WAY_BACK, "straight forward or backward"},
        {WAY_FORWARD, "straight forward"},
        {WAY_BACK, "straight backward"},
        {WAY_LEFT | WAY_RIGHT, "sideways"},
        {WAY_LEFT, "sideways to the left"},
        {WAY_RIGHT, "sideways to the right"},
        {WAY_DIAGONAL, "diagonally"},
        {WAY_FORWARD_LEFT | WAY_FORWARD_RIGHT, "diagonally forward"},
        {WAY_BACK_LEFT | WAY_BACK_RIGHT, "diagonally backward"},
        {WAY_FORWARD_LEFT | WAY_BACK_LEFT, "diagonally to the left"},
        {WAY_FORWARD_RIGHT | WAY_BACK_RIGHT, "diagonally to the right"},
        {WAY_FORWARD_LEFT, "diagonally forward to the left"},
        {WAY_FORWARD_RIGHT, "diagonally forward to the right"},
        {WAY_BACK_LEFT, "diagonally backward to the left"},
        {WAY_BACK_RIGHT, "diagonally backward to the right"},
    };
    bool has_diagonals = (directions & WAY_DIAGONAL) == WAY_DIAGONAL;
    Phrases phrases = {0};
    if (has_diagonals) {
        phrases_add(writer, &phrases, "diagonally");
        directions &= WAY_STRAIGHT;
    }
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if ((names[i].directions & ~directions) == 0) {
            phrases_add(writer, &phrases, names[i].words);
            directions &= ~names[i].directions;
        }
    }
    return phrases_list(writer, &phrases, "or");
}

static const char *with_bearing(Writer *writer, const Way *way, const char *words) {
    return way->bearing[0] == '\0' ? words : PHRASE(writer, "%s, %s", words, way->bearing);
}

const char *phrase_direction(Writer *writer, const Way *way) {
    if (way->heading != NULL)
        return way->heading;
    if (way->rule->in_space)
        return with_bearing(writer, way, phrase_space_lines(writer, way->directions));
    unsigned left_out = all_directions(writer->board) & ~way->directions;
    if (left_out == 0 && way->bearing[0] != '\0')
        return way->bearing;
    // "Two cells in any direction" could be read to take in the knight's leap.
    if (way->rule->leap[0] > 1)
        return with_bearing(writer, way, name_lines(writer, way->directions));
    if (left_out == 0)
        return "in any direction";
    if (__builtin_popcount(left_out) <= FEW_LEFT_OUT)
        return PHRASE(writer, "in any direction but %s", name_lines(writer, left_out));
    return with_bearing(writer, way, name_lines(writer, way->directions));
}

// A jump like the knight's that may go in only some of its eight directions.
static const char *name_some_oblique(Writer *writer, const Way *way) {
    static const struct {
        int left, right; // bits of the directions
        bool tall;       // the longer side is forward or backward
        const char *heading;
    } PAIRS[] = {{2, 1, true, "forward"},
                 {3, 0, false, "forward"},
                 {4, 7, false, "backward"},
                 {5, 6, true, "backward"}};
    static const char *const HANDS[] = {NULL, "the left", "the right", "either side"};
    const int *leap = way->rule->leap;
    Phrases phrases = {0};
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        unsigned hands =
            (way->directions >> PAIRS[i].left & 1) | (way->directions >> PAIRS[i].right & 1) << 1;
        if (hands != 0)
            phrases_add(writer, &phrases,
                        PHRASE(writer, "%s %s and %s to %s",
                               phrase_count(writer, leap[!PAIRS[i].tall], "cell"), PAIRS[i].heading,
                               phrase_number(writer, leap[PAIRS[i].tall]), HANDS[hands]));
    }
    return phrases_join(writer, &phrases, ", or ");
}

const char *phrase_jump(Writer *writer, const Way *way) {
    const int *leap = way->rule->leap;
    if (way_is_in_line(way))
        return PHRASE(writer, "%s %s", phrase_count(writer, leap[0], leap[0] > 1 ? "cell" : "step"),
                      phrase_direction(writer, way));
    if (way->rule->in_space)
        return with_bearing(writer, way, phrase_space_leap(writer, leap));
    if (writer->board->shape == SHAPE_HEX)
        return with_bearing(writer, way,
                            PHRASE(writer, "%s %s and then %s more after a turn of 60 degrees",
                                   phrase_count(writer, leap[0], "cell"),
                                   name_lines(writer, HEX_STRAIGHT),
                                   phrase_number(writer, leap[1])));
    if (way->directions != WAY_ALL)
        return name_some_oblique(writer, way);
    return with_bearing(writer, way,
                        PHRASE(writer, "%s %s and %s at right angles",
                               phrase_count(writer, leap[0], "cell"),
                               name_lines(writer, WAY_STRAIGHT), phrase_number(writer, leap[1])));
}
