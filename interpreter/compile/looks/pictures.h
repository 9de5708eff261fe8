// A piece's `picture`.
#ifndef FERZ_COMPILE_LOOKS_PICTURES_H
#define FERZ_COMPILE_LOOKS_PICTURES_H

#include "compile/looks/picture_names.h"
#include "compile/moves/definition.h"

// Call once the piece's name and moves are read. Self-contained rules get no pictures. `former`,
// which may be NULL, is the picture that it had before its moves were changed.
void picture_read(Compiler *compiler, const Definition *definition, const Node *former,
                  Piece *piece);
// A piece that is `shown-as` another looks like it, unless it names a picture itself.
void pictures_share(Variant *variant);
// Gives a badge to each man who could be taken for another kind. Call when all else is compiled.
void pictures_tell_apart(Variant *variant);
// For saved rules, which have none: the pictures of the model's pieces that have the same letters.
void pictures_borrow(Variant *variant, const Variant *model);
// A map of pieces, or a catalogue, without its `picture` keys.
const Node *pictures_strip(Arena *arena, const Node *pieces);

// The same for a section that has a `picture` of its own.
const Node *picture_strip_own(Arena *arena, const Node *section);

// The one of rules/pictures/ that has this name, or NULL; as also for self-contained rules.
const Picture *picture_bundled(Compiler *compiler, const char *name);
PictureNames *picture_names(Compiler *compiler);
// For moves that are those of one or two of the catalogue's pieces: "rook with camel". Else NULL.
// `written` may be NULL.
const char *picture_of_moves(PictureNames *names, const Node *written, const MoveRule *rule);
// The picture that a scalar names, or NULL for `letter` and after an error.
const Picture *picture_load(Compiler *compiler, const Node *name);

#endif
