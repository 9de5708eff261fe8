"""A game's file sent as text, in a request's `source`."""

from support import START
from transports import PICTURE, RouteCase, ServerCase, in_both

WRAPPED = "name: Wrapped\nextends: chess\nboard: {wrap: files}\n"


@in_both
class Sources(RouteCase):
    def test_a_source_is_a_new_game_or_stands_in_for_an_old_one(self):
        for name in ["mine", "shatranj"]:
            game = self.ask("game", {"variant": name, "source": WRAPPED})
            self.assertEqual(game["fen"], START)
        self.assertIn("no game called", self.why("game", {"variant": "mine"}, 404))
        self.why("game", {"variant": "../mine", "source": WRAPPED}, 404)

    def test_each_text_has_its_own_revision_and_its_errors_their_lines(self):
        texts = [WRAPPED, WRAPPED + "# more\n"]
        found = {self.ask("status", {"variant": "mine", "source": t})["revision"] for t in texts}
        self.assertEqual(len(found), 2)
        fields = {"variant": "mine", "source": WRAPPED + "peices: {}\n"}
        [error] = self.ask("status", fields, 422)["error"]["diagnostics"]
        self.assertEqual((error["line"], error["column"]), (4, 1))
        self.assertTrue(error["file"].endswith("/mine.yaml"))

    def test_the_whole_rules_stand_alone_and_borrow_the_sources_looks(self):
        fields = {"variant": "mine", "source": WRAPPED}
        variant = self.ask("variant", fields)
        saved = self.ask("variant", {**fields, "rules": variant["rules"]})
        self.assertIn("wrap", variant["rules"])
        self.assertEqual((saved["rules"], saved["title"]), (variant["rules"], "Wrapped"))

    def test_the_rules_of_an_unknown_game_get_pictures_and_keep_their_warnings(self):
        source = "extends: capablanca\npieces: {P: {promotion: {must: a8}}}\nsilence: stuck\n"
        own = self.ask("variant", {"variant": "mine", "source": source})
        saved = self.ask("variant", {"variant": "mine", "rules": own["rules"]})
        self.assertEqual(saved["drawings"], own["drawings"])
        self.assertEqual([each["name"] for each in saved["status"]["diagnostics"]], ["stuck"])

    def test_a_saved_game_opens_under_the_source_that_it_was_played_with(self):
        fields = {"variant": "mine", "source": WRAPPED}
        pgn = self.ask("pgn/write", {**fields, "moves": ["e4"]})["pgn"]
        game = self.ask("pgn/read", {"pgn": pgn, **fields})["game"]
        self.assertEqual((game["variant"], game["source"], game["rules"]), ("mine", WRAPPED, None))
        game = self.ask("pgn/read", {"pgn": pgn})["game"]
        self.assertNotIn("source", game)
        self.assertIn("wrap", game["rules"])


class Confinement(ServerCase):
    def test_a_source_may_read_what_the_started_game_reads_and_no_more(self):
        text = "extends: base\npieces: {N: {moves: knight, picture: art/horse.svg}}\n"
        files = {"own/game.yaml": text, "own/base.yaml": WRAPPED, "own/private.yaml": WRAPPED}
        for name in ["own/art/horse.svg", "own/art/other.svg"]:
            files[name] = PICTURE
        for name, content in files.items():
            self.write(name, content)
        self.serve("own/game.yaml")
        self.ask("variant", {"variant": "game", "source": text + "# edited\n"})
        for old, new in [("horse", "other"), ("base", "private"), ("base", "private.yaml")]:
            fields = {"variant": "game", "source": text.replace(old, new)}
            self.assertIn("outside the folders", self.why("variant", fields, 422))
        for name in ["privat", "privat.yaml"]:
            fields = {"variant": "game", "source": f"extends: {name}\n"}
            self.assertNotIn("private", self.why("variant", fields, 422))
        self.why("variant", {"variant": "other", "source": "extends: own/base.yaml\n"}, 422)
