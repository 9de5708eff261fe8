"""The installed program, with its games, page and manual page."""

import base64
import gzip
import os
import re
import unittest
import urllib.request
from pathlib import Path

from installed import DATA, FERZ, IS_SYSTEM, PREFIX, ROOT, InstalledCase
from support import read_until

MANUAL = PREFIX / "share/man/man1/ferz.1"
IS_PLAIN = "FERZ_CANNOT_SHARE" in os.environ


class Program(InstalledCase):
    def test_it_has_every_game_in_its_own_tree(self):
        paths = {Path(game["path"]) for game in self.json("list")["variants"] if game["ok"]}
        self.assertEqual(
            paths, {DATA / path.relative_to(ROOT) for path in ROOT.glob("variants/**/*.yaml")}
        )

    def test_a_link_to_it_finds_the_tree(self):
        (self.folder / "link").symlink_to(FERZ)
        self.assertIn(str(DATA), self.tool("./link", "list", "--json"))

    def test_it_plays_dartboard(self):
        self.play("a2a3;save game.pgn;quit", "dartboard", "--depth", "2")
        self.assertRegex(self.read("game.pgn"), r"1\. a3 \w+")
        self.assertEqual(self.lines("perft", "dartboard", "3")[-1], "24687")

    def test_it_serves_the_page(self):
        server = self.start("serve", "--port", "0")
        address = read_until(server.stdout.fileno(), b"\n").decode().strip()
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
            self.assertEqual(page.read(), (DATA / "page/index.html").read_bytes())

    @unittest.skipIf(IS_PLAIN, "it was built without the WebAssembly")
    def test_it_shares_with_no_other_program(self):
        self.environment["PATH"] = str(self.folder)
        self.write("mine.yaml", "name: Ouroboros\nextends: cylinder\n")
        self.ferz("share", "mine.yaml", "--html", "mine.html")
        parts = dict(re.findall(r'id="(parcel|wasm)">([^<]*)</script>', self.read("mine.html")))
        self.assertIn("Ouroboros", parts["parcel"])
        self.assertEqual(gzip.decompress(base64.b64decode(parts["wasm"]))[:4], b"\0asm")

    @unittest.skipUnless(IS_PLAIN, "it was built with the WebAssembly")
    def test_it_says_what_sharing_needs(self):
        self.assertIn("Emscripten", self.refusal("share", "chess", "--html", "a.html", status=1))
        self.assertFalse((self.folder / "a.html").exists())

    @unittest.skipIf(IS_SYSTEM and not MANUAL.exists(), "this system's dpkg drops manual pages")
    def test_the_manual_page_has_every_command_and_flag(self):
        self.assertEqual(self.tool("mandoc", "-Tlint", "-Werror", MANUAL), "")
        page = re.sub(".\b", "", self.tool("mandoc", "-Tascii", "-Owidth=200", MANUAL))
        for command in self.commands():
            section = re.search(rf"(?ms)^   ferz {command}\b.*?(?=^ {{0,3}}\S)", page)[0]
            for flag in self.flags(command):
                self.assertRegex(section, rf"(?m)^ +{flag}\b")
