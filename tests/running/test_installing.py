"""The ways to install. They download packages, so they run only with CI=true."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from collection.cards.setfile import built_in_cards
from tests.support.players import Line, Player
from tests.support.sites import ROOT, Command, program

pytestmark = [
    pytest.mark.server,
    pytest.mark.skipif(os.environ.get("CI") != "true", reason="Needs the network: set CI=true."),
]


def run(*line, **options):
    result = subprocess.run(line, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def clone(tmp_path):
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "tests")
    return Path(shutil.copytree(ROOT, tmp_path / "clone", ignore=unwanted))


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """One new environment's `bin`, so that the dependencies are fetched only once."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True, symlinks=True)
    return folder / "bin"


def from_a_wheel(pip, clone):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=clone)
    run(pip, "install", "--no-compile", "-c", ROOT / "scripts/locks/run.txt", *clone.glob("dist/*"))


def from_a_git_url(pip, clone):
    git = program("git", "Install git.")
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*who, "commit", "--no-gpg-sign", "-m", "Test"]):
        run(git, *step, cwd=clone)
    run(pip, "install", "-c", ROOT / "scripts/locks/run.txt", f"git+{clone.as_uri()}")


def compiled_from_a_git_url(pip, clone):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUBECREATURES_COMPILE", "1")
        from_a_git_url(pip, clone)


def as_the_dockerfile_does(pip, clone):
    context = clone / "context"
    (context / "scripts").mkdir(parents=True)
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M):
        (clone / name).rename(context / name)
    dockerfile = (ROOT / "Dockerfile").read_text()
    asked = dict(re.findall(r"^ENV (CUBECREATURES_COMPILE)=(.+)", dockerfile, re.M))
    for step in re.findall(r"^RUN pip (.+)", dockerfile, re.M):
        run(pip, *shlex.split(step), cwd=context, env=os.environ | asked)
    run(pip.with_name("python"), "-c", "import psycopg")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("install", "compiled"),
    [
        (from_a_wheel, False),
        (from_a_git_url, False),
        (compiled_from_a_git_url, True),
        (as_the_dockerfile_does, True),
    ],
)
def test_installed_outside_the_checkout_it_does_the_four_jobs(
    install, compiled, programs, clone, start_site, tmp_path
):
    run(programs / "pip", "uninstall", "--yes", "cubecreatures")
    install(programs / "pip", clone)
    shutil.rmtree(clone)
    simulate = shlex.split("simulate --bots random,random --games 200 --seed 7 --jobs 2 --json")
    apart = os.environ | {"PYTHONPATH": "", "CUBECREATURES_DATA": str(tmp_path / "simulating")}
    report = json.loads(run(programs / "cubecreatures", *simulate, env=apart, cwd=tmp_path))
    assert (report["compiled"], report["decisions"]) == (compiled, 12902)
    site = start_site(command=[programs / "cubecreatures"], PYTHONPATH="")

    for page in ("/", "/cards/017/", "/games/rules/"):
        answer = Line(site).ask(page)
        files = set(re.findall(r'"(/[^"]+\.(?:css|js|svg|webp|png)\b[^"]*)"', answer.body.decode()))
        assert answer.status == 200
        assert any(".css" in file for file in files)
        assert {Line(site).ask(file).status for file in files} == {200}
    player = Player.sign_up(site)
    assert player.call("cards/")["count"] == len(built_in_cards())
    assert player.call("packs/", {"list": "2x 017"})["cards"] == {"017": 2}
    assert player.call("decks/", {"name": "Ours", "starter": True})["legal"]
    assert player.play(player.start_draft("me", "normal"))["status"] == "finished"
    assert player.play(player.start_game("me", "hard"))["status"] == "finished"
    assert site.stop() == 0
    assert "Traceback" not in site.output
    assert "died" not in site.output


@pytest.mark.slow
def test_a_second_run_installs_nothing(clone, tmp_path):
    first = Command(tmp_path, "--port", "0", command=[clone / "scripts/run"]).launch()
    try:
        assert "Installing" in first.ready(seconds=600).output
    finally:
        assert first.stop(signal.SIGINT) == 0
    first.environment["PIP_NO_INDEX"] = "1"
    try:
        assert first.start().output.startswith("Cube Creatures is ready at")
    finally:
        first.stop()
