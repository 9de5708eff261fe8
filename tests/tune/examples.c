#include "examples.h"

#include "notation/open.h"
#include "tools/learn/diary.h"
#include "tools/learn/teacher.h"
#include "tune.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STALE_SHARE = 4 }; // one ply in so many, the oldest, was played by too weak a net

typedef struct {
    Examples *examples;
    Random random;
    int seen;
} Lottery;

static bool keep_episode(Episode *episode, void *episodes, Fault *fault) {
    (void)fault;
    episodes_append(episodes, episode);
    return true;
}

static void warn(const char *message, void *context) {
    (void)context;
    fprintf(stderr, "tune: %s\n", message);
}

// Reservoir sampling.
static bool draw(const Position *position, double share, void *context, Fault *fault) {
    (void)fault;
    Lottery *lottery = context;
    Examples *examples = lottery->examples;
    lottery->seen++;
    int place = examples->count < MOST_EXAMPLES ? examples->count++
                                                : random_below(&lottery->random, lottery->seen);
    if (place < MOST_EXAMPLES) {
        examples->positions[place] = *position;
        examples->targets[place] = share;
    }
    return true;
}

static Variant *open_game_of(const char *journal) {
    const char *slash = strrchr(journal, '/');
    char *name = tune_need(strdup(slash != NULL ? slash + 1 : journal));
    char *hash = strrchr(name, '-');
    if (hash != NULL)
        *hash = '\0';
    Variant *variant = tune_open(name);
    free(name);
    return variant;
}

void examples_read(Examples *examples, const char *journal) {
    examples->variant = open_game_of(journal);
    examples->count = 0;
    Position usual;
    Fault fault;
    Diary diary = {0};
    Episodes episodes = {0};
    DiaryReader reader = {keep_episode, warn, &episodes, &(Deadline){NULL, NEVER_US}};
    bool ok = setup_position(examples->variant, NULL, NULL, &usual, &fault) &&
              diary_open_to_read(&diary, journal, &usual, &fault) &&
              diaries_read(&diary, 1, &reader, &fault) && diary_close(&diary, &fault);

    Lottery lottery = {.examples = examples};
    int64_t plies = 0;
    for (const Episode *episode = episodes.first; ok && episode != NULL; episode = episode->next) {
        plies += episode->count;
        if (plies > episodes.plies / STALE_SHARE)
            ok = samples_visit(&usual, episode, draw, &lottery, &fault);
    }
    if (!ok) {
        warn(fault.message, NULL);
        exit(1);
    }
    episodes_free(episodes.first);
}
