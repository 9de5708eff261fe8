#include "tools/learn/model.h"

#include "base/numbers.h"
#include "endgame/tables/rules.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    GAMES_PER_ASPECT = 100,
    GAUGES_SHORTFALL = GAUGES / 2 - 1, // a net rounds down each one's product, unless that is 0
};

// A unit at 0 has no slope, and would never learn.
static const float FIRST_BIAS = 0.25F;

FloatRow *float_rows_new(int count) {
    FloatRow *vectors = aligned_alloc(alignof(FloatRow), (size_t)count * sizeof *vectors);
    return vectors != NULL ? memset(vectors, 0, (size_t)count * sizeof *vectors) : NULL;
}

// `reversal` is NULL, or takes the board to where the colours are exchanged.
static void fill_sight(Inputs inputs, const CellMap *turn, const CellMap *reversal,
                       uint16_t *sight) {
    int flip = reversal != NULL;
    for (int cell = 0; cell < inputs.cells; cell++) {
        int image = flip ? reversal->to[turn->to[cell]] : turn->to[cell];
        for (int man = 0; man < inputs.men; man++)
            sight[input_on_cell(inputs, cell, man)] =
                (uint16_t)input_on_cell(inputs, image, man < FIRST_MAN ? man : man ^ flip);
    }
    for (int stock = 0; stock < inputs.stocks; stock++) {
        bool has_side =
            stock < inputs.hands ? stock >= FIRST_MAN : stock < inputs.hands + inputs.counters;
        for (int count = 0; count < STOCK_COUNTS; count++)
            sight[input_in_stock(inputs, stock, count)] =
                (uint16_t)input_in_stock(inputs, has_side ? stock ^ flip : stock, count);
    }
}

// A man is worth something else in another army, though the rules be the same for both.
static bool are_armies_equal(const Variant *variant) {
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        if (variant->pieces[man].starting_count != variant->pieces[man ^ 1].starting_count)
            return false;
    return true;
}

static bool keeps_start(const Position *start, const CellMap *reversal) {
    for (int cell = 0; cell < start->variant->board.cell_count; cell++) {
        Man man = start->board[cell];
        if (start->board[reversal->to[cell]] != (man < FIRST_MAN ? man : man ^ 1))
            return false;
    }
    return true;
}

// Any turn makes another reversal of it. The one that players mean leaves the set-up as it is.
static void fit_reversal(const Position *start, const CellMap *turns, int count,
                         CellMap *reversal) {
    for (int i = 0; i < count; i++) {
        CellMap turned;
        for (int cell = 0; cell < MAX_CELLS; cell++)
            turned.to[cell] = reversal->to[turns[i].to[cell]];
        if (keeps_start(start, &turned)) {
            *reversal = turned;
            return;
        }
    }
}

static bool find_sights(Model *model, const Position *start) {
    TableRules rules = table_rules_of_all(model->variant);
    CellMap reversal;
    bool reverses = are_armies_equal(model->variant) && symmetry_reverses(&rules, &reversal);
    int count = 0;
    CellMap *turns = symmetry_list(&rules, &count);
    if (turns == NULL)
        return false;
    if (reverses)
        fit_reversal(start, turns, count, &reversal);
    model->banks = reverses ? 1 : SIDES;
    model->symmetry_count = smaller(count, MOST_ASPECTS);
    size_t size = (size_t)input_count(model->inputs) * sizeof *model->sights;
    model->sights = calloc((size_t)model->symmetry_count * SIDES, size);
    for (int i = 0; model->sights != NULL && i < model->symmetry_count; i++)
        for (int view = 0; view < SIDES; view++)
            fill_sight(model->inputs, &turns[i * count / model->symmetry_count],
                       reverses && view == BLACK ? &reversal : NULL,
                       (uint16_t *)model_sight(model, i, view));
    free(turns);
    return model->sights != NULL;
}

static int cell_in_sight(const Model *model, int symmetry, int view, int cell) {
    return model_sight(model, symmetry, view)[input_on_cell(model->inputs, cell, NO_MAN)] /
           model->inputs.men;
}

// Of those that are equal, it is the first from `picked` on.
static int aspect_for(const Model *model, int picked, int view, int royal) {
    int best = picked;
    for (int i = 1; royal < model->inputs.cells && i < model->symmetry_count; i++) {
        int symmetry = (picked + i) % model->symmetry_count;
        if (cell_in_sight(model, symmetry, view, royal) > cell_in_sight(model, best, view, royal))
            best = symmetry;
    }
    return best;
}

static void choose_aspects(Model *model, bool has_aspects) {
    const TypeSet *royals = model->variant->royal_types;
    model->has_aspects = has_aspects && (royals[WHITE] | royals[BLACK]) != 0;
    for (int picked = 0; picked < model->symmetry_count; picked++)
        for (int view = 0; view < SIDES; view++)
            for (int royal = 0; royal < ROYAL_PLACES; royal++)
                model->aspects[picked][view][royal] =
                    (uint8_t)(model->has_aspects ? aspect_for(model, picked, view, royal) : picked);
}

void model_grow_for(Model *model, int64_t games) {
    if (!model->has_aspects && games >= GAMES_PER_ASPECT * model->symmetry_count)
        choose_aspects(model, true);
}

static void share_bank(Model *model, Factors *factors) {
    const Board *board = &model->variant->board;
    Inputs inputs = model->inputs;
    for (int row = 0; row < model->bank_rows; row++)
        factors[row] = (Factors){{NO_FACTOR, NO_FACTOR, NO_FACTOR}};
    for (int man = WALL; man < inputs.men; man++) {
        int anywhere = model->factor_count;
        int ranks = anywhere + 1;
        int files = ranks + board->ranks;
        model->factor_count = files + board->files;
        for (int cell = 0; cell < inputs.cells; cell++) {
            bool in_grid = cell < board->grid_cells;
            factors[input_on_cell(inputs, cell, man)] =
                (Factors){{anywhere, in_grid ? ranks + board_rank(board, cell) : NO_FACTOR,
                           in_grid ? files + board_file(board, cell) : NO_FACTOR}};
        }
    }
    for (int stock = 0; stock < inputs.stocks; stock++, model->factor_count++)
        for (int count = 1; count < STOCK_COUNTS; count++)
            factors[input_in_stock(inputs, stock, count)].of[0] = model->factor_count;
}

bool model_open(Model *model, const Position *start) {
    *model = (Model){.variant = start->variant, .inputs = inputs_of(start->variant)};
    if (!find_sights(model, start))
        return false;
    choose_aspects(model, false);
    model->bank_rows = input_count(model->inputs) + DENSE_ROWS;
    model->factor_count = model->row_count = model->banks * model->bank_rows;
    model->factors = calloc((size_t)model->row_count, sizeof *model->factors);
    model->ground = float_rows_new(model->row_count);
    model->rows = float_rows_new(model->row_count);
    if (model->factors == NULL || model->ground == NULL || model->rows == NULL)
        return false;
    for (int view = 0; view < model->banks; view++) {
        share_bank(model, model->factors + model_bank(model, view));
        FloatRow *dense = model->ground + model_dense(model, view);
        dense[ROW_TRUST].of[0] = 1;
        for (int lane = 0; lane < NET_UNITS; lane++)
            dense[ROW_BIAS].of[lane] = FIRST_BIAS;
    }
    return true;
}

void model_free(Model *model) {
    free(model->sights);
    free(model->factors);
    free(model->ground);
    free(model->rows);
    *model = (Model){0};
}

static bool is_stock_step(Inputs inputs, int input) {
    return input >= input_in_stock(inputs, 0, 0) &&
           (input - input_in_stock(inputs, 0, 0)) % STOCK_COUNTS != 0;
}

static void unround(const int16_t *lanes, float one, FloatRow *vector) {
    for (int lane = 0; lane < NET_LANES; lane++)
        vector->of[lane] = (float)lanes[lane] / one;
}

void model_build_on(Model *model, const Net *net, GroundKind kind) {
    for (int view = 0; view < model->banks; view++) {
        FloatRow *bank = model->ground + model_bank(model, view);
        for (int input = 0; input < input_count(model->inputs); input++) {
            unround(net->rows[input].lanes[view], NET_ONE, &bank[input]);
            for (int lane = 0; is_stock_step(model->inputs, input) && lane < NET_LANES; lane++)
                bank[input].of[lane] -= (float)net->rows[input - 1].lanes[view][lane] / NET_ONE;
        }
        FloatRow *dense = model->ground + model_dense(model, view);
        unround(net->bias.lanes[view], NET_ONE, &dense[ROW_BIAS]);
        for (int lane = 0; lane < NET_LANES; lane++)
            dense[ROW_BIAS].of[lane] -= (float)GAUGES_SHORTFALL / NET_ONE;
        for (int gauge = 0; gauge < GAUGES; gauge++)
            unround(net->gauges[gauge].lanes[view], NET_FRACTION * gauge_sign(gauge, view),
                    &dense[ROW_GAUGES + gauge_in_view(gauge, view)]);
        float one = (float)NET_ONE * NET_FRACTION / (float)larger(net->scale, 1);
        unround(net->outputs[view].lanes[view], one, &dense[ROW_OWN_OUTPUTS]);
        unround(net->outputs[view].lanes[1 - view], one, &dense[ROW_ENEMY_OUTPUTS]);
        dense[ROW_TRUST].of[0] = (float)net->trust / NET_FRACTION;
    }
    memcpy(model->rows, model->ground, (size_t)model->row_count * sizeof *model->rows);
    model->ground_kind = kind;
    choose_aspects(model, net->aspects.count > 1);
}

static void round_lanes(const FloatRow *vector, float one, int count, int16_t *lanes) {
    for (int lane = 0; lane < count; lane++)
        lanes[lane] = (int16_t)lroundf(fmaxf(-INT16_MAX, fminf(vector->of[lane] * one, INT16_MAX)));
}

// A stock's row in a net is for the whole count, and here for one more.
static void round_inputs(const Model *model, int view, Net *net) {
    const uint16_t *sight = model_sight(model, 0, view);
    const FloatRow *bank = model->rows + model_bank(model, view);
    Inputs inputs = model->inputs;
    for (int cell = 0; cell < inputs.cells; cell++)
        for (int man = WALL; man < inputs.men; man++) {
            int input = input_on_cell(inputs, cell, man);
            round_lanes(&bank[sight[input]], NET_ONE, NET_LANES, net->rows[input].lanes[view]);
        }
    for (int stock = 0; stock < inputs.stocks; stock++) {
        FloatRow sum = {0};
        for (int count = 1; count < STOCK_COUNTS; count++) {
            int input = input_in_stock(inputs, stock, count);
            for (int lane = 0; lane < NET_LANES; lane++)
                sum.of[lane] += bank[sight[input]].of[lane];
            round_lanes(&sum, NET_ONE, NET_LANES, net->rows[input].lanes[view]);
        }
    }
}

static void copy_aspects(const Model *model, Aspects *aspects) {
    aspects->count = model->symmetry_count;
    for (int aspect = 0; aspect < aspects->count; aspect++)
        for (int cell = 0; cell < model->inputs.cells; cell++)
            aspects->cells[aspect][cell] = (uint8_t)cell_in_sight(model, aspect, WHITE, cell);
    memcpy(aspects->by_royal, model->aspects[0], sizeof aspects->by_royal);
}

static float greatest_output(const Model *model) {
    float greatest = 0;
    for (int view = 0; view < model->banks; view++)
        for (int row = ROW_OWN_OUTPUTS; row <= ROW_ENEMY_OUTPUTS; row++)
            for (int lane = 0; lane < NET_UNITS; lane++)
                greatest =
                    fmaxf(greatest, fabsf(model->rows[model_dense(model, view) + row].of[lane]));
    return greatest;
}

Net *model_round(const Model *model) {
    Net *net = net_new(model->variant);
    if (net == NULL)
        return NULL;
    if (model->has_aspects)
        copy_aspects(model, &net->aspects);
    // What is taken off is for the errors of floats, so that a net that is built on keeps its
    // scale.
    float scale = greatest_output(model) * NET_ONE * NET_FRACTION / MOST_OUTPUT;
    net->scale = (int)fmaxf(1, fminf(ceilf(scale * (1 - 1e-6F)), MOST_SCALE));
    float trust = model->rows[model_dense(model, WHITE) + ROW_TRUST].of[0] * NET_FRACTION;
    net->trust = within((int)lroundf(trust), MOST_TRUST);
    float one = (float)NET_ONE * NET_FRACTION / (float)net->scale;
    for (int view = 0; view < SIDES; view++) {
        const FloatRow *dense = model->rows + model_dense(model, view);
        round_inputs(model, view, net);
        round_lanes(&dense[ROW_BIAS], NET_ONE, NET_LANES, net->bias.lanes[view]);
        for (int lane = 0; lane < NET_LANES; lane++)
            net->bias.lanes[view][lane] =
                (int16_t)smaller(net->bias.lanes[view][lane] + GAUGES_SHORTFALL, INT16_MAX);
        for (int gauge = 0; gauge < GAUGES; gauge++)
            round_lanes(&dense[ROW_GAUGES + gauge_in_view(gauge, view)],
                        NET_FRACTION * gauge_sign(gauge, view), NET_LANES,
                        net->gauges[gauge].lanes[view]);
        round_lanes(&dense[ROW_OWN_OUTPUTS], one, NET_UNITS, net->outputs[view].lanes[view]);
        round_lanes(&dense[ROW_ENEMY_OUTPUTS], one, NET_UNITS, net->outputs[view].lanes[1 - view]);
    }
    return net;
}
