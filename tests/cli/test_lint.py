"""gesso lint as a command: places, formats, settings, baselines and bad input."""
import json
import unittest

from command import UNITY_HEADER
from linting import LintTest, asset, button, canvas, instance, legacy_text, node, rect, scene

FIT = legacy_text("Go", best_fit=1)


def mask(name, x=0):
    return node(name, x=x, image={"raycast_target": False}, mask={})


def places(findings):
    return [(each["rule"], each["file"], each["line"], each["node"]) for each in findings]


def nodes(findings):
    return [each["node"] for each in findings]


class Places(LintTest):
    def setUp(self):
        super().setUp()
        self.card = self.write_unity("Card.prefab", rect(10, "Card", Image={}, Button={}),
                                     rect(20, "Label", 10, Text=FIT),
                                     number=1)

    def test_a_nested_prefab_is_reported_once_in_its_own_file(self):
        self.write_unity("Row.prefab", rect(10, "Row"), instance(100, 1, 10), number=2)
        for name in "A.unity", "B.unity":
            self.write_unity(name, canvas(), instance(100, 1, 10, (10, "m_Name", "Renamed")), instance(200, 2, 10))
        line = self.line_of(self.card, "&20")
        self.assertEqual(places(self.lint(".", self.card, "--only", "costly-text")),
                         [("costly-text", self.card, line, "Card/Label")])
        self.assertEqual(places(self.lint("Assets/B.unity", "--only", "costly-text")),
                         [("costly-text", self.card, line, "Canvas/Renamed/Label")])

    def test_what_an_instance_causes_is_reported_at_the_instance(self):
        menu = self.write_unity("Menu.unity", canvas(), instance(100, 1, 10, (11, "m_AnchoredPosition.x", 5000)),
                                instance(200, 1, 10, (22, "m_Text", "far too long " * 40)))
        self.assertEqual(places(self.lint(".", "--ignore", "costly-text")),
                         [("off-screen", menu, self.line_of(menu, "&100"), "Canvas/Card"),
                          ("text-overflow", menu, self.line_of(menu, "far too"), "Canvas/Card[1]/Label")])

    def test_an_included_scene_is_reported_once_in_its_own_file(self):
        self.write("ui/part.gesso.json", {"gesso": 1, "root": node("Part", mask("Hole"))})
        for name in "ab":
            self.write(f"ui/{name}.gesso.json",
                       scene(*[{"include": "part.gesso.json", "name": name + each} for each in "12"]))
        self.assertEqual(places(self.lint("ui")), [("rectangular-mask", "ui/part.gesso.json", 1, "Part/Hole")])

    def test_an_override_in_an_included_scene_is_reported_where_it_is_written(self):
        self.write("ui/part.yaml", {"gesso": 1, "root": node("Part", node("Label", text={"text": "Go"}))})
        self.write("ui/a.gesso.json",
                   scene({"include": "part.yaml", "overrides": {"Label": {"text": {"text": "\u4f60"}}}}))
        self.assertEqual(places(self.lint("ui", "--only", "missing-glyph")),
                         [("missing-glyph", "ui/a.gesso.json", self.line_of("ui/a.gesso.json", "u4f60"),
                           "Canvas/Part/Label")])

    def test_a_broken_picture_is_named(self):
        self.write("Assets/cut.png", b"\x89PNG")
        self.write_meta("cut.png", 9)
        user = self.write_unity("User.prefab", rect(10, "User", Image={"m_Sprite": asset(9)}))
        self.assertIn("cut.png", self.gesso("lint", user, status=2).stderr.decode())

    def test_a_baseline_outlasts_renaming_and_new_lines_in_unity_files(self):
        self.gesso("lint", ".", "--write-baseline", "known.json")
        self.write_unity("Card.prefab", rect(30, "New", 10, Text=FIT), rect(20, "Title", 10, Text=FIT),
                         rect(10, "Card"))
        self.assertEqual(nodes(self.lint(".", "--baseline", "known.json")), ["Card/New"])

    def test_a_broken_file_is_named_and_the_rest_is_linted(self):
        self.write("Assets/Conflict.prefab",
                   UNITY_HEADER + "<<<<<<< ours\n" + rect(10, "A") + "=======\n>>>>>>> theirs\n")
        self.write_meta("Conflict.prefab", 9)
        user = self.write_unity("User.prefab", rect(10, "User"), instance(100, 9, 10))
        self.assertEqual(nodes(self.lint(".", "absent.prefab", status=2)), ["Card/Label"])
        for path, name in (".", "Conflict.prefab"), (user, "Conflict.prefab"), ("absent.prefab", "absent.prefab"):
            self.assertIn(name, self.gesso("lint", path, status=2).stderr.decode())
        self.assert_refused(["lint", ".", "--write-baseline", "known.json"], "not written")
        run = json.loads(self.gesso("lint", ".", "--format", "sarif", status=2).stdout)["runs"][0]
        self.assertFalse(run["invocations"][0]["executionSuccessful"])


class Command(LintTest):
    def setUp(self):
        super().setUp()
        self.write("ui/a b.gesso.json", scene(mask("One"), node("Panel", mask("Two", 200), mask("Two", 400))))

    def test_text_has_the_place_the_reason_and_the_fix(self):
        self.assertEqual(self.gesso("lint", "ui", "--ignore", "*::Panel/*", status=1).stdout.decode(),
                         f"ui/a b.gesso.json:{self.line_of('ui/a b.gesso.json', 'One') - 1}: warning: Canvas/One: "
                         "its Mask cuts a plain rectangle [rectangular-mask]\n"
                         "    why: It costs two stencil passes and more materials.\n    fix: Use a RectMask2D.\n"
                         "0 errors, 1 warning and 0 notes in 1 screen\n")

    def test_notes_do_not_fail(self):
        self.write("b.yaml", scene(node("Art", image={})))
        self.assertEqual([each["severity"] for each in self.lint("b.yaml", status=0)], ["note"])

    def test_sarif(self):
        self.gesso("lint", "ui", "--format", "sarif", "-o", "out.sarif", status=1)
        log = json.loads((self.folder / "out.sarif").read_text())
        rules, result = log["runs"][0]["tool"]["driver"]["rules"], log["runs"][0]["results"][0]
        self.assertEqual((log["version"], len(rules), result["level"]), ("2.1.0", 23, "warning"))
        self.assertEqual(rules[result["ruleIndex"]]["id"], result["ruleId"])
        self.assertEqual(result["locations"][0]["physicalLocation"],
                         {"artifactLocation": {"uri": "ui/a%20b.gesso.json"},
                          "region": {"startLine": self.lint("ui")[0]["line"]}})
        self.assertIn("Canvas/One", result["message"]["text"])

    def test_silences(self):
        for pattern, left in {"rectangular-mask": 0, "rect*:./ui": 0, "*:a b.gesso.json": 0, "*:other/*": 3,
                              "overdraw": 3,
                              "rectangular-mask::Two[1]": 2, "*:*.json:Canvas/Panel/*": 1, "*::ne": 3}.items():
            with self.subTest(pattern):
                self.assertEqual(len(self.lint("ui", "--ignore", pattern)), left)

    def test_the_configuration_file_and_options_over_it(self):
        self.write("ui/b.gesso.json", scene(button("Far", x=500), node("List", vertical_layout_group={}),
                                            node("Label", size=[100, 45],
                                                 text={"text": "Go", "raycast_target": False})))
        self.write("ui/words/de.yaml", "Go: Auf geht es nun endlich")
        self.write("ui/.gesso-lint.yaml",
                   "\ufeffignore: [rectangular-mask]\r\nsizes: [800x600]\r\nsafe_area: [0, 0, 0, 0]\r\n"
                   "budgets: {layout_depth: 0}\r\nlanguages: {German: words/de.yaml}\r\n")
        self.assertEqual([(each["rule"], each["language"]) for each in self.lint("ui")],
                         [("off-screen", None), ("deep-layout", None), ("text-overflow", "German")])
        self.assertEqual(nodes(self.lint("ui", "--size", "1200x600", "--budget", "layout_depth=1")), ["Canvas/Label"])

    def test_a_baseline_outlasts_reordering_and_counts_namesakes(self):
        self.write("known.json", self.gesso("lint", "ui", "--json", status=1).stdout)
        twos = [mask("Two", 400), mask("Two", 200)]
        self.write("ui/a b.gesso.json", scene(node("First"), node("Panel", node("Two"), *twos), mask("One")))
        self.assertEqual(self.lint("ui", "--baseline", "known.json"), [])
        self.write("ui/a b.gesso.json", scene(node("Panel", *twos, mask("Two", 600)), mask("One"), mask("New", -200)))
        self.assertEqual(nodes(self.lint("ui", "--baseline", "known.json")), ["Canvas/Panel/Two[2]", "Canvas/New"])

    def test_a_baseline_holds_any_name(self):
        name = '<script>"\t\x7f\x85\u2028\ufffe'
        self.write("odd.json", scene(mask(name)))
        self.assertEqual(nodes(self.lint("odd.json")), ["Canvas/" + name])
        self.gesso("lint", "odd.json", "--write-baseline", "known.json")
        self.assertEqual(self.lint("odd.json", "--baseline", "known.json"), [])

    def test_mistakes_are_refused(self):
        self.write("bad.yaml", "\nignor: [overdraw]")
        self.write("empty/readme.txt", "")
        for words, message in ((["--ignore", "overdrew"], "no rule 'overdrew'"),
                               (["--budget", "tiles=many"], "not a number"),
                               (["--budget", "size=1"], "no budget 'size'"),
                               (["--config", "bad.yaml"], "bad.yaml:2: 'ignor'"),
                               (["--baseline", "absent.json"], "absent.json"),
                               (["--baseline", "bad.yaml"], "not a baseline"),
                               (["--language", "bad.yaml"], "bad.yaml:2"), (["--format", "xml"], "sarif"),
                               (["-o", "ui/a b.gesso.json"], "another name")):
            with self.subTest(words):
                self.assert_refused(["lint", "ui", *words], message)
        self.assertIn(b"empty: there is no", self.gesso("lint", "empty", status=2).stderr)

    def test_rules_are_listed(self):
        listed = self.gesso("lint", "--rules").stdout.decode()
        self.assertRegex(listed, r"mask-depth +error")
        self.assertIn("layout_depth=3", listed)


if __name__ == "__main__":
    unittest.main()
