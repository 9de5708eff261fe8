// A learnt file, which is given the checksum that it needs. Whatever its weights, they must be
// summed exactly, searched with, and read back as they are written.
#include "engine/learn/format.h"
#include "fuzz/fuzz.h"
#include "support/nets.h"

#include <inttypes.h>
#include <stdlib.h>

static void check_net(const Variant *variant, const Net *net) {
    Game *game = random_game(variant, 1, 12);
    const Reading reading = {{MOST_GAUGE, -MOST_GAUGE, 1, -1}, .score = -1000000, .phase = 100};
    assert_int_equal(net->infer(net, &(Accumulator){0}, &game->position, &reading),
                     slow_inference(net, &game->position, &reading));
    Engine *engine = engine_new(variant, 0);
    SearchReport report;
    engine_use_net(engine, net);
    assert_true(engine_search(engine, game, &(SearchOptions){.nodes = 300}, &report));
    assert_int_equal(report.line_length > 0, game->legal_count > 0);
    engine_free(engine);
    game_free(game);
}

static void check_reads_back(const Variant *variant, const Learnt *learnt) {
    Text text = {0};
    Fault fault;
    learnt_write(learnt->net, variant, &learnt->facts, &text);
    Learnt *again = learnt_read(text.data, variant, LEARNT_SAME_RULES, &fault);
    assert_non_null(again);
    assert_true(memcmp(again->net, learnt->net, net_size(learnt->net->inputs)) == 0);
    learnt_free(again);
    text_free(&text);
}

void fuzz_text(char *text) {
    const Variant *variant = fuzz_pick_game(&text);
    Text sealed = {0};
    text_printf(&sealed, "%s\nchecksum: %" PRIx64, text, learnt_checksum(text, strlen(text)));
    Fault fault;
    Learnt *learnt = learnt_read(sealed.data, variant, LEARNT_ADAPTED, &fault);
    if (learnt != NULL) {
        check_net(variant, learnt->net);
        check_reads_back(variant, learnt);
    } else {
        fuzz_check_fault(&fault, text);
    }
    learnt_free(learnt);
    text_free(&sealed);
}
