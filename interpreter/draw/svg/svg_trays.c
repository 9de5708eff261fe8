// What a side has off the board, at its own end: its hand, its counters and its points.
#include "draw/highlight.h"
#include "draw/svg/svg.h"

#include <math.h>
#include <stdio.h>

enum { GAP = 10, HAND_DEPTH = CELL_SIZE, TALLY_DEPTH = 50, TALLY_TEXT = 26 };

static bool shows_hands(const Scene *scene) {
    return scene->has_trays && highlight_has_hands(scene->variant, scene->hand);
}

static int count_tallies(const Scene *scene) {
    return scene->has_trays ? scene->variant->counter_count + variant_has_points(scene->variant)
                            : 0;
}

double svg_trays_depth(const Scene *scene) {
    return shows_hands(scene) * (GAP + HAND_DEPTH) + count_tallies(scene) * (GAP + TALLY_DEPTH);
}

double svg_countdown_depth(const Scene *scene) {
    return scene->has_trays && scene->countdown.limit > 0 ? GAP + TALLY_DEPTH : 0;
}

bool svg_tray_has(const Scene *scene, Man man) {
    return shows_hands(scene) &&
           (scene->hand[man] > 0 || highlight_is_supplied(scene->variant, man));
}

static void add_slab(const Variant *variant, Point centre, double width, int depth, ColourRole fill,
                     Text *out) {
    text_printf(out,
                "<rect x=\"%ld\" y=\"%ld\" width=\"%ld\" height=\"%d\" rx=\"10\" fill=\"%s\" "
                "stroke=\"%s\" stroke-width=\"4\"/>\n",
                lround(centre.x - width / 2) + 2, lround(centre.y - depth / 2.0) + 2,
                lround(width) - 4, depth - 4, svg_colour(variant, fill),
                svg_colour(variant, COLOUR_FRAME));
}

// Each kind keeps its place, where it shows faintly while none is held.
static void add_hand(const Scene *scene, Side side, Point centre, double width, Text *out) {
    const Variant *variant = scene->variant;
    Man men[MAX_PIECE_TYPES];
    int count = 0;
    for (int type = 1; type <= variant->type_count; type++)
        if (svg_tray_has(scene, man_of(type, side)))
            men[count++] = man_of(type, side);
    double step = fmin(CELL_SIZE, (width - 2 * GAP) / fmax(count, 1));
    add_slab(variant, centre, fmax(count, 1) * step + 2 * GAP, HAND_DEPTH, COLOUR_LIGHT, out);
    for (int i = 0; i < count; i++) {
        Point at = {centre.x + (i - (count - 1) / 2.0) * step, centre.y};
        int held = scene->hand[men[i]];
        text_add(out, held > 0 ? "<g>" : "<g opacity=\".14\">");
        svg_place_man(variant, men[i], at, step * 0.88, out);
        if (highlight_is_disguised(variant, men[i]) && variant->pieces[men[i]].badge == '\0')
            svg_tag(variant, (Point){at.x - step * 0.3, at.y - step * 0.22},
                    variant->pieces[man_of(man_type(men[i]), WHITE)].symbol, out);
        bool is_endless = types_have(variant->endless, man_type(men[i]));
        if (held > 1 || is_endless) {
            char number[8];
            (void)snprintf(number, sizeof number, "%d", held);
            svg_tag(variant, (Point){at.x + step * 0.3, at.y + step * 0.22},
                    is_endless ? "∞" : number, out);
        }
        text_add(out, "</g>\n");
    }
}

// Frees the words.
static void add_plaque(const Scene *scene, Text words, Point centre, double width, Text *out) {
    double size = fmin(TALLY_TEXT, width / 20); // the words take up to 20 times their height
    add_slab(scene->variant, centre, size * 20, TALLY_DEPTH, COLOUR_FRAME, out);
    svg_text(centre, (int)size, svg_colour(scene->variant, COLOUR_LABELS), text_string(&words),
             out);
    out->failed |= words.failed;
    text_free(&words);
}

// The counters come first, and then the points.
static Text tally_words(const Scene *scene, int index, Side side) {
    Text words = {0};
    if (index < scene->variant->counter_count)
        highlight_count(scene->variant->counters[index], side, scene->counters[index][side],
                        &words);
    else
        highlight_points(side, scene->points[side], &words);
    return words;
}

void svg_trays(const Scene *scene, const Geometry *geometry, Text *out) {
    double width = geometry->high.x - geometry->low.x;
    double middle = geometry->low.x + width / 2;
    for (Side side = WHITE; side < SIDES; side++) {
        double way = (side == WHITE) != scene->flip ? 1 : -1;
        double edge = (way > 0 ? geometry->high.y : geometry->low.y) + way * GAP;
        if (shows_hands(scene)) {
            add_hand(scene, side, (Point){middle, edge + way * HAND_DEPTH / 2}, width, out);
            edge += way * (HAND_DEPTH + GAP);
        }
        for (int i = 0; i < count_tallies(scene); i++, edge += way * (TALLY_DEPTH + GAP))
            add_plaque(scene, tally_words(scene, i, side),
                       (Point){middle, edge + way * TALLY_DEPTH / 2}, width, out);
    }
    if (svg_countdown_depth(scene) > 0) {
        Text words = {0};
        highlight_countdown(scene->countdown, &words);
        double top = geometry->high.y + svg_trays_depth(scene) + GAP;
        add_plaque(scene, words, (Point){middle, top + TALLY_DEPTH / 2.0}, width, out);
    }
}
