"""The routes of the page's editor: a game's file, a new one, its tests, and imports."""

import re

from transports import CHESS, PICTURE, RouteCase, ServerCase, in_both

INI = """[first:chess]
maxRank = 8

[second:first]
stalemateValue = loss

[bad:chess]
maxRank = x
"""


def mine(source):
    return {"variant": "mine", "source": source}


@in_both
class Editing(RouteCase):
    def test_a_bundled_game_gives_its_file_and_a_new_one_that_extends_it(self):
        file = self.ask("file", {"variant": "Dartboard"})
        self.assertFalse(file["own"])
        self.assertTrue(file["path"].endswith("/dartboard.yaml"))
        rules = self.ask("variant", {"variant": "dartboard"})["rules"]
        self.assertEqual(self.ask("variant", mine(file["text"]))["rules"], rules)
        text = self.ask("starter", {"variant": "dartboard"})["text"]
        variant = self.ask("variant", mine(text))
        self.assertIn("extends: dartboard\n", text)
        self.assertEqual(variant["title"], "My Dartboard Chess")
        self.assertEqual(variant["rules"].replace("My ", ""), rules)
        for route in ["file", "starter"]:
            self.assertIn("no game called", self.why(route, {"variant": "../chess"}, 404))
            self.assertIn("missing", self.why(route, {}, 400))

    def test_the_outline_has_the_parents_and_the_names_that_a_file_may_use(self):
        outline = self.ask("outline", mine("extends: dartboard\nzones: {moat: rank 5}\n"))
        names = [parent["path"].rsplit("/", 1)[1] for parent in outline["parents"]]
        self.assertEqual(names, ["dartboard.yaml", "chess.yaml"])
        self.assertEqual(outline["parents"][1], self.ask("file", CHESS))
        self.assertLessEqual({"moat", "triple"}, set(outline["zones"]))
        self.assertEqual(sorted(outline["pieces"]), list("BCKMNPQR"))
        self.assertEqual(outline["catalogue"]["cardinal"], outline["catalogue"]["archbishop"])
        self.assertEqual((outline["pictures"], outline["has_tests"]), ([], False))

    def test_the_language_has_the_schema_and_the_names_of_games_and_pictures(self):
        language = self.ask("language")
        self.assertIn("wrap", str(language["schema"]["properties"]["board"]))
        self.assertIn("xiangqi", language["games"])
        self.assertIn("camel", language["pictures"])

    def test_a_files_tests_pass_fail_or_are_left_as_too_long(self):
        source = (
            "extends: chess\ntests:\n"
            "  - {name: good, legal: [e2e4]}\n"
            "  - {name: bad, perft: [20, 401]}\n"
        )
        good, bad = self.ask("tests", mine(source))["tests"]
        self.assertEqual(good, {"name": "good", "ok": True, "diagnostics": []})
        [error] = bad["diagnostics"]
        self.assertEqual((bad["ok"], error["line"], error["column"]), (False, 4, 29))
        self.assertIn("but found 400", error["message"])
        fen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
        source = f"extends: chess\ntests:\n- {{fen: {fen}, perft: [48, 2039, 97862, 4085603, 1]}}"
        [long] = self.ask("tests", mine(source))["tests"]
        self.assertFalse(long["ok"])
        self.assertEqual([one["severity"] for one in long["diagnostics"]], ["warning"])

    def test_each_game_of_an_ini_is_imported_to_stand_without_the_others(self):
        fields = {"file": "variants.ini", "text": INI}
        second = self.ask("import", {**fields, "number": 2})
        self.assertEqual(second["games"], ["first", "second", "bad"])
        self.assertRegex(self.ask("variant", mine(second["source"]))["rules"], "stalemate\\W+loss")
        bad = self.ask("import", {**fields, "number": 3})
        self.assertIsNone(bad["source"])
        self.assertEqual([one["line"] for one in bad["diagnostics"]], [8])
        self.assertIn("the last is 3", self.why("import", {**fields, "number": 4}, 422))

    def test_an_import_reads_its_text_and_never_the_file_that_it_names(self):
        path = str(self.write("real.ini", INI))
        self.assertIn("there is no game", self.why("import", {"file": path, "text": ""}, 422))


class OwnFiles(ServerCase):
    def test_a_users_file_is_given_broken_or_not_and_its_needs_are_known(self):
        text = "extends: base\npieces: {N: {picture: horse.svg}}\n"
        self.write("game.yaml", text)
        self.write("base.yaml", "extends: chess\n")
        self.write("horse.svg", PICTURE)
        self.serve("game.yaml")
        outline = self.ask("outline", {"variant": "game", "source": text})
        self.assertEqual([parent["own"] for parent in outline["parents"]], [True, False])
        self.assertEqual(outline["pictures"], ["horse.svg"])
        self.write("game.yaml", "extends: [\r\n")
        file = self.ask("file", {"variant": "game"})
        self.assertEqual((file["own"], file["text"]), (True, "extends: [\n"))
        self.why("file", {"variant": "base"}, 404)

    def test_codemirror_is_served_whole_or_not_at_all(self):
        self.serve()
        paths = re.findall(r'"(codemirror/[^"]+)"', self.fetch("/")[1].decode())
        self.assertGreater(len(paths), 3)
        self.assertIn({self.fetch(f"/{path}")[0].status for path in paths}, [{200}, {404}])
