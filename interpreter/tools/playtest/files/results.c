#include "tools/playtest/files/results.h"

#include "base/files/file.h"
#include "notation/fen/fen.h"
#include "notation/move_text.h"
#include "tools/playtest/odds.h"

#include "base/lines.h"
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_WARNINGS = 10 };

static const char *const SCORES[] = {"0-1", "1/2-1/2", "1-0"};

bool results_add(Journal *journal, json_t *value, Fault *fault) {
    char *line = json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII);
    Text entry = {.failed = line == NULL};
    if (line != NULL)
        text_printf(&entry, "%s\n", line);
    free(line);
    json_decref(value);
    return journal_add(journal, &entry, fault);
}

json_t *results_describe_game(const Playtest *plan, Trial trial, const Game *game) {
    Text moves = {0};
    for (Playback at = playback_of(&game->start, game->moves, game->plies); playback_next(&at);) {
        text_add(&moves, at.ply > 0 ? " " : "");
        coordinates_write(&at.position, at.move, &moves);
    }
    Verdict verdict = game_verdict(game);
    bool is_usual = trial.kind == TRIAL_PLAIN && !plan->sets[trial.set].shuffle;
    return json_pack("{si si sb ss so so so}", "game", trial.number + 1, "variant", trial.set,
                     "odds", trial.kind == TRIAL_ODDS, "result", verdict_score(verdict), "reason",
                     json_from_string(verdict.reason), "start",
                     is_usual ? json_null() : json_from_fen(&game->start), "moves",
                     json_from_text(&moves));
}

typedef struct {
    ResultsFile *file;
    Lines lines;
    int number;
    bool failed;
    Fault *fault;
} Reader;

static bool fail_here(Reader *reader) {
    reader->failed = true;
    return fault_prefix(reader->fault, "%s:%d: ", reader->file->path, reader->number);
}

// Moves to the next line that is not blank. Returns false at the end, or after a failure.
static bool next_line(Reader *reader) {
    const Text *line = &reader->lines.line;
    reader->lines.limit = MAX_RESULTS_LINE;
    do
        reader->number++;
    while (lines_read(&reader->lines, reader->file->descriptor) && !line->failed &&
           line->length <= MAX_RESULTS_LINE && strspn(text_string(line), " \t\r") == line->length);
    if (line->failed)
        fault_set(reader->fault, 0, "out of memory");
    else if (reader->lines.error != 0)
        fault_set(reader->fault, 0, "it cannot be read: %s", strerror(reader->lines.error));
    else if (line->length > MAX_RESULTS_LINE)
        fault_set(reader->fault, 0, "a line may have at most %d MiB", MAX_RESULTS_LINE >> 20);
    else
        return line->length > 0;
    return fail_here(reader);
}

// Returns NULL if the line is no JSON.
static json_t *parse_line(const Reader *reader) {
    const Text *line = &reader->lines.line;
    size_t skipped = file_mark_length(line->data, line->length);
    return json_loadb(line->data + skipped, line->length - skipped, JSON_REJECT_DUPLICATES, NULL);
}

// Takes `header`. A later one is there because the playtest was made longer, or files were joined.
static bool take_header(Reader *reader, json_t *header) {
    ResultsFile *file = reader->file;
    Fault difference;
    bool ok = header_check(header, reader->fault);
    if (ok && file->header != NULL && !header_agrees(file->header, header, &difference))
        ok = fault_set(reader->fault, 0, "another playtest starts here, with %s",
                       difference.message);
    for (int i = 0; ok && i < SETTING_SEED; i++) {
        const char *field = header_settings[i].field;
        if (header_number(file->header, field) > header_number(header, field))
            json_integer_set(json_object_get(header, field), header_number(file->header, field));
    }
    json_decref(file->header);
    file->header = header;
    return ok || fail_here(reader);
}

static bool refuse_stranger(const Reader *reader) {
    const char *path = reader->file->path;
    if (file_is_wide(text_string(&reader->lines.line), reader->lines.line.length))
        return fault_set(reader->fault, 0, "%s is in UTF-16, and results must be in UTF-8", path);
    fault_set(reader->fault, 0, "%s does not start with the header of a playtest's results", path);
    return fault_hint(reader->fault, "give a file that `ferz playtest --out FILE` wrote");
}

// Whether a last line that is no JSON is the start of one of ours, and not a person's note.
static bool is_torn(const Text *line) {
    return strncmp(line->data, "{\"", line->length > 1 ? 2 : 1) == 0;
}

static bool read_headers(Reader *reader) {
    ResultsFile *file = reader->file;
    while (next_line(reader)) {
        bool is_ended = reader->lines.is_ended;
        bool matters = !is_ended || strstr(reader->lines.line.data, PLAYTEST_MARK) != NULL;
        json_t *value = matters ? parse_line(reader) : NULL;
        if (is_ended || value != NULL || !is_torn(&reader->lines.line))
            file->whole = reader->lines.offset;
        if (json_object_get(value, PLAYTEST_MARK) == NULL)
            json_decref(value);
        else if (!take_header(reader, value))
            return false;
        if (file->header == NULL)
            break;
    }
    return !reader->failed && (file->header != NULL || refuse_stranger(reader));
}

bool results_open(ResultsFile *file, const char *path, Fault *fault) {
    struct stat status;
    *file = (ResultsFile){.path = path};
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return fault_set(fault, 0, "cannot read %s: it is not an ordinary file", path);
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    file->is_open = file->descriptor >= 0;
    if (!file->is_open)
        return fault_set(fault, 0, "cannot read %s: %s", path, strerror(errno));
    Reader reader = {.file = file, .fault = fault};
    bool ok = read_headers(&reader);
    file->size = reader.lines.offset;
    text_free(&reader.lines.line);
    return ok;
}

void results_close(ResultsFile *file) {
    if (file->is_open)
        close(file->descriptor);
    json_decref(file->header);
    *file = (ResultsFile){0};
}

bool results_read_trial(json_t *record, const Playtest *plan, Trial *trial, Fault *fault) {
    json_int_t number = 0;
    json_int_t set = 0;
    int is_odds = 0;
    if (json_unpack(record, "{sI sI sb}", "game", &number, "variant", &set, "odds", &is_odds) != 0)
        return fault_set(fault, 0, "it is cut short, or is not a game");
    TrialKind kind = is_odds ? TRIAL_ODDS : TRIAL_PLAIN;
    if (number < 1 || number > plan->games[kind] || set < 0 || set >= plan->set_count)
        return fault_set(fault, 0, "the playtest has no such game");
    *trial = (Trial){kind, (int)set, (int)number - 1};
    return true;
}

// A game at odds lacks men, and a shuffled one moves them about. Any other starts as the header
// says.
static bool read_start(const json_t *record, const RuleSet *set, TrialKind kind, Game *game,
                       Fault *fault) {
    Position start = set->start;
    const char *fen = header_text(record, "start");
    bool is_usual = kind == TRIAL_PLAIN && !set->shuffle;
    if (fen[0] == '\0' && !is_usual)
        return fault_set(fault, 0, "it has no start");
    if (fen[0] != '\0' && !fen_read(start.variant, fen, &start, fault))
        return false;
    bool fits = is_usual ? position_key(&start) == position_key(&set->start)
                         : start.state.side == set->start.state.side;
    Armies given = odds_armies(&start);
    Armies whole = odds_armies(&set->start);
    for (Side side = WHITE; side < SIDES; side++) {
        for (int type = 0; type < TYPE_SLOTS; type++) {
            int lacking = whole.counts[side][type] - given.counts[side][type];
            fits &= kind == TRIAL_ODDS ? lacking >= 0 : lacking == 0;
        }
    }
    game_restart(game, &start);
    game_use_tables(game, NULL);
    return fits || fault_set(fault, 0, "its start is not one of this playtest's");
}

// One Ferz may prove a draw sooner than another, so a game may have gone on past such an ending.
static bool is_proof(const Ending *ending) {
    return ending != NULL && (ending->kind == ENDING_DEAD || ending->kind == ENDING_PROVED);
}

// Other endings leave no legal move. Asking the referee at every ply would be slow.
static bool has_ended_by_history(const Game *game) {
    const Ending *count = game->start.variant->ending_of[ENDING_NO_PROGRESS];
    if (game_repetitions(game) == 1 &&
        (count == NULL || game->position.state.quiet_plies / 2 < count->count))
        return false;
    const Ending *ending = game_verdict(game).ending;
    return ending != NULL && !is_proof(ending);
}

static bool read_moves(const char *moves, Game *game, Fault *fault) {
    Text move = {0};
    bool ok = true;
    for (size_t length = 0; ok && *(moves += length + strspn(moves + length, " ")) != '\0';) {
        length = strcspn(moves, " ");
        text_clear(&move);
        text_add_bytes(&move, moves, length);
        ok = has_ended_by_history(game)
                 ? fault_set(fault, 0, "its moves go on after the game is over")
                 : line_play(game, text_string(&move), fault);
    }
    text_free(&move);
    return ok;
}

static const Ending *ending_named(const Variant *variant, const char *name) {
    for (int i = 0; i < variant->ending_count; i++)
        if (strcmp(variant->endings[i].name, name) == 0)
            return &variant->endings[i];
    return NULL;
}

// Whether the moves bring about the recorded end, which is then the game's.
static bool read_end(const json_t *record, const Playtest *plan, const RuleSet *set, Game *game,
                     Fault *fault) {
    const char *reason = header_text(record, "reason");
    const char *score = header_text(record, "result");
    if (reason[0] == '\0' || score[0] == '\0')
        return fault_set(fault, 0, "it has no result");
    int limit = 2 * plan->most_moves;
    if (playtest_turns(game) > limit && game->plies > plan->opening_plies)
        return fault_set(fault, 0, "it is longer than --max-moves %d allows", plan->most_moves);
    // Tables take long to build, so only a game that they ended asks them.
    const Variant *variant = game->start.variant;
    const Ending *named = ending_named(variant, reason);
    game_use_tables(game, named != NULL && named->kind == ENDING_PROVED ? set->tables : NULL);
    Verdict own = game_verdict(game);
    bool is_as_recorded = own.reason != NULL && own.ending == named;
    bool is_too_long = playtest_turns(game) >= limit && strcmp(reason, PLAYTEST_TOO_LONG) == 0;
    bool is_trusted = named != NULL && named->kind == ENDING_PROVED && set->tables == NULL &&
                      (own.reason == NULL || own.result == RESULT_DRAW);
    bool is_other_draw = is_proof(own.ending) && named != NULL &&
                         named >= variant->endings + variant->board_ending_count;
    Result result = is_as_recorded ? own.result : RESULT_DRAW;
    if ((is_as_recorded || is_trusted || is_other_draw ||
         (is_too_long && (own.reason == NULL || is_proof(own.ending)))) &&
        strcmp(score, SCORES[result - RESULT_LOSS]) == 0) {
        game_impose(game, result, is_as_recorded ? NULL : reason);
        return true;
    }
    if (own.reason == NULL)
        return fault_set(fault, 0, "its moves stop before the game is over, not at %.8s by %.64s",
                         score, reason);
    return fault_set(fault, 0, "its moves lead to another result: %s by %s, not %.8s by %.64s",
                     verdict_score(own), own.reason, score, reason);
}

// Start with no games, and end with replayer_free.
typedef struct {
    const Playtest *plan;
    const PlaytestHost *host;
    Game *games[VERSIONS];
} Replayer;

typedef enum { REPLAY_DONE, REPLAY_DAMAGED, REPLAY_FAILED } Replay;

static void replayer_free(Replayer *replayer) {
    for (int set = 0; set < VERSIONS; set++)
        game_free(replayer->games[set]);
}

static Replay replay_record(Replayer *replayer, json_t *record, Fault *fault) {
    const PlaytestHost *host = replayer->host;
    Trial trial = {0};
    if (!results_read_trial(record, replayer->plan, &trial, fault))
        return REPLAY_DAMAGED;
    if (!host->is_wanted(trial, host->context))
        return REPLAY_DONE;
    const RuleSet *set = &replayer->plan->sets[trial.set];
    Game **game = &replayer->games[trial.set];
    if (*game == NULL && (*game = game_new(&set->start)) == NULL) {
        fault_set(fault, 0, "out of memory");
        return REPLAY_FAILED;
    }
    if (!read_start(record, set, trial.kind, *game, fault) ||
        !read_moves(header_text(record, "moves"), *game, fault) ||
        !read_end(record, replayer->plan, set, *game, fault))
        return REPLAY_DAMAGED;
    return host->finished(trial, *game, host->context, fault) ? REPLAY_DONE : REPLAY_FAILED;
}

bool results_replay(ResultsFile *file, const Playtest *plan, const PlaytestHost *host, Warner *warn,
                    Fault *fault) {
    Reader reader = {.file = file, .fault = fault};
    Replayer replayer = {.plan = plan, .host = host};
    int damaged = 0;
    bool ok = true;
    while (ok && !playtest_is_stopped(host) && next_line(&reader)) {
        json_t *record = parse_line(&reader);
        Fault damage;
        Replay replay = json_object_get(record, PLAYTEST_MARK) != NULL
                            ? REPLAY_DONE
                            : replay_record(&replayer, record, &damage);
        if (replay == REPLAY_FAILED)
            *fault = damage;
        if (replay == REPLAY_DAMAGED && ++damaged <= MOST_WARNINGS)
            warn("%s:%d: warning: this line is damaged, and is passed over: %s", file->path,
                 reader.number, damage.message);
        ok = replay != REPLAY_FAILED;
        json_decref(record);
    }
    if (damaged > MOST_WARNINGS)
        warn("%s: warning: so are %d more", file->path, damaged - MOST_WARNINGS);
    replayer_free(&replayer);
    text_free(&reader.lines.line);
    return ok && !reader.failed;
}

bool results_replay_list(const json_t *records, const Playtest *plan, const PlaytestHost *host,
                         Fault *fault) {
    Replayer replayer = {.plan = plan, .host = host};
    Replay replay = REPLAY_DONE;
    size_t count = 0;
    while (replay == REPLAY_DONE && count < json_array_size(records) && !playtest_is_stopped(host))
        replay = replay_record(&replayer, json_array_get(records, count++), fault);
    replayer_free(&replayer);
    if (replay == REPLAY_DAMAGED)
        fault_prefix(fault, "result %zu is damaged: ", count);
    return replay == REPLAY_DONE;
}
