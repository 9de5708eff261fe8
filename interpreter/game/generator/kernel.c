// The move generator.
#include "game/kernel.h"

#include "game/ending.h"
#include "game/generator/shortcuts.h"

// A constant wherever it is passed, so that each task compiles to code of its own.
typedef enum { LIST_ALL, LIST_NOISY, COUNT_ALL } Task;

typedef struct {
    Move *end;
    int unlisted; // moves that were only counted
} Output;

// The cells that a move may end on.
typedef struct {
    CellSet occupied;
    CellSet empty;
    CellSet prey;
} Field;

static CellSet attackers(const Position *position, int cell, Side side) {
    CellSet men = attackers_in_scene(position, cell, side, scene_of(position, side));
    if (position->variant->hooks.threaten->family != NULL)
        men = set_or(men, threats_by_families(position, cell, side));
    for (const Rule *rule = position->variant->hooks.attack; set_any(men) && rule->family; rule++)
        men = rule->family->attack(rule->data, position, men, cell, side);
    return men;
}

static bool in_check(const Position *position, Side side) {
    for (CellSet royals = position_royals(position, side); set_any(royals);)
        if (set_any(attackers(position, set_pop(&royals), side_other(side))))
            return true;
    FOR_EACH_RULE(rule, position->variant->hooks.checks)
        if (rule->family->checks(rule->data, position, side))
            return true;
    return false;
}

ALWAYS_INLINE CellSet men_of_either_side(const Position *position, TypeSet types) {
    return set_or(position_men_of_types(position, WHITE, types),
                  position_men_of_types(position, BLACK, types));
}

// For a man who never takes, or never hops, some others.
static __attribute__((noinline)) Reach choosy_reach(const Position *position, const Piece *piece,
                                                    const Movement *movement, int from,
                                                    CellSet occupied) {
    Reach reach = reach_over(movement, from, occupied,
                             set_minus(occupied, men_of_either_side(position, piece->shuns)));
    reach.captures = set_minus(reach.captures, men_of_either_side(position, piece->spares));
    return reach;
}

static Reach reach(const Position *position, const Movement *movement, int from) {
    return choosy_reach(position, &position->variant->pieces[position->board[from]], movement, from,
                        position_occupied(position));
}

static CellSet cover(const Position *position, Man man, const Movement *movement, CellSet cells) {
    CellSet occupied = position_occupied(position);
    CellSet hurdles =
        set_minus(occupied, men_of_either_side(position, position->variant->pieces[man].shuns));
    CellSet covered = set_none();
    while (set_any(cells))
        covered =
            set_or(covered, reach_over(movement, set_pop(&cells), occupied, hurdles).captures);
    return covered;
}

static CellSet sources(const Movement *movement, int target) {
    CellSet cells = set_at(movement->leap_sources, (size_t)target);
    if (movement->plain.sources != NULL)
        cells = set_or(cells, set_at(movement->plain.sources, (size_t)target));
    if (movement->screened.sources != NULL)
        cells = set_or(cells, set_at(movement->screened.sources, (size_t)target));
    return cells;
}

static int keep_unchecking(Position *position, Move *moves, int count) {
    Side side = position->state.side;
    int royal = foreseeable_target(position);
    bool foresees = royal != NO_CELL && !in_check(position, side_other(side));
    CellSet routes = foresees ? routes_to(position, side, royal) : set_none();
    int kept = 0;
    for (int i = 0; i < count; i++)
        if ((foresees && !may_check(position, moves[i], royal, routes)) ||
            !move_checks(position, moves[i]))
            moves[kept++] = moves[i];
    return kept;
}

static bool strikes(const Position *position, int from, int to) {
    CellSet occupied = set_or(position_occupied(position), set_of(to));
    const Piece *piece = &position->variant->pieces[position->board[from]];
    return set_has(choosy_reach(position, piece, &piece->movement, from, occupied).captures, to);
}

static CellSet quiet_reach(const Position *position, Man man, int from, CellSet vacant) {
    const Piece *piece = &position->variant->pieces[man];
    CellSet holes = set_minus(position->men[WALL], position_walls(position));
    CellSet occupied = set_minus(position->variant->board.cells, set_or(vacant, holes));
    return set_and(choosy_reach(position, piece, &piece->movement, from, occupied).quiet, vacant);
}

ALWAYS_INLINE CellSet targets_of(const Position *position, const Piece *piece, int from,
                                 Field field, Task task) {
    Reach reach = (piece->spares | piece->shuns) != 0
                      ? choosy_reach(position, piece, &piece->movement, from, field.occupied)
                      : reach_of(&piece->movement, from, field.occupied);
    CellSet quiet = set_and(reach.quiet, set_or(field.empty, set_of(from)));
    if (task == LIST_NOISY)
        quiet =
            piece->promotion.count > 0 ? set_and(quiet, piece->promotion.may[from]) : set_none();
    return set_or(quiet, set_and(reach.captures, field.prey));
}

ALWAYS_INLINE Field field_of(const Position *position, Side side) {
    Side enemy = side_other(side);
    return (Field){position_occupied(position), position->men[NO_MAN],
                   set_minus(position->army[enemy], position_royals(position, enemy))};
}

static CellSet targets(const Position *position, int from) {
    Man man = position->board[from];
    return targets_of(position, &position->variant->pieces[man], from,
                      field_of(position, man_side(man)), LIST_ALL);
}

ALWAYS_INLINE void put_moves(Output *output, int from, CellSet targets, int promotion, Task task) {
    if (task == COUNT_ALL) {
        output->unlisted += set_count(targets);
        return;
    }
    Move base = move_with_promotion(move_new(MOVE_PLAIN, from, 0), promotion);
    for (int i = 0; i < SET_WORDS; i++)
        for (Word bits = targets.word[i]; bits != 0; bits &= bits - 1)
            *output->end++ = base | (Move)(i * WORD_BITS + __builtin_ctzll(bits)) << MOVE_TO_SHIFT;
}

ALWAYS_INLINE void put_targets(Output *output, const Position *position, const Piece *piece,
                               int from, CellSet targets, Field field, Task task) {
    const Promotion *promotion = &piece->promotion;
    if (promotion->count > 0 && set_meets(targets, promotion->may[from])) {
        for (int i = 0; i < promotion->count; i++)
            put_moves(
                output, from,
                set_and(targets, position_promoting(position, promotion, i, from, field.prey)),
                promotion->types[i], task);
        targets = set_minus(targets, promotion_forced(promotion, from, field.prey));
        if (task == LIST_NOISY)
            targets = set_and(targets, field.prey);
    }
    put_moves(output, from, targets, 0, task);
}

ALWAYS_INLINE void put_marches(Output *output, const Piece *piece, CellSet men, Field field,
                               CellSet evasions, Task task) {
    CellSet quiet = set_if(set_and(field.empty, evasions), task != LIST_NOISY);
    CellSet captures = set_and(field.prey, evasions);
    CellSet by_modes[] = {
        [MODE_MOVE] = quiet, [MODE_CAPTURE] = captures, [MODE_BOTH] = set_or(quiet, captures)};
    CellSet clear = set_minus(set_all(), field.occupied);
    const March *end = piece->marches + piece->march_count;
    for (const March *march = piece->marches; march < end; march++) {
        CellSet targets = set_and(reach_by_march(march, men, clear), by_modes[march->modes]);
        if (task == COUNT_ALL) {
            output->unlisted += set_count(targets);
            continue;
        }
        for (int shift = march->shift; set_any(targets);) {
            int to = set_pop(&targets);
            *output->end++ = move_new(MOVE_PLAIN, (to - shift) & (SET_WORDS * WORD_BITS - 1), to);
        }
    }
}

// Leaves out the targets that would open a screened route to the king. `from` is empty for a drop.
static CellSet without_exposures(const Position *position, const Guard *guard, Man man,
                                 CellSet from, CellSet targets) {
    CellSet fragile = guard->fragile;
    Side enemy = side_other(position->state.side);
    for (CellSet doubtful = set_meets(fragile, from) ? targets : set_and(targets, fragile);
         set_any(doubtful);) {
        Scene scene = scene_of(position, enemy);
        scene.arrival = set_pop(&doubtful);
        scene.arriving = man;
        CellSet to = set_of(scene.arrival);
        scene.attackers = set_minus(scene.attackers, to);
        scene.defenders = set_or(set_minus(scene.defenders, from), to);
        if (set_any(attackers_in_scene(position, guard->king, enemy, scene)))
            targets = set_minus(targets, to);
    }
    return targets;
}

// Men who are not pinned, never promote and capture as they move: most men, most of the time.
ALWAYS_INLINE void put_uniform(Output *output, const Movement *movement, CellSet men,
                               CellSet occupied, CellSet open, Task task) {
    for (int i = 0; i < SET_WORDS; i++) {
        for (Word bits = men.word[i]; bits != 0; bits &= bits - 1) {
            int from = i * WORD_BITS + __builtin_ctzll(bits);
            put_moves(output, from, set_and(reach_of(movement, from, occupied).captures, open), 0,
                      task);
        }
    }
}

// The same for any man. Kept out of line, so that the loop above has the registers to itself.
static __attribute__((noinline)) Output put_others(Output output, const Position *position,
                                                   CellSet men, const Field *field,
                                                   const Guard *guard, Task task) {
    while (set_any(men)) {
        int from = set_pop(&men);
        const Piece *piece = &position->variant->pieces[position->board[from]];
        CellSet targets = set_and(targets_of(position, piece, from, *field, task), guard->evasions);
        if (set_has(guard->pinned, from))
            targets = set_and(targets, guard->pins[from]);
        if (set_any(guard->fragile))
            targets =
                without_exposures(position, guard, position->board[from], set_of(from), targets);
        put_targets(&output, position, piece, from, targets, *field, task);
    }
    return output;
}

static CellSet without_full_files(const Position *position, const Piece *piece, CellSet targets) {
    const Board *board = &position->variant->board;
    CellSet men = position_men_of_types(position, position->state.side, piece->forms);
    for (int file = 0; file < board->files; file++)
        if (set_count(set_and(men, board->file_cells[file])) >= piece->drop.per_file)
            targets = set_minus(targets, board->file_cells[file]);
    return targets;
}

// `drop` lacks only its cell, and puts down `man`.
ALWAYS_INLINE void put_drop(Output *output, const Position *position, const Guard *guard, Move drop,
                            Man man, CellSet targets, Task task) {
    const Piece *piece = &position->variant->pieces[man];
    targets = set_and(targets, piece->drop.cells);
    if (piece->drop.per_file > 0)
        targets = without_full_files(position, piece, targets);
    if (set_any(guard->fragile))
        targets = without_exposures(position, guard, man, set_none(), targets);
    output->unlisted += task == COUNT_ALL ? set_count(targets) : 0;
    while (task != COUNT_ALL && set_any(targets))
        *output->end++ = drop | (Move)set_pop(&targets) * (1 | 1 << MOVE_TO_SHIFT);
}

static __attribute__((noinline)) Output put_drops(Output output, const Position *position,
                                                  const Guard *guard, Task task) {
    const Variant *variant = position->variant;
    Side side = position->state.side;
    CellSet open = set_and(position->men[NO_MAN], guard->evasions);
    for (int man = FIRST_MAN + (int)side; man < variant->man_end; man += 2) {
        if (position->hand[man] == 0)
            continue;
        const Piece *piece = &variant->pieces[man];
        CellSet targets = open;
        FOR_EACH_RULE(rule, variant->hooks.narrow)
            targets = rule->family->narrow(rule->data, position, (Man)man, targets);
        Move drop = move_drop(man_type((Man)man), 0);
        put_drop(&output, position, guard, drop, (Man)man, targets, task);
        if (piece->drop.other_face != 0 &&
            position->hand[man_of(piece->drop.other_face, side)] == 0)
            put_drop(&output, position, guard, move_with_promotion(drop, piece->drop.other_face),
                     man_of(piece->drop.other_face, side), targets, task);
    }
    return output;
}

// Drops, and moves of one leg: legal ones if `king` is a cell, and else all of them. Even where
// they are only counted, those of the `listed` men are listed.
ALWAYS_INLINE void put_plain_moves(const Position *position, int king, Field field, CellSet listed,
                                   Output *output, Task task) {
    const Variant *variant = position->variant;
    Side side = position->state.side;
    CellSet pins[MAX_CELLS];
    Guard guard;
    guard_start(&guard, king, pins);
    CellSet others = position->army[side];
    if (king != NO_CELL) {
        const Piece *piece = &variant->pieces[position->board[king]];
        guard_king(&guard, position, targets_of(position, piece, king, field, task), set_none());
        put_targets(output, position, piece, king, guard.escapes, field,
                    set_has(listed, king) ? LIST_ALL : task);
        set_remove(&others, king);
    }
    if (set_meets(others, listed)) {
        Field field_copy = field;
        *output =
            put_others(*output, position, set_and(others, listed), &field_copy, &guard, LIST_ALL);
        others = set_minus(others, listed);
    }
    CellSet free = set_if(set_minus(others, guard.pinned), !set_any(guard.fragile));
    CellSet open =
        set_and(set_or(set_if(field.empty, task != LIST_NOISY), field.prey), guard.evasions);
    const Piece *end = &variant->pieces[variant->man_end];
    const CellSet *cells = &position->men[FIRST_MAN + side];
    for (const Piece *piece = &variant->pieces[FIRST_MAN + side]; piece < end;
         piece += 2, cells += 2) {
        CellSet men = set_and(*cells, free);
        if (!set_any(men))
            continue;
        if (piece->march_count == 0) {
            men = set_and(men, piece->uniform_cells);
            put_uniform(output, &piece->movement, men, field.occupied, open, task);
        } else {
            men = set_and(men, piece->marching_cells);
            put_marches(output, piece, men, field, guard.evasions, task);
        }
        others = set_minus(others, men);
    }
    if (set_any(others) || variant->has_hands) {
        Field field_copy = field; // so that the original never has its address taken
        *output = put_others(*output, position, others, &field_copy, &guard, task);
        if (variant->has_hands && task != LIST_NOISY)
            *output = put_drops(*output, position, &guard, task);
    }
}

// Where the routes to one royal man do not tell all, each move is judged for itself. `king` is
// NO_CELL unless there is just one.
static Move *add_tried_moves(Position *position, int king, Field field, Move *moves, Task task) {
    Output output = {moves, 0};
    if (task == LIST_NOISY)
        put_plain_moves(position, NO_CELL, field, set_none(), &output, LIST_NOISY);
    else
        put_plain_moves(position, NO_CELL, field, set_none(), &output, LIST_ALL);
    if (position->trusts_moves)
        return output.end;
    const Rule *rule = position->variant->hooks.doubt;
    Shield shield;
    if (king != NO_CELL && !may_crown(position) && rule[0].family && !rule[1].family &&
        rule->family->shield && rule->family->shield(rule->data, position, &shield))
        return keep_shielded(position, rule, &shield, king, moves, output.end);
    CellSet carefree = carefree_men(position);
    for (const Move *move = moves; move < output.end; move++)
        if ((set_has(carefree, move_from(*move)) && move_promotion(*move) == 0) ||
            move_is_safe(position, *move))
            *moves++ = *move;
    return moves;
}

ALWAYS_INLINE Move *add_leg_captures(Position *position, CellSet prey, Move *end) {
    const Variant *variant = position->variant;
    for (TypeSet types = variant->types_with_legs; types != 0; types &= types - 1) {
        Man man = man_of(__builtin_ctzll(types), position->state.side);
        const Word *victims = variant->pieces[man].movement.leg_victims;
        if (victims == NULL || !set_meets(set_at(victims, (size_t)variant->board.cell_count), prey))
            continue;
        for (CellSet men = position->men[man]; set_any(men);) {
            int from = set_pop(&men);
            if (set_meets(set_at(victims, (size_t)from), prey))
                end = legs_add(position, from, end);
        }
    }
    return end;
}

ALWAYS_INLINE Move *add_castlings(Position *position, CellSet occupied, Move *end) {
    Side side = position->state.side;
    const Castling *castlings = position->variant->castlings[side];
    for (int i = 0; i < position->variant->castling_count[side]; i++)
        if ((position->state.rights & castlings[i].right) &&
            !set_meets(castlings[i].empty, occupied))
            end = castling_add(position, &castlings[i], end);
    return end;
}

// Everything but claims.
ALWAYS_INLINE Output find_moves(Position *position, Move *moves, CellSet listed, Task task) {
    Side side = position->state.side;
    Field field = field_of(position, side);
    CellSet royals = position_royals(position, side);
    int king = set_any(royals) ? set_pop(&royals) : NO_CELL;

    Output output = {moves, 0};
    if (set_any(royals) || may_crown(position) ||
        (!variant_promises(position->variant, PROMISES_OF_SAFETY) &&
         position->variant->royal_types[side] != 0))
        output.end =
            add_tried_moves(position, set_any(royals) ? NO_CELL : king, field, moves, task);
    else
        put_plain_moves(position, king, field, listed, &output, task);
    output.end = add_leg_captures(position, field.prey, output.end);
    if (task != LIST_NOISY && position->state.rights != 0)
        output.end = add_castlings(position, field.occupied, output.end);
    if (position->variant->hooks.add->family != NULL)
        output.end = moves_add_by_families(position, output.end, task == LIST_NOISY);
    if (position->state.passing.count > 0)
        output.end = en_passant_add(position, moves, output.end);
    return output;
}

static Move *list_all(Position *position, Move *moves) {
    return find_moves(position, moves, set_none(), LIST_ALL).end;
}

ALWAYS_INLINE Move *add_claims(Position *position, Move *end) {
    Side side = position->state.side;
    FOR_EACH_RULE(rule, position->variant->hooks.offer) {
        const Partners *wanted = &rule->claimable[side];
        CellSet firsts = position_men_of_types(position, side_other(side), wanted->types[0]);
        CellSet partners = set_none();
        while (set_any(firsts))
            partners = set_or(partners, wanted->partners[set_pop(&firsts)]);
        if (wanted->partners == NULL ||
            set_meets(partners,
                      position_men_of_types(position, side_other(side), wanted->types[1])))
            return claims_add(position, list_all, end);
    }
    return end;
}

static int generate_unbanned(Position *position, Move *moves) {
    Move *end = add_claims(position, list_all(position, moves));
    ASSERT_SOUND(position_fits_moves(position, moves, end));
    return position->variant->revises_lists ? sequels_add(position, moves, (int)(end - moves))
                                            : (int)(end - moves);
}

static int generate(Position *position, Move *moves) {
    int count = generate_unbanned(position, moves);
    if (!position->variant->revises_lists)
        return count;
    count = (int)(bans_apply(position, moves, moves + count) - moves);
    return count > 0 ? count : resort_add(position, moves);
}

static int generate_noisy(Position *position, Move *moves) {
    bool revises_lists = position->variant->revises_lists;
    if (revises_lists && bans_need_quiet_moves(position))
        return moves_keep_noisy(position, moves, generate(position, moves));
    Move *end = add_claims(position, find_moves(position, moves, set_none(), LIST_NOISY).end);
    ASSERT_SOUND(position_fits_moves(position, moves, end));
    if (revises_lists)
        end = bans_apply(position, moves, moves + sequels_add(position, moves, (int)(end - moves)));
    return (int)(end - moves);
}

static __attribute__((noinline)) int count_with_hooks(Position *position, Move *scratch) {
    CellSet listed = set_none();
    if (!hooks_allow_counting(position, &listed))
        return generate(position, scratch);
    Output output = find_moves(position, scratch, listed, COUNT_ALL);
    int total = output.unlisted +
                sequels_add(position, scratch, (int)(add_claims(position, output.end) - scratch));
    return total > 0 ? total : resort_add(position, scratch);
}

static int count(Position *position, Move *scratch) {
    if (position->state.passing.count > 0)
        return generate(position, scratch); // that looks through the list
    if (position->variant->revises_lists)
        return count_with_hooks(position, scratch);
    Output output = find_moves(position, scratch, set_none(), COUNT_ALL);
    return output.unlisted + (int)(add_claims(position, output.end) - scratch);
}

static uint64_t perft(Position *position, int depth, Move *moves) {
    if (ending_is_near(position) && ending_on_board(position, moves).ending != NULL)
        return 0;
    if (depth == 1)
        return (uint64_t)count(position, moves);
    uint64_t total = 0;
    int move_count = generate(position, moves);
    for (int i = 0; i < move_count; i++) {
        Undo undo;
        position_make(position, moves[i], &undo);
        total += perft(position, depth - 1, moves + move_count);
        position_unmake(position, &undo);
    }
    return total;
}

const Kernel KERNEL_NAME(kernel, KERNEL_BUILD) = {
    generate,  generate_noisy, generate_unbanned, perft, in_check,
    attackers, strikes,        quiet_reach,       reach, cover,
    sources,   targets,        keep_unchecking};
