// What the families under `drops` share.
#ifndef FERZ_FAMILIES_DROPS_DROPS_H
#define FERZ_FAMILIES_DROPS_DROPS_H

#include "families/families.h"

#define DROPS_CHAPTER "Hands and drops"

// They only forbid some drops, and a game with drops has no endgame tables anyway.
#define PROMISES_OF_DROP_BANS (PROMISES_OF_PLAIN_MOVES | PROMISE_MAY_REST | PROMISE_NO_RACE)

static inline void lint_needs_hands(const Lint *lint, const Rule *rule) {
    if (lint->variant->has_hands)
        return;
    compiler_warn(lint->compiler, WARNING_NO_HANDS, NO_PIECE, rule->key->place,
                  "`%s` has no effect, since this game has no men in hand", rule->key->text);
}

#endif
