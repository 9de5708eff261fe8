"""A playtest's files when they are met again: edited, damaged, or made by the first release."""

import json
import re
import shutil
import signal
import time

from support import HANG_SECONDS
from test_playtest import QUICK
from test_writer import GAME, ROOT, WriterCase, size_limit

PLAN = ["playtest", "small.yaml", "--set", "end.stalemate=loss", *QUICK, "--value-games", "0"]
RESUME = ["playtest", "--resume", "r.jsonl", "--pgn", "g.pgn"]


def games_of(text):
    return ["[Event " + game for game in text.split("[Event ")[1:]]


class Games(WriterCase):
    def setUp(self):
        super().setUp()
        self.ferz(*PLAN, "--games", "3", "--out", "r.jsonl", "--pgn", "g.pgn")
        self.ferz(*PLAN, "--games", "5", "--pgn", "whole.pgn")
        self.whole = games_of(self.read("whole.pgn"))

    def test_what_a_person_added_is_kept(self):
        games = list(self.whole)
        games[0] = "\ufeffMy notes\n\n" + games[0].replace("\n\n1. ", "\n\n{See\n[1-0]} 1. ")
        games[1] = '[Annotator "Zoë"]\n' + games[1].replace(" 2. ", " $1 (1... a3) 2. ") + GAME
        games[3] = games[3].replace("\n", "\r\n")
        games[5] += GAME
        self.write("g.pgn", "".join(games[:2] + games[3:6]))
        for words in [
            [*RESUME, "--games", "5"],
            RESUME,
            ["playtest", "--merge", "r.jsonl", "--pgn", "g.pgn"],
            [*RESUME, "./small.yaml", "--set", "end.stalemate=loss"],
        ]:
            self.ferz(*words)
            self.assertEqual((self.folder / "g.pgn").read_bytes().decode(), "".join(games))

    def test_a_game_that_was_cut_short_is_made_whole(self):
        first, game = self.whole[0], self.whole[1]
        cuts = [1, 9, 40, game.index("[Round") + 9, game.index("[Section"), len(game) - 20]
        for torn in [first[:12], *(first + game[:cut] for cut in [*cuts, len(game) - 2])]:
            with self.subTest(torn[-30:]):
                self.write("g.pgn", torn)
                self.ferz(*RESUME)
                self.assertEqual(self.read("g.pgn"), "".join(self.whole[:6]))
        self.write("g.pgn", first + game[:-20] + " {mine")
        self.ferz(*RESUME)
        self.assertEqual(
            self.read("g.pgn"), first + game[:-20] + " {mine}\n*\n\n" + "".join(self.whole[1:6])
        )

    def test_the_games_of_others_are_refused(self):
        self.write("g.pgn", GAME)
        self.assertIn("no game of this playtest", self.refused(*RESUME))

    def test_with_no_room_the_file_stays_whole(self):
        jumbled = "".join(self.whole[5::-1])
        self.write("g.pgn", jumbled)
        limit = size_limit(len(jumbled) - 1)
        self.assertIn("stay in the order", self.ferz(*RESUME, preexec_fn=limit)[1])
        self.assertIn("g.pgn", self.ferz(*RESUME, "--games", "5", status=1, preexec_fn=limit)[1])
        self.assertEqual(self.read("g.pgn"), jumbled)
        self.assertEqual(list(self.folder.glob(".ferz*")), [])
        self.ferz(*RESUME)
        self.assertEqual(games_of(self.read("g.pgn")), self.whole)

    def wait_for_more_games(self):
        wanted = self.read("g.pgn").count("[Event") + 4
        deadline = time.monotonic() + HANG_SECONDS
        while self.read("g.pgn").count("[Event") < wanted:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def test_neither_a_signal_nor_an_editor_loses_anything(self):
        for number in [signal.SIGKILL, signal.SIGTERM]:
            process = self.start(*RESUME, "--games", "999999")
            self.wait_for_more_games()
            mine = GAME.replace("Mine", number.name)
            (self.folder / self.write("new", mine + "".join(self.whole))).rename(
                self.folder / "g.pgn"
            )
            self.wait_for_more_games()
            process.send_signal(number)
            process.communicate(timeout=HANG_SECONDS)
            self.assertIn(mine + "".join(self.whole), self.read("g.pgn"))


class Lines(WriterCase):
    def merge(self, header, record, status):
        self.write("one.jsonl", f"{header}\n{json.dumps(record)}\n")
        return self.ferz("playtest", "--merge", "one.jsonl", status=status)[1]

    def test_a_line_must_bear_out_its_result(self):
        self.ferz(
            "playtest",
            "chess",
            "--games",
            "1",
            "--value-games",
            "0",
            "--nodes",
            "1",
            "--max-moves",
            "5",
            "--out",
            "r",
        )
        header = self.read("r").splitlines()[0]
        mate = {
            **self.records("r")[0],
            "result": "0-1",
            "reason": "checkmate",
            "moves": "f2f3 e7e5 g2g4 d8h4",
        }
        drawn = {**mate, "result": "1/2-1/2"}
        round_trip = "g1f3 g8f6 f3g1 f6g8 "
        long = {
            **drawn,
            "reason": "length",
            "moves": "a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 h2h3 h7h6",
        }
        repeated = {**drawn, "reason": "repetition", "moves": round_trip * 2}
        for record in [mate, long, repeated]:
            self.assertEqual(self.merge(header, record, 0), "")
        for record, cause in [
            ({**mate, "moves": "f2f3 e7e5"}, "stop before the game is over"),
            ({**mate, "moves": None}, "stop before"),
            ({**mate, "result": "1-0"}, "0-1 by checkmate, not 1-0"),
            ({**mate, "reason": "stalemate"}, "not 0-1 by stalemate"),
            ({**mate, "reason": None}, "no result"),
            ({**mate, "start": self.fen_after("a3 a6")}, "its start"),
            ({**long, "moves": "a2a3 a7a6"}, "stop before"),
            ({**long, "moves": long["moves"] + " g2g3"}, "longer than --max-moves 5"),
            ({**long, "result": "1-0"}, "not at 1-0 by length"),
            ({**long, "reason": "boredom"}, "boredom"),
            ({**long, "moves": round_trip * 2 + "a2a3 a7a6"}, "go on after the game is over"),
            ({**repeated, "moves": round_trip}, "stop before"),
            ({**repeated, "reason": "dead-position", "moves": round_trip}, "stop before"),
        ]:
            with self.subTest(record):
                self.assertRegex(self.merge(header, record, 1), f"one.jsonl:2: .*damaged.*{cause}")

    def test_draws_by_proof_are_proved_again(self):
        for game, fen, moves, reason in [
            ("chess", "4k3/8/8/8/8/8/4r3/4K3 w", "e1e2", "dead-position"),
            ("byzantine", "4/4/4/4/4/4/4/4/kq2/4/4/4/4/4/1p2/KQ2 w", "a1b2", "proved-draw"),
        ]:
            with self.subTest(game):
                self.ferz(
                    "playtest",
                    game,
                    "--fen",
                    fen,
                    "--games",
                    "1",
                    "--value-games",
                    "0",
                    *QUICK,
                    "--out",
                    game + ".jsonl",
                )
                header, line = self.read(game + ".jsonl").splitlines()
                record = {**json.loads(line), "result": "1/2-1/2", "reason": reason, "moves": moves}
                self.assertEqual(self.merge(header, record, 0), "")
                self.assertIn("stop before", self.merge(header, {**record, "moves": ""}, 1))

    def test_a_game_at_odds_starts_with_fewer_men(self):
        self.ferz("playtest", "small.yaml", "--games", "1", *QUICK, "--out", "r")
        odds = next(record for record in self.records("r") if record["odds"])
        header = self.read("r").splitlines()[0]
        for start, cause in [(None, "no start"), ("qqkq/pppp/4/PPPP/RQKN w", "its start")]:
            self.assertIn(cause, self.merge(header, {**odds, "start": start}, 1))

    def test_a_note_at_the_end_is_kept(self):
        self.ferz(*PLAN, "--games", "1", "--out", "r.jsonl")
        noted = self.read("r.jsonl") + "ran on Tuesday"
        self.write("r.jsonl", noted)
        self.ferz("playtest", "--resume", "r.jsonl", "--games", "2")
        self.assertTrue(self.read("r.jsonl").startswith(noted + '\n{"'))


class FirstRelease(WriterCase):
    def merged(self, name):
        shutil.copy(ROOT / f"tests/data/{name}.jsonl", self.folder / "r.jsonl")
        shutil.copy(ROOT / f"tests/data/{name}.pgn", self.folder / "g.pgn")
        old = self.read("g.pgn")
        self.assertEqual(self.ferz("playtest", "--merge", "r.jsonl", "--pgn", "g.pgn")[1], "")
        self.assertEqual(self.read("g.pgn"), old)
        return old

    def test_its_files_are_merged_whole_where_the_engine_has_changed(self):
        old = self.merged("playtest-1.0.0")
        results = self.read("r.jsonl")
        error = self.ferz(*RESUME, "--games", "3", status=1)[1]
        self.assertIn("another version of the engine, which plays differently", error)
        self.assertIn("--merge", error)
        self.assertEqual((self.read("r.jsonl"), self.read("g.pgn")), (results, old))
        report = self.json("playtest", "--merge", "r.jsonl")
        self.assertTrue(report["complete"])
        self.assertEqual([own["games"] for own in report["variants"]], [2, 2])

    def test_they_are_resumed_where_it_plays_alike(self):
        self.merged("playtest-antichess-1.0.0")
        # Today's engine plays otherwise, so the files are given the two hashes that name it.
        plan = ["antichess", "--games", "1", "--value-games", "0", "--nodes", "200"]
        self.ferz("playtest", *plan, "--out", "new.jsonl", "--pgn", "new.pgn")
        for suffix, name, mark in [("jsonl", "r", r'"engine":"\w+"'), ("pgn", "g", r"\[Event .*")]:
            today = re.search(mark, self.read(f"new.{suffix}"))[0]
            self.write(f"{name}.{suffix}", re.sub(mark, today, self.read(f"{name}.{suffix}")))
        old = self.read("g.pgn")
        report = self.json(*RESUME, "--games", "3")
        self.assertEqual([own["games"] for own in report["variants"]], [3])
        self.assertEqual(games_of(self.read("g.pgn"))[:-1], games_of(old))
