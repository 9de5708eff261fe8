"""The examples and the manual must work as they are written. docs/testing.md has the rules."""

import json
import os
import re
import subprocess

from shown import PAGES, ROOT, anchors, blocks, commands, ferz_words, links
from support import FERZ, HANG_SECONDS, FerzCase, read_until
from test_schema import objects

# In an `sh` block these stand in for the flags that are shown, or for their defaults.
SHORT_PLAYTEST = {"--games": "2", "--value-games": "2", "--nodes": "10", "--max-moves": "5"}
SHORT_SEARCH = {"--depth": "1"}
# Long, or in need of other engines: only their usage and their game are checked.
TOO_LONG = {"match", "endgame", "perft", "bench"}


def as_file(block):
    """A fragment goes on top of chess, or of the game that its first line names."""
    if re.search(r"^(extends|format):", block, re.MULTILINE):
        return block
    named = re.match(r"# extends: (\S+)", block)
    return f"{block}extends: {named[1] if named else 'chess'}\n"


def with_flags(words, flags):
    words = list(words)
    for flag, value in flags.items():
        if flag in words:
            words[words.index(flag) + 1] = value
        else:
            words += [flag, value]
    return words


class DocsCase(FerzCase):
    def assert_works(self, path):
        entry = self.json("test", str(path))["variants"][0]
        self.assertEqual(entry["diagnostics"], [])
        return entry["tests"]


class Blocks(DocsCase):
    def enter(self, page):
        """Each page has a folder, with the files that any page may take its reader to have."""
        self.setUp()
        self.write("my-game.yaml", "extends: chess\nboard: {wrap: files}\n")
        self.write("game.pgn", "1. e4 e5 *\n")
        (self.folder / "examples").symlink_to(ROOT / "examples")
        (self.folder / "build").mkdir()
        for name in ("run", "build/ferz"):
            (self.folder / name).symlink_to(FERZ)
        self.environment["PATH"] = f"{self.folder / 'build'}{os.pathsep}{os.defpath}"
        return blocks(page)

    def check_yaml(self, block):
        heading = block.partition("\n")[0]
        named = re.match(r"# ([\w-]+\.yaml)", heading)
        name = self.write(named[1] if named else "block.yaml", as_file(block))
        if re.match(r"#.* is wrong", heading):
            self.assertIn("error:", self.refusal("check", name, status=1))
        else:
            self.assert_works(name)

    def shell(self, line):
        done = subprocess.run(
            ["/bin/sh", "-c", line],
            cwd=self.folder,
            env=self.environment,
            input="",
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=HANG_SECONDS,
            check=False,
        )
        return done.returncode, done.stdout.replace(f"{ROOT}/", "")

    def check_output(self, line, shown):
        status, output = self.shell(line)
        pattern = "".join(
            r"(?:.*\n)*" if row == "..." else re.escape(row) + r" *\n" for row in shown.splitlines()
        )
        self.assertTrue(re.fullmatch(pattern, output), f"it printed:\n{output}")
        self.assertEqual(status, 1 if "error:" in shown else 0)

    def check_usage(self, command, *words):
        """Bad usage is status 2, and is found before the game is looked for."""
        words = list(words)
        place = words.index("--merge") + 1 if "--merge" in words else 0
        if words and not words[place].startswith("-"):
            game = words.pop(place)
            if "--merge" not in words:
                self.ferz("check", game)
        words.insert(place, "absent.yaml")
        self.assertIn("absent.yaml", self.refusal(command, *words, status=1))

    def check_server(self, words):
        server = self.start(*with_flags(words, {"--port": "0"}))
        read_until(server.stdout.fileno(), b"http://127.0.0.1:")
        server.terminate()
        self.assertNotIn(b"error", server.communicate(timeout=HANG_SECONDS)[1])

    def check_command(self, line, words):
        command = words[0]
        if command in TOO_LONG or any("{}" in word or "*." in word for word in words):
            self.check_usage(*(word.replace("{}", "1") for word in words))
        elif command == "serve":
            self.check_server(words)
        elif command == "playtest" and "--merge" not in words:
            self.ferz(*with_flags(words, SHORT_PLAYTEST))
        elif command == "learn":
            self.ferz(*with_flags(words, {"--minutes": "0.002"}))
        elif command in {"play", "best"}:
            self.ferz(*with_flags(words, SHORT_SEARCH))
        elif "--watch" in words or command == "xboard":
            self.ferz(*(word for word in words if word != "--watch"))
        else:
            status, output = self.shell(line)
            self.assertEqual(status, 0, output)

    def test_each_page_works_from_top_to_bottom(self):
        seen = set()
        for page in PAGES:
            for number, language, block in self.enter(page):
                if language in {"yaml", "yml"}:
                    seen.add("yaml")
                    with self.subTest(f"{page.relative_to(ROOT)}:{number}"):
                        self.check_yaml(block)
                for line, shown in commands(language, block):
                    if words := ferz_words(line):
                        seen.add(language)
                        if words[0] == "share" and "FERZ_DATA" not in self.environment:
                            self.use_blank_page()
                        with self.subTest(f"{page.relative_to(ROOT)}:{number}: {line}"):
                            if shown is None:
                                self.check_command(line, words)
                            else:
                                self.check_output(line, shown)
        self.assertEqual(seen, {"yaml", "sh", "console"})


class Coverage(DocsCase):
    def test_each_example_passes_its_tests_and_is_listed(self):
        examples = sorted((ROOT / "examples").rglob("*.yaml"))
        self.assertTrue(examples)
        for path in examples:
            with self.subTest(path.name):
                self.assertTrue(self.assert_works(path), "it has no tests")
                self.assertIn(path.name, (path.parent / "README.md").read_text())

    def test_the_reference_names_every_key_and_keyword(self):
        parts = list(objects(json.loads((ROOT / "rules/ferz.schema.json").read_text())))
        words = {word for part in parts for word in part.get("properties", part.get("enum", []))}
        self.assertIn("explode", words)
        pages = [ROOT / "docs" / name for name in ("language.md", "families.md", "errors.md")]
        code = re.findall(r"`[^`\n]+`", "".join(page.read_text() for page in pages))
        named = set(re.findall(r"[\w/*-]+", " ".join(code)))
        self.assertEqual(words - named, set())

    def test_each_commands_page_names_all_its_flags(self):
        index = (ROOT / "docs/commands.md").read_text()
        pages = dict(re.findall(r"(?m)^\| \[`(\w+)[^\n]*?\]\(([^)#]*)", index))
        listed = re.findall(r"(?m)^  (\w+)", self.ferz("help")[0].partition("\nA VARIANT")[0])
        self.assertEqual(set(pages), set(listed) - {"help"})
        shared = index.partition("\n## `list`")[0]
        for command, page in pages.items():
            with self.subTest(command):
                text = shared + (ROOT / "docs" / (page or "commands.md")).read_text()
                flags = re.findall(r"(?m)^  (--[\w-]+)", self.ferz("help", command)[0])
                self.assertEqual(set(flags) - set(re.findall(r"--[\w-]+", text)), set())

    def test_the_readme_lists_every_page(self):
        pages = {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")}
        self.assertEqual(pages - set(links(ROOT / "README.md")), set())

    def test_each_link_leads_somewhere(self):
        for page in PAGES:
            for link in links(page):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                with self.subTest(f"{page.name}: {link}"):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))
