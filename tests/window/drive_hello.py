"""The smallest example with a window."""
import os
import unittest

from desktop import DesktopTest


class HelloTest(DesktopTest):
    def label(self):
        """Which pixels are bright. The button's own tint changes too, but it stays dark."""
        return [int(color[1:3], 16) > 200 for color in self.pixels(190, 150, 100, 20)]

    def test_a_click_changes_the_label(self):
        self.start(os.environ["HELLO"])
        self.wait_until(lambda: self.find_window() and any(self.label()), "the button")
        before = self.label()
        self.click(240, 160)
        self.wait_until(lambda: sum(a != b for a, b in zip(before, self.label())) > 100, "another label")
        self.quit()


if __name__ == "__main__":
    unittest.main()
