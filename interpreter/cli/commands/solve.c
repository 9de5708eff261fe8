#include "base/os.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "notation/move_text.h"
#include "protocol/host.h"

#include "cli/command.h"
#include "notation/turn_index.h"
#include "tools/solve/solve.h"
#include <inttypes.h>

typedef struct {
    const Game *game;
    const SolveOptions *options;
    Solver *solver;
    const Solution *solution;
    int64_t time_ms;
    bool in_san;
    bool with_tree;
} SolveReport;

// A tree is written as it is walked, so its size costs no memory.
typedef struct {
    const SolveReport *report;
    int keys; // printed so far
    int open; // JSON objects of the tree that are not yet closed
    bool failed;
} Printer;

typedef void KeyPrinter(Printer *printer, SolveKey key, const char *name);

// In the order of their names, as `ferz moves` has them.
static Status print_keys(Printer *printer, KeyPrinter *print) {
    const SolveReport *report = printer->report;
    const Game *game = report->game;
    MoveName *names = move_names_new(game, report->in_san);
    for (int i = 0; names != NULL && i < game->legal_count; i++)
        for (int k = 0; k < report->solution->key_count; k++)
            if (report->solution->keys[k].move == game->legal[names[i].index])
                print(printer, report->solution->keys[k], text_string(&names[i].name));
    bool failed = names == NULL || printer->failed;
    move_names_free(names, game);
    return failed ? report_no_memory() : STATUS_OK;
}

static void print_text_step(const SolveStep *step, void *context) {
    Printer *printer = context;
    if (step->ply == 0)
        return;
    Text line = {0};
    text_repeat(&line, "  ", step->ply);
    (printer->report->in_san ? san_write : coordinates_write)(step->position, step->move, &line);
    if (step->ending != NULL)
        text_printf(&line, " %s", step->ending->name);
    output_line("%s", text_string(&line));
    printer->failed |= line.failed;
    text_free(&line);
}

static void print_text_key(Printer *printer, SolveKey key, const char *name) {
    output_line("%s", name);
    if (printer->report->with_tree)
        solver_walk(printer->report->solver, key, print_text_step, printer);
}

static Status solve_print_text(const SolveReport *report) {
    return print_keys(&(Printer){.report = report}, print_text_key);
}

// Takes `value`.
static void print_value(Printer *printer, const char *before, json_t *value) {
    (void)fputs(before, stdout);
    printer->failed |= value == NULL;
    (void)json_dumpf(value, stdout, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    json_decref(value);
}

static json_t *json_from_name(const SolveReport *report, const Position *position, Move move) {
    Text name = {0};
    (report->in_san ? san_write : coordinates_write)(position, move, &name);
    return json_from_text(&name);
}

static void close_steps(Printer *printer, int left_open) {
    for (; printer->open > left_open; printer->open--)
        (void)fputs("]}", stdout);
}

static void print_json_step(const SolveStep *step, void *context) {
    Printer *printer = context;
    bool has_sibling = printer->open > step->ply;
    close_steps(printer, step->ply);
    printf("%s\n%*s", has_sibling ? "," : "", 2 * step->ply + 4, "");
    print_value(printer,
                "{\"move\": ", json_from_name(printer->report, step->position, step->move));
    print_value(printer, ", \"reason\": ",
                json_from_string(step->ending != NULL ? step->ending->name : NULL));
    (void)fputs(", \"replies\": [", stdout);
    printer->open++;
}

static void print_json_tree(Printer *printer, SolveKey key, const char *name) {
    (void)name;
    solver_walk(printer->report->solver, key, print_json_step, printer);
}

static void print_json_key(Printer *printer, SolveKey key, const char *name) {
    print_value(printer, printer->keys++ > 0 ? ",\n    " : "\n    ",
                json_pack("{ss si}", "move", name, "mate", key.moves));
}

static Status solve_print_json(const SolveReport *report) {
    const Solution *solution = report->solution;
    Printer printer = {.report = report};
    print_value(&printer, "{\n  \"fen\": ", json_from_fen(&report->game->position));
    printf(",\n  \"goal\": \"%s\",\n  \"max_moves\": %d,\n  \"settled\": %d,\n  \"nodes\": %" PRIu64
           ",\n  \"time_ms\": %" PRId64 ",\n  \"keys\": [",
           report->options->any_ending ? "win" : "mate", report->options->moves, solution->settled,
           solution->nodes, report->time_ms);
    Status status = print_keys(&printer, print_json_key);
    printf("],\n  \"tree\": %s", report->with_tree ? "[" : "null");
    if (report->with_tree && status == STATUS_OK)
        status = print_keys(&printer, print_json_tree);
    close_steps(&printer, 0);
    printf("%s,\n  \"complete\": %s\n}\n", report->with_tree ? "]" : "",
           solution->stopped || status != STATUS_OK ? "false" : "true");
    return status;
}

enum { QUIET_MS = 1000, TERMINAL_PERIOD_MS = 200 };

static const Flag mate_flag =
    NUMBER_FLAG("--mate", "N", 1, MAX_SOLVE_MOVES, "mate in at most this many moves");
static const Flag win_flag = {.name = "--win",
                              .value = "N",
                              .help = "count a win by any ending; N may stand for --mate N",
                              .least = 1,
                              .most = MAX_SOLVE_MOVES,
                              .value_is_optional = true};
static const Flag tree_flag = {.name = "--tree", .help = "show every defence, and how it loses"};
static const Flag san_flag = {.name = "--san", .help = "write the moves in SAN, not coordinates"};
static const Flag proofs_flag =
    NUMBER_FLAG("--hash", "MIB", 1, MAX_HASH_MIB, "memory for what has been proved (default 128)");

typedef struct {
    const SolveOptions *options;
    const atomic_bool *stop;
    Progress progress;
} Watch;

static const char *goal_of(const SolveOptions *options) {
    return options->any_ending ? "win" : "mate";
}

static bool show_progress(const Solution *so_far, void *context) {
    Watch *watch = context;
    if (progress_is_due(&watch->progress)) {
        int64_t elapsed = monotonic_ms() - watch->progress.started_ms;
        Text line = {0};
        text_printf(&line, "%s in %d: move %d of %d, %d key%s, %" PRIu64 " nodes, %" PRId64 " s",
                    goal_of(watch->options), so_far->settled + 1, so_far->tried + 1, so_far->to_try,
                    so_far->key_count, plural(so_far->key_count), so_far->nodes, elapsed / 1000);
        progress_show(&watch->progress, &line);
    }
    return !*watch->stop;
}

static bool could_mate(const Position *position) {
    const Variant *variant = position->variant;
    Side defender = side_other(position->state.side);
    return variant->royal_types[defender] != 0 && !(variant->bars & BARS_CHECKS) &&
           variant->ending_of[ENDING_CHECKMATE]->result[defender] == RESULT_LOSS;
}

static void explain(const Game *game, const SolveOptions *options, const Solution *solution) {
    const char *goal = goal_of(options);
    if (solution->stopped && solution->settled == options->moves)
        report_note("stopped: those are all the keys, but the tree is not whole");
    else if (solution->stopped)
        report_note("stopped: keys of more than %d move%s may be missing", solution->settled,
                    plural(solution->settled));
    else if (game->legal_count == 0)
        report_note("no %s: the game is over, by %s", goal, game_verdict(game).reason);
    else if (solution->key_count == 0)
        report_note("no %s in %d", goal, options->moves);
    else if (solution->keys[0].moves < options->moves)
        report_note("the shortest %s is in %d", goal, solution->keys[0].moves);
    if (!options->any_ending && !could_mate(&game->position))
        report_hint("no mate wins in this game; --win counts its other endings");
}

static Status solve(const Arguments *arguments, const Game *game) {
    Watch watch = {.stop = signals_catch(),
                   .progress = progress_begin(TERMINAL_PERIOD_MS, LOG_PERIOD_MS)};
    const Flag *length = arguments_have(arguments, &mate_flag) ? &mate_flag : &win_flag;
    SolveOptions options = {
        .moves = (int)arguments_number(arguments, length, 0),
        .any_ending = arguments_have(arguments, &win_flag),
        .hash_mib = arguments_number(arguments, &proofs_flag, SOLVE_DEFAULT_HASH_MIB),
        .watch = show_progress,
        .context = &watch,
    };
    if (options.moves > solver_most_moves(&game->position)) {
        report_error(
            "%d turns each could have over %d moves in all, which is the most that Ferz solves",
            options.moves, MAX_SOLVE_PLIES);
        report_hint("from this position, give at most %s %d", length->name,
                    solver_most_moves(&game->position));
        return STATUS_FAILED;
    }
    watch.options = &options;
    watch.progress.due_ms = watch.progress.started_ms + QUIET_MS;
    Solver *solver = solver_new(game, &options);
    if (solver == NULL)
        return report_no_memory();
    SolveReport report = {
        .game = game,
        .options = &options,
        .solver = solver,
        .solution = solver_run(solver),
        .in_san = arguments_have(arguments, &san_flag),
        .with_tree = arguments_have(arguments, &tree_flag),
    };
    report.time_ms = monotonic_ms() - watch.progress.started_ms;
    progress_wipe(&watch.progress);
    watch.progress.due_ms = INT64_MAX; // it would break into the tree
    Status status = arguments_have(arguments, &json_flag) ? solve_print_json(&report)
                                                          : solve_print_text(&report);
    (void)fflush(stdout);
    if (status == STATUS_OK && !ferror(stdout))
        explain(game, &options, report.solution);
    solver_free(solver);
    return status;
}

static Status run(const Arguments *arguments) {
    bool has_mate = arguments_have(arguments, &mate_flag);
    if (has_mate != (arguments_text(arguments, &win_flag) != NULL))
        return opening_run(arguments, solve);
    Fault fault;
    fault_set(&fault, 0, "%s",
              has_mate ? "--mate and --win both give a number of moves"
                       : "`ferz solve` needs a number of moves: --mate N");
    return arguments_refuse(arguments, &fault);
}

const Command solve_command = {
    .name = "solve",
    .operands = "VARIANT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "prove a mate or a win in so many moves",
    .about = "Prints every first move that forces mate in at most N moves, one a line, and\n"
             "nothing if there is none. The answer is exact. Ctrl-C stops early with the\n"
             "keys that are proved so far. Where a turn has several moves, N counts turns,\n"
             "and --tree shows the rest of each.",
    .examples = WORD_LIST("cylinder --fen \"8/k2N2Kp/8/8/P7/5B2/8/8 w\" --mate 2 --tree",
                          "three-check --moves \"e4 e5 Bc4 a6 Bxf7 Kxf7\" --mate 3 --win"),
    .flags = FLAG_LIST(&mate_flag, &win_flag, &tree_flag, &san_flag, &proofs_flag, POSITION_FLAGS,
                       &json_flag),
    .run = run,
};
