"""Fetching the libraries' sources for the WebAssembly, from an archive in a folder."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import unittest
from pathlib import Path

from support import FerzCase

SCRIPT = Path(__file__).resolve().parents[2] / "packaging/wasm/fetch_sources.py"
ONE_LINE = "# deb file:{0}/old ./\ndeb file:{0}/gone ./\ndeb [trusted=yes] file:{0}/archive ./\n"
DEB822 = (
    "Types: deb\nURIs: file:{0}/gone\nSuites: ./\n\n"
    "# Ours\nTypes: deb\nURIs: file:{0}/archive\nSuites: ./\nTrusted: yes\n"
)


@unittest.skipUnless(shutil.which("apt-get"), "this system has no apt")
class Fetching(FerzCase):
    def setUp(self):
        super().setUp()
        self.write("archive/sample-1/LICENSE", "Ours")
        tarball = self.folder / "archive/sample_1.orig.tar.gz"
        with tarfile.open(tarball, "w:gz") as tar:
            tar.add(self.folder / "archive/sample-1", "sample-1")
        digest = hashlib.sha256(tarball.read_bytes()).hexdigest()
        self.write(
            "archive/Sources",
            "Package: sample\nVersion: 1-1\nDirectory: .\n"
            f"Checksums-Sha256:\n {digest} {tarball.stat().st_size} {tarball.name}\n",
        )
        self.write("system/var/lib/dpkg/status", "")
        hook = f'APT::Update::Post-Invoke {{"touch {self.folder}/system/touched";}};'
        self.write("apt.conf", f'Dir "{self.folder}/system";\nDir::Cache::pkgcache "";\n{hook}\n')

    def fetch(self, package, status, path=os.environ["PATH"]):
        run = subprocess.run(
            [sys.executable, SCRIPT, self.folder / "sources", package],
            env={"PATH": path, "APT_CONFIG": self.folder / "apt.conf"},
            capture_output=True,
            text=True,
        )
        self.assertEqual(run.returncode, status, run.stderr)
        return run.stderr

    def assert_fetches_by(self, name, entries):
        self.write(f"system/etc/apt/{name}", entries.format(self.folder))
        before = sorted((self.folder / "system").rglob("*"))
        self.fetch("sample", 0)
        self.assertEqual(os.listdir(self.folder / "sources"), ["sample"])
        self.assertEqual(self.read("sources/sample/LICENSE"), "Ours")
        self.assertEqual(sorted((self.folder / "system").rglob("*")), before)

    def test_a_one_line_list_with_a_dead_archive_will_do(self):
        self.assert_fetches_by("sources.list", ONE_LINE)

    def test_a_deb822_list_with_a_dead_archive_will_do(self):
        self.assert_fetches_by("sources.list.d/own.sources", DEB822)

    def test_a_failure_names_its_cause_and_leaves_nothing(self):
        self.write("system/etc/apt/sources.list", ONE_LINE.format(self.folder))
        self.assertIn("source package for absent", self.fetch("absent", 1))
        self.assertEqual(os.listdir(self.folder / "sources"), [])
        self.assertIn("no apt-get", self.fetch("sample", 1, path=str(self.folder)))


if __name__ == "__main__":
    unittest.main()
