// `points: {worth: {R: 13}, bonus: {black: 1.5}}`: what decides an ending whose result is
// `most-points` or `fewest-points`. Without the key, each man on the board is one point.
#include "families/families.h"

enum { POINT = 100 };

typedef struct {
    int worth[MAX_PIECE_TYPES + 1];
    int bonus[SIDES];
    bool is_by_piece;
} Points;

static const char *const KEYS[] = {
    KEY("worth", "{worth}", "By letter, what each man on the board counts. Others count nothing."),
    KEY("bonus", "~worth", "What a side has besides."),
    NULL,
};

void family_read_worth(Compiler *compiler, const Node *node, int worth[MAX_PIECE_TYPES + 1]) {
    for (int i = read_map(compiler, node, "`worth`", NULL) ? node->count : 0; i-- > 0;) {
        int value = 0;
        read_hundredths(compiler, node->items[i], "a piece's worth", &value);
        for (TypeSet types = family_read_remaining(compiler, node->keys[i]); types != 0;
             types &= types - 1)
            worth[__builtin_ctzll(types)] = value;
    }
}

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    const Variant *variant = compiler->variant;
    bool is_used = false;
    for (int i = 0; i < variant->ending_count; i++)
        is_used |=
            variant->endings[i].by_points[WHITE] != 0 || variant->endings[i].by_points[BLACK] != 0;
    Points *points = NEW_DATA(compiler, rule, Points);
    if (read_map(compiler, node, "`points`", KEYS) && !is_used &&
        !inherited_before(compiler, node->place, node_key(compiler->root, "end")))
        compiler_warn(
            compiler, WARNING_UNUSED_KEY, NO_PIECE, rule->key->place,
            "`points` has no effect, since no ending's result is `most-points` or `fewest-points`");
    points->is_by_piece = node_get(node, "worth") != NULL;
    for (int type = 1; !points->is_by_piece && type <= variant->type_count; type++)
        points->worth[type] = POINT;
    family_read_worth(compiler, node_get(node, "worth"), points->worth);
    const Node *bonus = node_get(node, "bonus");
    for (Side side = WHITE; read_map(compiler, bonus, "`bonus`", SIDE_KEYS) && side < SIDES; side++)
        read_hundredths(compiler, node_get(bonus, SIDE_KEYS[side]), "a bonus",
                        &points->bonus[side]);
    return is_used;
}

static int count(const void *data, const Position *position, Side side) {
    const Points *points = data;
    int sum = points->bonus[side];
    for (int type = 1; type <= position->variant->type_count; type++)
        sum += points->worth[type] * set_count(position->men[man_of(type, side)]);
    return sum;
}

static void tell(Writer *writer, const void *data) {
    const Points *points = data;
    Phrases sentences = {0};
    phrases_add(writer, &sentences,
                points->is_by_piece ? PHRASE(writer, "Of a side's men on the board, %s.",
                                             family_phrase_worth(writer, points->worth, 0))
                                    : "A side has a point for each of its men on the board.");
    for (Side side = WHITE; side < SIDES; side++)
        if (points->bonus[side] != 0)
            phrases_add(writer, &sentences,
                        PHRASE(writer, "%s has %s more.", side_name(side),
                               family_phrase_points(writer, points->bonus[side])));
    phrases_add(writer, &sentences, "Where points decide the game, equal points draw it.");
    book_paragraph(writer->book, phrases_join(writer, &sentences, " "));
}

const Family points_family = {
    .name = "points",
    .promises = PROMISES_OF_OWN_ENDING | PROMISE_NO_RACE,
    .key = KEY("points", "map",
               "What decides an ending whose result is most-points or fewest-points."),
    .keys = KEYS,
    .is_implied = true,
    .compile = compile,
    .points = count,
    .chapter = "Points",
    .tell = tell,
};
