"""Small Unity projects and scenes in git repositories, for the tests of gesso diff."""
import json
import os
import subprocess
from pathlib import Path

from command import GESSO, UNITY_HEADER, CommandTest, make_png

RED, GREEN = (255, 0, 0, 255), (0, 255, 0, 255)


def guid(number):
    return f"{number:032x}"


def png(*row):
    """A picture that is one pixel high."""
    return make_png(len(row), [b"".join(map(bytes, row))])


def sprite_meta(number, border=0):
    return (f"fileFormatVersion: 2\nguid: {guid(number)}\nTextureImporter:\n  textureType: 8\n  spriteMode: 1\n"
            f"  spriteBorder: {{x: {border}, y: 0, z: 0, w: 0}}\n")


def node(number, name, parent=0, children=(), x=0, sprite=None, active=1):
    """A 20 by 10 image, whose RectTransform has the id `number`."""
    picture = f"{{fileID: 21300000, guid: {guid(sprite)}, type: 3}}" if sprite else "{fileID: 0}"
    below = ", ".join(f"{{fileID: {child}}}" for child in children)
    return f"""--- !u!1 &{number}1
GameObject:
  m_Component:
  - component: {{fileID: {number}}}
  - component: {{fileID: {number}2}}
  m_Name: {name}
  m_IsActive: {active}
--- !u!224 &{number}
RectTransform:
  m_GameObject: {{fileID: {number}1}}
  m_Children: [{below}]
  m_Father: {{fileID: {parent}}}
  m_AnchorMin: {{x: 0.5, y: 0.5}}
  m_AnchorMax: {{x: 0.5, y: 0.5}}
  m_AnchoredPosition: {{x: {x}, y: 0}}
  m_SizeDelta: {{x: 20, y: 10}}
--- !u!114 &{number}2
MonoBehaviour:
  m_GameObject: {{fileID: {number}1}}
  m_Script: {{fileID: 11500000, guid: fe87c0e1cc204ed48ad3b37840f39efc, type: 3}}
  m_Sprite: {picture}
"""


def instance(source, parent=0):
    return f"""--- !u!1001 &900{source}
PrefabInstance:
  m_Modification:
    m_TransformParent: {{fileID: {parent}}}
    m_Modifications: []
  m_SourcePrefab: {{fileID: 100100000, guid: {guid(source)}, type: 3}}
"""


def box(name, x=0, color="#ffffff", **more):
    return {"name": name, "anchored_position": [x, 0], "size_delta": [20, 10], "image": {"color": color}, **more}


def scene(*children, **more):
    return json.dumps({"gesso": 1, **more, "root": {"name": "Canvas", "children": children}}, indent=1)


def changes(screen):
    return [(" ".join(each["kinds"]), each["path"] or each["old_path"]) for each in screen["nodes"]]


def properties(change):
    return {each["key"]: (each["old"], each["new"]) for each in change["properties"]}


def statuses(findings):
    return {Path(each["file"] or each["old_file"]).name: each["status"] for each in findings["screens"]}


class DiffTest(CommandTest):
    def environment(self):
        usual = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        return {**usual, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1",
                "GIT_CEILING_DIRECTORIES": str(self.folder.parent),
                "PATH": os.path.dirname(GESSO) + os.pathsep + os.environ["PATH"]}

    def run_program(self, words, status, within="."):
        done = subprocess.run(words, cwd=self.folder / within, env=self.environment(), capture_output=True, text=True,
                              check=False)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def git(self, *words, status=0, within="."):
        settings = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "init.defaultBranch=main"]
        return self.run_program(["git", *settings, *words], status, within).stdout

    def commit(self, within="."):
        if not (self.folder / within / ".git").exists():
            self.git("init", "-q", within=within)
        self.git("add", "-A", within=within)
        self.git("commit", "-qm", "change", within=within)

    def diff_text(self, *words, status=1, within="."):
        return self.run_program([GESSO, "diff", "--size", "200x100", "--no-system-fonts", *words], status, within)

    def diff(self, *words, **more):
        return json.loads(self.diff_text("--json", *words, **more).stdout)

    def write_prefab(self, path, number, *objects):
        self.write(path, UNITY_HEADER + "".join(objects))
        self.write(f"{path}.meta", f"fileFormatVersion: 2\nguid: {guid(number)}\n")

    def write_project(self, root="Game"):
        """Menu nests Variant, a variant of Icon, which shows dot.png. Other uses none of them."""
        self.write(f"{root}/ProjectSettings/ProjectSettings.asset",
                   UNITY_HEADER + "--- !u!129 &1\nPlayerSettings:\n  bundleVersion: 1\n  m_ActiveColorSpace: 0\n")
        self.write(f"{root}/Assets/Art/dot.png", png(RED))
        self.write(f"{root}/Assets/Art/dot.png.meta", sprite_meta(1))
        self.write_prefab(f"{root}/Assets/UI/Icon.prefab", 2, node(100, "Icon", sprite=1))
        self.write_prefab(f"{root}/Assets/UI/Variant.prefab", 3, instance(2))
        self.write_prefab(f"{root}/Assets/Screens/Menu.prefab", 4, node(200, "Menu"), instance(3, parent=200))
        self.write_prefab(f"{root}/Assets/Screens/Other.prefab", 5, node(300, "Other"))

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        self.assertIn(old, text)
        self.write(name, text.replace(old, new))
