"""gesso diff --git and git difftool: which screens a change reaches, and where their files are read from."""
import hashlib
import re
import shlex
import unittest
from pathlib import Path

from command import UNITY_HEADER
from diffing import (GREEN, RED, DiffTest, box, changes, guid, instance, node, png, properties, scene,
                     sprite_meta, statuses)

DOT, ICON = "Game/Assets/Art/dot.png", "Game/Assets/UI/Icon.prefab"
OTHER, SETTINGS = "Game/Assets/Screens/Other.prefab", "Game/ProjectSettings/ProjectSettings.asset"
USERS_OF_ICON = {"Icon.prefab": "changed", "Variant.prefab": "changed", "Menu.prefab": "changed"}


class GitTest(DiffTest):
    def setUp(self):
        super().setUp()
        self.write_project()
        self.commit()

    def assert_incomplete(self, *parts, revisions="HEAD"):
        done = self.diff_text("--git", revisions, status=2)
        self.assertNotIn("No change", done.stdout)
        for part in parts:
            self.assertIn(part, done.stderr)

    def test_a_sprite_reaches_screens_through_variants_and_nesting(self):
        self.write(DOT, png(GREEN))
        findings = self.diff("--git", "HEAD", within="Game/Assets/Art")
        self.assertEqual((statuses(findings), findings["compared"]), (USERS_OF_ICON, 3))
        menu = findings["screens"][0]
        self.assertEqual((menu["through"], changes(menu)), ([DOT], [("changed", "Menu/Icon")]))
        self.assertEqual(menu["views"][0]["changed_pixels"], 200)

    def test_a_meta_counts_and_two_revisions_ignore_the_work_tree(self):
        self.write(f"{DOT}.meta", sprite_meta(1, border=1))
        self.commit()
        self.write(ICON, "not what is compared")
        findings = self.diff("--git", "HEAD~..HEAD")
        self.assertEqual(statuses(findings), USERS_OF_ICON)
        self.assertEqual(properties(findings["screens"][0]["nodes"][0]),
                         {"image.sprite.border": ("[0, 0, 0, 0]", "[1, 0, 0, 0]")})

    def test_nothing_in_the_repository_is_written(self):
        def snapshot():
            return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in self.folder.rglob("*")
                    if path.is_file()}
        self.write(DOT, png(RED))
        before = snapshot()
        self.assertEqual(self.diff("--git", "HEAD", status=0)["compared"], 0)
        self.assertEqual(snapshot(), before)

    def test_three_dots_start_from_the_merge_base(self):
        self.git("checkout", "-qb", "topic")
        self.edit(OTHER, "m_Name: Other", "m_Name: Another")
        self.commit()
        self.git("checkout", "-q", "main")
        self.write(DOT, png(GREEN))
        self.commit()
        self.assertEqual(statuses(self.diff("--git", "main...topic")), {"Other.prefab": "changed"})
        self.assertEqual(len(self.diff("--git", "main..topic")["screens"]), 4)

    def test_screens_are_renamed_added_and_removed(self):
        self.write("first.gesso.yaml", scene(box("A"), box("B", 30)))
        self.commit()
        for ending in ("", ".meta"):
            self.git("mv", OTHER + ending, "Game/Assets/Moved.prefab" + ending)
            self.git("rm", "-q", "Game/Assets/Screens/Menu.prefab" + ending)
        self.write_prefab("Game/Assets/Fresh.prefab", 6, node(100, "Fresh"))
        self.write_prefab("Game/Assets/Rock.prefab", 7, "--- !u!1 &1\nGameObject:\n  m_Name: Rock\n")
        self.git("rm", "-q", "first.gesso.yaml")
        self.write("second.gesso.yaml", scene(box("A"), box("B", 40)))
        findings = self.diff("--git", "HEAD")
        self.assertEqual(statuses(findings), {"Fresh.prefab": "added", "Moved.prefab": "renamed",
                                              "Menu.prefab": "removed", "second.gesso.yaml": "changed"})
        self.assertEqual(findings["screens"][-1]["old_file"], "first.gesso.yaml")

    def test_settings_load_every_screen_only_for_the_colour_space(self):
        self.edit(SETTINGS, "bundleVersion: 1", "bundleVersion: 2")
        self.assertEqual(self.diff("--git", "HEAD", status=0)["compared"], 0)
        self.edit(SETTINGS, "m_ActiveColorSpace: 0", "m_ActiveColorSpace: 1")
        self.assertEqual(self.diff("--git", "HEAD", status=0)["compared"], 4)

    def test_scenes_are_reached_through_included_scenes_pictures_and_links(self):
        self.write("ui/art/a.png", png(RED))
        (self.folder / "ui/link").symlink_to("art")
        self.write("ui/parts/card.yaml", scene({"name": "Face", "raw_image": {"texture": "a"}},
                                               textures={"a": {"file": "../link/a.png"}}))
        self.write("ui/shop.gesso.yaml", scene({"include": "parts/card.yaml"}))
        self.write("ui/plain.gesso.yaml", scene(box("A")))
        self.commit()
        self.write("ui/art/a.png", png(GREEN))
        findings = self.diff("--git", "HEAD")
        self.assertEqual((statuses(findings), findings["compared"]), ({"shop.gesso.yaml": "changed"}, 1))
        (self.folder / "ui/art/a.png").unlink()
        self.assert_incomplete("a.png")

    def test_odd_paths_stay_paths(self):
        names = ["a b.gesso.yaml", "it's \"so\".gesso.yaml", "-x.gesso.yaml", "*.gesso.yaml", ":!é\n$(x).gesso.yaml"]
        for x in (0, 5):
            for name in names:
                self.write(f"ui/{name}", scene(box("A", x)))
            self.commit()
        for name in names:
            self.assertEqual(statuses(self.diff("--git", "HEAD~", "--", name, within="ui")), {name: "changed"})

    def test_a_path_chooses_screens_or_changes(self):
        self.write(DOT, png(GREEN))
        self.edit(OTHER, "m_Name: Other", "m_Name: Another")
        self.assertEqual(set(statuses(self.diff("--git", "HEAD", "Game/Assets/Screens/"))),
                         {"Menu.prefab", "Other.prefab"})
        self.assertEqual(statuses(self.diff("--git", "HEAD", DOT)), USERS_OF_ICON)

    def test_bad_revisions_and_paths_are_refused(self):
        for words, message in ((["--output=x"], "option"), (["HEAD..-p"], "option"), (["nowhere"], "no revision"),
                               (["HEAD", "typo"], "typo: there is no such"), (["HEAD", ".."], "outside")):
            self.assertIn(message, self.diff_text("--git", *words, status=2).stderr)

    def test_a_dependency_that_went_missing_is_named(self):
        self.git("rm", "-q", DOT)
        self.assert_incomplete("dot.png")
        self.git("rm", "-q", f"{DOT}.meta")
        self.assert_incomplete(guid(1), f"which was {DOT}")

    def test_a_broken_or_conflicted_dependency_is_named(self):
        for name, content in ((DOT, b"\x89PNG\r\n\x1a\n"), (ICON, ""), (SETTINGS, ""),
                              (ICON, UNITY_HEADER + "<<<<<<< HEAD\n" + node(100, "Icon") + "=======\n>>>>>>> x\n"),
                              (f"{OTHER}.meta", f"<<<<<<< HEAD\nguid: {guid(5)}\n=======\n>>>>>>> x\n"),
                              (f"{DOT}.meta", "<<<<<<< HEAD\n" + sprite_meta(1) + "=======\n>>>>>>> x\n")):
            self.write(name, content)
            self.assert_incomplete(Path(name).name)
            self.commit()
            self.git("revert", "--no-edit", "HEAD")
            self.assert_incomplete(Path(name).name, revisions="HEAD~..")

    def test_damage_that_no_screen_reads_is_named(self):
        unused = ("Game/Packages/manifest.json", "Game/ProjectSettings/TagManager.asset", "Game/Assets/a.wav.meta")
        conflict = "<<<<<<< HEAD\n=======\n>>>>>>> x\n"
        for name, content in [(each, conflict) for each in unused] + [(f"{OTHER}.meta", "")]:
            self.write(name, content)
            self.assert_incomplete(name)
            self.git("stash", "-u")

    def test_a_prefab_that_is_cut_short_between_objects_is_named(self):
        self.write_prefab(OTHER, 5, node(300, "Other", children=[400]), node(400, "Last", 300))
        self.commit()
        self.write_prefab(OTHER, 5, node(300, "Other", children=[400]))
        self.assert_incomplete("Other.prefab:", "missing object: 400")

    def test_a_picture_that_is_not_read_matters_only_when_it_changes(self):
        self.write("Game/Assets/a.tif", b"II*\0 one")
        self.write("Game/Assets/a.tif.meta", sprite_meta(9))
        self.write_prefab(OTHER, 5, node(300, "Other", sprite=9))
        self.commit()
        self.write_prefab(OTHER, 5, node(300, "Other", sprite=9, x=3))
        self.assertEqual(statuses(self.diff("--git", "HEAD")), {"Other.prefab": "changed"})
        self.commit()
        self.write("Game/Assets/a.tif", b"II*\0 two")
        self.assert_incomplete("a.tif")

    def test_a_conflicted_picture_is_named_though_it_has_no_markers(self):
        for branch, color in (("one", GREEN), ("two", (0, 0, 255, 255))):
            self.git("checkout", "-qb", branch, "main")
            self.write(DOT, png(color))
            self.commit()
        self.git("merge", "one", status=1)
        self.assert_incomplete(f"{DOT}: git has a merge conflict")

    def test_what_both_versions_lack_is_a_warning(self):
        self.write_prefab(OTHER, 5, node(300, "Other", sprite=99))
        self.commit()
        self.edit(OTHER, "x: 0, y: 0", "x: 4, y: 0")
        self.assertEqual(self.diff("--git", "HEAD")["warnings"], [f"missing sprite: {guid(99)}"])

    def test_what_both_versions_lack_is_an_error_if_it_may_hide_the_change(self):
        self.write_prefab(OTHER, 5, node(300, "Other"), instance(99, parent=300))
        self.git("rm", "-q", DOT)
        self.commit()
        self.write(f"{DOT}.meta", sprite_meta(1, border=1))
        self.edit(OTHER, "[]\n  m_Source", "[{target: {fileID: 1}, propertyPath: m_Name, value: B}]\n  m_Source")
        self.assert_incomplete("dot.png: there is no such file", f"missing prefab: {guid(99)}")

    def test_ignored_packages_belong_to_every_revision(self):
        self.write(".gitignore", "Library/\n")
        self.write("Game/Library/PackageCache/art/a.png", png(RED))
        self.write("Game/Library/PackageCache/art/a.png.meta", sprite_meta(99))
        self.write_prefab(OTHER, 5, node(300, "Other", sprite=99))
        self.commit()
        self.edit(OTHER, "GameObject:\n", "GameObject:\n  m_Layer: 5\n")
        findings = self.diff("--git", "HEAD", status=0)
        self.assertEqual((findings["compared"], findings["warnings"]), (1, []))

    def test_lfs_pointers_are_read_from_the_store_or_named(self):
        for picture in (png(RED), png(GREEN)):
            digest = hashlib.sha256(picture).hexdigest()
            stored = f".git/lfs/objects/{digest[:2]}/{digest[2:4]}/{digest}"
            self.write(stored, picture)
            self.write(DOT, f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(picture)}\n")
            self.commit()
        self.assertEqual(statuses(self.diff("--git", "HEAD~..HEAD")), USERS_OF_ICON)
        (self.folder / stored).unlink()
        self.assert_incomplete("dot.png: it is a Git LFS pointer", revisions="HEAD~..HEAD")

    def test_a_screen_that_cannot_be_searched_is_named(self):
        self.write(OTHER, f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 9\n")
        self.commit()
        self.write(DOT, png(GREEN))
        self.assert_incomplete("Other.prefab: it is a Git LFS pointer")
        self.write(OTHER, b"\0\0\0\x16 binary")
        self.write("a.gesso.yaml", "root: [")
        self.commit()
        self.write(DOT, png(RED))
        self.assert_incomplete("Other.prefab: it is binary", "a.gesso.yaml")

    def test_submodules_are_read_at_their_commits(self):
        self.git("rm", "-rq", "--cached", "Game/Assets/Art")
        for color in (RED, GREEN):
            self.write(DOT, png(color))
            self.commit(within="Game/Assets/Art")
            self.commit()
        self.assertEqual(statuses(self.diff("--git", "HEAD~..HEAD")), USERS_OF_ICON)
        (self.folder / "Game/Assets/Art/.git").rename(self.folder / ".git/elsewhere")
        self.assert_incomplete("Game/Assets/Art: this submodule has changed", revisions="HEAD~..HEAD")

    def test_the_difftool_set_up_in_the_docs_works(self):
        docs = (Path(__file__).parents[2] / "docs/review.md").read_text()
        self.git(*shlex.split(re.search(r"^git (config difftool\.gesso\.cmd .*)$", docs, re.MULTILINE)[1]))
        self.edit(ICON, "x: 0, y: 0", "x: 4, y: 0")
        self.write("Game/Assets/Code.cs", "class Code {}")
        self.write("new ui/it's.gesso.yaml", scene(box("A")))
        self.git("rm", "-rq", "Game/Assets/Screens")
        self.commit()
        output = self.git("difftool", "-y", "-t", "gesso", "HEAD~", "HEAD", within="Game")
        for line in (f"{ICON}: changed\n  moved      Icon\n", "Variant.prefab: changed", f"{OTHER}: removed",
                     "Menu.prefab: removed", "new ui/it's.gesso.yaml: added"):
            self.assertIn(line, output)
        self.assertNotIn("incomplete", output)


if __name__ == "__main__":
    unittest.main()
