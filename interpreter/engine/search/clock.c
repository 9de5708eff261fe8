#include "engine/search/clock.h"

#include "base/os.h"

#include <math.h>

enum {
    BATCH_NODES = 512,
    MOVES_AHEAD = 26, // the clock is shared out as if so many were left,
    CHESS_MOVES = 55, // in a game that is as long as chess
    LEAST_MOVES_AHEAD = 12,
    MOST_MOVES_AHEAD = 40,
    MOST_STRETCH = 4, // times the usual share, to finish a depth
};

static const double INCREMENT_SHARE = 0.65; // the rest makes up for depths that overrun
static const double MOST_CLOCK_SHARE = 0.5;

static double now_ms(void) {
    return (double)monotonic_us() / 1e3;
}

// Good play makes short games longer, so the length of a game of self-play counts only in part.
static double moves_ahead(int game_moves) {
    double moves = MOVES_AHEAD * (game_moves > 0 ? sqrt((double)game_moves / CHESS_MOVES) : 1);
    return fmin(fmax(moves, LEAST_MOVES_AHEAD), MOST_MOVES_AHEAD);
}

void clock_start(Clock *clock, const SearchOptions *options, int game_moves) {
    clock->options = options;
    clock->started_ms = now_ms();
    clock->usual_ms = 0;
    clock->most_ms = (double)options->time_ms;
    atomic_init(&clock->nodes, 0);
    atomic_init(&clock->stopped, false);
    if (options->clock_ms <= 0)
        return;
    double left = (double)options->clock_ms;
    double moves = options->moves_to_go > 0 ? fmin(1.5 * options->moves_to_go + 1, 2 * MOVES_AHEAD)
                                            : moves_ahead(game_moves);
    double most = left * MOST_CLOCK_SHARE;
    clock->usual_ms =
        fmin(left / moves + (double)options->increment_ms * INCREMENT_SHARE, most / 2);
    most = fmin(most, clock->usual_ms * MOST_STRETCH);
    clock->most_ms = options->time_ms > 0 ? fmin(clock->most_ms, most) : most;
}

int64_t clock_elapsed_ms(const Clock *clock) {
    return (int64_t)(now_ms() - clock->started_ms);
}

static bool has_used(const Clock *clock, double limit_ms) {
    const atomic_bool *pondering = clock->options->pondering;
    return now_ms() - clock->started_ms >= limit_ms && !(pondering && atomic_load(pondering));
}

int clock_allow(Clock *clock, int searched) {
    const SearchOptions *options = clock->options;
    uint64_t nodes = atomic_fetch_add(&clock->nodes, (uint64_t)searched) + (uint64_t)searched;
    if ((options->nodes > 0 && nodes >= options->nodes) ||
        (options->stop != NULL && atomic_load(options->stop)) ||
        (clock->most_ms > 0 && has_used(clock, clock->most_ms)))
        atomic_store(&clock->stopped, true);
    if (atomic_load(&clock->stopped))
        return 0;
    bool nearly_out = options->nodes > 0 && options->nodes - nodes < BATCH_NODES;
    return nearly_out ? (int)(options->nodes - nodes) : BATCH_NODES;
}

bool clock_affords_more(const Clock *clock, double need) {
    return clock->usual_ms == 0 || !has_used(clock, clock->usual_ms * need);
}
