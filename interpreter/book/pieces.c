// A section for each piece.
#include "book/moves/ways.h"

#include <string.h>

// A piece's words for each side, as tell_piece last put them.
typedef struct {
    int type;
    struct {
        const char *subject;  // "the rook", or "White's rook" where the sides differ
        Phrases moves;        // none if the side has no such piece
        const char *standing; // royalty, promotion and its fate, for book_lines
    } of[SIDES];
} Account;

static const char *tell_confines(Writer *writer, Man man) {
    const Variant *variant = writer->variant;
    CellSet within = variant->pieces[man].within;
    if (set_equal(within, writer->board->cells))
        return "";
    if (set_within(rules_home(variant, man), within) && !rules_is_promoted_to(variant, man) &&
        variant_promises(variant, PROMISE_ONLY_REMOVES | PROMISE_PATHS_SAY_ALL) &&
        writer_names_zone(writer, within))
        return PHRASE(writer, "It never leaves %s.", phrase_zone(writer, within, "and"));
    return PHRASE(writer, "Its moves must end %s.", phrase_in_zone(writer, within));
}

static const char *tell_standing(Writer *writer, Man man) {
    const Variant *variant = writer->variant;
    Phrases powers = {0};
    phrases_add(writer, &powers, tell_confines(writer, man));
    if (variant->pieces[man].royal)
        phrases_add(writer, &powers,
                    PHRASE(writer,
                           "It is royal: %sit is never captured, %sand may not be left attacked.",
                           variant->only_last_royal ? "once its side has no other, " : "",
                           phrase_remarks(writer, TOPIC_ROYAL, man)));
    const char *standing = PHRASE(writer, "%s%s", phrases_join(writer, &powers, " "),
                                  phrase_remarks(writer, TOPIC_PIECE, man));
    Phrases changes = {0};
    phrases_add(writer, &changes, rules_promotion(writer, man));
    phrases_add(writer, &changes, rules_fate(writer, man));
    return PHRASE(writer, "%s\n%s", standing, phrases_join(writer, &changes, " "));
}

static const char *tell_piece(Writer *writer, void *subject) {
    Account *account = subject;
    Side side = writer->side;
    Man man = man_of(account->type, side);
    if (writer->variant->pieces[man].absent)
        return "";
    const char *name = phrase_man(writer, man);
    account->of[side].subject = writer->voice == VOICE_ONE_SIDE
                                    ? PHRASE(writer, "%s's %s", side_name(side), name)
                                    : PHRASE(writer, "the %s", name);
    account->of[side].moves = rules_moves(writer, man, account->of[side].subject);
    account->of[side].standing = tell_standing(writer, man);
    return PHRASE(writer, "%s %s %s", name, phrases_join(writer, &account->of[side].moves, " "),
                  account->of[side].standing);
}

static void write_piece(Writer *writer, const Account *account, Side side) {
    const Phrases *moves = &account->of[side].moves;
    if (moves->count > MOST_WAYS_IN_PROSE) {
        book_paragraph(writer->book, PHRASE(writer, "%s has these moves:",
                                            phrase_capital(writer, account->of[side].subject)));
        for (size_t i = 0; i < moves->count; i++)
            book_item(writer->book, BLOCK_ITEM, NULL, moves->items[i]);
    } else {
        book_paragraph(writer->book, phrases_join(writer, moves, " "));
    }
    book_lines(writer->book, account->of[side].standing);
}

// "Rook (R)", or with both names if the sides have one each.
static const char *title_of(Writer *writer, int type) {
    Phrases names = {0};
    for (Side side = WHITE; side < SIDES; side++) {
        const Piece *piece = &writer->variant->pieces[man_of(type, side)];
        if (!piece->absent && (names.count == 0 || strcmp(names.items[0], piece->name) != 0))
            phrases_add(writer, &names, piece->name);
    }
    return PHRASE(writer, "%s (%s)", phrase_one_line(writer, phrases_join(writer, &names, " / ")),
                  facts_letter(writer, type));
}

// The designer's own words, once if they are the same for both sides.
static void write_about(Writer *writer, int type) {
    const Piece *pieces = &writer->variant->pieces[man_of(type, WHITE)];
    const char *about[SIDES];
    for (Side side = WHITE; side < SIDES; side++)
        about[side] = pieces[side].about != NULL ? phrase_one_line(writer, pieces[side].about) : "";
    bool is_one = strcmp(about[WHITE], about[BLACK]) == 0;
    for (Side side = WHITE; side < (is_one ? BLACK : SIDES); side++)
        if (about[side][0] != '\0')
            book_paragraph(writer->book,
                           is_one || pieces[side_other(side)].absent
                               ? about[side]
                               : PHRASE(writer, "%s's: %s", side_name(side), about[side]));
}

static void write_type(Writer *writer, int type) {
    Account account = {.type = type};
    const char *told[SIDES];
    int count = writer_tell_sides(writer, tell_piece, &account, told);
    if (count == 1 && told[WHITE][0] == '\0')
        return;
    book_section(writer->book, 2, title_of(writer, type),
                 man_of(type, told[WHITE][0] != '\0' ? WHITE : BLACK));
    write_about(writer, type);
    for (Side side = WHITE; (int)side < count; side++) {
        if (told[side][0] != '\0')
            write_piece(writer, &account, side);
        else
            book_paragraph(writer->book,
                           PHRASE(writer, "Only %s has this piece.", side_name(side_other(side))));
    }
    facts_write(writer, type);
    for (Side side = WHITE; (int)side < count; side++)
        if (told[side][0] != '\0')
            rules_diagrams(writer, man_of(type, side),
                           count == 1 ? "the " : PHRASE(writer, "%s's ", side_name(side)));
}

void rules_pieces(Writer *writer) {
    book_section(writer->book, 1, "The pieces", NO_MAN);
    book_paragraph(
        writer->book,
        "Each diagram shows where a man can go, on a board that is otherwise open. He is "
        "White's, unless the caption says otherwise.");
    facts_find(writer);
    facts_explain(writer);
    for (int type = 1; type <= writer->variant->declared_types; type++)
        write_type(writer, type);
}
