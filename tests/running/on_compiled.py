"""Run a module on the compiled engine, in a copy of this checkout. It needs a C compiler.

python -m tests.running.on_compiled pytest tests/games/engine
python -m tests.running.on_compiled tests.benchmarks.engine_speed
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
INSTALL = "pip install --quiet --no-deps --no-build-isolation --upgrade --target"

if __name__ == "__main__":
    environment = os.environ | {"CUBECREATURES_COMPILE": "1", "TEST_COMPILED": "1"}
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, "checkout")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        # Some benchmarks take the first release from the history.
        (copy / ".git").symlink_to(ROOT / ".git")
        for line in ([*INSTALL.split(), copy, ROOT], sys.argv[1:]):
            if code := subprocess.call([sys.executable, "-m", *line], cwd=copy, env=environment):
                sys.exit(code)
