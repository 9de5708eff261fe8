#include "cli/playtest_plan.h"

#include "cli/flags.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "game/shuffle.h"
#include "notation/open.h"
#include "tools/learn/report.h"
#include "tools/playtest/files/results.h"

#define SETTING_FLAG(name, flag, field, least, most, usual, help)                                  \
    NUMBER_FLAG(flag, "N", least, most, help),
const Flag playtest_setting_flags[SETTINGS] = {SETTING_TABLE(SETTING_FLAG)};
const Flag playtest_out_flag = {.name = "--out",
                                .value = "FILE",
                                .writes = WRITES_FILE,
                                .help = "keep the results in this new file"};
const Flag playtest_resume_flag = {.name = "--resume",
                                   .value = "[FILE]",
                                   .help = "go on with FILE, or --out, or the last one stopped",
                                   .value_is_optional = true};
const Flag playtest_shard_flag = {
    .name = "--shard", .value = "I/N", .help = "play only the Ith of N parts; needs --out"};
const Flag playtest_learnt_flag = {.name = "--learnt",
                                   .value = "FILE",
                                   .help = "a learnt file for each rule set, or a results file",
                                   .repeats = true};
const Flag playtest_learn_flag = {.name = "--learn",
                                  .value = "MINUTES",
                                  .help = "first learn each rule set for this long",
                                  .excludes = FLAG_LIST(&playtest_learnt_flag)};
const Flag playtest_merge_flag = {
    .name = "--merge",
    .help = "play nothing: report on the results files given",
    .excludes =
        FLAG_LIST(&playtest_resume_flag, &playtest_shard_flag, &set_flag, &setup_flag, &first_flag,
                  &fen_flag, &moves_flag, &playtest_learn_flag, &playtest_learnt_flag)};

static bool read_shard(const Arguments *arguments, int *shard, int *shards, Fault *fault) {
    const char *text = arguments_text(arguments, &playtest_shard_flag);
    return text == NULL || flags_read_shard(text, shard, shards, fault);
}

static bool find_misuse(const Arguments *arguments, Fault *fault) {
    bool resumes = arguments_have(arguments, &playtest_resume_flag);
    int shard = 0;
    int shards = 0;
    if (arguments_have(arguments, &playtest_merge_flag))
        return arguments->operand_count == 0 &&
               !fault_set(fault, 0, "--merge needs the files that --out wrote");
    if (arguments->operand_count > VERSIONS) {
        fault_set(fault, 0, "`%s` is one argument too many", arguments->operands[VERSIONS]);
        fault_hint(fault, "a playtest has one variant or two; results files go with --merge");
    } else if (arguments->operand_count == 0 &&
               (!resumes || arguments_have(arguments, &set_flag) ||
                arguments_have(arguments, &fen_flag) || arguments_have(arguments, &moves_flag) ||
                arguments_have(arguments, &setup_flag) || arguments_have(arguments, &first_flag))) {
        fault_set(fault, 0, "`ferz playtest` needs a variant, or two to compare");
        fault_hint(fault, "give a name from `ferz list`, or the path of a YAML file");
    } else if (!read_shard(arguments, &shard, &shards, fault)) {
        return true;
    } else if (shards > 1 && !resumes && !arguments_have(arguments, &playtest_out_flag)) {
        fault_set(fault, 0, "--shard needs --out FILE, to keep its results for --merge");
    } else if (arguments_text(arguments, &playtest_resume_flag) != NULL &&
               arguments_have(arguments, &playtest_out_flag)) {
        fault_set(fault, 0, "--resume FILE adds to that file, so it cannot go with --out");
    } else {
        return false;
    }
    return true;
}

static Choices read_choices(const Arguments *arguments) {
    Choices choices = {0};
    Fault checked;
    read_shard(arguments, &choices.shard, &choices.shards, &checked);
    for (int i = 0; i < SETTINGS; i++) {
        choices.has[i] = arguments_have(arguments, &playtest_setting_flags[i]);
        choices.numbers[i] = arguments_number(arguments, &playtest_setting_flags[i], 0);
    }
    return choices;
}

static bool check_learning(const Arguments *arguments, Fault *fault) {
    int64_t time_ms = 0;
    if (!flags_read_minutes(arguments, &playtest_learn_flag, &time_ms, fault))
        return false;
    if (time_ms == 0 || read_choices(arguments).shard <= 1)
        return true;
    fault_set(fault, 0, "only the first shard can --learn, since no two would learn the same");
    return fault_hint(fault, "give each other shard `--learnt FILE`, with the first one's --out");
}

Status blueprint_check_usage(const Arguments *arguments) {
    Fault fault;
    return find_misuse(arguments, &fault) || !check_learning(arguments, &fault)
               ? arguments_refuse(arguments, &fault)
               : STATUS_OK;
}

// Opens the next rule set that the operands name. --set changes the last.
static Status open_operand(Blueprint *blueprint, const Arguments *arguments) {
    int set = blueprint->plan.set_count;
    Request request =
        set == BEFORE ? (Request){.name = arguments->operands[0]}
                      : flags_request(arguments, arguments->operands[arguments->operand_count - 1]);
    const Variant *variant = blueprint->variants[set] = opening_variant(&request);
    if (variant == NULL)
        return STATUS_FAILED;
    RuleSet *own = blueprint_begin_set(blueprint, variant, &request);
    own->tables = opening_tables(variant);
    own->shuffle = opening_shuffles(arguments, variant) && !arguments_have(arguments, &moves_flag);
    if (own->tables == NULL || opening_position(arguments, variant, &own->start) != STATUS_OK) {
        report_note("That is under the rules of %s.", own->label);
        return STATUS_FAILED;
    }
    Fault fault;
    return blueprint_end_set(blueprint, &request, &fault) ? STATUS_OK : report_fault(&fault);
}

// Makes a header that lacks only its settings and signatures.
static Status open_operands(Blueprint *blueprint, const Arguments *arguments) {
    Status status = open_operand(blueprint, arguments);
    if (status == STATUS_OK &&
        (arguments->operand_count > 1 || arguments_have(arguments, &set_flag)))
        status = open_operand(blueprint, arguments);
    return status;
}

static bool copy_learnt(Blueprint *blueprint, const ResultsFile *file, Fault *fault) {
    int count = blueprint->plan.set_count;
    bool fits = header_variant(file->header, count) == NULL;
    for (int set = 0; fits && set < count; set++)
        fits = header_has_rules(header_variant(file->header, set), blueprint->variants[set]);
    return fits ? blueprint_copy_learnt(blueprint, file->header, fault)
                : fault_set(fault, 0, "`%s` is of a playtest of other rules", file->path);
}

// Results would mislead without a file that was asked for, so one that cannot be used is an error.
static bool load_learnt(Blueprint *blueprint, const char *const *paths, int count, Fault *fault) {
    ResultsFile file = {0};
    bool is_results = count == 1 && results_open(&file, paths[0], fault);
    bool ok = is_results && copy_learnt(blueprint, &file, fault);
    results_close(&file);
    if (is_results || (count == 1 && file_kind_of_ending(file_ending(paths[0])) == FILE_RESULTS))
        return ok;
    if (count != blueprint->plan.set_count)
        return fault_set(
            fault, 0,
            "--learnt needs one results file, or else learnt files, one for each rule set");
    for (int set = 0; set < count; set++) {
        Learnt *learnt =
            learnt_load(paths[set], blueprint->variants[set], LEARNT_SAME_RULES, fault);
        if (learnt == NULL || !blueprint_give_learnt(blueprint, set, learnt, fault))
            return false;
    }
    return true;
}

static Status settle(Blueprint *blueprint, const Arguments *arguments, const json_t *stored) {
    Choices choices = read_choices(arguments);
    Fault fault;
    int count = 0;
    const char *const *paths = arguments_all(arguments, &playtest_learnt_flag, &count);
    if (count > 0 && !load_learnt(blueprint, paths, count, &fault))
        return report_fault(&fault);
    // This fails for other rules, of which the caller has more to say.
    if (count == 0 && stored != NULL)
        blueprint_copy_learnt(blueprint, stored, &fault);
    return blueprint_settle(blueprint, &choices, stored, &fault) ? STATUS_OK : report_fault(&fault);
}

Status blueprint_for_new(Blueprint *blueprint, const Arguments *arguments) {
    Status status = open_operands(blueprint, arguments);
    return status == STATUS_OK ? settle(blueprint, arguments, NULL) : status;
}

typedef struct {
    LearnPlan plan;
    const char *label;
    Progress progress;
} Learning;

static void show_learning(const LearnReport *report, void *context) {
    Learning *learning = context;
    if (!progress_is_due(&learning->progress))
        return;
    Text line = {0};
    progress_add_bar(&learning->progress, (double)report->time_ms / (double)learning->plan.time_ms,
                     &line);
    text_add(&line, "learning ");
    text_add_printable(&line, learning->label);
    text_add(&line, ": ");
    learn_write_progress(&learning->plan, report, &line);
    progress_show(&learning->progress, &line);
}

// From nothing, so that neither rule set has a start on the other.
static bool learn_set(Blueprint *blueprint, int set, int threads, Fault *fault) {
    const RuleSet *own = &blueprint->plan.sets[set];
    const Variant *variant = own->start.variant;
    Learning learning = {.plan = {.start = own->start,
                                  .time_ms = blueprint->plan.learn_ms,
                                  .origin.seed = blueprint->plan.seed,
                                  .threads = threads,
                                  .stop = signals_catch(),
                                  .progress = show_learning,
                                  .context = &learning},
                         .label = own->label,
                         .progress = progress_begin(BAR_PERIOD_MS, LOG_PERIOD_MS)};
    // Learning shuffles its start, which a given position may not allow.
    if (variant_shuffles(variant) &&
        !setup_position(variant, NULL, NULL, &learning.plan.start, fault))
        return false;
    LearnReport report;
    bool ok = learn_run(&learning.plan, &report, fault);
    progress_wipe(&learning.progress);
    if (!ok || report.net == NULL)
        return ok;
    Learnt *learnt = malloc(sizeof *learnt);
    if (learnt == NULL) {
        free(report.net);
        return fault_set(fault, 0, "out of memory");
    }
    *learnt = (Learnt){.net = report.net, .facts = report.facts};
    return blueprint_give_learnt(blueprint, set, learnt, fault);
}

Status blueprint_learn(Blueprint *blueprint, const Arguments *arguments, int threads) {
    int64_t time_ms = 0;
    Fault fault;
    bool ok = flags_read_minutes(arguments, &playtest_learn_flag, &time_ms, &fault) &&
              blueprint_note_learning(blueprint, time_ms, &fault);
    for (int set = 0; ok && signals_caught() == 0 && set < blueprint->plan.set_count; set++)
        ok = learn_set(blueprint, set, threads, &fault);
    if (ok && signals_caught() != 0) {
        report_note("Stopped before any game of the playtest, so nothing is kept.");
        return STATUS_FAILED;
    }
    return ok && header_sign(blueprint->header, &blueprint->plan, &fault) ? STATUS_OK
                                                                          : report_fault(&fault);
}

static Status open_stored(Blueprint *blueprint, const char *path, const json_t *stored) {
    blueprint->header = json_deep_copy(stored);
    if (blueprint->header == NULL)
        return report_no_memory();
    for (int set = 0; header_variant(stored, set) != NULL; set++) {
        Fault fault;
        const Variant *variant = blueprint->variants[set] =
            header_open_rules(header_variant(stored, set), &fault);
        if (variant == NULL || !blueprint_restore_set(blueprint, variant, &fault)) {
            report_fault(&fault);
            report_note("That is in the header of %s.", path);
            return STATUS_FAILED;
        }
        blueprint->plan.sets[set].tables = opening_tables(variant);
        if (blueprint->plan.sets[set].tables == NULL)
            return STATUS_FAILED;
    }
    return STATUS_OK;
}

// Whether `second` has the counts of `first`; or, if `may_be_fewer`, none that is higher.
static bool counts_agree(const json_t *first, const json_t *second, bool may_be_fewer,
                         Fault *fault) {
    for (const Setting *at = header_settings; at < header_settings + SETTING_SEED; at++) {
        json_int_t wanted = header_number(first, at->field);
        json_int_t found = header_number(second, at->field);
        if (found > wanted || (found < wanted && !may_be_fewer))
            return fault_set(fault, 0, "%s %lld, not %lld", at->flag, found, wanted);
    }
    return true;
}

Status blueprint_for_resume(Blueprint *blueprint, const Arguments *arguments, const char *path,
                            const json_t *stored) {
    Status status = arguments->operand_count > 0 ? open_operands(blueprint, arguments)
                                                 : open_stored(blueprint, path, stored);
    if (status != STATUS_OK || settle(blueprint, arguments, stored) != STATUS_OK)
        return STATUS_FAILED;
    Playtest *plan = &blueprint->plan;
    json_int_t shard = header_number(stored, "shard");
    json_int_t shards = header_number(stored, "shards");
    int64_t learn_ms = header_number(stored, "learn_ms");
    Fault fault;
    if (shard != plan->shard + 1 || shards != plan->shards)
        fault_set(&fault, 0, "--shard %lld/%lld, not %d/%d", shard, shards, plan->shard + 1,
                  plan->shards);
    else if (flags_read_minutes(arguments, &playtest_learn_flag, &learn_ms, &fault) &&
             learn_ms != header_number(stored, "learn_ms"))
        fault_set(&fault, 0, "--learn %g, not %g",
                  (double)header_number(stored, "learn_ms") / MINUTE_MS,
                  (double)learn_ms / MINUTE_MS);
    else if (header_agrees(blueprint->header, stored, &fault) &&
             counts_agree(blueprint->header, stored, true, &fault))
        return STATUS_OK;
    report_error("cannot resume %s: it was made with %s", path, fault.message);
    report_hint("its games can still be reported on, with --merge");
    return STATUS_FAILED;
}

static Status join(Blueprint *blueprint, const Arguments *arguments, const ResultsFile *file) {
    Fault fault;
    if (blueprint->header == NULL) {
        Choices choices = read_choices(arguments);
        choices.shard = choices.shards = 1;
        if (open_stored(blueprint, file->path, file->header) != STATUS_OK)
            return STATUS_FAILED;
        if (!blueprint_choose(blueprint, &choices, file->header, &fault))
            return report_fault(&fault);
    }
    if (header_agrees(blueprint->header, file->header, &fault) &&
        counts_agree(blueprint->header, file->header, false, &fault))
        return STATUS_OK;
    if (file->path == arguments->operands[0])
        return report_error("%s was made with %s", file->path, fault.message);
    return report_error("cannot merge %s with %s: it was made with %s", file->path,
                        arguments->operands[0], fault.message);
}

Status blueprint_for_merge(Blueprint *blueprint, const Arguments *arguments) {
    Status status = STATUS_OK;
    for (int i = 0; status == STATUS_OK && i < arguments->operand_count; i++) {
        ResultsFile file;
        Fault fault;
        status = results_open(&file, arguments->operands[i], &fault)
                     ? join(blueprint, arguments, &file)
                     : report_fault(&fault);
        results_close(&file);
    }
    if (status != STATUS_OK)
        return STATUS_FAILED;
    blueprint_adopt(blueprint);
    return STATUS_OK;
}
