"""Makes the blank page of `ferz share`: the whole page in one file, with Ferz as WebAssembly."""

import argparse
import base64
import gzip
import hashlib
import html
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

INTERPRETER = Path(__file__).resolve().parents[2] / "interpreter"
STYLE = re.compile(r'\s*<link rel="stylesheet" href="([^"]+)" />')
SCRIPT = re.compile(r'\s*<script (?:defer|type="module") src="([^"]+)"></script>')
ICON = re.compile(r'"([\w/-]+\.svg)"')
LICENCES = '<pre id="licences" tabindex="0">'
LIBRARY = "codemirror/"

# The page may ask nothing of anywhere, and runs no script but those that are bundled here.
POLICY = (
    "default-src 'none'; script-src {hashes} 'wasm-unsafe-eval'; worker-src blob:; "
    "style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'; form-action 'none'"
)


def esbuild(*words: str | Path, text: str = "", modules: Path | None = None) -> str:
    return subprocess.run(
        ["esbuild", "--minify", "--legal-comments=none", "--log-level=warning", *words],
        input=text,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "NODE_PATH": str(modules or "")},
        check=True,
    ).stdout


def bundle(entry: Path, modules: Path | None = None) -> str:
    """A page on disk can load no modules, so they become one plain script."""
    return esbuild(entry, "--bundle", "--format=iife", modules=modules)


def script(text: str, attributes: str = "") -> str:
    # Either would change where HTML takes the element to end.
    if re.search(r"</script|<!--", text, re.IGNORECASE):
        sys.exit("A script holds `</script` or `<!--`, so it cannot stand inside the page.")
    return f"<script{attributes}>{text}</script>\n"


def policy(scripts: list[str]) -> str:
    digests = (base64.b64encode(hashlib.sha256(text.encode()).digest()) for text in scripts)
    return POLICY.format(hashes=" ".join(f"'sha256-{digest.decode()}'" for digest in digests))


def put_after(page: str, mark: str, text: str) -> str:
    before, after = page.split(mark)
    return before + mark + text + after


def blank_page(folder: Path, wasm: Path, codemirror: Path, licence: Path) -> str:
    def read(name: str) -> str:
        is_library = name.startswith(LIBRARY)
        path = codemirror / name.removeprefix(LIBRARY) if is_library else folder / name
        return path.read_text(encoding="utf-8")

    page = read("index.html")
    styles = "".join(map(read, STYLE.findall(page)))
    *libraries, main = SCRIPT.findall(page)
    scripts = [esbuild(text="".join(map(read, libraries))), bundle(folder / main)]
    page = SCRIPT.sub("", STYLE.sub("", page))
    page = ICON.sub(lambda name: f'"data:image/svg+xml,{quote(read(name[1]))}"', page)

    notices = (wasm / "notices.txt").read_text(encoding="utf-8")
    notices += f"\nCodeMirror\n==========\n\n{licence.read_text(encoding='utf-8')}"
    page = put_after(page, LICENCES, html.escape(notices))
    page = put_after(
        page,
        '<meta charset="utf-8" />',
        f'\n    <meta http-equiv="Content-Security-Policy" content="{policy(scripts)}" />',
    )
    # Not minified, since esbuild before 0.18 cannot read nested rules.
    page = page.replace("</head>", f"<style>{styles}</style>\n</head>")

    packed = gzip.compress((wasm / "ferz.wasm").read_bytes(), mtime=0)
    worker = bundle(INTERPRETER / "wasm" / "worker.js", modules=wasm.resolve())
    parts = [
        script("", ' type="application/json" id="parcel"'),
        script(base64.b64encode(packed).decode(), ' type="text/plain" id="wasm"'),
        script(worker, ' type="text/plain" id="worker"'),
        *map(script, scripts),
    ]
    return page.replace("</body>", "".join(parts) + "</body>")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ["page", "wasm", "codemirror", "codemirror-licence", "out"]:
        parser.add_argument(f"--{name}", type=Path, required=True)
    given = parser.parse_args()
    page = blank_page(given.page, given.wasm, given.codemirror, given.codemirror_licence)
    # A write that fails must leave nothing that looks up to date.
    partial = given.out.with_suffix(".partial")
    partial.write_text(page, encoding="utf-8")
    partial.replace(given.out)


if __name__ == "__main__":
    main()
