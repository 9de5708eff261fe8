"""A playtest's results file: stopping, resuming, shards and merging."""

import json
import os
import resource
import shutil
import signal
import subprocess
import time
import unittest
from pathlib import Path

import test_playtest
from support import FERZ, HANG_SECONDS
from test_playtest import GLANCE, QUICK, SMALL

ROOT = Path(__file__).resolve().parents[2]
PLAN = ["playtest", "small.yaml", "--set", "end.stalemate=loss", *QUICK]
SHORT = [*PLAN, "--games", "12"]


class Results(test_playtest.PlaytestCase):
    def start_long_run(self, *words):
        """Returns the process and its results file, once some games are in that."""
        process = self.start(*PLAN, "--games", "999999", *words)
        deadline = time.monotonic() + HANG_SECONDS
        while time.monotonic() < deadline:
            for path in [*self.folder.glob("*.jsonl"), *self.autosaves()]:
                if path.suffix == ".jsonl" and path.read_text().count("\n") > 20:
                    return process, path
            time.sleep(0.01)
        raise AssertionError("no games were written")

    def shorten(self, path):
        """Makes a long run one that is quick to finish, and returns its number of games."""
        games = max(json.loads(line)["game"] for line in path.read_text().splitlines()[1:-1]) + 9
        path.write_text(path.read_text().replace(":999999,", f":{games},"))
        return str(games)

    def test_ctrl_c_loses_nothing_even_with_no_file_named(self):
        process, path = self.start_long_run("--json")
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=HANG_SECONDS)
        self.assertEqual(process.returncode, 130)
        self.assertIn(f"ferz playtest --resume {path}", err.decode())
        partial = json.loads(out)
        counted = sum(own["games"] + own["value_games"] for own in partial["variants"])
        self.assertEqual((counted, partial["complete"]), (len(self.records(path)), False))
        games = self.shorten(path)
        self.assertEqual(self.json("playtest", "--resume"), self.json(*PLAN, "--games", games))
        self.assertEqual(self.autosaves(), [])
        self.assertIn("no unfinished playtest", self.refusal("playtest", "--resume", status=1))

    def test_a_kill_loses_nothing_and_a_live_run_is_left_alone(self):
        process, path = self.start_long_run("--out", "r.jsonl", "--pgn", "r.pgn")
        self.assertIn("another process", self.refusal("playtest", "--resume", "r.jsonl", status=1))
        process.kill()
        process.wait()
        self.assertIn('[Round "1"]', self.read("r.pgn"))
        games = self.shorten(path)
        self.assertEqual(
            self.json("playtest", "--resume", "r.jsonl", "--pgn", "r.pgn"),
            self.json(*PLAN, "--games", games, "--pgn", "whole.pgn"),
        )
        self.assertEqual(self.read("r.pgn"), self.read("whole.pgn"))

    def test_a_full_disk_leaves_whole_lines(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

        _, err = self.ferz(*SHORT, "--out", "r.jsonl", status=1, preexec_fn=limit)
        self.assertRegex(err, "(?s)cannot write `r.jsonl`.*--resume r.jsonl")
        self.assertTrue(self.records("r.jsonl"))
        self.assertEqual(self.json(*SHORT, "--out", "r.jsonl", "--resume"), self.json(*SHORT))

    def test_damage_costs_only_its_own_games(self):
        whole = self.json(*SHORT, "--out", "whole.jsonl")
        lines = self.read("whole.jsonl").splitlines(keepends=True)
        start = "".join(lines[:20])
        illegal = lines[20].replace('"moves":"', '"moves":"a1a5 ')
        for name, text, warning in [
            ("torn", start + lines[20][:50], ":21: warning"),
            ("no line end", start.rstrip(), ""),
            ("zeros", start + "\0" * 99 + "\n" + lines[21], ":21: warning"),
            ("illegal", start + illegal + lines[21], "a1a5"),
            ("doubled and shuffled", start + "".join(lines[:9:-1]), ""),
            ("windows", "\ufeff" + start.replace("\n", "\r\n") + "\r\n", ""),
        ]:
            with self.subTest(name):
                self.write("r.jsonl", text)
                out, err = self.ferz("playtest", "--resume", "r.jsonl", "--json")
                self.assertIn(warning, err)
                self.assertEqual(bool(err), bool(warning))
                self.assertEqual(json.loads(out), whole)
                self.assertEqual(self.json("playtest", "--merge", "r.jsonl"), whole)

    def test_resuming_may_add_games_under_the_saved_rules(self):
        whole = self.json(*SHORT, "--value-games", "5")
        self.ferz(*PLAN, "--games", "5", "--out", "r.jsonl")
        self.write("small.yaml", SMALL + "first: black\n")
        self.assertEqual(self.json("playtest", "--resume", "r.jsonl", "--games", "12"), whole)
        (self.folder / "small.yaml").unlink()
        self.assertEqual(self.json("playtest", "--merge", "r.jsonl"), whole)

    def test_shards_merge_to_one_run(self):
        def outputs(name, *words):
            out, _ = self.ferz(*words, "--json", "--pgn", f"{name}.pgn", "--html", f"{name}.html")
            return out, self.read(f"{name}.pgn"), self.read(f"{name}.html")

        for shard in "123":
            self.ferz(*PLAN, "--games", "50", "--shard", f"{shard}/3", "--out", shard)
        whole = outputs("whole", *PLAN, "--games", "50")
        self.assertEqual(outputs("merged", "playtest", "--merge", "3", "1", "2", "1"), whole)
        out, err = self.ferz("playtest", "--merge", "1", "3", "--out", "most", status=1)
        self.assertIn("only part of a playtest", " ".join(out.split()))
        self.assertIn("lack 68 of the playtest's games", err)
        self.assertEqual(outputs("mended", "playtest", "--resume", "most"), whole)

    def test_every_kind_of_move_and_start_reads_back(self):
        for game in ["chess960", "minishogi", "byzantine", str(ROOT / "examples/archers.yaml")]:
            with self.subTest(game):
                words = [game, "--games", "2", "--nodes", "5", "--max-moves", "40", "--out", "r"]
                self.assertEqual(
                    self.json("playtest", *words), self.json("playtest", "--merge", "r")
                )
                (self.folder / "r").unlink()

    def test_other_playtests_are_not_mixed_in(self):
        self.ferz("playtest", "small.yaml", *GLANCE, "--out", "r")
        original = self.read("r")
        header = json.loads(original.splitlines()[0])
        self.write("other.yaml", SMALL + "end: {stalemate: loss}\n")
        self.ferz("playtest", "other.yaml", *GLANCE, "--out", "rules")
        self.ferz("playtest", "small.yaml", *GLANCE, "--seed", "7", "--out", "seed")
        self.write("engine", original.replace(header["variants"][0]["engine"], "0" * 16))
        self.write("games", original.replace('"games":2', '"games":3'))
        self.write("joined", original + self.read("seed"))
        self.write("edited", original.replace("stalemate: draw", "stalemate: loss"))
        self.write("newer", original.replace('"ferz_playtest":1', '"ferz_playtest":3'))
        for line, cause in [
            ("--merge r rules", "other rules for small.yaml"),
            ("--merge r seed", "--seed 7, not 0"),
            ("--merge r engine", "another version of the engine"),
            ("--merge r games", "--games 3, not 2"),
            ("--merge joined", "joined:4: another playtest starts here"),
            ("--merge edited", "do not match `rules_hash`"),
            ("--merge newer", "get a newer Ferz"),
            ("--merge small.yaml", "does not start with the header"),
            ("--merge absent", "cannot read absent"),
            ("--resume engine", "another version of the engine"),
            ("--resume r --nodes 6", "--nodes 5, not 6"),
            ("--resume r --games 1", "--games 2, not 1"),
            ("--resume r --shard 1/2", "--shard 1/1, not 1/2"),
            ("--resume r other.yaml", "other rules"),
            ("--resume r small.yaml --first black", "another start"),
        ]:
            with self.subTest(line):
                self.assertIn(cause, self.refusal("playtest", *line.split(), status=1))
        self.assertEqual(self.read("r"), original)
        self.assertTrue(self.json("playtest", "--merge", "engine")["complete"])

    def test_nothing_is_overwritten(self):
        self.write("mine", "precious")
        for flags in ["--out mine", "--pgn mine", "--out mine --resume"]:
            with self.subTest(flags):
                self.refusal("playtest", "small.yaml", *GLANCE, *flags.split(), status=1)
        self.refusal("playtest", "small.yaml", *GLANCE, "--html", "small.yaml", status=2)
        self.write("rules.txt", SMALL)
        self.refusal("playtest", "./rules.txt", *GLANCE, "--html", "rules.txt", status=1)
        self.assertEqual(self.read("rules.txt"), SMALL)
        self.assertEqual((self.read("mine"), self.read("small.yaml")), ("precious", SMALL))

    def test_the_first_format_still_opens(self):
        report = self.json("playtest", "--merge", str(ROOT / "tests/data/playtest-format-1.jsonl"))
        self.assertEqual([own["games"] for own in report["variants"]], [3, 3])
        self.assertEqual([own["value_games"] for own in report["variants"]], [1, 1])

    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_the_example_with_gnu_parallel(self):
        words = [*SHORT[1:], "--set", "end.repetition={count: 2, result: draw}"]
        done = subprocess.run(
            [ROOT / "examples/playtest-in-parallel.sh", "the shards", "3", *words],
            cwd=self.folder,
            env={**self.environment, "FERZ": FERZ, "PATH": os.environ["PATH"]},
            capture_output=True,
            text=True,
            timeout=HANG_SECONDS,
            check=False,
        )
        self.assertEqual(done.stdout, self.ferz("playtest", *words)[0], done.stderr)
        self.assertEqual(len(list((self.folder / "the shards").iterdir())), 3)
