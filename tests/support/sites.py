"""The real site, started as a person would start it."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))
# Without its bytecode, every start would take twice as long as a person's does.
NOT_INHERITED = ("CUBECREATURES_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITE")


def program(name, how_to_get):
    """Its path. Without it the test is skipped, except in CI, where a skip would hide a gap."""
    if path := shutil.which(name):
        return path
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    stop(f"{name} is not on PATH. {how_to_get}")


def eventually(look, seconds=240):
    """The first true answer of `look`. The lab gives way to all other work, so it can be slow."""
    deadline = time.monotonic() + seconds
    while not (answer := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return answer


class Command:
    """One of our commands that runs until it is stopped."""

    def __init__(self, folder, *arguments, command=MANAGE, **environment):
        self.folder, self.arguments, self.command = Path(folder), arguments, command
        self.folder.mkdir(parents=True, exist_ok=True)
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)}
        self.environment = inherited | {
            "CUBECREATURES_DATA": str(self.folder / "data"),
            "CUBECREATURES_SEED": "1",
            **environment,
        }
        self.process = None

    @property
    def output(self):
        return (self.folder / "output.txt").read_text()

    def line(self):
        return [*self.command, *self.arguments]

    def launch(self):
        with (self.folder / "output.txt").open("w") as output:
            self.process = subprocess.Popen(
                self.line(), env=self.environment, cwd=self.folder, stdout=output, stderr=output
            )
        return self

    def ready(self, seconds=120):
        eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, seconds)
        assert self.process.poll() is None, self.output
        return self

    def start(self):
        """Starting again keeps the data, and a site's port."""
        return self.launch().ready()

    def stop(self, how=signal.SIGTERM):
        if self.process:
            self.process.send_signal(how)
            return self.process.wait(30)

    def run(self, *arguments, **environment):
        """Run another command on this site's data."""
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment | environment,
            capture_output=True,
            text=True,
            timeout=300,
        )


class Site(Command):
    port = 0
    preparer = None

    def line(self):
        return [*self.command, "serve", "--port", str(self.port), *self.arguments]

    def ready(self):
        self.port = int(re.search(r"ready at http://127\.0\.0\.1:(\d+)", super().ready().output)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def prepare(self, games):
        """Asks preparing.py, which is kept running since Django takes a second to start."""
        self.preparer = self.preparer or subprocess.Popen(
            [sys.executable, "-m", "tests.support.preparing"],
            env=self.environment | {"DJANGO_SETTINGS_MODULE": "cubecreatures.settings"},
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        print(json.dumps(games), file=self.preparer.stdin, flush=True)
        return json.loads(self.preparer.stdout.readline())

    def stop(self, how=signal.SIGTERM):
        if self.preparer:
            self.preparer.communicate()
            self.preparer = None
        return super().stop(how)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One site shared by many tests. Its luck depends on ids, and so on the tests before."""
    shared = Site(tmp_path_factory.mktemp("site")).start()
    yield shared
    shared.stop()
    assert "Traceback" not in shared.output, shared.output


@pytest.fixture
def new_site(tmp_path):
    """Makes a site that has not been started yet."""
    sites = []

    def make(*arguments, **options):
        sites.append(Site(tmp_path / f"site-{len(sites)}", *arguments, **options))
        return sites[-1]

    yield make
    for site in sites:
        site.stop()


@pytest.fixture
def start_site(new_site):
    """Starts a site of the test's own, which plays the same way every time."""
    return lambda *arguments, **options: new_site(*arguments, **options).start()
