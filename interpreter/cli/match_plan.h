// From the flags of `ferz match` to its plan.
#ifndef FERZ_CLI_MATCH_PLAN_H
#define FERZ_CLI_MATCH_PLAN_H

#include "cli/command.h"
#include "tools/match/match.h"

extern const Flag match_pgn_flag, match_log_flag, match_openings_flag, match_plies_flag;
extern const Flag *const match_flags[];

// Owns what its plan points to, so it must not be moved. Start from `Planning planning = {0}`.
typedef struct {
    MatchPlan plan; // but for the openings' base and book, and the callbacks
    Sprt sprt;
    Text letters[ENGINES]; // the words of each command, one after another
    char **words[ENGINES];
    const char **options[ENGINES];
} Planning;

// Reports what is wrong, if anything is. Call planning_free either way.
Status planning_read(Planning *planning, const Arguments *arguments);
// Says which learnt file each engine that is this program will use.
void planning_report_learnt(const Planning *planning, const Arguments *arguments,
                            const Variant *variant);
void planning_free(Planning *planning);

#endif
