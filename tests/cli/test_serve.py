"""`ferz serve`: the command, HTTP and the files that it watches. test_routes.py has its answers."""

import json
import os
import pty
import shlex
import shutil
import socket
import unittest
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from support import FERZ, START, read_until
from transports import CHESS, DRAWN, PICTURE, ServedCase, ServerCase

ROOT = Path(__file__).resolve().parents[2]


class Starting(ServerCase):
    def test_the_examples_start(self):
        self.write("my-game.yaml", "extends: chess\n")
        starts = []
        for example in self.ferz("help", "serve")[0].split("Examples:\n")[1].splitlines():
            self.serve(*shlex.split(example.partition("--port")[0])[2:])
            starts.append(self.ask("server")["start"])
        names = [start and start["variant"] for start in starts]
        self.assertEqual(names, [None, "dartboard", "my-game"])

    def test_flags_say_where_the_page_starts(self):
        self.serve("chess", "--set", "board.wrap=files", "--first", "black", "--moves", "Nf6")
        start = self.ask("server")["start"]
        self.assertEqual(start["set"], ["board.wrap=files"])
        self.assertEqual((start["fen"], start["moves"]), (START.replace(" w ", " b "), ["g8f6"]))

    def test_a_shuffled_start_brings_its_castling_to_the_page(self):
        fen = "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w GBgb - 0 1"
        self.serve("atomic", "--set", "end.stalemate=loss", "--fen", fen, "--moves", "O-O")
        start = self.ask("server")["start"]
        self.assertEqual(start["set"][0], "end.stalemate=loss")
        self.assertEqual(self.ask("game", start)["history"][0]["san"], "O-O")

    def test_a_busy_port_is_named_and_is_free_again_at_once(self):
        self.serve()
        port = str(self.port)
        self.ask("server")
        self.assertIn(
            f"port {port} is already in use", self.refusal("serve", "--port", port, status=1)
        )
        self.stop(self.server)
        read_until(self.start("serve", "--port", port).stdout.fileno(), port.encode())

    def test_what_cannot_be_served_is_refused(self):
        self.write("bad.yaml", "extends: chses\n")
        self.assertIn("1:10: error", self.refusal("serve", "bad.yaml", "--moves", "e4", status=1))
        self.assertIn("did you mean `chess`", self.refusal("serve", "chses", status=1))
        self.assertIn("no file", self.refusal("serve", "absent.yaml", status=1))
        self.assertIn("cannot watch", self.refusal("serve", "/dev/stdin", status=1))
        self.assertIn("--set needs a VARIANT", self.refusal("serve", "--set", "a=b", status=2))
        self.assertIn("0 to 65535", self.refusal("serve", "--port", "65536", status=2))

    def test_a_users_game_comes_before_a_lesser_known_one_of_its_name(self):
        for name in ["gothic.yaml", "mine/janus.yaml"]:
            self.write(name, "extends: chess\n")
        self.environment["FERZ_PATH"] = "mine"
        self.serve("gothic")
        for name in ["gothic", "janus"]:
            self.assertEqual(self.ask("game", {"variant": name})["fen"], START)

    def test_a_broken_file_is_served_until_it_is_mended(self):
        self.write("bad.yaml", "extends: chses\n")
        self.serve("bad")
        read_until(self.server.stderr.fileno(), b"bad.yaml:1:10: error")
        start = self.ask("server")["start"]
        self.assertIn("did you mean `chess`", self.why("game", start, 422))
        self.write("bad.yaml", "extends: chess\n")
        self.assertEqual(self.ask("game", start)["fen"], START)

    def test_a_proved_draw_is_the_first_answer_after_a_restart(self):
        self.serve()
        self.until(lambda: not self.ask("game", DRAWN)["proving"])
        self.stop(self.server)
        self.serve()
        game = self.ask("game", DRAWN)
        self.assertEqual((game["reason"], game["proving"]), ("proved-draw", False))

    def test_it_opens_a_browser_from_a_terminal(self):
        opener = self.folder / self.write("opener", '#!/bin/sh\necho "$1" >>"$HOME/opened"\n')
        opener.chmod(0o755)
        self.environment["BROWSER"] = str(opener)
        for words in [["--no-open"], []]:
            master, slave = pty.openpty()
            self.addCleanup(os.close, master)
            self.start("serve", "--port", "0", *words, stdout=slave)
            os.close(slave)
            address = read_until(master, b"\n").decode().strip()
        self.until(lambda: (self.folder / "opened").exists() and self.read("opened"))
        self.assertEqual(self.read("opened").split(), [address])

    def test_the_page_is_found_beside_the_games(self):
        for part in ["rules", "variants"]:
            shutil.copytree(ROOT / part, self.folder / "data" / part)
        self.write("data/page/index.html", "moved")
        self.environment["FERZ_DATA"] = str(self.folder / "data")
        self.serve()
        self.assertEqual(self.fetch("/")[1], b"moved")

    @unittest.skipUnless(Path("/proc/net/tcp").exists(), "it reads Linux's list of sockets")
    def test_it_listens_only_on_loopback(self):
        self.serve()
        rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        bound = [row[1] for row in rows if row[1].endswith(f":{self.port:04X}") and row[3] == "0A"]
        self.assertEqual(bound, [f"{socket.htonl(0x7F000001):08X}:{self.port:04X}"])


class Http(ServedCase):
    def test_a_body_that_says_it_is_huge_is_not_read(self):
        huge = {"Content-Length": str(1 << 40)}
        self.assertIn("too large", self.why("game", "", 413, headers=huge))

    def test_only_its_own_page_may_ask(self):
        own = f"localhost:{self.port}"
        self.ask("server", headers={"Host": own, "Origin": f"http://{own}"})
        for host in ["example.test", "localhost.example.test", "127.0.0.1:80.example.test", ""]:
            self.assertIn("Host", self.why("server", None, 403, headers={"Host": host}))
        for origin in ["http://example.test", "null", "http://127.0.0.1:1"]:
            self.assertIn("other sites", self.why("game", CHESS, 403, headers={"Origin": origin}))
        self.why("variants", None, 403, headers={"Sec-Fetch-Site": "cross-site"})
        self.assertEqual(self.fetch("/", headers={"Sec-Fetch-Site": "cross-site"})[0].status, 200)

    def test_only_its_own_files_are_served(self):
        response, content = self.fetch("/")
        self.assertEqual(content, (ROOT / "interpreter/web/page/index.html").read_bytes())
        self.assertIn("default-src 'self'", response.getheader("Content-Security-Policy"))
        self.assertIn("javascript", self.fetch("/main.js")[0].getheader("Content-Type"))
        self.write("own.js", "")
        for path in ["/own.js", "/../http.c", "/%2e%2e/page/main.js", f"/{self.folder}/own.js"]:
            self.assertEqual(self.fetch(path)[0].status, 404, path)


class Files(ServerCase):
    def setUp(self):
        super().setUp()
        self.environment["FERZ_PATH"] = str(self.folder / "games")
        self.write("games/pictures/inside.svg", PICTURE)
        self.write("private/outside.svg", PICTURE)
        self.write("private/outside.yaml", "extends: chess\nname: Outside\n")

    def test_a_request_reads_nothing_outside_the_folders(self):
        self.write("games/heir.yaml", "extends: ../private/outside.yaml\n")
        self.write(
            "games/drawn.yaml", "extends: chess\npieces: {K: {picture: ../private/outside.svg}}"
        )
        self.write("mine.yaml", "extends: chess\n")
        self.write("beside.yaml", "extends: chess\n")
        (self.folder / "games/link").symlink_to(self.folder / "private")
        self.serve("mine.yaml")
        for name in [
            "private/outside.yaml",
            str(self.folder / "beside.yaml"),
            "beside",
            "../chess",
        ]:
            self.assertIn("no game called", self.why("variant", {"variant": name}, 404))
        for name in ["heir", "drawn"]:
            self.assertIn("outside the folders", self.why("variant", {"variant": name}, 422))
            pgn = f'[Variant "{name}"]\n1. e4'
            self.assertIn("outside the folders", self.why("pgn/read", {"pgn": pgn}, 422))
        for name in ["chess", "mine"]:
            for folder in ["private", "games/../private", "games/link", "missing"]:
                fields = {"variant": name, "set": [f"pieces.K.picture={folder}/outside.svg"]}
                self.assertIn("outside the folders", self.why("variant", fields, 422))
            self.why("variant", {"variant": name, "set": ["extends=private/outside.yaml"]}, 422)
        self.why("variant", {**CHESS, "rules": "extends: private/outside.yaml"}, 422)
        inside = {**CHESS, "set": ["pieces.K.picture=games/pictures/inside.svg"]}
        self.assertIn("<image", self.ask("variant", inside)["drawings"])

    def test_what_it_was_started_with_may_name_any_file(self):
        self.write(
            "chess.yaml",
            "extends: private/outside.yaml\npieces: {K: {picture: private/outside.svg}}",
        )
        self.serve("chess.yaml", "--set", "pieces.Q.picture=private/outside.svg")
        start = self.ask("server")["start"]
        self.assertEqual(start["variant"], "chess.yaml")
        self.assertEqual(self.ask("variant", start)["drawings"].count("<image"), 4)
        self.assertEqual(self.ask("variant", CHESS)["title"], "Chess")

    def test_the_last_good_rules_outlast_a_broken_or_missing_file(self):
        mine = {"variant": "mine"}
        self.write("mine.yaml", "extends: los-alamos\n")
        self.serve("mine.yaml")
        fen = self.ask("game", mine)["fen"]
        self.write("mine.yaml", "extends: los-alamos\nbaord: {}\n")
        self.until(lambda: not self.ask("status", mine)["ok"])
        error = self.ask("status", mine)["diagnostics"][0]
        self.assertEqual((error["line"], error["excerpt"]), (2, "baord: {}"))
        for number in range(9):
            self.ask("status", {"variant": "los-alamos", "set": [f"name=Game {number}"]})
        (self.folder / "mine.yaml").unlink()
        self.until(lambda: "no file" in self.ask("status", mine)["diagnostics"][0]["message"])
        self.assertEqual(self.ask("game", mine)["fen"], fen)
        self.write("mine.yaml", "extends: chess\n")
        self.until(lambda: self.ask("game", mine)["fen"] == START)


class Crowds(ServerCase):
    def resident_kib(self):
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0])

    def test_twenty_clients_get_right_answers_and_memory_does_not_grow(self):
        self.serve()
        questions = []
        for name in ["byzantine", "cylinder", "dartboard", "samarcanda"]:
            for move in self.lines("moves", name)[:5]:
                fields = {"variant": name, "moves": [move]}
                alone = self.ask("game", fields), self.ask("search", {**fields, "depth": 1})
                questions.append((fields, alone))
            self.assertEqual(alone[0]["fen"], self.fen_after(move, name))

        def client(question):
            fields, (game, search) = question
            for _ in range(4):
                self.assertEqual(self.ask("game", fields), game)
            self.assertEqual(self.ask("search", {**fields, "depth": 1}), search)

        # The sanitizers hold freed memory back, and find leaks themselves at the end.
        measures = Path("/proc/self/status").exists() and b"__asan" not in Path(FERZ).read_bytes()
        sizes = []
        with ThreadPoolExecutor(20) as pool:
            for _ in range(12 if measures else 1):
                self.assertEqual(len(list(pool.map(client, questions))), 20)
                sizes.append(self.resident_kib() if measures else 0)
        if measures:
            self.assertLess(min(sizes[-3:]) - max(sizes[:6]), 2048, sizes)

    def test_searches_are_capped_hold_nobody_up_and_end_with_their_clients(self):
        self.serve()
        connections = [self.connect() for _ in range(33)]
        for connection in connections:
            connection.request("POST", "/api/search", json.dumps({**CHESS, "time_ms": 10000}))
        with ThreadPoolExecutor(33) as pool:
            answers = [pool.submit(connection.getresponse) for connection in connections]
            refused = next(as_completed(answers)).result()
            self.assertEqual(refused.status, 503)
            self.assertIn(b"the limit is 32", refused.read())
            self.assertEqual(self.ask("game", CHESS)["fen"], START)
            self.assertEqual(sum(answer.done() for answer in answers), 1)
            # Left alone, the queue would take longer than anything here waits.
            for connection in connections:
                connection.sock.shutdown(socket.SHUT_RDWR)
        quick = json.dumps({**CHESS, "depth": 1})
        self.until(lambda: self.fetch("/api/search", quick)[0].status == 200)


if __name__ == "__main__":
    unittest.main()
