#!/usr/bin/env python3
"""Run the benchmarks that docs/performance.md lists, put in their figures and draw its chart. Use a quiet machine.

In each table whose first heading is "workload", the columns "Gesso", "peer's", "result" and "aim" are filled in for
the row's workload and peer. A column headed by a peer's name in backticks gets the result against that peer. A cell
that does not apply gets a dash. A row with no result is left as it was, and named on standard error.
"""
import argparse
import datetime
import html
import json
import math
import platform
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/performance.md"
CHART = ROOT / "docs/images/performance.svg"
RAW_RESULTS = ROOT / "build/performance"
NONE = "–"
MINOR_ROUNDS = "6"  # For the tables after the first.

Key = tuple[str, str]  # A workload and its peer.
Table = dict[int, dict[str, str]]  # By line, the cells under each heading.


@dataclass
class Result:
    workload: str
    peer: str
    gesso_cost: float
    peer_cost: float
    in_bytes: bool
    bar: float

    @property
    def ratio(self) -> float:
        return self.peer_cost / self.gesso_cost

    def amount(self, cost: float) -> str:
        units = ("B", "kB", "MB") if self.in_bytes else ("µs", "ms", "s")
        power = min(max(int(math.log10(cost) // 3), 0), 2)
        return f"{figure(cost / 1000 ** power)} {units[power]}"

    def cells(self) -> dict[str, str]:
        cells = {"Gesso": self.amount(self.gesso_cost), "peer": NONE, "peer's": NONE, "result": NONE, "aim": NONE}
        if self.peer:
            better = "smaller" if self.in_bytes else "faster"
            cells["peer"] = self.peer
            cells["peer's"] = self.amount(self.peer_cost)
            cells["result"] = (f"{figure(self.ratio)}× {better}" if self.ratio >= 1
                               else f"{figure(1 / self.ratio)}× the cost")
        if self.bar:
            aim = f"{figure(self.bar)}×" if self.bar >= 1 else f"at most {figure(1 / self.bar)}×"
            cells["aim"] = aim if self.ratio >= self.bar else f"{aim}, **missed**"
        return cells


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 99.95 else f"{number:.3g}"


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def read_bars() -> dict[Key, float]:
    listed = (line.split("\t") for line in output_of("./dev", "bench", "--list").splitlines())
    return {(workload, peer): float(bar) for workload, peer, bar in listed}


def read_results(paths: list[Path], bars: dict[Key, float]) -> dict[Key, Result]:
    results = {}
    for path in paths:
        for row in json.loads(path.read_text(encoding="utf-8"))["results"]:
            unit = "bytes" if "gesso_bytes" in row else "us"
            key = (row["workload"], row["peer"] or "")
            results[key] = Result(*key, row[f"gesso_{unit}"], row[f"peer_{unit}"] or 0, unit == "bytes", bars[key])
    return results


def split_row(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("|")[1:-1]]


def read_tables(lines: list[str]) -> list[Table]:
    tables: list[Table] = []
    headings: list[str] = []
    for number, line in enumerate(lines):
        if line.startswith("| workload |"):
            headings = split_row(line)
            tables.append({})
        elif line.startswith("| `") and headings:
            tables[-1][number] = dict(zip(headings, split_row(line)))
        elif not line.startswith("|"):
            headings = []
    return tables


def key_of(row: dict[str, str]) -> Key:
    return (row["workload"].strip("`"), row["peer"].strip(NONE))


def run_tables(tables: list[Table]) -> list[Path]:
    """The first table goes last, so that its results count. A table that fails does not lose the others."""
    RAW_RESULTS.mkdir(parents=True, exist_ok=True)
    done = {name for name, _ in map(key_of, tables[0].values())}
    runs = [["--all", "--rounds", MINOR_ROUNDS, *done]]
    for table in tables[1:]:
        names = {row["workload"].strip("`") for row in table.values()} - done
        runs += [["--all", "--rounds", MINOR_ROUNDS, *names]] if names else []
        done |= names
    paths = []
    for number, words in enumerate(runs + [[]]):
        run = subprocess.run([ROOT / "build/gesso_bench", "--json", *words], stdout=subprocess.PIPE, check=False)
        if run.returncode == 0:
            paths.append(RAW_RESULTS / f"{number:02}.json")
            paths[-1].write_bytes(run.stdout)
    return paths


def fill_row(row: dict[str, str], results: dict[Key, Result], bars: dict[Key, float]) -> list[Key]:
    """Returns what it lacks."""
    if "peer" in row:
        if key_of(row) not in results:
            return [key_of(row)]
        row.update({heading: cell for heading, cell in results[key_of(row)].cells().items() if heading in row})
        return []
    keys = {heading: (row["workload"].strip("`"), heading.strip("`")) for heading in row if heading.startswith("`")}
    row.update({heading: NONE for heading, key in keys.items() if key not in bars})
    row.update({heading: results[key].cells()["result"] for heading, key in keys.items() if key in results})
    return [key for key in keys.values() if key in bars and key not in results]


def describe_machine() -> str:
    processors = Path("/proc/cpuinfo")
    details = processors.read_text(encoding="utf-8") if processors.exists() else ""
    model = re.search(r"model name\s*: (.*)", details)
    vectors = " with AVX-512" if "avx512bw" in details else ""
    libraries = {"pixman-1": "pixman", "cairo": "Cairo", "sdl2": "SDL", "imgui": "Dear ImGui"}
    versions = output_of("pkg-config", "--modversion", *libraries).split()
    peers = ", ".join(f"{name} {version}" for name, version in zip(libraries.values(), versions))
    return (f"Measured on {datetime.date.today()}: {model[1] if model else platform.machine()}{vectors}; "
            f"{output_of('cc', '--version').splitlines()[0]}; {peers}.")


def draw_chart(results: list[Result]) -> str:
    """Bars from 1 on a logarithmic scale, so that a loss points the other way."""
    left, right, top, step = 230, 720, 56, 24
    low = min(-1, math.floor(math.log2(min(each.ratio for each in results))) - 1)
    high = math.ceil(math.log2(max(max(each.ratio, each.bar) for each in results)))
    bottom = top + step * len(results)

    def x_of(ratio: float) -> float:
        return round(left + (math.log2(ratio) - low) / (high - low) * (right - left), 1)

    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 {bottom + 30}" font-family="sans-serif" '
             'font-size="13" fill="#222">', '<rect width="100%" height="100%" fill="#fff"/>',
             '<text x="12" y="22" font-weight="bold">Times faster than the peer, on one thread</text>',
             '<text x="12" y="40" fill="#555">A black mark is the aim, and an orange bar misses it.</text>']
    for tick in (tick for tick in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if tick <= 2 ** high):
        parts.append(f'<path d="M{x_of(tick)} {top}V{bottom}" stroke="{"#888" if tick == 1 else "#ddd"}"/>')
        parts.append(f'<text x="{x_of(tick)}" y="{bottom + 18}" text-anchor="middle" fill="#555">{tick}×</text>')
    for number, each in enumerate(results):
        y = top + step * number
        start, end = sorted((x_of(1), x_of(each.ratio)))
        color = "#2f6fb7" if each.ratio >= each.bar else "#e08a2e"
        parts += [f'<text x="12" y="{y + 16}">{html.escape(each.workload)}</text>',
                  f'<text x="140" y="{y + 16}" fill="#555">{html.escape(each.peer)}</text>',
                  f'<rect x="{start}" y="{y + 4}" width="{end - start:.1f}" height="16" fill="{color}"/>',
                  f'<path d="M{x_of(each.bar)} {y + 1}v22" stroke="#000" stroke-width="2"/>',
                  f'<text x="{max(end, x_of(each.bar)) + 6:.1f}" y="{y + 16}">{figure(each.ratio)}×</text>']
    return "\n".join(parts) + "\n</svg>\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, nargs="*",
                        help="what ./dev bench --json printed, in place of a new run; later files win. "
                             "A run leaves its own in build/performance")
    paths = parser.parse_args().results
    lines = PAGE.read_text(encoding="utf-8").splitlines()
    tables = read_tables(lines)
    bars = read_bars()
    results = read_results(paths or run_tables(tables), bars)
    lacking = []
    for table in tables:
        for number, row in table.items():
            lacking += fill_row(row, results, bars)
            lines[number] = "| " + " | ".join(row.values()) + " |"
    charted = list(map(key_of, tables[0].values()))
    if all(key in results for key in charted):
        CHART.write_text(draw_chart([results[key] for key in charted]), encoding="utf-8")
        lines = [describe_machine() if line.startswith("Measured on ") else line for line in lines]
    PAGE.write_text("\n".join(lines) + "\n", encoding="utf-8")
    for workload, peer in lacking:
        print(f"No result for {workload}{' beside ' + peer if peer else ''}", file=sys.stderr)
    return 1 if lacking else 0


if __name__ == "__main__":
    sys.exit(main())
