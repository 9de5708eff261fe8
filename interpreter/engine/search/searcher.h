// One thread's search: its position, its stack of plies, and what it has learnt.
#ifndef FERZ_ENGINE_SEARCH_SEARCHER_H
#define FERZ_ENGINE_SEARCH_SEARCHER_H

#include "endgame/dead/dead.h"
#include "endgame/tablebase.h"
#include "engine/search/clock.h"
#include "engine/search/history.h"
#include "engine/search/margins.h"
#include "engine/search/tt.h"

#include <pthread.h>

enum { LOOK_BACK = 5, LOGARITHMS = 64, MOST_SAVINGS = 1024 };

typedef struct {
    int score; // only at the root
    int length;
    Move moves[MAX_SEARCH_PLIES];
} Line;

// What the nodes of one line tell one another, by ply.
typedef struct {
    int static_eval;  // corrected; or NO_SCORE
    int arrival;      // of the move that is being searched
    Move move;        // NO_MOVE for a null move
    int16_t *quiet;   // its history, if it is a quiet move before quiescence; else NULL
    Move killer;      // the latest quiet move to refute one here
    Move excluded;    // while the others are measured against it
    int cutoffs;      // among the children of one node
    bool is_surveyed; // so that `pressure` is this position's
    Pressure pressure;
} Stack;

typedef struct {
    // Shared with the other threads.
    const Values *values;
    const Evaluator *evaluator;
    const Net *net; // or NULL
    Tt *tt;
    Clock *clock;
    const Tablebase *tables;     // NULL if there are none to ask
    const atomic_int *table_men; // the most in any of them: more may come in during a search

    Position position;
    int ply;
    int turns;    // in which a move has been made since the root, or had been made there
    Stack *stack; // this ply's entry

    // One array holds the move lists of all plies, since a single list may be very long.
    Move *moves;
    int *ranks;
    int moves_used, moves_size;

    int depth;            // of the present iteration
    int seldepth;         // the furthest ply reached
    unsigned without;     // Heuristic bits
    bool stopped;         // a limit was met, and the scores since then mean nothing
    bool defers;          // lists hold untried moves, each to be tested before it is made
    bool is_drawn;        // the root, by a table; then draws are searched, or all would look alike
    uint64_t salt;        // mixed into the TT's keys
    uint64_t nodes;       // in this search
    uint64_t told;        // how many of them the clock has been told of
    uint64_t allowed;     // how many there may be before it is told again
    int safe_quiet_plies; // below so many, no count of moves and no family can call an end
    int savings;          // moves that may still be tried in quiescence

    pthread_t thread; // of a helper
    DeadPositions *dead;
    Margins margins;
    int logarithms[LOGARITHMS];
    Stack stacks[LOOK_BACK + MAX_SEARCH_PLIES + 2];
    Line lines[MAX_SEARCH_PLIES]; // by ply: the best play found from there
    Line best[MAX_SEARCH_LINES];  // from the root, by rank
    Line plan;                    // of a long turn: what was to follow the last search's move
    Cycles cycles;
    History history;
    EvalCache cache;
    Accumulator accumulator;
} Searcher;

// Returns NULL if memory is short.
Searcher *searcher_new(const Values *values, Tt *tt);
void searcher_free(Searcher *searcher);

// Makes it ready to search the game's position, with a net or NULL. Returns false if memory is
// short.
bool searcher_start(Searcher *searcher, const Game *game, const Net *net, Clock *clock);
// Tells the clock of the nodes searched, and asks for more.
void searcher_consult_clock(Searcher *searcher);

// Makes the line at this ply that of `move` and the best play after it.
void searcher_extend_line(Searcher *searcher, Move move);

// By a table, or by any ending but running out of moves; else NO_SCORE.
int searcher_judge(Searcher *searcher, const Glance *glance);

// The same, with no call for most positions.
static inline int searcher_score_if_over(Searcher *searcher, const Glance *glance) {
    const Position *position = &searcher->position;
    bool goes_on = !glance->in_check && !glance->may_be_over && glance->all_men > MAX_TABLE_MEN &&
                   cycles_now(&searcher->cycles)->same == NO_VISIT &&
                   position->state.quiet_plies < searcher->safe_quiet_plies;
    return goes_on ? NO_SCORE : searcher_judge(searcher, glance);
}

// Checkmate or stalemate.
int searcher_score_without_moves(const Searcher *searcher);

// The static eval, with no correction.
static inline int searcher_evaluate(Searcher *searcher) {
    const Position *position = &searcher->position;
    const Net *net = searcher->net;
    if (net == NULL)
        return score_of_points(
            searcher->evaluator->evaluate(searcher->values, &searcher->cache, position) / GRAIN);
    Reading reading;
    searcher->evaluator->read(searcher->values, &searcher->cache, position, &reading);
    return score_of_points(net->infer(net, &searcher->accumulator, position, &reading));
}

// Searches deeper and deeper until the clock or the depth limit stops it. There is a legal move.
// Only the main thread reports progress and decides when to stop.
void search_root(Searcher *searcher, bool is_main, SearchReport *report);
// The score, at the present depth, of a root move that so many have been `tried` before.
int search_root_move(Searcher *searcher, Move move, int tried, int alpha, int beta);

static inline int level_of(const SearchOptions *options) {
    bool is_low = options->level >= LEVEL_BEGINNER && options->level < LEVEL_FULL;
    return is_low ? options->level : LEVEL_FULL;
}

static inline bool searcher_uses(const Searcher *searcher, Heuristic heuristic) {
    return (searcher->without & heuristic) == 0;
}

// `points` of chess, in this game.
static inline int searcher_margin(const Searcher *searcher, int points) {
    return points * searcher->values->unit / USUAL_UNIT;
}

static inline int searcher_tuned(const Searcher *searcher, Margin margin) {
    return searcher->margins.at[margin];
}

// It is worked out when it is first wanted.
static inline const Pressure *searcher_pressure(Searcher *searcher) {
    Stack *stack = searcher->stack;
    if (!stack->is_surveyed)
        searcher->evaluator->survey(searcher->values, &searcher->cache, &searcher->position,
                                    &stack->pressure);
    stack->is_surveyed = true;
    return &stack->pressure;
}

static inline uint64_t searcher_key(const Searcher *searcher) {
    return cycles_now(&searcher->cycles)->key ^ searcher->salt ^
           position_notes_key(&searcher->position);
}

// Room for a list of moves.
static inline Move *searcher_scratch(const Searcher *searcher) {
    return searcher->moves + searcher->moves_used;
}

// `move` is NO_MOVE for a null move. `quiet` is as in a Stack.
static inline void searcher_make(Searcher *searcher, Move move, int16_t *quiet, Undo *undo) {
    Stack *stack = searcher->stack++;
    searcher->ply++;
    searcher->turns += searcher->position.state.made == 0;
    stack->move = move;
    stack->quiet = quiet;
    stack[1].is_surveyed = false;
    if (move == NO_MOVE) {
        stack->arrival = (int)searcher->position.state.side;
        position_skip_turn(&searcher->position, undo);
    } else {
        stack->arrival = arrival_of(&searcher->history, &searcher->position, move);
        position_make(&searcher->position, move, undo);
    }
    uint64_t key = position_key(&searcher->position);
    __builtin_prefetch(tt_cluster(searcher->tt, key ^ searcher->salt));
    cycles_push(&searcher->cycles, move, key);
    if (++searcher->nodes >= searcher->allowed)
        searcher_consult_clock(searcher);
}

static inline void searcher_unmake(Searcher *searcher, const Undo *undo) {
    cycles_leave(&searcher->cycles);
    searcher->ply--;
    searcher->stack--;
    position_unmake(&searcher->position, undo);
    searcher->turns -= searcher->position.state.made == 0;
}

#endif
