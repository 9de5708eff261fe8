#include "compile/board/travel.h"

#include <string.h>

void travel_steps(const Variant *variant, Man man, CellSet steps[MAX_CELLS]) {
    for (int cell = 0; cell < variant->board.cell_count; cell++)
        steps[cell] = paths_stops(variant->pieces[man].paths[cell], MODE_BOTH);
}

CellSet travel_closure(const CellSet steps[MAX_CELLS], CellSet start) {
    CellSet reached = start;
    for (CellSet open = start; set_any(open);) {
        CellSet found = set_minus(steps[set_pop(&open)], reached);
        reached = set_or(reached, found);
        open = set_or(open, found);
    }
    return reached;
}

// A cell whose range is known brings all of it at once, and none of that need be followed.
void travel_ranges(const CellSet steps[MAX_CELLS], CellSet cells, CellSet ranges[MAX_CELLS]) {
    for (CellSet known = set_none(); set_any(cells);) {
        int start = set_pop(&cells);
        CellSet reached = set_of(start);
        for (CellSet open = reached; set_any(open);) {
            int cell = set_pop(&open);
            bool is_known = set_has(known, cell);
            open = is_known ? set_minus(open, ranges[cell])
                            : set_or(open, set_minus(steps[cell], reached));
            reached = set_or(reached, is_known ? ranges[cell] : steps[cell]);
        }
        ranges[start] = reached;
        set_add(&known, start);
    }
}

void travel_arrive(const Variant *variant, Man man, int cell, CellSet ends,
                   CellSet reach[MAX_MEN]) {
    const Piece *piece = &variant->pieces[man];
    const Promotion *promotion = &piece->promotion;
    for (int i = 0; i < promotion->count; i++) {
        Man promoted = man_of(promotion->types[i], man_side(man));
        reach[promoted] = set_or(reach[promoted], set_and(ends, promotion->may[cell]));
    }
    if (promotion->count > 0)
        ends = set_minus(ends, promotion->must[cell]);
    reach[piece->after_move] = set_or(reach[piece->after_move], ends);
}

void travel_spread(const Variant *variant, CellSet *reach) {
    CellSet done[MAX_MEN] = {0};
    for (bool grew = true; grew;) {
        grew = false;
        for (int man = FIRST_MAN; man < variant->man_end; man++) {
            const Piece *piece = &variant->pieces[man];
            CellSet fresh = set_minus(reach[man], done[man]);
            done[man] = reach[man];
            grew |= set_any(fresh);
            Man held = piece->captured_as;
            if (held != NO_MAN && set_any(fresh) && (!piece->royal || variant->has_spare_royals))
                reach[held] = set_or(reach[held], variant->pieces[held].drop.cells);
            Man face = man_of(piece->drop.other_face, man_side((Man)man));
            if (piece->drop.other_face != 0 && set_any(fresh))
                reach[face] = set_or(reach[face], variant->pieces[face].drop.cells);
            while (set_any(fresh)) {
                int cell = set_pop(&fresh);
                travel_arrive(variant, (Man)man, cell, paths_stops(piece->paths[cell], MODE_BOTH),
                              reach);
            }
        }
    }
}

void travel_distances(const Board *board, const CellSet steps[MAX_CELLS], CellSet goals,
                      uint8_t distances[MAX_CELLS]) {
    memset(distances, FAR_AWAY, MAX_CELLS);
    CellSet left = board->cells;
    for (int distance = 0; set_any(goals) && distance < FAR_AWAY; distance++) {
        CellSet layer = goals;
        left = set_minus(left, layer);
        while (set_any(goals))
            distances[set_pop(&goals)] = (uint8_t)distance;
        for (CellSet cells = left; set_any(cells);) {
            int cell = set_pop(&cells);
            if (set_meets(steps[cell], layer))
                set_add(&goals, cell);
        }
    }
}

CellSet travel_promoting(const Variant *variant, Man man, const CellSet steps[MAX_CELLS]) {
    const Promotion *promotion = &variant->pieces[man].promotion;
    CellSet cells = set_none();
    for (int cell = 0; promotion->count > 0 && cell < variant->board.cell_count; cell++)
        if (set_meets(steps[cell], promotion->may[cell]))
            set_add(&cells, cell);
    return cells;
}
