// Searching through ferz.h.
#include "host.h"

typedef struct {
    ferz_variant *variant;
    ferz_game *game;
} Table;

static int set_up(void **state) {
    static Table table;
    table.variant = load("chess");
    table.game = ferz_game_new(table.variant, NULL);
    *state = &table;
    return table.game == NULL;
}

static int tear_down(void **state) {
    Table *table = *state;
    ferz_variant_free(table->variant);
    ferz_game_free(table->game);
    return 0;
}

static ferz_search *searched(const Table *table, ferz_option option, uint64_t value) {
    ferz_search *search = search_with(table->variant, table->game, option, value);
    assert_true(ferz_search_run(search, NULL));
    return search;
}

static void it_finds_a_mate_in_its_own_copy_of_the_game(void **state) {
    Table *table = *state;
    play(table->game, WORDS("f3", "e5", "g4"));
    ferz_search *search = search_with(table->variant, table->game, FERZ_OPTION_DEPTH, 0);
    assert_null(ferz_search_move(search, 0, FERZ_NOTATION_SAN));
    play(table->game, WORDS("Qh4"));
    assert_true(ferz_search_run(search, NULL));
    assert_string_equal(ferz_search_move(search, 0, FERZ_NOTATION_SAN), "Qh4#");
    assert_string_equal(ferz_search_move(search, 0, FERZ_NOTATION_COORDINATES), "d8h4");
    assert_null(ferz_search_move(search, 1, FERZ_NOTATION_SAN));
    assert_null(ferz_search_move(search, -1, FERZ_NOTATION_SAN));
    assert_int_equal(ferz_search_mate(search), 1);
    ferz_search_free(search);
    search = searched(table, FERZ_OPTION_DEPTH, 1);
    assert_null(ferz_search_move(search, 0, FERZ_NOTATION_SAN));
    ferz_search_free(search);
}

static void each_limit_ends_it_with_a_line_that_can_be_played(void **state) {
    Table *table = *state;
    play(table->game, WORDS("e4", "e5", "Nf3", "Qg5"));
    ferz_search *searches[] = {
        searched(table, FERZ_OPTION_DEPTH, 4), searched(table, FERZ_OPTION_DEPTH, 4),
        searched(table, FERZ_OPTION_NODES, 3000), searched(table, FERZ_OPTION_TIME_MS, 5),
        searched(table, FERZ_OPTION_LEVEL, 1)};
    assert_int_equal(ferz_search_depth(searches[0]), 4);
    assert_true(ferz_search_score(searches[0]) > 500);
    assert_int_equal(ferz_search_nodes(searches[0]), ferz_search_nodes(searches[1]));
    assert_in_range(ferz_search_nodes(searches[2]), 2000, 4000);
    for (int i = 0; i < COUNT_OF(searches); i++) {
        int ply = 0;
        for (const char *move; (move = ferz_search_move(searches[i], ply, FERZ_NOTATION_SAN));
             ply++)
            play(table->game, WORDS(move));
        assert_true(ply > 0);
        while (ply-- > 0)
            ferz_game_undo(table->game);
        ferz_search_free(searches[i]);
    }
}

static void a_cancel_before_the_run_holds(void **state) {
    Table *table = *state;
    ferz_search *search = search_with(table->variant, table->game, FERZ_OPTION_DEPTH, 0);
    ferz_search_cancel(search);
    for (int run = 0; run < 2; run++)
        assert_true(ferz_search_run(search, NULL));
    play(table->game, WORDS(ferz_search_move(search, 0, FERZ_NOTATION_SAN)));
    assert_int_equal(ferz_game_plies(table->game), 1);
    ferz_search_free(search);
}

static void bad_calls_are_refused(void **state) {
    Table *table = *state;
    ferz_error *error;
    assert_null(ferz_engine_new(table->variant, -1, &error));
    assert_error(error, FERZ_KIND_BAD_CALL, "not -1");
    ferz_engine *engine = ferz_engine_new(table->variant, 0, NULL);
    ferz_game *other = start("shatranj");
    assert_null(ferz_search_new(engine, other, &error));
    assert_error(error, FERZ_KIND_BAD_CALL, "different variants");
    ferz_search *search = ferz_search_new(engine, table->game, NULL);
    assert_false(ferz_search_set(search, FERZ_OPTION_LEVEL, 9, &error));
    assert_error(error, FERZ_KIND_BAD_CALL, "at most 8, not 9");
    assert_false(ferz_search_set(search, (ferz_option)6, 0, &error));
    assert_error(error, FERZ_KIND_BAD_CALL, "no option 6");
    ferz_search_free(search);
    ferz_game_free(other);
    ferz_engine_free(engine);
}

static void expect_best(ferz_engine *engine, const ferz_game *game, const char *move, bool is_so) {
    ferz_search *search = ferz_search_new(engine, game, NULL);
    assert_true(ferz_search_set(search, FERZ_OPTION_DEPTH, 1, NULL) &&
                ferz_search_run(search, NULL));
    assert_int_equal(strcmp(ferz_search_move(search, 0, FERZ_NOTATION_SAN), move) == 0, is_so);
    ferz_search_free(search);
}

static void an_engine_uses_the_learnt_file_of_its_game(void **state) {
    (void)state;
    ferz_variant *variant = load(TESTS_DIR "/data/knight-a3.yaml");
    ferz_game *game = ferz_game_new(variant, NULL);
    ferz_engine *engine = ferz_engine_new(variant, 1, NULL);
    assert_null(ferz_engine_warning(engine));
    ferz_error *error;
    assert_false(ferz_engine_use_learnt(engine, TESTS_DIR "/data/knight-a3.yaml", &error));
    assert_error(error, FERZ_KIND_BAD_INPUT, "is not a learnt file");
    assert_contains(ferz_engine_learnt(engine), "knight-a3.learnt");
    expect_best(engine, game, "Na3", true);
    assert_true(ferz_engine_use_learnt(engine, TESTS_DIR "/data/knight-h3.learnt", NULL));
    expect_best(engine, game, "Nh3", true);
    assert_true(ferz_engine_use_learnt(engine, NULL, NULL));
    assert_null(ferz_engine_learnt(engine));
    expect_best(engine, game, "Nh3", false);
    ferz_engine_free(engine);
    ferz_game_free(game);
    ferz_variant_free(variant);
}

static void or_says_why_it_does_not(void **state) {
    (void)state;
    ferz_variant *variant = load(TESTS_DIR "/data/knight-h3.yaml");
    ferz_engine *engine = ferz_engine_new(variant, 1, NULL);
    assert_null(ferz_engine_learnt(engine));
    assert_int_equal(ferz_error_kind(ferz_engine_warning(engine)), FERZ_KIND_WARNING);
    assert_contains(ferz_error_message(ferz_engine_warning(engine)), "for other rules");
    ferz_engine_free(engine);
    ferz_variant_free(variant);
}

#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_TABLE(it_finds_a_mate_in_its_own_copy_of_the_game),
        AT_TABLE(each_limit_ends_it_with_a_line_that_can_be_played),
        AT_TABLE(a_cancel_before_the_run_holds),
        AT_TABLE(bad_calls_are_refused),
        cmocka_unit_test(an_engine_uses_the_learnt_file_of_its_game),
        cmocka_unit_test(or_says_why_it_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
