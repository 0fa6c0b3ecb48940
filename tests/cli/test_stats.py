import json
import unittest

from command import CommandTest, read_png


def box(name, x, y, width, height, **more):
    return {"name": name, "anchor_min": [0, 0], "anchor_max": [0, 0], "pivot": [0, 0], "anchored_position": [x, y],
            "size_delta": [width, height], "image": {}, **more}


class ScreenTest(CommandTest):
    def setUp(self):
        super().setUp()
        window = box("Window", 40, 0, 40, 40, mask={}, children=[box("Face", 0, 0, 80, 20, button={})])
        self.write("a.json", {"root": {"name": "Canvas", "children": [box("Back\x1b", 0, 0, 80, 40), window]}})


class Stats(ScreenTest):
    def test_json_has_counts_stencil_states_and_breaks(self):
        stats = json.loads(self.gesso("stats", "a.json", "--size", "100x40", "--json").stdout)
        self.assertEqual((stats["size"], stats["vertices"], stats["triangles"]), ([100, 40], 12, 6))
        self.assertEqual(stats["overdraw"], {"mean": 1.4, "peak": 3, "peak_at": [40, 20], "covered_pixels": 3200})
        self.assertEqual(stats["gesso"]["draw_calls"], 1)
        self.assertEqual(stats["unity_estimate"]["draw_calls"], 4)
        calls = stats["unity_estimate"]["calls"]
        self.assertEqual([call["role"] for call in calls], ["graphic", "mask_push", "graphic", "mask_pop"])
        self.assertEqual(calls[2], {
            "canvas": "Canvas", "role": "graphic", "texture": None, "font": None, "material": None, "vertices": 4,
            "stencil": {"ref": 1, "compare": "equal", "operation": "keep", "read": 1, "write": 0, "color": True,
                        "alpha_clip": False},
            "reason": "different_material_instance", "last_node": "Canvas/Window/Face", "next_node": "Canvas/Window",
            "nodes": ["Canvas/Window/Face"]})
        self.assertEqual((calls[3]["reason"], calls[3]["next_node"]), ("no_breaking", None))

    def test_table_calls_unitys_count_an_estimate_and_keeps_names_harmless(self):
        table = " ".join(self.gesso("stats", "a.json", "--size", "100x40").stdout.decode().split())
        self.assertIn("mean 1.40 layers a pixel, peak 3 at (40, 20)", table)
        self.assertIn("draw calls Gesso 1, Unity 4 (estimate)", table)
        self.assertIn("4 1 mask_pop 1 always zero 255 255 no on texture (white) no_breaking", table)
        self.assertIn("different_material_instance after Canvas/Back\\x1b before Canvas/Window", table)

    def test_set_applies_and_an_empty_screen_costs_nothing(self):
        stats = json.loads(self.gesso("stats", "a.json", "--json", "--set", "Canvas:active=false").stdout)
        self.assertEqual([stats["gesso"], stats["unity_estimate"]], [{"draw_calls": 0, "calls": []}] * 2)
        self.assertEqual(stats["overdraw"]["mean"], 0)

    def test_missing_file_is_refused(self):
        self.assert_refused(["stats", "none.json"], "none.json")


class Show(ScreenTest):
    def show(self, what, size="100x40"):
        return read_png(self.gesso("render", "a.json", "--size", size, "--show", what, "-o", "-").stdout)

    def assert_grey(self, pixel):
        self.assertEqual(len(set(pixel[:3])), 1, pixel)

    def assert_told_apart(self, *pixels):
        self.assertEqual(len(set(pixels)), len(pixels), pixels)
        self.assertFalse([pixel for pixel in pixels if len(set(pixel[:3])) == 1])

    def test_legend_is_below_even_the_smallest_screen_and_is_opaque(self):
        for what in ("overdraw", "batches", "wireframe", "hits"):
            rows = self.show(what, "1x1")
            self.assertEqual(len(rows[0]), 640)
            self.assertEqual({pixel[3] for row in rows for pixel in row}, {255})
            self.assertGreater(sum(min(pixel) > 200 for row in rows[1:] for pixel in row), 300, what)

    def test_overdraw_and_batches_colour_each_layer(self):
        for what in ("overdraw", "batches"):
            rows = self.show(what)
            self.assert_told_apart(rows[10][30], rows[10][70], rows[30][70])
            self.assert_grey(rows[10][90])

    def test_batches_put_one_box_round_a_text_of_several_items(self):
        label = {"name": "Label", "size_delta": [300, 60], "text": {"text": "HHH<material=edge>...", "font_size": 48}}
        self.write("a.json", {"materials": {"edge": {"outline_width": 0.1}},
                              "root": {"name": "Canvas", "children": [label]}})
        rows = [row[:400] for row in self.show("batches", "400x100")[:100]]
        right = max(x for row in rows for x, pixel in enumerate(row) if pixel != rows[0][0])
        # The right side is as tall as a capital, not only as the dots next to it.
        self.assertGreater(sum(row[right] != rows[0][0] for row in rows), 32)

    def test_wireframe_has_edges_and_diagonals(self):
        rows = self.show("wireframe")
        self.assert_told_apart(rows[10][0])
        self.assertIn(rows[10][0], rows[30][17:23])
        self.assert_grey(rows[10][10])

    def test_hits_stop_at_the_mask(self):
        rows = self.show("hits")
        self.assert_told_apart(rows[10][30], rows[10][70], rows[30][70])
        self.assertEqual(len(set(rows[36][60:75])), 1)
        self.assertEqual(len(set(rows[10][60:75])), 2)
        self.assert_grey(rows[30][90])

    def test_unknown_diagram_is_refused(self):
        self.assert_refused(["render", "a.json", "--show", "depth", "-o", "a.png"], "batches, wireframe or hits")


if __name__ == "__main__":
    unittest.main()
