#include "load/document.h"

#include "base/bounds.h"
#include "base/files/file.h"
#include "base/words.h"
#include "load/folders.h"
#include "load/loader.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Loader loader;
    const Request *request;
    Document *document;
    const Source *files[MAX_EXTENDS]; // the game's and its parents', as they are met
    bool applied[MAX_EXTENDS];        // false while a file still waits for its parents
    int file_count;
    size_t parentage_capacity;
    const Node *tree; // all that has been applied so far
    Text *buffer;     // for decoding; in the arena, which frees it
} Gatherer;

// Makes a source of the buffer. `fault` says why it could not be filled, or is NULL.
static const Source *keep_source(Gatherer *gatherer, const char *name, const Fault *fault,
                                 Place named_at) {
    Arena *arena = gatherer->loader.arena;
    size_t length = gatherer->buffer->length;
    Source *source = arena_alloc(arena, 1, sizeof *source);
    source->name = arena_string(arena, name, strlen(name));
    source->text = arena_string(arena, text_string(gatherer->buffer), length);
    source->length = length;
    if (!fault)
        return source;
    // Only a fault in the encoding has a hint, and a place in the file itself.
    Place place = fault->hint[0] ? (Place){source, fault->offset, 0} : named_at;
    diagnostics_fault(gatherer->loader.diagnostics, place, fault);
    return NULL;
}

static const Source *source_from_file(Gatherer *gatherer, const char *path, Place named_at) {
    Document *document = gatherer->document;
    document->paths[document->path_count++] = path;
    Fault fault;
    bool ok = file_read_text(path, MAX_FILE_BYTES, gatherer->buffer, &fault);
    return keep_source(gatherer, path, ok ? NULL : &fault, named_at);
}

static const Source *source_from_text(Gatherer *gatherer, const char *name, const char *text) {
    size_t length = strnlen(text, MAX_FILE_BYTES + 1);
    Fault fault;
    bool ok = length <= MAX_FILE_BYTES
                  ? file_decode_text(text, length, gatherer->buffer, &fault)
                  : fault_set(&fault, 0, "`%s` is too large: the limit is %d bytes", name,
                              MAX_FILE_BYTES);
    return keep_source(gatherer, name, ok ? NULL : &fault, (Place){0});
}

// Returns false for a newer format, whose other errors would only mislead.
static bool check_format(const Node *format, Diagnostics *diagnostics) {
    if (!format)
        return true;
    char *end;
    long version = strtol(format->text, &end, 10);
    if (version == FORMAT_VERSION && (!*end || strcmp(end, ".0") == 0))
        return true;
    if (version < FORMAT_VERSION || (*end && *end != '.')) {
        diagnostics_error(diagnostics, format->place, "`format` must be the language's version");
        diagnostics_hint(diagnostics, "write `format: %d`", FORMAT_VERSION);
        return true;
    }
    diagnostics_error(diagnostics, format->place,
                      "format %s is newer than this Ferz, which reads format %d", format->text,
                      FORMAT_VERSION);
    diagnostics_hint(diagnostics, "get a newer Ferz; `format` is the version of the language, not "
                                  "of your game");
    return false;
}

// A file's map, with its `format` checked and removed.
static const Node *read_map(Loader *loader, const Source *source) {
    const Node *root = source ? reader_read(loader, source, 0, 0) : NULL;
    if (!root)
        return NULL;
    if (root->kind != NODE_MAP) {
        diagnostics_error(loader->diagnostics, root->place, "%s",
                          root->kind == NODE_NULL ? "the file is empty"
                                                  : "a game's file must be lines of `key: value`");
        diagnostics_hint(loader->diagnostics, "the shortest game is `extends: chess`");
        return NULL;
    }
    if (!check_format(node_get(root, "format"), loader->diagnostics))
        return NULL;
    return merge_without(loader->arena, root, "format");
}

static bool is_exempt(Arena *arena, const Document *document, const char *path) {
    for (const char *const *exempt = document->exempt; exempt && *exempt; exempt++)
        if (file_same(*exempt, path))
            return true;
    return document->is_shared && folders_is_below(arena, path, ".");
}

// A parent's path may leave off the ending.
static bool stands_for_exempt(Arena *arena, const Document *document, const char *path) {
    size_t folder = file_folder_length(path);
    const char *file = folders_find_in(arena, arena_string(arena, path, folder), path + folder);
    return file && is_exempt(arena, document, file);
}

static bool check_confined(Arena *arena, const Document *document, const char *path, Place place,
                           Diagnostics *diagnostics) {
    if (folders_hold(arena, path) || is_exempt(arena, document, path))
        return true;
    if (document->is_shared) {
        diagnostics_error(diagnostics, place, "this page has no file `%s`",
                          path + file_folder_length(path));
        diagnostics_hint(diagnostics, "it has only those that came with it; to add one, download "
                                      "the YAML and share it with `ferz share`");
        return false;
    }
    diagnostics_error(diagnostics, place, "`%s` is outside the folders of games", path);
    diagnostics_hint(diagnostics,
                     "move it into one, or name it in a file that you start Ferz with");
    return false;
}

// What `path` means where the file `teller` says it.
static const char *path_from(Arena *arena, const char *teller, const char *path) {
    int folder = path[0] == '/' ? 0 : (int)file_folder_length(teller);
    return arena_printf(arena, "%.*s%s", folder, teller, path);
}

static bool apply_source(Gatherer *gatherer, const Source *source);

static int find_file(const Gatherer *gatherer, const char *path) {
    for (int i = gatherer->request->text ? 1 : 0; i < gatherer->file_count; i++)
        if (file_same(gatherer->files[i]->name, path))
            return i;
    return -1;
}

static void report_cycle(Gatherer *gatherer, int first, Place place) {
    const char *chain = "";
    for (int i = first; i < gatherer->file_count; i++)
        if (!gatherer->applied[i])
            chain = arena_printf(gatherer->loader.arena, "%s%s extends ", chain,
                                 gatherer->files[i]->name +
                                     file_folder_length(gatherer->files[i]->name));
    const char *path = gatherer->files[first]->name;
    diagnostics_error(gatherer->loader.diagnostics, place, "a file cannot extend itself: %s%s",
                      chain, path + file_folder_length(path));
}

static void add_parentage(Gatherer *gatherer, Parentage parentage) {
    Document *document = gatherer->document;
    document->parentages =
        arena_reserve(gatherer->loader.arena, document->parentages, &gatherer->parentage_capacity,
                      (size_t)document->parentage_count + 1, sizeof parentage);
    document->parentages[document->parentage_count++] = parentage;
}

static const char *find_parent(Gatherer *gatherer, const Node *name, const char *child) {
    const Request *request = gatherer->request;
    const GameFile *offered =
        name->place.source == gatherer->files[0]
            ? folders_among(request->offered, request->offered_count, name->text)
            : NULL;
    return offered ? arena_printf(gatherer->loader.arena, "%s", offered->path)
                   : lookup_game(&gatherer->loader, name->text, child, name->place);
}

// A file that two parents share is applied once, so that the second does not undo the first.
static bool apply_parent(Gatherer *gatherer, const Node *name, const char *child) {
    Diagnostics *diagnostics = gatherer->loader.diagnostics;
    if (name->kind != NODE_SCALAR) {
        diagnostics_error(diagnostics, name->place,
                          "`extends` takes a game's name or a path, or a list of them");
        return false;
    }
    Arena *arena = gatherer->loader.arena;
    const char *beside = path_from(arena, child, name->text);
    const Document *document = gatherer->document;
    bool is_confined = gatherer->request->confined;
    // Before the search for it, whose failure would tell what the folder holds.
    if (is_confined && strchr(name->text, '/') && !stands_for_exempt(arena, document, beside) &&
        !check_confined(arena, document, beside, name->place, diagnostics))
        return false;
    const char *path = find_parent(gatherer, name, child);
    if (!path) {
        gatherer->document->missing = beside;
        return false;
    }
    if (is_confined && !check_confined(arena, document, path, name->place, diagnostics))
        return false;
    int known = find_file(gatherer, path);
    if (known >= 0 && !gatherer->applied[known])
        report_cycle(gatherer, known, name->place);
    if (known >= 0) {
        add_parentage(gatherer, (Parentage){name, path, gatherer->files[known]});
        return gatherer->applied[known];
    }
    if (gatherer->file_count == MAX_EXTENDS) {
        diagnostics_error(diagnostics, name->place,
                          "the game is made from too many files: the limit is %d", MAX_EXTENDS);
        return false;
    }
    const Source *parent = source_from_file(gatherer, path, name->place);
    add_parentage(gatherer, (Parentage){name, path, parent});
    return apply_source(gatherer, parent);
}

static bool apply_parents(Gatherer *gatherer, const Node *parents, const char *child) {
    Diagnostics *diagnostics = gatherer->loader.diagnostics;
    if (gatherer->request->self_contained) {
        diagnostics_error(diagnostics, parents->place,
                          "these rules must stand alone, so they cannot use `extends`");
        return false;
    }
    if (parents->kind != NODE_LIST)
        return apply_parent(gatherer, parents, child);
    if (parents->count > MAX_EXTENDS) {
        diagnostics_error(diagnostics, parents->place,
                          "`extends` names too many files: the limit is %d", MAX_EXTENDS);
        return false;
    }
    for (int i = 0; i < parents->count; i++)
        if (!apply_parent(gatherer, parents->items[i], child))
            return false;
    return true;
}

static void apply_layer(Gatherer *gatherer, const Node *layer, int path_depth) {
    gatherer->document->layers[gatherer->document->layer_count++] = layer;
    gatherer->tree = merge_trees(&gatherer->loader, gatherer->tree, layer, path_depth);
}

// Lays a file over the tree, after its parents.
static bool apply_source(Gatherer *gatherer, const Source *source) {
    static const char *const not_inherited[] = {"name",  "about",   "credit", "aliases",
                                                "group", "rulings", "notes",  "tests"};
    Loader *loader = &gatherer->loader;
    const Node *map = read_map(loader, source);
    if (!map)
        return false;
    int index = gatherer->file_count++;
    gatherer->files[index] = source;
    const Node *parents = node_get(map, "extends");
    if (parents) {
        if (!apply_parents(gatherer, parents, source->name))
            return false;
        map = merge_without(loader->arena, map, "extends");
    }
    for (size_t i = 0; index > 0 && i < sizeof not_inherited / sizeof *not_inherited; i++)
        map = merge_without(loader->arena, map, not_inherited[i]);
    apply_layer(gatherer, map, 0);
    gatherer->applied[index] = true;
    return true;
}

static bool apply_change(Gatherer *gatherer, const char *text) {
    Loader *loader = &gatherer->loader;
    const Source *source = source_from_text(gatherer, "--set", text);
    int path_depth = 0;
    const Node *change = source ? change_read(loader, source, &path_depth) : NULL;
    if (!change || !check_format(node_get(change, "format"), loader->diagnostics))
        return false;
    if (node_find(change, "extends") >= 0) {
        diagnostics_error(loader->diagnostics, change->place, "`--set` cannot change `extends`");
        diagnostics_hint(loader->diagnostics, "write a file with `extends: [FIRST, SECOND]`");
        return false;
    }
    change = merge_without(loader->arena, change, "format");
    apply_layer(gatherer, change, path_depth);
    return true;
}

static bool read_catalogue(Gatherer *gatherer) {
    Loader loader = {.arena = gatherer->loader.arena, .diagnostics = gatherer->loader.diagnostics};
    const char *path = folders_find_bundled(loader.arena, "rules", "pieces");
    if (!path) {
        diagnostics_warning(loader.diagnostics, (Place){0},
                            "the catalogue of pieces, `%s/rules/pieces.yaml`, is missing",
                            folders_data(loader.arena));
        diagnostics_hint(loader.diagnostics,
                         "set FERZ_DATA to the folder that holds `rules` and `variants`");
        return true;
    }
    const Node *map = read_map(&loader, source_from_file(gatherer, path, (Place){0}));
    if (!map)
        return false;
    const Node *catalogue = node_get(merge_trees(&loader, NULL, map, 0), "catalogue");
    if (map->count != 1 || !catalogue || catalogue->kind != NODE_MAP) {
        diagnostics_error(loader.diagnostics, map->place,
                          "this file must hold only `format` and a map called `catalogue`");
        return false;
    }
    gatherer->document->catalogue = catalogue;
    return true;
}

static const Source *own_source(Gatherer *gatherer) {
    const Request *request = gatherer->request;
    if (request->text)
        return source_from_text(gatherer, request->name, request->text);
    const char *path = lookup_game(&gatherer->loader, request->name, NULL, (Place){0});
    return path ? source_from_file(gatherer, path, (Place){0}) : NULL;
}

static const char *const *copy_paths(Arena *arena, const char *const *paths) {
    size_t count = 0;
    while (paths && paths[count])
        count++;
    const char **copy = arena_alloc(arena, count + 1, sizeof *copy);
    for (size_t i = 0; i < count; i++)
        copy[i] = arena_string(arena, paths[i], strlen(paths[i]));
    return copy;
}

bool document_load(Arena *arena, const Request *request, Document *document,
                   Diagnostics *diagnostics) {
    *document = (Document){.catalogue = node_collection(arena, NODE_MAP, (Place){0}, 0), .id = ""};
    document->paths = arena_alloc(arena, MAX_EXTENDS + 1, sizeof *document->paths);
    document->is_shared = request->is_shared;
    document->is_text = request->text != NULL;
    document->exempt = copy_paths(arena, request->exempt);
    document->layers =
        arena_alloc(arena, MAX_EXTENDS + (size_t)request->change_count, sizeof(const Node *));
    Gatherer gatherer = {
        .loader = {.arena = arena, .diagnostics = diagnostics, .is_confined = request->confined},
        .request = request,
        .document = document};
    gatherer.buffer = arena_alloc(arena, 1, sizeof *gatherer.buffer);
    arena_defer(arena, text_release, gatherer.buffer);

    const Source *source = own_source(&gatherer);
    if (!source || !apply_source(&gatherer, source))
        return false;
    bool ok = true;
    for (int i = 0; i < request->change_count; i++)
        ok &= apply_change(&gatherer, request->changes[i]);
    if (!ok || (!request->self_contained && !read_catalogue(&gatherer)))
        return false;

    Node *root = arena_copy(arena, gatherer.tree, 1, sizeof *root);
    root->place = (Place){source, 0, 0};
    document->root = root;
    document->first_confined =
        request->confined ? 0 : document->layer_count - request->confined_changes;
    const char *file = source->name + file_folder_length(source->name);
    document->id = arena_string(arena, file, folders_stem_length(file));
    return true;
}

// -1 for the catalogue, which all the rest builds on.
static int layer_of(const Document *document, Place place) {
    int layer = document->layer_count - 1;
    while (layer >= 0 && document->layers[layer]->place.source != place.source)
        layer--;
    return layer;
}

bool document_overrides(const Document *document, Place later, Place earlier) {
    return layer_of(document, later) > layer_of(document, earlier);
}

const char *document_picture_path(Arena *arena, const Node *name) {
    return strpbrk(name->text, "./") ? path_from(arena, name->place.source->name, name->text)
                                     : NULL;
}

bool document_may_read(Arena *arena, const Document *document, const char *path, Place place,
                       Diagnostics *diagnostics) {
    return layer_of(document, place) < document->first_confined ||
           check_confined(arena, document, path, place, diagnostics);
}

typedef struct {
    Arena *arena;
    const Document *document;
    const Node **names;
    size_t count, capacity;
} PictureList;

static void add_picture(PictureList *list, const Node *name) {
    list->names = arena_reserve(list->arena, list->names, &list->capacity, list->count + 1,
                                sizeof *list->names);
    list->names[list->count++] = name;
}

static void find_pictures(PictureList *list, const Node *node, bool is_picture) {
    const char *path = is_picture ? document_picture_path(list->arena, node) : NULL;
    Diagnostics unwanted = {0};
    bool is_wanted =
        path && document_may_read(list->arena, list->document, path, node->place, &unwanted);
    diagnostics_free(&unwanted);
    if (is_wanted)
        add_picture(list, node);
    for (int i = 0; i < node->count; i++)
        find_pictures(list, node->items[i],
                      is_picture ||
                          (node->kind == NODE_MAP && word_equal(node->keys[i]->text, "picture")));
}

const Node **document_pictures(Arena *arena, const Document *document) {
    PictureList list = {.arena = arena, .document = document};
    if (document->root)
        find_pictures(&list, document->root, false);
    add_picture(&list, NULL);
    return list.names;
}
