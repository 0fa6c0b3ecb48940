"""gesso render --node"""
import unittest

from command import CommandTest, read_png

RED, GREEN, BLUE, BLACK = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 255)
STRETCHED = {"anchor_min": [0, 0], "anchor_max": [1, 1], "size_delta": [0, 0]}


def box(name, color, size=(4, 2), **more):
    return {"name": name, "size_delta": size, "image": {"color": color}, **more}


class Node(CommandTest):
    def show(self, path, *children, size="40x20", **canvas):
        self.write("scene.json", {"root": {"name": "Canvas", "children": children, **canvas}})
        return read_png(self.gesso("render", "scene.json", "--size", size, "--node", path, "-o", "-").stdout)

    def test_each_way_of_hiding_is_undone_on_the_node_and_on_an_ancestor(self):
        for hidden in [{}, {"active": False}, {"canvas": {"enabled": False}}, {"canvas_group": {"alpha": 0}},
                       {"scale": [0, 0, 0]}, {"scale": [1, 0]}, {"anchored_position": [500, -300]},
                       {"anchored_position": [-20, 10]}]:
            with self.subTest(hidden):
                self.assertEqual(self.show("Canvas/A", box("A", "#ff0000", **hidden)), [[RED] * 4] * 2)
                parent = {"name": "P", **hidden, "children": [box("A", "#ff0000")]}
                self.assertEqual(self.show("Canvas/P/A", parent), [[RED] * 4] * 2)

    def test_a_shadow_is_whole_and_what_is_behind_stays_and_what_covers_goes(self):
        shadow = [{"shadow": {"effect_color": "#000000", "effect_distance": [1, -1]}}]
        rows = self.show("Canvas/A", box("Back", "#00ff00", (30, 10)), box("A", "#ff0000", effects=shadow),
                         box("Cover", "#0000ff", (30, 10)))
        self.assertEqual(rows, [[RED] * 4 + [GREEN], [RED] * 4 + [BLACK], [GREEN] + [BLACK] * 4])

    def test_another_tab_does_not_show_through_a_hidden_one(self):
        ends = [box("L", "#ff0000", (2, 2), anchored_position=[-2, 0]),
                box("R", "#ff0000", (2, 2), anchored_position=[2, 0])]
        rows = self.show("Canvas/Tab", box("Back", "#00ff00", (30, 10)), box("Other", "#0000ff", (2, 2)),
                         {"name": "Tab", "active": False, "children": ends})
        self.assertEqual(rows, [[RED, RED, GREEN, GREEN, RED, RED]] * 2)

    def test_a_panel_in_view_is_not_moved_for_what_runs_off_the_edge(self):
        panel = box("A", "#ff0000", anchored_position=[18, 0], children=[box("B", "#0000ff", anchored_position=[3, 0])])
        self.assertEqual(self.show("Canvas/A", panel), [[RED, RED, RED, BLUE]] * 2)

    def test_what_is_scrolled_or_clipped_away_is_shown_whole(self):
        content = {"name": "Content", "size_delta": [10, 400],
                   "children": [box("A", "#ff0000", anchored_position=[0, -150])]}
        for view in [{"rect_mask_2d": {}, "scroll_rect": {"content": "Canvas/View/Content"}}, {"rect_mask_2d": {}},
                     {"image": {}, "mask": {"show_mask_graphic": False}}, {"soft_clip": {}}]:
            with self.subTest(view):
                rows = self.show("Canvas/View/Content/A",
                                 {"name": "View", "size_delta": [10, 10], **view, "children": [content]})
                self.assertEqual(rows, [[RED] * 4] * 2)

    def test_a_member_of_a_group_is_moved_onto_the_screen(self):
        group = {"child_control_width": False, "child_control_height": False}
        rows = self.show("Canvas/A", box("Tall", "#00ff00", (4, 90)), box("A", "#ff0000"), vertical_layout_group=group)
        self.assertEqual(rows, [[RED] * 4] * 2)

    def test_a_node_with_no_size_gets_the_one_that_it_asks_for(self):
        cell = {"name": "Cell", "size_delta": [0, 0],
                "layout_element": {"preferred_width": 120, "preferred_height": 30},
                "children": [{**box("Fill", "#ff0000"), **STRETCHED}]}
        self.assertEqual(self.show("Canvas/Cell", cell, size="200x100"), [[RED] * 120] * 30)

    def test_a_node_whose_content_is_all_switched_off_shows_that(self):
        self.assertEqual(self.show("Canvas", box("A", "#ff0000", active=False)), [[RED] * 4] * 2)

    def test_parts_that_a_widget_switches_off_are_shown(self):
        dropdown = {"name": "Pick", "active": False, "dropdown": {"template": "Canvas/Pick/A"},
                    "children": [box("A", "#ff0000", active=False)]}
        self.assertEqual(self.show("Canvas/Pick/A", dropdown), [[RED] * 4] * 2)
        scroll = {"content": "Canvas/View/Content", "vertical_scrollbar": "Canvas/View/Bar",
                  "vertical_scrollbar_visibility": "auto_hide"}
        parts = [{"name": "Content", "size_delta": [1, 1]}, box("Bar", "#ff0000", scrollbar={})]
        self.assertEqual(self.show("Canvas/View/Bar", {"name": "View", "scroll_rect": scroll, "children": parts}),
                         [[RED] * 4] * 2)

    def test_a_transparent_blocker_does_not_widen_the_picture(self):
        blocker = {**box("A", "#00000000"), **STRETCHED, "canvas_renderer": {"cull_transparent_mesh": False}}
        self.assertEqual(self.show("Canvas/A", {**blocker, "children": [box("B", "#ff0000")]}), [[RED] * 4] * 2)

    def test_a_node_that_is_larger_than_the_screen_is_shown_whole_at_its_scale(self):
        tall = {**box("A", "#ff0000"), "anchor_min": [0, 0.5], "anchor_max": [1, 0.5], "size_delta": [5, 30]}
        scaler = {"ui_scale_mode": "scale_with_screen_size", "reference_resolution": [10, 5]}
        self.write("scene.json", {"root": {"name": "Canvas", "canvas_scaler": scaler, "children": [tall]}})
        done = self.gesso("render", "scene.json", "--size", "20x10", "--node", "Canvas/A", "-o", "-")
        self.assertEqual(read_png(done.stdout), [[RED] * 30] * 60)

    def test_a_wrong_path_or_an_empty_node_is_an_error(self):
        self.write("scene.json", {"root": {"name": "Canvas", "children": [{"name": "Empty"}]}})
        self.assert_refused(["render", "scene.json", "--node", "Canvas/Emty", "-o", "a.png"], "Emty")
        self.assert_refused(["render", "scene.json", "--node", "Canvas/Empty", "-o", "a.png"], "draws nothing")
        self.assertFalse((self.folder / "a.png").exists())


if __name__ == "__main__":
    unittest.main()
