"""No container is started: the compose client reads the file, and its commands run as processes."""

import contextlib
import os
import re
import subprocess
import sys
from functools import partial

import pytest
import yaml

from tests.support.players import Player
from tests.support.servers import Redis, free_port
from tests.support.sites import MANAGE, ROOT, Command, Site, eventually, program

pytestmark = pytest.mark.server

PROGRAMS = {"cubecreatures": MANAGE, "python": (sys.executable,)}


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    no_settings = tmp_path_factory.mktemp("compose") / "env"
    no_settings.touch()
    client = program("docker-compose", "Install it, for example with `apt install docker-compose`.")
    result = subprocess.run(
        [client, "--env-file", no_settings, "-f", ROOT / "docker-compose.yml", "config"],
        env={"PATH": os.environ["PATH"], "CUBECREATURES_PORT": str(free_port())},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr) == (0, "")
    return yaml.safe_load(result.stdout)["services"]


def is_healthy(service, folder):
    kind, first, *rest = service["healthcheck"]["test"]
    line = ["sh", "-c", first] if kind == "CMD-SHELL" else [*PROGRAMS[first], *rest]
    return subprocess.run(line, cwd=folder, capture_output=True).returncode == 0


def test_only_the_site_is_published_and_nothing_of_ours_is_root(services):
    assert [name for name, service in services.items() if "ports" in service] == ["site"]
    assert "--lan" in services["site"]["command"]
    assert all("healthcheck" in service for service in services.values())
    assert re.findall(r"^USER (\w+)", (ROOT / "Dockerfile").read_text(), re.M)[-1] != "root"


@pytest.mark.slow
def test_the_files_own_commands_play_a_game_and_pass_their_health_checks(
    services, postgresql, tmp_path
):
    with Redis(services["redis"]["command"][1:]) as redis, contextlib.ExitStack() as started:
        here = {
            "DATABASE_URL": postgresql.new_database(),
            "REDIS_URL": redis.url,
            "CUBECREATURES_DATA": str(tmp_path / "data"),
        }
        running = {}
        for name in ("site", "worker"):
            first, *arguments = services[name]["command"]
            # With CUBECREATURES_URL it only says where to listen, and tests keep to loopback.
            arguments = [argument for argument in arguments if argument != "--lan"]
            environment = services[name]["environment"] | here
            command = Command(tmp_path / name, *arguments, command=PROGRAMS[first], **environment)
            assert not is_healthy(services[name], command.folder)
            started.callback(command.stop)
            running[name] = command.launch()
        for name, command in running.items():
            eventually(partial(is_healthy, services[name], command.ready().folder))

        site = Site(tmp_path / "site")
        site.port = int(services["site"]["command"][-1])
        player = Player.sign_up(site)
        assert player.play(player.start_game("me", "normal"))["status"] == "finished"
        assert [command.stop() for command in running.values()] == [0, 0]
