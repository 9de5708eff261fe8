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

static bool play(const char *trial, char **words, int count) {
    enum { SEED, PAIRS, NODES, GAMES };
    if (count <= GAMES)
        return false;
    Batch batch = {number_of(words[SEED]), (int)number_of(words[PAIRS]), number_of(words[NODES]),
                   words + GAMES, count - GAMES};
    if (strcmp(trial, "margins") == 0)
        tune_margins(&batch);
    else if (strcmp(trial, "cost") == 0)
        tune_cost(&batch);
    else
        return tune_ablate(trial, &batch);
    return true;
}

int main(int count, char **words) {
    if (count > 2 && strcmp(words[1], "fit") == 0) {
        tune_fit(words + 2, count - 2);
    } else if (count < 2 || !play(words[1], words + 2, count - 2)) {
        fputs("usage: tune fit [JOURNAL... --] JOURNAL... >weights.c\n"
              "       tune margins SEED PAIRS NODES VARIANT...\n"
              "       tune cost SEED GAMES NODES VARIANT...\n"
              "       tune HEURISTIC SEED PAIRS NODES VARIANT...\n",
              stderr);
        return 2;
    }
    return 0;
}
