"""gesso render --renderer gl."""
import os
import unittest
from pathlib import Path
from unittest import mock

from command import GESSO, CommandTest, read_png

SCENE = str(Path(__file__).resolve().parents[2] / "examples" / "settings.gesso.yaml")
HAS_EGL = b"eglGetProcAddress" in Path(GESSO).read_bytes()


@unittest.skipUnless(HAS_EGL, "built without EGL")
@mock.patch.dict(os.environ, {"ASAN_OPTIONS": "detect_leaks=0", "DISPLAY": ""})
class OpenGl(CommandTest):
    def assert_same_picture(self, *words):
        soft, gl = (read_png(self.gesso("render", "-o", "-", "--renderer", name, *words).stdout)
                    for name in ("soft", "gl"))
        errors = [[abs(a - b) for a, b in zip(*pair)] for rows in zip(soft, gl) for pair in zip(*rows)]
        self.assertLess(sum(map(sum, errors)) / len(errors) / 4, 0.5)
        self.assertLess(sum(max(error) > 8 for error in errors) / len(errors), 0.001)

    def test_the_example_looks_the_same(self):
        self.assert_same_picture(SCENE, "--size", "320x180")

    def test_faint_colours_keep_their_straight_values(self):
        for space in ("gamma", "linear"):
            self.write("faint.json", {"color_space": space, "root": {"children": [{"image": {"color": "#c0601003"}}]}})
            self.assert_same_picture("faint.json", "--size", "120x120")
            self.assert_same_picture("faint.json", "--size", "120x120", "--background", "#40608080")

    def test_without_a_driver_only_gl_fails(self):
        with mock.patch.dict(os.environ, {"__EGL_VENDOR_LIBRARY_FILENAMES": str(self.folder / "none.json")}):
            self.gesso("render", SCENE, "--size", "32x18", "-o", "soft.png")
            self.assert_refused(["render", SCENE, "--renderer", "gl", "-o", "gl.png"], "--renderer soft")
        self.assertFalse((self.folder / "gl.png").exists())


if __name__ == "__main__":
    unittest.main()
