#include "engine/search/picker.h"

enum {
    GAIN_WEIGHT = 32,  // rank for a point that is won
    MOST_BONUS = 2400, // to the history, for one cutoff
    FAIR_LOSS = 40,    // points that a move may lose by exchanges, and still be called safe
    MOST_PICKS = 64,   // picking is quadratic, and claims can make thousands of moves
};

static int claims_gain(const Values *values, const Position *position, unsigned claims) {
    const ClaimPair *pairs[MAX_CLAIMS];
    int gain = 0;
    for (int i = claims_standing(position, pairs) - 1; i >= 0; i--)
        if (claims >> i & 1)
            gain += values->worth[pairs[i]->men[0]] + values->worth[pairs[i]->men[1]];
    return gain;
}

int move_odd_gain(const Values *values, const Position *position, Move move) {
    int gain = 0;
    for (int i = 0; i < move_via_count(move); i++)
        gain += prize_on(values, position, move_via(move, i));
    if (move_promotion(move) != 0)
        gain += values->worth[man_of(move_promotion(move), position->state.side)] -
                values->worth[position_mover(position, move)];
    if (move_claims(move) != 0)
        gain += claims_gain(values, position, move_claims(move));
    return gain;
}

int move_tried_gain(const Values *values, Position *position, Move move) {
    Side side = position->state.side;
    Undo undo;
    position_make(position, move, &undo);
    int gain = 0;
    CellSet seen = set_none();
    for (const Change *change = undo.changes; change < undo.changes + undo.count; change++) {
        if (change->slot >= MAX_CELLS || set_has(seen, change->slot))
            continue;
        set_add(&seen, change->slot);
        Man now = position->board[change->slot];
        gain += values->worth[now] * (man_side(now) == side ? 1 : -1) +
                (man_side(change->before) == side ? -values->worth[change->before]
                                                  : values->prize[change->before]);
    }
    position_unmake(position, &undo);
    return gain;
}

static void swap_moves(Move *moves, int a, int b) {
    Move move = moves[a];
    moves[a] = moves[b];
    moves[b] = move;
}

// The TT is slow to answer, so it is asked early for the key that a plain move would give.
static void foresee(const MovePicker *picker, const Searcher *searcher, Move move) {
    const Position *position = &searcher->position;
    const uint64_t *keys = position->variant->keys;
    int mover = position->board[move_from(move)] * MAX_CELLS;
    int victim = position->board[move_to(move)] * MAX_CELLS;
    uint64_t change =
        keys[mover + move_from(move)] ^ keys[mover + move_to(move)] ^ keys[victim + move_to(move)];
    __builtin_prefetch(tt_cluster(searcher->tt, picker->next_key ^ change));
}

void picker_open(MovePicker *picker, Searcher *searcher, TtMove first, Listing listing) {
    bool all = listing != LIST_NOISY_MOVES;
    Position *position = &searcher->position;
    Move *moves = searcher_scratch(searcher);
    int count = searcher->defers
                    ? (all ? moves_generate_untried : moves_generate_noisy_untried)(position, moves)
                    : (all ? position->kernel->generate
                           : position->kernel->generate_noisy)(position, moves);
    *picker = (MovePicker){.moves = moves,
                           .ranks = searcher->ranks + searcher->moves_used,
                           .count = count,
                           .listing = listing};
    searcher->moves_used += count;
    if (count == 0)
        return;
    State state = position->state;
    position->state.side = side_other(state.side);
    position->state.passing.count = 0;
    picker->next_key = position_key(position) ^ searcher->salt;
    position->state.side = state.side;
    position->state.passing.count = state.passing.count;
    for (int i = 0; first != NO_MOVE && i < count; i++) {
        if (tt_move(moves[i]) == first) {
            swap_moves(moves, 0, i);
            picker->has_tt_move = true;
            foresee(picker, searcher, moves[0]);
            break;
        }
    }
}

ALWAYS_INLINE void rank_noisy(MovePicker *picker, Searcher *searcher, bool has_far_victims) {
    Position *position = &searcher->position;
    const Values *values = searcher->values;
    picker->end = picker->next;
    for (int i = picker->next, count = picker->count; i < count; i++) {
        Move move = picker->moves[i];
        if (move_is_quiet_where(has_far_victims, position, move))
            continue;
        swap_moves(picker->moves, i, picker->end);
        picker->ranks[picker->end++] = move_gain(values, position, move) * GAIN_WEIGHT -
                                       values->worth[position_mover(position, move)] +
                                       *capture_history(&searcher->history, position, move) * 3 / 4;
    }
}

static bool seems_safe(Searcher *searcher, Move move, bool is_quiet) {
    return position_moves_left(&searcher->position) > 1 ||
           !see_loses(searcher, move, is_quiet, FAIR_LOSS);
}

// Puts the forcing moves first, and returns how many there are.
static int sift_forcing(const Searcher *searcher, Move *moves, int count) {
    if (!searcher_uses(searcher, HEURISTIC_FORCING))
        return 0;
    if (!searcher->values->traits->men_cross)
        return searcher->evaluator->sift_forcing(searcher->values, &searcher->position, moves,
                                                 count);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (checks_across(searcher, moves[i]))
            swap_moves(moves, i, kept++);
    return kept;
}

Force move_force(Searcher *searcher, Move move) {
    if (sift_forcing(searcher, &move, 1) == 0)
        return FORCE_NONE;
    return seems_safe(searcher, move, move_is_quiet(&searcher->position, move)) ? FORCE_SAFE
                                                                                : FORCE_SACRIFICE;
}

// quiet_history and move_progress, with all that the moves share looked up once.
ALWAYS_INLINE void rank_quiet(MovePicker *picker, Searcher *searcher, bool has_hands) {
    const Position *position = &searcher->position;
    const Stack *stack = searcher->stack;
    History *history = &searcher->history;
    const Pressure *pressure = searcher_pressure(searcher);
    const int16_t *replies = continuations_of(history, stack[-1].arrival);
    const int16_t *sequels = continuations_of(history, stack[-2].arrival);
    const int16_t *far_sequels = continuations_of(history, stack[-4].arrival);
    const ManValues *men = searcher->values->men;
    Move killer = stack->killer;
    int killer_rank = searcher_tuned(searcher, M_KILLER_RANK);
    int progress_rank = searcher_tuned(searcher, M_PROGRESS_RANK);
    for (int i = picker->next, end = picker->end; i < end; i++) {
        Move move = picker->moves[i];
        Man man = has_hands ? position_mover(position, move) : position->board[move_from(move)];
        int arrival = arrival_at(history, man, move_to(move));
        int progress = men[man].appeal[move_to(move)] - men[man].appeal[move_from(move)];
        int rank = blend_history(*quiet_entry(history, position->state.side, move, pressure),
                                 replies[arrival], sequels[arrival]) +
                   far_sequels[arrival] * 3 / 4 + (move == killer) * killer_rank +
                   progress * progress_rank;
        picker->ranks[i] = rank & ~FORCE_BITS;
    }
}

// Of the quiet moves that are left, keeps those with at least this force.
static void keep_forcing(MovePicker *picker, Force least) {
    int end = picker->end;
    picker->end = picker->next;
    for (int i = picker->next; i < end; i++) {
        if ((Force)(picker->ranks[i] & FORCE_BITS) >= least) {
            picker->ranks[picker->end] = picker->ranks[i];
            swap_moves(picker->moves, i, picker->end++);
        }
    }
}

static void open_quiet(MovePicker *picker, Searcher *searcher) {
    int first = picker->next;
    if (first == picker->count)
        return;
    int forcing = first + sift_forcing(searcher, picker->moves + first, picker->count - first);
    picker->end = picker->listing == LIST_FORCING_MOVES ? forcing : picker->count;
    if (first == picker->end)
        return;
    if (searcher->position.variant->has_hands)
        rank_quiet(picker, searcher, true);
    else
        rank_quiet(picker, searcher, false);
    int safe_rank = (searcher_tuned(searcher, M_FORCING_RANK) & ~FORCE_BITS) + FORCE_SAFE;
    for (int i = first; i < forcing; i++)
        picker->ranks[i] +=
            seems_safe(searcher, picker->moves[i], true) ? safe_rank : FORCE_SACRIFICE;
    if (picker->listing == LIST_FORCING_MOVES)
        keep_forcing(picker, FORCE_SAFE);
}

static Move pick_best(MovePicker *picker, const Searcher *searcher) {
    int first = picker->next++;
    int best = first;
    int highest = picker->ranks[first];
    // Finding the rank first, and then whose it is, lets the compiler use vectors.
    for (int i = first, end = first < MOST_PICKS ? picker->end : 0; i < end; i++)
        highest = larger(picker->ranks[i], highest);
    while (picker->ranks[best] != highest)
        best++;
    foresee(picker, searcher, picker->moves[best]);
    swap_moves(picker->moves, first, best);
    picker->ranks[best] = picker->ranks[first];
    picker->force = (Force)(highest & FORCE_BITS);
    return picker->moves[first];
}

Move picker_next(MovePicker *picker, Searcher *searcher) {
    if (picker->stage == PICK_TT) {
        if (picker->has_tt_move && picker->next == 0)
            return picker->moves[picker->next++];
        picker->stage = PICK_GOOD;
        if (searcher->position.variant->has_far_victims)
            rank_noisy(picker, searcher, true);
        else
            rank_noisy(picker, searcher, false);
    }
    if (picker->stage == PICK_GOOD) {
        while (picker->next < picker->end) {
            Move move = pick_best(picker, searcher);
            if (seems_safe(searcher, move, false))
                return move;
            picker->moves[picker->bad_count++] = move;
        }
        picker->stage = PICK_QUIET;
        open_quiet(picker, searcher);
    }
    if (picker->stage == PICK_QUIET) {
        if (picker->next < picker->end)
            return pick_best(picker, searcher);
        picker->stage = PICK_BAD;
        picker->next = 0;
    }
    return picker->next < picker->bad_count ? picker->moves[picker->next++] : NO_MOVE;
}

bool checks_across(const Searcher *searcher, Move move) {
    const Board *board = &searcher->position.variant->board;
    int size = board->files * board->ranks;
    bool checks = false;
    for (int twin = move_to(move) % size; twin < board->grid_cells && !checks; twin += size)
        checks = twin != move_to(move) &&
                 searcher->evaluator->gives_check(
                     &searcher->position, move ^ (Move)(move_to(move) ^ twin) << MOVE_TO_SHIFT);
    return checks;
}

void picker_skip_quiet(MovePicker *picker) {
    if (!picker->is_sifted)
        keep_forcing(picker, FORCE_SACRIFICE);
    picker->is_sifted = true;
}

static int bonus_for(const Searcher *searcher, int depth) {
    return smaller(searcher_tuned(searcher, M_BONUS_PER_PLY) * (2 * depth - 1) / 2, MOST_BONUS);
}

// `stack` is where the move is made.
static void credit_quiet(Searcher *searcher, const Stack *stack, int16_t *entry, int arrival,
                         int gain) {
    History *history = &searcher->history;
    if (searcher_uses(searcher, HEURISTIC_HISTORY))
        history_add(entry, gain, MAX_HISTORY);
    if (!searcher_uses(searcher, HEURISTIC_COUNTERMOVE))
        return;
    history_add(&continuations_of(history, stack[-1].arrival)[arrival], gain, MAX_HISTORY);
    history_add(&continuations_of(history, stack[-2].arrival)[arrival], gain, MAX_HISTORY);
    history_add(&continuations_of(history, stack[-4].arrival)[arrival], gain / 2, MAX_HISTORY);
}

static void credit(Searcher *searcher, Move move, bool is_quiet, int gain) {
    const Position *position = &searcher->position;
    if (is_quiet)
        credit_quiet(searcher, searcher->stack, searcher_quiet_entry(searcher, move),
                     arrival_of(&searcher->history, position, move), gain);
    else if (searcher_uses(searcher, HEURISTIC_HISTORY))
        history_add(capture_history(&searcher->history, position, move), gain, MAX_HISTORY);
}

void history_learn(Searcher *searcher, Move best, bool best_is_quiet, const Failures *failures,
                   int depth) {
    if (best_is_quiet && searcher_uses(searcher, HEURISTIC_HISTORY))
        searcher->stack->killer = best;
    int bonus = bonus_for(searcher, depth);
    int malus = bonus * searcher_tuned(searcher, M_MALUS_PERCENT) / 100;
    credit(searcher, best, best_is_quiet, bonus);
    for (int i = 0; i < failures->count; i++) {
        bool is_quiet = failures->quiet >> i & 1;
        if (best_is_quiet || !is_quiet)
            credit(searcher, failures->moves[i], is_quiet, -malus);
    }
}

void history_praise_last(Searcher *searcher, int depth) {
    const Stack *last = searcher->stack - 1;
    if (last->quiet != NULL && searcher->position.state.made == 0)
        credit_quiet(searcher, last, last->quiet, last->arrival, bonus_for(searcher, depth) / 2);
}
