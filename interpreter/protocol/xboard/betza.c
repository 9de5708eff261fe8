#include "protocol/xboard/dialect.h"

#include "load/betza/betza.h"
#include "notation/open.h"

#include <stdio.h>

enum { REACH = 3, SPAN = 2 * REACH + 1 };

// How many jumps a man can make in one direction.
typedef struct {
    int moving, capturing;
    int first; // moving, from a cell where he starts the game
} Range;

typedef struct {
    Range ranges[SPAN][SPAN]; // by rows and columns from his side's point of view, plus REACH
} Star;

static Vector jump_between(const Grid *grid, int from, int to) {
    Vector jump = {grid->column[to] - grid->column[from], grid->row[to] - grid->row[from], 0};
    if (grid->wraps && 2 * abs(jump.files) > grid->width)
        jump.files += jump.files > 0 ? -grid->width : grid->width;
    return jump;
}

static void extend(int *range, int jumps) {
    *range = jumps > *range ? jumps : *range;
}

static bool add_path(const Grid *grid, const Path *path, int from, Side side, bool is_start,
                     Star *star) {
    Vector jump = jump_between(grid, from, path->points[0].cell);
    int sign = side == WHITE ? 1 : -1;
    if (abs(jump.files) > REACH || abs(jump.ranks) > REACH)
        return false;
    Range *range = &star->ranges[REACH + sign * jump.ranks][REACH + sign * jump.files];
    int length = path->length - (path->points[path->length - 1].cell == from); // no null move
    for (int i = 0; i < length; from = path->points[i++].cell) {
        const Waypoint *point = &path->points[i];
        Vector step = jump_between(grid, from, point->cell);
        // A cell that it can only pass would be taken for one that it attacks.
        bool is_gap = i > 0 && (point->stops & MODE_CAPTURE) && !(point[-1].stops & MODE_CAPTURE);
        if (step.files != jump.files || step.ranks != jump.ranks || point->pass != PASS_EMPTY ||
            is_gap)
            return false;
        if (point->stops & MODE_MOVE)
            extend(is_start ? &range->first : &range->moving, i + 1);
        if (point->stops & MODE_CAPTURE)
            extend(&range->capturing, i + 1);
    }
    return true;
}

static bool add_form(const XboardDialect *dialect, Man form, const Position *start, Star *star) {
    const Variant *variant = dialect->variant;
    const Piece *piece = &variant->pieces[form];
    // XBoard reads a king's first moves as a sign that he does not castle.
    bool has_first_moves = man_type(piece->base) != dialect->king;
    for (CellSet cells = variant->board.cells; !piece->absent && set_any(cells);) {
        int from = set_pop(&cells);
        bool is_start = has_first_moves && start->board[from] != NO_MAN &&
                        variant->pieces[start->board[from]].base == piece->base;
        for (int i = 0; i < piece->paths[from].count; i++) {
            const Path *path = &piece->paths[from].paths[i];
            if (path->length > 0 &&
                !add_path(&dialect->grid, path, from, man_side(form), is_start, star))
                return false;
        }
    }
    return true;
}

// 0 stands for as far as the board allows.
static int written_range(const Grid *grid, Vector jump, int jumps) {
    bool fills_rows = (jumps + 1) * abs(jump.ranks) >= grid->height;
    bool fills_columns =
        (jumps + 1) * abs(jump.files) >= grid->width && (!grid->wraps || jump.ranks == 0);
    return jumps > 1 && (fills_rows || fills_columns) ? 0 : jumps;
}

// The terms of one jump in some of its directions.
static void write_terms(const Grid *grid, Vector jump, unsigned directions, Range range,
                        bool takes_passing, Text *out) {
    bool as_one = range.moving == range.capturing && !takes_passing;
    const struct {
        int jumps;
        const char *before, *mode;
    } uses[] = {{range.moving, "", as_one ? "" : "m"},
                {as_one ? 0 : range.capturing, "", takes_passing ? "ce" : "c"},
                {range.first > range.moving ? range.first : 0, "i", "m"}};
    int across = abs(jump.files);
    int along = abs(jump.ranks);
    for (size_t i = 0; i < sizeof uses / sizeof *uses; i++) {
        char manner[sizeof "ceo"];
        (void)snprintf(manner, sizeof manner, "%s%s", uses[i].mode, grid->wraps ? "o" : "");
        BetzaTerm term = {
            .before = uses[i].before,
            .manner = manner,
            .leap = {across > along ? across : along, across > along ? along : across},
            .directions = directions,
            .range = written_range(grid, jump, uses[i].jumps)};
        if (uses[i].jumps > 0)
            betza_write(&term, out);
    }
}

static int list_jumps(int longer, int shorter, Vector jumps[8]) {
    int count = 0;
    for (int ranks = REACH; ranks >= -REACH; ranks--)
        for (int files = -REACH; files <= REACH; files++)
            if (abs(files) + abs(ranks) == longer + shorter &&
                (abs(files) == longer || abs(ranks) == longer))
                jumps[count++] = (Vector){files, ranks, 0};
    return count;
}

static void write_atom(const Grid *grid, const Star *star, int longer, int shorter,
                       bool takes_passing, Text *out) {
    Vector jumps[8];
    Range ranges[8];
    int count = list_jumps(longer, shorter, jumps);
    bool is_even = true;
    for (int i = 0; i < count; i++) {
        Range *range = &ranges[i];
        *range = star->ranges[REACH + jumps[i].ranks][REACH + jumps[i].files];
        // A slide is longest from the edge, which is where most men start.
        if (range->first <= range->capturing)
            extend(&range->moving, range->first);
        is_even &= range->moving > 0 && range->moving == range->capturing &&
                   range->first <= range->moving &&
                   written_range(grid, jumps[i], range->moving) ==
                       written_range(grid, jumps[0], ranges[0].moving);
    }
    unsigned directions = 0;
    for (int i = 0; i < count; i++) {
        directions |= betza_direction(jumps[i].files, jumps[i].ranks);
        if (!is_even)
            write_terms(grid, jumps[i], betza_direction(jumps[i].files, jumps[i].ranks), ranges[i],
                        takes_passing, out);
    }
    if (is_even)
        write_terms(grid, jumps[0], directions, ranges[0], takes_passing, out);
}

void xboard_write_castlings(const XboardDialect *dialect, Man man, Text *out) {
    const Variant *variant = dialect->variant;
    Side side = man_side(man);
    bool written[GRID_SIZE] = {true}; // by distance; there is no term for staying put
    for (int i = 0; i < variant->castling_count[side]; i++) {
        const Castling *castling = &variant->castlings[side][i];
        Man king = variant->rights[__builtin_ctz(castling->right)].king;
        int distance = castling->shuffled ? 2
                                          : abs(dialect->grid.column[castling->king_to] -
                                                dialect->grid.column[castling->king_from]);
        bool is_his =
            king != NO_MAN ? variant->pieces[king].base == man : variant->pieces[man].royal;
        if (is_his && !written[distance]) {
            text_printf(out, "isO%d", distance);
            written[distance] = true;
        }
    }
}

bool xboard_write_betza(const XboardDialect *dialect, Man man, Text *out) {
    const Variant *variant = dialect->variant;
    Position start;
    Fault fault;
    if (!setup_position(variant, NULL, NULL, &start, &fault))
        return false;
    Star star = {0};
    bool takes_passing = false;
    for (int other = FIRST_MAN; other < variant->man_end; other++) {
        const Piece *piece = &variant->pieces[other];
        takes_passing |= types_have(piece->taken_passing, man_type(man));
        if (piece->base == man && !add_form(dialect, (Man)other, &start, &star))
            return false;
    }
    for (int longer = 1; longer <= REACH; longer++)
        for (int shorter = 0; shorter <= longer; shorter++)
            write_atom(&dialect->grid, &star, longer, shorter, takes_passing, out);
    return true;
}
