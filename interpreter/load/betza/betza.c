#include "load/betza/betza.h"

#include "load/betza/term.h"
#include "load/warnings.h"

#include <string.h>

enum { MOVE_KEYS = 12 }; // room in a move's map

static const char BLANKS[] = " \t\n";
static const char GAPS[] = " \t\n\v\f\r,";

// What the whole text says of en passant.
typedef struct {
    Place taker;         // of an `e`
    Place plain_capture; // of a term that captures and has no `e`
    bool has_taker, has_plain_capture;
    bool has_trail; // some term could be taken so
} EnPassant;

typedef struct {
    Arena *arena;
    const Node *scalar;
    BetzaSetting setting;
    Diagnostics *diagnostics;
    bool is_spelt_out; // `scalar` has the terms that one term stands for
    Node *moves;       // the list so far
    size_t capacity;   // of its items
    Term term;         // the one being expanded
    Place place;       // of its letters
    EnPassant passing;
} Expansion;

static const Node *word(const Expansion *x, const char *text) {
    return node_scalar(x->arena, x->place, text);
}

static const Node *number(const Expansion *x, int value) {
    return word(x, arena_printf(x->arena, "%d", value));
}

// `second` may be NULL.
static const Node *list_of(const Expansion *x, const Node *first, const Node *second) {
    Node *list = node_collection(x->arena, NODE_LIST, x->place, 2);
    node_append(list, NULL, first);
    if (second)
        node_append(list, NULL, second);
    return list;
}

static void set_key(const Expansion *x, Node *move, const char *key, const Node *value) {
    node_append(move, word(x, key), value);
}

static Node *new_move(const Expansion *x, const char *primitive, const Node *value) {
    Node *move = node_collection(x->arena, NODE_MAP, x->place, MOVE_KEYS);
    set_key(x, move, primitive, value);
    return move;
}

static void add_move(Expansion *x, const Node *move) {
    Node *moves = x->moves;
    moves->items = arena_reserve(x->arena, moves->items, &x->capacity, (size_t)moves->count + 1,
                                 sizeof(const Node *));
    node_append(moves, NULL, move);
}

// A first move over empty cells, as a pawn's double step is.
static bool leaves_trail(const Term *term) {
    const Leg *leg = &term->legs[0];
    return leg->star || (leg->letter[LEG_INITIAL] &&
                         (leg->letter[LEG_LAME] || leg->range != 1 || term->leg_count > 1));
}

static Place place_at(const Expansion *x, const char *at) {
    return node_place_at(x->scalar, (size_t)(at - x->scalar->text));
}

static const Node *pair(const Expansion *x, int first, int second) {
    return list_of(x, number(x, first), number(x, second));
}

static Node *slide(const Expansion *x, int longer, int shorter, int least, int most) {
    Node *move = new_move(x, "slide", pair(x, longer, shorter));
    if (least > 1)
        set_key(x, move, "range", pair(x, least, most));
    else if (most > 0)
        set_key(x, move, "range", number(x, most));
    return move;
}

// `j`: a slide whose first jump is longer, or a jump that needs a man to jump.
static Node *skipping_line(const Expansion *x, const Leg *leg, int longer, int shorter) {
    if (leg->range == 1) {
        Node *hop = slide(x, 1, shorter / 2, 1, 2);
        set_key(x, hop, "over", number(x, 1));
        return hop;
    }
    const Node *first = pair(x, longer * (1 + leg->skips), shorter * (1 + leg->skips));
    Node *quiet = new_move(x, "leap", first);
    set_key(x, quiet, "only", word(x, "move"));
    Node *rest = slide(x, longer, shorter, 1, leg->range - 1);
    set_key(x, rest, "dirs", word(x, "straight-on"));
    return new_move(
        x, "like",
        list_of(x, new_move(x, "leap", first), new_move(x, "steps", list_of(x, quiet, rest))));
}

static Node *line_to_middle(const Expansion *x, int longer, int shorter) {
    int middle = x->setting.ranks / 2;
    Node *step = new_move(x, "leap", pair(x, longer, shorter));
    if (middle < 3)
        return step;
    Node *run = slide(x, longer, shorter, 2, middle - 1);
    set_key(x, run, "to",
            word(x, x->setting.near_half != NULL ? x->setting.near_half
                                                 : arena_printf(x->arena, "ranks 1-%d", middle)));
    return new_move(x, "like", list_of(x, step, run));
}

// A leg of its atom's size, but of this shape: W and F stand in for each other, as do D and A.
static Node *line(const Expansion *x, const Leg *leg, AtomShape shape) {
    int longer = leg->atom.leap[0];
    int shorter = shape == SHAPE_OBLIQUE ? leg->atom.leap[1] : longer * (shape == SHAPE_DIAGONAL);
    if (leg->skips > 0)
        return skipping_line(x, leg, longer, shorter);
    if (leg->star)
        return line_to_middle(x, longer, shorter);
    if (leg->range == 1 && !leg->letter[LEG_CROOKED] && !leg->letter[LEG_CIRCULAR])
        return new_move(x, "leap", pair(x, longer, shorter));
    return slide(x, longer, shorter, leg->least, leg->range);
}

static Node *shaped_line(const Expansion *x, const Leg *leg, AtomShape shape, const char *only) {
    Node *move = line(x, leg, shape);
    if (only)
        set_key(x, move, "only", word(x, only));
    if (leg->letter[LEG_CROOKED])
        set_key(x, move, "turn", list_of(x, word(x, "left"), word(x, "right")));
    if (leg->letter[LEG_CIRCULAR])
        set_key(x, move, "turn", list_of(x, word(x, "left"), NULL));
    if (leg->letter[LEG_LAME])
        set_key(x, move, "lame", word(x, "true"));
    return move;
}

// The last leg hops a man on its way, and an earlier one ends on him.
static Node *jump(const Expansion *x, const Leg *leg, AtomShape shape) {
    const char *moves = leg->letter[LEG_MOVE];
    const char *only = !moves == !leg->letter[LEG_CAPTURE] ? NULL : moves ? "move" : "capture";
    Node *move = shaped_line(x, leg, shape, leg->letter[LEG_CHECK] ? "check" : only);
    if (leg_hop(leg) && leg + 1 < x->term.legs + x->term.leg_count) {
        Node *hop = shaped_line(x, leg, shape, "hop");
        return moves || only ? new_move(x, "like", list_of(x, move, hop)) : hop;
    }
    if (leg_hop(leg))
        set_key(x, move, "over", number(x, 1));
    if (leg->letter[LEG_SHORT_HOP])
        set_key(x, move, "beyond", number(x, 1));
    return move;
}

static Node *join_steps(const Expansion *x, Node *const steps[], bool comes_back) {
    Node *list = node_collection(x->arena, NODE_LIST, x->place, x->term.leg_count);
    for (int i = 0; i < x->term.leg_count; i++)
        node_append(list, NULL, steps[i]);
    Node *move = new_move(x, "steps", list);
    if (comes_back)
        set_key(x, move, "null-move", word(x, "true"));
    return move;
}

static void add_steps(Expansion *x, Node *const steps[], bool comes_back) {
    const Leg *first = &x->term.legs[0];
    Node *move = x->term.leg_count == 1 ? steps[0] : join_steps(x, steps, comes_back);
    if (x->term.shoots)
        set_key(x, move, "shoot", word(x, "true"));
    if (first->letter[LEG_INITIAL])
        set_key(x, move, "unmoved", word(x, "true"));
    if (x->passing.has_taker && leaves_trail(&x->term))
        set_key(x, move, "en-passant", word(x, "true"));
    add_move(x, move);
}

// One way through the term's legs, as far as it has got.
typedef struct {
    Node *steps[MAX_BETZA_LEGS];
    int count;
    AtomShape shape; // of the last step
    Bend bend;
    bool comes_back;
} Branch;

static bool has_shape(const Leg *leg, AtomShape shape) {
    return leg->atom.shape == shape || (leg->atom.shape == SHAPE_COMPASS && shape != SHAPE_OBLIQUE);
}

// The turns by which the branch goes on with a jump of this shape.
static DirSet turns_to(const Expansion *x, const Branch *branch, const Leg *leg, AtomShape shape) {
    DirSet turns = leg->dirs[branch->bend];
    if (leg->is_skew || shape == SHAPE_OBLIQUE || leg->atom.shape == SHAPE_OBLIQUE)
        return has_shape(leg, shape) ? turns : 0;
    if (leg->any_way && !has_shape(leg, shape))
        return 0;
    // A leg that has its own atom cannot go straight on or back, and goes as near to that as it
    // can.
    if (x->term.in_brackets && !has_shape(leg, branch->shape))
        turns = (turns & ~(DirSet)(TURN_NONE | TURN_BACK)) |
                (turns & TURN_NONE ? TURNS_SLIGHT : 0) | (turns & TURN_BACK ? TURNS_SHARP : 0);
    return turns & (shape == branch->shape ? DIRS_STRAIGHT : DIRS_DIAGONAL);
}

static Node *later_step(const Expansion *x, const Leg *leg, AtomShape shape, DirSet turns) {
    Node *step = jump(x, leg, shape);
    const char *heading = leg == &x->term.legs[1] ? x->term.heading : "";
    if (!leg->is_skew)
        set_key(x, step, "dirs", betza_turns_phrases(x->arena, x->place, turns, heading));
    else if (turns != DIRS_ALL)
        set_key(x, step, "dirs",
                list_of(x, word(x, turns & TURN_NONE ? "outward" : "inward"),
                        turns == (TURN_NONE | TURN_BACK) ? word(x, "inward") : NULL));
    if (x->term.in_brackets && !has_shape(leg, shape)) {
        warning_report(x->diagnostics, WARNING_BETZA_TURN, place_at(x, leg->capital),
                       "this leg's turn takes `%c` off its own lines, so it goes %s", *leg->capital,
                       shape == SHAPE_DIAGONAL ? "diagonally" : "straight");
        diagnostics_hint(x->diagnostics,
                         "if that is meant, write the other atom, as in `[D?B]`; straight on or at "
                         "a right angle is `ffs`");
    }
    return step;
}

static bool is_echoed(const Term *term, const Leg *leg) {
    while (++leg < term->legs + term->leg_count)
        if (leg->echo)
            return true;
    return false;
}

// A leg forks by the shape of its jump, and by the side of its turn if a later leg asks for that.
static void expand_later_legs(Expansion *x, const Branch *branch) {
    static const DirSet SIDES[BENDS] = {TURN_NONE | TURN_BACK, TURNS_LEFT, TURNS_RIGHT};
    if (branch->count == x->term.leg_count) {
        add_steps(x, branch->steps, branch->comes_back);
        return;
    }
    const Leg *leg = &x->term.legs[branch->count];
    bool by_side = !leg->is_skew && is_echoed(&x->term, leg);
    // Saved games name a move by the first of its routes, so this order must stay.
    AtomShape first = branch->shape == SHAPE_DIAGONAL ? SHAPE_DIAGONAL : SHAPE_STRAIGHT;
    AtomShape shapes[] = {first, first == SHAPE_STRAIGHT ? SHAPE_DIAGONAL : SHAPE_STRAIGHT,
                          SHAPE_OBLIQUE};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        AtomShape shape = shapes[i];
        DirSet all = turns_to(x, branch, leg, shape);
        for (Bend bend = BEND_NONE; bend < (by_side ? BENDS : BEND_LEFT); bend++) {
            DirSet turns = by_side ? all & SIDES[bend] : all;
            // With so many the compiler refuses the piece anyway.
            if (!turns || x->moves->count > MAX_MOVE_RULES / 2)
                continue;
            Branch next = *branch;
            next.steps[next.count++] = later_step(x, leg, shape, turns);
            next.shape = shape;
            next.bend = bend == BEND_NONE ? branch->bend : bend;
            next.comes_back |= (turns & TURN_BACK) != 0;
            expand_later_legs(x, &next);
        }
    }
}

static void expand_first_leg(Expansion *x) {
    const Leg *leg = &x->term.legs[0];
    for (AtomShape shape = SHAPE_STRAIGHT; shape <= SHAPE_OBLIQUE; shape++) {
        DirSet dirs = leg->dirs[BEND_NONE] & betza_dirs_all(shape);
        if (shape == SHAPE_COMPASS || !has_shape(leg, shape) || !dirs)
            continue;
        Branch branch = {.steps = {jump(x, leg, shape)}, .count = 1, .shape = shape};
        if (dirs != betza_dirs_all(shape))
            set_key(x, branch.steps[0], "dirs",
                    betza_dirs_phrases(x->arena, x->place, dirs, shape));
        expand_later_legs(x, &branch);
    }
}

// A leg that is as long as an earlier one makes a move for each length.
static void expand_term(Expansion *x) {
    const Term term = x->term;
    int measure = -1;
    for (int i = 1; i < term.leg_count; i++)
        measure = term.legs[i].letter[LEG_INITIAL] ? betza_term_measure(&term, i) : measure;
    if (measure < 0) {
        expand_first_leg(x);
        return;
    }
    int most = term.legs[measure].range;
    if (most == 0)
        most = x->setting.files > x->setting.ranks ? x->setting.files : x->setting.ranks;
    for (int length = 1; length <= most && x->moves->count <= MAX_MOVE_RULES / 2; length++) {
        for (int i = measure; i < term.leg_count; i++)
            if (i == measure || term.legs[i].letter[LEG_INITIAL])
                x->term.legs[i].least = x->term.legs[i].range = length;
        expand_first_leg(x);
    }
}

static bool check_text(const Node *scalar, Diagnostics *diagnostics) {
    if (strlen(scalar->text) > MAX_BETZA_BYTES)
        diagnostics_error(diagnostics, scalar->place,
                          "the Betza text is too long: the limit is %d characters",
                          MAX_BETZA_BYTES);
    else if (!scalar->text[strspn(scalar->text, BLANKS)])
        diagnostics_error(diagnostics, scalar->place,
                          "`betza` takes a text such as `WN` or `fmWfcF`");
    else
        return true;
    return false;
}

static bool suits_hexagons(const char *text, const Term *term, Fault *fault) {
    const Leg *first = &term->legs[0];
    if (term->leg_count == 1 && first->skips == 0 &&
        first->dirs[BEND_NONE] == betza_dirs_all(first->atom.shape))
        return true;
    fault_set(fault, (size_t)(first->start - text),
              "Betza's directions and legs are for squares, not hexagons");
    return fault_hint(fault, "write the move in words, with `dirs` and `steps`");
}

typedef void Job(Expansion *x);

static bool for_each_move(Expansion *x, Job *job);

static bool refuse(const Expansion *x, const Fault *fault) {
    diagnostics_fault(x->diagnostics, node_place_at(x->scalar, fault->offset), fault);
    return false;
}

static bool for_each_repeat(Expansion *x, const char *at, size_t length, Job *job) {
    const Node *scalar = x->scalar;
    Text *terms = arena_alloc(x->arena, 1, sizeof *terms);
    arena_defer(x->arena, text_release, terms);
    Fault fault;
    if (!betza_spell_out(scalar->text, at, length, terms, &fault))
        return refuse(x, &fault);
    x->scalar = node_scalar(x->arena, x->place, text_string(terms));
    text_free(terms);
    x->is_spelt_out = true;
    bool ok = for_each_move(x, job);
    x->is_spelt_out = false;
    x->scalar = scalar;
    return ok;
}

static bool for_each_cut(Expansion *x, const char *at, Job *job) {
    const char *text = x->scalar->text;
    Term term = {.as_diagram = x->setting.as_diagram, .is_spelt_out = x->is_spelt_out};
    Fault fault;
    if (!betza_term_read(text, at, &term, &fault) ||
        (x->setting.on_hexagons && !suits_hexagons(text, &term, &fault)))
        return refuse(x, &fault);
    betza_warn(x->scalar, &term, x->diagnostics);
    for (int count = 1; count <= term.leg_count; count++) {
        x->term = betza_term_cut(&term, count);
        if (term.legs[count - 1].may_end)
            job(x);
    }
    return true;
}

// Does the job for each move of each sound term. Returns false after reporting those that are not.
static bool for_each_move(Expansion *x, Job *job) {
    const char *text = x->scalar->text;
    bool ok = true;
    for (const char *at = text + strspn(text, BLANKS); *at; at += strspn(at, GAPS)) {
        size_t length = betza_term_length(at);
        x->place = node_place_of(x->scalar, (size_t)(at - text), length);
        ok &= betza_stands_for_several(at) ? for_each_repeat(x, at, length, job)
                                           : for_each_cut(x, at, job);
        if (length == 0 || (!ok && x->is_spelt_out))
            break;
        at += length;
    }
    return ok;
}

static void note_passing(Expansion *x) {
    const Term *term = &x->term;
    const Leg *last = &term->legs[term->leg_count - 1];
    if (last->letter[LEG_EN_PASSANT]) {
        x->passing.taker = place_at(x, last->letter[LEG_EN_PASSANT]);
        x->passing.has_taker = true;
    } else if (last->letter[LEG_CAPTURE] || !(last->letter[LEG_MOVE] || last->letter[LEG_CHECK])) {
        x->passing.plain_capture = place_at(x, term->legs[0].start);
        x->passing.has_plain_capture = true;
    }
    x->passing.has_trail |= leaves_trail(term);
}

Betza betza_expand(Arena *arena, const Node *scalar, BetzaSetting setting,
                   Diagnostics *diagnostics) {
    Expansion x = {
        .arena = arena, .scalar = scalar, .setting = setting, .diagnostics = diagnostics};
    if (!check_text(scalar, diagnostics) || !for_each_move(&x, note_passing))
        return (Betza){0};
    x.moves = node_collection(arena, NODE_LIST, scalar->place, 0);
    for_each_move(&x, expand_term);
    Betza betza = {.moves = x.moves};
    // The language says who may take a move en passant, and not by which of his captures.
    if (x.passing.has_taker && x.passing.has_plain_capture) {
        warning_report(diagnostics, WARNING_BETZA_EN_PASSANT, x.passing.plain_capture,
                       "this capture has no `e`, but takes en passant like the other");
        diagnostics_hint(diagnostics, "a piece does so with all of its captures or with none, so "
                                      "write `ce` here too, or `mce` if it also moves");
    }
    if (x.passing.has_taker && !x.passing.has_trail)
        betza.takes_passing = x.passing.taker;
    return betza;
}
