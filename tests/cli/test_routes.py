"""What the routes answer, from the server and from the WebAssembly."""

import unittest

from support import MATE, START
from transports import CHESS, DRAWN, RouteCase, in_both


@in_both
class Answers(RouteCase):
    def test_every_game_has_a_picture_a_board_and_the_command_lines_moves(self):
        listed = self.json("list")["variants"]
        gallery = {entry["name"]: entry for entry in self.ask("variants")["variants"]}
        self.assertEqual(set(gallery), {entry["name"] for entry in listed})
        folded = {entry["name"]: entry for entry in self.ask("variants/folded")["variants"]}
        self.assertEqual(set(folded), {entry["name"] for entry in listed if entry["folded"]})
        for name, entry in folded.items():
            self.assertIn("<svg", entry["picture"])
            self.assertEqual(gallery[name], {**entry, "picture": None, "keywords": None})
        for name in ["byzantine-citadel", "cylinder", "glinski", "omicron", "shogi", "xiangqi"]:
            with self.subTest(name):
                self.assertIn("<svg", gallery[name]["picture"])
                variant = self.ask("variant", {"variant": name})
                cells = {cell["name"] for cell in variant["board"]["cells"]}
                for layout in variant["board"]["layouts"]:
                    self.assertEqual(set(layout["tiles"]), cells)
                game = self.ask("game", {"variant": name})
                self.assertLessEqual(
                    set(game["men"].values()), {man["symbol"] for man in variant["men"]}
                )
                self.assertCountEqual(
                    [move["move"] for move in game["legal"]], self.lines("moves", name)
                )

    def test_a_game_is_replayed_to_any_ply(self):
        fields = {**CHESS, "moves": MATE.split()}
        game = self.ask("game", fields)
        self.assertEqual((game["result"], game["reason"]), ("0-1", "checkmate"))
        self.assertEqual(game["check_routes"], [["h4", "g3", "f2", "e1"]])
        self.assertEqual(
            game["history"][3], {"move": "d8h4", "san": "Qh4#", "side": "black", "number": 2}
        )
        self.assertEqual(self.ask("game", {**fields, "ply": 1})["fen"], self.fen_after("f3"))

    def test_an_illegal_move_is_named(self):
        fields = {**CHESS, "moves": ["e4", "e7e4", "d4"], "result": "1-0"}
        game = self.ask("game", fields)
        self.assertEqual((game["ply"], game["result"], game["illegal"]["move"]), (1, "*", "e7e4"))
        self.assertIn("`e7e4`, at ply 2", self.why("search", fields, 422))

    def test_a_seed_shuffles_as_on_the_command_line(self):
        fen = self.ask("game", {"variant": "chess960", "seed": 7})["fen"]
        self.assertEqual(fen, self.json("show", "chess960", "--seed", "7")["fen"])

    def test_a_search_gives_its_best_lines(self):
        found = self.ask("search", {**CHESS, "moves": MATE.split()[:3], "depth": 3, "lines": 3})
        self.assertEqual((found["bestmove"], found["lines"][0]["mate"]), ("d8h4", 1))
        self.assertEqual(len({line["moves"][0] for line in found["lines"]}), 3)
        self.assertEqual(self.ask("search", {**CHESS, "moves": MATE.split()})["lines"], [])

    def test_men_are_arranged(self):
        men = {"e1": "K", "h1": "R", "e8": "k"}
        fields = {"variant": "crazyhouse", "men": men, "hands": {"n": 2}, "turn": "black"}
        self.assertEqual(self.ask("fen", fields)["fen"], "4k3/8/8/8/8/8/8/4K2R[nn] b K - 0 1")
        self.assertIn(" b - ", self.ask("fen", {**fields, "rights": []})["fen"])
        for wrong, cause in [
            ({"men": {**men, "i1": "R"}}, "i1"),
            ({"men": {**men, "a1": "Z"}}, "no piece `Z`"),
            ({"men": {}}, "king"),
            ({"rights": ["X"]}, "no castling right `X`"),
            ({"hands": {"K": 1}}, "`K` cannot be held"),
            ({"hands": {"Q~": 1}}, "`Q~` cannot be held"),
            (CHESS, "no men are held"),
        ]:
            self.assertIn(cause.lower(), self.why("fen", {**fields, **wrong}, 422).lower())

    def test_an_arrangement_keeps_every_field_of_its_fen(self):
        fen = "4k3/8/8/3pP3/8/8/8/4K2R w K d6 2+1 0 31"
        rules = {"variant": "three-check"}
        game = self.ask("game", {**rules, "fen": fen})
        names = "men turn rights en_passant checks_given quiet_plies move_number"
        fields = {**rules, **{name: game[name] for name in names.split()}}
        self.assertEqual(self.ask("fen", fields), {"fen": fen, "warnings": []})
        moved = self.ask("fen", {**fields, "men": {"e1": "K", "e8": "k", "d5": "p"}})
        self.assertEqual(moved["fen"], "4k3/8/8/3p4/8/8/8/4K3 w - - 2+1 0 31")
        self.assertRegex(" ".join(moved["warnings"]), "right `K` is dropped.*`d6` is dropped")
        for wrong, cause in [
            ({"en_passant": "d6 0 1"}, "a cell's name"),
            ({"checks_given": {"white": 4}}, "more than 3 checks"),
            ({"checks_given": {"red": 1}}, "not `red`"),
            (CHESS, "does not count checks"),
        ]:
            self.assertIn(cause, self.why("fen", {**fields, **wrong}, 422))

    def test_an_arrangement_keeps_walls_gates_and_a_count(self):
        names = "men hands turn rights gates count_plies count_limit quiet_plies move_number"
        asked = {}
        for variant, fen in [
            ("duck", "4k3/8/8/3*4/8/8/8/4K3 w - - 0 1"),
            ("seirawan", "1n2k3/8/8/8/8/8/8/1N2K2R[He] w KBb - 0 1"),
            ("makruk", "4k3/8/8/8/8/8/R7/4K3 b - 32 23 60"),
            ("ataxx", "P5p/7/3*3/7/7/7/p5P w - - 0 1"),
        ]:
            game = self.ask("game", {"variant": variant, "fen": fen})
            asked[variant] = {"variant": variant, **{name: game[name] for name in names.split()}}
            self.assertEqual(self.ask("fen", asked[variant]), {"fen": fen, "warnings": []})
        for change, cause in [({"gates": ["c1"]}, "dropped on c1"), ({"rights": []}, "may castle")]:
            warnings = self.ask("fen", {**asked["seirawan"], **change})["warnings"]
            self.assertIn(cause, " ".join(warnings))
        for variant, wrong, cause in [
            ("seirawan", {"gates": ["e4"]}, "a man on `e4`"),
            ("seirawan", {"men": {"a1": "*"}}, "no piece `*`"),
            ("seirawan", {"count_limit": 32}, "no count of moves"),
            ("makruk", {"count_limit": None}, "needs its limit"),
            ("makruk", {"en_passant": "a3"}, "both a count and"),
            ("ataxx", {"hands": {"*": 1}}, "cannot be held"),
        ]:
            self.assertIn(cause, self.why("fen", {**asked[variant], **wrong}, 422))

    def test_moves_have_their_sequels_and_the_names_that_the_command_gives(self):
        game = self.ask("game", {"variant": "duck", "moves": ["e4,d5", "e5,a3"]})
        self.assertEqual(game["last"]["sequel"], {"man": "*", "from": "d5", "to": "a3"})
        game = self.ask("game", {"variant": "seirawan", "moves": ["Nc3/H"]})
        self.assertEqual(game["last"]["sequel"], {"man": "H", "from": None, "to": "b1"})
        game = self.ask("game", {"variant": "janggi", "moves": ["pass"]})
        self.assertEqual((game["last"]["kind"], game["last"]["sequel"]), ("pass", None))
        legal = self.ask("game", {"variant": "amazons"})["legal"]
        names = self.lines("moves", "amazons", "--san")
        self.assertEqual(sorted(move["san"] for move in legal), names)

    def test_a_turn_may_be_half_made(self):
        rules = {"variant": "marseillais"}
        game = self.ask("game", {**rules, "moves": ["e4", "d5"]})
        self.assertEqual((game["turn"], game["moves_made"], game["moves_left"]), ("black", 1, 1))
        names = "men turn rights en_passant quiet_plies move_number moves_made"
        fields = {**rules, **{name: game[name] for name in names.split()}}
        self.assertEqual(self.ask("fen", fields), {"fen": game["fen"], "warnings": []})
        self.assertIn("turn", self.why("fen", {**fields, "moves_made": 2}, 422))

    def test_what_a_move_brings_about_is_told(self):
        def after(variant, moves):
            return self.ask("game", {"variant": variant, "moves": moves.split()})

        carry = {"from": "Ae4", "to": "Be4", "reborn": False}
        self.assertEqual(after("alice", "Ae2Ae4")["last"]["carried"], [carry])
        carry = {"from": "d5", "to": "d7", "reborn": True}
        self.assertEqual(after("circe", "e4 d5 exd5")["last"]["carried"], [carry])
        self.assertEqual(after("madrasi", "e4 d5")["frozen"], ["e4", "d5"])
        self.assertEqual(after("cheshire-cat", "e4")["men"]["e2"], "*")

    def test_a_bared_king_is_told_how_to_reply(self):
        fields = {"variant": "shatranj", "fen": "8/8/8/8/8/3k4/3R4/7K b - - 0 1"}
        reprieve = self.ask("game", fields)["reprieve"]
        self.assertEqual(reprieve, {"reason": "bare-king", "moves": ["d3d2"]})
        self.assertIsNone(self.ask("game", {"variant": "shatranj"})["reprieve"])

    def test_a_draw_is_proved_once_its_table_is_built(self):
        self.assertTrue(self.ask("game", DRAWN)["proving"])
        self.until(lambda: not self.ask("game", DRAWN)["proving"])
        self.assertEqual(self.ask("game", DRAWN)["reason"], "proved-draw")

    def test_the_engine_remembers_its_last_search(self):
        fields = {**CHESS, "fen": "r5k1/6pp/8/6N1/8/1Q6/8/6K1 b - - 0 1", "moves": ["Kh8"]}
        first, second = (self.ask("search", {**fields, "time_ms": 10000}) for _ in range(2))
        self.assertEqual([found["lines"][0]["mate"] for found in (first, second)], [4, 4])
        self.assertLess(second["nodes"], first["nodes"])

    def test_lines_are_in_order_however_soon_the_search_stops(self):
        for time_ms in range(1, 30, 2):
            fields = {**CHESS, "moves": ["e4", "d5"], "lines": 4, "time_ms": time_ms}
            scores = [line["score"] for line in self.ask("search", fields)["lines"]]
            self.assertEqual(scores, sorted(scores, reverse=True))

    def test_a_pgn_goes_out_and_comes_back(self):
        game = {
            **CHESS,
            "set": ["board.wrap=files"],
            "fen": None,
            "moves": ["b1a3", "e7e6", "a3g4"],
        }
        game |= {"result": "0-1", "reason": "resignation", "rules": None}
        pgn = self.ask("pgn/write", {**game, "tags": {"White": 'A "B"'}})["pgn"]
        read = self.ask("pgn/read", {"pgn": pgn, **CHESS, "set": game["set"]})
        self.assertEqual((read["game"], read["tags"]["White"]), (game, 'A "B"'))
        alone = self.ask("pgn/read", {"pgn": pgn})
        self.assertIn("board.wrap", alone["differences"])
        self.assertEqual(self.ask("game", alone["game"])["fen"], self.ask("game", game)["fen"])
        drawings = self.ask("variant", {**CHESS, "rules": alone["game"]["rules"]})["drawings"]
        self.assertEqual(drawings, self.ask("variant", CHESS)["drawings"])

    def test_the_rule_book_has_a_diagram_for_each_piece(self):
        pieces = [part for part in self.ask("rules", CHESS)["sections"] if part["man"]]
        self.assertCountEqual([part["man"] for part in pieces], "KQRBNP")
        for part in pieces:
            self.assertIn("figure", [block["kind"] for block in part["blocks"]])

    def test_a_bad_request_gets_its_cause_as_json(self):
        for route, body, status, cause in [
            ("nothing", None, 404, "nothing at"),
            ("game", None, 405, "only POST"),
            ("variants", "{}", 405, "only GET"),
            ("game", "", 400, "not JSON"),
            ("game", b'{"variant": "\xff"}', 400, "not JSON"),
            ("game", '{"variant": "a", "variant": "b"}', 400, "duplicate"),
            ("game", "[" * 100000, 400, "not JSON"),
            ("game", "[]", 400, "must be a JSON object"),
            ("game", {}, 400, "`variant` is missing"),
            ("game", {**CHESS, "move": []}, 400, "did you mean `moves`?"),
            ("game", {**CHESS, "moves": "e4"}, 400, "a list"),
            ("game", {**CHESS, "moves": ["e4"] * 10001}, 400, "at most 10000"),
            ("game", {**CHESS, "set": ["a=b"] * 65}, 400, "at most 64"),
            ("game", {**CHESS, "first": "red"}, 400, "white or black"),
            ("game", {**CHESS, "fen": "8/8"}, 422, "8"),
            ("game", {**CHESS, "fen": START, "first": "white"}, 422, "cannot go with"),
            ("game", {**CHESS, "setup": "odd"}, 422, "no set-up called `odd`"),
            ("game", {**CHESS, "set": ["board.warp=files"]}, 422, "did you mean `wrap`?"),
            ("game", {"variant": "chses"}, 404, "no game called `chses`"),
            ("search", {**CHESS, "time_ms": 10001}, 400, "from 1 to 10000"),
            ("fen", {**CHESS, "men": {"e1": 1}}, 400, "strings"),
            ("pgn/write", {**CHESS, "tags": {'A "]': "b"}}, 400, "a tag's name"),
            ("pgn/read", {"pgn": "1. e5"}, 422, "e5"),
            ("pgn/read", {"pgn": " " * (4 << 20)}, 413, "the limit is 4 MiB"),
        ]:
            with self.subTest(route=route, cause=cause):
                self.assertIn(cause, self.why(route, body, status))


if __name__ == "__main__":
    unittest.main()
