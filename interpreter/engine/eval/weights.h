// The numbers that turn facts about any game into a score. One set serves all games.
#ifndef FERZ_ENGINE_EVAL_WEIGHTS_H
#define FERZ_ENGINE_EVAL_WEIGHTS_H

// What a man is for, judged from how he moves.
typedef enum {
    ROLE_PLODDER, // a weak leaper, such as the fers
    ROLE_LEAPER,
    ROLE_BOUND_RIDER, // one that can reach only part of the board
    ROLE_RIDER,
    ROLE_HEAVY, // as strong as two minor pieces, or more
    ROLE_ROYAL,
    ROLE_PAWN,
    ROLES,
} Role;

enum {
    OFFICER_ROLES = ROLE_ROYAL, // the roles before it
    PIECE_ROLES = ROLE_PAWN,
    MARCH_STEPS = 6, // distances to a promotion or a goal that have a weight each
    FEW_LEFT = 4,    // the same for what is left of a count
    THREAT_TERMS = 13,
    TURNS = 2, // the side that waits, then the side to move
};

// Each row is a name and how many weights it has. They are in about hundredths of a chess pawn,
// for each unit of the thing named; a SHARE is in hundredths of another value.
#define WEIGHT_TABLE(ROW)                                                                          \
    /* What a man is worth: values.c */                                                            \
    ROW(LEAPS, 1)                                                                                  \
    ROW(CROWDED_SLIDES, 1)                                                                         \
    ROW(OPEN_SLIDES, 1)                                                                            \
    ROW(COMPOUND, 1)                                                                               \
    ROW(SWAY, 1)                                                                                   \
    ROW(CONTACTS, 1)                                                                               \
    ROW(CAPTURE_SURPLUS, 1)                                                                        \
    ROW(CONFINEMENT, 1)                                                                            \
    ROW(CONFINED_MOVES, 1)                                                                         \
    ROW(OFFICER, 1)                                                                                \
    ROW(PAWN, 1)                                                                                   \
    ROW(PROMOTION_GAIN, 1)                                                                         \
    ROW(RECYCLED, 1)                                                                               \
    ROW(RECYCLED_SHARE, 1)                                                                         \
    ROW(SWEEPING, 1)                                                                               \
    ROW(SWEEPING_SHARE, 1)                                                                         \
    ROW(HELD, 1)                                                                                   \
    ROW(HELD_SHARE, 1)                                                                             \
    ROW(FIRST_HELD, 1)                                                                             \
    ROW(FROZEN, 1)                                                                                 \
    ROW(FROZEN_SHARE, 1)                                                                           \
    ROW(BURDEN, 1)                                                                                 \
    ROW(BURDEN_SHARE, 1)                                                                           \
    ROW(BURDENED_MOVES, 1)                                                                         \
    ROW(BURDENED_THREATS, THREAT_TERMS) /* in place of PAWN_THREAT to RESTRAINT */                 \
    /* Where he stands: values.c */                                                                \
    ROW(REACH, ROLES)                                                                              \
    ROW(CONTROL, ROLES)                                                                            \
    ROW(CENTRE, ROLES)                                                                             \
    ROW(ADVANCE, ROLES)                                                                            \
    ROW(FAR_ADVANCE, ROLES)                                                                        \
    ROW(CENTRAL_ADVANCE, ROLES)                                                                    \
    ROW(HOME, ROLES)                                                                               \
    ROW(MARCH, MARCH_STEPS)                                                                        \
    ROW(MARCH_GAIN, 1)                                                                             \
    ROW(OFFICER_MARCH_GAIN, 1)                                                                     \
    ROW(ROYAL_GOAL, MARCH_STEPS)                                                                   \
    ROW(GOAL, MARCH_STEPS)                                                                         \
    ROW(MOBILITY, PIECE_ROLES)                                                                     \
    ROW(FIRST_MOBILITY, PIECE_ROLES)                                                               \
    /* Pawns: pawns.h */                                                                           \
    ROW(PASSED, MARCH_STEPS)                                                                       \
    ROW(PASSED_GAIN, MARCH_STEPS)                                                                  \
    ROW(CONNECTED_ADVANCE, 1)                                                                      \
    ROW(ISOLATED, 1)                                                                               \
    ROW(DOUBLED, 1)                                                                                \
    ROW(BACKWARD, 1)                                                                               \
    ROW(WEAK_UNOPPOSED, 1)                                                                         \
    ROW(SUPPORTED, 1)                                                                              \
    ROW(ABREAST, 1)                                                                                \
    ROW(RAMMED, 1)                                                                                 \
    ROW(PASSER_BLOCKED, 1)                                                                         \
    ROW(PASSER_SAFE, 1)                                                                            \
    ROW(PASSER_FREE, 1)                                                                            \
    ROW(PASSER_ESCORT, 1)                                                                          \
    ROW(PASSER_PURSUIT, 1)                                                                         \
    ROW(PASSER_UNSTOPPABLE, 1)                                                                     \
    /* Pieces: pieces.h */                                                                         \
    ROW(INVASION, PIECE_ROLES)                                                                     \
    ROW(NEAR_ENEMY_ROYAL, PIECE_ROLES)                                                             \
    ROW(NEAR_OWN_ROYAL, OFFICER_ROLES)                                                             \
    ROW(OUTPOST, OFFICER_ROLES)                                                                    \
    ROW(HALF_OPEN_LINE, OFFICER_ROLES)                                                             \
    ROW(OPEN_LINE, OFFICER_ROLES)                                                                  \
    ROW(PAWN_CROWD, OFFICER_ROLES)                                                                 \
    ROW(OWN_PAWNS_IN_RANGE, OFFICER_ROLES)                                                         \
    ROW(ENEMY_PAWNS_IN_RANGE, OFFICER_ROLES)                                                       \
    ROW(COMPLEMENT, OFFICER_ROLES)                                                                 \
    ROW(PAWN_THREAT, TURNS)                                                                        \
    ROW(LESSER_THREAT, TURNS)                                                                      \
    ROW(HANGING_PIECE, TURNS)                                                                      \
    ROW(HANGING_PAWN, TURNS)                                                                       \
    ROW(PRESSED, 1)                                                                                \
    ROW(LOOSE_PIECE, 1)                                                                            \
    ROW(LOOSE_PAWN, 1)                                                                             \
    ROW(SPACE, 1)                                                                                  \
    ROW(RESTRAINT, 1)                                                                              \
    /* Royal safety: royals.h */                                                                   \
    ROW(EXPOSED_CENTRE, 1)                                                                         \
    ROW(EXPOSED_ADVANCE, 1)                                                                        \
    ROW(SHELTER, 1)                                                                                \
    ROW(CLOSE_SHELTER, 1)                                                                          \
    ROW(OPEN_FLANK, 1)                                                                             \
    ROW(STORM, 1)                                                                                  \
    ROW(CASTLING_RIGHT, 1)                                                                         \
    ROW(ROYAL_NEAR_PAWNS, 1)                                                                       \
    ROW(DANGER, 1)                                                                                 \
    ROW(DANGER_ATTACKER, OFFICER_ROLES)                                                            \
    ROW(DANGER_FORCE, 1)                                                                           \
    ROW(DANGER_HELD, 1)                                                                            \
    ROW(DANGER_HIT, 1)                                                                             \
    ROW(DANGER_WEAK, 1)                                                                            \
    ROW(DANGER_GUARDED, 1)                                                                         \
    ROW(DANGER_HOLE, 1)                                                                            \
    ROW(DANGER_CHECK, 1)                                                                           \
    ROW(DANGER_DROP_CHECK, 1)                                                                      \
    ROW(DANGER_PERIL, 1)                                                                           \
    ROW(DANGER_HARRIED, 1)                                                                         \
    ROW(OPEN_STEP, 1)                                                                              \
    /* Nearness to the endings: kernel.c */                                                        \
    ROW(SPARE_MEN, FEW_LEFT)                                                                       \
    ROW(COUNT_LEFT, FEW_LEFT)                                                                      \
    ROW(LAST_OF_KIND, 1)                                                                           \
    ROW(LAST_ATTACKED, 1)                                                                          \
    ROW(HUNT_CORNER, 1)                                                                            \
    ROW(HUNT_APPROACH, 1)                                                                          \
    ROW(HUNT_ROOM, 1)                                                                              \
    ROW(PAWNLESS_SHARE, FEW_LEFT)                                                                  \
    ROW(PAWNLESS_BARING_SHARE, FEW_LEFT)                                                           \
    ROW(HAVEN_SHARE, FEW_LEFT)                                                                     \
    ROW(TEMPO, 1)                                                                                  \
    ROW(TEMPO_HANDS, 1)

#define WEIGHT_INDEX(name, count) W_##name, W_LAST_##name = W_##name + (count)-1,
enum { WEIGHT_TABLE(WEIGHT_INDEX) WEIGHT_COUNT };
_Static_assert(W_RESTRAINT + 1 - W_PAWN_THREAT == THREAT_TERMS, "each has its double");

// A score passes from the first to the second as pieces leave the board.
typedef enum { STAGE_OPENING, STAGE_ENDING, STAGES } Stage;

typedef struct {
    float at[WEIGHT_COUNT][STAGES];
} Weights;

// Written by the tuner in tests/tune/.
extern const Weights tuned_weights;

#endif
