// The zones that the rules have gone by, and those that pictures of the board show.
#include "book/chapters.h"

static const char *tell_cells(Writer *writer, const Landmark *landmark) {
    const char *cells[SIDES];
    for (Side side = WHITE; side < SIDES; side++)
        cells[side] = phrase_cells(writer, landmark->cells[side], "and");
    if (landmark->name == NULL)
        return PHRASE(writer, "Pictures of the board pick out %s.", cells[WHITE]);
    if (set_equal(landmark->cells[WHITE], landmark->cells[BLACK]))
        return PHRASE(writer, "For both sides, %s.", cells[WHITE]);
    return PHRASE(writer, "For White, %s; for Black, %s.", cells[WHITE], cells[BLACK]);
}

// "between ranks 5 and 6" if the zones are made of whole ranks; or else "".
static const char *word_crossings(Writer *writer, const Landmark *landmark) {
    const Board *board = writer->board;
    if (board->shape != SHAPE_FLAT || board->rank_edges != EDGE_CLOSED)
        return "";
    Phrases crossings = {0};
    unsigned below = 0; // a bit for each side whose zone has the rank before
    for (int rank = 0; rank < board->ranks; rank++) {
        CellSet cells =
            set_and(board->cells, board_box(board, (Stretch){0, MAX_CELLS}, (Stretch){rank, rank},
                                            (Stretch){0, MAX_CELLS}));
        unsigned here = 0;
        for (Side side = WHITE; side < SIDES; side++) {
            if (set_meets(cells, landmark->cells[side]) != set_within(cells, landmark->cells[side]))
                return "";
            here |= (unsigned)set_meets(cells, landmark->cells[side]) << side;
        }
        if (rank > 0 && here != below)
            phrases_add(writer, &crossings,
                        PHRASE(writer, "between ranks %s and %s",
                               board_rank_label(board, rank - 1).text,
                               board_rank_label(board, rank).text));
        below = here;
    }
    return phrases_join(writer, &crossings, ", and ");
}

static void add_entry(Writer *writer, const char *name, const char *text, Landmark swatch) {
    bool has_colour = swatch.fills[COLOUR_LIGHT] != NULL || swatch.line != NULL;
    book_block(
        writer->book,
        (Block){.kind = BLOCK_ITEM,
                .lead = name != NULL ? phrase_capital(writer, phrase_one_line(writer, name)) : NULL,
                .text = text,
                .swatch =
                    has_colour ? arena_copy(writer->arena, &swatch, 1, sizeof swatch) : NULL});
}

static void write_landmark(Writer *writer, const Landmark *landmark) {
    const char *text =
        phrase_one_line(writer, PHRASE(writer, "%s %s", tell_cells(writer, landmark),
                                       landmark->about != NULL ? landmark->about : ""));
    Landmark area = *landmark;
    area.line = landmark->edge != NULL ? NULL : landmark->line;
    area.edge = NULL;
    add_entry(writer, landmark->name, text, area);
    if (landmark->edge == NULL)
        return;
    const char *crossings = word_crossings(writer, landmark);
    add_entry(writer, landmark->edge,
              PHRASE(writer, "It runs %s.",
                     crossings[0] != '\0' ? crossings : "along the edge of those cells"),
              (Landmark){.line = landmark->line, .edge = landmark->edge});
}

static bool is_told(const Writer *writer, int index) {
    const Landmark *landmark = &writer->variant->landmarks[index];
    return set_any(set_or(landmark->cells[WHITE], landmark->cells[BLACK])) &&
           (writer->named[index] || landmark->about != NULL || landmark->edge != NULL ||
            landmark->fills[COLOUR_LIGHT] != NULL || landmark->line != NULL);
}

void rules_landmarks(Writer *writer) {
    const Variant *variant = writer->variant;
    writer->voice = VOICE_ONE_SIDE;
    bool any = false;
    bool differ = false;
    for (int i = 0; i < variant->landmark_count; i++) {
        any = any || is_told(writer, i);
        differ = differ || (writer->named[i] && !set_equal(variant->landmarks[i].cells[WHITE],
                                                           variant->landmarks[i].cells[BLACK]));
    }
    if (any)
        book_paragraph(writer->book, PHRASE(writer, "Some parts of the board are set apart.%s",
                                            differ ? " A rule that names one means the cells given "
                                                     "here for the side that it speaks of."
                                                   : ""));
    for (int i = 0; i < variant->landmark_count; i++)
        if (is_told(writer, i))
            write_landmark(writer, &variant->landmarks[i]);
}
