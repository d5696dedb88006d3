import contextlib
import io
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management.base import BaseCommand
from django.urls import reverse

from cubecreatures.accounts.services import owner_link_token
from cubecreatures.running import web
from cubecreatures.running.data import prepare_data
from cubecreatures.running.workers import start_workers, until_stopped


class Command(BaseCommand):
    help = "Migrate, load the cards, serve the site, and run the bots unless REDIS_URL is set."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--lan", action="store_true", help="let other devices on the network join"
        )

    def handle(self, *, port: int, lan: bool, **options: Any) -> None:
        with until_stopped():
            self.serve(port, lan)
        self.stdout.write("Stopped. Everything is saved.")

    def serve(self, port: int, lan: bool) -> None:
        listener = web.listen("0.0.0.0" if lan else "127.0.0.1", port)
        port = listener.getsockname()[1]
        address = f"http://127.0.0.1:{port}"
        prepare_data()
        server = web.make_server(listener)
        if not settings.REDIS_URL:
            start_workers()
        self.stdout.write(f"Cube Creatures is ready at {address}/")
        if settings.SITE_URL.scheme:
            address = settings.SITE_URL.geturl().rstrip("/")
            self.stdout.write(f"People reach it at {address}/")
        elif lan:
            self.open_to_network(port)
        if token := owner_link_token():
            link = address + reverse("accounts:become_owner", args=[token])
            self.stdout.write(f"This site has no owner yet. To become it, open {link}")
        self.stdout.write(f"Your data is in {settings.DATA}. Press Ctrl-C to stop.")
        self.stdout.flush()
        server.run()

    def open_to_network(self, port: int) -> None:
        # A home router may know this computer by any name.
        settings.ALLOWED_HOSTS = ["*"]
        ip = web.home_network_ip()
        if ip is None:
            self.stdout.write("This computer is on no network, so other devices can't join.")
            return
        settings.PUBLIC_ADDRESS = f"http://{ip}:{port}"
        self.stdout.write(f"Phones on this network can open {settings.PUBLIC_ADDRESS}/")
        code = io.StringIO()
        segno.make_qr(settings.PUBLIC_ADDRESS).terminal(code, compact=True)
        with contextlib.suppress(UnicodeEncodeError):  # An old console can't draw the blocks.
            self.stdout.write(code.getvalue())
