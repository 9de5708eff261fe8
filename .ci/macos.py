"""Compiles a configured build's program and library against the macOS headers that come with Zig.

Nothing is linked or run, since the libraries that Ferz needs are not at hand for macOS.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

# These alone are borrowed from this system, so that none of its own headers can stand in.
BORROWED = [
    "histedit.h",
    "jansson.h",
    "jansson_config.h",
    "microhttpd.h",
    "pcre2.h",
    "yaml.h",
]


def compiles(scratch: str, source: str, command: str) -> bool:
    flags = [word for word in shlex.split(command) if word.startswith(("-D", "-I", "-W", "-std"))]
    flags = [flag for flag in flags if flag != "-DFERZ_BMI_KERNELS"]  # those are for x86-64
    zig = ["zig", "cc", "-target", "aarch64-macos", "-Werror", "-isystem", scratch]
    zig += ["-O0", "-g0", "-fno-sanitize=undefined"]  # Zig's defaults only cost time here
    output = Path(scratch, source.replace("/", "-") + ".o")
    caches = {"ZIG_GLOBAL_CACHE_DIR": scratch, "ZIG_LOCAL_CACHE_DIR": scratch}
    run = subprocess.run(
        [*zig, *flags, "-c", source, "-o", output], env=os.environ | caches, check=False
    )
    return run.returncode == 0


def main(build: Path) -> int:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    folder = Path("interpreter").resolve()
    commands = {e["file"]: e["command"] for e in entries if folder in Path(e["file"]).parents}
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        for header in BORROWED:
            Path(scratch, header).symlink_to(Path("/usr/include", header))
        results = list(pool.map(partial(compiles, scratch), commands, commands.values()))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
