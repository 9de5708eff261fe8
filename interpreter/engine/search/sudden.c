#include "engine/search/sudden.h"

#include "game/moves.h"

static bool wins(Position *position, Move move, Move *scratch) {
    Side side = position->state.side;
    Undo undo;
    position_make(position, move, &undo);
    bool has_won = ending_is_near(position) &&
                   outcome_for(ending_on_board(position, scratch), side) == RESULT_WIN;
    position_unmake(position, &undo);
    return has_won;
}

// The room after the moves is scratch.
static bool has_win_among(Searcher *searcher, Move *moves, int count) {
    for (int i = 0; i < count; i++) {
        if (wins(&searcher->position, moves[i], moves + count)) {
            searcher->lines[searcher->ply + 1].length = 0;
            searcher_extend_line(searcher, moves[i]);
            return true;
        }
    }
    return false;
}

bool finds_sudden_win(Searcher *searcher) {
    const Evaluator *evaluator = searcher->evaluator;
    Position *position = &searcher->position;
    if (!evaluator->threatens_win(searcher->values, position, position->state.side) ||
        searcher->moves_size - searcher->moves_used < 2 * position->variant->max_moves)
        return false;
    Move *moves = searcher_scratch(searcher);
    if (has_win_among(searcher, moves, moves_generate_noisy(position, moves)))
        return true;
    int count = moves_generate(position, moves);
    return has_win_among(searcher, moves,
                         evaluator->sift_forcing(searcher->values, position, moves, count));
}
