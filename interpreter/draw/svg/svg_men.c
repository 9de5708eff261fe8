// The men's drawings, defined once and placed by reference.
#include "draw/highlight.h"
#include "draw/svg/svg.h"

#include <inttypes.h>
#include <math.h>

enum { ALONE_PIXELS = 48 };

static const char INK[] = "#1d1a18";
static const char *const BODY[SIDES] = {"#fffdf6", "#35302d"};
static const char *const DETAIL[SIDES] = {INK, "#f3ead8"};

static const char NEUTRAL[] = "#a9a39b";
static const char PROMOTED[] = "#c8281e";
static const char BADGE[] = "#ffd84d";

// A user's picture that both sides have needs a disc to tell them apart.
static bool needs_disc(const Variant *variant, Man man) {
    const Picture *picture = variant->pieces[man].picture;
    if (man == WALL || picture == NULL || picture->is_bundled)
        return false;
    for (int type = 1; type <= variant->declared_types; type++) {
        const Picture *other = variant->pieces[man_of(type, side_other(man_side(man)))].picture;
        if (other != NULL && other->key == picture->key)
            return true;
    }
    return false;
}

// Made from all that the drawing depends on, so that equal ids in one page mean equal drawings.
static void add_id(const Variant *variant, Man man, Text *out) {
    const Piece *piece = &variant->pieces[man];
    unsigned traits = (unsigned)piece->badge << 19 | (unsigned)highlight_promotion(piece) << 11 |
                      (unsigned)piece->shown_as << 3 | (unsigned)needs_disc(variant, man) << 1 |
                      variant->colours.given;
    uint64_t key = random_mix((piece->picture != NULL ? piece->picture->key : 0) + traits);
    text_printf(out, "ferz-%d-%08" PRIx32, man, (uint32_t)key);
}

static void add_token(Side side, char letter, Text *out) {
    Point middle = {50, 50};
    svg_open_circle(middle, 37, out);
    text_printf(out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"3\"/>\n", BODY[side], INK);
    svg_text(middle, 44, DETAIL[side], (char[]){letter, '\0'}, out);
    svg_open_circle(middle, 31, out);
    text_printf(out, " fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>", DETAIL[side]);
}

// At his foot, where it hides least, and across from the count of men in hand.
static void add_badge(char letter, Text *out) {
    text_printf(out,
                "<rect x=\"2\" y=\"60\" width=\"36\" height=\"36\" rx=\"9\" fill=\"%s\" "
                "stroke=\"%s\" stroke-width=\"2.5\"/>",
                BADGE, INK);
    svg_text((Point){20, 78}, 31, INK, (char[]){letter, '\0'}, out);
}

// The sign of a promoted man's symbol, on a red disc at his shoulder.
static void add_promotion_sign(char sign, Text *out) {
    svg_open_circle((Point){81, 19}, 15, out);
    text_printf(out,
                " fill=\"%s\" stroke=\"#fff\" stroke-width=\"2.5\"/><path d=\"%s\" fill=\"none\" "
                "stroke=\"#fff\" stroke-width=\"4.5\" stroke-linecap=\"round\"/>",
                PROMOTED, sign == '+' ? "M73 19h16M81 11v16" : "M73 21q4-8 8-2t8-2");
}

static void add_drawing(const Picture *picture, const char *body, const char *detail, bool has_halo,
                        Text *out) {
    text_add(out, "<g stroke-linejoin=\"round\" stroke-linecap=\"round\">");
    if (has_halo)
        text_printf(out, "<g fill=\"%s\" stroke=\"%s\" stroke-width=\"9\">%s</g>", DETAIL[BLACK],
                    DETAIL[BLACK], picture->markup);
    text_printf(out, "<g fill=\"%s\" stroke=\"%s\" color=\"%s\" stroke-width=\"3\">%s</g></g>\n",
                body, INK, detail, picture->markup);
}

// He is in neither side's colours.
static void draw_wall(const Picture *picture, Text *out) {
    if (picture == NULL)
        text_printf(out,
                    "<path d=\"M14 14h72v72H14Z\" fill=\"%s\" stroke=\"%s\" stroke-width=\"3\"/>",
                    NEUTRAL, INK);
    else if (picture->is_bundled)
        add_drawing(picture, picture->colour[0] != '\0' ? picture->colour : NEUTRAL, INK, false,
                    out);
    else
        text_add(out, picture->markup);
}

static void draw_man(const Variant *variant, Man man, Text *out) {
    const Piece *piece = &variant->pieces[man];
    Side side = man_side(man);
    Point middle = {50, 50};
    if (piece->picture == NULL) {
        add_token(side, piece->shown_as, out);
    } else if (piece->picture->is_bundled) {
        // A file's own colours may be as dark as Black's men.
        add_drawing(piece->picture, BODY[side], DETAIL[side],
                    side == BLACK && variant->colours.given, out);
    } else if (needs_disc(variant, man)) {
        svg_open_circle(middle, side == WHITE ? 44 : 40, out);
        text_printf(out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\"/>",
                    side == WHITE ? BODY[WHITE] : "#8a8480", INK, side == WHITE ? 3 : 11);
        text_printf(out, "<g transform=\"matrix(.62 0 0 .62 19 19)\">%s</g>",
                    piece->picture->markup);
    } else {
        text_add(out, piece->picture->markup);
    }
    if (piece->badge != '\0')
        add_badge(piece->badge, out);
    if (highlight_promotion(piece) != '\0')
        add_promotion_sign(highlight_promotion(piece), out);
}

static void define_man(const Variant *variant, Man man, Text *out) {
    text_add(out, "<g id=\"");
    add_id(variant, man, out);
    text_add(out, "\">");
    if (highlight_is_hole(variant, man))
        text_printf(out, "<path d=\"M10 10h80v80H10Z\" fill=\"%s\"/>",
                    svg_colour(variant, COLOUR_FRAME));
    else if (man == WALL)
        draw_wall(variant->pieces[WALL].picture, out);
    else
        draw_man(variant, man, out);
    text_add(out, "</g>\n");
}

void svg_define_men(const Variant *variant, const bool *wanted, Text *out) {
    text_add(out, "<defs>\n");
    for (int man = variant->has_walls ? WALL : FIRST_MAN; man < variant->man_end; man++)
        if (wanted == NULL || wanted[man])
            define_man(variant, (Man)man, out);
    text_add(out, "</defs>\n");
}

void svg_place_man(const Variant *variant, Man man, Point centre, double size, Text *out) {
    text_add(out, "<use href=\"#");
    add_id(variant, man, out);
    text_add(out, "\" transform=\"translate(");
    svg_point((Point){centre.x - size / 2, centre.y - size / 2}, out);
    text_printf(out, ") scale(%ld.%02ld)\"/>\n", lround(size) / 100, lround(size) % 100);
}

void svg_heading(Side side, Point from, Point tip, Text *out) {
    svg_open_pointer(from, tip, 25, 21, out);
    text_printf(out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"2\" stroke-linejoin=\"round\"/>\n",
                BODY[side], DETAIL[side]);
}

void board_svg_men(const Variant *variant, Text *out) {
    text_add(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"0\" height=\"0\" "
                  "style=\"position:absolute\" aria-hidden=\"true\">\n");
    svg_define_men(variant, NULL, out);
    text_add(out, "</svg>\n");
}

void board_svg_man(const Variant *variant, Man man, Text *out) {
    svg_open((Point){-50, -50}, (Point){50, 50}, ALONE_PIXELS / 100.0, variant->pieces[man].name,
             out);
    svg_place_man(variant, man, (Point){0, 0}, CELL_SIZE, out);
    text_add(out, "</svg>\n");
}
