// The landmarks of the board, and the `legend` key that gives them their words.
#include "base/words.h"
#include "compile/inherited.h"
#include "compile/keys.h"
#include "compile/read.h"

#include <string.h>

enum { MOST_WRITTEN_OUT = 64 }; // landmarks that are no zone; the rule book explains no more

void compile_landmarks(Compiler *compiler) {
    Variant *variant = compiler->variant;
    variant->landmarks = compiler->landmarks = arena_alloc(
        compiler->arena, (size_t)variant->zone_count + MOST_WRITTEN_OUT, sizeof(Landmark));
    for (const Zone *zone = variant->zones; variant->landmark_count < variant->zone_count; zone++) {
        char *name = arena_string(compiler->arena, zone->name, strlen(zone->name));
        for (char *at = name; (at = strpbrk(at, "-_")) != NULL;)
            *at = ' ';
        compiler->landmarks[variant->landmark_count++] = (Landmark){
            .key = zone->name, .name = name, .cells = {zone->cells[WHITE], zone->cells[BLACK]}};
    }
}

static Landmark *find_landmark(const Compiler *compiler, const char *key) {
    for (int i = 0; i < compiler->variant->landmark_count; i++)
        if (word_equal(compiler->landmarks[i].key, key))
            return &compiler->landmarks[i];
    return NULL;
}

Landmark *landmark_read(Compiler *compiler, const Node *key) {
    Variant *variant = compiler->variant;
    Landmark *landmark = find_landmark(compiler, key->text);
    if (landmark != NULL)
        return landmark;
    CellSet cells;
    bool is_known = zone_read(compiler, key, view_of(WHITE), &cells);
    landmark = is_known && variant->landmark_count < variant->zone_count + MOST_WRITTEN_OUT
                   ? &compiler->landmarks[variant->landmark_count++]
                   : arena_alloc(compiler->arena, 1, sizeof *landmark);
    landmark->key = key->text;
    landmark->cells[WHITE] = landmark->cells[BLACK] = set_if(cells, is_known);
    return landmark;
}

// A parent's words for a zone that a later file or change has done away with are no slip.
static bool has_lapsed(const Compiler *compiler, const Node *key) {
    const Document *document = &compiler->variant->document;
    for (int i = 0; i < document->layer_count; i++) {
        const Node *layer = document->layers[i];
        if (inherited_before(compiler, key->place, layer) &&
            (node_find(layer, "zones") >= 0 || node_find(layer, "colours") >= 0))
            return true;
    }
    return false;
}

static void report_unknown(Compiler *compiler, const Node *key) {
    diagnostics_error(compiler->diagnostics, key->place, "unknown zone `%.60s`", key->text);
    Guess guess = {.typed = key->text};
    for (int i = 0; compiler->diagnostics->last_was_kept && i < compiler->variant->landmark_count;
         i++)
        guess_offer(&guess, compiler->landmarks[i].key);
    if (guess.best != NULL)
        diagnostics_hint(compiler->diagnostics, "did you mean `%s`?", guess.best);
    else
        diagnostics_hint(compiler->diagnostics,
                         "write a name from `zones`, or cells just as `colours` has them");
}

// Blank words are as good as none.
static void read_words(Compiler *compiler, const Node *node, const char *what, const char **words) {
    const char *text = "";
    read_text(compiler, node, what, &text);
    if (text[strspn(text, " \t\r\n")] != '\0')
        *words = text;
}

static void read_entry(Compiler *compiler, const Node *node, Landmark *landmark) {
    if (node->kind != NODE_MAP) {
        read_words(compiler, node, "a zone's name", &landmark->name);
        return;
    }
    read_map(compiler, node, "an entry of `legend`", LEGEND_KEYS);
    read_words(compiler, node_get(node, "name"), "`name`", &landmark->name);
    read_words(compiler, node_get(node, "about"), "`about`", &landmark->about);
    read_words(compiler, node_get(node, "edge"), "`edge`", &landmark->edge);
}

void compile_legend(Compiler *compiler) {
    const Node *legend = node_get(compiler->root, "legend");
    if (!read_map(compiler, legend, "`legend`", NULL))
        return;
    for (int i = 0; i < legend->count; i++) {
        Landmark *landmark = find_landmark(compiler, legend->keys[i]->text);
        if (landmark != NULL)
            read_entry(compiler, legend->items[i], landmark);
        else if (compiler->board_known && !has_lapsed(compiler, legend->keys[i]))
            report_unknown(compiler, legend->keys[i]);
    }
}
