#include "tools/learn/samples.h"

#include "engine/search/picker.h"
#include "game/ending.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_WORDS = 192 << 20,
    MOST_SAMPLES = 8 << 20,
    USUAL_SPREAD = 280, // in points of chess
    LEAST_SPREAD = 120,
    MOST_SPREAD = 600,
    SPREAD_STEP = 10,
    SPREAD_SAMPLES = 8000,
    MOST_SAMPLE_WORDS = sizeof(Example) / sizeof(uint16_t) + MAX_CELLS + MOST_STOCKS * STOCK_COUNTS,
};

// How much of a position's target comes from those after it, and in the end from the result.
static const double HINDSIGHT = 0.85;

static double in_this_game(const Samples *samples, int chess_points) {
    return (double)chess_points * larger(samples->values->unit, 1) / USUAL_UNIT;
}

bool samples_open(Samples *samples, const Position *usual) {
    *samples = (Samples){.usual = *usual, .inputs = inputs_of(usual->variant)};
    samples->traits = traits_new(usual->variant);
    samples->values = samples->traits != NULL ? values_new(samples->traits, &tuned_weights) : NULL;
    samples->cache = calloc(1, sizeof *samples->cache);
    if (samples->values == NULL || samples->cache == NULL)
        return false;
    samples->spread = in_this_game(samples, USUAL_SPREAD);
    return true;
}

void samples_free(Samples *samples) {
    free(samples->words);
    free(samples->starts);
    free(samples->cache);
    free(samples->values);
    free(samples->traits);
    *samples = (Samples){0};
}

static double share_of_odds(double logarithm) {
    return 1 / (1 + exp(-logarithm));
}

static double error_of_spread(const Samples *samples, size_t first, double spread) {
    size_t stride = 1 + (samples->count - first) / SPREAD_SAMPLES;
    double sum = 0;
    for (size_t i = first; i < samples->count; i += stride) {
        const Example *sample = samples_at(samples, i);
        sum += pow(share_of_odds(sample->score / spread) - (double)sample->target / UINT16_MAX, 2);
    }
    return sum;
}

void samples_fit_spread(Samples *samples, size_t first) {
    double least = INFINITY;
    for (int points = LEAST_SPREAD; points <= MOST_SPREAD; points += SPREAD_STEP) {
        double error = error_of_spread(samples, first, in_this_game(samples, points));
        if (error < least) {
            least = error;
            samples->spread = in_this_game(samples, points);
        }
    }
}

int samples_spread_in_pawns(const Samples *samples) {
    return larger(values_in_pawns(samples->values, (int)lround(samples->spread)), 1);
}

static void forget_older_half(Samples *samples) {
    size_t gone = samples->count / 2;
    uint32_t shift = samples->starts[gone];
    samples->count -= gone;
    samples->word_count -= shift;
    memmove(samples->words, samples->words + shift, samples->word_count * sizeof *samples->words);
    for (size_t i = 0; i < samples->count; i++)
        samples->starts[i] = samples->starts[gone + i] - shift;
}

// Returns NULL, and leaves the items where they are, if memory is short.
static void *with_room(void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity)
        return items;
    void *grown = realloc(items, (needed + needed / 4) * size);
    if (grown != NULL)
        *capacity = needed + needed / 4;
    return grown;
}

static bool make_room(Samples *samples) {
    if (samples->word_count > MOST_WORDS || samples->count > MOST_SAMPLES)
        forget_older_half(samples);
    uint16_t *words = with_room(samples->words, &samples->word_capacity,
                                samples->word_count + MOST_SAMPLE_WORDS, sizeof *words);
    if (words == NULL)
        return false;
    samples->words = words;
    uint32_t *starts =
        with_room(samples->starts, &samples->capacity, samples->count + 1, sizeof *starts);
    if (starts != NULL)
        samples->starts = starts;
    return starts != NULL;
}

static void list_inputs(Inputs inputs, const Position *position, Example *sample) {
    for (int cell = 0; cell < inputs.cells; cell++)
        if (position->board[cell] != NO_MAN)
            sample->inputs[sample->count++] =
                (uint16_t)input_on_cell(inputs, cell, position->board[cell]);
    uint8_t counts[MOST_STOCKS];
    inputs_read_stocks(inputs, position, counts);
    for (int stock = 0; stock < inputs.stocks; stock++)
        for (int count = 1; count <= counts[stock] && count < STOCK_COUNTS; count++)
            sample->inputs[sample->count++] = (uint16_t)input_in_stock(inputs, stock, count);
}

static bool add_position(const Position *position, double share, void *context, Fault *fault) {
    Samples *samples = context;
    if (!make_room(samples))
        return fault_set(fault, 0, "out of memory");
    Reading reading;
    evaluator_choose(position->variant)->read(samples->values, samples->cache, position, &reading);
    Example *sample = (Example *)(samples->words + samples->word_count);
    *sample = (Example){.score = (int16_t)within(reading.score, INT16_MAX),
                        .target = (uint16_t)lround(share * UINT16_MAX),
                        .phase = (uint16_t)reading.phase,
                        .side = (uint16_t)position->state.side,
                        .royals = {reading.royals[WHITE], reading.royals[BLACK]}};
    memcpy(sample->gauges, reading.gauges, sizeof sample->gauges);
    list_inputs(samples->inputs, position, sample);
    samples->starts[samples->count++] = (uint32_t)samples->word_count;
    samples->total++;
    samples->word_count += sizeof *sample / sizeof(uint16_t) + sample->count;
    return true;
}

// A search would not stop at any other to evaluate it, unless the game has no other.
static bool is_quiet(const Position *position, Move best) {
    return move_is_quiet(position, best) && !moves_in_check(position, position->state.side) &&
           !ending_is_near(position);
}

bool samples_visit(const Position *usual, const Episode *episode, SampleVisitor *visit,
                   void *context, Fault *fault) {
    double shares[MOST_EPISODE_PLIES]; // White's
    bool is_known = episode->is_decided;
    double share = (episode->result + 1) / 2.0;
    for (int ply = episode->count; ply-- > 0; shares[ply] = share) {
        if (episode->steps[ply].score == UNSCORED)
            continue;
        double foreseen = share_of_odds((double)episode->steps[ply].score / ODDS_SCALE);
        share = is_known ? HINDSIGHT * share + (1 - HINDSIGHT) * foreseen : foreseen;
        is_known = true;
    }
    Position position;
    if (!episode_start(usual, episode->seed, &position, fault))
        return false;
    bool has_been_quiet = false;
    for (int ply = 0; ply < episode->count; ply++) {
        Step step = episode->steps[ply];
        bool is_now = is_quiet(&position, step.move);
        has_been_quiet |= is_now;
        share = position.state.side == WHITE ? shares[ply] : 1 - shares[ply];
        if (step.score != UNSCORED && (is_now || !has_been_quiet) &&
            !visit(&position, share, context, fault))
            return false;
        Undo undo;
        position_make(&position, step.move, &undo);
    }
    return true;
}

bool samples_add(Samples *samples, const Episode *episode, Fault *fault) {
    samples->games++;
    samples->scored_plies += episode_scored_plies(episode);
    return samples_visit(&samples->usual, episode, add_position, samples, fault);
}
