// Castling in words.
#include "book/chapters.h"
#include "game/shuffle.h"
#include "notation/open.h"
#include "words/describe.h"

static const char *word_journey(Writer *writer, Man man, int from, int to) {
    const Board *board = writer->board;
    const char *name = man != NO_MAN ? phrase_man(writer, man) : "man";
    if (from == to)
        return PHRASE(writer, "the %s stays on %s", name, board->name[from]);
    return PHRASE(writer, "the %s goes from %s to %s", name, board->name[from], board->name[to]);
}

static const char *each_cell(Writer *writer, CellSet cells) {
    describe_each_cell(writer->board, cells, "and", &writer->scratch);
    return phrase_from_scratch(writer);
}

static const char *tell_castling(Writer *writer, const Castling *castling) {
    const Variant *variant = writer->variant;
    const Right *right = &variant->rights[__builtin_ctz(castling->right)];
    Phrases needs = {0};
    if (set_any(castling->empty))
        phrases_add(writer, &needs,
                    PHRASE(writer, "%s to be empty", each_cell(writer, castling->empty)));
    if (right->king != NO_MAN ? variant->pieces[right->king].royal
                              : writer_has_royal(writer, right->side))
        phrases_add(
            writer, &needs,
            PHRASE(writer, "%s to be free from attack",
                   each_cell(writer, set_or(castling->crossed, set_of(castling->king_to)))));
    const char *king = word_journey(writer, right->king, castling->king_from, castling->king_to);
    return PHRASE(
        writer, "%s, and %s.%s", phrase_capital(writer, king),
        word_journey(writer, right->partner, castling->partner_from, castling->partner_to),
        needs.count > 0 ? PHRASE(writer, " This needs %s.", phrases_join(writer, &needs, ", and "))
                        : "");
}

static const char *tell_shuffled(Writer *writer, const Castling *castling) {
    const Variant *variant = writer->variant;
    const Board *board = writer->board;
    const Right *right = &variant->rights[__builtin_ctz(castling->right)];
    const char *king = phrase_types(writer, variant->royal_types[right->side], right->side, false);
    const char *partner = phrase_man(writer, right->partner);
    return PHRASE(
        writer, "With %s that is nearer than the %s to %s %c: the %s goes to %s, and the %s to %s.",
        phrase_a_man(writer, right->partner), king, board_file_word(board),
        board->letters[castling->partner_from > castling->king_from ? board->lettered.last
                                                                    : board->lettered.first],
        king, board->name[castling->king_to], partner, board->name[castling->partner_to]);
}

// Those from a shuffled set-up are told once for each pair of cells where the men land.
static bool lands_alike(const Castling *castling, const Castling *other) {
    return other != NULL && castling->shuffled && other->shuffled &&
           other->king_to == castling->king_to && other->partner_to == castling->partner_to;
}

// The rights that some game starts with. A shuffle may put the men anywhere.
static uint32_t starting_rights(const Variant *variant) {
    uint32_t rights = variant_shuffles(variant) ? UINT32_MAX : 0;
    for (int i = 0; i < variant->setup_count; i++) {
        Position position;
        Fault fault;
        bool is_read = setup_position(variant, variant->setups[i].name, NULL, &position, &fault);
        rights |= is_read ? position.state.rights : UINT32_MAX;
    }
    return rights;
}

// Returns whether any of them is from a shuffled set-up.
static bool write_castlings(Writer *writer, Side side, uint32_t rights) {
    const Castling *castlings = writer->variant->castlings[side];
    const Castling *told = NULL;
    bool any_shuffled = false;
    for (int i = 0; i < writer->variant->castling_count[side]; i++) {
        const Castling *castling = &castlings[i];
        if (!(castling->right & rights) || lands_alike(castling, told))
            continue;
        book_item(writer->book, BLOCK_ITEM, side_name(side),
                  (castling->shuffled ? tell_shuffled : tell_castling)(writer, castling));
        any_shuffled = any_shuffled || castling->shuffled;
        told = castling;
    }
    if (told == NULL)
        book_item(writer->book, BLOCK_ITEM, side_name(side), "He cannot castle.");
    return any_shuffled;
}

static bool are_images(Writer *writer, const Castling *white, const Castling *black,
                       uint32_t rights) {
    const Board *board = writer->board;
    const Right *a = &writer->variant->rights[__builtin_ctz(white->right)];
    const Right *b = &writer->variant->rights[__builtin_ctz(black->right)];
    return !white->shuffled && (white->right & rights) && (black->right & rights) &&
           a->king != NO_MAN && a->partner != NO_MAN && b->king == a->king + 1 &&
           b->partner == a->partner + 1 &&
           writer->variant->pieces[a->king].royal == writer->variant->pieces[b->king].royal &&
           board->mirror[white->king_from] == black->king_from &&
           board->mirror[white->king_to] == black->king_to &&
           board->mirror[white->partner_from] == black->partner_from &&
           board->mirror[white->partner_to] == black->partner_to &&
           set_equal(board_mirror_cells(board, white->empty), black->empty) &&
           set_equal(board_mirror_cells(board, white->crossed), black->crossed);
}

// A long list is not given twice.
static bool black_follows(Writer *writer, uint32_t rights) {
    const Variant *variant = writer->variant;
    int count = variant->castling_count[WHITE];
    bool follows = count > 2 && count == variant->castling_count[BLACK];
    for (int i = 0; follows && i < count; i++)
        follows = are_images(writer, &variant->castlings[WHITE][i], &variant->castlings[BLACK][i],
                             rights);
    return follows;
}

void rules_castling(Writer *writer) {
    const Variant *variant = writer->variant;
    uint32_t rights = variant->right_count > 0 ? starting_rights(variant) : 0;
    if (rights == 0)
        return;
    book_section(writer->book, 1, "Castling", NO_MAN);
    book_paragraph(writer->book, "A player may castle, moving two men in one turn, as long as "
                                 "neither of them has moved or been captured.");
    bool any_shuffled = write_castlings(writer, WHITE, rights);
    int start = variant->castling_count[WHITE] > 0 ? variant->castlings[WHITE]->king_from : 0;
    if (black_follows(writer, rights))
        book_item(
            writer->book, BLOCK_ITEM, side_name(BLACK),
            PHRASE(writer, "He castles in the same ways on his own side, with %s for %s and so on.",
                   variant->board.name[variant->board.mirror[start]], variant->board.name[start]));
    else
        any_shuffled |= write_castlings(writer, BLACK, rights);
    if (any_shuffled)
        book_paragraph(
            writer->book,
            "The two may start anywhere on the rank where they land, so one of them may "
            "stay where he is. No other man may stand on a cell that either crosses or "
            "lands on. The royal man may not start on, cross or land on a cell that is attacked.");
    if (any_shuffled && (variant->royal_count[WHITE] > 1 || variant->royal_count[BLACK] > 1))
        book_paragraph(writer->book, "A player loses such castling once any of his royal men has "
                                     "moved or been captured.");
    if (variant->only_last_royal)
        book_paragraph(writer->book, "While a player has two or more royal men, attacks do not "
                                     "hinder his castling.");
}
