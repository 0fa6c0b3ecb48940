"""Small files that ask for too much are refused, with the file and the limit named."""
import os
import unittest
import zlib

from command import CommandTest, make_png, png_chunk


def black_png(side, extra=b""):
    return make_png(side, [bytes((side + 7) // 8)] * side, grey=True, depth=1, extra=extra)


def repeated(node, digits):
    """A node that holds ten to that power of copies, by way of aliases."""
    for level in range(digits):
        node = f"{{children: [&n{level} {node}" + f", *n{level}" * 9 + "]}"
    return node


def unity_image(field):
    return ("%YAML 1.1\n--- !u!1 &1\nGameObject:\n  m_Component: [component: {fileID: 2}, component: {fileID: 3}]\n"
            "--- !u!224 &2\nRectTransform:\n  m_GameObject: {fileID: 1}\n--- !u!114 &3\nMonoBehaviour:\n"
            f"  m_Script: {{fileID: 11500000, guid: fe87c0e1cc204ed48ad3b37840f39efc}}\n  {field}\n")


class Limits(CommandTest):
    def assert_past(self, limit, node="{}", head="", words=("render", "-o", "a.png")):
        self.write("a.yaml", f"gesso: 1\n{head}\nroot: {node}\n")
        message = self.gesso(*words, "a.yaml", status=2).stderr.decode()
        self.assertIn("a.yaml", message)
        self.assertIn(limit, message)

    def test_a_file(self):
        with open(self.folder / "big.png", "wb") as sparse:
            sparse.truncate((512 << 20) + 1)
        self.assert_past("limit of 512 MiB", head="textures: {a: {file: big.png}}")

    def test_a_pipe_is_not_waited_for(self):
        os.mkfifo(self.folder / "pipe.png")
        self.assert_past("no pipe or device", head="textures: {a: {file: pipe.png}}")

    def test_one_picture_and_all_together(self):
        self.write("big.png", black_png(8193))
        self.assert_past("limit of 67,108,864 pixels", head="textures: {a: {file: big.png}}")
        self.write("big.png", black_png(8192))
        five = "textures: {%s}" % ", ".join(f"{name}: {{file: big.png}}" for name in "abcde")
        self.assert_past("limit of 268,435,456 pixels", head=five, words=["inspect"])

    def test_text_in_a_png_is_not_inflated(self):
        self.write("a.png", black_png(1, png_chunk(b"zTXt", b"key\0\0" + zlib.compress(bytes(1 << 20))) * 2000))
        self.write("a.yaml", "textures: {a: {file: a.png}}\nroot: {raw_image: {texture: a}}")
        self.gesso("render", "a.yaml", "--size", "4x4", "-o", "out.png")

    def test_the_reference_resolution(self):
        root = "{canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [8192, 4097]}}"
        self.assert_past("limit of 33,554,432 pixels", root)
        self.gesso("inspect", "a.yaml", "--size", "16384x16384")
        self.gesso("convert", "a.yaml", "-o", "b.yaml")

    def test_layers_to_fill(self):
        layers = repeated('{size_delta: [2000, 2000], image: {color: "#ffffff10"}}', 4)
        self.assert_past("limit of 8,589,934,592 pixels", layers)

    def test_triangles_to_measure(self):
        node = "{size_delta: [4, 20000], image: {}, effects: [%s]}" % ("outline: {}, " * 6)
        self.assert_past("limit of 134,217,728 pixels", node, words=["stats", "--size", "4x16384"])

    def test_effects_on_a_node(self):
        self.assert_past("limit of 256", "{effects: [%s]}" % ("shadow: {}, " * 257))

    def test_styles_that_expand(self):
        styles = 'text_styles: {a: {opening: "%s"}}' % ("<style=a>" * 1000)
        self.assert_past("limit of 8 MiB", "{text: {text: <style=a>}}", styles)

    def test_memory(self):
        lists = ", ".join(f"{{name: L{i}, skin: scroll_rect, children: [name: R], list: "
                          f"{{row_template: C/L{i}/Viewport/Content/R, count: 16000000, measure_rows: true}}}}"
                          for i in range(20))
        self.assert_past("limit of 1024 MiB", f"{{name: C, children: [{lists}]}}")

    def test_a_script(self):
        self.write("a.yaml", "root: {}")
        for steps, limit in [("- frames: 1000000\n- {}", "1,000,000 frames"),
                             ("- screenshot: a.png\n" * 1001, "1,000 screenshots"),
                             ("- {screen: [16384, 16384], screenshot: a.png}", "33,554,432 pixels")]:
            self.write("steps.yaml", steps)
            self.assert_refused(["replay", "a.yaml", "steps.yaml"], "limit of " + limit)

    def test_a_unity_field_of_the_wrong_shape(self):
        for field, message in [("m_Color: red", 'm_Color is "red"'), ("m_Color: [1, 0, 0]", "m_Color is a list"),
                               ("m_Sprite: coin", 'm_Sprite is "coin"'), ("m_FillAmount: {x: 1}", "m_FillAmount is")]:
            self.write("a.prefab", unity_image(field))
            self.assert_refused(["inspect", "a.prefab"], "a.prefab:11: " + message)

    def test_a_unity_file_has_no_aliases(self):
        self.write("a.prefab", unity_image("m_Color: [&a 1, *a]"))
        self.assertIn(b"alias", self.gesso("inspect", "a.prefab").stderr)


if __name__ == "__main__":
    unittest.main()
