// Running a net. A ledger follows the search by comparing the position with the last that it
// saw, which is seldom more than two moves away, so making a move owes it nothing.
//
// The loops over lanes are written so that compilers turn them into vector code; .ci/vectors.py
// sees that they do.
#include "engine/learn/net.h"

#if defined __SSE2__
#include <emmintrin.h>
#elif defined __ARM_NEON
#include <arm_neon.h>
#elif defined __wasm_simd128__
#include <wasm_simd128.h>
#endif

enum { ALL_LANES = SIDES * NET_LANES };

typedef struct {
    alignas(32) int16_t of[ALL_LANES];
} Sums;

ALWAYS_INLINE const int16_t *lanes_of(const Row *row) {
    return (const int16_t *)row;
}

// A bit for each of the next STRIDE bytes that differs.
#ifdef __SSE2__
enum { STRIDE = 16 };

ALWAYS_INLINE uint64_t compare_stride(const uint8_t *old, const uint8_t *now) {
    __m128i same = _mm_cmpeq_epi8(_mm_loadu_si128((const __m128i *)old),
                                  _mm_loadu_si128((const __m128i *)now));
    return (uint16_t)~_mm_movemask_epi8(same);
}
#else
enum { STRIDE = 8 };

ALWAYS_INLINE uint64_t compare_stride(const uint8_t *old, const uint8_t *now) {
    const uint64_t low_bits = 0x7F7F7F7F7F7F7F7FU;
    uint64_t words[2];
    __builtin_memcpy(&words[0], old, STRIDE);
    __builtin_memcpy(&words[1], now, STRIDE);
    uint64_t changed = words[0] ^ words[1];
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    changed = __builtin_bswap64(changed);
#endif
    uint64_t tops = (((changed & low_bits) + low_bits) | changed) & ~low_bits;
    return tops * 0x0002040810204081U >> 56;
}
#endif

_Static_assert(MAX_CELLS % STRIDE == 0 && MAX_MEN % STRIDE == 0, "whole strides are read");

// The same for `count` bytes, or the first 64 of them.
ALWAYS_INLINE uint64_t differences(const uint8_t *old, const uint8_t *now, int count) {
    uint64_t bits = 0;
    for (int at = 0; at < count && at < 64; at += STRIDE)
        bits |= compare_stride(old + at, now + at) << at;
    return count < 64 ? bits & (((uint64_t)1 << count) - 1) : bits;
}

// A sum may wrap round on the way, and still come out right.
ALWAYS_INLINE void exchange(Sums *sum, int view, const Row *out, const Row *in) {
    int16_t *lanes = sum->of + view * NET_LANES;
    for (int lane = 0; lane < NET_LANES; lane++)
        lanes[lane] = (int16_t)(lanes[lane] - out->lanes[view][lane] + in->lanes[view][lane]);
}

ALWAYS_INLINE void follow_board(const Net *net, Sums *sum, Ledger *ledger, const Man *board) {
    Inputs inputs = net->inputs;
    Man *seen = ledger->board;
    const uint8_t *white = net->aspects.cells[ledger->aspects[WHITE]];
    const uint8_t *black = net->aspects.cells[ledger->aspects[BLACK]];
    for (int first = 0; first < inputs.cells; first += 64) {
        uint64_t cells = differences(seen + first, board + first, inputs.cells - first);
        for (; cells != 0; cells &= cells - 1) {
            int cell = first + __builtin_ctzll(cells);
            const Row *rows = &net->rows[input_on_cell(inputs, white[cell], NO_MAN)];
            exchange(sum, WHITE, rows + seen[cell], rows + board[cell]);
            rows = &net->rows[input_on_cell(inputs, black[cell], NO_MAN)];
            exchange(sum, BLACK, rows + seen[cell], rows + board[cell]);
            seen[cell] = board[cell];
        }
    }
}

ALWAYS_INLINE void follow_stock(const Net *net, Sums *sum, uint8_t *seen, int stock,
                                uint8_t count) {
    const Row *out = &net->rows[input_in_stock(net->inputs, stock, seen[stock])];
    const Row *in = &net->rows[input_in_stock(net->inputs, stock, count)];
    exchange(sum, WHITE, out, in);
    exchange(sum, BLACK, out, in);
    seen[stock] = count;
}

ALWAYS_INLINE void follow_stocks(const Net *net, Sums *sum, uint8_t *seen,
                                 const Position *position) {
    Inputs inputs = net->inputs;
    for (int first = 0; first < inputs.hands; first += 64) {
        uint64_t men = differences(seen + first, position->hand + first, inputs.hands - first);
        for (; men != 0; men &= men - 1) {
            int man = first + __builtin_ctzll(men);
            follow_stock(net, sum, seen, man, position->hand[man]);
        }
    }
    for (int stock = inputs.hands; stock < inputs.stocks; stock++) {
        uint8_t count = stock_after_hands(inputs, position, stock);
        if (count != seen[stock])
            follow_stock(net, sum, seen, stock, count);
    }
}

// Each lane gains the high half of a product. Compilers find the instruction for that only on x86.
ALWAYS_INLINE void add_gauge(Sums *sum, const Row *weights, int16_t points) {
    int16_t raised = (int16_t)(points * (65536 / NET_FRACTION));
#if defined __ARM_NEON
    for (int lane = 0; lane < ALL_LANES; lane += 8) {
        int16x8_t highs =
            vqdmulhq_n_s16(vld1q_s16(lanes_of(weights) + lane), (int16_t)(raised / 2));
        vst1q_s16(sum->of + lane, vaddq_s16(vld1q_s16(sum->of + lane), highs));
    }
#elif defined __wasm_simd128__
    for (int lane = 0; lane < ALL_LANES; lane += 8) {
        v128_t factors = wasm_v128_load(lanes_of(weights) + lane);
        v128_t first = wasm_i32x4_extmul_low_i16x8(factors, wasm_i16x8_splat(raised));
        v128_t last = wasm_i32x4_extmul_high_i16x8(factors, wasm_i16x8_splat(raised));
        v128_t highs = wasm_i16x8_shuffle(first, last, 1, 3, 5, 7, 9, 11, 13, 15);
        wasm_v128_store(sum->of + lane, wasm_i16x8_add(wasm_v128_load(sum->of + lane), highs));
    }
#else
    for (int lane = 0; lane < ALL_LANES; lane++)
        sum->of[lane] =
            (int16_t)(sum->of[lane] + (int16_t)(raised * lanes_of(weights)[lane] >> 16));
#endif
}

ALWAYS_INLINE int32_t sum_outputs(const Sums *sum, const Row *weights) {
    int32_t total = 0;
#ifdef __clang__ // which would unroll it first, and then make narrow vectors of it
#pragma clang loop unroll(disable) vectorize_width(16)
#endif
    for (int lane = 0; lane < ALL_LANES; lane++) {
        int16_t unit = sum->of[lane];
        unit = (int16_t)(unit < 0 ? 0 : unit);
        unit = (int16_t)(unit > NET_ONE ? NET_ONE : unit);
        total += (int16_t)(unit * lanes_of(weights)[lane]) * unit;
    }
    return total;
}

// One that was kept in other aspects starts again from an empty board.
ALWAYS_INLINE Ledger *open_ledger(const Net *net, Accumulator *accumulator,
                                  const Reading *reading) {
    uint8_t white = net->aspects.by_royal[WHITE][reading->royals[WHITE]];
    uint8_t black = net->aspects.by_royal[BLACK][reading->royals[BLACK]];
    Ledger *ledger = &accumulator->ledgers[white % NEARBY_ASPECTS][black % NEARBY_ASPECTS];
    if (ledger->aspects[WHITE] != white || ledger->aspects[BLACK] != black)
        *ledger = (Ledger){.aspects = {white, black}};
    return ledger;
}

ALWAYS_INLINE int infer(const Net *net, Accumulator *accumulator, const Position *position,
                        const Reading *reading) {
    Side side = position->state.side;
    Ledger *ledger = open_ledger(net, accumulator, reading);
    Sums sum;
    __builtin_memcpy(&sum, &ledger->sum, sizeof sum);
    follow_board(net, &sum, ledger, position->board);
    if (net->inputs.stocks > 0)
        follow_stocks(net, &sum, ledger->stocks, position);
    __builtin_memcpy(&ledger->sum, &sum, sizeof sum);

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
