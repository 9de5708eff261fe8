// The cells of a board, and how they lie.
#ifndef FERZ_COMPILE_BOARD_BOARD_H
#define FERZ_COMPILE_BOARD_BOARD_H

#include "base/cellset.h"

#include <stdlib.h>

typedef enum { WHITE, BLACK, SIDES } Side;

static inline Side side_other(Side side) {
    return side == WHITE ? BLACK : WHITE;
}

static inline const char *side_name(Side side) {
    return side == WHITE ? "White" : "Black";
}

typedef enum { SHAPE_FLAT, SHAPE_ROUND, SHAPE_HEX } Shape;

// What lies beyond two opposite edges.
typedef enum {
    EDGE_CLOSED,  // nothing
    EDGE_JOINED,  // each other
    EDGE_FLIPPED, // each other, after a half twist that mirrors the other axis
    EDGE_POLES,   // each itself again, half-way along the other axis, which is joined
    EDGE_BOUNCE,  // the board again, mirrored in the middle of the edge's own cells
} Edge;

// Whether the last file or rank touches the first.
static inline bool edges_meet(Edge edges) {
    return edges == EDGE_JOINED || edges == EDGE_FLIPPED;
}

enum { CELL_NAME_SIZE = 5 };

// A displacement, toward higher files, ranks and levels. On hexagons `ranks` counts half cells,
// since each file lies half a cell above or below the next.
typedef struct {
    int files;
    int ranks;
    int levels;
} Vector;

static inline bool vector_is_zero(Vector vector) {
    return vector.files == 0 && vector.ranks == 0 && vector.levels == 0;
}

static inline bool vector_equal(Vector a, Vector b) {
    return a.files == b.files && a.ranks == b.ranks && a.levels == b.levels;
}

// Some files, ranks or levels, counted from 0. Both ends are included.
typedef struct {
    int first, last;
} Stretch;

static inline int stretch_length(Stretch stretch) {
    return stretch.last - stretch.first + 1;
}

// Grid cells are numbered level by level, and in each rank by rank from a1; cells outside the grid
// follow, in written order. Holes keep their numbers, as do the places above the shorter files of a
// hexagonal board.
typedef struct {
    Shape shape;
    int files;           // on a round board, rings
    int ranks;           // of one level; on a round board, sectors
    int levels;          // 1 on most boards
    Edge file_edges;     // beyond the first file and the last
    Edge rank_edges;     // EDGE_JOINED if round
    bool mirrors_levels; // Black counts the levels from the other end, as he does the ranks
    bool is_solid;       // some jump has three numbers, so the levels are one space
    int grid_cells;      // files times ranks times levels
    int cell_count;      // those and the cells outside
    CellSet cells;       // every cell that a man can stand on
    CellSet holes;
    CellSet file_cells[MAX_FILES]; // on every level

    // A game that names its own cells may leave its outer files and ranks without a label.
    Stretch lettered;            // the files that have a letter
    Stretch numbered;            // the ranks that have a number
    int first_number;            // that of the first of them
    char letters[MAX_FILES + 1]; // by file; '\0' if it has none

    CellSet heads_down[SIDES];            // where a side's forward is toward lower ranks
    const CellSet *borders;               // by cell - grid_cells: what an outside cell touches
    uint8_t mirror[MAX_CELLS];            // the same cell from the other side's point of view
    char name[MAX_CELLS][CELL_NAME_SIZE]; // "e4", or "Be4"; "*" for a hole that has none
} Board;

// These are for grid cells, and count from 0.
static inline int board_cell_at(const Board *board, int file, int rank, int level) {
    return (level * board->ranks + rank) * board->files + file;
}

// On the first level.
static inline int board_cell(const Board *board, int file, int rank) {
    return rank * board->files + file;
}

static inline int board_file(const Board *board, int cell) {
    return cell % board->files;
}

static inline int board_level(const Board *board, int cell) {
    return board->levels > 1 ? cell / (board->files * board->ranks) : 0;
}

static inline int board_rank(const Board *board, int cell) {
    return cell / board->files - board_level(board, cell) * board->ranks;
}

// How many half cells above the middle file's foot this file starts; 0 unless on hexagons. It is
// shorter than that file by as many whole cells.
static inline int board_file_lift(const Board *board, int file) {
    int from_middle = file - (board->files - 1) / 2;
    return board->shape == SHAPE_HEX ? abs(from_middle) : 0;
}

// How many half cells a grid cell lies above the foot of the board.
static inline int board_height(const Board *board, int cell) {
    return 2 * board_rank(board, cell) + board_file_lift(board, board_file(board, cell));
}

typedef enum { SHADE_LIGHT, SHADE_DARK, SHADE_MEDIUM } Shade;

// Cells alternate from a dark a1, on a solid board from level to level too, and those outside the
// grid are light. Hexagons take three shades, from a light foot of the middle file.
Shade board_shade(const Board *board, int cell);

// The first file (`end` 0) or the last (1) that is long enough to have this rank.
int board_rank_end(const Board *board, int rank, int end);

// A move is worked out as on an endless flat board, which the edges fold onto this one. A Footing
// is where the man has got to, and which axes the edges that he has crossed have mirrored.
typedef struct {
    int cell;
    bool mirrors_files;
    bool mirrors_ranks;
} Footing;

static inline Footing footing_on(int cell) {
    return (Footing){.cell = cell};
}

static inline bool footing_is_mirrored(Footing footing) {
    return footing.mirrors_files || footing.mirrors_ranks;
}

// The way on this board that a jump of the flat one goes from there.
static inline Vector footing_heading(Footing footing, Vector jump) {
    return (Vector){footing.mirrors_files ? -jump.files : jump.files,
                    footing.mirrors_ranks ? -jump.ranks : jump.ranks, jump.levels};
}

// One more jump of the flat board. The cell is NO_CELL if it lands on none, or would bounce
// straight back.
Footing board_go(const Board *board, Footing from, Vector jump);

// Where one jump from `cell` lands, or NO_CELL. To go on from there, use board_go.
static inline int board_step(const Board *board, int cell, Vector jump) {
    return board_go(board, footing_on(cell), jump).cell;
}

// Whether some edge mirrors a man who crosses it.
static inline bool board_has_folds(const Board *board) {
    return board->file_edges > EDGE_JOINED || board->rank_edges > EDGE_JOINED;
}

// The shortest jump from one grid cell to another, which may cross an edge.
Vector board_offset(const Board *board, int from, int to);

// The next cell on the file, the way that is forward for `side`, or NO_CELL.
int board_ahead(const Board *board, int cell, Side side);

// The same cells from the other side's point of view.
CellSet board_mirror_cells(const Board *board, CellSet cells);

// The grid cells, holes too, that lie in all three. A stretch whose `last` is below its `first`
// runs across the edge.
CellSet board_box(const Board *board, Stretch files, Stretch ranks, Stretch levels);

// Those of one level.
CellSet board_level_cells(const Board *board, int level);

// The cells that a man can stand on, but those outside the grid.
static inline CellSet board_grid(const Board *board) {
    CellSet cells = board->cells;
    for (int cell = board->grid_cells; cell < board->cell_count; cell++)
        set_remove(&cells, cell);
    return cells;
}

// What is written beside a file, a rank or a level: "e", "4", "B". It is empty if there is none.
typedef struct {
    char text[CELL_NAME_SIZE];
} BoardLabel;

BoardLabel board_file_label(const Board *board, int file);
BoardLabel board_rank_label(const Board *board, int rank);
BoardLabel board_level_label(const Board *board, int level);

// The file or level with this letter, in either case, or the rank with this number; or -1.
int board_find_file(const Board *board, char letter);
int board_find_rank(const Board *board, int number);
int board_find_level(const Board *board, char letter);

// Whether a grid cell has a name of its own, and not one made of its file's and its rank's labels.
bool board_has_own_name(const Board *board, int cell);

// The cell with this name, in either letter case, or NO_CELL.
int board_find_cell(const Board *board, const char *name, size_t length);

// "file" and "rank", or on a round board "ring" and "sector".
const char *board_file_word(const Board *board);
const char *board_rank_word(const Board *board);

#endif
