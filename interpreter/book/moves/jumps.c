// One way to move in words: its jumps, and the cells that it keeps to.
#include "book/moves/wording.h"

#include <string.h>

static const char *word_range(Writer *writer, int least, int most, const char *unit) {
    const char *limit = most == UNLIMITED ? NULL : phrase_count(writer, most, unit);
    if (limit == NULL && least == 1)
        return strcmp(unit, "step") == 0 ? "any distance" : "any number of leaps";
    if (limit == NULL)
        return PHRASE(writer, "at least %s", phrase_count(writer, least, unit));
    if (least == 1 || least == most)
        return PHRASE(writer, "%s %s", least == 1 ? "up to" : "exactly", limit);
    return PHRASE(writer, "%s to %s", phrase_number(writer, least), limit);
}

static const char *unit_of(const Way *way) {
    return way->rule->leap[0] == 1 ? "step" : "leap";
}

// "" if it never turns.
static const char *word_turns(Writer *writer, const Way *way) {
    static const char *const TURNS[] = {"right", "straight on", "left"};
    const MoveRule *rule = way->rule;
    bool steady = true;
    bool alternates = rule->turn_count % 2 == 0;
    Phrases turns = {0};
    for (int i = 0; i < rule->turn_count; i++) {
        steady = steady && rule->turns[i] == rule->turns[0];
        alternates = alternates && rule->turns[i] == (i % 2 ? -1 : 1) * rule->turns[0];
        phrases_add(writer, &turns, TURNS[rule->turns[i] + 1]);
    }
    if (steady && (rule->turn_count == 0 || rule->turns[0] == 0))
        return "";
    const char *corner =
        writer->board->shape == SHAPE_HEX ? "through 60 degrees" : "through a right angle";
    const char *angle = way_is_in_line(way) ? corner : "as little as it can";
    if (steady)
        return PHRASE(writer, "turning %s after each %s, always to the same side", angle,
                      unit_of(way));
    if (alternates)
        return PHRASE(writer,
                      "turning %s after each %s, to one side and then the other in a zigzag", angle,
                      unit_of(way));
    return PHRASE(writer, "then following the pattern \"%s\" or its mirror image, turning %s",
                  phrases_join(writer, &turns, ", "), angle);
}

static Wording wording_of(const char *verb, const char *noun, const char *rest) {
    return (Wording){.verb = verb, .noun = noun, .rest = rest};
}

static Wording word_leap(Writer *writer, const Way *way) {
    const char *jump = phrase_jump(writer, way);
    if (way->rule->leap[0] == 1)
        return wording_of("move", "", jump);
    const char *name = way->is_ring ? "to any cell that is two steps away, in a line or not"
                                    : models_name_leap(writer, way, jump);
    return name != NULL ? wording_of("leap", "a leap ", name)
                        : wording_of("leap", "a leap of ", jump);
}

static Wording word_jump(Writer *writer, const Way *way) {
    bool steps = way->rule->leap[0] == 1;
    int most = way_longest(way);
    if (most == 1)
        return word_leap(writer, way);
    const char *range = word_range(writer, way->rule->least, most, unit_of(way));
    const char *turns = word_turns(writer, way);
    if (steps && turns[0] == '\0')
        return wording_of("slide", "a slide of ",
                          PHRASE(writer, "%s %s", range, phrase_direction(writer, way)));
    if (steps)
        return wording_of("slide", "a slide of ",
                          PHRASE(writer, "%s, setting out %s and %s", range,
                                 phrase_direction(writer, way), turns));
    return wording_of("make", "",
                      PHRASE(writer, "%s of %s, %s%s", range, phrase_jump(writer, way),
                             turns[0] != '\0' ? turns : "keeping to one straight line",
                             way->rule->over == 0 ? ", and going on only from an empty cell" : ""));
}

// ", hopping one man of either side", or "".
static const char *word_hops(Writer *writer, const Way *way) {
    const MoveRule *rule = way->rule;
    if (rule->over == 0)
        return "";
    const char *landing = "";
    if (rule->beyond < way_longest(way) && rule->beyond < MAX_CELLS)
        landing = PHRASE(writer, " and landing %s%s beyond %s", rule->beyond > 1 ? "at most " : "",
                         phrase_count(writer, rule->beyond, unit_of(way)),
                         rule->over > 1 ? "the last" : "him");
    return PHRASE(writer, ", hopping over exactly %s %s of either side on the way%s",
                  phrase_number(writer, rule->over), rule->over > 1 ? "men" : "man", landing);
}

// How a jump that can be blocked goes, or "".
static const char *word_lameness(Writer *writer, const Way *way) {
    const int *leap = way->rule->leap;
    if (!way->rule->lame || leap[0] == 1)
        return "";
    if (way_is_in_line(way))
        return PHRASE(writer, ", provided that %s empty",
                      leap[0] > 2 ? "the cells between are" : "the cell between is");
    static const char *const KINDS[] = {"straight step", "diagonal step", "triagonal step"};
    Phrases steps = {0};
    for (int i = 0; i < 3; i++) {
        int count = leap[i] - (i < 2 ? leap[i + 1] : 0);
        phrases_add(writer, &steps, count > 0 ? phrase_count(writer, count, KINDS[i]) : "");
    }
    return PHRASE(writer, ", going by %s, and blocked by any man on that way",
                  phrases_join(writer, &steps, " and then "));
}

bool writer_is_confined(const Writer *writer, CellSet cells) {
    CellSet rest = set_minus(writer->board->cells, cells);
    return set_any(rest) && set_first(rest) < writer->board->grid_cells;
}

const char *word_origin(Writer *writer, CellSet cells) {
    const char *zone = phrase_zone(writer, cells, "or");
    return strncmp(zone, "a cell ", strlen("a cell ")) == 0 ? zone + strlen("a cell ") : zone;
}

const char *word_start(Writer *writer, const Way *way) {
    const MoveRule *rule = way->rule;
    CellSet cells = rule->kind == RULE_JUMP ? way_cells(way, UNLIMITED) : rule->from;
    const char *first = rule->unmoved ? "as its first move" : "";
    if (rule->kind == RULE_LEAVE || !writer_is_confined(writer, cells))
        return first;
    return PHRASE(writer, "%s%sfrom %s", first, rule->unmoved ? ", and only " : "",
                  word_origin(writer, cells));
}

const char *word_end(Writer *writer, const Way *way) {
    const MoveRule *rule = way->rule;
    const char *along = writer_is_confined(writer, rule->along)
                            ? PHRASE(writer, ", keeping to %s from start to end",
                                     phrase_zone(writer, rule->along, "and"))
                            : "";
    if (rule->kind == RULE_ENTER || !writer_is_confined(writer, way->to))
        return along;
    return PHRASE(writer, "%s, ending %s", along, phrase_in_zone(writer, way->to));
}

const char *word_limits(Writer *writer, const Way *way) {
    int longest = way_longest(way);
    Phrases limits = {0};
    CellSet said = set_none();
    for (int most = 1; most < longest && most <= MAX_CELLS; most++) {
        CellSet cells = set_minus(way_cells(way, most), said);
        said = set_or(said, cells);
        if (set_any(cells))
            phrases_add(writer, &limits,
                        PHRASE(writer, "from %s %s %s", word_origin(writer, cells),
                               most == 1 ? "only" : "at most",
                               phrase_count(writer, most, unit_of(way))));
    }
    return limits.count > 0 ? PHRASE(writer, ", but %s", phrases_join(writer, &limits, ", and "))
                            : "";
}

Wording word_way(Writer *writer, const Way *way, bool is_first) {
    const MoveRule *rule = way->rule;
    if (rule->kind == RULE_JUMP) {
        Wording wording = word_jump(writer, way);
        wording.rest = PHRASE(writer, "%s%s%s%s", wording.rest,
                              writer->board->is_solid && !rule->in_space ? " on its own level" : "",
                              word_lameness(writer, way), word_hops(writer, way));
        return wording;
    }
    if (rule->kind == RULE_PASS)
        return wording_of("stay", "a stay ", "where it is");
    if (rule->kind == RULE_STEPS) {
        Chain chain = way->chain != NULL ? *way->chain : chain_of(writer, rule, is_first);
        return word_chain(writer, &chain, rule->modes == MODE_CAPTURE);
    }
    CellSet outside = rule->kind == RULE_ENTER ? rule->to : way_cells(way, UNLIMITED);
    return wording_of("step", "a step ",
                      PHRASE(writer,
                             rule->kind == RULE_ENTER ? "into %s from a bordering cell"
                                                      : "out of %s to a bordering cell",
                             phrase_zone(writer, outside, "or")));
}

const char *phrase_as_verb(Writer *writer, Wording wording, const char *ending) {
    const char *first = PHRASE(writer, "%s%s %s", wording.verb, ending, wording.rest);
    if (wording.next_verb == NULL)
        return first;
    return PHRASE(writer, "%s, and then %s%s %s", first, wording.next_verb, ending,
                  wording.next_rest);
}

const char *phrase_as_noun(Writer *writer, Wording wording) {
    const char *words = PHRASE(writer, "%s%s", wording.noun, wording.rest);
    if (wording.next_verb != NULL)
        words = PHRASE(writer, "%s, and then %s%s", words, wording.next_noun, wording.next_rest);
    if (wording.after == NULL || wording.after[0] == '\0')
        return words;
    return PHRASE(writer, "%s (%s)", words, wording.after);
}
