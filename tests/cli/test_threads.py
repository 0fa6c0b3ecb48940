"""The commands that use every core give what they give on one. This is also run under ThreadSanitizer."""
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from command import GESSO, UNITY_HEADER, CommandTest

ART = Path(__file__).parents[2] / "examples/art/shapes.png"
ITEM, PICTURE = "a" * 32, "b" * 32
IMAGE, TEXT = "fe87c0e1cc204ed48ad3b37840f39efc", "f4688fdb7df04437aeb418b961361dc5"
SIZE = ["--size", "160x120"]


def graphic(first, parent, script, fields):
    return f"""--- !u!1 &{first}
GameObject:
  m_Component: [{{component: {{fileID: {first + 1}}}}}, {{component: {{fileID: {first + 2}}}}}]
  m_Name: Node{first}
  m_IsActive: 1
--- !u!224 &{first + 1}
RectTransform:
  m_GameObject: {{fileID: {first}}}
  m_Father: {{fileID: {parent}}}
  m_SizeDelta: {{x: 60, y: 40}}
--- !u!114 &{first + 2}
MonoBehaviour:
  m_GameObject: {{fileID: {first}}}
  m_Script: {{fileID: 11500000, guid: {script}, type: 3}}
  {fields}
"""


def item(word):
    """Its text needs a font of the system's, which all threads look for."""
    return (UNITY_HEADER + graphic(10, 0, IMAGE, f"m_Sprite: {{fileID: 21300000, guid: {PICTURE}, type: 3}}")
            + graphic(20, 11, TEXT, f'm_text: "{word} \\u0627\\u2603"'))


SCREEN = UNITY_HEADER + f"""--- !u!1001 &9
PrefabInstance:
  m_Modification:
    m_TransformParent: {{fileID: 0}}
  m_SourcePrefab: {{fileID: 100100000, guid: {ITEM}, type: 3}}
"""


@unittest.skipUnless(hasattr(os, "sched_getaffinity") and len(os.sched_getaffinity(0)) > 1, "needs two cores")
class ThreadsTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write_project("game", "Play")

    def write_project(self, name, word):
        self.write(f"{name}/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.1f1\n")
        self.write(f"{name}/Assets/Art.png", ART.read_bytes())
        self.write(f"{name}/Assets/Art.png.meta", f"guid: {PICTURE}\nTextureImporter:\n  serializedVersion: 11\n")
        self.write(f"{name}/Assets/Item.prefab", item(word))
        self.write(f"{name}/Assets/Item.prefab.meta", f"guid: {ITEM}\n")
        for index in range(3):
            self.write(f"{name}/Assets/Screen{index}.prefab", SCREEN)
            self.write(f"{name}/Assets/scene{index}.gesso.yaml",
                       {"root": {"name": "Canvas", "children": [{"name": "A", "text": {"text": word + " \u2603"}}]}})

    def outcome(self, words, cores):
        """The exit status, what was printed, and the pictures that were written."""
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        done = subprocess.run([GESSO, *words], cwd=self.folder, capture_output=True, check=False,
                              preexec_fn=lambda: os.sched_setaffinity(0, cores))
        self.assertIn(done.returncode, (0, 1), done.stderr.decode())
        pictures = {path: path.read_bytes() for path in self.folder.glob("out/**/*.png")}
        return done.returncode, done.stdout, pictures

    def assert_same_on_one_core(self, *words):
        cores = os.sched_getaffinity(0)
        together = self.outcome(words, cores)
        self.assertEqual(together, self.outcome(words, {min(cores)}))
        return together

    def test_gallery(self):
        self.assertGreater(len(self.assert_same_on_one_core("gallery", "game", "-o", "out", *SIZE)[2]), 1)

    def test_lint(self):
        self.assertIn(b"scene2", self.assert_same_on_one_core("lint", "game", *SIZE)[1])

    def test_diff_of_folders(self):
        self.write_project("later", "Quit")
        self.assertIn(b"Screen2", self.assert_same_on_one_core("diff", "game", "later", *SIZE)[1])

    def test_diff_with_git(self):
        author = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
        for words in ["init"], ["add", "."], [*author, "commit", "-m", "A"]:
            subprocess.run(["git", *words], cwd=self.folder, capture_output=True, check=True)
        self.write_project("game", "Quit")
        self.assertIn(b"Screen2", self.assert_same_on_one_core("diff", "--git", "HEAD", *SIZE)[1])


if __name__ == "__main__":
    unittest.main()
