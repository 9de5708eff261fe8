// One match that tries all the search's margins at once. In each pair of games, each margin is a
// step up for one player and a step down for the other, by lot, so every game bears on every
// margin.
#include "engine/search/margins.h"
#include "table.h"
#include "tools/trial/statistics.h"

#include <stdio.h>

#define DESCRIBE(name, value, step) {#name, step},
static const struct {
    const char *name;
    int step;
} KNOBS[MARGIN_COUNT] = {MARGIN_TABLE(DESCRIBE)};

// Each tally is for the player who had the higher value.
static void play_pair(Table *table, uint64_t seed, int number, Random *random, Tally *tallies) {
    Margins margins[SIDES] = {tuned_margins, tuned_margins};
    int higher[MARGIN_COUNT];
    for (int i = 0; i < MARGIN_COUNT; i++) {
        higher[i] = random_below(random, SIDES);
        margins[higher[i]].at[i] += KNOBS[i].step;
        margins[1 - higher[i]].at[i] -= KNOBS[i].step;
    }
    for (int i = 0; i < SIDES; i++)
        table->players[i].options.margins = &margins[i];
    int half_points = table_play_pair(table, seed, number);
    for (int i = 0; i < MARGIN_COUNT; i++)
        tallies[i].counts[higher[i] == 0 ? half_points : TALLY_PAIRS - 1 - half_points]++;
    for (int i = 0; i < SIDES; i++)
        table->players[i].options.margins = NULL;
}

void tune_margins(const Batch *batch) {
    Table *tables = tables_open(batch);
    Random random = {batch->seed};
    Tally tallies[MARGIN_COUNT];
    for (int i = 0; i < MARGIN_COUNT; i++)
        tallies[i] = (Tally){.kind = TALLY_PAIRS};
    for (int pair = 0; pair < batch->pairs; pair++)
        for (int i = 0; i < batch->game_count; i++)
            play_pair(&tables[i], batch->seed, pair, &random, tallies);
    for (int i = 0; i < MARGIN_COUNT; i++) {
        Estimate elo = elo_of_score(tally_score(&tallies[i]));
        printf("%s: %d against %d is %+.0f Elo (%+.0f to %+.0f)\n", KNOBS[i].name,
               tuned_margins.at[i] + KNOBS[i].step, tuned_margins.at[i] - KNOBS[i].step, elo.value,
               elo.low, elo.high);
    }
    tables_close(tables, batch);
}
