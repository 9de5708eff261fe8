#include "tools/exchange/ini/format.h"

#include "base/files/file.h"
#include "base/words.h"
#include "compile/keys.h"
#include "load/loader.h"
#include "load/names.h"
#include "tools/exchange/ini/inherit.h"
#include "tools/exchange/ini/rules.h"
#include "tools/exchange/yaml.h"

#include <string.h>

// Fairy-Stockfish's own games come first, and then the file's.
typedef struct {
    const Section *section;
    int parent;     // or -1
    int depth;      // of the file's games above it
    const char *id; // of the bundled game, if it is one of those
} Entry;

typedef struct {
    Entry *entries;
    int count, built_in;
} Index;

static bool recognises(const Source *source) {
    for (const char *at = source->text; (at = strchr(at, '[')) != NULL; at++) {
        const char *start = at;
        while (start > source->text &&
               (start[-1] == ' ' || start[-1] == '\t' || (start[-1] & 0x80) != 0))
            start--;
        if (start == source->text || start[-1] == '\n')
            return true;
    }
    return false;
}

// The file's first game of that name, and else Fairy-Stockfish's own.
static int find_entry(const Index *index, const char *name) {
    for (int i = 0; name != NULL && i < index->count; i++) {
        int at = (index->built_in + i) % index->count;
        if (strcmp(index->entries[at].section->name, name) == 0)
            return at;
    }
    return -1;
}

static void add_entry(Index *index, const Section *section) {
    int parent = find_entry(index, section->parent);
    bool is_below_own = parent >= index->built_in && index->built_in > 0;
    index->entries[index->count++] =
        (Entry){section, parent, is_below_own ? index->entries[parent].depth + 1 : 0, NULL};
}

static void release_names(void *names) {
    names_free(names);
}

static void release_diagnostics(void *diagnostics) {
    diagnostics_free(diagnostics);
}

static bool read_built_in(Arena *arena, Index *index, int room, Fault *fault) {
    Text *text = arena_alloc(arena, 1, sizeof *text);
    Names *names = arena_alloc(arena, 1, sizeof *names);
    arena_defer(arena, text_release, text);
    arena_defer(arena, release_names, names);
    Source *source = arena_alloc(arena, 1, sizeof *source);
    source->name =
        arena_printf(arena, "%s/rules/protocols/fairy-stockfish.ini", folders_data(arena));
    if (!file_read_text(source->name, MAX_FILE_BYTES, text, fault) || !names_load(names, fault))
        return false;
    source->text = arena_string(arena, text_string(text), text->length);
    source->length = text->length;
    Section *sections = NULL;
    int count = sections_read(arena, source, MAX_IMPORT_GAMES, &sections);
    index->entries = arena_alloc(arena, (size_t)count + (size_t)room, sizeof(Entry));
    for (int i = 1; i < count; i++) {
        add_entry(index, &sections[i]);
        const char *id = names_from_uci(names, sections[i].name);
        index->entries[i - 1].id = arena_printf(arena, "%s", id != NULL ? id : sections[i].name);
    }
    index->built_in = index->count;
    return true;
}

static void read_file(Import *import, Diagnostics *diagnostics) {
    Section *sections = NULL;
    int count = sections_read(import->arena, &import->source, MAX_IMPORT_GAMES + 1, &sections);
    Index *index = import->state = arena_alloc(import->arena, 1, sizeof *index);
    Fault fault;
    if (!read_built_in(import->arena, index, count, &fault)) {
        diagnostics_fault(diagnostics, (Place){0}, &fault);
        return;
    }
    if (sections->count > 0)
        diagnostics_warning(diagnostics, sections->settings->key_place,
                            "this comes before the first `[name]`, so it is a part of no game");
    for (int i = 1; i < count; i++) {
        add_entry(index, &sections[i]);
        int parent = index->entries[index->count - 1].parent - index->built_in;
        if (!import_add_game(
                import,
                (ForeignGame){sections[i].name, sections[i].place, parent >= 0 ? parent : -1},
                diagnostics)) {
            import->game_count = 0;
            return;
        }
    }
}

static void refuse_parent(const Import *import, const Entry *entry, Diagnostics *diagnostics) {
    const Index *index = import->state;
    const Section *section = entry->section;
    diagnostics_error(diagnostics, section->parent_place, "there is no game `%s` to build on",
                      section->parent);
    Guess guess = {.typed = section->parent};
    for (const Entry *other = index->entries; other < entry; other++)
        guess_offer(&guess, other->section->name);
    int later = find_entry(index, section->parent);
    if (later >= 0)
        diagnostics_hint(diagnostics, "a game must come after its parent");
    else if (guess.best != NULL)
        diagnostics_hint(diagnostics, "did you mean `%s`?", guess.best);
}

// How far a game has been worked out.
typedef struct {
    const Options *options;
    const Node *written; // from its options alone; NULL after an error
    const Node *merged;  // the tree that its file comes to
    const Node *changes; // to its parent's
    const Entry *base;   // the nearest bundled game above it, or NULL
} Stage;

static const Options *read_options(const Import *import, const Entry *entry, const Options *parent,
                                   Draft *draft) {
    if (entry->section->parent != NULL && entry->parent < 0) {
        refuse_parent(import, entry, draft->diagnostics);
        return NULL;
    }
    int errors = draft->diagnostics->errors;
    const Options *options = options_read(draft, parent, entry->section, entry->id != NULL);
    return draft->diagnostics->errors == errors ? options : NULL;
}

static const Node *load_bundled(Arena *arena, const Entry *entry) {
    const char *path = folders_find_in_tiers(arena, entry->id);
    Document document;
    Diagnostics unwanted = {0};
    bool is_loaded =
        path != NULL && document_load(arena, &(Request){.name = path}, &document, &unwanted);
    diagnostics_free(&unwanted);
    const Node *root = merge_without(arena, is_loaded ? document.root : NULL, "name");
    for (const char *const *key = DESCRIPTION_KEYS; *key != NULL; key++)
        root = word_equal(*key, "colours") ? root : merge_without(arena, root, *key);
    return root;
}

static const Node *merge(Arena *arena, const Node *base, const Node *changes) {
    Diagnostics unwanted = {0};
    const Node *merged =
        merge_trees(&(Loader){.arena = arena, .diagnostics = &unwanted}, base, changes, 0);
    diagnostics_free(&unwanted);
    return merged;
}

typedef enum { NEEDS_OPTIONS, NEEDS_TREE } Need;

static Stage work_out(const Import *import, const Entry *entry, Need need, Draft *draft);

// What is wrong with a parent is told at its own turn; here only its first error is pointed to.
static bool work_out_parent(const Import *import, const Entry *entry, Need need, Draft *draft,
                            Stage *stage) {
    const Entry *parent = &((const Index *)import->state)->entries[entry->parent];
    Diagnostics *found = arena_alloc(draft->arena, 1, sizeof *found);
    arena_defer(draft->arena, release_diagnostics, found);
    *stage = work_out(import, parent, need, &(Draft){.diagnostics = found, .arena = draft->arena});
    for (int i = 0; i < found->count; i++) {
        if (found->items[i].severity != SEVERITY_ERROR)
            continue;
        diagnostics_error(draft->diagnostics, entry->section->parent_place,
                          "`%s` builds on `%s`, which has an error", entry->section->name,
                          parent->section->name);
        diagnostics_hint(draft->diagnostics, "line %d: %s", found->items[i].line,
                         found->items[i].message);
        break;
    }
    return found->errors == 0;
}

static Stage work_out(const Import *import, const Entry *entry, Need need, Draft *draft) {
    Arena *arena = draft->arena;
    if (entry->depth > MAX_INI_DEPTH) {
        diagnostics_error(draft->diagnostics, entry->section->parent_place,
                          "too many games build on one another: the limit is %d", MAX_INI_DEPTH);
        return (Stage){0};
    }
    Stage parent = {0};
    if (entry->parent >= 0 &&
        !work_out_parent(import, entry, entry->id != NULL ? NEEDS_OPTIONS : need, draft, &parent))
        return (Stage){0};
    PieceMarks marks = {0};
    Stage stage = {.options = read_options(import, entry, parent.options, draft),
                   .base = parent.base};
    if (stage.options == NULL || need == NEEDS_OPTIONS ||
        (stage.written = rules_from_options(draft, stage.options, &marks)) == NULL)
        return stage;
    if (entry->id != NULL && (stage.merged = load_bundled(arena, entry)) != NULL) {
        stage.base = entry;
        return stage;
    }
    stage.changes =
        inherit_changes(arena, (Lineage){parent.merged, parent.written, stage.written}, marks);
    stage.merged = merge(arena, parent.merged, stage.changes);
    return stage;
}

static const Entry *entry_of(const Import *import, int game) {
    const Index *index = import->state;
    return &index->entries[index->built_in + game];
}

static void check(const Import *import, int game, Draft *draft) {
    work_out(import, entry_of(import, game), NEEDS_OPTIONS, draft);
}

// Whether `extends: NAME` finds that file, and still will once the file's other games are written.
static bool leads_to(const Import *import, const Draft *draft, const char *name, const char *path) {
    Diagnostics found = {0};
    const char *target = lookup_game(&(Loader){.arena = draft->arena, .diagnostics = &found}, name,
                                     draft->path, (Place){0});
    bool leads = target != NULL && found.count == 0 && file_same(target, path) &&
                 import_find(import, name) < 0;
    diagnostics_free(&found);
    return leads;
}

// NULL if no name is sure to mean it.
static const char *name_parent(const Import *import, int game, const Stage *stage,
                               const Draft *draft) {
    Arena *arena = draft->arena;
    int parent = import->games[game].parent;
    if (draft->path == NULL)
        return NULL;
    if (parent >= 0) {
        const char *name = import->games[parent].name;
        bool is_plain = strchr(name, '.') == NULL && folders_find_in_tiers(arena, name) == NULL &&
                        folders_find_bundled(arena, "rules", name) == NULL;
        return is_plain ? name : arena_printf(arena, "./%s.yaml", name);
    }
    if (stage->base == NULL)
        return NULL;
    const char *path = folders_find_in_tiers(arena, stage->base->id);
    if (leads_to(import, draft, stage->base->id, path))
        return stage->base->id;
    return leads_to(import, draft, stage->base->section->name, path) ? stage->base->section->name
                                                                     : NULL;
}

static void translate(const Import *import, int game, Draft *draft) {
    Arena *arena = draft->arena;
    const Index *index = import->state;
    const Entry *entry = entry_of(import, game);
    const char *name = entry->section->name;
    if (find_entry(&(Index){index->entries, index->built_in, 0}, name) >= 0)
        diagnostics_warning(draft->diagnostics, entry->section->place,
                            "Fairy-Stockfish has a `%s` of its own, and would pass over this one",
                            name);
    Stage stage = work_out(import, entry, NEEDS_TREE, draft);
    if (stage.written == NULL)
        return;
    const char *parent = name_parent(import, game, &stage, draft);
    const Node *rest = parent != NULL ? stage.changes : stage.merged;
    if (parent == NULL &&
        node_get(rest, "shuffle") != NULL) // other programs start from the set-up as written
        rest = yaml_with(arena, merge_without(arena, rest, "shuffle"), "setup",
                         node_get(stage.written, "setup"));
    draft->root = yaml_with(arena, NULL, "name", yaml_text(arena, name));
    draft->root =
        yaml_with(arena, draft->root, "extends", parent != NULL ? yaml_text(arena, parent) : NULL);
    for (int i = 0; rest != NULL && i < rest->count; i++)
        draft->root = yaml_with(arena, draft->root, rest->keys[i]->text, rest->items[i]);
}

const ImportFormat ini_format = {recognises, read_file, translate, check};
