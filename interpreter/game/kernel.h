// The hot code. kernel.c is built several times over, and a position points to one build.
#ifndef FERZ_GAME_KERNEL_H
#define FERZ_GAME_KERNEL_H

#include "game/position.h"

// Where a man could move and capture. Neither set is yet cut down to the empty cells, or to the
// enemies.
typedef struct {
    CellSet quiet;
    CellSet captures;
} Reach;

typedef struct Kernel {
    int (*generate)(Position *position, Move *moves);
    int (*generate_noisy)(Position *position, Move *moves);
    int (*generate_unbanned)(Position *position, Move *moves); // with sequels, before bans
    // `moves` holds `depth` times the variant's max_moves.
    uint64_t (*perft)(Position *position, int depth, Move *moves);
    bool (*in_check)(const Position *position, Side side);
    CellSet (*attackers)(const Position *position, int cell, Side side);
    // Whether the man on `from` could take an enemy on `to` with a move of one leg.
    bool (*strikes)(const Position *position, int from, int to);
    // Where such a man on `from` could go without capturing, if just these cells were empty.
    CellSet (*quiet_reach)(const Position *position, Man man, int from, CellSet vacant);
    // Of the man on `from`, if he had this movement.
    Reach (*reach)(const Position *position, const Movement *movement, int from);
    // Where such a man on any of these cells could capture by it, whoever stands there.
    CellSet (*cover)(const Position *position, Man man, const Movement *movement, CellSet cells);
    // The cells from which it might attack `target`.
    CellSet (*sources)(const Movement *movement, int target);
    // Where the man on `from` can go by a plain move of his own, safe or not.
    CellSet (*targets)(const Position *position, int from);
    // Drops the moves that give check, and returns how many are left.
    int (*keep_unchecking)(Position *position, Move *moves, int count);
} Kernel;

// The name that a build of `family` has, such as kernel_plain_1.
#define KERNEL_PASTE(family, build) family##_##build
#define KERNEL_NAME(family, build) KERNEL_PASTE(family, build)

extern const Kernel kernel_plain_1, kernel_plain_2, kernel_plain_4;
extern const Kernel kernel_bmi_1, kernel_bmi_2, kernel_bmi_4;

// The builds of a family, in the order that kernel_build counts them.
#ifdef FERZ_BMI_KERNELS
#define KERNEL_BUILDS(family)                                                                      \
    {                                                                                              \
        &family##_plain_1, &family##_plain_2, &family##_plain_4, &family##_bmi_1, &family##_bmi_2, \
            &family##_bmi_4                                                                        \
    }
#else
#define KERNEL_BUILDS(family)                                                                      \
    { &family##_plain_1, &family##_plain_2, &family##_plain_4 }
#endif

// The fastest build that suits the variant and this processor.
int kernel_build(const Variant *variant);
const Kernel *kernel_choose(const Variant *variant);

#endif
