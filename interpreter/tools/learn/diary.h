// The file in which episodes are kept: a header, and then a line of JSON for each, added as it
// ends. docs/learning.md has the format.
#ifndef FERZ_TOOLS_LEARN_DIARY_H
#define FERZ_TOOLS_LEARN_DIARY_H

#include "base/files/writer.h"
#include "base/lines.h"
#include "tools/learn/episode.h"

// What decides which episodes are played.
typedef struct {
    uint64_t seed;
    int shard, shards; // from 1; both are 0 if the play is not shared
} Origin;

// Start from `Diary diary = {0}`.
typedef struct {
    const char *path; // NULL while it is not open
    const Position *usual;
    Origin origin;
    int descriptor;
    Journal journal; // not open if it is only read
    off_t most_bytes;

    // Reading goes through what was there when it was opened.
    off_t end;
    Lines lines;
    int64_t line_number, damaged;
} Diary;

// Both refuse a file that is for other rules. The path and the position must outlive the diary.
bool diary_open_to_read(Diary *diary, const char *path, const Position *usual, Fault *fault);
// Makes the file if it is not there, and empties it if `afresh`. No other process may add to it.
bool diary_open(Diary *diary, const char *path, const Position *usual, Origin origin, bool afresh,
                Fault *fault);
bool diary_close(Diary *diary, Fault *fault);

// Adds the episode's line to `out`, for journal_add.
void diary_write_episode(const Position *usual, const Episode *episode, Text *out);

// Drops the older half of a file that has grown past its most. Not while it is being read.
bool diary_trim(Diary *diary, Fault *fault);

typedef struct {
    bool (*take)(Episode *episode, void *context, Fault *fault); // and frees it
    void (*warn)(const char *message, void *context);            // of a damaged line
    void *context;
    const Deadline *deadline; // to be in time, it passes over the oldest episodes
} DiaryReader;

// Hands over the episodes, the oldest first, going through all the files abreast.
bool diaries_read(Diary *diaries, int count, const DiaryReader *reader, Fault *fault);

#endif
