#include "book/rules.h"
#include "support/games.h"

#include <string.h>

// Every paragraph, item and caption, a line each.
static Text words_of(const char *yaml) {
    Variant *variant = open_text(yaml);
    Book book;
    assert_true(rules_write(variant, &book));
    Text text = {0};
    for (const Section *section = book.sections; section < book.sections + book.count; section++) {
        for (size_t i = 0; i < section->count; i++) {
            const Block *block = &section->blocks[i];
            text_printf(&text, "%s: %s\n", block->lead ? block->lead : section->title, block->text);
        }
    }
    book_free(&book);
    variant_free(variant);
    return text;
}

static void expect(const char *yaml, const char *part) {
    Text text = words_of(yaml);
    if (strstr(text_string(&text), part) == NULL)
        fail_msg("no\n%s\nin\n%s", part, text_string(&text));
    text_free(&text);
}

// A change to chess must bring in words that chess lacks.
static void expect_change(const char *change, const char *part) {
    Text before = words_of("extends: chess");
    assert_null(strstr(text_string(&before), part));
    text_free(&before);
    Text yaml = {0};
    text_printf(&yaml, "extends: chess\n%s", change);
    expect(text_string(&yaml), part);
    text_free(&yaml);
}

static void moves_read_as_in_a_rule_book(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"[wazir, ferz]", "moves one step in any direction.\n"},
        {"[rook, wazir, bishop]", "slides any distance in any direction.\n"},
        {"gold", "moves one step in any direction but diagonally backward."},
        {"silver", "moves one step diagonally or straight forward."},
        {"alibaba", "leaps two cells diagonally or along a rank or file."},
        {"{betza: C}", "leaps three cells along a rank or file and one at right angles."},
        {"crab", "leaps two cells forward and one to either side, or one cell backward and two to "
                 "either side."},
        {"{leap: [2, 1], dirs: forward left vertical}", "two cells forward and one to the left."},
        {"short-rook", "slides up to four steps along a rank or file."},
        {"{slide: [1, 1], range: [2, 3], only: capture}",
         "slides two to three steps diagonally, but only to capture."},
        {"{leap: [1, 0], dirs: sideways, only: move, to: ranks 1-4}",
         "sideways, ending on ranks 1-4 (for Black, ranks 5-8), without capturing."},
        {"nightrider", "any number of leaps of two cells along a rank or file and one at right "
                       "angles, keeping to one straight line"},
        {"rose", "always to the same side"},
        {"crooked-bishop", "setting out diagonally and turning through a right angle after each "
                           "step, to one side and then the other"},
        {"mao", "moves one step along a rank or file to an empty cell, and then moves one step "
                "diagonally outward."},
        {"{steps: [wazir, wazir], only: capture}", "it must capture at least once."},
        {"[man, squirrel]",
         "one step in any direction, or leaps to any cell that is two steps away"},
        {"[R, wazir]", "The imp moves as a zebra, or one step along a rank or file.\n"},
        {"[camel, wazir]",
         "leaps as a camel (three cells along a rank or file and one at right angles), or"},
        {"{betza: mWmA}", "or leaps two cells diagonally, in each case without capturing."},
        {"{betza: mRcR}", "slides any distance along a rank or file.\n"},
        {"{betza: caK}",
         "to capture, and then moves one step in any direction but straight back.\n"},
        {"{betza: qK}",
         "a move of one to seven parts: first one step in any direction; then one step at 45 "
         "degrees to the left each time. Each part but the last must end on an empty cell. Left "
         "and right may be exchanged in all its turns at once.\n"},
        {"{betza: afrW}", "then moves one step at 45 degrees to the right.\n"},
        {"{betza: (az)3F}", "then by turns one step at right angles to the left and one step at "
                            "right angles to the right."},
        {"{leap: [9, 0]}", "cannot move."},
        {"{white: knight, black: wazir}", "Black's imp moves one step along a rank or file."},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Text yaml = {0};
        text_printf(&yaml,
                    "board: {files: 8, ranks: 8}\nsetup: kr6/rr6/8/8/8/8/8/K4I1R\npieces:\n"
                    "  K: {royal: true, moves: dabbaba}\n  R: zebra\n  I: {name: Imp, moves: %s}",
                    CASES[i][0]);
        expect(text_string(&yaml), CASES[i][1]);
        text_free(&yaml);
    }
}

static void levels_edges_and_names_are_told(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"extends: raumschach", "Up is toward level E for White, and toward level A for Black."},
        {"extends: raumschach", "The unicorn slides any distance triagonally."},
        {"extends: raumschach", "one step forward and to either side, or up and to either side, or "
                                "forward and up, but only to capture."},
        {"extends: raumschach", "Last rank: For White, Ea5-Ee5; for Black, Aa1-Ae1."},
        {"{extends: raumschach, pieces: {N: {moves: wazir}}}", "rank or file on its own level."},
        {"{extends: raumschach, pieces: {N: {moves: {leap: [3, 2, 1], lame: true, dirs: upward}}}}",
         "two at right angles, and then one at right angles to both, up, going by one straight "
         "step and then one diagonal step and then one triagonal step"},
        {"{extends: raumschach, end: {top: {reach: [level E, Bb2-Cc3], result: win}}}",
         "level E or Bb2-Cc3"},
        {"extends: spherical", "comes down four files further round, so that a8 touches e8."},
        {"extends: spherical", "A straight line over a pole: a6, a7, a8, e8, e7."},
        {"extends: moebius", "A diagonal line across the twist: a12, b13, c14, e1, d2."},
        {"{extends: chess, board: {wrap: {files: bounce}}}", "Men bounce off file a and file h"},
        {"extends: omega", "The ranks are numbered from 0 to 9."},
        {"extends: omega", "w3 touches j9 at a corner."},
        {"extends: omega", "Pawns' home: For White, rank 1; for Black, rank 8."},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        expect(CASES[i][0], CASES[i][1]);
}

static void the_bundled_games_special_rules_are_told(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"extends: chess", "From the pawns' home, it may move two steps straight forward, if both "
                           "cells are empty. On the next turn only, an enemy pawn"},
        {"extends: chess", "Black: The king goes from e8 to c8, and the rook goes from a8 to d8. "
                           "This needs b8, c8 and d8 to be empty, and c8, d8 and e8 to be free"},
        {"extends: dartboard", "The rook slides any distance along a ring or sector, but from the "
                               "single rings at most seven steps, and from the double ring at most "
                               "14 steps. From the triple ring it may go right round"},
        {"extends: dartboard",
         "and must on one that starts on sector 10 or 11 (for Black, sector 1 or 20)."},
        {"extends: dartboard", "From the double ring: the rook on d5."},
        {"extends: circular", "forward is anticlockwise from sectors 1-8 and clockwise from"},
        {"extends: byzantine", "White's men: A pawn (P), with a pawn (S) one sector further "
                               "anticlockwise on the same ring"},
        {"extends: byzantine", "The set-up called \"murray\"."},
        {"extends: byzantine-citadel", "step into the far citadel from a bordering cell."},
        {"extends: byzantine-citadel", "Far citadel: For White, z3; for Black, z1."},
        {"extends: byzantine-citadel", "z2 borders a3-a6."},
        {"extends: shatranj", "Bare king: If a player is down to one man, he loses. But if it is"},
        {"extends: shatranj-medina", "he loses. If this holds of both players at once"},
        {"extends: samarcanda", "One route is e5, f6, e7, f8, e9, f10."},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        expect(CASES[i][0], CASES[i][1]);
}

static void a_changed_rule_changes_the_words(void **state) {
    (void)state;
    expect_change("board: {wrap: files}", "File h is joined to file a, as on a cylinder");
    expect_change("first: black", "Black moves first.");
    expect_change("pieces: {P: {promotion: {to: [N]}}}", "It becomes a knight.");
    expect_change("pieces: {Q: {royal: true}}", "attacks a king or queen of his");
    expect_change("pieces: {X: {white: camel}}", "Only White has this piece.");
    expect_change("end: {stalemate: {white: win, black: draw}}",
                  "If White has no legal move but is not in check, he wins. If Black");
    expect_change("end: {repetition: {count: 22, result: loss}}", "for the 22nd time, he loses.");
    expect_change("end: {no-progress: {moves: 1}}", "makes one move with no capture and no pawn");
    expect_change("end: {hill: {reach: d4-e5, by: K, result: win}}",
                  "Hill: If a player has a king on d4-e5, he wins.");
    expect_change("end: {queenless: {men: 0, of: Q, result: loss}}", "has no queen left, he loses");
    expect_change("rulings: [\"Touch,\\n  move.\"]", "Rulings: Touch, move.\n");
}

static void every_family_of_moves_is_told(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"cannon", "hopping over exactly one man of either side on the way, but only to capture."},
        {"cannon", "The cannon on d4, with men to hop over on f4 and d6."},
        {"{like: rook, over: 2, beyond: 3}",
         "two men of either side on the way and landing at most three steps beyond the last."},
        {"{like: knight, lame: true}",
         "going by one straight step and then one diagonal step, and blocked"},
        {"[dabbaba, {like: alfil, lame: true}]",
         "also leap two cells diagonally, provided that the cell between is empty."},
        {"gryphon", "may go on to slide any distance outward along a rank or file"},
        {"{like: rook, shoot: true}", "it takes the man from where it stands."},
        {"[knight, pass]", "It may also stay where it is. That passes the turn."},
        {"[wazir, {like: fers, unmoved: true}]",
         "As its first move, it may also move one step diagonally."},
        {"[wazir, {like: fers, unmoved: true}]", "Before its first move: the knight on b1."},
        {"[knight, {like: bishop, only: check}]",
         "also gives check as if by a slide of any distance diagonally"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Text change = {0};
        text_printf(&change, "pieces: {N: {moves: %s}}", CASES[i][0]);
        expect_change(text_string(&change), CASES[i][1]);
        text_free(&change);
    }
}

static void the_well_known_games_rules_are_told(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"extends: omicron", "84 cells.\nThe board: The board has no cell at b1-k1, a2-a9"},
        {"extends: glinski", "The files are a, b, c, d, e, f, g, h, i, k and l."},
        {"extends: glinski", "one step forward along a slanting row, but only to capture."},
        {"extends: glinski\npieces: {N: {moves: {like: fers, dirs: left sideways}}}",
         "one step diagonally sideways to the left."},
        {"extends: glinski\npieces: {N: {moves: {like: knight, dirs: forward}}}",
         "60 degrees, forward."},
        {"extends: xiangqi", "So the enemy general may never face it"},
        {"extends: xiangqi", "Palace: For White, d1-f3; for Black, d8-f10."},
        {"extends: xiangqi", "has given check with every move and his opponent has not, he loses."},
        {"extends: chu-shogi", "on a move that enters the enemy's camp from outside"},
        {"extends: chu-shogi", "It promotes to a white horse, on the same terms as a go-between."},
        {"extends: grant-acedrex", "Pawn (P): A lion on b12 or k12 (for Black, b1 or k1).\n"},
        {"extends: spherical",
         "Black: He castles in the same ways on his own side, with e8 for e1"},
        {"extends: supply", "A horse, chariot or cannon may not be dropped across the river."},
        {"extends: grand", "fewer on the board than he started with."},
        {"extends: chess960", "keep their order: rook, king, rook. No bishop may start"},
        {"extends: chess960", "to file a: the king goes to c8, and the rook to d8."},
        {"extends: three-check", "If a player gives check for the third time, he wins.\n"},
        {"extends: racing-kings", "No move may give check."},
        {"extends: antichess", "A player who can capture must"},
        {"extends: horde", "White has 36 pawns. Black has a king, a queen, two rooks"},
        {"extends: horde", "White has no royal man"},
        {"extends: extinction", "This needs f1 and g1 to be empty.\n"},
        {"extends: extinction", "the player who has just moved wins."},
        {"extends: atomic",
         "one step from the victim, straight or diagonally, unless he is a pawn."},
        {"extends: atomic\ncaptures: {explode: {around: wazir}}", "in the blast, which is shown"},
        {"extends: crazyhouse", "It becomes a queen, rook, bishop or knight,"},
        {"extends: crazyhouse", "A pawn may not be dropped on rank 1 or 8."},
        {"extends: crazyhouse\ncaptures: {demote: false}", "A promoted man stays as he is."},
        {"extends: shogi", "nor on a file where its player has one already, nor so as to give"},
        {"extends: shogi", "Tokin (+P): When it is captured, it goes to the hand as a pawn."},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        expect(CASES[i][0], CASES[i][1]);
    expect_change("pieces: {Q: {royal: true}}\ncheck: {royals: last}",
                  "while he has two or more royal men");
    expect_change("setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[NN]",
                  "White has two knights in hand.");
}

static Text render(const Variant *variant, int width) {
    Book book;
    assert_true(rules_write(variant, &book));
    Text text = {0};
    book_text(&book, &(BoardTextOptions){.width = width}, &text);
    book_free(&book);
    assert_false(text.failed);
    return text;
}

static void diagrams_tell_moves_from_captures(void **state) {
    (void)state;
    Variant *variant = open_game("chess");
    Text text = render(variant, 80);
    assert_non_null(strstr(text_string(&text), "  4  .  .  .  o  .  .  .  .\n"
                                               "  3  .  .  x  o  x  .  .  .\n"
                                               "  2  .  .  . (P) .  .  .  .\n"));
    assert_non_null(strstr(text_string(&text), "x  only captures\n"));
    text_free(&text);
    variant_free(variant);
}

static void check_sentences(const char *path, const char *text) {
    enum { MOST_WORDS = 55 };
    int words = 0;
    for (const char *at = text; *at != '\0'; at++) {
        words = at[0] == '.' && at[1] == ' ' ? 0 : words + (at[0] == ' ');
        if (words > MOST_WORDS)
            fail_msg("%s has too long a sentence in: %s", path, text);
    }
}

// A phrase is any five words in a row.
static void check_repeats(const char *path, const char *text) {
    enum { PHRASE_WORDS = 5, MOST_TIMES = 8 };
    for (const char *start = text; start != NULL; start = strchr(start + 1, ' ')) {
        const char *end = start;
        for (int i = 0; i < PHRASE_WORDS && end != NULL; i++)
            end = strchr(end + 1, ' ');
        int times = 0;
        for (const char *at = start; end != NULL && at != NULL; at = strchr(at + 1, ' '))
            times += strncmp(at, start, (size_t)(end - start)) == 0;
        if (times > MOST_TIMES)
            fail_msg("%s says \"%.*s\" %d times in a section", path, (int)(end - start), start,
                     times);
    }
}

static void check_prose(const char *path, const Book *book) {
    for (const Section *section = book->sections; section < book->sections + book->count;
         section++) {
        Text prose = {0};
        for (const Block *block = section->blocks; block < section->blocks + section->count;
             block++) {
            check_sentences(path, block->text);
            if (block->kind != BLOCK_FIGURE)
                text_printf(&prose, " %s", block->text);
        }
        check_repeats(path, text_string(&prose));
        text_free(&prose);
    }
}

static void check_book(const char *path) {
    enum { WIDTH = 56 };
    Variant *variant = open_game(path);
    Book book;
    assert_true(rules_write(variant, &book));
    check_prose(path, &book);
    Text text = {0};
    book_text(&book, &(BoardTextOptions){.width = WIDTH}, &text);
    book_free(&book);
    for (const char *line = text_string(&text); *line != '\0'; line += strcspn(line, "\n") + 1)
        assert_true(strcspn(line, "\n") <= WIDTH);
    text_free(&text);
    variant_free(variant);
}

static void every_book_is_concise_and_fits_a_narrow_terminal(void **state) {
    (void)state;
    for_each_affordable_game(check_book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_read_as_in_a_rule_book),
        cmocka_unit_test(levels_edges_and_names_are_told),
        cmocka_unit_test(the_bundled_games_special_rules_are_told),
        cmocka_unit_test(a_changed_rule_changes_the_words),
        cmocka_unit_test(every_family_of_moves_is_told),
        cmocka_unit_test(the_well_known_games_rules_are_told),
        cmocka_unit_test(diagrams_tell_moves_from_captures),
        cmocka_unit_test(every_book_is_concise_and_fits_a_narrow_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
