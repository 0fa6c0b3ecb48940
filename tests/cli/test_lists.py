"""Lists, pages and tweens in scenes, played with gesso replay."""
import json
import unittest
from pathlib import Path

from command import CommandTest, read_png

EXAMPLE = str(Path(__file__).resolve().parents[2] / "examples" / "lists.gesso.yaml")
SLOT = "Canvas/Bag/Viewport/Content/Rows/Slot"
ROW = "Canvas/Scores/Viewport/Content/Rows/Row"

TWEENS = """
root:
  name: Canvas
  children:
    - name: Toast
      image: {}
      set_active: {event: tween_finished, target: Canvas/Next}
      tween:
        - {key: image.color, to: "#ff000000", duration: 1, ease: linear, tag: 7}
        - {key: anchored_position, from: [40, 80], duration: 2, ease: linear}
        - {key: scale, to: 3, duration: 2, ease: linear}
    - {name: Next, active: false}
"""


class ListsTest(CommandTest):
    def replay(self, scene, script):
        self.write("script.yaml", script)
        done = self.gesso("replay", scene, "script.yaml", "--size", "960x540", "--json")
        return [event for frame in json.loads(done.stdout)["frames"] for event in frame["events"]]

    def test_render_shows_rows(self):
        self.gesso("render", EXAMPLE, "--size", "960x540", "-o", "lists.png")
        pixels = read_png((self.folder / "lists.png").read_bytes())
        self.assertEqual([pixels[y][390] for y in (76, 116, 156)],
                         [(48, 58, 88, 255), (20, 24, 38, 255), (48, 58, 88, 255)])

    def test_a_flick_and_the_wheel_turn_pages(self):
        events = self.replay(EXAMPLE, """
- touch: {down: [700, 100]}
- {touch: {move: [600, 100]}, frames: 5}
- {touch: {up: [600, 100]}, frames: 60, expect: {"Canvas/News:scroll_rect.page": 1}}
- {pointer: [700, 100], wheel: [0, -1]}
- {frames: 60, expect: {"Canvas/News:scroll_rect.horizontal_normalized_position": 0.6667}}
- {set: {"Canvas/News:scroll_rect.page": 0}}
""")
        self.assertEqual([event[2] for event in events if event[0] == "page_changed"], [1, 2, 0])

    def test_a_held_stick_walks_down_the_list_and_a_hover_tweens_a_cell(self):
        events = self.replay(EXAMPLE, f"""
- select: {ROW}
- {{move: down, dt: 0.11, frames: 44}}
- {{pointer: "{SLOT}[1]"}}
- {{frames: 2, expect: {{"{SLOT}[1]:image.color": "#5a74c0", "{SLOT}:image.color": "#303a58"}}}}
""")
        selections = [event[1] for event in events if event[0] == "select"]
        self.assertEqual(len(selections), 41)
        self.assertTrue(all(path.startswith(ROW) for path in selections))

    def test_a_scene_declares_tweens(self):
        self.write("toast.yaml", TWEENS)
        events = self.replay("toast.yaml", """
- {dt: 0.25, frames: 2, expect: {"Canvas/Toast:image.color": [1, 0.5, 0.5, 0.5], "Canvas/Next:active": false}}
- frames: 2
  expect: {"Canvas/Toast:anchored_position": [20, 40], "Canvas/Toast:scale": [2, 2, 1], "Canvas/Next:active": true}
""")
        self.assertEqual(events, [["tween_finished", "Canvas/Toast", 7]])

    def test_a_still_picture_shows_a_screen_that_has_faded_in(self):
        plain = "root: {name: Canvas, children: [{name: Card, size_delta: [20, 20], image: {color: '#ff0000'}%s}]}"
        self.write("plain.yaml", plain % ", button: {}")
        self.write("fades.yaml", plain % ", button: {}, tween: {key: canvas_group.alpha, from: 0, delay: 1}")
        self.gesso("render", "fades.yaml", "--size", "40x40", "-o", "fades.png")
        self.assertEqual(read_png((self.folder / "fades.png").read_bytes())[20][20], (255, 0, 0, 255))
        findings = [self.run_gesso("lint", name, "--size", "40x40").stdout.replace(name.encode(), b"")
                    for name in ("plain.yaml", "fades.yaml")]
        self.assertEqual(findings[0], findings[1])

    def test_a_wrong_tween_is_refused_with_its_place(self):
        cases = [("image.color", "image.colour", "toast.yaml:9:11: image has no property 'colour'"),
                 ("to: 3", "to: [1, 2, 3, 4]", "toast.yaml:11:11: the tween of 'scale' has more")]
        for right, wrong, message in cases:
            self.write("toast.yaml", TWEENS.replace(right, wrong))
            self.assertIn(message, self.gesso("inspect", "toast.yaml", status=2).stderr.decode())


if __name__ == "__main__":
    unittest.main()
