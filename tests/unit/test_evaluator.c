#include "engine/search/picker.h"
#include "game/moves.h"
#include "notation/open.h"
#include "support/games.h"

#include <string.h>

typedef struct {
    Variant *variant;
    Traits *traits;
    Values *values;
    const Evaluator *evaluator;
    EvalCache *cache;
} Court;

static Court court_open(const char *game) {
    Court court = {.variant = open_any(game), .cache = calloc(1, sizeof(EvalCache))};
    court.traits = traits_new(court.variant);
    court.values = values_new(court.traits, &tuned_weights);
    court.evaluator = evaluator_choose(court.variant);
    return court;
}

static void court_close(Court *court) {
    free(court->cache);
    free(court->values);
    free(court->traits);
    variant_free(court->variant);
}

static int score_of(Court *court, const char *fen) {
    Position position = position_from(court->variant, fen);
    return court->evaluator->evaluate(court->values, court->cache, &position) / GRAIN;
}

static void check_shortcuts(const char *path) {
    Court court = court_open(path);
    EvalCache *blank = calloc(1, sizeof *blank);
    Game *game = random_game(court.variant, 7, 120 * test_rounds());
    do {
        const Position *position = &game->position;
        Glance glance;
        court.evaluator->glance(court.values, court.cache, position, &glance);
        assert_int_equal(glance.in_check, moves_in_check(position, position->state.side));
        memset(blank->sights, 0, sizeof blank->sights);
        assert_int_equal(court.evaluator->evaluate(court.values, court.cache, position),
                         court.evaluator->evaluate(court.values, blank, position));
    } while (game_undo(game));
    game_free(game);
    free(blank);
    court_close(&court);
}

static void shortcuts_change_no_answer(void **state) {
    (void)state;
    for_each_affordable_game(check_shortcuts);
    for_each_file(TESTS_DIR "/../examples/*.yaml", check_shortcuts);
    for_each_file(TESTS_DIR "/data/odd/*.yaml", check_shortcuts);
}

static void neither_colour_is_favoured(void **state) {
    (void)state;
    static const char *const games[] = {"chess",      "shatranj",  "cylinder", "byzantine",
                                        "samarcanda", "dartboard", "xiangqi",  "glinski",
                                        "shogi",      "alice",     "madrasi",  "knight-relay"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Court court = court_open(games[i]);
        int scores[SIDES];
        for (Side side = WHITE; side < SIDES; side++) {
            Position position;
            Fault fault;
            assert_true(setup_position(court.variant, NULL, &side, &position, &fault));
            scores[side] = court.evaluator->evaluate(court.values, court.cache, &position) / GRAIN;
        }
        if (abs(scores[WHITE] - scores[BLACK]) > 1)
            fail_msg("%s: %d and %d", games[i], scores[WHITE], scores[BLACK]);
        court_close(&court);
    }
}

static void it_prefers_what_the_rules_reward(void **state) {
    (void)state;
    static const struct {
        const char *game, *better, *worse;
    } cases[] = {
        {"chess", "7k/8/P7/8/8/8/8/K7 w", "7k/8/8/8/8/P7/8/K7 w"},
        {"chess", "4k3/pppp4/8/8/4N3/8/PPPP4/4K3 w", "4k3/pppp4/8/8/8/8/PPPP4/4K2N w"},
        {"chess", "r2q1rk1/5ppp/8/8/8/8/5PPP/R2Q1RK1 w", "r2q1rk1/5ppp/8/8/8/8/5PPP/RK1Q1R2 w"},
        {"king-of-the-hill", "4k3/7p/8/8/8/3K4/P7/8 w", "4k3/7p/8/8/8/8/P7/3K4 w"},
        {"three-check", "4k3/p7/8/8/8/8/P7/R3K3 w - - 1+3 0 1",
         "4k3/p7/8/8/8/8/P7/R3K3 w - - 3+3 0 1"},
        {"crazyhouse", "4k3/p7/8/8/8/8/P7/4K3[N] w", "4k3/p7/8/8/8/8/P7/4K3[] w"},
        {"breakthrough", "pp6/8/6P1/8/8/8/8/8 w", "pp6/8/8/8/8/6P1/8/8 w"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Court court = court_open(cases[i].game);
        if (score_of(&court, cases[i].better) <= score_of(&court, cases[i].worse))
            fail_msg("%s: %s", cases[i].game, cases[i].better);
        court_close(&court);
    }
}

static void exchanges_follow_the_routes(void **state) {
    (void)state;
    static const struct {
        const char *game, *fen, *move;
        bool holds;
    } cases[] = {
        {"chess", "4k3/8/8/3p4/8/8/3R4/4K3 w", "Rxd5", true},
        {"chess", "3rk3/8/8/3p4/8/8/3R4/4K3 w", "Rxd5", false},
        {"chess", "3rk3/8/8/3p4/8/8/3R4/3RK3 w", "R2xd5", true},
        {"chess", "8/8/4k3/3p4/8/8/3R4/3RK3 w", "R2xd5", true},
        {"chess", "4k3/8/8/3pp2r/8/8/3R4/4K3 w", "Rxd5", true},
        {"cylinder", "4k3/8/8/3pp2r/8/8/3R4/4K3 w", "Rxd5", false},
        {"xiangqi", "2ck5/9/9/9/2p6/9/9/2R6/9/4K4 w", "c3c6", true},
        {"xiangqi", "2ck5/9/2n6/9/2p6/9/9/2R6/9/4K4 w", "c3c6", false},
        {"atomic", "4k3/8/8/3p4/8/8/3R4/4K3 w", "Rxd5", false},
        {"atomic", "4k3/8/2q5/3p4/8/8/3R4/4K3 w", "Rxd5", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Court court = court_open(cases[i].game);
        Game *game = game_after(court.variant, cases[i].fen, cases[i].move);
        Move move = game_last_move(game);
        int gain = move_gain(court.values, &game->start, move);
        if (court.evaluator->see(court.values, &game->start, move, gain, 0) != cases[i].holds)
            fail_msg("%s: %s", cases[i].game, cases[i].fen);
        game_free(game);
        court_close(&court);
    }
}

static CellSet nobody(const void *data, const Position *position, CellSet attackers, int cell,
                      Side side) {
    (void)data, (void)position, (void)attackers, (void)cell, (void)side;
    return set_none();
}

// Under this family no attack counts, and it says nothing else of itself.
static void shortcuts_need_promises(void **state) {
    (void)state;
    static const Family truce = {.name = "a truce", .attack = nobody};
    static const Rule rules[] = {{.family = &truce}, {0}};
    Court court = court_open("chess");
    Game *game = game_after(court.variant, "3rk3/8/8/3p4/8/8/3R4/4K3 w", "");
    Position checked = position_from(court.variant, "4k3/8/8/8/1b6/8/8/4K3 w");
    Move capture = move_new(MOVE_PLAIN, 11, 35); // Rxd5
    for (int has_promises = 1; has_promises >= 0; has_promises--) {
        Glance glance;
        court.evaluator->glance(court.values, court.cache, &checked, &glance);
        assert_int_equal(glance.in_check, has_promises);
        assert_int_equal(court.evaluator->see(court.values, &game->position, capture, 100, 0),
                         !has_promises);
        court.variant->hooks.attack = court.variant->hooks.doubt = rules;
        court.variant->promises = 0;
    }
    game_free(game);
    court_close(&court);
}

static void a_survey_finds_the_men_who_are_attacked(void **state) {
    (void)state;
    static const char *const games[] = {"chess", "byzantine", "xiangqi", "shogi", "grasshopper"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Court court = court_open(games[i]);
        Game *game = random_game(court.variant, 3, 120);
        do {
            const Position *position = &game->position;
            Side side = position->state.side;
            Pressure pressure;
            court.evaluator->survey(court.values, court.cache, position, &pressure);
            CellSet men = set_minus(position->army[side], position_royal_kind(position, side));
            while (set_any(men)) {
                int cell = set_pop(&men);
                assert_int_equal(
                    pressure_on(&pressure, cell),
                    set_any(position->kernel->attackers(position, cell, side_other(side))));
            }
        } while (game_undo(game));
        game_free(game);
        court_close(&court);
    }
}

static void only_a_lesser_man_wins_the_exchange(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        bool wins;
    } cases[] = {{"4k3/8/8/3p4/4N3/8/8/4K3 w", true},
                 {"k7/8/8/3b4/4R3/8/8/4K3 w", true},
                 {"k7/8/8/3b4/4N3/8/8/4K3 w", false},
                 {"k7/8/8/3q4/4R3/8/8/4K3 w", false},
                 {"k7/8/8/3p4/4P3/8/8/4K3 w", false}};
    Court court = court_open("chess");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Position position = position_from(court.variant, cases[i].fen);
        Pressure pressure;
        court.evaluator->survey(court.values, court.cache, &position, &pressure);
        assert_int_equal(pressure.wins_exchange, cases[i].wins);
    }
    court_close(&court);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortcuts_change_no_answer),
        cmocka_unit_test(shortcuts_need_promises),
        cmocka_unit_test(neither_colour_is_favoured),
        cmocka_unit_test(it_prefers_what_the_rules_reward),
        cmocka_unit_test(exchanges_follow_the_routes),
        cmocka_unit_test(a_survey_finds_the_men_who_are_attacked),
        cmocka_unit_test(only_a_lesser_man_wins_the_exchange),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
