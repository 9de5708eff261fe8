#include "engine/learn/format.h"
#include "loading.h"
#include "notation/open.h"
#include "support/games.h"
#include "support/nets.h"
#include "support/random_variant.h"

#include <inttypes.h>
#include <sys/stat.h>

static const LearntFacts FACTS = {180, 123456, 241, -5, 332};

static Reading random_reading(Random *random) {
    Reading reading = {.score = random_below(random, 2000001) - 1000000,
                       .phase = random_below(random, NET_PHASES + 1)};
    for (int gauge = 0; gauge < GAUGES; gauge++)
        reading.gauges[gauge] = (int16_t)(random_below(random, 2 * MOST_GAUGE + 1) - MOST_GAUGE);
    for (int side = 0; side < SIDES; side++) // few places, so that each pair of aspects recurs
        reading.royals[side] =
            (uint16_t)((ROYAL_PLACES - 1 + random_below(random, 4)) % ROYAL_PLACES);
    return reading;
}

// One accumulator sees a game's positions in no order, as it would in a search.
static void check_inference(const Variant *variant, uint64_t seed, int most) {
    Random random = {seed};
    Net *net = random_net(variant, seed, most);
    Accumulator chosen = {0}, plain = {0};
    for (int round = 0; round < 2; round++) {
        Game *game = random_game(variant, seed + (uint64_t)round, 60);
        do {
            const Position *position = &game->position;
            Reading reading = random_reading(&random);
            int wanted = slow_inference(net, position, &reading);
            assert_int_equal(net->infer(net, &chosen, position, &reading), wanted);
            assert_int_equal(infer_plainly(net, &plain, position, &reading), wanted);
        } while (game_undo(game) && (game->plies % 3 == 0 || game_undo(game)));
        game_free(game);
    }
    free(net);
}

static void check_file(const Variant *variant, uint64_t seed, int most) {
    Net *net = random_net(variant, seed, most);
    Text text = {0};
    Fault fault;
    learnt_write(net, variant, &FACTS, &text);
    Learnt *learnt = learnt_read(text.data, variant, LEARNT_SAME_RULES, &fault);
    assert_non_null(learnt);
    assert_true(memcmp(learnt->net, net, net_size(net->inputs)) == 0);
    assert_memory_equal(&learnt->facts, &FACTS, sizeof FACTS);
    learnt_free(learnt);
    text_free(&text);
    free(net);
}

static void nets_are_summed_and_filed_exactly(void **state) {
    (void)state;
    static const char *const GAMES[] = {
        "chess",
        "crazyhouse",
        "three-check",
        "shogi",
        "atomic",
        "duck",
        "marseillais",
        "glinski",
        "samarcanda",
        "alice",
        TESTS_DIR "/data/odd/two-words.yaml",
        "{extends: chess, castling: null, board: {files: 16, ranks: 16}, zones: {last-rank: rank "
        "16}, setup: q14k/16/16/16/16/16/16/16/16/16/16/16/16/16/16/1R11QK1}",
        TESTS_DIR "/data/odd/tiny.yaml"};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        Variant *variant = open_any(GAMES[i]);
        check_inference(variant, 1, 40);
        check_inference(variant, 2, INT16_MAX);
        check_file(variant, (uint64_t)(i / 2), i % 2 == 0 ? 40 : INT16_MAX);
        variant_free(variant);
    }
}

static void and_so_under_random_rules(void **state) {
    (void)state;
    Random random = {16};
    for (int left = (SANITIZED ? 10 : 40) * test_rounds(); left > 0;) {
        Text yaml = {0};
        random_variant_write(&random, &yaml);
        Variant *variant = variant_open(&(Request){.name = "random", .text = yaml.data}, NULL);
        if (variant != NULL) {
            check_inference(variant, random.state, 60);
            check_file(variant, random.state, 60);
            left--;
        }
        variant_free(variant);
        text_free(&yaml);
    }
}

static void a_file_of_format_1_gives_the_score_that_it_always_did(void **state) {
    (void)state;
    Variant *chess = open_game("chess");
    Game *game = game_after(chess, NULL, "e4 Nf6 Na3 d5");
    Fault fault;
    Learnt *learnt =
        learnt_load(TESTS_DIR "/data/knight-a3.learnt", chess, LEARNT_SAME_RULES, &fault);
    const Reading reading = {
        {-300, 200, 100, 50, -700, 900, 1500, -2000}, .score = 77, .phase = 200};
    assert_int_equal(learnt->net->infer(learnt->net, &(Accumulator){0}, &game->position, &reading),
                     579);
    learnt_free(learnt);
    game_free(game);
    variant_free(chess);
}

static uint64_t hash_of(const char *game) {
    Variant *variant = open_any(game);
    uint64_t hash = learnt_rules_hash(variant);
    variant_free(variant);
    return hash;
}

static void the_hash_is_of_the_rules_alone(void **state) {
    (void)state;
    static const char *const SAME[] = {
        "{extends: chess, name: Mine, about: Words, colours: {light: white}, silence: [stuck]}",
        "{extends: chess, pieces: {R: {name: Tower, shown-as: T, picture: letter, about: Tall}}}",
        "{extends: chess, zones: {middle: d4-e5}, legend: {middle: The middle}}",
        "{extends: chess, setups: {bare: 4k3/p7/8/8/8/8/P7/4K3}}",
    };
    static const char *const OTHER[] = {
        "{extends: chess, board: {wrap: files}}",
        "{extends: chess, pieces: {R: nightrider}}",
        "{extends: chess, zones: {pawn-home: ranks 2-3}}",
        "{extends: chess, end: {stalemate: loss}}",
        "{extends: chess, setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKNBR}",
        "{extends: chess, first: black}",
    };
    uint64_t chess = hash_of("chess");
    assert_int_equal(chess, 0xDED079F2E8D60D52U);
    for (int i = 0; i < COUNT_OF(SAME); i++)
        assert_int_equal(hash_of(SAME[i]), chess);
    for (int i = 0; i < COUNT_OF(OTHER); i++)
        assert_int_not_equal(hash_of(OTHER[i]), chess);
}

static Text file_of(const Variant *variant, uint64_t seed) {
    Net *net = random_net(variant, seed, 40);
    Text text = {0};
    learnt_write(net, variant, &(LearntFacts){.seconds = (int64_t)seed}, &text);
    free(net);
    return text;
}

// Replaces `old`; with `reseals`, as only a faulty writer would.
static void expect_refusal(const Variant *variant, const char *old, const char *new, bool reseals,
                           const char *words) {
    Text sound = file_of(variant, 1), text = {0};
    const char *at = strstr(sound.data, old);
    text_printf(&text, "%.*s%s%s", (int)(at - sound.data), sound.data, new, at + strlen(old));
    if (reseals) {
        text.length = (size_t)(strstr(text.data, "checksum:") - text.data);
        text_printf(&text, "checksum: %" PRIx64, learnt_checksum(text.data, text.length));
    }
    Fault fault;
    assert_null(learnt_read(text.data, variant, LEARNT_SAME_RULES, &fault));
    assert_contains(fault.message, words);
    text_free(&text);
    text_free(&sound);
}

static void bad_files_are_refused(void **state) {
    (void)state;
    Variant *chess = open_game("chess");
    expect_refusal(chess, "Ferz", "Fez", false, "is not a learnt file");
    expect_refusal(chess, "format 1", "format 2", false, "is in format 2");
    expect_refusal(chess, "trust: ", "trust: 1", false, "does not match its checksum");
    expect_refusal(chess, "checksum", "", false, "its end is missing");
    expect_refusal(chess, "rules: ", "rules: 1 ", true, "other rules");
    expect_refusal(chess, "format 1", "format 0", true, "`format`");
    expect_refusal(chess, "trust: ", "trust: 99", true, "`trust`");
    expect_refusal(chess, "scale: ", "scale: -", true, "`scale`");
    expect_refusal(chess, "lanes: 32", "lanes: 64", true, "`lanes`");
    expect_refusal(chess, "men:", "men:\n", true, "`men`");
    expect_refusal(chess, " h8", "", true, "`aspects`");
    expect_refusal(chess, " h8", " h8 h9", true, "`aspects`");
    expect_refusal(chess, "aspects: ", "aspects: 9", true, "`aspects`");
    expect_refusal(chess, "aspects: ", "aspects: 2 ", true, "`aspects`");
    expect_refusal(chess, " K ", " ", true, "`weights`");
    expect_refusal(chess, " K ", " K Z ", true, "`weights`");
    expect_refusal(chess, "weights:\nA", "weights:\nE", true, "`weights`");     // repeats itself
    expect_refusal(chess, "weights:\nA", "weights:\nA////", true, "`weights`"); // past 16 bits
    variant_free(chess);
}

static Man man_called(const Variant *variant, const char *symbol) {
    size_t length;
    return variant_read_man(variant, symbol, &length);
}

static const Row *row_of(const Net *net, const Variant *variant, const char *man,
                         const char *cell) {
    return &net->rows[input_on_cell(net->inputs, board_find_cell(&variant->board, cell, 2),
                                    man_called(variant, man))];
}

static const char *image_of(const Net *net, const Variant *variant, int aspect, const char *cell) {
    const Board *board = &variant->board;
    return board->name[net->aspects.cells[aspect][board_find_cell(board, cell, 2)]];
}

static void a_changed_game_starts_from_what_matches(void **state) {
    (void)state;
    Variant *chess = open_game("chess"), *wide = open_game("capablanca");
    Text text = file_of(chess, 1);
    Fault fault;
    Learnt *old = learnt_read(text.data, chess, LEARNT_SAME_RULES, &fault);
    assert_null(learnt_read(text.data, wide, LEARNT_SAME_RULES, &fault));
    Learnt *new = learnt_read(text.data, wide, LEARNT_ADAPTED, &fault);
    assert_memory_equal(row_of(new->net, wide, "n", "f6"), row_of(old->net, chess, "n", "f6"),
                        sizeof(Row));
    assert_memory_equal(row_of(new->net, wide, "n", "j6"), &(Row){0}, sizeof(Row));
    assert_memory_equal(row_of(new->net, wide, "A", "f6"), &(Row){0}, sizeof(Row));
    assert_true(old->net->aspects.count > 1);
    for (int aspect = 0; aspect < old->net->aspects.count; aspect++) {
        assert_string_equal(image_of(new->net, wide, aspect, "f6"),
                            image_of(old->net, chess, aspect, "f6"));
        assert_string_equal(image_of(new->net, wide, aspect, "j6"), "j6");
    }
    assert_memory_equal(new->net->outputs, old->net->outputs, sizeof old->net->outputs);
    learnt_free(new);
    learnt_free(old);
    text_free(&text);
    variant_free(wide);
    variant_free(chess);
}

static void put_at_home(const Variant *variant, uint64_t seed, const char *wanted) {
    Text path = {0}, text = file_of(variant, seed);
    Fault fault;
    assert_true(learnt_home(variant, &path, &fault));
    assert_contains(path.data, wanted);
    assert_true(file_make_folders(path.data, &fault));
    put_file(path.data, text.data);
    text_free(&text);
    text_free(&path);
}

// A `seed` of 0 is for none.
static void expect_found(const Variant *variant, int64_t seed, const char *words) {
    Fault warning;
    Learnt *learnt = learnt_find(variant, &warning);
    assert_int_equal(learnt != NULL ? learnt->facts.seconds : 0, seed);
    assert_int_equal(warning.message[0] == '\0', words[0] == '\0');
    assert_contains(warning.message, words);
    learnt_free(learnt);
}

static void files_are_found_where_they_are_put(void **state) {
    setenv("XDG_DATA_HOME", *state, true);
    put_file("mine.yaml", "{extends: chess, first: black}");
    Variant *mine = open_game("./mine.yaml");
    Variant *draft = open_text("{extends: chess, first: black, name: Draft}");
    Variant *changed = variant_open(&(Request){.name = "./mine.yaml",
                                               .changes = &(const char *){"board.wrap=files"},
                                               .change_count = 1},
                                    NULL);
    expect_found(mine, 0, "");
    put_at_home(draft, 1, "/ferz/learnt/");
    expect_found(mine, 1, "");
    put_at_home(mine, 2, "./mine.learnt");
    expect_found(mine, 2, "");
    expect_found(changed, 0, "");
    put_at_home(changed, 3, "/ferz/learnt/mine-");
    expect_found(changed, 3, "");
    put_file("mine.learnt", "Ferz learnt evaluation, format 1\n");
    expect_found(mine, 1, "`./mine.learnt` is damaged");
    variant_free(changed);
    variant_free(draft);
    variant_free(mine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nets_are_summed_and_filed_exactly),
        cmocka_unit_test(and_so_under_random_rules),
        cmocka_unit_test(a_file_of_format_1_gives_the_score_that_it_always_did),
        cmocka_unit_test(the_hash_is_of_the_rules_alone),
        cmocka_unit_test(bad_files_are_refused),
        cmocka_unit_test(a_changed_game_starts_from_what_matches),
        cmocka_unit_test_setup_teardown(files_are_found_where_they_are_put, enter_scratch,
                                        leave_scratch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
