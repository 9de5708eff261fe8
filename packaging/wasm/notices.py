"""Writes the notices of all that is linked into the WebAssembly, from its own licence files.

Usage: notices.py SOURCES EMSCRIPTEN OUT

The rest of Emscripten's runtime asks for none: dlmalloc is in the public domain, and the licence of
compiler-rt excepts what a compiler puts into a program.
"""

import re
import sys
from pathlib import Path

DEBIAN_COPYRIGHT = Path("/usr/share/doc/emscripten/copyright")


def licence(folder: Path) -> str:
    for path in sorted(folder.iterdir()):
        if path.stem.lower() in ("licence", "license", "copyright") and path.is_file():
            return path.read_text(encoding="utf-8")
    sys.exit(f"There is no licence file in {folder}.")


def emscripten_licence(folder: Path) -> str:
    """Debian moves it into the package's copyright file, where the MIT licence is called Expat."""
    if (folder / "LICENSE").exists() or not DEBIAN_COPYRIGHT.exists():
        return licence(folder)
    text = DEBIAN_COPYRIGHT.read_text(encoding="utf-8")
    holders = re.search(r"(?m)^Files:\s+\*\nCopyright:(.*\n(?: .*\n)*)", text)
    terms = re.search(r"(?m)^License: Expat\n((?: .*\n)+)", text)
    if not holders or not terms:
        sys.exit(f"Emscripten's licence is not in {DEBIAN_COPYRIGHT}.")
    paragraphs = [f"Copyright (c) {holders[1]}", *terms[1].split("\n .\n")]
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def main(sources: Path, emscripten: Path, out: Path) -> None:
    notices = {
        "libyaml": licence(sources / "libyaml"),
        "PCRE2": licence(sources / "pcre2"),
        "Jansson": licence(sources / "jansson"),
        "Emscripten": emscripten_licence(emscripten),
        "musl": licence(emscripten / "system/lib/libc/musl"),
    }
    parts = [f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in notices.items()]
    out.write_text("\n\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
