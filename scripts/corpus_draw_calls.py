#!/usr/bin/env python3
"""Print Gesso's draw calls beside Unity's estimated ones over a corpus, as render_corpus.py describes one."""
import argparse
import json
import statistics
import subprocess
from pathlib import Path


def count_calls(gesso: Path, source: Path, size: list[int]) -> tuple[int, int]:
    command = [str(gesso), "stats", str(source), "--size", f"{size[0]}x{size[1]}", "--no-system-fonts", "--json"]
    stats = json.loads(subprocess.run(command, capture_output=True, check=True, timeout=120).stdout)
    return stats["gesso"]["draw_calls"], stats["unity_estimate"]["draw_calls"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gesso", type=Path)
    parser.add_argument("corpus", type=Path)
    args = parser.parse_args()
    projects = json.loads((args.corpus / "index.json").read_text(encoding="utf-8"))["projects"]
    counts = [count_calls(args.gesso.resolve(), args.corpus / project["name"] / entry["path"], entry["size"])
              for project in projects for entry in project["entries"]]
    drawn = [pair for pair in counts if pair[0] > 0]
    print(f"{len(drawn)} of {len(counts)} screens draw anything.\n")
    print("| draw calls | total | median | worst |\n| --- | --- | --- | --- |")
    for name, calls in zip(("Gesso", "Unity (estimate)"), zip(*drawn)):
        print(f"| {name} | {sum(calls)} | {statistics.median(calls):g} | {max(calls)} |")


if __name__ == "__main__":
    main()
