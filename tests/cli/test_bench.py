"""`ferz bench`, and the signature that a change made only for speed must keep."""

from support import FerzCase

GAMES = ["chess", "byzantine", "dartboard", "crazyhouse", "xiangqi", "atomic", "antichess"]
SIGNATURE = 773463093


class Bench(FerzCase):
    def signature(self, *games, nodes="2000"):
        return self.json("bench", *games, "--plies", "2", "--nodes", nodes)["signature"]

    def test_the_engine_plays_as_it_did(self):
        self.assertEqual(self.signature(*GAMES), SIGNATURE, "if that is meant, change SIGNATURE")

    def test_another_search_has_another_signature(self):
        self.assertNotEqual(self.signature("chess"), self.signature("chess", nodes="500"))
