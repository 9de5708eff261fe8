#include "tools/learn/diary.h"

#include "base/files/file.h"
#include "base/words.h"
#include "engine/learn/learnt.h"
#include "notation/move_text.h"

#include "json/values.h"
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define MARK "ferz_learning"

enum {
    FORMAT = 1,
    MOST_LINE_BYTES = 256 << 10,
    MOST_WARNINGS = 10,
    HASH_SIZE = 17,
    TIMED_BYTES = 32 << 10, // are read before their speed is trusted
};

// By result, from a loss; and last of an episode that has none.
static const char *const SCORES[] = {"0-1", "1/2-1/2", "1-0", "*", NULL};
enum { UNDECIDED = 3 };

static void write_line(json_t *value, Text *out) {
    char *line = json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII);
    out->failed |= line == NULL;
    text_printf(out, "%s\n", line != NULL ? line : "");
    free(line);
    json_decref(value);
}

static void write_hash(const Diary *diary, char hash[HASH_SIZE]) {
    (void)snprintf(hash, HASH_SIZE, "%016" PRIx64, learnt_rules_hash(diary->usual->variant));
}

static void write_header(const Diary *diary, Text *out) {
    char hash[HASH_SIZE];
    write_hash(diary, hash);
    Origin origin = diary->origin;
    write_line(json_pack("{si so ss sI si si}", MARK, FORMAT, "variant",
                         json_from_string(diary->usual->variant->document.id), "rules_hash", hash,
                         "seed", (json_int_t)origin.seed, "shard", origin.shard, "shards",
                         origin.shards),
               out);
}

void diary_write_episode(const Position *usual, const Episode *episode, Text *out) {
    Position position;
    Fault fault;
    Text moves = {.failed = !episode_start(usual, episode->seed, &position, &fault)};
    json_t *scores = json_array();
    for (const Step *step = episode->steps; step < episode->steps + episode->count; step++) {
        text_add(&moves, step > episode->steps ? " " : "");
        coordinates_write(&position, step->move, &moves);
        json_push(&scores, step->score != UNSCORED ? json_integer(step->score) : json_null());
        Undo undo;
        position_make(&position, step->move, &undo);
    }
    write_line(json_pack("{sI ss so so}", "seed", (json_int_t)episode->seed, "result",
                         SCORES[episode->is_decided ? episode->result - RESULT_LOSS : UNDECIDED],
                         "moves", json_from_text(&moves), "scores", scores),
               out);
}

// Returns false at the end, or after a failure, which `lines` shows.
static bool next_line(Diary *diary) {
    const Text *line = &diary->lines.line;
    while (diary->lines.offset < diary->end && lines_read(&diary->lines, diary->descriptor) &&
           !line->failed) {
        diary->line_number++;
        if (strspn(text_string(line), " \t\r") < line->length)
            return true;
    }
    return false;
}

static bool check_reading(const Diary *diary, Fault *fault) {
    int error = diary->lines.line.failed ? ENOMEM : diary->lines.error;
    return error == 0 || file_refuse(fault, "read", diary->path, error);
}

// Returns NULL if the line is no JSON.
static json_t *parse_line(const Diary *diary) {
    const Text *line = &diary->lines.line;
    size_t mark = file_mark_length(line->data, line->length);
    return json_loadb(line->data + mark, line->length - mark, JSON_REJECT_DUPLICATES, NULL);
}

static bool read_header(const Diary *diary, json_t *header, Origin *origin, Fault *fault) {
    json_int_t format = json_integer_value(json_object_get(header, MARK));
    if (format > FORMAT) {
        fault_set(fault, 0, "`%s` is in format %lld, and this Ferz reads format %d", diary->path,
                  format, FORMAT);
        return fault_hint(fault, "get a newer Ferz");
    }
    const char *name = NULL;
    const char *hash = NULL;
    json_int_t seed = 0;
    if (format < 1 ||
        json_unpack(header, "{ss ss sI si si}", "variant", &name, "rules_hash", &hash, "seed",
                    &seed, "shard", &origin->shard, "shards", &origin->shards) != 0) {
        fault_set(fault, 0, "`%s` does not start with the header of games of self-play",
                  diary->path);
        return fault_hint(fault, "give a file that `ferz learn --out FILE` wrote");
    }
    origin->seed = (uint64_t)seed;
    char own[HASH_SIZE];
    write_hash(diary, own);
    return strcmp(hash, own) == 0 ||
           fault_set(fault, 0, "`%s` holds games under other rules, those of %.80s as it was then",
                     diary->path, name);
}

static bool begin_reading(Diary *diary, Fault *fault) {
    diary->lines.limit = MOST_LINE_BYTES;
    json_t *header = next_line(diary) ? parse_line(diary) : NULL;
    bool ok = check_reading(diary, fault) && read_header(diary, header, &diary->origin, fault);
    json_decref(header);
    return ok;
}

bool diary_open_to_read(Diary *diary, const char *path, const Position *usual, Fault *fault) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return file_refuse(fault, "read", path, errno);
    *diary = (Diary){.path = path, .usual = usual, .descriptor = descriptor};
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return fault_set(fault, 0, "cannot read `%s`: it is not an ordinary file", path);
    diary->end = status.st_size;
    return begin_reading(diary, fault);
}

static void note_torn(const char *line, size_t length, off_t start, void *context) {
    Diary *diary = context;
    if (start + (off_t)length == diary->end && line[0] == '{' && line[length - 1] != '}')
        diary->end = start;
}

// A kill may have left the last line unfinished.
static bool cut_torn_line(Diary *diary, Fault *fault) {
    off_t from = diary->end > MOST_LINE_BYTES ? diary->end - MOST_LINE_BYTES : 0;
    return journal_read(&diary->journal, from, note_torn, diary, fault) &&
           journal_cut(&diary->journal, diary->end, fault);
}

bool diary_open(Diary *diary, const char *path, const Position *usual, Origin origin, bool afresh,
                Fault *fault) {
    *diary = (Diary){.usual = usual, .origin = origin, .most_bytes = MAX_SELF_PLAY_BYTES};
    Journal *journal = &diary->journal;
    if (writer_is_stream(path))
        return fault_set(fault, 0, "cannot write `%s`: it is not an ordinary file", path);
    if (!journal_open(journal, path, FILE_SELF_PLAY, JOURNAL_ALONE, fault))
        return false;
    diary->path = path;
    diary->descriptor = journal->descriptor;
    diary->end = afresh ? 0 : journal->size;
    if (diary->end == 0) {
        if (!journal_cut(journal, 0, fault))
            return false;
        Text header = {0};
        write_header(diary, &header);
        return journal_add(journal, &header, fault);
    }
    if (!begin_reading(diary, fault))
        return false;
    if (diary->origin.shard == origin.shard && diary->origin.shards == origin.shards)
        return cut_torn_line(diary, fault);
    if (diary->origin.shards == 0)
        fault_set(fault, 0, "`%s` was made without --shard", path);
    else
        fault_set(fault, 0, "`%s` was made with --shard %d/%d", path, diary->origin.shard,
                  diary->origin.shards);
    return fault_hint(fault, "go on with it in the same way, or choose another name");
}

bool diary_close(Diary *diary, Fault *fault) {
    if (diary->path != NULL && diary->journal.path == NULL && diary->descriptor >= 0)
        close(diary->descriptor);
    text_free(&diary->lines.line);
    diary->path = NULL;
    return journal_close(&diary->journal, fault);
}

static bool keep_newer_half(const Diary *diary, Fault *fault) {
    Replacement replacement;
    if (!replacement_begin(&replacement, diary->path, fault))
        return false;
    Text kept = {0};
    write_header(diary, &kept);
    Lines lines = {.limit = MOST_LINE_BYTES, .offset = diary->journal.size / 2};
    lines_read(&lines, diary->journal.descriptor); // the rest of one
    while (replacement.error == 0 && lines_read(&lines, diary->journal.descriptor)) {
        text_add_bytes(&kept, text_string(&lines.line), lines.line.length);
        text_add(&kept, "\n");
        if (kept.length > MOST_LINE_BYTES && !kept.failed) {
            replacement_add(&replacement, kept.data, kept.length);
            text_clear(&kept);
        }
    }
    replacement_add(&replacement, text_string(&kept), kept.length);
    if (replacement.error == 0)
        replacement.error = kept.failed || lines.line.failed ? ENOMEM : lines.error;
    text_free(&kept);
    text_free(&lines.line);
    return replacement_finish(&replacement, fault);
}

bool diary_trim(Diary *diary, Fault *fault) {
    Journal *journal = &diary->journal;
    if (journal->size <= diary->most_bytes)
        return true;
    diary->descriptor = -1;
    return keep_newer_half(diary, fault) && journal_close(journal, fault) &&
           journal_open(journal, diary->path, FILE_SELF_PLAY, JOURNAL_ALONE, fault);
}

static bool read_steps(const Position *usual, char *moves, const json_t *scores, Episode *episode,
                       Fault *fault) {
    Position position;
    if (!episode_start(usual, episode->seed, &position, fault))
        return false;
    char *rest = NULL;
    for (const char *word = strtok_r(moves, " ", &rest); word != NULL;
         word = strtok_r(NULL, " ", &rest)) {
        const json_t *score = json_array_get(scores, (size_t)episode->count);
        json_int_t number = json_integer_value(score);
        if (!json_is_null(score) &&
            !(json_is_integer(score) && number >= -INT16_MAX && number <= INT16_MAX))
            return fault_set(fault, 0, "`%.40s` has no score", word);
        Step *step = &episode->steps[episode->count++];
        step->score = (int16_t)(json_is_null(score) ? UNSCORED : number);
        if (!move_read(&position, word, &step->move, fault))
            return fault_prefix(fault, "at ply %d, `%.40s`: ", episode->count, word);
        Undo undo;
        position_make(&position, step->move, &undo);
    }
    return (size_t)episode->count == json_array_size(scores) ||
           fault_set(fault, 0, "it has more scores than moves");
}

// `episode` has room for the most steps.
static bool read_episode(const Position *usual, json_t *record, Episode *episode, Fault *fault) {
    json_int_t seed = 0;
    const char *result = NULL;
    const char *moves = NULL;
    json_t *scores = NULL;
    if (json_unpack(record, "{sI ss ss so}", "seed", &seed, "result", &result, "moves", &moves,
                    "scores", &scores) != 0 ||
        word_index(result, SCORES) < 0 || json_array_size(scores) > MOST_EPISODE_PLIES)
        return fault_set(fault, 0, "it is cut short, or is not a game");
    int index = word_index(result, SCORES);
    *episode =
        (Episode){.seed = (uint64_t)seed,
                  .is_decided = index != UNDECIDED,
                  .result = index != UNDECIDED ? (Result)(RESULT_LOSS + index) : RESULT_DRAW};
    char *words = strdup(moves);
    bool ok = words != NULL ? read_steps(usual, words, scores, episode, fault)
                            : fault_set(fault, 0, "out of memory");
    free(words);
    return ok && (episode_scored_plies(episode) > 0 || fault_set(fault, 0, "it has no scores"));
}

static void warn(Diary *diary, const DiaryReader *reader, const Fault *damage) {
    Text message = {0};
    if (++diary->damaged <= MOST_WARNINGS)
        text_printf(&message,
                    "%s:%" PRId64 ": warning: this line is damaged, and is passed over: %s",
                    diary->path, diary->line_number, damage->message);
    else if (diary->damaged == MOST_WARNINGS + 1)
        text_printf(&message, "%s: warning: so are more", diary->path);
    if (message.length > 0)
        reader->warn(message.data, reader->context);
    text_free(&message);
}

// A later header is there because files were joined.
static bool take_line(Diary *diary, const DiaryReader *reader, Fault *fault) {
    json_t *record = parse_line(diary);
    Episode *episode = episode_new(0, MOST_EPISODE_PLIES);
    Fault damage;
    bool ok = true;
    if (episode == NULL) {
        ok = fault_set(fault, 0, "out of memory");
    } else if (json_object_get(record, MARK) != NULL) {
        ok = read_header(diary, record, &(Origin){0}, fault);
    } else if (read_episode(diary->usual, record, episode, &damage)) {
        ok = reader->take(episode, reader->context, fault);
        episode = NULL;
    } else {
        warn(diary, reader, &damage);
    }
    free(episode);
    json_decref(record);
    return ok;
}

static double share_read(const Diary *diary) {
    return diary->lines.offset < diary->end ? (double)diary->lines.offset / (double)diary->end : 1;
}

bool diaries_read(Diary *diaries, int count, const DiaryReader *reader, Fault *fault) {
    double taken_bytes = 0;
    double taken_us = 0;
    while (!deadline_has_come(reader->deadline)) {
        Diary *behind = diaries;
        off_t left_bytes = 0;
        for (Diary *diary = diaries; diary < diaries + count; diary++) {
            behind = share_read(diary) < share_read(behind) ? diary : behind;
            left_bytes += share_read(diary) < 1 ? diary->end - diary->lines.offset : 0;
        }
        if (left_bytes == 0)
            break;
        if (!next_line(behind)) {
            behind->end = 0;
            if (!check_reading(behind, fault))
                return false;
            continue;
        }
        int64_t now_us = monotonic_us();
        double left_us = (double)(reader->deadline->until_us - now_us);
        if (taken_bytes > TIMED_BYTES && (double)left_bytes * taken_us / taken_bytes > left_us)
            continue;
        if (!take_line(behind, reader, fault))
            return false;
        taken_bytes += (double)behind->lines.line.length;
        taken_us += (double)(monotonic_us() - now_us);
    }
    return true;
}
