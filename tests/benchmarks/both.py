"""The first release and today's code, each deployed as its own manual says, side by side."""

import contextlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from tests.benchmarks.release import first_release
from tests.support.servers import Deployment, PostgreSQL
from tests.support.sites import ROOT

RELEASE, TODAY = "The first release", "Today"


@contextlib.contextmanager
def both_deployed(where):
    """Their deployments by name. `where` is `home` or `server`."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgresql = stack.enter_context(PostgreSQL(durable=True)) if where == "server" else None
        deployments = {}
        for name, source in {RELEASE: stack.enter_context(first_release()), TODAY: ROOT}.items():
            options = {"command": (sys.executable, source / "manage.py"), "PYTHONPATH": str(source)}
            if postgresql:
                options["CUBECREATURES_URL"] = "http://localhost"
                options["processes"] = 0 if name == TODAY else 1
            deployments[name] = stack.enter_context(
                Deployment(folder / name, postgresql, **options)
            )
        yield deployments


def inside(site, *arguments):
    """Runs a function of inside.py with that site's own code and data."""
    line = [sys.executable, "-P", Path(__file__).with_name("inside.py"), *map(str, arguments)]
    return json.loads(subprocess.check_output(line, env=site.environment))


def cpu_seconds(deployment):
    """Of all its processes so far, the database's and Redis's aside."""
    parents = {psutil.Process(part.process.pid) for part in (deployment.site, deployment.bots)}
    processes = parents.union(*(parent.children(recursive=True) for parent in parents))
    return sum(sum(process.cpu_times()[:2]) for process in processes)
