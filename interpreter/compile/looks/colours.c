// The `colours` key.
#include "base/words.h"
#include "compile/keys.h"
#include "compile/read.h"

#include <string.h>

static bool is_hex(const char *digits) {
    size_t length = strlen(digits);
    return (length == 3 || length == 6) && strspn(digits, "0123456789abcdefABCDEF") == length;
}

const char *colour_named(const char *text) {
    int index = word_index(text, COLOUR_NAMES);
    return index >= 0 ? COLOUR_NAMES[index] : text[0] == '#' && is_hex(text + 1) ? text : NULL;
}

// NULL if it was not given, and after an error.
static const char *read_colour(Compiler *compiler, const Node *node) {
    const char *text = NULL;
    if (!read_text(compiler, node, "a colour", &text))
        return NULL;
    if (colour_named(text) != NULL)
        return colour_named(text);
    const char *nearest = word_nearest(text, COLOUR_NAMES);
    diagnostics_error(compiler->diagnostics, node->place, "`%.60s` is not a colour", text);
    if (is_hex(text))
        diagnostics_hint(compiler->diagnostics, "did you mean `\"#%s\"`?", text);
    else if (nearest != NULL)
        diagnostics_hint(compiler->diagnostics, "did you mean `%s`?", nearest);
    else
        diagnostics_hint(compiler->diagnostics,
                         "write `\"#rgb\"`, `\"#rrggbb\"` or a name from CSS, such as `tan`");
    return NULL;
}

static void read_zone(Compiler *compiler, const Node *key, const Node *node) {
    Variant *variant = compiler->variant;
    int count = list_length(node);
    if (count != 1 && count != 2) {
        diagnostics_error(compiler->diagnostics, node->place,
                          "a zone takes one colour or a pair, not %d", count);
        diagnostics_hint(compiler->diagnostics, "a pair is `[LIGHT, DARK]`, and alternates");
        return;
    }
    const char *light = read_colour(compiler, list_item(node, 0));
    const char *dark = count == 2 ? read_colour(compiler, list_item(node, 1)) : light;
    Landmark *landmark = landmark_read(compiler, key);
    landmark->fills[COLOUR_LIGHT] = light;
    landmark->fills[COLOUR_DARK] = dark;
    for (CellSet cells = set_or(landmark->cells[WHITE], landmark->cells[BLACK]); set_any(cells);) {
        int cell = set_pop(&cells);
        variant->colours.cells[cell][COLOUR_LIGHT] = light;
        variant->colours.cells[cell][COLOUR_DARK] = dark;
    }
}

static void read_outlines(Compiler *compiler, const Node *node, Colours *colours) {
    if (!read_map(compiler, node, "`outlines`", NULL))
        return;
    if (node->count > MAX_OUTLINES) {
        diagnostics_error(compiler->diagnostics, node->keys[MAX_OUTLINES]->place,
                          "there are %d `outlines`, and the limit is %d", node->count,
                          MAX_OUTLINES);
        return;
    }
    Outline *outlines = arena_alloc(compiler->arena, (size_t)node->count, sizeof *outlines);
    colours->outlines = outlines;
    for (int i = 0; i < node->count; i++) {
        Landmark *landmark = landmark_read(compiler, node->keys[i]);
        landmark->line = read_colour(compiler, node->items[i]);
        // Cells that are written out have one line, as they are the same for both sides.
        if (landmark->line != NULL)
            outlines[colours->outline_count++] = (Outline){
                landmark,
                landmark->line,
                {landmark->cells[WHITE], set_if(landmark->cells[BLACK], landmark->name != NULL)}};
    }
}

static void read_centre(Compiler *compiler, const Node *node, Colours *colours) {
    int count = list_length(node);
    if (count > MAX_CENTRE_BANDS) {
        diagnostics_error(compiler->diagnostics, node->place,
                          "`centre` has %d colours, and the limit is %d", count, MAX_CENTRE_BANDS);
        return;
    }
    if (count > 0 && compiler->board_known && compiler->variant->board.shape != SHAPE_ROUND)
        compiler_warn(compiler, WARNING_UNUSED_KEY, NO_PIECE, node->place,
                      "only a round board has a `centre` to colour");
    colours->centre = arena_alloc(compiler->arena, (size_t)count, sizeof *colours->centre);
    colours->centre_count = count;
    for (int i = 0; i < count; i++)
        colours->centre[i] = read_colour(compiler, list_item(node, i));
}

void compile_colours(Compiler *compiler) {
    Colours *colours = &compiler->variant->colours;
    const Node *node = node_get(compiler->root, "colours");
    colours->given = read_map(compiler, node, "`colours`", COLOUR_KEYS);
    for (int role = 0; role < COLOUR_ROLES; role++)
        colours->roles[role] = read_colour(compiler, node_get(node, COLOUR_KEYS[role]));
    read_centre(compiler, node_get(node, "centre"), colours);
    read_outlines(compiler, node_get(node, "outlines"), colours);
    const Node *zones = node_get(node, "zones");
    if (read_map(compiler, zones, "the colours' `zones`", NULL))
        for (int i = 0; i < zones->count; i++)
            read_zone(compiler, zones->keys[i], zones->items[i]);
}
