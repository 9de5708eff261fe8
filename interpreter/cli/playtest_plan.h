// From the command line, and any results files that it names, to a playtest's plan.
#ifndef FERZ_CLI_PLAYTEST_PLAN_H
#define FERZ_CLI_PLAYTEST_PLAN_H

#include "cli/command.h"
#include "tools/playtest/files/blueprint.h"

extern const Flag playtest_setting_flags[SETTINGS];
extern const Flag playtest_out_flag, playtest_resume_flag, playtest_merge_flag, playtest_shard_flag;
extern const Flag playtest_learn_flag, playtest_learnt_flag;

// Each of these reports its own failures.

// The usage errors that the flags' own limits do not catch.
Status blueprint_check_usage(const Arguments *arguments);
Status blueprint_for_new(Blueprint *blueprint, const Arguments *arguments);
// Learns each rule set of a new playtest for the time of --learn.
Status blueprint_learn(Blueprint *blueprint, const Arguments *arguments, int threads);
// `stored` is the header of `path`. What the arguments give must agree with it, but they may ask
// for more games.
Status blueprint_for_resume(Blueprint *blueprint, const Arguments *arguments, const char *path,
                            const json_t *stored);
// The operands are results files, which must all agree.
Status blueprint_for_merge(Blueprint *blueprint, const Arguments *arguments);

#endif
