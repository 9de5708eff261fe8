// Hands and drops in words.
#include "book/chapters.h"
#include "book/holding.h"

typedef struct {
    int type;
    TypeSet alike; // those with the same rules, from `type` on
    TypeSet held[SIDES];
} Droppable;

const char *rules_fate(Writer *writer, Man man) {
    const Piece *piece = &writer->variant->pieces[man];
    if (!writer->variant->captures.to_hand || (piece->royal && !writer->variant->has_spare_royals))
        return "";
    if (piece->captured_as == NO_MAN)
        return "When it is captured, it goes to no hand.";
    if (man_type(piece->captured_as) == man_type(man))
        return "";
    return PHRASE(writer, "When it is captured, it goes to the hand as %s.",
                  phrase_a_man(writer, piece->captured_as));
}

static const char *tell_captured(const Writer *writer) {
    const Variant *variant = writer->variant;
    bool promotes = false;
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        promotes = promotes || variant->pieces[man].promotion.count > 0;
    if (!promotes)
        return "";
    return variant->captures.demote ? " A promoted man goes there as what he was before."
                                    : " A promoted man stays as he is.";
}

static const char *word_drops(Writer *writer, const Drop *drop) {
    if (!set_any(drop->cells))
        return "is never dropped";
    CellSet barred = set_minus(board_grid(writer->board), drop->cells);
    bool says_where =
        set_any(barred) && !writer_names_zone(writer, barred) &&
        (writer_names_zone(writer, drop->cells) || set_count(barred) > set_count(drop->cells));
    Phrases bans = {0};
    if (set_any(barred) && !says_where)
        phrases_add(writer, &bans, phrase_in_zone(writer, barred));
    if (drop->per_file > 0)
        phrases_add(writer, &bans,
                    PHRASE(writer, "on a %s where its player has %s already%s",
                           board_file_word(writer->board), phrase_number(writer, drop->per_file),
                           writer->board->levels > 1 ? ", counting all levels" : ""));
    phrases_add(writer, &bans, drop->may_mate ? "" : "so as to give checkmate");
    const char *banned = phrases_join(writer, &bans, ", nor ");
    if (says_where)
        return PHRASE(writer, "may be dropped only %s%s%s", phrase_in_zone(writer, drop->cells),
                      bans.count > 0 ? ", and not " : "", banned);
    return bans.count > 0 ? PHRASE(writer, "may not be dropped %s", banned) : "";
}

static const char *tell_limits(Writer *writer, void *subject) {
    const Droppable *droppable = subject;
    if (!types_have(droppable->held[writer->side], droppable->type))
        return "";
    const char *words =
        word_drops(writer, &writer->variant->pieces[man_of(droppable->type, writer->side)].drop);
    bool is_one_side = writer->voice == VOICE_ONE_SIDE;
    const char *men = phrase_types(writer, droppable->alike, writer->side, !is_one_side);
    if (words[0] == '\0')
        return "";
    return is_one_side ? PHRASE(writer, "%s's %s %s.", side_name(writer->side), men, words)
                       : PHRASE(writer, "%s %s.", phrase_capital(writer, men), words);
}

// A limit for each file counts one kind of man, so it is told of each by itself.
static bool drops_alike(const Variant *variant, const Droppable *droppable, int type) {
    for (Side side = WHITE; side < SIDES; side++) {
        const Drop *a = &variant->pieces[man_of(droppable->type, side)].drop;
        const Drop *b = &variant->pieces[man_of(type, side)].drop;
        if (!set_equal(a->cells, b->cells) || a->may_mate != b->may_mate ||
            a->per_file + b->per_file > 0 ||
            types_have(droppable->held[side], type) !=
                types_have(droppable->held[side], droppable->type))
            return false;
    }
    return true;
}

static void write_limits(Writer *writer) {
    const Variant *variant = writer->variant;
    Droppable droppable = {.held = {holding_types(variant, WHITE), holding_types(variant, BLACK)}};
    TypeSet done = 0;
    for (droppable.type = 1; droppable.type <= variant->declared_types; droppable.type++) {
        if (types_have(done, droppable.type))
            continue;
        droppable.alike = (TypeSet)1 << droppable.type;
        for (int type = droppable.type + 1; type <= variant->declared_types; type++)
            droppable.alike |= (TypeSet)drops_alike(variant, &droppable, type) << type;
        done |= droppable.alike;
        const char *told[SIDES];
        int count = writer_tell_sides(writer, tell_limits, &droppable, told);
        for (int side = 0; side < count; side++)
            if (told[side][0] != '\0')
                book_item(writer->book, BLOCK_ITEM, NULL, told[side]);
    }
}

void rules_drops(Writer *writer) {
    const Variant *variant = writer->variant;
    if (!holding_allows_drops(variant) && !variant->captures.to_hand)
        return;
    book_section(writer->book, 1, "Hands and drops", NO_MAN);
    if (variant->captures.to_hand)
        book_paragraph(
            writer->book,
            PHRASE(writer,
                   "A captured man changes sides and goes to his captor's hand, off the board.%s%s",
                   tell_captured(writer), phrase_remarks(writer, TOPIC_HAND, NO_MAN)));
    if (variant->captures.to_other_board)
        book_paragraph(writer->book, "A captured man goes to the hand of the captor's partner, on "
                                     "another board, and men come into the hands here from there.");
    bool has_first_moves = false;
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        has_first_moves = has_first_moves || variant->pieces[man].unmoved;
    book_paragraph(
        writer->book,
        PHRASE(writer,
               "Instead of moving, a player may drop a man from his hand on an empty cell%s. "
               "A drop neither captures nor promotes%s.",
               writer->board->cell_count > writer->board->grid_cells ? " of the grid" : "",
               has_first_moves ? ", and the man counts as having moved" : ""));
    write_limits(writer);
}
