#include "engine/search/tt.h"

#include "base/os.h"

#include <string.h>

// An entry's word starts with the low bits of its key.
enum {
    MOVE_SHIFT = 16,
    SCORE_SHIFT = 32,
    DEPTH_SHIFT = 48, // two more than the depth, so that no entry is 0
    BOUND_SHIFT = 56,
    PV_SHIFT = 58,
    AGE_SHIFT = 59,
};

enum { MIB = 1 << 20, KEEP_MARGIN = 5, PLIES_PER_AGE = 4, LEAST_CLUSTERS = 1024 };

bool tt_init(Tt *tt, size_t mib) {
    *tt = (Tt){0};
    if (mib > UINT32_MAX / (MIB / sizeof(Cluster)))
        return false;
    tt->count = mib > 0 ? (uint32_t)(mib * (MIB / sizeof(Cluster))) : LEAST_CLUSTERS;
    tt->clusters = pages_new(tt->count * sizeof(Cluster));
    return tt->clusters != NULL;
}

void tt_free(Tt *tt) {
    pages_free(tt->clusters, tt->count * sizeof(Cluster));
}

void tt_clear(Tt *tt) {
    memset(tt->clusters, 0, tt->count * sizeof(Cluster));
    tt->age = 0;
}

static uint64_t word_at(const Cluster *cluster, int index) {
    return atomic_load_explicit(&cluster->entries[index], memory_order_relaxed);
}

static int searches_since(const Tt *tt, uint64_t word) {
    return (int)((tt->age - (word >> AGE_SHIFT)) % TT_AGES);
}

static bool is_for(uint64_t word, uint64_t key) {
    return (uint16_t)word == (uint16_t)key && word != 0;
}

int tt_permille(const Tt *tt) {
    int filled = 0;
    for (int i = 0; i < 1000; i++) {
        uint64_t word = word_at(&tt->clusters[i / CLUSTER_SIZE], i % CLUSTER_SIZE);
        filled += word != 0 && searches_since(tt, word) == 0;
    }
    return filled;
}

void tt_probe(const Tt *tt, uint64_t key, int turns, TtEntry *entry) {
    const Cluster *cluster = tt_cluster(tt, key);
    for (int i = 0; i < CLUSTER_SIZE; i++) {
        uint64_t word = word_at(cluster, i);
        if (!is_for(word, key))
            continue;
        int score = (int16_t)(word >> SCORE_SHIFT);
        *entry = (TtEntry){
            .move = (TtMove)(word >> MOVE_SHIFT),
            .score = score - score_winner(score) * turns,
            .raw_eval = atomic_load_explicit(&cluster->raw_evals[i], memory_order_relaxed),
            .depth = (uint8_t)(word >> DEPTH_SHIFT) - 2,
            .bound = (int)(word >> BOUND_SHIFT & BOUND_EXACT),
            .was_pv = (word >> PV_SHIFT & 1) != 0,
        };
        return;
    }
    *entry = (TtEntry){.raw_eval = NO_SCORE};
}

static int worth_keeping(const Tt *tt, uint64_t word) {
    return word == 0 ? INT16_MIN
                     : (uint8_t)(word >> DEPTH_SHIFT) - PLIES_PER_AGE * searches_since(tt, word);
}

static int place_for(const Tt *tt, const Cluster *cluster, uint64_t key) {
    int place = 0;
    int least = INT16_MAX;
    for (int i = 0; i < CLUSTER_SIZE; i++) {
        uint64_t word = word_at(cluster, i);
        if (is_for(word, key))
            return i;
        int worth = worth_keeping(tt, word);
        place = worth < least ? i : place;
        least = smaller(worth, least);
    }
    return place;
}

void tt_store(Tt *tt, uint64_t key, int turns, TtEntry entry) {
    Cluster *cluster = tt_cluster(tt, key);
    int place = place_for(tt, cluster, key);
    uint64_t old = word_at(cluster, place);
    if (is_for(old, key)) {
        if (entry.bound != BOUND_EXACT && worth_keeping(tt, old) > entry.depth + KEEP_MARGIN)
            return;
        if (entry.move == NO_MOVE)
            entry.move = (TtMove)(old >> MOVE_SHIFT);
    }
    int score = entry.score + score_winner(entry.score) * turns;
    uint64_t word = (uint16_t)key | (uint64_t)entry.move << MOVE_SHIFT |
                    (uint64_t)(uint16_t)score << SCORE_SHIFT |
                    (uint64_t)(entry.depth + 2) << DEPTH_SHIFT |
                    (uint64_t)entry.bound << BOUND_SHIFT | (uint64_t)entry.was_pv << PV_SHIFT |
                    (uint64_t)tt->age << AGE_SHIFT;
    atomic_store_explicit(&cluster->entries[place], word, memory_order_relaxed);
    atomic_store_explicit(&cluster->raw_evals[place], (int16_t)entry.raw_eval,
                          memory_order_relaxed);
}
