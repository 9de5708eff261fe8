// What both protocols keep: a game, an engine, and a search that runs while commands are read.
#ifndef FERZ_PROTOCOL_HOST_H
#define FERZ_PROTOCOL_HOST_H

#include "engine/learn/choice.h"
#include "load/names.h"
#include "protocol/channel.h"
#include "tools/exchange/import.h"

#include "load/document.h"
#include "load/folders.h"
#include <pthread.h>

// The games that the engine offers.
typedef struct {
    const char *id; // the file's name without its ending
    Request request;
    bool is_bundled;
    const Import *import; // the variants.ini that it is a game of, or NULL
    int index;            // there
} ShelfGame;

typedef struct {
    Arena *arena;
    ShelfGame *games; // no two have one id
    GameFile *files;  // the same games, for names_offer
    int count;
    size_t capacity;
    Import **imports;
    size_t import_count, import_capacity;
} Shelf;

// Lists the game `own`, if it is not NULL; then those of `paths`, which are files or folders with
// `:` between them; then those of `ferz list`. The changes of `own` must outlive the shelf. Either
// way, release it with shelf_free.
bool shelf_fill(Shelf *shelf, const ShelfGame *own, const char *paths, Fault *fault);
void shelf_free(Shelf *shelf);
// Reports what is wrong with the games of each variants.ini, and compiles none.
void shelf_check(const Shelf *shelf, Text *report);
// As variant_open.
Variant *shelf_open(const ShelfGame *game, Diagnostics *diagnostics);

// The options' names, in both protocols.
#define OPTION_USE_LEARNT "UseLearnt"
#define OPTION_LEARNT_FILE "LearntFile"

enum { MAX_HASH_MIB = 1 << 20, USUAL_OVERHEAD_MS = 10, MAX_OVERHEAD_MS = 5000 };

typedef struct {
    Channel channel;
    Names names;
    Shelf shelf;
    bool has_own_game; // the first on the shelf was asked for at the start

    Request request;        // of the present game
    Variant *written;       // its rules
    Variant *shuffled;      // the same with shuffled castling; NULL until that is needed
    const Variant *variant; // whichever of the two is in play
    Game *game;
    struct Tablebase *tables; // of the variant; NULL if memory was short
    Engine *engine;           // NULL until it is needed
    int hash_mib, threads, level, lines, overhead_ms;
    uint64_t seed;

    LearntChoice learnt_choice;
    Text learnt_path; // the choice's, if an option gave it
    LearntWatch learnt_watch;
    bool is_learnt_settled;                   // it is not looked at again until the next game
    bool has_learnt_news;                     // that has not been told
    const char *note_prefix, *warning_prefix; // of the lines that tell of it

    // While `searching`, the game and the engine belong to the search.
    bool searching;
    bool is_endless; // its result is held back until it is stopped
    int mate_moves;  // a win in so many is asked for; or 0
    SearchOptions options;
    SearchReport report;
    bool had_memory;
    atomic_bool stop, pondering, done;
    pthread_t thread;

    bool quitting;
} Host;

// How a protocol answers. Each is given the `context` of host_serve.
typedef struct {
    void (*obey)(void *context, Line *line);
    // Looks at each line that waits during a search. Returns true if it has dealt with it.
    bool (*interrupt)(void *context, Line *line);
    void (*conclude)(void *context); // a search has ended
    void (*idle)(void *context);     // nothing waits; may be NULL
} Answers;

// Starts with the game of `request`, or with the usual one if its name is NULL. The request must
// outlive the host. Returns NULL after reporting why.
Host *host_new(int input, FILE *output, const Request *request, Diagnostics *diagnostics);
void host_free(Host *host);

// Answers until the input ends or `quitting` is set.
void host_serve(Host *host, const Answers *answers, void *context);

// The game on the shelf that any program calls `name`, or NULL. `shuffled` is as in a NamedGame.
const ShelfGame *host_find(Host *host, const char *name, bool *shuffled, Fault *fault);

// Changes to the start of `variant`, which it now owns. If memory is short it frees that instead.
// The changes of the request that it came from must outlive the host.
bool host_adopt(Host *host, Variant *variant, const Request *request, Fault *fault);
// The present game's rules: with shuffled castling if that is asked for and can be had. Returns
// NULL on failure.
const Variant *host_rules(Host *host, bool shuffled, Fault *fault);
// Changes to `game`, which it now owns, and which is under rules from host_rules.
void host_take_game(Host *host, Game *game);
// Starts again from a position under such rules.
bool host_restart(Host *host, const Position *start, Fault *fault);
// Goes back to the start of the present game, with an engine that remembers nothing.
bool host_new_game(Host *host, bool shuffled, Fault *fault);
// Offers the games of `paths`, as shelf_fill has them, in place of those of earlier paths.
bool host_set_paths(Host *host, const char *paths, Fault *fault);
void host_set_hash(Host *host, int mib);
void host_use_learnt(Host *host, bool is_on);
// "" is for the game's own file.
void host_set_learnt_path(Host *host, const char *path);

// Makes the engine if there is none, and gives it its learnt file. After a fault it may have the
// usual hash size, or be NULL.
bool host_prepare(Host *host, Fault *fault);
// Says which file that is, if it has not yet. A search does so too.
void host_tell_of_learnt(Host *host);

// Starts a search with these limits and the host's settings. The engine must be there.
void host_search(Host *host, SearchOptions limits, bool is_endless);

// What is left of a clock once the overhead is set aside: at least 1.
int64_t host_usable_ms(const Host *host, int64_t clock_ms);

// Adds a space and each move of the report's line. `write` is given `dialect`.
typedef void DialectWriter(const void *dialect, const Position *position, Move move, Text *out);
void host_write_line(const Host *host, const SearchReport *report, DialectWriter *write,
                     const void *dialect, Text *out);

// Ferz as an engine for another program. docs/protocols.md has the commands.
// Each answers until `quit` or the end of the input. It fails only if it cannot start.
typedef bool Server(Host *host, Fault *fault);

bool uci_serve(Host *host, Fault *fault);
bool xboard_serve(Host *host, Fault *fault);

#endif
