// /api/search: the engine's best lines.
#include "engine/search/search.h"
#include "notation/move_text.h"
#include "service/bounds.h"
#include "service/replay.h"
#include "service/routes.h"
#include "json/learnt.h"

enum { USUAL_TIME_MS = 1000 };

// Those of the last depth that was finished.
typedef struct {
    SearchReport reports[MAX_SERVED_LINES];
    int count;
} Lines;

static void note_line(const SearchReport *report, void *context) {
    Lines *lines = context;
    lines->reports[report->rank - 1] = *report;
    lines->count = report->rank;
}

static json_t *describe_line(const Position *start, const SearchReport *report) {
    json_t *moves = json_from_line(start, report->line, report->line_length);
    Text san = {0};
    line_write(start, report->line, report->line_length, &san);
    bool is_forced = report->mate != 0;
    return json_pack("{so so so so}", "score",
                     is_forced ? json_null() : json_integer(report->score), "mate",
                     is_forced ? json_integer(report->mate) : json_null(), "moves", moves, "san",
                     json_from_text(&san));
}

// Scores of two depths cannot be ranked, so only a lone line may come from one that was cut short.
static json_t *describe(const Position *start, const SearchReport *last, const Lines *lines) {
    const SearchReport *best = lines->count > 1 ? lines->reports : last;
    Move move = best->line_length > 0 ? best->line[0] : NO_MOVE;
    json_t *list = json_array();
    if (move != NO_MOVE)
        json_push(&list, describe_line(start, best));
    for (int i = 1; i < lines->count; i++)
        json_push(&list, describe_line(start, &lines->reports[i]));
    return json_pack("{so si sI so}", "bestmove", json_from_move(start, move), "depth", last->depth,
                     "nodes", (json_int_t)last->nodes, "lines", list);
}

static json_t *search(Call *call, const atomic_bool *stop, void *context) {
    const Game *game = context;
    Lines lines = {0};
    int depth = (int)call_number(call, "depth", 0);
    SearchOptions options = {
        .depth = depth,
        .time_ms = call_number(call, "time_ms", depth > 0 ? MAX_SERVED_TIME_MS : USUAL_TIME_MS),
        .lines = (int)call_number(call, "lines", 1),
        .level = (int)call_number(call, "level", LEVEL_FULL),
        .seed = (uint64_t)call_number(call, "seed", 0),
        .stop = stop,
        .uses_tables = true,
        .progress = note_line,
        .context = &lines,
    };
    // A search to a depth gets a new engine, and so the same answer every time.
    Duty duty = options.lines > 1 ? DUTY_ANALYSIS : DUTY_PLAY;
    const Variant *variant = game->position.variant;
    KeptEngine *kept = depth == 0 ? loan_swap_engine(&call->loan, duty, NULL) : NULL;
    if (kept == NULL)
        kept = kept_engine_new(variant);
    if (kept == NULL)
        return NULL;
    LearntChoice choice = loan_learnt(&call->loan);
    choice.is_off |= json_is_false(call_field(call, "learnt"));
    learnt_follow(&kept->watch, kept->engine, variant, choice);
    SearchReport best;
    json_t *answer = engine_search(kept->engine, game, &options, &best)
                         ? describe(&game->position, &best, &lines)
                         : NULL;
    const char *warning = kept->watch.warning.message;
    json_put(&answer, "learnt", json_from_learnt(kept->watch.learnt));
    json_put(&answer, "learnt_warning", json_from_string(warning[0] != '\0' ? warning : NULL));
    kept_engine_free(depth == 0 ? loan_swap_engine(&call->loan, duty, kept) : kept);
    return answer;
}

json_t *answer_search(Call *call) {
    Game *game = replay_all(call);
    if (game == NULL)
        return NULL;
    json_t *answer = call_in_turn(call, search, game);
    game_free(game);
    return answer;
}
