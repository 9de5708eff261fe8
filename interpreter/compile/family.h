// A family of rules, such as a way to capture or to win, is one file in families/ that fills in a
// Family: its keys, how they compile, what they do in play, and how they are told. Other code may
// ask what a move did (game/effects.h) and what the rules promise, but never which rule is on.
//
// Every part but the name, the key and `compile` may be left out. A family that fills in nothing
// else is slow and weakly played, and has no endgame tables, but nothing is ever wrong.
#ifndef FERZ_COMPILE_FAMILY_H
#define FERZ_COMPILE_FAMILY_H

#include "compile/board/board.h"
#include "compile/moves/move_rule.h"
#include "load/node.h"

// Of the layers that call the parts below.
typedef uint64_t Move;
typedef uint8_t Man;
typedef struct Compiler Compiler;
typedef struct Lint Lint;
typedef struct Ending Ending;
typedef struct Position Position;
typedef struct Undo Undo;
typedef struct Cycles Cycles;
struct Writer;

// What a family leaves as it is in chess. A game has a promise only if all of its families make it,
// so one that is added here is safe until each of them has thought about it.
typedef enum {
    // A man is attacked just when an enemy's route to him is open.
    PROMISE_ROUTES_DECIDE_CHECK = 1 << 0,
    // A capture takes only the men that its path meets, and the captor stays.
    PROMISE_PLAIN_CAPTURES = 1 << 1,
    // It never takes a royal man off the board.
    PROMISE_ROYALS_STAY = 1 << 2,
    // No man leaves the board but in a move that captures.
    PROMISE_ONLY_CAPTURES_REMOVE = 1 << 3,
    // It may take men off, but it never adds, shifts or converts one, nor lowers a counter.
    PROMISE_ONLY_REMOVES = 1 << 4,
    // It forbids no move that is safe.
    PROMISE_BANS_NOTHING = 1 << 5,
    // A player may always decline a capture, if he has another move.
    PROMISE_MAY_REST = 1 << 6,
    // A quiet move that does not mate never wins, nor comes nearer to it.
    PROMISE_NO_RACE = 1 << 7,
    // The sides take turns, with one move each.
    PROMISE_SIDES_ALTERNATE = 1 << 8,
    // It needs to know nothing but the position, with its counters.
    PROMISE_NO_HISTORY = 1 << 9,
    // Its facts and endings hold all that a file can set in it, and it treats cells and sides alike
    // where they do. Endgame tables take their symmetries and their names from these.
    PROMISE_FACTS_SAY_ALL = 1 << 10,
    // One more man on the board can give check, or leave a player with no move, only as in chess:
    // by his own attack, or by standing on a path. Only a path or a royal man can end a check.
    PROMISE_TRAPS_ARE_LOCAL = 1 << 11,
    // A move that neither captures, claims nor promotes wins no material.
    PROMISE_QUIET_GAINS_NOTHING = 1 << 12,
    // It adds no move, unless by a right that the position holds: a man goes where his paths lead.
    PROMISE_PATHS_SAY_ALL = 1 << 13,
    // Its endings happen just when their measures say, with the results that they list; or else
    // they come late, and only draw or punish a cycle.
    PROMISE_PLAIN_ENDINGS = 1 << 14,
    // It carries no man on from the cell where his move ends.
    PROMISE_MOVERS_STAY = 1 << 15,
} Promise;

// With all of these, the routes to a royal man tell which moves are safe.
#define PROMISES_OF_SAFETY                                                                         \
    (PROMISE_ROUTES_DECIDE_CHECK | PROMISE_PLAIN_CAPTURES | PROMISE_ROYALS_STAY)

// What any family must promise for a few men to be solved, or proved dead: play keeps to them, and
// to positions that they and one counter describe.
#define PROMISES_OF_ENDGAMES                                                                       \
    (PROMISE_ONLY_REMOVES | PROMISE_SIDES_ALTERNATE | PROMISE_NO_HISTORY | PROMISE_PATHS_SAY_ALL | \
     PROMISE_PLAIN_ENDINGS)

// What a family makes impossible. A game has a bar if any of its families sets it.
typedef enum {
    BARS_CHECKS = 1 << 0,         // no move gives check
    BARS_ROYAL_CAPTURES = 1 << 1, // no royal man captures, unless his side may lose him
    BARS_DECLINING = 1 << 2,      // where a capture is legal, only captures are
} Bar;

// Whose rules are being read.
typedef struct {
    Side side;
    bool mirrored; // cells were written from White's side and are wanted for Black
} View;

// A number for each side that the position keeps. It is hashed, undone, shown and written in FEN.
typedef struct {
    const char *verb, *noun; // "scored" and "point", for "White has scored 1 of 3 points"
    // In JSON: a position's counts, and the game's limit.
    const char *field, *limit_field;
} CounterWords;

typedef struct {
    const CounterWords *words;
    int limit; // at which the game ends
} Counter;

// For the men whom a family removes after a move.
typedef struct {
    const char *legend; // beside a board: "crushed"
    const char *use;    // in a playtest: "move that crushes others"
    const char *field;  // in JSON: their cells. Or NULL
} SweptWords;

// One thing that a rule says, in a form that can be compared with another game's, and hashed.
typedef struct {
    Side side; // whose moves it bears on
    int number;
    TypeSet types[2];
    const CellSet *cells; // by cell; or NULL
    bool needs_types;     // it says nothing unless the enemy has a man of each of `types`
} RuleFact;

// An enemy of the first types, and one of the second on a cell that is partner to his.
typedef struct {
    TypeSet types[2];
    const CellSet *partners; // by cell
} Partners;

// Some bits of a position's `notes`, in which a family remembers something of the last moves.
typedef struct {
    int shift;
    uint32_t most; // that they can hold
} Note;

// A piece's own value for a key that belongs to a family.
typedef struct {
    const Node *node; // NULL if it has none
    View view;
} PieceValue;

// The moves of one Man that bear one use of a family's modifier.
typedef struct {
    Man man;
    const MoveMark *mark;
    MoveRule rule;
} MarkedMove;

// A family as one game uses it.
typedef struct {
    const struct Family *family; // NULL ends a list
    const void *data;            // the family's own
    const Node *key;             // in the file
    const Node *written;         // its value; for pieces, a map by their symbols. NULL for endings
    unsigned promises;           // the family's, but for any that `compile` takes back
    unsigned needs;              // the family's, and any that `compile` adds
    unsigned bars;
    int most_added;           // moves that it can add to one position
    int most_changes[2];      // that `after` logs: in all, and for each leg that captures
    int most_victims;         // that it can add to one move
    int most_sequels;         // that it can put on one move
    int most_claims;          // that it can offer at once
    bool adds_noisy;          // the moves that it adds may capture or promote
    bool has_resort;          // its `resort` may give a move
    bool makes_walls;         // by itself, and not as a sequel
    bool may_rescue;          // a sequel can make a move safe
    bool bans_by_quiet_moves; // so it must see them all, even to judge a capture
    bool bans_singly;         // it judges each move by itself, safe or not
    bool defers_safety;       // a search does well to try only the moves that it plays

    // Hints for the engine, which without them is weaker but never wrong.
    bool rewards_harrying;        // an attack on a royal man pays even if he escapes
    const CellSet *perils[SIDES]; // by the captor, then by cell: captures that take a man there too

    Partners claimable[SIDES]; // by claimant. If set, no offer is asked for unless this stands
    RuleFact *facts;
    size_t fact_count, fact_capacity;
} Rule;

// Two men that their opponent may remove for free, before his move.
typedef struct {
    uint8_t cells[2]; // in the order in which the claim is written
    Man men[2];
} ClaimPair;

// Which attacks on the mover's one royal man do not count, however he moves.
typedef struct {
    CellSet harmless; // those by these men
    CellSet havens;   // any, while he stands here
} Shield;

// Sentences of the rule book to which a family may add a clause.
typedef enum {
    TOPIC_ROYAL, // "It is royal: it is never captured, ...and may not be left attacked."
    TOPIC_PIECE, // whole sentences, after those on how a piece moves
    TOPIC_HAND,  // "A captured man goes to his captor's hand. ..."
} Topic;

typedef struct Family {
    const char *name; // for messages: "goals"
    unsigned promises;
    unsigned needs; // the promises without which it has no meaning

    // Its key is `section.key`, or at the top if `section` is NULL. Three sections are special: in
    // `end`, every ending that has the key belongs to the family, in `pieces` any piece may have
    // it, and in `moves` it is a modifier.
    const char *section, *key;     // a KEY of compile/keys.h, but for an ending
    const char *helper_key;        // one more in that section, which other families may share
    const char *const *keys;       // of its map
    const char *const *inner_keys; // of the maps under the first of those
    bool is_implied;               // `compile` runs even if the key is left out
    // For what must be known before the set-ups are read.
    void (*prepare)(Compiler *compiler, const Node *node);
    void (*prepare_piece)(Compiler *compiler, const Node *node, Man man);
    // Returns whether the game uses it. The pieces, set-ups, castling and endings are known by now.
    bool (*compile)(Compiler *compiler, const Node *node, Rule *rule);
    // In place of that, if some piece has its key. `values` are by Man, for every form.
    bool (*compile_pieces)(Compiler *compiler, const PieceValue *values, Rule *rule);
    // Or if some move has its modifier.
    bool (*compile_moves)(Compiler *compiler, const MarkedMove *moves, int count, Rule *rule);
    // Or for each of its endings: sets the kind or the measure, and what it measures.
    void (*compile_ending)(Compiler *compiler, const Node *node, Rule *rule, Ending *ending);
    const char *example;      // of an ending's condition: "{men: 1, result: loss}"
    const char *usual_result; // the same
    const CounterWords *counter;
    // Warn of what can never apply.
    void (*lint)(const Lint *lint, const Rule *rule);
    void (*lint_ending)(const Lint *lint, const Ending *ending);

    // Play. `data` is the Rule's.
    // Lists the claims that stand for the player to move, in written order. Returns the count.
    int (*offer)(const void *data, const Position *position, const ClaimPair **pairs, int room);
    // The men of `side` who could take the man on `cell`, though they have no route to him.
    CellSet (*threaten)(const void *data, const Position *position, int cell, Side side);
    // Of `attackers`, who have open routes to `cell` or threaten it, those whose attack counts.
    CellSet (*attack)(const void *data, const Position *position, CellSet attackers, int cell,
                      Side side);
    // Whether the side is in check, though none of its royal men is attacked.
    bool (*checks)(const void *data, const Position *position, Side side);
    // Whether a move that leaves the mover out of check is unsafe all the same.
    bool (*endangers)(const void *data, Position *position, Move move);
    // The men of `side` who cannot move.
    CellSet (*frozen)(const void *data, const Position *position, Side side);
    // The enemies that a MOVE_PLAIN, not yet made, takes besides any on its last cell.
    CellSet (*victims)(const void *data, const Position *position, Move move);
    // Of `cells`, those on which the player to move may drop that man.
    CellSet (*narrow)(const void *data, const Position *position, Man man, CellSet cells);
    // The next four run in this order. Adds safe moves that no path shows; returns the new end.
    Move *(*add)(const void *data, Position *position, Move *end);
    // In its place when only noisy moves are wanted: those that are so by its `victims` too.
    Move *(*add_noisy)(const void *data, Position *position, Move *end);
    // Puts sequels on the moves of the list, or on copies of them. Returns the new count.
    int (*extend)(const void *data, Position *position, Move *moves, int count);
    // Takes moves out of the list, and returns how many are left.
    int (*ban)(const void *data, Position *position, Move *moves, int count);
    // Adds the moves of a player who has no other; returns the new end.
    Move *(*resort)(const void *data, Position *position, Move *end);
    // The move is made and the turn has passed, though the last family of all may hand it back.
    // `captures` are where it took enemies.
    void (*after)(const void *data, Position *position, Move move, CellSet captures, Undo *undo);
    // Whether a position that somebody wrote can be played from.
    bool (*admit)(const void *data, const Position *position, Fault *fault);
    // Whether the side that has just moved could have stayed in check.
    bool (*excuses)(const void *data, const Position *position);

    // The side's, in hundredths, for an ending that is decided on points.
    int (*points)(const void *data, const Position *position, Side side);

    // Endings. Whether one that has `data` happens to the side, once any measure is met.
    bool (*is_met)(const Ending *ending, const Position *position, Side side);
    // Whether the side has offended in the last so many plies, which led round to this position.
    bool (*offends)(const Ending *ending, const Position *position, const Cycles *cycles, int plies,
                    Side side);

    // Speed. Moves are counted without being listed, unless `ban` may have work to do; and but for
    // the men whose moves `extend` needs.
    bool (*is_idle)(const void *data, const Position *position);
    CellSet (*extended)(const void *data, const Position *position);
    // With both of these, a family that breaks the promises on check, captures and royal men has
    // its moves judged from sets, and not by making each. The first may decline.
    bool (*shield)(const void *data, const Position *position, Shield *shield);
    // The cells that are empty after a capture on `cell` by the player to move, but for his start.
    CellSet (*sweep)(const void *data, const Position *position, int cell);

    // Words. Each `why` writes nothing and returns false if the family has no complaint.
    bool (*why_unsafe)(const void *data, const Position *position, Move move, Text *out);
    bool (*why_banned)(const void *data, const Position *position, Move move, Text *out);
    // The move is legal, but not with this sequel; or not without one.
    bool (*why_no_sequel)(const void *data, const Position *position, Move move, Text *out);
    const SweptWords *swept;
    // In a playtest, a move after which men become others: "move that flips".
    const char *converting;
    // The same for a move that it adds, and for one after which it has carried a man elsewhere.
    const char *adding, *carrying;
    bool offers_pass;
    const char *chapter; // of the rule book, for `tell`
    void (*tell)(struct Writer *writer, const void *data);
    const char *(*remark)(struct Writer *writer, const void *data, Topic topic, Man man);
    // When an ending happens to `player`, who is the writer's side; or "" if it never can.
    const char *(*when)(struct Writer *writer, const Ending *ending, const char *player);
} Family;

// In families/families.c; NULL ends it. Hooks run and endings are tried in this order.
extern const Family *const FAMILIES[];

#define FOR_EACH_FAMILY(family)                                                                    \
    for (const Family *const *next = FAMILIES, *(family); ((family) = *next) != NULL; next++)

// Goes through a list of Rules, such as `variant->rules` or one of its `hooks`.
// NOLINTNEXTLINE(bugprone-macro-parentheses): `rule` is declared here
#define FOR_EACH_RULE(rule, list) for (const Rule *rule = (list); rule->family != NULL; rule++)

#endif
