"""The `skin` key of scenes."""
import unittest

from command import CommandTest


class SkinTest(CommandTest):
    def sizes(self, children):
        self.write("scene.yaml", "root: {name: C, theme: {font_size: 36}, children: [%s]}" % children)
        return {node["path"]: node["rect"][2:] for node in self.inspect("scene.yaml")["nodes"][1:]}

    def test_a_component_alone_stays_bare(self):
        self.assertEqual(self.sizes("{name: A, button: {}}, {name: B, dropdown: {}}"),
                         {"C/A": [100, 100], "C/B": [100, 100]})

    def test_the_skin_follows_the_theme_and_the_component_and_yields_to_other_keys(self):
        sizes = self.sizes("""
            {name: A, skin: slider, slider: {direction: bottom_to_top}, theme: {accent_color: "#ff0000"}},
            {name: B, size_delta: [300, 50], skin: button, label: Play},
            {name: L, skin: scroll_rect, scroll_rect: {inertia: false}, children: [{name: R, skin: button}]}""")
        self.assertEqual(sizes["C/A"], [64, 440])
        self.assertEqual(sizes["C/B"], [300, 50])
        self.assertEqual(sizes["C/L/Viewport/Content/R"], [628, 80])

    def test_mistakes_are_named(self):
        for node, message in [("skin: buton", "did you mean 'button'?"), ("label: Play", "add 'skin: label'"),
                              ("dropdown: {options: [{txt: a}]}", "unknown key 'txt' in an option")]:
            self.write("bad.yaml", "root: {%s}" % node)
            self.assert_refused(["inspect", "bad.yaml"], message)


if __name__ == "__main__":
    unittest.main()
