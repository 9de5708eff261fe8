#include "base/words.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "cli/play/session.h"
#include "cli/signals.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_LEVEL = 3, USUAL_TIME_MS = 1000, USUAL_SEEDS = 1000000 };

static const Flag load_flag = {.name = "--load",
                               .value = "FILE",
                               .help = "resume a game from a PGN file",
                               .excludes =
                                   FLAG_LIST(&fen_flag, &setup_flag, &first_flag, &moves_flag)};
static const Flag game_flag =
    NUMBER_FLAG("--game", "N", 1, INT32_MAX, "which game of the file, if it has several");

typedef struct {
    const char *variant; // NULL if the PGN is to say
    const char *pgn;     // NULL for a new game
} Origin;

static bool is_pgn_name(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending != NULL && word_equal(ending, ".pgn");
}

static bool read_start(const Arguments *arguments, Origin *start, Fault *fault) {
    const char *operand = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    *start = (Origin){operand, arguments_text(arguments, &load_flag)};
    if (operand != NULL && is_pgn_name(operand)) {
        if (start->pgn != NULL)
            return fault_set(fault, 0, "--load and `%s` both name a saved game", operand);
        *start = (Origin){NULL, operand};
        for (const Flag *const *flag = load_flag.excludes; *flag != NULL; flag++)
            if (arguments_have(arguments, *flag))
                return fault_set(fault, 0, "%s cannot be used with a saved game", (*flag)->name);
    }
    if (start->variant == NULL && start->pgn == NULL) {
        fault_set(fault, 0, "`ferz play` needs a VARIANT or a saved game");
        return fault_hint(fault, "try `ferz play chess`; `ferz list` gives the other games");
    }
    if (start->variant == NULL && arguments_have(arguments, &set_flag)) {
        fault_set(fault, 0, "--set needs a VARIANT to change");
        return fault_hint(fault, "write `ferz play VARIANT --set ... --load FILE`");
    }
    if (start->pgn == NULL && arguments_have(arguments, &game_flag))
        return fault_set(fault, 0, "--game picks a game from a PGN file, and none is given");
    return true;
}

static bool open_new(const Arguments *arguments, const Request *request, Session *session) {
    Variant *variant = opening_variant(request);
    // Moves are meant for a known set-up, so with them only --seed shuffles.
    bool shuffles =
        variant != NULL && opening_shuffles(arguments, variant) &&
        (arguments_have(arguments, &seed_flag) || !arguments_have(arguments, &moves_flag));
    Game *game = variant != NULL
                     ? opening_game(arguments, variant, shuffles ? &session->search.seed : NULL)
                     : NULL;
    Record *record = game != NULL ? record_of_game(game) : NULL;
    if (game != NULL && record == NULL)
        report_no_memory();
    game_free(game);
    if (record == NULL) {
        variant_free(variant);
        return false;
    }
    session_remember_request(session, request);
    session_begin(session, variant, record, shuffles);
    return true;
}

static bool open_saved(const Arguments *arguments, const char *path, const Request *request,
                       Session *session) {
    if (!saving_load(session,
                     &(PgnRequest){.name = path,
                                   .number = (int)arguments_number(arguments, &game_flag, 0),
                                   .rules = request->name != NULL ? request : NULL}))
        return false;
    if (request->name != NULL && !request_names(request, session->variant))
        report_note("warning: this is a game of %s, so %s is not used; `reload %s` moves it there",
                    session->variant->document.id, request->name, request->name);
    session->people = (People)arguments_number(arguments, &side_flag, session->people);
    session->search = flags_search(arguments, session->search);
    session_seat_players(session);
    session_face_player(session);
    return true;
}

static Status run(const Arguments *arguments) {
    Origin start;
    Fault fault;
    if (!read_start(arguments, &start, &fault))
        return arguments_refuse(arguments, &fault);
    SearchOptions usual = {.level = USUAL_LEVEL,
                           .time_ms = USUAL_TIME_MS,
                           .seed = random_mix((uint64_t)time(NULL) << 32 ^ (uint64_t)getpid()) %
                                   USUAL_SEEDS,
                           .stop = signals_catch()};
    Session session = {.people = (People)arguments_number(arguments, &side_flag, PEOPLE_WHITE),
                       .hash_mib = flags_hash_mib(arguments),
                       .search = flags_search(arguments, usual),
                       .learnt_choice = flags_learnt(arguments)};
    Request request = flags_request(arguments, start.variant);
    Status status = STATUS_FAILED;
    if (start.pgn != NULL ? open_saved(arguments, start.pgn, &request, &session)
                          : open_new(arguments, &request, &session)) {
        spare_report_orphans();
        status = prompt_run(&session);
        saving_keep_safe(&session);
    }
    session_free(&session);
    return status;
}

const Command play_command = {
    .name = "play",
    .operands = "VARIANT|GAME.pgn",
    .most_operands = 1,
    .summary = "play a game in the terminal",
    .about = "Plays a game. You are White, against the computer at level 3 with 1 second a\n"
             "move; `--side both` is for two people, and `--side none` has it play itself.\n"
             "Type `help` at the prompt for the commands. An unsaved game is saved for you.",
    .examples = WORD_LIST("byzantine", "dartboard --side black --level 6",
                          "cylinder --side none --time 200", "game.pgn"),
    .flags =
        FLAG_LIST(&side_flag, SEARCH_FLAGS, LEARNT_FLAGS, POSITION_FLAGS, &load_flag, &game_flag),
    .run = run,
};
