"""The two ways to the routes: `ferz serve`, and the WebAssembly in the folder $FERZ_WASM.

A class of tests that is marked `@in_both` is run with each.
"""

import base64
import http.client
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from support import HANG_SECONDS, FerzCase, read_until

CHESS = {"variant": "chess"}
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>'
DRAWN = {
    "variant": "byzantine",
    "fen": "4/4/4/4/4/4/4/4/kq2/4/4/4/4/4/1p2/KQ2 w",
    "moves": ["Kxb2"],
}


class RouteCase(FerzCase):
    def exchange(self, route, body, headers=None):
        """Returns the status and the text of the answer. The body is None for a GET."""
        raise NotImplementedError

    def ask(self, route, fields=None, status=200, headers=None):
        body = json.dumps(fields) if isinstance(fields, dict) else fields
        body = body.encode() if isinstance(body, str) else body
        given, text = self.exchange(route, body, headers)
        self.assertEqual(given, status, text)
        return json.loads(text)

    def why(self, route, fields, status, headers=None):
        error = self.ask(route, fields, status, headers)["error"]
        return f"{error['message']}; {error['hint']}"

    def until(self, check):
        deadline = time.monotonic() + HANG_SECONDS
        while not check():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.03)


class ServerCase(RouteCase):
    """Each test starts its own server."""

    def serve(self, *words):
        self.server = self.start("serve", "--port", "0", *words)
        address = read_until(self.server.stdout.fileno(), b"/\n").decode()
        self.assertRegex(address, r"^http://127\.0\.0\.1:\d+/\n$")
        self.port = int(address.split(":")[2][:-2])
        self.addCleanup(self.stop, self.server)

    def stop(self, server):
        """An orderly end is when the sanitizers report a leak."""
        if server.returncode is None:
            server.send_signal(signal.SIGTERM)
            _, err = server.communicate(timeout=HANG_SECONDS)
            self.assertEqual(server.returncode, 128 + signal.SIGTERM, err)
            self.assertNotIn(b"Sanitizer", err)

    def connect(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=HANG_SECONDS)
        self.addCleanup(connection.close)
        return connection

    def fetch(self, path, body=None, headers=None):
        connection = self.connect()
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response, content

    def exchange(self, route, body, headers=None):
        response, content = self.fetch(f"/api/{route}", body, headers)
        self.assertEqual(response.getheader("Content-Type"), "application/json")
        return response.status, content


class ServedCase(ServerCase):
    def setUp(self):
        super().setUp()
        self.serve()


@unittest.skipUnless(os.environ.get("FERZ_WASM"), "this build has no WebAssembly")
class WasmCase(RouteCase):
    """Each test has a new engine, with no games but the bundled ones."""

    @classmethod
    def setUpClass(cls):
        script = Path(__file__).with_name("wasm_host.mjs")
        command = [shutil.which("node"), script, os.environ["FERZ_WASM"]]
        cls.host = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        cls.addClassCleanup(cls.host.__exit__, None, None, None)
        cls.addClassCleanup(cls.host.kill)

    def setUp(self):
        super().setUp()
        self.assertIsNone(self.open_parcel(""))

    def tell(self, *words):
        self.host.stdin.write(json.dumps(words).encode() + b"\n")
        self.host.stdin.flush()
        return json.loads(read_until(self.host.stdout.fileno(), b"\n"))

    def open_parcel(self, parcel):
        """Starts another engine. Returns the reason if the parcel is refused."""
        return self.tell("start", parcel)

    def exchange(self, route, body, headers=None):
        self.assertIsNone(headers)
        encoded = None if body is None else base64.b64encode(body).decode()
        reply = self.tell("answer", route, encoded)
        return reply["status"], reply["text"]


def in_both(tests):
    """Makes a RouteCase a class for the server, and puts one for the WebAssembly beside it."""
    name, module = tests.__name__, tests.__module__
    twin = type(f"{name}InWasm", (tests, WasmCase), {"__module__": module})
    setattr(sys.modules[module], twin.__name__, twin)
    return type(name, (tests, ServedCase), {"__module__": module})
