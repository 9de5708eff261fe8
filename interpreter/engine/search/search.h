// The engine: it finds a move in any variant, knowing only the compiled rules.
#ifndef FERZ_ENGINE_SEARCH_SEARCH_H
#define FERZ_ENGINE_SEARCH_SEARCH_H

#include "referee/game.h"

#include <stdatomic.h>

enum {
    ENGINE_DEFAULT_HASH_MIB = 16,
    LEVEL_BEGINNER = 1,
    LEVEL_FULL = 8,
    MAX_SEARCH_DEPTH = 100,
    MAX_SEARCH_PLIES = 128, // the longest line, with its checks and captures
    MAX_SEARCH_LINES = 256, // best moves that one search reports
};

// The parts of the search that can be switched off, so that a match can show what each one earns.
typedef enum {
    HEURISTIC_ASPIRATION = 1 << 0,
    HEURISTIC_HISTORY = 1 << 1,     // order moves by how they have done anywhere
    HEURISTIC_COUNTERMOVE = 1 << 2, // and by how they have done after the last few moves
    HEURISTIC_CORRECTION = 1 << 3,  // learn by how much the evaluation errs in like positions
    HEURISTIC_SINGULAR = 1 << 4,    // look deeper at a move that is much the best
    HEURISTIC_REDUCTION = 1 << 5,   // look less deep at late moves
    HEURISTIC_FUTILITY = 1 << 6,    // skip what is too far from the window, and the latest moves
    HEURISTIC_EXCHANGE = 1 << 7,    // skip moves that lose material
    HEURISTIC_NULL_MOVE = 1 << 8,
    HEURISTIC_FORCING = 1 << 9, // try checks and like threats early, and never skip them as late
    HEURISTIC_QUIET_CHECKS = 1 << 10, // try those in quiescence too, and more than one escape
    HEURISTIC_SUDDEN_WINS = 1 << 11,  // treat a threat of any win in one move as a check
    HEURISTIC_EXTENSION = 1 << 12,    // look deeper at safe threats, and at an only move

    // Without these, a win within the depth is always found.
    HEURISTICS_THAT_PRUNE = HEURISTIC_SINGULAR | HEURISTIC_REDUCTION | HEURISTIC_FUTILITY |
                            HEURISTIC_EXCHANGE | HEURISTIC_NULL_MOVE,
    // Without these and those, it looks no further than the depth, but for captures.
    HEURISTICS_THAT_EXTEND = HEURISTIC_QUIET_CHECKS | HEURISTIC_SUDDEN_WINS | HEURISTIC_EXTENSION,
} Heuristic;

typedef struct {
    int rank;       // 1 for the best move, 2 for the next best...
    int depth;      // the last that was finished
    int furthest;   // the most plies that any line was followed
    int score;      // in hundredths of a pawn, for the player to move; 0 if `mate` is not
    int mate;       // he wins (above 0) or loses in this many turns, by any ending; else 0
    uint64_t nodes; // of all threads
    int64_t time_ms;
    int hash_permille; // how full the table is
    int line_length;
    Move line[MAX_SEARCH_PLIES]; // the play that it expects; line[0] is its move
} SearchReport;

// A limit of 0 is none. The search ends at the first limit that it meets, or on finding a forced
// end. With one thread and no time limit, a new or cleared engine always gives the same result.
typedef struct {
    uint64_t nodes;
    int64_t time_ms;
    int depth; // plies, up to MAX_SEARCH_DEPTH

    // The player's clock, of which the engine takes what the position deserves.
    int moves_to_go; // before it is filled again; 0 if it never is
    int64_t clock_ms;
    int64_t increment_ms;
    const atomic_bool *pondering; // while this is set, time cannot end the search; or NULL

    const Move *candidates; // if `candidate_count` is not 0, only these legal moves are tried
    int candidate_count;
    int lines;               // how many best moves to find, up to MAX_SEARCH_LINES; 0 means 1
    int threads;             // up to MAX_THREADS; 0 means 1
    int level;               // LEVEL_BEGINNER to LEVEL_FULL; 0 means full
    uint64_t seed;           // picks the misjudgements of the levels below full
    const atomic_bool *stop; // another thread or a signal handler may set it; or NULL
    bool uses_tables; // the game's and those in its cache, at full level; the result then depends
                      // on them
    unsigned without; // Heuristic bits, for experiments
    const struct Margins *margins; // likewise; NULL for the tuned ones

    // Called for each line after each depth, on the caller's thread; or NULL.
    void (*progress)(const SearchReport *report, void *context);
    void *context;
} SearchOptions;

// The evaluation of one variant and a hash table. It runs one search at a time.
typedef struct Engine Engine;

// The variant must outlive it. Returns NULL if memory is short.
Engine *engine_new(const Variant *variant, size_t hash_mib);
void engine_free(Engine *engine);

// Forgets what earlier searches found.
void engine_clear(Engine *engine);

// From now on it evaluates with this net, which is of its variant and must outlive its use; or with
// none, for NULL. It is cleared too.
struct Net;
void engine_use_net(Engine *engine, const struct Net *net);
const struct Net *engine_net(const Engine *engine);

// What the engine takes a man to be worth, in hundredths of a pawn.
int engine_piece_value(const Engine *engine, Man man);

// Searches the game's current position. However soon it is stopped, the line starts with a legal
// move; it is empty only if there is none. Returns false if memory is short.
bool engine_search(Engine *engine, const Game *game, const SearchOptions *options,
                   SearchReport *report);

#endif
