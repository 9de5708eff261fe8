// Jumps of three numbers in words.
#include "book/moves/ways.h"
#include "compile/board/directions.h"

enum { STEPS = 27, STILL = STEPS / 2 }; // the bits of a Way's directions; the middle one is unused

static int sign(int value) {
    return (value > 0) - (value < 0);
}

static Vector step_of(int bit) {
    return (Vector){bit % 3 - 1, bit / 3 % 3 - 1, bit / 9 - 1};
}

static int axes_of(Vector step) {
    return abs(step.files) + abs(step.ranks) + abs(step.levels);
}

static unsigned steps_along(int axes) {
    unsigned bits = 0;
    for (int bit = 0; bit < STEPS; bit++)
        bits |= (unsigned)(axes_of(step_of(bit)) == axes) << bit;
    return bits;
}

unsigned space_directions(const MoveRule *rule, bool has_bearing) {
    static const Board UPRIGHT = {.shape = SHAPE_FLAT}; // forward is up everywhere
    Directions directions = directions_of_jump(&UPRIGHT, rule);
    unsigned bits = 0;
    for (int i = 0; i < directions.count; i++) {
        Vector jump = directions.jumps[i];
        unsigned fits = directions_describe(&UPRIGHT, &directions, i, WHITE, 0, NULL);
        for (int j = 0; j < rule->dir_count; j++)
            if (has_bearing || (rule->dirs[j] & ~fits) == 0)
                bits |=
                    1U << (STILL + sign(jump.files) + 3 * sign(jump.ranks) + 9 * sign(jump.levels));
    }
    return bits;
}

// "straight up", "forward and to either side".
static const char *name_step(Writer *writer, Vector step, bool is_either_side) {
    const char *side = step.files < 0 ? "to the left" : "to the right";
    Phrases parts = {0};
    phrases_add(writer, &parts, (const char *[]){"backward", "", "forward"}[step.ranks + 1]);
    phrases_add(writer, &parts, (const char *[]){"down", "", "up"}[step.levels + 1]);
    if (step.files != 0)
        phrases_add(writer, &parts, is_either_side ? "to either side" : side);
    return PHRASE(writer, "%s%s", parts.count == 1 ? "straight " : "",
                  phrases_join(writer, &parts, " and "));
}

const char *phrase_space_lines(Writer *writer, unsigned directions) {
    static const char *const KINDS[] = {"along a rank, a file or a column",
                                        "diagonally, on its level or between levels",
                                        "triagonally"};
    if (__builtin_popcount(directions) == STEPS - 1)
        return "straight, diagonally or triagonally, in any of the 26 directions";
    Phrases phrases = {0};
    for (int axes = 1; axes <= 3; axes++) {
        if ((steps_along(axes) & ~directions) == 0) {
            phrases_add(writer, &phrases, KINDS[axes - 1]);
            directions &= ~steps_along(axes);
        }
    }
    // Those on its level first, then those that go up. Of a pair, the right one comes last.
    for (int i = 0; i < STEPS; i++) {
        int bit = (i + 9) % STEPS;
        Vector step = step_of(bit);
        unsigned twin = 1U << (bit - 2 * step.files);
        if (directions >> bit & 1)
            phrases_add(writer, &phrases, name_step(writer, step, (directions & twin) != 0));
        directions &= directions >> bit & 1 ? ~twin : ~0U;
    }
    return phrases_join(writer, &phrases, ", or ");
}

const char *phrase_space_leap(Writer *writer, const int leap[3]) {
    const char *third = leap[2] > 0 ? PHRASE(writer, ", and then %s at right angles to both",
                                             phrase_number(writer, leap[2]))
                                    : "";
    return PHRASE(writer, "%s along a rank, a file or a column and %s at right angles%s",
                  phrase_count(writer, leap[0], "cell"), phrase_number(writer, leap[1]), third);
}
