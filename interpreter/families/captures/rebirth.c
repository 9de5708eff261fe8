// `captures: {victim: {reborn: home}}`: a captured man is at once put back, for his owner, on a
// cell where the set-up has his kind, if that is empty.
#include "families/captures/fates.h"
#include "game/effects.h"

#include <limits.h>

typedef struct {
    TypeSet types;
    bool is_mirrored;
    CellSet starts[MAX_MEN];      // by a piece's base
    const int16_t *home[MAX_MEN]; // the same, then by the cell of the capture; NULL if he has none
} Rebirth;

static const char *const KEYS[] = {
    KEY("reborn", "=home|=enemy-home",
        "Where the set-up has his own side's men of his kind, or where it has the enemy's."),
    NULL,
};

// By file, then by rank, then by level.
static int distance(const Board *board, int from, int to) {
    if (from >= board->grid_cells || to >= board->grid_cells)
        return from == to ? 0 : INT_MAX - 1;
    int files = abs(board_file(board, from) - board_file(board, to));
    int ranks = abs(board_rank(board, from) - board_rank(board, to));
    return (files * MAX_CELLS + ranks) * MAX_CELLS +
           abs(board_level(board, from) - board_level(board, to));
}

static CellSet of_shade(const Board *board, CellSet homes, Shade shade) {
    for (CellSet left = homes; set_any(left);) {
        int home = set_pop(&left);
        if (board_shade(board, home) != shade)
            set_remove(&homes, home);
    }
    return homes;
}

// The only one of the cell's shade, or else the nearest.
static int choose_home(const Board *board, CellSet homes, int cell) {
    CellSet alike = of_shade(board, homes, board_shade(board, cell));
    if (set_count(alike) == 1)
        return set_first(alike);
    int nearest = set_pop(&homes);
    while (set_any(homes)) {
        int home = set_pop(&homes);
        nearest = distance(board, cell, home) < distance(board, cell, nearest) ? home : nearest;
    }
    return nearest;
}

static void find_homes(Compiler *compiler, Rebirth *rebirth) {
    const Variant *variant = compiler->variant;
    const Board *board = &variant->board;
    for (int cell = 0; cell < board->cell_count; cell++)
        if (compiler->start[cell] >= FIRST_MAN)
            set_add(&rebirth->starts[variant->pieces[compiler->start[cell]].base ^
                                     rebirth->is_mirrored],
                    cell);
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        if (!set_any(rebirth->starts[man]) || !types_have(rebirth->types, man_type((Man)man)))
            continue;
        int16_t *home = arena_alloc(compiler->arena, (size_t)board->cell_count, sizeof *home);
        for (int cell = 0; cell < board->cell_count; cell++)
            home[cell] = (int16_t)choose_home(board, rebirth->starts[man], cell);
        rebirth->home[man] = home;
    }
}

static bool compile(Compiler *compiler, const Node *node, Rule *rule) {
    Rebirth *rebirth = NEW_DATA(compiler, rule, Rebirth);
    int where = 0;
    if (!read_map(compiler, node, "`victim`", KEYS))
        return false;
    read_word(compiler, read_required(compiler, node, "reborn", "`victim`", KEYS, "home"),
              "`reborn`", WORD_LIST("home", "enemy-home"), &where);
    rebirth->is_mirrored = where == 1;
    rebirth->types = fates_compile(compiler, rule);
    if (compiler->variant->captures.to_hand)
        compiler_refuse_pair(compiler, rule->key,
                             node_key(node_get(compiler->root, "captures"), "to-hand"),
                             "a captured man cannot both be reborn and go to a hand");
    if (compiler->start_known)
        find_homes(compiler, rebirth);
    rule->most_changes[1] = 2;
    return true;
}

static void revive(const void *data, Position *position, Move move, CellSet captures, Undo *undo) {
    const Rebirth *rebirth = data;
    const Variant *variant = position->variant;
    int reserved = move_sequel(move) != 0 ? move_sequel_cell(move) : NO_CELL;
    while (set_any(captures)) {
        int cell = set_pop(&captures);
        Man man = variant->pieces[undo_victim(undo, cell)].base;
        int home = rebirth->home[man] != NULL ? rebirth->home[man][cell] : NO_CELL;
        if (home == NO_CELL || home == reserved || position->board[home] != NO_MAN)
            continue;
        position_revive(position, undo, cell, home, fates_fresh_form(variant, man, home));
        fates_regain_right(position, home);
    }
}

static bool why_unsafe(const void *data, const Position *position, Move move, Text *out) {
    (void)data;
    Effects effects = effects_of(position, move);
    for (int i = 0; i < effects.carried_count; i++) {
        Carry carry = effects.carried[i];
        if (!carry.is_reborn || !set_any(fates_new_checkers(position, move, set_of(carry.to))))
            continue;
        describe_man_on(position, carry.from, out);
        text_printf(out, " would be reborn on %s, and give check", cell_name(position, carry.to));
        return true;
    }
    return false;
}

typedef struct {
    const Rebirth *rebirth;
    int type;
} Homes;

static const char *tell_home(Writer *writer, void *subject) {
    const Rebirth *rebirth = ((const Homes *)subject)->rebirth;
    Man man = man_of(((const Homes *)subject)->type, writer->side);
    CellSet homes = rebirth->starts[man];
    if (rebirth->home[man] == NULL)
        return "";
    bool by_shade = true;
    for (Shade shade = SHADE_LIGHT; shade <= SHADE_MEDIUM; shade++)
        by_shade &= set_count(of_shade(writer->board, homes, shade)) <= 1;
    const char *choice = by_shade ? ", whichever has the colour of the cell where it was taken"
                                  : ", as near as can be to the file where it was taken";
    return PHRASE(writer, "%s is reborn %s%s.",
                  writer->voice == VOICE_ONE_SIDE
                      ? PHRASE(writer, "%s's %s", side_name(writer->side), phrase_man(writer, man))
                      : phrase_capital(writer, phrase_a_man(writer, man)),
                  phrase_in_zone(writer, homes), set_count(homes) > 1 ? choice : "");
}

static void tell(Writer *writer, const void *data) {
    const Rebirth *rebirth = data;
    const Variant *variant = writer->variant;
    TypeSet safe = variant->has_spare_royals ? 0 : variant->royal_types[WHITE];
    book_paragraph(
        writer->book,
        PHRASE(writer,
               "A captured man is at once reborn, for his owner, on a cell where the set-up has "
               "%s. If that cell is occupied once the move is made, or there is none, he is "
               "lost.%s",
               rebirth->is_mirrored ? "the enemy's men of his kind" : "his kind",
               fates_phrase_except(writer, rebirth->types, safe)));
    for (int type = 1; type <= variant->declared_types; type++) {
        const char *told[SIDES];
        int count = writer_tell_sides(writer, tell_home, &(Homes){rebirth, type}, told);
        for (int i = 0; i < count && !types_have(safe, type); i++)
            if (told[i][0] != '\0')
                book_item(writer->book, BLOCK_ITEM, NULL, told[i]);
    }
    if (family_meets_royals(variant))
        book_paragraph(
            writer->book,
            PHRASE(writer,
                   "The rebirth is part of the move, so a capture is illegal if the reborn man "
                   "gives check. He counts as not having moved%s.",
                   variant->right_count > 0 ? ", and so may castle if the king has never moved"
                                            : ""));
}

const Family rebirth_family = {
    .name = "rebirth",
    .promises = FATES_PROMISES,
    .section = "captures",
    .key = KEY("victim", "map", "What becomes of a captured man."),
    .helper_key = EXCEPT_KEY,
    .keys = KEYS,
    .prepare = fates_prepare,
    .compile = compile,
    .after = revive,
    .why_unsafe = why_unsafe,
    .carrying = "rebirth",
    .chapter = "Captures",
    .tell = tell,
};
