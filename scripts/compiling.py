"""The build hook that compiles the engine and the bots with mypyc, if CUBECREATURES_COMPILE=1.

It works on a copy, and only a wheel gets the result, so nothing compiled ever hides the source.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Only where a game spends its time. Compiled code raises TypeError for a value of the wrong type,
# so whatever reads outside input stays plain, and so does whatever is pickled or subclassed.
MODULES = {
    "games/engine": "attack choices creatures drawing flow layout moves odds pending ruleset"
    " sample snapshot specs start state turns view windows",
    "games/engine/effects": "attacking battlefield declare hands health reactions targets",
    "games/bots": "chances easy features judge normal playing worth",
}
SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

extensions = mypycify(sys.argv[1:], opt_level="2", debug_level="0", group_name="games.compiled")
# A fused multiply and add rounds differently, and a bot would break a tie another way.
flags = [] if sys.platform == "win32" else ["-ffp-contract=off"]
if sys.platform == "linux":
    flags += ["-fno-semantic-interposition", "-fno-plt"]  # Direct calls, inside and out.
for extension in extensions:
    extension.extra_compile_args = extension.extra_compile_args + flags
setup(packages=[], ext_modules=extensions, script_args=["-q", "build_ext", "-b", "compiled"])
"""


def is_wanted() -> bool:
    value = os.environ.get("CUBECREATURES_COMPILE", "")
    if value not in ("", "0", "1"):
        raise ValueError(f"CUBECREATURES_COMPILE must be 1 or 0, not “{value}”.")
    return value == "1"


class CompilingHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return ["mypy>=1.19.1,<1.20", "setuptools"] if is_wanted() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or not is_wanted():
            return
        # Kept on the hook, because the wheel is packed later. It goes when the build exits.
        self.scratch = TemporaryDirectory()
        folder = Path(self.scratch.name)
        for package in ("collection", "games"):
            shutil.copytree(Path(self.root, package), folder / package)
        files = [f"{at}/{name}.py" for at, names in MODULES.items() for name in names.split()]
        if subprocess.run([sys.executable, "-c", SETUP, *files], cwd=folder).returncode:
            raise RuntimeError(
                "The engine didn't compile, for the reason above. It needs a C compiler and "
                "Python's headers. Without CUBECREATURES_COMPILE, it needs neither."
            )
        compiled = folder / "compiled"
        for file in compiled.rglob("*.*"):
            build_data["force_include"][str(file)] = file.relative_to(compiled).as_posix()
        build_data.update(pure_python=False, infer_tag=True)
