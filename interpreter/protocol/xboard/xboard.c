// XBoard's commands.
#include "protocol/xboard/xboard.h"

#include "notation/typed.h"

#include <inttypes.h>
#include <string.h>

enum { DRAWISH_SCORE = -50 }; // at or below this, an offered draw is welcome

static void introduce(Xboard *xboard) {
    Channel *channel = &xboard->host->channel;
    Text games = {0};
    channel_send(channel, "feature done=0 myname=\"Ferz %s\"", FERZ_VERSION);
    xboard_list_games(xboard, &games);
    channel_send(channel, "feature ping=1 setboard=1 playother=1 usermove=1 analyze=1 colors=0 "
                          "sigint=0 sigterm=0 nps=0 debug=1 memory=1 smp=1 highlight=1");
    channel_send(channel, "feature variants=\"%s\"", text_string(&games));
    channel_send(channel, "feature option=\"Level -spin %d %d %d\"", LEVEL_FULL, LEVEL_BEGINNER,
                 LEVEL_FULL);
    channel_send(channel, "feature option=\"MultiPV -spin 1 1 %d\"", MAX_SEARCH_LINES);
    channel_send(channel, "feature option=\"Move Overhead -spin %d 0 %d\"", USUAL_OVERHEAD_MS,
                 MAX_OVERHEAD_MS);
    channel_send(channel, "feature option=\"VariantPath -file \"");
    LearntChoice learnt = xboard->host->learnt_choice;
    channel_send(channel, "feature option=\"" OPTION_USE_LEARNT " -check %d\"", !learnt.is_off);
    // A feature cannot hold a quotation mark.
    channel_send(channel, "feature option=\"" OPTION_LEARNT_FILE " -file %s\"",
                 learnt.path != NULL && strchr(learnt.path, '"') == NULL ? learnt.path : "");
    channel_send(channel, "feature done=1");
    text_free(&games);
}

static bool read_count(const char *word, int least, int most, int *count, Fault *fault) {
    long long number = 0;
    if (!line_read_number(word, &number) || number < least || number > most)
        return fault_set(fault, 0, "needs a whole number from %d to %d", least, most);
    *count = (int)number;
    return true;
}

static bool set_depth(Xboard *xboard, const char *words, Fault *fault) {
    int depth = 0;
    if (!read_count(words, 0, INT32_MAX, &depth, fault))
        return false;
    xboard->control.depth = depth < MAX_SEARCH_DEPTH ? depth : MAX_SEARCH_DEPTH;
    return true;
}

static bool set_memory(Xboard *xboard, const char *words, Fault *fault) {
    int mib = 0;
    if (!read_count(words, 1, MAX_HASH_MIB, &mib, fault))
        return false;
    host_set_hash(xboard->host, mib);
    return true;
}

static bool set_cores(Xboard *xboard, const char *words, Fault *fault) {
    return read_count(words, 1, MAX_THREADS, &xboard->host->threads, fault);
}

// What follows `NAME=` at the start of the words, or NULL.
static const char *value_of(const char *words, const char *name) {
    size_t length = strlen(name);
    return strncmp(words, name, length) == 0 && words[length] == '=' ? words + length + 1 : NULL;
}

static bool set_option(Xboard *xboard, const char *words, Fault *fault) {
    Host *host = xboard->host;
    const char *value = value_of(words, "Level");
    if (value != NULL)
        return read_count(value, LEVEL_BEGINNER, LEVEL_FULL, &host->level, fault);
    value = value_of(words, "MultiPV");
    if (value != NULL)
        return read_count(value, 1, MAX_SEARCH_LINES, &host->lines, fault);
    value = value_of(words, "Move Overhead");
    if (value != NULL)
        return read_count(value, 0, MAX_OVERHEAD_MS, &host->overhead_ms, fault);
    value = value_of(words, "VariantPath");
    if (value != NULL)
        return xboard_set_paths(xboard, value, fault);
    value = value_of(words, OPTION_LEARNT_FILE);
    if (value != NULL) {
        host_set_learnt_path(host, value);
        return true;
    }
    value = value_of(words, OPTION_USE_LEARNT);
    int is_on = 0;
    if (value == NULL)
        return fault_set(fault, 0, "unknown option");
    if (!read_count(value, 0, 1, &is_on, fault))
        return false;
    host_use_learnt(host, is_on != 0);
    return true;
}

static bool answer_ping(Xboard *xboard, const char *words, Fault *fault) {
    // XBoard starts no clock before this answer, so now is the time to make the hash table.
    bool prepared = xboard->host->searching || host_prepare(xboard->host, fault);
    host_tell_of_learnt(xboard->host);
    channel_send(&xboard->host->channel, "pong %s", words);
    return prepared;
}

static void move_if_due(Xboard *xboard) {
    if (!xboard->analysing && xboard->side == xboard->host->game->position.state.side &&
        !xboard_claim(xboard))
        xboard_think(xboard, TASK_MOVE);
}

// A reason would mislead if XBoard has other names for the cells. And XBoard takes the move back
// only if the line has none of the words by which it knows that a command was refused.
static bool may_give_reason(const Xboard *xboard, const char *reason) {
    static const char *const traps[] = {
        "name",  "rating",   "?",        "result", "board", "bk",   "computer", "variant", "hint",
        "depth", "accepted", "protover", "random", "draw",  "time", "otim",     "analyze", NULL};
    for (const char *const *trap = traps; *trap != NULL; trap++)
        if (strstr(reason, *trap) != NULL)
            return false;
    return grid_keeps_names(&xboard->dialect.grid, &xboard->host->variant->board);
}

static bool take_move(Xboard *xboard, const char *words, Fault *fault) {
    Channel *channel = &xboard->host->channel;
    Game *game = xboard->host->game;
    Move move = NO_MOVE;
    int length = typed_quoted(words, strlen(words));
    if (xboard->trouble != NULL) {
        channel_send(channel, "Illegal move (%s): %.*s", xboard->trouble, length, words);
    } else if (xboard_read_move(&xboard->dialect, &game->position, words, &move, fault) &&
               game_play(game, move, fault)) {
        move_if_due(xboard);
        xboard->is_replying = xboard->host->searching;
    } else if (may_give_reason(xboard, fault->message)) {
        channel_send(channel, "Illegal move (%s): %.*s", fault->message, length, words);
    } else {
        channel_send(channel, "Illegal move: %.*s", length, words);
    }
    return true;
}

static bool go(Xboard *xboard, const char *words, Fault *fault) {
    (void)words;
    if (xboard->trouble != NULL)
        return fault_set(fault, 0, "%s", xboard->trouble);
    xboard->analysing = false;
    xboard->side = xboard->host->game->position.state.side;
    move_if_due(xboard);
    return true;
}

static bool take_back(Xboard *xboard, int plies, Fault *fault) {
    Game *game = xboard->host->game;
    if (game->plies < plies)
        return fault_set(fault, 0, "no move to take back");
    for (int i = 0; i < plies; i++)
        game_undo(game);
    return true;
}

static bool undo(Xboard *xboard, const char *words, Fault *fault) {
    (void)words;
    return take_back(xboard, 1, fault);
}

static bool retract(Xboard *xboard, const char *words, Fault *fault) {
    (void)words;
    return take_back(xboard, 2, fault);
}

static void play_neither(Xboard *xboard) {
    xboard->side = SIDES;
}

static void play_other(Xboard *xboard) {
    xboard->side = side_other(xboard->host->game->position.state.side);
}

static void start_analysis(Xboard *xboard) {
    xboard->analysing = true;
    xboard->side = SIDES;
}

static void end_analysis(Xboard *xboard) {
    xboard->analysing = false;
}

static void say_status(Xboard *xboard) {
    if (xboard->analysing)
        channel_send(&xboard->host->channel, "stat01: %" PRId64 " %" PRIu64 " %d 0 %d",
                     xboard->time_ms / 10, xboard->nodes, xboard->depth,
                     xboard->host->game->legal_count);
}

static void display(Xboard *xboard) {
    Text fen = {0};
    xboard_write_fen(&xboard->dialect, &xboard->host->game->position, &fen);
    channel_send(&xboard->host->channel, "# %s", text_string(&fen));
    text_free(&fen);
}

static void hint(Xboard *xboard) {
    if (xboard->trouble == NULL)
        xboard_think(xboard, TASK_HINT);
}

static void show_book(Xboard *xboard) {
    channel_send_lines(&xboard->host->channel, "", " Ferz has no opening book.\n\n");
}

static void weigh_draw(Xboard *xboard) {
    Verdict verdict = xboard->host->searching ? (Verdict){0} : game_verdict(xboard->host->game);
    if (verdict.reason != NULL ? verdict.result == RESULT_DRAW
                               : xboard->last_score <= DRAWISH_SCORE)
        channel_send(&xboard->host->channel, "offer draw");
}

static void start_pondering(Xboard *xboard) {
    xboard->ponders = true;
}

static void end_pondering(Xboard *xboard) {
    xboard->ponders = false;
}

static void start_posting(Xboard *xboard) {
    xboard->posts = true;
}

static void end_posting(Xboard *xboard) {
    xboard->posts = false;
}

static void face_computer(Xboard *xboard) {
    xboard->faces_computer = true;
}

static void quit(Xboard *xboard) {
    xboard->host->quitting = true;
}

// What a command does to a search.
typedef enum {
    LEAVES_ANY,  // it is obeyed meanwhile
    FOLLOWS,     // it waits for the engine's move, and is obeyed during other searches
    INTERRUPTS,  // it waits for the engine's move, and ends other searches
    ABANDONS,    // it ends any search, and no move is made
    FORCES_MOVE, // it ends the search for a move, which is made
} Effect;

typedef struct {
    const char *name;
    Effect effect;
    void (*act)(Xboard *xboard); // either this,
    XboardAction *obey;          // or this, or there is nothing to do
} XboardCommand;

static const XboardCommand commands[] = {
    {"usermove", INTERRUPTS, NULL, take_move}, // first, since a move may come without it
    {"protover", FOLLOWS, introduce, NULL},
    {"new", ABANDONS, NULL, xboard_new},
    {"variant", ABANDONS, NULL, xboard_variant},
    {"setboard", ABANDONS, NULL, xboard_set_board},
    {"force", ABANDONS, play_neither, NULL},
    {"result", ABANDONS, play_neither, NULL},
    {"quit", ABANDONS, quit, NULL},
    {"undo", ABANDONS, NULL, undo},
    {"remove", ABANDONS, NULL, retract},
    {"analyze", ABANDONS, start_analysis, NULL},
    {"exit", INTERRUPTS, end_analysis, NULL},
    {"go", INTERRUPTS, NULL, go},
    {"playother", INTERRUPTS, play_other, NULL},
    {"hint", INTERRUPTS, hint, NULL},
    {"?", FORCES_MOVE, NULL, NULL},
    {"level", FOLLOWS, NULL, xboard_level},
    {"st", FOLLOWS, NULL, xboard_move_time},
    {"sd", FOLLOWS, NULL, set_depth},
    {"time", FOLLOWS, NULL, xboard_time},
    {"ping", FOLLOWS, NULL, answer_ping},
    {"d", FOLLOWS, display, NULL},
    {"memory", INTERRUPTS, NULL, set_memory},
    {"cores", INTERRUPTS, NULL, set_cores},
    {"option", INTERRUPTS, NULL, set_option},
    {"easy", INTERRUPTS, end_pondering, NULL},
    {"draw", INTERRUPTS, weigh_draw, NULL},
    {"hard", LEAVES_ANY, start_pondering, NULL},
    {"post", LEAVES_ANY, start_posting, NULL},
    {"nopost", LEAVES_ANY, end_posting, NULL},
    {"computer", LEAVES_ANY, face_computer, NULL},
    {".", LEAVES_ANY, say_status, NULL},
    {"bk", LEAVES_ANY, show_book, NULL},
    {"lift", LEAVES_ANY, NULL, xboard_lift},
    {"put", LEAVES_ANY, NULL, xboard_put},
    {"hover", LEAVES_ANY, NULL, xboard_hover},
    {"xboard", LEAVES_ANY, NULL, NULL},
    {"accepted", LEAVES_ANY, NULL, NULL},
    {"rejected", LEAVES_ANY, NULL, NULL},
    {"random", LEAVES_ANY, NULL, NULL},
    {"otim", LEAVES_ANY, NULL, NULL},
    {"name", LEAVES_ANY, NULL, NULL},
    {"rating", LEAVES_ANY, NULL, NULL},
    {"ics", LEAVES_ANY, NULL, NULL},
    {"#", LEAVES_ANY, NULL, NULL},
    {NULL, FOLLOWS, NULL, NULL},
};

static bool is_bare_move(const Line *line) {
    return line->rest[0] == '\0' &&
           (strpbrk(line->command, "0123456789@") != NULL || strncmp(line->command, "O-O", 3) == 0);
}

// The last row if there is no such command.
static const XboardCommand *find_command(const Line *line) {
    const XboardCommand *command = commands;
    while (command->name != NULL && strcmp(command->name, line->command) != 0)
        command++;
    return command->name == NULL && is_bare_move(line) ? commands : command;
}

static void obey(void *context, Line *line) {
    Xboard *xboard = context;
    const XboardCommand *command = find_command(line);
    const char *words = command == commands && is_bare_move(line) ? line->command : line->rest;
    Fault fault;
    if (command->effect == INTERRUPTS || command->effect == ABANDONS)
        xboard->has_considered = false;
    if (command->act != NULL)
        command->act(xboard);
    if (command->name == NULL)
        fault_set(&fault, 0, "%s", line->flaw != NULL ? line->flaw : "unknown command");
    else if (command->obey == NULL || command->obey(xboard, words, &fault))
        return;
    channel_send(&xboard->host->channel, "Error (%s): %.*s%s%.*s", fault.message,
                 typed_quoted(line->command, strlen(line->command)), line->command,
                 line->rest[0] ? " " : "", typed_quoted(line->rest, strlen(line->rest)),
                 line->rest);
}

// A line that was there before the search began is part of a script, which wants the move first.
static bool interrupt(void *context, Line *line) {
    Xboard *xboard = context;
    Host *host = xboard->host;
    Effect effect = find_command(line)->effect;
    bool is_next = line == host->channel.first;
    bool in_background = xboard->task == TASK_BACKGROUND;
    if (is_next && (effect == LEAVES_ANY || (in_background && effect == FOLLOWS))) {
        obey(xboard, line);
        return true;
    }
    // The engine is already doing what this asks.
    if (is_next && xboard->is_replying && strcmp(line->command, "go") == 0)
        return true;
    if (effect == FORCES_MOVE) {
        host->stop = !in_background && (is_next || !line->is_early);
        return is_next;
    }
    if (in_background || (effect == ABANDONS && !line->is_early)) {
        xboard->task = TASK_DROPPED;
        host->stop = true;
    }
    return false;
}

static void idle(void *context) {
    Xboard *xboard = context;
    const Game *game = xboard->host->game;
    bool may_ponder = xboard->ponders && game->plies > 0 && xboard->side != SIDES &&
                      xboard->host->level == LEVEL_FULL && game_verdict(game).reason == NULL;
    if ((xboard->analysing || may_ponder) && !xboard->has_considered && xboard->trouble == NULL)
        xboard_think(xboard, TASK_BACKGROUND);
}

bool xboard_serve(Host *host, Fault *fault) {
    Xboard xboard = {.host = host, .put_on = NO_CELL};
    host->note_prefix = "# ";
    host->warning_prefix = "telluser ";
    bool started = xboard_level(&xboard, "40 5 0", fault) && xboard_new(&xboard, "", fault);
    if (started)
        host_serve(host, &(Answers){obey, interrupt, xboard_conclude, idle}, &xboard);
    free(xboard.candidates);
    return started;
}
