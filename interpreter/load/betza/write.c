// One jump in Betza's notation.
#include "load/betza/betza.h"

enum { STRAIGHT = 0x55, DIAGONAL = 0xAA, EVERY = 0xFF, LONGEST_ATOM = 3 };

typedef struct {
    unsigned directions;
    const char *letters;
} Heading;

// The widest first. Each list ends with no directions.
static const Heading STRAIGHTS[] = {{STRAIGHT, ""}, {0x15, "fs"}, {0x51, "bs"}, {0x44, "v"},
                                    {0x11, "s"},    {0x04, "f"},  {0x40, "b"},  {0x10, "l"},
                                    {0x01, "r"},    {0, NULL}};
static const Heading DIAGONALS[] = {{DIAGONAL, ""}, {0x0A, "f"},  {0xA0, "b"},  {0x28, "l"},
                                    {0x82, "r"},    {0x08, "fl"}, {0x02, "fr"}, {0x20, "bl"},
                                    {0x80, "br"},   {0, NULL}};
static const Heading OBLIQUES[] = {
    {EVERY, ""},  {0x0F, "fh"}, {0xF0, "bh"}, {0x66, "v"},  {0x99, "s"},  {0x06, "f"},
    {0x60, "b"},  {0x09, "fs"}, {0x90, "bs"}, {0x01, "fr"}, {0x02, "rf"}, {0x04, "lf"},
    {0x08, "fl"}, {0x10, "bl"}, {0x20, "lb"}, {0x40, "rb"}, {0x80, "br"}, {0, NULL}};
static const Heading COMPASS[] = {{EVERY, ""}, {0, NULL}};

unsigned betza_direction(int files, int ranks) {
    int quarters = 0;
    for (; quarters < 4 && !(files > 0 && ranks >= 0); quarters++) {
        int turned = -files;
        files = ranks;
        ranks = turned;
    }
    return 1U << (2 * quarters + (ranks >= files));
}

static void write_atom(int longer, int shorter, Text *out) {
    static const char ATOMS[LONGEST_ATOM + 1][LONGEST_ATOM + 2] = {"", "WF", "DNA", "HCZG"};
    if (longer <= LONGEST_ATOM) {
        text_printf(out, "%c", ATOMS[longer][shorter]);
    } else if (longer - 3 >= shorter) {
        write_atom(longer - 3, shorter, out);
        text_add(out, "X");
    } else {
        write_atom(longer - 2, shorter - 2, out);
        text_add(out, "Y");
    }
}

static void write_reach(const BetzaTerm *term, int shorter, bool is_compass, Text *out) {
    bool has_own_letter =
        term->leap[0] == 1 && (term->range == 0 || (term->is_for_people && term->range > 1));
    bool doubles = term->range == 0 && !has_own_letter && term->is_for_people;
    if (is_compass)
        text_add(out, has_own_letter ? "Q" : "K");
    else if (has_own_letter)
        text_add(out, shorter == 0 ? "R" : "B");
    for (int i = 0; !is_compass && !has_own_letter && i <= doubles; i++)
        write_atom(term->leap[0], shorter, out);
    if (term->range > 1 || (term->range == 0 && !has_own_letter && !doubles))
        text_printf(out, "%d", term->range);
}

static void write_headings(const BetzaTerm *term, const Heading *headings, int shorter, Text *out) {
    unsigned left = term->directions;
    for (const Heading *heading = headings; heading->directions != 0; heading++) {
        if ((heading->directions & ~left) != 0)
            continue;
        left &= ~heading->directions;
        text_printf(out, "%s%s%s", term->before, heading->letters, term->manner);
        write_reach(term, shorter, headings == COMPASS, out);
    }
}

void betza_write(const BetzaTerm *term, Text *out) {
    int longer = term->leap[0];
    if (term->leap[1] != 0 && term->leap[1] != longer) {
        write_headings(term, OBLIQUES, term->leap[1], out);
    } else if (longer == 1 && term->directions == EVERY) {
        write_headings(term, COMPASS, 0, out);
    } else {
        // The one with all its directions comes first, as in `FfW`.
        bool diagonals_first = (term->directions & DIAGONAL) == DIAGONAL;
        write_headings(term, diagonals_first ? DIAGONALS : STRAIGHTS, diagonals_first ? longer : 0,
                       out);
        write_headings(term, diagonals_first ? STRAIGHTS : DIAGONALS, diagonals_first ? 0 : longer,
                       out);
    }
}
