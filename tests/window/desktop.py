"""An X server of the test's own, programs on it, and xdotool to work them. Every wait is for a condition."""
import json
import os
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PATIENCE = 60


def box(name, x, y, width, height, color, **more):
    """A scene's node, placed in pixels from the top-left corner of its parent."""
    return {"name": name, "anchor_min": [0, 1], "anchor_max": [0, 1], "pivot": [0, 1], "anchored_position": [x, -y],
            "size_delta": [width, height], "image": {"color": color}, **more}


def scene(*children, **more):
    return json.dumps({"gesso": 1, "root": {"name": "Canvas", "children": children}, **more})


class DesktopTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.log = self.folder / "log.txt"
        self.log.touch()
        self.program = self.window = None
        # The server picks a free display and says which once it is ready. Its screen is a file in the folder, with no
        # cursor drawn in it, and keys do not repeat however long a busy machine holds them.
        server = self.spawn(["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-fbdir", self.folder,
                             "-nolisten", "tcp", "-noreset", "-nocursor", "-r"],
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        with server.stdout:
            display = int(server.stdout.readline())
        # The X and OpenGL libraries keep memory that the leak checker would blame on the program.
        self.environment = {**os.environ, "DISPLAY": f":{display}", "SDL_VIDEODRIVER": "x11", "XMODIFIERS": "@im=none",
                            "SDL_VIDEO_X11_SCALING_FACTOR": "1", "ASAN_OPTIONS": "detect_leaks=0", "LC_ALL": "C.UTF-8"}
        self.xdotool("mousemove", 0, 0)

    def spawn(self, words, **options):
        process = subprocess.Popen(words, cwd=self.folder, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def start(self, *words, **variables):
        with self.log.open("ab") as log:
            self.program = self.spawn(words, env={**self.environment, **variables}, stdout=log, stderr=log)

    def find_window(self):
        found = self.xdotool("search", "--onlyvisible", "--name", ".", check=False).split()
        self.window = found[0] if found else None
        return self.window

    def focus(self, x, y, color):
        """Takes the window that has drawn this colour: SDL may have made and replaced others while starting."""
        self.wait_until(lambda: self.find_window() and self.pixel(x, y) == color, "the window")
        self.xdotool("windowfocus", "--sync", self.window)

    def quit(self):
        """SDL turns the signal into its quit event."""
        self.program.terminate()
        self.assertEqual(self.program.wait(PATIENCE), 0, self.log.read_text())

    def xdotool(self, *words, check=True):
        return subprocess.run(["xdotool", *map(str, words)], env=self.environment, capture_output=True, text=True,
                              check=check, timeout=PATIENCE).stdout.strip()

    def point(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y)

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool("click", button)

    def geometry(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window, check=False).splitlines()
        return {key: int(value) for key, value in (line.split("=") for line in lines)}

    def pixels(self, x, y, width, height):
        """Part of the window as "#rrggbb" colours, read from the screen, which is an XWD file."""
        place, found = self.geometry(), []
        with (self.folder / "Xvfb_screen0").open("rb") as screen:
            header = struct.unpack(">25I", screen.read(100))
            first, stride = header[0] + 12 * header[19], header[12]
            for row in range(y, y + height):
                screen.seek(first + (place.get("Y", 0) + row) * stride + (place.get("X", 0) + x) * 4)
                found += [f"#{value & 0xffffff:06x}" for value in struct.unpack(f"={width}I", screen.read(4 * width))]
        return found

    def pixel(self, x, y):
        return self.pixels(x, y, 1, 1)[0]

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline or self.program.poll() is not None:
                self.fail(f"waited in vain for {what}; the program printed:\n{self.log.read_text()}")
            time.sleep(0.02)

    def wait_for_pixel(self, x, y, color):
        self.wait_until(lambda: self.pixel(x, y) == color, f"{color} at ({x}, {y})")

    def wait_for_output(self, text):
        self.wait_until(lambda: text in self.log.read_text(encoding="utf-8"), repr(text))

    def wait_for_title(self, title):
        self.wait_until(lambda: self.xdotool("getwindowname", self.window) == title, f"the title {title!r}")
