// A learnt file as JSON.
#ifndef FERZ_JSON_LEARNT_H
#define FERZ_JSON_LEARNT_H

#include "engine/learn/learnt.h"

#include <jansson.h>

// Where it is from and its facts; or null for NULL.
json_t *json_from_learnt(const Learnt *learnt);

#endif
