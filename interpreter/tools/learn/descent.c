#include "tools/learn/descent.h"

#include <math.h>
#include <stdlib.h>

enum {
    BATCH = 512,
    EPOCHS = 6,
    LEAST_STEPS = 200,
    LOOK_AHEAD = 8,         // samples, to fetch
    USUAL_SAMPLES = 150000, // with more, weights decay less
    USUAL_GAMES = 2000,     // with fewer, they decay more
};

static const float RATE = 0.008F, MOMENTUM = 0.9F, STEADINESS = 0.99F, EPSILON = 1e-3F;
static const float FIRST_SCATTER = 0.1F;
// The weights that fewest samples bear on are held back most.
static const float OWN_DECAY = 4, SHARED_DECAY = 2, DENSE_DECAY = 0.2F;
static const float MOST_SAMPLES_DECAY = 2, MOST_GAMES_DECAY = 4.5F;
// A net for the same rules is a good guess, and so is kept to more closely.
static const float SAME_RULES_DECAY = 4;

typedef struct {
    Model *model;
    const Samples *samples;
    Random random;
    FloatRow *weights, *slopes, *means, *squares; // by factor
    float decay;                                  // a share of the usual
} Descent;

// One sample on its way through the model. The views are the mover's, and then his enemy's.
typedef struct {
    FloatRow sums[SIDES], units[SIDES];
    const Example *sample;
    int banks[SIDES], dense[SIDES];
    const uint16_t *sights[SIDES];
    float gauges[SIDES][GAUGES];
    float opening; // the phase, as a share
} Trace;

ALWAYS_INLINE void add(FloatRow *restrict sum, const FloatRow *restrict vector) {
#pragma GCC unroll 8
    for (int i = 0; i < ROW_REGISTERS; i++)
        sum->registers[i] += vector->registers[i];
}

ALWAYS_INLINE void add_times(FloatRow *restrict sum, const FloatRow *restrict vector, float times) {
#pragma GCC unroll 8
    for (int i = 0; i < ROW_REGISTERS; i++)
        sum->registers[i] += vector->registers[i] * times;
}

ALWAYS_INLINE float total(const FloatRow *vector) {
    Register sums = vector->registers[0];
    for (int i = 1; i < ROW_REGISTERS; i++)
        sums += vector->registers[i];
    return ((sums[0] + sums[1]) + (sums[2] + sums[3])) +
           ((sums[4] + sums[5]) + (sums[6] + sums[7]));
}

ALWAYS_INLINE void see(const Model *model, Trace *trace, int picked, int which) {
    const Example *sample = trace->sample;
    int view = sample->side ^ which;
    int symmetry = model->aspects[picked][view][sample->royals[view]];
    const FloatRow *bank = model->rows + (trace->banks[which] = model_bank(model, view));
    const FloatRow *dense = model->rows + (trace->dense[which] = model_dense(model, view));
    const uint16_t *sight = trace->sights[which] = model_sight(model, symmetry, view);
    FloatRow sum = dense[ROW_BIAS];
    for (int i = 0; i < sample->count; i++)
        add(&sum, &bank[sight[sample->inputs[i]]]);
    for (int gauge = 0; gauge < GAUGES; gauge++) {
        float value = (float)sample->gauges[gauge_in_view(gauge, view)] * gauge_sign(gauge, view) *
                      (1.0F / NET_ONE);
        trace->gauges[which][gauge] = value;
        add_times(&sum, &dense[ROW_GAUGES + gauge], value);
    }
    trace->sums[which] = sum;
    for (int lane = 0; lane < NET_LANES; lane++) {
        float unit = sum.of[lane] > 0 ? sum.of[lane] : 0;
        trace->units[which].of[lane] = unit < 1 ? unit : 1;
    }
}

// In points, for the player to move.
ALWAYS_INLINE float forward(const Model *model, int symmetry, Trace *trace) {
    see(model, trace, symmetry, 0);
    see(model, trace, symmetry, 1);
    const FloatRow *dense = model->rows + trace->dense[0];
    FloatRow outputs;
    for (int lane = 0; lane < NET_LANES; lane++) {
        float own = trace->units[0].of[lane];
        float enemy = trace->units[1].of[lane];
        outputs.of[lane] = own * own * dense[ROW_OWN_OUTPUTS].of[lane] +
                           enemy * enemy * dense[ROW_ENEMY_OUTPUTS].of[lane];
    }
    trace->opening = (float)trace->sample->phase / NET_PHASES;
    float table = trace->sums[0].of[LANE_OPENING] * trace->opening +
                  trace->sums[0].of[LANE_ENDING] * (1 - trace->opening);
    float trust = model->rows[model_dense(model, WHITE) + ROW_TRUST].of[0];
    return (table + total(&outputs)) * NET_ONE + trust * (float)trace->sample->score;
}

// `slope` is the error's, by the model's score.
ALWAYS_INLINE void backward(const Model *model, const Trace *trace, float slope, FloatRow *slopes) {
    const Example *sample = trace->sample;
    slopes[model_dense(model, WHITE) + ROW_TRUST].of[0] +=
        slope * (float)sample->score * (1.0F / NET_ONE);
    for (int which = 0; which < SIDES; which++) {
        const FloatRow *outputs = &model->rows[trace->dense[0] + ROW_OWN_OUTPUTS + which];
        FloatRow squares;
        FloatRow lanes;
        for (int lane = 0; lane < NET_LANES; lane++) {
            float unit = trace->units[which].of[lane];
            squares.of[lane] = lane < NET_UNITS ? unit * unit : 0;
            lanes.of[lane] = unit < 1 ? 2 * slope * unit * outputs->of[lane] : 0;
        }
        add_times(&slopes[trace->dense[0] + ROW_OWN_OUTPUTS + which], &squares, slope);
        float opening = which == 0 ? slope * trace->opening : 0;
        float ending = which == 0 ? slope - opening : 0;
        for (int lane = 0; lane < NET_LANES; lane++)
            lanes.of[lane] +=
                (lane == LANE_OPENING ? opening : 0) + (lane == LANE_ENDING ? ending : 0);
        const FloatRow sum = lanes; // a copy that may stay in registers
        FloatRow *bank = slopes + trace->banks[which];
        FloatRow *dense = slopes + trace->dense[which];
        const uint16_t *sight = trace->sights[which];
        for (int i = 0; i < sample->count; i++)
            add(&bank[sight[sample->inputs[i]]], &sum);
        add(&dense[ROW_BIAS], &sum);
        for (int gauge = 0; gauge < GAUGES; gauge++)
            add_times(&dense[ROW_GAUGES + gauge], &sum, trace->gauges[which][gauge]);
    }
}

ALWAYS_INLINE void sum_factors(const Descent *descent) {
    const Model *model = descent->model;
    for (int row = 0; row < model->row_count; row++) {
        FloatRow sum = model->ground[row];
        add(&sum, &descent->weights[row]);
        for (int i = 0; i < SHARED_FACTORS; i++)
            if (model->factors[row].of[i] != NO_FACTOR)
                add(&sum, &descent->weights[model->factors[row].of[i]]);
        model->rows[row] = sum;
    }
}

static bool is_dense(const Model *model, int factor) {
    return factor < model->row_count && factor % model->bank_rows >= model->bank_rows - DENSE_ROWS;
}

// A row's own factor has its slopes where the row does.
ALWAYS_INLINE void step(const Descent *descent, float rate, int steps) {
    const Model *model = descent->model;
    for (int row = 0; row < model->row_count; row++)
        for (int i = 0; i < SHARED_FACTORS; i++)
            if (model->factors[row].of[i] != NO_FACTOR)
                add(&descent->slopes[model->factors[row].of[i]], &descent->slopes[row]);
    float stride =
        rate * sqrtf(1 - powf(STEADINESS, (float)steps)) / (1 - powf(MOMENTUM, (float)steps));
    for (int factor = 0; factor < model->factor_count; factor++) {
        float *restrict weights = descent->weights[factor].of;
        float *restrict slopes = descent->slopes[factor].of;
        float *restrict means = descent->means[factor].of;
        float *restrict squares = descent->squares[factor].of;
        float kept = 1 - rate * descent->decay *
                             (is_dense(model, factor)     ? DENSE_DECAY
                              : factor < model->row_count ? OWN_DECAY
                                                          : SHARED_DECAY);
        for (int lane = 0; lane < NET_LANES; lane++) {
            // What is added keeps an idle weight's numbers from becoming subnormal, and so slow.
            means[lane] = MOMENTUM * means[lane] + (1 - MOMENTUM) * slopes[lane] + 1e-20F;
            squares[lane] = STEADINESS * squares[lane] +
                            (1 - STEADINESS) * slopes[lane] * slopes[lane] + 1e-20F;
            weights[lane] =
                weights[lane] * kept - stride * means[lane] / (sqrtf(squares[lane]) + EPSILON);
            slopes[lane] = 0;
        }
    }
}

ALWAYS_INLINE void learn_batch(Descent *descent, Lesson lesson, float rate, int steps) {
    const Model *model = descent->model;
    const Samples *samples = descent->samples;
    const Example *batch[BATCH + LOOK_AHEAD];
    for (int i = 0; i < BATCH + LOOK_AHEAD; i++)
        batch[i] = samples_at(
            samples, lesson.first +
                         (size_t)random_below(&descent->random, (int)(lesson.end - lesson.first)));
    for (int i = 0; i < BATCH; i++) {
        __builtin_prefetch(batch[i + LOOK_AHEAD]);
        __builtin_prefetch(batch[i + LOOK_AHEAD]->inputs + 24);
        Trace trace;
        trace.sample = batch[i];
        float points =
            forward(model, random_below(&descent->random, model->symmetry_count), &trace);
        float share = 1 / (1 + expf(-points / (float)samples->spread));
        float error = share - (float)batch[i]->target / UINT16_MAX;
        backward(model, &trace, error * (share * (1 - share) + 1e-6F), descent->slopes);
    }
    step(descent, rate, steps);
    sum_factors(descent);
}

typedef void Batch(Descent *descent, Lesson lesson, float rate, int steps);

static void learn_plainly(Descent *descent, Lesson lesson, float rate, int steps) {
    learn_batch(descent, lesson, rate, steps);
}

#ifdef FERZ_BMI_KERNELS
__attribute__((target("avx2"))) static void learn_by_avx2(Descent *descent, Lesson lesson,
                                                          float rate, int steps) {
    learn_batch(descent, lesson, rate, steps);
}
#endif

static Batch *choose_build(void) {
#ifdef FERZ_BMI_KERNELS
    if (__builtin_cpu_supports("avx2"))
        return learn_by_avx2;
#endif
    return learn_plainly;
}

// Units that start alike would stay alike.
static void scatter(Descent *descent) {
    const Model *model = descent->model;
    for (int row = 0; row < model->row_count; row++) {
        bool is_trust = row % model->bank_rows == model_dense(model, WHITE) + ROW_TRUST;
        for (int lane = 0; lane < NET_UNITS && !is_trust; lane++)
            descent->weights[row].of[lane] =
                FIRST_SCATTER * ((float)random_below(&descent->random, 2001) / 1000 - 1);
    }
}

// The rate falls to 0 with the steps that are left, or with the time if that runs out first.
static void descend(Descent *descent, Lesson lesson) {
    Batch *learn = choose_build();
    int steps = (int)(EPOCHS * (lesson.end - lesson.first) / BATCH) + LEAST_STEPS;
    int64_t until_us = lesson.deadline->until_us;
    float allowed_us = (float)(until_us - monotonic_us());
    for (int done = 0; done < steps && !deadline_has_come(lesson.deadline); done++) {
        float left = (float)(steps - done) / (float)steps;
        if (until_us < NEVER_US)
            left = fminf(left, fmaxf(0, (float)(until_us - monotonic_us()) / allowed_us));
        learn(descent, lesson, RATE * left, done + 1);
    }
}

// The positions of one long game say much the same, so few games are a want of their own.
static float decay_for(const Samples *samples, Lesson lesson) {
    float count = (float)(lesson.end - lesson.first);
    float games = (float)samples->games * count / (float)samples->total;
    return fmaxf(fminf(sqrtf(USUAL_SAMPLES / count), MOST_SAMPLES_DECAY),
                 fminf(USUAL_GAMES / games, MOST_GAMES_DECAY));
}

bool descent_run(Model *model, const Samples *samples, Lesson lesson) {
    enum { ARRAYS = 4 };
    int count = model->factor_count;
    FloatRow *vectors = float_rows_new(ARRAYS * count);
    if (vectors == NULL)
        return false;
    Descent descent = {.model = model,
                       .samples = samples,
                       .random = {lesson.seed},
                       .weights = vectors,
                       .slopes = vectors + count,
                       .means = vectors + 2 * count,
                       .squares = vectors + 3 * count,
                       .decay = decay_for(samples, lesson)};
    if (model->ground_kind == GROUND_SAME_RULES)
        descent.decay *= SAME_RULES_DECAY;
    if (model->ground_kind == GROUND_BARE)
        scatter(&descent);
    sum_factors(&descent);
    descend(&descent, lesson);
    free(vectors);
    return true;
}

float descent_score(const Model *model, const Example *sample) {
    return forward(model, 0, &(Trace){.sample = sample});
}
