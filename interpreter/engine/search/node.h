// What the main search and quiescence share.
#ifndef FERZ_ENGINE_SEARCH_NODE_H
#define FERZ_ENGINE_SEARCH_NODE_H

#include "engine/search/picker.h"

enum { FORCED_PLIES = 8 }; // so deep into quiescence, a player who must capture cannot stand pat

typedef struct {
    int depth; // 0 or less in quiescence
    int alpha, beta;
    bool is_pv;      // the window is open, so the score and the line matter
    bool is_cut;     // one of its moves will probably reach beta
    bool is_pressed; // he is in check, threatened or obliged, or plays on only by a right of reply
    bool is_threatened; // with some other end
    bool is_obliged;    // to capture
    bool improving;     // he stands better than at his last turn
    Glance glance;
    TtEntry tt;
    int eval; // the static eval, or the TT's score if that says more
    int best; // score so far
    Move best_move;
    int tried;   // moves
    int escapes; // in quiescence: how many more quiet moves that do not lose may be tried
} SearchNode;

// The score of the searcher's position: exact if it is within the window, and else a bound.
int search_node(Searcher *searcher, int depth, int alpha, int beta, bool is_cut);
// The same for a node with no depth left, once it has its eval.
int search_quiescence(Searcher *searcher, SearchNode *node);

// The score of the position after a move, as its mover sees it. Only a new turn changes sides.
static inline int search_child(Searcher *searcher, int depth, int alpha, int beta, bool is_cut) {
    return searcher->position.state.made > 0 ? search_node(searcher, depth, alpha, beta, !is_cut)
                                             : -search_node(searcher, depth, -beta, -alpha, is_cut);
}

// The count toward `no-progress` is no part of the key, nor is any other history, so the TT is no
// use where they matter.
static inline bool is_timeless(const Position *position, int depth) {
    enum { SAFE_PLIES_LEFT = 8 }; // for a score to hold by any route
    return cycles_plies_left(position) > larger(depth, SAFE_PLIES_LEFT) &&
           variant_promises(position->variant, PROMISE_NO_HISTORY);
}

static inline void node_store(Searcher *searcher, const SearchNode *node, int bound) {
    int least_depth = bound == BOUND_UPPER ? -1 : 0; // below 0, no threats were tried
    if (is_timeless(&searcher->position, node->depth))
        tt_store(searcher->tt, searcher_key(searcher), searcher->turns,
                 (TtEntry){.move = node->best_move != NO_MOVE ? tt_move(node->best_move) : NO_MOVE,
                           .score = node->best,
                           .raw_eval = node->tt.raw_eval,
                           .depth = larger(node->depth, least_depth),
                           .bound = bound,
                           .was_pv = node->tt.was_pv});
}

// Takes note of a move's score. Returns whether that reaches beta.
static inline bool node_accept(Searcher *searcher, SearchNode *node, Move move, int score) {
    node->best = larger(node->best, score);
    if (score <= node->alpha)
        return false;
    node->best_move = move;
    node->alpha = score;
    if (node->is_pv)
        searcher_extend_line(searcher, move);
    return score >= node->beta;
}

#endif
