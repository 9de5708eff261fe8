#include "tools/exchange/diagram/diagram.h"

#include "base/ascii.h"
#include "base/bounds.h"
#include "base/files/file.h"
#include "base/utf8.h"
#include "base/words.h"
#include "compile/looks/look.h"
#include "load/document.h"
#include "tools/exchange/diagram/definition.h"

#include <string.h>

// The game that the Diagram's own defaults describe.
static const char USUAL_GAME[] = "chess";

typedef struct {
    DiagramText texts[MAX_DIAGRAMS]; // by game
    Place script;
} Page;

// Letters and digits, with `-` for what stands between them.
static const char *plain_name(Arena *arena, const char *text, size_t length) {
    char *name = arena_string(arena, text, length);
    name[utf8_fit(name, MAX_IMPORT_NAME / 2)] = '\0';
    size_t kept = 0;
    for (const char *at = name; *at != '\0'; at++) {
        if (ascii_is_letter_or_digit(*at) || *at == '_' || (*at & 0x80) != 0)
            name[kept++] = *at;
        else if (kept > 0 && name[kept - 1] != '-')
            name[kept++] = '-';
    }
    name[kept - (kept > 0 && name[kept - 1] == '-')] = '\0';
    return name;
}

// A game is called after its file, and one of several has its number too.
static void read_page(Import *import, Diagnostics *diagnostics) {
    Arena *arena = import->arena;
    Page *page = import->state = arena_alloc(arena, 1, sizeof *page);
    page->script = page_scripted_rule(&import->source);
    const char *file = import->source.name + file_folder_length(import->source.name);
    const char *dot = strrchr(file, '.');
    const char *name = plain_name(arena, file, dot != NULL ? (size_t)(dot - file) : strlen(file));
    name = name[0] != '\0' ? name : "diagram";
    DiagramText text;
    for (size_t offset = 0; page_next_diagram(arena, &import->source, &offset, &text);) {
        int game = import->game_count;
        if (game == MAX_DIAGRAMS) {
            diagnostics_error(diagnostics, text.start,
                              "the page has too many diagrams: the limit is %d", MAX_DIAGRAMS);
            import->game_count = 0;
            return;
        }
        page->texts[game] = text;
        import_add_game(import,
                        (ForeignGame){arena_printf(arena, "%s-%d", name, game + 1), text.start, -1},
                        diagnostics);
    }
    if (import->game_count == 1)
        import->games[0].name = name;
}

static const Node *write_board(const Diagram *diagram) {
    Arena *arena = diagram->arena;
    const Node *board = yaml_value(arena, "{files: %d, ranks: %d%s}", diagram->files,
                                   diagram->ranks, diagram->wraps ? ", wrap: files" : "");
    return yaml_with(arena, board, "holes",
                     set_any(diagram->holes) ? diagram_zone(diagram, diagram->holes) : NULL);
}

// `baring=0` stands for every piece that is not royal.
static const Node *write_baring(const Diagram *diagram) {
    Arena *arena = diagram->arena;
    const Node *given = diagram_parameter(diagram, "baring");
    bool is_any = false;
    for (int i = 0; given != NULL && i < given->count; i++)
        is_any |= strcmp(given->items[i]->text, "0") == 0;
    const Node *keys = NULL;
    for (int i = 0; i < diagram->piece_count; i++) {
        const DiagramPiece *piece = &diagram->pieces[i];
        if (piece->is_used &&
            ((is_any && !piece->is_royal) || diagram_names_piece(diagram, "baring", piece)))
            keys = yaml_plus(arena, keys, yaml_text(arena, piece->key));
    }
    return keys == NULL
               ? NULL
               : yaml_with(arena, yaml_value(arena, "{men: 0, of: [], reply: true, result: loss}"),
                           "of", keys);
}

static const Node *add_goal(const Diagram *diagram, const DiagramPiece *piece, bool is_held,
                            const Node *end) {
    Arena *arena = diagram->arena;
    CellSet cells = is_held ? piece->holding : piece->winning;
    if (!set_any(cells))
        return end;
    const Node *goal = yaml_value(arena, "{reach: [], by: [%s], %sresult: win}", piece->key,
                                  is_held ? "held: true, " : "");
    goal = yaml_with(arena, goal, "reach",
                     diagram_sided_zone(diagram, cells, diagram_opposite(diagram, cells)));
    const char *name = "goal";
    for (int number = 2; node_get(end, name) != NULL; number++)
        name = arena_printf(arena, "goal-%d", number);
    return yaml_with(arena, end, name, goal);
}

// The Diagram's `stalemate` is for the player who gives it.
static const Node *write_endings(Diagram *diagram) {
    static const char *const RESULTS[] = {"draw", "win", "loss", NULL};
    static const char *const OPPOSITES[] = {"draw", "loss", "win"};
    Arena *arena = diagram->arena;
    const Node *end =
        yaml_value(arena, "{checkmate: loss, stalemate: %s, repetition: {count: 3, result: draw}}",
                   OPPOSITES[diagram_word(diagram, "stalemate", RESULTS)]);
    end = yaml_with(arena, end, "baring", write_baring(diagram));
    const Node *resets = yaml_value(arena, "[capture]");
    for (int i = 0; i < diagram->piece_count; i++) {
        const DiagramPiece *piece = &diagram->pieces[i];
        if (diagram_advance(piece) > 0)
            resets = yaml_plus(arena, resets, yaml_text(arena, piece->key));
        end = add_goal(diagram, piece, true, add_goal(diagram, piece, false, end));
    }
    bool has_drops = diagram->holdings == -1;
    diagram_rule(diagram, "A Diagram has no rule for endless games, so %s.",
                 has_drops ? "threefold repetition draws"
                           : "repetition and fifty moves draw as in chess");
    const Node *limit = yaml_value(arena, "{moves: 50, reset-by: [], result: draw}");
    return has_drops
               ? end
               : yaml_with(arena, end, "no-progress", yaml_with(arena, limit, "reset-by", resets));
}

static const Node *write_colours(const Diagram *diagram) {
    static const char *const KEYS[][2] = {{"lightShade", "light"},
                                          {"darkShade", "dark"},
                                          {"rimColor", "frame"},
                                          {"coordColor", "labels"}};
    const Node *colours = NULL;
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        const Node *value = diagram_parameter(diagram, KEYS[i][0]);
        if (value != NULL && colour_named(value->text) == NULL)
            diagnostics_warning(diagram->diagnostics, value->place,
                                "Ferz does not know this colour, and uses its own");
        else
            colours = yaml_with(diagram->arena, colours, KEYS[i][1], value);
    }
    return colours;
}

static const Node *write_rules(Diagram *diagram) {
    Arena *arena = diagram->arena;
    const Node *pieces = diagram_write_pieces(diagram);
    const Node *root = yaml_with(arena, NULL, "board", write_board(diagram));
    root = yaml_with(arena, yaml_with(arena, root, "zones", diagram->zones), "pieces", pieces);
    root = diagram_add_castling(diagram,
                                yaml_with(arena, root, "setup", diagram_write_setup(diagram)));
    if (diagram->holdings == -1)
        root = yaml_with(arena, root, "captures", yaml_value(arena, "{to-hand: true}"));
    if (diagram->holdings == 1)
        diagram_rule(diagram,
                     "The Diagram shows captured men beside the board, but they are not dropped.");
    if (diagram_number(diagram, "extinction", 0, 1, 0) == 1)
        root = yaml_with(arena, root, "check", yaml_value(arena, "{royals: last}"));
    root = yaml_with(arena, root, "end", write_endings(diagram));
    return yaml_with(arena, root, "colours", write_colours(diagram));
}

static bool has_men(const Diagram *diagram) {
    for (int i = 0; i < diagram->piece_count; i++)
        if (diagram->pieces[i].is_used)
            return true;
    diagnostics_error(diagram->diagnostics, diagram->pieces[0].line->place,
                      "no piece has a cell to start on, or a man in hand");
    return false;
}

static bool read_rules(Diagram *diagram, const DiagramText *text) {
    Diagnostics *diagnostics = diagram->diagnostics;
    int errors = diagnostics->errors;
    diagram_read(diagram, text);
    if (diagram->piece_count == 0 || text->is_too_long || !diagram_read_setup(diagram) ||
        !has_men(diagram))
        return false;
    diagram_find_royals(diagram);
    diagram_read_promotions(diagram);
    if (diagram_give_letters(diagram))
        diagram_read_moves(diagram);
    return diagnostics->errors == errors;
}

static void translate(const Import *import, int game, Draft *draft) {
    const Page *page = import->state;
    const char *name = import->games[game].name;
    Arena *arena = draft->arena;
    if (page->script.source != NULL) {
        diagnostics_error(draft->diagnostics, page->script,
                          "Ferz cannot honour the rules that this script adds");
        diagnostics_hint(draft->diagnostics, "to play without them, remove the script");
    }
    Document usual;
    if (!document_load(
            arena,
            &(Request){.name = "usual", .text = arena_printf(arena, "extends: %s", USUAL_GAME)},
            &usual, draft->diagnostics))
        return;
    Diagram diagram = {arena, draft, draft->diagnostics, .catalogue = usual.catalogue,
                       .pictures = picture_names_new(arena, usual.catalogue)};
    if (!read_rules(&diagram, &page->texts[game]))
        return;
    const Node *rules = diagram_shorten(arena, write_rules(&diagram), USUAL_GAME, usual.root);
    draft->root = yaml_with(arena, yaml_with(arena, NULL, "name", yaml_text(arena, name)),
                            "rulings", diagram.rulings);
    for (int i = 0; i < rules->count; i++)
        draft->root = yaml_with(arena, draft->root, rules->keys[i]->text, rules->items[i]);
}

const ImportFormat diagram_format = {
    .recognises = page_has_diagram, .read = read_page, .translate = translate};
