"""The routes behind the editor's playtests and its catalogue of pieces."""

import json
import re
import socket
import unittest
from pathlib import Path

from transports import RouteCase, ServedCase, ServerCase, in_both

CATALOGUE = Path(__file__).resolve().parents[2] / "rules/pieces.yaml"
QUICK = {"games": 3, "value_games": 2, "nodes": 30, "max_moves": 40, "seed": 5}
CHILD = 'name: "<b>Mine</b>"\nextends: [bare-king, los-alamos]\npieces: {N: {moves: camel}}\n'


def flags(settings):
    return [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]


def trials(plan):
    header = plan["header"]
    return [
        {"game": game + 1, "variant": variant, "odds": odds}
        for odds, count in [(False, header["games"]), (True, header["value_games"])]
        for variant, has_odds in enumerate(plan["odds"])
        for game in range(count if has_odds or not odds else 0)
    ]


@in_both
class Playtests(RouteCase):
    def play(self, header, wanted):
        """Backward and in small batches, which part the pairs."""
        results = []
        while wanted:
            batch = self.ask("playtest/games", {"header": header, "wanted": wanted[-2:]})["results"]
            self.assertTrue(batch)
            results += batch
            played = [{key: line[key] for key in wanted[0]} for line in batch]
            wanted = [trial for trial in wanted if trial not in played]
        return results

    def playtest(self, rules, settings):
        plan = self.ask("playtest/plan", rules | settings)
        return plan["header"], self.play(plan["header"], trials(plan))

    def report(self, rules, header, results):
        return self.ask("playtest/report", rules | {"header": header, "results": results})["html"]

    def test_the_report_is_the_commands(self):
        self.write("mine.yaml", CHILD)
        change = "end.stalemate=loss"
        for rules, against, words in [
            ({"variant": "chess960"}, None, ["chess960"]),
            ({"variant": "mine", "source": CHILD}, "parent", ["los-alamos", "mine"]),
            ({"variant": "minishogi", "set": [change]}, "parent", ["minishogi", "--set", change]),
        ]:
            with self.subTest(words):
                header, results = self.playtest(rules, QUICK | {"against": against})
                page = self.ferz("playtest", *words, *flags(QUICK), "--html")[0]
                self.assertEqual(self.report(rules, header, results), page)

    def test_draws_are_proved_as_by_the_command(self):
        source = (
            "board: {files: 4, ranks: 4}\npieces: {K: king, R: rook, N: knight}\n"
            "setup: 1nrk/4/4/KRN1\nend: {proved-draw: true}\n"
        )
        self.write("small.yaml", source)
        rules, settings = {"variant": "small", "source": source}, QUICK | {"games": 6}
        header, results = self.playtest(rules, settings)
        self.assertIn("proved-draw", [line["reason"] for line in results])
        page = self.ferz("playtest", "small", *flags(settings), "--html")[0]
        self.assertEqual(self.report(rules, header, results), page)

    def test_the_command_finishes_a_part(self):
        rules = {"variant": "mine", "source": CHILD}
        plan = self.ask("playtest/plan", rules | QUICK | {"against": "parent"})
        header = plan["header"]
        results = self.play(header, trials(plan)[1::3])
        self.assertIn("only part of a playtest of 3", self.report(rules, header, results))
        self.write("part.jsonl", "".join(f"{json.dumps(line)}\n" for line in [header, *results]))
        resumed, warnings = self.ferz("playtest", "--resume", "part.jsonl", "--json")
        self.assertNotIn("damaged", warnings)
        self.write("mine.yaml", CHILD)
        whole = self.ferz("playtest", "los-alamos", "mine", *flags(QUICK), "--json")[0]
        self.assertEqual(resumed, whole)

    def test_a_report_is_of_the_rules_in_its_header(self):
        rules = {"variant": "mine", "source": CHILD}
        header, results = self.playtest(rules, QUICK | {"value_games": 0})
        words = self.report(rules, header, results).split("<h1>")[1].split("<h2>Sample")[0]
        self.assertIn("Playtest: &lt;b&gt;Mine&lt;/b&gt;</h1>", words)
        for source in ["extends: chess\n", "extends: chses\n", None]:
            self.assertIn(words, self.report(rules | {"source": source}, header, results))

    def test_the_parent_is_named_or_its_lack_explained(self):
        for rules, title, unchanged in [
            ({"variant": "cylinder"}, "Chess", False),
            ({"variant": "mine", "source": CHILD}, "Los Alamos Chess", False),
            ({"variant": "chess", "set": ["name=Other"]}, "Chess", True),
        ]:
            parent = self.ask("playtest/parent", rules)
            self.assertEqual(parent, {"title": title, "unchanged": unchanged})
        self.assertIn("extends no other", self.why("playtest/parent", {"variant": "chess"}, 422))
        source = "extends: chess\npieces: {N: knigth}\n"
        mended = {"variant": "mine", "source": source, "set": ["pieces.N=knight"]}
        why = self.why("playtest/plan", mended | {"against": "parent"}, 422)
        self.assertIn("does not load without its changes", why)

    def test_what_cannot_be_played_is_refused(self):
        chess = {"variant": "chess"}
        bare = chess | {"set": ["setup=4k3/8/8/8/8/8/8/4K3", "castling=null"]}
        self.assertIn("nothing to play", self.why("playtest/plan", bare, 422))
        self.assertIn("1 to 10000", self.why("playtest/plan", chess | {"nodes": 10001}, 400))
        header, (line,) = self.playtest(chess, QUICK | {"games": 1, "value_games": 0})
        trial = {"game": 1, "variant": 0, "odds": False}
        for changes, wanted, status, words in [
            ({"nodes": 10**9}, [trial], 422, "`nodes` may be at most 10000"),
            ({"variants": []}, [trial], 422, "in the `header`, `variants` must be"),
            ({}, [trial, trial | {"game": 2}], 422, "item 2 of `wanted` is no game"),
            ({}, [trial] * 65, 400, "at most 64 objects"),
        ]:
            fields = {"header": header | changes, "wanted": wanted}
            self.assertIn(words, self.why("playtest/games", fields, status))
        fields = chess | {"header": header, "results": [line | {"moves": "e2e5"}]}
        self.assertIn("result 1 is damaged", self.why("playtest/report", fields, 422))


class Queueing(ServedCase):
    def test_a_batch_stops_when_its_client_hangs_up(self):
        plan = self.ask("playtest/plan", {"variant": "shogi", "nodes": 10000})
        body = json.dumps({"header": plan["header"], "wanted": trials(plan)[:64]})
        connection = self.connect()
        connection.request("POST", "/api/playtest/games", body)
        connection.sock.shutdown(socket.SHUT_WR)
        response = connection.getresponse()
        self.assertEqual(response.status, 503)
        self.assertIn(b"called off", response.read())


@in_both
class Catalogue(RouteCase):
    def piece(self, name):
        return self.ask("catalogue/piece", {"piece": name})

    def test_a_piece_has_its_betza_and_the_value_that_chess_gives_it(self):
        report = self.json("playtest", "chess", "--games=1", "--value-games=0", "--nodes=1")
        values = {one["name"]: one["derived_value"] for one in report["variants"][0]["pieces"]}
        for name, betza in [("Rook", "R"), ("Knight", "N")]:
            self.assertEqual(self.piece(name)["betza"], betza)
            self.assertAlmostEqual(self.piece(name)["value"], values[name], delta=0.1)
        self.assertIsNone(self.piece("king")["value"])
        self.assertIn("no piece called `rok`", self.why("catalogue/piece", {"piece": "rok"}, 404))


class WholeCatalogue(ServerCase):
    def test_every_piece_is_listed_and_shown(self):
        self.serve()
        pieces = self.ask("catalogue")["pieces"]
        names = [name for piece in pieces for name in [piece["name"], *piece["aliases"]]]
        written = re.findall(r"^  ([a-z][\w-]*):", CATALOGUE.read_text(), re.MULTILINE)
        self.assertCountEqual(names, written)
        for name in [piece["name"] for piece in pieces]:
            with self.subTest(name):
                piece = self.ask("catalogue/piece", {"piece": name})
                kinds = [block["kind"] for block in piece["blocks"]]
                self.assertEqual((kinds[0], kinds[-1]), ("paragraph", "figure"))
                self.assertNotIn("bystander", json.dumps(piece).lower())
                for used in re.findall(r'href=\\"#([\w-]+)', json.dumps(piece)):
                    self.assertIn(f'id="{used}"', piece["drawings"])

    def test_a_piece_gets_a_board_that_suits_it_or_a_note(self):
        more = "  spire: {moves: {slide: [1, 1, 1]}}\n  guard: {moves: wazir, within: palace}\n"
        self.write("data/rules/pieces.yaml", CATALOGUE.read_text() + more)
        (self.folder / "data/rules/pictures").symlink_to(CATALOGUE.with_name("pictures"))
        (self.folder / "data/variants").mkdir()
        self.environment["FERZ_DATA"] = str(self.folder / "data")
        self.serve()
        blocks = self.ask("catalogue/piece", {"piece": "spire"})["blocks"]
        self.assertIn("on Cc3", blocks[-1]["text"])
        self.assertIn("only in a game", self.why("catalogue/piece", {"piece": "guard"}, 422))


if __name__ == "__main__":
    unittest.main()
