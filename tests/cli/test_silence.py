"""The `silence` key, and the names of warnings."""

import json
import re
import shutil
from pathlib import Path

from support import FerzCase

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "rules" / "ferz.schema.json").read_text())
NAMES = SCHEMA["definitions"]["silence"]["anyOf"][0]["enum"]
OF_PLAYTESTS = NAMES[NAMES.index("forced-win") :]
HEDGE = "extends: chess\npieces: {P: {promotion: {must: a8-g8}}}\n"
SECOND_PAWN = "pieces.S={like: pawn, promotion: {to: Q, must: a8}}"


class Names(FerzCase):
    def test_the_manual_lists_them_all(self):
        page = (ROOT / "docs" / "errors.md").read_text()
        tables, playtests = page.split("\n## Warnings\n")[1].split("### Of a playtest")
        listed = re.findall(r"^\| `([a-z-]+)` \|", tables, re.MULTILINE)
        self.assertCountEqual(listed + re.findall("`([a-z-]+)`", playtests), NAMES)

    def test_each_warning_of_the_fixtures_has_a_name_that_silences_it(self):
        shutil.copytree(ROOT / "tests" / "errors", self.folder, dirs_exist_ok=True)
        seen = set()
        for fixture in self.folder.glob("*.yaml"):
            text = fixture.read_bytes().decode(errors="replace")
            warnings = re.findall(r"^#> .*\bwarning: .*", text, re.MULTILINE)
            nameless = [line for line in warnings if not line.endswith("]")]
            self.assertEqual([line for line in nameless if "pieces.yaml" not in line], [])
            names = {line.rpartition("[")[2][:-1] for line in warnings if line not in nameless}
            seen |= names
            if names and not re.search(r"error: |^#\$|^silence", text, re.MULTILINE):
                fixture.write_text(f"{text}\nsilence: [{', '.join(names)}]\n")
                self.assertEqual(self.ferz("check", fixture.name)[1], "", fixture.name)
        self.assertCountEqual(seen, set(NAMES) - set(OF_PLAYTESTS))


class Silence(FerzCase):
    def check(self, *words):
        """The names of the warnings that are given, and of those that are silenced."""
        [entry] = self.json("check", *words)["variants"]
        return [report["name"] for report in entry["diagnostics"]], entry["silenced"]

    def test_check_tells_what_is_silenced(self):
        self.assertEqual(self.check(self.write("loud.yaml", HEDGE)), (["stuck"], []))
        self.write("quiet.yaml", HEDGE + "silence: stuck")
        self.assertEqual(self.check("quiet.yaml"), ([], ["stuck"]))
        self.assertEqual(self.check("quiet.yaml", "--set", "silence=null"), (["stuck"], []))

    def test_it_narrows_to_a_piece(self):
        self.write("hedge.yaml", HEDGE)
        words = ["hedge.yaml", "--set", SECOND_PAWN, "--set"]
        self.assertEqual(self.check(*words, "silence={stuck: S}"), (["stuck"], ["stuck"]))
        self.assertEqual(self.check(*words, "silence={stuck: [P, S]}"), ([], ["stuck"]))

    def test_a_child_inherits_it_but_is_warned_of_its_own_slips(self):
        self.write("parent.yaml", HEDGE + "silence: stuck")
        self.write("child.yaml", "extends: parent\nclaims: null\nsilence: nothing-to-remove")
        self.assertEqual(self.check("child.yaml"), ([], ["nothing-to-remove", "stuck"]))
        self.assertEqual(self.check("child.yaml", "--set", SECOND_PAWN)[0], ["stuck"])

    def test_a_child_may_remove_the_cause_or_the_piece(self):
        self.write("parent.yaml", "extends: chess\npieces: {S: {moves: {leap: [9, 9]}}}\n")
        self.write("quiet.yaml", "extends: parent\nsilence: {never-moves: S}")
        self.write("child.yaml", "extends: quiet\npieces: {S: null}")
        self.assertEqual(self.check("quiet.yaml"), ([], ["never-moves"]))
        self.assertEqual(self.check("child.yaml"), ([], []))

    def test_a_silenced_warning_hides_no_other(self):
        moves = "pieces.P.moves=[pawn, {leap: [9, 9]}]"
        words = ["--set", moves, "--set", "pieces.P.within=ranks 3-8"]
        names, _ = self.check("chess", *words, "--set", "silence=starts-outside")
        self.assertIn("unused-move", names)

    def test_it_is_no_rule(self):
        self.write("hedge.yaml", HEDGE)
        self.write("quiet.yaml", "name: hedge\n" + HEDGE + "silence: stuck")
        self.assertNotIn("silence", self.ferz("diff", "hedge.yaml", "quiet.yaml")[0])
        self.play("e4;save game.pgn;quit", "quiet.yaml", "--side", "both")
        self.assertNotIn("silence", self.read("game.pgn"))
        (self.folder / "quiet.yaml").unlink()
        self.assertNotIn("stuck", self.play("quit", "--load", "game.pgn")[1])

    def test_a_playtest_heeds_the_games_own_file(self):
        def playtest(name):
            words = ["--games", "2", "--nodes", "20", "--max-moves", "2", "--seed", "1"]
            [report] = self.json("playtest", name, *words)["variants"]
            return {each["kind"]: each["message"] for each in report["warnings"]}, report[
                "silenced"
            ]

        loose = "extends: chess\ncastling: null\nsetup: rn2k3/pp6/8/8/8/8/PP6/RN2K1B1\n"
        self.write("parent.yaml", loose + "silence: [too-long, {undefended: R, unreachable: B}]")
        warnings, silenced = playtest("parent.yaml")
        self.assertEqual(silenced, ["undefended", "unreachable", "too-long"])
        self.assertEqual(list(warnings), ["undefended"])
        self.assertNotIn("rook", warnings["undefended"])
        warnings, silenced = playtest(self.write("child.yaml", "extends: parent"))
        self.assertEqual((set(warnings), silenced), ({"undefended", "unreachable", "too-long"}, []))
