#include "cli/flags.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "notation/move_text.h"
#include "json/learnt.h"

#include <inttypes.h>

enum { USUAL_TIME_MS = 2000 };

static void print_progress(const SearchReport *report, void *context) {
    Text line = {0};
    line_write(context, report->line, report->line_length, &line);
    report_note("depth %d  %s %d  nodes %" PRIu64 "  %" PRId64 " ms  %s", report->depth,
                report->mate != 0 ? "mate" : "score",
                report->mate != 0 ? report->mate : report->score, report->nodes, report->time_ms,
                text_string(&line));
    text_free(&line);
}

static Status print_text(const Position *position, const SearchReport *report) {
    Text text = {0};
    text_add(&text, "bestmove ");
    if (report->line_length > 0)
        coordinates_write(position, report->line[0], &text);
    else
        text_add(&text, "(none)");
    text_add(&text, "\n");
    return output_text(&text);
}

static Status print_json(const Position *start, const SearchReport *report, const Learnt *learnt) {
    json_t *line = json_from_line(start, report->line, report->line_length);
    Move best = report->line_length > 0 ? report->line[0] : NO_MOVE;
    bool has_score = best != NO_MOVE && report->mate == 0;
    return output_json(
        json_pack("{so so so si sI sI so so}", "bestmove", json_from_move(start, best), "score",
                  has_score ? json_integer(report->score) : json_null(), "mate",
                  report->mate != 0 ? json_integer(report->mate) : json_null(), "depth",
                  report->depth, "nodes", (json_int_t)report->nodes, "time_ms",
                  (json_int_t)report->time_ms, "line", line, "learnt", json_from_learnt(learnt)));
}

static Status search(const Arguments *arguments, const Game *game) {
    Position position = game->position;
    bool as_json = arguments_have(arguments, &json_flag);
    SearchOptions options = flags_search(arguments, (SearchOptions){
                                                        .time_ms = USUAL_TIME_MS,
                                                        .stop = signals_catch(),
                                                        .uses_tables = true,
                                                        .progress = as_json ? NULL : print_progress,
                                                        .context = &position,
                                                    });
    Engine *engine = engine_new(position.variant, flags_hash_mib(arguments));
    if (engine == NULL)
        return report_no_memory();
    LearntWatch watch = {0};
    learnt_follow(&watch, engine, position.variant, flags_learnt(arguments));
    report_learnt("the engine", as_json ? NULL : watch.learnt, &watch.warning);
    SearchReport report;
    bool searched = engine_search(engine, game, &options, &report);
    engine_free(engine);
    Status status = !searched ? report_no_memory()
                    : as_json ? print_json(&position, &report, watch.learnt)
                              : print_text(&position, &report);
    learnt_watch_free(&watch);
    return status;
}

static Status run(const Arguments *arguments) {
    return opening_run(arguments, search);
}

const Command best_command = {
    .name = "best",
    .operands = "VARIANT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "ask the engine for a move",
    .about = "Searches until the first limit is met, or for 2 seconds if none is given, and\n"
             "prints `bestmove MOVE`. Ctrl-C stops early with the best move so far.",
    .examples = WORD_LIST("cylinder --depth 6", "chess --moves \"e4 e5\" --time 500 --json"),
    .flags = FLAG_LIST(POSITION_FLAGS, SEARCH_FLAGS, LEARNT_FLAGS, &json_flag),
    .run = run,
};
