import os
import struct
import unittest

from command import CommandTest

MENU = """\
gesso: 1
root:
  name: Canvas
  canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [400, 200]}
  children:
    - name: Play
      anchored_position: [0, -40]
      size_delta: [240, 64]
      image: {color: "#3a7bd5"}
    - name: Play
      active: false
      children: [{name: "a:z=b", image: {}}]
"""

PREFAB = """\
%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!1 &1
GameObject:
  m_Component:
  - component: {fileID: -9007199254740993}
  - component: {fileID: 3}
  m_Name: Panel
  m_IsActive: 1
--- !u!224 &-9007199254740993
RectTransform:
  m_GameObject: {fileID: 1}
  m_Father: {fileID: 0}
  m_Children: []
  m_SizeDelta: {x: 30, y: 20}
--- !u!114 &3
MonoBehaviour:
  m_GameObject: {fileID: 1}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: 0123456789abcdef0123456789abcdef, type: 3}
"""


class Inspect(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("menu.yaml", MENU)

    def test_json_has_the_settled_tree(self):
        nodes = self.inspect("menu.yaml", "--size", "800x400", "--meshes")["nodes"]
        self.assertEqual([node["path"] for node in nodes],
                         ["Canvas", "Canvas/Play", "Canvas/Play[1]", "Canvas/Play[1]/a:z=b"])
        self.assertEqual([node["active"] for node in nodes], [True, True, False, False])
        self.assertEqual(["mesh" in node for node in nodes], [False, True, False, False])
        play = nodes[1]
        self.assertEqual(play["rect"], [-120, -32, 240, 64])
        self.assertEqual(play["corners"], [[160, 56], [160, 184], [640, 184], [640, 56]])
        self.assertEqual(play["mesh"]["vertices"][0][4:], [58, 123, 213, 255])
        self.assertEqual((play["file"], play["line"]), ("menu.yaml", 6))
        self.assertEqual(list(play["components"][0]["image"]), ["color"])

    def test_tree_is_indented(self):
        self.assertEqual(self.gesso("inspect", "menu.yaml").stdout.decode().splitlines()[1:], [
            "Canvas  400x200 at (0, 0)  canvas, canvas_scaler",
            "  Play  240x64 at (80, 28)  image",
            "  Play[1]  inactive",
            "    a:z=b  inactive  image"])

    def test_default_size_is_the_reference_resolution_if_the_scaler_uses_it(self):
        self.assertEqual(self.inspect("menu.yaml")["size"], [400, 200])
        constant = "--set=Canvas:canvas_scaler.ui_scale_mode=constant_pixel_size"
        self.assertEqual(self.inspect("menu.yaml", constant)["size"], [1920, 1080])

    def test_dpi_reaches_the_scaler(self):
        physical = "--set=Canvas:canvas_scaler.ui_scale_mode=constant_physical_size"
        canvas = self.inspect("menu.yaml", physical, "--dpi", "144", "--size", "800X400")["nodes"][0]
        self.assertEqual(canvas["size_delta"], [400, 200])

    def test_safe_area_takes_insets_in_pixels(self):
        nodes = self.inspect("menu.yaml", "--set=Canvas/Play:safe_area={}", "--size=800x400", "--safe-area=1,2,30,40")
        play = next(node for node in nodes["nodes"] if node["path"] == "Canvas/Play")
        for got, want in zip(play["corners"][0] + play["corners"][2], [1, 2, 770, 360]):
            self.assertAlmostEqual(got, want, 3)

    def test_set_takes_colons_and_equals_in_path_and_value(self):
        nodes = self.inspect("menu.yaml", "--set", "Canvas/Play[1]/a:z=b:name=c:z=d",
                             "--set", "Canvas/Play[1]:active=true")["nodes"]
        self.assertEqual((nodes[3]["name"], nodes[3]["active"]), ("c:z=d", True))

    def test_any_name_gives_valid_json_and_one_line(self):
        name = "q\"\\\n\t\x1b[2J</script>\u2028\u00e9\U0001F600"
        self.write("odd.json", {"root": {"name": name}})
        self.assertEqual(self.inspect("odd.json")["nodes"][0]["name"], name)
        tree = self.gesso("inspect", "odd.json").stdout
        self.assertEqual((tree.count(b"\n"), tree.count(b"\x1b")), (2, 0))
        renamed = self.inspect("menu.yaml", "--set", os.fsdecode(b"Canvas:name=a\xff\xed\xa0\x80\xc3"))
        self.assertEqual(renamed["nodes"][0]["name"], "a" + "\ufffd" * 5)

    def test_numbers_are_short_and_read_back_exactly(self):
        short = [0.1, -1234.567, 1e-7, 16777216]
        numbers = short + [1 / 3, 2.5e-20, 1e-4 / 7, 3e12]
        self.write("z.json", {"roots": [{"z": z} for z in numbers]})
        got = [node["z"] for node in self.inspect("z.json")["nodes"]]
        self.assertEqual(got[:4], short)
        self.assertEqual(struct.pack("8f", *got), struct.pack("8f", *numbers))

    def test_files_as_windows_saves_them_read_the_same(self):
        clean = self.inspect("menu.yaml")
        for encoding in ("utf-8-sig", "utf-16"):
            self.write("menu.yaml", MENU.replace("\n", "\r\n").replace("3a7bd5", "3A7BD5").encode(encoding))
            self.assertEqual(self.inspect("menu.yaml"), clean)

    def test_what_is_not_understood_is_summed_up_and_listed(self):
        self.write("Assets/Panel.PREFAB", PREFAB)
        words = ["Assets/Panel.PREFAB", "--project", "."]
        result = self.inspect(*words)
        self.assertEqual([(node["path"], node["file_id"]) for node in result["nodes"]],
                         [("Panel", "-9007199254740993")])
        notice, = result["notices"]
        self.assertIn("0123456789abcdef", notice["subject"])
        summary = self.gesso("inspect", *words)
        self.assertIn(f"{notice['kind']}: {notice['subject']}", summary.stderr.decode())
        self.assertTrue(summary.stdout.splitlines()[1].startswith(b"Panel  30x20"))
        self.assertIn(f"Panel.PREFAB:{notice['line']}: ", self.gesso("inspect", "-v", *words).stderr.decode())


if __name__ == "__main__":
    unittest.main()
