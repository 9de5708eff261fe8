#include "tools/playtest/seat.h"

#include "game/shuffle.h"
#include "tools/playtest/odds.h"
#include "tools/trial/openings.h"

// The table is no larger than a few moves' searches can fill, so that it stays in the cache.
enum { NODES_PER_MIB = 20000, MOST_HASH_MIB = 64, TINY_NODES = 1500 };

struct Seat {
    const Playtest *plan;
    Twin twin; // with one rule set, only its first game is there
    Game *bases[VERSIONS];
    Engine *engines[VERSIONS];
    Openings openings[VERSIONS];
};

static size_t hash_mib(uint64_t nodes) {
    uint64_t mib = nodes < TINY_NODES ? 0 : 1 + nodes / NODES_PER_MIB;
    return mib < MOST_HASH_MIB ? mib : MOST_HASH_MIB;
}

static bool equip(Seat *seat) {
    const Playtest *plan = seat->plan;
    Position starts[VERSIONS];
    for (int set = 0; set < plan->set_count; set++) {
        starts[set] = plan->sets[set].start;
        seat->bases[set] = game_new(&starts[set]);
        seat->engines[set] = engine_new(starts[set].variant, hash_mib(plan->nodes));
        seat->openings[set] = (Openings){.base = seat->bases[set],
                                         .shuffle = plan->sets[set].shuffle,
                                         .seed = plan->seed,
                                         .plies = plan->opening_plies,
                                         .nodes = plan->nodes / 2 + 1};
        if (seat->bases[set] == NULL || seat->engines[set] == NULL)
            return false;
        if (plan->sets[set].learnt != NULL)
            engine_use_net(seat->engines[set], plan->sets[set].learnt->net);
    }
    if (plan->set_count < VERSIONS) {
        seat->twin.games[0] = game_new(&plan->sets[0].start);
        return seat->twin.games[0] != NULL;
    }
    Pairing pairing;
    pairing_make(&pairing, starts[BEFORE].variant, starts[AFTER].variant);
    return twin_begin(&seat->twin, &pairing, starts);
}

Seat *seat_new(const Playtest *plan) {
    Seat *seat = calloc(1, sizeof *seat);
    if (seat == NULL)
        return NULL;
    seat->plan = plan;
    if (!equip(seat)) {
        seat_free(seat);
        return NULL;
    }
    for (int set = 0; set < plan->set_count; set++)
        game_use_tables(seat->twin.games[set], plan->sets[set].tables);
    return seat;
}

void seat_free(Seat *seat) {
    if (seat == NULL)
        return;
    twin_end(&seat->twin);
    for (int set = 0; set < VERSIONS; set++) {
        game_free(seat->bases[set]);
        engine_free(seat->engines[set]);
    }
    free(seat);
}

bool seat_open_plain(Seat *seat, int number, Fault *fault) {
    const Playtest *plan = seat->plan;
    for (int set = 0; set < plan->set_count; set++)
        game_restart(seat->bases[set], &plan->sets[set].start);
    return plan->set_count == VERSIONS
               ? openings_play_twin(seat->openings, (uint64_t)number, &seat->twin, seat->engines,
                                    fault)
               : openings_play_judged(seat->openings, (uint64_t)number, seat->twin.games[0],
                                      seat->engines[0], fault);
}

bool seat_open_odds(Seat *seat, int set, int number, Fault *fault) {
    const Playtest *plan = seat->plan;
    Openings openings = seat->openings[set];
    openings.shuffle = false;
    openings.seed = ~plan->seed;
    Position start = plan->sets[set].start;
    if (plan->sets[set].shuffle &&
        !shuffle_position(&start, random_mix(openings.seed) + (uint64_t)number, fault))
        return false;
    odds_set_up(&start, seat->engines[set], plan->seed, number, seat->bases[set]);
    return openings_play_judged(&openings, (uint64_t)number, seat->twin.games[set],
                                seat->engines[set], fault);
}

bool seat_play_out(Seat *seat, int set, const atomic_bool *stop, Fault *fault) {
    Game *game = seat->twin.games[set];
    SearchOptions options = {.nodes = seat->plan->nodes, .stop = stop};
    while (game_verdict(game).reason == NULL) {
        if (playtest_turns(game) >= 2 * seat->plan->most_moves) {
            game_impose(game, RESULT_DRAW, PLAYTEST_TOO_LONG);
            break;
        }
        SearchReport report;
        report.line[0] = game->legal[0];
        if (game->legal_count > 1 && !engine_search(seat->engines[set], game, &options, &report))
            return fault_set(fault, 0, "out of memory");
        if (stop != NULL && atomic_load(stop))
            break;
        if (!game_play(game, report.line[0], fault))
            return false;
    }
    return true;
}

const Game *seat_game(const Seat *seat, int set) {
    return seat->twin.games[set];
}
