// Checks and other threats: that the engine knows them, and sees further along them.
#include "engine/eval/evaluator.h"
#include "engine/search/search.h"
#include "game/moves.h"
#include "support/games.h"

#include <stdlib.h>

enum { GAMES = 30, PLIES = 120 };

// Returns how many of the moves check by a man other than the mover.
static int compare_checks(const Values *values, const Game *game) {
    const Position *position = &game->position;
    const Evaluator *evaluator = evaluator_choose(position->variant);
    int discovered = 0;
    for (int i = 0; i < game->legal_count; i++) {
        Move move = game->legal[i];
        if ((move_kind(move) != MOVE_PLAIN && move_kind(move) != MOVE_DROP) ||
            move_promotion(move) != 0 || position_is_capture(position, move))
            continue;
        bool checks = move_gives_check(position, move);
        discovered += checks && !evaluator->gives_check(position, move);
        assert_int_equal(evaluator->sift_forcing(values, position, &move, 1), checks);
    }
    return discovered;
}

static void the_forcing_quiet_moves_are_the_checks(void **state) {
    (void)state;
    static const char *const names[] = {"chess", "crazyhouse", "cylinder", "shogi", "xiangqi"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Variant *variant = open_game(names[i]);
        Traits *traits = traits_new(variant);
        Values *values = values_new(traits, &tuned_weights);
        Random random = {1};
        int discovered = 0;
        for (int round = 0; round < GAMES; round++) {
            Game *game = game_after(variant, NULL, "");
            while (game->plies < PLIES && game_verdict(game).reason == NULL) {
                Fault fault;
                discovered += compare_checks(values, game);
                game_play(game, game->legal[random_below(&random, game->legal_count)], &fault);
            }
            game_free(game);
        }
        assert_true(discovered > 0);
        free(values);
        free(traits);
        variant_free(variant);
    }
}

static void note_first_win(const SearchReport *report, void *context) {
    SearchReport *first = context;
    if (first->mate == 0)
        *first = *report;
}

// The report of the first depth that finds a win.
static SearchReport first_win(const Game *game, unsigned without) {
    SearchReport first = {0};
    search_once(game, (SearchOptions){.nodes = 20000,
                                      .without = without | HEURISTICS_THAT_PRUNE,
                                      .progress = note_first_win,
                                      .context = &first});
    return first;
}

static void each_heuristic_finds_its_wins_sooner(void **state) {
    (void)state;
    static const struct {
        Heuristic heuristic;
        int mate;
        const char *game, *fen;
    } wins[] = {
        {HEURISTIC_QUIET_CHECKS, 2, "chess", "kbK5/pp6/1P6/8/8/8/8/R7 w"},
        {HEURISTIC_QUIET_CHECKS, 2, "crazyhouse", "5r1k/6pp/7N/8/8/8/PP6/K7[Q] w"},
        {HEURISTIC_EXTENSION, 2, "chess", "5r1k/6pp/7N/3Q4/8/8/PP6/K7 w"},
        {HEURISTIC_SUDDEN_WINS, 3, "king-of-the-hill", "4k3/7p/8/8/8/8/8/K7 w"},
        {HEURISTIC_SUDDEN_WINS, 2, "three-check", "4k3/8/8/8/8/8/8/Q3K3 w - - 2+3 0 1"},
        {HEURISTIC_SUDDEN_WINS, 2, "breakthrough", "8/p7/7P/8/8/8/8/8 w"},
    };
    for (int i = 0; i < COUNT_OF(wins); i++) {
        Variant *variant = open_game(wins[i].game);
        Game *game = game_after(variant, wins[i].fen, "");
        SearchReport plain = first_win(game, HEURISTICS_THAT_EXTEND);
        SearchReport keen = first_win(game, HEURISTICS_THAT_EXTEND & ~wins[i].heuristic);
        if (plain.mate != wins[i].mate || keen.mate != wins[i].mate || keen.depth >= plain.depth)
            fail_msg("%s: mate %d at depth %d, against %d at %d", wins[i].fen, keen.mate,
                     keen.depth, plain.mate, plain.depth);
        game_free(game);
        variant_free(variant);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forcing_quiet_moves_are_the_checks),
        cmocka_unit_test(each_heuristic_finds_its_wins_sooner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
