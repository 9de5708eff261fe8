// Pawns: their formation, which is cached, and the prospects of those that are passed.
#ifndef FERZ_ENGINE_EVAL_PAWNS_H
#define FERZ_ENGINE_EVAL_PAWNS_H

#include "engine/eval/camp.h"

#include <string.h>

// An entry of the cache is a key, White's lead, and for each side these sets, packed.
enum { KEPT_ATTACKS, KEPT_DOUBLE, KEPT_SPAN, KEPT_LINES, KEPT_PASSED, KEPT_SETS };
enum {
    ENTRY_KEY,
    ENTRY_SCORE,
    ENTRY_SETS,
    ENTRY_WORDS = ENTRY_SETS + SIDES * KEPT_SETS * SET_WORDS,
    PAWN_ENTRIES = CACHE_PAWN_WORDS / ENTRY_WORDS,
};

static void gather_pawns(const Scope *scope, CellSet pawns, CellSet kept[KEPT_SETS]) {
    while (set_any(pawns)) {
        int cell = set_pop(&pawns);
        Man man = scope->position->board[cell];
        CellSet attacks = first_jumps(scope->traits->variant, man, cell, LEAPS_CAPTURE);
        kept[KEPT_DOUBLE] = set_or(kept[KEPT_DOUBLE], set_and(kept[KEPT_ATTACKS], attacks));
        kept[KEPT_ATTACKS] = set_or(kept[KEPT_ATTACKS], attacks);
        kept[KEPT_SPAN] = set_or(kept[KEPT_SPAN], scope->traits->men[man].span[cell]);
        kept[KEPT_LINES] = set_or(kept[KEPT_LINES], scope->traits->men[man].line[cell]);
    }
}

static Pair rate_formation(const Scope *scope, CellSet pawns, CellSet enemies,
                           CellSet own[KEPT_SETS], const CellSet other[KEPT_SETS]) {
    const Pair *terms = scope->terms;
    Pair score = 0;
    for (CellSet left = pawns; set_any(left);) {
        int cell = set_pop(&left);
        Man man = scope->position->board[cell];
        const ManValues *values = &scope->values->men[man];
        CellSet range = scope->traits->men[man].range[cell];
        CellSet next = first_jumps(scope->traits->variant, man, cell, LEAPS_QUIET);
        bool supported = set_has(own[KEPT_ATTACKS], cell);
        bool abreast = set_meets(own[KEPT_ATTACKS], next);
        bool isolated = !set_meets(own[KEPT_SPAN], scope->traits->men[man].line[cell]);
        bool backward = !isolated && !set_meets(own[KEPT_SPAN], set_or(next, set_of(cell))) &&
                        set_meets(next, set_or(enemies, other[KEPT_ATTACKS]));
        bool doubled = set_meets(range, pawns);
        bool passed = !doubled && !set_meets(range, set_or(enemies, other[KEPT_SPAN]));
        score += values->psqt[cell] + values->linked[cell] * (supported + abreast) +
                 values->passed[cell] * passed + terms[W_SUPPORTED] * supported +
                 terms[W_ABREAST] * abreast + terms[W_ISOLATED] * isolated +
                 terms[W_BACKWARD] * backward + terms[W_DOUBLED] * doubled +
                 terms[W_RAMMED] * set_meets(next, enemies) +
                 terms[W_WEAK_UNOPPOSED] * ((isolated || backward) && !set_meets(range, enemies));
        own[KEPT_PASSED] = set_or(own[KEPT_PASSED], set_if(set_of(cell), passed));
    }
    return score;
}

static __attribute__((noinline)) void fill_entry(const Values *values, const Position *position,
                                                 Word *entry) {
    const Scope *scope = &(Scope){
        .values = values, .traits = values->traits, .position = position, .terms = values->terms};
    CellSet kept[SIDES][KEPT_SETS] = {0};
    CellSet white = pawns_of(scope->traits, scope->position, WHITE);
    CellSet black = pawns_of(scope->traits, scope->position, BLACK);
    gather_pawns(scope, white, kept[WHITE]);
    gather_pawns(scope, black, kept[BLACK]);
    entry[ENTRY_SCORE] = (Word)(rate_formation(scope, white, black, kept[WHITE], kept[BLACK]) -
                                rate_formation(scope, black, white, kept[BLACK], kept[WHITE]));
    for (int side = 0; side < SIDES; side++)
        for (int set = 0; set < KEPT_SETS; set++)
            set_store(entry + ENTRY_SETS, (size_t)side * KEPT_SETS + (size_t)set, kept[side][set]);
}

ALWAYS_INLINE uint64_t pawn_key(const Traits *traits, const Position *position) {
    uint64_t key = 1;
    for (int side = 0; side < SIDES; side++) {
        const Roster *roster = &traits->rosters[side];
        for (int i = 0; i < roster->pawn_count; i++)
            key = hash_set(key, position->men[roster->men[i]]);
    }
    return key;
}

ALWAYS_INLINE size_t pawn_slot(uint64_t key) {
    return ((key >> 32) * PAWN_ENTRIES >> 32) * ENTRY_WORDS;
}

// The entry for this position's pawns. The tuner shares a cache between many sets of values.
ALWAYS_INLINE const Word *pawn_entry(const Scope *scope) {
    uint64_t key = pawn_key(scope->traits, scope->position);
    Word *entry = scope->cache->pawns + pawn_slot(key);
    key ^= (uintptr_t)scope->values;
    if (entry[ENTRY_KEY] != key) {
        entry[ENTRY_KEY] = key;
        fill_entry(scope->values, scope->position, entry);
    }
    return entry;
}

ALWAYS_INLINE const Word *kept_of(const Word *entry, Side side) {
    return entry + ENTRY_SETS + side * KEPT_SETS * SET_WORDS;
}

ALWAYS_INLINE void pitch_camp(const Scope *scope, const Word *entry, Side side,
                              Word tiers[2][TIERS][SET_WORDS], Camp *camp) {
    const Word *kept = kept_of(entry, side);
    CellSet royals = position_royal_kind(scope->position, side);
    int royal = set_any(royals) ? set_pop(&royals) : NO_ROYAL;
    camp->side = side;
    camp->royal = set_any(royals) && scope->traits->variant->has_spare_royals ? NO_ROYAL : royal;
    camp->pawns = pawns_of(scope->traits, scope->position, side);
    camp->passed = set_at(kept, KEPT_PASSED);
    camp->pawn_attacks = camp->attacks = set_at(kept, KEPT_ATTACKS);
    camp->double_attacks = set_at(kept, KEPT_DOUBLE);
    camp->pawn_span = set_at(kept, KEPT_SPAN);
    camp->pawn_lines = set_at(kept, KEPT_LINES);
    camp->tier_men = memset(tiers[0], 0, sizeof tiers[0]);
    camp->tier_attacks = memset(tiers[1], 0, sizeof tiers[1]);
}

ALWAYS_INLINE Pair rate_passers(const Scope *scope, const Camp *own, const Camp *enemy) {
    const Terrain *terrain = &scope->traits->terrain;
    const Pair *terms = scope->terms;
    bool has_turn = scope->position->state.side == own->side;
    Pair score = 0;
    for (CellSet passed = own->passed; set_any(passed);) {
        int cell = set_pop(&passed);
        Man man = scope->position->board[cell];
        const ManTraits *traits = &scope->traits->men[man];
        CellSet next = first_jumps(scope->traits->variant, man, cell, LEAPS_QUIET);
        if (traits->urgency[cell] == 0 || !set_any(next))
            continue;
        int stop = set_first(next);
        bool blocked = set_meets(next, scope->occupied);
        bool clear = !set_meets(traits->range[cell], scope->occupied);
        Pair prospects =
            terms[W_PASSER_BLOCKED] * blocked +
            terms[W_PASSER_SAFE] * (!blocked && !set_meets(next, enemy->attacks)) +
            terms[W_PASSER_FREE] * (clear && !set_meets(traits->range[cell], enemy->attacks)) +
            terms[W_PASSER_ESCORT] * terrain->near[own->royal][stop] +
            terms[W_PASSER_PURSUIT] * terrain->near[enemy->royal][stop];
        score += pair_share(prospects, traits->urgency[cell]);
        if (clear && enemy->force == 0 && enemy->royal != NO_ROYAL &&
            terrain->apart[enemy->royal][cell] > traits->to_promotion[cell] + !has_turn)
            score += pair_share(terms[W_PASSER_UNSTOPPABLE], smaller(traits->gain, 1024) / 4);
    }
    return score;
}

#endif
