// A learnt evaluation. It corrects the derived one by a net with one hidden layer, which sees the
// position twice, once as each side does. It is all in integers, so every machine agrees.
//
// Each *input*, such as a white rook on a1, has a row of weights, and the rows of the inputs that
// are present add up to the hidden units. Two more lanes of a row bypass the hidden layer, and so
// make a tapered piece-square table. The *gauges*, parts of the derived evaluation, add their rows
// in proportion.
//
// A side may see the board in an *aspect*: mirrored or turned, so that its royal man is always in
// the same part. On a ring, the other men's cells then tell how far they are from him.
#ifndef FERZ_ENGINE_LEARN_NET_H
#define FERZ_ENGINE_LEARN_NET_H

#include "game/position.h"

#include <stdalign.h>

enum {
    NET_LANES = 32,
    NET_UNITS = NET_LANES - 2,
    LANE_OPENING = NET_UNITS, // these two are in points
    LANE_ENDING,
    NET_ONE = 255,       // a unit is clipped to this, and then squared
    MOST_OUTPUT = 127,   // of an output's weight, whose product with a unit must fit in 16 bits
    NET_FRACTION = 4096, // the 1 of a gauge's weights, of `trust` and of `scale`
    MOST_GAUGE = 2047,   // in points
    STOCK_COUNTS = 16,   // of a hand or a counter, from 0; more counts as the last
    NET_PHASES = 256,    // the phase of an opening
    MOST_TRUST = 16 * NET_FRACTION, // within these two, no weights can overflow a score
    MOST_SCALE = 1 << 24,
    MOST_ASPECTS = 64,
    ROYAL_PLACES = MAX_CELLS + 1, // the last stands for a side with no one royal man
};

// All are from White's side, in points. The first few are followed by the same for Black.
typedef enum {
    GAUGE_ROYAL,
    GAUGE_THREATS,
    GAUGE_PASSERS,
    SIDE_GAUGES,
    GAUGE_PIECES = SIDES * SIDE_GAUGES, // White's lead in material, place and mobility
    GAUGE_LEAD,                         // and in all
    GAUGES,
} Gauge;

// What the derived evaluation makes of a position.
typedef struct {
    int16_t gauges[GAUGES];
    int score;              // in points, for the player to move
    int phase;              // from NET_PHASES down to 0, as the pieces go
    uint16_t royals[SIDES]; // their places
} Reading;

typedef struct {
    alignas(32) int16_t lanes[SIDES][NET_LANES]; // by view
} Row;

// How a game's inputs are numbered: first each man on each cell, and then each count of each
// *stock*. The stocks are the hands by Man, each counter by side, and the moves left in the turn.
typedef struct {
    int cells, men; // NO_MAN is one of the men, and his rows are zeros; so are those of count 0
    int hands, counters;
    int stocks;
} Inputs;

enum { MOST_STOCKS = MAX_MEN + MAX_COUNTERS * SIDES + 1 };

Inputs inputs_of(const Variant *variant);

static inline int input_on_cell(Inputs inputs, int cell, int man) {
    return cell * inputs.men + man;
}

static inline int input_in_stock(Inputs inputs, int stock, int count) {
    return inputs.cells * inputs.men + stock * STOCK_COUNTS +
           (count < STOCK_COUNTS ? count : STOCK_COUNTS - 1);
}

static inline int input_count(Inputs inputs) {
    return input_in_stock(inputs, inputs.stocks, 0);
}

static inline uint8_t stock_after_hands(Inputs inputs, const Position *position, int stock) {
    int counter = stock - inputs.hands;
    return counter < inputs.counters ? position->counters[counter / SIDES][counter % SIDES]
                                     : (uint8_t)(position_moves_left(position) - 1);
}

// Sets the count of each stock.
void inputs_read_stocks(Inputs inputs, const Position *position, uint8_t *counts);

typedef struct {
    int count;                              // 1 if the board is always seen as it is
    uint8_t by_royal[SIDES][ROYAL_PLACES];  // the aspect that each side takes
    uint8_t cells[MOST_ASPECTS][MAX_CELLS]; // whose rows stand for each cell's
} Aspects;

// The sum of the rows of the position that was last evaluated in these aspects.
typedef struct {
    Row sum;
    alignas(8) Man board[MAX_CELLS];
    alignas(8) uint8_t stocks[MOST_STOCKS];
    uint8_t aspects[SIDES];
} Ledger;

enum { NEARBY_ASPECTS = 8 }; // a royal man seldom passes through more in one search

// One thread's. Start from zeros, and again for another net.
typedef struct {
    Ledger ledgers[NEARBY_ASPECTS][NEARBY_ASPECTS];
} Accumulator;

typedef struct Net Net;

// In points, for the player to move.
typedef int Inference(const Net *net, Accumulator *accumulator, const Position *position,
                      const Reading *reading);

struct Net {
    Inputs inputs;
    Inference *infer; // the build that suits this processor
    int trust;        // the share of the derived score that is kept
    int scale;        // the points for a full unit whose output has a weight of 1
    int spread;       // the lead, in hundredths of a pawn, at which the odds are e to 1
    int game_moves;   // that a player has to think about in a game of self-play; 0 if unknown
    Aspects aspects;
    Row bias;
    Row gauges[GAUGES];
    Row outputs[SIDES];     // by the player to move; 0 in the lanes that are no units
    alignas(64) Row rows[]; // by input; each fills two lines of the cache
};

// With every weight 0, and one aspect. Returns NULL if memory is short; release it with free.
Net *net_new(const Variant *variant);
size_t net_size(Inputs inputs);

Inference infer_plainly; // with the vectors that every such processor has
Inference *inference_choose(void);

#endif
