"""Sets up .venv with the locked versions, for the scripts beside this file. Needs only Python."""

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
        sys.exit(f"This needs Python 3.11 or later, and {sys.executable} is older.")
    lock = ROOT / "scripts" / "locks" / f"{lock_name}.txt"
    wanted = hashlib.sha256(lock.read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{lock_name}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv, which takes a minute the first time...", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    try:
        if not PYTHON.exists() or not list(VENV.glob("installed-*")):
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt", clear=not PYTHON.exists())
        subprocess.run([*pip, "--no-deps", "-r", str(lock)], check=True)
        subprocess.run([*pip, "--no-deps", "--no-build-isolation", "-e", str(ROOT)], check=True)
    except subprocess.CalledProcessError:
        sys.exit("The install failed, for the reason above. It needs the internet once.")
    stamp.write_text(wanted)


def run_python(*arguments: str) -> None:
    """Become .venv's Python, so that Ctrl-C and the exit code are its own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no real exec, but it gives Ctrl-C to the child as well.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
