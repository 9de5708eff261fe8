// Files carry this hash, so it must never change.
#include "base/ascii.h"
#include "base/random.h"
#include "base/words.h"
#include "engine/learn/learnt.h"

#include <string.h>

// Keys that word_equal takes for one have one hash.
static uint64_t hash_key(const char *key) {
    uint64_t hash = 0;
    for (; *key != '\0'; key++)
        hash = random_hash(hash, &(char){*key == '_' || *key == ' ' ? '-' : ascii_lower(*key)}, 1);
    return hash;
}

static uint64_t hash_node(const Node *node);

static uint64_t hash_entry(const char *key, uint64_t value) {
    return random_mix(hash_key(key) + random_mix(value + 1));
}

static uint64_t hash_map(const Node *map) {
    uint64_t sum = 0;
    uint64_t value = 0;
    int count = 0;
    bool has_short_form = false;
    for (int i = 0; i < map->count; i++) {
        const char *key = map->keys[i]->text;
        if (word_index(key, WORD_LIST("name", "about", "shown-as")) >= 0)
            continue;
        value = hash_node(map->items[i]);
        sum += hash_entry(key, value);
        has_short_form = ++count == 1 && word_index(key, WORD_LIST("like", "moves")) >= 0;
    }
    // `R: rook` has to be written out to be given a name or a picture.
    return has_short_form ? value : sum;
}

static uint64_t hash_node(const Node *node) {
    if (node->kind == NODE_MAP)
        return hash_map(node);
    uint64_t hash = random_hash(node->kind == NODE_LIST, node->text, strlen(node->text));
    for (int i = 0; i < node->count; i++)
        hash = random_mix(hash * 3 + hash_node(node->items[i]) + 1);
    return hash;
}

static bool mentions(const Node *node, const char *name) {
    for (int i = 0; i < node->count; i++)
        if (mentions(node->items[i], name))
            return true;
    return word_equal(node->text, name);
}

// A zone that no rule names is there to be coloured.
static uint64_t hash_zones(const Node *rules) {
    const Node *zones = node_get(rules, "zones");
    uint64_t sum = 0;
    for (int i = 0; zones != NULL && i < zones->count; i++)
        if (mentions(rules, zones->keys[i]->text))
            sum += hash_entry(zones->keys[i]->text, hash_node(zones->items[i]));
    return sum;
}

uint64_t learnt_rules_hash(const Variant *variant) {
    const Node *rules = variant->rules_tree;
    uint64_t sum = hash_entry("zones", hash_zones(rules));
    for (int i = 0; i < rules->count; i++)
        if (word_index(rules->keys[i]->text, WORD_LIST("format", "name", "setups", "zones")) < 0)
            sum += hash_entry(rules->keys[i]->text, hash_node(rules->items[i]));
    return sum;
}
