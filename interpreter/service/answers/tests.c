// /api/tests: the `tests` of a game's file, as far as they are quick enough to run at each edit.
#include "base/os.h"
#include "service/bounds.h"
#include "service/routes.h"
#include "service/words.h"
#include "tools/starter/starter.h"

// A count is made only if the one before was right, which therefore tells how long it would take.
static int quick_depth(const SelfTest *test) {
    int depth = test->perft_count > 0;
    while (depth < test->perft_count && test->perft[depth - 1] <= MAX_SERVED_PERFT)
        depth++;
    return depth;
}

static json_t *run_test(const Variant *variant, const SelfTest *test, bool is_late) {
    Diagnostics diagnostics = {0};
    SelfTest quick = *test;
    quick.perft_count = quick_depth(test);
    bool failed = !is_late && !self_test_run(variant, &quick, &diagnostics, NULL);
    bool is_whole = !is_late && quick.perft_count == test->perft_count;
    if (!failed && !is_whole) {
        if (is_late)
            diagnostics_warning(&diagnostics, test->place, "there was no time left for this test");
        else
            diagnostics_warning(&diagnostics, test->perft_nodes[quick.perft_count]->place,
                                "this count would take too long to check here");
        diagnostics_hint(&diagnostics, "`ferz test` runs every test to its end");
    }
    json_t *entry = json_pack("{so sb so}", "name", json_from_string(test->name), "ok",
                              !failed && is_whole, "diagnostics", json_from_excerpts(&diagnostics));
    diagnostics_free(&diagnostics);
    return entry;
}

json_t *answer_tests(Call *call) {
    const Variant *variant = call->loan.variant;
    int64_t deadline = monotonic_ms() + MAX_SERVED_TIME_MS;
    json_t *tests = json_array();
    for (int i = 0; i < variant->test_count; i++)
        json_push(&tests, run_test(variant, &variant->tests[i], monotonic_ms() > deadline));
    return json_pack("{so}", "tests", tests);
}
