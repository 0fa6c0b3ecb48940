"""gesso replay, as a way to write UI tests."""
import json
import unittest

from command import CommandTest, read_png

SCENE = """
root:
  name: Canvas
  children:
    - name: Open
      image: {color: "#ff0000"}
      button: {transition: none}
      hit_shape: {polygon: {points: [[-50, -50], [50, -50], [0, 50]]}}
      event_trigger: {events: [text, key_down]}
      set_active:
        - {target: Canvas/Panel}
        - {event: cancel, target: Canvas/Panel, to: "off"}
    - {name: Panel, active: false, image: {color: "#00ff00", raycast_target: false}}
"""


class ReplayTest(CommandTest):
    def replay(self, script, *words, status=0):
        self.write("menu.yaml", SCENE)
        self.write("script.yaml", script)
        return self.gesso("replay", "menu.yaml", "script.yaml", "--size", "100x100", *words, status=status)

    def test_touch_keys_text_and_a_screenshot(self):
        done = self.replay("""
- {pointer: [5, 95], expect: {hit: null}}
- touch: [{down: Canvas/Open}, {up: [50, 50]}]
  screenshot: open.png
  expect: {"Canvas/Panel:active": true, selected: Canvas/Open, events: [[click, Canvas/Open]]}
- {key: [Ctrl+a, escape], text: hé, expect: {"Canvas/Panel:active": false, "Canvas/Open:image.color": "#FF0000"}}
""", "--json")
        self.assertEqual(json.loads(done.stdout)["frames"][2]["events"],
                         [["key_down", "Canvas/Open"], ["key_down", "Canvas/Open"], ["cancel", "Canvas/Open"],
                          ["text", "Canvas/Open", "hé"]])
        self.assertEqual(read_png((self.folder / "open.png").read_bytes())[50][50], (0, 255, 0, 255))

    def test_each_failed_expectation_is_named_and_exits_1(self):
        done = self.replay('- expect: {"Canvas/Open:size_delta": [100, 90]}\n'
                           '- expect: {events: [[click, Canvas/Open]]}\n', status=1)
        self.assertIn("script.yaml:1: expected Canvas/Open:size_delta to be [100, 90], but it is [100, 100]",
                      done.stderr.decode())
        self.assertIn("script.yaml:2: expected click at Canvas/Open", done.stderr.decode())

    def test_a_bad_script_is_refused_with_its_place(self):
        for script, message in [("- clik: left", "script.yaml:1:3: unknown key 'clik' in a step"),
                                ("- {}\n- pointer: Canvas/Gone", "script.yaml:2:12: "),
                                ("- touch: {up: [1, 1]}", "that finger is not down"),
                                ("- screenshot: menu.yaml", "ends in .png"),
                                ("- frames: 0", "1 to 1,000,000"),
                                ("click: left", "a script is a list of steps")]:
            self.assertIn(message, self.replay(script, status=2).stderr.decode())


if __name__ == "__main__":
    unittest.main()
