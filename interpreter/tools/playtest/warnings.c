#include "tools/playtest/warnings.h"

#include "compile/board/travel.h"
#include "game/moves.h"
#include "notation/move_text.h"
#include "words/describe.h"

enum { MOST_WORDS_BYTES = 60 }; // for a set of cells; past this they are only counted

typedef struct {
    const RuleSet *set;
    const Position *start;
    const Variant *variant;
    Text message;
    bool failed;
    WarningSink *sink;
    void *context;
} Inspection;

static void warn(Inspection *inspection, Warning warning, int type) {
    inspection->failed |= inspection->message.failed;
    if (!inspection->failed)
        inspection->sink(warning, type, text_string(&inspection->message), inspection->context);
    text_clear(&inspection->message);
}

static void find_forced_win(Inspection *inspection, Engine *engine, const SearchOptions *probe) {
    const Position *start = inspection->start;
    Game *game = game_new(start);
    SearchReport report = {0};
    inspection->failed |= game == NULL || !engine_search(engine, game, probe, &report);
    game_free(game);
    if (report.mate == 0)
        return;
    Side winner = report.mate > 0 ? start->state.side : side_other(start->state.side);
    text_printf(&inspection->message, "%s can force a win in %d move%s%s: ", side_name(winner),
                abs(report.mate), plural(abs(report.mate)),
                inspection->set->shuffle ? " from the unshuffled set-up" : "");
    line_write(start, report.line, report.line_length, &inspection->message);
    warn(inspection, WARNING_FORCED_WIN, NO_PIECE);
}

// Calls `say` for each side that has such cells; but only for White if Black's are their mirror.
static void warn_of_cells(Inspection *inspection, Warning warning, const CellSet cells[SIDES],
                          void (*say)(Inspection *, Man, CellSet), int type) {
    bool alike =
        set_equal(board_mirror_cells(&inspection->variant->board, cells[WHITE]), cells[BLACK]);
    for (Side side = WHITE; side < (alike ? BLACK : SIDES); side++) {
        if (!set_any(cells[side]))
            continue;
        say(inspection, man_of(type, side), cells[side]);
        text_add(&inspection->message, alike ? "; Black's likewise." : ".");
        warn(inspection, warning, type);
    }
}

static void say_undefended(Inspection *inspection, Man owner, CellSet cells) {
    Text *message = &inspection->message;
    text_printf(message, "Undefended in the set-up: %s's ", side_name(man_side(owner)));
    for (int i = 0, count = set_count(cells); i < count; i++) {
        int cell = set_pop(&cells);
        describe_separator(i, count, "and", message);
        describe_man(inspection->variant, inspection->start->board[cell], message);
        text_printf(message, " on %s", inspection->variant->board.name[cell]);
    }
}

static void find_undefended(Inspection *inspection) {
    const Position *start = inspection->start;
    CellSet loose[SIDES] = {set_none(), set_none()};
    for (Side side = WHITE; side < SIDES && variant_anyone_can(start->variant, MODE_CAPTURE);
         side++) {
        for (CellSet men = set_minus(start->army[side], position_royals(start, side));
             set_any(men);) {
            int cell = set_pop(&men);
            if (set_any(set_minus(moves_attackers(start, cell, side), set_of(cell))))
                continue;
            int type = man_type(start->board[cell]);
            if (silence_covers_playtest(start->variant, WARNING_UNDEFENDED, type))
                inspection->sink(WARNING_UNDEFENDED, type, NULL, inspection->context);
            else
                set_add(&loose[side], cell);
        }
    }
    warn_of_cells(inspection, WARNING_UNDEFENDED, loose, say_undefended, NO_PIECE);
}

// Where the men of a piece can stand before they move as usual.
static CellSet first_cells(const Inspection *inspection, Man man) {
    const Variant *variant = inspection->variant;
    const Piece *piece = &variant->pieces[man];
    Side side = man_side(man);
    CellSet homes = position_men_of_types(inspection->start, side, piece->forms);
    CellSet shuffled = side == WHITE ? variant->shuffle.cells
                                     : board_mirror_cells(&variant->board, variant->shuffle.cells);
    if (inspection->set->shuffle && set_meets(homes, shuffled))
        homes = set_or(homes, shuffled);
    CellSet cells = homes;
    for (CellSet rest = homes; piece->unmoved_form != NO_MAN && set_any(rest);)
        cells =
            set_or(cells, paths_stops(variant->pieces[piece->unmoved_form].paths[set_pop(&rest)],
                                      MODE_BOTH));
    for (int i = 0; i < variant->castling_count[side]; i++) {
        const Castling *castling = &variant->castlings[side][i];
        if (set_has(homes, castling->king_from))
            set_add(&cells, castling->king_to);
        if (set_has(homes, castling->partner_from))
            set_add(&cells, castling->partner_to);
    }
    if (variant->captures.to_hand ? !piece->royal : inspection->start->hand[man] > 0)
        cells = set_or(cells, piece->drop.cells);
    return cells;
}

// Like a pawn, he moves but can never be back where he began, and so is not meant to go everywhere.
static bool only_advances(const CellSet steps[MAX_CELLS], CellSet homes) {
    int home = set_first(homes);
    CellSet away = set_minus(steps[home], set_of(home)); // a shot or a pass leads nowhere
    return set_any(away) && !set_has(travel_closure(steps, away), home);
}

// Whether a rule can take a man where his paths do not.
static bool men_stray(const Variant *variant) {
    bool stray = !variant_promises(variant, PROMISE_MOVERS_STAY);
    FOR_EACH_RULE(rule, variant->rules)
        stray |= rule->family->carrying != NULL ||
                 (rule->family->adding != NULL && rule->most_added > 0);
    return stray;
}

static CellSet beyond_reach(const Inspection *inspection, Man man) {
    const Board *board = &inspection->variant->board;
    const Piece *piece = &inspection->variant->pieces[man];
    CellSet homes = position_men_of_types(inspection->start, man_side(man), piece->forms);
    if (!set_any(homes) || men_stray(inspection->variant))
        return set_none();
    CellSet steps[MAX_CELLS];
    travel_steps(inspection->variant, man, steps);
    if (only_advances(steps, homes) ||
        (piece->promotion.count > 0 && edges_meet(board->rank_edges)))
        return set_none();
    CellSet cells = set_minus(board->cells, travel_closure(steps, first_cells(inspection, man)));
    for (int cell = board->grid_cells; cell < board->cell_count; cell++)
        set_remove(&cells, cell);
    return cells;
}

static void say_unreachable(Inspection *inspection, Man man, CellSet cells) {
    const Board *board = &inspection->variant->board;
    Text *message = &inspection->message;
    Text words = {0};
    describe_cells(board, cells, "and", &words);
    text_printf(message, "%d of the %d cells", set_count(cells), set_count(board->cells));
    if (words.length <= MOST_WORDS_BYTES)
        text_printf(message, " (%s)", text_string(&words));
    text_add(message, " can never be reached by any ");
    describe_man(inspection->variant, man, message);
    text_printf(message, " in %s's set-up", side_name(man_side(man)));
    message->failed |= words.failed;
    text_free(&words);
}

bool warnings_find(const RuleSet *set, Engine *engine, const SearchOptions *probe,
                   WarningSink *sink, void *context) {
    Inspection inspection = {set, &set->start, set->start.variant, .sink = sink,
                             .context = context};
    find_forced_win(&inspection, engine, probe);
    if (!set->shuffle && !inspection.variant->has_far_victims)
        find_undefended(&inspection);
    for (int type = 1; type <= inspection.variant->declared_types; type++) {
        CellSet cells[SIDES] = {beyond_reach(&inspection, man_of(type, WHITE)),
                                beyond_reach(&inspection, man_of(type, BLACK))};
        warn_of_cells(&inspection, WARNING_UNREACHABLE, cells, say_unreachable, type);
    }
    text_free(&inspection.message);
    return !inspection.failed;
}
