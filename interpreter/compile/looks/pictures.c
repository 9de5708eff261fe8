// Which picture a piece gets.
#include "compile/looks/pictures.h"

#include "base/words.h"
#include "compile/keys.h"
#include "compile/read.h"

#include <string.h>

// A key's value, and how far from the piece it was written.
typedef struct {
    const Node *node;
    int likes; // `like`s followed to reach it
    int file;  // its index among the document's paths; -1 for `--set`
} Written;

static Written find_key(const Compiler *compiler, const Definition *link, const char *key) {
    Written found = {.file = -1};
    for (; link != NULL && found.node == NULL; link = link->like, found.likes++) {
        Definition alone = {.node = link->node};
        found.node = definition_get(&alone, key, &alone.view);
    }
    const Document *document = &compiler->variant->document;
    const Source *source = found.node != NULL ? found.node->place.source : NULL;
    for (int i = 0; source != NULL && i < document->path_count; i++)
        if (strcmp(document->paths[i], source->name) == 0)
            found.file = i;
    return found;
}

static bool is_nearer(Written a, Written b) {
    return a.node != NULL && (a.likes != b.likes ? a.likes < b.likes : a.file < b.file);
}

static bool is_from_catalogue(const Compiler *compiler, const Node *node) {
    return node != NULL &&
           node->place.source == compiler->variant->document.catalogue->place.source;
}

typedef struct {
    const Node *node; // NULL if there is none
    bool is_a_name;   // it is some piece's `name`, and no `picture`
} Found;

// `{name: Lion, like: squirrel}` is a lion; but a king of any name must be known at a glance, and a
// picture that an author chose stays.
static bool yields_to_name(const Compiler *compiler, Found found, const Node *name) {
    if (found.node == NULL || found.is_a_name)
        return true;
    return is_from_catalogue(compiler, found.node) && !is_from_catalogue(compiler, name) &&
           !word_equal(found.node->text, "king");
}

// An inherited picture gives way to that of newer `moves`, and lapses if the name is newer too.
static Found find_picture(Compiler *compiler, const Definition *definition) {
    Written picture = find_key(compiler, definition, "picture");
    Written moves = find_key(compiler, definition, "moves");
    Written name = find_key(compiler, definition, "name");
    Found found = {.node = is_nearer(moves, picture) ? NULL : picture.node};
    const Definition *source =
        found.node == NULL && moves.node != NULL && moves.node->kind == NODE_SCALAR
            ? definition_open(compiler, moves.node, definition->view)
            : NULL;
    if (source != NULL) {
        found = find_picture(compiler, source);
        definition_close(compiler);
    }
    if (found.node == NULL && !is_nearer(name, picture))
        found.node = picture.node;
    bool is_named = name.node != NULL && (found.node == NULL || !is_nearer(moves, name)) &&
                    yields_to_name(compiler, found, name.node) &&
                    picture_names_file(picture_names(compiler), name.node->text) != NULL;
    return is_named ? (Found){name.node, true} : found;
}

// For a piece that has no picture by right. NULL leaves it a token.
static const char *guess_picture(Compiler *compiler, const Definition *definition,
                                 const Node *former, const Piece *piece) {
    PictureNames *names = picture_names(compiler);
    if (is_from_catalogue(compiler, former))
        return former->text;
    const char *found = former != NULL ? picture_names_find(names, former->text) : NULL;
    if (found == NULL && piece->royal)
        found = picture_names_find(names, "king");
    if (found == NULL)
        found = picture_names_guess(names, piece->name);
    return found != NULL
               ? found
               : picture_of_moves(names, find_key(compiler, definition, "moves").node, piece->rule);
}

// A picture belongs first to a piece that is called by it, and then to one that moves as the
// catalogue has it.
static int weigh_claim(Compiler *compiler, const Definition *definition, const Piece *piece,
                       const Node *picture) {
    return 2 * word_equal(piece->name, picture->text) +
           is_from_catalogue(compiler, find_key(compiler, definition, "moves").node);
}

void picture_read(Compiler *compiler, const Definition *definition, const Node *former,
                  Piece *piece) {
    if (compiler->self_contained)
        return;
    View view = definition->view;
    const Node *node = read_for_side(compiler, find_picture(compiler, definition).node, &view);
    const char *guess = node == NULL ? guess_picture(compiler, definition, former, piece) : NULL;
    if (guess != NULL)
        node = node_scalar(compiler->arena, piece->place, guess);
    piece->names_picture = node_get(definition->node, "picture") != NULL;
    if (node != NULL && node->kind != NODE_SCALAR) {
        read_mismatch(compiler, node, "`picture`",
                      "a name, a path, or one for `white` and `black`");
    } else if (node != NULL) {
        piece->picture = picture_load(compiler, node);
        piece->picture_claim = weigh_claim(compiler, definition, piece, node);
    }
}

void pictures_borrow(Variant *variant, const Variant *model) {
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        Piece *piece = &variant->pieces[man];
        for (int like = FIRST_MAN; like < model->man_end; like++) {
            if (strcmp(piece->symbol, model->pieces[like].symbol) == 0) {
                piece->picture = model->pieces[like].picture;
                piece->picture_claim = model->pieces[like].picture_claim;
            }
        }
    }
    pictures_tell_apart(variant);
}

void pictures_share(Variant *variant) {
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        Piece *piece = &variant->pieces[man];
        for (int type = 1; type <= variant->type_count && !piece->names_picture; type++) {
            const Piece *model = &variant->pieces[man_of(type, man_side((Man)man))];
            const char *letter = variant->pieces[man_of(type, WHITE)].symbol;
            if (!model->absent && letter[0] == piece->shown_as && model->shown_as == letter[0] &&
                model != piece) {
                piece->picture = model->picture;
                piece->picture_claim = 0;
            }
        }
    }
}

static const Node *strip_piece(Arena *arena, const Node *piece) {
    if (piece->kind != NODE_MAP)
        return piece;
    Node *rest = node_collection(arena, NODE_MAP, piece->place, piece->count);
    for (int i = 0; i < piece->count; i++) {
        const char *key = piece->keys[i]->text;
        if (word_index(key, SIDE_KEYS) >= 0)
            node_append(rest, piece->keys[i], strip_piece(arena, piece->items[i]));
        else if (!word_equal(key, "picture"))
            node_append(rest, piece->keys[i], piece->items[i]);
    }
    // Giving `R: rook` a picture takes the long form, which must not count as a change.
    bool was_short = piece->count == 2 && rest->count == 1 && node_get(rest, "like") != NULL;
    return was_short ? rest->items[0] : rest;
}

const Node *pictures_strip(Arena *arena, const Node *pieces) {
    Node *stripped = node_collection(arena, NODE_MAP, pieces->place, pieces->count);
    for (int i = 0; i < pieces->count; i++)
        node_append(stripped, pieces->keys[i], strip_piece(arena, pieces->items[i]));
    return stripped;
}

const Node *picture_strip_own(Arena *arena, const Node *section) {
    const Node *picture = node_get(section, "picture");
    return picture != NULL && picture->kind == NODE_SCALAR ? strip_piece(arena, section) : section;
}

const Picture *picture_bundled(Compiler *compiler, const char *name) {
    if (compiler->self_contained || picture_names_file(picture_names(compiler), name) == NULL)
        return NULL;
    return picture_load(compiler, node_scalar(compiler->arena, compiler->root->place, name));
}
