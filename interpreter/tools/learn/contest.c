#include "tools/learn/contest.h"

#include "game/shuffle.h"
#include "tools/learn/episode.h"
#include "tools/trial/openings.h"

enum {
    JUDGE_NODES = 100,
    MOST_PLIES = 1000, // and then it is a draw
    NET_COST_PERCENT = 5,
    ANY_SPREAD = ODDS_SCALE, // no scores are kept
};

enum { CHALLENGER, HOLDER, CONTESTANTS };

typedef struct {
    const Contest *contest;
    pthread_mutex_t lock; // of all below
    ContestScore *score;
    int64_t begun; // pairs
    bool failed;
    Fault *fault;
} Hall;

// What one thread plays on.
typedef struct {
    Game *base, *game;
    Thinker thinkers[CONTESTANTS];
} Table;

static bool table_open(Table *table, const Contest *contest) {
    const Variant *variant = contest->usual->variant;
    uint64_t bonus = contest->holder == NULL ? contest->nodes * NET_COST_PERCENT / 100 : 0;
    *table =
        (Table){game_new(contest->usual),
                game_new(contest->usual),
                {{engine_new(variant, 0), contest->nodes, contest->deadline, ANY_SPREAD},
                 {engine_new(variant, 0), contest->nodes + bonus, contest->deadline, ANY_SPREAD}}};
    return table->base != NULL && table->game != NULL &&
           table->thinkers[CHALLENGER].engine != NULL && table->thinkers[HOLDER].engine != NULL;
}

static void table_free(Table *table) {
    game_free(table->base);
    game_free(table->game);
    for (int i = 0; i < CONTESTANTS; i++)
        engine_free(table->thinkers[i].engine);
}

// Sets the result for the challenger, which means nothing once the deadline has come.
static bool play_out(const Contest *contest, Table *table, Side challenger, Result *result,
                     Fault *fault) {
    Game *game = table->game;
    engine_use_net(table->thinkers[CHALLENGER].engine, contest->challenger);
    engine_use_net(table->thinkers[HOLDER].engine, contest->holder);
    while (game->plies < MOST_PLIES) {
        int mover = game->position.state.side == challenger ? CHALLENGER : HOLDER;
        Step step;
        Thought thought = thinker_think(&table->thinkers[mover], game, &step, result);
        *result = challenger == WHITE ? *result : (Result)(0 - *result);
        if (thought != THOUGHT_MOVE)
            return thought != THOUGHT_NO_MEMORY || fault_set(fault, 0, "out of memory");
        if (!game_play(game, step.move, fault))
            return false;
    }
    *result = RESULT_DRAW;
    return true;
}

static bool play_pair(const Contest *contest, Table *table, int64_t number, Result results[SIDES],
                      Fault *fault) {
    Openings openings = {.base = table->base,
                         .shuffle = variant_shuffles(contest->usual->variant),
                         .seed = contest->seed,
                         .plies = USUAL_OPENING_PLIES,
                         .nodes = JUDGE_NODES};
    Engine *judge = table->thinkers[HOLDER].engine;
    engine_use_net(judge, NULL);
    if (!openings_play_judged(&openings, (uint64_t)number, table->game, judge, fault))
        return false;
    int opening_plies = table->game->plies;
    if (!play_out(contest, table, WHITE, &results[WHITE], fault))
        return false;
    while (table->game->plies > opening_plies)
        game_undo(table->game);
    return play_out(contest, table, BLACK, &results[BLACK], fault);
}

static void count_pair(Hall *hall, const Result results[SIDES]) {
    hall->score->pairs.counts[results[WHITE] + results[BLACK] - 2 * RESULT_LOSS]++;
    for (int side = 0; side < SIDES; side++)
        hall->score->games.counts[results[side] - RESULT_LOSS]++;
    hall->contest->progress(hall->contest->context);
}

static void *work(void *context) {
    Hall *hall = context;
    const Contest *contest = hall->contest;
    Table table;
    Fault fault;
    bool ok = table_open(&table, contest) || fault_set(&fault, 0, "out of memory");
    pthread_mutex_lock(&hall->lock);
    while (ok && !hall->failed && hall->begun < contest->most_pairs &&
           !deadline_has_come(contest->deadline)) {
        int64_t number = hall->begun++;
        pthread_mutex_unlock(&hall->lock);
        Result results[SIDES] = {RESULT_DRAW, RESULT_DRAW};
        ok = play_pair(contest, &table, number, results, &fault);
        bool is_whole = ok && !deadline_has_come(contest->deadline);
        pthread_mutex_lock(&hall->lock);
        if (is_whole)
            count_pair(hall, results);
    }
    if (!ok && !hall->failed)
        *hall->fault = fault;
    hall->failed |= !ok;
    pthread_mutex_unlock(&hall->lock);
    table_free(&table);
    return NULL;
}

bool contest_run(const Contest *contest, ContestScore *score, Fault *fault) {
    *score = (ContestScore){{.kind = TALLY_PAIRS}, {.kind = TALLY_GAMES}};
    Hall hall = {contest, PTHREAD_MUTEX_INITIALIZER, score, .fault = fault};
    threads_share(contest->threads, work, &hall);
    pthread_mutex_destroy(&hall.lock);
    return !hall.failed;
}

// The interval reaches about two standard errors.
bool contest_is_won(const ContestScore *score) {
    Estimate estimate = tally_score(&score->pairs);
    return tally_total(&score->pairs) >= LEAST_CONTEST_PAIRS &&
           (estimate.value + estimate.low) / 2 > 0.5;
}
