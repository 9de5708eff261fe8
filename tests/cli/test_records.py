"""A game's record is a tree: in the terminal, and over HTTP."""

from support import FerzCase
from transports import CHESS, RouteCase, in_both

MOVES = "{Start} 1. e4 $1 {[%clk 0:03:00]} (1. d4 d5 (1... f5 {Dutch})) 1... e5 2. Nf3"
STUDY = (
    '[Event "Club evening"]\n[Date "1999.01.02"]\n[White "Ann"]\n[Black "Bo"]\n'
    f'[Result "1-0"]\n[TimeControl "180"]\n\n{MOVES} 1-0\n'
)


def movetext(pgn):
    return " ".join(pgn.split("\n\n")[1].split())


class InTheTerminal(FerzCase):
    def setUp(self):
        super().setUp()
        self.write("g.pgn", STUDY)

    def test_everything_survives_playing_on(self):
        self.play("undo;undo;Nc3;side white;save", "g.pgn", "--level", "1")
        saved = self.read("g.pgn")
        for line in STUDY.splitlines()[:6]:
            self.assertIn(line, saved)
        self.assertRegex(movetext(saved), r"Dutch\}\)\) 1... e5 2. Nf3 \(2. Nc3 \S+\) 1-0$")
        self.assertTrue(movetext(saved).startswith(MOVES))
        out, _ = self.play("history", "g.pgn")
        self.assertIn("you (White) against Ferz level 1 (Black)", out)
        self.assertIn("1. e4 e5 2. Nc3", out)

    def test_looking_saves_nothing(self):
        out, err = self.play("undo;undo;undo;undo;d4;f5;lines;undo;redo;load g.pgn", "g.pgn")
        for words in ("Club evening, 1999.01.02", "Ann (White)", "\nDutch\n", "also has d4", MOVES):
            self.assertIn(words, out)
        self.assertEqual((err, self.autosaves(), self.read("g.pgn")), ("", [], STUDY))

    def test_redo_reaches_the_result(self):
        out, _ = self.play("undo;undo;redo;redo", "g.pgn")
        self.assertEqual(out.count("White wins (as recorded): 1-0"), 2)

    def test_ones_own_second_thoughts_become_the_game(self):
        self.play_chess("e4;e5;undo;c5;resign;undo;Nf3;save own.pgn")
        self.assertEqual(movetext(self.read("own.pgn")), "1. e4 c5 (1... e5) 2. Nf3 *")

    def test_a_side_line_can_become_the_game(self):
        self.play("undo;Nc6;mainline;save", "g.pgn")
        self.assertIn("2. Nf3 (2. Nf3 {[%result 1-0 as recorded]}) 2... Nc6 *", self.saved())
        self.play("undo;undo;redo;save", "g.pgn")
        self.assertIn("{[%result 1-0 as recorded]}) 2... Nc6 *", self.saved())

    def saved(self):
        return movetext(self.read("g.pgn"))

    def test_another_programs_name_for_the_game_stays_while_it_is_true(self):
        self.write("g.pgn", '[Variant "Three-check"]\n1. e4 *')
        self.play("save;reload atomic;save h.pgn", "g.pgn")
        self.assertIn('[Variant "Three-check"]', self.read("g.pgn"))
        self.assertIn('[Variant "atomic"]', self.read("h.pgn"))

    def test_a_reason_is_worded_as_it_fits(self):
        for reason, words in [
            ("time forfeit", "White wins by time forfeit"),
            ("Abandoned", "White wins (Abandoned)"),
            ("ann won by resignation", "White wins (ann won by resignation)"),
        ]:
            self.write("g.pgn", f'[Termination "{reason}"]\n1. e4 1-0')
            self.assertIn(words, self.play("", "g.pgn")[0])

    def test_comments_stay_text(self):
        self.write("g.pgn", '[White "a\x9bb"]\n1. e4 {\x1b[2J\x9b} *')
        out, _ = self.play("lines;pgn;save", "g.pgn")
        self.assertNotRegex(out + self.read("g.pgn"), "[\x1b\x9b]")

    def test_a_game_with_the_most_tags_is_read_back(self):
        self.write("g.pgn", "".join(f'[T{i} "x"]\n' for i in range(256)) + "1. e4 *")
        self.play("e5;save", "g.pgn")
        self.assertIn("1. e4 e5", self.play("history", "g.pgn")[0])

    def test_a_file_may_be_larger_than_a_game(self):
        game = '[Event "E"]\r\n\r\n1. e4 {' + "x" * 70000 + "} *\r\n\r\n"
        self.write("g.pgn", game * 1000 + "1. d4 d5 *\r\n\r\n1. d5 *")
        self.assertIn("1. d4 d5", self.play("history", "g.pgn", "--game", "1001")[0])
        self.assertIn("g.pgn:4003:4: error", self.refusal("play", "g.pgn", "--game=1002", status=1))

    def test_shuffled_castling_is_saved_and_reloaded(self):
        fen = "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w GBgb - 0 1"
        self.write("g.pgn", f'[Variant "Atomic"]\n[FEN "{fen}"]\n1. O-O *')
        self.play("save", "g.pgn")
        out, err = self.play("reload;O-O", "g.pgn")
        self.assertIn("Black plays 1... O-O", out)
        self.assertNotIn("differ", err)


@in_both
class Routes(RouteCase):
    def test_a_tree_goes_out_and_comes_back(self):
        read = self.ask("pgn/read", {"pgn": STUDY, "variant": "atomic"})
        self.assertEqual(read["game"]["variant"], "chess")
        self.assertEqual(read["game"]["moves"], ["e2e4", "e7e5", "g1f3"])
        self.assertEqual(read["tree"][read["at"]]["result"], "1-0")
        self.assertEqual(read["tree"][1]["glyphs"], [1])
        fields = {**CHESS, "tree": read["tree"], "tags": read["tags"], "at": 4}
        written = self.ask("pgn/write", fields)["pgn"]
        self.assertEqual(movetext(written), f"{MOVES} 1-0")
        again = self.ask("pgn/read", {"pgn": written})
        self.assertEqual((again["tree"], again["at"]), (read["tree"], 4))

    def test_a_tree_is_labelled_as_far_as_it_is_legal(self):
        moves = [(0, "e4"), (0, "e5"), (2, "a3"), (1, "Z0"), (4, "d2d4")]
        tree = [{}] + [{"parent": parent, "move": move} for parent, move in moves]
        labels = self.ask("tree", {**CHESS, "tree": tree})["tree"]
        self.assertEqual([node.get("san") for node in labels], [None, "e4", None, None, "--", "d4"])
        self.assertEqual([i for i, node in enumerate(labels) if "illegal" in node], [2])
        self.assertIn("`e5`, at node 2", self.why("pgn/write", {**CHESS, "tree": tree}, 422))
        self.assertIsNone(self.ask("game", {**CHESS, "moves": ["e2e4", "Z0"]})["last"])

    def test_a_bad_tree_is_refused(self):
        for node, cause in [
            ({"parent": 1, "move": "e4"}, "earlier node"),
            ({"parent": 0}, "a `move`"),
            ({"parent": 0, "move": "e4", "glyphs": [256]}, "0 to 255"),
            ({"parent": 0, "move": "e4", "coment": ""}, "no field"),
            ("e4", "an object"),
        ]:
            self.assertIn(cause, self.why("tree", {**CHESS, "tree": [{}, node]}, 400))
        self.assertIn("no node", self.why("pgn/write", {**CHESS, "tree": [{}], "at": 1}, 400))
        self.assertIn("cannot go", self.why("pgn/write", {**CHESS, "tree": [{}], "moves": []}, 400))

    def test_damaged_games_are_listed_too(self):
        games = self.ask("pgn/list", {"pgn": '[White "A"]\n[Oops\n\n1. e4 *\n\n' + STUDY})["games"]
        self.assertEqual(
            [(game["number"], game["line"], game["tags"]["White"]) for game in games],
            [(1, 1, "A"), (2, 6, "Ann")],
        )

    def test_castling_that_a_fen_shuffles_or_loses(self):
        fen = "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w GBgb - 0 1"
        read = self.ask("pgn/read", {"pgn": f'[Variant "Atomic"][FEN "{fen}"] 1. O-O *'})
        self.assertEqual(self.ask("game", read["game"])["history"][0]["san"], "O-O")
        stale = self.ask("game", {**CHESS, "fen": "4k3/8/8/8/8/8/8/4K2R w KQ - 0 1"})
        self.assertEqual(len(stale["warnings"]), 1)
