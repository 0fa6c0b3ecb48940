"""Driving headless Chromium, found on PATH or named by GESSO_CHROMIUM, through its DevTools pipe."""
import base64
import json
import os
import select
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--remote-debugging-pipe"]
PATIENCE_SECONDS = 120


def find_chromium():
    names = [os.environ.get("GESSO_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        raise unittest.SkipTest("Chromium is not installed")
    return program


class Browser:
    """One tab. It takes a second to start, so share it: make it in setUpClass, and addClassCleanup(browser.close).

    Since the last open(), `errors` has the page's exceptions, console errors and dialogs, and `requests` the
    addresses that it asked for, other than data: ones.
    """

    def __init__(self):
        command = [find_chromium(), *FLAGS] + (["--no-sandbox"] if os.geteuid() == 0 else [])
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # Chromium reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *command,
             f"--user-data-dir={self.profile.name}", "about:blank"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.unread, self.last_id, self.session = b"", 0, {}
        self.errors, self.requests, self.loaded = [], [], False
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        self.session = {}
        self.send("Browser.close")
        self.process.communicate(timeout=PATIENCE_SECONDS)
        self.profile.cleanup()

    def send(self, method, **parameters):
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()
        return self.last_id

    def receive(self):
        while b"\0" not in self.unread:
            is_ready = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]
            piece = os.read(self.process.stdout.fileno(), 1 << 20) if is_ready else b""
            assert piece, "Chromium does not answer"
            self.unread += piece
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        self.note(message.get("method"), message.get("params"))
        return message

    def note(self, event, details):
        if event == "Page.loadEventFired":
            self.loaded = True
        elif event == "Network.requestWillBeSent" and not details["request"]["url"].startswith("data:"):
            self.requests.append(details["request"]["url"])
        elif event == "Page.javascriptDialogOpening":
            self.errors.append(details)
            self.send("Page.handleJavaScriptDialog", accept=False)
        elif event == "Runtime.exceptionThrown" or (event == "Runtime.consoleAPICalled" and details["type"] == "error"):
            self.errors.append(details)

    def call(self, method, **parameters):
        wanted = self.send(method, **parameters)
        while (message := self.receive()).get("id") != wanted:
            pass
        assert "error" not in message, message
        return message["result"]

    def open(self, path, width=1280, height=800, dark=False):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])
        self.errors, self.requests, self.loaded = [], [], False
        self.call("Page.navigate", url=Path(path).resolve().as_uri())
        while not self.loaded:
            self.receive()

    def evaluate(self, expression):
        """The value of some JavaScript, or of the promise that it gives."""
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map(e => e.textContent)")

    def box(self, selector):
        """The x, y, width and height in the window of the first match, once it is scrolled into view."""
        return self.evaluate(f"""(e => {{
            e.scrollIntoView({{block: "nearest"}});
            const box = e.getBoundingClientRect();
            return [box.x, box.y, box.width, box.height];
        }})(document.querySelector({json.dumps(selector)}))""")

    def mouse(self, selector, actions, across):
        x, y, width, height = self.box(selector)
        for action in actions:
            self.call("Input.dispatchMouseEvent", type=action, x=x + width * across, y=y + height / 2, clickCount=1,
                      button="none" if action == "mouseMoved" else "left")

    def hover(self, selector, across=0.5):
        self.mouse(selector, ["mouseMoved"], across)

    def click(self, selector, across=0.5):
        self.mouse(selector, ["mouseMoved", "mousePressed", "mouseReleased"], across)

    def type(self, text):
        self.call("Input.insertText", text=text)

    def press(self, key):
        for action in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=action, key=key)

    def screenshot(self):
        """The window, as the bytes of a PNG file."""
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
