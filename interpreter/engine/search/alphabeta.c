// A node of the main search, which is by principal variation. `search_node`, at the end, tells the
// whole story; above it are the details of its steps.
#include "engine/search/node.h"
#include "engine/search/sudden.h"

enum {
    PLY = 1024, // reductions are reckoned in parts of a ply
    FUTILE_DEPTH = 9,
    OBLIGED_DEPTH = 6,
    RAZOR_DEPTH = 2,
    FEW_FOR_ZUGZWANG = 3,
    FEW_TO_MOVE = 2,          // with so few men, quiescence looks for stalemate
    SURE_NULL_MOVE_DEPTH = 4, // from here on, one is tried even with a piece at stake
    SINGULAR_DEPTH = 6,
    SINGULAR_SLACK = 3, // the TT entry may be so much less deep
};

// A lead is worth the less, the longer it has not been turned to account.
static int faded(const Position *position, int score) {
    const Ending *rule = position->variant->ending_of[ENDING_NO_PROGRESS];
    if (rule == NULL || rule->result[WHITE] != RESULT_DRAW || position->state.quiet_plies == 0)
        return score;
    return score -
           (int)((float)score * (float)position->state.quiet_plies / (float)(4 * rule->count));
}

// The reduction that a move earns by coming late alone.
static int lateness(const Searcher *searcher, const SearchNode *node) {
    return searcher->logarithms[smaller(node->depth, LOGARITHMS - 1)] *
               searcher->logarithms[smaller(node->tried + 1, LOGARITHMS - 1)] *
               searcher_tuned(searcher, M_LATER) / 128 +
           searcher_tuned(searcher, M_LATE);
}

// What a quiet move's history takes off that.
static int repute(Searcher *searcher, Move move) {
    return quiet_history(searcher, move) * searcher_tuned(searcher, M_PER_HISTORY) / 1024;
}

static int futility_margin(const Searcher *searcher, int plies) {
    return searcher_margin(searcher, searcher_tuned(searcher, M_FUTILE) +
                                         searcher_tuned(searcher, M_FUTILE_PER_PLY) * plies);
}

// Late move, futility and SEE pruning. They judge only the last move of a turn. A forcing move is
// never late or futile, and may give up more.
static bool is_pruned(Searcher *searcher, const SearchNode *node, MovePicker *picker, Move move) {
    const Position *position = &searcher->position;
    bool uses_see = searcher_uses(searcher, HEURISTIC_EXCHANGE);
    int sacrifice = searcher_tuned(searcher, M_SACRIFICE_PER_PLY) * node->depth;
    if (position_moves_left(position) > 1)
        return false;
    if (picker->stage != PICK_QUIET)
        return picker->stage == PICK_BAD && !node->glance.is_brittle && uses_see &&
               see_loses(searcher, move, false, sacrifice) &&
               (!seems_to_check(searcher, move) || see_loses(searcher, move, false, 3 * sacrifice));
    int depth =
        larger(0, node->depth - lateness(searcher, node) / PLY + repute(searcher, move) / PLY);
    bool is_forcing = picker->force != FORCE_NONE;
    if (searcher_uses(searcher, HEURISTIC_FUTILITY)) {
        int enough = searcher_tuned(searcher, M_FIRST_MOVES) + node->depth * node->depth +
                     picker->count / 32;
        if (node->tried + 1 >= enough / (2 - node->improving))
            picker_skip_quiet(picker);
        int hope = searcher->stack->static_eval + move_progress(searcher->values, position, move) +
                   futility_margin(searcher, depth);
        if (!node->is_pressed && !is_forcing && depth < FUTILE_DEPTH && hope <= node->alpha)
            return true;
    }
    return uses_see && see_loses(searcher, move, true,
                                 searcher_tuned(searcher, M_QUIET_SACRIFICE) * depth * depth +
                                     is_forcing * sacrifice);
}

// In whole plies.
static int late_move_reduction(Searcher *searcher, const SearchNode *node, Move move, bool is_quiet,
                               Force force) {
    if (node->depth < 2 || node->tried < 1 + node->is_pv ||
        !searcher_uses(searcher, HEURISTIC_REDUCTION))
        return 0;
    int parts = lateness(searcher, node);
    if (is_quiet)
        parts -= repute(searcher, move);
    else
        parts -= PLY + *capture_history(&searcher->history, &searcher->position, move) * PLY /
                           (MAX_HISTORY / 2);
    parts += node->is_cut * searcher_tuned(searcher, M_CUT_NODE) +
             !node->improving * searcher_tuned(searcher, M_NOT_IMPROVING) +
             (searcher->stack[1].cutoffs > 3) * PLY * 3 / 4;
    parts -= (node->tt.was_pv + node->is_pv) * searcher_tuned(searcher, M_IN_PV) +
             (force != FORCE_NONE) * searcher_tuned(searcher, M_FORCING_MOVE) +
             node->is_pressed * searcher_tuned(searcher, M_ESCAPE);
    return larger(parts, 0) / PLY;
}

// Later moves are first only tested against alpha, which is cheaper than finding their score.
static int search_move(Searcher *searcher, const SearchNode *node, Move move, bool is_quiet,
                       Force force, int depth) {
    int alpha = node->alpha;
    int reduced = larger(depth - late_move_reduction(searcher, node, move, is_quiet, force), 1);
    int score = alpha + 1;
    Undo undo;
    searcher_make(searcher, move, is_quiet ? searcher_quiet_entry(searcher, move) : NULL, &undo);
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

// Whether no capture and no zugzwang can overturn the eval unforeseen.
static bool is_calm(const Searcher *searcher, const SearchNode *node) {
    return node->glance.own_men >= FEW_FOR_ZUGZWANG &&
           (!node->glance.is_brittle ||
            (searcher->values->traits->hinges_on_vital_men && has_sudden_wins(searcher)));
}

// Whether the rules make the player capture. Quiescence overlooks that in the end, so as to stop.
static bool is_obliged(Searcher *searcher, int depth) {
    Position *position = &searcher->position;
    Move *moves = searcher_scratch(searcher);
    return (position->variant->bars & BARS_DECLINING) != 0 &&
           (depth >= 0 || (depth >= -FORCED_PLIES && searcher->savings > 0)) &&
           moves_generate_noisy(position, moves) > 0 && position_is_capture(position, moves[0]);
}

// Where captures are compulsory, a player needs a larger lead.
static bool is_safely_ahead(Searcher *searcher, const SearchNode *node) {
    const Position *position = &searcher->position;
    int lead = node->eval - node->beta;
    if (lead < 0)
        return false;
    if (is_calm(searcher, node)) {
        int plies = node->depth - (node->improving && !searcher_pressure(searcher)->wins_exchange);
        return node->depth < FUTILE_DEPTH &&
               lead >= searcher_margin(searcher,
                                       searcher_tuned(searcher, M_SAFE_LEAD_PER_PLY) * plies + 10);
    }
    return (position->variant->bars & BARS_DECLINING) != 0 && node->depth < OBLIGED_DEPTH &&
           lead >= searcher_margin(searcher, searcher_tuned(searcher, M_OBLIGED_LEAD_PER_PLY) *
                                                 (2 * node->depth + 3) / 2);
}

// In a race, any move might help.
static bool is_far_behind(const Searcher *searcher, const SearchNode *node) {
    const Position *position = &searcher->position;
    return node->depth <= RAZOR_DEPTH && is_calm(searcher, node) &&
           variant_promises(position->variant, PROMISE_NO_RACE) && !position->variant->has_hands &&
           !searcher->values->traits->hides_mates && position_moves_left(position) == 1 &&
           node->eval + futility_margin(searcher, node->depth * node->depth) <= node->alpha;
}

static bool may_skip_turn(Searcher *searcher, const SearchNode *node) {
    const Stack *stack = searcher->stack;
    int lead = searcher_tuned(searcher, M_NULL_MOVE_LEAD) - 10 * node->depth;
    return node->is_cut && node->depth >= 2 && node->eval >= node->beta &&
           node->glance.has_pieces &&
           stack->static_eval >= node->beta + searcher_margin(searcher, lead) &&
           stack[-1].move != NO_MOVE && is_calm(searcher, node) &&
           (node->depth >= SURE_NULL_MOVE_DEPTH || !searcher_pressure(searcher)->wins_exchange);
}

static int search_null_move(Searcher *searcher, const SearchNode *node) {
    int lead = (node->eval - node->beta) / (1 + searcher_margin(searcher, 120));
    int depth = larger(node->depth - 4 - node->depth / 3 - smaller(lead, 3), 0);
    int earliest = searcher->cycles.earliest;
    Undo undo;
    searcher->cycles.earliest = searcher->cycles.ply + 1;
    searcher_make(searcher, NO_MOVE, NULL, &undo);
    int score = -search_node(searcher, depth, -node->beta, 1 - node->beta, !node->is_cut);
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
    int bar = tt->score -
              searcher_margin(searcher,
                              searcher_tuned(searcher, M_SINGULAR_PER_4_PLIES) * node->depth / 4);
    searcher->stack->excluded = move;
    int rest = search_node(searcher, (node->depth - 1) / 2, bar - 1, bar, node->is_cut);
    searcher->stack->excluded = NO_MOVE;
    if (rest < bar)
        return 1 +
               (!node->is_pv &&
                rest < bar - searcher_margin(searcher, searcher_tuned(searcher, M_VERY_SINGULAR)));
    if (bar >= node->beta)
        node->best = bar;
    return tt->score >= node->beta || node->is_cut ? -2 : 0;
}

// Whether a move is searched one ply deeper, since it leaves one of the players little choice. A
// threat earns that only where it does more than check, and while quiescence has moves to spare.
static bool is_extended(const Searcher *searcher, const MovePicker *picker, Force force) {
    return (picker->count == 1 ||
            (force == FORCE_SAFE && searcher->values->traits->has_sudden_wins)) &&
           searcher->ply < 2 * searcher->depth && searcher->savings > MOST_SAVINGS / 4 &&
           searcher_uses(searcher, HEURISTIC_EXTENSION);
}

// NOLINTNEXTLINE(readability-function-cognitive-complexity): the steps are plainest in one place
int search_node(Searcher *searcher, int depth, int alpha, int beta, bool is_cut) {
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
    Corrections corrections = corrections_of(&searcher->history, &node.glance, position->state.side,
                                             stack[-1].arrival, stack[-2].arrival);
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
        node.is_threatened = !node.is_pressed && depth >= 0 && fears_sudden_win(searcher);
        node.is_pressed |= node.is_threatened;
    }

    // 5. The static eval, corrected by how it has erred in like positions. It means nothing until
    // a compulsory capture has been made.
    node.is_obliged = is_obliged(searcher, depth);
    node.is_pressed |= node.is_obliged;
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
        return is_stuck ? searcher_score_without_moves(searcher)
                        : search_quiescence(searcher, &node);
    }
    stack[1].killer = NO_MOVE;
    stack[2].cutoffs = 0;

    // The next three trust the eval.
    bool trusts_eval =
        !node.is_pv && !node.is_pressed && stack->excluded == NO_MOVE && score_winner(beta) == 0;
    if (trusts_eval && searcher_uses(searcher, HEURISTIC_FUTILITY)) {
        // 7. Reverse futility pruning: a player who is far enough above beta stays there.
        if (is_safely_ahead(searcher, &node))
            return (node.eval + beta) / 2;

        // 8. Razoring: far below alpha, only a capture or a check helps.
        if (is_far_behind(searcher, &node)) {
            node.depth = 0;
            return search_quiescence(searcher, &node);
        }
    }

    // 9. Null move pruning: a player who reaches beta even without moving will do so with a move.
    if (trusts_eval && searcher_uses(searcher, HEURISTIC_NULL_MOVE) &&
        may_skip_turn(searcher, &node)) {
        score = search_null_move(searcher, &node);
        if (score >= beta || searcher->stopped)
            return score;
    }

    // 10. Internal iterative reduction: with no TT move, the order of moves is poor.
    if (depth >= searcher_tuned(searcher, M_UNKNOWN_DEPTH) && node.tt.move == NO_MOVE &&
        (node.is_pv || is_cut) && searcher_uses(searcher, HEURISTIC_REDUCTION))
        node.depth--;

    Failures failures;
    failures.count = 0;
    failures.quiet = 0;
    MovePicker picker;
    picker_open(&picker, searcher, node.tt.move,
                node.is_obliged ? LIST_NOISY_MOVES : LIST_ALL_MOVES);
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
        if (node_accept(searcher, &node, move, score)) {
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
    node_store(searcher, &node, bound);
    if (bound == BOUND_UPPER && (is_cut || node.is_pv))
        history_praise_last(searcher, node.depth);
    int error = node.best - stack->static_eval;
    if (!node.is_pressed && (bound & (error > 0 ? BOUND_LOWER : BOUND_UPPER)) != 0 &&
        (node.best_move == NO_MOVE || move_is_quiet(position, node.best_move)) &&
        searcher_uses(searcher, HEURISTIC_CORRECTION))
        corrections_learn(corrections, error, node.depth);
    return node.best;
}
