// Running a net. The accumulator follows the search by comparing the position with the last that it
// saw, which is seldom more than two moves away, so making a move owes it nothing.
//
// The loops over lanes are written so that compilers turn them into vector code; .ci/vectors.py
// sees that they do.
#include "engine/learn/net.h"

enum { ALL_LANES = SIDES * NET_LANES, WORD_BYTES = 8 };

typedef struct {
    alignas(32) int16_t of[ALL_LANES];
} Lanes;

ALWAYS_INLINE const int16_t *lanes_of(const Row *row) {
    return (const int16_t *)row;
}

// A bit for each of these bytes, up to 64, that differs. Whole words are read.
ALWAYS_INLINE uint64_t differences(const uint8_t *old, const uint8_t *now, int count) {
    const uint64_t low_bits = 0x7F7F7F7F7F7F7F7FU;
    uint64_t bits = 0;
    for (int at = 0; at < count && at < 64; at += WORD_BYTES) {
        uint64_t words[2];
        __builtin_memcpy(&words[0], old + at, WORD_BYTES);
        __builtin_memcpy(&words[1], now + at, WORD_BYTES);
        uint64_t changed = words[0] ^ words[1];
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        changed = __builtin_bswap64(changed);
#endif
        uint64_t tops = (((changed & low_bits) + low_bits) | changed) & ~low_bits;
        bits |= (tops * 0x0002040810204081U >> 56) << at;
    }
    return bits;
}

// A sum may wrap round on the way, and still come out right.
ALWAYS_INLINE void exchange(Lanes *sum, const Row *out, const Row *in) {
    for (int lane = 0; lane < ALL_LANES; lane++)
        sum->of[lane] = (int16_t)(sum->of[lane] - lanes_of(out)[lane] + lanes_of(in)[lane]);
}

ALWAYS_INLINE void follow_board(const Net *net, Lanes *sum, Man *seen, const Man *board) {
    Inputs inputs = net->inputs;
    for (int first = 0; first < inputs.cells; first += 64) {
        uint64_t cells = differences(seen + first, board + first, inputs.cells - first);
        for (; cells != 0; cells &= cells - 1) {
            int cell = first + __builtin_ctzll(cells);
            exchange(sum, &net->rows[input_on_cell(inputs, cell, seen[cell])],
                     &net->rows[input_on_cell(inputs, cell, board[cell])]);
            seen[cell] = board[cell];
        }
    }
}

ALWAYS_INLINE void follow_stocks(const Net *net, Lanes *sum, uint8_t *seen,
                                 const Position *position) {
    Inputs inputs = net->inputs;
    alignas(8) uint8_t counts[MOST_STOCKS + WORD_BYTES];
    __builtin_memset(counts + inputs.stocks, 0, WORD_BYTES);
    inputs_read_stocks(inputs, position, counts);
    for (int first = 0; first < inputs.stocks; first += 64) {
        uint64_t stocks = differences(seen + first, counts + first, inputs.stocks - first);
        for (; stocks != 0; stocks &= stocks - 1) {
            int stock = first + __builtin_ctzll(stocks);
            exchange(sum, &net->rows[input_in_stock(inputs, stock, seen[stock])],
                     &net->rows[input_in_stock(inputs, stock, counts[stock])]);
            seen[stock] = counts[stock];
        }
    }
}

// The high half of a product is one instruction.
ALWAYS_INLINE void add_gauge(Lanes *sum, const Row *weights, int16_t points) {
    int16_t raised = (int16_t)(points * (65536 / NET_FRACTION));
    for (int lane = 0; lane < ALL_LANES; lane++)
        sum->of[lane] =
            (int16_t)(sum->of[lane] + (int16_t)(raised * lanes_of(weights)[lane] >> 16));
}

ALWAYS_INLINE int32_t sum_outputs(const Lanes *sum, const Row *weights) {
    int32_t total = 0;
    for (int lane = 0; lane < ALL_LANES; lane++) {
        int16_t unit = sum->of[lane];
        unit = (int16_t)(unit < 0 ? 0 : unit);
        unit = (int16_t)(unit > NET_ONE ? NET_ONE : unit);
        total += (int16_t)(unit * lanes_of(weights)[lane]) * unit;
    }
    return total;
}

ALWAYS_INLINE int infer(const Net *net, Accumulator *accumulator, const Position *position,
                        const Reading *reading) {
    Side side = position->state.side;
    Lanes sum;
    __builtin_memcpy(&sum, &accumulator->sum, sizeof sum);
    follow_board(net, &sum, accumulator->board, position->board);
    if (net->inputs.stocks > 0)
        follow_stocks(net, &sum, accumulator->stocks, position);
    __builtin_memcpy(&accumulator->sum, &sum, sizeof sum);

    for (int lane = 0; lane < ALL_LANES; lane++)
        sum.of[lane] = (int16_t)(sum.of[lane] + lanes_of(&net->bias)[lane]);
    for (int gauge = 0; gauge < GAUGES; gauge++)
        add_gauge(&sum, &net->gauges[gauge], reading->gauges[gauge]);
    const int16_t *own = sum.of + (int)side * NET_LANES;
    int table =
        (own[LANE_OPENING] * reading->phase + own[LANE_ENDING] * (NET_PHASES - reading->phase)) /
        NET_PHASES;
    int64_t units =
        (int64_t)sum_outputs(&sum, &net->outputs[side]) * net->scale / (NET_ONE * NET_ONE);
    return table + (int)((units + (int64_t)reading->score * net->trust) / NET_FRACTION);
}

int infer_plainly(const Net *net, Accumulator *accumulator, const Position *position,
                  const Reading *reading) {
    return infer(net, accumulator, position, reading);
}

#ifdef FERZ_BMI_KERNELS
__attribute__((target("avx2,bmi"))) static int infer_by_avx2(const Net *net,
                                                             Accumulator *accumulator,
                                                             const Position *position,
                                                             const Reading *reading) {
    return infer(net, accumulator, position, reading);
}
#endif

Inference *inference_choose(void) {
#ifdef FERZ_BMI_KERNELS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
        return infer_by_avx2;
#endif
    return infer_plainly;
}
