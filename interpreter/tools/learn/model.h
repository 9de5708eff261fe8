// A net as it is trained: in floating point, and with its weights shared, so that few games teach
// much.
//
// - Where the rules and the army are the same for both sides, so are the two views, and there is
//   one *bank* of rows. Otherwise each side has its own.
// - Each sample is seen through one of the board's symmetries. That is picked by chance, until
//   there are games enough to learn aspects; then it is one that brings the view's royal man to the
//   highest cell.
// - The row of a man on a cell is a sum of *factors*: his own there, and those that he has on any
//   cell, on that rank and on that file.
#ifndef FERZ_TOOLS_LEARN_MODEL_H
#define FERZ_TOOLS_LEARN_MODEL_H

#include "engine/learn/net.h"

typedef float Register __attribute__((vector_size(32)));

enum { ROW_REGISTERS = NET_LANES * sizeof(float) / sizeof(Register) };

// NET_ONE of a net's lane is 1 here.
typedef union {
    alignas(32) float of[NET_LANES];
    Register registers[ROW_REGISTERS];
} FloatRow;

// The rows of a bank that come after those of the inputs.
enum {
    ROW_BIAS,
    ROW_GAUGES,
    ROW_OWN_OUTPUTS = ROW_GAUGES + GAUGES,
    ROW_ENEMY_OUTPUTS,
    ROW_TRUST, // in its first lane
    DENSE_ROWS,
};

enum { SHARED_FACTORS = 3, NO_FACTOR = -1 };

typedef struct {
    int32_t of[SHARED_FACTORS];
} Factors;

typedef enum { GROUND_BARE, GROUND_OTHER_RULES, GROUND_SAME_RULES } GroundKind;

typedef struct {
    const Variant *variant;
    Inputs inputs;
    int banks, bank_rows;
    int row_count;    // of all banks
    int factor_count; // the rows' own come first
    int symmetry_count;
    bool has_aspects;
    uint8_t aspects[MOST_ASPECTS][SIDES][ROYAL_PLACES]; // the symmetry, by the one that was picked
    uint16_t *sights; // by symmetry, view and input: the row in that view's bank
    Factors *factors; // by row: the shared ones
    FloatRow *ground; // by row: what the factors are added to, and so what they decay toward
    FloatRow *rows;   // the sums
    GroundKind ground_kind;
} Model;

// Returns false if memory is short; call model_free either way.
bool model_open(Model *model, const Position *start);
void model_free(Model *model);

// Makes this net, of the same variant, the ground of all later training, and the rows till then.
void model_build_on(Model *model, const Net *net, GroundKind kind);

// An aspect makes more to learn, so a model takes them up only once it has seen games enough.
void model_grow_for(Model *model, int64_t games);

// Rounds the rows to a net. Returns NULL if memory is short; release it with free.
Net *model_round(const Model *model);

static inline int model_bank(const Model *model, int view) {
    return view % model->banks * model->bank_rows;
}

static inline int model_dense(const Model *model, int view) {
    return model_bank(model, view) + model->bank_rows - DENSE_ROWS;
}

static inline const uint16_t *model_sight(const Model *model, int symmetry, int view) {
    return model->sights + (size_t)(symmetry * SIDES + view) * (size_t)input_count(model->inputs);
}

// Black's view has the sides' gauges exchanged, and the leads turned round.
static inline int gauge_in_view(int gauge, int view) {
    return view == WHITE || gauge >= GAUGE_PIECES ? gauge : (gauge + SIDE_GAUGES) % GAUGE_PIECES;
}

static inline float gauge_sign(int gauge, int view) {
    return view == WHITE || gauge < GAUGE_PIECES ? 1.0F : -1.0F;
}

// Zeroed. Returns NULL if memory is short; release them with free.
FloatRow *float_rows_new(int count);

#endif
