"""A club's server on this computer: our own PostgreSQL and Redis, a site and its workers."""

import contextlib
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg
import redis

from tests.support.sites import Command, Site, eventually, program


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _postgresql_program(name):
    # Debian and Ubuntu keep the server's programs off PATH.
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if installed and not shutil.which(name):
        return installed[-1]
    return program(name, "Install PostgreSQL, for example with `apt install postgresql`.")


class PostgreSQL:
    """A context manager. Unless `durable`, it doesn't wait for the disk."""

    def __init__(self, durable=False):
        self.programs = {name: _postgresql_program(name) for name in ("initdb", "postgres")}
        self.durable, self.port, self.numbers = durable, free_port(), itertools.count()
        # It refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = tempfile.mkdtemp(prefix="cubecreatures-postgresql-")
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=test", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        assert self._launch("initdb", *options, stdout=subprocess.DEVNULL).wait() == 0
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def _launch(self, name, *arguments, **options):
        line = [self.programs[name], "-D", self.folder, *arguments]
        return subprocess.Popen(line, user=self.user, cwd=self.folder, **options)

    def start(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        options += [] if self.durable else ["-F"]
        self.process = self._launch("postgres", *options, stderr=subprocess.DEVNULL)
        eventually(self._answers)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(60)

    def _answers(self):
        assert self.process.poll() is None, "PostgreSQL didn't start."
        with contextlib.suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True

    def url(self, database="postgres"):
        return f"postgres://test:hush-hush@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"site{next(self.numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Redis:
    """A context manager. It keeps nothing, so a restart empties it too."""

    def __init__(self, arguments=("--save", "")):
        path = program("redis-server", "Install it, for example with `apt install redis-server`.")
        port = free_port()
        self.line = [path, *arguments, "--bind", "127.0.0.1", "--port", str(port)]
        self.url = f"redis://127.0.0.1:{port}/0"
        self.client = redis.Redis.from_url(self.url)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        self.process = subprocess.Popen(self.line, stdout=subprocess.DEVNULL)
        eventually(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, "Redis didn't start."
        with contextlib.suppress(redis.ConnectionError):
            return self.client.ping()


class Deployment(contextlib.ExitStack):
    """A context manager for a site: on a server if given a PostgreSQL, else at home."""

    def __init__(self, folder, postgresql=None, processes=1, **options):
        super().__init__()
        self.arguments = () if processes == 1 else ("--processes", str(processes))
        if self.arguments:
            options.setdefault("CUBECREATURES_URL", "http://localhost")
        self.folder, self.postgresql, self.options = Path(folder), postgresql, options
        self.name = "server" if postgresql else "home"

    def __enter__(self):
        with contextlib.ExitStack() as started:
            options = {"CUBECREATURES_DATA": str(self.folder / "data"), **self.options}
            if self.postgresql:
                self.redis = started.enter_context(Redis())
                options["REDIS_URL"] = self.redis.url
                options["DATABASE_URL"] = self.postgresql.new_database()
                self.worker = Command(self.folder / "worker", "worker", **options).launch()
                started.callback(self.worker.stop)
            self.site = Site(self.folder / "site", *self.arguments, **options)
            started.callback(self.site.stop)
            self.site.start()
            # The process in which the bots run.
            self.bots = self.worker.ready() if self.postgresql else self.site
            self.push(started.pop_all())
        return self


def children_of(command):
    return psutil.Process(command.process.pid).children(recursive=True)


def thinkers_of(command):
    thinkers = []
    for child in children_of(command):
        with contextlib.suppress(psutil.Error):
            thinkers += [child] if "spawn_main" in " ".join(child.cmdline()) else []
    return thinkers


def other_web_processes(site):
    listening = []
    for child in children_of(site):
        with contextlib.suppress(psutil.Error):
            listening += [child for line in child.net_connections() if line.status == "LISTEN"]
    return listening


def are_gone(processes):
    """A zombie counts, since a container may have nothing that collects orphans."""
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                return False
    return True
