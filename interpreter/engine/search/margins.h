// The numbers by which the search orders, reduces and skips moves. One set serves all games.
#ifndef FERZ_ENGINE_SEARCH_MARGINS_H
#define FERZ_ENGINE_SEARCH_MARGINS_H

// Each row is a name, its value, and the step by which tests/tune tries it higher and lower.
#define MARGIN_TABLE(ROW)                                                                          \
    /* In points of chess, which are scaled to the game */                                         \
    ROW(FUTILE, 75, 45)                /* a quiet move gains no more than this, */                 \
    ROW(FUTILE_PER_PLY, 67, 25)        /* and this for each ply after it */                        \
    ROW(SAFE_LEAD_PER_PLY, 62, 20)     /* a player so far above beta stays above it */             \
    ROW(OBLIGED_LEAD_PER_PLY, 100, 40) /* the same, where he may be made to capture */             \
    ROW(NULL_MOVE_LEAD, 60, 45)        /* that the static eval needs, less 10 a ply */             \
    ROW(SACRIFICE_PER_PLY, 180, 50)                                                                \
    ROW(QUIET_SACRIFICE, 38, 15) /* times the square of the depth */                               \
    ROW(DELTA, 110, 45)          /* a capture that leaves us this far below alpha is not tried */  \
    ROW(CHECK_DELTA, 100, 60)    /* nor, in quiescence, is a quiet check */                        \
    ROW(SINGULAR_PER_4_PLIES, 7, 2)                                                                \
    ROW(VERY_SINGULAR, 16, 12)                                                                     \
    /* Reductions, in 1,024ths of a ply */                                                         \
    ROW(LATE, 950, 300)                                                                            \
    ROW(LATER, 140, 25) /* in 128ths of the product of two logarithms */                           \
    ROW(CUT_NODE, 1600, 600)                                                                       \
    ROW(NOT_IMPROVING, 400, 400)                                                                   \
    ROW(IN_PV, 550, 400) /* these are taken off */                                                 \
    ROW(FORCING_MOVE, 1024, 550)                                                                   \
    ROW(ESCAPE, 800, 450)                                                                          \
    ROW(PER_HISTORY, 100, 30) /* for each 1,024 of it */                                           \
    /* Counts */                                                                                   \
    ROW(FIRST_MOVES, 5, 2)   /* that are never too late to be tried */                             \
    ROW(UNKNOWN_DEPTH, 3, 1) /* from here on, a node with no TT move is searched less deep */      \
    ROW(MOST_TRIES, 4, 1)    /* in quiescence, of captures that answer none */                     \
    ROW(MOST_ESCAPES, 3, 1)  /* and of quiet escapes that do not lose */                           \
    /* History, and ranks in the order of moves */                                                 \
    ROW(BONUS_PER_PLY, 350, 100)                                                                   \
    ROW(MALUS_PERCENT, 155, 35)                                                                    \
    ROW(KILLER_RANK, 14000, 13000)                                                                 \
    ROW(FORCING_RANK, 24000, 12000)                                                                \
    ROW(PROGRESS_RANK, 170, 60) /* for each point that comes from a better cell */

#define MARGIN_INDEX(name, value, step) M_##name,
typedef enum { MARGIN_TABLE(MARGIN_INDEX) MARGIN_COUNT } Margin;

typedef struct Margins {
    int at[MARGIN_COUNT];
} Margins;

#define MARGIN_VALUE(name, value, step) value,
static const Margins tuned_margins = {{MARGIN_TABLE(MARGIN_VALUE)}};

#endif
