#include "tools/exchange/parcel/format.h"

#include "base/files/file.h"
#include "base/words.h"
#include "load/document.h"
#include "load/folders.h"
#include "load/loader.h"
#include "tools/exchange/parcel/shared_page.h"

#include <string.h>

static bool recognises(const Source *source) {
    Span span;
    return shared_page_find_parcel(source->text, &span) == MATCH_FOUND;
}

static void read_page(Import *import, Diagnostics *diagnostics) {
    Span span;
    Fault fault;
    if (shared_page_find_parcel(import->source.text, &span) == MATCH_FOUND)
        import->parcel = parcel_read(span.start, span.length, &fault);
    else
        fault_set(&fault, 0, "out of memory");
    const Parcel *parcel = import->parcel;
    if (parcel == NULL) {
        diagnostics_fault(diagnostics, (Place){0}, &fault);
        return;
    }
    for (int i = 0; i < parcel->game_count; i++)
        import_add_game(import, (ForeignGame){parcel->games[i].name, .parent = -1}, diagnostics);
    if (parcel_start_text(parcel, "rules") != NULL)
        import_add_game(import, (ForeignGame){SAVED_RULES, .parent = -1}, diagnostics);
    if (import->game_count == 0)
        diagnostics_error(
            diagnostics, (Place){0},
            "`%s` has only the games that come with Ferz, so there is nothing to import",
            import->source.name);
}

static bool is_in_parcel(Arena *arena, const Parcel *parcel, const ParcelFile *child,
                         const char *name) {
    if (strchr(name, '/') != NULL || name[folders_stem_length(name)] != '\0')
        return true;
    const char *path =
        arena_printf(arena, "%.*s%s", (int)file_folder_length(child->name), child->name, name);
    for (const ParcelFile *file = parcel->files; file < parcel->files + parcel->file_count; file++)
        if (file != child &&
            word_equal(arena_string(arena, file->name, folders_stem_length(file->name)), path))
            return true;
    return false;
}

static void hint_whole(Diagnostics *diagnostics) {
    diagnostics_hint(
        diagnostics,
        "open that page to edit the game there, or take out all its files with `ferz import`");
}

// One text cannot bring its parents along.
static void check_parents(const Parcel *parcel, const ParcelGame *game, const Node *root,
                          Draft *draft) {
    const Node *parents = node_get(root, "extends");
    int count = parents == NULL ? 0 : parents->kind == NODE_LIST ? parents->count : 1;
    for (int i = 0; i < count; i++) {
        const Node *name = parents->kind == NODE_LIST ? parents->items[i] : parents;
        if (is_in_parcel(draft->arena, parcel, game->file, name->text)) {
            diagnostics_error(draft->diagnostics, (Place){0},
                              "`%s` extends `%.100s`, which is another file of its page",
                              game->name, name->text);
            hint_whole(draft->diagnostics);
            return;
        }
    }
}

static void copy_file(const Parcel *parcel, const ParcelGame *game, Draft *draft) {
    Source source = {game->file->name, game->file->bytes, game->file->length};
    Loader loader = {.arena = draft->arena, .diagnostics = draft->diagnostics};
    const Node *root = reader_read(&loader, &source, 0, 0);
    check_parents(parcel, game, root, draft);
    if (document_pictures(draft->arena, &(Document){.root = root})[0] != NULL) {
        diagnostics_warning(draft->diagnostics, (Place){0}, "the pictures of `%s` stay in its page",
                            game->name);
        hint_whole(draft->diagnostics);
    }
    draft->text = source.text;
}

static void translate(const Import *import, int index, Draft *draft) {
    const Parcel *parcel = import->parcel;
    const ParcelGame *game = index < parcel->game_count ? &parcel->games[index] : NULL;
    const char *rules = parcel_start_text(parcel, "rules");
    if (game == NULL)
        draft->text = arena_printf(draft->arena, "%s\n", rules);
    else if (game->file != NULL)
        copy_file(parcel, game, draft);
    else
        draft->text = arena_printf(draft->arena, "extends: %s\n", game->name);
    const json_t *changes = json_object_get(parcel->start, "set");
    for (size_t i = 0; i < json_array_size(changes) && (game == NULL || rules == NULL); i++)
        diagnostics_warning(draft->diagnostics, (Place){0},
                            "the page has a change that is not in this file: `%.200s`",
                            json_string_value(json_array_get(changes, i)));
}

const ImportFormat shared_page_format = {
    .recognises = recognises, .read = read_page, .translate = translate};
