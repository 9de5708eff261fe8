// Moves and promotions that can never be played, or that leave a man stranded.
#include "compile/board/travel.h"
#include "compile/inherited.h"
#include "compile/lint/lint.h"
#include "compile/read.h"

// One side's piece, and what the checks of it share.
typedef struct Subject {
    const Lint *lint;
    Man man;
    const Piece *piece;
    const char *name;           // "piece `R`", or "Black's piece `r`"
    const CellSet *steps;       // by cell
    CellSet cells;              // where it might stand; all of them if it is in no game
    CellSet mobile;             // the cells that it has a move from
    const struct Subject *twin; // the other side's, or NULL
} Subject;

static const Node *written(const Subject *subject, const char *key) {
    return lint_written(subject->lint, subject->man, key, NULL);
}

static bool warn(const Subject *subject, Warning warning, const Node *node, const Node *cause,
                 const Fault *fault) {
    return inherited_warning(subject->lint->compiler, warning, man_type(subject->man),
                             node != NULL ? node->place : subject->piece->place, cause, fault);
}

// As `moves: []` is, which says that standing still is meant.
static bool is_empty(const MoveRule *rule) {
    for (int i = 0; i < rule->part_count; i++)
        if (!is_empty(&rule->parts[i]))
            return false;
    return rule->kind == RULE_ANY;
}

static bool check_mobile(const Subject *subject) {
    if (is_empty(subject->piece->rule) || set_meets(subject->cells, subject->mobile))
        return false;
    Fault fault;
    fault_set(&fault, 0, "%s can never move", subject->name);
    if (set_any(subject->mobile))
        fault_hint(&fault,
                   "it has no move from %s, or from any other cell where it comes into play",
                   subject->lint->variant->board.name[set_first(subject->cells)]);
    else
        fault_hint(&fault, "its move is too long for the board, or ruled out by `dirs`, `only`, "
                           "`from`, `to`, `over` or `within`; to stand still, write `moves: []`");
    warn(subject, WARNING_NEVER_MOVES, written(subject, "moves"), subject->lint->resize, &fault);
    return true; // even if it is silenced, since the other warnings would only follow from it
}

// The zone's definition, if `node` is its name.
static const Node *zone_behind(const Subject *subject, const Node *node) {
    const Node *zones = node_get(subject->lint->compiler->root, "zones");
    const Node *zone = node != NULL ? node_get(zones, node->text) : NULL;
    return zone != NULL ? zone : node;
}

// With unequal armies, a move that is written for both sides may serve just one.
static bool serves_twin(const Subject *subject, int index) {
    const Subject *twin = subject->twin;
    return twin != NULL && written(twin, "moves") == written(subject, "moves") &&
           paths_exist(twin->lint->compiler, &twin->piece->rule->parts[index], man_side(twin->man),
                       twin->cells);
}

// A file that only moves the men, for a study, has no need to mend their first moves too.
static bool check_alternative(const Subject *subject, const MoveRule *rule, const Node *node) {
    const Lint *lint = subject->lint;
    Side side = man_side(subject->man);
    if (is_empty(rule) || paths_exist(lint->compiler, rule, side, subject->cells))
        return false;
    Fault fault;
    if (!paths_exist(lint->compiler, rule, side, lint->variant->board.cells)) {
        fault_set(&fault, 0, "this move of %s never applies on this board", subject->name);
        fault_hint(
            &fault,
            "it is too long, or ruled out by `dirs`, `only`, `from`, `to`, `over` or `within`");
        return warn(subject, WARNING_UNUSED_MOVE, node, lint->resize, &fault);
    }
    const Node *from = zone_behind(subject, node_get(node, "from"));
    const Node *culprit = from != NULL ? from : node;
    if (inherited_before(lint->compiler, culprit->place, lint->setup) &&
        !inherited_before(lint->compiler, culprit->place, lint->resize))
        return false;
    fault_set(&fault, 0, "%s never stands where one of its moves starts", subject->name);
    fault_hint(&fault, "the set-up puts it past those cells, or out of their reach");
    return warn(subject, WARNING_UNUSED_MOVE, culprit, lint->resize, &fault);
}

static bool check_alternatives(const Subject *subject) {
    const MoveRule *rule = subject->piece->rule;
    const Node *list = written(subject, "moves");
    bool warned = false;
    for (int i = 0; list != NULL && list->kind == NODE_LIST && i < rule->part_count; i++)
        warned |=
            !serves_twin(subject, i) && check_alternative(subject, &rule->parts[i], list->items[i]);
    return warned;
}

// Where moves from `cells` end with neither a promotion nor a move left.
static CellSet dead_ends(const Subject *subject, CellSet cells) {
    CellSet ends = set_none();
    while (set_any(cells)) {
        int cell = set_pop(&cells);
        ends = set_or(ends, set_minus(subject->steps[cell], subject->piece->promotion.may[cell]));
    }
    return set_minus(ends, set_or(subject->mobile, lint_goals(subject->lint, subject->man)));
}

static bool check_promotion(const Subject *subject) {
    const Lint *lint = subject->lint;
    const Board *board = &lint->variant->board;
    if (subject->piece->promotion.count == 0)
        return false;
    const Node *node = written(subject, "promotion");
    const Node *must = node_get(node, "must");
    const Node *zone = zone_behind(subject, must != NULL ? must : node_get(node, "may"));
    const Node *ranks = inherited_resize(lint->compiler, "ranks");
    CellSet stuck = dead_ends(subject, subject->cells);
    Fault fault;
    Warning warning;
    if (!set_meets(subject->cells, travel_promoting(lint->variant, subject->man, subject->steps))) {
        warning = WARNING_UNUSED_PROMOTION;
        fault_set(&fault, 0, "%s can never reach its promotion zone", subject->name);
        fault_hint(&fault, "zones are written from White's side, and mirrored for Black");
    } else if (set_any(stuck)) {
        warning = WARNING_STUCK;
        fault_set(&fault, 0, "%s is stuck for good on %s, where it does not promote", subject->name,
                  board->name[set_first(stuck)]);
        fault_hint(&fault, "add such cells to the promotion's `must`");
    } else if (zone != NULL && inherited_before(lint->compiler, zone->place, ranks) &&
               set_any(dead_ends(subject, travel_closure(subject->steps, subject->cells)))) {
        warning = WARNING_EARLY_PROMOTION;
        fault_set(&fault, 0, "%s must promote before the last %s", subject->name,
                  board_rank_word(board));
    } else {
        return false;
    }
    return warn(subject, warning, zone,
                inherited_later(lint->compiler, lint->resize, written(subject, "within")), &fault);
}

static bool check_only_captured(const Subject *subject) {
    const Promotion *promotion = &subject->piece->promotion;
    for (int i = 0; promotion->is_rationed && i < promotion->count; i++) {
        const Piece *pieces = subject->lint->variant->pieces;
        const Piece *result =
            &pieces[pieces[man_of(promotion->types[i], man_side(subject->man))].base];
        const Node *node = node_key(written(subject, "promotion"), "only-captured");
        if (result->starting_count > 0 || node == NULL ||
            inherited_before(subject->lint->compiler, node->place, subject->lint->setup))
            continue;
        Fault fault;
        fault_set(&fault, 0, "%s can never promote to `%s`", subject->name, result->symbol);
        fault_hint(&fault, "with `only-captured` it may become only a piece that `setup` has");
        return warn(subject, WARNING_UNUSED_PROMOTION, node, NULL, &fault);
    }
    return false;
}

// Men are unmoved only where a set-up puts them.
static bool check_first_move(const Subject *subject) {
    const Lint *lint = subject->lint;
    if (!subject->piece->unmoved || set_any(lint->reach[subject->man]) ||
        !set_any(lint->reach[subject->piece->base]) ||
        set_any(lint->reach[man_of(man_type(subject->man), side_other(man_side(subject->man)))]) ||
        inherited_before(lint->compiler, subject->piece->place, lint->setup))
        return false;
    Fault fault;
    fault_set(&fault, 0, "%s stands in no set-up, so its `unmoved` move never applies",
              subject->name);
    fault_hint(&fault,
               "a man who is promoted or dropped has moved; for a move from a zone, write `from`");
    return warn(subject, WARNING_UNUSED_MOVE, written(subject, "moves"), NULL, &fault);
}

static bool check_within(const Subject *subject) {
    const Lint *lint = subject->lint;
    View view;
    CellSet within;
    const Node *node = lint_written(lint, subject->man, "within", &view);
    if (node == NULL || !zone_read(lint->compiler, node, view, &within))
        return false;
    for (CellSet outside = set_minus(lint->variant->board.cells, within); set_any(outside);) {
        int cell = set_pop(&outside);
        if (lint->variant->pieces[lint->compiler->start[cell]].base != subject->piece->base)
            continue;
        Fault fault;
        fault_set(&fault, 0, "%s starts on %s, outside its `within` zone", subject->name,
                  lint->variant->board.name[cell]);
        fault_hint(&fault, "zones are written from White's side, and mirrored for Black");
        return warn(subject, WARNING_STARTS_OUTSIDE, node, lint->setup, &fault);
    }
    return false;
}

// Returns false for a piece that is no business of this game's: absent, or inherited and unused.
static bool describe(const Lint *lint, Man man, Subject *subject) {
    if (lint->variant->pieces[man].unmoved_form != NO_MAN)
        man = lint->variant->pieces[man].unmoved_form; // which has all the piece's moves
    const Piece *piece = &lint->variant->pieces[man];
    *subject = (Subject){lint, man, piece, "", lint->steps[man], set_none(), set_none(), NULL};
    for (TypeSet forms = piece->forms; forms != 0; forms &= forms - 1)
        subject->cells =
            set_or(subject->cells, lint->reach[man_of(__builtin_ctzll(forms), man_side(man))]);
    if (!set_any(subject->cells)) {
        if (piece->absent || inherited_before(lint->compiler, piece->place, lint->setup))
            return false;
        subject->cells = lint->variant->board.cells;
    }
    subject->name = arena_printf(lint->compiler->arena, "%spiece `%s`",
                                 man_side(man) == WHITE ? "" : "Black's ", piece->symbol);
    for (int cell = 0; cell < lint->variant->board.cell_count; cell++)
        if (set_any(subject->steps[cell]))
            set_add(&subject->mobile, cell);
    return true;
}

void lint_pieces(const Lint *lint) {
    for (int type = 1; type <= lint->variant->declared_types; type++) {
        bool warned = false;
        for (Side side = WHITE; side < SIDES && !warned; side++) {
            Subject subject;
            Subject twin;
            if (!describe(lint, man_of(type, side), &subject))
                continue;
            if (describe(lint, man_of(type, side_other(side)), &twin))
                subject.twin = &twin;
            warned = check_within(&subject) || check_mobile(&subject);
            if (!warned) {
                warned = check_alternatives(&subject);
                warned |= check_promotion(&subject) || check_only_captured(&subject);
                warned |= check_first_move(&subject);
            }
        }
    }
}
