#include "tools/starter/starter.h"

#include "base/ascii.h"
#include "base/words.h"
#include "notation/fen/fen.h"
#include "notation/move_text.h"
#include "notation/open.h"

#include <string.h>

typedef enum {
    IDEA_LEAPER,
    IDEA_COMPOUND,
    IDEA_SETUP,
    IDEA_WRAP,
    IDEA_STALEMATE,
    IDEA_GOAL,
    IDEAS
} Idea;

// The ideas from `first` up to the next section's go under one key.
typedef struct {
    Idea first;
    const char *advice, *key;
} Section;

static const Section SECTIONS[] = {
    {IDEA_LEAPER,
     "# Pieces go by their letter. A new letter makes a new piece: put it in `setup`.\n"
     "# A move is a `leap`, a `slide`, a name such as `knight`, or a list of those.\n",
     "pieces:"},
    {IDEA_SETUP,
     "# Where the men start: the highest rank first, White in capitals, a number for\n"
     "# empty cells. Here two kinds of piece have changed places.\n",
     NULL},
    {IDEA_WRAP, "# Join the first file to the last. `files` and `ranks` would set the size.\n",
     NULL},
    {IDEA_STALEMATE, "# How the game ends. A result is for the player to whom it happens.\n",
     "end:"},
    {IDEAS, NULL, NULL},
};

typedef struct {
    const Starter *starter;
    Text ideas[IDEAS]; // a line each, or empty
    Text test;
    int warnings; // that the parent has already
} Draft;

// Quotes only what YAML would misread, and keeps every script as it is.
static void write_text(const char *text, Text *out) {
    size_t length = strlen(text);
    bool is_plain = length > 0 && text[0] != ' ' && text[0] != '-' && text[length - 1] != ' ' &&
                    !word_equal(text, "null");
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++)
        is_plain &= *at >= 0x80 || ascii_is_letter_or_digit(*at) || strchr(" -_./", *at) != NULL;
    text_add(out, is_plain ? "" : "'");
    for (const char *at = text; *at != '\0'; at++)
        text_add_bytes(out, *at == '\'' ? "''" : at, *at == '\'' ? 2 : 1);
    text_add(out, is_plain ? "\n" : "'\n");
}

static void write_section(const Draft *draft, const Section *section, unsigned live, Text *out) {
    bool has_begun = false;
    unsigned own = (1U << section[1].first) - (1U << section->first);
    for (Idea idea = section->first; idea < section[1].first; idea++) {
        if (draft->ideas[idea].length == 0)
            continue;
        if (!has_begun)
            text_printf(out, "\n%s", section->advice);
        if (!has_begun && section->key != NULL)
            text_printf(out, "%s%s\n", (live & own) != 0 ? "" : "#", section->key);
        has_begun = true;
        text_printf(out, "%s%s%s\n", (live >> idea & 1) != 0 ? "" : "#",
                    section->key != NULL ? "  " : "", text_string(&draft->ideas[idea]));
    }
}

// `live` has a bit for each idea that is to be in force, and not a comment.
static void write_file(const Draft *draft, unsigned live, Text *out) {
    text_add(out, "# A chess variant for Ferz. It has every rule of the game that it extends,\n"
                  "# but for those that you write here, from White's side. Black's mirror them.\n"
                  "# To try an idea below, remove the # from the start of each of its lines.\n"
                  "format: 1\nname: ");
    write_text(draft->starter->title, out);
    text_add(out, "extends: ");
    write_text(draft->starter->extends, out);
    for (const Section *section = SECTIONS; section->first < IDEAS; section++)
        write_section(draft, section, live, out);
    text_printf(out,
                "\n# `ferz test` runs these. Each may give a `fen` and `moves` to play, and then\n"
                "# check `legal` and `illegal` moves, or the `result`.\n"
                "tests:\n  - name: the opening\n    %s\n",
                text_string(&draft->test));
}

// The number of warnings, or -1 if the file does not load as meant or fails its test.
static int try_file(const Draft *draft, unsigned live) {
    Text text = {0};
    Diagnostics diagnostics = {0};
    write_file(draft, live, &text);
    Request request = {.name = draft->starter->path, .text = text_string(&text)};
    Variant *variant = text.failed ? NULL : variant_open(&request, &diagnostics);
    bool works = variant != NULL && strcmp(variant->name, draft->starter->title) == 0 &&
                 self_test_run(variant, &variant->tests[0], &diagnostics, NULL);
    int warnings = works ? diagnostics.count : -1;
    variant_free(variant);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return warnings;
}

// Keeps the idea as it now stands only if it works alone, and together with those before it.
static bool keep_if_it_works(Draft *draft, Idea idea) {
    bool works = draft->ideas[idea].length > 0 && try_file(draft, 1U << idea) == draft->warnings &&
                 try_file(draft, (2U << idea) - 1) == draft->warnings;
    if (!works)
        text_clear(&draft->ideas[idea]);
    return works;
}

// The types in the set-up that are neither royal nor like pawns. Returns the count.
static int list_officers(const Position *start, int types[MAX_PIECE_TYPES]) {
    int count = 0;
    for (int type = 1; type <= start->variant->type_count; type++) {
        Man man = man_of(type, WHITE);
        const Piece *piece = &start->variant->pieces[man];
        int men = set_count(start->men[man]);
        if (!piece->royal && piece->promotion.count == 0 && men > 0 && men <= 2)
            types[count++] = type;
    }
    return count;
}

static void suggest_swap(const Variant *parent, int first, int second, Text *out) {
    Arrangement arrangement;
    Position position;
    Fault fault;
    if (!fen_parse(parent, parent->setups[0].text->text, &arrangement, &fault))
        return;
    for (int cell = 0; cell < parent->board.cell_count; cell++) {
        Man man = arrangement.men[cell];
        if (man_type(man) == first || man_type(man) == second)
            arrangement.men[cell] = man_of(first + second - man_type(man), man_side(man));
    }
    arrangement.rights = 0;
    if (!position_arrange(&position, parent, &arrangement, &fault))
        return;
    Text fen = {0};
    fen_write(&position, &fen);
    text_printf(out, "setup: %.*s", (int)strcspn(text_string(&fen), " "), text_string(&fen));
    text_free(&fen);
}

static void suggest_pieces(Draft *draft, const Position *start) {
    const Variant *parent = start->variant;
    int types[MAX_PIECE_TYPES];
    int count = list_officers(start, types);
    if (count == 0)
        return;
    text_printf(&draft->ideas[IDEA_LEAPER], "%s: {name: Giraffe, moves: {leap: [4, 1]}}",
                parent->pieces[man_of(types[count - 1], WHITE)].symbol);
    keep_if_it_works(draft, IDEA_LEAPER);
    if (count == 1)
        return;
    text_printf(&draft->ideas[IDEA_COMPOUND], "%s: {name: Amazon, moves: [rook, bishop, knight]}",
                parent->pieces[man_of(types[0], WHITE)].symbol);
    keep_if_it_works(draft, IDEA_COMPOUND);
    for (int i = count - 1; i > 0; i--) {
        suggest_swap(parent, types[i - 1], types[i], &draft->ideas[IDEA_SETUP]);
        if (keep_if_it_works(draft, IDEA_SETUP))
            return;
    }
}

static void suggest_endings(Draft *draft, const Variant *parent) {
    bool draws = parent->ending_of[ENDING_STALEMATE]->result[WHITE] == RESULT_DRAW;
    text_printf(&draft->ideas[IDEA_STALEMATE], "stalemate: %s", draws ? "loss" : "draw");
    keep_if_it_works(draft, IDEA_STALEMATE);
    if (parent->royal_types[WHITE] == 0)
        return;
    const Board *board = &parent->board;
    // Half-way round a round board is the enemy's camp.
    int ranks = board->shape == SHAPE_ROUND ? board->ranks / 2 : board->ranks;
    text_printf(&draft->ideas[IDEA_GOAL], "king-of-the-hill: {reach: %s-%s, by: %s, result: win}",
                board->name[board_cell_at(board, (board->files - 1) / 2, (ranks - 1) / 2,
                                          (board->levels - 1) / 2)],
                board->name[board_cell_at(board, board->files / 2, ranks / 2, board->levels / 2)],
                parent->pieces[man_of(__builtin_ctzll(parent->royal_types[WHITE]), WHITE)].symbol);
    keep_if_it_works(draft, IDEA_GOAL);
}

static int count_fellows(const Position *position, Move move) {
    return set_count(position->men[position->board[move_from(move)]]);
}

// A move by the commonest kind of man, a pawn, outlives most changes.
static void choose_test(const Game *game, Text *out) {
    const Position *start = &game->position;
    if (game->legal_count == 0) {
        text_printf(out, "result: '%s'", verdict_score(game_verdict(game)));
        return;
    }
    Move move = game->legal[0];
    for (int i = 1; i < game->legal_count; i++)
        if (count_fellows(start, game->legal[i]) > count_fellows(start, move))
            move = game->legal[i];
    bool has_comma =
        move_kind(move) != MOVE_PLAIN || move_claims(move) != 0 || move_sequel(move) != 0;
    text_add(out, has_comma ? "legal: ['" : "legal: [");
    coordinates_write(start, move, out);
    text_add(out, has_comma ? "']" : "]");
}

bool starter_write(const Starter *starter, Text *out) {
    Position start;
    Fault fault;
    Game *game =
        setup_position(starter->parent, NULL, NULL, &start, &fault) ? game_new(&start) : NULL;
    if (game == NULL)
        return false;
    Draft draft = {.starter = starter};
    choose_test(game, &draft.test);
    game_free(game);
    draft.warnings = try_file(&draft, 0);
    if (draft.warnings >= 0) {
        suggest_pieces(&draft, &start);
        if (starter->parent->board.file_edges == EDGE_CLOSED &&
            starter->parent->board.shape == SHAPE_FLAT)
            text_add(&draft.ideas[IDEA_WRAP], "board: {wrap: files}");
        keep_if_it_works(&draft, IDEA_WRAP);
        suggest_endings(&draft, starter->parent);
        write_file(&draft, 0, out);
    }
    for (Idea idea = 0; idea < IDEAS; idea++)
        text_free(&draft.ideas[idea]);
    text_free(&draft.test);
    return draft.warnings >= 0 && !out->failed;
}
