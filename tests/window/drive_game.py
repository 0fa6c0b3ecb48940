"""A game with the UI over its own blue, worked with a real pointer and keyboard."""
import os
import subprocess
import unittest

from desktop import PATIENCE, DesktopTest, box, scene

BLUE = "#0000c8"
PLAIN = {"transition": "none"}
SCENE = scene(
    box("Play", 10, 10, 100, 40, "#ffffff", button={"colors": {"selected_color": "#00ff00"}}),
    box("Veil", 150, 10, 40, 40, "#c8000080"),
    box("Volume", 10, 70, 200, 20, "#404040", slider={"fill_rect": "Canvas/Volume/Fill", **PLAIN},
        children=[{"name": "Fill", "size_delta": [0, 0], "image": {"color": "#ff8000"}}]),
    box("List", 250, 10, 100, 100, "#404040", rect_mask_2d={},
        scroll_rect={"content": "Canvas/List/Rows", "horizontal": False, "movement_type": "clamped", "inertia": False,
                     "scroll_sensitivity": 50},
        children=[box("Rows", 0, 0, 100, 300, "#ff0000", children=[box("Second", 0, 100, 100, 100, "#ffff00")])]),
    box("Name", 10, 150, 300, 40, "#ffffff", input_field={"text_component": "Canvas/Name/Text", **PLAIN},
        children=[{"name": "Text", "size_delta": [290, 40], "text": {"font_size": 30, "color": "#000000"}}]),
    {**box("Corner", -20, -20, 20, 20, "#ff00ff", button=PLAIN), "anchor_min": [1, 0], "anchor_max": [1, 0]},
)


class GameTest(DesktopTest):
    def start_game(self, renderer):
        (self.folder / "game.json").write_text(SCENE)
        self.start(os.environ["GAME"], "game.json", SDL_RENDER_DRIVER=renderer)
        self.focus(390, 290, "#ff00ff")

    def check_blend(self):
        self.assertEqual(self.pixel(130, 30), BLUE)
        for got, want in zip(bytes.fromhex(self.pixel(170, 30)[1:]), (100, 0, 100)):
            self.assertAlmostEqual(got, want, delta=2)

    def check_click(self):
        self.click(130, 30)
        self.wait_for_output("game click 130 30\n")
        self.click(50, 30)
        self.wait_for_output("click Play")
        self.wait_for_pixel(50, 30, "#00ff00")

    def check_drag(self):
        self.point(30, 80)
        self.xdotool("mousedown", 1)
        self.wait_for_output("value_changed Volume 0.10")
        self.point(160, 120)
        self.xdotool("mouseup", 1)
        self.wait_for_output("value_changed Volume 0.75")
        self.wait_for_pixel(158, 80, "#ff8000")
        self.assertEqual(self.pixel(162, 80), "#404040")

    def check_scroll(self):
        self.click(300, 50, button=5)
        self.wait_for_output("value_changed List 0.00 0.75")
        self.wait_for_pixel(300, 60, "#ffff00")
        self.assertEqual([self.pixel(300, 59), self.pixel(300, 110)], ["#ff0000", BLUE])

    def check_typing(self):
        self.click(200, 170)
        # The caret shows that editing has begun.
        self.wait_until(lambda: set(self.pixels(10, 165, 20, 1)) != {"#ffffff"}, "the caret")
        self.xdotool("type", "Hi, yoo")
        self.xdotool("key", "BackSpace", "u")
        self.wait_for_output("value_changed Name Hi, you\n")
        self.xdotool("key", "ctrl+a", "ctrl+c", "End", "ctrl+v", "Return")
        self.wait_for_output("text_submitted Name Hi, youHi, you\n")
        self.wait_until(lambda: self.pixels(120, 150, 80, 40).count("#000000") > 50, "the pasted text")
        self.xdotool("key", "w")
        self.wait_for_output("game key W\n")

    def check_resize(self):
        self.xdotool("windowsize", self.window, 500, 400)
        self.wait_for_pixel(490, 390, "#ff00ff")
        self.wait_for_pixel(390, 290, BLUE)
        self.click(490, 390)
        self.wait_for_output("click Corner")

    def play(self, renderer):
        self.start_game(renderer)
        self.check_blend()
        self.check_click()
        self.check_drag()
        self.check_scroll()
        self.check_typing()
        self.check_resize()
        self.quit()
        the_games = [line for line in self.log.read_text().splitlines() if line.startswith("game ")]
        self.assertEqual(the_games, ["game click 130 30", "game key W"])

    def test_on_sdls_software_renderer(self):
        self.play("software")

    def test_on_opengl(self):
        self.play("opengl")

    def test_the_drawing_tests_pass_on_opengl(self):
        done = subprocess.run([os.environ["DRAWING_TEST"]], env={**self.environment, "GESSO_TEST_RENDERER": "opengl"},
                              capture_output=True, text=True, timeout=2 * PATIENCE, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)


if __name__ == "__main__":
    unittest.main()
