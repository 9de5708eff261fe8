#include "tools/learn/report.h"

#include <inttypes.h>
#include <math.h>

enum { LOSSES, DRAWS, WINS };

static void write_score(const ContestScore *score, Text *out) {
    const int64_t *games = score->games.counts;
    text_printf(out, "%" PRId64 " won, %" PRId64 " drawn, %" PRId64 " lost", games[WINS],
                games[DRAWS], games[LOSSES]);
}

void learn_write_progress(const LearnPlan *plan, const LearnReport *report, Text *out) {
    if (report->stage != STAGE_PLAY) {
        text_add(out, report->stage == STAGE_TRIAL ? "trying an earlier file: " : "match: ");
        write_score(report->stage == STAGE_TRIAL ? &report->trial : &report->match, out);
    } else if (plan->merged_count > 0) {
        text_printf(out, "%" PRId64 " games read", report->earlier_games);
    } else {
        text_printf(out, "%" PRId64 " game%s, generation %d", report->games, plural(report->games),
                    report->generations + 1);
    }
}

static void write_row(Text *out, const char *label, Text *words) {
    text_line(out, "%-10s%s", label, text_string(words));
    out->failed |= words->failed;
    text_free(words);
}

static void write_work(const LearnPlan *plan, const LearnReport *report, Text *out) {
    Text words = {0};
    if (plan->merged_count > 0)
        text_printf(&words, "%" PRId64 " from %d file%s", report->earlier_games, plan->merged_count,
                    plural(plan->merged_count));
    else
        text_printf(&words, "%" PRId64 " at %" PRIu64 " nodes a move", report->games,
                    report->nodes);
    if (plan->merged_count == 0 && report->earlier_games > 0)
        text_printf(&words, ", and %" PRId64 " from before", report->earlier_games);
    write_row(out, "Games", &words);
    if (plan->diary != NULL)
        text_line(out, "Journal   %s (%.1f MiB)", plan->diary->path,
                  (double)plan->diary->journal.size / (1 << 20));
    if (report->ground != NULL)
        text_line(out, "Built on  %s", report->ground->path);
    else if (plan->forebear != NULL && plan->holder == NULL)
        text_line(out, "Built on  nothing: %s did not win its trial", plan->forebear->path);
    if (report->generations > 0)
        text_line(out, "Training  %" PRId64 " positions, in %d generation%s", report->positions,
                  report->generations, plural(report->generations));
}

// Adding zero keeps a rounded -0 from showing its sign.
static double whole(double number) {
    return round(number) + 0.0;
}

static void write_match(const LearnPlan *plan, const LearnReport *report, Text *out) {
    Text words = {0};
    text_line(out, "Against   %s", plan->holder != NULL ? plan->holder->path : "no learnt file");
    write_score(&report->match, &words);
    text_printf(&words, ", at %" PRIu64 " nodes a move", report->match_nodes);
    write_row(out, "Match", &words);
    Estimate elo = elo_of_score(tally_score(&report->match.pairs));
    text_line(out, "Elo       %+.0f (95%% interval %+.0f to %+.0f)", whole(elo.value),
              whole(elo.low), whole(elo.high));
}

static const char *why_not_kept(const LearnPlan *plan, const LearnReport *report) {
    if (plan->stop != NULL && *plan->stop)
        return "it was stopped";
    if (report->net != NULL)
        return "it won, but could not be written";
    if (report->generations == 0)
        return "the games had too few positions to learn from";
    if (tally_total(&report->match.pairs) < LEAST_CONTEST_PAIRS)
        return "there was too little time for a match";
    return tally_score(&report->match.pairs).value > 0.5 ? "its lead may well be chance"
                                                         : "it did not win";
}

void learn_report_text(const LearnPlan *plan, const LearnReport *report, const char *kept,
                       Text *out) {
    text_line(out, "Learning %s", plan->start.variant->name);
    write_work(plan, report, out);
    if (tally_total(&report->match.pairs) > 0)
        write_match(plan, report, out);
    if (kept != NULL)
        text_line(out, "Kept in   %s", kept);
    else if (plan->origin.shards == 0)
        text_line(out, "Not kept  %s", why_not_kept(plan, report));
}

static json_t *json_from_path(const Learnt *learnt) {
    return json_from_string(learnt != NULL ? learnt->path : NULL);
}

static json_t *json_from_match(const LearnPlan *plan, const LearnReport *report) {
    int64_t pairs = tally_total(&report->match.pairs);
    if (pairs == 0)
        return json_null();
    const int64_t *games = report->match.games.counts;
    Estimate score = tally_score(&report->match.pairs);
    return json_pack("{so sI sI sI sI sI so so}", "against", json_from_path(plan->holder), "nodes",
                     (json_int_t)report->match_nodes, "games", (json_int_t)2 * pairs, "wins",
                     (json_int_t)games[WINS], "draws", (json_int_t)games[DRAWS], "losses",
                     (json_int_t)games[LOSSES], "score", json_from_estimate(score, pairs), "elo",
                     json_from_estimate(elo_of_score(score), pairs));
}

json_t *learn_report_json(const LearnPlan *plan, const LearnReport *report, const char *kept) {
    return json_pack(
        "{so sI sI sI so so sI si so sb so sI}", "variant",
        json_from_string(plan->start.variant->document.id), "games", (json_int_t)report->games,
        "earlier_games", (json_int_t)report->earlier_games, "nodes", (json_int_t)report->nodes,
        "journal", json_from_string(plan->diary != NULL ? plan->diary->path : NULL), "built_on",
        json_from_path(report->ground), "positions", (json_int_t)report->positions, "generations",
        report->generations, "match", json_from_match(plan, report), "kept", kept != NULL, "path",
        json_from_string(kept), "time_ms", (json_int_t)report->time_ms);
}
