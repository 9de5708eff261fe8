#include "tools/playtest/report.h"

#include "endgame/material.h"
#include "tools/playtest/warnings.h"
#include "words/describe.h"

#include <inttypes.h>
#include <math.h>

enum {
    PROBE_HASH_MIB = 4,
    PROBE_MOVES = 300, // the search for a forced win costs as much as so many of a game's moves
    LEAST_PROBE_NODES = 10000,
    MOST_PROBE_NODES = 5000000,
    MOST_WARNINGS = SIDES * TYPE_SLOTS + 8,
};

// A share is worth a warning once its whole interval lies beyond these.
static const double LOPSIDED_SCORE = 0.65;
static const double DRAWISH_RATE = 0.75;

typedef struct {
    const Sums *sums;
    const atomic_bool *stop;
    Arena *arena;
    PlaytestReport *report;
    SetReport *own; // the one being written
    Engine *engines[VERSIONS];
    Text words;
    bool failed;
} Writer;

const char *measure_title(Measure measure) {
    static const char *const TITLES[MEASURES] = {"White's score", "Draws", "Length in plies",
                                                 "Branching"};
    return TITLES[measure];
}

static const char *take_words(Writer *writer) {
    const char *words = arena_printf(writer->arena, "%s", text_string(&writer->words));
    writer->failed |= writer->words.failed;
    text_clear(&writer->words);
    return words;
}

static void list_endings(Writer *writer) {
    SetReport *own = writer->own;
    const Variant *variant = own->set->start.variant;
    own->endings = arena_alloc(writer->arena, ENDING_SLOTS, sizeof *own->endings);
    for (int i = 0; i <= variant->ending_count; i++) {
        const int64_t *results = own->sums->endings[i];
        EndingReport ending = {sums_ending_name(variant, i), results,
                               results[0] + results[1] + results[2]};
        bool is_no_rule = i == variant->ending_count ||
                          (variant->endings[i].kind == ENDING_DEAD &&
                           !variant_promises(variant, PROMISES_OF_ENDGAMES)) ||
                          (variant->endings[i].kind == ENDING_CHECKMATE &&
                           (variant->royal_types[WHITE] | variant->royal_types[BLACK]) == 0);
        if (ending.games == 0 && is_no_rule)
            continue;
        int place = own->ending_count++;
        for (; place > 0 && own->endings[place - 1].games < ending.games; place--)
            own->endings[place] = own->endings[place - 1];
        own->endings[place] = ending;
    }
}

static void list_rules(Writer *writer) {
    SetReport *own = writer->own;
    bool has[USE_KINDS];
    usage_find_rules(&own->set->start, has);
    own->rules = arena_alloc(writer->arena, USE_KINDS, sizeof *own->rules);
    for (int rule = 0; rule < USE_KINDS; rule++) {
        if (!has[rule])
            continue;
        usage_name_rule(own->set->start.variant, rule, &writer->words);
        own->rules[own->rule_count++] =
            (RuleReport){take_words(writer), own->sums->usage.rules[rule]};
    }
}

static void list_pieces(Writer *writer, const Engine *engine) {
    SetReport *own = writer->own;
    const Variant *variant = own->set->start.variant;
    double derived[TYPE_SLOTS] = {0};
    for (int type = 1; type <= variant->declared_types; type++)
        derived[type] = engine_piece_value(engine, usage_man(variant, type)) / 100.0;
    Armies whole = odds_armies(&own->set->start);
    Estimate values[TYPE_SLOTS] = {0};
    TypeSet measured = 0;
    writer->failed |= !values_fit(&own->sums->odds, &whole, derived, &measured, values);
    own->pieces = arena_alloc(writer->arena, TYPE_SLOTS, sizeof *own->pieces);
    for (int type = 1; type <= variant->declared_types; type++) {
        const Piece *piece = &variant->pieces[usage_man(variant, type)];
        own->pieces[own->piece_count++] =
            (PieceReport){.man = usage_man(variant, type),
                          .letter = variant->pieces[man_of(type, WHITE)].symbol,
                          .name = piece->name,
                          .moves = own->sums->usage.moves[type],
                          .captures = own->sums->usage.captures[type],
                          .has_value = !piece->royal,
                          .derived = derived[type],
                          .is_measured = types_have(measured, type),
                          .measured = values[type]};
    }
}

static void keep_warning(Warning warning, int type, const char *message, void *context) {
    Writer *writer = context;
    SetReport *own = writer->own;
    if (silence_covers_playtest(own->set->start.variant, warning, type))
        own->silenced[warning] = true;
    else
        own->warnings[own->warning_count++] =
            (DesignWarning){WARNING_NAMES[warning], arena_printf(writer->arena, "%s", message)};
}

static void warn_of_results(Writer *writer) {
    const SetReport *own = writer->own;
    Arena *arena = writer->arena;
    Estimate score = own->measures[MEASURE_SCORE];
    Estimate draws = own->measures[MEASURE_DRAWS];
    if (score.low > LOPSIDED_SCORE || score.high < 1 - LOPSIDED_SCORE)
        keep_warning(WARNING_LOPSIDED, NO_PIECE,
                     arena_printf(arena, "The game is lopsided: %s scores %.0f%%.",
                                  side_name(score.value > 0.5 ? WHITE : BLACK),
                                  100 * fmax(score.value, 1 - score.value)),
                     writer);
    if (draws.low > DRAWISH_RATE)
        keep_warning(WARNING_DRAWISH, NO_PIECE,
                     arena_printf(arena, "%.0f%% of the games are drawn.", 100 * draws.value),
                     writer);
    int64_t cut = own->sums->endings[own->set->start.variant->ending_count][1];
    if (cut > 0)
        keep_warning(WARNING_TOO_LONG, NO_PIECE,
                     arena_printf(arena,
                                  "%" PRId64 " of the games had not ended after %d moves, and were "
                                  "called draws.",
                                  cut, writer->sums->plan->most_moves),
                     writer);
}

static void list_warnings(Writer *writer, Engine *engine) {
    SetReport *own = writer->own;
    double nodes = (double)writer->sums->plan->nodes * PROBE_MOVES;
    own->warnings = arena_alloc(writer->arena, MOST_WARNINGS, sizeof *own->warnings);
    warn_of_results(writer);
    SearchOptions probe = {.nodes =
                               (uint64_t)fmax(LEAST_PROBE_NODES, fmin(nodes, MOST_PROBE_NODES)),
                           .stop = writer->stop};
    writer->failed |= !warnings_find(own->set, engine, &probe, keep_warning, writer);
}

static void say_differences(const PlaytestReport *report, Text *out) {
    static const char *const CHANGES[MEASURES][2] = {
        {"White scores less", "White scores more"},
        {"fewer games are drawn", "more games are drawn"},
        {"games are shorter", "games are longer"},
        {"there are fewer moves to choose from", "there are more moves to choose from"},
    };
    const Comparison *comparison = &report->comparison;
    int count = 0;
    for (int i = 0; i < MEASURES; i++)
        count += comparison->is_shown[i];
    text_printf(out, "the rule sets differ: in %s, ", report->plan->sets[AFTER].label);
    for (int i = 0, said = 0; i < MEASURES; i++) {
        if (!comparison->is_shown[i])
            continue;
        describe_separator(said++, count, "and", out);
        text_add(out, CHANGES[i][comparison->differences[i].value > 0]);
    }
}

static void say_verdict(const PlaytestReport *report, Text *out) {
    static const char *const SUBJECTS[MEASURES] = {"White's score", "draws", "length", "branching"};
    const Comparison *comparison = &report->comparison;
    const Sums *sums = report->sums;
    if (sums->pairs.count == 0) {
        text_add(out, "no difference shown; no pair of games was finished");
    } else if (comparison->differs) {
        say_differences(report, out);
    } else {
        text_printf(out, "no difference shown; about %" PRId64 " more games would be needed to ",
                    comparison->more_pairs);
        if (comparison->nearest < MEASURES)
            text_printf(out, "show the gap seen in %s, if it is real",
                        SUBJECTS[comparison->nearest]);
        else
            text_add(out, "show one too rare to have come up yet");
    }
}

static void write_report(void *context) {
    Writer *writer = context;
    const Sums *sums = writer->sums;
    PlaytestReport *report = arena_alloc(writer->arena, 1, sizeof *report);
    *report = (PlaytestReport){.arena = writer->arena,
                               .plan = sums->plan,
                               .sums = sums,
                               .is_complete = sums_count_lacking(sums, 0, 1) == 0};
    for (int set = 0; set < sums->plan->set_count; set++) {
        writer->own = &report->sets[set];
        *writer->own = (SetReport){.set = &sums->plan->sets[set], .sums = &sums->sets[set]};
        for (Measure measure = 0; measure < MEASURES; measure++)
            writer->own->measures[measure] = totals_mean(&sums->sets[set].totals, measure);
        list_endings(writer);
        list_rules(writer);
        list_pieces(writer, writer->engines[set]);
        list_warnings(writer, writer->engines[set]);
    }
    if (sums->plan->set_count == VERSIONS) {
        report->comparison = totals_compare(&sums->pairs);
        say_verdict(report, &writer->words);
        report->verdict = take_words(writer);
    }
    writer->report = report;
}

PlaytestReport *playtest_report_new(const Sums *sums, const atomic_bool *stop) {
    Writer writer = {.sums = sums, .stop = stop, .arena = arena_new(MAX_VARIANT_BYTES)};
    bool ok = writer.arena != NULL;
    for (int set = 0; ok && set < sums->plan->set_count; set++) {
        writer.engines[set] = engine_new(sums->plan->sets[set].start.variant, PROBE_HASH_MIB);
        ok = writer.engines[set] != NULL;
    }
    ok = ok && arena_run(writer.arena, write_report, &writer) == ARENA_OK && !writer.failed;
    for (int set = 0; set < VERSIONS; set++)
        engine_free(writer.engines[set]);
    text_free(&writer.words);
    if (ok)
        return writer.report;
    arena_free(writer.arena);
    return NULL;
}

void playtest_report_free(PlaytestReport *report) {
    if (report != NULL)
        arena_free(report->arena);
}
