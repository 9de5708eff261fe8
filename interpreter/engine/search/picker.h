// The order in which a search tries moves. Each kind is ranked only when its turn comes.
#ifndef FERZ_ENGINE_SEARCH_PICKER_H
#define FERZ_ENGINE_SEARCH_PICKER_H

#include "engine/search/searcher.h"
#include "game/moves.h"

enum {
    MOST_FAILURES = 32, // moves whose history suffers when a later one is better
    LAST_CHECK = 900,   // points; one that is not the last is divided by the square of those left
};

typedef enum {
    LIST_NOISY_MOVES,
    LIST_FORCING_MOVES, // those, and the quiet ones that are forcing and safe
    LIST_ALL_MOVES,
} Listing;

// Whether a move checks, or threatens to win in another way. The low bits of a quiet move's rank.
typedef enum {
    FORCE_NONE,
    FORCE_SACRIFICE,
    FORCE_SAFE,
    FORCE_BITS = 3,
} Force;

typedef enum {
    PICK_TT,
    PICK_GOOD, // captures, promotions and claims that lose nothing
    PICK_QUIET,
    PICK_BAD,
} PickStage;

// The moves of one position, which lie on the searcher's array.
typedef struct {
    Move *moves;
    int *ranks; // the higher, the sooner
    int count;
    int next, end;     // what is left of this stage
    int bad_count;     // they are put back at the front
    int unsafe_count;  // that were not admitted
    uint64_t next_key; // in the TT, if the turn passed and no man moved
    Listing listing;
    PickStage stage;
    Force force;      // of the last quiet move that it gave
    bool has_tt_move; // it is the first
    bool is_sifted;   // the caller wants no more quiet moves
} MovePicker;

// Lists the moves. Each must pass picker_admits before it is made. End with picker_close.
void picker_open(MovePicker *picker, Searcher *searcher, TtMove first, Listing listing);
// NO_MOVE after the last.
Move picker_next(MovePicker *picker, Searcher *searcher);

// While it gives quiet moves: leaves out the rest, but for those that are forcing.
void picker_skip_quiet(MovePicker *picker);

static inline bool picker_admits(MovePicker *picker, Searcher *searcher, Move move) {
    if (!searcher->defers || move_is_safe(&searcher->position, move))
        return true;
    picker->unsafe_count++;
    return false;
}

// Whether no move was legal. Some may be left untried only once one has been admitted.
static inline bool picker_found_none(const MovePicker *picker) {
    return picker->count == picker->unsafe_count;
}

static inline void picker_close(const MovePicker *picker, Searcher *searcher) {
    searcher->moves_used -= picker->count;
}

static inline bool move_is_bare(Move move) {
    return move >> MOVE_KIND_SHIFT == MOVE_PLAIN;
}

// Whether a move neither takes, nor promotes, nor claims. A loop may ask once whether the game
// `has_far_victims`.
ALWAYS_INLINE bool move_is_quiet_where(bool has_far_victims, const Position *position, Move move) {
    if (move_is_bare(move) && !has_far_victims)
        return position->board[move_to(move)] == NO_MAN || move_to(move) == move_from(move);
    return move_claims(move) == 0 &&
           (move_kind(move) == MOVE_DROP ||
            (move_promotion(move) == 0 && !position_is_capture(position, move)));
}

static inline bool move_is_quiet(const Position *position, Move move) {
    return move_is_quiet_where(position->variant->has_far_victims, position, move);
}

// The same for the move that the picker has just given.
static inline bool picked_is_quiet(const MovePicker *picker, const Position *position, Move move) {
    return picker->stage == PICK_TT ? move_is_quiet(position, move) : picker->stage == PICK_QUIET;
}

// Whether the mover would himself attack a royal man from some other level.
bool checks_across(const Searcher *searcher, Move move);

static inline bool seems_to_check(const Searcher *searcher, Move move) {
    return searcher->values->traits->men_cross
               ? checks_across(searcher, move)
               : searcher->evaluator->gives_check(&searcher->position, move);
}

static inline int prize_on(const Values *values, const Position *position, int cell) {
    Man man = position->board[cell];
    return values->prize[man] * (man_side(man) != position->state.side);
}

// What a move that is not bare wins away from its last cell.
int move_odd_gain(const Values *values, const Position *position, Move move);

// What the mover's side gains by all that follows from a move, which is made on trial.
int move_tried_gain(const Values *values, Position *position, Move move);

// The material that a noisy move wins at once, by captures, claims and promotion.
static inline int move_gain(const Values *values, Position *position, Move move) {
    if (values->traits->tries_gains)
        return move_tried_gain(values, position, move);
    return prize_on(values, position, move_to(move)) +
           (move_is_bare(move) ? 0 : move_odd_gain(values, position, move));
}

// What the mover gains by his new cell alone.
static inline int move_progress(const Values *values, const Position *position, Move move) {
    const int16_t *appeal = values->men[position_mover(position, move)].appeal;
    return appeal[move_to(move)] - appeal[move_from(move)];
}

// What a move gains by giving a check that is counted.
static inline int check_bounty(const Searcher *searcher, Move move) {
    const Position *position = &searcher->position;
    int left = traits_checks_left(searcher->values->traits, position, position->state.side);
    return left > 0 && searcher_uses(searcher, HEURISTIC_FORCING) && seems_to_check(searcher, move)
               ? LAST_CHECK / (left * left)
               : 0;
}

// Whether a move loses more than `most` points of chess, by static exchange evaluation. It must be
// the last of its turn, or the man may get away.
static inline bool see_loses(Searcher *searcher, Move move, bool is_quiet, int most) {
    Position *position = &searcher->position;
    return !searcher->evaluator->see(
        searcher->values, position, move,
        is_quiet && move_promotion(move) == 0 ? 0 : move_gain(searcher->values, position, move),
        -searcher_margin(searcher, most + check_bounty(searcher, move)));
}

Force move_force(Searcher *searcher, Move move);

// The same for the move that the picker has just given.
static inline Force picked_force(const MovePicker *picker, Searcher *searcher, Move move) {
    return picker->stage == PICK_QUIET ? picker->force : move_force(searcher, move);
}

static inline int16_t *searcher_quiet_entry(Searcher *searcher, Move move) {
    return quiet_entry(&searcher->history, searcher->position.state.side, move,
                       searcher_pressure(searcher));
}

// How well a quiet move has done anywhere, after the enemy's last move, and after its own side's.
static inline int blend_history(int anywhere, int as_reply, int as_sequel) {
    return (anywhere + as_reply) * 3 / 2 + as_sequel * 5 / 4;
}

static inline int quiet_history(Searcher *searcher, Move move) {
    History *history = &searcher->history;
    const Stack *stack = searcher->stack;
    int arrival = arrival_of(history, &searcher->position, move);
    return blend_history(*searcher_quiet_entry(searcher, move),
                         continuations_of(history, stack[-1].arrival)[arrival],
                         continuations_of(history, stack[-2].arrival)[arrival]);
}

// The moves of a node that did not refute the one before.
typedef struct {
    Move moves[MOST_FAILURES];
    int count;
    uint32_t quiet; // a bit for each that is
} Failures;

// Learns that `best` refuted the move before, and that the moves tried ahead of it did not.
void history_learn(Searcher *searcher, Move best, bool best_is_quiet, const Failures *failures,
                   int depth);
// Learns that the quiet move before this position could not be refuted.
void history_praise_last(Searcher *searcher, int depth);

#endif
