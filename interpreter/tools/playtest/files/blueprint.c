#include "tools/playtest/files/blueprint.h"

#include "endgame/tablebase.h"
#include "notation/fen/fen.h"

#include <string.h>

void blueprint_free(Blueprint *blueprint) {
    json_decref(blueprint->header);
    for (int set = 0; set < VERSIONS; set++) {
        tablebase_free(blueprint->plan.sets[set].tables);
        learnt_free(blueprint->plan.sets[set].learnt);
        variant_free(blueprint->variants[set]);
        text_free(&blueprint->labels[set]);
        text_free(&blueprint->changes[set]);
    }
}

RuleSet *blueprint_begin_set(Blueprint *blueprint, const Variant *variant, const Request *request) {
    int set = blueprint->plan.set_count++;
    Text *label = &blueprint->labels[set];
    text_add(label, request->name);
    if (request->change_count > 0)
        text_add(label, " (changed)");
    else if (set == AFTER && strcmp(request->name, blueprint->plan.sets[BEFORE].label) == 0)
        text_add(label, " (second)");
    blueprint->plan.sets[set] = (RuleSet){.label = text_string(label), .title = variant->name};
    return &blueprint->plan.sets[set];
}

static bool check_playable(const RuleSet *set, Fault *fault) {
    Game *game = game_new(&set->start);
    if (game == NULL)
        return fault_set(fault, 0, "out of memory");
    game_use_tables(game, set->tables);
    const char *reason = game_verdict(game).reason;
    bool ok = reason == NULL ||
              fault_set(fault, 0, "there is nothing to play: %s is over at the start (%s)",
                        set->label, reason);
    game_free(game);
    return ok;
}

bool blueprint_end_set(Blueprint *blueprint, const Request *request, Fault *fault) {
    int set = blueprint->plan.set_count - 1;
    const RuleSet *own = &blueprint->plan.sets[set];
    if (!check_playable(own, fault))
        return false;
    if (set == BEFORE)
        blueprint->header = json_pack("{si ss s[]}", PLAYTEST_MARK, PLAYTEST_FORMAT, "version",
                                      FERZ_VERSION, "variants");
    json_t *entries = json_object_get(blueprint->header, "variants");
    return (!blueprint->labels[set].failed &&
            json_array_append_new(entries, header_describe(own, request)) == 0) ||
           fault_set(fault, 0, "out of memory");
}

// Sets `*learnt` to NULL for an entry that has none.
static bool read_learnt(const json_t *entry, const Variant *variant, Learnt **learnt,
                        Fault *fault) {
    const char *text = json_string_value(json_object_get(entry, "learnt"));
    *learnt = text != NULL ? learnt_read(text, variant, LEARNT_SAME_RULES, fault) : NULL;
    return text == NULL || *learnt != NULL ||
           fault_prefix(fault, "the learnt file of %.80s ", header_text(entry, "label"));
}

bool blueprint_restore_set(Blueprint *blueprint, const Variant *variant, Fault *fault) {
    int set = blueprint->plan.set_count++;
    const json_t *entry = header_variant(blueprint->header, set);
    RuleSet *own = &blueprint->plan.sets[set];
    return fen_read(variant, header_text(entry, "start"), &own->start, fault) &&
           read_learnt(entry, variant, &own->learnt, fault);
}

static bool set_number(json_t *header, const char *field, json_int_t number) {
    return json_object_set_new(header, field, json_integer(number)) == 0;
}

bool blueprint_give_learnt(Blueprint *blueprint, int set, Learnt *learnt, Fault *fault) {
    RuleSet *own = &blueprint->plan.sets[set];
    learnt_free(own->learnt);
    own->learnt = learnt;
    Text text = {0};
    learnt_write(learnt->net, own->start.variant, &learnt->facts, &text);
    return (json_object_set_new(header_variant(blueprint->header, set), "learnt",
                                json_from_text(&text)) == 0 &&
            set_number(blueprint->header, PLAYTEST_MARK, PLAYTEST_FORMAT_LEARNT)) ||
           fault_set(fault, 0, "out of memory");
}

bool blueprint_note_learning(Blueprint *blueprint, int64_t time_ms, Fault *fault) {
    blueprint->plan.learn_ms = time_ms;
    return time_ms == 0 || set_number(blueprint->header, "learn_ms", time_ms) ||
           fault_set(fault, 0, "out of memory");
}

bool blueprint_copy_learnt(Blueprint *blueprint, const json_t *other, Fault *fault) {
    for (int set = 0; set < blueprint->plan.set_count; set++) {
        Learnt *learnt = NULL;
        if (!read_learnt(header_variant(other, set), blueprint->plan.sets[set].start.variant,
                         &learnt, fault) ||
            (learnt != NULL && !blueprint_give_learnt(blueprint, set, learnt, fault)))
            return false;
    }
    return blueprint_note_learning(blueprint, header_number(other, "learn_ms"), fault);
}

bool blueprint_choose(Blueprint *blueprint, const Choices *choices, const json_t *stored,
                      Fault *fault) {
    json_t *header = blueprint->header;
    bool ok = true;
    for (int i = 0; ok && i < SETTINGS; i++) {
        const Setting *setting = &header_settings[i];
        json_int_t usual =
            i == SETTING_VALUE_GAMES ? header_number(header, "games") : (json_int_t)setting->usual;
        if (stored != NULL)
            usual = header_number(stored, setting->field);
        ok = set_number(header, setting->field,
                        choices->has[i] ? (json_int_t)choices->numbers[i] : usual);
    }
    json_int_t shard = stored != NULL ? header_number(stored, "shard") : 1;
    json_int_t shards = stored != NULL ? header_number(stored, "shards") : 1;
    return (ok && set_number(header, "shard", choices->shard > 0 ? choices->shard : shard) &&
            set_number(header, "shards", choices->shards > 0 ? choices->shards : shards)) ||
           fault_set(fault, 0, "out of memory");
}

void blueprint_adopt(Blueprint *blueprint) {
    Playtest *plan = &blueprint->plan;
    header_read_settings(blueprint->header, plan);
    for (int set = 0; set < plan->set_count; set++) {
        const json_t *entry = header_variant(blueprint->header, set);
        plan->sets[set].label = header_text(entry, "label");
        plan->sets[set].title = header_text(entry, "title");
        plan->sets[set].shuffle = json_is_true(json_object_get(entry, "shuffle"));
        const json_t *changes = json_object_get(entry, "changes");
        for (size_t i = 0; json_is_string(json_array_get(changes, i)); i++)
            text_printf(&blueprint->changes[set], "%s%s", i > 0 ? "; " : "",
                        json_string_value(json_array_get(changes, i)));
        plan->sets[set].changes = blueprint->changes[set].data;
    }
}

bool blueprint_settle(Blueprint *blueprint, const Choices *choices, const json_t *stored,
                      Fault *fault) {
    if (!blueprint_choose(blueprint, choices, stored, fault))
        return false;
    blueprint_adopt(blueprint);
    return header_sign(blueprint->header, &blueprint->plan, fault);
}
