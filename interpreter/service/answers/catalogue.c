// /api/catalogue: the pieces that any game may name, and the rule book's section on each.
#include "base/ascii.h"
#include "base/words.h"
#include "book/rules.h"
#include "draw/svg/board_svg.h"
#include "draw/svg/svg.h"
#include "engine/search/search.h"
#include "notation/open.h"
#include "service/answers/rules.h"
#include "service/routes.h"

// Each of these ends a file whose first piece is the one in question.

// The book tells a move by another piece of the game if it can, so here there is only a man to hop.
#define BYSTANDER                                                                                  \
    "  P: {name: Bystander, picture: pawn, moves: []}\n"                                           \
    "end: {wiped-out: {men: 0, result: loss}}\n"
static const char *const BOARDS[] = {
    BYSTANDER "board: {files: 8, ranks: 8}\n"
              "setup: x7/pp6/8/8/8/8/PP6/X7\n",
    BYSTANDER "board: {files: 5, ranks: 5, levels: 5}\n"
              "setup: 5/5/5/PP3/X4|5/5/5/5/5|5/5/5/5/5|5/5/5/5/5|x4/pp3/5/5/5\n",
};

// A value depends on how crowded the board is, and on what a pawn may become.
static const char ARMY[] = "  K: king\n  Q: queen\n  R: rook\n  B: bishop\n  N: knight\n"
                           "  P:\n"
                           "    moves: [pawn, {steps: [pawn-push, pawn-push], from: rank 2}]\n"
                           "    promotion: {to: [Q, R, B, N], must: rank 8}\n"
                           "board: {files: 8, ranks: 8}\n"
                           "setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR\n";

static const char *text_at(const Node *entry, const char *key) {
    const Node *node = node_get(entry, key);
    return node != NULL ? node->text : NULL;
}

// The entry that one is another name for, or NULL. One that changes more is a piece of its own.
static const char *alias_of(const Node *entry) {
    return entry->count == 1 + (node_get(entry, "name") != NULL) ? text_at(entry, "like") : NULL;
}

static json_t *describe_entry(const Node *catalogue, int index) {
    const char *name = catalogue->keys[index]->text;
    const Node *entry = catalogue->items[index];
    json_t *aliases = json_array();
    for (int i = 0; i < catalogue->count; i++) {
        const char *like = alias_of(catalogue->items[i]);
        if (like != NULL && word_equal(like, name))
            json_push(&aliases, json_from_string(catalogue->keys[i]->text));
    }
    const char *title = text_at(entry, "name");
    return json_pack("{so so so so}", "name", json_from_string(name), "title",
                     json_from_string(title != NULL ? title : name), "about",
                     json_from_string(text_at(entry, "about")), "aliases", aliases);
}

static json_t *list_pieces(Call *call, const Node *catalogue) {
    (void)call;
    json_t *pieces = json_array();
    for (int i = 0; i < catalogue->count; i++)
        if (alias_of(catalogue->items[i]) == NULL)
            json_push(&pieces, describe_entry(catalogue, i));
    return json_pack("{so so}", "pieces", pieces, "marks", json_from_marks());
}

// A piece with no picture shows its initial.
static Variant *open_with(const char *name, const char *rest) {
    Text text = {0};
    text_printf(&text, "pieces:\n  X: {like: %s, shown-as: %c}\n%s", name,
                ascii_is_letter(name[0]) ? ascii_upper(name[0]) : 'X', rest);
    Variant *variant =
        text.failed ? NULL : variant_open(&(Request){.name = name, .text = text.data}, NULL);
    text_free(&text);
    return variant;
}

// In pawns; null for a royal piece, or one that has no place on such a board.
static json_t *derive_value(const char *name) {
    Variant *variant = open_with(name, ARMY);
    if (variant == NULL || variant->pieces[FIRST_MAN].royal) {
        variant_free(variant);
        return json_null();
    }
    Engine *engine = engine_new(variant, 0);
    json_t *value =
        engine != NULL ? json_real(engine_piece_value(engine, FIRST_MAN) / 100.0) : NULL;
    engine_free(engine);
    variant_free(variant);
    return value;
}

static json_t *describe_piece(const Variant *variant, const char *name) {
    Book book;
    json_t *section = NULL;
    bool is_written = rules_write(variant, &book);
    for (size_t i = 0; is_written && section == NULL && i < book.count; i++)
        if (book.sections[i].man == FIRST_MAN)
            section = json_from_section(variant, &book.sections[i]);
    Text drawings = {0};
    Text picture = {0};
    svg_define_men(variant, NULL, &drawings);
    board_svg_man(variant, FIRST_MAN, &picture);
    json_t *piece =
        json_pack("{sO so so so so}", "blocks", json_object_get(section, "blocks"), "betza",
                  json_from_string(book.facts[FIRST_MAN].betza), "value", derive_value(name),
                  "picture", json_from_text(&picture), "drawings", json_from_text(&drawings));
    json_decref(section);
    book_free(&book);
    return piece;
}

static json_t *show_piece(Call *call, const Node *catalogue) {
    const Node *key = node_key(catalogue, call_text(call, "piece"));
    if (key == NULL) {
        call_refuse(call, HTTP_NOT_FOUND, "the catalogue has no piece called `%.60s`",
                    call_text(call, "piece"));
        return NULL;
    }
    for (size_t i = 0; i < sizeof BOARDS / sizeof *BOARDS; i++) {
        Variant *variant = open_with(key->text, BOARDS[i]);
        if (variant == NULL)
            continue;
        json_t *piece = describe_piece(variant, key->text);
        variant_free(variant);
        return piece;
    }
    call_refuse(call, HTTP_UNPROCESSABLE, "its moves can be shown only in a game that it suits");
    return NULL;
}

typedef struct {
    Arena *arena;
    Document document;
    Diagnostics diagnostics;
    bool is_loaded;
} Loading;

static void load_catalogue(void *context) {
    Loading *loading = context;
    loading->is_loaded = document_load(loading->arena, &(Request){.name = "", .text = "{}"},
                                       &loading->document, &loading->diagnostics);
}

static json_t *with_catalogue(Call *call, json_t *(*answer)(Call *, const Node *catalogue)) {
    Loading loading = {.arena = arena_new(MAX_VARIANT_BYTES)};
    if (loading.arena == NULL)
        return NULL;
    json_t *value = NULL;
    bool has_run = arena_run(loading.arena, load_catalogue, &loading) == ARENA_OK;
    if (has_run && loading.is_loaded)
        value = answer(call, loading.document.catalogue);
    else if (has_run)
        call_refuse_diagnostics(call, &loading.diagnostics);
    diagnostics_free(&loading.diagnostics);
    arena_free(loading.arena);
    return value;
}

json_t *answer_catalogue(Call *call) {
    return with_catalogue(call, list_pieces);
}

json_t *answer_catalogue_piece(Call *call) {
    return with_catalogue(call, show_piece);
}
