// /api/file, /api/starter, /api/outline and /api/language: what an editor shows of a game's files.
#include "base/bounds.h"
#include "base/files/file.h"
#include "notation/open.h"
#include "service/gallery.h"
#include "service/routes.h"
#include "service/words.h"
#include "tools/starter/starter.h"

typedef struct {
    Call *call;
    Gallery gallery;
    json_t *answer;
} Job;

// A job may allocate in the gallery's arena, but not once it has begun to make JSON.
static json_t *answer_by(Call *call, void (*work)(void *job)) {
    Job job = {.call = call};
    if (gallery_open(&job.gallery, editions_started(call->site->editions)))
        arena_run(job.gallery.arena, work, &job);
    gallery_free(&job.gallery);
    return job.answer;
}

static const Exhibit *find_exhibit(Job *job) {
    const Exhibit *exhibit = gallery_find(&job->gallery, call_text(job->call, "variant"));
    if (exhibit == NULL)
        routes_refuse_variant(job->call);
    return exhibit;
}

static void read_file(void *context) {
    Job *job = context;
    const Exhibit *exhibit = find_exhibit(job);
    if (exhibit == NULL)
        return;
    Text text = {0};
    Fault fault;
    if (file_read_text(exhibit->path, MAX_FILE_BYTES, &text, &fault))
        job->answer = json_pack("{so sb so}", "path", json_from_string(exhibit->path), "own",
                                exhibit->is_own, "text", json_from_text(&text));
    else
        call_refuse_fault(job->call, HTTP_UNPROCESSABLE, &fault);
    text_free(&text);
}

json_t *answer_file(Call *call) {
    return answer_by(call, read_file);
}

static void release_variant(void *variant) {
    variant_free(variant);
}

static void write_starter(void *context) {
    Job *job = context;
    const Exhibit *exhibit = find_exhibit(job);
    if (exhibit == NULL)
        return;
    Request request = gallery_request(&job->gallery, exhibit, NULL, 0);
    Variant *parent = variant_open(&request, NULL);
    Starter starter = {.path = exhibit->path, .extends = exhibit->name, .parent = parent};
    if (parent != NULL) {
        arena_defer(job->gallery.arena, release_variant, parent);
        starter.title = arena_printf(job->gallery.arena, "My %s", parent->name);
    }
    Text text = {0};
    if (parent != NULL && starter_write(&starter, &text))
        job->answer = json_pack("{so}", "text", json_from_text(&text));
    else
        call_refuse(job->call, HTTP_UNPROCESSABLE, "cannot make a file that extends `%.60s`",
                    exhibit->name);
    text_free(&text);
}

json_t *answer_starter(Call *call) {
    return answer_by(call, write_starter);
}

static json_t *describe_catalogue(const Node *catalogue) {
    json_t *pieces = json_object();
    for (int i = 0; i < catalogue->count; i++) {
        const Node *like = node_get(catalogue->items[i], "like");
        const Node *about = node_get(catalogue->items[i], "about");
        if (about == NULL && like != NULL)
            about = node_get(node_get(catalogue, like->text), "about");
        json_put(&pieces, catalogue->keys[i]->text, json_from_string(about ? about->text : NULL));
    }
    return pieces;
}

static json_t *list_keys(const Node *map) {
    json_t *keys = json_array();
    for (int i = 0; map != NULL && map->kind == NODE_MAP && i < map->count; i++)
        json_push(&keys, json_from_string(map->keys[i]->text));
    return keys;
}

static json_t *describe_pieces(const Variant *variant) {
    json_t *pieces = json_object();
    for (int type = 1; type <= variant->type_count; type++) {
        const Piece *white = &variant->pieces[man_of(type, WHITE)];
        const Piece *piece = white->absent ? &variant->pieces[man_of(type, BLACK)] : white;
        if (!piece->unmoved)
            json_put(&pieces, white->symbol, json_from_string(piece->name));
    }
    return pieces;
}

static void write_outline(void *context) {
    Job *job = context;
    Arena *arena = job->gallery.arena;
    const Variant *variant = job->call->loan.variant;
    const Document *document = &variant->document;
    // The game's own file is laid over all its parents, and the changes over that.
    int count = 0;
    bool is_own[MAX_EXTENDS];
    for (; document->layers[count]->place.source != document->root->place.source; count++) {
        const char *path = document->layers[count]->place.source->name;
        is_own[count] = !folders_is_bundled(arena, path);
    }
    const Node **names = document_pictures(arena, document);
    json_t *parents = json_array();
    while (count-- > 0) {
        const Source *source = document->layers[count]->place.source;
        json_push(&parents, json_pack("{so sb so}", "path", json_from_string(source->name), "own",
                                      is_own[count], "text", json_from_string(source->text)));
    }
    json_t *pictures = json_array();
    for (; *names != NULL; names++)
        json_push(&pictures, json_from_string((*names)->text));
    job->answer = json_pack(
        "{so so so so so sb}", "parents", parents, "pictures", pictures, "pieces",
        describe_pieces(variant), "zones", list_keys(node_get(document->root, "zones")),
        "catalogue", describe_catalogue(document->catalogue), "has_tests", variant->test_count > 0);
}

json_t *answer_outline(Call *call) {
    return answer_by(call, write_outline);
}

static json_t *list_names(const GameFile *files, int count) {
    json_t *names = json_array();
    for (int i = 0; i < count; i++)
        json_push(&names, json_from_string(files[i].name));
    return names;
}

static void write_language(void *context) {
    Job *job = context;
    Arena *arena = job->gallery.arena;
    const char *rules = arena_printf(arena, "%s/rules", folders_data(arena));
    const char *path = arena_printf(arena, "%s/ferz.schema.json", rules);
    const GameFile *pictures;
    int count = folders_list_pictures(arena, arena_printf(arena, "%s/pictures", rules), &pictures);
    json_error_t error;
    json_t *schema = json_load_file(path, 0, &error);
    if (schema == NULL) {
        call_refuse(job->call, HTTP_SERVER_ERROR, "cannot read the schema: %s", error.text);
        return;
    }
    json_t *games = json_array();
    for (int i = 0; i < job->gallery.count; i++)
        json_push(&games, json_from_string(job->gallery.exhibits[i].name));
    job->answer = json_pack("{so so so}", "schema", schema, "games", games, "pictures",
                            list_names(pictures, count));
}

json_t *answer_language(Call *call) {
    return answer_by(call, write_language);
}
