#include "compile/looks/picture_names.h"

#include "base/ascii.h"
#include "base/bounds.h"
#include "base/files/file.h"
#include "load/loader.h"

#include <string.h>

enum { MOST_NAME_BYTES = 80 }; // of a name that is taken apart into its words

static bool is_joint(char c) {
    return c == ' ' || c == '-' || c == '_';
}

// Other programs write "warmachine" and "NightRider".
static bool is_same_name(const char *a, const char *b) {
    for (;; a++, b++) {
        while (is_joint(*a))
            a++;
        while (is_joint(*b))
            b++;
        if (*a == '\0' || ascii_upper(*a) != ascii_upper(*b))
            return *a == *b;
    }
}

static const char *folder_of_pictures(Arena *arena) {
    return arena_printf(arena, "%s/rules/pictures", folders_data(arena));
}

PictureNames *picture_names_new(Arena *arena, const Node *catalogue) {
    PictureNames *names = arena_alloc(arena, 1, sizeof *names);
    *names = (PictureNames){.arena = arena, .catalogue = catalogue};
    names->count = folders_list_pictures(arena, folder_of_pictures(arena), &names->files);
    return names;
}

const GameFile *picture_names_file(const PictureNames *names, const char *name) {
    for (int i = 0; i < names->count; i++)
        if (is_same_name(names->files[i].name, name))
            return &names->files[i];
    return NULL;
}

static void release_diagnostics(void *diagnostics) {
    diagnostics_free(diagnostics);
}

// Without them a few more men are tokens, and the game can still be played.
static const Node *read_synonyms(Arena *arena) {
    const char *path = arena_printf(arena, "%s/synonyms.yaml", folder_of_pictures(arena));
    Text *text = arena_alloc(arena, 1, sizeof *text);
    arena_defer(arena, text_release, text);
    Diagnostics *unwanted = arena_alloc(arena, 1, sizeof *unwanted);
    arena_defer(arena, release_diagnostics, unwanted);
    Fault fault;
    const Node *map = NULL;
    if (file_read_text(path, MAX_FILE_BYTES, text, &fault)) {
        Source source = {path, text_string(text), text->length};
        map = reader_read(&(Loader){.arena = arena, .diagnostics = unwanted},
                          arena_copy(arena, &source, 1, sizeof source), 0, 0);
    }
    return map != NULL && map->kind == NODE_MAP ? map
                                                : node_collection(arena, NODE_MAP, (Place){0}, 0);
}

static const char *find_synonym(PictureNames *names, const char *name) {
    if (names->synonyms == NULL)
        names->synonyms = read_synonyms(names->arena);
    for (int i = 0; i < names->synonyms->count; i++) {
        const Node *list = names->synonyms->items[i];
        for (int j = 0; j < list->count; j++)
            if (is_same_name(list->items[j]->text, name))
                return names->synonyms->keys[i]->text;
    }
    return NULL;
}

static const char *find_in_catalogue(const Node *catalogue, const char *name) {
    for (int i = 0; i < catalogue->count; i++) {
        if (!is_same_name(catalogue->keys[i]->text, name))
            continue;
        const Node *entry = catalogue->items[i];
        if (node_get(entry, "picture") == NULL && node_get(entry, "like") != NULL)
            entry = node_get(catalogue, node_get(entry, "like")->text);
        const Node *picture = node_get(entry, "picture");
        return picture != NULL ? picture->text : NULL;
    }
    return NULL;
}

const char *picture_names_find(PictureNames *names, const char *name) {
    const GameFile *file = picture_names_file(names, name);
    if (file != NULL || names->count == 0)
        return file != NULL ? file->name : NULL;
    const char *found = find_in_catalogue(names->catalogue, name);
    return found != NULL ? found : find_synonym(names, name);
}

const char *picture_names_guess(PictureNames *names, const char *name) {
    const char *found = picture_names_find(names, name);
    size_t end = strnlen(name, MOST_NAME_BYTES);
    while (found == NULL && end > 0) {
        size_t start = end;
        while (start > 0 && !is_joint(name[start - 1]))
            start--;
        const char *word = arena_string(names->arena, name + start, end - start);
        // A "Free king" is not royal, and must not look it.
        found = is_same_name(word, "king") ? NULL : picture_names_find(names, word);
        end = start - (start > 0);
    }
    return found;
}
