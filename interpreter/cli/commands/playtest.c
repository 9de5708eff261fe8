#include "base/files/file.h"
#include "base/files/writer.h"
#include "base/os.h"
#include "cli/destinations.h"
#include "cli/flags.h"
#include "cli/new_file.h"
#include "cli/output.h"
#include "cli/playtest_plan.h"
#include "cli/signals.h"
#include "tools/playtest/files/pgn.h"
#include "tools/playtest/files/results.h"
#include "tools/playtest/report.h"

#include "tools/playtest/page/words.h"
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Each of these frees what it writes, and returns whether it could.
static bool print_words(Text *words) {
    Text safe = {.failed = words->failed};
    text_add_printable(&safe, text_string(words));
    text_free(words);
    return output_wrapped(&safe) == STATUS_OK;
}

static bool print_sheet(Sheet sheet) {
    Text text = {0};
    if (sheet.rows != 1) {
        text_add(&text, "\n");
        sheet_text(&sheet, &text);
    }
    sheet_free(&sheet);
    return output_text(&text) == STATUS_OK;
}

static bool print_warnings(const PlaytestReport *report, int set) {
    const SetReport *own = &report->sets[set];
    Text words = {0};
    bool ok = true;
    output_line("%s", "");
    output_line("Warnings for %s", own->set->label);
    for (int i = 0; ok && i <= own->warning_count; i++) {
        text_add(&words, "- ");
        if (i < own->warning_count)
            text_printf(&words, "%s [%s]", own->warnings[i].message, own->warnings[i].kind);
        else
            playtest_say_unused(own, &words);
        ok = print_words(&words);
    }
    return ok;
}

// The verdict comes last, where the eye rests.
static bool print_verdict(const PlaytestReport *report) {
    Text words = {0};
    if (!print_sheet(playtest_sheet_of_differences(report)))
        return false;
    output_line("%s", "");
    text_printf(&words, "Verdict: %s.", report->verdict);
    return print_words(&words);
}

static Status print_report(const PlaytestReport *report) {
    const Playtest *plan = report->plan;
    Text words = {0};
    for (int set = 0; set < plan->set_count; set++) {
        if (plan->set_count == VERSIONS)
            playtest_say_set(report, set, &words);
        else
            text_add(&words, plan->sets[set].title);
        if (!print_words(&words))
            return STATUS_FAILED;
    }
    playtest_say_method(report, &words);
    bool ok = print_words(&words) && print_sheet(playtest_sheet_of_measures(report)) &&
              print_sheet(playtest_sheet_of_endings(report)) &&
              print_sheet(playtest_sheet_of_rules(report)) &&
              print_sheet(playtest_sheet_of_pieces(report)) &&
              print_sheet(playtest_sheet_of_values(report));
    if (ok) {
        playtest_say_values(report, &words);
        ok = print_words(&words);
    }
    for (int set = 0; ok && set < plan->set_count; set++)
        ok = print_warnings(report, set);
    return ok && (report->verdict == NULL || print_verdict(report)) ? STATUS_OK : STATUS_FAILED;
}

static const Flag pgn_flag = {.name = "--pgn",
                              .value = "FILE",
                              .writes = WRITES_FILE,
                              .help = "write the games to this new file"};
static const Flag html_flag = {.name = "--html",
                               .value = "[FILE]",
                               .writes = WRITES_FILE_OR_OUTPUT,
                               .help = "write a web page too, or without FILE instead",
                               .value_is_optional = true};
static const Flag cores_flag = NUMBER_FLAG("--threads", "N", 1, MAX_THREADS,
                                           "play this many games at once (default: all cores)");

typedef struct {
    const Arguments *arguments;
    Blueprint blueprint;
    Sums *sums;
    Text path;       // of the results
    bool is_shelved; // the user did not name them, so they go once the report is out
    Journal results;
    ResultsFile earlier; // the same file, when resuming; closing it would lose the lock
    bool is_recording;   // the games that come are not yet in that file
    PlaytestPgn pgn;
    Progress progress;
    int64_t done, total; // games of this run; none while earlier ones are read
    PlaytestHost host;
} Session;

static bool has(const Session *session, const Flag *flag) {
    return arguments_have(session->arguments, flag);
}

static bool is_wanted(Trial trial, void *context) {
    const Session *session = context;
    return sums_lack(session->sums, trial);
}

static void show_progress(Session *session) {
    Text line = {0};
    progress_add_bar(&session->progress, (double)session->done / (double)session->total, &line);
    text_printf(&line, "%" PRId64 " of %" PRId64 " games", session->done, session->total);
    if (session->done > 0) {
        double spent = (double)(monotonic_ms() - session->progress.started_ms) / 1000;
        progress_add_time_left(
            spent / (double)session->done * (double)(session->total - session->done), &line);
    }
    progress_show(&session->progress, &line);
}

// A game counts only once it is on disk.
static bool take_game(Trial trial, const Game *game, void *context, Fault *fault) {
    Session *session = context;
    const Playtest *plan = &session->blueprint.plan;
    if ((session->is_recording &&
         !results_add(&session->results, results_describe_game(plan, trial, game), fault)) ||
        !sums_add(session->sums, trial, game, fault))
        return false;
    if (session->done++ < session->total && progress_is_due(&session->progress))
        show_progress(session);
    return playtest_pgn_add(&session->pgn, trial, game, fault);
}

static bool is_filled(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

// NULL if there is no page, or it goes to standard output.
static const char *page_path(const Session *session) {
    const char *path = arguments_text(session->arguments, &html_flag);
    return path != NULL && strcmp(path, "-") != 0 ? path : NULL;
}

static bool prints_page(const Session *session) {
    return has(session, &html_flag) && page_path(session) == NULL;
}

// Before any play, so that a slip in a name costs no time.
static bool check_files(const Session *session, Fault *fault) {
    const Arguments *arguments = session->arguments;
    const Blueprint *blueprint = &session->blueprint;
    const Flag *results_flag =
        has(session, &playtest_out_flag) ? &playtest_out_flag : &playtest_resume_flag;
    const Destination *files = DESTINATIONS(
        {results_flag, session->path.length > 0 ? session->path.data : NULL, FILE_RESULTS},
        {&pgn_flag, arguments_text(arguments, &pgn_flag), FILE_GAMES},
        {&html_flag, page_path(session), FILE_HTML});
    bool ok = true;
    for (int i = 0; ok && has(session, &playtest_merge_flag) && i < arguments->operand_count; i++)
        ok = destinations_spare(files, arguments->operands[i], fault);
    for (int set = 0; ok && set < blueprint->plan.set_count; set++)
        ok = destinations_spare_variant(files, blueprint->variants[set], fault);
    const char *page = page_path(session);
    return ok && destinations_check(files, fault) &&
           (page == NULL || writer_is_stream(page) || file_may_replace(page, fault));
}

// Finds the results file, if there is one yet, and makes the plan.
static Status prepare(Session *session) {
    const Arguments *arguments = session->arguments;
    const char *resumed = arguments_text(arguments, &playtest_resume_flag);
    const char *named = resumed != NULL ? resumed : arguments_text(arguments, &playtest_out_flag);
    bool resumes = has(session, &playtest_resume_flag);
    Fault fault;
    text_add(&session->path, named != NULL ? named : "");
    session->is_shelved = named == NULL;
    if (resumes && named == NULL && !shelf_find_latest(&session->path, &fault))
        return report_fault(&fault);
    const char *path = text_string(&session->path);
    // A job that is run again may say --out FILE --resume whether or not it began before.
    if (resumes && (is_filled(path) || resumed != NULL || arguments->operand_count == 0))
        return results_open(&session->earlier, path, &fault)
                   ? blueprint_for_resume(&session->blueprint, arguments, path,
                                          session->earlier.header)
                   : report_fault(&fault);
    if (is_filled(path)) {
        report_error("%s already exists, and was left as it is", path);
        report_hint("choose another name%s",
                    has(session, &playtest_merge_flag) ? "" : ", or add --resume to go on with it");
        return STATUS_FAILED;
    }
    return has(session, &playtest_merge_flag) ? blueprint_for_merge(&session->blueprint, arguments)
                                              : blueprint_for_new(&session->blueprint, arguments);
}

static bool is_lengthened(const Session *session) {
    const json_t *stored = session->earlier.header;
    const int *games = session->blueprint.plan.games;
    return header_number(stored, "games") != games[TRIAL_PLAIN] ||
           header_number(stored, "value_games") != games[TRIAL_ODDS];
}

static bool begin_results(Session *session, Fault *fault) {
    Journal *results = &session->results;
    if (session->path.length == 0 && !shelf_make_file(&session->path, fault))
        return false;
    if (!journal_open(results, text_string(&session->path), FILE_RESULTS, JOURNAL_ALONE, fault))
        return false;
    if (results->size != session->earlier.size)
        return fault_set(fault, 0, "`%s` is being written by another process", results->path);
    session->is_recording = session->earlier.header == NULL;
    return !session->is_recording ||
           results_add(results, json_incref(session->blueprint.header), fault);
}

// Reads what is there, and mends its end so that more can follow.
static bool catch_up(Session *session, Fault *fault) {
    ResultsFile *earlier = &session->earlier;
    if (!results_replay(earlier, &session->blueprint.plan, &session->host, report_note, fault) ||
        !journal_cut(&session->results, earlier->whole, fault))
        return false;
    session->is_recording = true;
    return !is_lengthened(session) ||
           results_add(&session->results, json_incref(session->blueprint.header), fault);
}

static bool play(Session *session, Fault *fault) {
    const Playtest *plan = &session->blueprint.plan;
    if (session->earlier.header != NULL && !catch_up(session, fault))
        return false;
    if (session->is_shelved)
        report_note("Until the end, the games are kept in %s", text_string(&session->path));
    session->progress = progress_begin(BAR_PERIOD_MS, LOG_PERIOD_MS);
    session->done = 0;
    session->total = sums_count_lacking(session->sums, plan->shard, plan->shards);
    if (session->progress.is_terminal && session->total > 0)
        show_progress(session);
    bool ok = playtest_run(plan, &session->host, fault);
    progress_wipe(&session->progress);
    return ok;
}

static bool merge(Session *session, Fault *fault) {
    bool ok = true;
    for (int i = 0; ok && i < session->arguments->operand_count; i++) {
        ResultsFile file;
        ok = results_open(&file, session->arguments->operands[i], fault) &&
             results_replay(&file, &session->blueprint.plan, &session->host, report_note, fault);
        results_close(&file);
    }
    int64_t lacking = sums_count_lacking(session->sums, 0, 1);
    if (!ok || lacking == 0 || signals_caught() != 0)
        return ok;
    fault_set(fault, 0, "these files lack %" PRId64 " of the playtest's games", lacking);
    return fault_hint(fault, "give every shard, and finish any that was stopped with --resume");
}

static bool open_files(Session *session, Fault *fault) {
    const char *pgn = arguments_text(session->arguments, &pgn_flag);
    bool merges = has(session, &playtest_merge_flag);
    // The lock comes first when resuming, since a run that holds it may be writing that PGN too.
    bool resumes = session->earlier.header != NULL;
    return check_files(session, fault) && (!resumes || begin_results(session, fault)) &&
           (pgn == NULL ||
            playtest_pgn_open(&session->pgn, pgn, &session->blueprint.plan,
                              header_key(session->blueprint.header), merges || resumes, fault)) &&
           (resumes || (merges && session->is_shelved) || begin_results(session, fault));
}

static Status write_page(const PlaytestReport *report, const char *path) {
    Text page = {0};
    playtest_html(report, &page);
    return output_to(path, FILE_HTML, &page);
}

static Status write_report(const Session *session) {
    PlaytestReport *report = playtest_report_new(session->sums, NULL);
    if (report == NULL)
        return report_no_memory();
    Status status = STATUS_OK;
    if (!prints_page(session))
        status = has(session, &json_flag) ? output_json(playtest_report_json(report))
                                          : print_report(report);
    if (has(session, &html_flag) && write_page(report, page_path(session)) != STATUS_OK)
        status = STATUS_FAILED;
    playtest_report_free(report);
    return fflush(stdout) != 0 || ferror(stdout) ? STATUS_FAILED : status;
}

static void say_how_to_resume(const Session *session) {
    Text words = {0};
    shell_add_word(&words, text_string(&session->path));
    const Flag *const *kept = FLAG_LIST(&pgn_flag, &html_flag);
    for (; *kept != NULL; kept++) {
        if (has(session, *kept)) {
            shell_add_word(&words, (*kept)->name);
            const char *path = arguments_text(session->arguments, *kept);
            shell_add_word(&words, path != NULL ? path : "-");
        }
    }
    report_note("The finished games are kept. To go on:");
    report_note("  ferz playtest --resume%s", text_string(&words));
    text_free(&words);
}

static int count_threads(const Session *session) {
    return (int)arguments_number(session->arguments, &cores_flag, (uint64_t)cores_count());
}

static Status learn_if_asked(Session *session) {
    Fault fault;
    if (!has(session, &playtest_learn_flag) || session->earlier.header != NULL)
        return STATUS_OK;
    return check_files(session, &fault)
               ? blueprint_learn(&session->blueprint, session->arguments, count_threads(session))
               : report_fault(&fault);
}

static Status conduct(Session *session) {
    bool merges = has(session, &playtest_merge_flag);
    Fault fault;
    session->sums = sums_new(&session->blueprint.plan);
    if (session->sums == NULL)
        return report_no_memory();
    session->host = (PlaytestHost){.threads = count_threads(session),
                                   .stop = signals_catch(),
                                   .is_wanted = is_wanted,
                                   .finished = take_game,
                                   .context = session};
    if (!open_files(session, &fault))
        return report_fault(&fault);
    bool ok = merges ? merge(session, &fault) : play(session, &fault);
    Fault later;
    Status status =
        playtest_pgn_close(&session->pgn, report_note, &later) ? STATUS_OK : report_fault(&later);
    const SetSums *first = &session->sums->sets[BEFORE];
    if ((first->totals.count > 0 || (ok && signals_caught() == 0)) &&
        write_report(session) != STATUS_OK)
        status = STATUS_FAILED;
    status = ok ? status : report_fault(&fault);
    if (!merges && (status != STATUS_OK || signals_caught() != 0))
        say_how_to_resume(session);
    else if (!merges && session->is_shelved)
        unlink(text_string(&session->path));
    return status;
}

static Status run(const Arguments *arguments) {
    Session session = {.arguments = arguments};
    Fault fault;
    if (prints_page(&session) && has(&session, &json_flag)) {
        fault_set(&fault, 0, "with --json, --html needs a FILE");
        return arguments_refuse(arguments, &fault);
    }
    Status status = blueprint_check_usage(arguments);
    status = status == STATUS_OK ? prepare(&session) : status;
    status = status == STATUS_OK ? learn_if_asked(&session) : status;
    status = status == STATUS_OK ? conduct(&session) : status;
    if (!playtest_pgn_close(&session.pgn, report_note, &fault) ||
        !journal_close(&session.results, &fault))
        status = report_fault(&fault);
    results_close(&session.earlier);
    sums_free(session.sums);
    blueprint_free(&session.blueprint);
    text_free(&session.path);
    return status;
}

#define SETTING_FLAG(setting) &playtest_setting_flags[setting]

const Command playtest_command = {
    .name = "playtest",
    .operands = "A [B]",
    .most_operands = INT_MAX,
    .summary = "measure a game, or a rule change, by self-play",
    .about = "Plays the engine against itself at variant A, and reports balance, draws,\n"
             "length, endings, piece values and flaws of design. Given B too, it plays both\n"
             "from the same openings and says whether they differ. --set changes B; A alone\n"
             "is compared with itself as changed by --set. Ctrl-C keeps the finished games.\n"
             "With --merge, the operands are the files that --out wrote.",
    .examples = WORD_LIST("los-alamos --games 4 --nodes 50 --html report.html",
                          "los-alamos --set end.stalemate=loss --games 2 --nodes 50"),
    .flags = FLAG_LIST(
        &set_flag, &setup_flag, &first_flag, &fen_flag, &moves_flag, SETTING_FLAG(SETTING_GAMES),
        SETTING_FLAG(SETTING_VALUE_GAMES), SETTING_FLAG(SETTING_NODES), SETTING_FLAG(SETTING_SEED),
        SETTING_FLAG(SETTING_OPENING_PLIES), SETTING_FLAG(SETTING_MOST_MOVES), &playtest_learn_flag,
        &playtest_learnt_flag, &cores_flag, &json_flag, &html_flag, &pgn_flag, &playtest_out_flag,
        &playtest_resume_flag, &playtest_shard_flag, &playtest_merge_flag),
    .run = run,
};
