import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from celery import current_app
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import Error, connection
from kombu.exceptions import OperationalError

from cubecreatures.running.data import prepare_data
from cubecreatures.running.workers import start_workers, until_stopped

SECONDS_BETWEEN_BEATS = 10


class Command(BaseCommand):
    help = "Run the bots, the deck lab and the sweep, for a site that has REDIS_URL."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--heartbeat",
            type=Path,
            metavar="FILE",
            help=f"touch it every {SECONDS_BETWEEN_BEATS} s while the database and Redis answer",
        )

    def handle(self, *, heartbeat: Path | None, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "A worker needs REDIS_URL, the same as the site's. "
                "Without Redis you need no worker: `serve` runs the bots itself."
            )
        with until_stopped():
            prepare_data()
            start_workers()
            self.stdout.write("The worker is ready. Press Ctrl-C to stop.")
            self.stdout.flush()
            while True:
                if heartbeat:
                    self.beat(heartbeat)
                time.sleep(SECONDS_BETWEEN_BEATS)
        self.stdout.write("Stopped. Everything is saved.")

    def beat(self, file: Path) -> None:
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
            with current_app.connection_for_write() as redis:
                redis.ensure_connection(max_retries=0)
            file.touch()
        except (Error, OperationalError):
            connection.close()
        except OSError as error:
            raise CommandError(f"{file} can't be written: {error.strerror}.") from error
