"""The manual's examples, links and names. CONTRIBUTING.md has the rules for each kind of block."""
import os
import re
import shlex
import subprocess
import textwrap
import unittest
from collections import namedtuple
from pathlib import Path

from command import CommandTest

ROOT = Path(__file__).resolve().parents[2]
PAGES = {path: path.read_text(encoding="utf-8") for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
FENCE = re.compile(r"^```(.*)\n((?:.*\n)*?)```$", re.M)
FILE_SCOPE = re.compile(r"^#include .*\n|^static .*\n\{\n(?:.*\n)*?\}\n", re.M)
SCENE_KEY = re.compile(r"^(gesso|roots?|textures|fonts|font_settings|text_sprites):", re.M)

# What the scenes on the pages name without defining it.
ASSETS = """\
textures: {sheet: {size: [64, 64]}}
sprites: {disc: &sprite {texture: sheet}, face: *sprite, flare: *sprite, skull: *sprite, sword: *sprite}
fonts: {body: &font {use_builtin_file: true}, chinese: *font}
text_sprites: {icons: {texture: sheet}}
"""
CARD = "root: {name: Card, image: {}, children: [{name: Icon}, {name: Footer, children: [{name: Price}]}]}"

Block = namedtuple("Block", "page line text")


def blocks(kind):
    found = [Block(page, text.count("\n", 0, fence.start()) + 2, fence[2])
             for page, text in PAGES.items() for fence in FENCE.finditer(text) if fence[1] == kind]
    assert found, kind
    return found


def place(block):
    return f"{block.page.name}:{block.line}"


def fragment_as_c(block):
    """Its includes and functions, and then the rest in a function. Both keep the page's line numbers."""
    def mark(offset):
        return f'#line {block.line + block.text.count(chr(10), 0, offset)} "{block.page}"\n'
    outside = "".join(mark(part.start()) + part[0] for part in FILE_SCOPE.finditer(block.text))
    inside = FILE_SCOPE.sub(lambda part: "\n" * part[0].count("\n"), block.text)
    return f"{outside}void fragment_{re.sub('[^a-z0-9]', '_', place(block))}(void) {{\n{mark(0)}{inside}}}\n"


def as_scene(text):
    if not SCENE_KEY.search(text):
        if not re.match(r"- ", text):
            text = "-\n" + textwrap.indent(text, "  ")
        text = "root:\n  name: Canvas\n  children:\n" + textwrap.indent(text, "    ") + "    - name: Panel\n"
    elif not re.search("^roots?:", text, re.M):
        text += "root: {}\n"
    return text if re.search("^include:", text, re.M) else "include: theme.gesso.yaml\n" + text


def anchors(text):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", text), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def sdl_flags():
    """None without SDL."""
    for package, header in (("sdl3", "SDL3/SDL.h"), ("sdl2", "SDL.h")):
        found = subprocess.run(["pkg-config", "--cflags", package], capture_output=True, text=True, check=False)
        if found.returncode == 0:
            return [*shlex.split(found.stdout), "-include", header]
    return None


class Examples(CommandTest):
    def compile(self, source, *flags):
        compiler = [*shlex.split(os.environ.get("CC", "cc")), "-std=c11", "-Wall", "-Werror", "-fsyntax-only"]
        done = subprocess.run([*compiler, "-I", ROOT / "include", *flags, "-x", "c", "-"],
                              input=source, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_programs_compile(self):
        for block in blocks("c"):
            if "int main(" in block.text:
                self.compile(f'#line {block.line} "{block.page}"\n{block.text}')

    def test_fragments_compile(self):
        sdl = sdl_flags()
        fragments = [block for block in blocks("c")
                     if "int main(" not in block.text and (sdl or "SDL_" not in block.text)]
        # A fragment leaves its results to the reader.
        self.compile("".join(map(fragment_as_c, fragments)), "-include", Path(__file__).with_name("docs_names.h"),
                     "-Wno-unused-variable", "-Wno-unused-but-set-variable", "-Wno-unused-function", *(sdl or []))

    def test_scenes_load(self):
        self.write("theme.gesso.yaml", ASSETS)
        self.write("parts/card.gesso.yaml", CARD)
        self.write("blank.yaml", "root: {image: {}}")
        stand_ins = {"png": self.gesso("render", "blank.yaml", "--size", "64x64", "-o", "-").stdout,
                     "tf": next(ROOT.glob("assets/fonts/*.ttf")).read_bytes()}
        for block in blocks("yaml"):
            with self.subTest(place(block)):
                for name, kind in re.findall(r"file: ([\w./-]+(png|tf))\b", block.text):
                    self.write(name, stand_ins[kind])
                self.write("scene.yaml", as_scene(block.text))
                self.assertEqual(self.inspect("scene.yaml", "--no-system-fonts")["notices"], [])

    def test_getting_started_works_and_its_menu_passes_every_script(self):
        page = ROOT / "docs/getting-started.md"
        for block in blocks("yaml") + blocks("yaml script"):
            if block.page == page:
                self.write(re.match(r"# (\S+)", block.text)[1], block.text)
        commands = re.findall(r"^gesso (?!view)(.*)", PAGES[page], re.M)
        self.assertGreater(len(commands), 3)
        for command in commands:
            self.gesso(*shlex.split(command, comments=True))
        for block in blocks("yaml script"):
            with self.subTest(place(block)):
                self.write("script.yaml", block.text)
                self.gesso("replay", "menu.gesso.yaml", "script.yaml")

    def test_lint_reads_its_settings_and_language(self):
        self.write(".gesso-lint.yaml", blocks("yaml lint")[0].text)
        self.write("words/de.yaml", blocks("yaml language")[0].text)
        self.write("a.gesso.yaml", "root: {text: {text: Play}}")
        self.gesso("lint", "a.gesso.yaml")


class References(CommandTest):
    def test_links_resolve(self):
        for page, text in PAGES.items():
            for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', FENCE.sub("", text)):
                with self.subTest(page=page.name, link=link):
                    name, _, anchor = link.partition("#")
                    target = (page.parent / name).resolve() if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target.read_text(encoding="utf-8")))

    def test_the_readme_lists_every_page(self):
        listed = set(re.findall(r"\(docs/([\w-]+\.md)\)", PAGES[ROOT / "README.md"]))
        self.assertEqual({path.name for path in ROOT.glob("docs/*.md")} - listed, set())

    def test_names_are_in_the_headers(self):
        name = re.compile(r"\bgesso_[a-z0-9][a-z0-9_]*\b")
        known = {each for path in ROOT.glob("include/gesso/*.h") for each in name.findall(path.read_text("utf-8"))}
        for page, text in PAGES.items():
            used = {each for each in name.findall(FENCE.sub("", text)) if not each.endswith("_")}
            self.assertEqual(used - known, set(), page.name)

    def test_commands_and_options_match_the_program(self):
        commands = re.findall(r"^  (\w+) ", self.gesso("--help").stdout.decode(), re.M)
        self.assertIn("render", commands)
        manual = "".join(PAGES.values())
        for command in commands:
            self.assertIn(f"`gesso {command}", PAGES[ROOT / "docs/command-line.md"])
            options = set(re.findall(r"--[a-z-]+", self.gesso(command, "--help").stdout.decode()))
            self.assertEqual({option for option in options if option not in manual}, set())
            for words in re.findall(rf"\bgesso {command} ([^`#|\n]*)", manual):
                self.assertEqual(set(re.findall(r"--[a-z-]+", words)) - options, set(), f"gesso {command} {words}")


if __name__ == "__main__":
    unittest.main()
