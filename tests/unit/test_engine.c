#include "engine/search/clock.h"
#include "notation/move_text.h"
#include "support/games.h"

#include <string.h>

static void play(Game *game, Move move) {
    bool legal = false;
    for (int i = 0; i < game->legal_count; i++)
        legal |= game->legal[i] == move;
    assert_true(legal);
    Fault fault;
    assert_true(game_play(game, move, &fault));
}

typedef struct {
    const char *rules; // YAML
    const char *fen, *moves;
    const char *best; // in coordinates, or NULL for any
    int depth;
    int mate;           // as reported
    const char *reason; // what ends the game when the line is played, or NULL if nothing need
} Problem;

static void check_problem(const Problem *problem) {
    Variant *variant = open_text(problem->rules);
    Game *game = game_after(variant, problem->fen, problem->moves);
    SearchReport report = search_once(game, (SearchOptions){.depth = problem->depth});
    Text best = {0};
    coordinates_write(&game->position, report.line[0], &best);
    if (report.mate != problem->mate ||
        (problem->best && strcmp(text_string(&best), problem->best) != 0))
        fail_msg("%s: %s, mate %d", problem->fen, text_string(&best), report.mate);
    for (int i = 0; i < report.line_length; i++)
        play(game, report.line[i]);
    if (problem->reason != NULL) {
        assert_non_null(game_verdict(game).reason);
        assert_string_equal(game_verdict(game).reason, problem->reason);
    }
    text_free(&best);
    game_free(game);
    variant_free(variant);
}

static void it_finds_mates(void **state) {
    (void)state;
    static const Problem problems[] = {
        {"extends: chess", "6k1/5ppp/8/8/8/8/8/R3K3 w", "", "a1a8", 1, 1, "checkmate"},
        // Paul Morphy's problem.
        {"extends: chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "", "a1a6", 3, 2, "checkmate"},
        {"extends: chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6", NULL, 4, -1, "checkmate"},
        {"extends: chess", "8/8/6k1/R7/1R6/8/8/K7 w", "", NULL, 5, 3, "checkmate"},
        {"extends: cylinder", "4k3/8/4K3/8/8/8/8/R7 w - -", "", "a1a8", 2, 1, "checkmate"},
        {"extends: samarcanda", "5k4/R9/10/10/10/10/10/10/1R8/K9 w", "", "b2b10", 2, 1,
         "checkmate"},
    };
    for (int i = 0; i < COUNT_OF(problems); i++)
        check_problem(&problems[i]);
}

static void it_knows_each_ending(void **state) {
    (void)state;
    static const char guarded[] = "8/8/8/8/8/1k6/r7/R3K3 w";
    static const char cornered[] = "k7/3K3p/1P5P/8/8/8/8/8 w";
    static const char shuffle[] = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
    static const char knight_for_queen[] = "4k1n1/8/8/8/8/8/8/3QK1N1 w";
    static const Problem problems[] = {
        {"extends: shatranj", "4k3/8/8/8/8/8/r7/R3K3 w", "", "a1a2", 2, 1, "bare-king"},
        {"extends: shatranj-medina", guarded, "", "a1a2", 2, 1, "bare-king"},
        {"extends: shatranj", guarded, "Rxa2", "b3a2", 2, 0, "bare-king"},
        {"extends: shatranj", cornered, "", NULL, 2, 1, "stalemate"},
        {"extends: byzantine-citadel", "4/4/4/4/r1rk/4/4/4/4/K3/4/4/4/4/4/2B1/4 w", "", "a7z3", 4,
         0, "citadel"},
        {"extends: chess\nend: {hill: {reach: d4, by: K, result: win}}",
         "4k2r/8/8/8/8/8/8/K7 w - -", "", NULL, 5, 0, NULL},
        {"extends: chess\nend: {hill: {reach: d4, by: K, result: win}}", "4k3/7p/8/8/8/8/8/K7 w",
         "", "a1b2", 5, 3, "hill"},
        {"extends: chess", knight_for_queen, shuffle, "f6g8", 3, 0, "repetition"},
        {"extends: chess\nend: {repetition: {result: win}}", NULL, shuffle, "f6g8", 2, 1,
         "repetition"},
        {"extends: chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "", "a1a8", 2, 1, "checkmate"},
        {"extends: chess", "8/8/6k1/R7/1R6/8/8/K7 w - - 97 80", "", NULL, 5, 0, "no-progress"},
    };
    for (int i = 0; i < COUNT_OF(problems); i++)
        check_problem(&problems[i]);
}

static void it_counts_a_mate_in_turns(void **state) {
    (void)state;
    static const char game[] = "extends: marseillais";
    static const Problem problems[] = {
        {game, "7k/8/8/8/8/8/RR6/K7 w - - 0 9", "", NULL, 2, 1, "checkmate"},
        {game, "7k/R7/8/8/8/8/1R6/K7 b - - 0 9", "", NULL, 4, -1, "checkmate"},
    };
    for (int i = 0; i < COUNT_OF(problems); i++)
        check_problem(&problems[i]);
}

static void it_finds_a_long_series_that_mates(void **state) {
    (void)state;
    Variant *variant = open_game("progressive");
    Game *game = game_after(variant, NULL, "e4 e5,f6 Nh3,Nf4,d3 a6,a5,b6,c6");
    SearchReport report = search_once(game, (SearchOptions){.nodes = 50000});
    assert_int_equal(report.mate, 1);
    for (int i = 0; i < report.line_length; i++)
        play(game, report.line[i]);
    assert_int_equal(game_verdict(game).result, RESULT_WIN);
    game_free(game);
    variant_free(variant);
}

// Black's king has no move, and one of his pawn's two would leave him without a second.
static void it_keeps_a_move_for_the_rest_of_its_turn(void **state) {
    (void)state;
    static const SearchOptions searches[] = {{.level = LEVEL_BEGINNER}, {.nodes = 2000}};
    Variant *variant = open_text("extends: marseillais\nend: {stalemate: loss}");
    Game *game = game_after(variant, "k7/P6p/PK6/8/7P/8/8/8 b - - 0 9", "");
    for (int i = 0; i < COUNT_OF(searches); i++) {
        play(game, search_once(game, searches[i]).line[0]);
        assert_null(game_verdict(game).reason);
        game_undo(game);
    }
    game_free(game);
    variant_free(variant);
}

static void it_avoids_stalemate_in_chess(void **state) {
    (void)state;
    Variant *variant = open_game("chess");
    Game *game = game_after(variant, "k7/2n5/8/2Q5/8/8/8/7K w", "");
    SearchReport report = search_once(game, (SearchOptions){.depth = 1});
    play(game, report.line[0]);
    assert_null(game_verdict(game).reason);
    game_free(game);
    variant_free(variant);
}

static void it_sees_a_dead_draw(void **state) {
    (void)state;
    Variant *variant = open_game("chess");
    Game *game = game_after(variant, "4k3/8/8/8/8/2b5/8/2K5 w", "");
    assert_int_equal(search_once(game, (SearchOptions){.depth = 2}).score, 0);
    game_free(game);
    variant_free(variant);
}

static void it_finishes_simple_wins(void **state) {
    (void)state;
    static const char *const games[][2] = {
        {"chess", "8/8/8/3k4/8/8/8/Q3K3 w"},
        {"chess", "8/8/8/3k4/8/8/8/R3K3 w - -"},
        {"cylinder", "8/8/8/3k4/8/8/8/1Q2K3 w"},
        {"dartboard", "5/5/5/5/5/2k2/5/5/5/5/5/5/5/5/5/5/5/5/5/K3Q w - -"},
    };
    for (int i = 0; i < COUNT_OF(games); i++) {
        Variant *variant = open_game(games[i][0]);
        Game *game = game_after(variant, games[i][1], "");
        while (game_verdict(game).reason == NULL)
            play(game, search_once(game, (SearchOptions){.nodes = 10000}).line[0]);
        assert_string_equal(game_verdict(game).reason, "checkmate");
        game_free(game);
        variant_free(variant);
    }
}

static void it_wins_a_rook_up_on_a_round_board(void **state) {
    (void)state;
    Variant *variant = open_game("byzantine");
    Game *game =
        game_after(variant, "QBNR/SSSS/4/4/4/4/ssss/qbn1/kbnr/pppp/4/4/4/4/PPPP/KBNR w", "");
    Engine *engine = engine_new(variant, 1);
    for (SearchReport report; game_verdict(game).reason == NULL; play(game, report.line[0]))
        assert_true(engine_search(engine, game, &(SearchOptions){.nodes = 3000}, &report));
    assert_int_equal(game_verdict(game).result, RESULT_WIN);
    engine_free(engine);
    game_free(game);
    variant_free(variant);
}

static void check_repeatable(const char *name) {
    Variant *variant = open_game(name);
    Game *game = game_after(variant, NULL, "");
    Engine *engine = engine_new(variant, 1);
    SearchOptions options = {.nodes = 3000};
    SearchReport fresh = search_once(game, options);
    SearchReport reused;
    assert_true(engine_search(engine, game, &(SearchOptions){.depth = 3, .nodes = 20000}, &reused));
    engine_clear(engine);
    assert_true(engine_search(engine, game, &options, &reused));
    assert_int_equal(fresh.nodes, options.nodes);
    assert_int_equal(fresh.depth, reused.depth);
    assert_int_equal(fresh.score, reused.score);
    assert_memory_equal(fresh.line, reused.line, (size_t)fresh.line_length * sizeof(Move));
    engine_free(engine);
    game_free(game);
    variant_free(variant);
}

static void a_search_is_repeatable(void **state) {
    (void)state;
    for_each_affordable_game(check_repeatable);
}

static void check_always_legal(const char *name) {
    atomic_bool stop = true;
    const SearchOptions options[] = {{.nodes = 1},
                                     {.stop = &stop},
                                     {.time_ms = 1},
                                     {.level = LEVEL_BEGINNER},
                                     {.nodes = 2000, .threads = 3}};
    Variant *variant = open_game(name);
    Game *game = game_after(variant, NULL, "");
    for (int i = 0; i < 2 * COUNT_OF(options) && game->legal_count > 0; i++)
        play(game, search_once(game, options[i % COUNT_OF(options)]).line[0]);
    game_free(game);
    variant_free(variant);
}

static void any_limit_gives_a_legal_move(void **state) {
    (void)state;
    for_each_affordable_game(check_always_legal);
}

static void a_finished_game_has_no_move(void **state) {
    (void)state;
    Variant *variant = open_game("chess");
    Game *game = game_after(variant, NULL, "f3 e5 g4 Qh4");
    assert_int_equal(search_once(game, (SearchOptions){.depth = 3}).line_length, 0);
    game_free(game);
    variant_free(variant);
}

static void count_depths(const SearchReport *report, void *context) {
    int *depths = context;
    assert_int_equal(report->depth, ++*depths);
}

static void progress_comes_at_each_depth(void **state) {
    (void)state;
    Variant *variant = open_game("chess");
    Game *game = game_after(variant, NULL, "");
    int depths = 0;
    search_once(game, (SearchOptions){
                          .depth = 4, .threads = 2, .progress = count_depths, .context = &depths});
    assert_int_equal(depths, 4);
    game_free(game);
    variant_free(variant);
}

typedef struct {
    int count;
    SearchReport reports[3];
} Lines;

static void keep_lines(const SearchReport *report, void *context) {
    Lines *lines = context;
    assert_in_range(report->rank, 1, COUNT_OF(lines->reports));
    lines->reports[report->rank - 1] = *report;
    lines->count = report->rank;
}

static void several_lines_come_in_order(void **state) {
    (void)state;
    Variant *variant = open_game("chess");
    Game *game = game_after(variant, "k7/6pp/8/2n1q3/3P4/8/1P4PP/1K6 w", "");
    Lines lines = {0};
    SearchOptions options = {.nodes = 9000, .lines = 3, .progress = keep_lines, .context = &lines};
    SearchReport best = search_once(game, options);
    assert_int_equal(lines.count, 3);
    assert_int_equal(best.line[0], lines.reports[0].line[0]);
    assert_int_not_equal(lines.reports[0].line[0], lines.reports[1].line[0]);
    assert_true(position_is_capture(&game->position, lines.reports[1].line[0]));
    assert_false(position_is_capture(&game->position, lines.reports[2].line[0]));
    assert_true(lines.reports[0].score > lines.reports[1].score);
    assert_true(lines.reports[1].score >= lines.reports[2].score);

    Move second = lines.reports[1].line[0];
    options.candidates = &second;
    options.candidate_count = 1;
    assert_int_equal(search_once(game, options).line[0], second);
    assert_int_equal(lines.count, 1);
    game_free(game);
    variant_free(variant);
}

static void a_move_never_takes_the_whole_clock(void **state) {
    (void)state;
    static const SearchOptions clocks[] = {{.clock_ms = 1},
                                           {.clock_ms = 60000},
                                           {.clock_ms = 50, .increment_ms = 5000},
                                           {.clock_ms = 900, .moves_to_go = 1}};
    for (int i = 0; i < COUNT_OF(clocks); i++) {
        Clock clock;
        clock_start(&clock, &clocks[i], 0);
        assert_true(clock.usual_ms > 0 && clock.usual_ms <= clock.most_ms);
        assert_true(clock.most_ms < (double)clocks[i].clock_ms);
    }
}

static double share_of_clock(int game_moves) {
    Clock clock;
    clock_start(&clock, &(SearchOptions){.clock_ms = 1000}, game_moves);
    return clock.usual_ms / 1000;
}

static void a_short_game_spends_its_clock_sooner(void **state) {
    (void)state;
    assert_true(share_of_clock(15) > 1.5 * share_of_clock(0));
    assert_true(share_of_clock(110) < share_of_clock(0));
    assert_true(share_of_clock(1) < 0.1 && share_of_clock(INT16_MAX) > 0.02);
}

static void time_does_not_end_pondering(void **state) {
    (void)state;
    Variant *variant = open_game("chess");
    Game *game = game_after(variant, NULL, "");
    atomic_bool pondering = true;
    SearchOptions options = {.nodes = 20000, .clock_ms = 1, .pondering = &pondering};
    assert_int_equal(search_once(game, options).nodes, options.nodes);
    game_free(game);
    variant_free(variant);
}

// Only checks hold off the mate, and it is a draw or a loss by the rules.
static void it_knows_what_perpetual_check_is_worth(void **state) {
    (void)state;
    static const char fen[] = "6k1/6p1/8/7Q/8/rr6/q7/7K w";
    static const char *const rules[] = {
        "extends: chess", "extends: chess\nend: {perpetual-check: {count: 3, result: loss}}"};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Variant *variant = open_text(rules[i]);
        Game *game = game_after(variant, fen, "");
        SearchReport report = search_once(game, (SearchOptions){.depth = 8});
        assert_int_equal(report.mate < 0 || report.score < -300, i);
        game_free(game);
        variant_free(variant);
    }
}

static void a_beginner_varies_but_takes_a_queen(void **state) {
    (void)state;
    Variant *variant = open_game("chess");
    Game *opening = game_after(variant, NULL, "");
    Game *gift = game_after(variant, NULL, "e4 e5 Nf3 Qh4");
    SearchOptions options = {.level = LEVEL_BEGINNER};
    Move first = search_once(opening, options).line[0];
    assert_int_equal(search_once(opening, options).line[0], first);
    int others = 0;
    for (options.seed = 1; options.seed <= 10; options.seed++) {
        others += search_once(opening, options).line[0] != first;
        assert_true(position_is_capture(&gift->position, search_once(gift, options).line[0]));
    }
    assert_true(others >= 5);
    game_free(gift);
    game_free(opening);
    variant_free(variant);
}

static int value_of(const Engine *engine, const Variant *variant, const char *symbol) {
    size_t length = 0;
    return engine_piece_value(engine, variant_read_man(variant, symbol, &length));
}

static void values_come_in_the_known_order(void **state) {
    (void)state;
    static const char *const orders[][2] = {{"chess", "PNRQ"},         {"chess", "pbrq"},
                                            {"shatranj", "PBQNR"},     {"cylinder", "PNBRQ"},
                                            {"samarcanda", "PZNBRMQ"}, {"byzantine", "PQNR"},
                                            {"dartboard", "PNRMQ"},    {"ultima", "PWLI"},
                                            {"raumschach", "PURBQ"},   {"alice", "PNRQ"}};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        Variant *variant = open_game(orders[i][0]);
        Engine *engine = engine_new(variant, 0);
        for (const char *symbol = orders[i][1]; symbol[1] != '\0'; symbol++)
            if (value_of(engine, variant, symbol) >= value_of(engine, variant, symbol + 1))
                fail_msg("%s: %.2s", orders[i][0], symbol);
        engine_free(engine);
        variant_free(variant);
    }
}

static void a_file_may_give_values(void **state) {
    (void)state;
    static const char fork[] = "k7/6pp/8/2n1r3/3P4/8/1P4PP/K7 w";
    check_problem(&(Problem){"extends: chess", fork, "", "d4e5", 1, 0, NULL});
    check_problem(
        &(Problem){"extends: chess\npieces: {N: {value: 9}}", fork, "", "d4c5", 1, 0, NULL});
}

// Positions that captures and promotions do not make quiet for a very long time.
static const Problem RESTLESS[] = {
    {"extends: chess\npieces: {P: {promotion: {may: ranks 3-7}}}", NULL, "f3 e5 g4", .mate = 1},
    {"extends: chess\npieces: {P: {promotion: {may: ranks 3-7}}}", NULL, "f3 e5", .mate = 0},
    {"extends: crazyhouse\npieces: {P: {promotion: {may: ranks 3-7}}}", NULL, "f3 e5", .mate = 0},
    {"extends: chess\npieces: {P: {promotion: {may: ranks 3-7}}}\n"
     "end: {queenless: {extinct: [Q], result: loss}}",
     NULL, "f3 e5", .mate = 0},
    {"extends: chess\npieces: {P: {moves: queen}}\ncaptures: {compulsory: true}", NULL, "",
     .mate = 0},
    {"extends: chess\npieces: {P: {moves: queen}}",
     "6k1/pppppppp/pppppppp/8/8/PPPPPPPP/PPPPPPPP/6K1 w", "", .mate = 0},
    {"extends: chess", "k7/pp1qqqqq/3qqqqq/8/8/3QQQQQ/3QQQQQ/2R4K w", "", .mate = 1},
    {"extends: chess\nclaims: [{men: [P, P], apart: wazir}]", NULL, "f3 e5 g4", .mate = 1},
};

static void no_rule_blows_up_the_search_in_quiescence(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(RESTLESS); i++) {
        Variant *variant = open_text(RESTLESS[i].rules);
        Game *game = game_after(variant, RESTLESS[i].fen, RESTLESS[i].moves);
        assert_in_range(search_once(game, (SearchOptions){.nodes = 5000}).depth, 1, 64);
        assert_in_range(search_once(game, (SearchOptions){.nodes = 50000}).depth, 3, 64);
        if (RESTLESS[i].mate != 0)
            assert_int_equal(search_once(game, (SearchOptions){.nodes = 100}).mate, 1);
        game_free(game);
        variant_free(variant);
    }
}

static bool uses(const Game *game, Heuristic heuristic) {
    SearchOptions options = {.depth = 7};
    uint64_t nodes = search_once(game, options).nodes;
    options.without = heuristic;
    return search_once(game, options).nodes != nodes;
}

static void a_family_that_promises_nothing_is_not_pruned(void **state) {
    (void)state;
    static const Heuristic trusting[] = {HEURISTIC_NULL_MOVE, HEURISTIC_FUTILITY,
                                         HEURISTIC_EXCHANGE};
    Variant *variant = open_game("chess");
    Game *game = game_after(variant, "6k1/5pp1/4n3/8/8/4N3/5PP1/6K1 w", "");
    for (int i = 0; i < COUNT_OF(trusting); i++)
        assert_true(uses(game, trusting[i]));
    variant->promises = 0;
    for (int i = 0; i < COUNT_OF(trusting); i++)
        assert_false(uses(game, trusting[i]));
    game_free(game);
    variant_free(variant);
}

// After Rd2, Black's one capture loses his queen. He stands pat only if he may decline it.
static void without_promises_it_asks_whether_a_player_must_capture(void **state) {
    (void)state;
    static const char *const rules[] = {"extends: chess",
                                        "extends: chess\ncaptures: {compulsory: true}"};
    for (int must = 0; must < COUNT_OF(rules); must++) {
        Variant *variant = open_text(rules[must]);
        variant->promises = 0;
        Game *game = game_after(variant, "3q3k/p7/8/8/8/8/1R6/4KR2 w", "Rd2");
        Move offer = game_last_move(game);
        game_undo(game);
        SearchOptions options = {.depth = 1, .candidates = &offer, .candidate_count = 1};
        assert_int_equal(search_once(game, options).score > 250, must);
        game_free(game);
        variant_free(variant);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_mates),
        cmocka_unit_test(it_knows_each_ending),
        cmocka_unit_test(it_counts_a_mate_in_turns),
        cmocka_unit_test(it_finds_a_long_series_that_mates),
        cmocka_unit_test(it_keeps_a_move_for_the_rest_of_its_turn),
        cmocka_unit_test(it_avoids_stalemate_in_chess),
        cmocka_unit_test(it_sees_a_dead_draw),
        cmocka_unit_test(it_finishes_simple_wins),
        cmocka_unit_test(it_wins_a_rook_up_on_a_round_board),
        cmocka_unit_test(a_search_is_repeatable),
        cmocka_unit_test(any_limit_gives_a_legal_move),
        cmocka_unit_test(a_finished_game_has_no_move),
        cmocka_unit_test(progress_comes_at_each_depth),
        cmocka_unit_test(several_lines_come_in_order),
        cmocka_unit_test(a_move_never_takes_the_whole_clock),
        cmocka_unit_test(a_short_game_spends_its_clock_sooner),
        cmocka_unit_test(time_does_not_end_pondering),
        cmocka_unit_test(it_knows_what_perpetual_check_is_worth),
        cmocka_unit_test(a_beginner_varies_but_takes_a_queen),
        cmocka_unit_test(values_come_in_the_known_order),
        cmocka_unit_test(a_file_may_give_values),
        cmocka_unit_test(no_rule_blows_up_the_search_in_quiescence),
        cmocka_unit_test(a_family_that_promises_nothing_is_not_pruned),
        cmocka_unit_test(without_promises_it_asks_whether_a_player_must_capture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
