// One Gauss-Newton step of logistic regression, from the weights that are built in. Slopes come
// from nudging each weight, so the evaluation needs no second copy that knows its derivatives.
#include "base/numbers.h"
#include "engine/eval/evaluator.h"
#include "examples.h"
#include "tune.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { UNKNOWNS = WEIGHT_COUNT * STAGES, BLOCK = 256 };

static const float NUDGE = 2;
// Holds a weight that few positions bear on where it is, and the more so the more it counts in
// each.
static const double STIFFNESS = 8e-3, LEAST_SIZE = 0.1, SLIGHT = 0.02;
static const double USUAL_ERROR = 0.012; // in chess

typedef struct {
    double curvature[UNKNOWNS][UNKNOWNS]; // the lower triangle
    double pull[UNKNOWNS];
    double sizes[WEIGHT_COUNT]; // the squares of its slopes, summed
    int uses[WEIGHT_COUNT];     // positions that it bears on
    bool is_held[WEIGHT_COUNT];

    // For the game in hand.
    const Evaluator *evaluator;
    Values *values;
    Values *nudged[WEIGHT_COUNT]; // in both stages
    double slope;                 // turns its points into log-odds
    double say; // of each position: less where play is wilder, or such games would drown the rest
    EvalCache cache;
    Examples examples;
    double scores[MOST_EXAMPLES];
    double slopes[BLOCK][WEIGHT_COUNT];
} Fit;

static double evaluate(Fit *fit, const Values *values, int index) {
    return fit->evaluator->evaluate(values, &fit->cache, &fit->examples.positions[index]) /
           (double)GRAIN;
}

static double expected_share(double slope, double score) {
    return 1 / (1 + exp(-slope * score));
}

static double error_with(const Fit *fit, double slope) {
    double sum = 0;
    for (int i = 0; i < fit->examples.count; i++)
        sum += pow(expected_share(slope, fit->scores[i]) - fit->examples.targets[i], 2);
    return sum / fit->examples.count;
}

static double best_slope(const Fit *fit) {
    double low = 1.0 / 1000;
    double high = 1.0 / 50;
    while (high - low > 1e-6) {
        double third = (high - low) / 3;
        if (error_with(fit, low + third) < error_with(fit, high - third))
            high -= third;
        else
            low += third;
    }
    return low;
}

static void add_position(Fit *fit, int index, const double *slopes) {
    Reading reading;
    fit->evaluator->read(fit->values, &fit->cache, &fit->examples.positions[index], &reading);
    double phase = (double)reading.phase / NET_PHASES;
    double expected = expected_share(fit->slope, fit->scores[index]);
    double gradient[UNKNOWNS];
    int unknowns[UNKNOWNS];
    int count = 0;
    for (int i = 0; i < UNKNOWNS; i++) {
        unknowns[count] = i;
        gradient[count] =
            fit->slope * slopes[i / STAGES] * (i % STAGES == STAGE_OPENING ? phase : 1 - phase);
        count += gradient[count] != 0;
    }
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        fit->sizes[i] += slopes[i] * slopes[i];
        fit->uses[i] += fabs(slopes[i]) > SLIGHT;
    }
    double spread = fmax(expected * (1 - expected), 0.02);
    for (int i = 0; i < count; i++) {
        fit->pull[unknowns[i]] +=
            fit->say * gradient[i] * (fit->examples.targets[index] - expected);
        for (int j = 0; j <= i; j++)
            fit->curvature[unknowns[i]][unknowns[j]] +=
                fit->say * spread * gradient[i] * gradient[j];
    }
}

// Weight by weight, since one set of values fits in the processor's cache and all of them do not.
static void add_block(Fit *fit, int first, int count) {
    memset(fit->slopes, 0, sizeof fit->slopes);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        for (int i = 0; i < count && !fit->is_held[weight]; i++)
            fit->slopes[i][weight] =
                (evaluate(fit, fit->nudged[weight], first + i) - fit->scores[first + i]) / NUDGE;
    for (int i = 0; i < count; i++)
        add_position(fit, first + i, fit->slopes[i]);
}

static Values *nudged_values(const Fit *fit, const Traits *traits, int weight) {
    Weights weights = tuned_weights;
    for (int stage = 0; stage < STAGES && !fit->is_held[weight]; stage++)
        weights.at[weight][stage] += NUDGE;
    return tune_need(values_new(traits, &weights));
}

static void add_game(Fit *fit, const char *journal) {
    examples_read(&fit->examples, journal);
    Variant *variant = fit->examples.variant;
    int count = fit->examples.count;
    Traits *traits = tune_need(traits_new(variant));
    fit->evaluator = evaluator_choose(variant);
    memset(&fit->cache, 0, sizeof fit->cache);
    fit->values = tune_need(values_new(traits, &tuned_weights));
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        fit->nudged[weight] = nudged_values(fit, traits, weight);
    for (int i = 0; i < count; i++)
        fit->scores[i] = evaluate(fit, fit->values, i);
    fit->slope = best_slope(fit);
    double error = error_with(fit, fit->slope);
    fit->say = USUAL_ERROR / error;
    fprintf(stderr, "%s: %d positions; odds of e to 1 at %.0f points; squared error %.5f\n",
            variant->document.id, count, 1 / fit->slope, error);
    for (int first = 0; first < count; first += BLOCK)
        add_block(fit, first, smaller(BLOCK, count - first));
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        free(fit->nudged[weight]);
    free(fit->values);
    free(traits);
    variant_free(variant);
}

// By Cholesky's method. The step replaces `pull`.
static void solve(Fit *fit) {
    double(*matrix)[UNKNOWNS] = fit->curvature;
    for (int i = 0; i < UNKNOWNS; i++) {
        int weight = i / STAGES;
        matrix[i][i] += STIFFNESS * fmax(LEAST_SIZE, fit->sizes[weight] / (1 + fit->uses[weight]));
        for (int j = 0; j <= i; j++) {
            for (int k = 0; k < j; k++)
                matrix[i][j] -= matrix[i][k] * matrix[j][k];
            matrix[i][j] = i == j ? sqrt(matrix[i][i]) : matrix[i][j] / matrix[j][j];
        }
        for (int j = 0; j < i; j++)
            fit->pull[i] -= matrix[i][j] * fit->pull[j];
        fit->pull[i] /= matrix[i][i];
    }
    for (int i = UNKNOWNS - 1; i >= 0; i--) {
        for (int j = i + 1; j < UNKNOWNS; j++)
            fit->pull[i] -= matrix[j][i] * fit->pull[j];
        fit->pull[i] /= matrix[i][i];
    }
}

static void print_row(const Fit *fit, const char *name, int first, int count) {
    enum { PER_LINE = 4 };
    printf("    [W_%s] =", name);
    for (int i = first; i < first + count; i++)
        printf("%s{%.1fF, %.1fF},", i > first && (i - first) % PER_LINE == 0 ? "\n        " : " ",
               tuned_weights.at[i][STAGE_OPENING] + fit->pull[i * STAGES + STAGE_OPENING],
               tuned_weights.at[i][STAGE_ENDING] + fit->pull[i * STAGES + STAGE_ENDING]);
    puts("");
}

#define PRINT_ROW(name, count) print_row(fit, #name, W_##name, count);

static void hold_used_weights(Fit *fit) {
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        fit->is_held[weight] |= fit->uses[weight] > 0;
    memset(fit->curvature, 0, sizeof fit->curvature);
    memset(fit->pull, 0, sizeof fit->pull);
}

void tune_fit(char *const *journals, int count) {
    Fit *fit = tune_need(calloc(1, sizeof *fit));
    // Self-play stops once a game is decided, so it says nothing of how to finish one.
    for (int weight = W_HUNT_CORNER; weight <= W_HUNT_ROOM; weight++)
        fit->is_held[weight] = true;
    for (int i = 0; i < count; i++) {
        if (strcmp(journals[i], "--") == 0)
            hold_used_weights(fit);
        else
            add_game(fit, journals[i]);
    }
    solve(fit);
    puts("// Written by the tuner in tests/tune/. Each pair is for the opening and the ending.\n"
         "#include \"engine/eval/weights.h\"\n\n"
         "// clang-format off\n"
         "const Weights tuned_weights = {{");
    WEIGHT_TABLE(PRINT_ROW)
    puts("}};\n// clang-format on");
    free(fit);
}
