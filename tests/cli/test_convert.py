"""gesso convert"""
import resource
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from command import GESSO, CommandTest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"

PREFAB = """%YAML 1.1
--- !u!1 &1
GameObject: {m_Name: "Row: <1>", m_Component: [component: {fileID: 2}, component: {fileID: 3}, component: {fileID: 4},
  component: {fileID: 5}]}
--- !u!224 &2
RectTransform: {m_GameObject: {fileID: 1}, m_SizeDelta: {x: 6, y: 4}}
--- !u!114 &3
MonoBehaviour: {m_GameObject: {fileID: 1}, m_Script: {fileID: 11500000, guid: fe87c0e1cc204ed48ad3b37840f39efc},
  m_Color: {r: 1, g: 0, b: 0, a: 1}, m_Sprite: {fileID: 10905, guid: 0000000000000000f000000000000000}}
--- !u!114 &4
MonoBehaviour: {m_GameObject: {fileID: 1}, m_Script: {fileID: 11500000, guid: 306cc8c2b49d7114eaa3623786fc2126},
  m_MinWidth: 7, m_LayoutPriority: 2}
--- !u!114 &5
MonoBehaviour: {m_GameObject: {fileID: 1}, m_Script: {fileID: 11500000, guid: 306cc8c2b49d7114eaa3623786fc2126},
  m_MinHeight: 9, m_LayoutPriority: 1}
"""


class Convert(CommandTest):
    def picture(self, file):
        return self.gesso("render", str(file), "--size", "320x200", "--no-system-fonts", "-o", "-").stdout

    def files(self):
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in self.folder.rglob("*")
                if path.is_file()}

    def write_screen(self, name, color):
        """A scene that shows a picture file named icon.png."""
        self.write(f"{name}/plain.json", {"root": {"image": {"color": color}}})
        self.gesso("render", f"{name}/plain.json", "--size", "2x2", "-o", f"{name}/icon.png")
        self.write(f"{name}/screen.yaml", "textures: {icon: {file: icon.png}}\nroot: {raw_image: {texture: icon}}\n")
        return f"{name}/screen.yaml"

    def test_each_example_draws_the_same_and_converts_to_itself_after_its_folder_is_moved(self):
        for example in sorted(EXAMPLES.glob("*.gesso.yaml")):
            with self.subTest(example.name):
                (self.folder / "first").mkdir()
                self.gesso("convert", str(example), "-o", "first/a.gesso.yaml")
                moved = self.folder / example.stem
                shutil.move(self.folder / "first", moved)
                self.assertEqual(self.picture(moved / "a.gesso.yaml"), self.picture(example))
                self.gesso("convert", str(moved / "a.gesso.yaml"), "-o", "b.gesso.yaml")
                self.assertEqual((self.folder / "b.gesso.yaml").read_text(), (moved / "a.gesso.yaml").read_text())
                shutil.rmtree(self.folder / "gesso-assets", ignore_errors=True)

    def test_a_prefab_keeps_its_paths_and_its_second_layout_element(self):
        self.write("Row.prefab", PREFAB.replace(": {m_Name", ":\n  {m_Name").replace(": {m_Game", ":\n  {m_Game"))
        self.gesso("convert", "Row.prefab", "-o", "row.gesso.yaml")
        self.assertEqual(self.picture("row.gesso.yaml"), self.picture("Row.prefab"))
        [node] = self.inspect("row.gesso.yaml")["nodes"]
        self.assertEqual(node["path"], "Row: <1>")
        self.assertIn({"second_layout_element": {"min_height": 9}}, node["components"])

    def test_a_camera_keeps_its_background(self):
        self.write("Main.unity", "%YAML 1.1\n--- !u!1 &1\nGameObject:\n  m_Name: Eye\n  m_Component:\n"
                   "  - component: {fileID: 2}\n  - component: {fileID: 3}\n"
                   "--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n"
                   "--- !u!20 &3\nCamera:\n  m_GameObject: {fileID: 1}\n  m_ClearFlags: 2\n"
                   "  m_BackGroundColor: {r: 1, g: 0, b: 0, a: 0}\n")
        self.gesso("convert", "Main.unity", "-o", "a.yaml")
        self.assertIn(b'camera: {clear_flags: solid_color, background_color: "#ff000000"}', self.files()["a.yaml"])

    def test_scenes_in_one_folder_share_equal_assets_and_keep_their_own(self):
        red, blue = self.write_screen("red", "#ff0000"), self.write_screen("blue", "#0000ff")
        for source, name in (red, "a.yaml"), (blue, "b.yaml"), (red, "c.yaml"), (blue, "b.yaml"):
            self.gesso("convert", source, "-o", name)
        self.assertEqual([self.picture(name) for name in ("a.yaml", "b.yaml", "c.yaml")],
                         [self.picture(source) for source in (red, blue, red)])
        self.assertEqual(len(list((self.folder / "gesso-assets").iterdir())), 2)
        self.assertEqual(self.files()["gesso-assets/icon.png"], self.files()["red/icon.png"])

    def test_what_is_refused_changes_no_file(self):
        source = self.write_screen("red", "#ff0000")
        self.write("ci.yml", "on: push\n")
        self.write("blocked/gesso-assets", "a file")
        (self.folder / "folder.yaml").mkdir()
        before = self.files()
        for output, message in [(source, "made from"), ("ci.yml", "not a scene"), ("Menu.prefab", "ends in .yaml"),
                                ("-", "ends in .yaml"), ("folder.yaml", "is a folder"), ("none/a.yaml", "cannot write"),
                                ("blocked/a.yaml", "cannot write")]:
            with self.subTest(output):
                self.assert_refused(["convert", source, "-o", output], message)
                self.assertEqual(self.files(), before)

    def test_a_disk_that_fills_up_leaves_the_old_scene_and_no_new_asset(self):
        self.gesso("convert", self.write_screen("red", "#ff0000"), "-o", "a.yaml")
        blue = self.write_screen("blue", "#0000ff")
        before = self.files()
        for room in 10, 500:  # Too little for the picture, and then only for the scene.
            def limit():
                signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
                resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
            done = subprocess.run([GESSO, "convert", blue, "--set", ":name=" + "long" * 200, "-o", "a.yaml"],
                                  cwd=self.folder, preexec_fn=limit, capture_output=True, check=False)
            self.assertIn(b"cannot write", done.stderr)
            self.assertEqual(self.files(), before)

    def test_set_is_applied_and_bytes_that_are_not_utf8_are_replaced(self):
        self.write("a.json", {"root": {"name": "Canvas", "button": {"target_graphic": "Canvas"}}})
        self.gesso("convert", "a.json", "--set", b"Canvas:name=caf\xe9", "-o", "b.yaml")
        [node] = self.inspect("b.yaml")["nodes"]
        self.assertIn({"button": {"target_graphic": "caf\ufffd"}}, node["components"])


if __name__ == "__main__":
    unittest.main()
