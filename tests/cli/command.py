"""Running the command, which the GESSO variable names, in a folder of its own."""
import json
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

GESSO = os.path.abspath(os.environ.get("GESSO", "build/gesso"))
UNITY_HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"


def png_chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def make_png(width, rows, grey=False, depth=8, extra=b""):
    """A PNG of rows of RGBA or grey bytes. The `extra` chunks come before its pixels."""
    header = struct.pack(">IIBBBBB", width, len(rows), depth, 0 if grey else 6, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + bytes(row) for row in rows), 1)
    return (b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", header) + extra + png_chunk(b"IDAT", pixels) +
            png_chunk(b"IEND", b""))


def read_png(data):
    """The rows of an RGBA PNG whose filters are None and Up, as lists of (r, g, b, a)."""
    width, height = struct.unpack(">II", data[16:24])
    packed, at = b"", 8
    while at < len(data):
        size, name = struct.unpack(">I4s", data[at:at + 8])
        end = at + 8 + size
        assert data[end:end + 4] == struct.pack(">I", zlib.crc32(data[at + 4:end]))
        packed += data[at + 8:end] if name == b"IDAT" else b""
        at = end + 4
    raw, step = zlib.decompress(packed), 4 * width + 1
    rows, above = [], bytes(step - 1)
    for start in range(0, height * step, step):
        row = raw[start + 1:start + step]
        above = {0: row, 2: bytes((a + b) % 256 for a, b in zip(row, above))}[raw[start]]
        rows.append(list(struct.iter_unpack("4B", above)))
    return rows


class CommandTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        if isinstance(content, dict):
            content = json.dumps(content)
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def run_gesso(self, *words):
        return subprocess.run([GESSO, *words], cwd=self.folder, capture_output=True, check=False)

    def gesso(self, *words, status=0):
        done = self.run_gesso(*words)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def inspect(self, *words):
        return json.loads(self.gesso("inspect", "--json", *words).stdout.decode())

    def assert_refused(self, words, message):
        done = self.gesso(*words, status=2)
        self.assertIn(message, done.stderr.decode())
        self.assertEqual(done.stdout, b"")
