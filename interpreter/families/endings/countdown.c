// `{counts: [{men: 1, against: [R], moves: 16}], result: draw}`: once the men that are left fit a
// row, a count starts, and the game ends when it runs out. The position keeps the count.
#include "base/numbers.h"
#include "families/families.h"

enum { MOST_ROWS = 64 };

typedef struct {
    int least, most;                      // men of the player who counts
    uint8_t against[MAX_PIECE_TYPES + 1]; // by declared type: how many the enemy has at least
    TypeSet foes;                         // the types of which that is not 0
    TypeSet without;
    int moves;
    bool from_men;
} Row;

typedef struct {
    Row rows[MOST_ROWS];
    int count;
    TypeSet without; // in every row
    int most;        // in any
} Counts;

static const char *const KEYS[] = {
    KEY("counts", "[inner]",
        "When a count of moves starts: the first row that fits the player to move. The ending "
        "happens when it runs out."),
    RESULT_KEY,
    NULL,
};

static const char *const ROW_KEYS[] = {
    KEY("men", "range",
        "How many men he has, or [least, most]; any number if left out. A row for 1 replaces a "
        "count that is running."),
    KEY("against", "[symbol]",
        "Men that the enemy has, at least: [R, R]. The enemy always needs two men."),
    KEY("without", "[symbol]", "Pieces of which neither side has any."),
    KEY("moves", "1..10000", "The limit, in moves by each side."),
    KEY("from", "=men", "`men`, if the count starts at the number of men on the board."),
    NULL,
};

static Row read_row(Compiler *compiler, const Node *node) {
    Row row = {.least = 1, .most = MAX_CELLS};
    const Node *men = node_get(node, "men");
    int from = 0;
    if (list_length(men) > 2) {
        read_mismatch(compiler, men, "`men`", "a number, or `[least, most]`");
    } else if (list_length(men) > 0) {
        read_int(compiler, list_item(men, 0), "`men`", 1, MAX_CELLS, &row.least);
        read_int(compiler, list_item(men, list_length(men) - 1), "`men`", row.least, MAX_CELLS,
                 &row.most);
    }
    const Node *against = node_get(node, "against");
    for (int i = 0; i < list_length(against); i++) {
        int type = piece_read_type(compiler, list_item(against, i));
        row.against[type] = (uint8_t)smaller(row.against[type] + 1, UINT8_MAX);
        row.foes |= (TypeSet)(type != 0) << type;
    }
    row.without = piece_read_types(compiler, node_get(node, "without"));
    read_int(compiler, read_required(compiler, node, "moves", "this count", ROW_KEYS, "64"),
             "`moves`", 1, MAX_COUNTDOWN / 2, &row.moves);
    row.from_men = read_word(compiler, node_get(node, "from"), "`from`", WORD_LIST("men"), &from);
    return row;
}

static void compile(Compiler *compiler, const Node *node, Rule *rule, Ending *ending) {
    if (!family_ending_is_first(compiler, rule, ending))
        return;
    Counts *counts = NEW_DATA(compiler, rule, Counts);
    const Node *rows = node_get(node, "counts");
    ending->kind = ENDING_CALLED;
    compiler->variant->has_countdown = true;
    if (list_length(rows) > MOST_ROWS)
        diagnostics_error(compiler->diagnostics, rows->items[MOST_ROWS]->place,
                          "there are %d counts, and the limit is %d", rows->count, MOST_ROWS);
    counts->without = variant_all_types(compiler->variant);
    for (int i = 0; i < smaller(list_length(rows), MOST_ROWS); i++) {
        if (!read_map(compiler, list_item(rows, i), "a count", ROW_KEYS))
            continue;
        Row row = counts->rows[counts->count++] = read_row(compiler, list_item(rows, i));
        counts->without &= row.without;
        counts->most = larger(counts->most, row.most);
    }
    const Node *result = node_get(node, "result");
    if (result != NULL && !word_equal(result->text, "draw"))
        rule->promises &= ~PROMISE_PLAIN_ENDINGS;
}

static bool is_on_board(const Position *position, TypeSet types) {
    return set_any(position_men_of_types(position, WHITE, types)) ||
           set_any(position_men_of_types(position, BLACK, types));
}

static const Row *find_row(const Counts *counts, const Position *position, Side side) {
    Side enemy = side_other(side);
    int men = set_count(position->army[side]);
    if (men > counts->most || set_count(position->army[enemy]) < 2)
        return NULL;
    for (const Row *row = counts->rows; row < counts->rows + counts->count; row++) {
        bool fits = men >= row->least && men <= row->most && !is_on_board(position, row->without);
        for (TypeSet types = row->foes; fits && types != 0; types &= types - 1) {
            int type = __builtin_ctzll(types);
            fits = set_count(position_men_of_types(
                       position, enemy, position->variant->pieces[man_of(type, enemy)].forms)) >=
                   row->against[type];
        }
        if (fits)
            return row;
    }
    return NULL;
}

static Countdown start(const Row *row, const Position *position, int early) {
    int men = set_count(position->army[WHITE]) + set_count(position->army[BLACK]);
    return (Countdown){(uint16_t)(2 * row->moves), (uint16_t)(row->from_men ? 2 * men - early : 0)};
}

static bool took_any(const Undo *undo, CellSet captures, TypeSet types) {
    for (int i = 0; i < undo->own_count; i++)
        if (undo->changes[i].slot < MAX_CELLS && set_has(captures, undo->changes[i].slot) &&
            man_side(undo->changes[i].before) != undo->state.side &&
            types_have(types, man_type(undo->changes[i].before)))
            return true;
    return false;
}

static void count(const void *data, Position *position, Move move, CellSet captures, Undo *undo) {
    const Counts *counts = data;
    Countdown *countdown = &position->state.countdown;
    countdown->plies += countdown->limit > 0 && countdown->plies < UINT16_MAX;
    bool has_changed =
        set_any(captures) || (move_promotion(move) != 0 && move_kind(move) != MOVE_DROP);
    if ((countdown->limit > 0 && !has_changed) || is_on_board(position, counts->without))
        return;
    // A lone man who takes the last man that stood in the way of his count has begun it.
    const Row *row =
        set_any(captures) ? find_row(counts, position, position_last_mover(position)) : NULL;
    if (row != NULL && row->most == 1 && row->from_men && took_any(undo, captures, row->without))
        *countdown = start(row, position, 1);
    row = find_row(counts, position, position->state.side);
    if (row != NULL && (countdown->limit == 0 || row->most == 1))
        *countdown = start(row, position, 0);
}

static bool has_run_out(const Ending *ending, const Position *position, Side side) {
    (void)ending;
    (void)side;
    Countdown countdown = position->state.countdown;
    return countdown.limit > 0 && countdown.plies > countdown.limit;
}

static const char *when(Writer *writer, const Ending *ending, const char *player) {
    (void)ending;
    return PHRASE(writer, "a count has passed its limit when %s is to move", player);
}

static const char *phrase_row(Writer *writer, const Row *row, TypeSet said) {
    Phrases foes = {0};
    for (TypeSet types = row->foes; types != 0; types &= types - 1) {
        int type = __builtin_ctzll(types);
        Side side = writer->variant->pieces[man_of(type, WHITE)].absent ? BLACK : WHITE;
        phrases_add(writer, &foes, phrase_men(writer, row->against[type], man_of(type, side)));
    }
    const char *men = row->most == MAX_CELLS && row->least == 1 ? "any number of men"
                      : row->least == row->most
                          ? (row->most == 1 ? "one man" : PHRASE(writer, "%d men", row->most))
                          : PHRASE(writer, "%d to %d men", row->least, row->most);
    const char *without = family_phrase_types(writer, row->without & ~said);
    return PHRASE(writer, "He has %s%s%s%s%s: %d moves%s.", men,
                  foes.count > 0 ? " against at least " : "", phrases_list(writer, &foes, "and"),
                  without[0] != '\0' ? ", and neither side has " : "", without, row->moves,
                  row->from_men ? ", less the number of men on the board" : "");
}

static void tell(Writer *writer, const void *data) {
    const Counts *counts = data;
    TypeSet shared = counts->count > 1 ? ~(TypeSet)0 : 0;
    for (int i = 0; i < counts->count; i++)
        shared &= counts->rows[i].without;
    book_paragraph(
        writer->book,
        PHRASE(writer,
               "A count of moves starts when the first of these holds of the player to "
               "move, if his opponent has two men or more%s%s. Once it runs, only a count "
               "for one man can take its place, after a capture or a promotion.",
               shared != 0 ? " and neither side has " : "", family_phrase_types(writer, shared)));
    for (int i = 0; i < counts->count; i++)
        book_item(writer->book, BLOCK_ITEM, NULL, phrase_row(writer, &counts->rows[i], shared));
}

// Like the rule of no progress, it is left out of endgame tables.
const Family countdown_family = {
    .name = "counting",
    .promises = PROMISES_OF_PLAIN_MOVES | PROMISE_BANS_NOTHING | PROMISE_MAY_REST |
                PROMISE_NO_RACE | PROMISE_FACTS_SAY_ALL | PROMISE_TRAPS_ARE_LOCAL,
    .needs = PROMISE_SIDES_ALTERNATE,
    .section = "end",
    .key = "counts",
    .keys = KEYS,
    .inner_keys = ROW_KEYS,
    .compile_ending = compile,
    .usual_result = "draw",
    .after = count,
    .is_met = has_run_out,
    .chapter = "Counting",
    .tell = tell,
    .when = when,
};
