#include "tools/exchange/parcel/parcel.h"

#include "base/bounds.h"
#include "base/files/base64.h"
#include "base/files/file.h"
#include "base/files/file_kind.h"
#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Parcel *parcel;
    Fault *fault;
    bool is_sound;
} Reading;

__attribute__((format(printf, 2, 3))) static bool damaged(Fault *fault, const char *format, ...) {
    char how[FAULT_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(how, sizeof how, format, arguments);
    va_end(arguments);
    fault_set(fault, 0, "this shared page is damaged: %s", how);
    return fault_hint(fault, "ask its author to send it again");
}

bool parcel_allows_step(const char *step, size_t length) {
    Text shown = {0};
    text_add_printable_bytes(&shown, step, length);
    bool is_printable = shown.length == length && memcmp(text_string(&shown), step, length) == 0;
    text_free(&shown);
    return is_printable && length > 0 && length <= MAX_PARCEL_STEP && step[0] != '.' &&
           memchr(step, '\\', length) == NULL && memchr(step, '/', length) == NULL;
}

bool parcel_allows_ending(const char *name, bool is_picture) {
    return word_index(file_ending(name),
                      is_picture ? WORD_LIST(".svg", ".png") : WORD_LIST(".yaml", ".yml")) >= 0;
}

static bool allows_name(const char *name, bool is_picture) {
    for (const char *step = name;; step++) {
        size_t length = strcspn(step, "/");
        if (!parcel_allows_step(step, length))
            return false;
        step += length;
        if (*step == '\0')
            return parcel_allows_ending(name, is_picture);
    }
}

static bool read_file(const Reading *reading, const char *name, json_t *content, bool is_picture) {
    Parcel *parcel = reading->parcel;
    Fault *fault = reading->fault;
    if (strlen(name) > MAX_PARCEL_PATH)
        return fault_set(fault, 0, "the path `%.60s...` is too long: the limit is %d bytes", name,
                         MAX_PARCEL_PATH);
    if (!allows_name(name, is_picture))
        return damaged(fault, "`%.100s` cannot be the name of %s", name,
                       is_picture ? "a picture" : "a game's file");
    ParcelFile file = {name, json_string_value(content), json_string_length(content), is_picture};
    if (file.bytes != NULL && is_picture)
        file.bytes = base64_decode(parcel->arena, file.bytes, &file.length);
    if (file.bytes == NULL)
        return damaged(fault, "`%.100s` is not %s", name, is_picture ? "in base 64" : "a text");
    int limit = is_picture ? MAX_PICTURE_BYTES : MAX_FILE_BYTES;
    if (file.length > (size_t)limit)
        return fault_set(fault, 0, "`%.100s` is too large: the limit is %d bytes", name, limit);
    parcel->files[parcel->file_count++] = file;
    return true;
}

static bool read_files(const Reading *reading, json_t *files, json_t *pictures) {
    size_t count = json_object_size(files) + json_object_size(pictures);
    if (count > MAX_PARCEL_FILES)
        return fault_set(reading->fault, 0, "there are %zu files to share: the limit is %d", count,
                         MAX_PARCEL_FILES);
    reading->parcel->files = arena_alloc(reading->parcel->arena, count, sizeof(ParcelFile));
    const char *name;
    json_t *content;
    json_object_foreach(files, name, content) {
        if (!read_file(reading, name, content, false))
            return false;
    }
    json_object_foreach(pictures, name, content) {
        if (!read_file(reading, name, content, true))
            return false;
    }
    return true;
}

const ParcelGame *parcel_find_game(const Parcel *parcel, const char *name) {
    for (int i = 0; i < parcel->game_count; i++)
        if (word_equal(parcel->games[i].name, name))
            return &parcel->games[i];
    return NULL;
}

const char *parcel_start_text(const Parcel *parcel, const char *key) {
    return json_string_value(json_object_get(parcel->start, key));
}

typedef struct {
    char digits[sizeof(uint64_t) * 2 + 1];
} HashKey;

static HashKey key_of(uint64_t hash) {
    HashKey key;
    (void)snprintf(key.digits, sizeof key.digits, "%016" PRIx64, hash);
    return key;
}

const char *parcel_find_learnt(const Parcel *parcel, uint64_t rules_hash) {
    return json_string_value(
        json_object_get(json_object_get(parcel->root, "learnt"), key_of(rules_hash).digits));
}

bool parcel_add_learnt(Parcel *parcel, uint64_t rules_hash, const char *text, size_t *room) {
    if (parcel_find_learnt(parcel, rules_hash) != NULL)
        return true;
    json_t *entry = json_pack("{s{ss}}", "learnt", key_of(rules_hash).digits, text);
    Text written = {0};
    parcel_write(&(Parcel){.root = entry}, &written);
    bool is_added = !written.failed && written.length <= *room &&
                    json_object_update_recursive(parcel->root, entry) == 0;
    *room -= is_added ? written.length : 0;
    text_free(&written);
    json_decref(entry);
    return is_added;
}

static bool read_game(const Reading *reading, json_t *entry) {
    Parcel *parcel = reading->parcel;
    ParcelGame game = {0};
    const char *path = NULL;
    json_error_t error;
    if (json_unpack_ex(entry, &error, JSON_STRICT, "{ss s?s}", "name", &game.name, "file", &path))
        return damaged(reading->fault, "in `games`: %s", error.text);
    if (!parcel_allows_step(game.name, strlen(game.name)))
        return damaged(reading->fault, "`%.100s` cannot be the name of a game", game.name);
    if (parcel_find_game(parcel, game.name) != NULL)
        return damaged(reading->fault, "two games are called `%.100s`", game.name);
    for (int i = 0; path != NULL && i < parcel->file_count; i++)
        if (!parcel->files[i].is_picture && strcmp(parcel->files[i].name, path) == 0)
            game.file = &parcel->files[i];
    if (path != NULL && game.file == NULL)
        return damaged(reading->fault, "the file `%.100s` is missing", path);
    parcel->games[parcel->game_count++] = game;
    return true;
}

static bool read_games(const Reading *reading, json_t *games) {
    size_t count = json_array_size(games);
    if (count > MAX_PARCEL_GAMES)
        return fault_set(reading->fault, 0, "there are %zu games to share: the limit is %d", count,
                         MAX_PARCEL_GAMES);
    reading->parcel->games = arena_alloc(reading->parcel->arena, count, sizeof(ParcelGame));
    for (size_t i = 0; i < count; i++)
        if (!read_game(reading, json_array_get(games, i)))
            return false;
    return true;
}

static bool is_texts(const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!json_is_string(json_array_get(list, i)))
            return false;
    return json_is_array(list);
}

// Only its form: the routes judge the rest, as they do any request.
static bool read_start(const Reading *reading, json_t *start) {
    if (json_is_null(start))
        return true;
    const char *key;
    json_t *value;
    json_object_foreach(start, key, value) {
        bool is_list = strcmp(key, "set") == 0 || strcmp(key, "moves") == 0;
        if (!is_list &&
            word_index(key, WORD_LIST("variant", "rules", "fen", "result", "reason")) < 0)
            return damaged(reading->fault, "`start` has an unknown `%.60s`", key);
        if (is_list ? !is_texts(value) : !json_is_string(value) && !json_is_null(value))
            return damaged(reading->fault, "`%s` is not %s", key,
                           is_list ? "a list of texts" : "a text");
    }
    const char *name = json_string_value(json_object_get(start, "variant"));
    if (name == NULL || json_object_get(start, "set") == NULL)
        return damaged(reading->fault, "`start` lacks `variant` or `set`");
    if (parcel_find_game(reading->parcel, name) == NULL &&
        !json_is_string(json_object_get(start, "rules")))
        return damaged(reading->fault, "it starts with `%.100s`, which is none of its games", name);
    reading->parcel->start = start;
    return true;
}

// Only their form: a damaged one is reported when it is needed, and the game plays without it.
static bool read_learnt(const Reading *reading, json_t *learnt) {
    bool ok = learnt == NULL || json_is_object(learnt);
    const char *hash;
    json_t *text;
    json_object_foreach(learnt, hash, text) {
        ok &= json_is_string(text);
    }
    return ok || damaged(reading->fault, "`learnt` must be an object of texts");
}

static bool check_format(const json_t *root, Fault *fault) {
    json_int_t format = json_integer_value(json_object_get(root, "ferz_share"));
    if (format < 1)
        return damaged(fault, "it does not give its format in `ferz_share`");
    if (format == PARCEL_FORMAT)
        return true;
    const char *version = json_string_value(json_object_get(root, "version"));
    fault_set(fault, 0, "this page was shared by a newer Ferz, in format %lld; this one reads %d",
              (long long)format, PARCEL_FORMAT);
    return version != NULL ? fault_hint(fault, "get Ferz %.20s or later", version)
                           : fault_hint(fault, "get a newer Ferz");
}

static void read_root(void *context) {
    Reading *reading = context;
    json_t *root = reading->parcel->root;
    json_t *format, *files, *pictures, *games, *start, *learnt = NULL;
    const char *version;
    json_error_t error;
    if (!check_format(root, reading->fault))
        return;
    if (json_unpack_ex(root, &error, JSON_STRICT, "{so ss so so so so s?o}", "ferz_share", &format,
                       "version", &version, "files", &files, "pictures", &pictures, "games", &games,
                       "start", &start, "learnt", &learnt))
        damaged(reading->fault, "%s", error.text);
    else if (!json_is_object(files) || !json_is_object(pictures) || !json_is_array(games))
        damaged(reading->fault, "`files` and `pictures` must be objects, and `games` a list");
    else
        reading->is_sound = read_files(reading, files, pictures) && read_games(reading, games) &&
                            read_start(reading, start) && read_learnt(reading, learnt);
}

Parcel *parcel_from_json(json_t *root, Fault *fault) {
    Reading reading = {.parcel = calloc(1, sizeof(Parcel)), .fault = fault};
    if (reading.parcel != NULL)
        *reading.parcel = (Parcel){.arena = arena_new(MAX_VARIANT_BYTES), .root = root};
    else
        json_decref(root);
    if (reading.parcel == NULL || reading.parcel->arena == NULL || root == NULL ||
        arena_run(reading.parcel->arena, read_root, &reading) != ARENA_OK)
        fault_set(fault, 0, "out of memory");
    if (reading.is_sound)
        return reading.parcel;
    parcel_free(reading.parcel);
    return NULL;
}

Parcel *parcel_read(const char *text, size_t length, Fault *fault) {
    static const char EMPTY[] = "{\"ferz_share\": 1, \"version\": \"\", \"files\": {}, "
                                "\"pictures\": {}, \"games\": [], \"start\": null}";
    if (length > MAX_SHARED_SITE_BYTES) {
        fault_set(fault, 0, "this shared page is too large: the limit is %d MiB",
                  MAX_SHARED_SITE_BYTES >> 20);
        return NULL;
    }
    json_error_t error;
    json_t *root = strspn(text, " \t\r\n") >= length
                       ? json_loads(EMPTY, 0, &error)
                       : json_loadb(text, length, JSON_REJECT_DUPLICATES, &error);
    if (root != NULL || json_error_code(&error) == json_error_out_of_memory)
        return parcel_from_json(root, fault);
    if (json_error_code(&error) == json_error_premature_end_of_input)
        damaged(fault, "it is cut short");
    else
        damaged(fault, "at byte %d of its parcel: %s", error.position, error.text);
    return NULL;
}

void parcel_free(Parcel *parcel) {
    if (parcel != NULL) {
        arena_free(parcel->arena);
        json_decref(parcel->root);
    }
    free(parcel);
}

static int add_escaped(const char *bytes, size_t length, void *out) {
    for (const char *bracket; (bracket = memchr(bytes, '<', length)) != NULL; bytes = bracket + 1) {
        text_add_bytes(out, bytes, (size_t)(bracket - bytes));
        text_add(out, "\\u003c");
        length -= (size_t)(bracket + 1 - bytes);
    }
    text_add_bytes(out, bytes, length);
    return 0;
}

// In ASCII, it outlasts a host or a browser that is wrong about the page's encoding.
void parcel_write(const Parcel *parcel, Text *out) {
    if (json_dump_callback(parcel->root, add_escaped, out, JSON_COMPACT | JSON_ENSURE_ASCII) != 0)
        out->failed = true;
}

static bool unpack_file(const ParcelFile *file, const char *folder, Fault *fault) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", folder, file->name) >= PATH_MAX)
        return file_refuse(fault, "write", file->name, ENAMETOOLONG);
    if (!file_make_folders(path, fault))
        return false;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    int error = descriptor < 0 ? errno : file_append(descriptor, file->bytes, file->length);
    if (descriptor >= 0 && close(descriptor) != 0 && error == 0)
        error = errno;
    return error == 0 || file_refuse(fault, "write", file->name, error);
}

bool parcel_unpack(const Parcel *parcel, const char *folder, Fault *fault) {
    for (int i = 0; i < parcel->file_count; i++)
        if (!unpack_file(&parcel->files[i], folder, fault))
            return false;
    return true;
}
