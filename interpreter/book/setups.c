// The set-ups in words and pictures.
#include "book/chapters.h"
#include "draw/svg/board_svg.h"
#include "game/shuffle.h"
#include "notation/open.h"

#include <string.h>

// "a king, two rooks and eight pawns", or "".
static const char *list_men(Writer *writer, const Position *position, Side side, bool in_hand) {
    Phrases men = {0};
    for (int type = 1; type <= writer->variant->declared_types; type++) {
        Man man = man_of(type, side);
        TypeSet forms = writer->variant->pieces[man].forms;
        int count = in_hand ? position_held(position, side, forms)
                            : set_count(position_men_of_types(position, side, forms));
        if (count == 1)
            phrases_add(writer, &men, phrase_a_man(writer, man));
        else if (count > 1)
            phrases_add(writer, &men, phrase_men(writer, count, man));
    }
    return phrases_list(writer, &men, "and");
}

static const char *tell_hands(Writer *writer, const Position *position) {
    Phrases sentences = {0};
    for (Side side = WHITE; side < SIDES; side++) {
        const char *men = list_men(writer, position, side, true);
        if (men[0] != '\0')
            phrases_add(writer, &sentences,
                        PHRASE(writer, " %s has %s in hand.", side_name(side), men));
    }
    return phrases_join(writer, &sentences, "");
}

static void write_armies(Writer *writer, const Position *position) {
    const char *white = list_men(writer, position, WHITE, false);
    const char *black = list_men(writer, position, BLACK, false);
    if (strcmp(white, black) != 0 && white[0] != '\0' && black[0] != '\0')
        book_paragraph(
            writer->book,
            PHRASE(writer, "The armies differ. White has %s. Black has %s.", white, black));
}

static void write_shuffle(Writer *writer) {
    const Shuffle *shuffle = &writer->variant->shuffle;
    writer->side = WHITE;
    Phrases sentences = {0};
    phrases_add(writer, &sentences,
                PHRASE(writer,
                       "Before the game, White's men %s are shuffled at random, and "
                       "Black's are placed as their mirror image.",
                       writer_names_zone(writer, shuffle->cells)
                           ? phrase_in_zone(writer, shuffle->cells)
                           : PHRASE(writer, "on %s", phrase_cells(writer, shuffle->cells, "and"))));
    Phrases order = {0};
    for (int i = 0; i < shuffle->order_count; i++)
        phrases_add(writer, &order, phrase_man(writer, man_of(shuffle->order[i], WHITE)));
    if (order.count > 1)
        phrases_add(writer, &sentences,
                    PHRASE(writer, "From %s %c on, these keep their order: %s.",
                           board_file_word(writer->board),
                           writer->board->letters[writer->board->lettered.first],
                           phrases_join(writer, &order, ", ")));
    for (int type = 1; type <= writer->variant->declared_types; type++)
        if (types_have(shuffle->apart, type))
            phrases_add(writer, &sentences,
                        PHRASE(writer, "No %s may start where another could ever get to.",
                               phrase_man(writer, man_of(type, WHITE))));
    book_paragraph(writer->book, phrases_join(writer, &sentences, " "));
}

static const char *caption_setup(Writer *writer, int index, Side first, Side usual) {
    const Variant *variant = writer->variant;
    if (index == 0 && variant_shuffles(variant))
        return "One of the shuffled set-ups.";
    if (index == 0)
        return variant->setup_count > 1 ? "The standard set-up." : "The set-up.";
    return PHRASE(writer, "The set-up called \"%s\"%s.",
                  phrase_one_line(writer, variant->setups[index].name),
                  first == usual ? "" : PHRASE(writer, ", in which %s starts", side_name(first)));
}

void rules_setups(Writer *writer) {
    const Variant *variant = writer->variant;
    book_section(writer->book, 1, "The set-up", NO_MAN);
    Side usual = WHITE;
    for (int i = 0; i < variant->setup_count; i++) {
        Position position;
        Fault fault;
        if (!setup_position(variant, variant->setups[i].name, NULL, &position, &fault)) {
            writer->failed = true; // variant_open has read it, so only memory can be at fault
            return;
        }
        if (i == 0) {
            usual = position.state.side;
            if (variant_shuffles(variant))
                write_shuffle(writer);
            book_paragraph(
                writer->book,
                PHRASE(writer, "The men %sstart as shown%s. %s moves first.",
                       variant_shuffles(variant) ? "might " : "",
                       variant->setup_count > 1
                           ? ", in the standard set-up unless the players agree on another"
                           : "",
                       side_name(usual)));
            write_armies(writer, &position);
        }
        Scene scene;
        scene_of_position(&scene, &position, NO_MOVE);
        book_figure(writer->book, &scene,
                    PHRASE(writer, "%s%s", caption_setup(writer, i, position.state.side, usual),
                           tell_hands(writer, &position)));
    }
}

CellSet rules_home(const Variant *variant, Man man) {
    CellSet cells = set_none();
    for (int i = 0; i < variant->setup_count; i++) {
        Man men[MAX_CELLS];
        uint8_t hand[MAX_MEN];
        variant_setup_men(variant, &variant->setups[i], men, hand);
        for (int cell = 0; cell < variant->board.cell_count; cell++)
            if (men[cell] != NO_MAN && variant->pieces[men[cell]].base == man)
                set_add(&cells, cell);
    }
    return cells;
}
