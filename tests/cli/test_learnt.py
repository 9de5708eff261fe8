"""Each program that plays with a learnt file.

The two files are for chess, and love a knight on a3 and on h3, so a first move shows which is used.
"""

import json
import re
from pathlib import Path

from support import FerzCase, read_until
from transports import ServerCase, WasmCase

DATA = Path(__file__).resolve().parents[1] / "data"
A3, H3 = ((DATA / f"knight-{cell}.learnt").read_text() for cell in ["a3", "h3"])
HASH = "ded079f2e8d60d52"
FACTS = {"seconds": 60, "positions": 1000, "elo": 12, "elo_low": 1, "elo_high": 99}
RIM = ["b1a3", "g1h3"]
BRIEF = ["--games", "2", "--value-games", "0", "--nodes", "50", "--max-moves", "12"]


class LearntCase(FerzCase):
    def setUp(self):
        super().setUp()
        self.write("mine.yaml", "{extends: chess, name: Mine}")
        self.write("mine.learnt", A3)
        self.write("other.learnt", H3)

    def best(self, *words):
        out, err = self.ferz("best", "--depth", "1", *words)
        return out.split()[1], err

    def parcel(self, *words):
        page = self.ferz("share", "--html", "-", *words)[0]
        return re.search(r'json" id="parcel">(.*?)</script', page)[1]


class Commands(LearntCase):
    def test_best_says_which_file_it_uses(self):
        move, err = self.best("mine.yaml")
        self.assertEqual(move, "b1a3")
        self.assertIn("note: the engine uses the learnt file mine.learnt (+12 Elo)\n", err)
        self.assertEqual(self.best("mine.yaml", "--learnt", "other.learnt")[0], "g1h3")
        given = self.json("best", "mine.yaml", "--depth", "1")
        self.assertEqual(given["learnt"], {"file": "mine.learnt", **FACTS})
        given = self.json("best", "mine.yaml", "--depth", "1", "--no-learnt")
        self.assertIsNone(given["learnt"])
        self.assertNotIn(given["bestmove"], RIM)

    def test_the_users_file_comes_before_the_shipped(self):
        self.write("data/variants/chess.yaml", (DATA / "../../variants/chess.yaml").read_text())
        (self.folder / "data/rules").symlink_to(DATA / "../../rules")
        self.write(f"data/variants/learnt/chess-{HASH}.learnt", H3)
        self.environment["FERZ_DATA"] = str(self.folder / "data")
        move, err = self.best("chess", "--set", "colours.light=white")
        self.assertEqual(move, "g1h3")
        self.assertIn("the learnt file that came with Ferz (+34 Elo)", err)
        self.assertEqual(self.best("mine.yaml")[0], "b1a3")
        self.write(f".local/share/ferz/learnt/any-{HASH}.learnt", A3)
        self.assertEqual(self.best("chess")[0], "b1a3")
        self.write("data/share.html", '<script id="parcel"></script>')
        self.ferz("share", "--site", "site")
        self.assertIn(json.dumps(H3), self.read("site/index.html"))

    def test_a_file_that_cannot_be_used_does_not_stop_play(self):
        for text, cause in [
            (A3[:-200], "is damaged: its end is missing"),
            (A3.replace("trust: 4", "trust: 5"), "is damaged: it does not match its checksum"),
            (A3.replace("format 1", "format 2"), "is in format 2, and this Ferz reads format 1"),
            ("\0\1\2", "is not a learnt file"),
        ]:
            self.write("mine.learnt", text)
            move, err = self.best("mine.yaml")
            self.assertNotIn(move, RIM)
            self.assertIn(f"warning: `mine.learnt` {cause}, so it is not used\n", err)
        self.assertIn("cannot read `none`", self.best("chess", "--learnt", "none")[1])

    def test_play_follows_the_files(self):
        play = self.start("play", "mine.yaml", "--side", "both", "--depth", "1")

        def hint(first=b""):
            play.stdin.write(first + b"hint\nfen\n")
            play.stdin.flush()
            return read_until(play.stdout.fileno(), b" KQkq - 0 1").decode()

        self.assertIn("Na3", hint())
        (self.folder / "other.learnt").replace(self.folder / "mine.learnt")
        self.assertIn("Nh3", hint())
        self.write("mine.yaml", "{extends: chess, end: {stalemate: loss}}")
        self.assertNotRegex(hint(b"reload\n") + hint(b"new\n"), "N[ah]3")
        err = play.communicate(b"quit\n")[1].decode()
        self.assertEqual(
            re.findall(r"\+\d+ Elo|other rules", err), ["+12 Elo", "+34 Elo", "other rules"]
        )

    def converse(self, engine, lines, end):
        engine.stdin.write(lines.replace(";", "\n").encode() + b"\n")
        engine.stdin.flush()
        return read_until(engine.stdout.fileno(), end).decode()

    def test_uci(self):
        engine = self.start("uci", "mine.yaml")

        def go(first):
            return self.converse(engine, f"{first};go depth 1", b"bestmove")

        out = go("uci")
        self.assertIn("option name UseLearnt type check default true\n", out)
        self.assertIn("info string using the learnt file mine.learnt (+12 Elo)\n", out)
        self.assertNotIn("info string", go("ucinewgame"))
        self.assertIn("pv g1h3", go("setoption name LearntFile value other.learnt"))
        self.assertNotRegex(go("setoption name UseLearnt value false"), "a3|h3|info string")
        out = go("setoption name UseLearnt value true;setoption name LearntFile value mine.yaml")
        self.assertIn("info string warning: `mine.yaml` is not a learnt file", out)
        self.assertIn("pv b1a3", go("setoption name LearntFile value <empty>"))
        out = self.ferz("uci", "--no-learnt", typed=b"uci\n")[0]
        self.assertIn("option name UseLearnt type check default false\n", out)

    def test_xboard(self):
        engine = self.start("xboard", "chess", "--learnt", "mine.learnt")

        def go(first):
            return self.converse(engine, f"{first};new;sd 1;go", b"\nmove ")

        out = go("xboard;protover 2;post")
        self.assertIn('feature option="LearntFile -file mine.learnt"\n', out)
        self.assertIn("# using the learnt file mine.learnt (+12 Elo)\n", out)
        self.assertIn("h3", go("option LearntFile=other.learnt"))
        self.assertNotRegex(go("option UseLearnt=0"), "a3|h3|# using")

    def test_a_match_sets_each_engine(self):
        words = ["match", "mine.yaml", "ferz", "ferz", "--games", "2", "--depth", "1"]
        words += ["--opening-plies", "0", "--max-moves", "1", "--pgn", "games.pgn"]
        err = self.ferz(*words, "--option2", "LearntFile=other.learnt")[1]
        self.assertIn("the second engine uses the learnt file other.learnt", err)
        err = self.ferz(*words, "--option1", "UseLearnt=false")[1]
        self.assertNotIn("the first engine uses", err)
        firsts = re.findall(r"^1\. (\w+)", self.read("games.pgn"), re.MULTILINE)
        self.assertEqual(firsts[:2] + firsts[3:], ["Na3", "Nh3", "Na3"])
        self.assertNotIn(firsts[2], ["Na3", "Nh3"])

    def test_a_page_carries_the_file_if_it_has_room(self):
        self.use_blank_page()
        self.assertEqual(list(json.loads(self.parcel("mine.yaml"))["learnt"]), [HASH])
        self.assertNotIn("learnt", json.loads(self.parcel("mine.yaml", "--no-learnt")))
        self.write("data/share.html", self.read("data/share.html").ljust((3 << 20) - 1000))
        page, err = self.ferz("share", "mine.yaml", "--html", "-")
        self.assertIn("no room for 1 learnt file", err)
        self.assertNotIn(HASH, page)

    def test_it_is_imported_with_its_game(self):
        self.use_blank_page()
        self.assertIn(
            "uses 1 learnt file.", self.ferz("share", "mine.yaml", "--html", "mine.html")[0]
        )
        self.assertIn(
            "Wrote copy/mine.learnt", self.ferz("import", "mine.html", "--out", "copy")[0]
        )
        self.assertEqual(self.best("copy/mine.yaml")[0], "b1a3")
        self.write("copy/mine.learnt", H3)
        self.assertIn("it differs", self.ferz("import", "mine.html", "--out", "copy", status=1)[1])
        self.assertEqual(self.read("copy/mine.learnt"), H3)


class Served(LearntCase, ServerCase):
    def search(self, **fields):
        return self.ask("search", {"variant": "mine", "time_ms": 50, **fields})

    def test_a_search_follows_the_files(self):
        self.serve("mine.yaml")
        self.assertEqual(self.search()["learnt"], {"file": "mine.learnt", **FACTS})
        self.assertIsNone(self.search(learnt=False)["learnt"])
        self.assertEqual(self.search(depth=1)["bestmove"], "b1a3")
        self.assertEqual(self.search(depth=1, source="extends: chess")["bestmove"], "b1a3")
        self.assertIn("true or false", self.why("search", {"variant": "mine", "learnt": 0}, 400))
        self.assertIn(HASH, self.ask("share", {"variant": "mine"})["parcel"])
        full = self.ask("share", {"variant": "mine", "blank_bytes": (3 << 20) - 1000})
        self.assertNotIn(HASH, full["parcel"])
        self.assertIn("no room", full["learnt_warning"])
        (self.folder / "other.learnt").replace(self.folder / "mine.learnt")
        self.assertEqual(self.search()["learnt"]["elo"], 34)
        self.write("mine.yaml", "{extends: chess, end: {stalemate: loss}}")
        self.until(lambda: self.search()["learnt"] is None)
        self.assertIn("was learnt for other rules", self.search()["learnt_warning"])

    def test_flags(self):
        self.serve("mine.yaml", "--learnt", "other.learnt")
        self.assertEqual(self.search(depth=1)["bestmove"], "g1h3")
        self.assertIsNone(self.search(variant="los-alamos")["learnt_warning"])
        self.serve("mine.yaml", "--no-learnt")
        self.assertIsNone(self.search(learnt=True)["learnt"])


class InWasm(LearntCase, WasmCase):
    def test_a_page_searches_just_as_the_program_does(self):
        self.use_blank_page()
        parcel = self.parcel("mine.yaml")
        self.assertIsNone(self.open_parcel(parcel))
        page = self.ask("search", {"variant": "mine", "depth": 6})
        own = self.json("best", "mine.yaml", "--depth", "6")
        self.assertEqual(page["learnt"], {"file": None, **FACTS})
        self.assertEqual((page["lines"][0]["score"], page["nodes"]), (own["score"], own["nodes"]))
        self.assertIn(HASH, self.ask("share", {"variant": "mine"})["parcel"])
        self.assertIsNone(self.open_parcel(parcel.replace("trust: 4", "trust: 5")))
        page = self.ask("search", {"variant": "mine", "depth": 1})
        self.assertIn("is damaged", page["learnt_warning"])


class Playtests(LearntCase):
    def playtest(self, out, *words):
        report = self.json("playtest", *BRIEF, "--out", out, *words)
        header, *games = map(json.loads, self.read(out).splitlines())
        return report, header, sorted(games, key=json.dumps)

    def test_a_file_is_used_only_if_asked_and_is_then_recorded(self):
        _, header, plain = self.playtest("plain.jsonl", "mine.yaml")
        self.assertEqual(header["ferz_playtest"], 1)
        self.assertNotIn("learnt", header["variants"][0])
        report, header, games = self.playtest("all.jsonl", "mine.yaml", "--learnt", "mine.learnt")
        self.assertEqual(header["ferz_playtest"], 2)
        self.assertEqual(report["variants"][0]["learnt"], {"file": None, **FACTS})
        self.assertNotEqual(games, plain)

        (self.folder / "mine.learnt").unlink()
        for shard in "12":
            self.playtest(
                f"{shard}.jsonl", "mine.yaml", "--learnt", "all.jsonl", "--shard", f"{shard}/2"
            )
        self.assertEqual(self.json("playtest", "--merge", "1.jsonl", "2.jsonl"), report)
        for operands in [[], ["mine.yaml"]]:
            self.write("cut.jsonl", self.read("all.jsonl").splitlines()[0] + "\n")
            self.assertEqual(self.json("playtest", *operands, "--resume", "cut.jsonl"), report)
        for words, cause in [
            (["--merge", "all.jsonl", "plain.jsonl"], "made with no learnt file for mine.yaml"),
            (["--resume", "all.jsonl", "--learnt", "other.learnt"], "another learnt file"),
            (["shatranj", "--learnt", "other.learnt"], "was learnt for other rules"),
            (["shatranj", "--learnt", "all.jsonl"], "other rules"),
            (["chess", "shatranj", "--learnt", "other.learnt"], "one for each"),
        ]:
            self.assertIn(cause, self.refusal("playtest", *words, status=1))

    def test_what_is_learnt_first_is_not_learnt_again(self):
        words = ["los-alamos", "--set", "end.stalemate=loss", "--learn", "0.002"]
        report, header, _ = self.playtest("all.jsonl", *words)
        self.assertEqual(header["learn_ms"], 120)
        self.write("cut.jsonl", self.read("all.jsonl").splitlines()[0] + "\n")
        self.assertEqual(self.playtest("cut.jsonl", *words, "--resume")[:2], (report, header))
        self.assertIn("from 0.12 s each", " ".join(self.lines("playtest", "--merge", "cut.jsonl")))
        err = self.refusal("playtest", "--resume", "cut.jsonl", "--learn", "1", status=1)
        self.assertIn("made with --learn 0.002, not 1", err)
        err = self.refusal("playtest", *words, "--shard", "2/2", "--out", "2.jsonl", status=2)
        self.assertIn("only the first shard", err)
