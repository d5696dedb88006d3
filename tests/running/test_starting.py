import os
import shutil
import subprocess
import sys
import venv

import psutil
import pytest

from scripts import environment
from tests.support.sites import MANAGE, ROOT


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """Says whether `install` installed anything. Its .venv is real, but has a pip that is idle."""
    folder, create = tmp_path / ".venv", venv.create

    def create_quickly(folder, with_pip, **options):
        create(folder, **options)
        (packages,) = folder.glob("lib/python*/site-packages")
        (packages / "pip.py").write_text(f"open({str(tmp_path / 'pip ran')!r}, 'w')")

    def install():
        (tmp_path / "pip ran").unlink(missing_ok=True)
        environment.install("run")
        return (tmp_path / "pip ran").exists()

    monkeypatch.setattr(venv, "create", create_quickly)
    monkeypatch.setattr(environment, "VENV", folder)
    monkeypatch.setattr(environment, "PYTHON", folder / "bin/python")
    return install


def test_a_venv_is_rebuilt_when_its_python_has_been_upgraded_or_removed(installs):
    assert [installs(), installs()] == [True, False]
    (packages,) = environment.VENV.glob("lib/python*")
    packages.rename(packages.with_name("python3.1"))
    assert [installs(), installs()] == [True, False]
    environment.PYTHON.unlink()
    environment.PYTHON.symlink_to("gone")
    assert [installs(), installs()] == [True, False]


def test_a_python_that_is_too_old_says_where_to_get_another(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    with pytest.raises(SystemExit, match=r"python\.org/downloads"):
        environment.install("run")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [([], ["serve"]), (["--lan"], ["serve", "--lan"]), (["backup", "a b"], ["backup", "a b"])],
)
def test_the_launcher_serves_or_runs_any_command(tmp_path, typed, meant):
    (scripts := tmp_path / "my games").mkdir()
    for name in ("run", "start-on-mac.command"):
        shutil.copy(ROOT / "scripts" / name, scripts)
    stand_in = (
        "import pathlib\nROOT = PYTHON = pathlib.Path()\ninstall = str\n"
        "run_python = lambda *a: print(a)"
    )
    (scripts / "environment.py").write_text(stand_in)
    (scripts / "extra.py").write_text("begin = lambda python, wait: None")
    path = {"PATH": f"{sys.prefix}/bin:{os.environ['PATH']}"}
    said = subprocess.check_output([scripts / "start-on-mac.command", *typed], env=path, text=True)
    assert said == f"{('manage.py', *meant)}\n"


def test_serve_raises_a_macs_limit_on_open_files(start_site):
    site = start_site(command=["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *MANAGE])
    assert psutil.Process(site.process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] > 1000
