#!/usr/bin/env python3
"""Render every entry of a corpus of Unity projects, and check that converting it to a scene changes nothing.

The corpus has a folder for each project, and an index.json such as
{"projects": [{"name": "folder", "entries": [{"path": "Assets/Menu.prefab", "size": [1280, 720]}]}]}.
"""
import argparse
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

OTHER_SIZE = "390x844"
ONLY_IN_UNITY = {"file", "line", "file_id"}
GRAPHICS = {"image", "raw_image", "text", "legacy_text"}


class Fault(Exception):
    pass


def run(gesso: Path, *words: str | Path) -> bytes:
    done = subprocess.run([gesso, *words], capture_output=True, timeout=120)
    if done.returncode:
        raise Fault(f"{words[0]} gave exit status {done.returncode}\n{done.stderr.decode(errors='replace')}")
    return done.stdout


def settled_nodes(gesso: Path, file: Path) -> list[dict[str, Any]]:
    """With only the kinds of their components, since a scene calls assets by shorter names."""
    nodes = json.loads(run(gesso, "inspect", file, "--size", OTHER_SIZE, "--json"))["nodes"]
    for node in nodes:
        node["components"] = {kind for component in node["components"] for kind in component} - {"canvas_renderer"}
    return [{key: node[key] for key in node.keys() - ONLY_IN_UNITY} for node in nodes]


def expect(holds: bool, fault: str) -> None:
    if not holds:
        raise Fault(f"converted to a scene, it {fault}")


def check_conversion(gesso: Path, source: Path, size: str, picture: bytes, folder: Path) -> None:
    scene, again = folder / "screen.gesso.yaml", folder / "again.gesso.yaml"
    run(gesso, "convert", source, "-o", scene)
    run(gesso, "convert", scene, "-o", again)
    expect(scene.read_bytes() == again.read_bytes(), "changes when it is converted again")
    expect(run(gesso, "render", scene, "--size", size, "-o", "-") == picture, f"has other pixels at {size}")
    nodes = settled_nodes(gesso, source)
    expect(settled_nodes(gesso, scene) == nodes, "has another layout")
    all_on = [f"--set={node['path']}:active=true" for node in nodes if not node["active"]]
    shown = next(node for node in nodes if GRAPHICS & node["components"])["path"].split("/")[0]
    views: list[list[str]] = [[], [*all_on, f"--node={shown}"]]
    for options in views:
        pictures = {run(gesso, "render", file, "--size", OTHER_SIZE, *options, "-o", "-") for file in (source, scene)}
        expect(len(pictures) == 1, f"has other pixels at {OTHER_SIZE}{', with all shown' if options else ''}")


def check(gesso: Path, source: Path, size: str, picture: Path) -> bool:
    picture.parent.mkdir(parents=True, exist_ok=True)
    try:
        run(gesso, "render", source, "--size", size, "-o", picture)
        with tempfile.TemporaryDirectory() as folder:
            check_conversion(gesso, source, size, picture.read_bytes(), Path(folder))
    except Fault as fault:
        print(f"{source}: {fault}")
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gesso", type=Path)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("output", type=Path, help="the folder for the pictures")
    args = parser.parse_args()
    jobs = []
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        for project in json.loads((args.corpus / "index.json").read_text(encoding="utf-8"))["projects"]:
            for entry in project["entries"]:
                source = args.corpus / project["name"] / entry["path"]
                picture = args.output / project["name"] / f"{source.name}.png"
                jobs.append(pool.submit(check, args.gesso.resolve(), source, "{}x{}".format(*entry["size"]), picture))
    results = [job.result() for job in jobs]
    print(f"Rendered and converted {sum(results)} of {len(results)} corpus entries; the pictures are in {args.output}")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
