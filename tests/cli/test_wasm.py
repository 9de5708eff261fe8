"""The WebAssembly against the program. test_routes.py has what both must answer."""

import json
import os
import re
import time
import unittest
from pathlib import Path

from transports import CHESS, ServedCase, WasmCase

ROOT = Path(__file__).resolve().parents[2]


class Module(WasmCase):
    def test_every_game_has_the_programs_perft(self):
        names = sorted(path.stem for path in ROOT.glob("variants/**/*.yaml"))
        self.assertGreater(len(names), 100)
        for name in names:
            for depth in range(1, 7):
                count = self.tell("perft", {"variant": name, "seed": 1}, depth)
                if count > 2000:
                    break
            with self.subTest(name):
                self.assertEqual(self.lines("perft", name, str(depth), "--seed=1")[-1], str(count))

    def test_a_search_reads_the_tables_that_another_engine_built(self):
        won = {**CHESS, "set": ["end.proved-draw=true"], "fen": "8/8/8/3k4/8/8/8/KR6 w - - 0 1"}
        self.assertIsNone(self.ask("search", {**won, "depth": 1})["lines"][0]["mate"])
        self.assertTrue(self.ask("game", won)["proving"])
        known = {**won, "set": [], "depth": 1}
        self.assertEqual(self.ask("search", known)["lines"][0]["mate"], 15)

    def test_a_table_that_is_too_large_is_given_up(self):
        setup = "k15/" + "16/" * 14 + "KN1r12"
        changes = ["board={files: 16, ranks: 16}", f"setup={setup}", "end.proved-draw=true"]
        fields = {"variant": "los-alamos", "set": changes}
        self.assertTrue(self.ask("game", fields)["proving"])
        self.assertFalse(self.ask("game", fields)["proving"])

    def test_a_game_has_one_revision_in_every_engine(self):
        first = self.ask("status", CHESS)
        time.sleep(1)  # files are dated to the second
        self.open_parcel("")
        self.assertEqual(self.ask("status", CHESS), first)

    def test_a_parcel_that_cannot_be_opened_gives_its_reason(self):
        self.assertIn("newer Ferz", self.open_parcel(json.dumps({"ferz_share": 2})))
        self.assertIn("damaged", self.open_parcel('{"ferz_share": 1, "fi'))

    def test_it_names_no_folder_of_this_machine_and_has_its_notices(self):
        folder = Path(os.environ["FERZ_WASM"])
        for name in ["ferz.js", "ferz.wasm"]:
            for path in [ROOT, folder]:
                self.assertFalse(f"{path}/".encode() in (folder / name).read_bytes(), name)
        notices = (folder / "notices.txt").read_text()
        for name in ["libyaml", "PCRE2", "Jansson", "Emscripten", "musl"]:
            self.assertRegex(notices, rf"(?s){name}\n=+\n(?:(?!\n=+\n).)*Copyright")


class BesideTheServer(WasmCase, ServedCase):
    def assert_same(self, route, fields):
        status, text = ServedCase.exchange(self, route, json.dumps(fields))
        self.assertEqual(status, 200, text)
        self.assertEqual(self.ask(route, fields), json.loads(text))

    def test_a_search_has_the_same_lines_scores_and_nodes(self):
        for name in ["chess", "shatranj", "capablanca", "shogi", "omicron", "atomic", "duck"]:
            with self.subTest(name):
                depth = 2 if name == "duck" else 6
                self.assert_same("search", {"variant": name, "depth": depth, "learnt": False})

    def test_a_site_searches_alike_with_the_shipped_learnt_files(self):
        self.use_blank_page()
        self.ferz("share", "--site", "site")
        parcel = re.search(r'json" id="parcel">(.*?)</script', self.read("site/index.html"))[1]
        self.assertIsNone(self.open_parcel(parcel))
        for name in ["chess", "shogi", "three-check"]:
            with self.subTest(name):
                fields = {"variant": name, "depth": 6}
                served = json.loads(ServedCase.exchange(self, "search", json.dumps(fields))[1])
                served["learnt"]["file"] = None
                self.assertEqual(self.ask("search", fields), served)

    def test_a_game_has_the_same_rule_book(self):
        for name in ["byzantine", "glinski", "xiangqi"]:
            with self.subTest(name):
                self.assert_same("rules", {"variant": name})


if __name__ == "__main__":
    unittest.main()
