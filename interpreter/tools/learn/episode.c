#include "tools/learn/episode.h"

#include "base/numbers.h"
#include "game/shuffle.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_CHANCE_PLIES = 4, MOST_CHANCE_PLIES = 11 };

bool episode_start(const Position *usual, uint64_t seed, Position *start, Fault *fault) {
    *start = *usual;
    return !variant_shuffles(usual->variant) || shuffle_position(start, seed, fault);
}

static bool keep(const Episode *head, const Step *steps, Episode **episode, Fault *fault) {
    *episode = malloc(sizeof *head + (size_t)head->count * sizeof *steps);
    if (*episode == NULL)
        return fault_set(fault, 0, "out of memory");
    **episode = *head;
    memcpy((*episode)->steps, steps, (size_t)head->count * sizeof *steps);
    return true;
}

bool episode_play(const Position *usual, uint64_t seed, Game *game, Engine *engine,
                  const SearchOptions *options, Episode **episode, Fault *fault) {
    *episode = NULL;
    Position start;
    if (!episode_start(usual, seed, &start, fault))
        return false;
    game_restart(game, &start);
    Random random = {random_mix(seed)};
    int chance_plies =
        LEAST_CHANCE_PLIES + random_below(&random, MOST_CHANCE_PLIES - LEAST_CHANCE_PLIES + 1);
    Episode head = {.seed = seed};
    Step steps[MOST_EPISODE_PLIES];
    for (; head.count < MOST_EPISODE_PLIES; head.count++) {
        Verdict verdict = game_verdict(game);
        head.is_decided = verdict.reason != NULL;
        head.result = verdict.result;
        if (head.is_decided)
            break;
        Step *step = &steps[head.count];
        *step = (Step){game->legal[random_below(&random, game->legal_count)], UNSCORED};
        if (head.count >= chance_plies && game->legal_count > 1) {
            SearchReport report;
            if (!engine_search(engine, game, options, &report))
                return fault_set(fault, 0, "out of memory");
            if (options->stop != NULL && atomic_load(options->stop))
                return true;
            int sign = game->position.state.side == WHITE ? 1 : -1;
            head.is_decided = report.mate != 0;
            head.result = report.mate * sign > 0 ? RESULT_WIN : RESULT_LOSS;
            if (head.is_decided)
                break;
            *step = (Step){report.line[0], (int16_t)within(sign * report.score, INT16_MAX)};
        }
        if (!game_play(game, step->move, fault))
            return false;
    }
    return keep(&head, steps, episode, fault);
}

void episodes_free(Episode *first) {
    while (first != NULL) {
        Episode *next = first->next;
        free(first);
        first = next;
    }
}
