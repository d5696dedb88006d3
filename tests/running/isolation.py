"""Tests with a network and disks of their own, which touch nothing of this computer's."""

import functools
import inspect
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.sites import ROOT

UNSHARE = ["unshare", "--map-root-user", "--net", "--mount"]
OUTSIDE = "NETWORK_OUTSIDE_THE_TEST"


def shell(line):
    subprocess.run(["sh", "-ec", line], check=True)


@functools.cache
def _why_not():
    trial = "ip link add name one type veth peer name two; mount -t tmpfs none /tmp"
    try:
        result = subprocess.run([*UNSHARE, "sh", "-ec", trial], capture_output=True, text=True)
    except OSError as error:
        return str(error)
    return result.returncode and result.stderr


def _network():
    return str(Path("/proc/self/ns/net").readlink())


def isolated(test):
    """Runs the test in a second pytest, inside new network and mount namespaces."""
    if OUTSIDE in os.environ:
        assert _network() != os.environ[OUTSIDE]
        shell("ip link set lo up")
        return test

    def outside(tmp_path):
        if reason := _why_not():
            pytest.skip(f"Needs Linux's namespaces, `unshare` and `ip`: {reason}")
        name = f"{inspect.getfile(test)}::{test.__name__}"
        options = ["-q", "-n0", "-p", "no:cacheprovider", f"--basetemp={tmp_path}/inside"]
        result = subprocess.run(
            [*UNSHARE, sys.executable, "-m", "pytest", "--slow", *options, name],
            env=os.environ | {OUTSIDE: _network()},
            cwd=ROOT,
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr

    return outside
