"""Unpacks, in a folder, the upstream sources of libraries from this system's apt archive.

Usage: fetch_sources.py FOLDER SOURCE_PACKAGE...

apt is given a list of `deb-src` entries, and a state, of its own. So this needs no root, and
changes none of the system's files.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

# The hooks of `update` tend the system's own caches.
SETTINGS = """
Dir::Etc::sourcelist "{scratch}/absent.list";
Dir::Etc::sourceparts "{scratch}/entries";
Dir::State::lists "{scratch}/lists";
Dir::Cache "{scratch}/cache";
Acquire::http::Timeout "30";
#clear APT::Update;
"""


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def system_lists() -> list[Path]:
    listed = output("apt-get", "indextargets", "--no-release-info", "--format", "$(SOURCESENTRY)")
    return sorted({Path(entry.rpartition(":")[0]) for entry in listed.splitlines()})


def source_entries(path: Path) -> Iterator[str]:
    """Each `deb` entry of a list, in the one-line or the deb822 form, as a `deb-src` one."""
    text = path.read_text(encoding="utf-8", errors="replace")
    if path.suffix == ".sources":
        for stanza in re.split(r"\n\s*\n", text):
            yield re.sub(r"(?im)^Types:.*", "Types: deb-src", stanza)
    else:
        yield from (f"deb-src {rest}" for rest in re.findall(r"(?m)^\s*deb\s+(.*)", text))


def write_entries(folder: Path) -> None:
    """Leaves out other people's archives, if apt knows which are the system's."""
    lists = {path: list(source_entries(path)) for path in system_lists()}
    archives = re.findall(r"\| (\S+) \S+ \S+ Packages", output("apt-cache", "madison", "libc6"))
    own = {
        path: [entry for entry in entries if any(archive in entry for archive in archives)]
        for path, entries in lists.items()
    }
    for number, (path, entries) in enumerate((own if any(own.values()) else lists).items()):
        ending = ".sources" if path.suffix == ".sources" else ".list"
        (folder / f"{number}{ending}").write_text("\n\n".join(entries) + "\n", encoding="utf-8")


def fetch(folder: Path, packages: list[str], scratch: Path) -> None:
    for part in ["entries", "lists/partial", "cache"]:
        (scratch / part).mkdir(parents=True)
    write_entries(scratch / "entries")
    settings = scratch / "apt.conf"
    settings.write_text(SETTINGS.format(scratch=scratch), encoding="utf-8")
    apt = ["apt-get", "-qq", "--config-file", str(settings)]
    subprocess.run([*apt, "update"], check=False)  # an archive that fails may not be needed
    download = ["source", "--download-only", "--tar-only", "--only-source", *packages]
    subprocess.run([*apt, *download], cwd=scratch, check=True)
    for name in packages:
        [tarball] = scratch.glob(f"{name}_*.orig.tar.*")
        (scratch / name).mkdir()
        output("tar", "-xf", str(tarball), "-C", str(scratch / name), "--strip-components=1")
        (scratch / name).rename(folder / name)


def main(folder: Path, packages: list[str]) -> int:
    if not shutil.which("apt-get"):
        print("This system has no apt-get to fetch sources with.", file=sys.stderr)
        return 1
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".") as scratch:
            fetch(folder, packages, Path(scratch))
    except (OSError, subprocess.CalledProcessError) as error:
        print(getattr(error, "stderr", error) or "apt-get failed.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
