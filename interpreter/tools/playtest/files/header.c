#include "tools/playtest/files/header.h"

#include "notation/open.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

enum { HASH_SIZE = 17 };

#define SETTING(name, ...) {__VA_ARGS__},
const Setting header_settings[SETTINGS] = {SETTING_TABLE(SETTING)};

static void write_hash(uint64_t hash, char text[HASH_SIZE]) {
    (void)snprintf(text, HASH_SIZE, "%016" PRIx64, hash);
}

static void hash_rules(const char *rules, char hash[HASH_SIZE]) {
    write_hash(random_hash(0, rules, strlen(rules)), hash);
}

static bool check_number(const json_t *header, const char *field, uint64_t least, uint64_t most,
                         Fault *fault) {
    json_int_t number = header_number(header, field);
    return (json_is_integer(json_object_get(header, field)) && number >= 0 &&
            (uint64_t)number >= least && (uint64_t)number <= most) ||
           fault_set(fault, 0, "`%s` must be a whole number from %" PRIu64 " to %" PRIu64, field,
                     least, most);
}

static bool check_variant(json_t *entry, Fault *fault) {
    static const char *const TEXTS[] = {"label", "id",     "title",      "source",
                                        "start", "engine", "rules_hash", "rules"};
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        if (!json_is_string(json_object_get(entry, TEXTS[i])))
            return fault_set(fault, 0, "a variant lacks its `%s`", TEXTS[i]);
    const json_t *learnt = json_object_get(entry, "learnt");
    if (learnt != NULL && !json_is_string(learnt))
        return fault_set(fault, 0, "a variant's `learnt` must be a text");
    char hash[HASH_SIZE];
    hash_rules(header_text(entry, "rules"), hash);
    return strcmp(hash, header_text(entry, "rules_hash")) == 0 ||
           fault_set(fault, 0, "the `rules` have been changed: they do not match `rules_hash`");
}

bool header_check(json_t *header, Fault *fault) {
    if (header_number(header, PLAYTEST_MARK) > PLAYTEST_FORMAT_LEARNT) {
        fault_set(fault, 0, "it is in format %lld, and this Ferz reads format %d",
                  header_number(header, PLAYTEST_MARK), PLAYTEST_FORMAT_LEARNT);
        return fault_hint(fault, "get a newer Ferz");
    }
    bool ok = check_number(header, PLAYTEST_MARK, 1, PLAYTEST_FORMAT_LEARNT, fault) &&
              check_number(header, "shards", 1, MAX_PLAYTEST_GAMES, fault) &&
              check_number(header, "shard", 1, (uint64_t)header_number(header, "shards"), fault);
    for (const Setting *at = header_settings; ok && at < header_settings + SETTINGS; at++)
        ok = check_number(header, at->field, at->least, at->most, fault);
    if (ok && (header_variant(header, 0) == NULL || header_variant(header, VERSIONS) != NULL))
        return fault_set(fault, 0, "`variants` must be a list of one or two");
    for (int set = 0; ok && header_variant(header, set) != NULL; set++)
        ok = check_variant(header_variant(header, set), fault);
    return ok;
}

static bool same_field(const json_t *first, const json_t *second, const char *field) {
    return json_equal(json_object_get(first, field), json_object_get(second, field));
}

static bool same_rules(const json_t *first, const json_t *second, Fault *fault) {
    bool has_two = header_variant(second, AFTER) != NULL;
    if (has_two != (header_variant(first, AFTER) != NULL))
        return fault_set(fault, 0, has_two ? "two rule sets, not one" : "one rule set, not two");
    for (int set = 0; set <= (int)has_two; set++) {
        const json_t *a = header_variant(first, set);
        const json_t *b = header_variant(second, set);
        if (!same_field(a, b, "rules_hash"))
            return fault_set(fault, 0, "other rules for %.80s", header_text(a, "label"));
        if (!same_field(a, b, "start") || !same_field(a, b, "shuffle"))
            return fault_set(fault, 0, "another start for %.80s", header_text(a, "label"));
        if (strcmp(header_text(a, "learnt"), header_text(b, "learnt")) != 0)
            return fault_set(fault, 0, "%s learnt file for %.80s",
                             json_object_get(b, "learnt") == NULL   ? "no"
                             : json_object_get(a, "learnt") == NULL ? "a"
                                                                    : "another",
                             header_text(a, "label"));
    }
    return true;
}

bool header_agrees(const json_t *first, const json_t *second, Fault *fault) {
    if (!same_rules(first, second, fault))
        return false;
    for (const Setting *at = &header_settings[SETTING_SEED]; at < header_settings + SETTINGS; at++)
        if (!same_field(first, second, at->field))
            return fault_set(fault, 0, "%s %lld, not %lld", at->flag,
                             header_number(second, at->field), header_number(first, at->field));
    for (int set = 0; header_variant(first, set) != NULL; set++)
        if (!same_field(header_variant(first, set), header_variant(second, set), "engine"))
            return fault_set(fault, 0, "another version of the engine, which plays differently");
    return true;
}

uint64_t header_key(const json_t *header) {
    static const char *const TEXTS[] = {"rules_hash", "start", "engine", "learnt"};
    uint64_t key = 0;
    for (const Setting *at = &header_settings[SETTING_SEED]; at < header_settings + SETTINGS; at++)
        key = random_mix(key + (uint64_t)header_number(header, at->field) + 1);
    for (int set = 0; header_variant(header, set) != NULL; set++) {
        for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
            const char *text = header_text(header_variant(header, set), TEXTS[i]);
            key = random_hash(key, text, strlen(text));
        }
    }
    return key;
}

// A game's name will do anywhere, but a path only in full.
static json_t *json_from_source(const Request *request, const Variant *variant) {
    bool is_path = strcmp(request->name, variant->document.id) != 0;
    char *path = is_path ? realpath(request->name, NULL) : NULL;
    json_t *source = json_from_string(path != NULL ? path : request->name);
    free(path);
    return source;
}

json_t *header_describe(const RuleSet *set, const Request *request) {
    const Variant *variant = set->start.variant;
    json_t *changes = json_array();
    for (int i = 0; i < request->change_count; i++)
        json_push(&changes, json_from_string(request->changes[i]));
    Text rules = {0};
    node_write(variant->rules_tree, &rules);
    char hash[HASH_SIZE];
    hash_rules(text_string(&rules), hash);
    return json_pack("{so so so so so so sb ss so}", "label", json_from_string(set->label), "id",
                     json_from_string(variant->document.id), "title", json_from_string(set->title),
                     "source", json_from_source(request, variant), "changes", changes, "start",
                     json_from_fen(&set->start), "shuffle", set->shuffle, "rules_hash", hash,
                     "rules", json_from_text(&rules));
}

static Variant *open_source(const json_t *entry) {
    const json_t *changes = json_object_get(entry, "changes");
    const char **texts = (const char **)calloc(json_array_size(changes) + 1, sizeof *texts);
    Request request = {.name = header_text(entry, "source"), .changes = texts};
    for (size_t i = 0; texts != NULL && json_is_string(json_array_get(changes, i)); i++)
        texts[request.change_count++] = json_string_value(json_array_get(changes, i));
    struct stat status;
    bool may_block = strchr(request.name, '/') != NULL &&
                     (stat(request.name, &status) != 0 || !S_ISREG(status.st_mode));
    Variant *variant = may_block ? NULL : variant_open(&request, NULL);
    free((void *)texts);
    return variant;
}

bool header_has_rules(const json_t *entry, const Variant *variant) {
    return variant != NULL && node_is_written_as(variant->rules_tree, header_text(entry, "rules"));
}

Variant *header_open_rules(const json_t *entry, Fault *fault) {
    Variant *variant = open_source(entry);
    if (header_has_rules(entry, variant))
        return variant;
    variant_free(variant);
    return header_open_saved_rules(entry, fault);
}

Variant *header_open_saved_rules(const json_t *entry, Fault *fault) {
    Diagnostics diagnostics = {0};
    Variant *variant = variant_open(&(Request){.name = header_text(entry, "id"),
                                               .text = header_text(entry, "rules"),
                                               .self_contained = true},
                                    &diagnostics);
    fault_set(fault, 0, "the saved rules cannot be used");
    for (int i = diagnostics.count; i-- > 0;)
        if (diagnostics.items[i].severity == SEVERITY_ERROR)
            fault_hint(fault, "%s", diagnostics.items[i].message);
    diagnostics_free(&diagnostics);
    return variant;
}

void header_read_settings(const json_t *header, Playtest *plan) {
    json_int_t numbers[SETTINGS];
    for (int i = 0; i < SETTINGS; i++)
        numbers[i] = header_number(header, header_settings[i].field);
    plan->games[TRIAL_PLAIN] = (int)numbers[SETTING_GAMES];
    plan->games[TRIAL_ODDS] = (int)numbers[SETTING_VALUE_GAMES];
    plan->seed = (uint64_t)numbers[SETTING_SEED];
    plan->nodes = (uint64_t)numbers[SETTING_NODES];
    plan->opening_plies = (int)numbers[SETTING_OPENING_PLIES];
    plan->most_moves = (int)numbers[SETTING_MOST_MOVES];
    plan->learn_ms = header_number(header, "learn_ms");
    plan->shard = (int)header_number(header, "shard") - 1;
    plan->shards = (int)header_number(header, "shards");
}

bool header_sign(json_t *header, const Playtest *plan, Fault *fault) {
    for (int set = 0; set < plan->set_count; set++) {
        uint64_t signature = 0;
        char hash[HASH_SIZE];
        if (!playtest_signature(plan, set, &signature, fault))
            return false;
        write_hash(signature, hash);
        if (json_object_set_new(header_variant(header, set), "engine", json_string(hash)) != 0)
            return fault_set(fault, 0, "out of memory");
    }
    return true;
}
