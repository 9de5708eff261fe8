// All that a family's file needs: the compiler's readers, the position, and the rule book's words.
#ifndef FERZ_FAMILIES_FAMILIES_H
#define FERZ_FAMILIES_FAMILIES_H

#include "base/words.h"
#include "compile/inherited.h"
#include "compile/keys.h"
#include "compile/lint/lint.h"
#include "compile/read.h"
#include "game/change.h"
#include "game/kernel.h"
#include "game/moves.h"
#include "game/odd_moves.h"
#include "words/describe.h"
#include "words/phrases.h"

// The promises of a family that leaves every move as it is. They are named one by one, so that a
// new promise is made only when somebody adds it here.
#define PROMISES_OF_PLAIN_MOVES                                                                    \
    (PROMISES_OF_SAFETY | PROMISE_ONLY_CAPTURES_REMOVE | PROMISE_ONLY_REMOVES |                    \
     PROMISE_SIDES_ALTERNATE | PROMISE_NO_HISTORY | PROMISE_QUIET_GAINS_NOTHING |                  \
     PROMISE_PATHS_SAY_ALL | PROMISE_PLAIN_ENDINGS | PROMISE_MOVERS_STAY)

// Those of a family that is only an ending, and one that no endgame table could allow for.
#define PROMISES_OF_OWN_ENDING                                                                     \
    ((PROMISES_OF_PLAIN_MOVES & ~PROMISE_PLAIN_ENDINGS) | PROMISE_BANS_NOTHING | PROMISE_MAY_REST)

// The key that every ending has, after its own; and those of an ending that leaves no moves.
#define RESULT_KEY KEY("result", "result", "The result for the player to whom the ending happens.")
#define ENDING_KEYS                                                                                \
    RESULT_KEY,                                                                                    \
        KEY("reply", "bool|SIDE_KEYS",                                                             \
            "Who, about to lose by this on his own turn, plays on if a move would make it happen " \
            "to both."),                                                                           \
        KEY("both", "RESULT_WORDS",                                                                \
            "The result for the player who has just moved, if it happens to both at once. The "    \
            "default is draw."),                                                                   \
        KEY("before", "text", "The name of another goal or count that this one outranks.")

// The family's data, all zeros, which the rule then holds.
#define NEW_DATA(compiler, rule, Type)                                                             \
    ((Type *)((rule)->data = arena_alloc((compiler)->arena, 1, sizeof(Type))))

// For a family that can have only one ending in a game. Call it before the rule has data.
static inline bool family_ending_is_first(Compiler *compiler, const Rule *rule,
                                          const Ending *ending) {
    if (rule->data != NULL)
        diagnostics_error(compiler->diagnostics, ending->place,
                          "only one ending of a game can have `%s`", rule->family->key);
    return rule->data == NULL;
}

// As piece_read_types, but passes over the letters that a later file has removed. So a game keeps
// loading when the one that it extends gains an ending that names them.
static inline TypeSet family_read_remaining(Compiler *compiler, const Node *list) {
    TypeSet types = 0;
    for (int i = 0; i < list_length(list); i++) {
        const Node *item = list_item(list, i);
        if (!inherited_before(compiler, item->place,
                              inherited_removal(compiler, "pieces", item->text)))
            types |= piece_read_types(compiler, item);
    }
    return types;
}

// The same for a zone's name. Returns false, with no cells, if it has been removed.
static inline bool family_read_remaining_zone(Compiler *compiler, const Node *node, Side side,
                                              CellSet *cells) {
    *cells = set_none();
    return node != NULL &&
           !inherited_before(compiler, node->place,
                             inherited_removal(compiler, "zones", node->text)) &&
           zone_read(compiler, node, view_of(side), cells);
}

// The attackers of the man on `cell`, but for those who could only give check there.
static inline CellSet position_captors(const Position *position, int cell) {
    Side enemy = side_other(man_side(position->board[cell]));
    CellSet men = moves_attackers(position, cell, enemy);
    for (CellSet left = set_minus(men, threats_by_families(position, cell, enemy));
         set_any(left);) {
        int from = set_pop(&left);
        if (!position->kernel->strikes(position, from, cell) && !legs_take(position, from, cell))
            set_remove(&men, from);
    }
    return men;
}

// The same, unless he is of a royal piece.
static inline CellSet position_attackers_of(const Position *position, int cell) {
    Man man = position->board[cell];
    return position->variant->pieces[man].royal
               ? moves_attackers(position, cell, side_other(man_side(man)))
               : position_captors(position, cell);
}

// All who give the side check, though it may have several royal men.
static inline CellSet position_checkers(const Position *position, Side side) {
    CellSet checkers = set_none();
    CellSet royals = position_royals(position, side);
    FOR_EACH_RULE(rule, position->variant->hooks.checks)
        if (rule->family->checks(rule->data, position, side))
            royals = position_royal_kind(position, side);
    while (set_any(royals))
        checkers = set_or(checkers, moves_attackers(position, set_pop(&royals), side_other(side)));
    return checkers;
}

// A `ban` on the moves that give check.
static inline int family_ban_checks(const void *data, Position *position, Move *moves, int count) {
    (void)data;
    return moves_keep_unchecking(position, moves, count);
}

static inline bool position_holds_any(const Position *position, TypeSet types) {
    for (; types != 0; types &= types - 1)
        if (position->hand[man_of(__builtin_ctzll(types), position->state.side)] > 0)
            return true;
    return false;
}

// A bit for each of `words` that the list has.
static inline unsigned family_read_words(Compiler *compiler, const Node *list, const char *what,
                                         const char *const *words) {
    unsigned bits = 0;
    if (list != NULL && list_length(list) == 0)
        diagnostics_error(compiler->diagnostics, list->place, "%s is an empty list", what);
    for (int i = 0, index = 0; i < list_length(list); i++)
        if (read_word(compiler, list_item(list, i), what, words, &index))
            bits |= 1U << index;
    return bits;
}

// By cell: where the leap that is the map's `along` leads; or, without one, a step to a neighbour.
const CellSet *family_read_along(Compiler *compiler, const Node *map, Side side);
// Reads a map from letters to numbers into `worth`, which is by type and in hundredths.
void family_read_worth(Compiler *compiler, const Node *node, int worth[MAX_PIECE_TYPES + 1]);

// "7" or "1.5".
const char *family_phrase_points(Writer *writer, int hundredths);
// "a rook counts 13 and a cannon 7", of those that do not count `usual`.
const char *family_phrase_worth(Writer *writer, const int *worth, int usual);
// "a knight or a bishop", of either side's pieces.
const char *family_phrase_types(Writer *writer, TypeSet types);
// "any enemy man", "any enemy rook" or "any enemy man but a king", where `whose` is "enemy".
const char *family_phrase_some(Writer *writer, TypeSet types, Side side, const char *whose);
// "a knight", if the move is written as one name, perhaps with a `to`; or else NULL.
const char *family_phrase_move_name(Writer *writer, const Node *move);
// "a rank or file", or the like: the line that those leaps make.
const char *family_phrase_line(Writer *writer, const CellSet *leaps);
// "one step away in any direction", or the like: where they lead.
const char *family_phrase_leaps(Writer *writer, const CellSet *leaps);

// The length of a list whose items each cost tables; 0 after an error.
static inline int family_list_length(Compiler *compiler, const Node *list, const char *what) {
    if (list_length(list) <= MAX_MARKS)
        return list_length(list);
    diagnostics_error(compiler->diagnostics, list->place, "%s has %d entries, and the limit is %d",
                      what, list_length(list), MAX_MARKS);
    return 0;
}

// The first piece that has a move with `en-passant`, or NULL.
static inline const Piece *family_has_en_passant(const Variant *variant) {
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        if (move_rule_takers(variant->pieces[man].rule) != 0)
            return &variant->pieces[man];
    return NULL;
}

// That jump in every direction, up to `most` times in a row.
static inline MoveRule family_plain_jump(const Compiler *compiler, const int leap[3], bool in_space,
                                         int most) {
    MoveRule rule = move_rule_new(compiler, RULE_JUMP, (Place){0});
    for (int i = 0; i < 3; i++)
        rule.leap[i] = leap[i];
    rule.in_space = in_space;
    rule.most = most;
    return rule;
}

// Whether the game has a royal piece at all.
static inline bool family_meets_royals(const Variant *variant) {
    return (variant->royal_types[WHITE] | variant->royal_types[BLACK]) != 0;
}

#endif
