#include "cli/match_plan.h"

#include "base/ascii.h"
#include "base/os.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "notation/typed.h"
#include "protocol/host.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    USUAL_GAMES = 100,
    USUAL_MARGIN_MS = 100,
    USUAL_TIMEOUT_MS = 60000,
    USUAL_SCORE_MOVES = 5,
    USUAL_DRAW_AFTER = 40,
    MOST_SECONDS = 1000000,
    MOST_ELO = 1000,
};

static const char USUAL_CLOCK[] = "10+0.1";
static const double USUAL_SPRT_ERROR = 0.05;

static const Flag games_flag =
    NUMBER_FLAG("--games", "N", 2, MAX_MATCH_GAMES, "an even number of games (default 100)");
static const Flag concurrency_flag =
    NUMBER_FLAG("--concurrency", "N", 1, MAX_THREADS, "play this many games at once (default 1)");
static const Flag sprt_flag = {.name = "--sprt",
                               .value = "ELO0,ELO1",
                               .help = "stop once one of these leads fits clearly better"};
static const Flag clock_flag = {.name = "--clock",
                                .value = "[MOVES/]BASE[+INC]",
                                .help = "each side's time, in seconds (default 10+0.1)",
                                .excludes = FLAG_LIST(&time_flag, &nodes_flag)};
static const Flag margin_flag =
    NUMBER_FLAG("--margin", "MS", 0, INT32_MAX, "how late a move may be (default 100)");
static const Flag timeout_flag =
    NUMBER_FLAG("--timeout", "MS", 1, INT32_MAX, "the wait for an untimed answer (default 60000)");
const Flag match_openings_flag = {
    .name = "--openings",
    .value = "FILE",
    .help = "take the openings from a PGN, FEN or EPD file",
    .excludes = FLAG_LIST(&fen_flag, &setup_flag, &first_flag, &moves_flag, &seed_flag)};
const Flag match_plies_flag = NUMBER_FLAG("--opening-plies", "N", 0, MAX_GAME_PLIES,
                                          "length of an opening (default 8, or all of a file's)");
static const Flag most_moves_flag =
    NUMBER_FLAG("--max-moves", "N", 1, MAX_GAME_PLIES, "call it a draw after this many moves each");
static const Flag win_score_flag = NUMBER_FLAG("--win-score", "CP", 1, PLAYER_MATE_SCORE,
                                               "call it a win when both engines see this lead");
static const Flag draw_score_flag = NUMBER_FLAG("--draw-score", "CP", 0, PLAYER_MATE_SCORE,
                                                "call it a draw when neither sees more than this");
static const Flag score_moves_flag = NUMBER_FLAG(
    "--score-moves", "N", 1, MAX_GAME_PLIES, "moves for which the scores must agree (default 5)");
static const Flag draw_after_flag = NUMBER_FLAG("--draw-after", "N", 0, MAX_GAME_PLIES,
                                                "moves before a draw by scores (default 40)");
static const Flag engine_threads_flag =
    NUMBER_FLAG("--threads", "N", 1, MAX_THREADS, "each engine's threads (default 1)");
static const Flag option_flag = {.name = "--option",
                                 .value = "NAME=VALUE",
                                 .help = "set an option of both engines; may be repeated",
                                 .repeats = true};
const Flag match_pgn_flag = {.name = "--pgn",
                             .value = "FILE",
                             .writes = WRITES_FILE,
                             .help = "add each game to this file as it ends"};
const Flag match_log_flag = {.name = "--log",
                             .value = "FILE",
                             .writes = WRITES_FILE,
                             .help = "add all that is said to and by the engines"};

// A flag for the first engine and its twin for the second.
#define ENGINE_FLAGS(name_, help_, ...)                                                            \
    {                                                                                              \
        {.name = name_ "1", .help = "the first engine's " help_, __VA_ARGS__},                     \
            {.name = name_ "2", .help = "the second engine's", __VA_ARGS__},                       \
    }

static const Flag option_flags[] =
    ENGINE_FLAGS("--option", "option; may be repeated", .value = "NAME=VALUE", .repeats = true);
static const Flag name_flags[] = ENGINE_FLAGS("--name", "name in the results", .value = "NAME");
static const Flag variant_flags[] =
    ENGINE_FLAGS("--variant", "own name for the game", .value = "NAME");
// The choices are in the order of PlayerProtocol.
static const Flag protocol_flags[] =
    ENGINE_FLAGS("--protocol", "protocol (default: try both)", .value = "uci|xboard",
                 .choices = WORD_LIST("uci", "xboard"));

#define BOTH(flags) &(flags)[0], &(flags)[1]

const Flag *const match_flags[] = {
    POSITION_FLAGS,     &match_openings_flag, &match_plies_flag,    &games_flag,
    &concurrency_flag,  &sprt_flag,           &clock_flag,          &time_flag,
    &nodes_flag,        &depth_flag,          &margin_flag,         &timeout_flag,
    &most_moves_flag,   &win_score_flag,      &draw_score_flag,     &score_moves_flag,
    &draw_after_flag,   &hash_flag,           &engine_threads_flag, &option_flag,
    BOTH(option_flags), BOTH(name_flags),     BOTH(variant_flags),  BOTH(protocol_flags),
    &match_pgn_flag,    &match_log_flag,      &json_flag,           NULL};

// Reads a plain decimal number at `*cursor`, and moves past it.
static bool read_decimal(const char **cursor, double *number) {
    const char *start = *cursor;
    const char *digits = start + (*start == '-');
    char *end = NULL;
    *number = strtod(start, &end);
    *cursor = end;
    return end > start && end == digits + strspn(digits, "0123456789.");
}

static bool read_seconds(const char **cursor, int64_t *milliseconds) {
    double seconds = 0;
    if (!read_decimal(cursor, &seconds) || seconds < 0 || seconds > MOST_SECONDS)
        return false;
    *milliseconds = llround(seconds * 1000);
    return *milliseconds > 0 || seconds == 0;
}

static bool read_clock(const char *text, Pace *pace, Fault *fault) {
    const char *at = text;
    bool ok = true;
    if (strchr(text, '/') != NULL) {
        char *end = NULL;
        long moves = ascii_is_digit(*at) ? strtol(at, &end, 10) : 0;
        at = end;
        ok = moves > 0 && moves <= MAX_GAME_PLIES && typed_skip(&at, '/');
        pace->period_moves = ok ? (int)moves : 0;
    }
    if (ok && read_seconds(&at, &pace->base_ms) && pace->base_ms > 0 &&
        (!typed_skip(&at, '+') || read_seconds(&at, &pace->increment_ms)) && *at == '\0')
        return true;
    fault_set(fault, 0, "--clock must be %s, in seconds from 0.001 to %d, not `%s`",
              clock_flag.value, MOST_SECONDS, text);
    return fault_hint(fault, "10+0.1 is 10 seconds and a tenth more for each move; 40/60 is a "
                             "minute for each 40 moves");
}

static bool read_pace(const Arguments *arguments, Pace *pace, Fault *fault) {
    *pace = (Pace){
        .move_ms = (int64_t)arguments_number(arguments, &time_flag, 0),
        .nodes = arguments_number(arguments, &nodes_flag, 0),
        .depth = (int)arguments_number(arguments, &depth_flag, 0),
        .margin_ms = (int64_t)arguments_number(arguments, &margin_flag, USUAL_MARGIN_MS),
        .timeout_ms = (int64_t)arguments_number(arguments, &timeout_flag, USUAL_TIMEOUT_MS),
    };
    if (pace->move_ms > 0 && pace->nodes > 0)
        return fault_set(fault, 0, "--time and --nodes cannot be used together");
    const char *clock = arguments_text(arguments, &clock_flag);
    if (clock == NULL && pace->move_ms == 0 && pace->nodes == 0 && pace->depth == 0)
        clock = USUAL_CLOCK;
    return clock == NULL || read_clock(clock, pace, fault);
}

static bool read_sprt(const char *text, Sprt *sprt, Fault *fault) {
    *sprt = (Sprt){.alpha = USUAL_SPRT_ERROR, .beta = USUAL_SPRT_ERROR};
    const char *at = text;
    bool ok =
        read_decimal(&at, &sprt->elo0) && typed_skip(&at, ',') && read_decimal(&at, &sprt->elo1);
    if (ok && typed_skip(&at, ','))
        ok = read_decimal(&at, &sprt->alpha) && typed_skip(&at, ',') &&
             read_decimal(&at, &sprt->beta);
    if (!ok || *at != '\0')
        return fault_set(fault, 0, "--sprt must be ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, not `%s`",
                         text);
    if (sprt->elo0 >= sprt->elo1 || sprt->elo0 < -MOST_ELO || sprt->elo1 > MOST_ELO)
        return fault_set(fault, 0, "in --sprt, ELO0 must be below ELO1, and both within %d of 0",
                         MOST_ELO);
    if (sprt->alpha <= 0 || sprt->alpha >= 0.5 || sprt->beta <= 0 || sprt->beta >= 0.5)
        return fault_set(fault, 0, "in --sprt, ALPHA and BETA must be between 0 and 0.5");
    return true;
}

static bool read_adjudication(const Arguments *arguments, Adjudication *rules, Fault *fault) {
    bool draws = arguments_have(arguments, &draw_score_flag);
    *rules = (Adjudication){
        .most_moves = (int)arguments_number(arguments, &most_moves_flag, 0),
        .win_score = (int)arguments_number(arguments, &win_score_flag, 0),
        .draw_score = draws ? (int)arguments_number(arguments, &draw_score_flag, 0) : -1,
        .draw_after = (int)arguments_number(arguments, &draw_after_flag, USUAL_DRAW_AFTER),
        .score_moves = (int)arguments_number(arguments, &score_moves_flag, USUAL_SCORE_MOVES),
    };
    if (!draws && arguments_have(arguments, &draw_after_flag))
        return fault_set(fault, 0, "--draw-after needs --draw-score");
    if (!draws && rules->win_score == 0 && arguments_have(arguments, &score_moves_flag))
        return fault_set(fault, 0, "--score-moves needs --win-score or --draw-score");
    return true;
}

// Cuts a command at spaces, but not inside quotes or after a backslash. Each word ends in a NUL.
static bool split_command(const char *command, Text *letters, Fault *fault) {
    char quote = 0;
    bool in_word = false;
    for (const char *at = command; *at != '\0'; at++) {
        bool is_gap = quote == 0 && ascii_is_space(*at);
        if (is_gap && in_word)
            text_add_bytes(letters, "", 1);
        in_word = !is_gap;
        if (quote != 0 ? *at == quote : *at == '"' || *at == '\'') {
            quote = quote != 0 ? 0 : *at;
        } else if (!is_gap) {
            at += *at == '\\' && quote == 0 && at[1] != '\0';
            text_add_bytes(letters, at, 1);
        }
    }
    if (in_word)
        text_add_bytes(letters, "", 1);
    if (quote != 0)
        return fault_set(fault, 0, "the command `%s` has a %c that is never closed", command,
                         quote);
    return letters->length > 0 || letters->failed ||
           fault_set(fault, 0, "an ENGINE is a command, and cannot be empty");
}

// The engine `ferz` is this very program, with the rules of the match.
static bool is_ourselves(const Arguments *arguments, int engine) {
    return strcmp(arguments->operands[1 + engine], "ferz") == 0;
}

static void name_ourselves(const Arguments *arguments, Text *letters) {
    text_clear(letters);
    char program[PATH_MAX];
    bool is_found = self_program(program);
    text_printf(letters, "%s%cuci%c", is_found ? program : "ferz", 0, 0);
    int count = 0;
    const char *const *changes = arguments_all(arguments, &set_flag, &count);
    for (int i = 0; i < count; i++)
        text_printf(letters, "%s=%s%c", set_flag.name, changes[i], 0);
    text_printf(letters, "--%c%s%c", 0, arguments->operands[0], 0);
}

static char **list_words(const Text *letters) {
    char **words = letters->failed ? NULL : (char **)calloc(letters->length + 1, sizeof *words);
    for (size_t at = 0, count = 0; words != NULL && at < letters->length;
         at += strlen(letters->data + at) + 1)
        words[count++] = letters->data + at;
    return words;
}

static const char **list_options(const Arguments *arguments, int engine, int *count) {
    const char **options =
        (const char **)calloc((size_t)arguments->flag_count + 1, sizeof *options);
    *count = 0;
    for (int own = 0; options != NULL && own < 2; own++) {
        int given = 0;
        const char *const *values =
            arguments_all(arguments, own ? &option_flags[engine] : &option_flag, &given);
        for (int i = 0; i < given; i++)
            options[(*count)++] = values[i];
    }
    return options;
}

static bool read_engine(Planning *planning, const Arguments *arguments, int engine, Fault *fault) {
    const char *command = arguments->operands[1 + engine];
    if (!split_command(command, &planning->letters[engine], fault))
        return false;
    if (is_ourselves(arguments, engine))
        name_ourselves(arguments, &planning->letters[engine]);
    PlayerSetup *setup = &planning->plan.setups[engine];
    planning->words[engine] = list_words(&planning->letters[engine]);
    planning->options[engine] = list_options(arguments, engine, &setup->option_count);
    planning->plan.names[engine] = arguments_text(arguments, &name_flags[engine]);
    setup->words = planning->words[engine];
    setup->options = planning->options[engine];
    setup->protocol =
        (PlayerProtocol)arguments_number(arguments, &protocol_flags[engine], PLAYER_EITHER);
    setup->variant_name = arguments_text(arguments, &variant_flags[engine]);
    setup->hash_mib = (int)flags_hash_mib(arguments);
    setup->threads = (int)arguments_number(arguments, &engine_threads_flag, 1);
    return true;
}

// A line break would start a command of its own in the engine's input.
static bool check_one_line(const Arguments *arguments, Fault *fault) {
    const Flag *const *sent = FLAG_LIST(&option_flag, BOTH(option_flags), BOTH(variant_flags));
    for (; *sent != NULL; sent++) {
        int count = 0;
        const char *const *values = arguments_all(arguments, *sent, &count);
        for (int i = 0; i < count; i++)
            if (values[i][0] == '\0' || strpbrk(values[i], "\r\n") != NULL)
                return fault_set(fault, 0, "%s needs a value of one line", (*sent)->name);
    }
    return true;
}

static bool read_plan(Planning *planning, const Arguments *arguments, Fault *fault) {
    MatchPlan *plan = &planning->plan;
    const char *sprt = arguments_text(arguments, &sprt_flag);
    plan->sprt = sprt != NULL ? &planning->sprt : NULL;
    plan->games =
        (int)arguments_number(arguments, &games_flag, sprt != NULL ? MAX_MATCH_GAMES : USUAL_GAMES);
    plan->concurrency = (int)arguments_number(arguments, &concurrency_flag, 1);
    plan->openings.seed = arguments_number(arguments, &seed_flag, 0);
    plan->openings.plies = (int)arguments_number(arguments, &match_plies_flag, USUAL_OPENING_PLIES);
    if (plan->games % 2 != 0)
        return fault_set(fault, 0, "--games must be even, since each opening is played twice");
    return (sprt == NULL || read_sprt(sprt, &planning->sprt, fault)) &&
           read_pace(arguments, &plan->pace, fault) &&
           read_adjudication(arguments, &plan->adjudication, fault) &&
           check_one_line(arguments, fault) && read_engine(planning, arguments, 0, fault) &&
           read_engine(planning, arguments, 1, fault);
}

Status planning_read(Planning *planning, const Arguments *arguments) {
    Fault fault;
    if (!read_plan(planning, arguments, &fault))
        return arguments_refuse(arguments, &fault);
    for (int engine = 0; engine < ENGINES; engine++)
        if (planning->words[engine] == NULL || planning->options[engine] == NULL)
            return report_no_memory();
    return STATUS_OK;
}

// The value that is last given to an option, or NULL.
static const char *option_value(const PlayerSetup *setup, const char *name) {
    const char *value = NULL;
    for (int i = 0; i < setup->option_count; i++) {
        const char *option = setup->options[i];
        size_t length = strcspn(option, " =");
        const char *sign = option + length + strspn(option + length, " ");
        if (length == strlen(name) && strncasecmp(option, name, length) == 0 && *sign == '=')
            value = sign + 1 + strspn(sign + 1, " ");
    }
    return value;
}

void planning_report_learnt(const Planning *planning, const Arguments *arguments,
                            const Variant *variant) {
    Fault told = {0};
    for (int engine = 0; engine < ENGINES; engine++) {
        if (!is_ourselves(arguments, engine))
            continue;
        const char *is_on = option_value(&planning->plan.setups[engine], OPTION_USE_LEARNT);
        const char *path = option_value(&planning->plan.setups[engine], OPTION_LEARNT_FILE);
        LearntChoice choice = {.is_off = is_on != NULL &&
                                         word_index(is_on, WORD_LIST("false", "0", "off")) >= 0,
                               .path = path != NULL && path[0] != '\0' ? path : NULL};
        Fault warning;
        Learnt *learnt = learnt_choose(variant, choice, &warning);
        report_learnt(engine == 0 ? "the first engine" : "the second engine", learnt,
                      strcmp(warning.message, told.message) != 0 ? &warning : &(Fault){0});
        told = warning;
        learnt_free(learnt);
    }
}

void planning_free(Planning *planning) {
    for (int engine = 0; engine < ENGINES; engine++) {
        text_free(&planning->letters[engine]);
        free((void *)planning->words[engine]);
        free((void *)planning->options[engine]);
    }
}
