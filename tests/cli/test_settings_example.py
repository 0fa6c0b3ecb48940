"""The example settings menu passes its own replay script."""
import unittest
from pathlib import Path

from command import CommandTest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


class SettingsTest(CommandTest):
    def test_it_works_by_gamepad_keyboard_mouse_and_touch_at_any_size(self):
        for size in ("1280x720", "1920x1080", "853x480"):
            self.gesso("replay", EXAMPLES / "settings.gesso.yaml", EXAMPLES / "settings.replay.yaml", "--size", size)

    def test_options_are_set_and_read_by_name(self):
        self.write("list.yaml", "root: {name: C, children: [{name: D, skin: dropdown, dropdown: {options: [a]}}]}")
        self.write("good.yaml", '- {set: {"C/D:dropdown.options": [b, c]}, expect: {"C/D:dropdown.options": [b, c]}}')
        self.write("bad.yaml", '- expect: {"C/D:dropdown.options": []}')
        self.gesso("replay", "list.yaml", "good.yaml")
        self.gesso("replay", "list.yaml", "bad.yaml", status=1)
        printed = self.gesso("inspect", "--json", "list.yaml", "--set", "C/D:dropdown.options=[{text: z}]").stdout
        self.assertIn(b'"z"', printed)


if __name__ == "__main__":
    unittest.main()
