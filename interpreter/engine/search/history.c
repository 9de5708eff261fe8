#include "engine/search/history.h"

#include <string.h>

static int span_for(int count) {
    int span = 1;
    while (span < count)
        span *= 2;
    return span;
}

void history_fit(History *history, const Variant *variant) {
    history->cell_count = variant->board.cell_count;
    history->cell_span = span_for(history->cell_count);
    history->arrival_span =
        smaller(span_for(variant->man_end * history->cell_count), MOST_ARRIVALS);
}

void history_clear(History *history) {
    size_t cells = (size_t)history->cell_span;
    size_t arrivals = (size_t)history->arrival_span;
    memset(history->quiet, 0, SIDES * cells * cells * sizeof *history->quiet);
    memset(history->continuation, 0, arrivals * arrivals * sizeof *history->continuation);
    memset(history->capture, 0, sizeof history->capture);
    memset(&history->corrections, 0, sizeof history->corrections);
}
