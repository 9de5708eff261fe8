// The flags that several commands share, and the game that they ask for.
#ifndef FERZ_CLI_FLAGS_H
#define FERZ_CLI_FLAGS_H

#include "cli/command.h"
#include "endgame/tablebase.h"
#include "engine/learn/choice.h"
#include "referee/game.h"

extern const Flag set_flag, fen_flag, setup_flag, first_flag, moves_flag, json_flag;
extern const Flag depth_flag, nodes_flag, time_flag, threads_flag, hash_flag, level_flag, seed_flag;
extern const Flag learnt_flag, no_learnt_flag;

#define START_FLAGS &setup_flag, &first_flag, &seed_flag, &fen_flag, &moves_flag
#define POSITION_FLAGS &set_flag, START_FLAGS
#define LEARNT_FLAGS &learnt_flag, &no_learnt_flag
#define SEARCH_FLAGS &level_flag, &time_flag, &depth_flag, &nodes_flag, &threads_flag, &hash_flag

// The first of these flags that was given, or NULL.
const Flag *flags_first_given(const Arguments *arguments, const Flag *const *flags);

// The game called `name`, with the changes of --set.
Request flags_request(const Arguments *arguments, const char *name);

// What SEARCH_FLAGS and --seed ask for, or else `usual`, whose time is dropped if another limit is
// given.
SearchOptions flags_search(const Arguments *arguments, SearchOptions usual);

// Reads the I/N of --shard.
bool flags_read_shard(const char *text, int *shard, int *shards, Fault *fault);

enum { MINUTE_MS = 60000 };

// Reads a time for learning, such as 0.5. It leaves `*time_ms` alone if the flag was not given.
bool flags_read_minutes(const Arguments *arguments, const Flag *flag, int64_t *time_ms,
                        Fault *fault);

// The size of the engine's hash table.
size_t flags_hash_mib(const Arguments *arguments);

// What LEARNT_FLAGS ask for.
LearntChoice flags_learnt(const Arguments *arguments);
// Says which file is used and by whom, and which is passed over. `learnt` may be NULL.
void report_learnt(const char *user, const Learnt *learnt, const Fault *warning);

// From the command line to a game. Each of these reports its own failures.
// Shows warnings too. Returns NULL on failure.
Variant *opening_variant(const Request *request);

// The position that --fen, --setup, --first and --moves come to, without its history.
Status opening_position(const Arguments *arguments, const Variant *variant, Position *position);

// Whether the start is left to a shuffle: the game has one, and no flag gives a position.
bool opening_shuffles(const Arguments *arguments, const Variant *variant);

// The game that POSITION_FLAGS ask for. `seed` is for a shuffle; with NULL, the set-up stays as it
// is written. Returns NULL on failure.
Game *opening_game(const Arguments *arguments, const Variant *variant, const uint64_t *seed);

// Endgame tables that are waited for, so that a verdict depends neither on timing nor on what the
// cache holds. Returns NULL on failure.
Tablebase *opening_tables(const Variant *variant);

// Opens the first operand with the seed of --seed if it is given, and hands the game to `use`.
Status opening_run(const Arguments *arguments,
                   Status (*use)(const Arguments *arguments, const Game *game));

#endif
