import os
import unittest
from pathlib import Path

from command import UNITY_HEADER, CommandTest, read_png
from diffing import GREEN, png, sprite_meta
from linting import asset, rect

PICTURES = Path(__file__).resolve().parent.parent / "file" / "pictures"
FILL = {"anchor_min": [0, 0], "anchor_max": [1, 1], "size_delta": [0, 0]}
CLEAR = (0, 0, 0, 0)


class Render(CommandTest):
    def setUp(self):
        super().setUp()
        top_left = {**FILL, "anchor_min": [0, 0.5], "anchor_max": [0.5, 1], "image": {"color": "#ff000080"}}
        self.write("corner.json", {"root": {"name": "Canvas", "children": [top_left]}})
        self.write("ui/art.png", (PICTURES / "rgba.png").read_bytes())
        self.write("ui/art.json", {"textures": {"art": {"file": "art.png"}},
                                   "root": {"children": [{**FILL, "raw_image": {"texture": "art"}}]}})

    def render(self, *words):
        return read_png(self.gesso("render", "-o", "-", *words).stdout)

    def test_picture_is_upright_with_straight_alpha(self):
        self.assertEqual(self.render("corner.json", "--size", "2x2", "--renderer", "soft"),
                         [[(255, 0, 0, 128), CLEAR], [CLEAR, CLEAR]])

    def test_background_is_under_the_screen(self):
        for blue in ("#0000FF", "0000ffff"):
            self.assertEqual(self.render("corner.json", "--size", "2x2", "--background", blue)[0],
                             [(128, 0, 127, 255), (0, 0, 255, 255)])
        self.assertEqual(self.render("corner.json", "--size", "2x2", "--background", "White")[1][1], (255,) * 4)

    def test_an_empty_picture_is_explained(self):
        self.write("popup.json", {"root": {"name": "Canvas", "children": [
            {"name": "Popup", "active": False, "children": [{"name": "Panel", "image": {}}]}]}})
        words = ["render", "popup.json", "--size", "2x2", "-o", "-"]
        self.assertIn(b"'Canvas/Popup' is hidden (inactive)", self.gesso(*words).stderr)
        words += ["--set", "Canvas/Popup:active=true"]
        self.assertEqual(self.gesso(*words).stderr, b"")
        self.assertIn(b"out of view", self.gesso(*words, "--set", "Canvas/Popup:anchored_position=[99, 0]").stderr)

    def test_a_layout_that_does_not_settle_is_told(self):
        # Each level needs a round of its own, since a height decides its width.
        wide = {"aspect_ratio_fitter": {"aspect_mode": "height_controls_width", "aspect_ratio": 1.1}}
        tall = {"aspect_ratio_fitter": {"aspect_mode": "width_controls_height"}}
        for _ in range(70):
            wide = {**wide, **FILL, "children": [{**tall, **FILL, "children": [wide]}]}
        self.write("chain.json", {"root": {"children": [wide]}})
        done = self.gesso("render", "chain.json", "--size", "2x2", "-o", "-")
        self.assertIn(b"warning: the layout did not settle", done.stderr)

    def test_texture_is_found_beside_the_scene(self):
        rows = self.render("ui/art.json", "--size", "32x16")
        self.assertEqual([rows[0][0], rows[0][31], rows[15][0]], [(255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)])

    def test_a_sprite_that_is_saved_hidden_is_drawn_when_it_comes_to_show(self):
        self.write("dot.png", png(GREEN))
        self.write("dot.png.meta", sprite_meta(1))
        dot = {"m_Sprite": asset(1)}
        self.write("shared.prefab", UNITY_HEADER + rect(10, "A") + rect(20, "Off", 10, active=0, Image=dot) +
                   rect(30, "On", 10, Image=dot))
        scroll = {"m_Content": "{fileID: 21}", "m_VerticalScrollbar": "{fileID: 33}",
                  "m_VerticalScrollbarVisibility": 1}
        self.write("scroll.prefab",
                   UNITY_HEADER + rect(10, "A", Scroll=scroll) + rect(20, "Content", 10, size=(9, 900)) +
                   rect(30, "Bar", 10, active=0, Image=dot, Scrollbar={}))
        for name in "shared.prefab", "scroll.prefab":
            self.assertEqual(self.render(name, "--size", "1x1"), [[GREEN]])

    def test_output_is_replaced_through_a_link_and_nothing_is_left_over(self):
        self.write("out/real.png", "old")
        (self.folder / "out/link.png").symlink_to("real.png")
        self.gesso("render", "corner.json", "--size", "4x2", "-o", "out/link.png")
        self.assertEqual(len(read_png((self.folder / "out/real.png").read_bytes())[0]), 4)
        self.assertEqual(sorted(os.listdir(self.folder / "out")), ["link.png", "real.png"])

    def test_an_input_is_never_overwritten(self):
        (self.folder / "alias.png").symlink_to("ui/art.png")
        before = {path: path.read_bytes() for path in self.folder.rglob("*.*")}
        self.assert_refused(["render", "ui/art.json", "-o", "./ui/../ui/art.png"], "made from")
        self.assert_refused(["render", "ui/art.json", "-o", "alias.png"], "made from")
        self.assert_refused(["render", "corner.json", "-o", "ui/art.json"], "PNG files only")
        self.assertEqual({path: path.read_bytes() for path in self.folder.rglob("*.*")}, before)

    def test_a_failure_keeps_the_old_output(self):
        self.write("out.png", "old")
        self.write("ui/art.png", (PICTURES / "rgba.png").read_bytes()[:60])
        self.assert_refused(["render", "ui/art.json", "-o", "out.png"], "ui/art.png: the PNG is damaged")
        self.assertEqual((self.folder / "out.png").read_text(), "old")
        self.assert_refused(["render", "corner.json", "-o", "nowhere/out.png"], "nowhere/out.png: cannot write it")


if __name__ == "__main__":
    unittest.main()
