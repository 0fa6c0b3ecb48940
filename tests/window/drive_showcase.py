"""The showcase in a real window. On this screen it is 922 by 519, so a unit of its scenes is 0.72 pixels."""
import os
import subprocess
import unittest

from desktop import PATIENCE, DesktopTest

SHOWCASE = os.environ["SHOWCASE"]


class ShowcaseTest(DesktopTest):
    def is_lit(self, x, y):
        """Whether something there is brighter than the panels."""
        return any(int(color[1:3], 16) > 190 for color in self.pixels(x - 10, y - 10, 20, 20))

    def test_the_mouse_moves_an_item_and_the_keyboard_quits(self):
        self.start(SHOWCASE)
        self.wait_until(lambda: self.find_window() and self.is_lit(232, 293), "the menu")
        self.xdotool("windowfocus", "--sync", self.window)
        self.click(232, 304)
        self.wait_until(lambda: self.is_lit(776, 436), "the inventory's gold button")
        self.assertFalse(self.is_lit(598, 316))
        self.point(379, 206)
        self.xdotool("mousedown", 1)
        self.point(500, 300)
        self.point(598, 316)
        self.xdotool("mouseup", 1)
        self.wait_until(lambda: self.is_lit(598, 316) and not self.is_lit(379, 206), "the lantern in the last slot")
        self.xdotool("key", "Escape")
        self.wait_until(lambda: not self.is_lit(776, 436), "the menu")
        self.xdotool("key", "Escape")
        self.wait_until(lambda: self.is_lit(485, 301), "the dialog")
        self.xdotool("key", "Left", "Return")
        self.assertEqual(self.program.wait(PATIENCE), 0)
        self.assertNotIn("showcase:", self.log.read_text())

    def test_with_no_display_it_says_so(self):
        environment = {**self.environment, "DISPLAY": ""}
        done = subprocess.run([SHOWCASE], env=environment, capture_output=True, check=False, timeout=PATIENCE)
        self.assertEqual(done.returncode, 3)
        self.assertIn(b"no display", done.stderr)


if __name__ == "__main__":
    unittest.main()
