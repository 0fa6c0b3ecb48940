#!/usr/bin/env python3
"""Check that includes point one way, as the table in docs/architecture.md says."""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

TREE = {"base", "tree"}
DRAW = TREE | {"graphic", "draw"}
ENGINE = DRAW | {"layout", "input"}

# The folders of src/ that each folder may include, besides itself and the public headers.
MAY_INCLUDE: dict[str, set[str]] = {
    "include": set(),
    "src/base": set(),
    "src/tree": {"base"},
    "src/layout": TREE,
    "src/graphic": TREE,
    "src/draw": DRAW,
    "src/text": TREE | {"graphic"},
    "src/input": DRAW,
    "src/widget": ENGINE | {"text"},
    "src/context": ENGINE | {"text", "widget/tween/tweens.h"},
    "src/render/soft": {"base"},
    "src/render/batch": {"base"},
    "src/render/gl": {"base"},
    "src/file": {"base", "unity/unity.h"},
    "src/unity": {"base", "file"},
    "src/replay": TREE | {"input", "file"},
    "src/platform": set(),
    "src/review": {"base"},
    "cli": set(),
    "examples": set(),
    "bench": set(),
}

# Where not every public header is allowed, those that are.
PUBLIC_HEADERS = {
    "src/render/soft": {"gesso/base.h", "gesso/draw_list.h", "gesso/soft.h"},
    "src/render/batch": {"gesso/base.h", "gesso/draw_list.h", "gesso/batch.h"},
    "src/render/gl": {"gesso/base.h", "gesso/draw_list.h", "gesso/batch.h", "gesso/gl.h"},
}


def is_allowed(folder: str, source: Path, name: str) -> bool:
    if name.startswith("gesso/"):
        return name in PUBLIC_HEADERS.get(folder, {name})
    found = next((path.resolve() for path in (source.parent / name, ROOT / "src" / name) if path.is_file()), None)
    if found is None:
        return True  # A system header, or one of the folder's own by another include path.
    allowed = [ROOT / folder] + [ROOT / "src" / other for other in MAY_INCLUDE[folder]]
    return any(found.is_relative_to(place) for place in allowed)


def faults(source: Path) -> list[str]:
    shown = source.relative_to(ROOT)
    folder = next((folder for folder in MAY_INCLUDE if shown.is_relative_to(folder)), None)
    if folder is None:
        return [f"{shown}: its folder has no row in scripts/check_includes.py"]
    found = []
    for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
        include = re.match(r'\s*#\s*include\s*[<"]([^>"]+)', line)
        if include and not is_allowed(folder, source, include[1]):
            found.append(f"{shown}:{number}: {folder} may not include {include[1]}")
    return found


def main() -> int:
    tops = sorted({folder.split("/")[0] for folder in MAY_INCLUDE})
    sources = [source for top in tops for pattern in ("*.[ch]", "*.cpp") for source in (ROOT / top).rglob(pattern)]
    found = [fault for source in sorted(sources) for fault in faults(source)]
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
