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
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

MANAGE = (sys.executable, str(Path(__file__).parents[2] / "manage.py"))


def program(name, how_to_get):
    """Its path. Without it the test is skipped, except in CI, where a skip would hide a gap."""
    if path := shutil.which(name):
        return path
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    stop(f"{name} is not on PATH. {how_to_get}")


def eventually(look, seconds=60):
    """The first true answer of `look`."""
    deadline = time.monotonic() + seconds
    while not (answer := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return answer


class Site:
    def __init__(self, folder, *arguments, command=MANAGE, **environment):
        self.folder, self.arguments, self.command = Path(folder), arguments, command
        self.folder.mkdir(parents=True, exist_ok=True)
        inherited = {k: v for k, v in os.environ.items() if k != "DATABASE_URL"}
        self.environment = inherited | {
            "CUBECREATURES_DATA": str(self.folder / "data"),
            "CUBECREATURES_SEED": "1",
            **environment,
        }
        self.port = 0

    @property
    def output(self):
        return (self.folder / "output.txt").read_text()

    def start(self):
        """Starting again keeps the port and the data."""
        with (self.folder / "output.txt").open("w") as output:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self.arguments],
                env=self.environment,
                cwd=self.folder,
                stdout=output,
                stderr=output,
            )
        eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, 120)
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.output)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(30)

    def run(self, *arguments):
        """Run another command on this site's data."""
        return subprocess.run(
            [*self.command, *arguments], env=self.environment, capture_output=True, text=True
        )

    def call(self, path, body=None, token=None):
        """(status, JSON) from the API. With a body it is a POST."""
        request = Request(
            f"{self.url}/api/v1/{path}",
            data=None if body is None else json.dumps(body).encode(),
            headers={"Content-Type": "application/json"}
            | ({"Authorization": f"Token {token}"} if token else {}),
        )
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
                return response.status, json.load(response)
        except HTTPError as error:
            return error.code, json.load(error)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One site shared by many tests. Its luck depends on ids, and so on the tests before."""
    shared = Site(tmp_path_factory.mktemp("site")).start()
    yield shared
    shared.stop()
    assert "Traceback" not in shared.output, shared.output


@pytest.fixture
def start_site(tmp_path):
    """Starts a site of the test's own, which plays the same way every time."""
    sites = []

    def start(*arguments, **options):
        sites.append(Site(tmp_path / f"site-{len(sites)}", *arguments, **options))
        return sites[-1].start()

    yield start
    for started in sites:
        started.stop()
