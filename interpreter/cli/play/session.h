// One sitting of `ferz play`: the game, its players, and what is known of its file.
#ifndef FERZ_CLI_PLAY_SESSION_H
#define FERZ_CLI_PLAY_SESSION_H

#include "cli/command.h"
#include "engine/learn/choice.h"
#include "notation/pgn/pgn.h"
#include "notation/pgn/record.h"

// The sides that people play, in the order of side_flag's choices.
typedef enum { PEOPLE_WHITE, PEOPLE_BLACK, PEOPLE_BOTH, PEOPLE_NONE } People;

extern const Flag side_flag;

// The file that the game was last saved to or loaded from.
typedef struct {
    Text path;  // empty if there is none
    int number; // of the game in it
    Text game;  // as it stood there; a game that differs is not ours to replace
} Home;

// The copy in the state folder that follows an unsaved game.
typedef struct {
    Text path;   // empty until it is first written
    Text marker; // a file that we hold locked, which tells a later run of a game that was cut off
    int lock;    // its descriptor, if there is a marker
    int64_t written_ms;
    bool is_current, has_failed;
    unsigned edits; // of the record, when it was written
    int at;         // the same
} Spare;

typedef struct {
    Variant *variant;
    Record *record;
    const Game *game;         // the record's
    struct Tablebase *tables; // of the variant; NULL if memory was short
    Arena *request_arena;     // owns what `request` points to
    Request request;          // how to read today's rules from their files

    People people;
    Engine *engine; // NULL until it is needed
    size_t hash_mib;
    SearchOptions search;
    LearntChoice learnt_choice;
    LearntWatch learnt_watch;

    Home home;
    Spare spare;
    unsigned saved_edits; // of the record, when it was last safe on disk

    bool shuffled; // the set-up came from a seed, so the next game gets another
    bool flip;
    bool stale;    // the board on the screen is out of date
    bool quitting; // the user asked to leave
} Session;

// All of these report their own failures.
void session_free(Session *session);

// Takes `record` and `variant`, which may be the present one, in place of the present ones.
void session_adopt(Session *session, Variant *variant, Record *record);
// The same for a game with no past: it gets today's date and has no file.
// `shuffled` says that its set-up came from the seed in `search`.
void session_begin(Session *session, Variant *variant, Record *record, bool shuffled);
// Keeps a copy of where the rules come from.
void session_remember_request(Session *session, const Request *request);

// Says who plays, and writes that and the level in the tags.
void session_seat_players(Session *session);
// Sets `people` and the level from the tags that session_seat_players wrote.
void session_recall_players(Session *session);
// Turns the board to face a lone player.
void session_face_player(Session *session);

bool session_is_over(const Session *session);
bool session_person_plays(const Session *session, Side side);
// If the game is over, says so and returns false.
bool session_require_play(const Session *session);

// Plays a legal move and announces it.
bool session_play(Session *session, Move move);
// The same for what `undo` took back. Returns false if there is nothing.
bool session_redo(Session *session);
// Fails on a signal too.
bool session_think(Session *session, int level, SearchReport *report);
bool session_play_computer(Session *session);

void session_draw_board(Session *session, bool legend);

// A session's game, to and from PGN files.
// Whether anything has been played that no file of the user's holds.
bool saving_is_needed(const Session *session);

// Call before dropping the game. If it is unsaved, leaves it in a file in the user's state
// folder and says how to resume; failing that, prints it.
void saving_keep_safe(Session *session);

// Goes on with a game from a file, with its players as they were. After a failure, which is
// reported, nothing has changed.
bool saving_load(Session *session, const PgnRequest *request);

// Whether the request is for the game that `variant` is, or once was.
bool request_names(const Request *request, const Variant *variant);

// A game in play follows along in a file in the state folder, so that no crash or kill loses it.
// Writes the file, and makes it if need be.
bool spare_write(Session *session, Fault *fault);
// The same if the game has changed and is unsaved. Warns of the first failure.
void spare_update(Session *session);
// The same again, but not many times a second.
void spare_keep_pace(Session *session);

// Shows the command that resumes the game from the file.
void spare_report_command(const Session *session);
// Lets the file go. It is deleted if the game is safe elsewhere.
void spare_release(Session *session, bool deletes);

// Tells, once, of the games of earlier runs that never got to say where they are.
void spare_report_orphans(void);

// What can be typed at the prompt of `ferz play`. The table is in prompt.c.
// `argument` is the rest of the line, or NULL if there is none.
typedef void Action(Session *session, const char *argument);

// inspect.c: these leave the game as it is.
Action action_board, action_flip, action_moves, action_hint, action_history, action_fen;
Action action_rules, action_lines;

// control.c
Action action_undo, action_redo, action_mainline, action_go, action_resign, action_draw, action_new;
Action action_side, action_level, action_time, action_quit;

// saving.c
Action action_save, action_overwrite, action_pgn, action_load;

// reload.c
Action action_reload;

// The loop of `ferz play`: the computer's turns, and the lines that people type.
// Returns when the user quits, input ends, output fails or a signal is caught.
Status prompt_run(Session *session);

#endif
