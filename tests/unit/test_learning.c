// Training a net: its rounding, its symmetries, and the file of its games.
#include "notation/open.h"
#include "support/games.h"
#include "support/random_variant.h"
#include "tools/learn/learn.h"
#include "tools/learn/teacher.h"
#include "unit/loading.h"

#include <math.h>

enum { FEW_NODES = 20, FEW_PLIES = 1500 };

static const Deadline never = {.until_us = NEVER_US};

static Episodes play_episodes(const Position *usual, int64_t plies) {
    Game *game = game_new(usual);
    Thinker thinker = {engine_new(usual->variant, 0), FEW_NODES, &never, 300};
    Episodes episodes = {0};
    for (uint64_t seed = 1; episodes.plies < plies; seed++) {
        Fault fault;
        Episode *episode = episode_play(usual, seed, game, &thinker, &fault);
        assert_non_null(episode);
        episodes_append(&episodes, episode);
    }
    engine_free(thinker.engine);
    game_free(game);
    return episodes;
}

typedef struct {
    Variant *variant;
    Position usual;
    Teacher teacher;
    Net *net;
    bool has_aspects; // however few its games
} Trained;

static void teach(Trained *trained, Episodes episodes) {
    Fault fault;
    assert_true(teacher_open(&trained->teacher, &trained->usual));
    if (trained->has_aspects)
        model_grow_for(&trained->teacher.model, INT32_MAX);
    assert_true(teacher_take(&trained->teacher, &episodes, &never, &fault));
    assert_true(teacher_train(&trained->teacher, 1, &never, &trained->net, &fault));
}

static void train(Trained *trained, const char *game) {
    trained->variant = open_any(game);
    trained->usual = position_from(trained->variant, NULL);
    teach(trained, play_episodes(&trained->usual, FEW_PLIES));
    assert_non_null(trained->net);
}

static void trained_free(Trained *trained) {
    free(trained->net);
    teacher_free(&trained->teacher);
    variant_free(trained->variant);
}

static Reading reading_of(const Trained *trained, const Position *position) {
    const Samples *samples = &trained->teacher.samples;
    Reading reading;
    evaluator_choose(trained->variant)->read(samples->values, samples->cache, position, &reading);
    return reading;
}

static int net_score(const Trained *trained, const Position *position) {
    Reading reading = reading_of(trained, position);
    return trained->net->infer(trained->net, &(Accumulator){0}, position, &reading);
}

// Each position in turn is made the episode's only sample, so that the two can be laid side by
// side.
static void compare_with_model(Trained *trained) {
    Samples *samples = &trained->teacher.samples;
    Episodes episodes = play_episodes(&trained->usual, FEW_PLIES / 5);
    double error = 0;
    double correction = 0;
    int count = 0;
    for (Episode *episode = episodes.first; episode != NULL; episode = episode->next) {
        Position position = trained->usual;
        int plies = episode->count;
        for (int ply = 0; ply < plies; ply++) {
            size_t index = samples->count;
            Fault fault;
            episode->count = ply + 1;
            assert_true(samples_add(samples, episode, &fault));
            if (samples->count > index) {
                const Example *sample = samples_at(samples, index);
                float exact = descent_score(&trained->teacher.model, sample);
                error += fabsf(exact - (float)net_score(trained, &position));
                correction += fabsf(exact - (float)sample->score);
                count++;
            }
            episode->steps[ply].score = UNSCORED;
            position = position_after(&position, episode->steps[ply].move);
        }
    }
    episodes_free(episodes.first);
    assert_true(count > 50);
    if (error / count > 8 || error * 10 > correction)
        fail_msg("%s: rounding errs by %.1f points, in a correction of %.1f",
                 trained->variant->name, error / count, correction / count);
}

static void compare_built_on(const Trained *trained) {
    Model model;
    assert_true(model_open(&model, &trained->usual));
    model_build_on(&model, trained->net, GROUND_SAME_RULES);
    Net *again = model_round(&model);
    again->spread = trained->net->spread; // these two come from the samples
    again->game_moves = trained->net->game_moves;
    assert_memory_equal(again, trained->net, net_size(again->inputs));
    free(again);
    model_free(&model);
}

static void a_net_is_its_model_rounded_and_can_be_built_on(void **state) {
    (void)state;
    static const struct {
        const char *game;
        int banks;
        bool has_stocks;
        int aspects;
    } CASES[] = {
        {"horde", 2, false, 2},
        {"minishogi", 1, true, 1},
        {"{extends: [three-check, armageddon]}", 2, true, 1},
        {"marseillais", 1, true, 1},
        {"{extends: [crazyhouse, cylinder]}", 1, true, 16},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trained trained = {.has_aspects = CASES[i].aspects > 1};
        train(&trained, CASES[i].game);
        assert_int_equal(trained.net->aspects.count, CASES[i].aspects);
        assert_int_equal(trained.teacher.model.banks, CASES[i].banks);
        assert_int_equal(trained.net->inputs.stocks > 0, CASES[i].has_stocks);
        compare_with_model(&trained);
        compare_built_on(&trained);
        trained_free(&trained);
    }
}

static void symmetries_are_those_of_the_rules(void **state) {
    (void)state;
    static const struct {
        const char *game;
        int banks, symmetries;
    } CASES[] = {
        {"chess", 1, 2},
        {"cylinder", 1, 16},
        {"ataxx", 1, 8},
        {"glinski", 1, 2},
        {"racing-kings", 2, 2}, // only Black may reply
        {"spartan", 2, 2},
        {"{extends: chess, end: {corner: {reach: a8, by: [K], result: win}}}", 1, 1},
        {"armageddon", 2, 2},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Variant *variant = open_any(CASES[i].game);
        Model model;
        Position start = position_from(variant, NULL);
        assert_true(model_open(&model, &start));
        if (model.banks != CASES[i].banks || model.symmetry_count != CASES[i].symmetries)
            fail_msg("%s has %d banks and %d symmetries", CASES[i].game, model.banks,
                     model.symmetry_count);
        model_free(&model);
        variant_free(variant);
    }
}

// Of a game on one level, with no rights. Only a round board can be turned by some `sectors`.
static Position image_of(const Position *position, bool mirrors, bool reverses, int sectors) {
    const Board *board = &position->variant->board;
    Arrangement image = {.side = position->state.side ^ reverses, .move_number = 1};
    for (int cell = 0; cell < board->cell_count; cell++) {
        int file = board_file(board, cell);
        int rank = (board_rank(board, cell) + sectors) % board->ranks;
        Man man = position->board[cell];
        image.men[board_cell_at(board, mirrors ? board->files - 1 - file : file,
                                reverses ? board->ranks - 1 - rank : rank, 0)] =
            man != NO_MAN ? man ^ reverses : NO_MAN;
    }
    for (int man = FIRST_MAN; man < position->variant->man_end; man++)
        image.hand[man ^ reverses] = position->hand[man];
    Position result;
    Fault fault;
    if (!position_arrange(&result, position->variant, &image, &fault))
        fail_msg("%s", fault.message);
    return result;
}

// The sides share their weights, but a mirror image is only taught to score alike.
static void images_score_alike(void **state) {
    (void)state;
    Trained trained = {0};
    train(&trained, "{extends: los-alamos, captures: {to-hand: true}}");
    double difference = 0;
    double correction = 0;
    for (int seed = 1; seed <= 40; seed++) {
        Game *game = random_game(trained.variant, (uint64_t)seed, 10 + seed % 15);
        Position position = image_of(&game->position, false, false, 0);
        Position mirrored = image_of(&position, true, false, 0);
        Position reversed = image_of(&position, false, true, 0);
        int score = net_score(&trained, &position);
        assert_int_equal(net_score(&trained, &reversed), score);
        difference += abs(net_score(&trained, &mirrored) - score);
        correction += abs(reading_of(&trained, &position).score - score);
        game_free(game);
    }
    if (difference * 2 > correction)
        fail_msg("mirror images differ by %.0f, in corrections of %.0f", difference, correction);
    trained_free(&trained);
}

// Each is given the same gauges, since the derived evaluation knows where the armies began.
static void with_aspects_a_turned_board_scores_the_same(void **state) {
    (void)state;
    Trained trained = {.has_aspects = true};
    train(&trained, "byzantine");
    const Net *net = trained.net;
    Accumulator accumulator = {0};
    for (int seed = 1; seed <= 40; seed++) {
        Game *game = random_game(trained.variant, (uint64_t)seed, 20 + seed);
        Position turned = image_of(&game->position, false, false, 1 + seed % 15);
        Reading reading = reading_of(&trained, &game->position);
        memcpy(reading.royals, reading_of(&trained, &turned).royals, sizeof reading.royals);
        assert_int_equal(net->infer(net, &accumulator, &turned, &reading),
                         net_score(&trained, &game->position));
        game_free(game);
    }
    trained_free(&trained);
}

static bool collect(Episode *episode, void *episodes, Fault *fault) {
    (void)fault;
    episodes_append(episodes, episode);
    return true;
}

static void refuse_warning(const char *message, void *context) {
    (void)context;
    fail_msg("%s", message);
}

static Episodes read_diary(const Position *usual) {
    Diary diary = {0};
    Episodes read = {0};
    Fault fault;
    assert_true(diary_open_to_read(&diary, "games.jsonl", usual, &fault));
    assert_true(
        diaries_read(&diary, 1, &(DiaryReader){collect, refuse_warning, &read, &never}, &fault));
    assert_true(diary_close(&diary, &fault));
    return read;
}

static void add_episodes(Diary *diary, const Episode *first) {
    for (const Episode *episode = first; episode != NULL; episode = episode->next) {
        Text line = {0};
        Fault fault;
        diary_write_episode(diary->usual, episode, &line);
        assert_true(journal_add(&diary->journal, &line, &fault));
    }
}

// Returns the first of `read` that follows them.
static const Episode *expect_episodes(const Episode *read, const Episode *wanted) {
    for (; wanted != NULL; wanted = wanted->next, read = read->next) {
        assert_non_null(read);
        assert_int_equal(read->seed, wanted->seed);
        assert_int_equal(read->count, wanted->count);
        assert_int_equal(read->is_decided, wanted->is_decided);
        assert_true(!read->is_decided || read->result == wanted->result);
        for (int ply = 0; ply < read->count; ply++) {
            assert_int_equal(read->steps[ply].move, wanted->steps[ply].move);
            assert_int_equal(read->steps[ply].score, wanted->steps[ply].score);
        }
    }
    return read;
}

static void a_full_diary_drops_its_older_half(void **state) {
    (void)state;
    Variant *variant = open_game("chess960");
    Position usual = position_from(variant, NULL);
    Episodes played = play_episodes(&usual, FEW_PLIES);
    Diary diary;
    Fault fault;
    assert_true(diary_open(&diary, "games.jsonl", &usual, (Origin){0}, false, &fault));
    add_episodes(&diary, played.first);
    off_t size = diary.most_bytes = diary.journal.size;
    assert_true(diary_trim(&diary, &fault));
    assert_int_equal(diary.journal.size, size);
    diary.most_bytes--;
    assert_true(diary_trim(&diary, &fault));
    assert_in_range(diary.journal.size, size / 4, size / 2 + 200);
    add_episodes(&diary, played.first);
    assert_true(diary_close(&diary, &fault));

    Episodes read = read_diary(&usual);
    const Episode *newer = played.first;
    while (newer->seed != read.first->seed)
        newer = newer->next;
    assert_null(expect_episodes(expect_episodes(read.first, newer), played.first));
    episodes_free(read.first);
    episodes_free(played.first);
    variant_free(variant);
}

// Returns whether there was anything to learn. A match would take too long in some of these games.
static bool learn_briefly(Variant *variant) {
    Trained trained = {.variant = variant, .usual = position_from(variant, NULL)};
    Diary diary;
    LearnPlan plan = {.start = trained.usual,
                      .games = 6,
                      .nodes = 10,
                      .origin = {.shard = 1, .shards = 1},
                      .threads = 2,
                      .diary = &diary,
                      .warn = refuse_warning};
    LearnReport report;
    Fault fault;
    assert_true(diary_open(&diary, "games.jsonl", &plan.start, plan.origin, true, &fault));
    if (learn_run(&plan, &report, &fault))
        assert_int_equal(report.games, plan.games);
    else
        assert_contains(fault.message, "over at the start");
    assert_true(diary_close(&diary, &fault));
    trained.has_aspects = variant->board.cell_count % 2 == 0;
    teach(&trained, read_diary(&plan.start));
    bool has_net = trained.net != NULL;
    if (has_net)
        compare_built_on(&trained);
    trained_free(&trained);
    return has_net;
}

static void any_rules_can_be_learnt(void **state) {
    (void)state;
    const char *first = getenv("FERZ_SEED");
    uint64_t seed = first != NULL ? strtoull(first, NULL, 10) : 1;
    for (int left = (SANITIZED ? 1 : 4) * test_rounds(); left > 0; seed++) {
        Text yaml = {0};
        random_variant_write(&(Random){seed}, &yaml);
        Variant *variant = variant_open(&(Request){.name = "random", .text = yaml.data}, NULL);
        if (variant != NULL)
            left -= learn_briefly(variant);
        text_free(&yaml);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_net_is_its_model_rounded_and_can_be_built_on),
        cmocka_unit_test(symmetries_are_those_of_the_rules),
        cmocka_unit_test(images_score_alike),
        cmocka_unit_test(with_aspects_a_turned_board_scores_the_same),
        cmocka_unit_test_setup_teardown(a_full_diary_drops_its_older_half, enter_scratch,
                                        leave_scratch),
        cmocka_unit_test_setup_teardown(any_rules_can_be_learnt, enter_scratch, leave_scratch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
