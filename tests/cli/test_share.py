"""`ferz share`, /api/share, and the way back by `ferz import`."""

import base64
import json
import os
import random
import re
import resource
import shlex
import shutil
from pathlib import Path

from support import BLANK_PAGE, MATE, START, FerzCase
from transports import CHESS, PICTURE, RouteCase, ServerCase, WasmCase, in_both

ROOT = Path(__file__).resolve().parents[2]
KEPT = ROOT / "tests" / "data" / "shared-format-1.html"
KEPT_FEN = "r1bqkbnr/pppppppp/8/2n5/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2"
WRAPPED = "extends: chess\nboard: {wrap: files}\n"
HOSTILE = "</script><!-- <script> & \"so\" 'on' \u2028 $& é 象"
TINY_PLAYTEST = ["--games", "1", "--value-games", "0", "--nodes", "1", "--max-moves", "1"]


def picture(mark):
    return f"{PICTURE}\r\n<!-- {mark} -->"


def png(size):
    return b"\x89PNG\r\n\x1a\n" + random.Random(size).randbytes(size - 8)


def parcel_in(page):
    return json.loads(re.search(r'json" id="parcel">([^<]*)</script>', page)[1])


def images_in(svg):
    return set(re.findall(r'base64,([^"]*)"', svg))


def page_with(parcel):
    text = parcel if isinstance(parcel, str) else json.dumps(parcel)
    return BLANK_PAGE.replace('"parcel"></', f'"parcel">{text}</')


def parcel_of(**parts):
    files, games = {"a.yaml": WRAPPED}, [{"name": "a", "file": "a.yaml"}]
    usual = {"files": files, "pictures": {}, "games": games, "start": None}
    return {"ferz_share": 1, "version": "1.0.0", **usual, **parts}


KEPT_IMAGES = set(parcel_in(KEPT.read_text())["pictures"].values())


class ShareCase(FerzCase):
    def setUp(self):
        super().setUp()
        self.use_blank_page()

    def put(self, files):
        for name, content in files.items():
            self.write(name, "")
            (self.folder / name).write_bytes(
                content.encode() if isinstance(content, str) else content
            )

    def share(self, *words, **options):
        self.ferz("share", *words, "--html", "page.html", **options)
        return parcel_in(self.read("page.html"))

    def contents(self, folder):
        top = self.folder / folder
        return {str(p.relative_to(top)): p.read_bytes() for p in top.rglob("*") if p.is_file()}

    def marks(self, *words):
        """The rules' hash, and the board as it is drawn."""
        self.ferz("playtest", *words, *TINY_PLAYTEST, "--out", "hash.jsonl")
        found = re.findall(r'"rules_hash": ?"(\w+)"', self.read("hash.jsonl"))
        (self.folder / "hash.jsonl").unlink()
        return found[-1], self.ferz("show", *words, "--svg", "-")[0]

    def go_elsewhere(self, page="page.html"):
        """Imports the page into a folder far from its author's. Returns the command's words."""
        text = self.read(page)
        shutil.rmtree(self.folder)
        self.setUp()
        self.write("page.html", text)
        return shlex.split(self.lines("import", "page.html")[-1])[2:]

    def round_trip(self, *words):
        before = self.marks(*words)
        parcel = self.share(*words)
        self.assertEqual(self.marks(*self.go_elsewhere()), before)
        return parcel


class Parcels(ShareCase):
    def test_files_keep_their_text_and_their_places(self):
        files = {
            "game.yaml": "# Mine.\nextends: [base, ./parts/end]\n"
            "pieces: {N: {picture: art/n.svg}}\n",
            "base.yaml": "extends: chess\npieces: {B: {picture: art/b.png}}\n",
            "parts/end.yml": "extends: ../base.yaml\nend: {stalemate: loss}\n"
            "pieces: {R: {picture: {white: ../art/n.svg, black: r.svg}}}\n",
        }
        pictures = {"art/n.svg": picture("n").encode(), "art/b.png": png(300)}
        pictures["parts/r.svg"] = picture("r\xe9").encode("latin-1")
        self.put({f"private/{name}": text for name, text in {**files, **pictures}.items()})
        self.write("private/unused.yaml", WRAPPED)
        parcel = self.round_trip("private/game.yaml")
        self.assertEqual(parcel["files"], files)
        self.assertEqual({n: base64.b64decode(c) for n, c in parcel["pictures"].items()}, pictures)
        self.assertEqual(parcel["games"], [{"name": "game", "file": "game.yaml"}])
        self.assertEqual(parcel["start"], {"variant": "game", "set": []})

    def test_files_from_anywhere_come_along_and_no_folder_is_named_but_by_the_text(self):
        far = self.folder / "secret-far"
        self.environment["FERZ_PATH"] = "secret-path"
        self.put(
            {
                "secret-top/secret-own/game.yaml": "extends:\n- ../above.yaml\n- listed\n- home\n"
                f"- |-\n  {far}/far.yaml\n# Kept.\n"
                f"pieces: {{N: {{picture: &horse '{far}/n.svg'}}, B: {{picture: *horse}}}}\n",
                "secret-top/above.yaml": f"extends: {ROOT}/variants/chess.yaml\n",
                "secret-path/listed.yaml": "pieces: {Q: {picture: ../said/q.svg}}\n",
                "said/q.svg": picture("q"),
                ".local/share/ferz/variants/home.yaml": "board: {wrap: files}\n",
                "secret-far/far.yaml": "end: {stalemate: win}\n",
                "secret-far/n.svg": picture("n"),
                "secret-far/r.svg": picture("r"),
                "k.svg": picture("k"),
            }
        )
        changes = ["--set", f"pieces.R.picture={far}/r.svg", "--set", "pieces.K.picture=k.svg"]
        hidden = [self.folder.name, "secret", ".local", "variants"]
        parcel = self.round_trip("secret-top/secret-own/game.yaml", *changes)
        self.assertEqual([word for word in hidden if word in json.dumps(parcel)], [])
        self.assertEqual(parcel["files"]["above.yaml"], "extends: chess\n")
        self.assertRegex(
            parcel["files"]["folder-1/game.yaml"], r"- \.\./above.yaml\n(.*\n){3}# Kept"
        )

    def test_any_encoding_and_any_name_will_do(self):
        self.put(
            {
                'my "game" d\'été.yaml': (
                    "extends: [bäse, plain, .hidden/../.x.txt]\r\n"
                    'pieces: {N: {picture: "象 1.dat"}}\r\n'
                ).encode("utf-16"),
                "bäse.yaml": "\ufeffextends: chess\r\n",
                "plain": "board: {wrap: files}\n",
                ".x.txt": "end: {stalemate: win}\n",
                ".hidden/unused": "",
                "象 1.dat": png(100),
            }
        )
        parcel = self.round_trip('my "game" d\'été.yaml')
        self.assertEqual(parcel["files"]["bäse.yaml"], "extends: chess\n")
        self.assertEqual(list(parcel["pictures"]), ["象 1.dat.png"])
        odd = os.fsdecode(b"-caf\xe9\x1b.yaml")
        self.write(odd, "name: Odd\n" + WRAPPED)
        self.assertEqual(list(self.round_trip(f"./{odd}")["files"]), ["-caf__.yaml"])

    def test_links_are_followed_and_a_parent_is_still_applied_once(self):
        self.put(
            {
                "own/game.yaml": "extends: [real/a.yaml, alias/b.yaml, same.yaml, loop/c.yaml]\n",
                "own/c.yaml": "about: unused\n",
                "away/real/a.yaml": "extends: ../base.yaml\nboard: {wrap: null}\n",
                "away/real/b.yaml": "end: {stalemate: win}\n",
                "away/base.yaml": WRAPPED,
            }
        )
        links = {
            "real": "../away/real",
            "alias": "real",
            "same.yaml": "../away/base.yaml",
            "loop": ".",
        }
        for name, target in links.items():
            (self.folder / "own" / name).symlink_to(target)
        self.assertEqual(len(self.round_trip("own/game.yaml")["files"]), 5)

    def test_a_bundled_name_keeps_its_meaning_beside_a_users_file(self):
        self.environment["FERZ_PATH"] = "listed"
        self.put({"own/gothic.yaml": "extends: base\n", "listed/base.yaml": "extends: gothic\n"})
        self.assertEqual(self.round_trip("own/gothic.yaml")["start"]["variant"], "gothic.yaml")
        self.write("chess.yaml", WRAPPED)
        self.assertEqual(self.round_trip("chess.yaml")["start"]["variant"], "chess.yaml")

    def test_a_game_may_come_from_a_pipe(self):
        parcel = self.share("/dev/stdin", typed=WRAPPED.encode())
        self.assertEqual(parcel["files"], {"game.yaml": WRAPPED})

    def test_a_picture_that_is_never_read_stays_at_home(self):
        self.put(
            {"base.yaml": "extends: chess\npieces: {N: {picture: old.svg}}\n", "old.svg": PICTURE}
        )
        self.write("game.yaml", "extends: base\npieces: {N: {picture: rook}}\n")
        self.assertEqual(self.round_trip("game.yaml")["pictures"], {})

    def test_the_games_of_a_site_keep_their_own_parents(self):
        for folder, rule in [("a", "board: {wrap: files}"), ("b", "end: {stalemate: win}")]:
            self.write(f"{folder}/base.yaml", f"extends: chess\n{rule}\n")
            self.write(f"{folder}/game.yaml", "extends: base\n")
        self.write("a/other.yaml", "extends: base\nfirst: black\n")
        games = ["a/game.yaml", "shogi", "b/game.yaml", "a/other.yaml"]
        before = [self.marks(game) for game in games]
        self.ferz("share", "--site", "site", *games, "a/../a/game.yaml", "Shogi")
        parcel = parcel_in(self.read("site/index.html"))
        names = [game["name"] for game in parcel["games"]]
        self.assertEqual((names, len(parcel["files"])), (["game", "shogi", "game-2", "other"], 5))
        words = self.go_elsewhere("site/index.html")
        self.assertEqual([self.marks(game) for game in words[2:]], before)

    def test_text_stays_text_and_the_same_game_gives_the_same_bytes(self):
        text = (
            f"name: {json.dumps(HOSTILE)}\nextends: chess\n# {HOSTILE.replace(chr(0x2028), '')}\n"
        )
        pages = []
        for folder in ["here", "there/deeper"]:
            parcel = self.share(self.write(f"{folder}/game.yaml", text), "--set", "about=</SCRIPT>")
            pages.append(self.read("page.html"))
        self.assertEqual(pages[0], pages[1])
        self.assertEqual(parcel["files"]["game.yaml"], text)
        self.assertEqual(pages[0].count("<"), BLANK_PAGE.count("<"))
        self.assertIn("<title>&lt;/script&gt;&lt;!-- &lt;script&gt; &amp;", pages[0])


class Command(ShareCase):
    def test_flags_say_where_the_page_starts(self):
        flags = ["--set", "board.wrap=files", "--first", "black", "--moves", "Nf6 e4"]
        fen = START.replace(" w ", " b ")
        start = self.share("chess", *flags)["start"]
        self.assertEqual(start["set"], ["board.wrap=files"])
        self.assertEqual((start["fen"], start["moves"]), (fen, ["g8f6", "e2e4"]))
        self.assertEqual(
            self.go_elsewhere(), ["chess", *flags[:2], "--fen", fen, "--moves", "g8f6 e2e4"]
        )

    def test_a_shuffle_is_left_to_the_page_unless_a_position_is_asked_for(self):
        self.assertEqual(self.share("chess960")["start"], {"variant": "chess960", "set": []})
        fen = self.json("show", "chess960", "--seed", "7")["fen"]
        self.assertEqual(self.share("chess960", "--seed", "7")["start"]["fen"], fen)
        for game in ["chess", "atomic"]:
            shown = self.json("show", game, "--fen", fen)
            self.share(game, "--fen", fen)
            self.assertEqual(self.json("show", *self.go_elsewhere()), shown)

    def test_a_site_has_none_of_the_users_games_unasked_and_is_updated(self):
        self.environment["FERZ_PATH"] = "."
        self.write("mine.yaml", "name: Mine\n" + WRAPPED)
        self.assertIn("web host", self.ferz("share", "--site", "new/site/")[0])
        page = self.read("new/site/index.html")
        parcel = parcel_in(page)
        self.assertEqual([parcel[key] for key in ["files", "games", "start"]], [{}, [], None])
        self.assertIn("<title>Ferz</title>", page)
        self.assertIn("nothing to import", self.refusal("import", "new/site/index.html", status=1))
        self.write("new/site/notes.txt", "kept")
        self.assertIn(
            "Mine and 1 file of yours", self.ferz("share", "--site", "new/site", "mine")[0]
        )
        self.assertIn("<title>Mine</title>", self.read("new/site/index.html"))
        self.assertEqual(set(self.contents("new/site")), {"index.html", "notes.txt"})

    def test_standard_output_gets_the_page_alone(self):
        self.share("chess")
        for name in ["-", "/dev/stdout"]:
            self.assertEqual(
                self.ferz("share", "chess", "--html", name), (self.read("page.html"), "")
            )

    def test_nothing_of_anybodys_is_lost(self):
        self.put({"own/index.html": "<!doctype html><p>Mine", "own/rules.html": WRAPPED})
        self.put({"own/game.yaml": "extends: chess\npieces: {N: {picture: n.htm}}\n"})
        self.put({"own/n.htm": page_with(parcel_of()) + PICTURE})
        self.ferz("share", "--site", "own/old", "shogi")
        before = self.contents("own")
        for words, why in [
            ("--site own chess", "not written by `ferz share`"),
            ("chess --html own/index.html", "not written by `ferz share`"),
            ("own/rules.html --html own/rules.html", "holds a game's rules"),
            ("own/game.yaml --html own/n.htm", "which this command reads"),
            ("chess --html data/share.html", "which this command reads"),
            ("--site own/index.html", "not a directory"),
            ("--site own/new chess chses", "did you mean `chess`"),
            ("chess --moves e5 --html own/new.html", "--moves"),
        ]:
            with self.subTest(words):
                self.assertIn(why, self.refusal("share", *words.split(), status=1))
        full = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))}
        self.assertIn("too large", self.ferz("share", "--site", "own/old", status=1, **full)[1])
        self.assertEqual(self.contents("own"), before)
        self.assertFalse((self.folder / "own/new").exists())

    def test_warnings_and_errors_are_those_of_check(self):
        for text, status in [("pieces: {Z: null}", 0), ("peices: {}", 1)]:
            self.write("game.yaml", f"extends: chess\n{text}\n")
            shown = self.ferz("share", "game.yaml", "--html", "page.html", status=status)[1]
            self.assertIn("game.yaml:2:", shown)
            self.assertEqual(shown, self.ferz("check", "game.yaml", status=status)[1])

    def test_a_bundled_file_that_is_newer_than_the_blank_page_is_named(self):
        os.utime(self.folder / "data/share.html", (0, 0))
        shown = self.ferz("share", self.write("game.yaml", WRAPPED), "--html", "page.html")[1]
        self.assertRegex(shown, r"warning: .*variants/chess.yaml` has changed")

    def test_a_large_page_is_refused_by_its_largest_files(self):
        sizes = dict(zip("KQRBN", [250_000, 260_000, 1000, 255_000, 2000], strict=True))
        self.put({f"{letter}.png": png(size) for letter, size in sizes.items()})
        changes = [f"--set=pieces.{letter}.picture={letter}.png" for letter in sizes]
        self.write("data/share.html", BLANK_PAGE + " " * (5 << 19))
        why = self.refusal("share", "chess", *changes, "--html", "page.html", status=1)
        self.assertRegex(
            why, r"(?s)limit is 3 MiB.*`Q.png` \(254 KiB\), `B.png`.*`K.png` \S+ KiB\)\n"
        )
        self.assertFalse((self.folder / "page.html").exists())

    def test_what_the_page_could_not_open_is_refused(self):
        changes = ["--set=about=x"] * 65
        self.assertIn("limit is 64", self.refusal("share", "chess", *changes, "--html=-", status=1))

    def test_usage_errors_name_the_cause(self):
        for line, cause in [
            ("chess", "say what to write"),
            ("--html a.html", "needs just one VARIANT"),
            ("chess shogi --html a.html", "use --site"),
            ("chess --html a.html --site a", "cannot be used together"),
            ("chess --site a --moves e4", "cannot be used together"),
            ("--site mine.yaml", "`--site public mine.yaml`"),
            ("--site=", "name of a folder"),
        ]:
            with self.subTest(line):
                self.assertIn(cause, self.refusal("share", *line.split(), status=2))


class Imports(ShareCase):
    def test_a_page_of_the_first_format_opens_whole(self):
        out = self.lines("import", str(KEPT), "--out", "out")
        self.assertEqual(len(self.contents("out")), 5)
        self.folder /= "out"
        words = shlex.split(out[-1])[2:]
        shown = self.json("show", *words)
        self.assertEqual(shown["title"], "Caravan <i>chess</i> – 駱駝")
        self.assertEqual(shown["fen"], KEPT_FEN)
        self.assertEqual(self.marks(*words[:-4])[0], "a281b70a9c43d098")
        self.assertEqual(images_in(self.ferz("show", *words, "--svg", "-")[0]), KEPT_IMAGES)

    def test_a_page_that_a_browser_saved_again_is_read(self):
        text = json.dumps(parcel_of())
        saved = "<!DOCTYPE html>\r\n<!-- saved from url=(0014)about:internet -->\r\n<html><head>"
        for number, page in enumerate(
            [
                f"{saved}<SCRIPT id=parcel type=application/json>\r\n{text}\r\n</SCRIPT>".encode(),
                page_with(text).encode("utf-16"),
                page_with(text).encode() + b" " * (5 << 20),
            ]
        ):
            self.put({"page.html": page})
            self.ferz("import", "page.html", "--out", str(number))
            self.assertEqual(self.contents(str(number)), {"a.yaml": WRAPPED.encode()})

    def test_no_file_is_replaced_and_none_is_written_beside_a_strangers(self):
        self.write(
            "page.html", page_with(parcel_of(files={"a.yaml": "extends: b", "b.yaml": WRAPPED}))
        )
        self.write("out/b.yaml", "extends: shogi\n")
        self.assertIn(
            "nothing was written", self.refusal("import", "page.html", "--out=out", status=1)
        )
        self.assertEqual(list(self.contents("out")), ["b.yaml"])
        self.put({"out/b.yaml": WRAPPED.replace("\n", "\r\n")})
        self.assertIn("out/b.yaml is up to date", self.lines("import", "page.html", "--out=out"))
        self.assertIn("give no NAME", self.refusal("import", "page.html", "a", status=1))
        typed = b"uci\nsetoption name VariantPath value page.html\n"
        self.assertIn("`ferz import`", self.ferz("uci", typed=typed)[0])

    def test_a_damaged_or_newer_parcel_is_refused_and_writes_nothing(self):
        names = ["../b.yaml", "/b.yaml", "x/../../b.yaml", "x//b.yaml", ".git/b.yaml", "Makefile"]
        names += ["", "x\\b.yaml", "\x1b[2J.yaml", "b.svg", "b" * 300 + ".yaml"]
        start = {"variant": "a", "set": []}
        cases = [(parcel_of(files={"a.yaml": "", n: ""}), "cannot be the name") for n in names]
        cases += [
            (json.dumps(parcel_of())[:-20], "cut short"),
            ('{"ferz_share": 1, "ferz_share": 1}', "duplicate"),
            ({"files": {}}, "does not give its format"),
            ({"ferz_share": 2, "version": "7.1.0"}, "get Ferz 7.1.0 or later"),
            (parcel_of(more=1), "more"),
            (parcel_of(pictures=[]), "must be objects"),
            (parcel_of(files={"a.yaml": 1}), "not a text"),
            (parcel_of(files={"a.yaml": "#" * (1 << 20) + "\n"}), "limit is 1048576 bytes"),
            (parcel_of(files={"x/" * 500 + "a.yaml": ""}), "limit is 1000 bytes"),
            (parcel_of(files={f"{n}.yaml": "" for n in range(2001)}), "limit is 2000"),
            (parcel_of(games=[{"name": str(n)} for n in range(501)]), "limit is 500"),
            (parcel_of(pictures={"a.png": "QUJ"}), "base 64"),
            (parcel_of(files={}), "`a.yaml` is missing"),
            (parcel_of(games=[{"name": "a"}, {"name": "A"}]), "two games"),
            (parcel_of(games=[{"name": "../a"}]), "name of a game"),
            (parcel_of(start={**start, "variant": "b"}), "none of its games"),
            (parcel_of(start={**start, "moves": "e4"}), "list of texts"),
            (parcel_of(start={**start, "clock": "5"}), "unknown `clock`"),
            (parcel_of(start=7), "lacks `variant`"),
        ]
        for parcel, why in cases:
            with self.subTest(why):
                self.write("deep/page.html", page_with(parcel))
                shown = self.refusal("import", "deep/page.html", "--out", "deep/out", status=1)
                self.assertIn(why, shown)
                self.assertEqual(list(self.contents("deep")), ["page.html"])


@in_both
class Routes(RouteCase):
    def parcel(self, fields):
        return json.loads(self.ask("share", fields)["parcel"])

    def test_a_source_and_its_game_make_a_parcel(self):
        source = f"name: {json.dumps(HOSTILE)}\n{WRAPPED}"
        answer = self.ask("share", {"variant": "mine", "source": source, "moves": MATE.split()})
        self.assertNotIn("<", answer["parcel"] + answer["title"])
        parcel = json.loads(answer["parcel"])
        self.assertEqual((answer["name"], parcel["files"]), ("mine", {"mine.yaml": source}))
        self.assertEqual(parcel["start"]["moves"], ["f2f3", "e7e5", "g2g4", "d8h4"])

    def test_an_edited_bundled_game_is_the_users(self):
        parcel = self.parcel({**CHESS, "source": WRAPPED})
        self.assertEqual(parcel["games"], [{"name": "chess.yaml", "file": "chess.yaml"}])
        self.assertEqual(parcel["files"], {"chess.yaml": WRAPPED})
        self.assertEqual(
            self.parcel({"variant": "chess960"})["start"], {"variant": "chess960", "set": []}
        )

    def test_saved_rules_go_with_the_game_that_lends_its_looks(self):
        rules = self.ask("variant", {"variant": "cylinder"})["rules"]
        for name, games in [("chess", [{"name": "chess"}]), ("gone", [])]:
            parcel = self.parcel({"variant": name, "rules": rules, "set": ["first=black"]})
            self.assertEqual(parcel["games"], games)
            self.assertEqual(
                parcel["start"], {"variant": name, "set": ["first=black"], "rules": rules}
            )
        self.write("page.html", page_with(parcel))
        words = shlex.split(self.lines("import", "page.html")[-1])[2:]
        self.assertEqual(
            (words, self.read(words[0])), (["saved-rules.yaml", "--set", "first=black"], rules)
        )

    def test_the_editor_imports_a_game_of_one_file_and_is_told_what_stays_behind(self):
        def imported(files, **parts):
            text = page_with(parcel_of(files=files, **parts))
            answer = self.ask("import", {"file": "page.html", "text": text})
            return answer["source"], [found["message"] for found in answer["diagnostics"]]

        self.assertEqual(imported({"a.yaml": WRAPPED}), (WRAPPED, []))
        self.assertEqual(imported({}, games=[{"name": "shogi"}]), ("extends: shogi\n", []))
        text = "extends: chess\npieces: {N: {picture: n.svg}}\n"
        source, warnings = imported(
            {"a.yaml": text}, start={"variant": "a", "set": ["first=black"]}
        )
        self.assertEqual(source, text)
        self.assertRegex("".join(warnings), "pictures of `a`.*`first=black`")
        source, [error] = imported({"a.yaml": "extends: gothic\n", "gothic.yaml": WRAPPED})
        self.assertEqual(
            (source, error), (None, "`a` extends `gothic`, which is another file of its page")
        )

    def test_refusals(self):
        self.assertIn("limit is 3 MiB", self.why("share", {**CHESS, "blank_bytes": 3 << 20}, 413))
        self.assertIn("cannot play `e5`", self.why("share", {**CHESS, "moves": ["e5"]}, 422))


class Serving(ServerCase):
    def test_only_what_the_request_may_read_is_handed_out(self):
        self.environment["FERZ_PATH"] = "listed"
        self.write("own/game.yaml", "extends: base\npieces: {N: {picture: n.svg}}\n")
        files = {"own/base.yaml": WRAPPED, "own/n.svg": PICTURE, "own/private.svg": PICTURE}
        for name, text in {**files, "listed/notes.txt": "private"}.items():
            self.write(name, text)
        self.serve("own/game.yaml")
        parcel = json.loads(
            self.ask("share", {"variant": "new", "source": "extends: game"})["parcel"]
        )
        self.assertEqual(
            list(parcel["files"]), ["new.yaml", "folder-1/game.yaml", "folder-1/base.yaml"]
        )
        self.assertEqual(list(parcel["pictures"]), ["folder-1/n.svg"])
        for path, why in [
            ("own/private.svg", "outside the folders"),
            ("listed/notes.txt", "neither"),
        ]:
            fields = {"variant": "game", "set": [f"pieces.B.picture={path}"]}
            self.assertIn(why, self.why("share", fields, 422))

    def test_an_edited_game_may_leave_off_its_parents_ending(self):
        for name in ["own/parts/base.yaml", "own/parts/private.yaml"]:
            self.write(name, WRAPPED)
        self.serve(self.write("own/game.yaml", "extends: parts/base\n"))
        fields = {"variant": "game", "source": "extends: parts/base # edited\n"}
        files = json.loads(self.ask("share", fields)["parcel"])["files"]
        self.assertEqual(files, {"game.yaml": fields["source"], "parts/base.yaml": WRAPPED})
        fields["source"] = "extends: parts/private\n"
        self.assertIn("outside the folders", self.why("share", fields, 422))

    def test_the_blank_page_is_only_a_download_and_its_lack_is_explained(self):
        self.use_blank_page()
        self.serve()
        response, content = self.fetch("/share.html")
        self.assertEqual((response.status, content.decode()), (200, BLANK_PAGE))
        self.assertEqual(response.getheader("Content-Type"), "application/octet-stream")
        self.assertEqual(response.getheader("X-Content-Type-Options"), "nosniff")
        self.assertEqual(self.fetch("/share.html", b"{}")[0].status, 405)
        self.write("data/share.html", "<!doctype html>")
        self.assertIn("is damaged", self.refusal("share", "chess", "--html", "a.html", status=1))
        (self.folder / "data/share.html").unlink()
        response, content = self.fetch("/share.html")
        error = json.loads(content)["error"]
        self.assertEqual(response.status, 404)
        self.assertRegex(error["hint"], r"`./run share`.*FERZ_WASM")
        shown = self.refusal("share", "chess", "--html", "a.html", status=1)
        self.assertTrue(error["message"] in shown and error["hint"] in shown, shown)


class Opened(WasmCase):
    def setUp(self):
        super().setUp()
        self.kept = parcel_in(KEPT.read_text())
        self.assertIsNone(self.open_parcel(json.dumps(self.kept)))

    def test_a_page_starts_with_its_game_and_can_share_it_again(self):
        start = self.ask("server")["start"]
        self.assertEqual(start, self.kept["start"])
        self.assertEqual(self.ask("game", start)["fen"], KEPT_FEN)
        rules = {key: start[key] for key in ["variant", "set"]}
        self.assertEqual(images_in(self.ask("variant", rules)["drawings"]), KEPT_IMAGES)
        again = json.loads(self.ask("share", start)["parcel"])
        self.assertEqual({**again, "version": ""}, {**self.kept, "version": ""})

    def test_the_gallery_shows_the_chosen_games_and_folds_the_rest(self):
        games = [{"name": "gothic"}, {"name": "a", "file": "a.yaml"}]
        self.assertIsNone(self.open_parcel(json.dumps(parcel_of(games=games))))
        listed = self.ask("variants")["variants"]
        shown = [(game["name"], game["own"], game["ok"]) for game in listed if not game["folded"]]
        self.assertEqual(shown, [("gothic", False, True), ("a", True, True)])
        names = [game["name"] for game in listed]
        self.assertEqual((names.count("gothic"), names.count("chess")), (1, 1))
        self.assertIsNone(self.ask("server")["start"])

    def test_a_new_game_may_build_on_the_pages_own(self):
        parcel = json.loads(
            self.ask("share", {"variant": "new", "source": "extends: caravan"})["parcel"]
        )
        self.assertIsNone(self.open_parcel(json.dumps(parcel)))
        self.assertIn("camel", self.ask("variant", {"variant": "new"})["rules"])

    def test_no_message_speaks_of_a_server(self):
        away = {"variant": "new", "source": "extends: chess\npieces: {N: {picture: /art/n.svg}}"}
        for fields, status, why in [
            ({"variant": "absent"}, 404, "only the games of its gallery"),
            ({"variant": "new", "source": "extends: qqqqqq"}, 422, "a game of the gallery"),
            (away, 422, "this page has no file `n.svg`"),
        ]:
            self.assertIn(why, self.why("variant", fields, status))

    def test_a_bad_parcel_is_refused(self):
        self.assertIn("cut short", self.open_parcel('{"ferz_share": 1, '))
        self.assertIn("newer Ferz", self.open_parcel('{"ferz_share": 2}'))
