// Moves of several legs, merged where they differ in one leg's directions, are mirror images, or
// are the start of one another. Betza's notation spells each such path out by itself.
#include "book/moves/wording.h"
#include "compile/board/directions.h"

#include <string.h>

enum { OCTANTS = 8, EVEN_TURNS = WAY_STRAIGHT, ODD_TURNS = WAY_DIAGONAL };

unsigned turns_mirrored(unsigned turns) {
    unsigned images = 0;
    for (int turn = 0; turn < OCTANTS; turn++)
        images |= (turns >> turn & 1) << (OCTANTS - turn) % OCTANTS;
    return images;
}

unsigned chain_lines(const Chain *chain, int index) {
    unsigned own = chain->legs[index].directions;
    if (index == 0)
        return (own & WAY_STRAIGHT ? WAY_STRAIGHT : 0) | (own & WAY_DIAGONAL ? WAY_DIAGONAL : 0);
    unsigned before = chain_lines(chain, index - 1);
    unsigned swapped = (before & WAY_STRAIGHT) << 1 | (before & WAY_DIAGONAL) >> 1;
    return (own & EVEN_TURNS ? before : 0) | (own & ODD_TURNS ? swapped : 0);
}

// The turns that the way may make after a straight jump (0) or a diagonal one (1).
static unsigned turns_after(const Way *way, int slope) {
    static const Board UPRIGHT = {.shape = SHAPE_FLAT};
    Vector before = {1, slope, 0};
    unsigned turns = 0;
    for (int octant = 0; octant < OCTANTS; octant++) {
        Directions directions = directions_of(&UPRIGHT, (int[]){1, octant % 2});
        unsigned fits = directions_describe(&UPRIGHT, &directions, octant / 2, WHITE, 0, &before);
        bool is_allowed = way->bearing[0] == '\0';
        for (int i = 0; i < way->rule->dir_count; i++)
            is_allowed = is_allowed || (way->rule->dirs[i] & ~fits) == 0;
        if (is_allowed && (way->directions >> octant & 1))
            turns |= 1U << (octant + OCTANTS - slope) % OCTANTS;
    }
    return turns;
}

// Whether its directions depend on the leg before and on nothing else.
static bool only_turns(const Way *way) {
    unsigned used = 0;
    for (int i = 0; way->bearing[0] != '\0' && i < way->rule->dir_count; i++)
        used |= way->rule->dirs[i];
    return (used & ~(unsigned)(DIR_BEARINGS | DIR_ANGLES | DIR_HANDS)) == 0 &&
           (way->directions == WAY_STRAIGHT || way->directions == WAY_DIAGONAL ||
            way->directions == WAY_ALL);
}

static bool follows_lines(const Writer *writer, const Way *way) {
    return way->rule->kind == RULE_JUMP && way_is_in_line(way) && !way->rule->in_space &&
           way->rule->turn_count == 0 && writer->board->shape != SHAPE_HEX;
}

static unsigned landing_of(const Way *way) {
    if (way->rule->kind == RULE_STEPS)
        return 0;
    return way->rule->ends_on_man ? LANDS_ON_MAN : (unsigned)way->modes;
}

static const char *word_zones(Writer *writer, const Way *way) {
    const char *start = word_start(writer, way);
    return PHRASE(writer, "%s%s%s%s", start[0] != '\0' ? ", " : "", start, word_end(writer, way),
                  word_limits(writer, way));
}

static Leg told_leg(Writer *writer, const Way *way, bool is_first, const char *zones) {
    Leg leg = {.wording = word_way(writer, way, is_first), .landing = landing_of(way)};
    if (zones[0] == '\0')
        leg.way = *way;
    if (way->rule->kind == RULE_STEPS)
        leg.wording =
            (Wording){.verb = "make",
                      .noun = "",
                      .rest = PHRASE(writer, "(%s)", phrase_as_noun(writer, leg.wording))};
    leg.wording.rest = PHRASE(writer, "%s%s", leg.wording.rest, zones);
    leg.key = phrase_as_noun(writer, leg.wording);
    return leg;
}

static Leg plain_leg(Writer *writer, const Way *way, unsigned directions) {
    Leg leg = {.way = *way, .directions = directions, .landing = landing_of(way)};
    leg.way.heading = "";
    leg.key = phrase_as_noun(writer, word_way(writer, &leg.way, false));
    return leg;
}

static Leg opening_leg(Writer *writer, const Way *way, bool is_first, const char *zones) {
    bool is_plain = follows_lines(writer, way) && way->bearing[0] == '\0' && zones[0] == '\0';
    return is_plain ? plain_leg(writer, way, way->directions)
                    : told_leg(writer, way, is_first, zones);
}

// Makes the first stand for all, unless that would give the directions of one the landing of
// another.
static bool join_legs(Leg *legs, size_t count) {
    bool same_directions = true;
    bool same_landing = true;
    for (size_t i = 1; i < count; i++) {
        if (strcmp(legs[i].key, legs->key) != 0)
            return false;
        same_directions = same_directions && legs[i].directions == legs->directions;
        same_landing = same_landing && legs[i].landing == legs->landing;
    }
    for (size_t i = 1; i < count && (same_directions || same_landing); i++) {
        legs->directions |= legs[i].directions;
        legs->landing |= legs[i].landing;
    }
    return same_directions || same_landing;
}

// A later leg is plain if it has the same turns after each kind of line in `before`.
static bool find_turns(Writer *writer, const Ways *ways, unsigned before, Leg *found) {
    Leg *legs = arena_alloc(writer->arena, ways->count, sizeof *legs);
    for (int slope = 0; slope < 2; slope++) {
        if (!(before >> slope & 1))
            continue;
        for (size_t i = 0; i < ways->count; i++) {
            const Way *way = &ways->items[i];
            if (!follows_lines(writer, way) || !only_turns(way) || word_zones(writer, way)[0])
                return false;
            legs[i] = plain_leg(writer, way, turns_after(way, slope));
        }
        if (!join_legs(legs, ways->count) ||
            (found->key != NULL && found->directions != legs->directions))
            return false;
        *found = *legs;
    }
    return found->directions != 0;
}

static Leg leg_of_choices(Writer *writer, const Ways *ways, const Leg *legs) {
    Phrases choices = {0};
    for (size_t i = 0; i < ways->count; i++) {
        const char *words = legs[i].directions == 0
                                ? legs[i].key
                                : phrase_as_noun(writer, word_way(writer, &ways->items[i], true));
        phrases_add(writer, &choices,
                    PHRASE(writer, "%s%s", words, phrase_landing(writer, legs[i].landing)));
    }
    phrases_add(writer, &choices, ways->has_more ? "one of many more" : "");
    const char *words = phrases_join(writer, &choices, ", or ");
    return (Leg){.wording = {.verb = "make", .noun = "", .rest = words}, .key = words};
}

static Leg leg_of(Writer *writer, const MoveRule *rule, const Chain *chain, bool is_first) {
    Ways ways = ways_of(writer, rule, is_first);
    bool is_whole = ways.count > 0 && !ways.has_more;
    Leg turning = {0};
    if (is_whole && chain->count > 0 &&
        find_turns(writer, &ways, chain_lines(chain, chain->count - 1), &turning))
        return turning;
    Leg *legs = arena_alloc(writer->arena, ways.count, sizeof *legs);
    for (size_t i = 0; i < ways.count; i++)
        legs[i] = (chain->count == 0 ? opening_leg : told_leg)(writer, &ways.items[i], is_first,
                                                               word_zones(writer, &ways.items[i]));
    return is_whole && join_legs(legs, ways.count) ? *legs : leg_of_choices(writer, &ways, legs);
}

Chain chain_of(Writer *writer, const MoveRule *rule, bool is_first) {
    Chain chain = {.legs = arena_alloc(writer->arena, (size_t)rule->part_count, sizeof(Leg)),
                   .least = rule->part_count};
    for (; chain.count < rule->part_count; chain.count++)
        chain.legs[chain.count] =
            leg_of(writer, &rule->parts[chain.count], &chain, is_first && chain.count == 0);
    return chain;
}

static bool must_capture(const Way *way) {
    return way->rule->kind == RULE_STEPS && way->rule->modes == MODE_CAPTURE;
}

// Those of the grid, since only `leave` starts outside it.
static CellSet starts_of(const Writer *writer, const Way *way) {
    return set_and(way_cells(way, UNLIMITED), board_grid(writer->board));
}

// Whether all that is said of the two as wholes is the same.
static bool have_one_setting(const Writer *writer, const Way *a, const Way *b) {
    const MoveRule *x = a->rule;
    const MoveRule *y = b->rule;
    return set_equal(starts_of(writer, a), starts_of(writer, b)) && set_equal(a->to, b->to) &&
           set_equal(x->along, y->along) && set_equal(a->returns, b->returns) &&
           x->unmoved == y->unmoved && x->only_checks == y->only_checks &&
           must_capture(a) == must_capture(b) && move_rule_takers(x) == move_rule_takers(y) &&
           !move_rule_shoots(x) && !move_rule_shoots(y);
}

static bool are_alike(const Leg *a, const Leg *b) {
    return strcmp(a->key, b->key) == 0 && a->landing == b->landing &&
           (a->directions == 0) == (b->directions == 0);
}

static bool join_directions(Way *into, const Way *way) {
    Chain *a = into->chain;
    const Chain *b = way->chain;
    if (b == NULL || a->count != b->count)
        return false;
    int differing = -1;
    for (int i = 0; i < a->count; i++) {
        bool differs = a->legs[i].directions != b->legs[i].directions;
        if (!are_alike(&a->legs[i], &b->legs[i]) || (differs && differing >= 0))
            return false;
        differing = differs ? i : differing;
    }
    if (differing >= 0)
        a->legs[differing].directions |= b->legs[differing].directions;
    return true;
}

static bool join_images(Way *into, const Way *way) {
    Chain *a = into->chain;
    const Chain *b = way->chain;
    if (b == NULL || a->count != b->count || a->is_mirrored || b->is_mirrored)
        return false;
    for (int i = 0; i < a->count; i++) {
        unsigned own = a->legs[i].directions;
        if (!are_alike(&a->legs[i], &b->legs[i]) || (i > 0 && own == 0) ||
            b->legs[i].directions != (i == 0 ? own : turns_mirrored(own)))
            return false;
    }
    return a->is_mirrored = true;
}

static bool is_start_of(const Chain *start, const Chain *whole) {
    if (start->count != whole->least - 1 || whole->legs[whole->count - 1].landing == 0 ||
        whole->legs[start->count - 1].landing == 0 ||
        (start->is_mirrored != whole->is_mirrored && (start->is_mirrored || start->count > 2)))
        return false;
    for (int i = 0; i < start->count; i++) {
        Leg leg = whole->legs[i];
        if (i == start->count - 1)
            leg.landing = whole->legs[whole->count - 1].landing;
        if (i > 0 && start->is_mirrored != whole->is_mirrored)
            leg.directions |= turns_mirrored(leg.directions);
        if (!are_alike(&leg, &start->legs[i]) || leg.directions != start->legs[i].directions)
            return false;
    }
    return true;
}

typedef enum { BY_DIRECTIONS, BY_IMAGES, BY_STARTS, MERGERS } Merger;

static bool join_starts(Writer *writer, Way *into, const Way *way) {
    if (set_any(way->returns) || move_rule_takers(way->rule) != 0)
        return false;
    Leg leg;
    Chain jump = {&leg, 1, 1, false};
    if (way->chain == NULL) {
        // Where a move goes on only from a man, the plain move is better told by itself.
        if (way->rule->kind != RULE_JUMP || !(into->chain->legs->landing & MODE_MOVE) ||
            word_limits(writer, way)[0] != '\0')
            return false;
        leg = opening_leg(writer, way, true, "");
    }
    const Chain *start = way->chain != NULL ? way->chain : &jump;
    if (!is_start_of(start, into->chain))
        return false;
    into->chain->least = start->least;
    return true;
}

static bool merge_any(Writer *writer, Ways *ways, Merger merger) {
    for (Way *into = ways->items; into < ways->items + ways->count; into++) {
        for (size_t i = 0; into->chain != NULL && i < ways->count; i++) {
            const Way *way = &ways->items[i];
            if (way == into || !have_one_setting(writer, into, way))
                continue;
            if (merger == BY_STARTS
                    ? join_starts(writer, into, way)
                    : (merger == BY_IMAGES ? join_images : join_directions)(into, way)) {
                ways_remove(ways, i);
                return true;
            }
        }
    }
    return false;
}

void chains_gather(Writer *writer, Ways *ways) {
    for (Way *way = ways->items; way < ways->items + ways->count; way++) {
        if (way->rule->kind == RULE_STEPS) {
            Chain chain = chain_of(writer, way->rule, true);
            way->chain = arena_copy(writer->arena, &chain, 1, sizeof chain);
        }
    }
    for (Merger merger = 0; merger < MERGERS; merger++)
        while (merge_any(writer, ways, merger))
            continue;
}
