// Ferz: the rules of any chess variant that a YAML file describes, and an engine that plays it.
//
// Objects   All are opaque. Release each with its `_free`, in any order. Only `_free` takes NULL
//           for an object.
// Errors    A function that can fail takes `ferz_error **error` last. On failure it returns NULL,
//           false or -1, changes nothing, and stores an error that you must free. On success it
//           stores NULL. Pass NULL if you do not want to know why. Nothing prints or exits.
// Strings   UTF-8, ending in NUL. Yours are not kept. Those returned belong to their object and
//           last as long as it does, unless their function says otherwise.
// Threads   Any number of threads may share a variant. Every other object is for one thread at a
//           time, except in ferz_search_cancel.
// Growth    Later 1.x versions add functions and constants, and change none. Each enum is an int.
#ifndef FERZ_H
#define FERZ_H

#include <stdbool.h>
#include <stdint.h>

#define FERZ_VERSION_MAJOR 1
#define FERZ_VERSION_MINOR 0
#define FERZ_VERSION_PATCH 0

#ifdef __GNUC__
#define FERZ_API __attribute__((visibility("default")))
#else
#define FERZ_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferz_error ferz_error;     // what is wrong and where: the first of a list
typedef struct ferz_variant ferz_variant; // compiled rules, which never change
typedef struct ferz_game ferz_game;       // a starting position and the moves since
typedef struct ferz_engine ferz_engine;   // what the computer knows of a variant, and remembers
typedef struct ferz_search ferz_search;   // one question to an engine, and its answer

// The version of the library that is running, such as "1.0.0".
FERZ_API const char *ferz_version(void);

// ---- Errors ----

typedef enum ferz_kind {
    FERZ_KIND_WARNING = 0,   // a likely mistake in rules or a FEN, which are still used
    FERZ_KIND_BAD_INPUT = 1, // bad rules, a file that cannot be read, a bad FEN, move or set-up
    FERZ_KIND_BAD_CALL = 2,  // an argument out of range, or objects that do not go together
    FERZ_KIND_NO_MEMORY = 3  // the same call may work later
} ferz_kind;

// Frees a whole list, given its first error.
FERZ_API void ferz_error_free(ferz_error *error);
// NULL after the last. Only loading gives more than one: its errors, then its warnings.
FERZ_API const ferz_error *ferz_error_next(const ferz_error *error);
FERZ_API ferz_kind ferz_error_kind(const ferz_error *error);
// The cause, on one line. The wording may change between versions.
FERZ_API const char *ferz_error_message(const ferz_error *error);
// What to do about it, or NULL.
FERZ_API const char *ferz_error_hint(const ferz_error *error);
// The file at fault; or "FEN", "move" or "set-up" for such a text; or NULL if there is no place.
FERZ_API const char *ferz_error_file(const ferz_error *error);
// Both count from 1, the column in characters. They are 0 if there is no place.
FERZ_API int ferz_error_line(const ferz_error *error);
FERZ_API int ferz_error_column(const ferz_error *error);
// All of that as `ferz check` shows it, with the line and a caret, in whole lines.
FERZ_API const char *ferz_error_text(const ferz_error *error);

// ---- Variants ----

// Flags for loading. Pass 0 for none.
enum {
    // Leaves out the `proved-draw` ending, so that asking for a result never waits for a table.
    FERZ_LOAD_NO_TABLES = 1
};

// `name` is a path, or a game's name as `ferz list` gives it.
FERZ_API ferz_variant *ferz_variant_load(const char *name, unsigned flags, ferz_error **error);
// Reads `yaml` as if it were the file at the path `file`, which need not exist and may be NULL.
FERZ_API ferz_variant *ferz_variant_load_string(const char *yaml, const char *file, unsigned flags,
                                                ferz_error **error);
FERZ_API void ferz_variant_free(ferz_variant *variant);
// The first warning from loading, or NULL. The list belongs to the variant.
FERZ_API const ferz_error *ferz_variant_warnings(const ferz_variant *variant);
// Such as "dartboard" and "Dartboard Chess".
FERZ_API const char *ferz_variant_name(const ferz_variant *variant);
FERZ_API const char *ferz_variant_title(const ferz_variant *variant);
// The name of a set-up, or NULL past the last. Number 0 is the standard one.
FERZ_API const char *ferz_variant_setup(const ferz_variant *variant, int index);

// ---- Games ----

typedef enum ferz_side { FERZ_SIDE_WHITE = 0, FERZ_SIDE_BLACK = 1 } ferz_side;

typedef enum ferz_notation {
    FERZ_NOTATION_COORDINATES = 0, // "g1f3"
    FERZ_NOTATION_SAN = 1          // "Nf3"
} ferz_notation;

typedef enum ferz_result {
    FERZ_RESULT_NONE = 0, // the game goes on
    FERZ_RESULT_WHITE_WINS = 1,
    FERZ_RESULT_BLACK_WINS = 2,
    FERZ_RESULT_DRAW = 3
} ferz_result;

// A game at the variant's standard set-up.
FERZ_API ferz_game *ferz_game_new(const ferz_variant *variant, ferz_error **error);
FERZ_API void ferz_game_free(ferz_game *game);

// Each of these starts the game afresh: from a FEN; from a named set-up, or for NULL the standard
// one; or from the standard one as `seed` shuffles it, if the variant has a `shuffle`.
FERZ_API bool ferz_game_start_fen(ferz_game *game, const char *fen, ferz_error **error);
FERZ_API bool ferz_game_start_setup(ferz_game *game, const char *name, ferz_error **error);
FERZ_API bool ferz_game_start_shuffled(ferz_game *game, uint64_t seed, ferz_error **error);
// What was amiss in the FEN that the game started from, such as a castling right that was dropped;
// or NULL. It belongs to the game, until that starts afresh.
FERZ_API const ferz_error *ferz_game_warnings(const ferz_game *game);

// The string lasts until the position changes.
FERZ_API const char *ferz_game_fen(ferz_game *game, ferz_error **error);
// In a game with several moves a turn, the same side may be to move after a move.
FERZ_API ferz_side ferz_game_turn(const ferz_game *game);
// How many moves he may still make in this turn, the next included: 1 in most games. A check may
// end the turn sooner.
FERZ_API int ferz_game_moves_left(const ferz_game *game);
FERZ_API bool ferz_game_in_check(const ferz_game *game);
// How many moves have been played, and so can be undone.
FERZ_API int ferz_game_plies(const ferz_game *game);

// A game that ends by its history or by a proof, such as a repetition or a dead position, still has
// legal moves and may be played on. So ask for the result: do not wait for the moves to run out.
// Under `proved-draw` these two wait while an endgame table is built, once for the variant, in
// memory. Where memory is too short for a proof, the game goes on.
FERZ_API ferz_result ferz_game_result(ferz_game *game);
// The name of the ending, such as "checkmate", or NULL while the game goes on.
FERZ_API const char *ferz_game_reason(ferz_game *game);

// The legal moves are numbered from 0, in an order that may change between versions.
FERZ_API int ferz_game_move_count(const ferz_game *game);
// The string lasts until the position changes.
FERZ_API const char *ferz_game_move(ferz_game *game, int index, ferz_notation notation,
                                    ferz_error **error);
// The index of a move in either notation, or -1. The error says why the move is illegal.
FERZ_API int ferz_game_find_move(const ferz_game *game, const char *move, ferz_error **error);

FERZ_API bool ferz_game_play(ferz_game *game, const char *move, ferz_error **error);
// Much faster, since no text is read.
FERZ_API bool ferz_game_play_index(ferz_game *game, int index, ferz_error **error);
// Takes back the last move. Returns false if there is none.
FERZ_API bool ferz_game_undo(ferz_game *game);

// ---- Searching ----

// Each is 0 until it is set. A search ends at the first limit that it meets, on finding a forced
// end, or when it is cancelled. With one thread and no time limit, a new engine with the same
// learnt file always gives the same answer.
typedef enum ferz_option {
    FERZ_OPTION_DEPTH = 0,   // plies, up to 100; 0 for no limit
    FERZ_OPTION_NODES = 1,   // positions; 0 for no limit
    FERZ_OPTION_TIME_MS = 2, // milliseconds, up to INT32_MAX; 0 for no limit
    FERZ_OPTION_THREADS = 3, // up to 256; 0 for 1. It uses fewer if the system allows no more
    FERZ_OPTION_LEVEL = 4,   // from 1 (beginner) to 8 (full); 0 for full
    FERZ_OPTION_SEED = 5     // picks the slips of the levels below full
} ferz_option;

// `hash_mib` is the size of its memory of positions, in MiB, up to 65536; 0 for 16.
FERZ_API ferz_engine *ferz_engine_new(const ferz_variant *variant, int hash_mib,
                                      ferz_error **error);
FERZ_API void ferz_engine_free(ferz_engine *engine);

// A new engine uses the file that `ferz learn` made for its rules, if there is one. This gives the
// path of the file in use, or NULL.
FERZ_API const char *ferz_engine_learnt(const ferz_engine *engine);
// Why a new engine passed a file over, or NULL. It belongs to the engine.
FERZ_API const ferz_error *ferz_engine_warning(const ferz_engine *engine);
// Changes to the file at `path`, or to none for NULL, and forgets earlier searches. Fails, changing
// nothing, if the file cannot be used or the engine is running a search.
FERZ_API bool ferz_engine_use_learnt(ferz_engine *engine, const char *path, ferz_error **error);

// Takes a copy of the game, which must be of the engine's variant.
FERZ_API ferz_search *ferz_search_new(ferz_engine *engine, const ferz_game *game,
                                      ferz_error **error);
// Not while it runs: cancel it, and wait for ferz_search_run to return.
FERZ_API void ferz_search_free(ferz_search *search);
FERZ_API bool ferz_search_set(ferz_search *search, ferz_option option, uint64_t value,
                              ferz_error **error);
// Returns when the search ends. Fails if the engine is running another. Running it again replaces
// the answer and its strings.
FERZ_API bool ferz_search_run(ferz_search *search, ferz_error **error);
// Ends the search soon, with the best move so far. It holds for good, so it may come before the
// run. Call it from any thread, or from a signal handler.
FERZ_API void ferz_search_cancel(ferz_search *search);

// The play that the engine expects, or NULL past its end. Ply 0 is the best move, which is there
// after any run unless no move is legal.
FERZ_API const char *ferz_search_move(const ferz_search *search, int ply, ferz_notation notation);
// In hundredths of a pawn, for the player to move; 0 if there is a mate.
FERZ_API int ferz_search_score(const ferz_search *search);
// The turns until that player wins, or if negative loses, by any ending; else 0.
FERZ_API int ferz_search_mate(const ferz_search *search);
// The work done.
FERZ_API int ferz_search_depth(const ferz_search *search);
FERZ_API uint64_t ferz_search_nodes(const ferz_search *search);

#ifdef __cplusplus
}
#endif

#endif
