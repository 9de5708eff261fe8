"""Commands, flags and help."""

import json
import os
import re
import shlex
import unittest

from support import START, FerzCase


class Usage(FerzCase):
    def commands(self):
        table = self.ferz("--help")[0].split("Commands:\n")[1].split("\n\n")[0]
        return re.findall(r"^  (\w+)", table, re.MULTILINE)

    def test_version(self):
        self.assertRegex(self.ferz("--version")[0], r"^ferz \d+\.\d+\.\d+\n$")

    def test_no_command_shows_the_commands_as_an_error(self):
        self.assertIn("perft VARIANT DEPTH", self.refusal(status=2))

    def test_every_command_has_help_that_fits_a_terminal(self):
        self.assertLessEqual({"list", "check", "show", "play", "best"}, set(self.commands()))
        for command in self.commands():
            with self.subTest(command):
                lines = self.lines(command, "--help")
                self.assertEqual(lines, self.lines("help", command))
                self.assertIn("Examples:", lines)
                self.assertLessEqual(max(map(len, lines)), 80)

    def test_the_examples_run(self):
        self.use_blank_page()
        self.write("my-game.yaml", "extends: chess\n")
        self.write("variants.ini", "[my-chess:chess]\nmustCapture = true\n")
        for command in set(self.commands()) - {"play", "serve"}:
            for example in self.ferz("help", command)[0].split("Examples:\n")[1].splitlines():
                with self.subTest(example):
                    typed = {"uci": b"uci", "xboard": b"protover 2"}.get(command, b"")
                    self.assertTrue(self.ferz(*shlex.split(example)[1:], typed=typed)[0])

    def test_usage_errors_name_the_cause(self):
        for line, cause in [
            ("pefrt chess 1", "did you mean `perft`?"),
            ("help mvoes", "did you mean `moves`?"),
            ("--verison", "did you mean `--version`?"),
            ("--json list", "a command must come first"),
            ("show chess --jsno", "did you mean `--json`?"),
            ("show chess -json", "did you mean `--json`?"),
            ("show chess --divide", "`ferz show` does not take --divide"),
            ("show chess --json --json", "--json is given twice"),
            ("show chess --json=yes", "--json takes no value"),
            ("show chess --fen", "--fen needs a value"),
            ("show chess --fen --json", "--fen needs a value"),
            ("show chess --setup a --fen b", "--fen and --setup cannot be used together"),
            ("show chess --fen b --first black", "--fen and --first cannot be used together"),
            ("show chess --first red", "white or black, not `red`"),
            ("show", "needs VARIANT"),
            ("show chess --moves e4 e5", "put quotes round"),
            ("list chess", "`chess` is one argument too many"),
            ("perft chess", "needs VARIANT DEPTH"),
            ("perft chess -1", "from 0 to 64, not `-1`"),
            ("perft chess 65", "from 0 to 64"),
            ("perft chess 2x", "not `2x`"),
            ("perft chess 1 --threads 0", "from 1 to 256"),
            ("best chess --nodes 99999999999999999999", "--nodes must be a whole number"),
            ("best chess --time=", "--time must be a whole number"),
            ("best chess --hash 0", "--hash must be a whole number from 1"),
            ("show --svg mine.yaml chess", "`mine.yaml`, which is named as a rule file"),
            ("playtest chess --html mine.YML", "named as a rule file"),
            ("playtest chess --html --json", "--html needs a FILE"),
            ("match chess ferz ferz --pgn -", "--pgn needs a file"),
            ("match chess ferz ferz --log=", "the FILE after --log is empty"),
            ("play", "needs a VARIANT or a saved game"),
            ("play chess --level 9", "from 1 to 8"),
            ("play chess --game 2", "none is given"),
            ("play a.pgn --moves e4", "--moves cannot be used with a saved game"),
            ("play a.pgn --load b.pgn", "both name a saved game"),
            ("play a.pgn --set first=black", "--set needs a VARIANT"),
        ]:
            with self.subTest(line):
                self.assertIn(cause, self.refusal(*line.split(), status=2))

    def test_flags_go_anywhere_in_either_form(self):
        expected = self.lines("perft", "chess", "2", "--moves", "e4 d5")
        self.assertEqual(self.lines("perft", "--moves=e4 d5", "chess", "2"), expected)
        self.assertEqual(self.lines("perft", "chess", "--moves", "e4 d5", "--", "2"), expected)

    def test_set_repeats_in_order(self):
        changes = ["--set", "name=One", "--fen", START, "--set=name=Two", "--set", "about=x"]
        self.assertEqual(self.json("show", "chess", *changes)["title"], "Two")

    def test_set_may_remove_an_ending_that_the_files_tests_name(self):
        self.assertEqual(self.ferz("show", "chess", "--set", "end.no-progress=null")[1], "")

    def test_a_page_with_no_file_takes_standard_output(self):
        for words in (["rules"], ["playtest", "--games=1", "--nodes=1", "--max-moves=5"]):
            page = self.ferz(*words, "chess", "--html")[0]
            self.assertTrue(page.startswith("<!DOCTYPE html>"))
            self.assertEqual(self.ferz(*words, "chess", "--html", "-")[0], page)

    def test_diff_and_playtest_start_after_the_moves(self):
        found = self.json("diff", "chess", "cylinder", "--moves", "e4 e5")["disagreement"]
        self.assertEqual(found["before"]["start"], self.fen_after("e4 e5"))
        short = ["--games=1", "--nodes=1", "--max-moves=5", "--out=games.jsonl"]
        self.ferz("playtest", "chess960", "--moves", "e4", *short)
        header = json.loads(self.read("games.jsonl").splitlines()[0])["variants"][0]
        self.assertEqual(header["start"], self.fen_after("e4", "chess960"))
        self.assertFalse(header["shuffle"])

    def test_a_typed_escape_is_not_obeyed(self):
        for words in (["\x1b[2J"], ["show", "--\x1b[2J"], ["perft", "chess", "\x1b[2J"]):
            self.assertNotIn("\x1b", self.refusal(*words, status=2))

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_a_failed_write_is_an_error(self):
        with open("/dev/full", "wb") as full:
            for words in (["moves", "chess"], ["--help"], ["show", "chess", "--json"]):
                _, err = self.ferz(*words, stdout=full, status=1)
                self.assertIn("cannot write to standard output", err)
