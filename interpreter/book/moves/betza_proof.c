// Whether a text in Betza's notation gives just a piece's moves. It is compiled as a file's would
// be, and the moves of the two are compared from every cell.
#include "base/random.h"
#include "book/moves/ways.h"
#include "compile/compiler.h"
#include "compile/moves/modifiers.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Variant *variant;
    Man man;
    const char *text;
    Diagnostics diagnostics;
    bool is_exact;
} Proof;

// Each move as a hash of where it ends, how, and what must stand on its way.
typedef struct {
    uint64_t *items;
    size_t count, capacity;
} Moves;

static uint64_t hash_of(int cell, int role) {
    return random_mix((uint64_t)role * MAX_CELLS + (uint64_t)cell + 1);
}

static void add_path(Arena *arena, const Path *path, int start, Moves *moves) {
    enum { ROLE_END = PASS_HOP + 1, ROLE_PASSING = ROLE_END + MODE_CHECK + 1 };
    uint64_t way = 0;
    CellSet seen = set_of(start);
    for (const Waypoint *point = path->points; point < path->points + path->length; point++) {
        for (int mode = MODE_MOVE; mode <= MODE_CHECK; mode *= 2) {
            if (!(point->stops & mode))
                continue;
            moves->items =
                arena_reserve(arena, moves->items, &moves->capacity, moves->count + 1, sizeof way);
            moves->items[moves->count++] =
                way + hash_of(point->cell, ROLE_END + mode) +
                (path->en_passant && point > path->points ? hash_of(0, ROLE_PASSING) : 0);
        }
        way += set_has(seen, point->cell) ? 0 : hash_of(point->cell, point->pass);
        set_add(&seen, point->cell);
    }
}

static int compare_hashes(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void list_moves(Arena *arena, const PathList *paths, int cell, Moves *moves) {
    moves->count = 0;
    for (int i = 0; i < paths[cell].count; i++)
        add_path(arena, &paths[cell].paths[i], cell, moves);
    if (moves->count == 0)
        return;
    qsort(moves->items, moves->count, sizeof *moves->items, compare_hashes);
    size_t kept = 1;
    for (size_t i = 1; i < moves->count; i++)
        if (moves->items[i] != moves->items[kept - 1])
            moves->items[kept++] = moves->items[i];
    moves->count = kept;
}

// As most are, which saves sorting their moves.
static bool are_identical(PathList a, PathList b) {
    bool same = a.count == b.count;
    for (int i = 0; same && i < a.count; i++)
        same =
            a.paths[i].length == b.paths[i].length &&
            a.paths[i].en_passant == b.paths[i].en_passant &&
            memcmp(a.paths[i].points, b.paths[i].points, a.paths[i].length * sizeof(Waypoint)) == 0;
    return same;
}

static bool move_alike(Arena *arena, const PathList *a, const PathList *b, CellSet cells) {
    Moves x = {0};
    Moves y = {0};
    while (set_any(cells)) {
        int cell = set_pop(&cells);
        if (are_identical(a[cell], b[cell]))
            continue;
        list_moves(arena, a, cell, &x);
        list_moves(arena, b, cell, &y);
        if (x.count != y.count ||
            (x.count > 0 && memcmp(x.items, y.items, x.count * sizeof *x.items) != 0))
            return false;
    }
    return true;
}

// Whether a man stands on his starting cells just until he has moved, as a pawn does in chess.
static bool never_comes_home(const Variant *variant, Man man, CellSet home) {
    if (variant->has_hands || set_meets(home, variant->shuffle.cells) ||
        set_meets(home, board_mirror_cells(&variant->board, variant->shuffle.cells)) ||
        !variant_promises(variant, PROMISE_ONLY_REMOVES | PROMISE_PATHS_SAY_ALL) ||
        rules_is_promoted_to(variant, man))
        return false;
    CellSet reached = set_none();
    for (CellSet left = home; set_any(left);) {
        CellSet stops = paths_stops(variant->pieces[man].paths[set_pop(&left)], MODE_BOTH);
        left = set_or(left, set_minus(stops, reached));
        reached = set_or(reached, stops);
    }
    return !set_meets(reached, home);
}

TypeSet betza_victims(const Variant *variant, Man man) {
    TypeSet victims = 0;
    for (int type = 1; type <= variant->declared_types; type++)
        if (types_have(variant_fullest_form(variant, man_of(type, side_other(man_side(man))))
                           ->taken_passing,
                       man_type(man)))
            victims |= (TypeSet)1 << type;
    return victims;
}

// Those whom the text lets him take en passant.
static TypeSet victims_of(const Variant *variant, Man man, const MoveRule *rule) {
    TypeSet open = 0;
    for (int type = 1; type <= variant->declared_types; type++)
        if (variant_fullest_form(variant, man_of(type, side_other(man_side(man))))->taken_passing !=
            0)
            open |= (TypeSet)1 << type;
    return move_rule_takes_passing(rule).source != NULL ? open : move_rule_takers(rule);
}

static void prove(void *context) {
    Proof *proof = context;
    Arena *arena = proof->arena;
    const Variant *variant = proof->variant;
    const Piece *piece = &variant->pieces[proof->man];
    Side side = man_side(proof->man);
    Compiler compiler = {.arena = arena,
                         .diagnostics = &proof->diagnostics,
                         .board_known = true,
                         .variant = arena_copy(arena, variant, 1, sizeof *variant)};
    compiler.variant->zone_count = 0;
    if (strchr(proof->text, '*') != NULL) // which stands for some ranks
        zones_declare(&compiler);
    Source source = {"betza", proof->text, strlen(proof->text)};
    Place place = {&source, 0, source.length};
    Node *move = node_collection(arena, NODE_MAP, place, 1);
    node_append(move, node_scalar(arena, place, "betza"), node_scalar(arena, place, proof->text));
    MoveRule rule = move_rule_read(&compiler, move, view_of(side), man_type(proof->man));
    modifiers_confine(&rule, piece->within);
    const PathList *moved = paths_trace(&compiler, &rule, side, false);
    const PathList *unmoved =
        strchr(proof->text, 'i') != NULL ? paths_trace(&compiler, &rule, side, true) : moved;
    // A warning says that other programs would read it otherwise.
    if (proof->diagnostics.count > 0 || proof->diagnostics.errors > 0 ||
        victims_of(variant, proof->man, &rule) != betza_victims(variant, proof->man))
        return;
    const PathList *fullest = variant_fullest_form(variant, proof->man)->paths;
    CellSet firsts = variant->board.cells;
    CellSet laters = variant->board.cells;
    if (unmoved != moved && fullest == piece->paths) {
        firsts = rules_home(variant, proof->man);
        laters = set_minus(laters, set_if(firsts, never_comes_home(variant, proof->man, firsts)));
    }
    proof->is_exact = move_alike(arena, moved, piece->paths, laters) &&
                      ((unmoved == moved && fullest == piece->paths) ||
                       move_alike(arena, unmoved, fullest, firsts));
}

bool betza_is_exact(Writer *writer, Man man, const char *text) {
    const Piece *piece = &writer->variant->pieces[man];
    if (piece->shuns != 0 || move_rule_first_mark(piece->rule) != NULL)
        return false;
    Proof proof = {.arena = arena_new(MAX_VARIANT_BYTES),
                   .variant = writer->variant,
                   .man = man,
                   .text = text};
    writer->failed |=
        proof.arena == NULL || arena_run(proof.arena, prove, &proof) == ARENA_OUT_OF_MEMORY;
    diagnostics_free(&proof.diagnostics);
    arena_free(proof.arena);
    return proof.is_exact;
}
