// The picture of a piece that only its moves tell of.
#include "compile/looks/pictures.h"

#include <stdlib.h>

enum { MOST_PARTS = 2 };

typedef struct {
    PictureNames *names;
    const char *pictures[MOST_PARTS];
    int count;
} Parts;

// A pair has no room for another pair.
static bool add_part(Parts *parts, const Node *entry) {
    const Node *picture = node_get(entry, "picture");
    if (parts->count == MOST_PARTS || picture == NULL ||
        picture_names_file(parts->names, picture->text) == NULL)
        return false;
    parts->pictures[parts->count++] = picture->text;
    return true;
}

static bool add_names(Parts *parts, const Node *list) {
    bool has_all = list != NULL && list->kind == NODE_LIST;
    for (int i = 0; has_all && i < list->count; i++)
        has_all = add_part(parts, node_get(parts->names->catalogue, list->items[i]->text));
    return has_all;
}

static bool is_plain_jump(const MoveRule *rule) {
    return rule->kind == RULE_JUMP && rule->modes == MODE_BOTH && rule->dir_count == 1 &&
           rule->dirs[0] == 0 && rule->least == 1 && (rule->most == 1 || rule->most == UNLIMITED) &&
           rule->turn_count == 0 && rule->over == 0 && !rule->in_space && !rule->shoots;
}

static bool has_just_that_jump(const Node *entry, const MoveRule *rule) {
    const Node *moves = node_get(entry, "moves");
    const Node *jump = node_get(moves, rule->most == 1 ? "leap" : "slide");
    return jump != NULL && moves->count == 1 && jump->count == 2 &&
           strtol(jump->items[0]->text, NULL, 10) == rule->leap[0] &&
           strtol(jump->items[1]->text, NULL, 10) == rule->leap[1];
}

static bool add_jumps(Parts *parts, const MoveRule *rule) {
    const Node *catalogue = parts->names->catalogue;
    for (int i = 0; is_plain_jump(rule) && i < catalogue->count; i++)
        if (has_just_that_jump(catalogue->items[i], rule))
            return add_part(parts, catalogue->items[i]);
    bool has_all = rule->kind == RULE_ANY;
    for (int i = 0; has_all && i < rule->part_count; i++)
        has_all = add_jumps(parts, &rule->parts[i]);
    return has_all;
}

const char *picture_of_moves(PictureNames *names, const Node *written, const MoveRule *rule) {
    Parts parts = {.names = names};
    if (!add_names(&parts, written)) {
        parts = (Parts){.names = names};
        if (!add_jumps(&parts, rule))
            return NULL;
    }
    return parts.count < MOST_PARTS
               ? parts.pictures[0]
               : arena_printf(names->arena, "%s with %s", parts.pictures[0], parts.pictures[1]);
}
