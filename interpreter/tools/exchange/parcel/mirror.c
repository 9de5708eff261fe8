#include "tools/exchange/parcel/mirror.h"

#include "base/files/file.h"
#include "base/files/file_kind.h"
#include "base/words.h"
#include "load/folders.h"
#include "tools/exchange/parcel/parcel.h"

#include <stdlib.h>
#include <string.h>

struct Folder {
    const char *real; // with no links or dots, if it is there
    Folder *parent;   // these two are NULL until they are known
    const char *name;
    const char **files;
    size_t file_count, file_capacity;
    Folder *next;
};

Folder *mirror_folder(Mirror *mirror, const char *path) {
    char buffer[PATH_MAX];
    const char *real = arena_printf(mirror->arena, "%.*s.", (int)file_folder_length(path), path);
    if (realpath(real, buffer) != NULL)
        real = buffer;
    for (Folder *known = mirror->first; known != NULL; known = known->next)
        if (strcmp(known->real, real) == 0)
            return known;
    Folder *folder = arena_alloc(mirror->arena, 1, sizeof *folder);
    folder->real = arena_string(mirror->arena, real, strlen(real));
    *(mirror->last != NULL ? &mirror->last->next : &mirror->first) = folder;
    return mirror->last = folder;
}

static bool is_within(const Folder *inner, const Folder *outer) {
    while (inner != NULL && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

// Links may give a folder two names, or put it inside itself. `name` may be NULL.
static bool adopt(Folder *parent, Folder *child, const char *name) {
    if (is_within(parent, child) || (child->parent != NULL && child->parent != parent) ||
        (name != NULL && child->name != NULL && strcmp(child->name, name) != 0))
        return false;
    child->parent = parent;
    child->name = name != NULL ? name : child->name;
    return true;
}

bool mirror_follow(Mirror *mirror, Folder *from, const char *path, const Folder *to) {
    // A folder that is entered and left again might hold no file, and so not be unpacked.
    bool has_descended = false;
    for (const char *end; (end = strchr(path, '/')) != NULL; path = end + 1) {
        const char *step = arena_string(mirror->arena, path, (size_t)(end - path));
        if (step[0] == '\0' || strcmp(step, ".") == 0)
            continue;
        Folder *next =
            mirror_folder(mirror, arena_printf(mirror->arena, "%s/%s/", from->real, step));
        bool climbs = strcmp(step, "..") == 0;
        if (climbs ? has_descended || !adopt(next, from, NULL)
                   : !parcel_allows_step(step, strlen(step)) || !adopt(from, next, step))
            return false;
        has_descended = !climbs;
        from = next;
    }
    return from == to;
}

static bool has_file(const Folder *folder, const char *name) {
    for (size_t i = 0; i < folder->file_count; i++)
        if (strcmp(folder->files[i], name) == 0)
            return true;
    return false;
}

const char *mirror_claim(Mirror *mirror, Folder *folder, const char *wanted) {
    const char *ending = file_ending(wanted);
    const char *name = wanted;
    for (int number = 2; has_file(folder, name); number++)
        name = arena_printf(mirror->arena, "%.*s-%d%s", (int)(ending - wanted), wanted, number,
                            ending);
    folder->files = arena_reserve(mirror->arena, folder->files, &folder->file_capacity,
                                  folder->file_count + 1, sizeof *folder->files);
    return folder->files[folder->file_count++] = name;
}

static Folder *top_of(Folder *folder) {
    while (folder->parent != NULL)
        folder = folder->parent;
    return folder;
}

// A path may leave off a file's ending, so a file's stem takes the name too.
static bool is_taken(const Mirror *mirror, const Folder *parent, const char *name) {
    for (const Folder *other = mirror->first; other != NULL; other = other->next)
        if (other->parent == parent && other->name != NULL && word_equal(other->name, name))
            return true;
    for (size_t i = 0; i < parent->file_count; i++) {
        const char *file = parent->files[i];
        if (word_equal(arena_string(mirror->arena, file, folders_stem_length(file)), name))
            return true;
    }
    return false;
}

static void hang_from_top(Mirror *mirror, Folder *folder, Folder *top) {
    if (top_of(folder) != top)
        top_of(folder)->parent = top;
    for (; folder != top; folder = folder->parent) {
        for (int number = 1; folder->name == NULL; number++) {
            const char *name = arena_printf(mirror->arena, "folder-%d", number);
            folder->name = is_taken(mirror, folder->parent, name) ? NULL : name;
        }
    }
}

const char *mirror_path(Mirror *mirror, Folder *from, Folder *to, const char *name) {
    Folder *top = mirror->first;
    while (top->file_count == 0)
        top = top->next;
    top = top_of(top);
    from = from != NULL ? from : top;
    hang_from_top(mirror, from, top);
    hang_from_top(mirror, to, top);
    const char *climb = "";
    for (; !is_within(to, from); from = from->parent)
        climb = arena_printf(mirror->arena, "../%s", climb);
    for (; to != from; to = to->parent)
        name = arena_printf(mirror->arena, "%s/%s", to->name, name);
    return arena_printf(mirror->arena, "%s%s", climb, name);
}
