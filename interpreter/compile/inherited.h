// Faults in a value that was sound in the file that wrote it, until a later file or `--set` changed
// something else. They are reported at that change, which is the text that the user has in hand.
#ifndef FERZ_COMPILE_INHERITED_H
#define FERZ_COMPILE_INHERITED_H

#include "compile/compiler.h"

// Whether `place` is in a file or change that was applied before that of `node`, which may be NULL.
bool inherited_before(const Compiler *compiler, Place place, const Node *node);
// The one that was applied later. Either may be NULL.
const Node *inherited_later(const Compiler *compiler, const Node *a, const Node *b);

// The value that last gave the board another number of "files" or "ranks", or NULL.
const Node *inherited_resize(const Compiler *compiler, const char *axis);
// That, or a later change to the board's shape, holes or letters.
const Node *inherited_recut(const Compiler *compiler, const char *axis);
// The key whose null last took `name` out of a top-level map, or NULL.
const Node *inherited_removal(const Compiler *compiler, const char *map, const char *name);

// The name that a piece was written as in short, `R: rook`, until later changes gave it maps with
// new `moves`; or NULL.
const Node *inherited_short_piece(const Compiler *compiler, const char *letter, Side side);

// Reports the fault at `cause` if that came after `place`, and else at `place`.
void inherited_error(Compiler *compiler, Place place, const Node *cause, const Fault *fault);
// The same, with the rest as for compiler_warn.
bool inherited_warning(Compiler *compiler, Warning warning, int type, Place place,
                       const Node *cause, const Fault *fault);

#endif
