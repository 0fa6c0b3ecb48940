"""Each rule of gesso lint, on what should set it off and on near misses. Nodes named Bad are the ones to be found."""
import unittest

from diffing import guid
from linting import LintTest, asset, button, canvas, instance, legacy_text, node, plain_png, rect, scene

FULL = {"anchor_min": [0, 0], "anchor_max": [1, 1], "size": [0, 0]}
GLASS = {"color": "#ffffff80"}
LONG = "The quick brown fox jumps over the lazy dog, and then does it all over again, twice more. "
ART = {"textures": {"a": {"size": [8, 8]}, "b": {"size": [8, 8]}, "clear": {"size": [8, 8], "color": "#ffffff80"},
                    "tile": {"size": [8, 8], "wrap": "repeat"}, "big": {"size": [512, 512]},
                    "shared": {"size": [512, 512]}, "sheet": {"size": [512, 512]}},
       "sprites": {**{name: {"texture": name} for name in ("a", "b", "clear", "tile", "big", "shared")},
                   "framed": {"texture": "tile", "border": [1, 1, 1, 1]},
                   "icon": {"texture": "sheet", "rect": [0, 0, 64, 64]}}}


def nested(names, **components):
    return node(names[0], *([nested(names[1:], **components)] if names[1:] else []), **components)


def scroll(name, rows=0, height=100, **more):
    content = node("Content", *[node("Row")] * rows, size=[100, height])
    return node(name, content, scroll_rect={"content": f"Canvas/{name}/Content"}, **more)


class Rules(LintTest):
    def check(self, rule, severity, file, expected, *words):
        findings = self.lint(file, "--only", rule, *words)
        self.assertEqual([(each["rule"], each["severity"], each["node"].split("/")[-1]) for each in findings],
                         [(rule, severity, name) for name in expected])
        return findings

    def check_scene(self, rule, *children, severity="warning", expected=("Bad",), words=(), **more):
        self.write("a.gesso.json", scene(*children, **ART, **more))
        return self.check(rule, severity, "a.gesso.json", expected, *words)

    def check_unity(self, rule, *objects, severity="warning", expected=("Bad",), name="a.unity"):
        return self.check(rule, severity, self.write_unity(name, *objects), expected)

    def test_missing_reference_names_each_use_at_its_line(self):
        self.write("Assets/dot.png", plain_png(1))
        self.write_meta("dot.png", 1, "TextureImporter:\n  textureType: 8\n")
        self.write_meta("unfetched.png", 2)
        findings = self.check_unity(
            "missing-reference", canvas(), rect(20, "Sprite", 10, Image={"m_Sprite": asset(3)}),
            rect(30, "Again", 10, Image={"m_Sprite": asset(3)}), rect(40, "Script", 10, Lost={}),
            rect(50, "Font", 10, Text={"m_FontData": f"{{m_Font: {asset(4, 12800000)}}}"}), instance(60, 5, 10),
            rect(70, "Fine", 10, Image={"m_Sprite": asset(1)}, Own={}),
            rect(80, "Declared", 10, Image={"m_Sprite": asset(2)}),
            rect(90, "None", 10, Image={"m_Sprite": "{fileID: 0}"}),
            severity="error", expected=["Sprite", "Again", "Script", "Font", "Canvas"])
        for each, number in (findings[0], 3), (findings[2], 78), (findings[3], 4), (findings[4], 5):
            self.assertEqual(each["line"], self.line_of("Assets/a.unity", guid(number)))
            self.assertIn(guid(number), each["message"])

    def test_missing_reference_is_a_note_while_packages_are_unresolved(self):
        objects = canvas(), rect(20, "Bad", 10, Lost={})
        self.write("Packages/manifest.json", {"dependencies": {"com.unity.modules.ui": "1", "com.example.kit": "2"}})
        self.check_unity("missing-reference", *objects, severity="note")
        self.write("Library/PackageCache/com.example.kit@2/package.json", "{}")
        self.check_unity("missing-reference", *objects, severity="error")

    def test_layout_conflict(self):
        tall, wide = {"vertical_fit": "preferred_size"}, {"horizontal_fit": "preferred_size"}
        self.check_scene(
            "layout-conflict",
            node("List", node("Bad", content_size_fitter=tall), node("Other axis", content_size_fitter=wide),
                 node("Ignored", content_size_fitter=tall, layout_element={"ignore_layout": True}),
                 node("Disabled", content_size_fitter={**tall, "enabled": False}),
                 vertical_layout_group={"child_control_width": False}, content_size_fitter=tall),
            node("Grid", node("Cell", aspect_ratio_fitter={"aspect_mode": "width_controls_height"}),
                 grid_layout_group={}, active=False),
            severity="error", expected=["Bad", "Cell"])
        self.check_unity("layout-conflict", rect(10, "List", Group={"m_ChildControlHeight": 1}),
                         rect(20, "Bad", 10, Fitter={"m_VerticalFit": 2}), severity="error", name="a.prefab")

    def test_mask_depth(self):
        self.check_scene("mask-depth", nested([*"12345678", "Bad", "10"], image={}, mask={}),
                         nested("abcdefgh", image={}, mask={}), nested("ABCDEFGHI", image={}, rect_mask_2d={}),
                         severity="error")

    def test_rotated_rect_mask(self):
        self.check_scene("rotated-rect-mask", node("Turned", node("Bad", rect_mask_2d={}), rotation=30),
                         node("Turned", node("Back", rect_mask_2d={}, rotation=-30), rotation=30),
                         node("Holder", node("Child", rotation=30), rect_mask_2d={}),
                         node("Flipped", rect_mask_2d={}, rotation=180), node("Mask", image={}, mask={}, rotation=30),
                         expected=["Bad", "Flipped"])

    def test_unreachable_control(self):
        deaf = {"raycast_target": False}
        findings = self.check_scene(
            "unreachable-control", button("No target", x=-800, image=deaf),
            button("By label", node("Label", text={}), x=-600, image=deaf),
            button("Bar", x=-400, image=deaf, button={"interactable": False}),
            button("Under", x=-200), node("Lid", x=-200, image=GLASS),
            button("Half under", x=0), node("Half lid", x=30, image={}),
            node("Below", x=200, image={}), button("Over", x=200),
            button("Behind a dialog", x=400), node("Dialog", button("OK", size=[10, 10]), x=400, image=GLASS),
            button("Behind a hidden lid", x=600), node("Hidden lid", x=600, image={}, active=False),
            button("Padded", x=800), node("Lid", x=800, image={"raycast_padding": [20, 0, 0, 0]}),
            expected=["No target", "Under"])
        self.assertEqual(findings[1]["other_node"], "Canvas/Lid")
        control = rect(20, "Bad", 10, Image={}, Button={})
        self.check_unity("unreachable-control", rect(10, "Canvas", Canvas={}), control)
        self.check_unity("unreachable-control", canvas(), control, expected=[])
        self.check_unity("unreachable-control", rect(20, "Part", Image={}, Button={}), expected=[], name="a.prefab")
        self.check_unity("unreachable-control", canvas(), control, rect(30, "Lid", 10, Image={}, Own={}),
                         severity="note")

    def test_off_screen_in_a_prefab_with_no_canvas(self):
        def check(root_x, x, **more):
            self.check_unity("off-screen", rect(10, "Part", x=root_x), rect(20, "Bad", 10, x=x, Image={}, Button={}),
                             name="a.prefab", **more)
        check(0, 3000)
        check(0, 960, severity="note")
        check(3000, 0, expected=[])

    def test_off_screen_names_the_sizes(self):
        findings = self.check_scene(
            "off-screen", button("Bad", x=500), button("Inside", x=349), node("Picture", x=900, image={}),
            node("List", button("Row", x=900), scroll_rect={}), button("Backdrop", size=[3000, 3000]),
            node("Drawer", button("Close"), x=900, active=False),
            words=["--size", "800x600", "--size", "1200x600", "--size", "1000x600"])
        self.assertEqual(findings[0]["sizes"], ["800x600", "1000x600"])

    def test_off_screen_heeds_the_safe_area(self):
        corner = {"anchor_min": [0, 1], "anchor_max": [0, 1], "pivot": [0, 1]}
        nodes = button("Bad", **corner), node("Safe", button("Fine", **corner), safe_area={})
        self.check_scene("off-screen", *nodes, expected=[])
        self.assertIn("safe area", self.check_scene("off-screen", *nodes,
                                                    words=["--safe-area", "0,0,0,40"])[0]["message"])

    def test_text_overflow(self):
        def label(name, size, **text):
            return node(name, size=size, text={"text": "Hello world", "font_size": 20, **text})
        self.check_scene("text-overflow", label("Wide", [50, 30], text_wrapping_mode="no_wrap"),
                         label("Tall", [60, 24]),
                         label("Cut", [50, 30], overflow_mode="ellipsis"), label("Fits", [120, 30]),
                         label("Snug", [120, 20]), label("Shrinks", [60, 24], enable_auto_sizing=True, font_size_min=4),
                         label("Anchored", [0, 0], text_wrapping_mode="no_wrap"),
                         node("Popup", label("Hidden", [60, 24]), active=False),
                         expected=["Wide", "Tall", "Cut", "Hidden"])
        self.check_unity("text-overflow", canvas(), rect(20, "Bad", 10, Text=legacy_text(LONG * 3)),
                         rect(30, "Fits", 10, Text=legacy_text("Play")))

    def test_text_overflow_does_not_crowd_alternatives_together(self):
        def page(name, active):
            return node(name, node("Text", text={"text": "Hello world", "font_size": 20}, **FULL), active=active)
        self.check_scene("text-overflow", node("Pages", page("A", False), page("B", False), size=[120, 30],
                                               horizontal_layout_group={}), expected=[])

    def test_text_in_each_language(self):
        self.write("de.yaml", "Play: Jetzt sofort weiterspielen\nQuit: Ende\n")
        self.write("ja.json", {"Quit": "終"})
        nodes = [node(text, size=[100, 45], text={"text": text}) for text in ("Play", "Quit")]
        words = ["--language", "de.yaml", "--language", "ja.json"]
        self.check_scene("text-overflow", *nodes, expected=[])
        self.assertEqual(self.check_scene("text-overflow", *nodes, expected=["Play"], words=words)[0]["language"], "de")
        self.assertEqual(self.check_scene("missing-glyph", *nodes, expected=["Quit"], words=words)[0]["language"], "ja")

    def test_missing_glyph(self):
        findings = self.check_scene("missing-glyph", node("Bad", text={"text": "a中"}),
                                    node("Fine", text={"text": "éЖ\n"}))
        self.assertIn("U+4E2D", findings[0]["message"])
        self.check_unity("missing-glyph", canvas(), rect(20, "Bad", 10, Text=legacy_text('"\\uE123"')))
        self.check_unity("missing-glyph", canvas(), rect(20, "Bad", 10, Text=legacy_text("中")), severity="note")

    def test_needless_raycast_target(self):
        self.check_scene("needless-raycast-target", node("Backdrop", image={}, **FULL), node("Bad", image={}),
                         node("Off", image={"raycast_target": False}), button("Play", node("Label", text={})),
                         node("List", node("Row", image={}), scroll_rect={}), severity="note")
        self.check_unity("needless-raycast-target", canvas(), rect(20, "Bad", 10, Image={}),
                         rect(30, "Card", 10, Own={}),
                         rect(40, "Art", 30, Image={}), severity="note")

    def test_needless_raycaster(self):
        own = {"canvas": {}, "graphic_raycaster": {}}
        self.check_scene("needless-raycaster", node("Bad", node("Art", image={"raycast_target": False}), **own),
                         node("Used later", button("Play", active=False), **own), node("Without", canvas={}))
        self.check_unity("needless-raycaster", canvas(), expected=["Canvas"])
        self.check_unity("needless-raycaster", canvas(), rect(20, "Spawner", 10, Own={}), expected=[])
        self.check_unity("needless-raycaster", rect(10, "Canvas", Canvas={}), expected=[])

    def test_invisible_graphic(self):
        clear, kept = {"color": "#ffffff00"}, {"cull_transparent_mesh": False}
        self.check_scene("invisible-graphic", node("Bad", image=clear, canvas_renderer=kept),
                         node("Culled", image=clear),
                         node("Faint", image={"color": "#ffffff01"}, canvas_renderer=kept),
                         node("Mask", image=clear, canvas_renderer=kept, mask={}),
                         node("Disabled", image={**clear, "enabled": False}, canvas_renderer=kept))
        clear = {"m_Color": "{r: 1, g: 1, b: 1, a: 0}"}
        self.check_unity("invisible-graphic", canvas(), rect(20, "Bad", 10, CanvasRenderer={}, Image=clear),
                         rect(30, "Culled", 10, CanvasRenderer={"m_CullTransparentMesh": 1}, Image=clear),
                         rect(40, "Hit area", 10, CanvasRenderer={}, Receiver={}),
                         rect(50, "Fades in", 10, CanvasRenderer={}, Image=clear, Animator={}))

    def test_covered_graphic(self):
        lids = {"Bad": {"image": {"sprite": "a"}}, "Tinted": {"image": GLASS}, "Holes": {"image": {"sprite": "clear"}},
                "Smaller": {"image": {}, "size": [98, 100]}, "Turned": {"image": {}, "rotation": 45},
                "Faded": {"image": {}, "canvas_group": {"alpha": 0.9}}, "Off": {"image": {}, "active": False},
                "Filled": {"image": {"sprite": "a", "type": "filled", "fill_amount": 0.9}}}
        pairs = [each for i, (name, lid) in enumerate(lids.items())
                 for each in (node(name, x=200 * i - 800, image={}), node("Lid", x=200 * i - 800, **lid))]
        self.assertEqual(self.check_scene("covered-graphic", *pairs)[0]["other_node"], "Canvas/Lid")
        self.check_scene("covered-graphic", node("Sky", image={}, **FULL), node("Art", image={}, size=[1920, 1080]),
                         expected=[])
        under = canvas(), rect(20, "Bad", 10, Image={})
        self.check_unity("covered-graphic", *under, rect(30, "Lid", 10, Image={}))
        self.check_unity("covered-graphic", *under, rect(30, "Lid", 10, Image={"m_Sprite": asset(9)}), expected=[])
        self.check_unity("covered-graphic", *under, rect(30, "Lid", 10, Image={}, Animator={}), severity="note")

    def test_overdraw(self):
        small = ["--size", "200x200"]
        layer, spot = node("Layer", image=GLASS, **FULL), node("Spot", image=GLASS, size=[10, 10])
        self.assertIn("4.0 times", self.check_scene("overdraw", *[layer] * 4, expected=["Canvas"],
                                                    words=small)[0]["message"])
        self.assertIn("17 times", self.check_scene("overdraw", *[spot] * 17, expected=["Canvas"],
                                                   words=small)[0]["message"])
        self.check_scene("overdraw", *[layer] * 3, expected=[], words=small)
        self.check_scene("overdraw", *[spot] * 16, expected=[], words=small)

    def test_batch_break_reports_the_pair(self):
        def row(sprites, step):
            return [node(f"N{i}", x=step * i, image={"sprite": each}) for i, each in enumerate(sprites)]
        self.assertEqual(self.check_scene("batch-break", *row("abab", 60), expected=["N1"])[0]["other_node"],
                         "Canvas/N0")
        self.check_scene("batch-break", *row("abab", 100), expected=[])
        self.check_scene("batch-break", *row("aabb", 60), expected=[])
        clipped = [node("Clip", each, size=[500, 500], rect_mask_2d={}) if i % 2 else each for i,
                   each in enumerate(row("aaaa", 60))]
        self.assertIn("clip", self.check_scene("batch-break", *clipped, expected=["N1"])[0]["message"])

    def test_rectangular_mask(self):
        self.check_scene("rectangular-mask", node("Bad", image={}, mask={}),
                         node("Turned", image={}, mask={}, rotation=9),
                         node("Shaped", image={"sprite": "clear"}, mask={}),
                         node("Inverse", image={}, mask={"invert": True}))
        for number, alpha in (1, 255), (2, 254):
            self.write(f"Assets/{number}.png", plain_png(4, (0, 0, 0, alpha)))
            self.write_meta(f"{number}.png", number, "TextureImporter:\n  textureType: 8\n")
        self.check_unity("rectangular-mask", canvas(),
                         *[rect(20 + 10 * i, name, 10, Image={"m_Sprite": asset(i)}, Mask={})
                           for i, name in enumerate(["Bad", "Shaped", "Missing"], 1)])

    def test_deep_layout(self):
        group = {"vertical_layout_group": {}}
        self.check_scene("deep-layout", nested([*"123", "Bad", "5"], **group), nested("abc", **group),
                         node("A", node("B", node("Anchored", nested("CD", **group)), **group), **group))

    def test_busy_canvas(self):
        still = [node("Still", image={})] * 31
        self.check_scene("busy-canvas", *still, scroll("Bad"), scroll("Apart", canvas={}), severity="note")
        self.check_scene("busy-canvas", *still[1:], scroll("Few"), expected=[])
        still = [rect(100 + 10 * i, "Still", 10, Image={}) for i in range(31)]
        self.check_unity("busy-canvas", canvas(), *still, rect(20, "Bad", 10, Animator={}),
                         rect(30, "Apart", 10, Canvas={}, Animator={}), rect(40, "Idle", 10, Animator={"m_Enabled": 0}),
                         severity="note")

    def test_long_list(self):
        self.check_scene("long-list", scroll("Bad", 50, 500), scroll("Few", 49, 500), scroll("Short", 50, 200),
                         severity="note")

    def test_pixel_perfect_scroll(self):
        nodes = scroll("Bad"), scroll("Apart", canvas={"override_pixel_perfect": True})
        self.check_scene("pixel-perfect-scroll", *nodes, root={"canvas": {"pixel_perfect": True}})
        self.check_scene("pixel-perfect-scroll", *nodes, expected=[])

    def test_costly_text(self):
        outline = [{"outline": {}}]
        self.check_scene("costly-text", node("Fit", legacy_text={"resize_text_for_best_fit": True}),
                         node("Long", legacy_text={"text": LONG}, effects=outline),
                         node("Plain", legacy_text={"text": LONG}),
                         node("Short", legacy_text={"text": "Play"}, effects=outline),
                         node("Sharp", text={"text": LONG, "enable_auto_sizing": True}, effects=outline),
                         expected=["Fit", "Long"])

    def test_tile_explosion(self):
        def tiled(name, sprite, side):
            return node(name, size=[side, side], image={"sprite": sprite, "type": "tiled"})
        self.check_scene("tile-explosion", tiled("Bad", "framed", 400), tiled("Repeats", "tile", 400),
                         tiled("Few", "framed", 60))

    def test_oversized_texture(self):
        def picture(name, sprite, side):
            return node(name, size=[side, side], image={"sprite": sprite})
        nodes = (picture("Bad", "big", 100), picture("Small use", "shared", 20), picture("Large use", "shared", 200),
                 picture("Of a sheet", "icon", 32))
        self.check_scene("oversized-texture", *nodes)
        scaler = {"canvas_scaler": {"ui_scale_mode": "scale_with_screen_size", "reference_resolution": [800, 600]}}
        self.check_scene("oversized-texture", *nodes, root=scaler, expected=[])
        self.write("Assets/big.png", plain_png(512))
        for size, expected in (512, ["Bad"]), (256, []):
            self.write_meta("big.png", 1, f"TextureImporter:\n  textureType: 8\n  maxTextureSize: {size}\n")
            self.check_unity("oversized-texture", canvas(), rect(20, "Bad", 10, Image={"m_Sprite": asset(1)}),
                             expected=expected)

    def test_no_event_camera(self):
        world = {"m_RenderMode": 2}
        self.check_unity("no-event-camera", canvas(Canvas=world), expected=["Canvas"])
        self.check_unity("no-event-camera", canvas(Canvas=world), expected=[], name="a.prefab")
        self.check_unity("no-event-camera", rect(10, "Canvas", Canvas=world), expected=[])
        for camera, expected in (None, ["Canvas"]), ("Canvas/Eye", []):
            root = {"canvas": {"render_mode": "world_space", "world_camera": camera}, "graphic_raycaster": {}}
            self.check_scene("no-event-camera", node("Eye", camera={}), root=root, expected=expected)


if __name__ == "__main__":
    unittest.main()
