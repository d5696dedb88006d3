import contextlib
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.urls import reverse

from cubecreatures.accounts.services import owner_link_token
from cubecreatures.common import home_network
from cubecreatures.common.storage import sqlite_file, unless_storage_fails
from cubecreatures.running import phones, processes, terminal, web
from cubecreatures.running.advice import Stuck
from cubecreatures.running.data import prepare_data, storage_errors_explained
from cubecreatures.running.housekeeping import Housekeeper
from cubecreatures.running.logins import find_key
from cubecreatures.running.losses import remember_site
from cubecreatures.running.restoring import restore
from cubecreatures.running.scratch import using
from cubecreatures.running.workers import start_workers, until_stopped

FLAGS = {
    "--lan": "let other devices on the network join",
    "--no-browser": "don't open the site in a browser",
    "--start-afresh": "if the database is lost or damaged, begin a new one",
    "--new-key": "if the secret key is lost and no backup has it, make a new one",
}


class Command(BaseCommand):
    help = "Migrate, load the cards, serve the site, and run the bots unless REDIS_URL is set."
    requires_system_checks = []
    housekeeper: Housekeeper | None = None

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--processes",
            type=int,
            default=1,
            metavar="N",
            help="on a server, how many answer requests; 0 is one for each core",
        )
        for flag, meaning in FLAGS.items():
            parser.add_argument(flag, action="store_true", help=meaning)

    def handle(self, *, port: int, lan: bool, no_browser: bool, **options: Any) -> None:
        count = processes.how_many(options["processes"])
        with contextlib.ExitStack() as running:
            with until_stopped(), contextlib.ExitStack() as serving:
                host = phones.host_to_start_on(lan)
                listener = web.listen(host, port)
                port = listener.getsockname()[1]
                self.get_data_ready(options["start_afresh"], options["new_key"])
                with unless_storage_fails():
                    running.enter_context(using(settings.DATA))
                others = serving.enter_context(processes.Others(count - 1, listener))
                server = web.Server(listener)
                phones.begin(host, port, server.listen_on)
                self.start_threads()
                serving.enter_context(server)
                others.wait_until_ready()
                self.say_where(address := f"http://127.0.0.1:{port}")
                if terminal.started_by_a_person() and home_network.at_home() and not no_browser:
                    terminal.open_browser(f"{address}/")
                server.run(others.replace_the_dead)
            # A second Ctrl-C skips the backup, which loses nothing. The terminal may be gone.
            with contextlib.suppress(KeyboardInterrupt, OSError):
                note = self.housekeeper and self.housekeeper.finish()
                self.stdout.write(f"Stopped. {note or 'Everything is saved.'}")

    def get_data_ready(self, afresh: bool, new_key: bool) -> None:
        try:
            prepare_data(afresh, new_key)
            with storage_errors_explained():
                find_key(or_replace=new_key)
                # Read now, so that it reaches the next backup even if its file is lost meanwhile.
                str(settings.SECRET_KEY)
                # This makes the house rules, by which an emptied database is later told.
                owner_link_token()
                remember_site()
        except Stuck as stuck:
            if not terminal.started_by_a_person():
                raise
            command, argument = terminal.ask(stuck).arguments
            if command == "restore":
                restore(Path(argument))
            self.get_data_ready(argument == "--start-afresh", argument == "--new-key")

    def start_threads(self) -> None:
        if not settings.REDIS_URL:
            start_workers()
        if database := sqlite_file():
            self.housekeeper = Housekeeper(database)
            self.housekeeper.start()

    def say_where(self, address: str) -> None:
        say = self.stdout.write
        say(f"Cube Creatures is ready at {address}/")
        if settings.SITE_URL.scheme:
            address = settings.SITE_URL.geturl().rstrip("/")
            say(f"People reach it at {address}/")
        elif home_network.phones.allowed:
            self.invite_phones()
        elif home_network.at_home():
            say(f"To let phones and tablets in, open {address}{reverse('site:phones')}")
        if token := owner_link_token():
            link = address + reverse("accounts:become_owner", args=[token])
            say(f"This site has no owner yet. To become it, open {link}")
        say(f"Your data is in {settings.DATA}. Press Ctrl-C to stop.")
        self.stdout.flush()

    def invite_phones(self) -> None:
        if (address := home_network.phones.address) is None:
            self.stdout.write("This computer is on no network, so other devices can't join.")
            return
        self.stdout.write(f"Phones on this network can open {address}/")
        with contextlib.suppress(UnicodeEncodeError):  # An old console can't draw the blocks.
            self.stdout.write(terminal.qr_code(address))
        if others := home_network.phones.ips[1:]:
            self.stdout.write(f"If they can't, this computer is also {', '.join(others)}")
