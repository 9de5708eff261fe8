// A move's `safe: [start, way]`: the man may not make it while he is attacked, nor across a cell on
// which he would be. So it is like castling, for a man by himself.
#include "families/families.h"
#include "game/walk.h"

enum { STRAIGHT_COST = 2, DIAGONAL_COST = 3, NO_WAY = UINT16_MAX };
enum { SAFE_AT_START = 1, SAFE_ON_WAY = 2 };

// The ways of a leap are its cheapest chains of straight and diagonal steps.
typedef struct {
    const PathList *steps[2];            // straight, then diagonal
    uint16_t cost[MAX_CELLS][MAX_CELLS]; // by the end, then by the start
} Chains;

typedef struct {
    Man man;
    bool at_start;
    const Chains *chains; // NULL unless the way must be safe
    const PathList *paths;
} Caution;

typedef struct {
    Caution *each;
    int count;
    TypeSet types[SIDES];
    const PathList *free_paths[MAX_MEN]; // of his other moves
    const Chains *chains[2];             // on one level, and through them all
} Cautions;

// What has been found out about the cells round one man.
typedef struct {
    Position *position;
    int from;
    CellSet tried, unsafe;
} Scout;

static const MoveRule *first_jump(const MoveRule *rule) {
    const MoveRule *jump = rule->kind == RULE_JUMP ? rule : NULL;
    for (int i = 0; jump == NULL && i < rule->part_count; i++)
        jump = first_jump(&rule->parts[i]);
    return jump;
}

static bool lower_costs(const Chains *chains, uint16_t *cost, int cell) {
    bool is_lower = false;
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        int next_cost = cost[cell] + (diagonal ? DIAGONAL_COST : STRAIGHT_COST);
        for (CellSet near = paths_stops(chains->steps[diagonal][cell], MODE_BOTH); set_any(near);) {
            int next = set_pop(&near);
            is_lower |= next_cost < cost[next];
            cost[next] = next_cost < cost[next] ? (uint16_t)next_cost : cost[next];
        }
    }
    return is_lower;
}

static const Chains *find_chains(Compiler *compiler, bool in_space) {
    int cells = compiler->variant->board.cell_count;
    Chains *chains = arena_alloc(compiler->arena, 1, sizeof *chains);
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        MoveRule step = family_plain_jump(compiler, (const int[]){1, diagonal, 0}, in_space, 1);
        chains->steps[diagonal] = paths_trace(compiler, &step, WHITE, false);
    }
    for (int end = 0; end < cells; end++) {
        uint16_t *cost = chains->cost[end];
        for (int cell = 0; cell < cells; cell++)
            cost[cell] = cell == end ? 0 : NO_WAY;
        for (int wanted = 0, last = 0; wanted <= last; wanted++)
            for (int cell = 0; cell < cells; cell++)
                if (cost[cell] == wanted && lower_costs(chains, cost, cell))
                    last = wanted + DIAGONAL_COST;
    }
    return chains;
}

static Caution read_caution(Compiler *compiler, Cautions *all, const MarkedMove *move) {
    const Variant *variant = compiler->variant;
    Caution caution = {.man = move->man,
                       .paths = paths_trace(compiler, &move->rule, man_side(move->man),
                                            variant->pieces[move->man].unmoved)};
    const MoveRule *jump = first_jump(&move->rule);
    bool in_space = jump != NULL && jump->in_space;
    if (list_length(move->mark->value) == 0) // `safe: []` is allowed, and asks nothing
        return caution;
    unsigned where =
        family_read_words(compiler, move->mark->value, "`safe`", WORD_LIST("start", "way"));
    caution.at_start = (where & SAFE_AT_START) != 0;
    if (where & SAFE_ON_WAY) {
        if (all->chains[in_space] == NULL)
            all->chains[in_space] = find_chains(compiler, in_space);
        caution.chains = all->chains[in_space];
    }
    return caution;
}

static bool compile(Compiler *compiler, const MarkedMove *moves, int count, Rule *rule) {
    const Variant *variant = compiler->variant;
    Cautions *all = NEW_DATA(compiler, rule, Cautions);
    all->each = arena_alloc(compiler->arena, (size_t)count, sizeof *all->each);
    for (const MarkedMove *move = moves; move < moves + count; move++) {
        const Piece *piece = &variant->pieces[move->man];
        Caution caution = read_caution(compiler, all, move);
        CellSet *ends = arena_alloc(compiler->arena, MAX_CELLS, sizeof *ends);
        bool has_paths = false;
        bool captures = false;
        for (int cell = 0; cell < variant->board.cell_count; cell++) {
            ends[cell] = paths_stops(caution.paths[cell], MODE_MOVE);
            has_paths |= set_any(ends[cell]);
            captures |= set_any(paths_stops(caution.paths[cell], MODE_CAPTURE | MODE_CHECK));
        }
        if (captures) {
            diagnostics_error(compiler->diagnostics, move->mark->key->place,
                              "`safe` is only for a move that does not capture");
            diagnostics_hint(compiler->diagnostics, "add `only: move`");
        }
        if (!has_paths)
            continue;
        MoveRule others = move_rule_marked(compiler, piece->rule, rule->family, NULL);
        all->free_paths[move->man] =
            paths_trace(compiler, &others, man_side(move->man), piece->unmoved);
        all->types[man_side(move->man)] |= (TypeSet)1 << man_type(move->man);
        all->each[all->count++] = caution;
        compiler_add_fact(compiler, rule,
                          (RuleFact){.side = man_side(move->man),
                                     .number = caution.at_start + 2 * (caution.chains != NULL),
                                     .types = {piece->forms},
                                     .cells = ends});
    }
    rule->bans_singly = true;
    return true;
}

// Whether the man would be attacked there, in the place of whoever stands on it.
static bool is_unsafe(Scout *scout, int cell) {
    if (!set_has(scout->tried, cell)) {
        Position *position = scout->position;
        Man man = position_put(position, scout->from, NO_MAN);
        Man there = position_put(position, cell, man);
        scout->unsafe = set_or(
            scout->unsafe, set_if(set_of(cell), set_any(position_attackers_of(position, cell))));
        position_put(position, cell, there);
        position_put(position, scout->from, man);
        set_add(&scout->tried, cell);
    }
    return set_has(scout->unsafe, cell);
}

// `seen` has the cells from which no chain is left to try.
static bool has_safe_chain(const Chains *chains, Scout *scout, int cell, int end, CellSet *seen) {
    const uint16_t *cost = chains->cost[end];
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        PathList steps = chains->steps[diagonal][cell];
        for (int i = 0; i < steps.count; i++) {
            int next = steps.paths[i].points[0].cell;
            if (cost[next] + (diagonal ? DIAGONAL_COST : STRAIGHT_COST) != cost[cell] ||
                set_has(*seen, next))
                continue;
            set_add(seen, next);
            if (next == end ||
                (!is_unsafe(scout, next) && has_safe_chain(chains, scout, next, end, seen)))
                return true;
        }
    }
    return cost[cell] == NO_WAY || cell == end;
}

static bool way_is_safe(const Chains *chains, Scout *scout, const Path *path, int passed) {
    CellSet seen = set_none();
    if (passed == 0)
        return has_safe_chain(chains, scout, scout->from, path->points[0].cell, &seen);
    while (passed > 0 && !is_unsafe(scout, path->points[passed - 1].cell))
        passed--;
    return passed == 0;
}

typedef enum { PERIL_NONE, PERIL_AT_START, PERIL_ON_WAY } Peril;

static Peril find_peril(const Cautions *all, Scout *scout, Move move) {
    const Position *position = scout->position;
    Man man = position->board[scout->from];
    Peril peril = PERIL_NONE;
    for (const Caution *caution = all->each; caution < all->each + all->count; caution++) {
        PathList list = caution->man == man ? caution->paths[scout->from] : (PathList){0};
        for (int i = 0; i < list.count; i++) {
            const Path *path = &list.paths[i];
            bool is_elsewhere = path->length == 1 && path->points[0].cell != move_to(move);
            int passed = is_elsewhere ? -1 : walk_arrival(position, path, move);
            if (passed < 0)
                continue;
            if (caution->at_start && is_unsafe(scout, scout->from))
                peril = PERIL_AT_START;
            else if (caution->chains && !way_is_safe(caution->chains, scout, path, passed))
                peril = PERIL_ON_WAY;
            else
                return PERIL_NONE;
        }
    }
    PathList others = peril != PERIL_NONE ? all->free_paths[man][scout->from] : (PathList){0};
    for (int i = 0; i < others.count; i++)
        if (walk_arrival(position, &others.paths[i], move) >= 0)
            return PERIL_NONE;
    return peril;
}

static __attribute__((noinline)) Peril peril_by_itself(const Cautions *all,
                                                       const Position *position, Move move) {
    Position claimed = position_after_claims(position, move);
    return find_peril(all, &(Scout){.position = &claimed, .from = move_from(move)}, move);
}

static CellSet cautious_men(const Cautions *all, const Position *position) {
    return position_men_of_types(position, position->state.side, all->types[position->state.side]);
}

static bool is_idle(const void *data, const Position *position) {
    return !set_any(cautious_men(data, position));
}

static int ban(const void *data, Position *position, Move *moves, int count) {
    CellSet men = cautious_men(data, position);
    Scout scout = {.position = position, .from = NO_CELL};
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int from = move_from(moves[i]);
        Peril peril = PERIL_NONE;
        if (set_has(men, from) && move_kind(moves[i]) == MOVE_PLAIN) {
            if (from != scout.from)
                scout = (Scout){.position = position, .from = from};
            peril = move_claims(moves[i]) != 0 ? peril_by_itself(data, position, moves[i])
                                               : find_peril(data, &scout, moves[i]);
        }
        if (peril == PERIL_NONE)
            moves[kept++] = moves[i];
    }
    return kept;
}

static bool why_banned(const void *data, const Position *position, Move move, Text *out) {
    Peril peril =
        move_kind(move) == MOVE_PLAIN ? peril_by_itself(data, position, move) : PERIL_NONE;
    if (peril == PERIL_NONE)
        return false;
    describe_man_on(position, move_from(move), out);
    text_add(out, peril == PERIL_AT_START ? " may not make that move while it is attacked"
                                          : " may not make that move across an attacked cell");
    return true;
}

// "a move such as that from d4 to d6".
static const char *phrase_move(Writer *writer, const Caution *caution) {
    const Variant *variant = writer->variant;
    const Piece *piece = &variant->pieces[caution->man];
    CellSet starts = set_none();
    for (int cell = 0; cell < writer->board->cell_count; cell++)
        if (caution->paths[cell].count > 0 &&
            (!piece->unmoved || set_has(variant->pieces[piece->base].home, cell)))
            set_add(&starts, cell);
    if (!set_any(starts))
        return "that move";
    int from = writer_central_cell(writer, starts);
    return PHRASE(writer, "a move such as that from %s to %s",
                  phrase_cells(writer, set_of(from), "or"),
                  phrase_cells(writer, paths_stops(caution->paths[from], MODE_MOVE), "or"));
}

static const char *remark(Writer *writer, const void *data, Topic topic, Man man) {
    const Cautions *all = data;
    const Piece *piece = variant_fullest_form(writer->variant, writer->variant->pieces[man].base);
    const char *told = "";
    for (const Caution *caution = all->each; caution < all->each + all->count; caution++) {
        if (topic != TOPIC_PIECE || &writer->variant->pieces[caution->man] != piece)
            continue;
        Phrases bars = {0};
        phrases_add(writer, &bars, caution->at_start ? "while it is attacked" : "");
        phrases_add(writer, &bars,
                    caution->chains ? "across a cell on which it would be attacked" : "");
        bool is_first = piece->unmoved && all->free_paths[piece->base] == NULL;
        if (bars.count > 0)
            told = PHRASE(writer, "%s It may not make %s %s.%s", told,
                          is_first ? "that special first move" : phrase_move(writer, caution),
                          phrases_join(writer, &bars, ", nor "),
                          caution->chains ? " Where two ways across are equally short, one safe "
                                            "one will do."
                                          : "");
    }
    return told;
}

const Family safe_moves_family = {
    .name = "moves that must be safe",
    .promises = PROMISES_OF_PLAIN_MOVES | PROMISE_MAY_REST | PROMISE_NO_RACE,
    .section = "moves",
    .key = KEY("safe", "[caution]",
               "Where the man may not be attacked if he is to make this quiet move: at its start, "
               "or on its way."),
    .compile_moves = compile,
    .ban = ban,
    .is_idle = is_idle,
    .why_banned = why_banned,
    .remark = remark,
};
