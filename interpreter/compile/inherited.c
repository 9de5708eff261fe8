#include "compile/inherited.h"

#include "compile/keys.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEYS = 4 };

// The keys that lead from the top of the file to a value.
typedef struct {
    const char *keys[MOST_KEYS];
    int count;
    const Node *value;
} KeyPath;

bool inherited_before(const Compiler *compiler, Place place, const Node *node) {
    return node != NULL && document_overrides(&compiler->variant->document, node->place, place);
}

const Node *inherited_later(const Compiler *compiler, const Node *a, const Node *b) {
    return a == NULL || inherited_before(compiler, a->place, b) ? b : a;
}

// Passes over a map that is far larger than any game's, so that many errors stay cheap.
static int find_key(const Node *map, const char *key) {
    return map->count <= 2 * MAX_ZONES ? node_find(map, key) : -1;
}

const Node *inherited_resize(const Compiler *compiler, const char *axis) {
    const Document *document = &compiler->variant->document;
    const char *const keys[] = {"board", axis, NULL};
    const Node *size = NULL;
    for (int i = 0; i < document->layer_count; i++) {
        const Node *given = document->layers[i];
        for (const char *const *key = keys; *key != NULL && given != NULL; key++)
            given = find_key(given, *key) >= 0 ? node_get(given, *key) : NULL;
        if (given != NULL &&
            (size == NULL || strtol(given->text, NULL, 10) != strtol(size->text, NULL, 10)))
            size = given;
    }
    return size;
}

const Node *inherited_recut(const Compiler *compiler, const char *axis) {
    static const char *const CUTS[] = {"shape", "holes", "letters", "names"};
    const Node *board = node_get(compiler->root, "board");
    const Node *change = inherited_resize(compiler, axis);
    for (size_t i = 0; board != NULL && i < sizeof CUTS / sizeof *CUTS; i++)
        if (find_key(board, CUTS[i]) >= 0)
            change = inherited_later(compiler, change, node_get(board, CUTS[i]));
    return change;
}

const Node *inherited_removal(const Compiler *compiler, const char *map, const char *name) {
    const Document *document = &compiler->variant->document;
    for (int i = document->layer_count - 1; i >= 0; i--) {
        const Node *layer = document->layers[i];
        int whole = find_key(layer, map);
        if (whole < 0)
            continue;
        const Node *entries = layer->items[whole];
        if (entries->kind == NODE_NULL)
            return layer->keys[whole];
        int index = find_key(entries, name);
        if (index >= 0)
            return entries->items[index]->kind == NODE_NULL ? entries->keys[index] : NULL;
    }
    return NULL;
}

const Node *inherited_short_piece(const Compiler *compiler, const char *letter, Side side) {
    const Document *document = &compiler->variant->document;
    bool changed = false;
    for (int i = document->layer_count - 1; i >= 0; i--) {
        const Node *layer = document->layers[i];
        int whole = find_key(layer, "pieces");
        if (whole >= 0 && layer->items[whole]->kind != NODE_MAP)
            return NULL;
        int index = whole >= 0 ? find_key(layer->items[whole], letter) : -1;
        if (index < 0)
            continue;
        const Node *piece = layer->items[whole]->items[index];
        if (node_get(piece, SIDE_KEYS[side]) != NULL)
            piece = node_get(piece, SIDE_KEYS[side]);
        if (piece->kind != NODE_MAP || node_find(piece, "like") >= 0)
            return changed && piece->kind == NODE_SCALAR ? piece : NULL;
        changed = true;
    }
    return NULL;
}

static bool covers(Place outer, Place inner) {
    return outer.source == inner.source && inner.offset >= outer.offset &&
           inner.offset < outer.offset + outer.length;
}

// Stops at a list or a piece's `moves`, which a file replaces whole.
static bool find_path(const Node *map, Place place, KeyPath *path) {
    for (int i = 0; map->kind == NODE_MAP && path->count < MOST_KEYS && i < map->count; i++) {
        const char *key = map->keys[i]->text;
        path->keys[path->count++] = key;
        if (!word_equal(key, "moves") && find_path(map->items[i], place, path))
            return true;
        path->value = map->items[i];
        if (covers(path->value->place, place) || covers(map->keys[i]->place, place))
            return true;
        path->count--;
    }
    return false;
}

static const char *join_keys(Arena *arena, const KeyPath *path, const char *joint) {
    const char *text = path->keys[0];
    for (int i = 1; i < path->count; i++)
        text = arena_printf(arena, "%s%s%s", text, joint, path->keys[i]);
    return text;
}

// How to give the path a value, in the way that the cause was written.
static const char *spell_change(Arena *arena, const KeyPath *path, const Node *cause,
                                const char *value) {
    if (strcmp(cause->place.source->name, "--set") == 0)
        return arena_printf(arena, "--set %s=%s", join_keys(arena, path, "."), value);
    return arena_printf(arena, "%s: %s%.*s", join_keys(arena, path, ": {"), value, path->count - 1,
                        "}}}");
}

static void hint_mending(Compiler *compiler, KeyPath path, const Node *cause, const char *hint) {
    static const char *const OPTIONAL[] = {"castling", "claims", "setups", "shuffle", "end", NULL};
    Arena *arena = compiler->arena;
    const char *own = spell_change(arena, &path, cause, "...");
    const char *removal = "";
    path.count = path.count < 2 ? path.count : 2;
    if (word_index(path.keys[0], OPTIONAL) >= 0)
        removal = arena_printf(arena, ", or drop it with `%s`",
                               spell_change(arena, &path, cause, "null"));
    diagnostics_hint(compiler->diagnostics, "%s%sgive your own with `%s`%s", hint,
                     hint[0] != '\0' ? "; " : "", own, removal);
}

// `warning` is NULL for an error.
static void report(Compiler *compiler, const Warning *warning, Place place, const Node *cause,
                   const Fault *fault) {
    Diagnostics *diagnostics = compiler->diagnostics;
    bool is_inherited = inherited_before(compiler, place, cause);
    bool is_told =
        is_inherited && compiler->blamed != NULL && covers(compiler->blamed->place, place);
    if (is_told && (warning != NULL || compiler_failed(compiler)))
        return;
    KeyPath path = {0};
    is_inherited = is_inherited && diagnostics->errors < 2 * DIAGNOSTICS_KEPT &&
                   find_path(compiler->root, place, &path);
    const char *message = fault->message;
    if (is_inherited) {
        compiler->blamed = path.value;
        message = arena_printf(compiler->arena, "the inherited `%s` does not fit this change: %s",
                               join_keys(compiler->arena, &path, "."), message);
    }
    if (warning == NULL)
        diagnostics_error(diagnostics, is_inherited ? cause->place : place, "%s", message);
    else
        warning_report(diagnostics, *warning, is_inherited ? cause->place : place, "%s", message);
    if (is_inherited) {
        diagnostics_note(diagnostics, place, "it is inherited from here");
        hint_mending(compiler, path, cause, fault->hint);
    } else if (fault->hint[0] != '\0') {
        diagnostics_hint(diagnostics, "%s", fault->hint);
    }
}

void inherited_error(Compiler *compiler, Place place, const Node *cause, const Fault *fault) {
    report(compiler, NULL, place, cause, fault);
}

bool inherited_warning(Compiler *compiler, Warning warning, int type, Place place,
                       const Node *cause, const Fault *fault) {
    if (silence_claims(compiler->variant, warning, type, place, compiler->diagnostics))
        return false;
    report(compiler, &warning, place, cause, fault);
    return true;
}
