"""The loops of a net's inference compile to each processor's vector code."""

import platform
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = "engine/learn/inference.c"
# The loops need nothing of a C library, so these stand empty for any other processor's.
HEADERS = ["stdlib.h", "string.h"]

# For each loop, an instruction that only its vector code has.
LOOPS = ["exchanging rows", "adding gauges", "clipping units", "summing outputs"]
SSE2 = [r"\tpsubw", r"\tpmulhw", r"\tpm(in|ax)[su]w", r"\tpmaddwd"]
AVX2 = [r"vpsubw.*ymm", r"vpmulhw.*ymm", r"vpmin[su]w.*ymm", r"vpmaddwd.*ymm"]
NEON = [r"\tsub\tv\d+\.8h", r"\tsqdmulh\tv\d+\.8h", r"min\tv\d+\.8h", r"mla(l2?)?\tv\d+\.4s"]
WASM = [r"i16x8\.sub", r"i32x4\.ext(mul|end)_high", r"i16x8\.min", r"i32x4\.add"]

X86 = ["-DFERZ_BMI_KERNELS"]
BUILDS = [
    ("SSE2", ["clang", "--target=x86_64-linux-gnu"], SSE2),
    ("AVX2", ["clang", "--target=x86_64-linux-gnu", *X86], AVX2),
    ("NEON", ["clang", "--target=aarch64-linux-gnu"], NEON),
    ("WebAssembly", ["clang", "--target=wasm32", "-msimd128"], WASM),
]
OWN_BUILDS = {
    "x86_64": [("SSE2", ["gcc"], SSE2), ("AVX2", ["gcc", *X86], AVX2)],
    "aarch64": [("NEON", ["gcc"], NEON)],
}


def assembly(compiler: list[str], root: Path, scratch: str) -> str:
    flags = ["-std=c11", "-O3", "-w", "-Wno-implicit-function-declaration", "-ffreestanding"]
    command = [*compiler, *flags, "-I", scratch, "-I", str(root), "-S", "-o", "-"]
    command.append(str(root / SOURCE))
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def main(root: Path) -> int:
    found = []
    with tempfile.TemporaryDirectory() as scratch:
        for header in HEADERS:
            Path(scratch, header).touch()
        for name, compiler, patterns in BUILDS + OWN_BUILDS.get(platform.machine(), []):
            code = assembly(compiler, root, scratch)
            found += [
                f"{root / SOURCE}: for {name}, {compiler[0]} makes no vector code of {loop}"
                for loop, pattern in zip(LOOPS, patterns, strict=True)
                if not re.search(pattern, code)
            ]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
