"""The first release's source, for the benchmarks that run it beside today's."""

import subprocess
import zipfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "b76dc20"


@contextmanager
def first_release():
    """A folder that holds it, from this checkout's history."""
    line = ["git", "archive", "--format=zip", COMMIT]
    packed = subprocess.check_output(line, cwd=Path(__file__).parents[2])
    with TemporaryDirectory() as folder, zipfile.ZipFile(BytesIO(packed)) as archive:
        archive.extractall(folder)
        yield Path(folder)
