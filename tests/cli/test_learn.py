"""`ferz learn`: what it keeps, and what it never loses."""

import json
import os
import pty
import resource
import signal
import time
from pathlib import Path

from support import HANG_SECONDS, FerzCase, read_until

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
# The values mislead the engine, so there is much to learn in few games.
TINY = """extends: gardner
pieces: {Q: {value: 1}, R: {value: 1}, B: {value: 1}, N: {value: 1}, P: {value: 9}}
"""
ONE_THREAD = ["--nodes", "30", "--threads", "1"]
LEARN = ["learn", "tiny.yaml", *ONE_THREAD]
ENOUGH = ["--games", "400"]
FEW = ["--games", "10"]


class LearnCase(FerzCase):
    def setUp(self):
        super().setUp()
        self.write("tiny.yaml", TINY)
        # Without the shipped learnt files, which change, and which every game here would try.
        data = self.folder / "data-without-learnt"
        (data / "variants").mkdir(parents=True)
        for path in [ROOT / "rules", *(ROOT / "variants").iterdir()]:
            if path.name != "learnt":
                (data / path.relative_to(ROOT)).symlink_to(path)
        self.environment["FERZ_DATA"] = str(data)

    def games_in(self, path):
        return [json.loads(line) for line in self.read(path).splitlines()[1:]]

    def has(self, name):
        return (self.folder / name).exists()


class Keeping(LearnCase):
    def test_a_winner_is_kept_and_built_on_and_a_loser_replaces_nothing(self):
        first = self.json(*LEARN, *ENOUGH)
        self.assertEqual((first["kept"], first["path"]), (True, "tiny.learnt"))
        self.assertIsNone(first["match"]["against"])
        self.assertGreater(first["match"]["score"]["low"], 0.5)
        self.assertGreater(first["generations"], 1)
        kept = self.read("tiny.learnt")
        scores = [score for game in self.games_in(first["journal"]) for score in game["scores"]]
        moves = (
            sum(score is not None for score in scores) / 2 / len(self.games_in(first["journal"]))
        )
        self.assertIn(f"\ngame-moves: {int(moves) + 1}\n", kept)

        out, _ = self.ferz(*LEARN, *FEW, "--afresh")
        self.assertRegex(out, r"(?s)Against +tiny.learnt\n.*Elo +-.*95%.*Not kept +it did not win")
        self.assertEqual(self.read("tiny.learnt"), kept)
        self.assertEqual(self.json(*LEARN, *FEW)["built_on"], "tiny.learnt")

        self.write("tiny.learnt", kept)
        self.write("child.yaml", "extends: ./tiny.yaml\nend: {stalemate: loss}\n")
        self.write("other.yaml", "extends: los-alamos\n")
        self.write("tiny.yaml", TINY + "end: {stalemate: win}\n")
        for words, is_built_on in [
            (["tiny.yaml"], True),
            (["tiny.yaml", "--afresh"], False),
            (["child.yaml", "--set", "first=black"], True),
            (["other.yaml", "--from", "tiny.learnt"], True),
        ]:
            with self.subTest(words):
                self.write("tiny.learnt", kept)
                ground = self.json("learn", *words, *FEW, *ONE_THREAD)["built_on"]
                self.assertEqual(
                    ground and Path(ground).name, "tiny.learnt" if is_built_on else None
                )

        self.write("tiny.learnt", kept)
        self.write(
            "drawn.yaml", "extends: ./tiny.yaml\nend: {no-progress: {moves: 1, reset-by: []}}\n"
        )
        out, _ = self.ferz("learn", "drawn.yaml", *FEW, *ONE_THREAD)
        self.assertIn("tiny.learnt did not win its trial", out)

    def test_it_repeats_on_one_thread_but_goes_on_with_new_games(self):
        def run(*words):
            report = self.json(*LEARN, "--games", "20", *words)
            (self.folder / "tiny.learnt").unlink(missing_ok=True)
            return {**report, "time_ms": 0}, self.games_in(report["journal"])

        report, games = run()
        self.assertEqual(run("--afresh"), (report, games))
        later, more = run()
        self.assertEqual((later["earlier_games"], more[: len(games)]), (len(games), games))
        self.assertGreater(later["positions"], report["positions"])
        self.assertEqual(len({game["seed"] for game in more}), len(more))
        self.assertNotEqual(run("--afresh", "--seed", "2")[1], games)

    def test_games_with_nothing_to_learn(self):
        over = ["--set", "setup=k4/2Q2/5/5/4K", "--set", "first=black"]
        self.assertIn("over at the start, by stalemate", self.refusal(*LEARN, *over, status=1))
        short = ["--set", "end.no-progress={moves: 1, reset-by: [], result: draw}"]
        self.assertIn("too few positions", self.ferz(*LEARN, *short, "--minutes", "1000")[0])
        self.write(
            "endless.yaml",
            "format: 1\nboard: {files: 4, ranks: 4}\npieces: {F: ferz}\nsetup: 4/4/4/Ff2\n"
            "end: {wiped-out: {men: 0, result: loss}, dead-position: false}\n",
        )
        report = self.json("learn", "endless.yaml", "--games", "1", "--nodes", "10")
        self.assertEqual((report["match"]["draws"], report["kept"]), (32, False))
        self.assertEqual(self.games_in(report["journal"])[0]["result"], "*")

    def test_a_time_ends_it(self):
        report = self.json("learn", "tiny.yaml", "--minutes", ".005", "--threads", "3")
        self.assertEqual(report["kept"], self.has("tiny.learnt"))

    def test_refusals_name_the_cause(self):
        self.write("notes.jsonl", '{"mine": 1}\n')
        self.write("tiny.learnt", TINY)
        for line, status, cause in [
            ("chess --minutes 0", 2, "above 0"),
            ("chess --minutes 0,5", 2, "such as 3 or 0.5, not `0,5`"),
            ("chess --minutes 1e9", 2, "at most 100000"),
            ("chess shogi", 2, "`shogi` is one argument too many"),
            ("chess --shard 1/2", 2, "needs --out"),
            ("chess --shard 3/2 --out a.jsonl", 2, "I from 1 to N"),
            ("chess --merge", 2, "needs the files"),
            ("--merge a.jsonl b.jsonl", 2, "name the game before"),
            ("chess --merge absent.jsonl", 1, "absent.jsonl"),
            ("chess --merge notes.jsonl", 1, "does not start with the header"),
            ("chess --merge .", 1, "not an ordinary file"),
            ("chess --out notes.jsonl", 1, "holds JSON"),
            ("chess --out notes.jsonl --afresh", 1, "already exists"),
            ("chess --out games.pgn", 1, "games.jsonl"),
            ("chess --out /dev/null", 1, "not an ordinary file"),
            ("chess --from gardner", 1, "no learnt file for gardner"),
            ("chess --from absent.learnt", 1, "absent.learnt"),
            ("tiny.yaml", 1, "holds a game's rules"),
        ]:
            with self.subTest(line):
                self.assertIn(cause, self.refusal("learn", *line.split(), status=status))
        self.assertEqual(self.read("notes.jsonl"), '{"mine": 1}\n')


class Journal(LearnCase):
    def start_long_run(self, **options):
        words = [
            "--minutes",
            "100",
            "--nodes",
            "30",
            "--threads",
            "2",
            "--out",
            "g.jsonl",
            "--json",
        ]
        process = self.start("learn", "tiny.yaml", *words, **options)
        for _ in range(HANG_SECONDS * 100):
            if self.has("g.jsonl") and self.read("g.jsonl").count("\n") > 5:
                break
            time.sleep(0.01)
        return process

    def go_on(self):
        """Returns how many games a second run finds, and its warnings."""
        out, err = self.ferz(*LEARN, "--games", "1", "--out", "g.jsonl", "--json")
        return json.loads(out)["earlier_games"], err

    def test_ctrl_c_stops_in_good_order_and_a_terminal_shows_progress(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        process = self.start_long_run(stderr=theirs)
        self.assertRegex(read_until(ours, b" left"), rb"\[\.+\] \d+ games?, generation \d+, 1 h")
        process.send_signal(signal.SIGINT)
        read_until(ours, b"To go on, give the same command again")
        report = json.loads(process.communicate(timeout=HANG_SECONDS)[0])
        self.assertEqual((process.returncode, report["kept"]), (130, False))
        self.assertFalse(self.has("tiny.learnt"))
        games = len(self.games_in("g.jsonl"))
        self.assertEqual(self.go_on(), (games, ""))

    def test_a_kill_loses_nothing_and_a_live_run_is_left_alone(self):
        process = self.start_long_run()
        self.assertIn("another process", self.refusal(*LEARN, "--out", "g.jsonl", status=1))
        process.kill()
        process.wait()
        games = self.read("g.jsonl").count("}") - 1
        self.assertEqual(self.go_on(), (games, ""))

    def test_a_full_disk_leaves_whole_lines_and_the_old_file(self):
        def run_out_of_room(size, *words):
            def limit():
                resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

            return self.ferz(*LEARN, *words, status=1, preexec_fn=limit)[1]

        err = run_out_of_room(4000, *ENOUGH, "--out", "g.jsonl")
        self.assertRegex(err, "(?s)cannot write `g.jsonl`.*games so far are kept")
        games = len(self.games_in("g.jsonl"))
        self.assertGreater(games, 0)
        self.assertEqual(self.go_on(), (games, ""))

        self.ferz(*LEARN, *ENOUGH, "--shard", "1/1", "--out", "all.jsonl")
        self.write("tiny.learnt", "")
        self.assertIn("cannot write `tiny.learnt`", run_out_of_room(500, "--merge", "all.jsonl"))
        self.assertEqual(self.read("tiny.learnt"), "")
        self.assertTrue(self.json(*LEARN, "--merge", "all.jsonl")["kept"])

    def test_damage_costs_only_its_own_game(self):
        head, first, second, *_ = (DATA / "learning-format-1.jsonl").read_text().splitlines(True)
        for name, text, games, warning in [
            ("whole", first + second, 2, ""),
            ("torn", first + second[:50], 1, ""),
            ("no line end", first + second.rstrip(), 2, ""),
            ("joined", first + head + second, 2, ""),
            ("windows", (first + "\n" + second).replace("\n", "\r\n"), 2, ""),
            ("zeros", first + "\0" * 99 + "\n" + second, 2, "g.jsonl:3: warning"),
            ("illegal", first.replace('"moves":"', '"moves":"a1a5 ') + second, 1, "ply 1, `a1a5`"),
            ("a score too many", first.replace("]", ",1]") + second, 1, "more scores than moves"),
            ("too great", first.replace("[null", "[99999") + second, 1, "has no score"),
            ("much", "?\n" * 99 + first, 1, "so are more"),
        ]:
            with self.subTest(name):
                self.write("g.jsonl", head + text)
                found, err = self.go_on()
                self.assertEqual((found, bool(err)), (games, bool(warning)))
                self.assertIn(warning, err)

    def test_a_file_for_other_rules_or_a_newer_ferz_is_left_alone(self):
        text = (DATA / "learning-format-1.jsonl").read_text()
        for words, content, cause in [
            (["--set", "end.stalemate=loss"], text, "other rules"),
            (["--shard", "1/2"], text, "made without --shard"),
            ([], text.replace('"ferz_learning":1', '"ferz_learning":2'), "format 2"),
        ]:
            with self.subTest(cause):
                self.write("g.jsonl", content)
                self.assertIn(cause, self.refusal(*LEARN, *words, "--out", "g.jsonl", status=1))
                self.assertEqual(self.read("g.jsonl"), content)

    def test_shards_only_play_and_are_merged(self):
        for shard in "12":
            report = self.json(*LEARN, "--games", "11", "--shard", f"{shard}/2", "--out", shard)
            self.assertEqual((report["games"], report["match"]), (7 - int(shard), None))
        seeds = [game["seed"] for game in self.games_in("1") + self.games_in("2")]
        self.assertEqual(len(set(seeds)), len(seeds))
        merged = self.json(*LEARN, "--merge", "1", "2")
        self.assertEqual((merged["games"], merged["earlier_games"]), (0, len(seeds)))
        self.assertEqual(merged["match"]["games"], 32)
        self.assertIn("only 1 of the 2 shards", self.ferz(*LEARN, "--merge", "2")[1])
        self.assertIn("same openings", self.refusal(*LEARN, "--merge", "1", "./1", status=1))
