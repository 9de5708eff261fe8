"""The rule book and a playtest's list of rules say what is played, under mixes of keys."""

import html

from support import FerzCase

SHOOTING_PAWN = (
    "{P: {moves: [pawn-push, {like: pawn-capture, shoot: true},"
    " {steps: [pawn-push, pawn-push], from: pawn-home, en-passant: [P]}]}}"
)
TWO_KINGS = "setup: rnbkkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKKBNR\ncastling: null"


class BookCase(FerzCase):
    def game(self, changes, parent="chess"):
        return self.write("game.yaml", f"extends: {parent}\n{changes}\n")

    def sections(self, *words):
        return {part["title"]: part["blocks"] for part in self.json("rules", *words)["sections"]}

    def words(self, *words):
        blocks = [block for part in self.sections(*words).values() for block in part]
        items = [item for block in blocks for item in block.get("items", [block])]
        return " ".join(item.get("text", "") for item in items)

    def moves(self, game, fen, *words):
        return self.lines("moves", game, "--fen", fen, *words)


class Pieces(BookCase):
    def test_a_rook_with_new_moves_is_still_a_rook(self):
        for moves in ["{slide: [1, 0], range: 4}", "[rook, ferz]", "{betza: R4}"]:
            game = self.game(f"pieces: {{R: {{moves: {moves}}}}}")
            child = self.write("child.yaml", "extends: ./game.yaml\npieces: {R: {value: 4}}\n")
            for words in ([game], [child], ["chess", "--set", f"pieces.R.moves={moves}"]):
                with self.subTest(words):
                    self.assertIn("Rook (R)", self.sections(*words))
                    self.assertEqual(
                        self.ferz("show", *words, "--svg", "-")[0].count("<path"),
                        self.ferz("show", "chess", "--svg", "-")[0].count("<path"),
                    )

    def test_a_piece_that_is_replaced_is_not(self):
        for piece, title in [
            ("{moves: camel}", "Camel (R)"),
            ("{name: Tower, moves: {leap: [2, 0]}}", "Tower (R)"),
            ("[rook, ferz]", "Piece R (R)"),
        ]:
            self.assertIn(title, self.sections(self.game(f"pieces: {{R: {piece}}}")))

    def test_the_old_name_brings_no_old_rule_or_error(self):
        self.write(
            "old.yaml",
            "extends: chess\ncatalogue: {scout: {moves: knight, within: ranks 1-3}}\n"
            "pieces: {N: scout}\n",
        )
        game = self.game("pieces: {N: {moves: {leap: [3, 1]}}}", "./old.yaml")
        self.assertIn("Scout (N)", self.sections(game))
        self.assertIn("b1a4", self.lines("moves", game))
        self.assertIn("Piece N (N)", self.sections(game, "--set", "catalogue=null"))

    def test_about_is_in_every_format(self):
        about = "Seen <at sea> & ashore."
        catalogue = f"catalogue: {{gull: {{about: {about}, moves: knight}}}}"
        for changes in [
            f"pieces: {{N: {{name: Gull, about: {about}, moves: knight}}}}",
            f"pieces: {{N: {{about: {about}}}}}",
            f"{catalogue}\npieces: {{N: gull}}",
            f"{catalogue}\npieces: {{N: {{moves: gull}}}}",
            f"pieces: {{N: {{white: knight, black: {{like: knight, about: {about}}}}}}}",
        ]:
            with self.subTest(changes):
                game = self.game(changes)
                self.assertEqual(self.words(game).count(about), 1)
                self.assertIn(about, self.ferz("rules", game)[0])
                self.assertIn(html.escape(about), self.ferz("rules", game, "--html")[0])

    def test_the_catalogues_about_does_not_contradict_new_moves(self):
        game = self.game("pieces: {R: {like: rook, moves: bishop}}")
        self.assertNotIn("Slides along", self.words(game))

    def test_a_move_that_fits_nowhere_is_not_promised(self):
        words = self.words(self.game("pieces: {N: {moves: [knight, {leap: [9, 0]}]}}"))
        self.assertNotIn("nine cells", words)

    def test_a_capture_that_comes_back_is_no_pass(self):
        for moves in ["[wazir, {betza: cabK}]", "{like: rook, shoot: true, null-move: true}"]:
            game = self.game(f"pieces: {{N: {{moves: {moves}}}}}")
            self.assertNotIn("the cell that it left", self.words(game))
        game = self.game("pieces: {N: {moves: {betza: cabKmabK}}}")
        self.assertEqual(self.words(game).count("the cell that it left"), 1)

    def test_outward_is_told_for_each_jump(self):
        steps = "[{like: queen, only: capture}, {like: man, dirs: %s, only: move}]"
        fen = "7k/8/8/3p4/8/8/8/K2Q4 w"
        for dirs, cells, told in [
            ("outward", "c6 d6 e6", "one step straight on or at 45 degrees to an"),
            ("inward", "c4 d4 e4", "one step at 135 degrees or straight back"),
            ("straight on", "d6", "one step straight on"),
            ("straight-back", "d4", "one step straight back"),
            ("[straight_on, slight turn]", "c6 d6 e6", "straight on or at 45 degrees"),
            ("right angle right turn", "e5", "at right angles to the right"),
        ]:
            with self.subTest(dirs):
                game = self.game(f"pieces: {{Q: {{moves: {{steps: {steps % dirs}}}}}}}")
                out, warnings = self.ferz("moves", game, "--fen", fen)
                ends = sorted(move[-2:] for move in out.split() if "," in move)
                self.assertEqual(ends, cells.split())
                self.assertEqual("straight-on" in warnings, dirs in ("outward", "inward"))
                self.assertIn(told, self.words(game))


class Mixes(BookCase):
    def test_a_shot_is_not_promised_en_passant(self):
        for pieces in [SHOOTING_PAWN, "{P: {moves: {shoot: true}}}"]:
            game = self.game(f"pieces: {pieces}")
            out, warnings = self.ferz("moves", game, "--moves", "e4 a6 e5 d5")
            self.assertEqual([move for move in out.split() if move.startswith("e5")], ["e5e6"])
            self.assertRegex(warnings, "^game.yaml:2:.*can never take `P` en passant")
            self.assertNotIn("en passant", self.words(game))
            self.assertEqual(self.words(game).count("from where it stands"), 1)

    def test_en_passant_has_its_exceptions(self):
        game = self.game("pieces: {P: {promotion: {may: rank 4}}}")
        self.assertIn("that it passed, unless it has promoted.", self.words(game))
        king = "{moves: [man, {like: rook, range: 2, en-passant: [R]}]}"
        game = self.game(f"pieces: {{K: {king}}}\n{TWO_KINGS}")
        self.assertNotIn("an enemy rook", self.words(game))
        last = ["--set", "check.royals=last"]
        self.assertIn("unless it is its side's last royal man", self.words(game, *last))
        self.assertIn("a2e2", self.moves(game, "7k/8/8/8/8/8/r7/4K2K w", *last, "--moves", "e1e3"))

    def test_a_spare_king_captures_in_an_explosion(self):
        game = self.game(TWO_KINGS, "atomic")
        fen = "k6k/8/8/8/8/8/p7/K6K w"
        last = ["--set", "check.royals=last"]
        self.assertIn("a1a2", self.moves(game, fen, *last))
        self.assertNotIn("never captures", self.words(game, *last))
        self.assertIn("only if his side has another", self.words(game, *last))
        self.assertIn("e5", self.sections(game, *last)["King (K)"][-1]["captures"])
        self.assertNotIn("a1a2", self.moves(game, fen))
        self.assertIn("never captures", self.words(game))
        self.assertEqual(self.sections(game)["King (K)"][-1]["captures"], [])

    def test_a_spared_king_is_not_blown_up(self):
        words = self.words("atomic", "--set", "captures.explode.spare=[K]")
        self.assertNotIn("can be blown up", words)
        self.assertNotIn("blows up the enemy's last", words)

    def test_a_spare_king_castles_through_an_attack(self):
        game = self.game("check: {royals: last}\nsetup: k4r2/8/8/8/8/K7/8/4K2R")
        self.assertIn("e1g1", self.lines("moves", game))
        self.assertIn("attacks do not hinder his castling", self.words(game))

    def test_a_shot_counts_as_a_move(self):
        game = self.game("pieces: {R: {moves: {like: rook, shoot: true}}}")
        fen = "k7/8/8/7p/8/8/8/4K2R w K"
        self.assertNotIn("e1g1", self.moves(game, fen, "--moves", "h1h5,h5h1 a8b8"))
        self.assertIn("made a move that ends on its own cell", self.words(game))

    def test_castling_that_no_game_has_is_left_out(self):
        words = self.words(self.game("setup: rnbqkbn1/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBN1"))
        self.assertIn("from e8 to c8", words)
        self.assertNotIn("from e8 to g8", words)
        self.assertIn("He cannot castle.", words)
        self.assertNotIn("Castling", self.sections(self.game("setup: 4k3/p7/8/8/8/8/P7/4K3")))


class Playtests(BookCase):
    def report(self, changes, parent="chess"):
        """The uses of each special rule, and the warnings."""
        flags = ["--games=4", "--value-games=0", "--nodes=10", "--max-moves=30", "--seed=1"]
        [report] = self.json("playtest", self.game(changes, parent), *flags)["variants"]
        uses = {rule["name"]: rule["times"] for rule in report["rules"]}
        return uses, " ".join(warning["message"] for warning in report["warnings"])

    def test_a_shot_is_no_null_move(self):
        uses, _ = self.report("pieces: {B: {moves: {like: bishop, shoot: true}}}")
        self.assertIn("shot", uses)
        self.assertNotIn("null move", uses)
        self.assertNotIn("null move", self.report("pieces: {N: {moves: {betza: NcaK}}}")[0])
        self.assertIn("null move", self.report("pieces: {N: {moves: [knight, pass]}}")[0])

    def test_shooting_pawns_only_advance_and_have_no_en_passant(self):
        uses, warnings = self.report(f"pieces: {SHOOTING_PAWN}")
        self.assertEqual([rule for rule in uses if "en passant" in rule], [])
        self.assertNotIn("reached by any pawn", warnings)

    def test_rules_of_men_who_are_not_there_are_left_out(self):
        uses, _ = self.report("setup: 1nbqkbn1/8/8/8/8/8/8/1NBQKBN1")
        self.assertEqual(list(uses), ["check"])

    def test_no_drop_where_none_is_allowed(self):
        pieces = ", ".join(f"{letter}: {{drop: false}}" for letter in "QRBNP")
        self.assertNotIn("drop", self.report(f"pieces: {{{pieces}}}", "crazyhouse")[0])

    def test_a_first_move_over_a_man_counts(self):
        uses, _ = self.report(
            "pieces: {R: {moves: [rook, {like: dabbaba, unmoved: true}]}, P: {moves: []}, "
            "N: {moves: []}}"
        )
        self.assertGreater(uses["rook's special first move"], 0)
