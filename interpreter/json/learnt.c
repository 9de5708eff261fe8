#include "json/learnt.h"

#include "json/values.h"

json_t *json_from_learnt(const Learnt *learnt) {
    if (learnt == NULL)
        return json_null();
    const LearntFacts *facts = &learnt->facts;
    return json_pack("{so sI sI sI sI sI}", "file", json_from_string(learnt->path), "seconds",
                     (json_int_t)facts->seconds, "positions", (json_int_t)facts->positions, "elo",
                     (json_int_t)facts->elo, "elo_low", (json_int_t)facts->elo_low, "elo_high",
                     (json_int_t)facts->elo_high);
}
