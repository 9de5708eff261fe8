#include "cli/flags.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "load/loader.h"
#include "load/watch.h"
#include "web/server.h"

#include <signal.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>

enum { USUAL_PORT = 8064 };

extern char **environ;

static const Flag port_flag =
    NUMBER_FLAG("--port", "N", 0, UINT16_MAX, "listen on this port (default 8064; 0 for any)");
static const Flag no_open_flag = {.name = "--no-open", .help = "do not open a browser"};

// The shell leaves the browser to run by itself, in a group that Ctrl-C does not reach. With no
// display, xdg-open would start a text browser in our terminal.
static void open_browser(char *address) {
    static char script[] = "if [ -n \"$BROWSER\" ]; then opener=${BROWSER%%:*}\n"
                           "elif [ \"$(uname)\" = Darwin ]; then opener=open\n"
                           "elif [ -n \"$DISPLAY$WAYLAND_DISPLAY\" ]; then opener=xdg-open\n"
                           "else exit; fi\n"
                           "$opener \"$0\" </dev/null >/dev/null 2>&1 &";
    posix_spawnattr_t attributes;
    if (posix_spawnattr_init(&attributes) != 0)
        return;
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t shell = 0;
    if (posix_spawn(&shell, "/bin/sh", NULL, &attributes,
                    (char *[]){"sh", "-c", script, address, NULL}, environ) == 0)
        waitpid(shell, NULL, 0);
    posix_spawnattr_destroy(&attributes);
}

static Status serve(const Arguments *arguments, const Request *rules, const Game *game) {
    const atomic_bool *stop = signals_catch();
    // A client that hangs up must not end the server.
    (void)signal(SIGPIPE, SIG_IGN);
    Fault fault;
    ServerOptions options = {(int)arguments_number(arguments, &port_flag, USUAL_PORT), rules, game,
                             flags_learnt(arguments)};
    Server *server = server_start(&options, &fault);
    if (server == NULL)
        return report_fault(&fault);
    char address[32];
    (void)snprintf(address, sizeof address, "http://127.0.0.1:%d/", server_port(server));
    output_line("%s", address);
    Status status = output_finish();
    if (status == STATUS_OK) {
        if (rules != NULL)
            report_note("Watching %s: save it, and the board follows.", rules->name);
        report_note("Open that address in a browser. Ctrl-C stops the server.");
        if (stream_is_terminal(stdout) && !arguments_have(arguments, &no_open_flag))
            open_browser(address);
        server_tend(server, stop);
    }
    server_stop(server);
    return status;
}

static Status serve_game(const Arguments *arguments, const Game *game) {
    Request rules = flags_request(arguments, game->start.variant->document.paths[0]);
    const Flag *position = flags_first_given(arguments, FLAG_LIST(START_FLAGS));
    return serve(arguments, &rules, position != NULL ? game : NULL);
}

typedef struct {
    Loader loader;
    const char *name, *path;
} Finding;

static void find_file(void *context) {
    Finding *finding = context;
    finding->path = lookup_game(&finding->loader, finding->name, NULL, (Place){0});
}

// A file that does not load is served too: the page shows its errors until a save mends them.
static Status serve_file(const Arguments *arguments) {
    Diagnostics unwanted = {0};
    Finding finding = {{.arena = arena_new(MAX_VARIANT_BYTES), .diagnostics = &unwanted},
                       .name = arguments->operands[0]};
    if (finding.loader.arena == NULL)
        return report_no_memory();
    arena_run(finding.loader.arena, find_file, &finding);
    diagnostics_free(&unwanted);
    variant_free(opening_variant(&(Request){.name = finding.name}));
    struct stat file;
    bool is_there = finding.path != NULL && stat(finding.path, &file) == 0 && S_ISREG(file.st_mode);
    Status status =
        is_there ? serve(arguments, &(Request){.name = finding.path}, NULL) : STATUS_FAILED;
    arena_free(finding.loader.arena);
    return status;
}

static Status run(const Arguments *arguments) {
    Fault fault;
    const Flag *given = flags_first_given(arguments, FLAG_LIST(POSITION_FLAGS));
    if (arguments->operand_count > 0) {
        Watch watch;
        if (!watch_start(&watch, &(Request){.name = arguments->operands[0]}, &fault))
            return report_fault(&fault);
        // Those flags can be checked only against rules that load.
        return given != NULL ? opening_run(arguments, serve_game) : serve_file(arguments);
    }
    given = given != NULL ? given : flags_first_given(arguments, FLAG_LIST(&learnt_flag));
    if (given == NULL)
        return serve(arguments, NULL, NULL);
    fault_set(&fault, 0, "%s needs a VARIANT", given->name);
    return arguments_refuse(arguments, &fault);
}

const Command serve_command = {
    .name = "serve",
    .operands = "[VARIANT]",
    .most_operands = 1,
    .summary = "play and design in the browser",
    .about = "Serves the board to this computer's browser, and prints its address. The page\n"
             "opens with VARIANT, or else with a gallery of the games. When a game's file is\n"
             "saved, the board follows.",
    .examples = WORD_LIST("", "dartboard --port 9000", "my-game.yaml"),
    .flags = FLAG_LIST(&port_flag, &no_open_flag, LEARNT_FLAGS, POSITION_FLAGS),
    .run = run,
};
