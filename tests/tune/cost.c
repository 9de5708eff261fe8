// What a net adds to the time of a node.
#include "table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WITH_NET, WITHOUT };

// It does all its work and changes no score, so that both players search alike.
static void mute(Net *net) {
    net->trust = NET_FRACTION;
    net->scale = 0;
    net->bias = (Row){0};
    memset(net->gauges, 0, sizeof net->gauges);
    memset(net->rows, 0, (size_t)input_count(net->inputs) * sizeof(Row));
}

static double nanoseconds_a_node(const Player *player) {
    return player->ticks / CLOCKS_PER_SEC * 1e9 / player->nodes;
}

void tune_cost(const Batch *batch) {
    Table *tables = tables_open(batch);
    for (int i = 0; i < batch->game_count; i++) {
        Table *table = &tables[i];
        if (table->learnt == NULL) {
            fprintf(stderr, "tune: %s has no learnt file\n", batch->games[i]);
            exit(1);
        }
        mute(table->learnt->net);
        engine_use_net(table->players[WITHOUT].engine, NULL);
        for (int number = 0; number < batch->pairs; number++)
            table_play_together(table, batch->seed, number);
        double with = nanoseconds_a_node(&table->players[WITH_NET]);
        double without = nanoseconds_a_node(&table->players[WITHOUT]);
        printf("| %s | %.0f | %.0f | %.1f%% |\n", batch->games[i], without, with,
               100 * (with / without - 1));
    }
    tables_close(tables, batch);
}
