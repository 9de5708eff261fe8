// The engine's hot code: what it can say of a position or a move without looking ahead. kernel.c
// is built several times over, as the generator is.
#ifndef FERZ_ENGINE_EVAL_EVALUATOR_H
#define FERZ_ENGINE_EVAL_EVALUATOR_H

#include "engine/eval/values.h"
#include "engine/learn/net.h"
#include "game/kernel.h"

enum { CACHE_PAWN_WORDS = 1 << 17, CACHE_SIGHT_WORDS = MAX_CELLS * (4 * MAX_WORDS + 1) };

// What one thread has worked out about one game's formations of pawns, and its pieces' moves. Start
// from zeros.
typedef struct {
    Word sights[CACHE_SIGHT_WORDS];
    Word pawns[CACHE_PAWN_WORDS];
} EvalCache;

// What the search asks of every position.
typedef struct {
    bool in_check;
    bool may_be_over;     // an ending on the board is met, though perhaps with a right of reply
    bool is_brittle;      // any capture may decide the game, whatever it costs
    bool has_pieces;      // the player to move has more than pawns and royal men
    int own_men, all_men; // on the board
    uint16_t pawn_key;
    uint16_t piece_keys[SIDES];
} Glance;

// What the enemy of the player to move is attacking.
typedef struct {
    Word attacked[MAX_WORDS];
    bool wins_exchange; // one of his men attacks a greater piece
} Pressure;

static inline int pressure_on(const Pressure *pressure, int cell) {
    return (int)(pressure->attacked[cell / WORD_BITS] >> cell % WORD_BITS & 1);
}

typedef struct {
    // Also starts to fetch what `evaluate` will want from the cache.
    void (*glance)(const Values *values, const EvalCache *cache, const Position *position,
                   Glance *glance);
    void (*survey)(const Values *values, EvalCache *cache, const Position *position,
                   Pressure *pressure);
    // For the player to move, in GRAIN parts of a point.
    int (*evaluate)(const Values *values, EvalCache *cache, const Position *position);
    // The same with its parts, for a net.
    void (*read)(const Values *values, EvalCache *cache, const Position *position,
                 Reading *reading);
    // In points, on a scale of its own: how near he seems to a mate with the moves left in his
    // turn.
    int (*siege)(const Values *values, EvalCache *cache, const Position *position);
    // SEE: whether a move that takes `gain` at once is still up by `least` after the recaptures.
    // Where the rules do not say what a capture does, none are counted; and unless `gain` was
    // tried, every move is.
    bool (*see)(const Values *values, const Position *position, Move move, int gain, int least);
    // Whether the man who moves would himself attack a royal man.
    bool (*gives_check)(const Position *position, Move move);
    // Puts first the moves that seem to check, or to threaten some other end. Returns how many.
    int (*sift_forcing)(const Values *values, const Position *position, Move *moves, int count);
    // Whether a side seems able to win by one move, were it his turn. Mates are not looked for.
    bool (*threatens_win)(const Values *values, const Position *position, Side side);
} Evaluator;

extern const Evaluator evaluator_plain_1, evaluator_plain_2, evaluator_plain_4;
extern const Evaluator evaluator_bmi_1, evaluator_bmi_2, evaluator_bmi_4;

static inline const Evaluator *evaluator_choose(const Variant *variant) {
    static const Evaluator *const BUILDS[] = KERNEL_BUILDS(evaluator);
    return BUILDS[kernel_build(variant)];
}

#endif
