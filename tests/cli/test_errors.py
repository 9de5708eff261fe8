"""Holds every message about a rules file to the text in its fixture; see tests/errors/README.md."""

import os
import re
import shlex
import shutil
from pathlib import Path

from support import FerzCase

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "tests" / "errors"
FIXTURES = sorted(FOLDER.glob("*.yaml"))
SOURCES = ["load/**/*.c", "compile/**/*.c", "families/**/*.[ch]"]
SOURCES += ["notation/open.c", "game/position.c"]
EXPECTED = b"#>"
COMMAND = "#$"

# The functions that report, and which of their arguments is the message.
REPORTERS = {"diagnostics_error": 2, "diagnostics_warning": 2, "fault_set": 2, "say": 2}
REPORTERS |= {"refuse": 2, "refuse_use": 2, "fail": 2, "warning_report": 3, "compiler_warn": 4}
STRING = r'"(?:[^"\\\n]|\\.)*"'
TOKEN = re.compile(rf"{STRING}|'(?:[^'\\]|\\.)'|//.*|\w+|\S")
CONVERSION = re.compile(r"%[-+ 0-9.*]*[zlh]*[a-z]")


def split(fixture):
    """Returns the file without its expected output, and that output."""
    lines = fixture.read_bytes().splitlines(keepends=True)
    body = b"".join(line for line in lines if not line.startswith(EXPECTED))
    expected = b"".join(line[len(EXPECTED) + 1 :] for line in lines if line.startswith(EXPECTED))
    return body, expected.decode()


def argument(tokens, start, index):
    """The tokens of one argument of the call whose `(` is at `start`."""
    depth = 0
    for token in tokens[start:]:
        depth += (token in "({[") - (token in ")}]")
        if depth == 0:
            return
        if depth == 1 and token == ",":
            index -= 1
        elif index == 0:
            yield token


def formats(source):
    """Yields each format string of a message in C text."""
    tokens = TOKEN.findall(source)
    for at, name in enumerate(tokens[:-1]):
        if name in REPORTERS and tokens[at + 1] == "(":
            joined = "".join(argument(tokens, at + 1, REPORTERS[name]))
            if joined == '"%s"':
                joined = "".join(argument(tokens, at + 1, REPORTERS[name] + 1))
            for run in re.findall(f"(?:{STRING})+", joined):
                yield "".join(re.sub(r"\\(.)", r"\1", s[1:-1]) for s in re.findall(STRING, run))


def is_shown(text, output):
    pattern = ".*".join(re.escape(part) for part in CONVERSION.split(text))
    return re.search(rf"(?:error|warning): .*{pattern}", output) is not None


class Fixtures(FerzCase):
    def run_fixture(self, name, body):
        (self.folder / name).write_bytes(body)
        lines = body.decode(errors="replace").splitlines()
        commands = [line[len(COMMAND) :] for line in lines if line.startswith(COMMAND)]
        output = ""
        for command in commands or [name]:
            words = shlex.split(command)
            self.environment.pop("FERZ_DATA", None)
            if words[0].startswith("FERZ_DATA="):
                self.environment["FERZ_DATA"] = words.pop(0).partition("=")[2]
            process = self.start("check", *words)
            messages = process.communicate()[1].decode()
            self.assertEqual(process.returncode, int("error: " in messages), messages)
            output += messages
        return output.replace(f"{ROOT}/", "")

    def test_each_gives_its_text(self):
        shutil.copytree(FOLDER / "parts", self.folder / "parts")
        for fixture in FIXTURES:
            with self.subTest(fixture.name):
                body, expected = split(fixture)
                output = self.run_fixture(fixture.name, body)
                if os.environ.get("FERZ_UPDATE"):
                    lines = output.encode().splitlines(keepends=True)
                    fixture.write_bytes(body + b"".join(EXPECTED + b" " + line for line in lines))
                else:
                    self.assertEqual(output, expected)
                self.assertEqual(output == "", fixture.name.startswith("fine-"))

    def test_each_message_has_one(self):
        output = "".join(split(fixture)[1] for fixture in FIXTURES)
        lines = (FOLDER / "exempt.txt").read_text().splitlines()
        exempt = {line for line in lines if line and not line.startswith("#")}
        files = [path for part in SOURCES for path in (ROOT / "interpreter").glob(part)]
        texts = {text for path in files for text in formats(path.read_text())}
        unshown = {text for text in texts if not is_shown(text, output)}
        self.assertEqual(sorted(unshown - exempt), [], "add a fixture for these")
        self.assertEqual(sorted(exempt - texts), [], "no such messages are left to exempt")

    def test_the_bundled_games_and_examples_get_no_warning(self):
        games = [*ROOT.glob("variants/**/*.yaml"), *ROOT.glob("examples/**/*.yaml")]
        self.assertEqual(self.ferz("check", *map(str, games))[1], "")

    def test_json_leads_an_editor_from_the_change_to_the_inherited_value(self):
        self.write("old.yaml", "extends: chess\nzones: {hill: [a1, h8]}\ncastling: null\n")
        rows = "k6/7/7/7/7/7/7/K5R"
        self.write("new.yaml", f"extends: old\nboard: {{files: 7}}\nsetup: {rows}\n")
        [error] = self.json("check", "new.yaml", status=1)["variants"][0]["diagnostics"]
        fields = ["severity", "file", "line", "column", "width"]
        self.assertEqual([error[field] for field in fields], ["error", "new.yaml", 2, 16, 1])
        [note] = error["notes"]
        self.assertEqual([note[field] for field in fields], ["note", "old.yaml", 2, 20, 2])
