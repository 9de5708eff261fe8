#include "cli/play/session.h"

#include "base/words.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "cli/play/narration.h"
#include "cli/signals.h"
#include "cli/view.h"
#include "endgame/tablebase.h"
#include "notation/move_text.h"
#include "referee/explain.h"

#include <inttypes.h>
#include <string.h>

enum { TAG_SIZE = 32 };

const Flag side_flag = {.name = "--side",
                        .value = "SIDE",
                        .help = "what you play: white (default), black, both or none",
                        .choices = WORD_LIST("white", "black", "both", "none")};

void session_free(Session *session) {
    session_adopt(session, NULL, NULL);
    arena_free(session->request_arena);
    text_free(&session->home.path);
    text_free(&session->home.game);
}

void session_adopt(Session *session, Variant *variant, Record *record) {
    engine_free(session->engine);
    record_free(session->record);
    if (variant != session->variant) {
        learnt_watch_free(&session->learnt_watch);
        tablebase_free(session->tables);
        variant_free(session->variant);
        session->tables = variant != NULL ? tablebase_for_play(variant) : NULL;
    }
    if (record != NULL)
        game_use_tables(record->game, session->tables);
    session->engine = NULL;
    session->record = record;
    session->game = record != NULL ? record->game : NULL;
    session->variant = variant;
    session->saved_edits = 0;
    session->spare.is_current = false;
    session->stale = true;
}

static void set_tag(Session *session, const char *name, const char *value) {
    if (!tags_set(&session->record->tags, name, value))
        report_no_memory();
}

void session_begin(Session *session, Variant *variant, Record *record, bool shuffled) {
    session_adopt(session, variant, record);
    session->shuffled = shuffled;
    text_clear(&session->home.path);
    text_clear(&session->home.game);
    if (!tags_set_today(&record->tags))
        report_no_memory();
    session_seat_players(session);
    session_face_player(session);
    if (shuffled)
        output_line("The set-up is shuffled with seed %" PRIu64 "; `--seed %" PRIu64
                    "` gives it again.",
                    session->search.seed, session->search.seed);
}

typedef struct {
    Arena *arena;
    Request request;
} RequestCopy;

static void copy_request(void *context) {
    RequestCopy *copy = context;
    Request *request = &copy->request;
    const char **changes =
        (const char **)arena_alloc(copy->arena, (size_t)request->change_count, sizeof *changes);
    for (int i = 0; i < request->change_count; i++)
        changes[i] = arena_printf(copy->arena, "%s", request->changes[i]);
    request->changes = changes;
    request->name = arena_printf(copy->arena, "%s", request->name);
}

void session_remember_request(Session *session, const Request *request) {
    RequestCopy copy = {arena_new(MAX_VARIANT_BYTES), *request};
    if (copy.arena == NULL || arena_run(copy.arena, copy_request, &copy) != ARENA_OK) {
        report_no_memory();
        copy.request = (Request){.name = ""};
    }
    arena_free(session->request_arena);
    session->request_arena = copy.arena;
    session->request = copy.request;
}

static const char *const LEVEL_TAGS[SIDES] = {TAG_WHITE_LEVEL, TAG_BLACK_LEVEL};
static const char COMPUTER[] = "Ferz level ";

// The level that `digits` are, or 0.
static int level_in(const char *digits) {
    int level = digits != NULL && digits[0] != '\0' && digits[1] == '\0' ? digits[0] - '0' : 0;
    return level >= LEVEL_BEGINNER && level <= LEVEL_FULL ? level : 0;
}

static int named_level(const char *player) {
    bool is_computer = player != NULL && strncmp(player, COMPUTER, strlen(COMPUTER)) == 0;
    return is_computer ? level_in(player + strlen(COMPUTER)) : 0;
}

// The level at which the tags say that the computer plays `side`, or 0.
static int tagged_level(const Session *session, Side side) {
    const Tags *tags = &session->record->tags;
    int level = level_in(tags_get(tags, LEVEL_TAGS[side]));
    return level > 0 ? level : named_level(tags_get(tags, side_name(side)));
}

// Somebody's name stays, and a tag of our own then says that the computer has taken the seat.
static const char *seat_player(Session *session, Side side, const char *computer) {
    Tags *tags = &session->record->tags;
    const char *player = tags_get(tags, side_name(side));
    bool is_nameless = player == NULL || named_level(player) > 0;
    tags_remove(tags, LEVEL_TAGS[side]);
    if (session_person_plays(session, side)) {
        if (is_nameless)
            set_tag(session, side_name(side), "Player");
        return session->people == PEOPLE_BOTH ? tags_get(tags, side_name(side)) : "you";
    }
    if (is_nameless || word_index(player, WORD_LIST("", "?", "Player")) >= 0)
        set_tag(session, side_name(side), computer);
    else
        set_tag(session, LEVEL_TAGS[side], computer + strlen(COMPUTER));
    return computer;
}

void session_seat_players(Session *session) {
    char computer[TAG_SIZE];
    (void)snprintf(computer, sizeof computer, "%s%d", COMPUTER, session->search.level);
    const char *white = seat_player(session, WHITE, computer);
    const char *black = seat_player(session, BLACK, computer);
    output_line("%s: %s (White) against %s (Black)", session->variant->name, white, black);
}

void session_recall_players(Session *session) {
    int white = tagged_level(session, WHITE);
    int black = tagged_level(session, BLACK);
    if (white > 0)
        session->people = black > 0 ? PEOPLE_NONE : PEOPLE_BLACK;
    else
        session->people = black > 0 ? PEOPLE_WHITE : PEOPLE_BOTH;
    if (white > 0 || black > 0)
        session->search.level = white > 0 ? white : black;
}

void session_face_player(Session *session) {
    session->flip = session->people == PEOPLE_BLACK;
    session->stale = true;
}

bool session_is_over(const Session *session) {
    return game_verdict(session->game).reason != NULL;
}

bool session_person_plays(const Session *session, Side side) {
    return session->people == PEOPLE_BOTH ||
           session->people == (side == WHITE ? PEOPLE_WHITE : PEOPLE_BLACK);
}

bool session_require_play(const Session *session) {
    if (!session_is_over(session))
        return true;
    Fault fault;
    explain_game_over(game_verdict(session->game), &fault);
    fault_hint(&fault, "`undo` takes it back, and `new` starts another");
    report_fault(&fault);
    return false;
}

static void announce(const Position *before, Move move) {
    Text text = {0};
    bool goes_on = before->state.made > 0;
    text_printf(&text, "%s %splays ", side_name(before->state.side), goes_on ? "then " : "");
    if (!goes_on)
        move_number_write(move_number_of(before), &text);
    san_write(before, move, &text);
    view_add_coordinates(before, move, &text);
    text_add(&text, "\n");
    output_text(&text);
    narrate_move(before, move);
}

bool session_play(Session *session, Move move) {
    Position before = session->game->position;
    bool was_on_main_line = record_is_on_main_line(session->record);
    Fault fault;
    if (!record_play(session->record, move, &fault)) {
        report_fault(&fault);
        return false;
    }
    spare_keep_pace(session);
    session->stale = true;
    announce(&before, move);
    if (was_on_main_line && !record_is_on_main_line(session->record))
        output_line("This is a side line; `mainline` makes it the game.");
    return true;
}

bool session_redo(Session *session) {
    Position before = session->game->position;
    int from = session->record->at;
    if (!record_redo(session->record))
        return false;
    session->stale = true;
    if (session->record->at != from)
        announce(&before, record_here(session->record)->move);
    return true;
}

bool session_think(Session *session, int level, SearchReport *report) {
    if (session->engine == NULL)
        session->engine = engine_new(session->variant, session->hash_mib);
    LearntWatch *watch = &session->learnt_watch;
    (void)fflush(stdout);
    if (session->engine != NULL &&
        learnt_follow(watch, session->engine, session->variant, session->learnt_choice))
        report_learnt("the computer", watch->learnt, &watch->warning);
    SearchOptions options = session->search;
    options.level = level;
    options.uses_tables = true;
    bool is_watched = stream_is_terminal(stdout);
    if (is_watched)
        (void)fputs("Thinking...", stdout);
    (void)fflush(stdout);
    bool searched =
        session->engine != NULL && engine_search(session->engine, session->game, &options, report);
    if (is_watched)
        (void)fputs("\r\033[K", stdout);
    if (!searched)
        report_no_memory();
    return searched && report->line_length > 0 && signals_caught() == 0;
}

bool session_play_computer(Session *session) {
    SearchReport report;
    return session_think(session, session->search.level, &report) &&
           session_play(session, report.line[0]);
}

void session_draw_board(Session *session, bool legend) {
    output_line("%s", "");
    view_board(session->game, (BoardTextOptions){.flip = session->flip, .legend = legend});
    view_notes(session->record);
    view_standing(session->game);
    if (session_is_over(session))
        output_line("Type `new`, `undo`, `save` or `quit`.");
    session->stale = false;
}
