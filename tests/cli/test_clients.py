"""Ferz with other people's programs. tests/run installs them where it can."""

import io
import logging
import random
import re
import shlex
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from support import FERZ, HANG_SECONDS, FerzCase
from test_match import MatchCase

sys.path.append(str(Path(__file__).parents[2] / ".cache" / "chess"))
try:
    import chess.engine
    import chess.pgn
    import chess.variant
except ImportError:
    HAS_PYTHON_CHESS = False
else:
    HAS_PYTHON_CHESS = True
    # It remarks on each `piece` and `setup`, which are for XBoard itself.
    logging.getLogger("chess.engine").setLevel(logging.ERROR)

# Our names, and python-chess's.
GAMES = {
    "chess": "chess",
    "antichess": "giveaway",
    "atomic": "atomic",
    "crazyhouse": "crazyhouse",
    "horde": "horde",
    "king-of-the-hill": "KOTH",
    "racing-kings": "racingkings",
    "three-check": "3check",
}
SHUFFLED = "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w GBgb - 0 1"


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/games")
    if path is None:
        raise unittest.SkipTest(f"{name} is not installed")
    return path


@unittest.skipUnless(HAS_PYTHON_CHESS, "python-chess is not installed")
class PythonChess(FerzCase):
    def engine(self, protocol, *command):
        opener = getattr(chess.engine.SimpleEngine, f"popen_{protocol}")
        command = list(command or (FERZ, protocol))
        engine = opener(command, timeout=HANG_SECONDS, cwd=self.folder, env=self.environment)
        self.addCleanup(engine.close)
        return engine

    def play_out(self, engine, board, plies=30):
        """Ferz meets chance moves. python-chess raises an error at any move that is illegal."""
        chance, game = random.Random(1), object()
        while not board.is_game_over() and board.ply() < plies:
            board.push(engine.play(board, chess.engine.Limit(depth=1), game=game).move)
            if not board.is_game_over():
                board.push(chance.choice(list(board.legal_moves)))

    def assert_castles(self, engine, kind):
        board = kind("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", chess960=True)
        move = engine.play(board, chess.engine.Limit(depth=2)).move
        self.assertEqual(board.san(move), "O-O-O#")

    def test_it_plays_each_of_its_games_in_both_protocols(self):
        for protocol in ["uci", "xboard"]:
            engine = self.engine(protocol)
            for name in [*GAMES.values(), "antichess"]:
                with self.subTest(protocol=protocol, game=name):
                    board = chess.variant.find_variant(name)()
                    self.play_out(engine, board)
                    # In atomic chess, chance can be beaten in three moves.
                    self.assertTrue(board.ply() > 5 or board.is_variant_loss())

    def test_any_game_may_be_shuffled(self):
        for protocol in ["uci", "xboard"]:
            engine = self.engine(protocol)
            for name in ["chess", "crazyhouse", "3check", "KOTH"]:
                with self.subTest(protocol=protocol, game=name):
                    kind = chess.variant.find_variant(name)
                    self.assert_castles(engine, kind)
                    board = kind(SHUFFLED, chess960=True)
                    board.push_san("O-O")
                    self.play_out(engine, board, 10)

    def test_through_polyglot(self):
        command = [program("polyglot"), "-noini", "-ec", shlex.join([FERZ, "uci"])]
        engine = self.engine("xboard", *command)
        self.assert_castles(engine, chess.Board)
        self.play_out(engine, chess.Board(), 10)

    def test_it_replays_our_records(self):
        for game, name in [*GAMES.items(), ("chess960", "chess")]:
            with self.subTest(game):
                flags = f"--games 2 --depth 1 --max-moves 15 --hash 1 --pgn {game}.pgn"
                self.ferz("match", game, "ferz", "ferz", *flags.split())
                record = chess.pgn.read_game(io.StringIO(self.read(f"{game}.pgn")))
                self.assertEqual(record.errors, [])
                self.assertIs(type(record.board()), chess.variant.find_variant(name))
                self.assertGreater(record.end().ply(), 8)


class Xboard(FerzCase):
    def xboard(self, *flags):
        """Has XBoard play one game between two copies of Ferz, and returns its record."""
        engine = shlex.join([FERZ, "xboard"])
        words = [program("xvfb-run"), "-a", program("xboard"), "-fcp", engine, "-scp", engine]
        words += shlex.split("-noGUI -mg 1 -depth 1 -adjudicateDrawMoves 12 -sgf out.pgn")
        words += shlex.split("-popupExitMessage false -saveSettingsOnExit false -soundMove ''")
        self.write("out.pgn", "")
        subprocess.run(
            [*words, *flags],
            cwd=self.folder,
            env={**self.environment, "PATH": "/usr/bin:/bin"},
            capture_output=True,
            timeout=HANG_SECONDS,
            check=True,
        )
        record = self.read("out.pgn")
        self.assertNotRegex(record, "(?i)forfeit|false|exited")
        return record

    def test_it_plays_games_of_its_own_and_games_that_we_describe(self):
        for variant in ["fischerandom", "giveaway", "kingofthehill", "losalamos"]:
            with self.subTest(variant):
                record = self.xboard("-variant", variant)
                self.assertIn(f'[Variant "{variant}"]', record)
                self.assertIn(" 5. ", record)

    def test_it_knows_the_games_of_our_records(self):
        for game, known_as in [("antichess", "giveaway"), ("three-check", "3check")]:
            with self.subTest(game):
                self.play(f"e3;save {game}.pgn", game, "--side", "both")
                record = self.xboard("-lgf", f"{game}.pgn")
                self.assertIn(f'[Variant "{known_as}"]', record)
                self.assertIn("1. e3 ", record)


class Engines(MatchCase):
    def assert_fair(self, variant, name, flags):
        """Plays a short match, in which nobody may forfeit."""
        flags += " --max-moves 6 --hash 1 --margin 30000"
        self.write("log", "")
        result = self.match("ferz", program(name), flags, variant)
        self.assertEqual([e["forfeits"] for e in result["engines"]], [0, 0], self.read("pgn"))
        self.assertGreater(result["plies"]["value"], 5)

    def test_stockfish_plays_chess960(self):
        self.assert_fair("chess960", "stockfish", f"--depth 2 --fen '{SHUFFLED}' --moves O-O")
        self.assertIn("setoption name UCI_Chess960 value true", self.told(2))

    def test_stockfish_is_told_of_a_changed_set_up(self):
        array = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKNBR"
        self.assert_fair("chess", "stockfish", f"--depth 2 --set setup={array}")
        self.assertIn(f"position fen {array} w KQkq - 0 1", self.told(2))

    def test_fairy_stockfish_knows_our_games_in_both_protocols(self):
        games = ["antichess", "king-of-the-hill", "los-alamos", "minishogi"]
        for protocol in ["uci", "xboard"]:
            for game in games:
                with self.subTest(protocol=protocol, game=game):
                    self.assert_fair(game, "fairy-stockfish", f"--depth 2 --protocol2 {protocol}")

    def test_fairy_stockfish_castles_from_a_shuffled_array(self):
        for protocol in ["uci", "xboard"]:
            for game in ["chess960", "crazyhouse"]:
                with self.subTest(protocol=protocol, game=game):
                    flags = f"--depth 2 --protocol2 {protocol} --fen '{SHUFFLED}' --moves O-O"
                    self.assert_fair(game, "fairy-stockfish", flags)

    def test_xboard_engines_take_less_than_a_second_a_move(self):
        for name in ["fairy-stockfish", "fairymax"]:
            with self.subTest(name):
                self.assert_fair("chess", name, "--time 30 --protocol2 xboard")
                self.assertFalse([line for line in self.told(2) if re.match("st ", line)])

    def test_hoichess_takes_whole_seconds(self):
        self.assert_fair("chess", "hoichess", "--time 1000 --depth 2 --protocol2 xboard")
