#include "tools/playtest/report.h"
#include "json/learnt.h"

static const char *const MEASURE_FIELDS[MEASURES] = {"white_score", "draw_rate", "plies",
                                                     "branching"};

static void put_results(json_t **object, const int64_t results[TALLY_GAMES]) {
    json_put(object, "games", json_integer(results[0] + results[1] + results[2]));
    json_put(object, "white_wins", json_integer(results[2]));
    json_put(object, "black_wins", json_integer(results[0]));
    json_put(object, "draws", json_integer(results[1]));
}

static json_t *json_from_endings(const SetReport *own, json_t **unused) {
    json_t *list = json_array();
    for (const EndingReport *at = own->endings; at < own->endings + own->ending_count; at++) {
        json_t *ending = json_pack("{so}", "reason", json_from_string(at->name));
        put_results(&ending, at->results);
        json_push(&list, ending);
        if (at->games == 0)
            json_push(unused, json_from_string(at->name));
    }
    return list;
}

static json_t *json_from_rules(const SetReport *own, json_t **unused) {
    json_t *list = json_array();
    for (const RuleReport *at = own->rules; at < own->rules + own->rule_count; at++) {
        json_push(&list,
                  json_pack("{so sI sI}", "name", json_from_string(at->name), "times",
                            (json_int_t)at->uses.times, "games", (json_int_t)at->uses.games));
        if (at->uses.times == 0)
            json_push(unused, json_from_string(at->name));
    }
    return list;
}

static json_t *json_from_pieces(const SetReport *own, json_t **unused) {
    json_t *list = json_array();
    for (const PieceReport *at = own->pieces; at < own->pieces + own->piece_count; at++) {
        json_push(&list,
                  json_pack("{so so sI sI sI so so}", "piece", json_from_string(at->letter), "name",
                            json_from_string(at->name), "moves", (json_int_t)at->moves.times,
                            "captures", (json_int_t)at->captures, "games",
                            (json_int_t)at->moves.games, "derived_value",
                            at->has_value ? json_real(at->derived) : json_null(), "measured_value",
                            json_from_estimate(at->measured, at->is_measured)));
        if (at->moves.times == 0)
            json_push(unused, json_from_string(at->letter));
    }
    return list;
}

static json_t *json_from_warnings(const SetReport *own) {
    json_t *list = json_array();
    for (const DesignWarning *at = own->warnings; at < own->warnings + own->warning_count; at++)
        json_push(&list,
                  json_pack("{ss so}", "kind", at->kind, "message", json_from_string(at->message)));
    return list;
}

static json_t *json_from_set(const SetReport *own) {
    json_t *set = json_pack("{so so}", "name", json_from_string(own->set->label), "title",
                            json_from_string(own->set->title));
    if (own->set->learnt != NULL) {
        // Its path is no part of the results, so a merged report would lack it.
        Learnt placeless = {.facts = own->set->learnt->facts};
        json_put(&set, "learnt", json_from_learnt(&placeless));
    }
    json_t *endings = json_array();
    json_t *rules = json_array();
    json_t *pieces = json_array();
    put_results(&set, own->sums->results);
    for (int i = 0; i < MEASURES; i++)
        json_put(&set, MEASURE_FIELDS[i],
                 json_from_estimate(own->measures[i], own->sums->totals.count));
    json_put(&set, "endings", json_from_endings(own, &endings));
    json_put(&set, "rules", json_from_rules(own, &rules));
    json_put(&set, "value_games", json_integer(own->sums->odds.games));
    json_put(&set, "pieces", json_from_pieces(own, &pieces));
    json_put(&set, "unused",
             json_pack("{so so so}", "endings", endings, "rules", rules, "pieces", pieces));
    json_put(&set, "warnings", json_from_warnings(own));
    json_t *silenced = json_array();
    for (Warning warning = 0; warning < WARNINGS; warning++)
        if (own->silenced[warning])
            json_push(&silenced, json_string(WARNING_NAMES[warning]));
    json_put(&set, "silenced", silenced);
    return set;
}

static json_t *json_from_comparison(const PlaytestReport *report) {
    const Comparison *comparison = &report->comparison;
    const Sums *sums = report->sums;
    if (report->verdict == NULL)
        return json_null();
    bool needs_more = !comparison->differs && sums->pairs.count > 0;
    json_t *object =
        json_pack("{sb so so sI sI sI}", "differs", comparison->differs, "verdict",
                  json_from_string(report->verdict), "more_games",
                  needs_more ? json_integer(comparison->more_pairs) : json_null(), "pairs",
                  (json_int_t)sums->pairs.count, "same_openings", (json_int_t)sums->same_openings,
                  "same_games", (json_int_t)sums->same_games);
    for (int i = 0; i < MEASURES; i++) {
        json_t *difference = json_from_estimate(comparison->differences[i], sums->pairs.count);
        if (json_is_object(difference)) {
            json_put(&difference, "p", json_real(comparison->chances[i]));
            json_put(&difference, "shown", json_boolean(comparison->is_shown[i]));
        }
        json_put(&object, MEASURE_FIELDS[i], difference);
    }
    return object;
}

json_t *playtest_report_json(const PlaytestReport *report) {
    const Playtest *plan = report->plan;
    json_t *sets = json_array();
    for (int set = 0; set < plan->set_count; set++)
        json_push(&sets, json_from_set(&report->sets[set]));
    return json_pack("{sI sI si si sb so so}", "seed", (json_int_t)plan->seed, "nodes",
                     (json_int_t)plan->nodes, "opening_plies", plan->opening_plies, "max_moves",
                     plan->most_moves, "complete", report->is_complete, "variants", sets,
                     "comparison", json_from_comparison(report));
}
