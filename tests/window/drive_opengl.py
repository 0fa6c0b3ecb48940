"""Windows that the OpenGL renderer draws in."""
import os
import unittest

from desktop import DesktopTest, box, scene


class OpenGlTest(DesktopTest):
    def test_the_viewer_draws_and_reloads(self):
        path = self.folder / "screen.json"
        path.write_text(scene(box("Box", 10, 10, 50, 50, "#ff0000")))
        self.start(os.environ["GESSO"], "view", path, "--size", "200x100", "--renderer", "gl")
        self.focus(20, 20, "#ff0000")
        self.assertEqual(self.pixel(20, 80), "#585c64")
        path.write_text(scene(box("Moved", 100, 10, 50, 50, "#ffffff80"), color_space="linear"))
        self.wait_for_pixel(20, 20, "#585c64")
        self.assertAlmostEqual(int(self.pixel(120, 20)[1:3], 16), 195, delta=1)
        self.quit()

    def cube_is(self, channel):
        color = bytes.fromhex(self.pixel(430, 400)[1:])
        return color[channel] > 1.3 * sorted(color)[1] and color[channel] > 60

    def test_a_click_on_the_panel_in_the_world_repaints_the_cube(self):
        self.start(os.environ["WORLD_PANEL"])
        self.wait_until(lambda: self.find_window() and self.cube_is(0), "an orange cube")
        self.click(600, 217)
        self.wait_until(lambda: self.cube_is(1), "a green cube")
        self.quit()


if __name__ == "__main__":
    unittest.main()
