#include "tools/playtest/page/words.h"

#include <inttypes.h>
#include <math.h>

static const char *const RESULT_TITLES[TALLY_GAMES] = {"Black wins", "Drawn", "White wins"};

const char *playtest_prefix(const PlaytestReport *report, int set) {
    static const char *const PREFIXES[VERSIONS] = {"A: ", "B: "};
    return report->plan->set_count == VERSIONS ? PREFIXES[set] : "";
}

// `headings` are the columns that each rule set has, up to a NULL.
static Sheet begin_sheet(const PlaytestReport *report, const char *title,
                         const char *const *headings) {
    Sheet sheet = {.columns = 1};
    Text *cells = sheet_cells(&sheet, title, 0);
    for (int set = 0; set < report->plan->set_count; set++)
        for (int i = 0; headings[i] != NULL; i++)
            text_printf(&cells[sheet.columns++], "%s%s", i == 0 ? playtest_prefix(report, set) : "",
                        headings[i]);
    return sheet;
}

static double per_game(const SetReport *own, int64_t count) {
    return count > 0 ? (double)count / (double)own->sums->totals.count : 0;
}

// Adding zero keeps a rounded -0 from showing its sign.
static void add_figure(double number, bool has_sign, Text *out) {
    number = round(number * 10) / 10 + 0.0;
    text_printf(out, "%s%.1f", has_sign && number > 0 ? "+" : "", number);
}

static void add_measure(Estimate estimate, Measure measure, bool has_sign, Text *out) {
    double scale = measure_is_share(measure) ? 100 : 1;
    add_figure(estimate.value * scale, has_sign, out);
    text_add(out, measure_is_share(measure) ? "%" : "");
    if (!isfinite(estimate.low))
        return;
    text_add(out, " (");
    add_figure(has_sign ? estimate.low * scale : fmax(0, estimate.low * scale), has_sign, out);
    text_add(out, " to ");
    add_figure(estimate.high * scale, has_sign, out);
    text_add(out, ")");
}

Sheet playtest_sheet_of_measures(const PlaytestReport *report) {
    int sets = report->plan->set_count;
    Sheet sheet = begin_sheet(report, "Results", (const char *[]){"mean (95% interval)", NULL});
    for (Measure measure = 0; measure < MEASURES; measure++) {
        Text *cells = sheet_cells(&sheet, measure_title(measure), 1);
        for (int set = 0; set < sets; set++)
            if (report->sets[set].sums->totals.count > 0)
                add_measure(report->sets[set].measures[measure], measure, false, &cells[set]);
    }
    for (int result = TALLY_GAMES; result-- > 0;) {
        Text *cells = sheet_cells(&sheet, RESULT_TITLES[result], 1);
        for (int set = 0; set < sets; set++)
            text_printf(&cells[set], "%" PRId64, report->sets[set].sums->results[result]);
    }
    return sheet;
}

Sheet playtest_sheet_of_differences(const PlaytestReport *report) {
    const Comparison *comparison = &report->comparison;
    Sheet sheet = {.columns = 3};
    Text *cells = sheet_cells(&sheet, "Differences", 1);
    text_add(&cells[0], "B less A (95% interval)");
    text_add(&cells[1], "shown");
    for (Measure measure = 0; measure < MEASURES; measure++) {
        cells = sheet_cells(&sheet, measure_title(measure), 1);
        if (report->sums->pairs.count > 0)
            add_measure(comparison->differences[measure], measure, true, &cells[0]);
        text_add(&cells[1], comparison->is_shown[measure] ? "yes" : "no");
    }
    return sheet;
}

Sheet playtest_sheet_of_endings(const PlaytestReport *report) {
    Sheet sheet =
        begin_sheet(report, "Endings", (const char *[]){"games", "White-drawn-Black", NULL});
    for (int set = 0; set < report->plan->set_count; set++) {
        const SetReport *own = &report->sets[set];
        for (const EndingReport *at = own->endings; at < own->endings + own->ending_count; at++) {
            Text *cells = sheet_cells(&sheet, at->name, 1 + 2 * set);
            text_printf(&cells[0], "%.1f%%", 100 * per_game(own, at->games));
            text_printf(&cells[1], "%" PRId64 "-%" PRId64 "-%" PRId64, at->results[2],
                        at->results[1], at->results[0]);
        }
    }
    return sheet;
}

Sheet playtest_sheet_of_rules(const PlaytestReport *report) {
    Sheet sheet = begin_sheet(report, "Special rules", (const char *[]){"times", "in games", NULL});
    for (int set = 0; set < report->plan->set_count; set++) {
        const SetReport *own = &report->sets[set];
        for (const RuleReport *at = own->rules; at < own->rules + own->rule_count; at++) {
            Text *cells = sheet_cells(&sheet, at->name, 1 + 2 * set);
            text_printf(&cells[0], "%" PRId64, at->uses.times);
            text_printf(&cells[1], "%.1f%%", 100 * per_game(own, at->uses.games));
        }
    }
    return sheet;
}

static Text *cells_of_piece(Sheet *sheet, const PieceReport *piece, int column) {
    Text name = {0};
    text_printf(&name, "%s %s", piece->letter, piece->name);
    sheet->failed |= name.failed;
    Text *cells = sheet_cells(sheet, text_string(&name), column);
    text_free(&name);
    return cells;
}

Sheet playtest_sheet_of_pieces(const PlaytestReport *report) {
    Sheet sheet = begin_sheet(report, "Pieces, a game",
                              (const char *[]){"moves", "captures", "moved in", NULL});
    for (int set = 0; set < report->plan->set_count; set++) {
        const SetReport *own = &report->sets[set];
        for (const PieceReport *at = own->pieces; at < own->pieces + own->piece_count; at++) {
            Text *cells = cells_of_piece(&sheet, at, 1 + 3 * set);
            text_printf(&cells[0], "%.1f", per_game(own, at->moves.times));
            text_printf(&cells[1], "%.1f", per_game(own, at->captures));
            text_printf(&cells[2], "%.1f%%", 100 * per_game(own, at->moves.games));
        }
    }
    return sheet;
}

Sheet playtest_sheet_of_values(const PlaytestReport *report) {
    Sheet sheet = begin_sheet(report, "Values", (const char *[]){"derived", "measured", NULL});
    for (int set = 0; set < report->plan->set_count; set++) {
        const SetReport *own = &report->sets[set];
        for (const PieceReport *at = own->pieces; at < own->pieces + own->piece_count; at++) {
            if (!at->has_value)
                continue;
            Text *cells = cells_of_piece(&sheet, at, 1 + 2 * set);
            add_figure(at->derived, false, &cells[0]);
            if (at->is_measured)
                text_printf(&cells[1], "%.1f (%.1f to %.1f)", at->measured.value, at->measured.low,
                            at->measured.high);
        }
    }
    return sheet;
}

static void add_games(int64_t first, int64_t second, int sets, Text *out) {
    text_printf(out, "%" PRId64, first);
    if (sets == VERSIONS && second != first)
        text_printf(out, " and %" PRId64 " games", second);
    else
        text_printf(out, " game%s%s", plural(first), sets == VERSIONS ? " each" : "");
}

void playtest_say_set(const PlaytestReport *report, int set, Text *out) {
    const RuleSet *own = &report->plan->sets[set];
    text_printf(out, "%s%s", playtest_prefix(report, set), own->label);
    if (own->changes != NULL)
        text_printf(out, ", with %s", own->changes);
}

static void say_learnt(const Playtest *plan, Text *out) {
    if (plan->learn_ms == 0 && plan->sets[BEFORE].learnt == NULL &&
        plan->sets[AFTER].learnt == NULL)
        return;
    text_add(out, " Learnt evaluation");
    if (plan->learn_ms > 0)
        text_printf(out, ", from %g s%s", (double)plan->learn_ms / 1000,
                    plan->set_count == VERSIONS ? " each" : "");
    for (int set = 0; set < plan->set_count; set++) {
        const Learnt *learnt = plan->sets[set].learnt;
        text_add(out, set == BEFORE ? ": " : " and ");
        if (learnt != NULL)
            text_printf(out, "%+" PRId64 " Elo", learnt->facts.elo);
        else
            text_add(out, "none");
    }
    text_add(out, ".");
}

void playtest_say_method(const PlaytestReport *report, Text *out) {
    const Playtest *plan = report->plan;
    const Sums *sums = report->sums;
    add_games(sums->sets[BEFORE].totals.count, sums->sets[AFTER].totals.count, plan->set_count,
              out);
    text_printf(out, " at %" PRIu64 " nodes a move, from seed %" PRIu64 ".", plan->nodes,
                plan->seed);
    say_learnt(plan, out);
    if (plan->set_count == VERSIONS)
        text_printf(out, " Pairs with one opening: %" PRId64 "; alike to the end: %" PRId64 ".",
                    sums->same_openings, sums->same_games);
    if (!report->is_complete)
        text_printf(out, " This is only part of a playtest of %d.", plan->games[TRIAL_PLAIN]);
}

static bool has_measured_values(const SetReport *own) {
    for (int i = 0; i < own->piece_count; i++)
        if (own->pieces[i].is_measured)
            return true;
    return false;
}

void playtest_say_values(const PlaytestReport *report, Text *out) {
    const SetSums *sets = report->sums->sets;
    if (sets[BEFORE].odds.games + sets[AFTER].odds.games == 0) {
        text_add(out, "No games were played at odds, so no values are measured.");
        return;
    }
    text_add(out, "Measured in ");
    add_games(sets[BEFORE].odds.games, sets[AFTER].odds.games, report->plan->set_count, out);
    text_add(out, " at odds, with 95% intervals, and scaled so that an army is worth as much as by "
                  "the derived values.");
    for (int set = 0; set < report->plan->set_count; set++)
        if (sets[set].odds.games > 0 && !has_measured_values(&report->sets[set]))
            text_printf(out, " They were too few to show any values for %s.",
                        report->plan->sets[set].label);
}

static void add_unused(bool is_unused, const char *name, const char *more, int *count, Text *out) {
    if (is_unused)
        text_printf(out, "%s%s%s", (*count)++ == 0 ? "Never used: " : ", ", more, name);
}

void playtest_say_unused(const SetReport *own, Text *out) {
    int count = 0;
    for (int i = 0; i < own->piece_count; i++)
        add_unused(own->pieces[i].moves.times == 0, own->pieces[i].name, "the piece ", &count, out);
    for (int i = 0; i < own->rule_count; i++)
        add_unused(own->rules[i].uses.times == 0, own->rules[i].name, "", &count, out);
    for (int i = 0; i < own->ending_count; i++)
        add_unused(own->endings[i].games == 0, own->endings[i].name, "the ending ", &count, out);
    text_add(out, count > 0 ? "." : "Every piece, special rule and ending was used.");
    const char *lead = " Silenced warnings: ";
    for (Warning warning = 0; warning < WARNINGS; warning++) {
        if (own->silenced[warning]) {
            text_printf(out, "%s%s", lead, WARNING_NAMES[warning]);
            lead = ", ";
        }
    }
    text_add(out, lead[0] == ',' ? "." : "");
}
