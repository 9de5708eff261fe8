// A move of several legs in words.
#include "book/moves/wording.h"

#include <string.h>

enum { STRAIGHT_ON = 1 << 0, OUTWARD = 1 << 1 | 1 << 7, STRAIGHT_BACK = 1 << 4 };

const char *phrase_landing(Writer *writer, unsigned landing) {
    static const char *const MODES[] = {"", " to an empty cell", " to capture",
                                        " to move or capture"};
    const char *modes = MODES[landing & MODE_BOTH];
    return landing & LANDS_ON_MAN ? PHRASE(writer, "%s%s onto a man of either side, who stays",
                                           modes, modes[0] != '\0' ? " or" : "")
                                  : modes;
}

static const char *name_turns(Writer *writer, unsigned turns) {
    static const char *const ANGLES[] = {"straight on", "at 45 degrees", "at right angles",
                                         "at 135 degrees", "straight back"};
    if (turns == WAY_ALL)
        return "in any direction";
    if (turns == (WAY_ALL & ~STRAIGHT_BACK))
        return "in any direction but straight back";
    if (turns == (STRAIGHT_ON | STRAIGHT_BACK))
        return "straight on or back";
    Phrases angles = {0};
    for (int turn = 0; turn <= 4; turn++) {
        bool left = turns >> turn & 1;
        bool right = turns_mirrored(turns) >> turn & 1;
        if (left || right)
            phrases_add(writer, &angles,
                        PHRASE(writer, "%s%s", ANGLES[turn],
                               left == right ? ""
                               : left        ? " to the left"
                                             : " to the right"));
    }
    return phrases_list(writer, &angles, "or");
}

static Wording word_leg(Writer *writer, const Chain *chain, int index) {
    const Leg *leg = &chain->legs[index];
    if (leg->directions == 0)
        return leg->wording;
    Way way = leg->way;
    way.bearing = "";
    way.heading = NULL;
    way.directions = index == 0 ? leg->directions : chain_lines(chain, index);
    bool is_one_kind = way.directions != WAY_ALL;
    if (index > 0 && leg->directions == OUTWARD && is_one_kind && chain->count == 2)
        way.heading = PHRASE(writer, way.directions == WAY_DIAGONAL ? "%s outward" : "outward %s",
                             phrase_direction(writer, &way));
    else if (index > 0 && !(is_one_kind && __builtin_popcount(leg->directions) == 4))
        way.heading = name_turns(writer, leg->directions);
    return word_way(writer, &way, false);
}

// Whether each leg goes one same way, to the next cell if that is empty, as a pawn's push does.
static bool is_push(const Chain *chain, const char *const *parts) {
    const Way *way = &chain->legs->way;
    for (int i = 0; i < chain->count; i++)
        if (strcmp(parts[i], parts[0]) != 0 || chain->legs[i].landing != MODE_MOVE)
            return false;
    return chain->least == chain->count && way->rule != NULL && way->rule->kind == RULE_JUMP &&
           way->rule->leap[0] == 1 && way_longest(way) == 1 && way->bearing[0] == '\0' &&
           __builtin_popcount(chain->legs->directions != 0 ? chain->legs->directions
                                                           : way->directions) == 1;
}

// The last leg may move or capture unless it is said otherwise, as any move may.
static const char *word_landing(Writer *writer, const Chain *chain, int index) {
    unsigned landing = chain->legs[index].landing;
    bool is_usual =
        index == chain->count - 1 && landing == MODE_BOTH && chain->legs->landing != MODE_BOTH;
    return is_usual ? "" : phrase_landing(writer, landing);
}

static Wording word_pair(Writer *writer, const Chain *chain) {
    Wording wording = word_leg(writer, chain, 0);
    Wording next = word_leg(writer, chain, 1);
    if (chain->least == 1) {
        wording.rest = PHRASE(writer, "%s, and if it finds that cell empty may go on to %s",
                              wording.rest, phrase_as_verb(writer, next, ""));
        return wording;
    }
    wording.rest = PHRASE(writer, "%s%s", wording.rest, word_landing(writer, chain, 0));
    wording.next_verb = next.verb;
    wording.next_noun = next.noun;
    wording.next_rest = PHRASE(writer, "%s%s", next.rest, word_landing(writer, chain, 1));
    return wording;
}

// What all legs but the last end on, if that is worth saying once; or else 0.
static unsigned shared_landing(const Chain *chain) {
    for (int i = 1; i < chain->count - 1; i++)
        if (chain->legs[i].landing != chain->legs->landing)
            return 0;
    bool has_stop = chain->least < chain->count;
    return (chain->count > 2 || has_stop) && chain->legs[chain->count - 1].landing != 0
               ? chain->legs->landing
               : 0;
}

static const char *word_demand(Writer *writer, unsigned landing) {
    static const char *const MODES[] = {"", "must end on an empty cell", "must capture",
                                        "may move or capture"};
    if (landing == LANDS_ON_MAN)
        return "must end on a man of either side, who stays";
    return PHRASE(writer, "%s%s", MODES[landing & MODE_BOTH],
                  landing & LANDS_ON_MAN ? ", or else end on a man of either side, who stays" : "");
}

static const char *tell_landings(Writer *writer, const Chain *chain, unsigned shared) {
    unsigned last = chain->legs[chain->count - 1].landing;
    const char *others = word_demand(writer, shared);
    if (shared == last)
        return PHRASE(writer, "Each part %s.", others);
    return PHRASE(writer, "Each part but the last %s%s%s.", others,
                  last == MODE_BOTH ? "" : ", and the last ",
                  last == MODE_BOTH ? "" : word_demand(writer, last));
}

// How many parts, from `first` on, go round the same `period` of them.
static int run_length(const char *const *parts, int count, int first, int period) {
    int end = first + period;
    while (end < count && strcmp(parts[end], parts[end - period]) == 0)
        end++;
    return end - first;
}

static const char *list_parts(Writer *writer, const char *const *parts, int count) {
    if (run_length(parts, count, 0, 1) == count)
        return PHRASE(writer, ", each of them %s", parts[0]);
    Phrases runs = {0};
    phrases_add(writer, &runs, parts[0]);
    for (int i = 1, length = 0; i < count; i += length) {
        length = run_length(parts, count, i, 1);
        if (length > 1 && i + length == count) {
            phrases_add(writer, &runs, PHRASE(writer, "%s each time", parts[i]));
        } else if (length > 1) {
            phrases_add(writer, &runs,
                        PHRASE(writer, "%s, %s times", parts[i], phrase_number(writer, length)));
        } else if (count - i > 2 && run_length(parts, count, i, 2) == count - i) {
            phrases_add(writer, &runs,
                        PHRASE(writer, "by turns %s and %s", parts[i], parts[i + 1]));
            length = count - i;
        } else {
            phrases_add(writer, &runs, parts[i]);
        }
    }
    return PHRASE(writer, ": first %s", phrases_join(writer, &runs, "; then "));
}

static const char *count_parts(Writer *writer, const Chain *chain) {
    const char *most = phrase_number(writer, chain->count);
    if (chain->least == chain->count)
        return most;
    return PHRASE(writer, "%s %s %s", phrase_number(writer, chain->least),
                  chain->least + 1 == chain->count ? "or" : "to", most);
}

static Wording word_parts(Writer *writer, const Chain *chain, const char **parts) {
    unsigned shared = shared_landing(chain);
    unsigned last = chain->legs[chain->count - 1].landing;
    for (int i = 0; shared == 0 && i < chain->count; i++)
        parts[i] = PHRASE(writer, "%s%s", parts[i], word_landing(writer, chain, i));
    Phrases after = {0};
    if (shared != 0)
        phrases_add(writer, &after, tell_landings(writer, chain, shared));
    else if (chain->least < chain->count && last != 0)
        phrases_add(writer, &after,
                    PHRASE(writer, "Whichever part is the last %s.", word_demand(writer, last)));
    phrases_add(writer, &after,
                chain->is_mirrored ? "Left and right may be exchanged in all its turns at once."
                                   : "");
    return (Wording){.verb = "make",
                     .noun = "",
                     .rest = PHRASE(writer, "a move of %s parts%s", count_parts(writer, chain),
                                    list_parts(writer, parts, chain->count)),
                     .after = phrases_join(writer, &after, " ")};
}

static Wording word_legs(Writer *writer, const Chain *chain) {
    const char **parts =
        (const char **)arena_alloc(writer->arena, (size_t)chain->count, sizeof *parts);
    for (int i = 0; i < chain->count; i++)
        parts[i] = phrase_as_noun(writer, word_leg(writer, chain, i));
    if (is_push(chain, parts))
        return (Wording){.verb = "move",
                         .noun = "",
                         .rest = PHRASE(writer, "%s%s, if %s cells are empty",
                                        phrase_count(writer, chain->count, "step"),
                                        parts[0] + strlen("one step"),
                                        chain->count == 2 ? "both" : "all those")};
    const Leg *legs = chain->legs;
    bool is_pair =
        chain->count == 2 && legs[0].landing != 0 && legs[1].landing != 0 &&
        (chain->least == 2 || (legs[0].landing == MODE_MOVE && legs[1].landing == MODE_BOTH));
    return is_pair ? word_pair(writer, chain) : word_parts(writer, chain, parts);
}

Wording word_chain(Writer *writer, const Chain *chain, bool must_capture) {
    Wording wording = word_legs(writer, chain);
    if (must_capture)
        wording.after =
            phrase_one_line(writer, PHRASE(writer, "%s On the way it must capture at least once.",
                                           wording.after != NULL ? wording.after : ""));
    return wording;
}
