"""Adds the `photos` extra to the environment of the Python that runs this. Needs only Python.

It never fails: it leaves a note, from which the site says why it can't read photos.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

LOCKS = Path(__file__).resolve().parent / "locks"
NOTE, STAMP = "why-no-photos.txt", "installed-photos"
INSTALLING = "The photo reader is still being downloaded. Reload this page in a few minutes."
FAILED = (
    "The photo reader couldn't be installed. To try again, a grown-up can restart the site with "
    "the internet on, or rebuild its Docker image. The reason was: {}"
)


def begin(python: Path, wait: bool) -> None:
    """Does nothing if it is installed already."""
    stamp = python.parents[1] / STAMP
    if stamp.exists() and stamp.read_text() == fingerprint():
        return
    installer = subprocess.Popen([str(python), __file__], stdin=subprocess.DEVNULL)
    if wait:
        print("Installing the photo reader, which takes a few minutes...", file=sys.stderr)
        installer.wait()


def requirements() -> str:
    """Without the site's own packages, which must not be touched while it runs."""
    own, every = ((LOCKS / f"{name}.txt").read_text().splitlines() for name in ("run", "photos"))
    return "\n".join(line for line in every if line not in own)


def fingerprint() -> str:
    return hashlib.sha256(requirements().encode()).hexdigest()


def install(python: str, folder: Path) -> None:
    note = folder / NOTE
    # A try that was cut short may have left half a package, which pip would take for whole.
    afresh = ["--force-reinstall"] if note.exists() else []
    note.write_text(INSTALLING, "utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        (wanted := Path(scratch, "photos.txt")).write_text(requirements())
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
        error = error_of([python, *pip, "--only-binary=:all:", *afresh, "-r", str(wanted)])
    if error := error or error_of([python, "-c", "import cv2, onnxruntime, rapidocr"]):
        note.write_text(FAILED.format(error), "utf-8")
    else:
        (folder / STAMP).write_text(fingerprint())
        note.unlink()


def error_of(command: list[str]) -> str:
    """Its last words, if it fails. It is stopped if the site is."""
    site = os.getppid()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as process:
        while True:
            try:
                said = process.communicate(timeout=1)[0].strip()
            except subprocess.TimeoutExpired:
                if os.getppid() != site:
                    process.terminate()
                    sys.exit()
            else:
                last = said.rpartition("\n")[2] or f"It ended with code {process.returncode}."
                return last if process.returncode else ""


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    try:
        install(sys.executable, Path(sys.prefix))
    except KeyboardInterrupt:
        pass
    except OSError as error:
        print(FAILED.format(error), file=sys.stderr)
