#include "support/round_trips.h"

#include "notation/fen/fen.h"
#include "notation/move_text.h"
#include "notation/pgn/pgn.h"
#include "support/games.h"

enum { ALL_MOVES_EVERY = 16, MOST_MOVES = 50 };

static void check_fen(const Position *position) {
    Text fen = {0};
    fen_write(position, &fen);
    Position again = position_from(position->variant, text_string(&fen));
    Countdown countdown = position->state.countdown; // takes the field of the quiet plies
    if (position_key(&again) != position_key(position) ||
        (countdown.limit == 0 && again.state.quiet_plies != position->state.quiet_plies) ||
        again.state.countdown.limit != countdown.limit ||
        again.state.countdown.plies != countdown.plies ||
        again.state.move_number != position->state.move_number ||
        position_moves_left(&again) != position_moves_left(position))
        fail_msg("%s: %s reads back as another position", position->variant->name, fen.data);
    text_free(&fen);
}

static void check_move_text(const Position *position, Move move,
                            void (*write)(const Position *, Move, Text *)) {
    Text text = {0};
    write(position, move, &text);
    Move again = NO_MOVE;
    Fault fault = {.message = "it reads back as another move"};
    if (!move_read(position, text_string(&text), &again, &fault) || again != move) {
        text_add(&text, " in ");
        fen_write(position, &text);
        fail_msg("%s, %s: %s", position->variant->name, text_string(&text), fault.message);
    }
    text_free(&text);
}

static void check_move_texts(const Position *position, const Move *moves, int count) {
    // Naming one lists them all, so a long list gets fewer tried.
    for (int i = 0; i < count; i += 1 + (count / MOST_MOVES) * (count / MOST_MOVES)) {
        check_move_text(position, moves[i], coordinates_write);
        check_move_text(position, moves[i], san_write);
    }
}

void check_backward(Game *game) {
    check_fen(&game->position);
    while (game->plies > 0) {
        Move played = game_last_move(game);
        assert_true(game_undo(game));
        check_fen(&game->position);
        if (game->plies % ALL_MOVES_EVERY == 0)
            check_move_texts(&game->position, game->legal, game->legal_count);
        else
            check_move_texts(&game->position, &played, 1);
    }
    assert_int_equal(position_key(&game->position), position_key(&game->start));
}

static bool is_same_visit(const Visit *a, const Visit *b) {
    return a->key == b->key && a->move == b->move && a->earlier == b->earlier &&
           a->same == b->same && a->times == b->times && a->checks == b->checks;
}

void check_pgn(const Game *game) {
    Text pgn = {0};
    pgn_write(game, NULL, &pgn);
    SavedGame saved;
    Diagnostics diagnostics = {0};
    if (!pgn_read(&(PgnRequest){.name = "random.pgn", .text = pgn.data}, &saved, &diagnostics))
        fail_msg("%s, in\n%s", diagnostics.items[0].message, text_string(&pgn));
    assert_int_equal(saved.record->game->plies, game->plies);
    assert_memory_equal(saved.record->game->moves, game->moves, game->plies * sizeof *game->moves);
    for (int ply = 0; ply <= game->plies; ply++)
        assert_true(
            is_same_visit(&saved.record->game->cycles.visits[ply], &game->cycles.visits[ply]));
    assert_string_equal(verdict_score(game_verdict(saved.record->game)),
                        verdict_score(game_verdict(game)));
    saved_game_free(&saved);
    diagnostics_free(&diagnostics);
    text_free(&pgn);
}
