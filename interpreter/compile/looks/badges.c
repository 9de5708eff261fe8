// Kinds of men that would look alike: all but the one with the best claim wear a letter.
#include "base/ascii.h"
#include "base/random.h"
#include "compile/looks/pictures.h"

#include <stdlib.h>
#include <string.h>

// Ways to turn a move over.
enum { FLIP_FILES = 1, FLIP_RANKS = 2 };

// Outweighs any `picture_claim`, so that a piece that is only inherited costs no other his picture.
enum { CLAIM_IN_PLAY = 1 << 8 };

// The words that fit a jump on squares.
static unsigned words_of(int files, int ranks) {
    return (ranks > 0 ? DIR_FORWARD : 0) | (ranks < 0 ? DIR_BACKWARD : 0) |
           (files > 0 ? DIR_RIGHT : 0) | (files < 0 ? DIR_LEFT : 0) |
           (abs(ranks) > abs(files) ? DIR_VERTICAL : 0) |
           (abs(ranks) < abs(files) ? DIR_SIDEWAYS : 0);
}

// A bit for each of the jump's eight ways that its `dirs` allow, however they are worded; and above
// those, any words that are not about such ways.
static uint64_t hash_directions(const Board *board, const MoveRule *rule, int flip) {
    unsigned plain = board->shape == SHAPE_HEX || rule->in_space ? 0 : DIR_OUTWARD - 1;
    uint64_t ways = 0;
    uint64_t rest = 0;
    for (int i = 0; i < rule->dir_count; i++) {
        for (int way = 0; way < 8; way++) {
            int files = rule->leap[way / 4] * ((way ^ flip) & FLIP_FILES ? -1 : 1);
            int ranks = rule->leap[1 - way / 4] * ((way ^ flip) & FLIP_RANKS ? -1 : 1);
            ways |= (uint64_t)((rule->dirs[i] & plain & ~words_of(files, ranks)) == 0) << way;
        }
        rest += (rule->dirs[i] & ~plain) != 0 ? random_mix(rule->dirs[i]) : 0;
    }
    return ways | rest << 8;
}

// The shapes of the moves, in any order. Where they apply is left out, as the sides' zones differ.
static uint64_t hash_moves(const Board *board, const MoveRule *rule, int flip) {
    uint64_t hash = 0;
    for (int i = 0; i < rule->part_count; i++)
        hash = (rule->kind == RULE_ANY ? hash : random_mix(hash)) +
               hash_moves(board, &rule->parts[i], flip);
    if (rule->kind == RULE_ANY)
        return hash;
    const int traits[] = {(int)rule->kind, rule->modes,   rule->only_checks, rule->ends_on_man,
                          rule->shoots,    rule->leap[0], rule->leap[1],     rule->leap[2],
                          rule->least,     rule->most,    rule->lame,        rule->over,
                          rule->beyond,    rule->unmoved};
    hash += hash_directions(board, rule, flip);
    for (size_t i = 0; i < sizeof traits / sizeof *traits; i++)
        hash = random_mix(hash + (uint64_t)traits[i]);
    for (int i = 0; i < rule->turn_count; i++)
        hash = random_mix(hash + (uint64_t)rule->turns[i]);
    for (const MoveMark *mark = rule->marks; mark != NULL; mark = mark->next)
        hash = random_mix(hash + (uintptr_t)mark->family);
    return hash;
}

static bool only_goes(const MoveRule *rule, unsigned way) {
    bool does = rule->kind == RULE_ANY || rule->kind == RULE_JUMP;
    for (int i = 0; i < rule->part_count; i++)
        does &= only_goes(&rule->parts[i], way);
    for (int i = 0; rule->kind == RULE_JUMP && i < rule->dir_count; i++)
        does &= (rule->dirs[i] & way) != 0;
    return does;
}

// Pawns that go both ways round a ring are one kind to the players. A pointer shows the way on the
// board, and a letter in hand.
static bool differ_by_heading(const Variant *variant, const Piece *a, const Piece *b) {
    return a->shown_as == b->shown_as && strcmp(a->name, b->name) == 0 &&
           (only_goes(a->rule, DIR_FORWARD) || only_goes(a->rule, DIR_BACKWARD)) &&
           hash_moves(&variant->board, a->rule, 0) ==
               hash_moves(&variant->board, b->rule, FLIP_RANKS);
}

static bool are_one_kind(const Variant *variant, Man man, Man other) {
    const Piece *a = &variant->pieces[man];
    const Piece *b = &variant->pieces[other];
    if (differ_by_heading(variant, a, b))
        return true;
    uint64_t moves = hash_moves(&variant->board, a->rule, 0);
    return man_side(man) != man_side(other) &&
           (moves == hash_moves(&variant->board, b->rule, 0) ||
            moves == hash_moves(&variant->board, b->rule, FLIP_FILES));
}

static bool is_promoted(const Piece *piece) {
    return piece->symbol[0] == '+';
}

// But for their sides' colours. A promoted man has a sign of his own.
static bool look_alike(const Piece *a, const Piece *b) {
    if (a->badge != b->badge || is_promoted(a) != is_promoted(b))
        return false;
    if (a->picture == NULL || b->picture == NULL)
        return a->picture == b->picture && a->shown_as == b->shown_as;
    return a->picture->key == b->picture->key;
}

// The one that players know him by, unless another piece has that too.
static char own_letter(const Variant *variant, Man man) {
    const Piece *piece = &variant->pieces[man];
    for (int other = FIRST_MAN; other < man_of(variant->declared_types + 1, WHITE); other++) {
        const Piece *rival = &variant->pieces[other];
        if (man_type((Man)other) != man_type(man) && is_promoted(rival) == is_promoted(piece) &&
            (rival->shown_as == piece->shown_as ||
             rival->symbol[is_promoted(rival)] == piece->shown_as))
            return variant->pieces[man_of(man_type(man), WHITE)].symbol[is_promoted(piece)];
    }
    return piece->shown_as;
}

static void weigh_claims(const Variant *variant, int claims[MAX_MEN]) {
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        const Piece *piece = &variant->pieces[man];
        claims[man] |= piece->picture_claim | (piece->starting_count > 0 ? CLAIM_IN_PLAY : 0);
        for (int i = 0; i < piece->promotion.count; i++)
            claims[variant->pieces[man_of(piece->promotion.types[i], man_side((Man)man))].base] |=
                CLAIM_IN_PLAY;
    }
}

// The best claim first, and otherwise as they are written. Returns how many there are.
static int rank_men(const Variant *variant, Man ranked[MAX_MEN]) {
    int claims[MAX_MEN] = {0};
    weigh_claims(variant, claims);
    int count = 0;
    for (int man = FIRST_MAN; man < man_of(variant->declared_types + 1, WHITE); man++) {
        if (variant->pieces[man].absent)
            continue;
        int at = count++;
        for (; at > 0 && claims[ranked[at - 1]] < claims[man]; at--)
            ranked[at] = ranked[at - 1];
        ranked[at] = (Man)man;
    }
    return count;
}

static bool is_mistakable(const Variant *variant, const Man *ranked, int index) {
    for (int i = 0; i < index; i++)
        if (look_alike(&variant->pieces[ranked[i]], &variant->pieces[ranked[index]]) &&
            !are_one_kind(variant, ranked[i], ranked[index]))
            return true;
    return false;
}

void pictures_tell_apart(Variant *variant) {
    Man ranked[MAX_MEN];
    int count = rank_men(variant, ranked);
    for (int i = 0; i < count; i++) {
        Piece *piece = &variant->pieces[ranked[i]];
        piece->badge = '\0';
        if (is_mistakable(variant, ranked, i))
            piece->badge = own_letter(variant, ranked[i]);
        // Only the other side's man of that letter can have taken it.
        if (is_mistakable(variant, ranked, i))
            piece->badge = ascii_lower(piece->badge);
    }
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        variant->pieces[man].badge = variant->pieces[variant->pieces[man].base].badge;
}
