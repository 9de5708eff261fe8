// Moves as they are written, with names and Betza text expanded to primitives.
#include "base/words.h"
#include "compile/keys.h"
#include "compile/moves/definition.h"
#include "compile/moves/modifiers.h"
#include "compile/read.h"
#include "load/betza/betza.h"

#include <string.h>

MoveRule move_rule_new(const Compiler *compiler, RuleKind kind, Place place) {
    static const unsigned ANY_DIRECTION[] = {0};
    CellSet cells = compiler->variant->board.cells;
    return (MoveRule){.kind = kind,
                      .place = place,
                      .from = cells,
                      .to = cells,
                      .along = cells,
                      .modes = MODE_BOTH,
                      .beyond = UNLIMITED,
                      .least = 1,
                      .most = 1,
                      .dirs = ANY_DIRECTION,
                      .dir_count = 1};
}

// Also what is left of a move that has an error.
static MoveRule no_move(const Compiler *compiler, Place place) {
    return move_rule_new(compiler, RULE_ANY, place);
}

static MoveRule read_parts(Compiler *compiler, const Node *list, RuleKind kind, View view,
                           int owner) {
    MoveRule rule = move_rule_new(compiler, kind, list->place);
    int count = list_length(list);
    int room = MAX_MOVE_RULES + 1 - compiler->rule_count;
    rule.part_count = count < room ? count : room;
    MoveRule *parts = arena_alloc(compiler->arena, (size_t)rule.part_count, sizeof *parts);
    for (int i = 0; i < rule.part_count; i++)
        parts[i] = move_rule_read(compiler, list_item(list, i), view, owner);
    rule.parts = parts;
    return rule;
}

static MoveRule read_name(Compiler *compiler, const Node *name, View view, int owner) {
    const Definition *definition = definition_open(compiler, name, view);
    if (definition == NULL)
        return no_move(compiler, name->place);
    const Node *moves = definition_get(definition, "moves", &view);
    // A piece with a letter is told of this where it is written.
    if (moves == NULL && !definition->broken && definition->entry_name != NULL)
        diagnostics_error(compiler->diagnostics, name->place, "`%s` has no `moves`", name->text);
    MoveRule rule = move_rule_read(compiler, moves, view, owner);
    const Node *title = definition->entry_name != NULL ? node_get(definition->node, "name") : NULL;
    rule.name = (title != NULL ? title : name)->text;
    definition_close(compiler);
    return rule;
}

static void refuse_shape_of_jump(Compiler *compiler, const Node *node) {
    Diagnostics *diagnostics = compiler->diagnostics;
    bool is_list = node->kind == NODE_LIST && node->count > 0;
    diagnostics_error(diagnostics, node->place, "a jump must be two%s numbers in brackets",
                      compiler->variant->board.levels > 1 ? " or three" : "");
    if (is_list && node->items[0]->kind == NODE_LIST)
        diagnostics_hint(diagnostics,
                         "give each jump a move of its own: `[{leap: [2, 1]}, {leap: [3, 1]}]`");
    else if (is_list && node->count == 3)
        diagnostics_hint(diagnostics, "a third number is for a board with `levels`");
    else
        diagnostics_hint(diagnostics,
                         "the knight's is `[2, 1]`: two cells one way and one the other");
}

static bool read_leap(Compiler *compiler, const Node *node, int leap[3]) {
    Diagnostics *diagnostics = compiler->diagnostics;
    int most = compiler->variant->board.levels > 1 || !compiler->board_known ? 3 : 2;
    if (node->kind != NODE_LIST || node->count < 2 || node->count > most ||
        node->items[0]->kind == NODE_LIST) {
        refuse_shape_of_jump(compiler, node);
        return false;
    }
    for (int i = 0; i < node->count; i++) {
        int side = 0;
        if (!read_int(compiler, node->items[i], "a side of a jump", 0, MAX_LEAP, &side)) {
            if (node->items[i]->text[0] == '-')
                diagnostics_hint(diagnostics,
                                 "a jump goes in every direction; choose among them with `dirs`");
            return false;
        }
        int at = i;
        for (; at > 0 && leap[at - 1] < side; at--)
            leap[at] = leap[at - 1];
        leap[at] = side;
    }
    if (leap[0] == 0) {
        diagnostics_error(diagnostics, node->place, "a jump of [0, 0%s] goes nowhere",
                          node->count == 3 ? ", 0" : "");
        diagnostics_hint(diagnostics, "one step along a rank or file is `[1, 0]`");
    }
    return leap[0] > 0;
}

static MoveRule read_jump(Compiler *compiler, const Node *node, int most) {
    MoveRule rule = move_rule_new(compiler, RULE_JUMP, node->place);
    if (!read_leap(compiler, node, rule.leap))
        return no_move(compiler, node->place);
    rule.most = most;
    rule.in_space = node->count == 3;
    compiler->variant->board.is_solid |= rule.in_space;
    return rule;
}

static MoveRule read_steps(Compiler *compiler, const Node *node, View view, int owner) {
    int count = list_length(node);
    if (count < 2 || count > MAX_STEPS) {
        diagnostics_error(compiler->diagnostics, node->place,
                          "`steps` must list 2 to %d moves, not %d", MAX_STEPS, count);
        diagnostics_hint(compiler->diagnostics,
                         "a pawn's double step is `steps: [pawn-push, pawn-push]`; to repeat one "
                         "jump, use `slide` and `range`");
        return no_move(compiler, node->place);
    }
    MoveRule rule = read_parts(compiler, node, RULE_STEPS, view, owner);
    for (int i = 0; i < rule.part_count - 1; i++) {
        if (move_rule_shoots(&rule.parts[i])) {
            diagnostics_error(compiler->diagnostics, list_item(node, i)->place,
                              "a step that shoots must be the last");
            diagnostics_hint(compiler->diagnostics,
                             "after a shot the man is back where the whole move began");
        }
    }
    return rule;
}

static MoveRule read_crossing(Compiler *compiler, const Node *node, RuleKind kind, View view) {
    const Board *board = &compiler->variant->board;
    MoveRule rule = move_rule_new(compiler, kind, node->place);
    CellSet *outside = kind == RULE_ENTER ? &rule.to : &rule.from;
    if (zone_read(compiler, node, view, outside) && set_any(*outside) &&
        set_first(*outside) < board->grid_cells) {
        diagnostics_error(compiler->diagnostics, node->place, "this zone has cells of the grid");
        diagnostics_hint(compiler->diagnostics,
                         "`enter` and `leave` are for the cells of `board.outside`; to keep a move "
                         "to a zone, use `to`");
    }
    return rule;
}

static MoveRule read_pass(Compiler *compiler, const Node *node) {
    bool passes = false;
    read_bool(compiler, node, "`pass`", &passes);
    MoveRule rule = move_rule_new(compiler, passes ? RULE_PASS : RULE_ANY, node->place);
    rule.modes = MODE_MOVE;
    rule.null_move = true;
    return rule;
}

static MoveRule read_betza(Compiler *compiler, const Node *node, View view, int owner) {
    const char *text = NULL;
    if (!read_text(compiler, node, "`betza`", &text))
        return no_move(compiler, node->place);
    const Board *board = &compiler->variant->board;
    BetzaSetting setting = {
        .files = board->files, .ranks = board->ranks, .on_hexagons = board->shape == SHAPE_HEX};
    BoardLabel middle = board_rank_label(board, board->ranks / 2 - 1);
    if (compiler->board_known && middle.text[0] != '\0')
        setting.near_half =
            arena_printf(compiler->arena, "ranks %d-%s", board->first_number, middle.text);
    int earlier = compiler->diagnostics->count;
    Betza betza = betza_expand(compiler->arena, node, setting, compiler->diagnostics);
    silence_sift(compiler->variant, owner, earlier, compiler->diagnostics);
    // A broken text took work too, and may be used thousands of times.
    if (betza.moves == NULL) {
        int counted = compiler->rule_count + (int)strnlen(text, MAX_BETZA_BYTES);
        compiler->rule_count = counted < MAX_MOVE_RULES ? counted : MAX_MOVE_RULES;
    }
    MoveRule rule = move_rule_read(compiler, betza.moves, view_of(view.side), owner);
    rule.takes_passing = betza.takes_passing;
    return rule;
}

// The one key that says what kind of move this is, or NULL after an error.
static const Node *find_kind(Compiler *compiler, const Node *map) {
    const Node *kind = NULL;
    for (int i = 0; i < map->count; i++) {
        const Node *key = map->keys[i];
        if (word_index(key->text, MOVE_KIND_KEYS) < 0 || map->items[i]->kind == NODE_NULL)
            continue;
        if (kind != NULL) {
            diagnostics_error(compiler->diagnostics, key->place,
                              "one move cannot have both `%s` and `%s`", kind->text, key->text);
            diagnostics_hint(compiler->diagnostics,
                             "for both, write a list: `[{%s: ...}, {%s: ...}]`. A map merges with "
                             "the one that it extends, and a list replaces it",
                             kind->text, key->text);
            return NULL;
        }
        kind = key;
    }
    if (kind == NULL && !read_has_stray_key(map, MOVE_KEYS)) {
        diagnostics_error(compiler->diagnostics, map->place,
                          "this move does not say where it goes");
        diagnostics_hint(compiler->diagnostics,
                         "add `leap`, `slide`, `steps` or `betza`, or name a move with `like`");
    }
    return kind;
}

static MoveRule read_kind(Compiler *compiler, const char *kind, const Node *node, View view,
                          int owner) {
    if (word_equal(kind, "leap"))
        return read_jump(compiler, node, 1);
    if (word_equal(kind, "slide"))
        return read_jump(compiler, node, UNLIMITED);
    if (word_equal(kind, "steps"))
        return read_steps(compiler, node, view, owner);
    if (word_equal(kind, "enter"))
        return read_crossing(compiler, node, RULE_ENTER, view);
    if (word_equal(kind, "leave"))
        return read_crossing(compiler, node, RULE_LEAVE, view);
    if (word_equal(kind, "pass"))
        return read_pass(compiler, node);
    if (word_equal(kind, "betza"))
        return read_betza(compiler, node, view, owner);
    return move_rule_read(compiler, node, view, owner);
}

static MoveRule read_move_map(Compiler *compiler, const Node *map, View view, int owner) {
    read_map(compiler, map, "a move", MOVE_KEYS);
    const Node *kind = find_kind(compiler, map);
    MoveRule rule = no_move(compiler, map->place);
    if (kind != NULL)
        rule = read_kind(compiler, kind->text, node_get(map, kind->text), view, owner);
    modifiers_apply(compiler, map, view, owner, &rule);
    return rule;
}

static bool is_number(const Node *node) {
    return node->text[0] != '\0' && node->text[strspn(node->text, "-0123456789")] == '\0';
}

static bool is_bare_jump(const Node *node) {
    return node->kind == NODE_LIST && (node->count == 2 || node->count == 3) &&
           is_number(node->items[0]) && is_number(node->items[1]) &&
           is_number(node->items[node->count - 1]);
}

static void refuse_bare_jump(Compiler *compiler, const Node *node) {
    bool has_third = node->count == 3;
    diagnostics_error(compiler->diagnostics, node->place, "%s numbers alone are not a move",
                      has_third ? "three" : "two");
    diagnostics_hint(compiler->diagnostics, "write `{leap: [%s, %s%s%s]}`, or `slide` to repeat it",
                     node->items[0]->text, node->items[1]->text, has_third ? ", " : "",
                     has_third ? node->items[2]->text : "");
}

MoveRule move_rule_read(Compiler *compiler, const Node *node, View view, int owner) {
    node = read_for_side(compiler, node, &view);
    if (node == NULL || compiler->rule_count > MAX_MOVE_RULES)
        return no_move(compiler, (Place){0});
    if (++compiler->rule_count > MAX_MOVE_RULES) {
        diagnostics_error(compiler->diagnostics, node->place,
                          "with their names written out, the pieces have more than %d moves",
                          MAX_MOVE_RULES);
        return no_move(compiler, node->place);
    }
    MoveRule rule = no_move(compiler, node->place);
    if (++compiler->depth > MAX_RULE_DEPTH)
        read_refuse_depth(compiler, node);
    else if (node->kind == NODE_SCALAR)
        rule = read_name(compiler, node, view, owner);
    else if (is_bare_jump(node))
        refuse_bare_jump(compiler, node);
    else if (node->kind == NODE_LIST)
        rule = read_parts(compiler, node, RULE_ANY, view, owner);
    else if (node->kind == NODE_MAP)
        rule = read_move_map(compiler, node, view, owner);
    else
        read_mismatch(compiler, node, "a move", "a name or a map");
    if (node->kind != NODE_SCALAR)
        rule.written = node;
    compiler->depth--;
    return rule;
}

const CellSet *leaps_read(Compiler *compiler, const Node *node, const char *what, View view) {
    MoveRule rule = move_rule_read(compiler, node, view, 0);
    CellSet *targets = arena_alloc(compiler->arena, MAX_CELLS, sizeof *targets);
    const PathList *paths = paths_trace(compiler, &rule, view.side, false);
    for (int cell = 0; cell < compiler->variant->board.cell_count; cell++) {
        for (int i = 0; i < paths[cell].count; i++) {
            if (paths[cell].paths[i].length > 1) {
                diagnostics_error(compiler->diagnostics, node->place,
                                  "%s must be a leap, not a slide or steps", what);
                return targets;
            }
        }
        targets[cell] = set_minus(paths_stops(paths[cell], MODE_BOTH), set_of(cell));
    }
    return targets;
}
