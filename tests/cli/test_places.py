"""Files from strangers reach nothing outside their project, unless --allow names the place."""
import os
import subprocess
import unittest
from pathlib import Path

from command import GESSO, UNITY_HEADER, CommandTest

PICTURE = (Path(__file__).parent.parent / "file/pictures/rgba.png").read_bytes()
PLAIN = "gesso: 1\nroot: {name: Plain, image: {}}\n"
SECRET = "gesso: 1\nroot: {name: SECRET, image: {}}\n"
GUID = "a" * 32
ITEM = (UNITY_HEADER + "--- !u!1 &1\nGameObject:\n  m_Component:\n  - component: {fileID: 2}\n  m_Name: SECRET\n"
        "--- !u!224 &2\nRectTransform:\n  m_GameObject: {fileID: 1}\n")
HOLDER = UNITY_HEADER + f"--- !u!1001 &5\nPrefabInstance:\n  m_SourcePrefab: {{fileID: 1, guid: {GUID}}}\n"


class Places(CommandTest):
    """The command runs in repo/, and private/ lies beside it."""

    def setUp(self):
        super().setUp()
        self.private = self.folder / "private"
        self.folder = self.folder / "repo"
        self.folder.mkdir()
        self.git("init", "-q")
        self.write("../private/secret.gesso.yaml", SECRET)
        self.write("../private/art.png", PICTURE)
        self.write("../private/words.yaml", "SECRET: [[SECRET]]\n")
        self.write("../private/Item.prefab", ITEM)
        self.write("../private/Item.prefab.meta", f"guid: {GUID}\n")
        self.write("ui/plain.gesso.yaml", PLAIN)
        self.before = self.private_files()

    def tearDown(self):
        self.assertEqual(self.private_files(), self.before)

    def private_files(self):
        return {path: path.read_bytes() for path in self.private.rglob("*") if path.is_file()}

    def git(self, *words):
        subprocess.run(["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *words], cwd=self.folder,
                       check=True, capture_output=True)

    def link(self, name, target):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).unlink(missing_ok=True)
        (self.folder / name).symlink_to(target)

    def assert_kept_out(self, *words, status=2):
        done = self.gesso(*words, status=status)
        self.assertIn(b"--allow", done.stderr)
        self.assertNotIn(b"SECRET", done.stdout + done.stderr)

    def test_a_scene_names_no_file_outside(self):
        self.link("ui/way", self.private)
        for folder in ["../../private", str(self.private), "way"]:
            for key in ["include: %s/secret.gesso.yaml", "textures: {a: {file: %s/art.png}}",
                        "fonts: {a: {file: %s/art.png}}", "fonts: {a: {tables: %s/words.yaml}}",
                        "fonts: {a: {atlases: [%s/art.png]}}", "textures: {a: {file: %s/absent.png}}"]:
                with self.subTest(key % folder):
                    self.write("ui/a.gesso.yaml", PLAIN + key % folder)
                    self.assert_kept_out("inspect", "ui/a.gesso.yaml")

    def test_every_command_keeps_out_until_it_is_allowed(self):
        self.link("ui/a.gesso.yaml", "../../private/secret.gesso.yaml")
        self.write("steps.yaml", "- frames: 1")
        scene = "ui/a.gesso.yaml"
        for words in [["render", scene, "-o", "a.png"], ["inspect", scene], ["stats", scene], ["lint", "ui"],
                      ["convert", scene, "-o", "a.yaml"], ["replay", scene, "steps.yaml"], ["diff", "/dev/null", scene],
                      ["diff", "/dev/null", scene, "--as", "ui/b.gesso.yaml"],
                      ["gallery", "ui", "-o", "page", "--size", "8x8"]]:
            with self.subTest(words):
                self.assert_kept_out(*words)
                self.assertLess(self.run_gesso(*words, "--allow", "../private").returncode, 2)

    def test_the_repository_is_inside_but_its_git_folder_is_not(self):
        self.write("art/a.png", PICTURE)
        self.link("ui/way", "../art")
        self.write("ui/a.gesso.yaml", PLAIN + "textures: {a: {file: ../art/a.png}, b: {file: way/a.png}}")
        self.gesso("inspect", "ui/a.gesso.yaml")
        self.write("ui/a.gesso.yaml", PLAIN + "include: ../.git/config")
        self.assert_kept_out("inspect", "ui/a.gesso.yaml")

    def test_without_a_repository_a_scene_has_its_folder(self):
        self.write("../loose/a.gesso.yaml", PLAIN + "include: ../private/secret.gesso.yaml")
        self.assert_kept_out("inspect", "../loose/a.gesso.yaml")
        self.gesso("inspect", "../loose/a.gesso.yaml", "--allow", "../private/secret.gesso.yaml")
        self.assert_refused(["inspect", "../loose/a.gesso.yaml", "--allow", "absent"], "no such file or folder")

    def test_an_unpacked_archive_is_known_by_its_licence(self):
        self.write("../source/LICENSE.txt", "")
        self.write("../source/art/a.png", PICTURE)
        self.write("../source/ui/a.gesso.yaml", PLAIN + "textures: {a: {file: ../art/a.png}}")
        self.gesso("inspect", "../source/ui/a.gesso.yaml")

    def test_a_missing_operand_allows_nothing(self):
        self.write("ui/a.gesso.yaml", PLAIN + "include: ../../private/secret.gesso.yaml")
        self.assert_kept_out("lint", "../absent", "ui")

    def test_a_named_folder_that_has_become_a_link_is_not_followed(self):
        self.link("screens", self.private)
        self.assert_kept_out("lint", "screens")
        self.assert_kept_out("lint", ".")
        self.assert_kept_out("inspect", "screens/secret.gesso.yaml", "--project", "screens")

    def test_a_link_of_the_users_own_leads_into_the_repository(self):
        self.link("../shortcut", self.folder)
        self.gesso("inspect", "../shortcut/ui/plain.gesso.yaml")

    def test_a_scene_may_come_through_a_pipe(self):
        done = subprocess.run([GESSO, "inspect", "/dev/stdin"], input=PLAIN.encode(), capture_output=True, check=True)
        self.assertIn(b"Plain", done.stdout)

    def test_unity_finds_no_asset_outside(self):
        self.write("game/ProjectSettings/ProjectVersion.txt", "")
        self.write("game/Assets/Main.prefab", HOLDER)
        words = ["inspect", "-v", "game/Assets/Main.prefab"]
        self.write("game/Packages/manifest.json", {"dependencies": {"a": "file:../../../private"}})
        self.assert_kept_out(*words, status=0)
        self.assertIn(b"SECRET", self.gesso(*words, "--allow", "../private").stdout)
        self.write("game/Packages/manifest.json", {})
        self.link("game/Assets/Shared", self.private)
        self.assert_kept_out(*words, status=0)
        self.link("game/Assets/Item.prefab", self.private / "Item.prefab")
        self.write("game/Assets/Item.prefab.meta", f"guid: {GUID}\n")
        self.assert_kept_out(*words, status=0)

    def test_lint_and_replay_read_their_own_files_inside(self):
        self.link("words.yaml", self.private / "words.yaml")
        for option in ["--config", "--language", "--baseline"]:
            self.assert_kept_out("lint", "ui", option, "words.yaml")
        self.assert_kept_out("replay", "ui/plain.gesso.yaml", "words.yaml")
        self.write(".gesso-lint.yaml", "languages: {de: ../private/words.yaml}")
        self.assert_kept_out("lint", "ui")
        self.link(".gesso-lint.yaml", self.private / "words.yaml")
        self.assert_kept_out("lint", "ui")

    def test_naming_a_settings_file_does_not_open_its_folder_to_screens(self):
        self.write("../settings.yaml", "sizes: [8x8]")
        self.write("ui/a.gesso.yaml", PLAIN + "include: ../../private/secret.gesso.yaml")
        self.assert_kept_out("lint", "ui", "--config", "../settings.yaml")

    def test_git_follows_no_link_outside_in_a_revision_or_the_work_tree(self):
        self.git("add", ".")
        self.git("commit", "-qm", "First")
        self.link("ui/plain.gesso.yaml", "../../private/secret.gesso.yaml")
        self.assert_kept_out("diff", "--git", "HEAD", "-o", "-")
        self.git("commit", "-qam", "Second")
        self.assert_kept_out("diff", "--git", "HEAD~..HEAD", "-o", "-")
        self.assertIn(b"SECRET", self.gesso("diff", "--git", "HEAD~..HEAD", "--allow", "../private", status=1).stdout)

    def test_a_script_writes_only_inside(self):
        self.link("way", self.private)
        words = ["replay", "ui/plain.gesso.yaml", "steps.yaml", "--size", "4x4"]
        for path in ["../private/new.png", self.private / "art.png", "way/new.png", ".git/new.png"]:
            self.write("steps.yaml", f"- screenshot: {path}")
            self.assert_kept_out(*words)
        self.write("../shots/old.png", "")
        self.write("steps.yaml", "- screenshot: ../shots/new.png")
        self.gesso(*words, "--allow", "../shots")
        self.assertTrue((self.folder / "../shots/new.png").is_file())

    def test_outputs_follow_no_planted_link(self):
        scene = "ui/plain.gesso.yaml"
        for name, target, words in [
                ("a.png", "art.png", ["render", scene, "-o", "a.png"]),
                ("out", "", ["render", scene, "-o", "out/a.png"]),
                ("a.html", "art.png", ["diff", "/dev/null", scene, "-o", "a.html"]),
                ("a.json", "art.png", ["lint", "ui", "--write-baseline", "a.json"]),
                ("gesso-assets", "", ["convert", scene, "-o", "a.yaml"]),
                ("page/index.html", "absent.html", ["gallery", "ui", "-o", "page"])]:
            with self.subTest(name):
                self.link(name, self.private / target)
                self.assert_kept_out(*words)
        self.write("build.sh", "make")
        self.link("a.png", "build.sh")
        self.assert_kept_out("render", scene, "-o", "a.png")

    def test_a_gallery_replaces_a_link_in_place_of_a_picture(self):
        words = ["gallery", "ui", "-o", "page", "--size", "8x8"]
        self.gesso(*words)
        picture = next((self.folder / "page").rglob("*.png"))
        self.link(picture, self.private / "words.yaml")
        self.gesso(*words)
        self.assertFalse(os.path.islink(picture))


if __name__ == "__main__":
    unittest.main()
