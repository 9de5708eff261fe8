#include "endgame/tables/rules.h"

// In the hash, whatever has no order of its own, such as cells, paths and men, is summed.

typedef struct {
    const Variant *variant;
    const TableRules *rules;
    const uint8_t *to;
    unsigned reverses; // 1 to exchange the colours of men and sides
} Lens;

static uint64_t fold(uint64_t hash, uint64_t value) {
    return random_mix(hash * 0x9E3779B97F4A7C15U + value + 1);
}

static uint64_t fold_all(uint64_t hash, const uint64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash = fold(hash, values[i]);
    return hash;
}

static uint64_t hash_cells(const Lens *lens, CellSet cells) {
    uint64_t sum = 0;
    for (cells = set_and(cells, lens->variant->board.cells); set_any(cells);)
        sum += fold(0, lens->to[set_pop(&cells)]);
    return sum;
}

static uint64_t hash_cells_by_cell(const Lens *lens, const CellSet *table) {
    uint64_t sum = 0;
    for (CellSet cells = set_if(lens->variant->board.cells, table != NULL); set_any(cells);) {
        int cell = set_pop(&cells);
        sum += table != NULL ? fold(hash_cells(lens, table[cell]), lens->to[cell]) : 0;
    }
    return sum;
}

static uint64_t hash_path(const Lens *lens, int from, const Path *path) {
    uint64_t hash = (uint64_t)(lens->to[from] << 2 | path->in_legs << 1 | path->en_passant);
    for (const Waypoint *point = path->points; point < path->points + path->length; point++)
        hash = fold(hash, (uint64_t)(lens->to[point->cell] << 16 | point->stops << 8 |
                                     point->pass << 1 | point->ends_leg));
    return hash;
}

static uint64_t hash_promotion(const Lens *lens, Man man) {
    const Promotion *promotion = &lens->variant->pieces[man].promotion;
    if (promotion->count == 0)
        return 0;
    uint64_t hash = random_hash(0, promotion->types, (size_t)promotion->count);
    for (int i = 0; promotion->is_rationed && i < promotion->count; i++)
        hash =
            fold(hash, (uint64_t)lens->variant->pieces[man_of(promotion->types[i], man_side(man))]
                           .starting_count);
    uint64_t rules = 0;
    for (int i = 0; i < promotion->rule_count; i++) {
        const PromotionRule *rule = &promotion->rules[i];
        const uint64_t facts[] = {rule->only_capture,
                                  rule->only_captured,
                                  rule->skips_passing,
                                  rule->counted,
                                  (uint64_t)rule->most,
                                  hash_cells_by_cell(lens, rule->may),
                                  hash_cells_by_cell(lens, rule->must)};
        rules += fold_all(rule->choices, facts, sizeof facts / sizeof *facts);
    }
    return fold(hash, rules);
}

static uint64_t hash_man(const Lens *lens, Man man) {
    const Piece *piece = &lens->variant->pieces[man];
    uint64_t paths = 0;
    for (CellSet cells = lens->variant->board.cells; set_any(cells);) {
        int from = set_pop(&cells);
        for (int i = 0; i < piece->paths[from].count; i++)
            paths += hash_path(lens, from, &piece->paths[from].paths[i]);
    }
    const uint64_t facts[] = {man ^ lens->reverses,
                              piece->after_move ^ lens->reverses,
                              piece->base ^ lens->reverses,
                              piece->forms,
                              piece->royal,
                              piece->taken_passing,
                              hash_promotion(lens, man)};
    return fold_all(paths, facts, sizeof facts / sizeof *facts);
}

// A family counts by its name, unless all its facts are about men who are not there.
static uint64_t hash_family(const Lens *lens, const Rule *rule, Side side) {
    uint64_t name = random_hash(0, rule->family->name, strlen(rule->family->name));
    uint64_t sum = rule->fact_count == 0 ? name : 0;
    TypeSet enemies = lens->rules->types[side_other(side)];
    for (size_t i = 0; i < rule->fact_count; i++) {
        const RuleFact *fact = &rule->facts[i];
        const uint64_t parts[] = {(uint64_t)fact->number, fact->types[0], fact->types[1]};
        if (fact->side == side &&
            (!fact->needs_types || ((fact->types[0] & enemies) && (fact->types[1] & enemies))))
            sum += fold_all(name + hash_cells_by_cell(lens, fact->cells), parts,
                            sizeof parts / sizeof *parts);
    }
    return sum;
}

static uint64_t hash_ending(const Lens *lens, const Ending *ending, Side side) {
    bool has_zone = (ending->types & lens->rules->types[side]) != 0;
    TypeSet absent = 0;
    for (int type = 1; ending->measure == BY_SCARCEST && type <= lens->variant->type_count; type++)
        absent |= (TypeSet)lens->variant->pieces[man_of(type, side)].absent << type;
    const uint64_t facts[] = {ending->kind * ENDING_MEASURES + ending->measure,
                              (uint64_t)ending->result[side],
                              (uint64_t)ending->both,
                              ending->reply[side],
                              (uint64_t)ending->count,
                              ending->types,
                              absent,
                              has_zone ? hash_cells(lens, ending->zone[side]) : 0};
    return fold_all(0, facts, sizeof facts / sizeof *facts);
}

static uint64_t hash_side(const Lens *lens, Side side) {
    const Variant *variant = lens->variant;
    uint64_t hash = fold(side ^ lens->reverses, lens->rules->material.counter[side]);
    for (TypeSet types = lens->rules->types[side]; types != 0; types &= types - 1)
        hash = fold(hash, hash_man(lens, man_of(__builtin_ctzll(types), side)));
    for (int i = 0; i < variant->ending_count && variant->endings[i].kind <= ENDING_PERPETUAL; i++)
        hash = fold(hash, hash_ending(lens, &variant->endings[i], side));
    uint64_t families = 0;
    FOR_EACH_RULE(rule, variant->rules)
        families += hash_family(lens, rule, side);
    return fold(fold(hash, families), variant->royal_types[side] != 0);
}

uint64_t table_rules_hash(const TableRules *rules, const CellMap *map, bool reverses) {
    const Variant *variant = rules->variant;
    Lens lens = {variant, rules, map->to, reverses};
    uint64_t men = 0;
    for (int i = 0; i < material_count(rules->material); i++)
        men += fold(hash_cells(&lens, rules->cells[i]), rules->material.men[i] ^ lens.reverses);
    // The board's shape is there because it decides which symmetries are looked for.
    const uint64_t facts[] = {hash_side(&lens, WHITE) + hash_side(&lens, BLACK),
                              hash_cells(&lens, variant->board.cells),
                              variant->board.shape,
                              (uint64_t)variant->board.files,
                              (uint64_t)variant->board.ranks,
                              variant->board.file_edges,
                              variant->board.rank_edges,
                              variant->only_last_royal};
    if (variant->board.levels > 1)
        men = fold(men, (uint64_t)variant->board.levels);
    return fold_all(men, facts, sizeof facts / sizeof *facts);
}

CellMap cell_map_identity(void) {
    CellMap map;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        map.to[cell] = (uint8_t)cell;
    return map;
}

TableRules table_rules_of(const Variant *variant, Material material) {
    TableRules rules = {.variant = variant, .material = material};
    for (int i = 0; i < material_count(material); i++) {
        Man man = material.men[i];
        rules.types[man_side(man)] |= material_prospects(variant, man);
        rules.cells[i] = material.scope != SCOPE_USUAL ? variant->board.cells
                                                       : material_usual_cells(variant, man);
    }
    CellMap identity = cell_map_identity();
    rules.hash = table_rules_hash(&rules, &identity, false);
    return rules;
}

TableRules table_rules_of_all(const Variant *variant) {
    TableRules rules = {.variant = variant};
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        rules.types[man_side((Man)man)] |= (TypeSet)!variant->pieces[man].absent
                                           << man_type((Man)man);
    CellMap identity = cell_map_identity();
    rules.hash = table_rules_hash(&rules, &identity, false);
    return rules;
}

// The board's shape only proposes maps. One is a symmetry if the rules hash the same through it.

enum { SQUARE_TURNS = 8, HEX_TURNS = 12 }; // with the reflections

typedef struct {
    int x, y, level;
} Point;

// On hexagons, y counts half cells.
static Point point_of(const Board *board, int cell) {
    return (Point){board_file(board, cell),
                   board->shape == SHAPE_HEX ? board_height(board, cell) : board_rank(board, cell),
                   board_level(board, cell)};
}

static int cell_at(const Board *board, Point point) {
    int file = board->file_edges == EDGE_JOINED
                   ? (point.x % board->files + board->files) % board->files
                   : point.x;
    int rank = board->rank_edges == EDGE_JOINED
                   ? (point.y % board->ranks + board->ranks) % board->ranks
                   : point.y;
    if (file < 0 || file >= board->files)
        return NO_CELL;
    if (board->shape == SHAPE_HEX)
        rank = (rank - board_file_lift(board, file)) / 2;
    if (rank < 0 || rank >= board->ranks || point.level < 0 || point.level >= board->levels)
        return NO_CELL;
    int cell = board_cell_at(board, file, rank, point.level);
    return set_has(board->cells, cell) ? cell : NO_CELL;
}

// On levels each turn comes again, upside down.
static int count_proposals(const Board *board) {
    return HEX_TURNS * (board->levels > 1 ? 2 : 1) * board->grid_cells;
}

static Point turned(const Board *board, Point step, int turn) {
    if (turn & 1)
        step.x = -step.x;
    for (int i = 0; i < turn / 2; i++)
        step = board->shape == SHAPE_HEX
                   ? (Point){(step.x - step.y) / 2, (3 * step.x + step.y) / 2, 0}
                   : (Point){-step.y, step.x, step.level};
    return step;
}

// A quarter turn must take joined edges to joined edges of the same length.
static bool may_turn(const Board *board, int turn) {
    if (board->shape == SHAPE_HEX)
        return true;
    bool is_quarter = turn / 2 % 2 != 0;
    return turn < SQUARE_TURNS &&
           (!is_quarter || (board->file_edges == board->rank_edges &&
                            (board->file_edges == EDGE_CLOSED || board->files == board->ranks)));
}

// A cell outside the grid goes to the first free one that borders the right cells.
static bool map_outside(const Board *board, CellMap *map) {
    CellSet taken = set_none();
    for (int cell = board->grid_cells; cell < board->cell_count; cell++) {
        CellSet borders = set_none();
        for (CellSet left = board->borders[cell - board->grid_cells]; set_any(left);)
            set_add(&borders, map->to[set_pop(&left)]);
        int image = board->grid_cells;
        while (image < board->cell_count &&
               (set_has(taken, image) ||
                !set_equal(borders, board->borders[image - board->grid_cells])))
            image++;
        if (image == board->cell_count)
            return false;
        set_add(&taken, image);
        map->to[cell] = (uint8_t)image;
    }
    return true;
}

// Proposal `number` is a turn about the first cell, and a cell to carry that one to. The identity
// comes first. Returns false if it does not take the board onto itself.
static bool propose(const Board *board, int number, CellMap *map) {
    int upward = number / board->grid_cells < HEX_TURNS ? 1 : -1;
    int turn = number / board->grid_cells % HEX_TURNS, target = number % board->grid_cells;
    if (!may_turn(board, turn) || !set_has(board->cells, target))
        return false;
    Point origin = point_of(board, set_first(board->cells)), goal = point_of(board, target);
    *map = cell_map_identity();
    for (int cell = 0; cell < board->grid_cells; cell++) {
        if (!set_has(board->cells, cell))
            continue;
        Point point = point_of(board, cell);
        Point step = turned(
            board, (Point){point.x - origin.x, point.y - origin.y, point.level - origin.level},
            turn);
        int image = cell_at(
            board, (Point){goal.x + step.x, goal.y + step.y, goal.level + upward * step.level});
        if (image == NO_CELL)
            return false;
        map->to[cell] = (uint8_t)image;
    }
    return map_outside(board, map);
}

static bool is_listed(const CellMap *maps, int count, const CellMap *map) {
    for (int i = 0; i < count; i++)
        if (memcmp(&maps[i], map, sizeof *map) == 0)
            return true;
    return false;
}

CellMap *symmetry_list(const TableRules *rules, int *count) {
    const Board *board = &rules->variant->board;
    int proposals = count_proposals(board);
    CellMap *maps = malloc((size_t)(proposals + 1) * sizeof *maps);
    if (maps == NULL)
        return NULL;
    maps[0] = cell_map_identity();
    *count = 1;
    for (int number = 0; number < proposals; number++) {
        CellMap map;
        if (propose(board, number, &map) && !is_listed(maps, *count, &map) &&
            table_rules_hash(rules, &map, false) == rules->hash)
            maps[(*count)++] = map;
    }
    CellMap *fitted = realloc(maps, (size_t)*count * sizeof *maps);
    return fitted != NULL ? fitted : maps;
}

bool symmetry_reverses(const TableRules *rules, CellMap *map) {
    const Board *board = &rules->variant->board;
    uint64_t wanted = material_count(rules->material) == 0
                          ? rules->hash
                          : table_rules_of(rules->variant, material_reversed(rules->material)).hash;
    for (int number = 0; number < count_proposals(board); number++)
        if (propose(board, number, map) && table_rules_hash(rules, map, true) == wanted)
            return true;
    return false;
}
