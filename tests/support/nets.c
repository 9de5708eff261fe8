#include "support/nets.h"

#include "base/numbers.h"
#include "base/random.h"
#include "support/unit.h"

static void fill_rows(Random *random, int most, Row *rows, int count) {
    for (int i = 0; i < count; i++)
        for (int view = 0; view < SIDES; view++)
            for (int lane = 0; lane < NET_LANES; lane++)
                rows[i].lanes[view][lane] = (int16_t)(random_below(random, 2 * most + 1) - most);
}

static void fill_aspects(Random *random, int cells, Aspects *aspects) {
    aspects->count = 2 + random_below(random, MOST_ASPECTS - 1);
    for (int cell = 0; cell < cells; cell++) {
        for (int aspect = 0; aspect < aspects->count; aspect++)
            aspects->cells[aspect][cell] = (uint8_t)random_below(random, cells);
        for (int view = 0; view < SIDES; view++)
            aspects->by_royal[view][cell] = (uint8_t)random_below(random, aspects->count);
    }
}

Net *random_net(const Variant *variant, uint64_t seed, int most) {
    Net *net = net_new(variant);
    assert_non_null(net);
    Random random = {seed};
    Inputs inputs = net->inputs;
    net->spread = most + 1;
    net->game_moves = most;
    net->trust = most == INT16_MAX ? MOST_TRUST : NET_FRACTION - most;
    net->scale = most == INT16_MAX ? MOST_SCALE : NET_FRACTION;
    fill_rows(&random, most, &net->bias, 1);
    fill_rows(&random, most, net->gauges, GAUGES);
    fill_rows(&random, most, net->outputs, SIDES);
    for (int cell = 0; cell < inputs.cells; cell++)
        fill_rows(&random, most, &net->rows[input_on_cell(inputs, cell, WALL)], inputs.men - WALL);
    for (int stock = 0; stock < inputs.stocks; stock++)
        fill_rows(&random, most, &net->rows[input_in_stock(inputs, stock, 1)], STOCK_COUNTS - 1);
    if (seed % 2 != 0)
        fill_aspects(&random, inputs.cells, &net->aspects);
    return net;
}

static int sum_lane(const Net *net, const Position *position, const Reading *reading, int view,
                    int lane) {
    const Variant *variant = position->variant;
    Inputs inputs = net->inputs;
    int sum = net->bias.lanes[view][lane];
    const uint8_t *seen = net->aspects.cells[net->aspects.by_royal[view][reading->royals[view]]];
    for (int cell = 0; cell < variant->board.cell_count; cell++)
        sum +=
            net->rows[input_on_cell(inputs, seen[cell], position->board[cell])].lanes[view][lane];
    int counts[MOST_STOCKS], stocks = 0;
    for (int man = 0; variant->has_hands && man < variant->man_end; man++)
        counts[stocks++] = position->hand[man];
    for (int counter = 0; counter < variant->counter_count * SIDES; counter++)
        counts[stocks++] = position->counters[counter / SIDES][counter % SIDES];
    if (variant->turns.lengths != NULL)
        counts[stocks++] = position_moves_left(position) - 1;
    for (int stock = 0; stock < stocks; stock++)
        sum += net->rows[input_in_stock(inputs, stock, counts[stock])].lanes[view][lane];
    for (int gauge = 0; gauge < GAUGES; gauge++) {
        int product = reading->gauges[gauge] * net->gauges[gauge].lanes[view][lane];
        sum += product / NET_FRACTION - (product % NET_FRACTION < 0);
    }
    return (int16_t)sum;
}

int slow_inference(const Net *net, const Position *position, const Reading *reading) {
    int side = (int)position->state.side;
    int64_t units = 0;
    for (int view = 0; view < SIDES; view++)
        for (int lane = 0; lane < NET_LANES; lane++) {
            int unit = larger(0, smaller(sum_lane(net, position, reading, view, lane), NET_ONE));
            units += (int64_t)unit * (int16_t)(unit * net->outputs[side].lanes[view][lane]);
        }
    int table = sum_lane(net, position, reading, side, LANE_OPENING) * reading->phase +
                sum_lane(net, position, reading, side, LANE_ENDING) * (NET_PHASES - reading->phase);
    return table / NET_PHASES +
           (int)((units * net->scale / NET_ONE / NET_ONE + (int64_t)reading->score * net->trust) /
                 NET_FRACTION);
}
