// The learnt file that a changed game may start from.
#ifndef FERZ_TOOLS_LEARN_FOREBEAR_H
#define FERZ_TOOLS_LEARN_FOREBEAR_H

#include "engine/learn/learnt.h"

// The nearest, adapted to this game; or NULL. That is the game's own from before its file was
// changed, or else one of the game without `--set`, or of a game that it extends.
Learnt *forebear_find(const Variant *variant);

// The file of `other`, adapted likewise. Returns NULL after a fault.
Learnt *forebear_of(const Variant *other, const Variant *variant, Fault *fault);

#endif
