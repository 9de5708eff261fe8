#include "tools/learn/episode.h"

#include "base/numbers.h"
#include "game/shuffle.h"

#include <stdlib.h>

enum {
    LEAST_CHANCE_PLIES = 4,
    MOST_CHANCE_PLIES = 11,
    USUAL_MOVES = 100, // with many more, a search would not get through them once
    FEW_MEN = 3,
};

// To prove so few men dead can take seconds, and 100 MiB a thread. They are left to repeat.
static Verdict quick_verdict(const Game *game) {
    const Position *position = &game->position;
    int men = set_count(set_or(position->army[WHITE], position->army[BLACK]));
    return men <= FEW_MEN && game->legal_count > 0
               ? verdict_of(cycles_outcome(&game->cycles, position))
               : game_verdict(game);
}

Thought thinker_think(const Thinker *thinker, const Game *game, Step *step, Result *result) {
    Verdict verdict = quick_verdict(game);
    *result = verdict.result;
    if (verdict.reason != NULL)
        return THOUGHT_END;
    *step = (Step){game->legal[0], UNSCORED};
    if (game->legal_count == 1)
        return THOUGHT_MOVE;
    const Deadline *deadline = thinker->deadline;
    int64_t left_us = deadline->until_us - monotonic_us();
    int effort = position_moves_left(&game->position) + game->legal_count / USUAL_MOVES;
    SearchOptions options = {.nodes = thinker->nodes * (uint64_t)effort,
                             .time_ms = 1 + (left_us > 0 ? left_us / 1000 : 0),
                             .stop = deadline->stop};
    SearchReport report;
    if (!engine_search(thinker->engine, game, &options, &report))
        return THOUGHT_NO_MEMORY;
    if (deadline_has_come(deadline))
        return THOUGHT_STOPPED;
    int sign = game->position.state.side == WHITE ? 1 : -1;
    step->move = report.line[0];
    if (report.depth > 0 || report.score != 0) // else it got to the end of no line
        step->score = (int16_t)within(
            (int)((int64_t)sign * report.score * ODDS_SCALE / thinker->spread), INT16_MAX);
    *result = report.mate * sign > 0 ? RESULT_WIN : RESULT_LOSS;
    return report.mate != 0 ? THOUGHT_END : THOUGHT_MOVE;
}

bool episode_start(const Position *usual, uint64_t seed, Position *start, Fault *fault) {
    *start = *usual;
    return !variant_shuffles(usual->variant) || shuffle_position(start, seed, fault);
}

static size_t episode_size(int count) {
    return sizeof(Episode) + (size_t)count * sizeof(Step);
}

Episode *episode_new(uint64_t seed, int count) {
    Episode *episode = malloc(episode_size(count));
    if (episode != NULL)
        *episode = (Episode){.seed = seed};
    return episode;
}

void episodes_free(Episode *first) {
    while (first != NULL) {
        Episode *next = first->next;
        free(first);
        first = next;
    }
}

static bool play_out(Episode *episode, Game *game, const Thinker *thinker, Fault *fault) {
    Random random = {random_mix(episode->seed)};
    int chance_plies =
        LEAST_CHANCE_PLIES + random_below(&random, MOST_CHANCE_PLIES - LEAST_CHANCE_PLIES + 1);
    for (; episode->count < MOST_EPISODE_PLIES; episode->count++) {
        Step *step = &episode->steps[episode->count];
        Thought thought = THOUGHT_MOVE;
        if (episode->count < chance_plies && quick_verdict(game).reason == NULL)
            *step = (Step){game->legal[random_below(&random, game->legal_count)], UNSCORED};
        else
            thought = thinker_think(thinker, game, step, &episode->result);
        episode->is_decided = thought == THOUGHT_END;
        if (thought != THOUGHT_MOVE)
            return thought != THOUGHT_NO_MEMORY || fault_set(fault, 0, "out of memory");
        if (!game_play(game, step->move, fault))
            return false;
    }
    return true;
}

Episode *episode_play(const Position *usual, uint64_t seed, Game *game, const Thinker *thinker,
                      Fault *fault) {
    Position start;
    if (!episode_start(usual, seed, &start, fault))
        return NULL;
    game_restart(game, &start);
    Episode *episode = episode_new(seed, MOST_EPISODE_PLIES);
    if (episode == NULL) {
        fault_set(fault, 0, "out of memory");
    } else if (play_out(episode, game, thinker, fault)) {
        Episode *fitted = realloc(episode, episode_size(episode->count));
        return fitted != NULL ? fitted : episode;
    }
    free(episode);
    return NULL;
}

int episode_scored_plies(const Episode *episode) {
    int count = 0;
    for (int ply = 0; ply < episode->count; ply++)
        count += episode->steps[ply].score != UNSCORED;
    return count;
}
