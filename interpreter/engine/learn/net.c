#include "engine/learn/net.h"

#include <stdlib.h>
#include <string.h>

Inputs inputs_of(const Variant *variant) {
    Inputs inputs = {.cells = variant->board.cell_count,
                     .men = variant->man_end,
                     .hands = variant->has_hands ? variant->man_end : 0,
                     .counters = variant->counter_count * SIDES};
    inputs.stocks = inputs.hands + inputs.counters + (variant->turns.lengths != NULL);
    return inputs;
}

void inputs_read_stocks(Inputs inputs, const Position *position, uint8_t *counts) {
    memcpy(counts, position->hand, (size_t)inputs.hands);
    for (int stock = inputs.hands; stock < inputs.stocks; stock++)
        counts[stock] = stock_after_hands(inputs, position, stock);
}

size_t net_size(Inputs inputs) {
    return sizeof(Net) + (size_t)input_count(inputs) * sizeof(Row);
}

Net *net_new(const Variant *variant) {
    Inputs inputs = inputs_of(variant);
    Net *net = aligned_alloc(alignof(Net), net_size(inputs));
    if (net == NULL)
        return NULL;
    memset(net, 0, net_size(inputs));
    net->inputs = inputs;
    net->spread = 1;
    net->aspects.count = 1;
    for (int cell = 0; cell < inputs.cells; cell++)
        net->aspects.cells[0][cell] = (uint8_t)cell;
    net->infer = inference_choose();
    return net;
}
