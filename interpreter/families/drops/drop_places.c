// `drops: {only: {beside-own: man}}`: where men may be dropped, by who stands around.
#include "families/drops/drops.h"
#include "families/enclosing.h"

enum { WAYS = 4 };

typedef struct {
    const CellSet *beside_own[SIDES]; // by side, then by a friend's cell; or NULL
    const CellSet *near_enemy[SIDES]; // the same, by an enemy's
    const PathList *lines[SIDES];     // or NULL
    unsigned resting, slid;           // a bit for each way
    CellSet opening[SIDES];
    int16_t next[WAYS][MAX_CELLS]; // the cell beyond, or NO_CELL
} Places;

static const char *const WAY_WORDS[] = {"down", "up", "left", "right", NULL};

static const char *const KEYS[] = {
    KEY("beside-own", "move", "Only one such leap from a man of the player's own."),
    KEY("away-from-enemy", "move", "Never one such leap from an enemy."),
    KEY("enclosing", "move",
        "Only where such a slide crosses a run of enemies, and meets a friend."),
    KEY("resting", "[way]", "Only where the next cell that way is full, or off the board."),
    KEY("slid", "[way]", "Only where a man who is slid in from the edge, that way, would stop."),
    KEY("opening", "zone",
        "While one of these cells is empty: only there, whatever the other keys say."),
    NULL,
};

static unsigned read_ways(Compiler *compiler, const Node *node) {
    unsigned ways = 0;
    for (int i = 0, way = 0; i < list_length(node); i++)
        if (read_word(compiler, list_item(node, i), "a way", WAY_WORDS, &way))
            ways |= 1U << way;
    return ways;
}

// Joined edges are not crossed, or a man would never come to rest.
static void find_ways(const Board *board, Places *places) {
    static const Vector STEPS[WAYS] = {{0, -1, 0}, {0, 1, 0}, {-1, 0, 0}, {1, 0, 0}};
    for (int way = 0; way < WAYS; way++) {
        for (int cell = 0; cell < board->grid_cells; cell++) {
            int file = board_file(board, cell) + STEPS[way].files;
            int rank = board_rank(board, cell) + STEPS[way].ranks;
            int next = board_cell_at(board, file, rank, board_level(board, cell));
            bool is_cell = file >= 0 && file < board->files && rank >= 0 && rank < board->ranks &&
                           set_has(board->cells, next);
            places->next[way][cell] = (int16_t)(is_cell ? next : NO_CELL);
        }
    }
}

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    Places *places = NEW_DATA(compiler, rule, Places);
    if (!read_map(compiler, node, "`only`", KEYS) || !compiler->board_known)
        return false;
    const Node *own = node_get(node, "beside-own");
    const Node *enemy = node_get(node, "away-from-enemy");
    for (Side side = WHITE; side < SIDES; side++) {
        if (own != NULL)
            places->beside_own[side] = leaps_read(compiler, own, "`beside-own`", view_of(side));
        if (enemy != NULL)
            places->near_enemy[side] =
                leaps_read(compiler, enemy, "`away-from-enemy`", view_of(side_other(side)));
        if (node_get(node, "enclosing") != NULL)
            places->lines[side] = slides_read(compiler, node_get(node, "enclosing"), view_of(side));
        if (node_get(node, "opening") != NULL)
            zone_read(compiler, node_get(node, "opening"), view_of(side), &places->opening[side]);
    }
    places->resting = read_ways(compiler, node_get(node, "resting"));
    places->slid = read_ways(compiler, node_get(node, "slid"));
    find_ways(&compiler->variant->board, places);
    return true;
}

static CellSet leaps_of(const CellSet *leaps, CellSet men) {
    CellSet cells = set_none();
    for (int i = 0; i < MAX_WORDS; i++)
        for (Word bits = men.word[i]; bits != 0; bits &= bits - 1)
            cells = set_or(cells, leaps[i * WORD_BITS + __builtin_ctzll(bits)]);
    return cells;
}

static bool is_stopped(const Places *places, const Position *position, int cell, int way) {
    int next = places->next[way][cell];
    return next == NO_CELL || position->board[next] != NO_MAN;
}

// Whether a man comes to rest on the cell by one of these ways; from the edge, if it `is_slid`.
static bool comes_to_rest(const Places *places, const Position *position, int cell, unsigned ways,
                          bool is_slid) {
    for (; ways != 0; ways &= ways - 1) {
        int way = __builtin_ctz(ways);
        int back = way ^ 1;
        int last = cell;
        while (is_slid && !is_stopped(places, position, last, back))
            last = places->next[back][last];
        if (is_stopped(places, position, cell, way) &&
            (!is_slid || places->next[back][last] == NO_CELL))
            return true;
    }
    return false;
}

// Why no man may be dropped on the cell, by the keys that look at it alone; or NULL.
static const char *flaw_of(const Places *places, const Position *position, int cell) {
    Side side = position->state.side;
    if (places->resting != 0 && !comes_to_rest(places, position, cell, places->resting, false))
        return "a man who is dropped must rest on another, or on the edge";
    if (places->slid != 0 && !comes_to_rest(places, position, cell, places->slid, true))
        return "a man is slid in from the edge, and goes as far as he can";
    if (places->lines[side] != NULL &&
        !set_any(enclosed_along(position, places->lines[side][cell], side)))
        return "a drop must enclose an enemy";
    return NULL;
}

static CellSet narrow(const void *data, const Position *position, Man man, CellSet cells) {
    const Places *places = data;
    Side side = man_side(man);
    if (set_meets(places->opening[side], position->men[NO_MAN]))
        return set_and(cells, places->opening[side]);
    if (places->beside_own[side] != NULL)
        cells = set_and(cells, leaps_of(places->beside_own[side], position->army[side]));
    if (places->near_enemy[side] != NULL)
        cells =
            set_minus(cells, leaps_of(places->near_enemy[side], position->army[side_other(side)]));
    if (places->resting == 0 && places->slid == 0 && places->lines[side] == NULL)
        return cells;
    for (CellSet left = set_minus(cells, position_occupied(position)); set_any(left);) {
        int cell = set_pop(&left);
        if (cell >= position->variant->board.grid_cells || flaw_of(places, position, cell) != NULL)
            set_remove(&cells, cell);
    }
    return cells;
}

static bool why_banned(const void *data, const Position *position, Move move, Text *out) {
    const Places *places = data;
    Side side = position->state.side;
    int cell = move_to(move);
    if (move_kind(move) != MOVE_DROP ||
        set_any(narrow(data, position, position_mover(position, move), set_of(cell))))
        return false;
    CellSet opening = set_and(places->opening[side], position->men[NO_MAN]);
    if (set_any(opening)) {
        text_add(out, "the first drops must fill ");
        describe_each_cell(&position->variant->board, opening, "and", out);
    } else if (flaw_of(places, position, cell) != NULL) {
        text_add(out, flaw_of(places, position, cell));
    } else if (places->beside_own[side] != NULL &&
               !set_has(leaps_of(places->beside_own[side], position->army[side]), cell)) {
        text_add(out, "a man must be dropped beside one of your own");
    } else {
        text_add(out, "a man may not be dropped beside an enemy");
    }
    return true;
}

static const char *phrase_ways(Writer *writer, unsigned ways) {
    Phrases words = {0};
    for (int way = 0; way < WAYS; way++)
        phrases_add(writer, &words, ways >> way & 1 ? WAY_WORDS[way] : "");
    return phrases_list(writer, &words, "or");
}

static void tell(Writer *writer, const void *data) {
    const Places *places = data;
    Phrases rules = {0};
    if (places->beside_own[WHITE] != NULL)
        phrases_add(writer, &rules,
                    PHRASE(writer, "A man must be dropped where a friend is %s.",
                           family_phrase_leaps(writer, places->beside_own[WHITE])));
    if (places->near_enemy[WHITE] != NULL)
        phrases_add(writer, &rules,
                    PHRASE(writer, "A man may not be dropped where an enemy is %s.",
                           family_phrase_leaps(writer, places->near_enemy[WHITE])));
    if (places->lines[WHITE] != NULL)
        phrases_add(writer, &rules,
                    PHRASE(writer,
                           "A man must be dropped so that enemies stand between him and a friend "
                           "%s, with no gap.",
                           phrase_lines(writer, places->lines[WHITE])));
    if (places->resting != 0)
        phrases_add(writer, &rules,
                    PHRASE(writer,
                           "A man must be dropped where the next cell %s, as White sees the board, "
                           "is full or is not there.",
                           phrase_ways(writer, places->resting)));
    if (places->slid != 0)
        phrases_add(
            writer, &rules,
            PHRASE(writer,
                   "A man is dropped by sliding him in from an edge, %s as White sees the board, "
                   "as far as he can go.",
                   phrase_ways(writer, places->slid)));
    writer->side = WHITE;
    if (set_any(places->opening[WHITE]))
        phrases_add(
            writer, &rules,
            PHRASE(writer,
                   "But while any cell of %s is empty, a man must be dropped on one of those, "
                   "and nothing else matters.",
                   phrase_zone(writer, places->opening[WHITE], "and")));
    book_paragraph(writer->book, phrases_join(writer, &rules, " "));
}

const Family drop_places_family = {
    .name = "places for drops",
    .promises = PROMISES_OF_DROP_BANS,
    .section = "drops",
    .key = KEY("only", "map", "Where men may be dropped, by who stands around. All must hold."),
    .keys = KEYS,
    .compile = compile,
    .lint = lint_needs_hands,
    .narrow = narrow,
    .why_banned = why_banned,
    .chapter = DROPS_CHAPTER,
    .tell = tell,
};
