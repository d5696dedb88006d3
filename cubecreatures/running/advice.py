"""What a command says when it can't go on. Whoever does just as it says must lose nothing."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from django.core.management.base import CommandError

from cubecreatures.common.storage import Trouble

CAUSES = {
    Trouble.FULL: (
        "The disk is full, or has reached a limit, at {folder}. Your data is safe: leave it "
        "where it is. Free some space by deleting something else, then try again."
    ),
    Trouble.READ_ONLY: (
        "The folder {folder} is read-only, or you have no permission to write there. Your data is "
        "safe: leave it where it is. Make the folder and its files writable, then try again."
    ),
}


class WayOut(NamedTuple):
    what: str
    arguments: tuple[str, ...]


class Stuck(CommandError):
    """Only a person can say how to go on."""

    def __init__(self, problem: str, *ways_out: WayOut) -> None:
        ways = [f"\n\nTo {way.what}:\n    {command_line(*way.arguments)}" for way in ways_out]
        super().__init__(problem + "".join(ways))
        self.problem, self.ways_out = problem, ways_out


def cause_of(error: Exception, trouble: Trouble | None, folder: Path) -> str:
    if trouble in CAUSES:
        return CAUSES[trouble].format(folder=folder)
    return f"{getattr(error, 'strerror', None) or error}."


def command_line(*arguments: str) -> str:
    """One of our commands, ready to paste into this computer's terminal, in any folder."""
    program = Path(sys.argv[0]).absolute()
    script = program.parent / "scripts" / "run"
    if os.name == "nt":
        start = ["py", "-3", str(script)] if script.exists() else ["cubecreatures"]
        return subprocess.list2cmdline([*start, *arguments])
    start = [sys.executable] if program.suffix == ".py" else []
    return shlex.join([*start, str(program), *arguments])
