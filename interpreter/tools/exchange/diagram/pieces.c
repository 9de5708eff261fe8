// Which pieces are royal, their letters, and their entries.
#include "base/ascii.h"
#include "base/words.h"
#include "tools/exchange/diagram/definition.h"

#include <string.h>

static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// The Diagram takes its last piece for royal, but older definitions were written before it had any.
void diagram_find_royals(Diagram *diagram) {
    bool is_given = diagram_parameter(diagram, "royal") != NULL;
    bool has_royal = is_given;
    DiagramPiece *last = NULL;
    for (int i = 0; i < diagram->piece_count; i++) {
        DiagramPiece *piece = &diagram->pieces[i];
        piece->is_royal = is_given ? diagram_names_piece(diagram, "royal", piece)
                                   : piece->is_used && word_equal(piece->name, "king");
        has_royal |= piece->is_royal;
        last = set_any(set_or(piece->starts[WHITE], piece->starts[BLACK])) ? piece : last;
    }
    if (!has_royal && last != NULL) {
        last->is_royal = true;
        diagram_rule(diagram, "The definition names no royal piece, so it is the last: the %s.",
                     last->name);
    }
}

static bool is_free(const Diagram *diagram, const char *key) {
    for (int i = 0; i < diagram->piece_count; i++)
        if (diagram->pieces[i].key != NULL && strcmp(diagram->pieces[i].key, key) == 0)
            return false;
    return true;
}

// Gives the piece the first free one of these letters, after `prefix`, unless it has a key.
static void offer(const Diagram *diagram, DiagramPiece *piece, const char *prefix,
                  const char *letters) {
    for (const char *at = letters; piece->is_used && piece->key == NULL && *at != '\0'; at++) {
        const char *key = arena_printf(diagram->arena, "%s%c", prefix, ascii_upper(*at));
        piece->key = ascii_is_letter(*at) && is_free(diagram, key) ? key : NULL;
    }
}

// The piece whose `+` form this is, or NULL.
static const DiagramPiece *unpromoted(const Diagram *diagram, const DiagramPiece *piece) {
    if (set_any(set_or(piece->starts[WHITE], piece->starts[BLACK])) || piece->held > 0 ||
        piece->promoted != NULL)
        return NULL;
    for (int i = 0; i < diagram->piece_count; i++)
        if (diagram->pieces[i].promoted == piece && diagram->pieces[i].is_used)
            return &diagram->pieces[i];
    return NULL;
}

typedef enum {
    ROYAL_IDS,
    OWN_IDS,
    ID_LETTERS,
    FREE_LETTERS,
    PROMOTED_FORMS,
    SPARE_FORMS,
    ROUNDS
} Round;

static void offer_in(const Diagram *diagram, DiagramPiece *piece, Round round) {
    const DiagramPiece *base = unpromoted(diagram, piece);
    if (round <= OWN_IDS && base == NULL && piece->id[1] == '\0' &&
        (piece->is_royal || round == OWN_IDS))
        offer(diagram, piece, "", piece->id);
    if (round == ID_LETTERS && base == NULL)
        offer(diagram, piece, "", piece->id);
    if (round == FREE_LETTERS && base == NULL)
        offer(diagram, piece, "", arena_printf(diagram->arena, "%s%s", piece->name, ALPHABET));
    if (round == PROMOTED_FORMS && base != NULL && base->key != NULL)
        offer(diagram, piece, "+", base->key);
    // In a game with drops, `+X` would go to the hand as an X.
    if (round == SPARE_FORMS && diagram->holdings != -1)
        offer(diagram, piece, "+", arena_printf(diagram->arena, "%s%s", piece->id, ALPHABET));
}

bool diagram_give_letters(Diagram *diagram) {
    for (Round round = 0; round < ROUNDS; round++)
        for (int i = 0; i < diagram->piece_count; i++)
            offer_in(diagram, &diagram->pieces[i], round);
    const char *idle = "";
    for (int i = 0; i < diagram->piece_count; i++) {
        const DiagramPiece *piece = &diagram->pieces[i];
        if (!piece->is_used) {
            idle =
                arena_printf(diagram->arena, "%s%s%.40s", idle, idle[0] ? ", " : "", piece->name);
        } else if (piece->key == NULL) {
            diagnostics_error(diagram->diagnostics, piece->line->place,
                              "there are too many pieces in play: no letter is left for this one");
            return false;
        } else if (strcmp(piece->key, piece->id) != 0 && unpromoted(diagram, piece) == NULL) {
            draft_note(diagram->draft, "The %s is %s in the Diagram, and %s here.", piece->name,
                       piece->id, piece->key);
        }
    }
    if (idle[0] != '\0')
        draft_note(diagram->draft, "Left out, since they never come into play: %s.", idle);
    return true;
}

static const Node *write_iron(const Diagram *diagram) {
    const Node *keys = NULL;
    for (int i = 0; i < diagram->piece_count; i++)
        if (diagram->pieces[i].is_used && diagram_names_piece(diagram, "iron", &diagram->pieces[i]))
            keys =
                yaml_plus(diagram->arena, keys, yaml_text(diagram->arena, diagram->pieces[i].key));
    return keys;
}

// That of its name, or else of its image, which is often a stand-in; NULL if it would get it
// anyway. `known` is the catalogue's name for its moves, or NULL.
static const Node *find_picture(const Diagram *diagram, const DiagramPiece *piece,
                                const char *known) {
    PictureNames *names = diagram->pictures;
    const char *wanted = picture_names_find(names, piece->name);
    wanted = wanted != NULL ? wanted : picture_names_find(names, piece->image->text);
    const char *usual = known != NULL && picture_names_file(names, piece->name) == NULL
                            ? picture_names_find(names, known)
                            : picture_names_find(names, piece->name);
    bool is_needed = wanted != NULL && (usual == NULL || strcmp(wanted, usual) != 0);
    return is_needed ? yaml_text(diagram->arena, wanted) : NULL;
}

static const Node *write_piece(Diagram *diagram, const DiagramPiece *piece) {
    Arena *arena = diagram->arena;
    const Node *moves = diagram_write_moves(diagram, piece);
    bool is_king = piece->is_royal && strcmp(moves->text, "man") == 0;
    // The catalogue may have the piece under its own name too, as it has `cardinal`.
    const Node *alias = node_get(node_get(diagram->catalogue, piece->name), "like");
    if (is_king || yaml_equal(alias, moves))
        moves = is_king ? yaml_text(arena, "king") : node_key(diagram->catalogue, piece->name);
    const Node *known =
        moves->kind == NODE_SCALAR ? node_get(diagram->catalogue, moves->text) : NULL;
    const Node *entry = NULL;
    if (node_get(known, "name") == NULL || !word_equal(node_get(known, "name")->text, piece->name))
        entry = yaml_with(arena, entry, "name", yaml_text(arena, piece->name));
    entry = yaml_with(arena, entry, known != NULL ? "like" : "moves", moves);
    if (piece->is_royal && !is_king)
        entry = yaml_with(arena, entry, "royal", yaml_text(arena, "true"));
    entry = yaml_with(arena, entry, "picture",
                      find_picture(diagram, piece, known != NULL ? moves->text : NULL));
    entry = yaml_with(arena, entry, "never-takes", write_iron(diagram));
    entry = diagram_add_promotion(diagram, piece, entry);
    return entry->count == 1 && known != NULL ? moves : entry;
}

const Node *diagram_write_pieces(Diagram *diagram) {
    const Node *pieces = NULL;
    for (int i = 0; i < diagram->piece_count; i++)
        if (diagram->pieces[i].is_used)
            pieces = yaml_with(diagram->arena, pieces, diagram->pieces[i].key,
                               write_piece(diagram, &diagram->pieces[i]));
    return pieces;
}
