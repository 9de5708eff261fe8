"""Each folder of interpreter/ is small, and includes only itself and those before it."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

LAYERS = [
    "include",
    "base",
    "load",
    "compile",
    "game",
    "words",
    "families",
    "endgame",
    "referee",
    "notation",
    "engine",
    "draw",
    "book",
    "api",
    "json",
    "tools/solve",
    "tools/exchange",
    "protocol",
    "tools",
    "service",
    "web",
    "wasm",
    "cli",
]
MOST_FILES = 25
SOURCE_ENDINGS = {".c", ".h", ".js", ".ts", ".css", ".html"}
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]*)')


def layer_of(path: str) -> str:
    """The longest layer that holds the path; or else its top folder."""
    holders = [layer for layer in LAYERS if path.startswith(f"{layer}/")]
    return max(holders, key=len, default=path.partition("/")[0])


def faults(source: Path, layer: str) -> Iterator[str]:
    if layer not in LAYERS:
        yield f"{source}: it is in none of the layers that {__file__} lists"
        return
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
        match = INCLUDE.match(line)
        if not match:
            continue
        folders = match[2].split("/")[:-1]
        wanted = layer_of(match[2])
        if ".." in folders or "." in folders:
            yield f"{source}:{number}: write the path from the top, as in base/text.h"
        elif folders and wanted not in allowed and (match[1] == '"' or wanted in LAYERS):
            yield f"{source}:{number}: {layer}/ may not include {wanted}/"


def crowded_folders(root: Path) -> Iterator[str]:
    counts = Counter(path.parent for path in root.rglob("*") if path.suffix in SOURCE_ENDINGS)
    for folder, count in sorted(counts.items()):
        if count > MOST_FILES:
            yield f"{folder}: it has {count} source files, and a folder may have {MOST_FILES}"


def main(root: Path) -> int:
    sources = sorted(root.rglob("*.[ch]"))
    found = [
        fault
        for source in sources
        for fault in faults(source, layer_of(source.relative_to(root).as_posix()))
    ]
    found += crowded_folders(root)
    if not sources:
        found.append(f"{root}: there is no C here")
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
