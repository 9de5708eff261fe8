#!/usr/bin/env python3
"""Plays Ferz against Fairy-Stockfish on the clock, and prints the scores as Markdown.

It needs an idle machine, and the peer with no net. The parts are:

  shipped  twenty bundled games, with the learnt files that are shipped and no others
  learnt   six games of the peer's variants.ini, each after `ferz learn`; needs --ini
  slow     three games on a clock six times as long
  own      four games that the peer lacks, against an earlier Ferz; needs --old
"""

from __future__ import annotations

import argparse
import json
import os
import shlex
import statistics
import sys
import tempfile
from pathlib import Path

from timing import ROOT, players_of, print_head, print_row, run

SHIPPED = ["chess", "shatranj", "capablanca", "grand", "shako", "xiangqi", "berolina"]
SHIPPED += ["grasshopper", "knightmate", "crazyhouse", "minishogi", "shogi", "atomic", "antichess"]
SHIPPED += ["extinction", "horde", "three-check", "king-of-the-hill", "racing-kings"]
SHIPPED += ["breakthrough"]
LEARNT = ["orda", "empire", "synochess", "antiatomic", "3check-crazyhouse", "racingchess"]
SLOW = ["chess", "shatranj", "crazyhouse"]
OWN = ["byzantine", "samarcanda", "dartboard", "cylinder"]
PARTS = ["shipped", "learnt", "slow", "own"]

FAST_CLOCK = "1+0.01"
SLOW_CLOCK = "6+0.06"
COLUMNS = ["Won, drawn, lost", "Score (95%)", "Ms a move, ours and theirs", "Forfeits"]
# The peer's usual overhead would keep back half of so short a clock.
PEER_FLAGS = ["--option2", "Move Overhead=1"]


def play(options: argparse.Namespace, title: str, words: list[str], clock: str) -> float:
    """Prints a row for a match of `ferz match WORDS`, and returns Ferz's score."""
    flags = ["--games", str(options.games), "--concurrency", str(options.concurrency)]
    flags += ["--clock", clock, "--margin", "500", "--max-moves", "300", "--json"]
    match = json.loads(run([options.ferz, "match", *words, *flags])[0])
    score = match["score"]
    print_row(
        title,
        f"{match['wins']}, {match['draws']}, {match['losses']}",
        f"{score['value']:.0%} ({100 * score['low']:.0f} to {100 * score['high']:.0f})",
        ", ".join(f"{engine['move_ms']:.0f}" for engine in match["engines"]),
        ", ".join(str(engine["forfeits"]) for engine in match["engines"]),
    )
    return float(score["value"])


def peer_for(game: str, peers: list[str]) -> str:
    able = players_of(game.replace("three", "3").replace("-", ""), peers)
    if not able:
        sys.exit(f"none of those builds plays {game}; add one with largeboards=yes all=yes")
    return shlex.quote(able[0])


def print_mean(title: str, scores: list[float]) -> None:
    print_row(title, "", f"{statistics.mean(scores):.0%}", "", "")


def report_bundled(options: argparse.Namespace, games: list[str], clock: str) -> None:
    peers = [peer_for(game, options.peers) for game in games]
    print_head(f"Game, at {clock}", *COLUMNS)
    scores = [
        play(options, game, [game, "ferz", peer, *PEER_FLAGS], clock)
        for game, peer in zip(games, peers, strict=True)
    ]
    print_mean("Mean", scores)


def learn(options: argparse.Namespace, rules: str) -> str:
    """Returns the gain that `ferz learn` reports, in words."""
    report = json.loads(
        run([options.ferz, "learn", rules, "--minutes", options.minutes, "--json"])[0]
    )
    if not report["kept"]:
        return "no gain"
    elo = report["match"]["elo"]["value"]
    return "won every game" if elo is None else f"{elo:+.0f} Elo"


def report_learnt(options: argparse.Namespace, games: list[str], folder: Path) -> None:
    run([options.ferz, "import", options.ini, *games, "--out", str(folder)])
    print_head(f"Game, at {FAST_CLOCK}", *COLUMNS)
    scores = []
    for game in games:
        rules = str(folder / f"{game}.yaml")
        words = [rules, "ferz", shlex.quote(options.peers[0]), *PEER_FLAGS, "--variant2", game]
        words += ["--option2", f"VariantPath={options.ini}"]
        scores.append(play(options, f"{game} ({learn(options, rules)})", words, FAST_CLOCK))
    print_mean("Mean", scores)


def report_own(options: argparse.Namespace, games: list[str]) -> None:
    print_head(f"Game, at {FAST_CLOCK} against the earlier Ferz", *COLUMNS)
    for game in games:
        play(options, game, [game, "ferz", shlex.join([options.old, "uci"])], FAST_CLOCK)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peers", nargs="+", help="builds of Fairy-Stockfish, the fastest first")
    parser.add_argument("--ferz", default=str(ROOT / "build" / "ferz"), help="default: build/ferz")
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all that can run")
    parser.add_argument("--game", action="append", help="in place of the games of one --part")
    parser.add_argument("--games", type=int, default=100, help="of each match (default: 100)")
    parser.add_argument("--concurrency", type=int, default=1, help="games at once (default: 1)")
    parser.add_argument("--ini", help="the peer's variants.ini")
    parser.add_argument("--minutes", default="3", help="to learn each of its games (default: 3)")
    parser.add_argument("--old", help="an earlier build of Ferz")
    options = parser.parse_args()
    if options.game and len(options.part or []) != 1:
        parser.error("--game needs one --part")
    unable = {"learnt"} if not options.ini else set()
    unable |= {"own"} if not options.old else set()
    if unable & set(options.part or []):
        parser.error("--part learnt needs --ini, and --part own needs --old")
    options.part = options.part or [part for part in PARTS if part not in unable]
    return options


def main() -> None:
    options = read_options()
    with tempfile.TemporaryDirectory() as folder:
        # The user's own learnt files and journals must play no part.
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_STATE_HOME"] = folder
        try:
            for part in options.part:
                if part == "shipped":
                    report_bundled(options, options.game or SHIPPED, FAST_CLOCK)
                elif part == "learnt":
                    report_learnt(options, options.game or LEARNT, Path(folder) / "games")
                elif part == "slow":
                    report_bundled(options, options.game or SLOW, SLOW_CLOCK)
                else:
                    report_own(options, options.game or OWN)
                print()
        except OSError as error:
            sys.exit(f"cannot run {error.filename}: {error.strerror}")


if __name__ == "__main__":
    main()
