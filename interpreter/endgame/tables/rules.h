// The rules that bear on one material, and what leaves them unchanged. One hash of those rules both
// names a table in the cache and tests a symmetry: it must come out the same through it.
#ifndef FERZ_ENDGAME_TABLES_RULES_H
#define FERZ_ENDGAME_TABLES_RULES_H

#include "endgame/material.h"

// Where each cell goes.
typedef struct {
    uint8_t to[MAX_CELLS];
} CellMap;

typedef struct {
    const Variant *variant;
    Material material;
    TypeSet types[SIDES];         // its men, and all that they may become
    CellSet cells[MAX_TABLE_MEN]; // where each of its men may stand
    uint64_t hash;                // of the rules as they are
} TableRules;

CellMap cell_map_identity(void);

TableRules table_rules_of(const Variant *variant, Material material);
// Those that bear on any of the game's men.
TableRules table_rules_of_all(const Variant *variant);

// The hash of the rules with the cells moved, and perhaps the colours exchanged.
uint64_t table_rules_hash(const TableRules *rules, const CellMap *map, bool reverses);

// The turns, reflections and shifts of the board that change no rule, the identity first. They form
// a group. Returns NULL if memory is short; release it with free.
CellMap *symmetry_list(const TableRules *rules, int *count);

// Whether, with the colours exchanged, some map makes this the table of the reversed material.
bool symmetry_reverses(const TableRules *rules, CellMap *map);

#endif
