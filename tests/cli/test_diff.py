"""gesso diff on two files or folders: which nodes it lists, and what it says of them."""
import shutil
import unittest

from diffing import GREEN, RED, DiffTest, box, changes, node, png, properties, scene, statuses


def column(*children, width=100):
    return {"name": "List", "size_delta": [width, 90], "children": children,
            "vertical_layout_group": {"child_control_width": True, "child_force_expand_width": True,
                                      "child_control_height": False, "child_force_expand_height": False}}


class SceneTest(DiffTest):
    def compare(self, old, new, status=1):
        self.write("old.gesso.yaml", old)
        self.write("new.gesso.yaml", new)
        screens = self.diff("old.gesso.yaml", "new.gesso.yaml", status=status)["screens"]
        return screens[0] if screens else None

    def test_each_kind_of_change_is_one_entry(self):
        screen = self.compare(
            scene(box("Gone", -80, "#000001", children=[box("Part", 1)]), box("Move"), box("Grow", 30), box("Tint", 60),
                  box("Old", -40, "#000002")),
            scene(box("Move", 5), box("Grow", 30, size_delta=[30, 10]), box("Tint", 60, "#ff000080"),
                  box("New", -40, "#000002"), box("Fresh", 80)))
        self.assertEqual(changes(screen), [("removed", "Canvas/Gone"), ("moved", "Canvas/Move"),
                                           ("resized", "Canvas/Grow"), ("changed", "Canvas/Tint"),
                                           ("renamed", "Canvas/New"), ("added", "Canvas/Fresh")])
        self.assertEqual([properties(each) for each in screen["nodes"]], [
            {}, {"anchored_position": ("[0, 0]", "[5, 0]")}, {"size": ("[20, 10]", "[30, 10]")},
            {"image.color": ("#ffffff", "#ff000080")}, {"name": ('"Old"', '"New"')}, {}])
        self.assertEqual(screen["nodes"][0]["descendants"], 1)
        self.assertEqual(screen["nodes"][1]["corners"], [[95, 55], [95, 45], [115, 45], [115, 55]])

    def test_text_names_the_nodes_and_counts_the_pixels(self):
        self.compare(scene(box("A\n", children=[box("B")])), scene(box("A\n", 5.0, children=[box("B")])))
        self.assertEqual(self.diff_text("old.gesso.yaml", "new.gesso.yaml").stdout,
                         "old.gesso.yaml -> new.gesso.yaml: changed\n"
                         "  moved      Canvas/A\\x0a (with 1 below it)\n"
                         "               anchored_position: [0, 0] -> [5, 0]\n"
                         "  pixels     100 changed at 200x100\n\n"
                         "1 screen differs, of 1 compared\n")

    def test_the_same_screen_written_another_way_is_no_change(self):
        self.write("a.png", png(RED))
        self.write("b.png", png(RED))
        self.assertIsNone(self.compare(
            scene({"name": "A", "raw_image": {"texture": "a"}}, textures={"a": {"file": "a.png"}}),
            scene({"name": "A", "raw_image": {"texture": "b"}, "pivot": [0.5, 0.5]},
                  textures={"unused": {}, "b": {"file": "b.png"}}), status=0))

    def test_moving_one_of_many_siblings_is_one_reorder(self):
        rows = [box(name, 10 * i) for i, name in enumerate("ABCDE")]
        screen = self.compare(scene(*rows), scene(*rows[1:], rows[0]))
        self.assertEqual(changes(screen), [("reordered", "Canvas/A")])
        self.assertEqual(properties(screen["nodes"][0]), {"sibling_index": ("0", "4")})

    def test_a_row_put_among_rows_of_its_name_is_the_one_added(self):
        rows = [box("Row", color=f"#00000{i}") for i in range(3)]
        screen = self.compare(scene(column(rows[0], rows[2])), scene(column(*rows)))
        self.assertEqual(changes(screen), [("added", "Canvas/List/Row[1]"), ("moved", "Canvas/List/Row[2]")])

    def test_a_node_wrapped_in_a_new_parent_is_reparented(self):
        card = box("Card", children=[box("Label")])
        screen = self.compare(scene(card), scene({"name": "Frame", "children": [card]}))
        self.assertEqual(changes(screen), [("added", "Canvas/Frame"), ("reparented", "Canvas/Frame/Card")])

    def test_what_only_follows_its_parent_is_counted_and_not_listed(self):
        rows = [box(name, children=[{"name": "Fill", "anchor_min": [0, 0], "anchor_max": [1, 1]}]) for name in "ABC"]
        screen = self.compare(scene(column(*rows)), scene(column(*rows, width=150)))
        self.assertEqual(changes(screen), [("resized", "Canvas/List")])
        self.assertEqual(screen["nodes"][0]["descendants"], 6)

    def test_components_that_come_and_go_are_listed_with_their_values(self):
        screen = self.compare(scene(box("A", effects=[{"shadow": {}}])),
                              scene(box("A", canvas_group={"alpha": 0.25})))
        self.assertEqual(properties(screen["nodes"][0]),
                         {"shadow": ("{}", None), "canvas_group": (None, "{alpha: 0.25}")})

    def test_only_the_part_of_a_sheet_that_a_sprite_shows_counts(self):
        def sheet(name, *row):
            self.write(name, png(*row))
            return scene(*({"name": side, "image": {"sprite": side}} for side in "LR"),
                         textures={"sheet": {"file": name, "filter": "point"}},
                         sprites={side: {"texture": "sheet", "rect": [x, 0, 1, 1]} for x, side in enumerate("LR")})
        screen = self.compare(sheet("a.png", RED, RED), sheet("b.png", RED, GREEN))
        self.assertEqual(changes(screen), [("changed", "Canvas/R")])
        self.assertEqual(list(properties(screen["nodes"][0])), ["image.sprite.pixels"])

    def test_pixels_that_change_with_no_node_count_even_in_a_hidden_panel(self):
        for active in (True, False):
            panel = box("Panel", color="#000000", active=active, children=[box("Glass", color="#ffffff80")])
            screen = self.compare(scene(panel, color_space="gamma"), scene(panel, color_space="linear"))
            self.assertEqual(screen["nodes"], [])
            self.assertEqual(screen["views"][-1]["changed_pixels"], 200)

    def test_pixels_are_counted_whichever_part_of_the_draw_list_differs(self):
        self.write("a.png", png(RED, GREEN))
        self.write("b.png", png(GREEN, RED))

        def screen(file="a.png", sampling="point", outline="#ff0000", border="#ff0000", soft=0, scale=2, alpha=1):
            return scene({"name": "A", "anchored_position": [-60, 0], "size_delta": [20, 20], "scale": [scale, 2],
                          "raw_image": {"texture": "t"}, "canvas_group": {"alpha": alpha}},
                         {"name": "B", "size_delta": [40, 50], "text": {"text": "O", "material": "m"}},
                         {"name": "C", "anchored_position": [60, 0], "size_delta": [30, 30],
                          "rect_mask_2d": {"softness": [soft, 0]},
                          "children": [{"size_delta": [30, 30], "box": {"border": {"width": 4, "color": border}}}]},
                         textures={"t": {"file": file, "filter": sampling}},
                         materials={"m": {"outline_width": 0.3, "outline_color": outline}})
        for change in ({"file": "b.png"}, {"sampling": "bilinear"}, {"outline": "#00ff00"}, {"border": "#00ff00"},
                       {"soft": 20}, {"scale": -2}, {"alpha": 0.5}):
            with self.subTest(change):
                self.assertGreater(self.compare(screen(), screen(**change))["views"][0]["changed_pixels"], 0)

    def test_a_change_in_a_switched_off_panel_gets_a_view(self):
        screen = self.compare(*(scene(box("Popup", active=False, children=[box("Ok", color=color)]))
                                for color in ("#ff0000", "#00ff00")))
        self.assertEqual([(view["panel"], view["changed_pixels"]) for view in screen["views"]],
                         [(None, 0), ("Canvas/Popup", 200)])
        self.assertEqual(screen["nodes"][0]["view"], 1)

    def test_stale_places_in_a_switched_off_group_are_no_change(self):
        self.compare(*(scene({**column(box("Row", x)), "active": False}) for x in (0, 33)), status=0)

    def test_a_missing_or_broken_file_is_named(self):
        self.write("good.gesso.yaml", scene())
        self.write("bad.gesso.yaml", "<<<<<<< HEAD\ngesso: 1\n=======\n")
        for old, new, name in (("good", "absent", "absent"), ("bad", "good", "bad"), ("bad", "bad", "bad")):
            done = self.diff_text(f"{old}.gesso.yaml", f"{new}.gesso.yaml", status=2)
            self.assertIn(f"{name}.gesso.yaml", done.stderr)
            self.assertNotIn("No change", done.stdout)

    def test_slips_are_refused(self):
        self.write("a.gesso.yaml", scene())
        self.assert_refused(["diff", "a.gesso.yaml"], "two files")
        self.assert_refused(["diff", "a.gesso.yaml", "."], ". is a folder and a.gesso.yaml is not")
        self.assert_refused(["diff", "a.gesso.yaml", "a.gesso.yaml", "-o", "a.gesso.yaml"], ".html")


class UnityTest(DiffTest):
    def test_ids_follow_a_node_through_any_change(self):
        self.write_prefab("a.prefab", 1, node(100, "Top", children=[200, 300, 400]), node(200, "A", 100),
                          node(300, "B", 100), node(400, "Gone", 100))
        self.write_prefab("b.prefab", 1, node(100, "Top", children=[300, 500]), node(200, "Z", 300, x=7),
                          node(300, "B", 100, children=[200]), node(500, "Twin", 100))
        self.assertEqual(changes(self.diff("a.prefab", "b.prefab")["screens"][0]),
                         [("removed", "Top/Gone"), ("renamed reparented moved", "Top/B/Z"), ("added", "Top/Twin")])

    def test_a_copy_from_outside_the_project_finds_its_sprites(self):
        self.write_project()
        shutil.copy(self.folder / "Game/Assets/UI/Icon.prefab", self.folder / "copy")
        self.assertEqual(self.diff("copy", "Game/Assets/UI/Icon.prefab", status=0)["warnings"], [])

    def test_a_scene_is_not_taken_for_a_copy_of_a_prefab(self):
        self.write_project()
        self.write("other.gesso.yaml", scene(box("A")))
        self.assertEqual(self.diff("Game/Assets/UI/Icon.prefab", "other.gesso.yaml")["errors"], [])

    def test_folders_are_compared_through_what_their_screens_use(self):
        self.write_project("a")
        self.write_project("b")
        self.assertEqual(self.diff("a", "b", status=0)["compared"], 0)
        self.write("b/Assets/Art/dot.png", png(GREEN))
        self.assertEqual(set(statuses(self.diff("a", "b"))), {"Icon.prefab", "Variant.prefab", "Menu.prefab"})
        self.assertEqual(statuses(self.diff("a/Assets", "b/Assets"))["Icon.prefab"], "changed")
        for root in "ab":
            self.write(f"{root}/Assets/UI.meta", "")
        self.assertEqual(set(statuses(self.diff("a/Assets/UI", "b/Assets/UI"))), {"Icon.prefab", "Variant.prefab"})


if __name__ == "__main__":
    unittest.main()
