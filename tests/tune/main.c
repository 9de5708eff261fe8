#include "notation/open.h"
#include "tune.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Variant *tune_open(const char *game) {
    Diagnostics diagnostics = {0};
    Variant *variant = variant_open(&(Request){.name = game}, &diagnostics);
    diagnostics_free(&diagnostics);
    if (variant == NULL) {
        fprintf(stderr, "tune: cannot open %s; `ferz check` says why\n", game);
        exit(1);
    }
    return variant;
}

void *tune_need(void *memory) {
    if (memory == NULL) {
        fputs("tune: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

static uint64_t number_of(const char *text) {
    char *end = NULL;
    uint64_t number = strtoull(text, &end, 10);
    if (*end != '\0' || number == 0 || number > INT32_MAX) {
        fprintf(stderr, "tune: %s is not a number from 1 to %d\n", text, INT32_MAX);
        exit(2);
    }
    return number;
}

int main(int count, char **words) {
    enum { GAMES_AT = 5 };
    bool has_batch = count > GAMES_AT;
    Batch batch = has_batch ? (Batch){NULL, number_of(words[2]), (int)number_of(words[3]),
                                      (int)number_of(words[4])}
                            : (Batch){0};
    if (count == 2 && strcmp(words[1], "fit") == 0) {
        tune_fit();
    } else if (has_batch && strcmp(words[1], "play") == 0) {
        for (int i = GAMES_AT; i < count; i++) {
            batch.game = words[i];
            tune_play(&batch);
        }
    } else if (!has_batch || !tune_ablate(words[1], words + GAMES_AT, count - GAMES_AT, &batch)) {
        fputs("usage: tune play FIRST GAMES NODES VARIANT... >SAMPLES\n"
              "       tune fit <SAMPLES >weights.c\n"
              "       tune HEURISTIC SEED PAIRS NODES VARIANT...\n",
              stderr);
        return 2;
    }
    return 0;
}
