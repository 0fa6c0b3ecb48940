#!/usr/bin/env python3
"""Run every benchmark, put the figures into docs/performance.md and draw its chart. Use a quiet machine.

In each table whose first heading is "workload", the columns "Gesso", "peer's", "result" and "aim" are filled in for
the row's workload and peer. A column headed by a peer's name in backticks gets the result against that peer. Results
that no table shows are added to the last.
"""
import argparse
import datetime
import html
import json
import math
import platform
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/performance.md"
CHART = ROOT / "docs/images/performance.svg"


@dataclass
class Result:
    workload: str
    peer: str
    gesso_cost: float
    peer_cost: float
    in_bytes: bool
    bar: float
    shown: bool = False

    @property
    def ratio(self) -> float:
        return self.peer_cost / self.gesso_cost

    def amount(self, cost: float) -> str:
        units = ("B", "kB", "MB") if self.in_bytes else ("µs", "ms", "s")
        power = min(max(int(math.log10(cost) // 3), 0), 2)
        return f"{figure(cost / 1000 ** power)} {units[power]}"

    def cells(self) -> dict[str, str]:
        cells = {"Gesso": self.amount(self.gesso_cost), "peer's": "", "result": "", "aim": ""}
        if self.peer:
            better = "smaller" if self.in_bytes else "faster"
            cells["peer's"] = self.amount(self.peer_cost)
            cells["result"] = (f"{figure(self.ratio)}× {better}" if self.ratio >= 1
                               else f"{figure(1 / self.ratio)}× the cost")
        if self.bar:
            aim = f"{figure(self.bar)}×" if self.bar >= 1 else f"at most {figure(1 / self.bar)}×"
            cells["aim"] = aim if self.ratio >= self.bar else f"{aim}, **missed**"
        return cells


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def read_results(document: str) -> list[Result]:
    listed = (line.split("\t") for line in output_of("./dev", "bench", "--list").splitlines())
    bars = {(workload, peer): float(bar) for workload, peer, bar in listed}
    results = []
    for row in json.loads(document)["results"]:
        unit = "bytes" if "gesso_bytes" in row else "us"
        key = (row["workload"], row["peer"] or "")
        results.append(Result(*key, row[f"gesso_{unit}"], row[f"peer_{unit}"] or 0, unit == "bytes", bars[key]))
    return results


def find(results: list[Result], workload: str, peer: str | None) -> Result | None:
    found = next((each for each in results if each.workload == workload and peer in (None, each.peer)), None)
    if found:
        found.shown = True
    return found


def split_row(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("|")[1:-1]]


def fill_row(row: dict[str, str], results: list[Result]) -> str:
    workload = row["workload"].strip("`")
    own = find(results, workload, row["peer"].strip("`") if "peer" in row else None)
    for heading in row:
        if heading.startswith("`"):
            against = find(results, workload, heading.strip("`"))
            row[heading] = against.cells()["result"] if against else row[heading]
        elif own:
            row[heading] = own.cells().get(heading, row[heading])
    return "| " + " | ".join(row.values()) + " |"


def fill_tables(page: str, results: list[Result]) -> str:
    lines = page.splitlines()
    headings: list[str] = []
    end = 0
    for number, line in enumerate(lines):
        if line.startswith("| workload |"):
            headings = split_row(line)
        elif line.startswith("| `") and headings:
            lines[number] = fill_row(dict(zip(headings, split_row(line))), results)
            last_headings, end = headings, number + 1
        elif not line.startswith("|"):
            headings = []
    rest = [each for each in results if not each.shown]
    lines[end:end] = [fill_row(dict.fromkeys(last_headings, "") | {"workload": f"`{each.workload}`", "peer": each.peer},
                               results) for each in rest]
    return "\n".join(lines) + "\n"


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, nargs="?", help="what ./dev bench --json printed, in place of a new run")
    path = parser.parse_args().results
    results = read_results(path.read_text(encoding="utf-8") if path else output_of("./dev", "bench", "--json", "--all"))
    page = PAGE.read_text(encoding="utf-8")
    main_table = page[page.index("| workload |"):].split("\n\n")[0]
    keys = [(cells[0].strip("`"), cells[2]) for cells in map(split_row, main_table.splitlines())]
    charted = [each for each in results if (each.workload, each.peer) in keys]
    if charted:
        CHART.write_text(draw_chart(charted), encoding="utf-8")
    page = re.sub(r"(?m)^Measured on .*$", lambda _: describe_machine(), fill_tables(page, results))
    PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
