import unittest
from pathlib import Path

from command import CommandTest, make_png, read_png

FONT = Path(__file__).resolve().parents[2] / "assets" / "fonts" / "LiberationSans-Regular.ttf"
FILL = {"anchor_min": [0, 0], "anchor_max": [1, 1], "size_delta": [0, 0]}


class Fonts(CommandTest):
    def scene(self, text, **top):
        self.write("scene.json", {**top, "root": {"children": [{**FILL, "text": {"font_size": 10, **text}}]}})

    def render(self, *words):
        return self.gesso("render", "scene.json", "--size", "40x12", "-o", "-", *words)

    def test_baked_font_styles_and_sprites_are_read_from_a_scene(self):
        # The field of a square that is 12 texels wide, with a padding of 3.
        field = [[max(0, min(255, round(127.5 + (6 - max(abs(x - 9.5), abs(y - 9.5))) * 255 / 8)))
                  for x in range(20)] for y in range(20)]
        self.write("atlas.png", make_png(len(field[0]), field, grey=True))
        self.write("body.ttf", FONT.read_bytes())
        face = {"point_size": 20, "line_height": 20, "ascent": 20}
        glyph = {"index": 1, "width": 12, "height": 12, "bearing_x": 4, "bearing_y": 16, "advance": 20,
                 "rect": [4, 4, 12, 12]}
        baked = {"face": face, "padding": 3, "atlases": ["atlas.png"], "characters": [{"code": 66, "glyph": 1}],
                 "glyphs": [glyph], "pairs": [{"first_glyph": 1, "second_glyph": 1, "first": {"advance": -2}}],
                 "fallbacks": ["body"], "weights": {"700": {"upright": "body"}}, "material": "red"}
        self.scene({"text": 'BB<style="coin">'},
                   fonts={"baked": baked, "body": {"file": "body.ttf"}},
                   materials={"red": {"face_color": "#ff0000"}},
                   textures={"blue": {"size": [4, 4], "color": "#0000ff"}},
                   text_sprites={"icons": {"texture": "blue", "sprites": [{"name": "coin", "rect": [0, 0, 4, 4]}]}},
                   text_styles={"coin": {"opening": '<sprite name="coin">'}},
                   font_settings={"default_font": "baked", "default_sprites": "icons"})
        row = read_png(self.render().stdout)[5]
        self.assertEqual("".join(" rb"[(r > 200) + 2 * (b > 200)] if a > 128 else " " for r, _, b, a in row[:24]),
                         "  rrrrrr   rrrrrr  bbbbb")

    def test_faults_in_fonts_are_named(self):
        self.write("cut.ttf", FONT.read_bytes()[:100000])
        self.write("page.ttf", "<html>Not found</html>")
        for font, message in [({"file": "cut.ttf"}, "cut.ttf' is cut short"),
                              ({"file": "page.ttf"}, "page.ttf' is not a TTF, OTF or TTC file"),
                              ({"file": "gone.ttf"}, "gone.ttf: there is no such file"),
                              ({}, "needs a font file"),
                              ({"use_builtin_file": True, "fallbacks": ["bdy"]}, "did you mean 'body'?")]:
            self.scene({"text": "a"}, fonts={"body": font})
            self.assert_refused(["render", "scene.json", "-o", "-"], message)

    def test_system_fonts_are_announced_and_can_be_refused(self):
        self.scene({"text": "abc"})
        self.assertEqual(self.render().stderr, b"")
        self.scene({"text": "\u25a1"})
        square = self.render().stdout
        self.scene({"text": "\u597d"})
        self.assertEqual(self.render("--no-system-fonts").stdout, square)
        done = self.render()
        self.assertIn(b"U+597D", done.stderr)
        self.assertNotEqual(done.stdout, square)


if __name__ == "__main__":
    unittest.main()
