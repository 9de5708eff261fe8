#include "book/moves/ways.h"

#include "compile/board/directions.h"

#include <string.h>

static unsigned allowed_directions(Shape shape, const MoveRule *rule, bool has_bearing) {
    const Board upright = {.shape = shape}; // forward is up everywhere
    Directions directions = directions_of(&upright, rule->leap);
    unsigned bits = 0;
    for (int i = 0; i < directions.count; i++) {
        unsigned fits = directions_describe(&upright, &directions, i, WHITE, 0, NULL);
        int bit = rule_is_in_line(rule) ? 2 * i + (rule->leap[1] != 0) : i;
        for (int j = 0; j < rule->dir_count; j++)
            if (has_bearing || (rule->dirs[j] & ~fits) == 0)
                bits |= 1U << bit;
    }
    return bits;
}

// Where the board lets a rule of this kind start.
static CellSet possible_starts(const Board *board, const MoveRule *rule) {
    CellSet cells =
        rule->kind == RULE_ENTER || rule->kind == RULE_LEAVE ? set_none() : board->cells;
    for (int cell = board->grid_cells; cell < board->cell_count; cell++) {
        if (rule->kind == RULE_LEAVE)
            set_add(&cells, cell);
        else if (rule->kind == RULE_JUMP)
            set_remove(&cells, cell);
        else if (rule->kind == RULE_ENTER && set_has(rule->to, cell))
            cells = set_or(cells, board->borders[cell - board->grid_cells]);
    }
    return cells;
}

static bool have_one_manner(const MoveRule *x, const MoveRule *y) {
    return x->lame == y->lame && x->over == y->over && x->beyond == y->beyond &&
           x->shoots == y->shoots && x->unmoved == y->unmoved && x->only_checks == y->only_checks &&
           x->ends_on_man == y->ends_on_man;
}

static bool have_one_slope(const MoveRule *x, const MoveRule *y) {
    return x->leap[1] == y->leap[1] && x->leap[2] == y->leap[2];
}

// Whether the two are jumps that differ at most in directions, modes, starting cells and range.
static bool are_akin(const Way *a, const Way *b) {
    const MoveRule *x = a->rule;
    const MoveRule *y = b->rule;
    bool same_leap =
        x->in_space == y->in_space && x->leap[0] == y->leap[0] &&
        (have_one_slope(x, y) || (way_is_in_line(a) && way_is_in_line(b) && x->turn_count == 0));
    return x->kind == RULE_JUMP && y->kind == RULE_JUMP && same_leap && have_one_manner(x, y) &&
           x->least == y->least && x->en_passant == y->en_passant && set_equal(x->to, y->to) &&
           set_equal(x->along, y->along) && strcmp(a->bearing, b->bearing) == 0 &&
           x->turn_count == y->turn_count &&
           (x->turn_count == 0 ||
            memcmp(x->turns, y->turns, (size_t)x->turn_count * sizeof *x->turns) == 0);
}

static bool merge_ranges(Way *into, const Way *way) {
    if (!are_akin(into, way) || into->modes != way->modes || into->directions != way->directions)
        return false;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        if (way->most[cell] > into->most[cell])
            into->most[cell] = way->most[cell];
    into->returns = set_or(into->returns, way->returns);
    return true;
}

static bool merge_modes(Way *into, const Way *way) {
    if (!are_akin(into, way) || into->directions != way->directions ||
        !have_one_slope(into->rule, way->rule) || way->rule->shoots || way->rule->en_passant != 0 ||
        set_any(set_or(into->returns, way->returns)) ||
        memcmp(into->most, way->most, sizeof way->most) != 0)
        return false;
    into->modes |= way->modes;
    return true;
}

static bool merge_directions(Way *into, const Way *way) {
    if (!are_akin(into, way) || into->modes != way->modes ||
        memcmp(into->most, way->most, sizeof way->most) != 0 ||
        !set_equal(into->returns, way->returns))
        return false;
    if (way->is_by_jump && !have_one_slope(into->rule, way->rule))
        return false;
    into->directions |= way->directions;
    return true;
}

static void add_way(Writer *writer, Ways *ways, const Way *way, bool (*merge)(Way *, const Way *)) {
    for (size_t i = 0; i < ways->count; i++)
        if (merge(&ways->items[i], way))
            return;
    if (ways->count == MOST_WAYS) {
        ways->has_more = true;
        return;
    }
    ways->items =
        arena_reserve(writer->arena, ways->items, &ways->capacity, ways->count + 1, sizeof *way);
    ways->items[ways->count++] = *way;
}

static void add_rule(Writer *writer, const MoveRule *rule, bool is_first, Ways *ways) {
    Way way = {.rule = rule,
               .directions = all_directions(writer->board),
               .bearing = "",
               .modes = rule->modes,
               .to = rule->to};
    if (rule->kind == RULE_JUMP) {
        way.bearing = phrase_bearing(writer, rule, is_first);
        bool has_bearing = way.bearing[0] != '\0';
        way.directions = rule->in_space
                             ? space_directions(rule, has_bearing)
                             : allowed_directions(writer->board->shape, rule, has_bearing);
        for (int i = 0; i < rule->dir_count && !is_first; i++)
            way.is_by_jump |= (rule->dirs[i] & DIR_BEARINGS) != 0;
    }
    CellSet starts = set_and(rule->from, possible_starts(writer->board, rule));
    if (!rule->has_paths)
        return;
    way.returns = set_if(starts, rule->null_move);
    while (set_any(starts))
        way.most[set_pop(&starts)] = rule->most;
    add_way(writer, ways, &way, merge_ranges);
}

static void gather(Writer *writer, const MoveRule *rule, bool is_first, Ways *ways) {
    if (rule->kind != RULE_ANY)
        add_rule(writer, rule, is_first, ways);
    for (int i = 0; rule->kind == RULE_ANY && i < rule->part_count; i++)
        gather(writer, &rule->parts[i], is_first, ways);
}

static Ways merged_by(Writer *writer, const Ways *ways, bool (*merge)(Way *, const Way *)) {
    Ways merged = {.has_more = ways->has_more};
    for (size_t i = 0; i < ways->count; i++)
        add_way(writer, &merged, &ways->items[i], merge);
    return merged;
}

Ways ways_of(Writer *writer, const MoveRule *rule, bool is_first) {
    Ways ways = {0};
    gather(writer, rule, is_first, &ways);
    if (ways.count < 2)
        return ways;
    ways = merged_by(writer, &ways, merge_modes);
    return merged_by(writer, &ways, merge_directions);
}

void ways_remove(Ways *ways, size_t index) {
    memmove(&ways->items[index], &ways->items[index + 1], (--ways->count - index) * sizeof(Way));
}

static bool leaps_two_cells(const Way *way) {
    return way->rule->kind == RULE_JUMP && way->rule->leap[0] == 2 && !way->rule->in_space &&
           !way->rule->lame && way->directions == WAY_ALL && way->bearing[0] == '\0' &&
           way_longest(way) == 1;
}

static bool completes_ring(const Way *knight, const Way *lines) {
    if (!leaps_two_cells(knight) || way_is_in_line(knight) || !leaps_two_cells(lines) ||
        !way_is_in_line(lines))
        return false;
    MoveRule rule = *lines->rule;
    rule.leap[1] = knight->rule->leap[1];
    Way twin = *lines;
    twin.rule = &rule;
    Way merged = *knight;
    return merge_directions(&merged, &twin);
}

void ways_join_rings(const Writer *writer, Ways *ways) {
    for (size_t i = 0; writer->board->shape != SHAPE_HEX && i < ways->count; i++) {
        for (size_t j = 0; j < ways->count; j++) {
            if (completes_ring(&ways->items[i], &ways->items[j])) {
                ways->items[i].is_ring = true;
                ways_remove(ways, j);
                return;
            }
        }
    }
}

CellSet way_cells(const Way *way, int most) {
    CellSet cells = set_none();
    for (int cell = 0; cell < MAX_CELLS; cell++)
        if (way->most[cell] > 0 && way->most[cell] <= most)
            set_add(&cells, cell);
    return cells;
}

int way_longest(const Way *way) {
    int longest = 0;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        longest = way->most[cell] > longest ? way->most[cell] : longest;
    return longest;
}
