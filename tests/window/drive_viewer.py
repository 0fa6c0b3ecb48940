"""gesso view: reloading, broken saves and outlines."""
import os
import shutil
import subprocess
import unittest

from desktop import PATIENCE, DesktopTest, box, scene

GESSO = os.environ["GESSO"]
WINDOW, ERROR, OUTLINE = "#585c64", "#a01828", "#00e5ff"
UNITY = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
INNER_GUID = "a" * 32
OUTER = UNITY + f"""--- !u!1001 &1
PrefabInstance:
  m_Modification:
    m_TransformParent: {{fileID: 0}}
    m_Modifications: []
  m_SourcePrefab: {{fileID: 100100000, guid: {INNER_GUID}, type: 3}}
"""


def inner_prefab(red, green):
    return UNITY + f"""--- !u!1 &1
GameObject:
  m_Component:
  - component: {{fileID: 2}}
  - component: {{fileID: 3}}
  m_Name: Inner
  m_IsActive: 1
--- !u!224 &2
RectTransform:
  m_GameObject: {{fileID: 1}}
  m_Father: {{fileID: 0}}
  m_AnchorMin: {{x: 0, y: 0}}
  m_AnchorMax: {{x: 1, y: 1}}
  m_SizeDelta: {{x: 0, y: 0}}
--- !u!114 &3
MonoBehaviour:
  m_GameObject: {{fileID: 1}}
  m_Script: {{fileID: 11500000, guid: fe87c0e1cc204ed48ad3b37840f39efc, type: 3}}
  m_Color: {{r: {red}, g: {green}, b: 0, a: 1}}
"""


def card(color, **more):
    return scene(box("Card", 100, 150, 200, 60, color, **more))


class ViewerTest(DesktopTest):
    def save(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text)

    def view(self, name, color, *words):
        self.start(GESSO, "view", name, "--size", "400x300", *words)
        self.focus(200, 180, color)

    def paint(self, name, color):
        self.save("empty.json", scene())
        subprocess.run([GESSO, "render", "empty.json", "--size", "4x4", "--background", color, "-o", name],
                       cwd=self.folder, check=True)

    def assert_refused(self, program, name, message, **variables):
        environment = {key: value for key, value in {**self.environment, **variables}.items() if value}
        done = subprocess.run([program, "view", name], cwd=self.folder, env=environment, capture_output=True, text=True,
                              timeout=PATIENCE, check=False)
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertIn(message, done.stderr)

    def test_it_reloads_however_the_file_is_saved(self):
        self.save("menu.json", card("#ff0000"))
        self.view("menu.json", "#ff0000", "--set", "Canvas/Card:size_delta=[250, 60]")
        self.save("menu.json", card("#00ff00"))
        self.wait_for_pixel(200, 180, "#00ff00")
        for color in "#0000ff", "#ffff00":
            self.save("menu.tmp", card(color))
            os.replace(self.folder / "menu.tmp", self.folder / "menu.json")
            self.wait_for_pixel(200, 180, color)
        self.assertEqual([self.pixel(349, 180), self.pixel(350, 180)], ["#ffff00", WINDOW])
        self.quit()

    def test_it_reloads_when_an_included_file_changes(self):
        self.save("part.json", card("#ff0000"))
        self.save("menu.json", '{"root": {"include": "part.json"}}')
        self.view("menu.json", "#ff0000")
        self.save("part.json", card("#00ff00"))
        self.wait_for_pixel(200, 180, "#00ff00")
        self.quit()

    def test_a_broken_save_shows_the_error_over_the_last_good_screen(self):
        self.save("menu.json", card("#ff0000", button={"colors": {"selected_color": "#000000"}}))
        self.view("menu.json", "#ff0000")
        self.save("menu.json", card("#00ff00", imge={}))
        self.wait_for_pixel(2, 2, ERROR)
        self.wait_for_output("unknown key 'imge'")
        self.wait_until(lambda: sum(color[3] > "b" for color in self.pixels(0, 0, 400, 30)) > 200, "the message")
        self.assertEqual(self.pixel(200, 180), "#ff0000")
        self.click(200, 180)
        self.wait_for_pixel(200, 180, "#000000")

        first_error = self.log.read_text()
        (self.folder / "menu.json").unlink()
        self.wait_until(lambda: self.log.read_text() != first_error, "a second error")
        self.save("menu.json", card("#0000ff"))
        self.wait_for_pixel(200, 180, "#0000ff")
        self.wait_for_pixel(2, 2, WINDOW)
        self.quit()

    def test_it_follows_a_picture_even_one_that_is_not_there_yet(self):
        def with_picture(name):
            return scene({"name": "Art", "raw_image": {"texture": "art"}}, textures={"art": {"file": name}})
        self.paint("first.png", "#ff0000")
        self.save("menu.json", with_picture("first.png"))
        self.view("menu.json", "#ff0000")
        self.paint("first.png", "#00ff00")
        self.wait_for_pixel(200, 180, "#00ff00")
        self.save("menu.json", with_picture("second.png"))
        self.wait_for_pixel(2, 2, ERROR)
        self.paint("second.png", "#0000ff")
        self.wait_for_pixel(200, 180, "#0000ff")
        self.quit()

    def test_it_follows_a_nested_prefab(self):
        self.save("Assets/Outer.prefab", OUTER)
        self.save("Assets/Inner.prefab", inner_prefab(1, 0))
        self.save("Assets/Inner.prefab.meta", f"fileFormatVersion: 2\nguid: {INNER_GUID}\n")
        self.view("Assets/Outer.prefab", "#ff0000")
        self.save("Assets/Inner.prefab", inner_prefab(0, 1))
        self.wait_for_pixel(200, 180, "#00ff00")
        self.quit()

    def test_a_key_outlines_the_node_under_the_pointer_at_any_size(self):
        icon = {"name": "Icon", "image": {"color": "#ff0000", "raycast_target": False}}
        self.save("menu.json", scene(icon))
        self.view("menu.json", "#ff0000", "--background", "white")
        self.xdotool("windowsize", self.window, 600, 400)
        self.wait_for_pixel(349, 249, "#ff0000")
        self.point(300, 200)
        self.xdotool("key", "F1")
        self.wait_for_title("menu.json - Canvas/Icon")
        for x, y in (250, 200), (349, 200), (300, 150), (300, 249):
            self.wait_for_pixel(x, y, OUTLINE)
        self.assertEqual(self.pixel(300, 200), "#ff0000")
        self.wait_for_pixel(2, 398, "#101418")
        self.xdotool("key", "F1")
        self.wait_for_pixel(250, 200, "#ff0000")
        self.wait_for_pixel(2, 398, "#ffffff")
        self.quit()

    def test_it_says_why_it_cannot_show_a_file(self):
        self.save("menu.json", card("#ff0000"))
        self.assert_refused(GESSO, "absent.json", "absent.json")
        self.assert_refused(GESSO, "menu.json", "no display", DISPLAY="", WAYLAND_DISPLAY="")
        alone = shutil.copy(GESSO, self.folder)
        self.assert_refused(alone, "menu.json", "needs the program gesso-view", PATH=str(self.folder))


if __name__ == "__main__":
    unittest.main()
