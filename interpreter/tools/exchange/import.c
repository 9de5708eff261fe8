#include "tools/exchange/import.h"

#include "base/ascii.h"
#include "base/bounds.h"
#include "base/files/file.h"
#include "base/words.h"
#include "notation/open.h"
#include "tools/exchange/diagram/diagram.h"
#include "tools/exchange/ini/format.h"
#include "tools/exchange/parcel/format.h"
#include "tools/exchange/yaml.h"

#include <string.h>

static const ImportFormat *const FORMATS[] = {
    &shared_page_format, // first, since its texts may look like the others
    &diagram_format,
    &ini_format,
    NULL,
};

typedef struct {
    Arena *arena;
    const char *path, *text;
    Diagnostics *diagnostics;
    Import *import;
} Opening;

static bool read_source(const Opening *opening, Source *source) {
    Arena *arena = opening->arena;
    Text *text = arena_alloc(arena, 1, sizeof *text);
    arena_defer(arena, text_release, text);
    Fault fault;
    bool is_read = opening->text != NULL
                       ? file_decode_text(opening->text, strlen(opening->text), text, &fault)
                       : file_read_text(opening->path, MAX_SHARED_SITE_BYTES, text, &fault);
    *source = (Source){arena_printf(arena, "%s", opening->path),
                       arena_string(arena, text_string(text), text->length), text->length};
    if (!is_read) // only a fault in the encoding has a hint, and a place in the file
        diagnostics_fault(opening->diagnostics,
                          fault.hint[0] ? (Place){source, fault.offset, 0} : (Place){0}, &fault);
    return is_read;
}

static void open_file(void *context) {
    Opening *opening = context;
    Import *import = arena_alloc(opening->arena, 1, sizeof *import);
    import->arena = opening->arena;
    opening->import = import;
    if (!read_source(opening, &import->source))
        return;
    if (import->source.length > MAX_IMPORT_BYTES &&
        !shared_page_format.recognises(&import->source)) {
        diagnostics_error(opening->diagnostics, (Place){0},
                          "`%s` is too large: the limit is %d bytes", opening->path,
                          MAX_IMPORT_BYTES);
        return;
    }
    for (int i = 0; FORMATS[i] != NULL && import->format == NULL; i++)
        import->format = FORMATS[i]->recognises(&import->source) ? FORMATS[i] : NULL;
    int errors = opening->diagnostics->errors;
    if (import->format != NULL)
        import->format->read(import, opening->diagnostics);
    if (import->game_count == 0 && opening->diagnostics->errors == errors) {
        diagnostics_error(opening->diagnostics, (Place){0}, "there is no game in `%s`",
                          opening->path);
        diagnostics_hint(opening->diagnostics,
                         "a game of a variants.ini starts with a line such as `[mine:chess]`, and "
                         "an Interactive Diagram has lines such as `files=8`");
    }
}

static bool run_job(Arena *arena, void (*job)(void *), void *context, Diagnostics *diagnostics) {
    ArenaStatus status = arena != NULL ? arena_run(arena, job, context) : ARENA_OUT_OF_MEMORY;
    if (status == ARENA_OVER_LIMIT)
        diagnostics_error(diagnostics, (Place){0},
                          "this needs more than %d MiB, which is the limit",
                          MAX_VARIANT_BYTES >> 20);
    else if (status == ARENA_OUT_OF_MEMORY)
        diagnostics_error(diagnostics, (Place){0}, "out of memory");
    return status == ARENA_OK;
}

Import *import_open(const char *path, const char *text, Diagnostics *diagnostics) {
    Opening opening = {arena_new(MAX_VARIANT_BYTES), path, text, diagnostics, NULL};
    if (run_job(opening.arena, open_file, &opening, diagnostics) && opening.import->game_count > 0)
        return opening.import;
    parcel_free(opening.import != NULL ? opening.import->parcel : NULL);
    arena_free(opening.arena);
    return NULL;
}

void import_free(Import *import) {
    if (import == NULL)
        return;
    parcel_free(import->parcel);
    arena_free(import->arena);
}

int import_find(const Import *import, const char *name) {
    for (int i = 0; i < import->game_count; i++)
        if (word_equal(import->games[i].name, name))
            return i;
    return -1;
}

bool import_add_game(Import *import, ForeignGame game, Diagnostics *diagnostics) {
    if (import->game_count == MAX_IMPORT_GAMES) {
        diagnostics_error(diagnostics, game.place, "the file has too many games: the limit is %d",
                          MAX_IMPORT_GAMES);
        return false;
    }
    import->games = arena_reserve(import->arena, import->games, &import->game_capacity,
                                  (size_t)import->game_count + 1, sizeof game);
    import->games[import->game_count++] = game;
    return true;
}

void draft_note(Draft *draft, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_vprintf(draft->arena, format, arguments);
    va_end(arguments);
    draft->notes = yaml_plus(draft->arena, draft->notes, yaml_text(draft->arena, note));
}

// The name becomes a file's, and a word of the protocols.
static bool check_name(const Import *import, int index, Diagnostics *diagnostics) {
    const ForeignGame *game = &import->games[index];
    const char *name = game->name;
    bool is_plain = ascii_is_letter_or_digit(name[0]) || name[0] == '_' || (name[0] & 0x80) != 0;
    Text shown = {0};
    text_add_printable(&shown, name);
    is_plain &= strcmp(text_string(&shown), name) == 0 && strpbrk(name, "/\\:*?\"<>|") == NULL;
    text_free(&shown);
    int first = import_find(import, name);
    if (!is_plain) {
        diagnostics_error(diagnostics, game->place, "`%s` cannot be the name of a file", name);
        diagnostics_hint(diagnostics, "name the game with letters, digits, `-` and `_`");
    } else if (strlen(name) > MAX_IMPORT_NAME) {
        diagnostics_error(diagnostics, game->place, "the name is too long: the limit is %d bytes",
                          MAX_IMPORT_NAME);
    } else if (first != index) {
        diagnostics_error(diagnostics, game->place, "there is already a game called `%s`",
                          import->games[first].name);
        diagnostics_note(diagnostics, import->games[first].place, "it is here");
    } else {
        return true;
    }
    return false;
}

typedef struct {
    const Import *import;
    int game;
    Draft draft;
    Text *yaml;
} Translation;

static void translate(void *context) {
    Translation *translation = context;
    Draft *draft = &translation->draft;
    const char *path = translation->import->source.name;
    draft_note(draft, "Imported from %s.", path + file_folder_length(path));
    translation->import->format->translate(translation->import, translation->game, draft);
    if (draft->text != NULL)
        text_add(translation->yaml, draft->text);
    if (draft->root == NULL)
        return;
    for (int i = 0; i < draft->notes->count; i++)
        yaml_write_comment(draft->notes->items[i]->text, translation->yaml);
    text_printf(translation->yaml, "format: %d\n", FORMAT_VERSION);
    yaml_write(draft->root, translation->yaml);
}

static void check(void *context) {
    Translation *translation = context;
    translation->import->format->check(translation->import, translation->game, &translation->draft);
}

void import_check(const Import *import, int game, Diagnostics *diagnostics) {
    if (!check_name(import, game, diagnostics) || import->format->check == NULL)
        return;
    Arena *arena = arena_new(MAX_VARIANT_BYTES);
    Translation translation = {import, game, {.diagnostics = diagnostics, .arena = arena}, NULL};
    run_job(arena, check, &translation, diagnostics);
    arena_free(arena);
}

// The YAML is in no file yet, so its faults are reported where the game starts.
static bool compiles(const ForeignGame *game, const char *path, const char *yaml,
                     Diagnostics *diagnostics) {
    Diagnostics found = {0};
    Variant *variant = variant_open(&(Request){.name = path, .text = yaml}, &found);
    for (int i = 0; i < found.count; i++) {
        const Diagnostic *fault = &found.items[i];
        if (fault->severity != SEVERITY_ERROR)
            continue;
        diagnostics_error(diagnostics, game->place, "Ferz cannot play `%s`: %s", game->name,
                          fault->message);
        if (fault->excerpt != NULL)
            diagnostics_hint(diagnostics, "its YAML would say `%s`",
                             fault->excerpt + strspn(fault->excerpt, " "));
    }
    diagnostics_free(&found);
    bool is_good = variant != NULL;
    variant_free(variant);
    return is_good;
}

bool import_translate(const Import *import, int game, const char *path, Text *yaml,
                      Diagnostics *diagnostics) {
    text_clear(yaml);
    bool is_foreign = import->parcel == NULL;
    if (is_foreign && !check_name(import, game, diagnostics))
        return false;
    int errors = diagnostics->errors;
    Arena *arena = arena_new(MAX_VARIANT_BYTES);
    Translation translation = {
        import, game, {.diagnostics = diagnostics, .arena = arena, .path = path}, yaml};
    run_job(arena, translate, &translation, diagnostics);
    arena_free(arena);
    if (yaml->failed)
        diagnostics_error(diagnostics, (Place){0}, "out of memory");
    const ForeignGame *foreign = &import->games[game];
    return diagnostics->errors == errors &&
           (!is_foreign ||
            compiles(foreign, path != NULL ? path : foreign->name, text_string(yaml), diagnostics));
}
