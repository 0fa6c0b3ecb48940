import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

from command import GESSO, CommandTest

DEBIAN_PYTHON = "/usr/bin/python3"
try:
    import jsonschema
    import yaml
except ImportError:
    if sys.executable == DEBIAN_PYTHON:
        raise
    os.execv(DEBIAN_PYTHON, [DEBIAN_PYTHON, "-B", *sys.argv])

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads(subprocess.check_output([GESSO, "schema"]))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
ASSETS = "textures: {t: {}}\n"


def parse(text):
    """By way of JSON, whose keys are all text."""
    return json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))


def defaults_of(schema):
    return {key: defaults_of(value) if "properties" in value else value["default"]
            for key, value in schema["properties"].items() if "default" in value or "properties" in value}


class Schema(CommandTest):
    def test_it_is_a_schema_that_leaves_no_key_unchecked(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        for name, definition in SCHEMA["definitions"].items():
            for key, value in definition.get("properties", {}).items():
                self.assertTrue(value, f"{name}.{key} needs a row in src/file/schema_text.h")

    def test_the_examples_are_valid(self):
        paths = list((ROOT / "examples").rglob("*.gesso.yaml"))
        self.assertGreater(len(paths), 4)
        for path in paths:
            with self.subTest(path.name):
                VALIDATOR.validate(parse(path.read_text(encoding="utf-8")))

    def test_the_conformance_scenes_are_valid(self):
        scenes = {json.dumps(json.loads(line)["scene"]) for path in (ROOT / "tests/conformance").glob("*.jsonl")
                  for line in path.read_text(encoding="utf-8").splitlines()}
        self.assertGreater(len(scenes), 1000)
        for scene in scenes:
            VALIDATOR.validate(json.loads(scene))

    def test_the_defaults_that_it_gives_are_the_components_own(self):
        components = {name.removeprefix("component."): defaults_of(value)
                      for name, value in SCHEMA["definitions"].items() if name.startswith("component.")}
        del components["tween"]  # It needs a key.
        saved = []
        for is_filled in (False, True):
            scene = {"root": {"children": [{name: values if is_filled else {}} for name, values in components.items()]}}
            VALIDATOR.validate(scene)
            self.write("in.json", scene)
            self.gesso("convert", "in.json", "-o", "out.yaml")
            saved.append((self.folder / "out.yaml").read_text())
        self.assertEqual(*saved)

    def test_it_agrees_with_the_reader(self):
        self.write("part.yaml", "root: {children: [{name: Icon, image: {}}]}")
        # Each is right with the first of its words, and wrong with the second.
        for text, right, wrong in [
            ("%s: {}", "root", "rooot"),
            ("root: {}\n%s: 1", "gesso", "roots"),
            ("root: {}\ngesso: %s", "1", "2"),
            ("root: {}\ncolor_space: %s", "linear", "liner"),
            ("root: {}\ninclude: %s", "[part.yaml]", "{file: part.yaml}"),
            ("root: {children: [{children: [{%s: [0, 0]}]}]}", "pivot", "pivt"),
            ("root: {%s: }", "image", "imge"),
            ("root: {image: {%s: 7}}", "fill_amount", "fill_amont"),
            ("root: {image: {type: %s}}", "sliced", "slice"),
            ("root: {image: {color: %s}}", "'#FFaa0080'", "'#ffaa0'"),
            ("root: {image: {color: %s}}", "{r: 255}", "[255, 0, 0]"),
            ("root: {scale: %s}", "[1, 2]", "[1]"),
            ("root: {rotation: %s}", "45", "[1, 2]"),
            ("root: {active: %s}", "false", "0"),
            ("root: {text: {text: %s}}", "120", "[a]"),
            ("root: {text: {font_style: [bold, %s]}}", "italic", "itallic"),
            ("root: {grid_layout_group: {padding: {%s: 1}}}", "left", "lft"),
            ("root: {grid_layout_group: {padding.left: %s}}", "8.0", "8.5"),
            ("root: {effects: [%s: {}]}", "outline", "image"),
            ("root: {tween: [{key: z, to: %s}]}", "1", "far"),
            ("root: {skin: %s, label: Go}", "button", "buton"),
            ("root: {dropdown: {options: [a, {%s: b}]}}", "text", "txt"),
            ("root: {%s: part.yaml, overrides: {}}", "include", "name"),
            ("root: {include: part.yaml, overrides: {Icon: {image: {%s: '#ffffff'}}}}", "color", "colour"),
            ("root: {include: part.yaml, overrides: {Icon: {%s: button}}}", "name", "skin"),
            ("textures: {t: {%s: point}}", "filter", "filtr"),
            (ASSETS + "sprites: {s: {%s}}", "texture: t", "pivot: [0, 0]"),
            (ASSETS + "text_sprites: {s: {texture: t, sprites: [{%s: a}]}}", "name", "nme"),
            ("fonts: {f: {builtin: true, weights: {%s: {upright: }}}}", "700", "750"),
            ("materials: {m: {%s: 0.1}}", "outline_width", "outline_widht"),
            ("text_styles: {h: {%s: <b>}}", "opening", "open"),
            ("font_settings: {%s: []}", "fallbacks", "fallback"),
        ]:
            for word, is_right in ((right, True), (wrong, False)):
                with self.subTest(text % word):
                    self.assertEqual(VALIDATOR.is_valid(parse(text % word)), is_right)
                    self.write("scene.yaml", text % word)
                    self.gesso("inspect", "--no-system-fonts", "scene.yaml", status=0 if is_right else 2)

    def test_the_component_reference_is_current(self):
        subprocess.check_call([sys.executable, ROOT / "scripts/component_reference.py", GESSO, self.folder / "page"])
        self.assertTrue((self.folder / "page").read_bytes() == (ROOT / "docs/components.md").read_bytes(),
                        "docs/components.md is out of date: run ./dev reference")


if __name__ == "__main__":
    unittest.main()
