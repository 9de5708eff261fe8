#include "base/random.h"
#include "draw/highlight.h"
#include "draw/svg/svg.h"
#include "support/games.h"

#include <math.h>

static void check_men_have_room(const char *path) {
    Variant *variant = open_game(path);
    Geometry geometry;
    geometry_init(&geometry, &variant->board, false);
    for (CellSet cells = variant->board.cells; set_any(cells);) {
        int cell = set_pop(&cells);
        const Tile *tile = &geometry.tiles[cell];
        assert_true(tile->size > 0.95 * CELL_SIZE);
        for (CellSet others = cells; set_any(others);) {
            Point centre = geometry.tiles[set_pop(&others)].centre;
            assert_true(hypot(tile->centre.x - centre.x, tile->centre.y - centre.y) >
                        0.9 * CELL_SIZE);
        }
    }
    variant_free(variant);
}

static void men_are_large_and_apart_on_every_cell(void **state) {
    (void)state;
    for_each_affordable_game(check_men_have_room);
}

static const Piece *piece_of_either_side(const Variant *variant, int type) {
    const Piece *white = &variant->pieces[man_of(type, WHITE)];
    return white->absent ? &variant->pieces[man_of(type, BLACK)] : white;
}

static void check_men_differ(const char *path) {
    Variant *variant = open_game(path);
    for (int type = 1; type <= variant->declared_types; type++) {
        const Piece *piece = piece_of_either_side(variant, type);
        assert_non_null(piece->picture);
        // It is the left one's mirror image, and wears its letter.
        bool is_twin = strcmp(piece->name, "Right quail") == 0;
        for (int other = 1; other < type && !is_twin; other++) {
            const Piece *earlier = piece_of_either_side(variant, other);
            // A promoted man may look like the piece that he has become, with his sign and letter.
            bool is_become = piece->symbol[0] == '+' && strcmp(earlier->name, piece->name) == 0;
            if (earlier->picture == piece->picture && earlier->shown_as != piece->shown_as &&
                !is_become)
                fail_msg("%s: %s looks like %s", path, piece->name, earlier->name);
        }
    }
    variant_free(variant);
}

static void every_bundled_piece_has_its_own_drawing(void **state) {
    (void)state;
    for_each_affordable_game(check_men_differ);
}

// His drawing, less its id, which has his number in it.
static Text drawing_of(const Variant *variant, int man) {
    bool wanted[MAX_MEN] = {false};
    wanted[man] = true;
    Text all = {0};
    Text drawing = {0};
    svg_define_men(variant, wanted, &all);
    text_add(&drawing, strstr(text_string(&all), "\">"));
    text_free(&all);
    return drawing;
}

// The most cells that he can go to from any one, which is the same for like men of the two sides.
static int reach_of(const Variant *variant, int man) {
    const Piece *piece = variant_fullest_form(variant, (Man)man);
    int most = 0;
    for (int cell = 0; cell < variant->board.cell_count; cell++) {
        int count = set_count(paths_stops(piece->paths[cell], MODE_BOTH));
        most = count > most ? count : most;
    }
    return most;
}

static bool is_kind(const Variant *variant, int man) {
    return !variant->pieces[man].absent && !variant->pieces[man].unmoved;
}

static bool only_colour_differs(const Piece *a, const Piece *b) {
    return a->picture == b->picture && a->badge == b->badge &&
           highlight_promotion(a) == highlight_promotion(b) &&
           (a->picture != NULL || a->shown_as == b->shown_as);
}

static void assert_told_apart(const Variant *variant, const char *name) {
    Text drawings[MAX_MEN];
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        const Piece *piece = &variant->pieces[man];
        drawings[man] = drawing_of(variant, man);
        for (int other = FIRST_MAN; other < man && is_kind(variant, man); other++) {
            const Piece *earlier = &variant->pieces[other];
            // Byzantine's pawns wear pointers instead.
            bool is_twin =
                edges_meet(variant->board.rank_edges) && strcmp(piece->name, earlier->name) == 0;
            bool is_mistakable =
                man_side((Man)man) == man_side((Man)other)
                    ? !is_twin && strcmp(drawings[man].data, drawings[other].data) == 0
                    : only_colour_differs(piece, earlier) &&
                          reach_of(variant, man) != reach_of(variant, other);
            if (is_kind(variant, other) && is_mistakable)
                fail_msg("%s: %s looks like %s", name, piece->symbol, earlier->symbol);
        }
    }
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        text_free(&drawings[man]);
}

static void check_told_apart(const char *path) {
    Variant *variant = open_game(path);
    assert_told_apart(variant, path);
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        assert_true(variant->pieces[man].absent || variant->pieces[man].picture != NULL);
    variant_free(variant);
}

static void no_bundled_man_is_a_token_or_looks_like_another(void **state) {
    (void)state;
    for_each_affordable_game(check_told_apart);
    if (!SANITIZED)
        for_each_folded_game(check_told_apart);
}

static void add_random_piece(Random *random, Text *yaml) {
    static const char *const MOVES[] = {"wazir", "knight", "rook", "queen"};
    static const char *const LOOKS[] = {"picture: letter", "picture: lion", "picture: king",
                                        "name: Lion"};
    text_printf(yaml, "{moves: %s, %s, shown-as: %c}", MOVES[random_below(random, 4)],
                LOOKS[random_below(random, 4)], "ABCZ"[random_below(random, 4)]);
}

static void men_are_told_apart_whatever_a_file_makes_them_share(void **state) {
    (void)state;
    static const char *const KEYS[] = {"A", "B", "C", "D", "+A", "+B"};
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Text yaml = {0};
        text_add(&yaml, "{board: {files: 5, ranks: 5}, setup: kbc2/5/5/5/KAD2, pieces: {K: king");
        for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
            text_printf(&yaml, ", %s: {white: ", KEYS[i]);
            add_random_piece(&random, &yaml);
            text_add(&yaml, ", black: ");
            add_random_piece(&random, &yaml);
            text_add(&yaml, "}");
        }
        text_add(&yaml, "}}");
        Variant *variant = open_text(yaml.data);
        assert_told_apart(variant, yaml.data);
        variant_free(variant);
        text_free(&yaml);
    }
}

static double gap(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static void hexagons_are_regular_and_meet_in_three_shades(void **state) {
    (void)state;
    Variant *variant = open_game("glinski");
    const Board *board = &variant->board;
    Geometry geometry;
    geometry_init(&geometry, board, false);
    int shared = 0;
    for (CellSet cells = board->cells; set_any(cells);) {
        int cell = set_pop(&cells);
        for (int side = 0; side < geometry_sides(&geometry); side++) {
            Tile edge;
            int beyond = geometry_edge(&geometry, cell, side, &edge);
            Point from = edge.outline[0].at;
            double length = gap(from, edge.outline[1].at);
            assert_true(fabs(gap(from, geometry.tiles[cell].centre) - length) < 0.01);
            if (beyond == NO_CELL)
                continue;
            shared++;
            assert_true(fabs(gap(from, geometry.tiles[beyond].centre) - length) < 0.01);
            assert_int_not_equal(board_shade(board, cell), board_shade(board, beyond));
        }
    }
    assert_int_equal(shared, 6 * 91 - 66);
    variant_free(variant);
}

static void an_outside_cell_lies_against_its_border(void **state) {
    (void)state;
    Variant *variant = open_text("{extends: chess, board: {outside: {z1: h2, z2: a7}}, "
                                 "castling: null, setup: 4k3/8/8/8/8/8/8/4K3/2}");
    Geometry geometry;
    geometry_init(&geometry, &variant->board, false);
    assert_int_equal(lround(geometry.tiles[64].centre.x - geometry.tiles[15].centre.x), CELL_SIZE);
    assert_int_equal(lround(geometry.tiles[64].centre.y - geometry.tiles[15].centre.y), 0);
    assert_int_equal(lround(geometry.tiles[48].centre.x - geometry.tiles[65].centre.x), CELL_SIZE);
    variant_free(variant);
}

static void an_arrow_leaves_by_a_joined_edge_and_comes_back(void **state) {
    (void)state;
    Variant *variant = open_game("cylinder");
    Scene scene = {
        .variant = variant, .arrows = &(Arrow){(const uint8_t[]){7, 0}, 2}, .arrow_count = 1};
    Text text = {0};
    board_svg(&scene, &text);
    assert_contains(text_string(&text), "L 387.5 350M -400 350L");
    text_free(&text);
    variant_free(variant);
}

static void check_exit(const Exit *exit, void *count) {
    // Across a half twist, each step comes in at the point opposite to where it went out.
    assert_true(gap(exit->entry, (Point){-exit->sliver.centre.x, -exit->sliver.centre.y}) < 0.01);
    ++*(int *)count;
}

static void a_twisted_join_shows_where_it_leads(void **state) {
    (void)state;
    Variant *variant = open_game("moebius");
    Geometry geometry;
    geometry_init(&geometry, &variant->board, false);
    int count = 0;
    rim_each_exit(&geometry, check_exit, &count);
    assert_int_equal(count, 16);
    Scene scene = {
        .variant = variant, .arrows = &(Arrow){(const uint8_t[]){0, 111}, 2}, .arrow_count = 1};
    Text text = {0};
    board_svg(&scene, &text);
    assert_contains(text_string(&text), ">h14</text>");
    assert_contains(text_string(&text), "M -350 650L -350 700M 350 -700L 350 -650");
    text_free(&text);
    variant_free(variant);
}

static void boards_in_a_page_share_their_men(void **state) {
    (void)state;
    Variant *variant = open_game("chess");
    Scene scene = {.variant = variant, .men = {FIRST_MAN}, .shares_men = true};
    Text board = {0};
    Text men = {0};
    board_svg(&scene, &board);
    board_svg_men(variant, &men);
    assert_null(strstr(text_string(&board), " id="));
    assert_contains(text_string(&board), "href=\"#");
    char *id = strchr(strstr(board.data, "href="), '#') + 1;
    id[strcspn(id, "\"")] = '\0';
    assert_contains(text_string(&men), id);
    text_free(&board);
    text_free(&men);
    variant_free(variant);
}

static void self_contained_rules_read_no_picture(void **state) {
    (void)state;
    Request request = {.name = "saved",
                       .text = "{board: {files: 1, ranks: 3}, setup: k/1/K, pieces: {K: {moves: "
                               "{leap: [1, 0]}, royal: true, picture: missing.svg}}}",
                       .self_contained = true};
    Diagnostics diagnostics = {0};
    Variant *variant = variant_compile(&request, &diagnostics);
    assert_non_null(variant);
    variant_free(variant);
    request.self_contained = false;
    assert_null(variant_compile(&request, &diagnostics));
    diagnostics_free(&diagnostics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(men_are_large_and_apart_on_every_cell),
        cmocka_unit_test(every_bundled_piece_has_its_own_drawing),
        cmocka_unit_test(no_bundled_man_is_a_token_or_looks_like_another),
        cmocka_unit_test(men_are_told_apart_whatever_a_file_makes_them_share),
        cmocka_unit_test(hexagons_are_regular_and_meet_in_three_shades),
        cmocka_unit_test(an_outside_cell_lies_against_its_border),
        cmocka_unit_test(an_arrow_leaves_by_a_joined_edge_and_comes_back),
        cmocka_unit_test(a_twisted_join_shows_where_it_leads),
        cmocka_unit_test(boards_in_a_page_share_their_men),
        cmocka_unit_test(self_contained_rules_read_no_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
