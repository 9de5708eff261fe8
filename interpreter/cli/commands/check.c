// `ferz check` and `ferz test`, which judge each of several variants.
#include "cli/flags.h"
#include "cli/output.h"

#include "cli/command.h"
#include "cli/signals.h"
#include "cli/view.h"
#include "compile/lint/silence.h"
#include "load/watch.h"
#include "notation/open.h"
#include "tools/starter/starter.h"
#include <limits.h>
#include <stdlib.h>
#include <time.h>

// Judges a variant that loaded, and returns whether it passes. If `entry` is NULL it prints its
// findings; otherwise it adds them to that JSON object.
typedef bool Reviewer(const char *name, const Variant *variant, json_t *entry);

static const Flag watch_flag = {.name = "--watch",
                                .help = "run again whenever a file changes, until Ctrl-C"};

static bool review_as_text(const Request *request, Reviewer *review) {
    Variant *variant = opening_variant(request);
    bool passed = variant != NULL && review(request->name, variant, NULL);
    variant_free(variant);
    return passed;
}

static bool review_as_json(const Request *request, Reviewer *review, json_t **entries) {
    Diagnostics diagnostics = {0};
    Variant *variant = variant_open(request, &diagnostics);
    json_t *entry = json_pack("{so sb so}", "name", json_from_string(request->name), "ok", false,
                              "diagnostics", json_from_diagnostics(&diagnostics));
    diagnostics_free(&diagnostics);
    bool passed = variant != NULL && entry != NULL && review(request->name, variant, entry) &&
                  json_object_set_new(entry, "ok", json_true()) == 0;
    json_push(entries, entry);
    variant_free(variant);
    return passed;
}

static Status review_once(const Arguments *arguments, Reviewer *review) {
    bool as_json = arguments_have(arguments, &json_flag);
    json_t *entries = as_json ? json_array() : NULL;
    bool passed = true;
    for (int i = 0; i < arguments->operand_count; i++) {
        Request request = flags_request(arguments, arguments->operands[i]);
        passed &=
            as_json ? review_as_json(&request, review, &entries) : review_as_text(&request, review);
    }
    if (as_json)
        passed &= output_json(json_pack("{sb so}", "ok", passed, "variants", entries)) == STATUS_OK;
    return passed ? STATUS_OK : STATUS_FAILED;
}

static void wait_for_change(const Arguments *arguments, Watch *watches) {
    for (bool changed = false; !changed;) {
        nanosleep(&(struct timespec){.tv_nsec = WATCH_INTERVAL_MS * 1000000L}, NULL);
        for (int i = 0; i < arguments->operand_count; i++) {
            Request request = flags_request(arguments, arguments->operands[i]);
            changed |= watch_poll(&watches[i], &request);
        }
    }
}

static Status review_at_each_change(const Arguments *arguments, Reviewer *review, Watch *watches) {
    signals_exit_on_interrupt();
    for (int run = 1;; run++) {
        for (int i = 0; i < arguments->operand_count; i++) {
            Request request = flags_request(arguments, arguments->operands[i]);
            Fault fault;
            if (!watch_start(&watches[i], &request, &fault))
                return report_fault(&fault);
        }
        Status status = review_once(arguments, review);
        if (fflush(stdout) != 0)
            return STATUS_FAILED;
        report_note("-- Run %d %s. Watching for changes; Ctrl-C ends. --", run,
                    status == STATUS_OK ? "passed" : "failed");
        wait_for_change(arguments, watches);
    }
}

// Loads and judges every operand. Fails unless all of them load and pass. With `watch_flag` it does
// so again whenever their files change, and returns only if it cannot go on.
static Status review_operands(const Arguments *arguments, Reviewer *review) {
    if (!arguments_have(arguments, &watch_flag))
        return review_once(arguments, review);
    Watch *watches = calloc((size_t)arguments->operand_count, sizeof *watches);
    Status status =
        watches != NULL ? review_at_each_change(arguments, review, watches) : report_no_memory();
    free(watches);
    return status;
}

static bool confirm(const char *name, const Variant *variant, json_t *entry) {
    json_t *names = json_array();
    Text words = {0};
    for (Warning warning = 0; warning < WARNINGS; warning++) {
        if (!silence_was_used(variant, warning))
            continue;
        json_push(&names, json_string(WARNING_NAMES[warning]));
        text_printf(&words, "%s%s", words.length == 0 ? "; silenced: " : ", ",
                    WARNING_NAMES[warning]);
    }
    if (entry == NULL)
        output_line("%s: ok (%s)%s", name, variant->name, text_string(&words));
    bool ok = entry == NULL || json_object_set(entry, "silenced", names) == 0;
    json_decref(names);
    text_free(&words);
    return ok;
}

static Status run_check(const Arguments *arguments) {
    return review_operands(arguments, confirm);
}

const Command check_command = {
    .name = "check",
    .operands = "VARIANT...",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .summary = "find the mistakes in rule files",
    .about = "Loads each variant, and reports every mistake with its file, line and column.\n"
             "Exits with 1 if any has an error; warnings alone do not fail.\n"
             "A warning ends with its name. If you mean it, write `silence: NAME` in the\n"
             "file; `--set silence=null` shows what is silenced.",
    .examples = WORD_LIST("my-game.yaml", "chess --set board.wrap=files --json"),
    .flags = FLAG_LIST(&set_flag, &watch_flag, &json_flag),
    .run = run_check,
};

// Adds the outcome to `*results`, or prints it if `results` is NULL.
static bool run_test(const Variant *variant, const SelfTest *test, json_t **results) {
    Diagnostics diagnostics = {0};
    Game *game = NULL;
    bool passed = self_test_run(variant, test, &diagnostics, &game);
    if (results != NULL) {
        json_push(results, json_pack("{so sb so}", "name", json_from_string(test->name), "ok",
                                     passed, "diagnostics", json_from_diagnostics(&diagnostics)));
        diagnostics_free(&diagnostics);
    } else {
        output_line("%s  %s", passed ? "ok  " : "FAIL", test->name);
        report_diagnostics(&diagnostics);
        if (!passed && game != NULL &&
            view_board(game, (BoardTextOptions){.legend = true}) == STATUS_OK)
            view_fen(&game->position);
    }
    game_free(game);
    return passed;
}

static bool run_tests(const char *name, const Variant *variant, json_t *entry) {
    int count = variant->test_count;
    int passes = 0;
    json_t *results = entry != NULL ? json_array() : NULL;
    for (int i = 0; i < count; i++)
        passes += run_test(variant, &variant->tests[i], entry != NULL ? &results : NULL);
    if (entry != NULL)
        return json_object_set_new(entry, "tests", results) == 0 && passes == count;
    if (count == 0)
        output_line("%s: no tests; add some under `tests` in its file", name);
    else
        output_line("%s: %d of %d test%s passed", name, passes, count, plural(count));
    return passes == count;
}

static Status run(const Arguments *arguments) {
    return review_operands(arguments, run_tests);
}

const Command test_command = {
    .name = "test",
    .operands = "VARIANT...",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .summary = "run the tests that rule files hold",
    .about = "Runs the `tests` of each variant's file. A failure shows the difference and the\n"
             "board. Exits with 1 if any test fails.",
    .examples = WORD_LIST("dartboard", "chess shatranj --json"),
    .flags = FLAG_LIST(&set_flag, &watch_flag, &json_flag),
    .run = run,
};
