// Terms that mean one thing here and another elsewhere. Ferz reads them as XBoard does, and says
// so.
#include "load/betza/term.h"
#include "load/warnings.h"

#include <string.h>

typedef struct {
    const Node *scalar;
    const Term *term;
    Diagnostics *diagnostics;
} Doubt;

static Place place_of(const Doubt *doubt, const char *at, size_t length) {
    return node_place_of(doubt->scalar, (size_t)(at - doubt->scalar->text), length);
}

// To Betza and Fairy-Stockfish, K and Q are a straight and a diagonal atom, and each letter adds
// its directions of both. Beside `f` or `b`, Betza's `l` and `r` add only the step to the side.
static DirSet added_up(const Leg *leg) {
    bool has_vertical = leg->start + strcspn(leg->start, "fbv") < leg->capital;
    DirSet dirs = 0;
    for (const char *at = leg->start; at < leg->capital; at++) {
        bool is_narrow = has_vertical && strchr("lrs", *at) && at[1] != 'h';
        if (strchr("fblrsv", *at))
            dirs |= betza_dirs_wide(*at, is_narrow ? SHAPE_STRAIGHT : SHAPE_COMPASS);
    }
    return dirs;
}

// The letters for two directions: `names` has those for the first, the second and both.
static void spell_pair(DirSet dirs, int first, int second, const char *const names[3], Text *out) {
    DirSet pair = (dirs >> first & 1) | (dirs >> second & 1) << 1;
    text_add(out, pair ? names[pair - 1] : "");
}

// The leg of K or Q as terms that every program reads alike: `fWfF`.
static void spell_apart(const Leg *leg, DirSet dirs, Text *out) {
    static const struct {
        int first, second;
        const char *names[3];
    } pairs[2][2] = {{{0, 4, {"f", "b", "v"}}, {2, 6, {"r", "l", "s"}}},
                     {{1, 7, {"fr", "fl", "f"}}, {3, 5, {"br", "bl", "b"}}}};
    for (AtomShape shape = SHAPE_STRAIGHT; shape <= SHAPE_DIAGONAL; shape++) {
        DirSet all = betza_dirs_all(shape);
        if (!(dirs & all))
            continue;
        for (int i = 0; i < 2 && (dirs & all) != all; i++)
            spell_pair(dirs, pairs[shape][i].first, pairs[shape][i].second, pairs[shape][i].names,
                       out);
        for (const char *at = leg->start; at < leg->capital; at++)
            text_add_bytes(out, at, !strchr(DIRECTION_LETTERS, *at));
        text_add_bytes(out, (leg->range == 1 ? "WF" : "RB") + shape, 1);
        if (leg->range > 1)
            text_printf(out, "%d", leg->range);
    }
}

static void doubt_compass(const Doubt *doubt, const Leg *leg) {
    if (leg->atom.shape != SHAPE_COMPASS || added_up(leg) == leg->dirs[BEND_NONE])
        return;
    Text ours = {0};
    Text theirs = {0};
    spell_apart(leg, leg->dirs[BEND_NONE], &ours);
    spell_apart(leg, added_up(leg), &theirs);
    int length = (int)(leg->capital + 1 - leg->start);
    warning_report(doubt->diagnostics, WARNING_BETZA_DIALECT,
                   place_of(doubt, leg->start, (size_t)length),
                   "programs differ on `%.*s`: Ferz, like XBoard, reads it as `%s`", length,
                   leg->start, text_string(&ours));
    diagnostics_hint(doubt->diagnostics, "write that, or `%s` if each letter is to add its steps",
                     text_string(&theirs));
    text_free(&ours);
    text_free(&theirs);
}

static void doubt_half(const Doubt *doubt, const Leg *leg) {
    const char *half = memchr(leg->start, 'h', (size_t)(leg->capital - leg->start));
    if (!half || leg->atom.shape != SHAPE_STRAIGHT)
        return;
    warning_report(doubt->diagnostics, WARNING_BETZA_DIALECT, place_of(doubt, half, 1),
                   "`h` adds nothing to `%c` here, though Fairy-Stockfish adds the two "
                   "directions across it",
                   half[-1]);
    diagnostics_hint(doubt->diagnostics, "leave it out, or for those write `%c` in its place",
                     strchr("fb", half[-1]) ? 's' : 'v');
}

// Some take the brackets of a bent move for an oblique atom, whose eight jumps are its eight paths.
static void doubt_outside(const Doubt *doubt) {
    const Term *term = doubt->term;
    const Leg *first = &term->legs[0];
    const char *letters = term->outside.directions;
    if (!letters || term->heading[0] || term->leg_count < 2 || first->atom.shape > SHAPE_DIAGONAL ||
        term->legs[1].atom.shape == first->atom.shape)
        return;
    DirSet oblique = 0;
    for (const char *at = letters; *at != '[';) {
        if (strchr(DIRECTION_LETTERS, *at))
            oblique |= betza_dirs_read(&at, SHAPE_OBLIQUE, BEND_NONE);
        else
            at++;
    }
    DirSet dirs = first->dirs[BEND_NONE];
    if (oblique == ((dirs | dirs >> 1 | dirs << 7) & DIRS_ALL))
        return;
    warning_report(doubt->diagnostics, WARNING_BETZA_DIALECT,
                   place_of(doubt, letters, strspn(letters, DIRECTION_LETTERS)),
                   "programs differ on these directions: Ferz gives them to the first leg, "
                   "and others to the bent path as a whole");
    diagnostics_hint(doubt->diagnostics,
                     "for the first, put them inside the brackets, as in `[fF?R]`; for single "
                     "paths, give the next leg a side too, as in `[frF?flR]`");
}

static void doubt_toggle(const Doubt *doubt, const Leg *leg) {
    if (!leg->letter[LEG_TOGGLE] || !leg->letter[LEG_CAPTURE] || leg->letter[LEG_MOVE] ||
        leg_hop(leg) || doubt->term->as_diagram)
        return;
    warning_report(doubt->diagnostics, WARNING_BETZA_DIALECT,
                   place_of(doubt, leg->letter[LEG_TOGGLE], 1),
                   "`y` counts as `m` too, so this leg need not capture");
    diagnostics_hint(doubt->diagnostics, "if that is meant, write `mcy`; a leg that must capture "
                                         "is written in brackets, as in `[cQ-mK]`");
}

void betza_warn(const Node *scalar, const Term *term, Diagnostics *diagnostics) {
    Doubt doubt = {scalar, term, diagnostics};
    // Only the programs that agree with Ferz have legs.
    if (term->legs[0].directions && term->leg_count == 1 && !term->shoots && !term->in_brackets) {
        doubt_compass(&doubt, &term->legs[0]);
        doubt_half(&doubt, &term->legs[0]);
    }
    doubt_outside(&doubt);
    for (int i = 0; i < term->leg_count; i++)
        doubt_toggle(&doubt, &term->legs[i]);
    if (term->repeated) {
        warning_report(diagnostics, WARNING_BETZA_REPEAT, place_of(&doubt, term->repeated, 1),
                       "`%c` is written twice in one leg, and counts once", *term->repeated);
        diagnostics_hint(diagnostics, "leave one out; to hop two men, write `over: 2` beside "
                                      "`betza`");
    }
}
