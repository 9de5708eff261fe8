// Pictures from files: ours as they are, and a user's wrapped so that it can run nothing.
#include "base/files/base64.h"
#include "base/files/file.h"
#include "base/random.h"
#include "base/words.h"
#include "compile/looks/pictures.h"

#include <stdio.h>
#include <string.h>

static const char TOKEN[] = "letter";
static const char WITH[] = " with ";

PictureNames *picture_names(Compiler *compiler) {
    if (compiler->picture_names == NULL)
        compiler->picture_names =
            picture_names_new(compiler->arena, compiler->variant->document.catalogue);
    return compiler->picture_names;
}

static void report_unknown(Compiler *compiler, const Node *name) {
    const PictureNames *names = picture_names(compiler);
    Guess guess = {.typed = name->text};
    for (int i = 0; i < names->count; i++)
        guess_offer(&guess, names->files[i].name);
    for (int i = 0; i < names->catalogue->count; i++)
        if (node_get(names->catalogue->items[i], "picture") != NULL)
            guess_offer(&guess, names->catalogue->keys[i]->text);
    guess_offer(&guess, TOKEN);
    diagnostics_error(compiler->diagnostics, name->place, "unknown picture `%.60s`", name->text);
    if (guess.best != NULL)
        diagnostics_hint(compiler->diagnostics, "did you mean `%s`?", guess.best);
    else
        diagnostics_hint(compiler->diagnostics,
                         "write a name from rules/pictures/ or from the catalogue, `%s`, or the "
                         "path of an SVG or PNG file",
                         TOKEN);
}

// What lies between the root's tags.
static const char *inner_markup(Arena *arena, const Text *file) {
    const char *root = strstr(text_string(file), "<svg");
    const char *start = root != NULL ? strchr(root, '>') : NULL;
    const char *end = start != NULL ? strstr(start, "</svg>") : NULL;
    return end != NULL ? arena_string(arena, start + 1, (size_t)(end - start - 1)) : NULL;
}

// The root's `fill`. Most are drawn in White's, and have no colour of their own.
static void read_own_colour(const Text *file, Picture *picture) {
    const char *fill = strstr(text_string(file), " fill=\"#");
    char digits[7];
    if (fill != NULL && sscanf(fill, " fill=\"#%6[0-9a-f]", digits) == 1 &&
        strcmp(digits, "fffdf6") != 0)
        (void)snprintf(picture->colour, sizeof picture->colour, "#%s", digits);
}

// A browser runs no script in an <image>, and fetches nothing for it.
static const char *image_markup(Arena *arena, const Text *file, const char *base64) {
    const char *bytes = text_string(file);
    bool is_png = strncmp(bytes, "\x89PNG\r\n\x1a\n", 8) == 0;
    if (!is_png && strstr(bytes, "\"http://www.w3.org/2000/svg\"") == NULL &&
        strstr(bytes, "'http://www.w3.org/2000/svg'") == NULL)
        return NULL;
    return arena_printf(arena,
                        "<image width=\"100\" height=\"100\" href=\"data:image/%s;base64,%s\"/>",
                        is_png ? "png" : "svg+xml", base64);
}

static const Picture *find_known(const Compiler *compiler, const char *path, bool is_bundled) {
    for (const Picture *known = compiler->pictures; known != NULL; known = known->next)
        if (known->is_bundled == is_bundled && strcmp(known->path, path) == 0)
            return known;
    return NULL;
}

static const Picture *keep(Compiler *compiler, Picture picture) {
    for (const char *at = picture.markup; *at != '\0'; at++)
        picture.key = random_mix(picture.key + (unsigned char)*at);
    picture.next = compiler->pictures;
    compiler->pictures = arena_copy(compiler->arena, &picture, 1, sizeof picture);
    return compiler->pictures;
}

static const Picture *read_file(Compiler *compiler, const char *path, bool is_bundled,
                                Place place) {
    Arena *arena = compiler->arena;
    const Picture *known = find_known(compiler, path, is_bundled);
    if (known != NULL)
        return known;
    Text *file = arena_alloc(arena, 1, sizeof *file);
    arena_defer(arena, text_release, file);
    Fault fault;
    if (!file_read_bytes(path, MAX_PICTURE_BYTES, file, &fault)) {
        diagnostics_fault(compiler->diagnostics, place, &fault);
        text_free(file);
        return NULL;
    }
    const char *base64 = is_bundled ? NULL : base64_encode(arena, file->data, file->length);
    const char *markup = is_bundled ? inner_markup(arena, file) : image_markup(arena, file, base64);
    Picture picture = {.path = path, .markup = markup, .base64 = base64, .is_bundled = is_bundled};
    if (is_bundled)
        read_own_colour(file, &picture);
    text_free(file);
    if (markup == NULL) {
        diagnostics_error(compiler->diagnostics, place, "`%s` is neither an SVG nor a PNG", path);
        diagnostics_hint(compiler->diagnostics,
                         "an SVG is UTF-8, and starts `<svg xmlns=\"http://www.w3.org/2000/svg\"`");
        return NULL;
    }
    return keep(compiler, picture);
}

static const Picture *load_bundled(Compiler *compiler, const Node *name) {
    PictureNames *names = picture_names(compiler);
    const GameFile *file = picture_names_file(names, name->text);
    if (file != NULL)
        return read_file(compiler, file->path, true, name->place);
    const char *meant = picture_names_find(names, name->text);
    if (meant != NULL && compiler->depth < MAX_RULE_DEPTH) {
        compiler->depth++;
        const Picture *picture =
            picture_load(compiler, node_scalar(compiler->arena, name->place, meant));
        compiler->depth--;
        return picture;
    }
    // Without rules/pictures/ the men are tokens, and the game can still be played.
    if (names->count > 0)
        report_unknown(compiler, name);
    return NULL;
}

// `pawn with knight`: the first steps aside for a small one of the second.
static const Picture *load_pair(Compiler *compiler, const Node *name, const char *with) {
    Arena *arena = compiler->arena;
    const char *words = arena_string(arena, name->text, (size_t)(with - name->text));
    const Picture *large = load_bundled(compiler, node_scalar(arena, name->place, words));
    const Picture *small =
        load_bundled(compiler, node_scalar(arena, name->place, with + strlen(WITH)));
    if (large == NULL || small == NULL)
        return NULL;
    const char *path = arena_printf(arena, "%s%s%s", large->path, WITH, small->path);
    const Picture *known = find_known(compiler, path, true);
    if (known != NULL)
        return known;
    const char *markup = arena_printf(arena,
                                      "<g transform=\"matrix(.82 0 0 .82 -6 16.2)\">%s</g>"
                                      "<g transform=\"matrix(.56 0 0 .56 45 39.6)\">%s</g>",
                                      large->markup, small->markup);
    return keep(compiler, (Picture){.path = path, .markup = markup, .is_bundled = true});
}

const Picture *picture_load(Compiler *compiler, const Node *name) {
    const char *path = document_picture_path(compiler->arena, name);
    if (path != NULL) {
        if (!document_may_read(compiler->arena, &compiler->variant->document, path, name->place,
                               compiler->diagnostics))
            return NULL;
        return read_file(compiler, path, false, name->place);
    }
    const char *with = strstr(name->text, WITH);
    if (with != NULL)
        return load_pair(compiler, name, with);
    return word_equal(name->text, TOKEN) ? NULL : load_bundled(compiler, name);
}
