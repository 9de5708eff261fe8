#include "tools/match/match.h"
#include "base/files/writer.h"
#include "base/os.h"
#include "cli/destinations.h"
#include "cli/flags.h"
#include "cli/match_plan.h"
#include "cli/output.h"
#include "cli/signals.h"
#include <inttypes.h>

typedef struct {
    const MatchPlan *plan;
    Journal pgn, log; // open if they are wanted
    bool log_failed;  // which ends the match after the game in play
    Fault log_fault;
    int64_t started_us;
} Scribe;

static void log_line(int game, int engine, Flow flow, const char *line, void *context) {
    Scribe *scribe = context;
    if (scribe->log_failed)
        return;
    Text entry = {0};
    text_printf(&entry, "%.3f game %d engine %d %c ",
                (double)(monotonic_us() - scribe->started_us) / 1e6, game, engine + 1, (char)flow);
    text_add_printable(&entry, line);
    text_add(&entry, "\n");
    scribe->log_failed = !journal_add(&scribe->log, &entry, &scribe->log_fault);
}

static void report_game(const MatchPlan *plan, const MatchGame *played,
                        const Standings *standings) {
    Verdict verdict = game_verdict(played->game);
    const int64_t *counts = standings->games.counts;
    Text line = {0};
    text_printf(&line, "Game %d", played->number);
    if (plan->games < MAX_MATCH_GAMES)
        text_printf(&line, " of %d", plan->games);
    text_printf(&line, ": %s - %s %s (%s)  +%" PRId64 " =%" PRId64 " -%" PRId64,
                played->names[WHITE], played->names[BLACK], verdict_score(verdict), verdict.reason,
                counts[WINS], counts[DRAWS], counts[LOSSES]);
    if (plan->sprt != NULL)
        text_printf(&line, "  LLR %.2f", standings->sprt.llr);
    report_note("%s", text_string(&line));
    text_free(&line);
    if (trouble_forfeits(played->conduct->trouble))
        report_note("  %s %s", played->names[played->conduct->culprit],
                    played->conduct->fault.message);
}

static bool note_game(const MatchGame *played, const Standings *standings, void *context,
                      Fault *fault) {
    Scribe *scribe = context;
    bool ok = true;
    if (scribe->pgn.path != NULL) {
        Text entry = {0};
        match_pgn_write(scribe->plan, played, &entry);
        ok = journal_add(&scribe->pgn, &entry, fault);
    }
    report_game(scribe->plan, played, standings);
    if (ok && scribe->log_failed)
        *fault = scribe->log_fault;
    return ok && !scribe->log_failed;
}

static bool open_files(Scribe *scribe, const Arguments *arguments, Fault *fault) {
    const char *pgn = arguments_text(arguments, &match_pgn_flag);
    const char *log = arguments_text(arguments, &match_log_flag);
    const Destination *files =
        DESTINATIONS({&match_pgn_flag, pgn, FILE_GAMES}, {&match_log_flag, log, FILE_LOG});
    return destinations_spare_variant(files, scribe->plan->openings.base->start.variant, fault) &&
           destinations_spare(files, arguments_text(arguments, &match_openings_flag), fault) &&
           destinations_check(files, fault) &&
           (pgn == NULL || journal_open(&scribe->pgn, pgn, FILE_GAMES, JOURNAL_SHARED, fault)) &&
           (log == NULL || journal_open(&scribe->log, log, FILE_LOG, JOURNAL_SHARED, fault));
}

static Status play(const Arguments *arguments, const MatchPlan *asked) {
    MatchPlan plan = *asked;
    Scribe scribe = {.plan = &plan, .started_us = monotonic_us()};
    Standings standings = {0};
    Fault fault;
    plan.stop = signals_catch();
    plan.finished = note_game;
    plan.overhear = arguments_have(arguments, &match_log_flag) ? log_line : NULL;
    plan.context = &scribe;
    bool ok = open_files(&scribe, arguments, &fault) && match_run(&plan, &standings, &fault);
    ok &= journal_close(&scribe.pgn, &fault);
    ok &= journal_close(&scribe.log, &fault);
    Status status = STATUS_OK;
    if (signals_caught() != 0)
        report_note("Stopped. The games that were in play do not count.");
    if (tally_total(&standings.games) > 0 && arguments_have(arguments, &json_flag)) {
        status = output_json(match_report_json(&plan, &standings));
    } else if (tally_total(&standings.games) > 0) {
        Text report = {0};
        match_report_text(&plan, &standings, &report);
        status = output_text(&report);
    }
    return ok ? status : report_fault(&fault);
}

static Status play_from_repertoire(const Arguments *arguments, MatchPlan *plan, const char *path) {
    Diagnostics diagnostics = {0};
    Repertoire *repertoire = repertoire_read(
        plan->openings.base->start.variant, path,
        (int)arguments_number(arguments, &match_plies_flag, MAX_GAME_PLIES), &diagnostics);
    report_diagnostics(&diagnostics);
    if (repertoire == NULL)
        return STATUS_FAILED;
    if (repertoire_size(repertoire) < plan->games / 2)
        report_note("warning: `%s` has only %d opening%s; repeated games make the interval too "
                    "narrow",
                    path, repertoire_size(repertoire), plural(repertoire_size(repertoire)));
    plan->openings.repertoire = repertoire;
    Status status = play(arguments, plan);
    repertoire_free(repertoire);
    return status;
}

static Status play_variant(const Arguments *arguments, MatchPlan *plan, const Variant *variant) {
    Game *base = opening_game(arguments, variant, NULL);
    Tablebase *tables = base != NULL ? opening_tables(variant) : NULL;
    if (tables == NULL) {
        game_free(base);
        return STATUS_FAILED;
    }
    game_use_tables(base, tables);
    plan->openings.base = base;
    plan->openings.shuffle =
        opening_shuffles(arguments, variant) && !arguments_have(arguments, &moves_flag);
    const char *path = arguments_text(arguments, &match_openings_flag);
    const char *reason = game_verdict(base).reason;
    Status status = STATUS_FAILED;
    if (path != NULL)
        status = play_from_repertoire(arguments, plan, path);
    else if (reason != NULL)
        report_error("there is nothing to play: the game is over (%s)", reason);
    else
        status = play(arguments, plan);
    game_free(base);
    tablebase_free(tables);
    return status;
}

static Status run(const Arguments *arguments) {
    Planning planning = {0};
    Status status = planning_read(&planning, arguments);
    if (status == STATUS_OK) {
        Request request = flags_request(arguments, arguments->operands[0]);
        Variant *variant = opening_variant(&request);
        if (variant != NULL)
            planning_report_learnt(&planning, arguments, variant);
        status = variant != NULL ? play_variant(arguments, &planning.plan, variant) : STATUS_FAILED;
        variant_free(variant);
    }
    planning_free(&planning);
    return status;
}

const Command match_command = {
    .name = "match",
    .operands = "VARIANT ENGINE ENGINE",
    .least_operands = 3,
    .most_operands = 3,
    .summary = "play two engines against each other",
    .about = "Referees a match between two UCI or XBoard engines, and gives the first one's\n"
             "score. An ENGINE is a command, such as fairymax or \"old/ferz uci\"; `ferz` alone\n"
             "is this program, with the rules of the match. Each opening is played twice, with\n"
             "the colours changed. Ctrl-C stops early and keeps the finished games.",
    .examples = WORD_LIST("shatranj ferz ferz --games 2 --depth 1 --pgn games.pgn",
                          "cylinder ferz ferz --games 2 --time 5 --max-moves 10 --json"),
    .flags = match_flags,
    .run = run,
};
