// What a playtest found, ready to be written out in any form.
#ifndef FERZ_TOOLS_PLAYTEST_REPORT_H
#define FERZ_TOOLS_PLAYTEST_REPORT_H

#include "load/warnings.h"
#include "tools/playtest/sums.h"

typedef struct {
    const char *name;
    const int64_t *results; // by White's result, from a loss
    int64_t games;
} EndingReport;

typedef struct {
    const char *name;
    Uses uses;
} RuleReport;

typedef struct {
    Man man; // White's, unless only Black has it
    const char *letter, *name;
    Uses moves;
    int64_t captures;
    bool has_value; // it is not royal
    double derived; // in pawns
    bool is_measured;
    Estimate measured;
} PieceReport;

typedef struct {
    const char *kind, *message;
} DesignWarning;

typedef struct {
    const RuleSet *set;
    const SetSums *sums;
    Estimate measures[MEASURES];
    EndingReport *endings; // the commonest first; those that never came too
    RuleReport *rules;
    PieceReport *pieces;
    DesignWarning *warnings;
    bool silenced[WARNINGS]; // it would have been given
    int ending_count, rule_count, piece_count, warning_count;
} SetReport;

// Its strings may hold anybody's text.
typedef struct {
    Arena *arena; // owns all of this
    const Playtest *plan;
    const Sums *sums;
    SetReport sets[VERSIONS];
    bool is_complete;      // it has all the games of all the shards
    Comparison comparison; // of two rule sets
    const char *verdict;   // on those; NULL for one
} PlaytestReport;

// The sums must outlive it. `stop`, or NULL, cuts short the search for a forced win. Returns NULL
// if memory is short.
PlaytestReport *playtest_report_new(const Sums *sums, const atomic_bool *stop);
void playtest_report_free(PlaytestReport *report);

// "White's score", "Draws"...
const char *measure_title(Measure measure);

static inline bool measure_is_share(Measure measure) {
    return measure == MEASURE_SCORE || measure == MEASURE_DRAWS;
}

json_t *playtest_report_json(const PlaytestReport *report);
// As one web page that needs no other file and no script.
void playtest_html(const PlaytestReport *report, Text *out);

#endif
