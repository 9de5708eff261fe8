// The search once its depth has run out: captures and forced moves, until the position is quiet.
#include "engine/search/node.h"

enum {
    CAREFUL_PLIES = 4, // so deep, any capture is tried that may decide the game
    RATION = 8,        // moves earned by an entry to quiescence
    HAND_DELTAS = 3,   // with men in hand, a check is more likely to lead somewhere
};

// Whether every legal move is a capture, so that the player cannot stand pat. The picker holds his
// noisy moves.
static bool must_capture(Searcher *searcher, const SearchNode *node, const MovePicker *picker) {
    Position *position = &searcher->position;
    if (picker->count == 0 || node->depth < -FORCED_PLIES || searcher->savings == 0 ||
        !position_is_capture(position, picker->moves[0]))
        return false;
    Move *moves = searcher_scratch(searcher);
    if (searcher->moves_size - searcher->moves_used < position->variant->max_moves)
        return false;
    for (int i = moves_generate(position, moves); i-- > 0;)
        if (!position_is_capture(position, moves[i]))
            return false;
    return true;
}

static bool is_hopeless(Searcher *searcher, SearchNode *node, PickStage stage, Move move) {
    Position *position = &searcher->position;
    bool is_recapture = move_to(move) == move_to(searcher->stack[-1].move);
    if (score_winner(node->best) < 0)
        return false;
    if (searcher->savings == 0 && (!is_recapture || node->tried > 0))
        return true;
    bool is_careful = node->glance.is_brittle && node->depth > -CAREFUL_PLIES;
    if (stage == PICK_QUIET && node->is_pressed && (node->is_threatened || !is_careful))
        return node->escapes <= 0 || see_loses(searcher, move, true, 0);
    if (stage == PICK_QUIET || is_careful)
        return false;
    if (stage == PICK_BAD)
        return true;
    if (node->is_pressed || is_recapture || position_moves_left(position) > 1 ||
        !variant_promises(position->variant, PROMISE_PLAIN_CAPTURES))
        return false;
    int hope = searcher->stack->static_eval + move_gain(searcher->values, position, move) +
               searcher_margin(searcher, searcher_tuned(searcher, M_DELTA));
    if ((hope > node->alpha && node->tried < searcher_tuned(searcher, M_MOST_TRIES)) ||
        seems_to_check(searcher, move))
        return false;
    node->best = larger(node->best, smaller(hope, node->alpha));
    return true;
}

// Far below alpha, a threat helps only where it may end the game without mating.
static bool may_gain_by_threat(const Searcher *searcher, const SearchNode *node) {
    int delta = searcher_tuned(searcher, M_CHECK_DELTA) *
                (searcher->position.variant->has_hands ? HAND_DELTAS : 1);
    return searcher->values->traits->has_sudden_wins || node->glance.is_brittle ||
           !searcher_uses(searcher, HEURISTIC_FUTILITY) ||
           node->eval + searcher_margin(searcher, delta) > node->alpha;
}

// Threats are tried only at the first ply, or there would be no end to them.
static Listing listing_in_quiescence(const Searcher *searcher, const SearchNode *node) {
    const Variant *variant = searcher->position.variant;
    if (node->is_pressed)
        return node->is_obliged ? LIST_NOISY_MOVES : LIST_ALL_MOVES;
    bool threatens =
        node->depth == 0 && searcher->savings > 0 && searcher->values->traits->follows_threats &&
        searcher_uses(searcher, HEURISTIC_QUIET_CHECKS) && may_gain_by_threat(searcher, node) &&
        (variant_promises(variant, PROMISE_MAY_REST) || (variant->bars & BARS_DECLINING) != 0);
    return threatens ? LIST_FORCING_MOVES : LIST_NOISY_MOVES;
}

// If he may, the player takes the eval. The picker is opened unless that reaches beta.
static void stand_pat(Searcher *searcher, SearchNode *node, MovePicker *picker) {
    bool may_rest =
        !node->is_pressed && variant_promises(searcher->position.variant, PROMISE_MAY_REST);
    if (!may_rest || node->eval < node->beta)
        picker_open(picker, searcher, node->tt.move, listing_in_quiescence(searcher, node));
    if (may_rest || (!node->is_pressed && !must_capture(searcher, node, picker))) {
        node->best = node->eval;
        node->alpha = larger(node->alpha, node->best);
    }
}

// Under some rules no position is quiet: every pawn can promote at once, or forty men can take one
// another. So each entry earns a ration of moves, and what is not used is saved. When none are
// left, only recaptures and forced moves are tried.
int search_quiescence(Searcher *searcher, SearchNode *node) {
    if (node->depth == 0)
        searcher->savings = smaller(searcher->savings + RATION, MOST_SAVINGS);
    MovePicker picker = {0};
    stand_pat(searcher, node, &picker);
    if (node->best >= node->beta) {
        picker_close(&picker, searcher);
        // The eval is worth keeping, but is no bound: the corrections to it change.
        if (node->tt.bound == BOUND_NONE)
            node_store(searcher, node, BOUND_NONE);
        return node->best;
    }
    node->escapes = searcher_uses(searcher, HEURISTIC_QUIET_CHECKS)
                        ? searcher_tuned(searcher, M_MOST_ESCAPES)
                        : 0;
    for (Move move; (move = picker_next(&picker, searcher)) != NO_MOVE;) {
        if (is_hopeless(searcher, node, picker.stage, move)) {
            if (picker.stage >= PICK_QUIET && node->escapes <= 0)
                break;
            continue;
        }
        if (!picker_admits(&picker, searcher, move))
            continue;
        Undo undo;
        searcher->savings -= searcher->savings > 0;
        searcher_make(searcher, move, NULL, &undo);
        int score = search_child(searcher, node->depth - 1, node->alpha, node->beta, false);
        searcher_unmake(searcher, &undo);
        node->tried++;
        node->escapes -= picker.stage == PICK_QUIET && score_winner(score) >= 0;
        if (searcher->stopped || node_accept(searcher, node, move, score))
            break;
    }
    picker_close(&picker, searcher);
    if (node->is_pressed && picker_found_none(&picker))
        return searcher_score_without_moves(searcher);
    if (!searcher->stopped)
        node_store(searcher, node, node->best >= node->beta ? BOUND_LOWER : BOUND_UPPER);
    return node->best;
}
