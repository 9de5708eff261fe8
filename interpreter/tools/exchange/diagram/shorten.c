// A game as its changes to another.
#include "base/words.h"
#include "tools/exchange/diagram/definition.h"

// A parent may spell out a piece that the catalogue has too.
static bool is_same_piece(const Node *parent, const Node *piece) {
    const Node *name = node_get(parent, "name");
    return piece->kind == NODE_SCALAR && name != NULL && node_get(parent, "promotion") == NULL &&
           word_equal(name->text, piece->text);
}

// NULL if nothing changes.
static const Node *changes_to(Arena *arena, const Node *parent, const Node *node) {
    if (yaml_equal(parent, node) || (parent != NULL && is_same_piece(parent, node)))
        return NULL;
    if (parent == NULL || parent->kind != NODE_MAP || node->kind != NODE_MAP ||
        node_get(node, "white") != NULL || node_get(node, "black") != NULL)
        return node;
    const Node *changes = NULL;
    for (int i = 0; i < node->count; i++) {
        const char *key = node->keys[i]->text;
        changes = yaml_with(arena, changes, key,
                            changes_to(arena, node_get(parent, key), node->items[i]));
    }
    for (int i = 0; i < parent->count; i++)
        if (node_get(node, parent->keys[i]->text) == NULL)
            changes = yaml_with(arena, changes, parent->keys[i]->text, yaml_value(arena, "null"));
    return changes;
}

const Node *diagram_shorten(Arena *arena, const Node *rules, const char *name, const Node *parent) {
    static const char *const OWN_KEYS[] = {"format", "name",  "aliases", "about",
                                           "credit", "group", "rulings", "notes",
                                           "legend", "tests", NULL};
    const Node *inherited = NULL;
    for (int i = 0; i < parent->count; i++)
        if (word_index(parent->keys[i]->text, OWN_KEYS) < 0)
            inherited = yaml_with(arena, inherited, parent->keys[i]->text, parent->items[i]);
    // A piece that is written in full would keep the picture of one that is written in short.
    const Node *pieces = node_get(rules, "pieces");
    for (int i = 0; i < pieces->count; i++) {
        const Node *old = node_get(node_get(parent, "pieces"), pieces->keys[i]->text);
        const Node *piece = pieces->items[i];
        if (old != NULL && old->kind == NODE_SCALAR && node_get(piece, "moves") != NULL &&
            node_get(piece, "picture") == NULL &&
            !word_equal(old->text, node_get(piece, "name")->text))
            return rules;
    }
    const Node *changes = changes_to(arena, inherited, rules);
    const Node *child = yaml_with(arena, NULL, "extends", yaml_text(arena, name));
    for (int i = 0; changes != NULL && i < changes->count; i++)
        child = yaml_with(arena, child, changes->keys[i]->text, changes->items[i]);
    // A small saving is not worth a second file to read.
    return 5 * node_weight(child) < 4 * node_weight(rules) ? child : rules;
}
