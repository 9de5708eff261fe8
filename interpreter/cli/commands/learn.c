#include "base/files/file.h"
#include "cli/destinations.h"
#include "cli/flags.h"
#include "cli/new_file.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "notation/open.h"
#include "tools/learn/forebear.h"
#include "tools/learn/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_MINUTES = 3 };

static const Flag minutes_flag = {
    .name = "--minutes", .value = "N", .help = "end within this time, such as 0.5 (default 3)"};
static const Flag games_flag =
    NUMBER_FLAG("--games", "N", 1, INT32_MAX, "play this many games, in place of a time");
static const Flag move_nodes_flag =
    NUMBER_FLAG("--nodes", "N", 1, INT32_MAX, "look at about this many positions a move");
static const Flag cores_flag = NUMBER_FLAG("--threads", "N", 1, MAX_THREADS,
                                           "play this many games at once (default: all cores)");
static const Flag chance_flag =
    NUMBER_FLAG("--seed", "N", 0, (1ULL << 53) - 1, "picks the openings (default 1)");
static const Flag from_flag = {
    .name = "--from", .value = "VARIANT", .help = "build on that game's learnt file, or on a file"};
static const Flag afresh_flag = {.name = "--afresh",
                                 .help = "forget the earlier games, and build on no learnt file"};
static const Flag out_flag = {.name = "--out",
                              .value = "FILE",
                              .writes = WRITES_FILE,
                              .help = "keep the games in this file, going on from any in it"};
static const Flag shard_flag = {
    .name = "--shard", .value = "I/N", .help = "only play, as the Ith of N machines; needs --out"};
static const Flag merge_flag = {.name = "--merge",
                                .help = "play nothing: learn from the FILEs that --out wrote",
                                .excludes = FLAG_LIST(&games_flag, &out_flag, &shard_flag)};

typedef struct {
    const Arguments *arguments;
    int64_t started_ms;
    Variant *variant;
    Learnt *holder, *forebear;
    Text home, journal; // their paths
    Diary diary;
    LearnPlan plan;
    Progress progress;
} Session;

static bool has(const Session *session, const Flag *flag) {
    return arguments_have(session->arguments, flag);
}

static bool read_minutes(const Session *session, int64_t *time_ms, Fault *fault) {
    bool is_counted = has(session, &games_flag) || has(session, &merge_flag);
    *time_ms = is_counted ? 0 : USUAL_MINUTES * MINUTE_MS;
    return flags_read_minutes(session->arguments, &minutes_flag, time_ms, fault);
}

static bool check_operands(const Session *session, Fault *fault) {
    const Arguments *arguments = session->arguments;
    if (!has(session, &merge_flag))
        return arguments->operand_count == 1 ||
               fault_set(fault, 0, "`%s` is one argument too many", arguments->operands[1]) ||
               fault_hint(fault, "it learns one game at a time; files of games go with --merge");
    if (file_kind_has_ending(FILE_SELF_PLAY, file_ending(arguments->operands[0])))
        return fault_set(fault, 0, "name the game before the files to merge");
    return arguments->operand_count > 1 ||
           fault_set(fault, 0, "--merge needs the files that --out wrote");
}

static bool read_flags(Session *session, Fault *fault) {
    const Arguments *arguments = session->arguments;
    LearnPlan *plan = &session->plan;
    plan->games = (int64_t)arguments_number(arguments, &games_flag, 0);
    plan->nodes = arguments_number(arguments, &move_nodes_flag, 0);
    plan->threads = (int)arguments_number(arguments, &cores_flag, (uint64_t)cores_count());
    plan->origin.seed = arguments_number(arguments, &chance_flag, 1);
    plan->is_afresh = has(session, &afresh_flag);
    plan->trusts_forebear = has(session, &from_flag);
    if (!check_operands(session, fault) || !read_minutes(session, &plan->time_ms, fault))
        return false;
    const char *shard = arguments_text(arguments, &shard_flag);
    return shard == NULL ||
           (flags_read_shard(shard, &plan->origin.shard, &plan->origin.shards, fault) &&
            (has(session, &out_flag) ||
             fault_set(fault, 0, "--shard needs --out FILE, to keep its games for --merge")));
}

static Status open_named_forebear(Session *session, const char *name) {
    Fault fault;
    if (file_kind_has_ending(FILE_LEARNT, file_ending(name))) {
        session->forebear = learnt_load(name, session->variant, LEARNT_ADAPTED, &fault);
    } else {
        Variant *other = opening_variant(&(Request){.name = name});
        if (other == NULL)
            return STATUS_FAILED;
        session->forebear = forebear_of(other, session->variant, &fault);
        variant_free(other);
    }
    return session->forebear != NULL ? STATUS_OK : report_fault(&fault);
}

static Status open_learnt(Session *session) {
    const char *named = arguments_text(session->arguments, &from_flag);
    Fault warning;
    session->holder = learnt_find(session->variant, &warning);
    if (named != NULL && open_named_forebear(session, named) != STATUS_OK)
        return STATUS_FAILED;
    if (named == NULL && session->holder == NULL && !session->plan.is_afresh)
        session->forebear = forebear_find(session->variant);
    // It is no news that the file of a game that has been changed is for other rules.
    if (warning.message[0] != '\0' &&
        (session->forebear == NULL ||
         !file_same(session->forebear->path, text_string(&session->home))))
        report_note("warning: %s", warning.message);
    session->plan.holder = session->holder;
    session->plan.forebear = session->forebear;
    return STATUS_OK;
}

// Before any play, so that a slip costs no time. A shard writes no learnt file.
static bool find_home(Session *session, Fault *fault) {
    if (has(session, &shard_flag))
        return true;
    return learnt_home(session->variant, &session->home, fault) &&
           file_make_folders(session->home.data, fault) &&
           writer_check(session->home.data, FILE_LEARNT, fault) &&
           file_may_replace(session->home.data, fault);
}

static bool find_journal(Session *session, Fault *fault) {
    const char *named = arguments_text(session->arguments, &out_flag);
    Text *path = &session->journal;
    if (named == NULL) {
        if (!new_file_state_folder(path, fault))
            return fault_hint(fault, "name a file for the games with --out");
        text_printf(path, "learning/%.100s-%016" PRIx64 ".jsonl", session->variant->document.id,
                    learnt_rules_hash(session->variant));
        return file_make_folders(text_string(path), fault);
    }
    text_add(path, named);
    struct stat status;
    if (session->plan.is_afresh && stat(named, &status) == 0 && status.st_size > 0) {
        fault_set(fault, 0, "`%s` already exists, and was left as it is", named);
        return fault_hint(fault, "choose another name, or leave out --afresh to go on with it");
    }
    const Destination *files = DESTINATIONS({&out_flag, named, FILE_SELF_PLAY});
    return destinations_spare_variant(files, session->variant, fault) &&
           destinations_check(files, fault);
}

static bool open_journal(Session *session, Fault *fault) {
    LearnPlan *plan = &session->plan;
    plan->diary = &session->diary;
    return find_journal(session, fault) &&
           diary_open(plan->diary, text_string(&session->journal), &plan->start, plan->origin,
                      plan->is_afresh, fault);
}

static bool open_merged(Session *session, Fault *fault) {
    LearnPlan *plan = &session->plan;
    const char *const *paths = session->arguments->operands + 1;
    int count = session->arguments->operand_count - 1;
    plan->merged = calloc((size_t)count, sizeof *plan->merged);
    if (plan->merged == NULL)
        return fault_set(fault, 0, "out of memory");
    for (int i = 0; i < count; i++) {
        plan->merged_count++;
        if (!diary_open_to_read(&plan->merged[i], paths[i], &plan->start, fault))
            return false;
        Origin own = plan->merged[i].origin;
        for (int earlier = 0; earlier < i; earlier++) {
            Origin other = plan->merged[earlier].origin;
            if (own.seed != other.seed || own.shard != other.shard || own.shards != other.shards)
                continue;
            fault_set(fault, 0, "`%s` and `%s` were played from the same openings", paths[earlier],
                      paths[i]);
            return fault_hint(fault, "give each machine another --shard or --seed");
        }
    }
    int shards = plan->merged[0].origin.shards;
    if (count < shards)
        report_note("warning: only %d of the %d shards %s given", count, shards,
                    count == 1 ? "is" : "are");
    return true;
}

static void show_progress(const LearnReport *report, void *context) {
    Session *session = context;
    const LearnPlan *plan = &session->plan;
    if (!progress_is_due(&session->progress))
        return;
    double by_time = plan->time_ms > 0 ? (double)report->time_ms / (double)plan->time_ms : 0;
    double games = (double)report->games * fmax(plan->origin.shards, 1);
    double by_games = plan->games > 0 ? games / (double)plan->games : 0;
    Text line = {0};
    if (plan->time_ms > 0 || plan->games > 0)
        progress_add_bar(&session->progress, fmax(by_time, by_games), &line);
    learn_write_progress(plan, report, &line);
    if (plan->time_ms > report->time_ms)
        progress_add_time_left((double)(plan->time_ms - report->time_ms) / 1000, &line);
    progress_show(&session->progress, &line);
}

static void show_warning(const char *message, void *context) {
    Session *session = context;
    progress_wipe(&session->progress);
    report_note("%s", message);
}

static bool keep(const Session *session, const LearnReport *report, Fault *fault) {
    Text file = {0};
    learnt_write(report->net, session->variant, &report->facts, &file);
    bool ok = writer_replace(session->home.data, FILE_LEARNT, &file, fault);
    text_free(&file);
    return ok;
}

static Status write_report(const Session *session, const LearnReport *report, const char *kept) {
    if (has(session, &json_flag))
        return output_json(learn_report_json(&session->plan, report, kept));
    Text text = {0};
    learn_report_text(&session->plan, report, kept, &text);
    return output_text(&text);
}

static Status conduct(Session *session) {
    LearnPlan *plan = &session->plan;
    plan->progress = show_progress;
    plan->warn = show_warning;
    plan->context = session;
    plan->stop = signals_catch();
    int64_t left_ms = plan->time_ms - (monotonic_ms() - session->started_ms);
    if (plan->time_ms > 0)
        plan->time_ms = left_ms > 0 ? left_ms : 1;
    session->progress = progress_begin(BAR_PERIOD_MS, LOG_PERIOD_MS);
    LearnReport report;
    Fault fault;
    bool has_run = learn_run(plan, &report, &fault);
    progress_wipe(&session->progress);
    bool ok = has_run && (report.net == NULL || keep(session, &report, &fault));
    Status status = STATUS_OK;
    if (has_run)
        status =
            write_report(session, &report, ok && report.net != NULL ? session->home.data : NULL);
    (void)fflush(stdout);
    status = ok ? status : report_fault(&fault);
    if ((!ok || signals_caught() != 0) && report.games > 0)
        report_note("The games so far are kept. To go on, give the same command%s.",
                    plan->is_afresh ? " without --afresh" : " again");
    free(report.net);
    return status;
}

static Status prepare(Session *session) {
    Fault fault;
    if (!read_flags(session, &fault))
        return arguments_refuse(session->arguments, &fault);
    Request request = flags_request(session->arguments, session->arguments->operands[0]);
    session->variant = opening_variant(&request);
    if (session->variant == NULL)
        return STATUS_FAILED;
    if (!setup_position(session->variant, NULL, NULL, &session->plan.start, &fault) ||
        !find_home(session, &fault))
        return report_fault(&fault);
    if (open_learnt(session) != STATUS_OK)
        return STATUS_FAILED;
    bool ok =
        has(session, &merge_flag) ? open_merged(session, &fault) : open_journal(session, &fault);
    return ok ? STATUS_OK : report_fault(&fault);
}

static Status run(const Arguments *arguments) {
    Session session = {.arguments = arguments, .started_ms = monotonic_ms()};
    Status status = prepare(&session);
    status = status == STATUS_OK ? conduct(&session) : status;
    Fault fault;
    if (!diary_close(&session.diary, &fault))
        status = report_fault(&fault);
    for (int i = 0; i < session.plan.merged_count; i++)
        diary_close(&session.plan.merged[i], &fault);
    free(session.plan.merged);
    learnt_free(session.holder);
    learnt_free(session.forebear);
    text_free(&session.home);
    text_free(&session.journal);
    variant_free(session.variant);
    return status;
}

const Command learn_command = {
    .name = "learn",
    .operands = "VARIANT [FILE...]",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .summary = "make the engine stronger at a game, by self-play",
    .about = "Plays the engine against itself, trains an evaluation on the games, and keeps it\n"
             "if it then wins a match. The other commands use it from then on. Ctrl-C keeps\n"
             "the games, and a second run goes on from them.",
    .examples = WORD_LIST("los-alamos --minutes 0.01", "los-alamos --games 4 --nodes 20 --json"),
    .flags = FLAG_LIST(&set_flag, &minutes_flag, &games_flag, &move_nodes_flag, &cores_flag,
                       &chance_flag, &from_flag, &afresh_flag, &json_flag, &out_flag, &shard_flag,
                       &merge_flag),
    .run = run,
};
