// Self-play from lopsided openings, which show what each man is worth.
#include "engine/search/picker.h"
#include "game/moves.h"
#include "notation/fen/fen.h"
#include "notation/open.h"
#include "tune.h"

#include <stdio.h>

enum {
    RANDOM_PLIES = 8,
    MOST_REMOVED = 4, // men of each side
    DECISIVE = 900,   // points
    DRAWISH = 12,
    DRAWISH_FROM = 80, // plies
    AGREED_PLIES = 8,
};

typedef struct {
    int score;
    Text fen;
} Record;

static void remove_some(const Position *position, Arrangement *arrangement, Random *random) {
    const Variant *variant = position->variant;
    int count = random_below(random, 2 * MOST_REMOVED) - MOST_REMOVED + 1;
    for (int i = 0; i < 2 * count; i++) {
        Side side = (Side)(i % SIDES);
        CellSet men = set_minus(position->army[side], position_royal_kind(position, side));
        for (int skipped = random_below(random, set_count(men)); skipped > 0; skipped--)
            set_pop(&men);
        if (set_any(men))
            arrangement->men[set_first(men)] = NO_MAN;
    }
    arrangement->rights &= variant_possible_rights(variant, arrangement->men);
}

static void open_game(Game *game, const Position *setup, Random *random) {
    Position start = *setup;
    Arrangement arrangement;
    Fault fault;
    Text fen = {0};
    fen_write(setup, &fen);
    if (fen_parse(setup->variant, text_string(&fen), &arrangement, &fault)) {
        remove_some(setup, &arrangement, random);
        if (!position_arrange(&start, setup->variant, &arrangement, &fault))
            start = *setup;
    }
    text_free(&fen);
    game_restart(game, &start);
    for (int plies = RANDOM_PLIES - random_below(random, 4); plies > 0 && game->legal_count > 0;
         plies--)
        game_play(game, game->legal[random_below(random, game->legal_count)], &fault);
}

// Whether the last scores agree on a result, which saves playing the game out.
static bool is_settled(const Record *records, int count, Result *result) {
    bool decisive = count >= AGREED_PLIES;
    bool drawish = count >= DRAWISH_FROM;
    int sign = records[count - 1].score > 0 ? 1 : -1;
    for (int i = larger(0, count - AGREED_PLIES); i < count; i++) {
        decisive &= records[i].score * sign >= DECISIVE;
        drawish &= abs(records[i].score) <= DRAWISH;
    }
    *result = decisive ? (Result)sign : RESULT_DRAW;
    return decisive || drawish;
}

static Move record_move(Engine *engine, const Values *values, const Game *game, uint64_t nodes,
                        Record *record) {
    const Position *position = &game->position;
    Side side = position->state.side;
    SearchReport report;
    tune_need(engine_search(engine, game, &(SearchOptions){.nodes = nodes}, &report) ? engine
                                                                                     : NULL);
    int score = report.mate != 0 ? within(report.mate, 1) * SCORE_OVERWHELMING
                                 : values_in_points(values, report.score);
    record->score = side == WHITE ? score : -score;
    text_clear(&record->fen);
    if (report.mate == 0 && !moves_in_check(position, side) && !ending_is_near(position) &&
        move_is_quiet(position, report.line[0]))
        fen_write(position, &record->fen);
    return report.line[0];
}

static void play_out(Engine *engine, const Values *values, Game *game, const Batch *batch,
                     Record *records) {
    Result result = RESULT_DRAW;
    Fault fault;
    int count = 0;
    engine_clear(engine);
    while (count < TUNE_MOST_PLIES && game_verdict(game).reason == NULL) {
        game_play(game,
                  record_move(engine, values, game, (uint64_t)batch->nodes, &records[count++]),
                  &fault);
        if (is_settled(records, count, &result))
            break;
    }
    if (game_verdict(game).reason != NULL)
        result = game_verdict(game).result;
    for (int i = 0; i < count; i++)
        printf("%s\t%d\t%d\t%d\t%s\n", batch->game, result, count - i, records[i].score,
               text_string(&records[i].fen));
}

void tune_play(const Batch *batch) {
    Variant *variant = tune_open(batch->game);
    Traits *traits = tune_need(traits_new(variant));
    Values *values = tune_need(values_new(traits, &tuned_weights));
    Engine *engine = tune_need(engine_new(variant, TUNE_HASH_MIB));
    Record records[TUNE_MOST_PLIES] = {0};
    Position setup;
    Fault fault;
    setup_position(variant, NULL, NULL, &setup, &fault);
    Game *game = tune_need(game_new(&setup));
    for (int i = 0; i < batch->count; i++) {
        open_game(game, &setup, &(Random){random_mix(batch->first + (uint64_t)i)});
        play_out(engine, values, game, batch, records);
    }
    for (int i = 0; i < TUNE_MOST_PLIES; i++)
        text_free(&records[i].fen);
    game_free(game);
    engine_free(engine);
    free(values);
    free(traits);
    variant_free(variant);
}
