// Ways to judge moves without making them, where the routes to one royal man do not tell all. Only
// for files that are built once for each width of set.
#ifndef FERZ_GAME_SHORTCUTS_H
#define FERZ_GAME_SHORTCUTS_H

#include "game/generator/guard.h"
#include "game/odd_moves.h"

// Whether a capture of one leg is safe, by the sets that it would leave.
ALWAYS_INLINE bool capture_is_safe(const Position *position, const Rule *rule, const Shield *shield,
                                   int king, Move move) {
    Side enemy = side_other(position->state.side);
    CellSet gone = rule->family->sweep(rule->data, position, move_to(move));
    int royal = move_from(move) == king ? move_to(move) : king;
    if (set_has(gone, royal))
        return false;
    CellSet rivals = position_royal_kind(position, enemy);
    if (set_has(shield->havens, royal) || (set_any(rivals) && set_within(rivals, gone)))
        return true;
    Scene scene = scene_of(position, enemy);
    CellSet to = set_of(move_to(move));
    scene.attackers = set_minus(scene.attackers, set_or(gone, to));
    scene.defenders =
        set_minus(set_or(set_minus(scene.defenders, set_of(move_from(move))), to), gone);
    return !set_any(set_minus(attackers_in_scene(position, royal, enemy, scene), shield->harmless));
}

// Keeps the safe moves of a side whose one royal man has a family's shield. Quiet moves go by the
// routes to him, as in any game.
static inline Move *keep_shielded(Position *position, const Rule *rule, const Shield *shield,
                                  int king, Move *moves, const Move *end) {
    CellSet pins[MAX_CELLS];
    Guard guard;
    guard_start(&guard, king, pins);
    CellSet occupied = position_occupied(position);
    const Movement *movement = &position->variant->pieces[position->board[king]].movement;
    guard_king(&guard, position, set_minus(reach_of(movement, king, occupied).quiet, occupied),
               shield->harmless);
    CellSet escapes = set_or(guard.escapes, shield->havens);
    if (set_has(shield->havens, king))
        guard_start(&guard, king, pins);
    for (const Move *move = moves; move < end; move++) {
        int from = move_from(*move);
        int to = move_to(*move);
        bool is_safe;
        if (from == to || set_any(guard.fragile))
            is_safe = move_is_safe(position, *move);
        else if (position->board[to] != NO_MAN)
            is_safe = capture_is_safe(position, rule, shield, king, *move);
        else if (from == king)
            is_safe = set_has(escapes, to);
        else
            is_safe = set_has(guard.evasions, to) &&
                      (!set_has(guard.pinned, from) || set_has(pins[from], to));
        *moves = *move;
        moves += is_safe;
    }
    return moves;
}

// Whether a move of the player's might change who his royal men are.
ALWAYS_INLINE bool may_crown(const Position *position) {
    const Variant *variant = position->variant;
    Side side = position->state.side;
    return variant->crowns ||
           (variant->holds_royals && position_held(position, side, variant->royal_types[side]) > 0);
}

// The men who shelter no royal man, and so may go anywhere; but a promotion may make one royal.
static inline CellSet carefree_men(const Position *position) {
    if (!variant_promises(position->variant, PROMISES_OF_SAFETY))
        return set_none();
    CellSet royals = position_royals(position, position->state.side);
    CellSet men = set_minus(position->army[position->state.side], royals);
    while (set_any(royals)) {
        CellSet pins[MAX_CELLS];
        Guard guard;
        guard_start(&guard, set_pop(&royals), pins);
        guard_king(&guard, position, set_none(), set_none());
        if (set_any(guard.fragile) || !set_within(set_all(), guard.evasions))
            return set_none();
        men = set_minus(men, guard.pinned);
    }
    return men;
}

// The enemy's royal man, if he has just one, and a plain move's two cells tell whether it can check
// him. Else NO_CELL.
ALWAYS_INLINE int foreseeable_target(const Position *position) {
    const Variant *variant = position->variant;
    CellSet royals = position_royal_kind(position, side_other(position->state.side));
    bool is_plain = variant_promises(variant, PROMISES_OF_SAFETY) && !variant->has_aftermath &&
                    !variant->has_far_victims;
    return is_plain && set_count(royals) == 1 ? set_first(royals) : NO_CELL;
}

// The cells on the routes from the men of `side` to the target, open or not.
static inline CellSet routes_to(const Position *position, Side side, int target) {
    const Variant *variant = position->variant;
    CellSet cells = set_none();
    for (CellSet men = position->army[side]; set_any(men);) {
        int cell = set_pop(&men);
        const Movement *movement = &variant->pieces[position->board[cell]].movement;
        cells = set_or(cells, cells_on_routes(variant, &movement->plain, cell, target, 1));
        cells =
            set_or(cells, cells_on_routes(variant, &movement->screened, cell, target, SCREEN_SETS));
    }
    return cells;
}

// A plain move checks by its own man, or else by leaving or entering one of the `routes`.
ALWAYS_INLINE bool may_check(const Position *position, Move move, int royal, CellSet routes) {
    const Variant *variant = position->variant;
    int from = move_from(move);
    int to = move_to(move);
    if (move != move_new(MOVE_PLAIN, from, to))
        return true;
    Side side = position->state.side;
    Scene scene = scene_of(position, side);
    scene.arrival = to;
    scene.arriving = variant->pieces[position->board[from]].after_move;
    scene.attackers = set_or(set_minus(scene.attackers, set_of(from)), set_of(to));
    scene.defenders = set_minus(scene.defenders, set_of(to));
    return set_any(attackers_among(variant, &variant->pieces[scene.arriving].movement, set_of(to),
                                   royal, scene)) ||
           (set_meets(routes, set_or(set_of(from), set_of(to))) &&
            set_any(attackers_in_scene(position, royal, side, scene)));
}

#endif
