// Where men can go and what they attack, straight from the tables. Only for files that are built
// once for each width of set.
#ifndef FERZ_GAME_ATTACKS_H
#define FERZ_GAME_ATTACKS_H

#include "game/kernel.h"

// `occupied` leaves out the man himself, so that a path may lead back to his cell.
// `hurdles` are those of them that he may hop.
ALWAYS_INLINE void reach_by_trie(const Movement *movement, int from, CellSet occupied,
                                 CellSet hurdles, Reach *reach) {
    const TrieNode *end = movement->trie + movement->trie_first[from + 1];
    for (const TrieNode *node = movement->trie + movement->trie_first[from]; node < end;) {
        CellSet cell = set_of(node->cell);
        reach->quiet = set_or(reach->quiet, set_if(cell, node->stops & MODE_MOVE));
        reach->captures = set_or(reach->captures, set_if(cell, node->stops & MODE_CAPTURE));
        if (set_meets(node->pass == PASS_HOP ? hurdles : occupied, cell) !=
            (node->pass == PASS_HOP))
            node += node->skip;
        else
            node++;
    }
}

ALWAYS_INLINE CellSet reach_by_rays(const Word *rays, int up, int down, int from,
                                    CellSet occupied) {
    CellSet cells = set_none();
    size_t ray = (size_t)from * (size_t)(up + down);
    for (int i = 0; i < up; i++)
        cells = set_or(cells, set_ray_up(set_at(rays, ray++), occupied));
    for (int i = 0; i < down; i++)
        cells = set_or(cells, set_ray_down(set_at(rays, ray++), occupied));
    return cells;
}

// Naming the usual counts lets the compiler unroll them.
ALWAYS_INLINE CellSet reach_by_slides(const Movement *movement, int from, CellSet occupied) {
    int up = movement->rays_up;
    int down = movement->rays_down;

    if (up == 2 && down == 2)
        return reach_by_rays(movement->rays, 2, 2, from, occupied);
    if (up == 4 && down == 4)
        return reach_by_rays(movement->rays, 4, 4, from, occupied);
    return reach_by_rays(movement->rays, up, down, from, occupied);
}

// Where `men` arrive by one march, whatever stands there.
ALWAYS_INLINE CellSet reach_by_march(const March *march, CellSet men, CellSet clear) {
    CellSet targets = set_rotate(set_and(men, march->from), march->shift);
    return march->gate_shift == 0 ? targets
                                  : set_and(targets, set_rotate(clear, march->gate_shift));
}

// All moves but captures in legs.
ALWAYS_INLINE Reach reach_over(const Movement *movement, int from, CellSet occupied,
                               CellSet hurdles) {
    size_t leaps = (size_t)from * LEAP_SETS;
    Reach reach = {set_at(movement->leaps, leaps + LEAPS_QUIET),
                   set_at(movement->leaps, leaps + LEAPS_CAPTURE)};
    if (set_within(set_at(movement->leaps, leaps + LEAPS_GATES), occupied) && !movement->hops)
        return reach;
    CellSet slides = reach_by_slides(movement, from, occupied);
    reach = (Reach){set_or(reach.quiet, slides), set_or(reach.captures, slides)};
    if (movement->trie_first != NULL)
        reach_by_trie(movement, from, set_minus(occupied, set_of(from)),
                      set_minus(hurdles, set_of(from)), &reach);
    return reach;
}

// The same for a man who may hop anybody.
ALWAYS_INLINE Reach reach_of(const Movement *movement, int from, CellSet occupied) {
    return reach_over(movement, from, occupied, occupied);
}

// The men on the board, as they are or as a move would leave them.
typedef struct {
    CellSet attackers; // and walls
    CellSet defenders;
    const Man *board; // as they are; NULL where it does not matter who the hurdles are
    int arrival;      // where the move would put this man, if he is one:
    Man arriving;
} Scene;

ALWAYS_INLINE Scene scene_of(const Position *position, Side attacker) {
    return (Scene){.attackers = set_or(position->army[attacker], position_walls(position)),
                   .defenders = position->army[side_other(attacker)],
                   .board = position->board};
}

// The two entries that bound the routes from `source` to `target`.
ALWAYS_INLINE const uint32_t *routes_between(const Variant *variant, const RouteTable *table,
                                             int source, int target) {
    return &table->first[target * variant->board.cell_count + source];
}

// The cells on one man's routes to the target. `stride` sets describe each route.
ALWAYS_INLINE CellSet cells_on_routes(const Variant *variant, const RouteTable *table, int source,
                                      int target, size_t stride) {
    CellSet cells = set_none();
    if (table->sources == NULL || !set_has(set_at(table->sources, (size_t)target), source))
        return cells;
    const uint32_t *bounds = routes_between(variant, table, source, target);
    for (size_t set = bounds[0] * stride; set < bounds[1] * stride; set++)
        cells = set_or(cells, set_at(table->sets, set));
    return cells;
}

ALWAYS_INLINE bool plain_route_is_open(const Variant *variant, const RouteTable *table, int source,
                                       int target, CellSet occupied) {
    const uint32_t *bounds = routes_between(variant, table, source, target);
    for (size_t route = bounds[0]; route < bounds[1]; route++)
        if (!set_meets(set_at(table->sets, route), occupied))
            return true;
    return false;
}

ALWAYS_INLINE bool men_will_do(TypeSet unfit, CellSet men, Scene scene) {
    while (unfit != 0 && scene.board != NULL && set_any(men)) {
        int cell = set_pop(&men);
        Man man =
            scene.arriving != NO_MAN && cell == scene.arrival ? scene.arriving : scene.board[cell];
        if (types_have(unfit, man_type(man)))
            return false;
    }
    return true;
}

ALWAYS_INLINE bool screened_route_is_open(const Variant *variant, const RouteTable *table,
                                          int source, int target, Scene scene) {
    const uint32_t *bounds = routes_between(variant, table, source, target);
    CellSet occupied = set_or(scene.attackers, scene.defenders);
    for (size_t route = bounds[0]; route < bounds[1]; route++)
        if (!set_meets(set_at(table->sets, route * SCREEN_SETS + SCREEN_CLEAR), occupied) &&
            set_within(set_at(table->sets, route * SCREEN_SETS + SCREEN_VICTIMS),
                       scene.defenders) &&
            set_within(set_at(table->sets, route * SCREEN_SETS + SCREEN_HURDLES), occupied) &&
            men_will_do(table->shuns, set_at(table->sets, route * SCREEN_SETS + SCREEN_HURDLES),
                        scene) &&
            men_will_do(table->spares, set_at(table->sets, route * SCREEN_SETS + SCREEN_VICTIMS),
                        scene))
            return true;
    return false;
}

// Which of `men`, who all have this movement, attack `target`.
ALWAYS_INLINE CellSet attackers_among(const Variant *variant, const Movement *movement, CellSet men,
                                      int target, Scene scene) {
    CellSet found = set_and(men, set_at(movement->leap_sources, (size_t)target));
    if (movement->plain.sources != NULL) {
        CellSet occupied = set_or(scene.attackers, scene.defenders);
        for (CellSet near = set_and(men, set_at(movement->plain.sources, (size_t)target));
             set_any(near);) {
            int source = set_pop(&near);
            if (plain_route_is_open(variant, &movement->plain, source, target, occupied))
                set_add(&found, source);
        }
    }
    if (movement->screened.sources != NULL) {
        for (CellSet near = set_and(men, set_at(movement->screened.sources, (size_t)target));
             set_any(near);) {
            int source = set_pop(&near);
            if (screened_route_is_open(variant, &movement->screened, source, target, scene))
                set_add(&found, source);
        }
    }
    return found;
}

ALWAYS_INLINE CellSet attackers_in_scene(const Position *position, int target, Side side,
                                         Scene scene) {
    const Variant *variant = position->variant;
    CellSet found = set_none();
    for (int man = FIRST_MAN + (int)side; man < variant->man_end; man += 2) {
        CellSet men = set_and(position->men[man], scene.attackers);
        if (set_any(men))
            found = set_or(found, attackers_among(variant, &variant->pieces[man].movement, men,
                                                  target, scene));
    }
    return found;
}

#endif
