#include "service/parent.h"

#include "notation/open.h"

#include <string.h>

static bool borrow_unchanged(Parent *parent, Editions *editions, const json_t *fields,
                             Fault *fault) {
    json_t *unchanged = json_copy((json_t *)fields);
    json_object_del(unchanged, "set");
    Diagnostics unwanted = {0};
    bool ok = editions_borrow(editions, unchanged, &parent->loan, &unwanted) == LOAN_MADE;
    diagnostics_free(&unwanted);
    json_decref(unchanged);
    parent->variant = parent->loan.variant;
    parent->is_unchanged = true;
    return ok || fault_set(fault, 0, "the game does not load without its changes");
}

// Files are listed as they are read, so each parent comes before its own parents and the next one.
// A part, such as the catalogue, does not load alone.
static bool open_extended(Parent *parent, const Document *child, Fault *fault) {
    for (int i = 0; i < child->path_count && parent->own == NULL; i++) {
        Request request = {.name = child->paths[i],
                           .confined = child->first_confined == 0,
                           .exempt = child->exempt};
        if (i > 0 || strcmp(request.name, child->root->place.source->name) != 0)
            parent->own = variant_open(&request, NULL);
    }
    parent->variant = parent->own;
    if (parent->own != NULL)
        return true;
    fault_set(fault, 0, "this game extends no other");
    return fault_hint(fault, "to compare it with itself, try some changes under What if");
}

bool parent_open(Parent *parent, Editions *editions, const json_t *fields, const Variant *child,
                 Fault *fault) {
    *parent = (Parent){0};
    return json_array_size(json_object_get(fields, "set")) > 0
               ? borrow_unchanged(parent, editions, fields, fault)
               : open_extended(parent, &child->document, fault);
}

void parent_close(Parent *parent, Editions *editions) {
    if (parent->loan.variant != NULL)
        editions_return(editions, &parent->loan);
    variant_free(parent->own);
    *parent = (Parent){0};
}
