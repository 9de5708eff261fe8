// A results file: a header, then a line of JSON for each game. docs/playtest.md has the format.
#ifndef FERZ_TOOLS_PLAYTEST_FILES_RESULTS_H
#define FERZ_TOOLS_PLAYTEST_FILES_RESULTS_H

#include "base/files/writer.h"
#include "tools/playtest/files/header.h"

// Takes `value`, and adds it as a line.
bool results_add(Journal *journal, json_t *value, Fault *fault);
json_t *results_describe_game(const Playtest *plan, Trial trial, const Game *game);
// Which of the plan's games a line is.
bool results_read_trial(json_t *record, const Playtest *plan, Trial *trial, Fault *fault);

// Start from `ResultsFile file = {0}`.
typedef struct {
    const char *path;
    bool is_open;
    int descriptor;
    json_t *header; // the last, which has the final counts
    off_t size;
    off_t whole; // the bytes before a last line of ours that was cut short; else all
} ResultsFile;

// Reads and checks the headers. Call results_close either way.
bool results_open(ResultsFile *file, const char *path, Fault *fault);
void results_close(ResultsFile *file);

// Hands the host each game that it wants. A damaged line is reported and passed over. A rule set
// with no tables takes a proved draw on trust.
bool results_replay(ResultsFile *file, const Playtest *plan, const PlaytestHost *host, Warner *warn,
                    Fault *fault);
// The same for a list of such lines, of which a damaged one is a failure.
bool results_replay_list(const json_t *records, const Playtest *plan, const PlaytestHost *host,
                         Fault *fault);

#endif
