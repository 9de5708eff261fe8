#include "engine/search/series.h"

#include "game/moves.h"
#include "referee/turns.h"

#include <string.h>

enum {
    LONG_TURN = 4, // moves
    MOST_WIDTH = 1 << 13,
    MOST_TURNS = 8,
    ENDS_PER_WIDTH = 16, // ends of a turn that are kept, for each place in the beam
    SEEN_PER_WIDTH = 64,
    DESPAIR = 4,         // times as many nodes, while every end loses
    NODES_FOR_ENDS = 40, // for each place, and each move of this turn and the next
    WHIM = 8, // points by which a hunt overrates a position at most, so that each takes new ways
    FEAR = 8, // points that an end loses for each point of the siege that it leaves the opponent
    NO_STEP = -1,
};

// What makes a position in mid-turn promising.
typedef enum { AIM_MATERIAL, AIM_MATE } Aim;

typedef struct {
    Move move;
    int before;    // the step that led to its position, or NO_STEP
    int score;     // for the player whose turn it is
    bool is_final; // the game is over, or can be followed no further
} Step;

// Keeps the best `most` of the steps that it is offered.
typedef struct {
    Step *steps; // with room for twice as many
    int count, most;
    int bar; // a score that is known to be too low
    bool has_spilt;
} Shortlist;

// The search of one turn, from the searcher's position.
typedef struct {
    Searcher *searcher;
    Beam *beam;
    const Move *firsts; // the moves that it may start with; or NULL for any
    int first_count;
    int width;
    int turns; // to be searched, this one included
    int beta;  // a score that is as good as any higher
    int fear;  // that has been taken off the best score
    Aim aim;
    Step *followed; // for each move of the turn: `width` for each aim, and the hint's
    int followed_count;
    Shortlist next, ends;
    uint64_t *seen;  // keys, of which a newer may put out an older
    Line refutation; // the latest reply to one of its ends
    Step win;        // an end that wins; its move is NO_MOVE until there is one
    Undo *undos;     // for each move of the turn
} Turn;

Beam beam_for(const Position *position) {
    int left = position_moves_left(position);
    bool is_long = larger(left, position_plies_in(position, 2) - left) >= LONG_TURN;
    return (Beam){.width = is_long, .turns = 1};
}

bool beam_widen(Beam *beam) {
    if (beam->has_spilt && beam->turns > 1)
        beam->width *= 2;
    else
        beam->turns++;
    beam->has_spilt = false;
    return beam->width <= MOST_WIDTH && beam->turns <= MOST_TURNS;
}

// The order is total, so that every C library gives the same.
static int compare_steps(const void *left, const void *right) {
    const Step *a = left;
    const Step *b = right;
    if (a->score != b->score)
        return b->score - a->score;
    return a->before != b->before ? a->before - b->before
                                  : (a->move > b->move) - (a->move < b->move);
}

static void shortlist_sort(Shortlist *list) {
    qsort(list->steps, (size_t)list->count, sizeof *list->steps, compare_steps);
    if (list->count <= list->most)
        return;
    list->count = list->most;
    list->bar = list->steps[list->most - 1].score;
    list->has_spilt = true;
}

static void shortlist_offer(Shortlist *list, Step step) {
    if (step.score <= list->bar)
        return;
    list->steps[list->count++] = step;
    if (list->count == 2 * list->most)
        shortlist_sort(list);
}

// Writes the moves that lead to a step, itself included. Returns the count.
static int trace(const Turn *turn, const Step *step, Move *moves) {
    int count = step->before != NO_STEP ? trace(turn, &turn->followed[step->before], moves) : 0;
    moves[count] = step->move;
    return count + 1;
}

static int go_to(Turn *turn, const Step *step) {
    Move moves[MAX_SEARCH_PLIES];
    int count = trace(turn, step, moves);
    for (int i = 0; i < count; i++)
        searcher_make(turn->searcher, moves[i], NULL, &turn->undos[i]);
    return count;
}

static void go_back(Turn *turn, int count) {
    while (count-- > 0)
        searcher_unmake(turn->searcher, &turn->undos[count]);
}

static bool has_room(const Searcher *searcher) {
    return searcher->ply < MAX_SEARCH_PLIES - 1 &&
           searcher->moves_size - searcher->moves_used >= searcher->position.variant->max_moves;
}

// For the player to move, or NO_SCORE. Stalemate waits until the position is followed.
static int score_if_over(Searcher *searcher) {
    Glance glance;
    if (!has_room(searcher))
        return searcher_evaluate(searcher);
    searcher->evaluator->glance(searcher->values, &searcher->cache, &searcher->position, &glance);
    int score = searcher_score_if_over(searcher, &glance);
    if (score == NO_SCORE && glance.in_check &&
        moves_generate(&searcher->position, searcher_scratch(searcher)) == 0)
        return searcher_score_without_moves(searcher);
    return score;
}

static int siege_of(Searcher *searcher) {
    return searcher->evaluator->siege(searcher->values, &searcher->cache, &searcher->position);
}

// The opponent's beam misses mates, so at the root an end that looks open to one is avoided.
static int fear_of(const Turn *turn) {
    return turn->firsts != NULL && turn->turns > 1 ? FEAR * siege_of(turn->searcher) : 0;
}

static int shifted(int score, int points) {
    return score_winner(score) != 0 ? score : within(score + points, SCORE_OVERWHELMING);
}

static bool is_done(const Turn *turn) {
    return turn->searcher->stopped || turn->win.move != NO_MOVE;
}

static void note_end(Turn *turn, Step step) {
    if (step.is_final && score_winner(step.score) > 0)
        turn->win = step;
    else
        shortlist_offer(&turn->ends, step);
}

// With one move left after the step, a mate costs less to look for than to guess at.
static void try_checks(Turn *turn, Step step) {
    Searcher *searcher = turn->searcher;
    Move *moves = searcher_scratch(searcher);
    int count = moves_generate(&searcher->position, moves);
    searcher->moves_used += count;
    for (int i = 0; i < count && !is_done(turn); i++) {
        if (!move_checks(&searcher->position, moves[i]))
            continue;
        Undo undo;
        searcher_make(searcher, moves[i], NULL, &undo);
        int score = score_if_over(searcher);
        searcher_unmake(searcher, &undo);
        if (score != NO_SCORE && score_winner(score) < 0) {
            turn->win = (Step){moves[i], turn->followed_count, -score, true};
            turn->followed[turn->followed_count++] = step;
        }
    }
    searcher->moves_used -= count;
}

// The step's move has just been made.
static void judge(Turn *turn, Step step) {
    Searcher *searcher = turn->searcher;
    uint64_t key = searcher_key(searcher) + (uint64_t)searcher->position.state.quiet_plies;
    uint64_t *seen = &turn->seen[key % (uint64_t)(turn->width * SEEN_PER_WIDTH)];
    if (*seen == key)
        return;
    *seen = key;
    searcher->seldepth = larger(searcher->seldepth, searcher->ply);
    int sign = searcher->position.state.made > 0 ? 1 : -1;
    int score = score_if_over(searcher);
    step.is_final = score != NO_SCORE;
    if (!step.is_final && turn->aim == AIM_MATE &&
        (sign < 0 || position_moves_left(&searcher->position) == 1)) {
        if (sign > 0)
            try_checks(turn, step);
        return;
    }
    if (step.is_final)
        step.score = sign * score;
    else if (turn->aim == AIM_MATE)
        step.score = siege_of(searcher) + (int)(random_mix(key + (uint64_t)turn->width) % WHIM);
    else
        step.score = sign > 0 ? searcher_evaluate(searcher)
                              : shifted(-searcher_evaluate(searcher), -fear_of(turn));
    if (step.is_final || sign < 0)
        note_end(turn, step);
    else
        shortlist_offer(&turn->next, step);
}

// The searcher is at that step.
static int list_moves(const Turn *turn, int index, const Move **moves) {
    Searcher *searcher = turn->searcher;
    bool is_given = index == NO_STEP && turn->firsts != NULL;
    *moves = is_given ? turn->firsts : searcher_scratch(searcher);
    return is_given ? turn->first_count
                    : moves_generate(&searcher->position, searcher_scratch(searcher));
}

// Tries every move after a step that is followed, or at the start.
static void follow(Turn *turn, int index) {
    Searcher *searcher = turn->searcher;
    int made = index != NO_STEP ? go_to(turn, &turn->followed[index]) : 0;
    const Move *moves = NULL;
    int count = list_moves(turn, index, &moves);
    if (count == 0) {
        Step stuck = turn->followed[index];
        note_end(turn,
                 (Step){stuck.move, stuck.before, searcher_score_without_moves(searcher), true});
    }
    searcher->moves_used += count;
    for (int i = 0; i < count && !is_done(turn); i++) {
        Undo undo;
        searcher_make(searcher, moves[i], NULL, &undo);
        judge(turn, (Step){.move = moves[i], .before = index});
        searcher_unmake(searcher, &undo);
    }
    searcher->moves_used -= count;
    go_back(turn, made);
}

// Goes through the turn once, move by move.
static void sweep(Turn *turn, Aim aim) {
    Shortlist *next = &turn->next;
    memset(turn->seen, 0, (size_t)turn->width * SEEN_PER_WIDTH * sizeof *turn->seen);
    turn->aim = aim;
    next->count = 0;
    next->bar = -SCORE_INFINITE;
    follow(turn, NO_STEP);
    while (next->count > 0 && !is_done(turn)) {
        shortlist_sort(next);
        int first = turn->followed_count;
        memcpy(turn->followed + first, next->steps, (size_t)next->count * sizeof(Step));
        turn->followed_count += next->count;
        next->count = 0;
        next->bar = -SCORE_INFINITE;
        for (int i = first; i < turn->followed_count && !is_done(turn); i++)
            follow(turn, i);
    }
}

static void turn_close(Turn *turn) {
    free(turn->followed);
    free(turn->seen);
    free(turn->undos);
}

// Stops the search if memory is short.
static bool turn_open(Turn *turn) {
    size_t width = (size_t)turn->width;
    size_t length =
        (size_t)smaller(position_moves_left(&turn->searcher->position), MAX_SEARCH_PLIES);
    size_t followed = (2 * width + 1) * length;
    turn->followed = malloc((followed + 2 * width * (1 + ENDS_PER_WIDTH)) * sizeof(Step));
    turn->seen = malloc(width * SEEN_PER_WIDTH * sizeof *turn->seen);
    turn->undos = malloc(length * sizeof *turn->undos);
    if (turn->followed == NULL || turn->seen == NULL || turn->undos == NULL) {
        turn_close(turn);
        turn->searcher->stopped = true;
        return false;
    }
    turn->next = (Shortlist){turn->followed + followed, .most = turn->width};
    turn->ends = (Shortlist){turn->next.steps + 2 * width, .most = turn->width * ENDS_PER_WIDTH,
                             .bar = -SCORE_INFINITE};
    return true;
}

// Plays as much of a line as belongs to this turn. Returns false unless that is legal, and all of
// the turn.
static bool retrace(Turn *turn, const Line *line, Step *end) {
    Searcher *searcher = turn->searcher;
    bool is_ended = false;
    int made = 0;
    for (int before = NO_STEP; made < line->length && !is_ended;) {
        const Move *moves = NULL;
        int count = list_moves(turn, before, &moves);
        while (count > 0 && moves[count - 1] != line->moves[made])
            count--;
        if (count == 0)
            break;
        *end = (Step){.move = line->moves[made], .before = before};
        searcher_make(searcher, end->move, NULL, &turn->undos[made++]);
        int score = score_if_over(searcher);
        bool goes_on = searcher->position.state.made > 0;
        end->is_final = score != NO_SCORE;
        end->score = (goes_on ? 1 : -1) * (end->is_final ? score : searcher_evaluate(searcher));
        is_ended = end->is_final || !goes_on;
        turn->followed[before = turn->followed_count++] = *end;
    }
    go_back(turn, made);
    return is_ended;
}

static void search_turn(Turn *turn, const Line *hint, Line *best);

// Makes an end of the turn the best line, if it is better once the next turns are searched.
static void try_end(Turn *turn, const Step *end, Line *best) {
    Searcher *searcher = turn->searcher;
    Line reply = {.score = -end->score};
    int fear = 0;
    if (!end->is_final && turn->turns > 1) {
        int made = go_to(turn, end);
        fear = fear_of(turn);
        Turn next = {searcher, turn->beam, .turns = turn->turns - 1,
                     .beta = -shifted(best->score, fear), .width = (turn->beam->width + 1) / 2};
        if (moves_generate(&searcher->position, searcher_scratch(searcher)) == 0)
            reply.score = searcher_score_without_moves(searcher);
        else
            search_turn(&next, &turn->refutation, &reply);
        go_back(turn, made);
        turn->refutation = reply;
    }
    int score = shifted(-reply.score, -fear);
    if ((searcher->stopped && !end->is_final) || score <= best->score)
        return;
    turn->fear = score_winner(score) != 0 ? 0 : fear;
    best->score = score;
    best->length = trace(turn, end, best->moves);
    memcpy(best->moves + best->length, reply.moves, (size_t)reply.length * sizeof(Move));
    best->length += reply.length;
}

static bool is_settled(const Turn *turn, const Line *best) {
    return is_done(turn) || best->score >= turn->beta || score_winner(best->score) > 0;
}

// Tries the best ends, for about as long as it took to find them.
static void try_ends(Turn *turn, Line *best) {
    Searcher *searcher = turn->searcher;
    Shortlist *ends = &turn->ends;
    uint64_t first = searcher->nodes;
    uint64_t share = (uint64_t)(turn->width * NODES_FOR_ENDS) *
                     (uint64_t)position_plies_in(&searcher->position, 2);
    shortlist_sort(ends);
    int tried = 0;
    for (; tried < ends->count && !is_settled(turn, best) &&
           searcher->nodes - first < (score_winner(best->score) < 0 ? DESPAIR * share : share);
         tried++)
        try_end(turn, &ends->steps[tried], best);
    ends->has_spilt = tried < ends->count ||
                      (ends->has_spilt && (turn->turns > 1 || score_winner(best->score) < 0));
    ends->count = 0;
}

// A line that did well before comes first, since it often settles the matter for a few nodes. In
// the last turn the ends cost nothing to try, and may spare the hunt for a mate.
static void search_turn(Turn *turn, const Line *hint, Line *best) {
    *best = (Line){.score = -SCORE_INFINITE};
    if (!turn_open(turn))
        return;
    Step end;
    if (retrace(turn, hint, &end))
        try_end(turn, &end, best);
    if (!is_settled(turn, best))
        sweep(turn, AIM_MATERIAL);
    if (turn->turns == 1)
        try_ends(turn, best);
    if (!is_settled(turn, best) && turn->next.has_spilt)
        sweep(turn, AIM_MATE);
    try_ends(turn, best);
    if (turn->win.move != NO_MOVE)
        try_end(turn, &turn->win, best);
    bool is_partial = turn->next.has_spilt || turn->ends.has_spilt || turn->searcher->stopped;
    turn->beam->has_spilt |= is_partial;
    if (is_partial)
        best->score = larger(best->score, -SCORE_OVERWHELMING);
    turn_close(turn);
}

void series_search(Searcher *searcher, Beam *beam, const Move *moves, int count, Line *line) {
    Turn turn = {searcher, beam, moves, count, beam->width, beam->turns, .beta = SCORE_INFINITE};
    Line best;
    search_turn(&turn, beam->turns == 1 ? &searcher->plan : line, &best);
    if (best.length == 0)
        return;
    *line = best;
    line->score = shifted(best.score, turn.fear);
    searcher->plan.length = best.length - 1;
    memcpy(searcher->plan.moves, best.moves + 1, (size_t)(best.length - 1) * sizeof(Move));
}
