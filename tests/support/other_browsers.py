"""The system's own Firefox and WebKit, which Playwright can't drive, by WebDriver's commands."""

import contextlib
import http.client
import json
import os
import socket
import subprocess

from tests.support.servers import free_port
from tests.support.sites import eventually, program

_WATCH = """if (!window.faults) {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
}"""
_FIND = """const [selector, words] = arguments;
const found = document.readyState === "complete" && [...document.querySelectorAll(selector)].find(
  (each) => each.getClientRects().length && each.textContent.includes(words));
if (!found) return null;
found.scrollIntoView({block: "center", behavior: "instant"});
const {x, y, width, height} = found.getBoundingClientRect();
return [x + width / 2, y + height / 2];"""


class Browser(contextlib.ExitStack):
    """A context manager. A subclass has `start` and `send`."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def launch(self, *line, stdout=subprocess.DEVNULL, **environment):
        environment = os.environ | {"HOME": str(self.folder)} | environment
        process = subprocess.Popen(line, env=environment, stdout=stdout, stderr=subprocess.DEVNULL)
        self.callback(process.wait, 30)
        self.callback(process.terminate)
        return process

    def connect(self, port):
        def connected():
            with contextlib.suppress(ConnectionError):
                return socket.create_connection(("127.0.0.1", port), 120)

        return self.enter_context(eventually(connected, 120))

    def goto(self, url):
        self.send("Navigate", "url", url=url)

    def run(self, script, *arguments):
        """Also fails if the page's own scripts have failed since the last call."""
        script = f"{_WATCH}; return [(() => {{ {script} }})() ?? null, faults]"
        answer = self.send("ExecuteScript", "execute/sync", script=script, args=arguments)
        value, faults = answer or (None, [])  # There is none while one page gives way to the next.
        assert faults == []
        return value

    def find(self, selector, words=""):
        return eventually(lambda: self.run(_FIND, selector, words), 60)

    def click(self, x, y):
        move = {"type": "pointerMove", "x": int(x), "y": int(y)}
        press = [{"type": type, "button": 0} for type in ("pointerDown", "pointerUp")]
        self._act("pointer", [move, *press])

    def tap(self, selector, words=""):
        self.click(*self.find(selector, words))

    def type(self, text):
        keys = text.replace("\n", "\ue007")
        self._act(
            "key", [{"type": type, "value": k} for k in keys for type in ("keyDown", "keyUp")]
        )

    def _act(self, device, actions):
        self.send(
            "PerformActions",
            "actions",
            actions=[{"type": device, "id": device, "actions": actions}],
        )


class Firefox(Browser):
    def start(self):
        path, port = program("firefox-esr", "Install it: `apt install firefox-esr`."), free_port()
        # With no names looked up, it can't call home.
        settings = {
            "marionette.port": port,
            "network.dns.disabled": "true",
            "ui.prefersReducedMotion": 1,
        }
        lines = (f'user_pref("{name}", {value});' for name, value in settings.items())
        (self.folder / "user.js").write_text("\n".join(lines))
        self.launch(path, "--headless", "--marionette", "--profile", self.folder)
        self.line = self.enter_context(self.connect(port).makefile("rwb"))
        self._receive()
        self.send("NewSession", "")

    def _receive(self):
        size = b"".join(iter(lambda: self.line.read(1) or b":", b":"))
        return json.loads(self.line.read(int(size)))

    def send(self, name, _path, _method=None, **fields):
        message = json.dumps([0, 1, f"WebDriver:{name}", fields]).encode()
        self.line.write(b"%d:%s" % (len(message), message))
        self.line.flush()
        _, _, error, answer = self._receive()
        assert not error or "unloaded" in error["message"], error
        return answer and answer.get("value")


class WebKit(Browser):
    def start(self):
        path = program("WebKitWebDriver", "Install it: `apt install webkit2gtk-driver`.")
        xvfb = program("Xvfb", "Install it: `apt install xvfb`.")
        screen = self.launch(xvfb, "-displayfd", "1", "-screen", "0", "1280x900x24", stdout=-1)
        self.port, self.session = free_port(), "/session"
        display = f":{int(self.enter_context(screen.stdout).readline())}"
        self.launch(
            path, f"--port={self.port}", DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1"
        )
        self.connect(self.port).close()
        self.session += "/" + self.send("NewSession", "", capabilities={})["sessionId"]
        self.callback(self.send, "DeleteSession", "", "DELETE")

    def send(self, _name, path, method="POST", **fields):
        with contextlib.closing(
            http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        ) as line:
            body = json.dumps(fields) if method == "POST" else None
            line.request(method, f"{self.session}/{path}".rstrip("/"), body)
            answer = line.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200 or "unload" in value["message"], value
        return value if answer.status == 200 else None
