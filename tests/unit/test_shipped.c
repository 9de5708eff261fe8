// The learnt files that come with Ferz. A change to a game's rules orphans its file, and then
// packaging/learn.sh must make it again.
#include "engine/learn/learnt.h"
#include "support/games.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SHIPPED TESTS_DIR "/../variants/learnt/"

enum { MOST_BYTES = 5 << 20 };

static Learnt *load_shipped(const Variant *variant) {
    char path[PATH_MAX];
    Fault fault;
    (void)snprintf(path, sizeof path, SHIPPED "%s-%016" PRIx64 LEARNT_ENDING, variant->document.id,
                   learnt_rules_hash(variant));
    Learnt *learnt = learnt_load(path, variant, LEARNT_SAME_RULES, &fault);
    if (learnt == NULL)
        fail_msg("%s", fault.message);
    return learnt;
}

static off_t bytes_seen;

static void check_file(const char *path) {
    const char *name = strrchr(path, '/') + 1;
    char *game = strndup(name, (size_t)(strrchr(name, '-') - name));
    Variant *variant = open_game(game);
    Learnt *learnt = load_shipped(variant);
    assert_true(learnt->facts.elo > 0);
    assert_string_equal(strrchr(learnt->path, '/') + 1, name);
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    bytes_seen += status.st_size;
    learnt_free(learnt);
    variant_free(variant);
    free(game);
}

static void each_is_for_its_games_rules_and_all_are_small(void **state) {
    (void)state;
    for_each_file(SHIPPED "*", check_file);
    assert_in_range(bytes_seen, 1, MOST_BYTES);
}

// Self-play stops at a forced win, so a net has never seen how one is finished.
static void they_do_not_spoil_simple_wins(void **state) {
    (void)state;
    static const char *const games[][2] = {
        {"chess", "8/8/8/3k4/8/8/8/Q3K3 w"},
        {"chess", "8/8/8/3k4/8/8/8/R3K3 w - -"},
        {"chess", "8/8/8/3k4/8/8/8/2B1KB2 w - -"},
        {"cylinder", "8/8/8/3k4/8/8/8/1Q2K3 w"},
        {"capablanca", "10/10/10/4k5/10/10/10/R4K4 w - -"},
        {"grand", "10/10/10/10/4k5/10/10/10/10/R4K4 w - -"},
    };
    for (int i = 0; i < COUNT_OF(games); i++) {
        Variant *variant = open_game(games[i][0]);
        Learnt *learnt = load_shipped(variant);
        Engine *engine = engine_new(variant, 1);
        engine_use_net(engine, learnt->net);
        Game *game = game_after(variant, games[i][1], "");
        while (game_verdict(game).reason == NULL) {
            SearchReport report;
            Fault fault;
            assert_true(engine_search(engine, game, &(SearchOptions){.nodes = 10000}, &report));
            assert_true(game_play(game, report.line[0], &fault));
        }
        if (strcmp(game_verdict(game).reason, "checkmate") != 0)
            fail_msg("%s, %s: %s", games[i][0], games[i][1], game_verdict(game).reason);
        game_free(game);
        engine_free(engine);
        learnt_free(learnt);
        variant_free(variant);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_for_its_games_rules_and_all_are_small),
        cmocka_unit_test(they_do_not_spoil_simple_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
