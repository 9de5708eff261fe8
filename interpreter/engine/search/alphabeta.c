// A node of the search: principal variation search, and quiescence once the depth has run out.
// `search`, at the end, tells the whole story; above it are the details of its steps. Margins are
// in points of chess, and are scaled to the game.
#include "engine/search/picker.h"
#include "engine/search/sudden.h"

enum {
    PLY = 1024, // reductions are reckoned in parts of a ply
    FUTILE_DEPTH = 9,
    FUTILE_MARGIN = 60,     // a quiet move gains no more than this,
    FUTILE_PER_PLY = 65,    // and this for each ply after it
    SAFE_LEAD_PER_PLY = 55, // a player so far above beta stays above it
    SACRIFICE_PER_PLY = 80,
    QUIET_SACRIFICE = 18, // times the square of the depth
    POOR_HISTORY_PER_PLY = -MAX_HISTORY / 3,
    HISTORY_PER_PLY = MAX_HISTORY * 3 / 4,
    FEW_FOR_ZUGZWANG = 3,
    SINGULAR_DEPTH = 6,
    SINGULAR_SLACK = 3, // the TT entry may be so much less deep
    VERY_SINGULAR = 14,
    UNKNOWN_DEPTH = 4,   // from here on, a node with no TT move is searched less deep
    SAFE_PLIES_LEFT = 8, // before the rule of no progress, for a score to hold by any route

    // In quiescence:
    FEW_TO_MOVE = 2,    // with so few men, it looks for stalemate
    DELTA_MARGIN = 130, // a capture that leaves us this far below alpha is not tried
    CAREFUL_PLIES = 4,  // so deep, any capture is tried that may decide the game
    MOST_TRIES = 2,     // of captures that answer none
    MOST_ESCAPES = 2,   // quiet ones that do not lose
    RATION = 8,         // moves earned by an entry to it
};

typedef struct {
    int depth; // 0 or less in quiescence
    int alpha, beta;
    bool is_pv;      // the window is open, so the score and the line matter
    bool is_cut;     // one of its moves will probably reach beta
    bool is_pressed; // the player is in check or threatened, or plays on only by a right of reply
    bool is_threatened; // with some other end
    bool improving;     // he stands better than at his last turn
    Glance glance;
    TtEntry tt;
    int eval; // the static eval, or the TT's score if that says more
    int best; // score so far
    Move best_move;
    int tried;   // moves
    int escapes; // in quiescence: how many more quiet moves that do not lose may be tried
} SearchNode;

static int search(Searcher *searcher, int depth, int alpha, int beta, bool is_cut);

// The same for the position after a move, as its mover sees it. Only a new turn changes sides.
static int search_child(Searcher *searcher, int depth, int alpha, int beta, bool is_cut) {
    return searcher->position.state.made > 0 ? search(searcher, depth, alpha, beta, !is_cut)
                                             : -search(searcher, depth, -beta, -alpha, is_cut);
}

// A lead is worth the less, the longer it has not been turned to account.
static int faded(const Position *position, int score) {
    const Ending *rule = position->variant->ending_of[ENDING_NO_PROGRESS];
    if (rule == NULL || rule->result[WHITE] != RESULT_DRAW || position->state.quiet_plies == 0)
        return score;
    return score -
           (int)((float)score * (float)position->state.quiet_plies / (float)(4 * rule->count));
}

// The count toward `no-progress` is no part of the key, nor is any other history, so the TT is no
// use where they matter.
static bool is_timeless(const Position *position, int depth) {
    return cycles_plies_left(position) > larger(depth, SAFE_PLIES_LEFT) &&
           variant_promises(position->variant, PROMISE_NO_HISTORY);
}

static void store(Searcher *searcher, const SearchNode *node, int bound) {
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
static bool accept(Searcher *searcher, SearchNode *node, Move move, int score) {
    node->best = larger(node->best, score);
    if (score <= node->alpha)
        return false;
    node->best_move = move;
    node->alpha = score;
    if (node->is_pv)
        searcher_extend_line(searcher, move);
    return score >= node->beta;
}

// Whether every legal move is a capture, so that the player cannot stand pat. The picker holds his
// noisy moves, or all of them if he may not decline one.
static bool must_capture(Searcher *searcher, const SearchNode *node, const MovePicker *picker) {
    Position *position = &searcher->position;
    if (picker->count == 0 || node->depth < -2 * CAREFUL_PLIES || searcher->savings == 0 ||
        !position_is_capture(position, picker->moves[0]))
        return false;
    if ((position->variant->bars & BARS_DECLINING) != 0)
        return true;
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
               searcher_margin(searcher, DELTA_MARGIN);
    if ((hope > node->alpha && node->tried < MOST_TRIES) || seems_to_check(searcher, move))
        return false;
    node->best = larger(node->best, smaller(hope, node->alpha));
    return true;
}

// Threats are tried only at the first ply, or there would be no end to them.
static Listing listing_in_quiescence(const Searcher *searcher, const SearchNode *node) {
    const Variant *variant = searcher->position.variant;
    if (node->is_pressed)
        return LIST_ALL_MOVES;
    bool threatens =
        node->depth == 0 && searcher->savings > 0 && searcher->values->traits->follows_threats &&
        searcher_uses(searcher, HEURISTIC_QUIET_CHECKS) &&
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

// Captures and forced moves, until the position is quiet. Under some rules it never is: every pawn
// can promote at once, or forty men can take one another. So each entry earns a ration of moves,
// and what is not used is saved. When none are left, only recaptures and forced moves are tried.
static int quiescence(Searcher *searcher, SearchNode *node) {
    if (node->depth == 0)
        searcher->savings = smaller(searcher->savings + RATION, MOST_SAVINGS);
    MovePicker picker = {0};
    stand_pat(searcher, node, &picker);
    if (node->best >= node->beta) {
        picker_close(&picker, searcher);
        // The eval is worth keeping, but is no bound: the corrections to it change.
        if (node->tt.bound == BOUND_NONE)
            store(searcher, node, BOUND_NONE);
        return node->best;
    }
    node->escapes = searcher_uses(searcher, HEURISTIC_QUIET_CHECKS) ? MOST_ESCAPES : 0;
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
        searcher_make(searcher, move, false, &undo);
        int score = search_child(searcher, node->depth - 1, node->alpha, node->beta, false);
        searcher_unmake(searcher, &undo);
        node->tried++;
        node->escapes -= picker.stage == PICK_QUIET && score_winner(score) >= 0;
        if (searcher->stopped || accept(searcher, node, move, score))
            break;
    }
    picker_close(&picker, searcher);
    if (node->is_pressed && picker_found_none(&picker))
        return searcher_score_without_moves(searcher);
    if (!searcher->stopped)
        store(searcher, node, node->best >= node->beta ? BOUND_LOWER : BOUND_UPPER);
    return node->best;
}

// The reduction that a move earns by coming late alone.
static int lateness(const Searcher *searcher, const SearchNode *node) {
    return searcher->logarithms[smaller(node->depth, LOGARITHMS - 1)] *
               searcher->logarithms[smaller(node->tried + 1, LOGARITHMS - 1)] +
           PLY * 3 / 4;
}

// Late move, futility, history and SEE pruning. They judge only the last move of a turn.
static bool is_pruned(Searcher *searcher, const SearchNode *node, MovePicker *picker, Move move) {
    const Position *position = &searcher->position;
    bool uses_see = searcher_uses(searcher, HEURISTIC_EXCHANGE);
    if (position_moves_left(position) > 1)
        return false;
    if (picker->stage != PICK_QUIET)
        return picker->stage == PICK_BAD && !node->glance.is_brittle && uses_see &&
               see_loses(searcher, move, false, SACRIFICE_PER_PLY * node->depth);
    int history = quiet_history(searcher, move);
    int depth = larger(0, node->depth - lateness(searcher, node) / PLY + history / HISTORY_PER_PLY);
    if (searcher_uses(searcher, HEURISTIC_FUTILITY)) {
        int enough = (3 + node->depth * node->depth + picker->count / 32) / (2 - node->improving);
        if (node->tried + 1 >= enough)
            picker_skip_quiet(picker);
        int hope = searcher->stack->static_eval + move_progress(searcher->values, position, move) +
                   searcher_margin(searcher, FUTILE_MARGIN + FUTILE_PER_PLY * depth);
        bool is_futile = (!node->is_pressed && depth < FUTILE_DEPTH && hope <= node->alpha) ||
                         history < POOR_HISTORY_PER_PLY * node->depth;
        if (is_futile && picker->force == FORCE_NONE)
            return true;
    }
    return uses_see && see_loses(searcher, move, true, QUIET_SACRIFICE * depth * depth);
}

// In whole plies.
static int late_move_reduction(Searcher *searcher, const SearchNode *node, Move move, bool is_quiet,
                               Force force) {
    if (node->depth < 2 || node->tried < 1 + node->is_pv ||
        !searcher_uses(searcher, HEURISTIC_REDUCTION))
        return 0;
    int parts = lateness(searcher, node);
    if (is_quiet)
        parts -= quiet_history(searcher, move) * PLY / HISTORY_PER_PLY;
    else
        parts -= PLY + *capture_history(&searcher->history, &searcher->position, move) * PLY /
                           (MAX_HISTORY / 2);
    parts += node->is_cut * PLY * 3 / 2 + !node->improving * PLY / 2 +
             (searcher->stack[1].cutoffs > 3) * PLY * 3 / 4;
    parts -= (node->tt.was_pv + node->is_pv) * PLY * 3 / 4 + (force != FORCE_NONE) * PLY;
    return larger(parts, 0) / PLY;
}

// Later moves are first only tested against alpha, which is cheaper than finding their score.
static int search_move(Searcher *searcher, const SearchNode *node, Move move, bool is_quiet,
                       Force force, int depth) {
    int alpha = node->alpha;
    int reduced = larger(depth - late_move_reduction(searcher, node, move, is_quiet, force), 1);
    int score = alpha + 1;
    Undo undo;
    searcher_make(searcher, move, is_quiet, &undo);
    if (reduced < depth)
        score = search_child(searcher, reduced, alpha, alpha + 1, true);
    if (score > alpha && (node->tried > 0 || !node->is_pv))
        score = search_child(searcher, depth, alpha, alpha + 1, !node->is_cut);
    if (score > alpha && node->is_pv)
        score = search_child(searcher, depth, alpha, node->beta, false);
    searcher_unmake(searcher, &undo);
    return score;
}

int search_root_move(Searcher *searcher, Move move, int tried, int alpha, int beta) {
    SearchNode root = {searcher->depth,   alpha,         beta, .is_pv = true,
                       .improving = true, .tried = tried};
    return search_move(searcher, &root, move, move_is_quiet(&searcher->position, move),
                       move_force(searcher, move), root.depth - 1);
}

static int search_null_move(Searcher *searcher, const SearchNode *node) {
    int lead = (node->eval - node->beta) / (1 + searcher_margin(searcher, 120));
    int depth = larger(node->depth - 4 - node->depth / 3 - smaller(lead, 3), 0);
    int earliest = searcher->cycles.earliest;
    Undo undo;
    searcher->cycles.earliest = searcher->cycles.ply + 1;
    searcher_make(searcher, NO_MOVE, true, &undo);
    int score = -search(searcher, depth, -node->beta, 1 - node->beta, !node->is_cut);
    searcher_unmake(searcher, &undo);
    searcher->cycles.earliest = earliest;
    return score_winner(score) > 0 ? node->beta : score;
}

// Plies to add for the TT move, by how the others compare. If one of those reaches beta as well, it
// becomes the node's best.
static int singular_extension(Searcher *searcher, SearchNode *node, Move move) {
    const TtEntry *tt = &node->tt;
    if (node->depth < SINGULAR_DEPTH || tt->depth < node->depth - SINGULAR_SLACK ||
        (tt->bound & BOUND_LOWER) == 0 || score_winner(tt->score) != 0 ||
        searcher->ply >= 2 * searcher->depth || !searcher_uses(searcher, HEURISTIC_SINGULAR))
        return 0;
    int bar = tt->score - searcher_margin(searcher, node->depth);
    searcher->stack->excluded = move;
    int rest = search(searcher, (node->depth - 1) / 2, bar - 1, bar, node->is_cut);
    searcher->stack->excluded = NO_MOVE;
    if (rest < bar)
        return 1 + (!node->is_pv && rest < bar - searcher_margin(searcher, VERY_SINGULAR));
    if (bar >= node->beta)
        node->best = bar;
    return tt->score >= node->beta || node->is_cut ? -2 : 0;
}

// Whether a move is searched one ply deeper, since it leaves one of the players little choice. A
// threat earns that only where it does more than check, and while quiescence has moves to spare.
static bool is_extended(const Searcher *searcher, const MovePicker *picker, Force force) {
    bool threats_tell = searcher->values->traits->has_sudden_wins ||
                        (searcher->position.variant->bars & BARS_DECLINING) != 0;
    return (picker->count == 1 || (force == FORCE_SAFE && threats_tell)) &&
           searcher->ply < 2 * searcher->depth && searcher->savings > MOST_SAVINGS / 4 &&
           searcher_uses(searcher, HEURISTIC_EXTENSION);
}

// The score of the searcher's position: exact if it is within the window, and else a bound.
// NOLINTNEXTLINE(readability-function-cognitive-complexity): the steps are plainest in one place
static int search(Searcher *searcher, int depth, int alpha, int beta, bool is_cut) {
    Position *position = &searcher->position;
    const Variant *variant = position->variant;
    Stack *stack = searcher->stack;
    int ply = searcher->ply;
    bool starts_turn = position->state.made == 0;
    depth = smaller(depth, MAX_SEARCH_PLIES);
    SearchNode node = {depth, alpha, beta, alpha + 1 < beta, is_cut, .best = -SCORE_INFINITE};
    searcher->lines[ply].length = 0;
    searcher->seldepth = larger(searcher->seldepth, ply);

    // 1. Stop if the game is over, or if time or room has run out.
    if (searcher->stopped)
        return 0;
    if (searcher->moves_size - searcher->moves_used < variant->max_moves)
        return searcher_evaluate(searcher);
    searcher->evaluator->glance(searcher->values, &searcher->cache, position, &node.glance);
    node.is_pressed = node.glance.in_check || node.glance.may_be_over;
    int score = searcher_score_if_over(searcher, &node.glance);
    if (score != NO_SCORE)
        return score;
    if (ply == MAX_SEARCH_PLIES - 1)
        return searcher_evaluate(searcher);

    // 2. Mate distance pruning: nothing here can beat a nearer win, or be worse than such a loss.
    if (alpha >= score_of_result(RESULT_WIN, searcher->turns + starts_turn))
        return alpha;
    if (beta <= score_of_result(RESULT_LOSS, searcher->turns))
        return beta;

    // 3. The TT may settle the node, but not in the PV, which would be cut short.
    Corrections corrections =
        corrections_of(&searcher->history, &node.glance, position->state.side, stack[-1].arrival);
    corrections_prefetch(corrections);
    tt_probe(searcher->tt, searcher_key(searcher), searcher->turns, &node.tt);
    node.tt.was_pv |= node.is_pv;
    if (!node.is_pv && node.tt.depth >= depth && tt_settles(&node.tt, beta) &&
        stack->excluded == NO_MOVE && is_timeless(position, node.tt.depth))
        return node.tt.score;

    // 4. Where one move can win without mating, it is looked for, and its threat is like a check.
    if (has_sudden_wins(searcher)) {
        if (finds_sudden_win(searcher))
            return score_of_result(RESULT_WIN, searcher->turns + 1);
        node.is_threatened =
            !node.is_pressed && depth > -CAREFUL_PLIES && fears_sudden_win(searcher);
        node.is_pressed |= node.is_threatened;
    }

    // 5. The static eval, corrected by how it has erred in like positions.
    node.eval = stack->static_eval = NO_SCORE;
    if (!node.is_pressed) {
        if (node.tt.raw_eval == NO_SCORE)
            node.tt.raw_eval = searcher_evaluate(searcher);
        int eval = faded(position, node.tt.raw_eval + corrections_sum(corrections));
        bool tt_says_more = tt_settles(&node.tt, eval) && score_winner(node.tt.score) == 0;
        stack->static_eval = eval;
        node.eval = tt_says_more ? node.tt.score : eval;
        node.improving = !variant_promises(variant, PROMISE_SIDES_ALTERNATE) ||
                         eval > stack[stack[-2].static_eval != NO_SCORE ? -2 : -4].static_eval;
    }

    // 6. With no depth left, quiescence. The move that is played must not stalemate its own player.
    if (depth <= 0) {
        bool is_stuck = (node.glance.own_men <= FEW_TO_MOVE || (ply == 1 && !starts_turn)) &&
                        moves_generate(position, searcher_scratch(searcher)) == 0;
        return is_stuck ? searcher_score_without_moves(searcher) : quiescence(searcher, &node);
    }
    stack[1].killer = NO_MOVE;
    stack[2].cutoffs = 0;

    // The next three trust the eval, so no capture and no zugzwang must be able to overturn it.
    bool trusts_eval = !node.is_pv && !node.is_pressed && !node.glance.is_brittle &&
                       node.glance.own_men >= FEW_FOR_ZUGZWANG && stack->excluded == NO_MOVE &&
                       score_winner(beta) == 0;
    if (trusts_eval && searcher_uses(searcher, HEURISTIC_FUTILITY)) {
        // 7. Reverse futility pruning: a player who is far enough above beta stays there.
        int margin = searcher_margin(searcher, SAFE_LEAD_PER_PLY * (depth - node.improving) + 10);
        if (depth < FUTILE_DEPTH && node.eval - margin >= beta)
            return (node.eval + beta) / 2;

        // 8. Razoring: far below alpha, only a capture or check helps. In a race any move might.
        if (depth <= 2 && variant_promises(variant, PROMISE_NO_RACE) && !variant->has_hands &&
            !searcher->values->traits->hides_mates && position_moves_left(position) == 1 &&
            node.eval + searcher_margin(searcher, FUTILE_MARGIN + FUTILE_PER_PLY * depth * depth) <=
                alpha) {
            node.depth = 0;
            return quiescence(searcher, &node);
        }
    }

    // 9. Null move pruning: a player who reaches beta even without moving will do so with a move.
    if (trusts_eval && depth >= 2 && node.eval >= beta && node.glance.has_pieces &&
        stack->static_eval >= beta - searcher_margin(searcher, 10 * depth - 60) &&
        stack[-1].move != NO_MOVE && searcher_uses(searcher, HEURISTIC_NULL_MOVE)) {
        score = search_null_move(searcher, &node);
        if (score >= beta || searcher->stopped)
            return score;
    }

    // 10. Internal iterative reduction: with no TT move, the order of moves is poor.
    if (depth >= UNKNOWN_DEPTH && node.tt.move == NO_MOVE && (node.is_pv || is_cut) &&
        searcher_uses(searcher, HEURISTIC_REDUCTION))
        node.depth--;

    Failures failures;
    failures.count = 0;
    failures.quiet = 0;
    MovePicker picker;
    picker_open(&picker, searcher, node.tt.move, LIST_ALL_MOVES);
    for (Move move; (move = picker_next(&picker, searcher)) != NO_MOVE;) {
        if (move == stack->excluded)
            continue;

        // 11. Leave out a poor move, once one has been found that does not lose.
        if (score_winner(node.best) >= 0 && !node.glance.may_be_over &&
            is_pruned(searcher, &node, &picker, move)) {
            node.tried++;
            continue;
        }
        if (!picker_admits(&picker, searcher, move))
            continue;

        // 12. Look deeper at a TT move that is much the best, a safe threat, or an only move.
        int extension = picker.stage == PICK_TT ? singular_extension(searcher, &node, move) : 0;
        if (node.best >= beta || searcher->stopped)
            break;
        Force force = picked_force(&picker, searcher, move);
        if (extension == 0)
            extension = is_extended(searcher, &picker, force);

        // 13. Search the move, less deep if it comes late.
        bool is_quiet = picked_is_quiet(&picker, position, move);
        score = search_move(searcher, &node, move, is_quiet, force, node.depth - 1 + extension);
        node.tried++;
        if (searcher->stopped)
            break;

        // 14. At a cutoff, the history learns from this move and from those that failed before it.
        if (accept(searcher, &node, move, score)) {
            stack->cutoffs++;
            history_learn(searcher, move, is_quiet, &failures, node.depth);
            break;
        }
        if (move != node.best_move && failures.count < MOST_FAILURES) {
            failures.quiet |= (uint32_t)is_quiet << failures.count;
            failures.moves[failures.count++] = move;
        }
    }
    picker_close(&picker, searcher);

    // 15. Mate and stalemate; and searches that were not whole, which teach nothing.
    if (picker_found_none(&picker))
        return searcher_score_without_moves(searcher);
    if (stack->excluded != NO_MOVE)
        return node.tried > 0 ? node.best : alpha;
    if (searcher->stopped || node.tried == 0)
        return node.best;

    // 16. Keep the result. A capture says nothing of the eval, nor does a bound on its wrong side.
    int bound = node.best_move != NO_MOVE ? BOUND_EXACT : BOUND_UPPER;
    bound = node.best >= beta ? BOUND_LOWER : bound;
    store(searcher, &node, bound);
    if (bound == BOUND_UPPER && (is_cut || node.is_pv))
        history_praise_last(searcher, node.depth);
    int error = node.best - stack->static_eval;
    if (!node.is_pressed && (bound & (error > 0 ? BOUND_LOWER : BOUND_UPPER)) != 0 &&
        (node.best_move == NO_MOVE || move_is_quiet(position, node.best_move)) &&
        searcher_uses(searcher, HEURISTIC_CORRECTION))
        corrections_learn(corrections, error, node.depth);
    return node.best;
}
