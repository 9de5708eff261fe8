// Each allocation of each call of ferz.h fails in turn: alone, and with all that follow it.
#include "host.h"
#include "support/failing.h"

typedef struct {
    ferz_variant *variant;
    ferz_game *game;
    ferz_engine *engine;
    ferz_search *search;
    const char *text;
} Host;

// Returns whether the call succeeded.
typedef bool Call(Host *host, ferz_error **error);

// Repeats a call, failing a later allocation each time, until it no longer wants for memory.
// Returns its last error.
static ferz_error *persist(Host *host, Call *call) {
    // A sanitized arena makes thousands, so there only some are failed.
    for (int allocation = 1;; allocation += 1 + (SANITIZED ? allocation / 8 : 0)) {
        for (int lasting = 0; lasting < 2; lasting++) {
            ferz_error *error = NULL;
            allocations_left = allocation;
            keeps_failing = lasting;
            bool ok = call(host, &error);
            bool starved = allocations_left == 0;
            allocations_left = 0;
            keeps_failing = false;
            assert_true(ok == (error == NULL));
            if (ok || !starved)
                return error;
            // A message may do without its hint, but never name a false cause.
            if (ferz_error_kind(error) == FERZ_KIND_NO_MEMORY)
                assert_error(error, FERZ_KIND_NO_MEMORY, "out of memory");
            else
                assert_error(error, FERZ_KIND_BAD_INPUT, host->text ? host->text : "no mistake");
        }
    }
}

static bool load_text(Host *host, ferz_error **error) {
    host->variant = ferz_variant_load_string(
        "extends: chess960\npieces: {N: {moves: {betza: NW}}}\nzones: {a: file a}", NULL, 0, error);
    return host->variant;
}

static bool load_broken(Host *host, ferz_error **error) {
    (void)host;
    return ferz_variant_load_string("extends: chess\nbord: 1", NULL, 0, error);
}

static bool new_game(Host *host, ferz_error **error) {
    host->game = ferz_game_new(host->variant, error);
    return host->game;
}

static bool shuffle(Host *host, ferz_error **error) {
    return ferz_game_start_shuffled(host->game, 7, error);
}

static bool start_fen(Host *host, ferz_error **error) {
    return ferz_game_start_fen(host->game, "1k6/8/8/8/8/8/8/RN2K2R w Kq - 0 1", error);
}

static bool write_fen(Host *host, ferz_error **error) {
    return ferz_game_fen(host->game, error);
}

static bool play_text(Host *host, ferz_error **error) {
    return ferz_game_play(host->game, host->text, error);
}

static bool castle(Host *host, ferz_error **error) {
    return ferz_game_play(host->game, "O-O", error);
}

static bool play_first(Host *host, ferz_error **error) {
    return ferz_game_play_index(host->game, 0, error);
}

static bool list_moves(Host *host, ferz_error **error) {
    bool ok = true;
    for (int i = 0; ok && i < 2 * ferz_game_move_count(host->game); i++)
        ok = ferz_game_move(host->game, i / 2, (ferz_notation)(i % 2), error);
    return ok;
}

static bool new_engine(Host *host, ferz_error **error) {
    host->engine = ferz_engine_new(host->variant, 1, error);
    return host->engine;
}

static bool new_search(Host *host, ferz_error **error) {
    host->search = ferz_search_new(host->engine, host->game, error);
    return host->search && ferz_search_set(host->search, FERZ_OPTION_DEPTH, 2, error);
}

static bool run_search(Host *host, ferz_error **error) {
    return ferz_search_run(host->search, error);
}

static void a_whole_session_survives(void **state) {
    (void)state;
    Host host = {0};
    Call *const calls[] = {load_text, new_game, shuffle, start_fen, list_moves, castle, write_fen};
    for (int i = 0; i < COUNT_OF(calls); i++)
        assert_null(persist(&host, calls[i]));
    assert_string_equal(ferz_game_fen(host.game, NULL), "1k6/8/8/8/8/8/8/RN3RK1 b - - 1 1");
    host.text = "Ka8";
    assert_error(persist(&host, play_text), FERZ_KIND_BAD_INPUT, "in check from a1");
    host.text = NULL;
    for (int ply = 1; ply < 70; ply++) // the history has to grow
        assert_null(persist(&host, play_first));
    assert_int_equal(ferz_game_plies(host.game), 70);
    assert_null(persist(&host, new_engine));
    assert_null(persist(&host, new_search));
    assert_null(persist(&host, run_search));
    play(host.game, WORDS(ferz_search_move(host.search, 0, FERZ_NOTATION_SAN)));
    ferz_variant_free(host.variant);
    ferz_engine_free(host.engine);
    ferz_game_free(host.game);
    ferz_search_free(host.search);
}

static void a_learnt_file_is_not_lost_to_the_want_of_memory(void **state) {
    (void)state;
    Host host = {.variant = load(TESTS_DIR "/data/knight-a3.yaml")};
    assert_null(persist(&host, new_engine));
    assert_non_null(ferz_engine_learnt(host.engine));
    ferz_engine_free(host.engine);
    ferz_variant_free(host.variant);
}

static void a_mistake_is_reported_or_else_the_want_of_memory(void **state) {
    (void)state;
    Host host = {.text = "bord"};
    assert_error(persist(&host, load_broken), FERZ_KIND_BAD_INPUT, "did you mean `board`?");
}

static void a_proof_that_wants_for_memory_lets_the_game_go_on(void **state) {
    (void)state;
    for (int allocation = 1, left = 0; left == 0; allocation++) {
        ferz_variant *variant = ferz_variant_load_string(SMALL_PROVED_GAME, NULL, 0, NULL);
        ferz_game *game = ferz_game_new(variant, NULL);
        assert_true(ferz_game_start_fen(game, SMALL_PROVED_DRAW, NULL));
        allocations_left = allocation;
        ferz_result result = ferz_game_result(game);
        left = allocations_left;
        allocations_left = 0;
        assert_true(result == FERZ_RESULT_DRAW || (left == 0 && result == FERZ_RESULT_NONE));
        ferz_game_free(game);
        ferz_variant_free(variant);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_session_survives),
        cmocka_unit_test(a_learnt_file_is_not_lost_to_the_want_of_memory),
        cmocka_unit_test(a_mistake_is_reported_or_else_the_want_of_memory),
        cmocka_unit_test(a_proof_that_wants_for_memory_lets_the_game_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
