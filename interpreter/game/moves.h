// Legal moves and attacks. Every `moves` buffer holds at least the variant's `max_moves`.
#ifndef FERZ_GAME_MOVES_H
#define FERZ_GAME_MOVES_H

#include "game/position.h"

// Returns NULL if memory is short. Release it with free.
Move *moves_new_buffer(const Variant *variant);

// The moves open to the player: none if an ending has been reached on the board. Returns the count.
int moves_legal(const Position *position, Move *moves);

// For searches. These two ignore endings, and borrow the position to try odd moves on.
int moves_generate(Position *position, Move *moves);
// Only captures, promotions and moves with claims.
int moves_generate_noisy(Position *position, Move *moves);

// As those two, but where the variant `defers_safety` they may list unsafe moves too, so ask
// move_is_safe before playing one.
int moves_generate_untried(Position *position, Move *moves);
int moves_generate_noisy_untried(Position *position, Move *moves);

// Whether the mover's royal men are safe after `move`, or after some sequel that it still lacks.
bool move_is_safe(Position *position, Move move);

// The men of either side that other men keep from moving.
CellSet moves_frozen(const Position *position);

// The pass of the player to move, legal or not: by his one royal man, or else his first man.
// NO_MOVE if he has none on the board.
Move move_pass(const Position *position);

// Whether a royal man of `side` is attacked.
bool moves_in_check(const Position *position, Side side);

// Whether a move, not yet made, leaves the mover's opponent in check.
bool move_gives_check(const Position *position, Move move);

// The same, but quicker, since it borrows the position.
bool move_checks(Position *position, Move move);

// Drops the moves that give check, and returns how many are left.
int moves_keep_unchecking(Position *position, Move *moves, int count);

// The men of `side` that could take an enemy on `cell`, pinned or not.
CellSet moves_attackers(const Position *position, int cell, Side side);

// Who attacks the first royal man of `side` that is attacked at all, and that man's cell.
CellSet moves_checkers(const Position *position, Side side, int *royal);

// The pairs that the player to move may claim, in written order. Returns the count.
int claims_standing(const Position *position, const ClaimPair *pairs[MAX_CLAIMS]);

#endif
