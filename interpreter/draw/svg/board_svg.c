#include "draw/svg/board_svg.h"

#include "draw/highlight.h"
#include "draw/svg/svg.h"
#include "game/moves.h"
#include "words/heading.h"

#include <math.h>
#include <string.h>

enum { OUTLINE_WIDTH = 9, MARK_PIXELS = 24 };

static const double PIXELS_PER_UNIT = 0.56;
static const char *const USUAL_COLOURS[COLOUR_ROLES] = {
    [COLOUR_LIGHT] = "#eedfc0",  [COLOUR_DARK] = "#b58d62",  [COLOUR_FRAME] = "#4b382b",
    [COLOUR_LABELS] = "#eedfc0", [COLOUR_LINES] = "#6f543c",
};

const char *svg_colour(const Variant *variant, ColourRole role) {
    const char *own = variant->colours.roles[role];
    return own != NULL ? own : USUAL_COLOURS[role];
}

const char *svg_cell_colour(const Variant *variant, int cell, ColourRole role) {
    const char *own = variant->colours.cells[cell][role];
    return own != NULL ? own : svg_colour(variant, role);
}

void scene_of_position(Scene *scene, const Position *position, Move last_move) {
    *scene = (Scene){.variant = position->variant, .has_trays = true};
    memcpy(scene->hand, position->hand, sizeof scene->hand);
    memcpy(scene->counters, position->counters, sizeof scene->counters);
    memcpy(scene->men, position->board, sizeof scene->men);
    for (Side side = WHITE; variant_has_points(position->variant) && side < SIDES; side++)
        scene->points[side] = position_points(position, side);
    scene->countdown = position->state.countdown;
    headings_find(position, scene->headings);
    scene->marks[CELL_MARK_LAST_MOVE] = highlight_move(last_move);
    scene->marks[CELL_MARK_CHECK] = highlight_checks(position);
    scene->marks[CELL_MARK_FROZEN] = moves_frozen(position);
}

void scene_of_game(Scene *scene, const Game *game) {
    Effects effects = highlight_effects(game);
    scene_of_position(scene, &game->position, game_last_move(game));
    scene->marks[CELL_MARK_LAST_MOVE] =
        set_or(scene->marks[CELL_MARK_LAST_MOVE], highlight_shifts(&effects));
    scene->marks[CELL_MARK_SWEPT] = highlight_swept(game);
    scene->marks[CELL_MARK_CONVERTED] = effects.converted;
}

static void add_frame(const Variant *variant, const Geometry *geometry, Text *out) {
    const Colours *colours = &variant->colours;
    bool is_round = variant->board.shape == SHAPE_ROUND;
    for (int level = 0; level < variant->board.levels; level++) {
        Tile frame = geometry_tile_on_level(geometry, level, geometry->frame);
        if (is_round)
            svg_open_circle((Point){0, 0}, geometry->high.x, out);
        else
            svg_open_tile(&frame, out);
        text_printf(out, " fill=\"%s\"/>\n", svg_colour(variant, COLOUR_FRAME));
    }
    for (int i = 0; is_round && i < colours->centre_count; i++) {
        svg_open_circle((Point){0, 0},
                        geometry->hole * (colours->centre_count - i) / colours->centre_count, out);
        bool is_new = i == 0 || strcmp(colours->centre[i], colours->centre[i - 1]) != 0;
        text_printf(out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"2\"/>\n", colours->centre[i],
                    is_new ? svg_colour(variant, COLOUR_LINES) : "none");
    }
}

static void fill_cell(const Variant *variant, const Geometry *geometry, int cell, ColourRole role,
                      const char *extra, Text *out) {
    svg_open_tile(&geometry->tiles[cell], out);
    text_printf(out, " fill=\"%s\"%s/>\n", svg_cell_colour(variant, cell, role), extra);
}

static void add_cells(const Variant *variant, const Geometry *geometry, Text *out) {
    const Board *board = &variant->board;
    text_printf(out, "<g stroke=\"%s\" stroke-width=\"2\" stroke-linejoin=\"round\">\n",
                svg_colour(variant, COLOUR_LINES));
    for (CellSet cells = board->cells; set_any(cells);) {
        int cell = set_pop(&cells);
        Shade shade = board_shade(board, cell);
        fill_cell(variant, geometry, cell, shade == SHADE_DARK ? COLOUR_DARK : COLOUR_LIGHT,
                  cell >= board->grid_cells ? " stroke-width=\"6\"" : "", out);
        if (shade == SHADE_MEDIUM)
            fill_cell(variant, geometry, cell, COLOUR_DARK, " fill-opacity=\".5\"", out);
    }
    text_add(out, "</g>\n");
}

// A game's own colours may be too strong for the marks of a move diagram.
static void add_veil(const Scene *scene, const Geometry *geometry, Text *out) {
    if (!scene->variant->colours.given ||
        !set_any(set_or(scene->marks[CELL_MARK_MOVE], scene->marks[CELL_MARK_CAPTURE])))
        return;
    text_add(out, "<g fill=\"#fff\" fill-opacity=\".5\">\n");
    for (CellSet cells = scene->variant->board.cells; set_any(cells);) {
        svg_open_tile(&geometry->tiles[set_pop(&cells)], out);
        text_add(out, "/>\n");
    }
    text_add(out, "</g>\n");
}

// The frame shows through. Of a wash, only the edge is left.
static void add_hole(const Variant *variant, const Tile *tile, Text *out) {
    svg_open_tile(tile, out);
    text_printf(out, " fill=\"%s\"/>\n", svg_colour(variant, COLOUR_FRAME));
}

static void add_outline(const Geometry *geometry, CellSet zone, const char *colour, Text *out) {
    text_printf(out,
                "<g fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linejoin=\"round\">\n",
                colour, OUTLINE_WIDTH);
    for (CellSet cells = zone; set_any(cells);) {
        int cell = set_pop(&cells);
        for (int side = 0; cell < geometry->board->grid_cells && side < geometry_sides(geometry);
             side++) {
            Tile edge;
            int beyond = geometry_edge(geometry, cell, side, &edge);
            if (beyond != NO_CELL && !set_has(zone, beyond)) {
                svg_open_tile(&edge, out);
                text_add(out, "/>\n");
            }
        }
    }
    text_add(out, "</g>\n");
}

static void add_outlines(const Colours *colours, const Geometry *geometry, Text *out) {
    for (int i = 0; i < colours->outline_count; i++)
        for (Side side = WHITE; side < SIDES; side++)
            add_outline(geometry, colours->outlines[i].cells[side], colours->outlines[i].colour,
                        out);
}

// A man with a heading draws back a little, to leave room for the pointer ahead of him.
static void add_man(const Scene *scene, const Geometry *geometry, int cell, Text *out) {
    Man man = scene->men[cell];
    Vector heading = scene->headings[cell];
    Point centre = geometry->tiles[cell].centre;
    double size =
        geometry->tiles[cell].size * (geometry->board->shape == SHAPE_ROUND ? 0.92 : 0.96);
    if (cell < geometry->board->grid_cells && (heading.files != 0 || heading.ranks != 0)) {
        Locus at = geometry_locus(geometry, cell);
        Locus on = {at.file + heading.files * 0.01, at.rank + heading.ranks * 0.01};
        Point ahead = geometry_on_level(geometry, board_level(geometry->board, cell),
                                        geometry_point(geometry, on));
        double angle = atan2(ahead.y - centre.y, ahead.x - centre.x);
        Point step = {cos(angle) * size, sin(angle) * size};
        svg_heading(man_side(man), centre,
                    (Point){centre.x + step.x * 0.53, centre.y + step.y * 0.53}, out);
        double lift = size * 0.03 + fmax(0, step.y) * 0.1; // his base is wider than his head
        centre = (Point){centre.x - step.x * 0.11, centre.y - step.y * 0.11 - lift};
        size *= 0.92;
    }
    svg_place_man(scene->variant, man, centre, size, out);
}

static unsigned marks_of(const Scene *scene, int cell) {
    unsigned marks = 0;
    for (int mark = 0; mark < CELL_MARKS; mark++)
        marks |= (unsigned)set_has(scene->marks[mark], cell) << mark;
    return marks;
}

void board_svg(const Scene *scene, Text *out) {
    const Variant *variant = scene->variant;
    int cells = variant->board.cell_count;
    Geometry geometry;
    geometry_init(&geometry, &variant->board, scene->flip);
    double trays = svg_trays_depth(scene);
    svg_open((Point){geometry.low.x, geometry.low.y - trays},
             (Point){geometry.high.x, geometry.high.y + trays + svg_countdown_depth(scene)},
             PIXELS_PER_UNIT, scene->title != NULL ? scene->title : variant->name, out);
    if (!scene->shares_men) {
        bool present[MAX_MEN] = {false};
        for (int cell = 0; cell < cells; cell++)
            present[scene->men[cell]] = true;
        for (int man = FIRST_MAN; man < variant->man_end; man++)
            present[man] |= svg_tray_has(scene, (Man)man);
        svg_define_men(variant, present, out);
    }
    add_frame(variant, &geometry, out);
    add_cells(variant, &geometry, out);
    add_veil(scene, &geometry, out);
    svg_edges(scene, &geometry, out);
    for (int cell = 0; cell < cells; cell++) {
        svg_marks_under(&geometry.tiles[cell], marks_of(scene, cell), out);
        if (highlight_is_hole(variant, scene->men[cell]))
            add_hole(variant, &geometry.tiles[cell], out);
    }
    add_outlines(&variant->colours, &geometry, out);
    svg_labels(scene, &geometry, out);
    for (int i = 0; i < scene->arrow_count; i++)
        svg_arrow(&geometry, &scene->arrows[i], out);
    for (int cell = 0; cell < cells; cell++) {
        if (scene->men[cell] != NO_MAN && !highlight_is_hole(variant, scene->men[cell]))
            add_man(scene, &geometry, cell, out);
        svg_marks_over(&geometry.tiles[cell], marks_of(scene, cell), out);
    }
    svg_trays(scene, &geometry, out);
    text_add(out, "</svg>\n");
}

void board_svg_mark(unsigned marks, Text *out) {
    const Tile tile = {
        .size = CELL_SIZE,
        .outline = {{.at = {-50, -50}}, {.at = {50, -50}}, {.at = {50, 50}}, {.at = {-50, 50}}},
        .corner_count = 4};
    svg_open(tile.outline[0].at, tile.outline[2].at, MARK_PIXELS / tile.size, NULL, out);
    svg_open_tile(&tile, out);
    text_printf(out, " fill=\"%s\"/>\n", USUAL_COLOURS[COLOUR_LIGHT]);
    svg_marks_under(&tile, marks, out);
    svg_marks_over(&tile, marks, out);
    text_add(out, "</svg>\n");
}
