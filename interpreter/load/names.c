#include "load/names.h"

#include "base/ascii.h"
#include "base/bounds.h"
#include "base/files/file.h"
#include "base/words.h"
#include "load/loader.h"

#include <string.h>

typedef struct {
    Names *names;
    Fault *fault;
    Text text;
    Diagnostics diagnostics;
} Job;

static void load(void *context) {
    Job *job = context;
    Arena *arena = job->names->arena;
    Source *source = arena_alloc(arena, 1, sizeof *source);
    source->name = arena_printf(arena, "%s/rules/protocols/names.yaml", folders_data(arena));
    if (!file_read_text(source->name, MAX_FILE_BYTES, &job->text, job->fault))
        return;
    source->text = arena_string(arena, text_string(&job->text), job->text.length);
    source->length = job->text.length;
    const Node *root =
        reader_read(&(Loader){.arena = arena, .diagnostics = &job->diagnostics}, source, 0, 0);
    if (job->diagnostics.count > 0)
        fault_set(job->fault, 0, "%s:%d: %s", source->name, job->diagnostics.items[0].line,
                  job->diagnostics.items[0].message);
    else if (node_get(root, "usual") == NULL)
        fault_set(job->fault, 0, "%s has no `usual` game", source->name);
    else
        job->names->root = root;
}

bool names_load(Names *names, Fault *fault) {
    *names = (Names){.arena = arena_new(MAX_VARIANT_BYTES)};
    Job job = {.names = names, .fault = fault};
    if (names->arena == NULL || arena_run(names->arena, load, &job) != ARENA_OK)
        fault_set(fault, 0, "out of memory");
    text_free(&job.text);
    diagnostics_free(&job.diagnostics);
    return names->root != NULL;
}

void names_free(Names *names) {
    arena_free(names->arena);
    *names = (Names){0};
}

static const char *look_up(const Names *names, const char *table, const char *key,
                           const char *otherwise) {
    const Node *value = node_get(node_get(names->root, table), key);
    return value != NULL ? value->text : otherwise;
}

static const char *key_of(const Names *names, const char *table, const char *value,
                          bool (*equal)(const char *a, const char *b)) {
    const Node *map = node_get(names->root, table);
    for (int i = 0; map != NULL && map->kind == NODE_MAP && i < map->count; i++)
        if (equal(map->items[i]->text, value))
            return map->keys[i]->text;
    return NULL;
}

static bool is_same_text(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

const char *names_from_uci(const Names *names, const char *name) {
    const char *id = key_of(names, "uci", name, word_equal);
    return id != NULL ? id : key_of(names, "uci-also", name, word_equal);
}

const char *names_from_pgn(const Names *names, const char *tag) {
    return key_of(names, "pgn", tag, is_same_text);
}

const char *names_usual(const Names *names) {
    return node_get(names->root, "usual")->text;
}

const char *names_shuffled(const Names *names, const char *id) {
    return look_up(names, "shuffled", id, NULL);
}

const char *names_pgn(const Names *names, const char *id) {
    return look_up(names, "pgn", id, id);
}

const Node *names_letters(const Names *names, const char *id) {
    return node_get(node_get(names->root, "letters"), id);
}

void names_plain(const char *id, char name[GAME_NAME_SIZE]) {
    int length = 0;
    for (; id[length] && length < GAME_NAME_SIZE - 1; length++) {
        char c = id[length];
        name[length] =
            (char)(ascii_is_letter(c) || ascii_is_digit(c) || strchr("._+", c) ? c : '-');
    }
    name[length] = '\0';
}

void names_uci(const Names *names, const char *id, char name[GAME_NAME_SIZE]) {
    names_plain(look_up(names, "uci", id, id), name);
}

void names_uci_also(const Names *names, const char *id, char name[GAME_NAME_SIZE]) {
    names_plain(look_up(names, "uci-also", id, id), name);
}

void names_xboard(const Names *names, const char *id, char name[GAME_NAME_SIZE]) {
    names_plain(look_up(names, "xboard", id, id), name);
}

// The length of the longest word of a list that `text` starts with, or 0.
static size_t listed_start(const Names *names, const char *list, const char *text) {
    const Node *words = node_get(names->root, list);
    size_t longest = 0;
    for (int i = 0; words != NULL && i < words->count; i++) {
        size_t length = strlen(words->items[i]->text);
        if (length > longest && ascii_compare_start(text, words->items[i]->text, length) == 0)
            longest = length;
    }
    return longest;
}

bool names_xboard_knows(const Names *names, const char *name) {
    size_t length = strlen(name);
    return listed_start(names, "xboard-anywhere", name) == length ||
           listed_start(names, "xboard-at-start", name) == length;
}

static bool misleads_xboard(const Names *names, const char *name, int at) {
    size_t start = at == 0 ? listed_start(names, "xboard-at-start", name) : 0;
    return (start > 0 && !ascii_is_letter(name[start])) ||
           listed_start(names, "xboard-anywhere", name + at) > 0 ||
           listed_start(names, "xboard-fragments", name + at) > 0 ||
           // Chess servers number their games: w1, w2...
           (ascii_lower(name[at]) == 'w' && ascii_is_digit(name[at + 1]));
}

void names_xboard_menu(const Names *names, const char *id, bool changed,
                       char name[GAME_NAME_SIZE]) {
    const char *special = look_up(names, "xboard-menu", id, NULL);
    names_xboard(names, id, name);
    if (!changed && special == NULL && names_xboard_knows(names, name))
        return;
    char plain[GAME_NAME_SIZE] = {0};
    names_plain(special != NULL ? special : id, plain);
    int length = 0;
    for (int at = 0; plain[at] && length < GAME_NAME_SIZE - 2; at++) {
        name[length++] = plain[at];
        if (misleads_xboard(names, plain, at))
            name[length++] = '.';
    }
    name[length] = '\0';
}

bool names_xboard_refuses(const Names *names, const char *id) {
    const Node *list = node_get(names->root, "xboard-refused");
    for (int i = 0; list != NULL && i < list->count; i++)
        if (word_equal(list->items[i]->text, id))
            return true;
    return false;
}

const char *names_xboard_parent(const Names *names, const char *family) {
    return look_up(names, "xboard-parents", family, NULL);
}
