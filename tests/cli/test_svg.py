"""`ferz show --svg`, and the `picture` and `colours` keys."""

import base64
import json
import re
import xml.etree.ElementTree as ET
from pathlib import Path

from support import FerzCase

ROOT = Path(__file__).resolve().parents[2]
SVG = "{http://www.w3.org/2000/svg}"
OWN = '<svg xmlns="http://www.w3.org/2000/svg"><title>mine</title></svg>'
PNG = b"\x89PNG\r\n\x1a\n\0\xff"
PICTURE_LIMIT = 256 << 10
OUTLINES = {
    path.stem: [shape.attrib for shape in ET.parse(path).getroot()]
    for path in (ROOT / "rules" / "pictures").glob("*.svg")
}


def sets(changes):
    return [word for change in changes for word in ("--set", change)]


def look_of(man):
    """The name of a bundled picture, or a user's data: address, then any letter that is drawn."""
    groups = [[shape.attrib for shape in group] for group in man.iter(SVG + "g")]
    names = [name for name, shapes in OUTLINES.items() if shapes in groups]
    images = [image.get("href") for image in man.iter(SVG + "image")]
    return " ".join(names + images + [text.text for text in man.iter(SVG + "text")])


class SvgCase(FerzCase):
    def draw(self, game, *words):
        return ET.fromstring(self.ferz("show", str(game), "--svg", "-", *words)[0])

    def men(self, game, *changes):
        """What each man looks like, from a1 on."""
        root = self.draw(game, *sets(changes))
        looks = {"#" + man.get("id"): look_of(man) for man in root.find(SVG + "defs")}
        return [looks[use.get("href")] for use in root.findall(SVG + "use")]

    def fills(self, game, *changes):
        return [cell.get("fill") for cell in self.draw(game, *sets(changes)).find(SVG + "g")]

    def assert_refused(self, text, *parts):
        message = self.refusal("show", self.write("bad.yaml", "extends: chess\n" + text), status=1)
        for part in parts:
            self.assertIn(part, message)


class Boards(SvgCase):
    def test_every_game_is_well_formed_and_has_all_its_men(self):
        games = [*ROOT.glob("variants/*.yaml"), *ROOT.glob("tests/data/odd/*.yaml")]
        self.assertGreater(len(games), 20)
        for game in games:
            with self.subTest(game.name):
                placement = self.json("show", str(game))["fen"].split()[0]
                men = self.men(game)
                self.assertEqual(len(men), sum(letter.isalpha() for letter in placement))
                if game.parent.name == "variants":
                    self.assertLessEqual(set(men), set(OUTLINES))

    def test_a_name_stays_text(self):
        root = self.draw("chess", "--set", 'name="<b>Ş & \\"Q\\"</b>\\x01"')
        self.assertEqual(root.find(SVG + "title").text, '<b>Ş & "Q"</b>\ufffd')

    def test_a_file_is_written_or_refused(self):
        self.assertEqual(self.ferz("show", "dartboard", "--svg", "a b.svg"), ("", ""))
        self.assertEqual(self.read("a b.svg"), (ROOT / "docs" / "dartboard.svg").read_text())
        self.assertIn("no/b.svg", self.refusal("show", "chess", "--svg", "no/b.svg", status=1))
        self.refusal("show", "chess", "--svg", "-", "--json", status=2)

    def test_holes_are_not_drawn_and_skipped_letters_are_not_written(self):
        self.assertEqual(len(self.fills("omicron")), 84)
        labels = [text.text for text in self.draw("glinski").findall(SVG + "text")]
        self.assertEqual("".join(labels[:11]), "abcdefghikl")
        self.assertEqual(labels[11:], [str(rank) for rank in range(1, 12) for _ in "<>"])

    def test_hands_lie_at_their_own_ends(self):
        def counts(*words):
            root = self.draw("crazyhouse", "--fen", "4k3/8/8/8/8/8/8/4K3[PPPNqq] w - - 0 1", *words)
            slots = [g for g in root.findall(SVG + "g") if g.find(SVG + "use") is not None]
            self.assertEqual([g.get("opacity") for g in slots].count(None), 3)
            tags = [text for g in slots for text in g.findall(SVG + "text")]
            return [text.text for text in sorted(tags, key=lambda text: float(text.get("y")))]

        self.assertEqual(counts(), ["2", "3"])
        self.assertEqual(counts("--flip"), ["3", "2"])

    def test_checks_and_explosions_are_shown(self):
        def picture(game, moves):
            return self.ferz("show", game, "--svg", "-", "--moves", moves)[0]

        self.assertIn("White has given 1 of 3 checks", picture("three-check", "e4 f5 Qh5"))
        self.assertEqual(picture("atomic", "Nf3 a6 Ne5 a5 Nxd7").count("#d8481c"), 4)

    def test_a_promoted_man_is_not_drawn_as_a_plain_one(self):
        for game, fen in [
            ("crazyhouse", "4k3/8/8/8/8/8/8/QQ~2K3[] w - - 0 1"),
            ("minishogi", "4k/5/5/5/P+P2K[] w - - 0 1"),
        ]:
            root = self.draw(game, "--fen", fen)
            sizes = {"#" + man.get("id"): len(man) for man in root.find(SVG + "defs")}
            plain, promoted = (sizes[use.get("href")] for use in root.findall(SVG + "use")[:2])
            self.assertGreater(promoted, plain)

    def test_flip_turns_the_board(self):
        def corner(*words):
            return self.draw("chess", *words).find(SVG + "use").get("transform")

        self.assertIn("( -398 302)", corner())
        self.assertIn("( 302 -398)", corner("--flip"))


class Pictures(SvgCase):
    def test_defaults(self):
        for game, change, expected in [
            ("chess", "pieces.B=alfil", "elephant"),
            ("chess", "pieces.B={moves: camel}", "camel"),
            ("chess", "pieces.B={name: Priest}", "bishop"),
            ("chess", "pieces.B={moves: [bishop, wazir]}", "bishop"),
            ("shatranj", "pieces.B={moves: [alfil, wazir]}", "elephant"),
            ("chess", "pieces.B={name: Zebra, moves: {leap: [3, 2]}}", "zebra"),
            ("chess", "pieces.B={name: Zorp, moves: [ferz, camel, zebra]}", "B"),
            ("chess", "pieces.B={name: Zorp, moves: {leap: [3, 1]}}", "camel"),
            ("chess", "pieces.B={name: Zorp, moves: {betza: fC}}", "B"),
            ("chess", "pieces.B={name: Zorp, moves: [], royal: true}", "king B"),
            ("chess", "pieces.B={name: Lion, like: squirrel}", "lion"),
            ("chess", "pieces.B={name: Archbishop, moves: []}", "cardinal"),
            ("chess", "pieces.B={name: RHINO, moves: []}", "rhinoceros"),
            ("chess", "pieces.B={name: Old war-dog, moves: []}", "hound"),
            ("chess", "pieces.B={name: Free king, moves: []}", "B"),
            ("chess", "pieces.B={picture: dabbaba}", "war-engine"),
            ("chess", "pieces.B={shown-as: R}", "rook B"),
            ("chess", "pieces.B={shown-as: Y, picture: letter}", "Y"),
            ("chess", "pieces.B={picture: rook}", "rook B"),
            ("shatranj", "pieces.B={name: Hasti}", "elephant"),
            ("shatranj", "pieces.B={moves: bishop}", "bishop"),
            ("shatranj", "pieces.B={name: Zorp, moves: [ferz, camel, zebra]}", "B"),
        ]:
            with self.subTest(change):
                self.assertEqual(self.men(game, change)[2], expected)

    def test_one_picture_stands_beside_another(self):
        look = self.men("chess", "pieces.B.picture=pawn with camel")[2]
        self.assertEqual(sorted(look.split()), ["camel", "pawn"])
        for moves, names in [
            ("[amazon, gnu]", ["amazon", "gnu"]),
            ("{betza: RC}", ["camel", "rook"]),
        ]:
            look = self.men("chess", f"pieces.B={{name: Zorp, moves: {moves}}}")[2]
            self.assertEqual(sorted(look.split()), names)

    def test_every_piece_of_the_catalogue_has_one(self):
        catalogue = (ROOT / "rules" / "pieces.yaml").read_text()
        names = sorted(
            set(re.findall(r"^  ([a-z-]+):", catalogue, re.MULTILINE)) - {"pass", "king"}
        )
        letters = "ABCDEFGHIJLMNOPQRSTUVWXYZ"
        for start in range(0, len(names), len(letters)):
            pieces = dict(zip(letters, names[start:], strict=False))
            setup = f"25k/{'26/' * 6}{''.join(pieces)}{26 - len(pieces)}/K25 b"
            rules = {
                "board": {"files": 26, "ranks": 9},
                "setup": setup,
                "pieces": {"K": "king", **pieces},
            }
            looks = self.men(self.write("all.yaml", json.dumps(rules)))
            self.assertEqual(len(looks), len(pieces) + 2)
            self.assertEqual([look for look in looks if len(look) == 1], [])

    def test_the_manual_and_the_synonyms_name_pictures_that_there_are(self):
        synonyms = (ROOT / "rules" / "pictures" / "synonyms.yaml").read_text()
        self.assertLessEqual(set(re.findall(r"^([a-z-]+):", synonyms, re.MULTILINE)), set(OUTLINES))
        manual = (ROOT / "docs" / "language.md").read_text().partition("## Pictures")[2]
        self.assertLessEqual(set(OUTLINES), set(re.findall("`([a-z-]+)`", manual)))

    def test_the_best_claim_to_a_picture_wears_no_badge(self):
        self.assertEqual(
            self.men("chess", "pieces.Q.picture=knight")[1:4:2], ["knight", "knight Q"]
        )
        unused = ["pieces.P.promotion.to=R", "pieces.B.picture=queen", "setup=4k3/8/8/8/8/8/8/B3K3"]
        self.assertEqual(self.men("chess", *unused)[0], "queen")

    def test_a_side_whose_piece_moves_otherwise_wears_a_badge(self):
        for white, expected in [("[knight, wazir]", "knight N"), ("{betza: N}", "knight")]:
            change = f"pieces.N={{white: {{picture: knight, moves: {white}}}, black: knight}}"
            men = self.men("chess", change)
            self.assertEqual([men[1], men[-2]], [expected, "knight"])

    def test_copies_of_a_users_file_are_told_apart(self):
        changes = [f"pieces.{x}.picture={self.write(x + '.svg', OWN)}" for x in "RN"]
        rook, knight = self.men("chess", *changes)[:2]
        self.assertEqual(knight, rook + " N")

    def test_a_users_files_are_embedded_from_the_folder_that_names_them(self):
        self.write("art/w.svg", OWN)
        (self.folder / "art" / "b.png").write_bytes(PNG)
        self.write(
            "art/base.yaml", "extends: chess\npieces: {R: {picture: {white: w.svg, black: b.png}}}"
        )
        men = self.men(self.write("child.yaml", "extends: art/base.yaml"))
        self.assertEqual(
            men[0], "data:image/svg+xml;base64," + base64.b64encode(OWN.encode()).decode()
        )
        self.assertEqual(men[-1], "data:image/png;base64," + base64.b64encode(PNG).decode())

    def test_the_size_limit(self):
        self.write("big.svg", OWN.ljust(PICTURE_LIMIT))
        self.assertIn("base64", self.men("chess", "pieces.R.picture=big.svg")[0])
        self.write("big.svg", OWN.ljust(PICTURE_LIMIT + 1))
        self.assert_refused(
            "pieces: {R: {picture: big.svg}}", "bad.yaml:2:23:", f"limit is {PICTURE_LIMIT}"
        )

    def test_slips(self):
        self.write("notes.svg", "no picture")
        for picture, part in [
            ("elefant", "did you mean `elephant`?"),
            ("pawn with elefant", "did you mean `elephant`?"),
            ("hippopotamus", "`letter`, or the path"),
            ("gone.png", "gone.png"),
            ("notes.svg", "neither an SVG nor a PNG"),
            ("[rook]", "`picture` must be"),
        ]:
            with self.subTest(picture):
                self.assert_refused(f"pieces: {{R: {{picture: {picture}}}}}", ":2:23:", part)

    def test_looks_are_not_saved_as_rules(self):
        self.write("mine.svg", OWN)
        looks = sets(["pieces.R.picture=mine.svg", "colours.dark=teal"])
        self.play_chess("e4;save game.pgn;quit", *looks)
        for word in ("picture", "mine.svg", "teal"):
            self.assertNotIn(word, self.read("game.pgn"))
        self.assertNotIn("differ", self.play("quit", "--load", "game.pgn", "--side", "both")[1])


class Colours(SvgCase):
    def test_zones_paint_over_light_and_dark(self):
        fills = self.fills(
            "chess",
            'colours={light: Ivory, dark: "#7a9", zones: {pawn-home: [red, blue], b1: tan}}',
        )
        self.assertEqual(fills[:4], ["#7a9", "tan", "#7a9", "ivory"])
        self.assertEqual(fills[8:10], ["red", "blue"])
        self.assertEqual(fills[48:50], ["blue", "red"])
        self.assertEqual(fills.count("tan"), 1)

    def test_an_outline_runs_only_between_its_zone_and_other_cells(self):
        root = self.draw("chess", "--set", "colours.outlines={a1-b3: teal, pawn-home: red}")
        for colour, edges in [("teal", 5), ("red", 32)]:
            self.assertEqual(len(root.findall(f"{SVG}g[@stroke='{colour}']/*")), edges)

    def test_slips(self):
        for colours, *parts in [
            ("{dark: gren}", ":2:17:", "did you mean `green`?"),
            ("{dark: a0b0c0}", 'did you mean `"#a0b0c0"`?'),
            ('{dark: "#12345"}', "is not a colour"),
            ("{dark: 'red\" x=\"'}", "is not a colour"),
            ("\n  dark: #123456", "starts a comment"),
            ("{drak: red}", "did you mean `dark`?"),
            ("{zones: {pawn-hom: red}}", "did you mean `pawn-home`?"),
            ("{zones: {a1: [red, tan, blue]}}", "one colour or a pair"),
            ("{outlines: {a1: [red, tan]}}", "a colour"),
            ("{outlines: {a9: red}}", "a9"),
            (
                "{outlines: {"
                + "".join(f"{c}1: red, {c}2: red, " for c in "abcdefgh")
                + "a3: red}}",
                "the limit is 16",
            ),
            ("{centre: [" + "red, " * 17 + "]}", "the limit is 16"),
        ]:
            with self.subTest(colours):
                self.assert_refused("colours: " + colours, *parts)
