"""Runs test_files on the examples, the conformance scenes that draw, and the corpus if GESSO_CORPUS names one."""
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def screens(scratch):
    for path in [*sorted(ROOT.glob("examples/*.gesso.yaml")), ROOT / "examples/showcase/scenes/game.gesso.yaml"]:
        yield [1280, 720], path
    for group in ("image", "effects"):
        for line in (ROOT / "tests" / "conformance" / f"{group}.jsonl").read_text(encoding="utf-8").splitlines():
            case = json.loads(line)
            path = scratch / f"{group}-{case['name']}.json"
            path.write_text(json.dumps(case["scene"]), encoding="utf-8")
            yield case["size"], path
    if os.environ.get("GESSO_CORPUS"):
        corpus = Path(os.environ["GESSO_CORPUS"])
        for project in json.loads((corpus / "index.json").read_text(encoding="utf-8"))["projects"]:
            for entry in project["entries"]:
                yield entry["size"], corpus / project["name"] / entry["path"]


with tempfile.TemporaryDirectory() as folder:
    lines = "".join(f"{size[0]} {size[1]} {path}\n" for size, path in screens(Path(folder)))
    sys.exit(subprocess.run(sys.argv[1:], input=lines.encode(), check=False).returncode)
