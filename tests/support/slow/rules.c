#include "support/slow/rules.h"

#include "base/ascii.h"
#include "base/words.h"
#include "compile/moves/definition.h"
#include "compile/read.h"
#include "support/unit.h"

#include <stdlib.h>

// A zone or a move that has been read.
typedef struct Reading {
    SlowValue value;
    bool is_move;
    CellSet cells;
    MoveRule rule;
    struct Reading *next;
} Reading;

typedef struct Reader {
    Variant variant; // a copy, since the compiler writes to it
    Compiler compiler;
    Diagnostics diagnostics;
    Reading *readings, wanted;
} Reader;

// As node_get, but quicker where there is no such key.
static const Node *entry(const Node *map, const char *key) {
    for (int i = 0; map != NULL && map->kind == NODE_MAP && i < map->count; i++)
        if (ascii_lower(map->keys[i]->text[0]) == ascii_lower(key[0]) &&
            word_equal(map->keys[i]->text, key))
            return map->items[i]->kind != NODE_NULL ? map->items[i] : NULL;
    return NULL;
}

static SlowValue for_its_side(SlowValue value) {
    const Node *white = entry(value.node, "white"), *black = entry(value.node, "black");
    if (white == NULL && black == NULL)
        return value;
    return (SlowValue){value.view.side == WHITE ? white : black, {value.view.side, false}};
}

SlowValue slow_get(SlowValue map, const char *key) {
    map.node = entry(map.node, key);
    return slow_given(map) ? for_its_side(map) : map;
}

int slow_length(SlowValue list) {
    return list_length(list.node);
}

SlowValue slow_item(SlowValue list, int index) {
    return (SlowValue){list_item(list.node, index), list.view};
}

bool slow_says(SlowValue value, const char *word) {
    return slow_given(value) && ascii_lower(value.node->text[0]) == ascii_lower(word[0]) &&
           word_equal(value.node->text, word);
}

bool slow_lists(SlowValue list, const char *word) {
    for (int i = 0; i < slow_length(list); i++)
        if (slow_says(slow_item(list, i), word))
            return true;
    return false;
}

bool slow_is_true(SlowValue value) {
    bool is = false;
    return slow_given(value) && read_is_bool(value.node, &is) && is;
}

bool slow_is_forbidden(SlowValue value) {
    return slow_given(value) && !slow_says(value, "allowed") && !slow_is_true(value);
}

double slow_number(SlowValue value, double otherwise) {
    return slow_given(value) ? strtod(value.node->text, NULL) : otherwise;
}

static const char *letter_of(const Variant *variant, int type) {
    return variant->pieces[variant->pieces[man_of(type, WHITE)].base].symbol;
}

TypeSet slow_types(const SlowRules *rules, SlowValue list) {
    if (!slow_given(list))
        return 0;
    if (list.node->kind == NODE_MAP)
        return variant_all_types(rules->variant) & ~slow_types(rules, slow_get(list, "except"));
    TypeSet types = 0;
    for (int type = 1; type <= rules->variant->type_count; type++)
        types |= (TypeSet)slow_lists(list, letter_of(rules->variant, type)) << type;
    return types;
}

TypeSet slow_types_or_all(const SlowRules *rules, SlowValue list) {
    return slow_given(list) ? slow_types(rules, list) : variant_all_types(rules->variant);
}

SlowValue slow_entry_for(const SlowRules *rules, SlowValue map, Man man) {
    return slow_get(map, letter_of(rules->variant, man_type(man)));
}

static MoveRule step_to_neighbours(Compiler *compiler) {
    static const unsigned ANY_WAY = 0;
    const Board *board = &compiler->variant->board;
    int count = board->shape == SHAPE_HEX ? 1 : 2 + (board->levels > 1);
    MoveRule *parts = arena_alloc(compiler->arena, (size_t)count, sizeof *parts);
    for (int i = 0; i < count; i++)
        parts[i] = (MoveRule){.kind = RULE_JUMP,
                              .from = set_all(),
                              .to = set_all(),
                              .along = set_all(),
                              .modes = MODE_BOTH,
                              .leap = {1, i > 0, i > 1},
                              .in_space = board->levels > 1,
                              .least = 1,
                              .most = 1,
                              .dirs = &ANY_WAY,
                              .dir_count = 1};
    return (MoveRule){.kind = RULE_ANY, .parts = parts, .part_count = count};
}

static void read_wanted(void *context) {
    Reader *reader = context;
    Compiler *compiler = &reader->compiler;
    Reading *reading = arena_copy(compiler->arena, &reader->wanted, 1, sizeof *reading);
    SlowValue value = reading->value;
    memset(compiler->zone_states, 0, sizeof compiler->zone_states);
    zones_declare(compiler); // its pattern lasts for one job
    if (!reading->is_move)
        zone_read(compiler, value.node, value.view, &reading->cells);
    else if (slow_given(value))
        reading->rule = move_rule_read(compiler, value.node, value.view, 0);
    else
        reading->rule = step_to_neighbours(compiler);
    reader->readings = reading;
}

static const Reading *reading_of(Reader *reader, SlowValue value, bool is_move) {
    for (const Reading *known = reader->readings; known != NULL; known = known->next)
        if (known->value.node == value.node && known->value.view.side == value.view.side &&
            known->is_move == is_move)
            return known;
    reader->wanted = (Reading){.value = value, .is_move = is_move, .next = reader->readings};
    assert_int_equal(arena_run(reader->compiler.arena, read_wanted, reader), ARENA_OK);
    return reader->readings;
}

CellSet slow_zone(SlowRules *rules, SlowValue zone) {
    return slow_given(zone) ? reading_of(rules->reader, zone, false)->cells : set_none();
}

const MoveRule *slow_move_rule(SlowRules *rules, SlowValue move) {
    return &reading_of(rules->reader, move, true)->rule;
}

SlowValue slow_mark(const MoveRule *move, const char *key) {
    for (const MoveMark *mark = move->marks; mark != NULL; mark = mark->next)
        if (word_equal(mark->key->text, key))
            return (SlowValue){mark->value, {mark->side, mark->mirrored}};
    return (SlowValue){0};
}

static SlowValue piece_value(const Definition *definition, const char *key) {
    SlowValue value = {0};
    value.node = definition_get(definition, key, &value.view);
    return for_its_side(value);
}

static bool only_checks_somehow(const MoveRule *rule) {
    for (int i = 0; i < rule->part_count; i++)
        if (only_checks_somehow(&rule->parts[i]))
            return true;
    return rule->only_checks;
}

static const CellSet *find_range(Compiler *compiler, const Piece *piece) {
    int cells = compiler->variant->board.cell_count;
    CellSet *range = arena_alloc(compiler->arena, (size_t)cells, sizeof *range);
    for (int cell = 0; cell < cells; cell++) {
        PathList list = piece->paths[cell];
        range[cell] = set_if(set_all(), only_checks_somehow(piece->rule));
        for (const Path *path = list.paths; path < list.paths + list.count; path++)
            for (int i = 0; i < path->length; i++)
                set_add(&range[cell], path->points[i].cell);
    }
    return range;
}

// Returns how many there are, and lists them unless `ways` is NULL.
static int read_ways(const SlowRules *rules, const MoveRule *move, SlowWay *ways) {
    static const char *const KEYS[WAY_KINDS] = {"between", "behind", "beyond", "corners", "jumped"};
    int count = 0;
    for (int i = 0; move->kind == RULE_ANY && i < move->part_count; i++)
        count += read_ways(rules, &move->parts[i], ways != NULL ? ways + count : NULL);
    SlowValue list = move->kind == RULE_ANY ? (SlowValue){0} : slow_mark(move, "removes");
    for (int i = 0; ways != NULL && i < slow_length(list); i++) {
        SlowValue way = slow_item(list, i);
        WayKind kind = WAY_BETWEEN;
        while (!slow_given(slow_get(way, KEYS[kind])))
            kind++;
        ways[i] = (SlowWay){move,
                            kind,
                            slow_types_or_all(rules, slow_get(way, "men")),
                            slow_get(way, KEYS[kind]),
                            {.kind = RULE_ANY}};
        SlowValue along = slow_get(way, "along");
        if (slow_given(along))
            ways[i].steps = move_rule_read(&rules->reader->compiler, along.node, along.view, 0);
    }
    return count + slow_length(list);
}

static void gather_steps(Compiler *compiler, SlowWay *way, const SlowWay *ways, int count) {
    MoveRule *parts = arena_alloc(compiler->arena, (size_t)count, sizeof *parts);
    for (int i = 0; i < count; i++)
        if (ways[i].value.node == way->value.node)
            parts[way->steps.part_count++] = *ways[i].move;
    way->steps.parts = parts;
}

static CellSet read_within(Compiler *compiler, SlowValue zone) {
    CellSet cells = set_all();
    memset(compiler->zone_states, 0, sizeof compiler->zone_states);
    if (slow_given(zone))
        zone_read(compiler, zone.node, zone.view, &cells);
    return cells;
}

static void read_piece(SlowRules *rules, Man man) {
    Compiler *compiler = &rules->reader->compiler;
    const Piece *piece = &rules->variant->pieces[man];
    const Definition *definition = definition_read(
        compiler, compiler->piece_nodes[man_type(piece->base)], view_of(man_side(man)));
    SlowValue up_to = piece_value(definition, "royal-up-to");
    SlowValue men = slow_get(up_to, "men");
    int way_count = read_ways(rules, piece->rule, NULL);
    SlowWay *ways = arena_alloc(compiler->arena, (size_t)way_count + 1, sizeof *ways);
    read_ways(rules, piece->rule, ways);
    for (int i = 0; i < way_count; i++)
        if (ways[i].steps.kind == RULE_ANY && ways[i].steps.part_count == 0)
            gather_steps(compiler, &ways[i], ways, way_count);
    SlowPiece *slow = &rules->pieces[man];
    *slow = (SlowPiece){.never_takes = slow_types(rules, piece_value(definition, "never-takes")),
                        .never_hops = slow_types(rules, piece_value(definition, "never-hops")),
                        .taken_by = slow_types_or_all(rules, piece_value(definition, "taken-by")),
                        .within = read_within(compiler, piece_value(definition, "within")),
                        .ways = ways,
                        .way_count = way_count,
                        .freezes = piece_value(definition, "freezes"),
                        .lends = piece_value(definition, "lends"),
                        .swaps = piece_value(definition, "swaps"),
                        .yields = piece_value(definition, "yields"),
                        .pounces = piece_value(definition, "pounces"),
                        .restarts_on = piece_value(definition, "restarts-on"),
                        .royal_up_to = (int)slow_number(slow_given(men) ? men : up_to, 0),
                        .royal_kin = piece->forms | slow_types(rules, slow_get(up_to, "of")),
                        .first_leap = piece_value(definition, "first-leap"),
                        .in_place = piece_value(definition, "promotes-in-place"),
                        .range = find_range(compiler, piece)};
    rules->freezers |= (TypeSet)slow_given(slow->freezes) << man_type(man);
    rules->lenders |= (TypeSet)slow_given(slow->lends) << man_type(man);
}

static void read_pieces(void *context) {
    SlowRules *rules = context;
    Compiler *compiler = &rules->reader->compiler;
    const Node *own = node_get(compiler->root, "catalogue");
    int entries = rules->variant->document.catalogue->count + (own != NULL ? own->count : 0);
    compiler->catalogue_used =
        node_collection(compiler->arena, NODE_MAP, compiler->root->place, entries);
    compiler->own_catalogue = own;
    if (own != NULL)
        compiler->own_names = node_sort_keys(compiler->arena, own->keys, own->count);
    for (int type = 1; type <= rules->variant->declared_types; type++)
        compiler->piece_nodes[type] = node_get(compiler->root, "pieces")->items[type - 1];
    zones_declare(compiler);
    for (int man = FIRST_MAN; man < rules->variant->man_end; man++)
        read_piece(rules, (Man)man);
}

static SlowTop read_top(SlowValue root) {
    return (SlowTop){.captures = slow_get(root, "captures"),
                     .check = slow_get(root, "check"),
                     .drops = slow_get(root, "drops"),
                     .walls = slow_get(root, "walls"),
                     .gating = slow_get(root, "gating"),
                     .flips = slow_get(root, "flips"),
                     .passing = slow_get(root, "passing"),
                     .castling_rights = slow_get(root, "castling-rights"),
                     .points = slow_get(root, "points"),
                     .end = slow_get(root, "end")};
}

SlowRules *slow_rules_new(const Variant *variant) {
    SlowRules *rules = calloc(1, sizeof *rules);
    Reader *reader = calloc(1, sizeof *reader);
    Arena *arena = arena_new(MAX_VARIANT_BYTES);
    assert_true(rules != NULL && reader != NULL && arena != NULL);
    *rules = (SlowRules){.variant = variant, .reader = reader};
    SlowValue root = {variant->document.root, view_of(WHITE)};
    rules->top[WHITE] = read_top(root);
    rules->top[BLACK] = read_top((SlowValue){root.node, view_of(BLACK)});
    rules->turn = slow_get(root, "turn");
    rules->transfers = slow_given(slow_get(root, "transfer"));
    rules->leaves_holes = slow_given(slow_get(root, "leaves"));
    assert_true(variant_setup_men(variant, variant->setups, rules->start, (uint8_t[MAX_MEN]){0}));
    reader->variant = *variant;
    reader->compiler = (Compiler){.arena = arena,
                                  .diagnostics = &reader->diagnostics,
                                  .variant = &reader->variant,
                                  .root = variant->document.root,
                                  .board_known = true};
    assert_int_equal(arena_run(arena, read_pieces, rules), ARENA_OK);
    return rules;
}

void slow_rules_free(SlowRules *rules) {
    diagnostics_free(&rules->reader->diagnostics);
    arena_free(rules->reader->compiler.arena);
    free(rules->reader);
    free(rules);
}

const Rule *slow_rule(const Variant *variant, const char *name) {
    FOR_EACH_RULE(rule, variant->rules)
        if (strcmp(rule->family->name, name) == 0)
            return rule;
    return NULL;
}
