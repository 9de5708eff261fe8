#include "cli/flags.h"

#include "base/os.h"
#include "cli/output.h"
#include "game/shuffle.h"
#include "notation/move_text.h"
#include "notation/open.h"
#include "protocol/host.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const Flag set_flag = {.name = "--set",
                       .value = "KEY.PATH=YAML",
                       .help = "change a rule; may be repeated",
                       .repeats = true};
const Flag setup_flag = {
    .name = "--setup", .value = "NAME", .help = "start from one of the game's named set-ups"};
// The choices are in the order of Side.
const Flag first_flag = {.name = "--first",
                         .value = "white|black",
                         .help = "who moves first",
                         .choices = WORD_LIST("white", "black")};
const Flag fen_flag = {.name = "--fen",
                       .value = "FEN",
                       .help = "start from this position",
                       .excludes = FLAG_LIST(&setup_flag, &first_flag)};
const Flag moves_flag = {.name = "--moves",
                         .value = "\"M1 M2 ...\"",
                         .help = "play these moves first, in coordinates or SAN"};
const Flag json_flag = {.name = "--json", .help = "write the result as JSON"};

const Flag level_flag = NUMBER_FLAG("--level", "N", LEVEL_BEGINNER, LEVEL_FULL,
                                    "strength, from 1 (beginner) to 8 (full)");
const Flag time_flag =
    NUMBER_FLAG("--time", "MS", 1, INT32_MAX, "think for at most this many milliseconds a move");
const Flag depth_flag =
    NUMBER_FLAG("--depth", "N", 1, MAX_SEARCH_DEPTH, "look at most this many plies ahead");
const Flag nodes_flag =
    NUMBER_FLAG("--nodes", "N", 1, INT64_MAX, "look at about this many positions a move");
const Flag threads_flag =
    NUMBER_FLAG("--threads", "N", 1, MAX_THREADS, "work on this many threads (default 1)");
const Flag hash_flag =
    NUMBER_FLAG("--hash", "MIB", 1, MAX_HASH_MIB, "an engine's hash table (default 16)");
const Flag seed_flag =
    NUMBER_FLAG("--seed", "N", 0, UINT64_MAX, "fix a shuffled set-up, and any chance choices");
const Flag learnt_flag = {.name = "--learnt",
                          .value = "FILE",
                          .help = "use this learnt file, not the game's own",
                          .excludes = FLAG_LIST(&no_learnt_flag)};
const Flag no_learnt_flag = {.name = "--no-learnt", .help = "use no learnt file"};

const Flag *flags_first_given(const Arguments *arguments, const Flag *const *flags) {
    while (*flags != NULL && !arguments_have(arguments, *flags))
        flags++;
    return *flags;
}

Request flags_request(const Arguments *arguments, const char *name) {
    Request request = {.name = name, .fen = arguments_text(arguments, &fen_flag)};
    request.changes = arguments_all(arguments, &set_flag, &request.change_count);
    return request;
}

SearchOptions flags_search(const Arguments *arguments, SearchOptions usual) {
    SearchOptions options = usual;
    options.depth = (int)arguments_number(arguments, &depth_flag, 0);
    options.nodes = arguments_number(arguments, &nodes_flag, 0);
    uint64_t usual_time = options.depth > 0 || options.nodes > 0 ? 0 : (uint64_t)usual.time_ms;
    options.time_ms = (int64_t)arguments_number(arguments, &time_flag, usual_time);
    options.threads = (int)arguments_number(arguments, &threads_flag, 1);
    options.level = (int)arguments_number(arguments, &level_flag, (uint64_t)usual.level);
    options.seed = arguments_number(arguments, &seed_flag, usual.seed);
    return options;
}

bool flags_read_shard(const char *text, int *shard, int *shards, Fault *fault) {
    enum { DECIMAL = 10 };
    char *end = NULL;
    long own = strtol(text, &end, DECIMAL);
    long all = *end == '/' ? strtol(end + 1, &end, DECIMAL) : 0;
    if (*end != '\0' || own < 1 || own > all || all > MAX_PLAYTEST_GAMES)
        return fault_set(fault, 0,
                         "--shard must be I/N, with I from 1 to N and N at most %d, not `%s`",
                         MAX_PLAYTEST_GAMES, text);
    *shard = (int)own;
    *shards = (int)all;
    return true;
}

bool flags_read_minutes(const Arguments *arguments, const Flag *flag, int64_t *time_ms,
                        Fault *fault) {
    const char *text = arguments_text(arguments, flag);
    if (text == NULL)
        return true;
    char *end = NULL;
    double minutes = strtod(text, &end);
    if (text[strspn(text, "0123456789.")] != '\0' || *end != '\0' || minutes <= 0 ||
        minutes > MAX_LEARNING_MINUTES)
        return fault_set(fault, 0,
                         "%s must be a number above 0 and at most %d, such as 3 or 0.5, not `%s`",
                         flag->name, MAX_LEARNING_MINUTES, text);
    *time_ms = (int64_t)ceil(minutes * MINUTE_MS);
    return true;
}

size_t flags_hash_mib(const Arguments *arguments) {
    return arguments_number(arguments, &hash_flag, ENGINE_DEFAULT_HASH_MIB);
}

LearntChoice flags_learnt(const Arguments *arguments) {
    return (LearntChoice){.is_off = arguments_have(arguments, &no_learnt_flag),
                          .path = arguments_text(arguments, &learnt_flag)};
}

void report_learnt(const char *user, const Learnt *learnt, const Fault *warning) {
    if (warning->message[0] != '\0')
        report_note("warning: %s, so it is not used", warning->message);
    if (warning->hint[0] != '\0')
        report_hint("%s", warning->hint);
    if (learnt == NULL)
        return;
    Text words = {0};
    learnt_describe(learnt, &words);
    report_note("note: %s uses %s", user, text_string(&words));
    text_free(&words);
}

Variant *opening_variant(const Request *request) {
    Diagnostics diagnostics = {0};
    Variant *variant = variant_open(request, &diagnostics);
    report_diagnostics(&diagnostics);
    return variant;
}

bool opening_shuffles(const Arguments *arguments, const Variant *variant) {
    return variant_shuffles(variant) && !arguments_have(arguments, &fen_flag) &&
           !arguments_have(arguments, &setup_flag);
}

static Status read_start(const Arguments *arguments, const Variant *variant, const uint64_t *seed,
                         Position *position) {
    Side first = (Side)arguments_number(arguments, &first_flag, WHITE);
    Start start = {.fen = arguments_text(arguments, &fen_flag),
                   .setup = arguments_text(arguments, &setup_flag),
                   .first = arguments_have(arguments, &first_flag) ? &first : NULL,
                   .seed = seed,
                   .is_problem = arguments->command == &solve_command};
    Fault warning;
    Fault fault;
    if (!start_resolve(variant, start, position, &warning, &fault)) {
        if (start.fen != NULL)
            return report_fault_in(fen_flag.name, start.fen, &fault);
        return start.setup != NULL ? report_fault_in(setup_flag.name, start.setup, &fault)
                                   : report_fault(&fault);
    }
    if (warning.message[0] != '\0')
        report_note("warning: in %s, %s", fen_flag.name, warning.message);
    // A command that searches has another use for the seed.
    if (seed != NULL && !opening_shuffles(arguments, variant) &&
        command_flag(arguments->command, level_flag.name) == NULL)
        report_note("warning: --seed does nothing here, since %s",
                    variant_shuffles(variant) ? "the position is given"
                                              : "this game has no `shuffle`");
    return STATUS_OK;
}

Game *opening_game(const Arguments *arguments, const Variant *variant, const uint64_t *seed) {
    Position start;
    if (read_start(arguments, variant, seed, &start) != STATUS_OK)
        return NULL;
    Game *game = game_new(&start);
    if (game == NULL) {
        report_no_memory();
        return NULL;
    }
    Fault fault;
    const char *moves = arguments_text(arguments, &moves_flag);
    if (moves == NULL || line_play(game, moves, &fault))
        return game;
    report_fault_in(moves_flag.name, moves, &fault);
    game_free(game);
    return NULL;
}

Status opening_position(const Arguments *arguments, const Variant *variant, Position *position) {
    Game *game = opening_game(arguments, variant, NULL);
    if (game == NULL)
        return STATUS_FAILED;
    *position = game->position;
    game_free(game);
    return STATUS_OK;
}

static void show_note(const char *message, void *context) {
    (void)context;
    report_note("note: %s", message);
}

Tablebase *opening_tables(const Variant *variant) {
    Tablebase *tables = tablebase_new(
        variant,
        (TablebaseOptions){.uses_cache = true, .threads = cores_count(), .note = show_note});
    if (tables == NULL)
        report_no_memory();
    return tables;
}

Status opening_run(const Arguments *arguments,
                   Status (*use)(const Arguments *arguments, const Game *game)) {
    Request request = flags_request(arguments, arguments->operands[0]);
    Variant *variant = opening_variant(&request);
    if (variant == NULL)
        return STATUS_FAILED;
    Status status = STATUS_FAILED;
    uint64_t seed = arguments_number(arguments, &seed_flag, 0);
    Game *game =
        opening_game(arguments, variant, arguments_have(arguments, &seed_flag) ? &seed : NULL);
    Tablebase *tables = game != NULL ? opening_tables(variant) : NULL;
    if (tables != NULL) {
        game_use_tables(game, tables);
        status = use(arguments, game);
    }
    game_free(game);
    tablebase_free(tables);
    variant_free(variant);
    return status;
}
