// `ferz uci` and `ferz xboard`: an engine protocol on standard input and output.
#include "cli/command.h"

#include "cli/flags.h"
#include "cli/output.h"

#include "base/words.h"
#include "protocol/host.h"
#include <unistd.h>

// Waits for the first line, and returns the server that it asks for; NULL if none comes.
static Server *serve_choose(Host *host) {
    static const char *const xboard_openers[] = {"xboard", "protover", "new", NULL};
    Channel *channel = &host->channel;
    while (channel->first == NULL && !channel->ended)
        channel_receive(channel, true);
    if (channel->first == NULL)
        return NULL;
    return word_index(channel->first->command, xboard_openers) >= 0 ? xboard_serve : uci_serve;
}

static bool offer_games(Host *host, const char *path, Fault *fault) {
    if (!host_set_paths(host, path, fault))
        return false;
    Text report = {0};
    shelf_check(&host->shelf, &report);
    (void)fputs(text_string(&report), stderr);
    text_free(&report);
    return true;
}

// `games` is the path of a variants.ini, or NULL.
static Status host_run(const Request *request, const char *games, LearntChoice learnt,
                       Server *serve) {
    Diagnostics diagnostics = {0};
    Host *host = host_new(STDIN_FILENO, stdout, request, &diagnostics);
    report_diagnostics(&diagnostics);
    if (host == NULL)
        return STATUS_FAILED;
    host->learnt_choice = learnt;
    if (serve == NULL)
        serve = serve_choose(host);
    Status status = STATUS_USAGE;
    Fault fault;
    if (games != NULL && !offer_games(host, games, &fault))
        status = report_fault(&fault);
    else if (serve != NULL)
        status = serve(host, &fault) ? STATUS_OK : report_fault(&fault);
    host_free(host);
    return status;
}

// Starts with the game of the operand and --set, if they are given.
static Status run(const Arguments *arguments, Server *serve) {
    const char *operand = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    bool is_ini = operand != NULL && word_equal(file_ending(operand), ".ini");
    Request request = flags_request(arguments, is_ini ? NULL : operand);
    return host_run(&request, is_ini ? operand : NULL, flags_learnt(arguments), serve);
}

Status engine_run_any(void) {
    return isatty(STDIN_FILENO) ? STATUS_USAGE
                                : host_run(&(Request){0}, NULL, (LearntChoice){0}, NULL);
}

static Status run_uci(const Arguments *arguments) {
    return run(arguments, uci_serve);
}

const Command uci_command = {
    .name = "uci",
    .operands = "[VARIANT]",
    .most_operands = 1,
    .summary = "be the engine of a UCI program",
    .about = "Speaks UCI on standard input and output, as Fairy-Stockfish does. The option\n"
             "UCI_Variant chooses the game, and VariantPath adds your own files, or a\n"
             "variants.ini. That may also be given in place of VARIANT.",
    .examples = WORD_LIST("", "shatranj", "chess --set board.wrap=files"),
    .flags = FLAG_LIST(&set_flag, LEARNT_FLAGS),
    .run = run_uci,
};

static Status run_xboard(const Arguments *arguments) {
    return run(arguments, xboard_serve);
}

const Command xboard_command = {
    .name = "xboard",
    .operands = "[VARIANT]",
    .most_operands = 1,
    .summary = "be the engine of XBoard or WinBoard",
    .about = "Speaks XBoard's protocol, version 2, on standard input and output. It offers\n"
             "every game, or only VARIANT if that is given. To play:\n"
             "  xboard -fcp \"ferz xboard samarcanda\" -testLegality false",
    .examples = WORD_LIST("", "samarcanda", "chess --set board.wrap=files"),
    .flags = FLAG_LIST(&set_flag, LEARNT_FLAGS),
    .run = run_xboard,
};
