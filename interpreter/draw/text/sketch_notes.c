// The words beside a text board.
#include "base/words.h"
#include "draw/highlight.h"
#include "draw/rim.h"
#include "draw/text/sketch.h"
#include "words/describe.h"

#include <string.h>

static bool is_familiar(const Piece *piece) {
    static const struct {
        char letter;
        const char *name;
    } chessmen[] = {{'K', "King"},   {'Q', "Queen"},  {'R', "Rook"},
                    {'B', "Bishop"}, {'N', "Knight"}, {'P', "Pawn"}};
    for (size_t i = 0; i < sizeof chessmen / sizeof *chessmen; i++)
        if (piece->shown_as == chessmen[i].letter && word_equal(piece->name, chessmen[i].name))
            return true;
    return false;
}

static bool is_in_play(const Position *position, int man) {
    return set_any(position->men[man]) || position->hand[man] > 0;
}

// As White would have him.
static Symbol symbol_of(const Variant *variant, int man) {
    Symbol symbol = sketch_symbol(variant, (Man)man);
    symbol.text[symbol.text[0] == '+'] = variant->pieces[man].shown_as;
    return symbol;
}

static bool is_listed_before(const Position *position, int man) {
    const Variant *variant = position->variant;
    for (int other = FIRST_MAN; other < man; other++)
        if (is_in_play(position, other) &&
            strcmp(symbol_of(variant, other).text, symbol_of(variant, man).text) == 0 &&
            strcmp(variant->pieces[other].name, variant->pieces[man].name) == 0)
            return true;
    return false;
}

static void note_pieces(const Position *position, Text *out) {
    const Variant *variant = position->variant;
    for (int man = FIRST_MAN; man < variant->man_end; man++) {
        const Piece *piece = &variant->pieces[man];
        char sign = highlight_promotion(piece);
        if (!is_in_play(position, man) || (is_familiar(piece) && sign == '\0') ||
            is_listed_before(position, man))
            continue;
        text_printf(out, "%s  ", symbol_of(variant, man).text);
        text_add_printable(out, piece->name);
        if (sign == '~' && piece->captured_as != NO_MAN)
            text_printf(out, ", but %s when captured", symbol_of(variant, piece->captured_as).text);
        text_add(out, "\n");
    }
    if (set_any(position->men[WALL]) && variant->walls_are_holes) {
        text_add(out, "Gaps are cells that have vanished\n");
    } else if (set_any(position->men[WALL])) {
        text_printf(out, "%s  ", sketch_symbol(variant, WALL).text);
        text_add_printable(out, variant->pieces[WALL].name);
        text_add(out, "\n");
    }
}

// Moves that end where they began would look alike.
static const char *last_move_words(Move move) {
    if (move_kind(move) == MOVE_DROP)
        return ", a drop";
    if (move_kind(move) == MOVE_SWAP)
        return ", a swap";
    if (move_kind(move) == MOVE_LEAVE)
        return ", which left the board";
    if (move_from(move) != move_to(move) || move_kind(move) == MOVE_CASTLING ||
        move_kind(move) == MOVE_PASS)
        return "";
    if (move_via_count(move) == 0 && move_promotion(move) != 0)
        return ", a promotion";
    return move_via_count(move) > 0 ? ", there and back" : ", which went nowhere";
}

static void note_carries(const Sketch *sketch, Text *out) {
    const Effects *effects = &sketch->options.effects;
    for (const Carry *carry = effects->carried; carry < effects->carried + effects->carried_count;
         carry++)
        text_printf(out,
                    carry->is_reborn ? "Taken on %s, reborn on %s\n" : "Went on from %s to %s\n",
                    sketch->board->name[carry->from], sketch->board->name[carry->to]);
}

static void note_marks(const Sketch *sketch, Text *out) {
    if (!sketch->options.colour)
        text_add(out, "Capitals are White's\n");
    if (sketch->has_headings)
        text_printf(out, "%s  which way it heads\n", sketch->options.unicode ? "↑↓" : "^v");
    if (set_any(sketch->moved))
        text_printf(out, "[]  the last move%s\n", last_move_words(sketch->options.last_move));
    else if (move_kind(sketch->options.last_move) == MOVE_PASS)
        text_printf(out, "%s has passed\n", side_name(side_other(sketch->position->state.side)));
    note_carries(sketch, out);
    if (set_any(set_minus(sketch->options.effects.converted, sketch->moved)))
        text_add(out, "{}  changed by that move\n");
    if (set_any(sketch->options.swept))
        text_printf(out, "*  %s\n", highlight_swept_words(sketch->position->variant)->legend);
    if (set_any(sketch->frozen))
        text_add(out, "<>  frozen\n");
    if (set_any(sketch->checked))
        text_add(out, "!!  in check\n");
}

static void note_outlines(const Sketch *sketch, Text *out) {
    const Board *board = sketch->board;
    const Colours *colours = &sketch->position->variant->colours;
    for (int i = 0; i < colours->outline_count; i++) {
        bool is_ruled = sketch_is_ruled(board, &colours->outlines[i]);
        const Landmark *landmark = colours->outlines[i].landmark;
        text_add(out, !is_ruled ? ":  " : sketch->options.unicode ? "──  " : "--  ");
        text_add(out, is_ruled && landmark->edge == NULL ? "edge of " : "");
        const char *name = landmark->name != NULL ? landmark->name : landmark->key;
        text_add_printable(out, is_ruled && landmark->edge != NULL ? landmark->edge : name);
        text_add(out, "\n");
    }
}

// One cell of the last file or rank, and where the step beyond it leads.
static void add_example(const Board *board, bool of_files, Text *out) {
    for (int i = 0; i < (of_files ? board->ranks : board->files); i++) {
        int cell = of_files ? board_cell(board, board->files - 1, i)
                            : board_cell(board, i, board->ranks - 1);
        int to = board_step(board, cell, (Vector){.files = of_files, .ranks = !of_files});
        if (set_has(board->cells, cell) && to != NO_CELL) {
            text_printf(out, ": %s leads to %s", board->name[cell], board->name[to]);
            return;
        }
    }
}

static void note_edges(const Sketch *sketch, bool of_files, Text *out) {
    static const char *const WAYS[] = {[EDGE_JOINED] = "are joined",
                                       [EDGE_FLIPPED] = "are joined with a twist",
                                       [EDGE_POLES] = "lie round the poles",
                                       [EDGE_BOUNCE] = "turn a slanting path back"};
    const Board *board = sketch->board;
    Edge edges = of_files ? board->file_edges : board->rank_edges;
    if (edges == EDGE_CLOSED || (sketch->is_track && !of_files))
        return;
    BoardLabel first = of_files ? board_file_label(board, 0) : board_rank_label(board, 0);
    BoardLabel last = of_files ? board_file_label(board, board->files - 1)
                               : board_rank_label(board, board->ranks - 1);
    const char *word = of_files ? board_file_word(board) : board_rank_word(board);
    if (!sketch->is_track)
        text_add(out, edges == EDGE_BOUNCE ? "=  " : "~  ");
    if (first.text[0] != '\0' && last.text[0] != '\0')
        text_printf(out, "%ss %s and %s %s", word, first.text, last.text, WAYS[edges]);
    else
        text_printf(out, "the outer %ss %s", word, WAYS[edges]);
    if (edges == EDGE_FLIPPED || edges == EDGE_POLES)
        add_example(board, of_files, out);
    text_add(out, "\n");
}

// Of cells whose own names the grid has no place for.
static void note_names(const Board *board, Text *out) {
    for (int cell = 0; cell < board->grid_cells; cell++)
        if (set_has(board->cells, cell) && board_has_own_name(board, cell) &&
            !rim_names_beside(board, cell))
            text_printf(out, "%s is in %s %d and %s %d, as White counts from 1\n",
                        board->name[cell], board_file_word(board), board_file(board, cell) + 1,
                        board_rank_word(board), board_rank(board, cell) + 1);
}

static void note_borders(const Board *board, Text *out) {
    for (int cell = board->grid_cells; cell < board->cell_count; cell++) {
        text_printf(out, "%s borders ", board->name[cell]);
        describe_cells(board, board->borders[cell - board->grid_cells], "and", out);
        text_add(out, "\n");
    }
}

// Returns whether there are any. A diagram of signs needs no other notes.
static bool note_signs(const Sketch *sketch, Text *out) {
    bool any = false;
    for (int i = 0; i < sketch->options.sign_count; i++) {
        const Sign *sign = &sketch->options.signs[i];
        if (set_any(sign->cells)) {
            text_printf(out, "%c  %s\n", sign->letter, sign->meaning);
            any = true;
        }
    }
    return any;
}

static void note_hand(const Sketch *sketch, Side side, Text *out) {
    const Position *position = sketch->position;
    const char *gap = "";
    text_printf(out, "%s's hand:", side_name(side));
    for (int type = 1; type <= position->variant->type_count; type++) {
        Man man = man_of(type, side);
        if (position->hand[man] == 0)
            continue;
        Symbol shown = sketch_symbol(position->variant, man);
        text_printf(out, "%s %s", gap,
                    highlight_is_disguised(position->variant, man)
                        ? position->variant->pieces[man].symbol
                        : shown.text);
        if (types_have(position->variant->endless, type))
            text_add(out, " (endless)");
        else if (position->hand[man] > 1)
            text_printf(out, " %s%d", sketch->options.unicode ? "×" : "x", position->hand[man]);
        gap = ",";
    }
    text_add(out, *gap == '\0' ? " empty\n" : "\n");
}

void sketch_tray(const Sketch *sketch, Side side, Text *out) {
    const Position *position = sketch->position;
    if (sketch->options.sign_count > 0)
        return;
    if (highlight_has_hands(position->variant, position->hand))
        note_hand(sketch, side, out);
    for (int i = 0; i < position->variant->counter_count; i++) {
        highlight_count(position->variant->counters[i], side, position->counters[i][side], out);
        text_add(out, "\n");
    }
    if (variant_has_points(position->variant)) {
        highlight_points(side, position_points(position, side), out);
        text_add(out, "\n");
    }
}

void sketch_notes(const Sketch *sketch, Text *out) {
    if (sketch->options.legend) {
        note_pieces(sketch->position, out);
        note_marks(sketch, out);
        note_outlines(sketch, out);
    }
    const Board *board = sketch->board;
    if (sketch->options.legend && board->shape == SHAPE_HEX && board->files > 2)
        text_printf(out, "Ranks bend at file %c\n", board->letters[(board->files - 1) / 2]);
    if (note_signs(sketch, out)) {
        if (!sketch->options.legend)
            note_outlines(sketch, out);
        return;
    }
    note_edges(sketch, true, out);
    note_edges(sketch, false, out);
    note_names(sketch->board, out);
    note_borders(sketch->board, out);
}
