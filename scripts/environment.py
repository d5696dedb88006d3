"""Sets up .venv with the locked versions, for the scripts beside this file. Needs only Python.

An old Python must be able to read this file, to be told that it is too old.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(lock_name: str) -> None:
    """Does nothing if this lock is installed already."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            f"This needs Python 3.11 or later, and {sys.executable} is {sys.version.split()[0]}. "
            "Get a newer one from https://www.python.org/downloads/ and start this again."
        )
    lock = ROOT / "scripts" / "locks" / f"{lock_name}.txt"
    wanted = hashlib.sha256(lock.read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{lock_name}"
    works = venv_works()
    if works and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv, which takes a minute the first time...", file=sys.stderr)
    if not works or not list(VENV.glob("installed-*")):
        make_venv(clear=not works)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    try:
        for what in (["-r", str(lock)], ["--no-build-isolation", "-e", str(ROOT)]):
            # Standard output is the command's own, and may be a backup or JSON.
            subprocess.run([*pip, "--no-deps", *what], stdout=sys.stderr, check=True)
    except subprocess.CalledProcessError:
        sys.exit("The install failed, for the reason above. It needs the internet once.")
    stamp.write_text(wanted)


def venv_works() -> bool:
    """After an upgrade its Python is gone, or is a newer one that looks for packages elsewhere."""
    look = "import os, sys, sysconfig; sys.exit(not os.path.isdir(sysconfig.get_path('purelib')))"
    try:
        answer = subprocess.run([str(PYTHON), "-I", "-c", look], capture_output=True)
    except OSError:
        return False
    return answer.returncode == 0


def make_venv(clear: bool) -> None:
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt", clear=clear)
    except OSError as error:
        sys.exit(f"{VENV} can't be made: {error.strerror}.")
    except subprocess.CalledProcessError:
        sys.exit("This Python can't set up pip. On Debian or Ubuntu, install python3-venv.")


def run_python(*arguments: str) -> None:
    """Become .venv's Python, so that Ctrl-C and the exit code are its own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no real exec, but it gives Ctrl-C to the child as well.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
