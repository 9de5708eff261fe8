// The game that a request's rules are compared with: the same without its `set`, if it has one, and
// else the first game that its file extends.
#ifndef FERZ_SERVICE_PARENT_H
#define FERZ_SERVICE_PARENT_H

#include "service/editions.h"

typedef struct {
    const Variant *variant; // NULL if there is none
    bool is_unchanged;      // it is the game itself, without the changes
    Loan loan;              // that holds it, or else
    Variant *own;
} Parent;

// `child` is what `fields` name. Returns false after saying why it has none. Call parent_close
// either way.
bool parent_open(Parent *parent, Editions *editions, const json_t *fields, const Variant *child,
                 Fault *fault);
void parent_close(Parent *parent, Editions *editions);

#endif
