// Sets of cells, of which a side must fill one: for endings by lines and by blocks.
#ifndef FERZ_FAMILIES_ENDINGS_PATTERNS_H
#define FERZ_FAMILIES_ENDINGS_PATTERNS_H

#include "families/families.h"

typedef struct {
    CellSet *sets;
    size_t count, capacity;
    int men;              // that one of them must hold
    bool has_gaps;        // so that it need not be full
    const CellSet *leaps; // by cell: a line's next cells
} Patterns;

static inline void patterns_add(Compiler *compiler, Patterns *patterns, CellSet cells) {
    for (size_t i = 0; i < patterns->count; i++)
        if (set_equal(patterns->sets[i], cells))
            return;
    patterns->sets = arena_reserve(compiler->arena, patterns->sets, &patterns->capacity,
                                   patterns->count + 1, sizeof cells);
    patterns->sets[patterns->count++] = cells;
}

static inline Patterns *patterns_begin(Compiler *compiler, const Node *node, Ending *ending) {
    Patterns *patterns = arena_alloc(compiler->arena, 1, sizeof *patterns);
    ending->measure = BY_FAMILY;
    ending->types = piece_read_types_or_all(compiler, node_get(node, "of"));
    ending->data = patterns;
    return patterns;
}

static inline bool patterns_are_met(const Ending *ending, const Position *position, Side side) {
    const Patterns *patterns = ending->data;
    CellSet men = position_men_of_types(position, side, ending->types);
    for (size_t i = 0; i < patterns->count; i++)
        if (patterns->has_gaps ? set_count(set_and(patterns->sets[i], men)) >= patterns->men
                               : set_within(patterns->sets[i], men))
            return true;
    return false;
}

static inline void patterns_lint(const Lint *lint, const Ending *ending) {
    if (((const Patterns *)ending->data)->count == 0)
        compiler_warn(lint->compiler, WARNING_UNUSED_ENDING, NO_PIECE, ending->place,
                      "`%.60s` can never happen, since the board has no room for it", ending->name);
}

// "four of his men", or "four of his men, each a pawn,".
static inline const char *patterns_phrase_men(Writer *writer, const Ending *ending) {
    const char *number = phrase_number(writer, ((const Patterns *)ending->data)->men);
    if (ending->types == variant_all_types(writer->variant))
        return PHRASE(writer, "%s of his men", number);
    const char *kinds = phrase_types(writer, ending->types, writer->side, true);
    return kinds[0] != '\0' ? PHRASE(writer, "%s of his men, each %s,", number, kinds) : "";
}

#endif
