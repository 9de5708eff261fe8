#include "load/loader.h"

#include "base/words.h"

#include "base/bounds.h"
#include "load/warnings.h"
#include <stdlib.h>
#include <string.h>

// The parts of a file that merge in a way of their own.
typedef enum { ROLE_ROOT, ROLE_PIECES, ROLE_PIECE, ROLE_MOVE, ROLE_END, ROLE_OTHER } Role;

typedef struct {
    Role role;
    int path_depth; // levels of the change, from this one down, that are a `--set` path
} Level;

static const Node *merge_value(Loader *loader, const Node *base, const Node *change, Level level);

static Level level_below(Level level, const char *key) {
    static const struct {
        const char *key; // NULL for any
        Role outer, inner;
    } roles[] = {
        {"pieces", ROLE_ROOT, ROLE_PIECES}, {"catalogue", ROLE_ROOT, ROLE_PIECES},
        {"end", ROLE_ROOT, ROLE_END},       {NULL, ROLE_PIECES, ROLE_PIECE},
        {"white", ROLE_PIECE, ROLE_PIECE},  {"black", ROLE_PIECE, ROLE_PIECE},
        {"moves", ROLE_PIECE, ROLE_MOVE},   {"white", ROLE_MOVE, ROLE_MOVE},
        {"black", ROLE_MOVE, ROLE_MOVE},    {"steps", ROLE_MOVE, ROLE_MOVE},
        {"like", ROLE_MOVE, ROLE_MOVE},
    };
    for (size_t i = 0; i < sizeof roles / sizeof *roles; i++)
        if (roles[i].outer == level.role && (!roles[i].key || word_equal(roles[i].key, key)))
            return (Level){roles[i].inner, level.path_depth - 1};
    return (Level){ROLE_OTHER, level.path_depth - 1};
}

static const char *primitive_of(const Node *move) {
    static const char *const primitives[] = {"leap",  "slide", "steps", "enter",
                                             "leave", "pass",  "betza", "like"};
    for (size_t i = 0; i < sizeof primitives / sizeof *primitives; i++)
        if (node_get(move, primitives[i]))
            return primitives[i];
    return NULL;
}

static int count_sides(const Node *map) {
    return (node_find(map, "white") >= 0) + (node_find(map, "black") >= 0);
}

// Whether it only puts modifiers on a move that is already there.
static bool only_modifies(const Node *move) {
    return move && move->kind == NODE_MAP && !primitive_of(move) && count_sides(move) == 0;
}

// `{FIRST: value}`, or `{FIRST: value, SECOND: value}`.
static const Node *wrap(Arena *arena, const Node *value, const char *first, const char *second) {
    Node *map = node_collection(arena, NODE_MAP, value->place, 2);
    node_append(map, node_scalar(arena, value->place, first), value);
    if (second)
        node_append(map, node_scalar(arena, value->place, second), value);
    return map;
}

static const Node *spell_out_piece(Arena *arena, const Node *piece, const Node *change) {
    const Node *moves = node_get(change, "moves");
    if (count_sides(change) > 0 || node_get(change, "like") || (moves && !only_modifies(moves)))
        return NULL;
    if (piece->kind == NODE_LIST)
        return wrap(arena, piece, "moves", NULL);
    return wrap(arena, piece, "like", moves ? "moves" : NULL);
}

// The map that the map `change` merges with, or NULL if it replaces `base`.
static const Node *base_map(Arena *arena, const Node *base, const Node *change, Role role) {
    if (!base)
        return NULL;
    if (base->kind != NODE_MAP) {
        if (role == ROLE_PIECE)
            return spell_out_piece(arena, base, change);
        return role == ROLE_MOVE && only_modifies(change) ? wrap(arena, base, "like", NULL) : NULL;
    }
    // Mixing these would only give a map that means nothing.
    int sides = count_sides(change);
    if (role != ROLE_ROOT && sides == change->count && sides >= (role == ROLE_PIECE ? 1 : 2) &&
        !count_sides(base))
        return NULL;
    const char *primitive = role == ROLE_MOVE ? primitive_of(change) : NULL;
    return primitive && !node_get(base, primitive) ? NULL : base;
}

static void warn_of_idle_null(Loader *loader, const Node *base, const Node *key, const Node *null) {
    Diagnostics *diagnostics = loader->diagnostics;
    if (null->place.length == 0)
        warning_report(diagnostics, WARNING_NO_VALUE, key->place, "`%s` has no value", key->text);
    else
        warning_report(diagnostics, WARNING_NOTHING_TO_REMOVE, key->place,
                       "there is no `%s` for this null to remove", key->text);
    Guess guess = {.typed = key->text};
    for (int i = 0; base && diagnostics->last_was_kept && i < base->count; i++)
        guess_offer(&guess, base->keys[i]->text);
    if (guess.best)
        diagnostics_hint(diagnostics, "did you mean `%s`?", guess.best);
    else if (null->place.length == 0)
        diagnostics_hint(diagnostics, "give it one, or indent the lines that belong to it");
}

// Closes the gaps that removals left.
static const Node *compact(Node *collection) {
    int count = collection->count;
    collection->count = 0;
    for (int i = 0; i < count; i++)
        if (collection->items[i])
            node_append(collection, collection->keys ? collection->keys[i] : NULL,
                        collection->items[i]);
    return collection;
}

// `source` may be NULL.
static Node *copy_with_room(Arena *arena, const Node *source, const Node *like, int room) {
    int count = source ? source->count : 0;
    Node *copy = node_collection(arena, like->kind, like->place, count + room);
    for (int i = 0; i < count; i++)
        node_append(copy, source->keys ? source->keys[i] : NULL, source->items[i]);
    return copy;
}

static const Node *merge_maps(Loader *loader, const Node *base, const Node *change, Level level) {
    Node *map = copy_with_room(loader->arena, base, change, change->count);
    int inherited = map->count;
    const KeyIndex *sorted = node_sort_keys(loader->arena, map->keys, inherited);
    for (int i = 0; i < change->count; i++) {
        const Node *key = change->keys[i];
        const Node *value = change->items[i];
        // This ending is on unless it is turned off, so removing it would do nothing.
        if (value->kind == NODE_NULL && level.role == ROLE_END &&
            word_equal(key->text, "dead-position"))
            value = node_scalar(loader->arena, value->place, "false");
        int old = node_search_keys(sorted, inherited, key->text);
        int index = old >= 0 ? old : map->count++;
        map->keys[index] = key;
        if (value->kind == NODE_NULL && old < 0)
            warn_of_idle_null(loader, base, key, value);
        map->items[index] =
            merge_value(loader, map->items[index], value, level_below(level, key->text));
    }
    return compact(map);
}

static bool is_number(const char *text) {
    return strspn(text, "0123456789") == strlen(text);
}

// Changes the item that a number in a `--set` path names. One item may stand for a list of one.
static const Node *merge_item(Loader *loader, const Node *base, const Node *change, Level level) {
    const Node *key = change->keys[0];
    bool is_list = base && base->kind == NODE_LIST;
    int count = is_list ? base->count : base != NULL;
    long number = is_number(key->text) ? strtol(key->text, NULL, 10) : 0;
    if (number < 1 || number > count) {
        diagnostics_error(loader->diagnostics, key->place, "there is no item `%s` in a list of %d",
                          key->text, count);
        diagnostics_hint(loader->diagnostics, "pick an item by its number, from 1, or set the "
                                              "whole list");
        return base;
    }
    Level below = {level.role == ROLE_PIECE ? ROLE_MOVE : level.role, level.path_depth - 1};
    if (!is_list)
        return merge_value(loader, base, change->items[0], below);
    Node *list = copy_with_room(loader->arena, base, base, 0);
    list->items[number - 1] = merge_value(loader, base->items[number - 1], change->items[0], below);
    return compact(list);
}

static bool picks_item(const Node *base, const Node *change, Level level) {
    if (level.path_depth <= 0)
        return false;
    const char *key = change->keys[0]->text;
    bool is_list = base && base->kind == NODE_LIST;
    if (is_number(key))
        return is_list || level.role == ROLE_MOVE;
    return is_list && level.role == ROLE_OTHER && count_sides(change) == 0;
}

// Returns NULL for a value that is removed.
static const Node *merge_value(Loader *loader, const Node *base, const Node *change, Level level) {
    if (change->kind == NODE_MAP && picks_item(base, change, level))
        return merge_item(loader, base, change, level);
    if (change->kind == NODE_MAP)
        return merge_maps(loader, base_map(loader->arena, base, change, level.role), change, level);
    if (change->kind != NODE_LIST)
        return change->kind == NODE_NULL ? NULL : change;
    Node *list = copy_with_room(loader->arena, change, change, 0);
    for (int i = 0; i < list->count; i++)
        if (list->items[i]->kind != NODE_NULL)
            list->items[i] = merge_value(loader, NULL, list->items[i], (Level){ROLE_OTHER, 0});
    return list;
}

const Node *merge_without(Arena *arena, const Node *map, const char *key) {
    int index = node_find(map, key);
    if (!map || index < 0)
        return map;
    Node *copy = copy_with_room(arena, map, map, 0);
    copy->items[index] = NULL;
    return compact(copy);
}

const Node *merge_trees(Loader *loader, const Node *base, const Node *change, int path_depth) {
    bool removes_setups = node_find(change, "setups") >= 0 && !node_get(change, "setups");
    if (node_get(change, "setup") && !removes_setups)
        base = merge_without(loader->arena, base, "setups");
    return merge_maps(loader, base, change, (Level){ROLE_ROOT, path_depth});
}

static const Node *read_key(Loader *loader, Place place) {
    const char *text = place.source->text;
    for (; place.length > 0 && text[place.offset] == ' '; place.length--)
        place.offset++;
    while (place.length > 0 && text[place.offset + place.length - 1] == ' ')
        place.length--;
    if (place.length == 0) {
        diagnostics_error(loader->diagnostics, place, "a key is missing here");
        return NULL;
    }
    const char *key = arena_string(loader->arena, text + place.offset, place.length);
    const char *bracket = strchr(key, '[');
    if (bracket) {
        diagnostics_error(loader->diagnostics, place, "a path has no brackets");
        diagnostics_hint(loader->diagnostics, "pick an item by its number, as in `moves.1.range`");
        return NULL;
    }
    return node_scalar(loader->arena, place, key);
}

// Returns the number of keys, or 0 after an error.
static int read_path(Loader *loader, const Source *source, const Node *keys[MAX_NESTING]) {
    int count = 0;
    for (size_t at = 0; at == 0 || source->text[at - 1] == '.'; count++) {
        Place place = {source, at, strcspn(source->text + at, ".=")};
        if (count == MAX_NESTING) {
            diagnostics_error(loader->diagnostics, place,
                              "the path is too long: the limit is %d keys", MAX_NESTING);
            return 0;
        }
        keys[count] = read_key(loader, place);
        if (!keys[count])
            return 0;
        at += place.length + 1;
    }
    return count;
}

const Node *change_read(Loader *loader, const Source *source, int *path_depth) {
    size_t equals = strcspn(source->text, "=");
    if (equals == source->length) {
        diagnostics_error(loader->diagnostics, (Place){source, 0, source->length},
                          "this change has no `=`");
        diagnostics_hint(loader->diagnostics, "write KEY.PATH=YAML, as in `board.wrap=files`");
        return NULL;
    }
    const Node *keys[MAX_NESTING];
    *path_depth = read_path(loader, source, keys);
    const Node *value = *path_depth ? reader_read(loader, source, equals + 1, *path_depth) : NULL;
    if (value && value->kind == NODE_NULL && value->place.length == 0) {
        diagnostics_error(loader->diagnostics, value->place, "there is no value after the `=`");
        diagnostics_hint(loader->diagnostics,
                         "write `null` to remove a key; a text that starts with `#` needs quotes");
        return NULL;
    }
    for (int i = *path_depth - 1; value && i >= 0; i--) {
        Node *map = node_collection(loader->arena, NODE_MAP, keys[i]->place, 1);
        node_append(map, keys[i], value);
        value = map;
    }
    return value;
}
