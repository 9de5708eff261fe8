// /api/pgn/write, /api/pgn/read and /api/pgn/list.
#include "notation/pgn/pgn.h"
#include "notation/pgn/head.h"
#include "service/bounds.h"
#include "service/gallery.h"
#include "service/replay.h"
#include "service/routes.h"
#include "service/tree.h"
#include "service/words.h"

#include <string.h>

static bool read_tags(Call *call, Tags *tags) {
    json_t *given = json_object_get(call->fields, "tags");
    const char *name;
    json_t *value;
    int others = 0;
    json_object_foreach(given, name, value) {
        if (!tag_name_is_valid(name))
            return call_refuse(call, HTTP_BAD_REQUEST,
                               "a tag's name is letters, digits and underscores, not `%.60s`",
                               name);
        others += !tag_is_own(name);
        if (others > MAX_PGN_TAGS)
            return call_refuse(call, HTTP_BAD_REQUEST,
                               "`tags` may hold at most %d, besides those that Ferz writes",
                               MAX_PGN_TAGS);
        if (!tags_set(tags, name, json_string_value(value)))
            return false;
    }
    return true;
}

static json_t *write_tree(Call *call) {
    static const char *const LINE_FIELDS[] = {"moves", "result", "reason", "ply", NULL};
    for (const char *const *name = LINE_FIELDS; *name != NULL; name++) {
        if (call_field(call, *name) != NULL) {
            call_refuse(call, HTTP_BAD_REQUEST, "`%s` cannot go with `tree`", *name);
            return NULL;
        }
    }
    Record *record = tree_read(call);
    json_t *answer = NULL;
    if (record != NULL && read_tags(call, &record->tags)) {
        Text pgn = {0};
        pgn_write_record(record, &pgn);
        answer = json_pack("{so}", "pgn", json_from_text(&pgn));
    }
    record_free(record);
    return answer;
}

json_t *answer_pgn_write(Call *call) {
    if (call_field(call, "tree") != NULL)
        return write_tree(call);
    if (call_field(call, "at") != NULL) {
        call_refuse(call, HTTP_BAD_REQUEST, "`at` needs a `tree`");
        return NULL;
    }
    Tags tags = {0};
    Game *game = read_tags(call, &tags) ? replay_all(call) : NULL;
    json_t *answer = NULL;
    if (game != NULL) {
        Text pgn = {0};
        pgn_write(game, &tags, &pgn);
        answer = json_pack("{so}", "pgn", json_from_text(&pgn));
    }
    game_free(game);
    tags_free(&tags);
    return answer;
}

// The fields that ask for the saved game's rules. `playing` is the request's own game, or NULL.
static void put_rules(const Call *call, const Variant *variant, const Request *playing,
                      json_t **game) {
    const Document *document = &variant->document;
    bool is_saved = document->path_count == 0;
    bool is_playing = !is_saved && playing != NULL &&
                      strcmp(document->root->place.source->name, playing->name) == 0;
    Text rules = {0};
    if (is_saved)
        node_write(variant->rules_tree, &rules);
    json_put(game, "variant",
             json_from_string(is_playing ? call_text(call, "variant") : document->id));
    if (is_playing && playing->text != NULL)
        json_put(game, "source", json_from_string(playing->text));
    json_put(game, "set", json_from_changes(document));
    json_put(game, "rules", is_saved ? json_from_text(&rules) : json_null());
}

static json_t *describe(const Call *call, const SavedGame *saved, const Request *playing,
                        Diagnostics *diagnostics) {
    Record *record = saved->record;
    int at = record->at;
    record_go(record, record_end(record));
    json_t *game = replay_fields(record->game);
    put_rules(call, saved->variant, playing, &game);
    json_t *tags = json_object();
    for (int i = 0; i < record->tags.count; i++)
        json_put(&tags, record->tags.items[i].name, json_from_string(record->tags.items[i].value));
    return json_pack("{so so si so si so so}", "game", game, "tree", tree_describe(record), "at",
                     at, "tags", tags, "count", saved->game_count, "differences",
                     json_from_string(text_string(&saved->differences)), "diagnostics",
                     json_from_excerpts(diagnostics));
}

static bool check_size(Call *call, const Record *record) {
    int plies = 0;
    for (int node = 0; node < record->count; node++)
        plies = record->nodes[node].ply > plies ? record->nodes[node].ply : plies;
    if (plies > MAX_SERVED_PLIES)
        return call_refuse(call, HTTP_UNPROCESSABLE, "the game has %d plies, and the limit is %d",
                           plies, MAX_SERVED_PLIES);
    return record->count <= MAX_SERVED_NODES ||
           call_refuse(call, HTTP_UNPROCESSABLE,
                       "the game has %d moves with its side lines, and the limit is %d",
                       record->count - 1, MAX_SERVED_NODES - 1);
}

static json_t *read_pgn(Call *call, const Request *playing) {
    PgnRequest request = {.name = "PGN",
                          .text = call_text(call, "pgn"),
                          .number = (int)call_number(call, "number", 1),
                          .rules = playing,
                          .rules_by_chance = true,
                          .confined = true};
    SavedGame saved;
    Diagnostics diagnostics = {0};
    json_t *answer = NULL;
    if (!pgn_read(&request, &saved, &diagnostics))
        call_refuse_diagnostics(call, &diagnostics);
    else if (check_size(call, saved.record))
        answer = describe(call, &saved, playing, &diagnostics);
    saved_game_free(&saved);
    diagnostics_free(&diagnostics);
    return answer;
}

json_t *answer_pgn_read(Call *call) {
    const char *name = call_text(call, "variant");
    if (name == NULL)
        return read_pgn(call, NULL);
    const char *changes[MAX_SERVED_CHANGES];
    const json_t *set = call_field(call, "set");
    int count = (int)json_array_size(set);
    for (int i = 0; i < count; i++)
        changes[i] = json_string_value(json_array_get(set, (size_t)i));
    Gallery gallery;
    json_t *answer = NULL;
    if (gallery_open(&gallery, editions_started(call->site->editions))) {
        Request playing;
        if (gallery_ask(&gallery, name, call_text(call, "source"), changes, count, &playing))
            answer = read_pgn(call, &playing);
        else
            routes_refuse_variant(call);
    }
    gallery_free(&gallery);
    return answer;
}

static bool list_game(const PgnEntry *entry, void *games) {
    static const char *const SHOWN[] = {"White",  "Black",   "Event", "Date",
                                        "Result", "Variant", NULL};
    PgnHead head;
    Fault unwanted; // it is told when the game is opened
    pgn_head_read(entry, &head, &unwanted);
    json_t *tags = json_object();
    for (const char *const *name = SHOWN; *name != NULL; name++)
        if (tags_get(&head.tags, *name) != NULL)
            json_put(&tags, *name, json_from_string(tags_get(&head.tags, *name)));
    pgn_head_free(&head);
    json_push(games,
              json_pack("{si si so}", "number", entry->number, "line", entry->line, "tags", tags));
    return entry->number < MAX_SERVED_GAMES || entry->is_last;
}

json_t *answer_pgn_list(Call *call) {
    json_t *games = json_array();
    Diagnostics diagnostics = {0};
    bool is_whole = pgn_file_each("PGN", call_text(call, "pgn"), list_game, &games, &diagnostics);
    if (diagnostics.errors > 0)
        call_refuse_diagnostics(call, &diagnostics);
    else if (!is_whole)
        call_refuse(call, HTTP_UNPROCESSABLE, "the PGN has more than %d games", MAX_SERVED_GAMES);
    diagnostics_free(&diagnostics);
    if (is_whole)
        return json_pack("{so}", "games", games);
    json_decref(games);
    return NULL;
}
