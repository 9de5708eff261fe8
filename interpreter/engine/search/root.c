// The root of one thread's search: iterative deepening, several lines, and the levels of play.
#include "engine/search/picker.h"
#include "engine/search/series.h"
#include "referee/turns.h"

#include <string.h>

enum {
    EXACT_DEPTH = 5, // whoever names a depth expects all wins within it, and so far that is cheap
    ASPIRATION_DEPTH = 4,
    ASPIRATION_WINDOW = 10, // points
    MOST_STEADINESS = 6,
};

// The levels below full strength look less far ahead, and take a fancy to some moves.
static const struct {
    int depth;
    int noise; // the greatest bias, in hundredths of a pawn
} LEVELS[LEVEL_FULL + 1] = {
    [LEVEL_BEGINNER] = {1, 260},          {2, 180}, {2, 90}, {3, 60}, {4, 35}, {5, 20}, {6, 8},
    [LEVEL_FULL] = {MAX_SEARCH_DEPTH, 0},
};

typedef struct {
    Searcher *searcher;
    const SearchOptions *options;
    int level;
    int last_depth; // that both the level and the limit allow
    Move *moves;    // at the front of the searcher's, the best so far first
    int count;
    int lines;
    uint64_t first_nodes; // spent on the best move since it became that
    uint64_t nodes_before;
    int steadiness; // depths for which it has been
    Beam beam;      // of no width, unless whole turns are searched in place of plies
} Root;

static bool is_candidate(const SearchOptions *options, Move move) {
    bool found = options->candidate_count == 0;
    for (int i = 0; i < options->candidate_count; i++)
        found |= options->candidates[i] == move;
    return found;
}

// Only mates and goals are looked for, since to list the replies to every move would be quadratic.
static bool wins_at_once(Position *position, Move move, Move *scratch) {
    Side side = position->state.side;
    Undo undo;
    position_make(position, move, &undo);
    bool wins = (moves_in_check(position, side_other(side)) || ending_is_near(position)) &&
                outcome_for(ending_of_position(position, scratch), side) == RESULT_WIN;
    position_unmake(position, &undo);
    return wins;
}

static void bring_forward(Root *root, int index, int rank) {
    Move move = root->moves[index];
    memmove(root->moves + rank + 1, root->moves + rank, (size_t)(index - rank) * sizeof move);
    root->moves[rank] = move;
}

// The picker's own list is scratch, so the moves are copied out of it and then down.
static void list_moves(Root *root) {
    Searcher *searcher = root->searcher;
    MovePicker picker;
    TtEntry entry;
    tt_probe(searcher->tt, searcher_key(searcher), searcher->turns, &entry);
    picker_open(&picker, searcher, entry.move, LIST_ALL_MOVES);
    Move *sorted = picker.moves + picker.count;
    for (Move move; (move = picker_next(&picker, searcher)) != NO_MOVE;)
        if (is_candidate(root->options, move) && picker_admits(&picker, searcher, move))
            sorted[root->count++] = move;
    root->moves = picker.moves;
    memcpy(root->moves, sorted, (size_t)root->count * sizeof *sorted);
    // A search may be stopped before it has tried every move, so a win in one goes first.
    for (int i = 0; i < root->count; i++) {
        if (wins_at_once(&searcher->position, root->moves[i], sorted)) {
            bring_forward(root, i, 0);
            break;
        }
    }
    root->count = larger(root->count, 1);
    root->lines = larger(1, smaller(root->options->lines, smaller(root->count, MAX_SEARCH_LINES)));
    for (int rank = 0; rank < root->lines; rank++)
        searcher->best[rank] = (Line){0, 1, {root->moves[rank]}};
}

// By how much the level overrates a move, at every depth. It is the sum of two draws, so that small
// misjudgements are common, and blunders rare.
static int bias_for(const Root *root, Move move) {
    int noise = LEVELS[root->level].noise;
    if (noise == 0)
        return 0;
    uint64_t key = cycles_now(&root->searcher->cycles)->key;
    Random random = {random_mix(root->options->seed) ^ key ^ random_mix(move)};
    int first = random_below(&random, noise + 1);
    return values_in_points(root->searcher->values,
                            first + random_below(&random, noise + 1) - noise);
}

// Nobody misjudges a forced end that he has seen.
static int biased(int score, int bias) {
    return score_winner(score) != 0 ? score : score + bias;
}

static void promote(Root *root, int rank, int index, int score) {
    Searcher *searcher = root->searcher;
    searcher_extend_line(searcher, root->moves[index]);
    searcher->best[rank] = searcher->lines[0];
    searcher->best[rank].score = score;
    bring_forward(root, index, rank);
    if (index > 0 && rank == 0) {
        root->steadiness = 0;
        root->first_nodes = 0;
    }
}

// One pass over the moves from `rank` on. If it is stopped part-way, a better move that it has
// found stands. Returns the best score, with the level's bias.
static int try_moves(Root *root, int rank, int alpha, int beta) {
    Searcher *searcher = root->searcher;
    int best = -SCORE_INFINITE;
    for (int i = rank; i < root->count && best < beta; i++) {
        Move move = root->moves[i];
        int bias = bias_for(root, move);
        uint64_t nodes = searcher->nodes;
        int bar = biased(larger(alpha, best), -bias);
        int score = search_root_move(searcher, move, i - rank, bar, beta);
        if (searcher->stopped)
            break;
        if (score > bar)
            promote(root, rank, i, score);
        if (root->moves[0] == move)
            root->first_nodes += searcher->nodes - nodes;
        if (score > bar || best <= alpha)
            best = larger(best, biased(score, bias));
    }
    return best;
}

// The score is expected near the last, and the window grows until it is found.
static void find_line(Root *root, int rank) {
    Searcher *searcher = root->searcher;
    int score = searcher->best[rank].score;
    bool aspires = searcher->depth >= ASPIRATION_DEPTH && root->level == LEVEL_FULL &&
                   score_winner(score) == 0 && searcher_uses(searcher, HEURISTIC_ASPIRATION);
    int slack = aspires ? 1 + searcher_margin(searcher, ASPIRATION_WINDOW) + abs(score) / 32
                        : 2 * SCORE_INFINITE;
    int alpha = within(score - slack, SCORE_INFINITE);
    int beta = within(score + slack, SCORE_INFINITE);
    for (;; slack += slack / 2 + 1) {
        score = try_moves(root, rank, alpha, beta);
        if (searcher->stopped || (score > alpha && score < beta))
            return;
        if (score >= beta)
            beta = within(score + slack, SCORE_INFINITE);
        else
            alpha = within(score - slack, SCORE_INFINITE);
    }
}

static void find_series(Root *root, int rank) {
    Line *line = &root->searcher->best[rank];
    series_search(root->searcher, &root->beam, root->moves + rank, root->count - rank, line);
    int index = rank;
    while (root->moves[index] != line->moves[0])
        index++;
    bring_forward(root, index, rank);
    root->steadiness *= index == rank;
    root->first_nodes = (root->searcher->nodes - root->nodes_before) / 2;
}

// A later line can turn out better than an earlier one.
static void sort_in(Root *root, int rank) {
    Line *best = root->searcher->best;
    for (; rank > 0 && best[rank].score > best[rank - 1].score; rank--) {
        Line line = best[rank];
        best[rank] = best[rank - 1];
        best[rank - 1] = line;
        root->moves[rank] = best[rank].moves[0];
        root->moves[rank - 1] = line.moves[0];
    }
}

static void describe(const Searcher *searcher, int rank, SearchReport *report) {
    const Line *line = &searcher->best[rank];
    int winner = score_winner(line->score);
    report->rank = rank + 1;
    report->furthest = searcher->seldepth;
    report->score = winner != 0 || (searcher->is_drawn && rank == 0)
                        ? 0
                        : values_in_pawns(searcher->values, line->score);
    report->mate = winner * ((score_turns(line->score) + 1) / 2);
    report->nodes = atomic_load(&searcher->clock->nodes) + searcher->nodes - searcher->told;
    report->time_ms = clock_elapsed_ms(searcher->clock);
    report->line_length = line->length;
    memcpy(report->line, line->moves, (size_t)line->length * sizeof(Move));
}

static void announce(const Root *root, SearchReport *report) {
    report->hash_permille = tt_permille(root->searcher->tt);
    for (int rank = 0; rank < root->lines; rank++) {
        describe(root->searcher, rank, report);
        root->options->progress(report, root->options->context);
    }
}

static bool is_exact(const Root *root, int depth) {
    // With two moves a turn, a mate in two takes one more ply.
    bool alternates = variant_promises(root->searcher->position.variant, PROMISE_SIDES_ALTERNATE);
    return depth <= EXACT_DEPTH + !alternates && root->last_depth < MAX_SEARCH_DEPTH;
}

// Those that trust the eval need a game in which it is not overturned by one quiet move.
static unsigned heuristics_ruled_out(const Root *root, int depth) {
    if (is_exact(root, depth))
        return HEURISTICS_THAT_PRUNE | HEURISTICS_THAT_EXTEND;
    return variant_promises(root->searcher->position.variant, PROMISE_QUIET_GAINS_NOTHING)
               ? 0
               : HEURISTIC_FUTILITY | HEURISTIC_EXCHANGE | HEURISTIC_NULL_MOVE;
}

// The TT keeps exact entries apart from pruned ones, each level's from a higher one's, and a net's
// from those without.
static void search_to(Root *root, int depth) {
    Searcher *searcher = root->searcher;
    searcher->depth = depth;
    searcher->without = root->options->without | heuristics_ruled_out(root, depth);
    searcher->salt = random_mix((uint64_t)(LEVEL_FULL - root->level)) ^
                     random_mix(searcher->without) ^ (searcher->net != NULL);
    root->steadiness = smaller(root->steadiness + 1, MOST_STEADINESS);
    root->first_nodes = 0;
    root->nodes_before = searcher->nodes;
    for (int rank = 0; rank < root->lines && !searcher->stopped; rank++) {
        Line *line = &searcher->best[rank];
        int score = line->score;
        if (root->beam.width > 0)
            find_series(root, rank);
        else
            find_line(root, rank);
        if (!searcher->stopped)
            sort_in(root, rank);
        else if (score_winner(line->score) < 0 && line->score < score)
            *line = (Line){score, 1, {line->moves[0]}}; // no loss is proved until all are tried
    }
}

// A pruned search may have missed a quicker win, so it goes on for a while. No win is quicker than
// one in this turn, however many moves that has.
static bool is_decided(const Root *root, int depth) {
    const Searcher *searcher = root->searcher;
    int score = searcher->best[root->lines - 1].score;
    if (score_winner(score) == 0 || score_winner(searcher->best[0].score) == 0)
        return false;
    int plies = score == score_of_result(RESULT_WIN, 1)
                    ? 1
                    : position_plies_in(&searcher->position, score_turns(score));
    return root->beam.width > 0 || depth >= (is_exact(root, depth) ? plies : 2 * plies + 4);
}

// More time goes to a move that is new, or has rivals, or whose score has fallen.
static double need_for_time(const Root *root, int fall) {
    const Searcher *searcher = root->searcher;
    double share = (double)root->first_nodes / (double)(1 + searcher->nodes - root->nodes_before);
    double worry =
        within(fall, searcher_margin(searcher, 40)) / (1.0 + searcher_margin(searcher, 100));
    return root->count == 1
               ? 0
               : (1.75 - 1.25 * share) * (1.25 - 0.07 * root->steadiness) * (1 + worry);
}

void search_root(Searcher *searcher, bool is_main, SearchReport *report) {
    Clock *clock = searcher->clock;
    Root root = {searcher, clock->options, .level = level_of(clock->options)};
    root.last_depth = LEVELS[root.level].depth;
    if (root.options->depth > 0)
        root.last_depth = smaller(root.last_depth, root.options->depth);
    if (root.last_depth == MAX_SEARCH_DEPTH)
        root.beam = beam_for(&searcher->position);
    list_moves(&root);
    int usual_score = 0;
    for (int depth = 1; depth <= root.last_depth; depth++) {
        search_to(&root, depth);
        if (searcher->stopped)
            break;
        report->depth = depth;
        if (is_main && root.options->progress != NULL)
            announce(&root, report);
        int score = searcher->best[0].score;
        if (is_decided(&root, depth) ||
            (is_main && !clock_affords_more(clock, need_for_time(&root, usual_score - score))))
            break;
        if (root.beam.width > 0 && !beam_widen(&root.beam))
            break;
        usual_score = depth == 1 ? score : (usual_score + score) / 2;
    }
    describe(searcher, 0, report);
    searcher_consult_clock(searcher);
}
