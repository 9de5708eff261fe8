// UCI's commands, but for options and searches.
#include "protocol/uci/uci.h"

#include "base/words.h"
#include "draw/text/board_text.h"
#include "game/moves.h"
#include "notation/fen/fen.h"
#include "notation/open.h"
#include "notation/typed.h"

#include <inttypes.h>
#include <string.h>

void uci_refuse(Uci *uci, const Fault *fault) {
    channel_send(&uci->host->channel, "info string error: %s%s%s", fault->message,
                 fault->hint[0] ? "; " : "", fault->hint);
}

void uci_skip(Uci *uci, const char *word) {
    channel_send(&uci->host->channel, "info string warning: skipped the unknown word `%.*s`",
                 typed_quoted(word, strlen(word)), word);
}

bool uci_is_like_move(const char *word) {
    for (const char *at = word; *at != '\0'; at++)
        if (typed_cell(at) > 0)
            return true;
    return strncmp(word, "O-O", 3) == 0;
}

bool uci_prepare(Uci *uci) {
    Fault fault;
    if (!host_prepare(uci->host, &fault))
        uci_refuse(uci, &fault);
    return uci->host->engine != NULL;
}

static void introduce(Uci *uci) {
    Channel *channel = &uci->host->channel;
    channel_send(channel, "id name Ferz %s", FERZ_VERSION);
    channel_send(channel, "id author the Ferz developers");
    uci_list_options(uci);
    channel_send(channel, "uciok");
}

static void say_ready(Uci *uci) {
    if (!uci->host->searching)
        uci_prepare(uci);
    channel_send(&uci->host->channel, "readyok");
}

static bool wants_shuffled(const Uci *uci) {
    return uci->chess960 || uci->named_shuffled;
}

static void new_game(Uci *uci) {
    Fault fault;
    text_clear(&uci->played);
    uci->position_refused = !host_new_game(uci->host, wants_shuffled(uci), &fault);
    if (uci->position_refused)
        uci_refuse(uci, &fault);
}

static void quit(Uci *uci) {
    uci->host->quitting = true;
}

static void display(Uci *uci) {
    const Game *game = uci->host->game;
    const Position *position = &game->position;
    Text text = {0};
    board_text(position, &(BoardTextOptions){.last_move = game_last_move(game)}, &text);
    text_add(&text, "\nFen: ");
    fen_write(position, &text);
    text_printf(&text, "\nKey: %016" PRIX64 "\nCheckers:", position_key(position));
    Side side = position->state.side;
    CellSet checkers = set_none();
    for (CellSet royals = position_royals(position, side); set_any(royals);)
        checkers = set_or(checkers, moves_attackers(position, set_pop(&royals), side_other(side)));
    while (set_any(checkers))
        text_printf(&text, " %s", position->variant->board.name[set_pop(&checkers)]);
    Verdict verdict = game_verdict(game);
    if (verdict.reason != NULL) {
        text_printf(&text, "\nResult: %s ", verdict_score(verdict));
        text_add_printable(&text, verdict.reason);
    }
    channel_send_lines(&uci->host->channel, "", text_string(&text));
    text_free(&text);
}

static bool play_word(Game *game, const char *word, Fault *fault) {
    Move moves[MAX_TURN_MOVES];
    int count = moves_read_turn(&game->position, word, moves, fault);
    for (int i = 0; i < count; i++)
        if (!game_play(game, moves[i], fault))
            return false;
    return count > 0;
}

// After a fault the game is as it was.
static bool play_moves(Game *game, char *words, Fault *fault) {
    int plies = game->plies;
    while (*words != '\0') {
        const char *word = line_take_word(&words);
        if (!play_word(game, word, fault)) {
            while (game->plies > plies)
                game_undo(game);
            return fault_prefix(fault, "illegal move `%.*s`: ", typed_quoted(word, strlen(word)),
                                word);
        }
    }
    return true;
}

// A GUI sends the whole game before each move. Only what is new needs to be played.
static bool set_game(Uci *uci, const Position *start, char *moves, Fault *fault) {
    Host *host = uci->host;
    size_t known = uci->played.length;
    if (!uci->played.failed && starts_are_same(start, &host->game->start) &&
        strncmp(moves, text_string(&uci->played), known) == 0 &&
        (known == 0 || moves[known] == ' ' || moves[known] == '\0'))
        return play_moves(host->game, moves + known + (moves[known] == ' '), fault);
    Game *game = game_new(start);
    if (game == NULL)
        return fault_set(fault, 0, "out of memory");
    bool played = play_moves(game, moves, fault);
    if (played)
        host_take_game(host, game);
    else
        game_free(game);
    return played;
}

// Ends `words` before the word `moves`, and returns what follows that.
static char *cut_at_moves(char *words) {
    size_t length = strlen(" moves");
    for (char *at = words; (at = strstr(at, " moves")) != NULL; at++) {
        if (at[length] == ' ' || at[length] == '\0') {
            *at = '\0';
            return at + length + (at[length] == ' ');
        }
    }
    return words + strlen(words);
}

static bool read_fen(Uci *uci, const char *fen, Position *start, Fault *fault) {
    Host *host = uci->host;
    const Variant *rules = host_rules(
        host, wants_shuffled(uci) || fen_castling(host->written, fen) == FEN_CASTLING_SHUFFLED,
        fault);
    Fault warning;
    if (rules == NULL || !fen_read_warning(rules, fen, start, &warning, fault))
        return fault_prefix(fault, "bad FEN `%.*s`: ", typed_quoted(fen, strlen(fen)), fen);
    if (warning.message[0] != '\0')
        channel_send(&host->channel, "info string warning: %s", warning.message);
    return true;
}

static bool read_start(Uci *uci, char *words, Position *start, Fault *fault) {
    bool is_usual = false;
    bool has_stray_move = false;
    while (*words != '\0' && !has_stray_move) {
        const char *word = line_take_word(&words);
        has_stray_move = uci_is_like_move(word);
        if (!is_usual && strcmp(word, "fen") == 0)
            return read_fen(uci, words, start, fault);
        if (strcmp(word, "startpos") == 0)
            is_usual = true;
        else if (!has_stray_move)
            uci_skip(uci, word);
    }
    if (!is_usual || has_stray_move)
        return fault_set(fault, 0,
                         "`position` takes `startpos` or `fen FEN`, then `moves` and moves");
    const Variant *rules = host_rules(uci->host, wants_shuffled(uci), fault);
    return rules != NULL && setup_unshuffled(rules, start, fault);
}

static bool set_position(Uci *uci, char *words, Fault *fault) {
    char *moves = cut_at_moves(words);
    Text played = {0};
    text_add(&played, moves);
    Position start = {0};
    bool ok = read_start(uci, words, &start, fault) && set_game(uci, &start, moves, fault);
    text_free(ok ? &uci->played : &played);
    if (ok)
        uci->played = played;
    uci->position_refused = !ok;
    return ok;
}

typedef struct {
    const char *name;
    void (*act)(Uci *uci);                             // either this,
    bool (*obey)(Uci *uci, char *words, Fault *fault); // or this, or there is nothing to do
} UciCommand;

static const UciCommand commands[] = {
    {"uci", introduce, NULL},
    {"isready", say_ready, NULL},
    {"ucinewgame", new_game, NULL},
    {"setoption", NULL, uci_set_option},
    {"position", NULL, set_position},
    {"go", NULL, uci_go},
    {"d", display, NULL},
    {"quit", quit, NULL},
    {"stop", NULL, NULL},
    {"ponderhit", NULL, NULL},
    {"debug", NULL, NULL},
    {"register", NULL, NULL},
    {NULL, NULL, NULL},
};

// NULL if the word at `text` is none.
static const UciCommand *find_command(const char *text) {
    size_t length = strcspn(text, " ");
    for (const UciCommand *command = commands; command->name != NULL; command++)
        if (strlen(command->name) == length && strncmp(command->name, text, length) == 0)
            return command;
    return NULL;
}

// A line starts at its first word that is a command, if it has one.
static void skip_to_command(Uci *uci, Line *line) {
    if (line->command[0] == '#' || find_command(line->command) != NULL)
        return;
    char *start = line->rest;
    while (*start != '\0' && find_command(start) == NULL) {
        start += strcspn(start, " ");
        start += *start == ' ';
    }
    if (*start == '\0')
        return;
    uci_skip(uci, line->command);
    memmove(line->command, start, strlen(start) + 1);
    line->rest = line->command;
    line_take_word(&line->rest);
}

static bool carry_out(Uci *uci, Line *line, Fault *fault) {
    if (line->flaw != NULL) {
        uci->position_refused = true; // for all that we can tell, it was one
        return fault_set(fault, 0, "%s", line->flaw);
    }
    skip_to_command(uci, line);
    const UciCommand *command = find_command(line->command);
    if (command != NULL && command->act != NULL)
        command->act(uci);
    if (command != NULL)
        return command->obey == NULL || command->obey(uci, line->rest, fault);
    Guess guess = {.typed = line->command};
    for (command = commands; command->name != NULL; command++)
        guess_offer(&guess, command->name);
    fault_set(fault, 0, "unknown command `%.*s`",
              typed_quoted(line->command, strlen(line->command)), line->command);
    return guess.best != NULL && fault_hint(fault, "did you mean `%s`?", guess.best);
}

static void obey(void *context, Line *line) {
    Fault fault;
    if (line->command[0] != '#' && !carry_out(context, line, &fault))
        uci_refuse(context, &fault);
}

// Most commands wait their turn. So do all that a script has put behind a second `go`.
static bool interrupt(void *context, Line *line) {
    Uci *uci = context;
    Host *host = uci->host;
    skip_to_command(uci, line);
    const char *command = line->command;
    bool is_held = host->is_endless || host->pondering;
    bool is_next = !uci->go_waits;
    if (strcmp(command, "go") == 0) {
        uci->go_waits = true;
        host->stop = is_held;
    } else if (strcmp(command, "quit") == 0) {
        host->stop = is_held || !line->is_early;
    } else if (strcmp(command, "stop") == 0) {
        host->stop = is_next || !line->is_early;
        return is_next;
    } else if (is_next && strcmp(command, "ponderhit") == 0) {
        host->pondering = false;
        return true;
    } else if (is_next && strcmp(command, "isready") == 0) {
        say_ready(uci);
        return true;
    }
    return false;
}

bool uci_serve(Host *host, Fault *fault) {
    (void)fault;
    Uci uci = {.host = host};
    host->note_prefix = host->warning_prefix = "info string ";
    names_plain(host->variant->document.id, uci.first_name);
    host_serve(host, &(Answers){obey, interrupt, uci_conclude, NULL}, &uci);
    text_free(&uci.played);
    return true;
}
