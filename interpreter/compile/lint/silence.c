#include "compile/lint/silence.h"

#include "base/words.h"
#include "compile/read.h"

#include <string.h>

typedef struct Silence {
    Warning warning;
    const Node *name;
    const Node *piece; // its letter, or NULL for any
    int layer;         // of the document
    bool is_used;
    struct Silence *next;
} Silence;

// Each returns the end of the list.
static Silence **add_silence(Compiler *compiler, Silence **end, Silence silence) {
    *end = arena_copy(compiler->arena, &silence, 1, sizeof silence);
    return &(*end)->next;
}

// `pieces` is NULL for a name alone.
static Silence **read_entry(Compiler *compiler, Silence **end, int layer, const Node *name,
                            const Node *pieces) {
    Diagnostics *diagnostics = compiler->diagnostics;
    if (name->kind != NODE_SCALAR) {
        read_mismatch(compiler, name, "what is silenced",
                      "a warning's name, or a name with pieces: `{stuck: [P]}`");
        return end;
    }
    int index = word_index(name->text, WARNING_NAMES);
    if (index < 0) {
        const char *near = word_nearest(name->text, WARNING_NAMES);
        diagnostics_error(diagnostics, name->place, "unknown warning `%.60s`", name->text);
        if (near != NULL)
            diagnostics_hint(diagnostics, "did you mean `%s`?", near);
        else
            diagnostics_hint(diagnostics, "a warning's name ends its message, in brackets; an "
                                          "error cannot be silenced");
        return end;
    }
    Silence silence = {.warning = (Warning)index, .name = name, .layer = layer};
    if (pieces == NULL)
        return add_silence(compiler, end, silence);
    if (!warning_is_of_piece(silence.warning) || pieces->kind == NODE_NULL) {
        diagnostics_error(diagnostics, name->place,
                          pieces->kind == NODE_NULL ? "`%s` is given no pieces"
                                                    : "`%s` is not a warning about one piece",
                          name->text);
        diagnostics_hint(diagnostics, "write its name alone: `silence: [%s]`",
                         WARNING_NAMES[index]);
        return end;
    }
    for (int i = 0; i < list_length(pieces); i++) {
        silence.piece = list_item(pieces, i);
        end = add_silence(compiler, end, silence);
    }
    return end;
}

// They add up, where other values replace each other, so each layer is read as it was written.
void compile_silences(Compiler *compiler) {
    Variant *variant = compiler->variant;
    Silence **end = &variant->silences;
    for (int layer = 0; layer < variant->document.layer_count; layer++) {
        const Node *map = variant->document.layers[layer];
        const Node *list = node_get(map, "silence");
        if (list == NULL && node_find(map, "silence") >= 0) {
            end = &variant->silences;
            *end = NULL;
        }
        for (int i = 0; i < list_length(list); i++) {
            const Node *item = list_item(list, i);
            if (item->kind != NODE_MAP)
                end = read_entry(compiler, end, layer, item, NULL);
            for (int j = 0; item->kind == NODE_MAP && j < item->count; j++)
                end = read_entry(compiler, end, layer, item->keys[j], item->items[j]);
        }
    }
}

// A later file or `--set` may well take away the piece, or the cause of the warning.
static bool is_latest(const Variant *variant, const Silence *silence) {
    return silence->layer == variant->document.layer_count - 1;
}

void check_silenced_pieces(Compiler *compiler) {
    for (const Silence *at = compiler->variant->silences; at != NULL; at = at->next)
        if (at->piece != NULL &&
            (is_latest(compiler->variant, at) || at->piece->kind != NODE_SCALAR))
            piece_read_type(compiler, at->piece);
}

// The first layer of that name, so that all of `--set` counts as one; -1 for the catalogue.
static int find_layer(const Document *document, const char *file) {
    for (int layer = 0; file != NULL && layer < document->layer_count; layer++)
        if (strcmp(document->layers[layer]->place.source->name, file) == 0)
            return layer;
    return -1;
}

static bool covers(const Variant *variant, const Silence *silence, Warning warning, int type,
                   int layer) {
    if (silence->warning != warning || silence->layer < layer)
        return false;
    const Piece *piece = &variant->pieces[variant->pieces[man_of(type, WHITE)].base];
    return silence->piece == NULL ||
           (type != NO_PIECE && word_equal(silence->piece->text, piece->symbol));
}

static bool claim(Variant *variant, Warning warning, int type, const char *file) {
    int layer = find_layer(&variant->document, file);
    bool is_silenced = false;
    for (Silence *at = variant->silences; at != NULL; at = at->next)
        if (covers(variant, at, warning, type, layer))
            is_silenced = at->is_used = true;
    return is_silenced;
}

bool silence_claims(Variant *variant, Warning warning, int type, Place place,
                    Diagnostics *diagnostics) {
    diagnostics->last_was_kept = false;
    return claim(variant, warning, type, place.source != NULL ? place.source->name : NULL);
}

void silence_sift(Variant *variant, int type, int first, Diagnostics *diagnostics) {
    for (int i = diagnostics->count - 1; i >= first; i--) {
        const Diagnostic *item = &diagnostics->items[i];
        if (item->name != NULL &&
            claim(variant, (Warning)word_index(item->name, WARNING_NAMES), type, item->file))
            diagnostics_remove(diagnostics, i);
    }
}

bool compiler_warn(Compiler *compiler, Warning warning, int type, Place place, const char *format,
                   ...) {
    if (silence_claims(compiler->variant, warning, type, place, compiler->diagnostics))
        return false;
    va_list arguments;
    va_start(arguments, format);
    diagnostics_named_warning(compiler->diagnostics, WARNING_NAMES[warning], place, format,
                              arguments);
    va_end(arguments);
    return true;
}

void silence_report_unused(Variant *variant, Diagnostics *diagnostics) {
    for (const Silence *at = variant->silences; at != NULL; at = at->next) {
        Place place = (at->piece != NULL ? at->piece : at->name)->place;
        if (at->is_used || !is_latest(variant, at) || warning_is_of_playtest(at->warning) ||
            at->warning == WARNING_UNUSED_SILENCE ||
            silence_claims(variant, WARNING_UNUSED_SILENCE, NO_PIECE, place, diagnostics))
            continue;
        warning_report(diagnostics, WARNING_UNUSED_SILENCE, place,
                       "there is no `%s` warning to silence%s", WARNING_NAMES[at->warning],
                       at->piece != NULL ? " for this piece" : "");
        diagnostics_hint(diagnostics, "remove it, or it will hide a later slip");
    }
}

bool silence_was_used(const Variant *variant, Warning warning) {
    for (const Silence *at = variant->silences; at != NULL; at = at->next)
        if (at->warning == warning && at->is_used)
            return true;
    return false;
}

bool silence_covers_playtest(const Variant *variant, Warning warning, int type) {
    int layer = find_layer(&variant->document, variant->document.root->place.source->name);
    for (const Silence *at = variant->silences; at != NULL; at = at->next)
        if (covers(variant, at, warning, type, layer))
            return true;
    return false;
}
