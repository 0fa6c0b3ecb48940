#!/usr/bin/env python3
"""Render every entry of a corpus of Unity projects, and fail if one cannot be rendered.

The corpus has a folder for each project, and an index.json such as
{"projects": [{"name": "folder", "entries": [{"path": "Assets/Menu.prefab", "size": [1280, 720]}]}]}.
"""
import argparse
import json
import subprocess
import sys
from pathlib import Path


def render(gesso: Path, source: Path, size: list[int], picture: Path) -> bool:
    picture.parent.mkdir(parents=True, exist_ok=True)
    command = [str(gesso), "render", str(source), "--size", f"{size[0]}x{size[1]}", "-o", str(picture)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", timeout=120)
    if done.returncode:
        print(f"{source}: exit status {done.returncode}\n{done.stderr}", end="")
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gesso", type=Path)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("output", type=Path, help="the folder for the pictures")
    args = parser.parse_args()
    results = []
    for project in json.loads((args.corpus / "index.json").read_text(encoding="utf-8"))["projects"]:
        for entry in project["entries"]:
            source = args.corpus / project["name"] / entry["path"]
            picture = args.output / project["name"] / f"{source.name}.png"
            results.append(render(args.gesso.resolve(), source, entry["size"], picture))
    print(f"Rendered {sum(results)} of {len(results)} corpus entries to {args.output}")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
