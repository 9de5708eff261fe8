// The `pieces` and `catalogue` keys.
#include "base/ascii.h"
#include "compile/inherited.h"
#include "compile/keys.h"
#include "compile/looks/pictures.h"
#include "compile/moves/definition.h"
#include "compile/moves/modifiers.h"
#include "compile/read.h"

#include <stdio.h>
#include <string.h>

static bool is_letter(const char *text) {
    return ascii_is_letter(text[0]) && text[1] == '\0';
}

int piece_read_type(Compiler *compiler, const Node *node) {
    const Variant *variant = compiler->variant;
    if (node->kind != NODE_SCALAR) {
        read_mismatch(compiler, node, "a piece", "its letter");
        return 0;
    }
    int type = definition_find_type(compiler, node->text);
    if (type != 0 || !compiler->pieces_known)
        return type;
    char letters[MAX_MEN * 3] = "";
    for (int other = 1; other <= variant->declared_types; other++) {
        size_t used = strlen(letters);
        snprintf(letters + used, sizeof letters - used, "%s%s", other > 1 ? ", " : "",
                 variant->pieces[man_of(other, WHITE)].symbol);
    }
    Fault fault;
    fault_set(&fault, 0, "unknown piece `%.60s`", node->text);
    fault_hint(&fault, "the pieces' letters are %s", letters);
    if (strlen(node->text) > 1)
        fault_hint(&fault, "a piece goes by its letter here: one of %s", letters);
    inherited_error(compiler, node->place, inherited_removal(compiler, "pieces", node->text),
                    &fault);
    return 0;
}

TypeSet piece_read_types(Compiler *compiler, const Node *node) {
    TypeSet types = 0;
    for (int i = 0; i < list_length(node); i++)
        types |= (TypeSet)1 << piece_read_type(compiler, list_item(node, i));
    return variant_with_forms(compiler->variant, types & ~(TypeSet)1);
}

TypeSet piece_read_choice(Compiler *compiler, const Node *node) {
    if (node == NULL || node->kind != NODE_MAP)
        return piece_read_types_or_all(compiler, node);
    read_map(compiler, node, "a choice of pieces", CHOICE_KEYS);
    return variant_all_types(compiler->variant) &
           ~piece_read_types(compiler, node_get(node, "except"));
}

static void declare_piece(Compiler *compiler, const Node *key, const Node *node) {
    Variant *variant = compiler->variant;
    bool is_promoted = key->text[0] == '+';
    if (!is_letter(key->text + is_promoted)) {
        diagnostics_error(
            compiler->diagnostics, key->place,
            "a piece's key must be one letter from A to Z, or `+` and a letter, not `%.60s`",
            key->text);
        diagnostics_hint(compiler->diagnostics,
                         "the letter stands for it in set-ups and moves; its name goes in `name`");
        compiler->pieces_known = false;
        return;
    }
    int type = ++variant->type_count;
    variant->declared_types = type;
    char upper = (char)(key->text[is_promoted] & ~0x20);
    compiler->piece_nodes[type] = node;
    for (Side side = WHITE; side < SIDES; side++) {
        Piece *piece = &variant->pieces[man_of(type, side)];
        piece->symbol = arena_printf(compiler->arena, "%s%c", is_promoted ? "+" : "",
                                     side == WHITE ? upper : upper | 0x20);
        piece->name =
            arena_printf(compiler->arena, "Piece %s", variant->pieces[man_of(type, WHITE)].symbol);
        piece->base = piece->after_move = man_of(type, side);
        piece->shown_as = upper;
        piece->place = key->place;
    }
}

static const char *capitalised(Compiler *compiler, const char *name) {
    char *title = arena_string(compiler->arena, name, strlen(name));
    title[0] = ascii_upper(title[0]);
    return title;
}

// Its own `about`, or that of a piece which it is like and moves like. One is left behind when a
// later file or change gives new moves. The bundled catalogue's only say how a piece moves, as the
// rule book does anyway.
static void find_about(Compiler *compiler, const Definition *link, Piece *piece) {
    const Node *about = node_get(link->node, "about");
    while (about == NULL && link->like != NULL && node_get(link->node, "moves") == NULL) {
        link = link->like;
        about = node_get(link->node, "about");
    }
    if (about != NULL && about->kind == NODE_SCALAR && piece->about == NULL &&
        about->place.source != compiler->variant->document.catalogue->place.source &&
        !inherited_before(compiler, about->place, node_get(link->node, "moves")) &&
        !inherited_before(compiler, about->place, node_get(link->node, "like")))
        piece->about = about->text;
}

// Its own `name`, or that of the catalogue's piece that it is like or whose moves it has. Returns
// false if there is none.
static bool find_name(Compiler *compiler, const Definition *definition, Piece *piece) {
    find_about(compiler, definition, piece);
    for (const Definition *link = definition; link != NULL; link = link->like) {
        if (read_text(compiler, node_get(link->node, "name"), "`name`", &piece->name))
            return true;
        if (link->entry_name != NULL) {
            piece->name = capitalised(compiler, link->entry_name);
            return true;
        }
    }
    View view;
    const Node *moves = definition_get(definition, "moves", &view);
    const Definition *source =
        moves != NULL && moves->kind == NODE_SCALAR ? definition_open(compiler, moves, view) : NULL;
    if (source == NULL)
        return false;
    bool found = find_name(compiler, source, piece);
    definition_close(compiler);
    return found;
}

// A rook whose `moves` were changed is still a rook, though the merged rules no longer say so.
// Returns the picture that goes with that, or NULL.
static const Node *keep_former_name(Compiler *compiler, Side side, Piece *piece) {
    const Node *former = inherited_short_piece(compiler, piece->symbol, side);
    const Node *name = definition_peek(compiler, former, "name");
    if (name != NULL)
        piece->name = capitalised(compiler, name->text);
    return definition_peek(compiler, former, "picture");
}

static void read_shown_as(Compiler *compiler, const Node *node, Piece *piece) {
    if (node != NULL && is_letter(node->text))
        piece->shown_as = (char)(node->text[0] & ~0x20);
    else if (node != NULL)
        read_mismatch(compiler, node, "`shown-as`", "one letter from A to Z");
}

// `type` is 0 for an entry of the file's catalogue that is only being checked.
static void read_piece(Compiler *compiler, const Definition *definition, int type, Piece *piece) {
    View view = definition->view;
    const char *about = NULL;
    const Node *former_picture = NULL;
    if (!find_name(compiler, definition, piece) && type != 0)
        former_picture = keep_former_name(compiler, view.side, piece);
    read_text(compiler, definition_get(definition, "about", &view), "`about`", &about);
    const Node *royal = definition_get(definition, "royal", &view);
    if (!read_bool(compiler, royal, "`royal`", &piece->royal))
        compiler->royals_doubtful |= royal != NULL || definition->broken;
    read_hundredths(compiler, definition_get(definition, "value", &view), "`value`", &piece->value);
    read_shown_as(compiler, definition_get(definition, "shown-as", &view), piece);

    const Node *moves = definition_get(definition, "moves", &view);
    if (moves == NULL && !definition->broken) {
        diagnostics_error(compiler->diagnostics, piece->place, "this piece has no `moves`");
        diagnostics_hint(compiler->diagnostics,
                         "for example `moves: knight`, or `moves: []` if it never moves");
    }
    MoveRule rule = move_rule_read(compiler, moves, view, type);
    CellSet within = compiler->variant->board.cells;
    const Node *zone = definition_get(definition, "within", &view);
    if (zone != NULL && zone_read(compiler, zone, view, &within))
        modifiers_confine(&rule, within);
    piece->within = within;
    const Node *drop = definition_get(definition, "drop", &view);
    piece->drop = drop_read(compiler, drop, view, within);
    piece->rule = arena_copy(compiler->arena, &rule, 1, sizeof rule);
    const Node *promotion = definition_get(definition, "promotion", &view);
    piece->promotion = promotion_read(compiler, promotion, view, type);
    picture_read(compiler, definition, former_picture, piece);
}

static void read_man(Compiler *compiler, int type, Side side) {
    Variant *variant = compiler->variant;
    Piece *piece = &variant->pieces[man_of(type, side)];
    compiler->expanding[compiler->expanding_count++] = compiler->piece_nodes[type];
    const Definition *definition =
        definition_read(compiler, compiler->piece_nodes[type], view_of(side));
    piece->absent = definition == NULL;
    if (piece->absent)
        piece->rule = arena_alloc(compiler->arena, 1, sizeof(MoveRule));
    else
        read_piece(compiler, definition, type, piece);
    families_note_piece(compiler, definition, man_of(type, side));
    definition_close(compiler);
}

// A slip in an entry that no piece uses yet is still a slip.
static void check_own_catalogue(Compiler *compiler, const Node *catalogue) {
    int used = compiler->catalogue_used->count;
    for (int i = 0; i < catalogue->count; i++) {
        if (definition_find_type(compiler, catalogue->keys[i]->text) != 0) {
            diagnostics_error(
                compiler->diagnostics, catalogue->keys[i]->place,
                "`%s` is a piece's letter, so it cannot name an entry of the catalogue",
                catalogue->keys[i]->text);
            continue;
        }
        if (definition_is_used(compiler, catalogue->keys[i]))
            continue;
        const Definition *definition =
            definition_open(compiler, catalogue->keys[i], view_of(WHITE));
        if (definition != NULL) {
            Piece unused = {.place = catalogue->keys[i]->place};
            read_piece(compiler, definition, 0, &unused);
            definition_close(compiler);
        }
    }
    compiler->catalogue_used->count = used;
}

static void check_promotions(Compiler *compiler) {
    Variant *variant = compiler->variant;
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        const Piece *piece = &variant->pieces[man];
        for (int i = 0; i < piece->promotion.count; i++) {
            const Piece *result =
                &variant->pieces[man_of(piece->promotion.types[i], man_side((Man)man))];
            variant->crowns |= result->royal != piece->royal;
            if (!result->absent)
                continue;
            Fault fault;
            fault_set(&fault, 0, "%s has no piece `%c` to promote to",
                      side_name(man_side((Man)man)), result->shown_as);
            inherited_error(compiler, piece->place,
                            compiler->piece_nodes[piece->promotion.types[i]], &fault);
        }
    }
}

// Returns the file's own catalogue, if it has a usable one.
static const Node *open_catalogues(Compiler *compiler) {
    const Node *own = node_get(compiler->root, "catalogue");
    if (!read_map(compiler, own, "`catalogue`", NULL))
        own = NULL;
    int room = compiler->variant->document.catalogue->count + (own != NULL ? own->count : 0);
    compiler->catalogue_used =
        node_collection(compiler->arena, NODE_MAP, compiler->root->place, room);
    if (own != NULL && own->count > MAX_CATALOGUE) {
        diagnostics_error(compiler->diagnostics, own->keys[MAX_CATALOGUE]->place,
                          "the catalogue has %d entries, and the limit is %d", own->count,
                          MAX_CATALOGUE);
        compiler->rule_count = MAX_MOVE_RULES + 1; // so that no move is looked up in it
        return NULL;
    }
    if (own != NULL)
        compiler->own_names = node_sort_keys(compiler->arena, own->keys, own->count);
    compiler->own_catalogue = own;
    return own;
}

void compile_pieces(Compiler *compiler) {
    Variant *variant = compiler->variant;
    const Node *catalogue = open_catalogues(compiler);
    const Node *node = read_required(compiler, compiler->root, "pieces", "the file", FILE_KEYS,
                                     "{K: king, R: rook}");
    if (!read_map(compiler, node, "`pieces`", NULL))
        return;
    compiler->pieces_known = node->count > 0;
    if (node->count == 0)
        diagnostics_error(compiler->diagnostics, node->place, "there are no pieces");
    for (int i = 0; i < node->count; i++)
        declare_piece(compiler, node->keys[i], node->items[i]);
    variant->man_end = man_of(variant->type_count + 1, WHITE);
    for (int type = 1; type <= variant->type_count; type++)
        for (Side side = WHITE; side < SIDES; side++)
            read_man(compiler, type, side);
    check_promotions(compiler);
    pictures_share(variant);
    if (catalogue != NULL)
        check_own_catalogue(compiler, catalogue);
}
