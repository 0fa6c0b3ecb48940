"""gesso gallery: what it finds and writes, and its page in a browser."""
import json
import os
import re
import unittest

from browser import Browser
from command import UNITY_HEADER, CommandTest, read_png

RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)
STRETCHED = {"anchor_min": [0, 0], "anchor_max": [1, 1], "size_delta": [0, 0]}
SMALL = ["--size", "200x100"]


def box(name, color="#ff0000", **more):
    return {"name": name, "size_delta": [4, 2], "image": {"color": color}, **more}


def scene(*children, **canvas):
    return {"root": {"name": "Canvas", "children": children, **canvas}}


def prefab(active=1, x=0, transform="224 &2\nRectTransform", script="fe87c0e1cc204ed48ad3b37840f39efc"):
    return UNITY_HEADER + f"""--- !u!1 &1
GameObject:
  m_Component:
  - component: {{fileID: 2}}
  - component: {{fileID: 3}}
  m_Name: Icon
  m_IsActive: {active}
--- !u!{transform}:
  m_GameObject: {{fileID: 1}}
  m_Father: {{fileID: 0}}
  m_AnchorMin: {{x: 0.5, y: 0.5}}
  m_AnchorMax: {{x: 0.5, y: 0.5}}
  m_AnchoredPosition: {{x: {x}, y: 0}}
  m_SizeDelta: {{x: 4, y: 2}}
--- !u!114 &3
MonoBehaviour:
  m_GameObject: {{fileID: 1}}
  m_Script: {{fileID: 11500000, guid: {script}, type: 3}}
  m_Color: {{r: 1, g: 0, b: 0, a: 1}}
"""


def variant(guid):
    return UNITY_HEADER + f"""--- !u!1001 &9
PrefabInstance:
  m_Modification:
    m_TransformParent: {{fileID: 0}}
  m_SourcePrefab: {{fileID: 100100000, guid: {guid}, type: 3}}
"""


class GalleryTest(CommandTest):
    def make(self, *words, status=0):
        """The page's screens, by path."""
        self.done = self.gesso("gallery", "game", "-o", "out", *words, status=status)
        page = (self.folder / "out/index.html").read_text()
        return {each["path"]: each for each in json.loads(re.search(r'id="screens">(.*?)</script>', page, re.S)[1])}

    def stored(self, name):
        return (self.folder / "out/gesso-gallery" / name).read_bytes()

    def details(self, screen):
        return json.loads(self.stored(screen["details"]).split(b" = ", 1)[1])

    def count_red(self, shot):
        return sum(row.count(RED) for row in read_png(self.stored(shot["picture"])))


class Finding(GalleryTest):
    def test_only_ui_is_listed_and_only_once(self):
        for name in ["Assets/a.prefab", "Assets/B.PREFAB", "Assets/Library/c.unity", "Library/x.prefab",
                     "Temp/x.prefab", ".git/x.prefab", "Assets/._a.prefab", "Assets/x.prefab.orig"]:
            self.write(f"game/{name}", prefab())
        self.write("game/Assets/crlf.prefab", "\ufeff" + prefab().replace("\n", "\r\n"))
        self.write("game/Assets/rock.prefab", prefab(transform="4 &2\nTransform"))
        for name, digit in [("a", "a"), ("rock", "b")]:
            self.write(f"game/Assets/{name}.prefab.meta", f"guid: {digit * 32}\n")
            self.write(f"game/Assets/{name} variant.prefab", variant(digit * 32))
        self.write("game/d.Gesso.JSON", scene(box("A")))
        self.write("game/package.json", "{}")
        os.symlink("..", self.folder / "game/Assets/loop")
        self.assertEqual(list(self.make(*SMALL)),
                         ["Assets/B.PREFAB", "Assets/Library/c.unity", "Assets/a variant.prefab", "Assets/a.prefab",
                          "Assets/crlf.prefab", "d.Gesso.JSON"])

    def test_bad_files_are_named_and_the_rest_go_on(self):
        bad = {"empty.prefab": ("", "empty"), "binary.unity": (b"\0\1\2", "Force Text"),
               "lfs.prefab": ("version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
               "merge.prefab": (prefab() + "<<<<<<< HEAD\n", "merge conflict"), "x.gesso.yaml": ("root: [", "YAML")}
        for name, (content, _) in bad.items():
            self.write(f"game/{name}", content)
        self.write("game/good.prefab", prefab())
        screens = self.make(*SMALL, status=2)
        for name, (_, cause) in bad.items():
            self.assertIn(cause, screens[name]["error"])
            self.assertRegex(self.done.stderr.decode(), f"game/{name}.*{cause}")
        self.assertEqual(self.count_red(screens["good.prefab"]["shots"][0]), 8)
        self.assertEqual(self.done.stdout, b"out/index.html: 1 screen, and 5 that could not be shown\n")

    def test_a_folder_with_no_ui_is_refused(self):
        self.assert_refused(["gallery", "game", "-o", "out"], "game: there is no such folder")
        self.write("game/rock.prefab", prefab(transform="4 &2\nTransform"))
        self.assert_refused(["gallery", "game", "-o", "out"], "game: it holds no UI")
        self.assertFalse((self.folder / "out").exists())


class Pictures(GalleryTest):
    def test_devices_are_turned_for_an_upright_design(self):
        for name, size in [("wide", [800, 600]), ("tall", [600, 800])]:
            scaler = {"ui_scale_mode": "scale_with_screen_size", "reference_resolution": size}
            self.write(f"game/{name}.gesso.json", scene(box("A"), canvas_scaler=scaler))
        self.assertEqual([([shot["screen"] for shot in each["shots"]], each["usual"]) for each in self.make().values()],
                         [([[1080, 2340], [1536, 2048], [1920, 1080]], 0),
                          ([[2340, 1080], [2048, 1536], [1920, 1080]], 2)])

    def test_a_large_screen_is_what_render_draws_and_its_thumbnail_the_average(self):
        left = {**STRETCHED, "anchor_max": [0, 1], "size_delta": [501, 0], "pivot": [0, 0.5]}
        self.write("game/a.gesso.json", scene(box("A", **left)))
        shot = self.make("--size", "1000x4")["a.gesso.json"]["shots"][0]
        self.assertEqual(self.stored(shot["picture"]),
                         self.gesso("render", "game/a.gesso.json", "--size", "1000x4", "-o", "-").stdout)
        self.assertEqual(read_png(self.stored(shot["thumbnail"])),
                         [[RED] * 250 + [(255, 0, 0, 128)] + [CLEAR] * 249] * 2)

    def test_tiny_hidden_and_distant_things_are_shown_close_up(self):
        self.write("game/tiny.prefab", prefab())
        self.write("game/off.prefab", prefab(active=0))
        self.write("game/far.prefab", prefab(x=9000))
        self.write("game/blank.gesso.json", scene(box("Popup", active=False)))
        for name, screen in self.make(*SMALL).items():
            with self.subTest(name):
                self.assertEqual(self.count_red(screen["shots"][0]), 8)
                self.assertLessEqual(screen["shots"][0]["size"][0], 20)
                self.assertEqual("revealed" in screen, name != "tiny.prefab")
                self.assertEqual((screen["panels"], self.details(screen)["vertices"]), (0, 4))

    def test_hidden_panels_come_largest_first_and_large_ones_at_every_size(self):
        popup = box("Popup", active=False, children=[box("Child")], **STRETCHED)
        self.write("game/a.gesso.json", scene(box("Seen", "#00ff00"), box("Dot", active=False), popup))
        screen = self.make(*SMALL, "--size", "50x50")["a.gesso.json"]
        self.assertEqual(self.count_red(screen["shots"][0]), 0)
        self.assertEqual([(panel["node"], [shot and self.count_red(shot) for shot in panel["shots"]])
                          for panel in self.details(screen)["panels"]],
                         [("Canvas/Popup", [20000, 2500]), ("Canvas/Dot", [8, None])])

    def test_findings_are_those_of_lint_under_its_settings(self):
        self.write("game/a.gesso.json", scene(box("Play", button={}, anchored_position=[100, 0], size_delta=[60, 60])))
        self.assertIn("off-screen", self.make(*SMALL)["a.gesso.json"]["rules"])
        self.write("game/.gesso-lint.yaml", "ignore: [off-screen]\n")
        self.assertNotIn("off-screen", self.make(*SMALL)["a.gesso.json"]["rules"])


class Writing(GalleryTest):
    def setUp(self):
        super().setUp()
        self.write("game/a.gesso.json", scene(box("A")))

    def contents(self):
        return {path: path.read_bytes() for path in (self.folder / "out").rglob("*") if path.is_file()}

    def test_a_rerun_leaves_nothing_stale_and_keeps_what_is_not_its_own(self):
        self.write("out/notes.txt", "mine")
        self.write("out/gesso-gallery/photo.png", "mine")
        self.make(*SMALL)
        first = self.contents()
        self.write("game/b.gesso.json", scene(box("B", "#0000ff")))
        self.make(*SMALL)
        self.assertGreater(len(self.contents()), len(first))
        (self.folder / "game/b.gesso.json").unlink()
        self.write("out/gesso-gallery/0123456789abcdef.png.0.tmp", "")
        self.make(*SMALL)
        self.assertEqual(self.contents(), first)
        self.assertEqual(list(first.values()).count(b"mine"), 2)

    def test_another_page_or_a_file_is_not_replaced(self):
        self.write("out/index.html", "mine")
        self.assert_refused(["gallery", "game", "-o", "out"], "out/index.html: it is not a gallery")
        self.assert_refused(["gallery", "game", "-o", "game/a.gesso.json"], "give -o a folder")
        self.assertEqual(list(self.contents().values()), [b"mine"])

    def test_a_failure_to_write_keeps_the_old_page(self):
        picture = self.make(*SMALL)["a.gesso.json"]["shots"][0]["picture"]
        (self.folder / "out/gesso-gallery" / picture).unlink()
        (self.folder / "out/gesso-gallery" / picture).mkdir()
        before = self.contents()
        self.assert_refused(["gallery", "game", "-o", "out", *SMALL], "cannot be written")
        self.assertEqual(self.contents(), before)


class Page(GalleryTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def open(self, status=0):
        self.make(*SMALL, "--size", "50x50", status=status)
        self.browser.open(self.folder / "out/index.html")

    def tearDown(self):
        self.assertEqual(self.browser.errors, [])
        self.assertEqual([each for each in self.browser.requests if not each.startswith("file:")], [])

    def wait_for(self, condition):
        self.assertTrue(self.browser.evaluate(f"""(async () => {{
            for (let turn = 0; turn < 2000 && !({condition}); turn++) await new Promise(go => setTimeout(go, 10));
            return Boolean({condition});
        }})()"""), condition)

    def search(self, words):
        self.browser.evaluate("search.focus(); search.select()")
        self.browser.type(words)
        return self.browser.texts(".card h2")

    def test_search_filters_and_sizes(self):
        self.write("game/menu.gesso.json", scene(box("Back", **STRETCHED), {"name": "T", "text": {"text": "Écran"}}))
        self.write("game/shop.prefab", prefab(script="c" * 32))
        self.write("game/worn.prefab", "")
        self.open(status=2)
        self.assertEqual(self.browser.texts(".card h2"), ["worn.prefab", "menu.gesso.json", "shop.prefab"])
        self.assertIn("it is empty", self.browser.texts(".card")[0])
        self.wait_for("document.querySelector('.card img').naturalWidth === 200")
        self.browser.click("#devices :last-child")
        self.wait_for("document.querySelector('.card img').naturalWidth === 50")
        for words, found in [("SHOP", ["shop.prefab"]), ("éCRAN back", ["menu.gesso.json"]), ("écran icon", []),
                             ("missing script", ["shop.prefab"])]:
            self.assertEqual(self.search(words), found)
        self.search(" ")
        self.browser.evaluate("filter.value = 'Scenes'; filter.dispatchEvent(new Event('input'))")
        self.assertEqual(self.browser.texts("#count"), ["1 of 3 screens"])

    def test_a_screen_opens_with_its_details_and_names_stay_text(self):
        name = "</script><img src=x onerror=alert(1)><!--"
        file = "a <b> 'q' \"#%é.gesso.json"
        play = box("<i>", button={}, anchored_position=[100, 0], size_delta=[60, 60])
        self.write(f"game/{file}", scene(play, box(name, active=False)))
        self.write("game/z.prefab", prefab(script="c" * 32))
        self.open()
        self.browser.click(".card")
        self.wait_for("document.querySelector('.panels img')")
        self.assertEqual(self.browser.texts("#name"), [file])
        self.assertEqual(self.browser.texts(".panels h4"), [f"{name} inactive"])
        self.assertEqual(self.browser.texts(".stats b")[:3], ["3", "4", "2"])
        self.assertIn("Canvas/<i>", self.browser.texts(".finding td"))
        self.browser.press("ArrowRight")
        self.wait_for("document.querySelector('.notice')")
        self.assertEqual(self.browser.texts(".notice td"), ["c" * 32, "z.prefab:18"])
        self.browser.click("#close")
        self.wait_for("!document.querySelector('dialog').open && location.hash === '#/'")

    def test_cards_are_made_as_they_are_scrolled_to(self):
        for number in range(200):
            self.write(f"game/{number}.gesso.json", scene(box("A")))
        self.open()
        self.assertLess(len(self.browser.texts(".card")), 200)
        self.wait_for("(scrollTo(0, 1e6), document.querySelectorAll('.card').length === 200)")


if __name__ == "__main__":
    unittest.main()
