"""The rule book keeps a designer's words, gives Betza only where it is exact, and Markdown."""

import html
import re
import shutil
import subprocess
import unittest

from test_rule_book import BookCase
from transports import RouteCase, in_both

ZONES = "zones: {keep: d1-e2, hill: d4-e5, own-half: ranks 1-4, beyond-the-moat: ranks 5-8}\n"


class Zones(BookCase):
    def test_a_rule_goes_by_the_names_that_it_was_given(self):
        for zone, told in [
            ("keep", "ending in the keep."),
            ("own-half", "ending in its own half."),
            ("beyond-the-moat", "ending beyond the moat."),
            ("[keep, hill]", "ending in the keep or on the hill."),
            ("[hill, a3]", "ending on the hill or on a3 (for Black, a6)."),
            ("{except: keep}", "ending outside the keep."),
            ("{in: own-half, except: keep}", "ending in its own half (apart from the keep)."),
            (
                "{white: keep, black: hill}",
                "Black's knight moves one step in any direction, ending on the hill.",
            ),
            ("ranks 2-3", "ending on rank 2 or 3 (for Black, rank 6 or 7)."),
        ]:
            with self.subTest(zone):
                game = self.game(f"{ZONES}pieces: {{N: {{moves: {{like: man, to: {zone}}}}}}}")
                self.assertIn(told, self.words(game))

    def test_the_board_gives_the_cells_of_just_those_that_are_named(self):
        game = self.game(f"{ZONES}end: {{home: {{reach: keep, by: N, result: win}}}}")
        [*_, listed] = self.sections(game)["The board"]
        self.assertEqual(
            [(item["lead"], item["text"]) for item in listed["items"]],
            [
                ("Pawns' home", "For White, rank 2; for Black, rank 7."),
                ("Last rank", "For White, rank 8; for Black, rank 1."),
                ("Keep", "For White, d1-e2; for Black, d7-e8."),
            ],
        )
        self.assertIn("If a player has a knight in the keep, he wins.", self.words(game))

    def test_xiangqi_shows_its_palace_and_river_and_explains_its_letters(self):
        sections = self.sections("xiangqi")
        items = {item["lead"]: item for item in sections["The board"][-1]["items"]}
        self.assertEqual(items["River"]["text"], "It runs between ranks 5 and 6.")
        self.assertIn("Elephant (E)", sections)
        self.assertIn("a FEN has B for the elephant and N for the horse", self.words("xiangqi"))
        self.assertIn("It never leaves the palace.", self.words("xiangqi"))
        figures = re.findall(
            "<figure>.*?</figure>", self.ferz("rules", "xiangqi", "--html")[0], re.S
        )
        for colour in items["Palace"]["swatch"]["light"], items["River"]["swatch"]["outline"]:
            self.assertTrue(figures and all(colour in figure for figure in figures))

    def test_a_legend_is_inherited_while_its_zone_is(self):
        self.assertIn("River", self.ferz("rules", "supply")[0])
        self.assertNotIn("River", self.ferz("rules", "minixiangqi")[0])


class Notes(BookCase):
    def test_paragraphs_are_found_however_they_are_typed(self):
        for notes in [
            "|\n  One\n  two.\n\n  Three.",
            ">\n  One\n  two.\n\n  Three.",
            "One\n  two.\n\n  Three.",
            "[One two., Three.]",
        ]:
            with self.subTest(notes):
                blocks = self.sections(self.game(f"notes: {notes}"))["Notes"]
                self.assertEqual([block["text"] for block in blocks], ["One two.", "Three."])
        sections = self.sections(self.game("notes: {history: [A., B.], Advice: C.}"))
        self.assertEqual(list(sections)[-3:], ["Notes", "History", "Advice"])

    def test_diff_ignores_them_and_notes_are_not_inherited(self):
        game = self.game("notes: Old.\nlegend: {last-rank: far shore}")
        self.assertNotRegex(self.ferz("diff", "chess", game)[0], "notes|legend")
        self.assertNotIn("Notes", self.sections(self.game("", "xiangqi")))

    def test_a_pieces_about_lapses_with_its_moves(self):
        self.write("old.yaml", "extends: chess\npieces: {N: {moves: camel, about: A long leap.}}")
        for change, is_kept in [
            ("value: 2", True),
            ("moves: zebra", False),
            ("moves: {only: move}", False),
        ]:
            game = self.game(f"pieces: {{N: {{{change}}}}}", "./old.yaml")
            self.assertEqual("A long leap." in self.words(game), is_kept, change)


class Facts(BookCase):
    def pieces(self, *words):
        return {piece["piece"]: piece for piece in self.json("rules", *words)["pieces"]}

    def test_betza_is_given_where_it_is_exact(self):
        cases = {
            "A": ("amazon", "QN"),
            "C": ("cannon", "mRcpR"),
            "D": ("gryphon", "[F?R]"),
            "E": ("silver", "FfW"),
            "F": ("giraffe", "FX"),
            "G": ("crab", "fNbsN"),
            "H": ("rose", "qNN"),
            "I": ("{betza: KNAD}", "KNAD"),
            "J": ("[wazir, {like: ferz, unmoved: true}]", "WiF"),
            "L": ("{betza: fK}", "fW"),  # other programs read the designer's own otherwise
            "M": ("{like: rook, to: ranks 1-6}", None),
            "O": ("[wazir, {like: ferz, from: rank 5}]", None),
            "S": ("{like: rook, over: 2}", None),
            "T": ("{slide: [1, 1], turn: [left, left, right]}", None),
        }
        pieces = ", ".join(f"{letter}: {{moves: {moves}}}" for letter, (moves, _) in cases.items())
        found = self.pieces(self.game(f"pieces: {{{pieces}}}"))
        for letter, (moves, betza) in cases.items():
            self.assertEqual(
                [found[letter]["betza"], found[letter.lower()]["betza"]], [betza] * 2, moves
            )

    def test_a_double_step_is_a_first_move_only_if_no_pawn_comes_back(self):
        self.assertEqual(self.pieces("chess")["P"]["betza"], "fmWfceFifmnD")
        self.assertIsNone(self.pieces("crazyhouse")["P"]["betza"])

    def test_values_say_whose_they_are(self):
        pieces = self.pieces("chess", "--set", "pieces.R.value=5.25")
        self.assertEqual([pieces[letter]["value"] for letter in "KPR"], [None, 1, 5.25])
        self.assertTrue(2 < pieces["N"]["value"] < pieces["Q"]["value"])
        self.assertEqual([letter for letter in "QRN" if pieces[letter]["value_is_given"]], ["R"])
        self.assertIn(
            "the designer gave them for the rook", self.words("chess", "--set", "pieces.R.value=5")
        )
        self.assertIsNone(self.pieces("antichess")["Q"]["value"])


class Markdown(BookCase):
    @unittest.skipUnless(shutil.which("cmark-gfm"), "cmark-gfm is not installed")
    def test_a_designers_text_stays_text(self):
        texts = [
            "# *a* _b_ `c` [d](e) ![f](g) <b>h</b> &amp; ~~i~~ | j \\",
            "1. one",
            "2) two",
            "- dash",
            "+ plus",
            "===",
            "> quote",
            "```",
            "[x]: y",
            "[ ] task",
            "www.example.com and https://example.com #",
        ]
        quoted = [f"'{text}'" for text in texts]
        game = self.game(
            f"name: {quoted[0]}\nnotes: {{{quoted[-1]}: [{', '.join(quoted)}]}}\n"
            f"rulings: [{', '.join(quoted)}]\npieces: {{N: {{name: '{'x' * 90} ````'}}}}"
        )
        extensions = ["-e", "table", "-e", "autolink", "-e", "strikethrough", "-e", "tasklist"]
        page = subprocess.run(
            ["cmark-gfm", "--unsafe", *extensions],
            input=self.ferz("rules", game, "--markdown")[0],
            text=True,
            capture_output=True,
            check=True,
        ).stdout
        for text in texts:
            self.assertIn(f"<p>{html.escape(text)}</p>", page)
            self.assertIn(f"<li>{html.escape(text)}</li>", page)
        self.assertIn(f"<h1>{html.escape(texts[0])}</h1>", page)
        self.assertIn(f"<h3>{html.escape(texts[-1]).capitalize()}</h3>", page)
        figures = [
            block for part in self.sections(game).values() for block in part if "caption" in block
        ]
        self.assertEqual(page.count("<pre>"), len(figures))

    def test_it_replaces_a_book_and_no_other_kind_of_file(self):
        for game in "chess", "shogi":
            self.ferz("rules", game, "--markdown", "book.md", "--set", "about='check: it'")
        self.assertRegex(self.read("book.md"), "^# Shogi\n")
        self.assertIn(
            "`.html` is for", self.refusal("rules", "chess", "--markdown", "a.html", status=1)
        )


@in_both
class Routes(RouteCase):
    def test_notes_and_a_legend_are_not_saved_with_the_rules(self):
        words = ["notes=Old.", "legend.last-rank=far shore"]
        self.assertEqual(
            self.ask("variant", {"variant": "chess", "set": words})["rules"],
            self.ask("variant", {"variant": "chess"})["rules"],
        )

    def test_saved_rules_borrow_the_legend_with_the_colours(self):
        rules = self.ask("variant", {"variant": "xiangqi"})["rules"]
        book = self.ask("rules", {"variant": "xiangqi", "rules": rules})
        self.assertIn("River", [block["lead"] for block in book["sections"][0]["blocks"]])

    def test_the_page_gets_what_the_command_writes(self):
        for form in "html", "markdown":
            answer = self.ask("rules/file", {"variant": "xiangqi", "as": form})
            self.assertEqual(answer["text"], self.ferz("rules", "xiangqi", f"--{form}")[0])
        self.assertIn("as", self.why("rules/file", {"variant": "chess"}, 400))
