#!/usr/bin/env python3
"""Run clang-tidy, in parallel, on every compilation of a build folder and on the NEON kernels.

A compilation that passed is not checked again until its file, a header that it uses or the checks change.
"""
import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# The analyser follows paths through each function until it has used this budget. Its default, 225,000,
# takes several times as long.
BUDGET = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=30000"]


@dataclass
class Compilation:
    file: str
    compiler: str
    options: list[str]


def read_compilations(build: Path) -> list[Compilation]:
    compilations = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"])
        compilations.append(Compilation(entry["file"], words[0], words[1:words.index("-o")]))
    return compilations


def neon_kernels(compilations: list[Compilation]) -> list[Compilation]:
    """The scalar kernels' compilations, turned into ARM's, unless the build has those already."""
    if any("-DGESSO_KERNELS_NEON" in each.options for each in compilations):
        return []
    cross = ["--target=aarch64-linux-gnu", "-isystem", "/usr/aarch64-linux-gnu/include"]
    return [Compilation(each.file, each.compiler,
                        cross + [word.replace("KERNELS_SCALAR", "KERNELS_NEON") for word in each.options])
            for each in compilations if "-DGESSO_KERNELS_SCALAR" in each.options]


def fingerprint(compilation: Compilation, checks: bytes) -> str | None:
    """A hash of all that the result depends on, or None if the build's compiler cannot list that."""
    listing = subprocess.run([compilation.compiler, *compilation.options, "-MM", compilation.file],
                             capture_output=True, text=True, check=False)
    if listing.returncode != 0:
        return None
    digest = hashlib.sha256(checks + repr(compilation).encode())
    for name in shlex.split(listing.stdout.replace("\\\n", " "))[1:]:
        digest.update(Path(name).read_bytes())
    return digest.hexdigest()


def check(compilation: Compilation, checks: bytes, passed: Path) -> bool:
    name = fingerprint(compilation, checks)
    if name and (passed / name).exists():
        return True
    done = subprocess.run(["clang-tidy", "--quiet", compilation.file, "--", *compilation.options, *BUDGET],
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout, end="", flush=True)
    elif name:
        (passed / name).touch()
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a folder with compile_commands.json")
    parser.add_argument("paths", type=Path, nargs="*", default=[ROOT], help="check only what is in these")
    args = parser.parse_args()
    compilations = read_compilations(args.build)
    compilations = [each for each in neon_kernels(compilations) + compilations
                    if any(Path(each.file).resolve().is_relative_to(path.resolve()) for path in args.paths)]
    checks = subprocess.check_output(["clang-tidy", "--version"]) + Path(__file__).read_bytes()
    checks += (ROOT / ".clang-tidy").read_bytes()
    passed = args.build / "tidy-passed"
    passed.mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda each: check(each, checks, passed), compilations))
    print(f"{sum(results)} of {len(results)} compilations are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
