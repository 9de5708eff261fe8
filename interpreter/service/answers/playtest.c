// /api/playtest/: a playtest in parts. The client keeps the lines of its results file. The first,
// the header, holds the rules in full, so no later edit can reach the games.
#include "base/os.h"
#include "endgame/tablebase.h"
#include "game/shuffle.h"
#include "notation/open.h"
#include "service/bounds.h"
#include "service/parent.h"
#include "service/routes.h"
#include "tools/playtest/files/blueprint.h"
#include "tools/playtest/files/results.h"
#include "tools/playtest/odds.h"
#include "tools/playtest/report.h"

json_t *answer_playtest_parent(Call *call) {
    Parent parent;
    Fault fault;
    json_t *answer = NULL;
    if (parent_open(&parent, call->site->editions, call->fields, call->loan.variant, &fault))
        answer = json_pack("{so sb}", "title", json_from_string(parent.variant->name), "unchanged",
                           parent.is_unchanged);
    else
        call_refuse_fault(call, HTTP_UNPROCESSABLE, &fault);
    parent_close(&parent, call->site->editions);
    return answer;
}

// Unlike those of a game in play, they are waited for, so that no result depends on timing.
static bool give_tables(RuleSet *set, const atomic_bool *stop, Fault *fault) {
    TablebaseOptions options = {
        .uses_cache = true, .memory_bytes = memory_allowed() / MAX_RUNNING_SEARCHES, .stop = stop};
    set->tables = tablebase_new(set->start.variant, options);
    return set->tables != NULL || fault_set(fault, 0, "out of memory");
}

// Takes `answer`. Work that was stopped may be wrong, and is not given out.
static json_t *conclude(Call *call, const atomic_bool *stop, json_t *answer, const Fault *fault) {
    if (*stop)
        call_refuse(call, HTTP_BUSY, "the playtest was called off");
    else if (fault != NULL)
        call_refuse_fault(call, HTTP_UNPROCESSABLE, fault);
    else
        return answer;
    json_decref(answer);
    return NULL;
}

// `set` is a list of changes, or NULL.
static bool add_set(Blueprint *blueprint, const Variant *variant, const json_t *set,
                    const atomic_bool *stop, Fault *fault) {
    const char *changes[MAX_SERVED_CHANGES];
    Request request = {.name = variant->document.id, .changes = changes};
    for (size_t i = 0; i < json_array_size(set); i++)
        changes[request.change_count++] = json_string_value(json_array_get(set, i));
    RuleSet *own = blueprint_begin_set(blueprint, variant, &request);
    own->shuffle = variant_shuffles(variant);
    return setup_position(variant, NULL, NULL, &own->start, fault) &&
           give_tables(own, stop, fault) && blueprint_end_set(blueprint, &request, fault);
}

static json_t *describe_plan(const Blueprint *blueprint) {
    json_t *odds = json_array();
    for (int set = 0; set < blueprint->plan.set_count; set++)
        json_push(&odds, json_boolean(odds_are_possible(&blueprint->plan.sets[set].start)));
    return json_pack("{sO so si si si}", "header", blueprint->header, "odds", odds, "most_games",
                     MAX_TRIAL_GAMES, "most_wanted", MAX_BATCH_GAMES, "most_bytes", MAX_BODY_BYTES);
}

static json_t *make_plan(Call *call, const atomic_bool *stop, void *context) {
    (void)context;
    Choices choices = {0};
    for (int i = 0; i < SETTINGS; i++) {
        choices.has[i] = call_field(call, header_settings[i].field) != NULL;
        choices.numbers[i] = (uint64_t)call_number(call, header_settings[i].field, 0);
    }
    Blueprint blueprint = {0};
    Parent parent = {0};
    Fault fault;
    bool ok =
        (call_field(call, "against") == NULL ||
         (parent_open(&parent, call->site->editions, call->fields, call->loan.variant, &fault) &&
          add_set(&blueprint, parent.variant, NULL, stop, &fault))) &&
        add_set(&blueprint, call->loan.variant, call_field(call, "set"), stop, &fault) &&
        blueprint_settle(&blueprint, &choices, NULL, &fault);
    json_t *answer = ok ? describe_plan(&blueprint) : NULL;
    blueprint_free(&blueprint);
    parent_close(&parent, call->site->editions);
    return conclude(call, stop, answer, ok ? NULL : &fault);
}

json_t *answer_playtest_plan(Call *call) {
    return call_in_turn(call, make_plan, NULL);
}

static bool check_header(json_t *header, Fault *fault) {
    static const struct {
        int setting, most;
    } LIMITS[] = {{SETTING_GAMES, MAX_TRIAL_GAMES},
                  {SETTING_VALUE_GAMES, MAX_TRIAL_GAMES},
                  {SETTING_NODES, MAX_TRIAL_NODES},
                  {SETTING_MOST_MOVES, MAX_TRIAL_MOVES}};
    if (!header_check(header, fault))
        return false;
    for (size_t i = 0; i < sizeof LIMITS / sizeof *LIMITS; i++) {
        const char *field = header_settings[LIMITS[i].setting].field;
        if (header_number(header, field) > LIMITS[i].most)
            return fault_set(fault, 0, "`%s` may be at most %d here", field, LIMITS[i].most);
    }
    return true;
}

// Each of `models` that still has its set's rules is used, for its looks. A header is the client's
// word, so the files that it names are never opened.
static bool restore_plan(Blueprint *blueprint, const Call *call,
                         const Variant *const models[VERSIONS], Fault *fault) {
    json_t *header = blueprint->header = json_incref(json_object_get(call->fields, "header"));
    bool ok = check_header(header, fault);
    for (int set = 0; ok && header_variant(header, set) != NULL; set++) {
        const json_t *entry = header_variant(header, set);
        const Variant *variant = models[set];
        if (!header_has_rules(entry, variant))
            variant = blueprint->variants[set] = header_open_saved_rules(entry, fault);
        ok = variant != NULL && blueprint_restore_set(blueprint, variant, fault);
    }
    if (!ok)
        return fault_prefix(fault, "in the `header`, ");
    blueprint_adopt(blueprint);
    return true;
}

typedef struct {
    const Playtest *plan;
    Trial wanted[MAX_BATCH_GAMES];
    size_t count;
    int64_t deadline_ms;
    json_t *results;
} Batch;

static bool read_wanted(Batch *batch, const json_t *list, Fault *fault) {
    const Playtest *plan = batch->plan;
    for (Trial *trial = batch->wanted; batch->count < json_array_size(list); trial++)
        if (!results_read_trial(json_array_get(list, batch->count++), plan, trial, fault) ||
            !playtest_includes(plan, *trial) ||
            (trial->kind == TRIAL_ODDS && !odds_are_possible(&plan->sets[trial->set].start)))
            return fault_set(fault, 0, "item %zu of `wanted` is no game of this playtest",
                             batch->count);
    return true;
}

// One game is played however long it takes, or a slow playtest would never get on.
static bool is_in_batch(Trial trial, void *context) {
    const Batch *batch = context;
    for (const Trial *at = batch->wanted; at < batch->wanted + batch->count; at++)
        if (at->kind == trial.kind && at->set == trial.set && at->number == trial.number)
            return json_array_size(batch->results) == 0 || monotonic_ms() < batch->deadline_ms;
    return false;
}

static bool keep_result(Trial trial, const Game *game, void *context, Fault *fault) {
    Batch *batch = context;
    json_push(&batch->results, results_describe_game(batch->plan, trial, game));
    return batch->results != NULL || fault_set(fault, 0, "out of memory");
}

static json_t *play_batch(Call *call, const atomic_bool *stop, void *context) {
    (void)context;
    Blueprint blueprint = {0};
    Batch batch = {.plan = &blueprint.plan,
                   .deadline_ms = monotonic_ms() + MAX_BATCH_MS,
                   .results = json_array()};
    PlaytestHost host = {
        .stop = stop, .is_wanted = is_in_batch, .finished = keep_result, .context = &batch};
    Fault fault;
    bool ok = restore_plan(&blueprint, call, (const Variant *[VERSIONS]){NULL}, &fault) &&
              read_wanted(&batch, call_field(call, "wanted"), &fault);
    for (int set = 0; ok && set < blueprint.plan.set_count; set++)
        ok = give_tables(&blueprint.plan.sets[set], stop, &fault);
    ok = ok && playtest_run(&blueprint.plan, &host, &fault);
    blueprint_free(&blueprint);
    return conclude(call, stop, json_pack("{so}", "results", batch.results), ok ? NULL : &fault);
}

json_t *answer_playtest_games(Call *call) {
    return call_in_turn(call, play_batch, NULL);
}

static bool is_lacking(Trial trial, void *sums) {
    return sums_lack(sums, trial);
}

static bool add_to_sums(Trial trial, const Game *game, void *sums, Fault *fault) {
    return sums_add(sums, trial, game, fault);
}

// The plan has no tables, since building them again would take far longer than all the rest.
static bool write_page(const Playtest *plan, const json_t *results, const atomic_bool *stop,
                       Text *page, Fault *fault) {
    Sums *sums = sums_new(plan);
    if (sums == NULL)
        return fault_set(fault, 0, "out of memory");
    PlaytestHost host = {
        .stop = stop, .is_wanted = is_lacking, .finished = add_to_sums, .context = sums};
    bool ok = results_replay_list(results, plan, &host, fault);
    PlaytestReport *report = ok ? playtest_report_new(sums, stop) : NULL;
    if (report != NULL)
        playtest_html(report, page);
    page->failed |= report == NULL;
    playtest_report_free(report);
    sums_free(sums);
    return ok;
}

// The rules of the request only lend their looks, and may well be broken or gone by now.
static json_t *make_report(Call *call, const atomic_bool *stop, void *context) {
    (void)context;
    Editions *editions = call->site->editions;
    Diagnostics unwanted = {0};
    Loan loan = {0};
    Parent parent = {0};
    Fault fault;
    bool compares = header_variant(call_field(call, "header"), AFTER) != NULL;
    if (editions_borrow(editions, call->fields, &loan, &unwanted) == LOAN_MADE && compares)
        parent_open(&parent, editions, call->fields, loan.variant, &fault);
    diagnostics_free(&unwanted);
    const Variant *models[VERSIONS] = {compares ? parent.variant : loan.variant, loan.variant};
    Blueprint blueprint = {0};
    Text page = {0};
    bool ok = restore_plan(&blueprint, call, models, &fault) &&
              write_page(&blueprint.plan, call_field(call, "results"), stop, &page, &fault);
    blueprint_free(&blueprint);
    parent_close(&parent, editions);
    if (loan.variant != NULL)
        editions_return(editions, &loan);
    return conclude(call, stop, json_pack("{so}", "html", json_from_text(&page)),
                    ok ? NULL : &fault);
}

json_t *answer_playtest_report(Call *call) {
    return call_in_turn(call, make_report, NULL);
}
