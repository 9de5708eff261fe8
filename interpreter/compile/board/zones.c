// Zones: the `zones` key, and every place where a set of cells is wanted.
#include "base/ascii.h"
#include "base/words.h"
#include "compile/board/board_keys.h"
#include "compile/inherited.h"
#include "compile/keys.h"
#include "compile/read.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CELL "([a-z]?[a-z]\\d{1,6})"

static const char ZONE_GRAMMAR[] = "(?ix) \\s* (?: (all)"
                                   " | (?:rank|sector)s? \\s* (\\d{1,6}) (?:" THROUGH "(\\d{1,6}))?"
                                   " | (?:file|ring)s? \\s+ ([a-z]) (?:" THROUGH "([a-z]))?"
                                   " | levels? \\s+ ([a-z]) (?:" THROUGH "([a-z]))?"
                                   " | " CELL " (?:" THROUGH CELL ")? ) \\s*";

enum { GROUP_ALL = 1, GROUP_RANKS = 2, GROUP_FILES = 4, GROUP_LEVELS = 6, GROUP_CELLS = 8 };

enum { MOST_USES = 512 }; // beyond them, the rule book gives cells for names

static const Stretch EVERY = {0, MAX_CELLS};

static Stretch in_order(int a, int b) {
    return a <= b ? (Stretch){a, b} : (Stretch){b, a};
}

// Whether a cell's name is there, and starts with its level.
static bool has_level(Span name) {
    return name.start != NULL && ascii_is_letter(name.start[1]);
}

static void hint_at_size(const Board *board, int file, Fault *fault) {
    if (board->shape == SHAPE_HEX && file >= 0) {
        fault_hint(fault, "file %c has cells 1 to %d", board->letters[file],
                   board->ranks - board_file_lift(board, file));
        return;
    }
    char files[MAX_FILES + 16];
    char levels[32] = "";
    const char *letters = &board->letters[board->lettered.first];
    char last = board->letters[board->lettered.last];
    if (letters[0] != 'a' || last != 'a' + board->lettered.last - board->lettered.first)
        snprintf(files, sizeof files, "the %ss `%s`", board_file_word(board), letters);
    else
        snprintf(files, sizeof files, "%ss a to %c", board_file_word(board), last);
    if (board->levels > 1)
        snprintf(levels, sizeof levels, "levels A to %c, ", 'A' + board->levels - 1);
    fault_hint(fault, "the board has %s%s and %ss %d to %s", levels, files, board_rank_word(board),
               board->first_number, board_rank_label(board, board->numbered.last).text);
}

// A zone may name holes, which it then leaves out. A name with no level is found on the first.
static int find_cell_or_hole(const Board *board, Span name) {
    int skipped = board->levels > 1 && !has_level(name);
    for (int cell = 0; cell < board->grid_cells; cell++)
        if (strlen(board->name[cell]) == skipped + name.length &&
            ascii_compare_start(board->name[cell] + skipped, name.start, name.length) == 0)
            return cell;
    return board_find_cell(board, name.start, name.length);
}

static void report_off_board(Compiler *compiler, const Node *node, const char *noun, Span name) {
    const Board *board = &compiler->variant->board;
    Place place = node_place_of(node, (size_t)(name.start - node->text), name.length);
    Fault fault;
    fault_set(&fault, 0, "%s %.*s is off the board", noun, (int)name.length, name.start);
    bool has_letter = ascii_is_letter(name.start[0]);
    int file = has_letter ? board_find_file(board, name.start[0]) : -1;
    hint_at_size(board, file, &fault);
    inherited_error(compiler, place,
                    inherited_recut(compiler, has_letter && file < 0 ? "files" : "ranks"), &fault);
}

// One end of a range, counted from 0, or -1 after an error.
static int read_end(Compiler *compiler, const Node *node, int group, Span name) {
    const Board *board = &compiler->variant->board;
    int index = -1;
    const char *noun = "cell";
    if (group == GROUP_RANKS) {
        index = board_find_rank(board, (int)strtol(name.start, NULL, 10));
        noun = board_rank_word(board);
    } else if (group == GROUP_FILES) {
        index = board_find_file(board, name.start[0]);
        noun = board_file_word(board);
    } else if (group == GROUP_LEVELS) {
        index = board_find_level(board, name.start[0]);
        noun = "level";
    } else {
        index = find_cell_or_hole(board, name);
    }
    if (index >= 0 && index < MAX_CELLS)
        return index;
    report_off_board(compiler, node, noun, name);
    return -1;
}

// A corner with no level takes the other's; if neither has one, the cells are on every level.
static Stretch levels_between(const Board *board, const Span names[2], int first, int last) {
    if (!has_level(names[0]) && !has_level(names[1]))
        return EVERY;
    return in_order(board_level(board, has_level(names[0]) ? first : last),
                    board_level(board, has_level(names[1]) ? last : first));
}

static bool read_corners(Compiler *compiler, const Node *node, const Span names[2], Stretch corners,
                         CellSet *cells) {
    const Board *board = &compiler->variant->board;
    int first = corners.first;
    int last = corners.last;
    if (first == last && first >= board->grid_cells) {
        *cells = set_of(first);
        return true;
    }
    if (first >= board->grid_cells || last >= board->grid_cells) {
        diagnostics_error(compiler->diagnostics, node->place,
                          "a rectangle's corners must be cells of the grid");
        diagnostics_hint(compiler->diagnostics, "list outside cells one by one");
        return false;
    }
    if (first != last && (board_has_own_name(board, first) || board_has_own_name(board, last))) {
        diagnostics_error(compiler->diagnostics, node->place,
                          "a cell with a name of its own cannot be a rectangle's corner");
        diagnostics_hint(compiler->diagnostics, "list such cells one by one");
        return false;
    }
    *cells = board_box(board, in_order(board_file(board, first), board_file(board, last)),
                       in_order(board_rank(board, first), board_rank(board, last)),
                       levels_between(board, names, first, last));
    return true;
}

static bool read_literal(Compiler *compiler, const Node *node, const Match *match, CellSet *cells) {
    const Board *board = &compiler->variant->board;
    *cells = set_or(board->cells, board->holes);
    if (match->group[GROUP_ALL].start != NULL)
        return true;
    int group = GROUP_RANKS;
    while (match->group[group].start == NULL)
        group += 2;
    Stretch ends;
    ends.first = ends.last = read_end(compiler, node, group, match->group[group]);
    if (match->group[group + 1].start != NULL)
        ends.last = read_end(compiler, node, group, match->group[group + 1]);
    if (ends.first < 0 || ends.last < 0)
        return false;
    if (group == GROUP_CELLS)
        return read_corners(compiler, node, &match->group[group], ends, cells);
    Stretch ordered = in_order(ends.first, ends.last);
    if (group == GROUP_RANKS)
        *cells = board_box(board, EVERY, edges_meet(board->rank_edges) ? ends : ordered, EVERY);
    else if (group == GROUP_FILES)
        *cells = board_box(board, edges_meet(board->file_edges) ? ends : ordered, EVERY, EVERY);
    else
        *cells = board_box(board, EVERY, EVERY, ordered);
    return true;
}

// `use` gets the zones that it names.
static bool read_any(Compiler *compiler, const Node *node, View view, ZoneUse *use, CellSet *cells);

static bool read_named(Compiler *compiler, int index, Side side, Place use, CellSet *cells) {
    Zone *zone = &compiler->zones[index];
    ZoneState *state = &compiler->zone_states[index][side];
    if (*state == ZONE_READING) {
        diagnostics_error(compiler->diagnostics, use, "zone `%s` refers to itself", zone->name);
        return false;
    }
    if (*state == ZONE_UNREAD) {
        *state = ZONE_READING;
        const Node *node = node_get(compiler->root, "zones")->items[index];
        bool known = read_any(compiler, node, view_of(side), &(ZoneUse){0}, &zone->cells[side]);
        *state = known ? ZONE_READ : ZONE_BROKEN;
    }
    *cells = zone->cells[side] = set_and(zone->cells[side], compiler->variant->board.cells);
    return *state == ZONE_READ;
}

static void report_unknown(Compiler *compiler, const Node *node) {
    const Node *removal = inherited_removal(compiler, "zones", node->text);
    Fault fault;
    fault_set(&fault, 0, "unknown zone `%.60s`", node->text);
    inherited_error(compiler, node->place, removal, &fault);
    if (removal != NULL)
        return;
    Guess guess = {.typed = node->text};
    for (int i = 0; compiler->diagnostics->last_was_kept && i < compiler->variant->zone_count; i++)
        guess_offer(&guess, compiler->zones[i].name);
    if (strchr(node->text, ',') != NULL)
        diagnostics_hint(compiler->diagnostics, "several zones go in brackets: `[%.60s]`",
                         node->text);
    else if (guess.best != NULL)
        diagnostics_hint(compiler->diagnostics, "did you mean `%s`?", guess.best);
    else
        diagnostics_hint(compiler->diagnostics, "write a name from `zones`, or cells like `rank "
                                                "2`, `files a-c`, `e4`, `d4-e5` or `[a1, h1]`");
}

static bool is_literal(Compiler *compiler, const char *text, Match *match) {
    MatchStatus status = MATCH_FAILED;
    if (compiler->zone_pattern != NULL)
        status = pattern_match_whole(compiler->zone_pattern, text, strlen(text), match);
    if (status == MATCH_FAILED)
        diagnostics_error(compiler->diagnostics, (Place){0}, "out of memory");
    // Without levels, `ab1` and `level a` are free to name zones.
    return status == MATCH_FOUND &&
           (node_get(node_get(compiler->root, "board"), "levels") != NULL ||
            (match->group[GROUP_LEVELS].start == NULL && !has_level(match->group[GROUP_CELLS]) &&
             !has_level(match->group[GROUP_CELLS + 1])));
}

static bool read_scalar(Compiler *compiler, const Node *node, View view, ZoneUse *use,
                        CellSet *cells) {
    int index = node_search_keys(compiler->zone_names, compiler->variant->zone_count, node->text);
    if (index >= 0) {
        if (use->count++ < MOST_ZONES_IN_USE)
            use->zones[use->count - 1] = index;
        return read_named(compiler, index, view.side, node->place, cells);
    }
    Match match;
    if (!is_literal(compiler, node->text, &match)) {
        report_unknown(compiler, node);
        return false;
    }
    CellSet written;
    if (!compiler->board_known || !read_literal(compiler, node, &match, &written))
        return false;
    const Board *board = &compiler->variant->board;
    *cells = set_or(*cells, view.mirrored ? board_mirror_cells(board, written) : written);
    *cells = set_and(*cells, board->cells);
    return true;
}

static bool read_union(Compiler *compiler, const Node *node, View view, ZoneUse *use,
                       CellSet *cells) {
    bool known = true;
    for (int i = 0; i < node->count; i++) {
        CellSet part;
        known = read_any(compiler, node->items[i], view, use, &part) && known;
        *cells = set_or(*cells, part);
    }
    return known;
}

static bool read_difference(Compiler *compiler, const Node *node, View view, ZoneUse *use,
                            CellSet *cells) {
    read_map(compiler, node, "a zone", ZONE_KEYS);
    CellSet except = set_none();
    *cells = compiler->variant->board.cells;
    bool known = !read_has_stray_key(node, ZONE_KEYS);
    if (node_get(node, "in") != NULL)
        known = read_any(compiler, node_get(node, "in"), view, use, cells) && known;
    if (node_get(node, "except") != NULL)
        known = read_any(compiler, node_get(node, "except"), view, use, &except) && known;
    *cells = set_minus(*cells, except);
    return known;
}

static bool read_any(Compiler *compiler, const Node *node, View view, ZoneUse *use,
                     CellSet *cells) {
    node = read_for_side(compiler, node, &view);
    *cells = set_none();
    if (node == NULL)
        return true;
    bool known = false;
    if (++compiler->depth > MAX_RULE_DEPTH)
        read_refuse_depth(compiler, node);
    else if (node->kind == NODE_SCALAR)
        known = read_scalar(compiler, node, view, use, cells);
    else if (node->kind == NODE_LIST)
        known = read_union(compiler, node, view, use, cells);
    else if (node->kind == NODE_MAP)
        known = read_difference(compiler, node, view, use, cells);
    else
        read_mismatch(compiler, node, "a zone", "a name or some cells");
    compiler->depth--;
    if (!known)
        *cells = compiler->variant->board.cells;
    return known;
}

static void note_use(Compiler *compiler, const ZoneUse *use) {
    Variant *variant = compiler->variant;
    if (use->count == 0 || use->count > MOST_ZONES_IN_USE || variant->zone_use_count == MOST_USES)
        return;
    for (int i = 0; i < variant->zone_use_count; i++) {
        const ZoneUse *earlier = &variant->zone_uses[i];
        if (earlier->side == use->side && set_equal(earlier->cells, use->cells))
            return;
    }
    variant->zone_uses = compiler->zone_uses =
        arena_reserve(compiler->arena, compiler->zone_uses, &compiler->zone_use_capacity,
                      (size_t)variant->zone_use_count + 1, sizeof *use);
    compiler->zone_uses[variant->zone_use_count++] = *use;
}

bool zone_read(Compiler *compiler, const Node *node, View view, CellSet *cells) {
    ZoneUse use = {.side = view.side};
    bool known = read_any(compiler, node, view, &use, cells);
    use.cells = *cells;
    note_use(compiler, &use);
    return known;
}

int cell_read(Compiler *compiler, const Node *node, View view) {
    const Board *board = &compiler->variant->board;
    Match match;
    if (!is_literal(compiler, node->text, &match) || match.group[GROUP_CELLS].start == NULL ||
        match.group[GROUP_CELLS + 1].start != NULL) {
        read_mismatch(compiler, node, "this", "one cell, such as `e1`");
        return NO_CELL;
    }
    int cell = compiler->board_known
                   ? read_end(compiler, node, GROUP_CELLS, match.group[GROUP_CELLS])
                   : NO_CELL;
    if (cell < 0)
        return cell;
    int own = view.mirrored ? board->mirror[cell] : cell;
    if (set_has(board->cells, own))
        return own;
    Fault fault;
    if (set_has(board->holes, cell))
        fault_set(&fault, 0, "%s is a hole", board->name[cell]);
    else
        fault_set(&fault, 0, "for Black this is %s, which is a hole", board->name[own]);
    inherited_error(compiler, node->place, inherited_recut(compiler, "ranks"), &fault);
    return NO_CELL;
}

void zones_declare(Compiler *compiler) {
    compiler->zone_pattern = pattern_new(ZONE_GRAMMAR);
    arena_defer(compiler->arena, pattern_free, compiler->zone_pattern);
    const Node *node = node_get(compiler->root, "zones");
    if (!read_map(compiler, node, "`zones`", NULL))
        return;
    int count = node->count;
    if (count > MAX_ZONES) {
        diagnostics_error(compiler->diagnostics, node->keys[MAX_ZONES]->place,
                          "there are %d zones, and the limit is %d", count, MAX_ZONES);
        count = MAX_ZONES;
    }
    compiler->zones = arena_alloc(compiler->arena, (size_t)count, sizeof(Zone));
    compiler->zone_names = node_sort_keys(compiler->arena, node->keys, count);
    compiler->variant->zones = compiler->zones;
    compiler->variant->zone_count = count;
    for (int i = 0; i < count; i++) {
        Match match;
        compiler->zones[i].name = node->keys[i]->text;
        if (is_literal(compiler, node->keys[i]->text, &match)) {
            diagnostics_error(compiler->diagnostics, node->keys[i]->place,
                              "`%s` means some cells already, so it cannot name a zone",
                              node->keys[i]->text);
            compiler->zone_states[i][WHITE] = compiler->zone_states[i][BLACK] = ZONE_BROKEN;
        }
    }
}

void compile_zones(Compiler *compiler) {
    for (int i = 0; i < compiler->variant->zone_count; i++) {
        CellSet cells;
        for (Side side = WHITE; side < SIDES; side++)
            read_named(compiler, i, side, (Place){0}, &cells);
    }
}
