// The endgame tables of one game, and the way in to them. A table gives the exact value of every
// position of one material. Tables are generated, or read from the cache, as they are needed: while
// the caller waits, or during play on a thread of their own. All threads may share a Tablebase.
#ifndef FERZ_ENDGAME_TABLEBASE_H
#define FERZ_ENDGAME_TABLEBASE_H

#include "endgame/dtm.h"
#include "endgame/material.h"

#include <stdatomic.h>

typedef struct {
    Material material; // being built
    int number, count; // among the tables that are needed, from 1
    int ply;           // that it has got to; -1 in its first pass
    double share;      // of that pass
} TableProgress;

// All zeros builds on one thread, in memory alone, while the caller waits.
typedef struct {
    bool uses_cache;
    const char *folder;    // of the cache; NULL for the usual one
    uint64_t cache_bytes;  // 0 for MAX_CACHE_MIB
    uint64_t memory_bytes; // 0 for three quarters of the machine's
    int threads;
    const atomic_bool *stop; // once it is set, every build fails; or NULL
    // For play: builds and tablebase_recall are left to a thread of their own, and only a
    // proof waits, for the cache.
    bool in_background;

    // Called on the thread that builds; or NULL. A note is of trouble that was got round.
    void (*progress)(const TableProgress *progress, void *context);
    void (*note)(const char *message, void *context);
    void *context;
} TablebaseOptions;

typedef struct Tablebase Tablebase;

// Whether the game's rules promise all that exact tables need. If not, the fault says why.
bool tablebase_suits(const Variant *variant, Fault *fault);

// Cheap, and for any game: where tables do not suit, it stays empty. The variant must outlive it.
// Returns NULL if memory is short.
Tablebase *tablebase_new(const Variant *variant, TablebaseOptions options);
// The same, with the cache, in the background, and in a quarter of the machine's memory.
Tablebase *tablebase_for_play(const Variant *variant);
// Gives up any build in the background.
void tablebase_free(Tablebase *tables);

// What it holds so far. With each table it holds all those that its moves lead to.
const struct TableSet *tablebase_set(const Tablebase *tables);
// The most men in any of them, which may rise at any time.
const atomic_int *tablebase_most_men(const Tablebase *tables);
// NO_DTM unless one of them holds the position. It never waits.
Dtm tablebase_probe(const Tablebase *tables, const Position *position);

// These two wait until the set has the material's table, or all that the position needs.
const struct DtmTable *tablebase_build(Tablebase *tables, Material material, Fault *fault);
bool tablebase_build_for(Tablebase *tables, const Position *position, Fault *fault);

// For the `proved-draw` ending: whether the position has at most `men` men and no castling rights,
// and its table calls it drawn. In the background, the answer is no while that table is being
// built.
bool tablebase_proves_draw(Tablebase *tables, const Position *position, int men);
// Whether such a build is still to come or under way. Ask this first, or one may end in between.
bool tablebase_is_proving(Tablebase *tables, const Position *position, int men);
// For a system with no threads, and only there: fetches, while the caller waits, the tables that
// the last position left to the background. One that cannot be had is not asked for again.
void tablebase_grant_wishes(Tablebase *tables, bool may_build);

// For the engine: takes from the cache the tables that a few captures could lead to. Builds none.
void tablebase_recall(Tablebase *tables, const Position *position);

#endif
