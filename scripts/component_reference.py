#!/usr/bin/env python3
"""Write the component reference: keys, types and defaults from `gesso schema`, and words from the headers."""
import argparse
import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator

HEADERS = Path(__file__).resolve().parent.parent / "include" / "gesso"
START = """\
# Components

Every component, with its keys in a [scene](scenes.md) and in `gesso_set()`. A key with a dot is nested in a scene:
`padding.left` is `padding: {left: 8}`. Each component also has `enabled`, true by default. Numbers outside a range are
clamped. [Values](scenes.md#values) says how each type is written.

`./dev reference` writes this page from the property tables and the headers' comments.
"""
TYPE_NAMES = {"vector2": "[x, y]", "vector3": "[x, y, z]", "vector4": "four numbers", "color": "colour",
              "node_path": "node", "tween_end": "1 to 4 numbers, or a colour", "scale": "[x, y, z]",
              "rotation": "number, or [x, y, z]"}
# Components whose keys others have too. Only the first named lists them.
SHARED = {"selectable": ("button", "dropdown", "input_field", "scrollbar", "slider", "toggle"),
          "layout_element": ("second_layout_element",), "horizontal_layout_group": ("vertical_layout_group",)}

Schema = dict[str, Any]


@dataclass
class Member:
    type: str
    comment: str


@dataclass
class Struct:
    comment: str
    members: dict[str, Member] = field(default_factory=dict)


def join_comment(lines: str) -> str:
    return " ".join(line.strip().removeprefix("///").strip() for line in lines.splitlines()).strip()


def read_structs(text: str) -> dict[str, Struct]:
    structs = {}
    for above, name, body in re.findall(r"((?:^///.*\n)*)typedef struct (\w+) \{\n((?:.*\n)*?)\}", text, re.M):
        structs[name] = Struct(join_comment(above))
        for before, kind, names, after in re.findall(
                r"((?:^ +///.*\n)*)^ +(?:const )?(\w+) ([^;(/]+);(?: *///< (.*))?", body, re.M):
            for member in re.findall(r"[a-z_]\w*", names):
                structs[name].members[member] = Member(kind, join_comment(before) or after)
    for above, original, name in re.findall(r"((?:^///.*\n)*)typedef (\w+) (\w+);", text, re.M):
        if original in structs:
            structs[name] = Struct(join_comment(above), structs[original].members)
    return structs


def find_comment(structs: dict[str, Struct], struct: Struct, steps: list[str]) -> str | None:
    """None if there is no such field. A key may leave out the name of a struct that it is in."""
    member = struct.members.get(steps[0])
    if member and (len(steps) == 1 or member.type not in structs):
        return member.comment
    if member:
        return find_comment(structs, structs[member.type], steps[1:]) or member.comment
    inner = (find_comment(structs, structs[each.type], steps) for each in struct.members.values()
             if each.type in structs)
    return next((comment for comment in inner if comment is not None), None)


def plain(comment: str, has_range: bool = False) -> str:
    """Without what only C needs, or another column says."""
    sentences = re.split(r"(?<=[.]) +(?=[A-Z0-9`])", comment)
    said = r"(Default ([^ ,]+( [^ ,]+){0,3}|\(.*\))|(Each a|A) gesso_\w+(, or several)?|Start from gesso_.*)\.?"
    said += r"|-?[\d.]+ to [\d.]+\.|At least [\d.]+\." if has_range else ""
    kept = " ".join(sentence for sentence in sentences if not re.fullmatch(said, sentence))
    return re.sub(r"(?<!`)<([^>`]*)>", r"`<\1>`", kept).replace("|", "\\|")


def leaves(schema: Schema, prefix: str = "") -> Iterator[tuple[str, Schema]]:
    for key, value in schema["properties"].items():
        if "." in key:
            continue
        if "properties" in value:
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def describe_type(value: Schema) -> str:
    if "$ref" in value:
        name: str = value["$ref"].split("/")[-1]
        kind = TYPE_NAMES.get(name, name.removesuffix("_name").replace("_", " "))
        return kind + (f", {value['description']}" if "description" in value else "")
    choices = ", ".join(f"`{choice}`" for choice in value.get("anyOf", [value])[0]["enum"])
    return f"any of {choices}" if "anyOf" in value else choices


def describe_default(value: Schema) -> str:
    default = value.get("default", "")
    if default == "":
        return "none"
    if value.get("$ref", "").endswith("/color"):
        channels = [round(channel * 255) for channel in default]
        if all(0 <= byte <= 255 and abs(byte / 255 - channel) < 1e-4 for byte, channel in zip(channels, default)):
            return "`#" + bytes(channels[:3] if channels[3] == 255 else channels).hex() + "`"
    return "`" + json.dumps(default).replace('"', "") + "`"


def component_section(name: str, components: dict[str, Schema], headers: dict[str, str],
                      structs: dict[str, Struct]) -> str:
    lines = [f"\n## {name}\n"]
    struct = Struct("")
    for header, text in headers.items():
        declared = re.search(rf"GESSO_API (\w+) gesso_{name}_default\(", text)
        if declared:
            struct = structs[declared[1]]
            link = f"In C, `{declared[1]}` in [{header}](../include/gesso/{header})."
            lines.append(f"{plain(struct.comment)} {link}\n".lstrip())
        elif above := re.search(rf"((?:^///.*\n)+)GESSO_API .*gesso_{name}_type\(", text, re.M):
            lines.append(plain(join_comment(above[1])) + "\n")
    shared: Schema = {}
    for base, users in SHARED.items():
        if name in users:
            shared = dict(leaves(components[base]))
            lines.append(f"It has the keys of [{base}](#{base}).\n")
    rows = [f"| `{key}` | {describe_type(value)} | {describe_default(value)} | "
            f"{plain(find_comment(structs, struct, key.split('.')) or '', 'description' in value)} |"
            for key, value in leaves(components[name]) if key != "enabled" and value != shared.get(key)]
    if rows:
        lines += ["| key | type | default | meaning |", "| --- | --- | --- | --- |", *rows]
    return "\n".join(lines).rstrip() + "\n"


def reference(gesso: str) -> str:
    definitions = json.loads(subprocess.check_output([gesso, "schema"]))["definitions"]
    components = {name.removeprefix("component."): schema for name, schema in sorted(definitions.items())
                  if name.startswith("component.")}
    headers = {path.name: path.read_text(encoding="utf-8") for path in sorted(HEADERS.glob("*.h"))}
    structs = read_structs("".join(headers.values()))
    index = ",\n".join(f"[{name}](#{name})" for name in components)
    sections = "".join(component_section(name, components, headers, structs) for name in components)
    return f"{START}\n{index}\n{sections}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gesso", help="the command")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    args.output.write_text(reference(args.gesso), encoding="utf-8")


if __name__ == "__main__":
    main()
