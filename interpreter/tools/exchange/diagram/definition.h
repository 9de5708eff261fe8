// One Interactive Diagram, on its way from parameters and piece lines to a game's tree.
#ifndef FERZ_TOOLS_EXCHANGE_DIAGRAM_DEFINITION_H
#define FERZ_TOOLS_EXCHANGE_DIAGRAM_DEFINITION_H

#include "compile/board/board.h"
#include "compile/looks/picture_names.h"
#include "tools/exchange/diagram/page.h"
#include "tools/exchange/import.h"
#include "tools/exchange/yaml.h"

typedef enum { SYMMETRY_MIRROR, SYMMETRY_ROTATE, SYMMETRY_NONE } Symmetry;

// One term of a piece's move, without the letters that the language says in other ways.
typedef struct {
    const Node *text;
    const Node *words;   // the move, if `betza: text` would mean something else; or NULL
    bool is_initial;     // `i`
    bool is_from_start;  // `ii`: from any cell where the piece starts
    bool leaves_trail;   // it can be taken en passant
    bool runs_to_middle; // `*`
    int advance;         // the fewest ranks that it gains; 0 if it need gain none
} Gesture;

typedef struct {
    Place place;
    int way;   // 1 to the player's right, or -1
    int steps; // of the king
    int inset; // cells from the edge to his partner
} Castle;

// A cell is numbered rank by rank from a1.
typedef struct DiagramPiece {
    const Node *line;
    const Node *move, *image, *cells, *hand; // its fields, which may be empty
    const Node *morph;                       // the value of that parameter, or NULL
    const char *name, *id;

    bool is_royal;
    bool is_used; // it can come into play
    bool is_promoted_to;
    CellSet starts[SIDES]; // in the set-up
    int held;              // in each hand at the start
    const char *key;       // its letter in the YAML

    Gesture *gestures;
    size_t gesture_count, gesture_capacity;
    Castle *castles;
    size_t castle_count, castle_capacity;
    bool takes_passing;

    struct DiagramPiece *promoted;              // by `promoOffset`, or NULL
    struct DiagramPiece **morphs;               // what it becomes on each cell, or NULL
    CellSet barred, choosing, winning, holding; // its `morph` cells with `!`, `*`, `#` and `$`
} DiagramPiece;

typedef struct {
    DiagramPiece *piece;
    bool for_side[SIDES];
    bool needs_stock;   // `*`
    bool not_last_rank; // `!`
    int depth;          // it is only for so many of the last ranks
} Choice;

typedef struct {
    Arena *arena;
    Draft *draft;
    Diagnostics *diagnostics;
    const Node *catalogue;
    PictureNames *pictures;
    const Node *named_moves; // those of names.c, once they are needed

    const Node *parameters;  // a map of those that are rules; `royal` and its like hold lists
    const Node *holes_lines; // a list of the cells of each `hole`
    DiagramPiece *pieces;
    int piece_count;

    int files, ranks, first_rank;
    Symmetry symmetry;
    int holdings; // -1: captures change sides; 1: they go back to their owner
    CellSet holes;
    bool wraps;

    int promoters; // so many of the first pieces
    int zone_depth;
    Choice *choices;
    size_t choice_count, choice_capacity;
    bool hands_are_stock; // for promotion, and not for drops

    const Node *zones, *rulings; // of the game so far
} Diagram;

// definition.c
void diagram_read(Diagram *diagram, const DiagramText *text);
const Node *diagram_parameter(const Diagram *diagram, const char *name);
// `usual` if it is not given, and after an error.
int diagram_number(const Diagram *diagram, const char *name, int least, int most, int usual);
// The index of its value among the words; 0 if it is not given, and after an error.
int diagram_word(const Diagram *diagram, const char *name, const char *const *words);
// The piece of the longest ID that `text` starts with, or NULL.
DiagramPiece *diagram_piece_at(const Diagram *diagram, const char *text);
// Whether a parameter such as `royal` names the piece.
bool diagram_names_piece(const Diagram *diagram, const char *name, const DiagramPiece *piece);
// Adds a sentence to `rulings`, once.
void diagram_rule(Diagram *diagram, const char *format, ...) __attribute__((format(printf, 2, 3)));

// cells.c
const char *diagram_cell_name(const Diagram *diagram, int cell);
// Black's cell for White's, as the diagram's symmetry has it.
CellSet diagram_opposite(const Diagram *diagram, CellSet cells);
CellSet diagram_mirror(const Diagram *diagram, CellSet cells);
// From 1, and empty if `last` is less than `first`.
CellSet diagram_ranks(const Diagram *diagram, int first, int last);
const Node *diagram_zone(const Diagram *diagram, CellSet cells);
const Node *diagram_sided_zone(const Diagram *diagram, CellSet white, CellSet black);
// Adds the zone to `zones`, and returns its name, with a number if the name is taken.
const Node *diagram_name_zone(Diagram *diagram, const char *name, const Node *zone);

// setup.c: reading returns false if there is no board to go on with.
bool diagram_read_setup(Diagram *diagram);
const Node *diagram_write_setup(const Diagram *diagram);

// castling.c: adds `shuffle` and `castling`.
const Node *diagram_add_castling(Diagram *diagram, const Node *root);

// moves.c
void diagram_read_moves(Diagram *diagram);
// A name from the catalogue, or a move, or a list of them.
const Node *diagram_write_moves(Diagram *diagram, const DiagramPiece *piece);
// The fewest ranks that any move of the piece gains.
int diagram_advance(const DiagramPiece *piece);

// names.c: the catalogue's name for a Betza text, or a list of names; or NULL.
const Node *diagram_name_moves(Diagram *diagram, const char *text);
bool betza_is_same(Arena *arena, const char *text, const char *other);

// promotion.c: reading also marks the pieces that promotions bring into play.
void diagram_read_promotions(Diagram *diagram);
// Adds `promotion`, `within` and `drop`.
const Node *diagram_add_promotion(Diagram *diagram, const DiagramPiece *piece, const Node *entry);

// pieces.c
void diagram_find_royals(Diagram *diagram);
// Returns false after reporting that there are too few.
bool diagram_give_letters(Diagram *diagram);
const Node *diagram_write_pieces(Diagram *diagram);

// shorten.c: the rules as changes to those of the parent, if that is shorter.
const Node *diagram_shorten(Arena *arena, const Node *rules, const char *name, const Node *parent);

// morph.c
void diagram_read_morph(Diagram *diagram, DiagramPiece *piece);

#endif
