"""The page that gesso diff writes, in a browser."""
import unittest

from browser import Browser
from diffing import DiffTest, box, scene

NAME = "<script>alert(1)</script><img src=x onerror=alert(2)><!--"

# The colour that the first picture on the page has at a share of its width, half way down.
COLOR_AT = """(async across => {
    const svg = document.querySelector("svg").cloneNode(true), picture = new Image();
    svg.querySelectorAll("polygon").forEach(outline => outline.remove());
    picture.src = "data:image/svg+xml," + encodeURIComponent(new XMLSerializer().serializeToString(svg));
    await picture.decode();
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return [...pen.getImageData(picture.width * across, picture.height / 2, 1, 1).data];
})"""


class ReportTest(DiffTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        super().setUp()
        for folder, color in (("old", "#ff0000"), ("new", "#0000ff")):
            self.write(f"{folder}/a <b>.gesso.yaml", scene(
                box("Wide", color=color, size_delta=[200, 100]),
                box("Popup", active=False, children=[{"name": "Label", "text": {"text": NAME + color}}])))
        self.write("old/b.gesso.yaml", scene())
        self.write("new/b.gesso.yaml", scene(box("<script></script>")))
        self.write("new/broken.gesso.yaml", "gesso: [")
        self.diff_text("old", "new", "-o", "report.html", status=2)
        self.browser.open(self.folder / "report.html")

    def tearDown(self):
        self.assertEqual(self.browser.errors, [])
        self.assertEqual(self.browser.requests, [(self.folder / "report.html").resolve().as_uri()])

    def color_at(self, across):
        return self.browser.evaluate(f"{COLOR_AT}({across})")

    def test_each_mode_shows_its_pixels(self):
        red, blue = [255, 0, 0, 255], [0, 0, 255, 255]
        self.assertEqual(self.browser.texts("figcaption"), ["Before", "After"])
        for mode, colors in (("before", [red, red]), ("after", [blue, blue]), ("pixels", [[255, 0, 160, 255]] * 2),
                             ("wipe", [red, blue])):
            self.browser.click(f"[value={mode}]")
            self.assertEqual([self.color_at(0.3), self.color_at(0.7)], colors, mode)
        self.browser.click("svg", across=0.9)
        self.assertEqual([self.color_at(0.7), self.color_at(0.95)], [red, blue])

    def test_the_list_highlights_nodes_and_opens_hidden_panels(self):
        self.browser.hover(".node")
        for got, want in zip(self.browser.box("polygon.lit"), self.browser.box("svg")):
            self.assertAlmostEqual(got, want, delta=4)
        self.browser.click(".node:nth-child(2)")
        self.assertEqual(self.browser.texts("#views [aria-current=true]"), ["Popup inactive"])
        self.assertEqual(len(self.browser.texts("polygon.lit")), 2)

    def test_names_stay_text_and_screens_can_be_searched(self):
        self.assertEqual(self.browser.texts("h1"), ["a <b>.gesso.yaml"])
        self.assertEqual(self.browser.texts("ins")[1], f'"{NAME}#0000ff"')
        self.assertIn("broken.gesso.yaml", self.browser.texts("#errors li")[0])
        self.browser.press("j")
        self.assertEqual(self.browser.texts(".node b"), ["<script></script>"])
        self.browser.press("j")
        self.assertIn("could not be loaded", self.browser.texts("#stage")[0])
        self.browser.click("#filter")
        self.browser.type("<SCRIPT>")
        self.assertEqual(self.browser.texts(".screen:not([hidden]) b"), ["b.gesso.yaml"])


if __name__ == "__main__":
    unittest.main()
