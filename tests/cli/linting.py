"""Small scenes and Unity files for the tests of gesso lint."""
import json

from command import UNITY_HEADER, CommandTest, make_png
from diffing import guid

SCRIPTS = {
    "Image": "fe87c0e1cc204ed48ad3b37840f39efc", "Text": "5f7201a12d95ffc409449d95f23cf332",
    "Button": "4e29b1a8efbd4b44bb3f3716e73f07ff", "Raycaster": "dc42784cf147c0c48a680349fa168899",
    "Mask": "31a19414c41e5ae4aae2af33fee712f6", "Fitter": "3245ec927659c4140ac4f8d17403cc18",
    "Group": "59f8146938fff824cb5fd77236b75775", "Receiver": "9353b7d498b954a06ae1228982925d0b",
    "Scroll": "1aa08ab6e0800fa44ae55d278d1423e3", "Scrollbar": "2a4db7a114972834c8e4117be1d82ba3",
    "Own": guid(77), "Lost": guid(78),
}
CLASSES = {"Canvas": 223, "CanvasRenderer": 222, "Animator": 95}


def plain_png(side, color=(255, 255, 255, 255)):
    return make_png(side, [color * side] * side)


def asset(number, file_id=21300000):
    return f"{{fileID: {file_id}, guid: {guid(number)}, type: 3}}"


def legacy_text(text, best_fit=0):
    font = "{fileID: 10102, guid: 0000000000000000e000000000000000, type: 0}"
    return {"m_FontData": f"{{m_Font: {font}, m_BestFit: {best_fit}}}", "m_Text": text, "m_RaycastTarget": 0}


def rect(number, name, parent=0, x=0, size=(100, 100), active=1, **components):
    """A GameObject with the id `number`, its RectTransform with the next, and then its components."""
    listed = "".join(f"  - component: {{fileID: {number + 1 + i}}}\n" for i in range(len(components) + 1))
    text = (f"--- !u!1 &{number}\nGameObject:\n  m_Component:\n{listed}  m_Name: {name}\n  m_IsActive: {active}\n"
            f"--- !u!224 &{number + 1}\nRectTransform:\n  m_GameObject: {{fileID: {number}}}\n"
            f"  m_Father: {{fileID: {parent and parent + 1}}}\n  m_AnchoredPosition: {{x: {x}, y: 0}}\n"
            f"  m_SizeDelta: {{x: {size[0]}, y: {size[1]}}}\n")
    for i, (kind, fields) in enumerate(components.items()):
        if kind in SCRIPTS:
            fields = {"m_Script": f"{{fileID: 11500000, guid: {SCRIPTS[kind]}, type: 3}}", **fields}
        text += (f"--- !u!{CLASSES.get(kind, 114)} &{number + 2 + i}\n{kind if kind in CLASSES else 'MonoBehaviour'}:\n"
                 f"  m_GameObject: {{fileID: {number}}}\n" + "".join(f"  {key}: {fields[key]}\n" for key in fields))
    return text


def canvas(**components):
    return rect(10, "Canvas", **{"Canvas": {}, "Raycaster": {}, **components})


def instance(number, source, parent, *overrides):
    """Each override is a target's id, a property and a value."""
    changes = "".join(f"\n    - target: {asset(source, target)}\n      propertyPath: {key}\n      value: {value}"
                      for target, key, value in overrides)
    return (f"--- !u!1001 &{number}\nPrefabInstance:\n  m_Modification:\n"
            f"    m_TransformParent: {{fileID: {parent + 1}}}\n    m_Modifications:{changes or ' []'}\n"
            f"  m_SourcePrefab: {asset(source, 100100000)}\n")


def node(name, *children, x=0, size=(100, 100), **components):
    return {"name": name, "anchored_position": [x, 0], "size_delta": size, **components, "children": children}


def button(name, *children, **more):
    return node(name, *children, **{"image": {}, "button": {}, **more})


def scene(*children, root=None, **more):
    return json.dumps({"gesso": 1, **more, "root": {"name": "Canvas", **(root or {}), "children": children}}, indent=1)


class LintTest(CommandTest):
    def write_unity(self, name, *objects, number=None):
        self.write("ProjectSettings/ProjectVersion.txt", "")
        self.write_meta("Own.cs", 77)
        self.write(f"Assets/{name}", UNITY_HEADER + "".join(objects))
        if number:
            self.write_meta(name, number)
        return f"Assets/{name}"

    def write_meta(self, name, number, rest=""):
        self.write(f"Assets/{name}.meta", f"fileFormatVersion: 2\nguid: {guid(number)}\n{rest}")

    def lint(self, *words, status=None):
        """The findings. The status has to be what their severities call for."""
        done = self.run_gesso("lint", "--json", *words)
        self.assertTrue(done.stdout, done.stderr)
        findings = json.loads(done.stdout)["findings"]
        due = int(any(each["severity"] != "note" for each in findings))
        self.assertEqual(done.returncode, due if status is None else status, done.stderr)
        return findings

    def line_of(self, name, text):
        lines = (self.folder / name).read_text().splitlines()
        return next(number for number, line in enumerate(lines, 1) if text in line)
