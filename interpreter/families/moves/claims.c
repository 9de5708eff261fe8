// `claims: [{men: [P, P], apart: MOVE, in: ZONE}]`: before he moves, a player may remove any pairs
// of his opponent's men that stand so.
#include "families/families.h"

#include <stdlib.h>

enum { MOST_TOLD = 24 }; // nobody would read a longer list

static const char *const KEYS[] = {
    KEY("men", "pair", "The letters of the two men."),
    KEY("apart", "move", "The leap from the first man to the second."),
    KEY("in", "zone", "Where both must stand."),
    NULL,
};

// The pairs that one side may claim.
typedef struct {
    const ClaimPair *pairs; // in the order in which claims are written
    int count;
} ClaimList;

typedef struct {
    uint64_t order; // sorts as claims are written: by the first cell's file, then its rank
    ClaimPair pair;
} Entry;

typedef struct {
    Entry *entries;
    size_t count, capacity;
    CellSet *partners;
    TypeSet types[2];
} Draft;

static bool points_up(Vector offset) {
    if (offset.ranks != 0)
        return offset.ranks > 0;
    return offset.files != 0 ? offset.files > 0 : offset.levels > 0;
}

// Across a fold, each cell may lie ahead of the other.
static bool leads_up(const Board *board, int from, int to) {
    bool is_up = points_up(board_offset(board, from, to));
    bool is_mutual = board_has_folds(board) && is_up == points_up(board_offset(board, to, from));
    return is_mutual ? from < to : is_up;
}

static void add_pair(Compiler *compiler, Draft *draft, ClaimPair pair) {
    const Board *board = &compiler->variant->board;
    set_add(&draft->partners[pair.cells[0]], pair.cells[1]);
    if (!leads_up(board, pair.cells[0], pair.cells[1]))
        pair = (ClaimPair){{pair.cells[1], pair.cells[0]}, {pair.men[1], pair.men[0]}};
    uint64_t order = 0;
    for (int i = 0; i < 2; i++)
        order = order << 16 |
                (uint64_t)(board_file(board, pair.cells[i]) << 8 | pair.cells[i] / board->files);
    draft->entries = arena_reserve(compiler->arena, draft->entries, &draft->capacity,
                                   draft->count + 1, sizeof(Entry));
    draft->entries[draft->count++] =
        (Entry){order << 16 | (uint64_t)(pair.men[0] << 8 | pair.men[1]), pair};
}

static bool read_men(Compiler *compiler, const Node *node, int types[2]) {
    if (node == NULL)
        return false;
    if (list_length(node) != 2) {
        diagnostics_error(compiler->diagnostics, node->place,
                          "a claim's `men` must be the letters of two pieces");
        return false;
    }
    for (int i = 0; i < 2; i++)
        types[i] = piece_read_type(compiler, node->items[i]);
    return types[0] != 0 && types[1] != 0;
}

// `view` is that of the men's owner.
static void read_claim(Compiler *compiler, const Node *node, View view, Draft *draft) {
    const Variant *variant = compiler->variant;
    if (!read_map(compiler, node, "a claim", KEYS))
        return;
    int types[2];
    const Node *men = read_required(compiler, node, "men", "this claim", KEYS, "[P, P]");
    const Node *apart = read_required(compiler, node, "apart", "this claim", KEYS, "pawn-push");
    const CellSet *leaps = leaps_read(compiler, apart, "`apart`", view);
    CellSet zone = variant->board.cells;
    if (node_get(node, "in") != NULL)
        zone_read(compiler, node_get(node, "in"), view, &zone);
    if (!read_men(compiler, men, types) || apart == NULL || !compiler->board_known)
        return;
    Man first = man_of(types[0], view.side);
    Man second = man_of(types[1], view.side);
    if (variant->pieces[first].royal || variant->pieces[second].royal)
        diagnostics_error(compiler->diagnostics, men->place, "a royal man cannot be claimed");

    for (CellSet cells = zone; set_any(cells);) {
        int cell = set_pop(&cells);
        CellSet partners = set_and(leaps[cell], zone);
        while (set_any(partners))
            add_pair(compiler, draft,
                     (ClaimPair){{(uint8_t)cell, (uint8_t)set_pop(&partners)}, {first, second}});
    }
    for (int i = 0; i < 2; i++)
        draft->types[i] |= variant->pieces[man_of(types[i], WHITE)].forms;
}

static int compare_entries(const void *left, const void *right) {
    uint64_t a = ((const Entry *)left)->order;
    uint64_t b = ((const Entry *)right)->order;
    return (a > b) - (a < b);
}

static ClaimList finish(Compiler *compiler, Draft *draft) {
    if (draft->count > 1)
        qsort(draft->entries, draft->count, sizeof(Entry), compare_entries);
    ClaimPair *pairs = arena_alloc(compiler->arena, draft->count, sizeof *pairs);
    ClaimList list = {pairs, 0};
    for (size_t i = 0; i < draft->count; i++)
        if (i == 0 || draft->entries[i].order != draft->entries[i - 1].order)
            pairs[list.count++] = draft->entries[i].pair;
    return list;
}

// One fact for each two pieces, taken both ways round, so that a board's symmetries keep them.
static void add_facts(Compiler *compiler, Rule *rule, const ClaimList *list, Side side) {
    const Piece *pieces = compiler->variant->pieces;
    CellSet *(*partners)[MAX_PIECE_TYPES + 1] =
        arena_alloc(compiler->arena, MAX_PIECE_TYPES + 1, sizeof *partners);
    for (int i = 0; i < 2 * list->count; i++) {
        const ClaimPair *pair = &list->pairs[i / 2];
        Man men[2] = {pair->men[i % 2], pair->men[1 - i % 2]};
        CellSet **cells = &partners[man_type(men[0])][man_type(men[1])];
        if (*cells == NULL) {
            *cells = arena_alloc(compiler->arena, MAX_CELLS, sizeof **cells);
            compiler_add_fact(compiler, rule,
                              (RuleFact){.side = side,
                                         .types = {pieces[men[0]].forms, pieces[men[1]].forms},
                                         .cells = *cells,
                                         .needs_types = true});
        }
        set_add(&(*cells)[pair->cells[i % 2]], pair->cells[1 - i % 2]);
    }
}

static bool compile(Compiler *compiler, const Node *list, Rule *rule) {
    if (list_length(list) > MAX_CLAIM_RULES) {
        diagnostics_error(compiler->diagnostics, list->items[MAX_CLAIM_RULES]->place,
                          "there are %d kinds of claim, and the limit is %d", list->count,
                          MAX_CLAIM_RULES);
        return false;
    }
    ClaimList *lists = arena_alloc(compiler->arena, SIDES, sizeof *lists);
    for (Side side = WHITE; side < SIDES; side++) {
        Draft draft = {.partners = arena_alloc(compiler->arena, MAX_CELLS, sizeof(CellSet))};
        for (int i = 0; i < list_length(list); i++)
            read_claim(compiler, list_item(list, i), view_of(side_other(side)), &draft);
        lists[side] = finish(compiler, &draft);
        rule->claimable[side] = (Partners){{draft.types[0], draft.types[1]}, draft.partners};
        add_facts(compiler, rule, &lists[side], side);
        if (lists[side].count > rule->most_claims)
            rule->most_claims = lists[side].count;
    }
    rule->data = lists;
    return rule->most_claims > 0;
}

static bool stands(const Position *position, const ClaimPair *pair) {
    const Piece *pieces = position->variant->pieces;
    return pieces[position->board[pair->cells[0]]].base == pair->men[0] &&
           pieces[position->board[pair->cells[1]]].base == pair->men[1];
}

static int offer(const void *data, const Position *position, const ClaimPair **pairs, int room) {
    const ClaimList *list = (const ClaimList *)data + position->state.side;
    int count = 0;
    for (int i = 0; i < list->count && count < room; i++)
        if (stands(position, &list->pairs[i]))
            pairs[count++] = &list->pairs[i];
    return count;
}

static bool admit(const void *data, const Position *position, Fault *fault) {
    for (Side side = WHITE; side < SIDES; side++) {
        const ClaimList *list = (const ClaimList *)data + side;
        int count = 0;
        for (int i = 0; i < list->count; i++)
            count += stands(position, &list->pairs[i]);
        if (count > MAX_CLAIMS)
            return fault_set(fault, 0, "%s could claim %d pairs, and the limit is %d",
                             side_name(side), count, MAX_CLAIMS);
    }
    return true;
}

// Pairs of the same two men, the same way apart.
typedef struct {
    const ClaimPair *example;
    Vector apart;   // from the first man to the second; zero if no words would fit
    CellSet firsts; // where the first may stand
} Likeness;

static Vector apart_of(const Board *board, const ClaimPair *pair) {
    if (pair->cells[0] >= board->grid_cells || pair->cells[1] >= board->grid_cells)
        return (Vector){0};
    Vector apart = board_offset(board, pair->cells[0], pair->cells[1]);
    return footing_is_mirrored(board_go(board, footing_on(pair->cells[0]), apart)) ? (Vector){0}
                                                                                   : apart;
}

static bool fits(const Likeness *likeness, const ClaimPair *pair, Vector apart) {
    return !vector_is_zero(apart) && vector_equal(likeness->apart, apart) &&
           likeness->example->men[0] == pair->men[0] && likeness->example->men[1] == pair->men[1];
}

// Returns how many there are, or MOST_TOLD + 1 if some had no room.
static int find_likenesses(const Board *board, const ClaimList *list, Likeness *likenesses) {
    int count = 0;
    bool has_more = false;
    for (const ClaimPair *pair = list->pairs; pair < list->pairs + list->count; pair++) {
        Vector apart = apart_of(board, pair);
        int index = 0;
        while (index < count && !fits(&likenesses[index], pair, apart))
            index++;
        has_more = has_more || index == MOST_TOLD;
        if (index == MOST_TOLD)
            continue;
        if (index == count)
            likenesses[count++] = (Likeness){pair, apart, set_none()};
        set_add(&likenesses[index].firsts, pair->cells[0]);
    }
    return count + has_more;
}

// The second man is never on a lower rank, nor on a lower file of the same rank.
static const char *word_apart_on_level(Writer *writer, Vector apart) {
    static const char *const ACROSS[2][2] = {{"to White's left", "to White's right"},
                                             {"further in", "further out"}};
    const Board *board = writer->board;
    bool round = board->shape == SHAPE_ROUND;
    const char *file = board_file_word(board);
    const char *rank = board_rank_word(board);
    const char *along =
        PHRASE(writer, "%s %s",
               board->shape == SHAPE_HEX ? phrase_count(writer, apart.ranks, "half cell")
                                         : phrase_count(writer, apart.ranks, rank),
               round ? "further anticlockwise" : "higher");
    const char *across = PHRASE(writer, "%s %s", phrase_count(writer, abs(apart.files), file),
                                ACROSS[round][apart.files > 0]);
    if (apart.files != 0 && apart.ranks != 0)
        return PHRASE(writer, "%s and %s", along, across);
    if (apart.ranks == 0 && board->shape == SHAPE_HEX)
        return PHRASE(writer, "%s and level with him", across);
    return PHRASE(writer, "%s on the same %s", apart.files == 0 ? along : across,
                  apart.files == 0 ? file : rank);
}

static const char *word_apart(Writer *writer, Vector apart) {
    if (apart.levels == 0)
        return word_apart_on_level(writer, apart);
    bool is_upright = apart.files == 0 && apart.ranks == 0;
    return PHRASE(writer, "%s %s%s%s", phrase_count(writer, abs(apart.levels), "level"),
                  apart.levels > 0 ? "up" : "down", is_upright ? "" : " and ",
                  is_upright ? "" : word_apart_on_level(writer, apart));
}

static const char *tell_likeness(Writer *writer, const Likeness *likeness) {
    const Board *board = writer->board;
    const ClaimPair *pair = likeness->example;
    const char *first = phrase_capital(writer, phrase_a_man(writer, pair->men[0]));
    const char *second = phrase_a_man(writer, pair->men[1]);
    const char *cells[2] = {board->name[pair->cells[0]], board->name[pair->cells[1]]};
    if (set_count(likeness->firsts) == 1)
        return PHRASE(writer, "%s on %s, with %s on %s.", first, cells[0], second, cells[1]);
    bool anywhere = true;
    for (int cell = 0; cell < board->grid_cells; cell++)
        anywhere = anywhere && (set_has(likeness->firsts, cell) ||
                                board_step(board, cell, likeness->apart) == NO_CELL);
    return PHRASE(writer, "%s%s, with %s %s, as on %s and %s.", first,
                  anywhere ? "" : PHRASE(writer, " %s", phrase_in_zone(writer, likeness->firsts)),
                  second, word_apart(writer, likeness->apart), cells[0], cells[1]);
}

static void add_example(Writer *writer, const ClaimPair *pair) {
    const Board *board = writer->board;
    Scene scene = {.variant = writer->variant};
    for (int i = 0; i < 2; i++) {
        scene.men[pair->cells[i]] = pair->men[i];
        set_add(&scene.marks[CELL_MARK_LAST_MOVE], pair->cells[i]);
    }
    book_figure(writer->book, &scene,
                PHRASE(writer, "%s may claim the men on %s and %s.",
                       side_name(side_other(man_side(pair->men[0]))), board->name[pair->cells[0]],
                       board->name[pair->cells[1]]));
}

static void tell(Writer *writer, const void *data) {
    const ClaimList *lists = data;
    book_paragraph(writer->book,
                   "Before he moves, a player may claim any pairs of his opponent's men that stand "
                   "as below. Both men of each pair leave the board, and he then makes his move. "
                   "Check counts only at the end of the whole turn.");
    for (Side owner = WHITE; owner < SIDES; owner++) {
        Likeness likenesses[MOST_TOLD];
        writer->side = owner;
        int count = find_likenesses(writer->board, &lists[side_other(owner)], likenesses);
        for (int i = 0; i < count; i++)
            book_item(writer->book, BLOCK_ITEM, PHRASE(writer, "%s's men", side_name(owner)),
                      i < MOST_TOLD ? tell_likeness(writer, &likenesses[i])
                                    : "There are more such pairs, too many to list.");
    }
    add_example(writer, lists[lists[BLACK].count > 0 ? BLACK : WHITE].pairs);
}

const Family claims_family = {
    .name = "claims",
    .promises = PROMISES_OF_SAFETY | PROMISE_ONLY_REMOVES | PROMISE_BANS_NOTHING |
                PROMISE_MAY_REST | PROMISE_NO_RACE | PROMISE_SIDES_ALTERNATE | PROMISE_NO_HISTORY |
                PROMISE_FACTS_SAY_ALL | PROMISE_TRAPS_ARE_LOCAL | PROMISE_QUIET_GAINS_NOTHING |
                PROMISE_PATHS_SAY_ALL | PROMISE_PLAIN_ENDINGS | PROMISE_MOVERS_STAY,
    .key = KEY("claims", "[map]", "Pairs of a player's men that his opponent may remove for free."),
    .keys = KEYS,
    .compile = compile,
    .offer = offer,
    .admit = admit,
    .chapter = "Claims",
    .tell = tell,
};
