// Threats to end the game, and the quiet moves that make them: checks, attacks on a man whose loss
// is fatal, the last steps to a goal, and offers that must be taken. All are guesses, which the
// search puts to the test.
#ifndef FERZ_ENGINE_EVAL_FORCING_H
#define FERZ_ENGINE_EVAL_FORCING_H

#include "engine/eval/camp.h"

// The men of `side`, other than royal ones, whose capture would lose him the game.
ALWAYS_INLINE CellSet vital_men(const Traits *traits, const Position *position, Side side) {
    CellSet vital = set_none();
    const CellSet *perils = traits->perils[side_other(side)];
    CellSet royals = position_royal_kind(position, side);
    if (perils != NULL && set_count(royals) == 1)
        vital = set_and(perils[set_first(royals)], position->army[side]);
    for (TypeSet types = traits->vital_types[side]; types != 0; types &= types - 1) {
        const Piece *piece = &traits->variant->pieces[man_of(__builtin_ctzll(types), side)];
        CellSet men = position_men_of_types(position, side, piece->forms);
        vital = set_or(vital, set_if(men, set_count(men) == 1));
    }
    return set_minus(vital, royals);
}

// Whether a man on one of the cells would attack the target.
ALWAYS_INLINE bool attacks_from(const Traits *traits, Man man, CellSet cells, int target,
                                Scene scene) {
    cells = set_and(cells, sources_of(traits, man, target));
    return set_any(cells) &&
           set_any(attackers_among(traits->variant, &traits->variant->pieces[man].movement, cells,
                                   target, scene));
}

// Whether one of the scene's attackers, who are men of `side`, has an open route to the target.
ALWAYS_INLINE bool is_attacked(const Traits *traits, const Position *position, int target,
                               Side side, Scene scene) {
    CellSet men = set_and(position->army[side], scene.attackers);
    for (CellSet near = set_and(men, traits->sources[side][target]); set_any(near);) {
        int cell = set_pop(&near);
        if (attacks_from(traits, position->board[cell], set_of(cell), target, scene))
            return true;
    }
    return false;
}

// What the player to move may aim at.
typedef struct {
    int royal;       // or NO_ROYAL
    CellSet targets; // he, and the vital men
    CellSet screens; // to leave or enter one of these cells may discover a check
} Aim;

ALWAYS_INLINE Aim aim_of(const Traits *traits, const Position *position) {
    const Variant *variant = traits->variant;
    Side side = position->state.side;
    CellSet royals = position_royal_kind(position, side_other(side));
    Aim aim = {NO_ROYAL, vital_men(traits, position, side_other(side)), set_none()};
    if (!set_any(royals) || (variant->bars & BARS_CHECKS) != 0)
        return aim;
    aim.royal = set_first(royals);
    set_add(&aim.targets, aim.royal);
    for (CellSet near = set_and(position->army[side], traits->sources[side][aim.royal]);
         set_any(near);) {
        int cell = set_pop(&near);
        const Movement *movement = &variant->pieces[position->board[cell]].movement;
        CellSet plain = cells_on_routes(variant, &movement->plain, cell, aim.royal, 1);
        CellSet screened =
            cells_on_routes(variant, &movement->screened, cell, aim.royal, SCREEN_SETS);
        aim.screens = set_or(aim.screens, set_or(set_and(plain, position->army[side]), screened));
    }
    return aim;
}

ALWAYS_INLINE bool is_forcing(const Traits *traits, const Position *position, const Aim *aim,
                              Move move) {
    Side side = position->state.side;
    int from = move_from(move);
    int to = move_to(move);
    Man man = position_mover(position, move);
    const uint8_t *to_goal = traits->men[man].to_goal;
    if (to_goal[to] <= traits->sprint[side] && to_goal[to] < to_goal[from])
        return true;
    Scene scene = scene_of(position, side);
    set_remove(&scene.attackers, from);
    for (CellSet targets = aim->targets; set_any(targets);)
        if (attacks_from(traits, man, set_of(to), set_pop(&targets), scene))
            return true;
    if ((traits->variant->bars & BARS_DECLINING) != 0 &&
        is_attacked(traits, position, to, side_other(side),
                    (Scene){.attackers = scene.defenders, .defenders = scene.attackers}))
        return true;
    if (!set_meets(aim->screens, set_or(set_of(from), set_of(to))))
        return false;
    set_add(&scene.defenders, to); // he blocks and screens, but his own attack has been tried
    return is_attacked(traits, position, aim->royal, side, scene);
}

// By type: the cells where a man's arrival might be forcing. They rule out most moves at once.
ALWAYS_INLINE void find_posts(const Traits *traits, Side side, const Aim *aim, CellSet *posts) {
    int types = traits->variant->type_count;
    TypeSet anywhere =
        (traits->variant->bars & BARS_DECLINING) != 0 ? ~(TypeSet)0 : traits->runners[side];
    for (int type = 0; type <= types; type++)
        posts[type] = set_or(aim->screens, set_if(set_all(), types_have(anywhere, type)));
    for (CellSet targets = aim->targets; set_any(targets);) {
        const Word *sources = sources_by_type(traits, side, set_pop(&targets));
        for (int type = 1; type <= types; type++)
            posts[type] = set_or(posts[type], set_at(sources, (size_t)type));
    }
}

static int sift_forcing(const Values *values, const Position *position, Move *moves, int count) {
    const Traits *traits = values->traits;
    Aim aim = aim_of(traits, position);
    CellSet posts[MAX_PIECE_TYPES + 1];
    find_posts(traits, position->state.side, &aim, posts);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        CellSet hopes =
            set_or(set_and(posts[man_type(position_mover(position, move))], set_of(move_to(move))),
                   set_and(aim.screens, set_of(move_from(move))));
        if (set_any(hopes) && is_forcing(traits, position, &aim, move)) {
            moves[i] = moves[kept];
            moves[kept++] = move;
        }
    }
    return kept;
}

// Where a man can go, safely or not.
ALWAYS_INLINE CellSet destinations(const Position *position, int from) {
    Man man = position->board[from];
    Reach reach =
        reach_of(&position->variant->pieces[man].movement, from, position_occupied(position));
    return set_or(set_and(reach.quiet, position->men[NO_MAN]),
                  set_and(reach.captures, position->army[side_other(man_side(man))]));
}

ALWAYS_INLINE bool can_check(const Traits *traits, const Position *position, Side side) {
    CellSet royals = position_royal_kind(position, side_other(side));
    if (!set_any(royals))
        return false;
    int royal = set_first(royals);
    Scene scene = scene_of(position, side);
    for (CellSet men = position->army[side]; set_any(men);) {
        int from = set_pop(&men);
        if (attacks_from(traits, position->board[from], destinations(position, from), royal, scene))
            return true;
    }
    const Roster *roster = &traits->rosters[side];
    for (int i = 0; traits->variant->has_hands && i < roster->count; i++) {
        Man man = roster->men[i];
        CellSet cells = set_and(position->men[NO_MAN], traits->variant->pieces[man].drop.cells);
        if (position->hand[man] > 0 && attacks_from(traits, man, cells, royal, scene))
            return true;
    }
    return false;
}

ALWAYS_INLINE bool can_reach_goal(const Traits *traits, const Position *position, Side side) {
    CellSet runners = position_men_of_types(position, side, traits->runners[side]);
    for (runners = set_and(runners, traits->doorsteps[side]); set_any(runners);) {
        int from = set_pop(&runners);
        const ManTraits *runner = &traits->men[position->board[from]];
        Scene scene = scene_of(position, side_other(side));
        set_remove(&scene.defenders, from);
        for (CellSet cells = destinations(position, from); set_any(cells);) {
            int to = set_pop(&cells);
            if (runner->to_goal[to] == 0 &&
                (runner->role != ROLE_ROYAL ||
                 !is_attacked(traits, position, to, side_other(side), scene)))
                return true;
        }
    }
    return false;
}

static bool threatens_win(const Values *values, const Position *position, Side side) {
    const Traits *traits = values->traits;
    for (CellSet vital = vital_men(traits, position, side_other(side)); set_any(vital);) {
        int cell = set_pop(&vital);
        if (is_attacked(traits, position, cell, side, scene_of(position, side)) &&
            set_any(position->kernel->attackers(position, cell, side)))
            return true;
    }
    return can_reach_goal(traits, position, side) ||
           (traits_checks_left(traits, position, side) == 1 && can_check(traits, position, side));
}

#endif
