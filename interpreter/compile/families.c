// Lets each family of rules compile its keys, and gathers what they promise and do.
#include "base/ascii.h"
#include "base/words.h"
#include "compile/inherited.h"
#include "compile/keys.h"
#include "compile/looks/pictures.h"
#include "compile/read.h"

#include <assert.h>
#include <string.h>

bool family_is_in(const Family *family, const char *section) {
    return section && family->section ? word_equal(section, family->section)
                                      : section == family->section;
}

const char *const *keys_with_families(Arena *arena, const char *const *keys) {
    static const struct {
        const char *const *keys;
        const char *section;
    } SECTIONS[] = {{FILE_KEYS, NULL},     {CAPTURES_KEYS, "captures"}, {CHECK_KEYS, "check"},
                    {DROPS_KEYS, "drops"}, {PIECE_KEYS, "pieces"},      {MOVE_KEYS, "moves"}};
    size_t index = 0;
    while (SECTIONS[index].keys != keys)
        if (++index == sizeof SECTIONS / sizeof *SECTIONS)
            return keys;
    size_t count = 0;
    while (keys[count] != NULL)
        count++;
    const char **all = arena_alloc(arena, count + 2 * (size_t)MAX_FAMILIES + 1, sizeof *all);
    memcpy((void *)all, (const void *)keys, count * sizeof *keys);
    FOR_EACH_FAMILY(family) {
        if (!family_is_in(family, SECTIONS[index].section))
            continue;
        all[count++] = family->key;
        if (family->helper_key != NULL && word_index(family->helper_key, all) < 0)
            all[count++] = family->helper_key;
    }
    return all;
}

static Rule new_rule(const Family *family) {
    return (Rule){.family = family, .promises = family->promises, .needs = family->needs};
}

Rule *compiler_rule(Compiler *compiler, const Family *family) {
    int index = 0;
    while (FAMILIES[index] != family)
        index++;
    if (compiler->rules[index].family == NULL)
        compiler->rules[index] = new_rule(family);
    return &compiler->rules[index];
}

void compiler_add_fact(Compiler *compiler, Rule *rule, RuleFact fact) {
    rule->facts = arena_reserve(compiler->arena, rule->facts, &rule->fact_capacity,
                                rule->fact_count + 1, sizeof fact);
    rule->facts[rule->fact_count++] = fact;
}

Note compiler_add_note(Compiler *compiler, uint32_t most) {
    enum { NOTE_BITS = 32 };
    int bits = NOTE_BITS - __builtin_clz(most | 1);
    compiler->note_bits += bits;
    assert(compiler->note_bits <= NOTE_BITS); // a family asks once, however many endings it has
    return (Note){compiler->note_bits - bits, (uint32_t)((1ULL << bits) - 1)};
}

static void refuse_gate(Compiler *compiler, Place place, char letter, int cell, const char *owner) {
    diagnostics_error(
        compiler->diagnostics, place,
        "a FEN says by `%c` that the man on %s has not moved, but that letter is taken by %s",
        letter, compiler->variant->board.name[cell], owner);
}

uint32_t compiler_add_gate(Compiler *compiler, Place place, Side side, int cell, Man man,
                           TypeSet needs) {
    Variant *variant = compiler->variant;
    const char *name = variant->board.name[cell];
    name += ascii_is_upper(name[0]); // past its level
    char letter = side == WHITE ? ascii_upper(name[0]) : name[0];
    int index = 0;
    for (; index < variant->right_count + variant->gate_count; index++) {
        Right *right = &variant->rights[index];
        bool is_gate = index >= variant->right_count;
        if (is_gate && right->side == side && right->partner_cell == cell) {
            right->needs = needs != 0 && right->needs != 0 ? right->needs | needs : 0;
            return 1U << index;
        }
        if (right->letter == letter && (is_gate || right->king_cell != NO_CELL)) {
            refuse_gate(compiler, place, letter, cell,
                        is_gate ? "another man on his file" : "a castling");
            return 0;
        }
    }
    if (index == MAX_RIGHTS) {
        diagnostics_error(compiler->diagnostics, place,
                          "with their castlings, the two sides have more than %d unmoved men to "
                          "keep track of",
                          MAX_RIGHTS);
        return 0;
    }
    variant->gate_count++;
    variant->rights[index] = (Right){letter, side, NO_CELL, cell, NO_MAN, man, needs};
    variant->rights_lost[cell] |= 1U << index;
    return 1U << index;
}

void compiler_refuse_pair(Compiler *compiler, const Node *first, const Node *second,
                          const char *reason) {
    const Node *later = inherited_before(compiler, second->place, first) ? first : second;
    diagnostics_error(compiler->diagnostics, later->place, "`%s` has no meaning beside `%s`: %s",
                      later->text, (later == first ? second : first)->text, reason);
    diagnostics_hint(compiler->diagnostics,
                     "leave one out; `null` removes what a parent file gives");
}

void compiler_add_wall(Compiler *compiler) {
    if (compiler->variant->has_walls)
        return;
    compiler->variant->has_walls = true;
    compiler->variant->pieces[WALL] = (Piece){.base = WALL,
                                              .after_move = WALL,
                                              .symbol = "*",
                                              .name = "Wall",
                                              .shown_as = '*',
                                              .picture = picture_bundled(compiler, "wall")};
}

void families_note_piece(Compiler *compiler, const Definition *definition, Man man) {
    for (int i = 0; FAMILIES[i] != NULL; i++) {
        PieceValue value = {0};
        if (FAMILIES[i]->compile_pieces != NULL)
            value.node = definition_get(definition, FAMILIES[i]->key, &value.view);
        value.node = read_for_side(compiler, value.node, &value.view);
        if (value.node == NULL)
            continue;
        if (compiler->piece_values[i] == NULL)
            compiler->piece_values[i] = arena_alloc(compiler->arena, MAX_MEN, sizeof value);
        compiler->piece_values[i][man] = value;
        if (FAMILIES[i]->prepare_piece != NULL)
            FAMILIES[i]->prepare_piece(compiler, value.node, man);
    }
}

static const Node *section_of(const Compiler *compiler, const Family *family) {
    return family->section ? node_get(compiler->root, family->section) : compiler->root;
}

void prepare_families(Compiler *compiler) {
    read_map(compiler, node_get(compiler->root, "drops"), "`drops`", DROPS_KEYS);
    FOR_EACH_FAMILY(family) {
        const Node *node = node_get(section_of(compiler, family), family->key);
        if (family->prepare != NULL && node != NULL)
            family->prepare(compiler, node);
    }
}

static bool compile_piece_values(Compiler *compiler, PieceValue *values, Rule *rule) {
    const Variant *variant = compiler->variant;
    if (values == NULL)
        return false;
    Node *written = node_collection(compiler->arena, NODE_MAP, compiler->root->place, MAX_MEN);
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        const Node *node = (values[man] = values[variant->pieces[man].base]).node;
        if (node == NULL || variant->pieces[man].base != man)
            continue;
        const char *name = arena_printf(compiler->arena, "%s %s", side_name(man_side((Man)man)),
                                        variant->pieces[man].symbol);
        node_append(written, node_scalar(compiler->arena, node->place, name), node);
    }
    rule->key = written->items[0];
    rule->written = written;
    return rule->family->compile_pieces(compiler, values, rule);
}

static bool compile_marked_moves(Compiler *compiler, Rule *rule) {
    int count = 0;
    const MarkedMove *moves = rule->family->compile_moves != NULL && compiler->board_known
                                  ? marked_moves(compiler, rule->family, &count)
                                  : NULL;
    if (count == 0)
        return false;
    Node *written = node_collection(compiler->arena, NODE_MAP, compiler->root->place, count);
    for (int i = 0, nth = 1; i < count; i++) {
        Man man = moves[i].man;
        nth = i > 0 && moves[i - 1].man == man ? nth + 1 : 1;
        const char *name = arena_printf(compiler->arena, "%s %s %d", side_name(man_side(man)),
                                        compiler->variant->pieces[man].symbol, nth);
        if (compiler->variant->pieces[man].base == man)
            node_append(written, node_scalar(compiler->arena, moves[i].mark->key->place, name),
                        moves[i].mark->value);
    }
    rule->key = moves[0].mark->key;
    rule->written = written;
    return rule->family->compile_moves(compiler, moves, count, rule);
}

static bool compile_key(Compiler *compiler, Rule *rule) {
    const Family *family = rule->family;
    const Node *map = section_of(compiler, family);
    if (family->compile == NULL)
        return false;
    const Node *node = node_get(map, family->key);
    rule->key = node != NULL ? node_key(map, family->key) : NULL;
    rule->written = node;
    return (node != NULL || family->is_implied) && family->compile(compiler, node, rule);
}

// Whether the side has one royal man for good, with a gate: then that and his partner's tell
// whether they may castle.
static bool has_gated_king(const Compiler *compiler, Side side) {
    const Variant *variant = compiler->variant;
    bool has = false;
    for (int i = variant->right_count; i < variant->right_count + variant->gate_count; i++)
        has |= variant->rights[i].side == side &&
               variant->pieces[compiler->start[variant->rights[i].partner_cell]].royal;
    return has && variant->royal_count[side] == 1 && !variant->crowns && !variant->holds_royals;
}

// A shuffled castling has its partner's file for a letter, as a gate has.
static void check_shared_letters(Compiler *compiler) {
    Variant *variant = compiler->variant;
    const Right *gates = variant->rights + variant->right_count;
    for (const Right *right = variant->rights; right < gates; right++)
        variant->gates_stand_alone |=
            right->king_cell == NO_CELL && !has_gated_king(compiler, right->side);
    for (int i = 0; i < variant->right_count * variant->gate_count; i++) {
        const Right *right = &variant->rights[i / variant->gate_count];
        const Right *gate = &gates[i % variant->gate_count];
        bool may_partner = gate->partner == NO_MAN || gate->partner == right->partner;
        if (right->letter == gate->letter && (right->partner_cell != gate->partner_cell ||
                                              (variant->gates_stand_alone && may_partner))) {
            refuse_gate(compiler, node_key(compiler->root, "castling")->place, gate->letter,
                        gate->partner_cell, "a castling");
            return;
        }
    }
}

static void check_need(Compiler *compiler, const Node *key, unsigned needs) {
    FOR_EACH_RULE(other, compiler->variant->rules) {
        unsigned broken = needs & ~other->promises;
        Place place = (other->key != NULL ? other->key : key)->place; // an ending has no key
        if (broken != 0 && other->key != key)
            compiler_refuse_pair(compiler, key,
                                 node_scalar(compiler->arena, place, other->family->key),
                                 arena_printf(compiler->arena, "`%s` needs %s", key->text,
                                              broken & PROMISE_SIDES_ALTERNATE
                                                  ? "the sides to take turns with one move each"
                                                  : "each man to stay where his move ends"));
    }
}

static void check_needs(Compiler *compiler) {
    const Variant *variant = compiler->variant;
    FOR_EACH_RULE(rule, variant->rules)
        if (rule->key != NULL)
            check_need(compiler, rule->key, rule->needs);
    for (const Ending *ending = variant->endings; ending < variant->endings + variant->ending_count;
         ending++) {
        bool counts_checks = ending->kind == ENDING_PERPETUAL || ending->most_checks > 0;
        unsigned needs = ending->family != NULL ? ending->family->needs
                                                : (counts_checks ? PROMISE_SIDES_ALTERNATE : 0);
        const char *name = ending->most_checks > 0 ? "most-checks" : ending->name;
        if (needs != 0)
            check_need(compiler, node_scalar(compiler->arena, ending->place, name), needs);
    }
}

static bool uses_helper_key(const Variant *variant, const Family *family) {
    FOR_EACH_RULE(rule, variant->rules)
        if (family_is_in(rule->family, family->section) && rule->family->helper_key != NULL &&
            word_equal(rule->family->helper_key, family->helper_key))
            return true;
    return false;
}

static void check_helper_keys(Compiler *compiler) {
    FOR_EACH_FAMILY(family) {
        const Node *map = section_of(compiler, family);
        if (family->helper_key != NULL && node_get(map, family->helper_key) != NULL &&
            !uses_helper_key(compiler->variant, family) && !compiler_failed(compiler))
            diagnostics_error(compiler->diagnostics, node_key(map, family->helper_key)->place,
                              "`%s` has no effect without a key such as `%s` beside it",
                              family->helper_key, family->key);
    }
}

// The game's rules of which `test` holds.
#define GATHER(list, test)                                                                         \
    do {                                                                                           \
        Rule *last = arena_alloc(compiler->arena, count + 1, sizeof *last);                        \
        variant->hooks.list = last;                                                                \
        FOR_EACH_RULE(rule, variant->rules)                                                        \
            if (test)                                                                              \
                *last++ = *rule;                                                                   \
    } while (0)

// Those that judge each move by itself come first, since a banned move compels nothing.
static void gather_bans(Compiler *compiler, size_t count) {
    Rule *last = arena_alloc(compiler->arena, count + 1, sizeof *last);
    compiler->variant->hooks.ban = last;
    for (int singly = 1; singly >= 0; singly--)
        FOR_EACH_RULE(rule, compiler->variant->rules)
            if (rule->family->ban && rule->bans_singly == singly)
                *last++ = *rule;
}

// NOLINTNEXTLINE(readability-function-cognitive-complexity): one plain line for each hook
static void gather_hooks(Compiler *compiler, size_t count) {
    Variant *variant = compiler->variant;
    GATHER(offer, rule->family->offer);
    GATHER(threaten, rule->family->threaten);
    GATHER(endangers, rule->family->endangers);
    GATHER(frozen, rule->family->frozen);
    GATHER(victims, rule->family->victims);
    GATHER(attack, rule->family->attack && !(rule->promises & PROMISE_ROUTES_DECIDE_CHECK));
    GATHER(checks, rule->family->checks);
    GATHER(narrow, rule->family->narrow);
    GATHER(add, rule->family->add && (rule->most_added > 0 || rule->family->add_noisy));
    GATHER(extend, rule->family->extend && rule->most_sequels > 0);
    gather_bans(compiler, count);
    GATHER(resort, rule->has_resort);
    GATHER(after, rule->family->after);
    GATHER(points, rule->family->points);
    GATHER(doubt, ~rule->promises & PROMISES_OF_SAFETY);
    GATHER(rescue, rule->may_rescue);
}

void compile_families(Compiler *compiler) {
    Variant *variant = compiler->variant;
    Rule used[MAX_FAMILIES + 1] = {0};
    size_t count = 0;
    variant->promises = ~0U;
    for (int i = 0; FAMILIES[i] != NULL; i++) {
        Rule rule = new_rule(FAMILIES[i]);
        if (compile_piece_values(compiler, compiler->piece_values[i], &rule) ||
            compile_marked_moves(compiler, &rule) || compile_key(compiler, &rule))
            compiler->rules[i] = rule;
        if (compiler->rules[i].family == NULL)
            continue;
        used[count++] = compiler->rules[i];
        variant->promises &= compiler->rules[i].promises;
        variant->bars |= compiler->rules[i].bars;
    }
    variant->rules = arena_copy(compiler->arena, used, count + 1, sizeof *used);
    gather_hooks(compiler, count);
    check_shared_letters(compiler);
    check_needs(compiler);
    check_helper_keys(compiler);
    variant->royals_change |= variant->crowns || !variant_promises(variant, PROMISE_ROYALS_STAY);
}

const Family *variant_breaker(const Variant *variant, unsigned promises) {
    FOR_EACH_RULE(rule, variant->rules)
        if ((rule->promises & promises) != promises)
            return rule->family;
    return NULL;
}

uint32_t variant_lapsed_gates(const Variant *variant, const uint8_t hand[MAX_MEN]) {
    uint32_t lapsed = 0;
    for (int i = variant->right_count; i < variant->right_count + variant->gate_count; i++) {
        const Right *gate = &variant->rights[i];
        bool lapses = gate->needs != 0 && !variant->captures.to_hand &&
                      !variant->captures.to_other_board && !(gate->needs & variant->endless);
        for (TypeSet types = gate->needs; lapses && types != 0; types &= types - 1)
            lapses = hand[man_of(__builtin_ctzll(types), gate->side)] == 0;
        lapsed |= (uint32_t)lapses << i;
    }
    return lapsed;
}
