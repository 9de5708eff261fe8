#include "tools/exchange/parcel/pack.h"

#include "base/bounds.h"
#include "base/files/file.h"
#include "base/files/file_kind.h"
#include "base/utf8.h"
#include "base/words.h"
#include "load/folders.h"
#include "load/loader.h"
#include "tools/exchange/parcel/mirror.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef enum { ITEM_RULES, ITEM_PICTURE, ITEM_CHANGE } ItemKind;

// A file, or a `--set`.
typedef struct Item {
    ItemKind kind;
    Folder *folder;       // for a change, the current one
    const char *original; // the file's name
    const char *name;     // and in the parcel
    const char *content;  // a picture's is in base 64
    struct Edit *edits;   // in the order of the text
    struct Item *next;
} Item;

// A name in a text that must be written anew.
typedef struct Edit {
    size_t offset, length;
    const char *was;
    const Item *file;    // that it is to lead to
    const char *bundled; // or else the name of that game
    struct Edit *next;
} Edit;

typedef struct {
    const char *name;
    const Item *file; // NULL for a bundled game
} Entry;

struct Packing {
    Arena *arena;
    bool failed;
    Mirror mirror;
    Item *first, *last;
    Entry *games;
    size_t game_count, game_capacity;
    const GameFile *bundled; // NULL until they are listed
    int bundled_count;
    Diagnostics unwanted;
    Text scratch;

    const Variant *variant;                       // that is being added
    json_t *files, *pictures, *entries, *changes; // as they are being finished
};

static const char *copy(Packing *packing, const char *text) {
    return arena_string(packing->arena, text, strlen(text));
}

static const char *file_name(const char *path) {
    return path + file_folder_length(path);
}

static ItemKind kind_of(const Source *source) {
    return strcmp(source->name, "--set") == 0 ? ITEM_CHANGE : ITEM_RULES;
}

// The file's own name, as far as a parcel allows it.
static const char *fit_name(Arena *arena, const char *path, const Item *item) {
    enum { ROOM = 16 }; // for an ending and a number
    bool is_picture = item->kind == ITEM_PICTURE;
    struct stat status;
    const char *name = file_name(path);
    if (!parcel_allows_ending(name, is_picture) &&
        (strncmp(path, "/dev/", 5) == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode))))
        name = is_picture ? "picture" : "game";
    char *fit = arena_string(arena, name, utf8_fit(name, MAX_PARCEL_STEP - ROOM));
    if (!parcel_allows_step(fit, strlen(fit)))
        for (char *at = fit; *at != '\0'; at++)
            if (!parcel_allows_step(at, 1) && (*at != '.' || at == fit))
                *at = '_';
    if (parcel_allows_ending(fit, is_picture))
        return fit;
    bool is_png = strncmp(item->content, "iVBOR", 5) == 0; // its signature, in base 64
    const char *ending = is_png ? ".png" : ".svg";
    return arena_printf(arena, "%s%s", fit[0] != '\0' ? fit : "game",
                        is_picture ? ending : ".yaml");
}

// An edited text has the path of a file that it may extend, so the content counts too. Of two
// equal changes, the later has the effect.
static Item *find_item(Packing *packing, ItemKind kind, const char *path, const char *content) {
    const Folder *folder = mirror_folder(&packing->mirror, path);
    Item *found = NULL;
    for (Item *item = packing->first; item != NULL; item = item->next)
        if (item->kind == kind && item->folder == folder &&
            strcmp(item->original, file_name(path)) == 0 && strcmp(item->content, content) == 0)
            found = item;
    return found;
}

static Item *new_item(Packing *packing, ItemKind kind, const char *path, const char *content) {
    Item *item = arena_alloc(packing->arena, 1, sizeof *item);
    *item = (Item){.kind = kind,
                   .folder = mirror_folder(&packing->mirror, path),
                   .original = copy(packing, file_name(path)),
                   .content = copy(packing, content)};
    if (kind != ITEM_CHANGE)
        item->name =
            mirror_claim(&packing->mirror, item->folder, fit_name(packing->arena, path, item));
    *(packing->last != NULL ? &packing->last->next : &packing->first) = item;
    return packing->last = item;
}

static Item *add_file(Packing *packing, ItemKind kind, const char *path, const char *content) {
    Item *known = find_item(packing, kind, path, content);
    return known != NULL ? known : new_item(packing, kind, path, content);
}

// The text in which `name` is written. NULL for a bundled file, which is not packed.
static Item *find_teller(Packing *packing, const Node *name) {
    const Source *source = name->place.source;
    return find_item(packing, kind_of(source), source->name, source->text);
}

// An anchor before the name is kept, and so are the line ends after a block.
static void add_edit(Packing *packing, Item *teller, const Node *name, Edit edit) {
    const char *start = teller->content + name->place.offset;
    const char *end = start + name->place.length;
    if (*start == '&') {
        start += strcspn(start, " \t\n");
        start += strspn(start, " \t\n");
    }
    while (end > start && strchr(" \t\n", end[-1]) != NULL)
        end--;
    edit.offset = (size_t)(start - teller->content);
    edit.length = (size_t)(end - start);
    edit.was = copy(packing, name->text);
    Edit **at = &teller->edits;
    while (*at != NULL && (*at)->offset < edit.offset)
        at = &(*at)->next;
    edit.next = *at;
    if (*at == NULL || (*at)->offset != edit.offset)
        *at = arena_copy(packing->arena, &edit, 1, sizeof edit);
}

// Makes `name`, which led to `path`, lead to `file`. A change's paths start at the parcel's top,
// which is not yet known.
static void link_file(Packing *packing, Item *teller, const Node *name, const char *path,
                      const Item *file) {
    bool is_kept = name->text[0] != '/' &&
                   mirror_follow(&packing->mirror, teller->folder, name->text, file->folder) &&
                   strcmp(file->name, file_name(path)) == 0;
    if (!is_kept || teller->kind == ITEM_CHANGE)
        add_edit(packing, teller, name, (Edit){.file = file});
}

// The page has the bundled files already, and finds them by name. Returns false if none would do.
static bool link_bundled(Packing *packing, Item *teller, const Parentage *link) {
    const char *text = link->name->text;
    if (strchr(text, '/') == NULL && text[folders_stem_length(text)] == '\0')
        return true;
    const char *file = file_name(link->parent->name);
    const char *stem = arena_string(packing->arena, file, folders_stem_length(file));
    Loader loader = {.arena = packing->arena, .diagnostics = &packing->unwanted};
    const char *found = lookup_game(&loader, stem, link->name->place.source->name, (Place){0});
    if (found == NULL || !file_same(found, link->parent->name))
        return false;
    add_edit(packing, teller, link->name, (Edit){.bundled = stem});
    return true;
}

static void add_parent(Packing *packing, const Parentage *link) {
    Item *teller = find_teller(packing, link->name);
    const Source *parent = link->parent;
    if (teller != NULL &&
        !(folders_is_bundled(packing->arena, parent->name) && link_bundled(packing, teller, link)))
        link_file(packing, teller, link->name, link->found,
                  add_file(packing, ITEM_RULES, parent->name, parent->text));
}

// One that no piece came to use was never read, and is left out.
static void add_picture(Packing *packing, const Node *name) {
    const char *path = document_picture_path(packing->arena, name);
    const Picture *picture = packing->variant->pictures;
    while (picture != NULL && (picture->base64 == NULL || strcmp(picture->path, path) != 0))
        picture = picture->next;
    Item *teller = find_teller(packing, name);
    if (picture != NULL && teller != NULL)
        link_file(packing, teller, name, path,
                  add_file(packing, ITEM_PICTURE, path, picture->base64));
}

static bool is_taken(const Packing *packing, const char *name) {
    for (size_t i = 0; i < packing->game_count; i++)
        if (word_equal(packing->games[i].name, name))
            return true;
    return folders_among(packing->bundled, packing->bundled_count, name) != NULL;
}

// It goes by its file's name: with the ending too if a bundled game has that.
static const char *name_game(Packing *packing, const Item *file) {
    const char *stem = arena_string(packing->arena, file->name, folders_stem_length(file->name));
    const char *name =
        folders_among(packing->bundled, packing->bundled_count, stem) != NULL ? file->name : stem;
    for (int number = 2; is_taken(packing, name); number++)
        name = arena_printf(packing->arena, "%s-%d", stem, number);
    return name;
}

static void add_entry(Packing *packing, const Document *document) {
    if (packing->bundled == NULL)
        packing->bundled_count = folders_list_bundled(packing->arena, &packing->bundled);
    const Source *source = document->root->place.source;
    const GameFile *bundled = folders_among(packing->bundled, packing->bundled_count, document->id);
    Entry entry = {0};
    if (bundled != NULL && !document->is_text && file_same(bundled->path, source->name))
        entry.name = bundled->name;
    else
        entry.file = add_file(packing, ITEM_RULES, source->name, source->text);
    for (const Entry *known = packing->games; known < packing->games + packing->game_count; known++)
        if (known->file == entry.file && (entry.file != NULL || known->name == entry.name))
            return;
    if (entry.file != NULL)
        entry.name = name_game(packing, entry.file);
    packing->games = arena_reserve(packing->arena, packing->games, &packing->game_capacity,
                                   packing->game_count + 1, sizeof entry);
    packing->games[packing->game_count++] = entry;
}

static void add_game(void *context) {
    Packing *packing = context;
    const Document *document = &packing->variant->document;
    add_entry(packing, document);
    for (int i = 0; i < document->parentage_count; i++)
        add_parent(packing, &document->parentages[i]);
    for (int i = 0; i < document->layer_count; i++) {
        const Source *source = document->layers[i]->place.source;
        if (kind_of(source) == ITEM_CHANGE)
            new_item(packing, ITEM_CHANGE, source->name, source->text);
    }
    for (const Node **name = document_pictures(packing->arena, document); *name != NULL; name++)
        add_picture(packing, *name);
}

Packing *packing_new(void) {
    Packing *packing = calloc(1, sizeof *packing);
    if (packing != NULL) {
        packing->arena = packing->mirror.arena = arena_new(MAX_VARIANT_BYTES);
        packing->failed = packing->arena == NULL;
    }
    return packing;
}

void packing_add(Packing *packing, const Variant *variant) {
    if (packing == NULL || packing->failed)
        return;
    packing->variant = variant;
    packing->failed = arena_run(packing->arena, add_game, packing) != ARENA_OK;
}

static const char *path_to(Packing *packing, Folder *from, const Item *file) {
    return mirror_path(&packing->mirror, from, file->folder, file->name);
}

static json_t *edited_content(Packing *packing, const Item *item) {
    Text *out = &packing->scratch;
    Folder *from = item->kind == ITEM_CHANGE ? NULL : item->folder;
    size_t done = 0;
    for (const Edit *edit = item->edits; edit != NULL; edit = edit->next) {
        const char *name = edit->file != NULL ? path_to(packing, from, edit->file) : edit->bundled;
        if (strcmp(name, edit->was) == 0)
            continue;
        text_add_bytes(out, item->content + done, edit->offset - done);
        node_write(node_scalar(packing->arena, (Place){0}, name), out);
        done = edit->offset + edit->length;
    }
    text_add(out, item->content + done);
    return json_from_text(out);
}

static void write_all(void *context) {
    Packing *packing = context;
    for (const Item *item = packing->first; item != NULL; item = item->next) {
        if (item->kind == ITEM_CHANGE) {
            json_push(&packing->changes, edited_content(packing, item));
            continue;
        }
        const char *path = path_to(packing, NULL, item);
        json_put(item->kind == ITEM_PICTURE ? &packing->pictures : &packing->files, path,
                 edited_content(packing, item));
    }
    for (const Entry *game = packing->games; game < packing->games + packing->game_count; game++) {
        const char *path = game->file != NULL ? path_to(packing, NULL, game->file) : NULL;
        json_push(&packing->entries, json_pack("{ss ss*}", "name", game->name, "file", path));
    }
}

static json_t *finish(Packing *packing, json_t *start) {
    packing->files = json_object();
    packing->pictures = json_object();
    packing->entries = json_array();
    packing->changes = json_array();
    bool is_whole = !packing->failed && arena_run(packing->arena, write_all, packing) == ARENA_OK;
    if (json_is_object(start) && packing->game_count > 0)
        json_put(&start, "variant", json_string(packing->games[0].name));
    if (json_is_object(start) && json_object_get(start, "set") == NULL)
        json_put(&start, "set", json_incref(packing->changes));
    json_decref(packing->changes);
    return json_pack("{so ss so so so so}", "ferz_share",
                     is_whole ? json_integer(PARCEL_FORMAT) : NULL, "version", FERZ_VERSION,
                     "files", packing->files, "pictures", packing->pictures, "games",
                     packing->entries, "start", start);
}

Parcel *packing_finish(Packing *packing, json_t *start, Fault *fault) {
    if (packing == NULL) {
        json_decref(start);
        return parcel_from_json(NULL, fault);
    }
    json_t *root = finish(packing, start);
    text_free(&packing->scratch);
    diagnostics_free(&packing->unwanted);
    arena_free(packing->arena);
    free(packing);
    return parcel_from_json(root, fault);
}
