"""Runs the ferz binary that $FERZ names, in a scratch folder of its own."""

import json
import os
import select
import subprocess
import tempfile
import unittest
from pathlib import Path

FERZ = str(Path(os.environ["FERZ"]).resolve())
HANG_SECONDS = 180  # the deepest `diff` takes most of a minute under the sanitizers
MATE = "f3 e5 g4 Qh4"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
BLANK_PAGE = (
    '<!doctype html><title>Ferz</title><script>find(`<script id="parcel">`)</script>'
    '<script type="application/json" id="parcel"></script>'
)


def affordable(games):
    """All of them; but a third under the sanitizers, which make each many times dearer."""
    return games[::3] if os.environ.get("FERZ_SANITIZE") else games


def read_until(descriptor, wanted):
    """Returns the output up to the bytes `wanted`, and perhaps a little more."""
    seen = b""
    while wanted not in seen:
        ready, _, _ = select.select([descriptor], [], [], HANG_SECONDS)
        more = os.read(descriptor, 4096) if ready else b""
        if not more:
            raise AssertionError(f"never saw {wanted!r} in {seen!r}")
        seen += more
    return seen


class FerzCase(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")},
            "HOME": str(self.folder),
            "XDG_STATE_HOME": str(self.folder / "state"),
            "TERM": "xterm",
        }

    def start(self, *words, **options):
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = subprocess.Popen(
            [FERZ, *words], cwd=self.folder, env=self.environment, **{**streams, **options}
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def ferz(self, *words, status=0, typed=b"", **options):
        """Returns standard output and standard error."""
        process = self.start(*words, **options)
        out, err = process.communicate(typed, timeout=HANG_SECONDS)
        self.assertEqual(process.returncode, status, err)
        self.assertNotIn(b"Sanitizer", err)
        return (out or b"").decode(), err.decode()

    def lines(self, *words):
        return self.ferz(*words)[0].splitlines()

    def json(self, *words, status=0):
        return json.loads(self.ferz(*words, "--json", status=status)[0])

    def refusal(self, *words, status):
        """Returns the message of a run that must fail and give no result."""
        out, err = self.ferz(*words, status=status)
        self.assertEqual(out, "")
        return err

    def play(self, lines, *words, **options):
        """Types the lines, which have `;` between them."""
        return self.ferz("play", *words, typed=lines.replace(";", "\n").encode(), **options)

    def play_chess(self, lines, *words, **options):
        return self.play(lines, "chess", "--side", "both", *words, **options)

    def fen_after(self, moves, variant="chess"):
        return self.json("show", variant, "--moves", moves)["fen"]

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return name

    def read(self, name):
        return (self.folder / name).read_text()

    def use_blank_page(self):
        """Gives `ferz share` a small page to fill, so that it needs no WebAssembly."""
        self.write("data/share.html", BLANK_PAGE)
        for part in ["variants", "rules"]:
            (self.folder / "data" / part).symlink_to(Path(__file__).resolve().parents[2] / part)
        self.environment["FERZ_DATA"] = str(self.folder / "data")

    def autosaves(self):
        return sorted((self.folder / "state" / "ferz").glob("*"))
