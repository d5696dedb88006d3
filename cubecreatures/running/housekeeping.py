"""What `serve` does for a SQLite database: backs it up, and leaves it whole in one file."""

import contextlib
import hashlib
import logging
import marshal
import sqlite3
import threading
import time
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, close_old_connections

from cubecreatures.common.storage import database_files, is_damaged, open_sqlite
from cubecreatures.running.backups import site_id
from cubecreatures.running.kept import Reason, backup_folders, keep_backup, kept_backups
from cubecreatures.running.losses import site_is_empty
from cubecreatures.running.scratch import clear_abandoned

SECONDS_BETWEEN_LOOKS = 3
SECONDS_BETWEEN_BACKUPS = 3600
SECONDS_AFTER_A_FAILURE = 300
# Their rows come and go by themselves.
NOT_A_CHANGE = {"common_tally", "common_receipt"}
DAMAGED = "The database is damaged, so no backup was made. Start the site again to see what to do."

logger = logging.getLogger(__name__)
last_failure = ""
"""Why the latest try at an automatic backup failed, for the owner's page."""


class Housekeeper:
    def __init__(self, database: Path) -> None:
        self.database = database
        self.lock = threading.Lock()
        self.not_before = 0.0

    def start(self) -> None:
        threading.Thread(target=self._run_forever, name="housekeeping", daemon=True).start()

    def _run_forever(self) -> None:
        for folder in (settings.DATA, *backup_folders()):
            clear_abandoned(folder)
        # While this is open, so is the `-shm` file, which reading needs and a full disk can't make.
        watcher, seen = open_sqlite(self.database), None
        while True:
            with contextlib.suppress(sqlite3.Error, Error):
                version = watcher.execute("PRAGMA data_version").fetchone()
                # By the wall clock, which goes on while a laptop sleeps.
                if (version != seen or last_failure) and time.time() >= self.not_before:
                    close_old_connections()
                    if not site_is_empty():
                        self.back_up()
                    seen = version
            time.sleep(SECONDS_BETWEEN_LOOKS)

    def back_up(self) -> None:
        """Brings today's backup up to date, if anything has changed."""
        global last_failure
        with self.lock:
            try:
                if is_damaged():
                    raise CommandError(DAMAGED)
                contents, ours = self._fingerprint(), site_id()
                latest = (b for b in kept_backups() if b.about.get("site") == ours)
                before = next((b.about.get("contents") for b in latest), None)
                if contents != before and not site_is_empty():
                    keep_backup(Reason.AUTOMATIC, contents=contents)
                    self.not_before = time.time() + SECONDS_BETWEEN_BACKUPS
                last_failure = ""
            except (CommandError, Error, sqlite3.Error, OSError) as error:
                last_failure, self.not_before = str(error), time.time() + SECONDS_AFTER_A_FAILURE
                logger.warning("The automatic backup failed. %s", error)

    def _fingerprint(self) -> str:
        digest = hashlib.sha256()
        with contextlib.closing(open_sqlite(self.database)) as database:
            tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            for table in sorted({name for (name,) in tables} - NOT_A_CHANGE):
                digest.update(table.encode())
                for row in database.execute(f'SELECT * FROM "{table}"'):
                    digest.update(marshal.dumps(row, 2))
        return digest.hexdigest()

    def finish(self) -> str:
        """For the end of the process. Returns whatever the person should be told of."""
        self.back_up()
        self.lock.acquire()
        log = database_files(self.database)[1]
        if last_failure == DAMAGED:
            return DAMAGED
        notes = [f"The automatic backup failed. {last_failure}"] if last_failure else []
        if not self._empty(log):
            notes.append(f"Some of the data is still in {log}. Keep that file with the database.")
        return " ".join(notes)

    def _empty(self, log: Path) -> bool:
        with contextlib.suppress(sqlite3.Error, OSError):
            # The last lock is kept until the process ends, so that no bot can write any more.
            self.last_writer = database = open_sqlite(self.database)
            database.execute("PRAGMA busy_timeout = 1000")
            for _ in range(5):
                database.rollback()
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                with contextlib.suppress(sqlite3.OperationalError):
                    database.execute("BEGIN IMMEDIATE")
                    if not log.stat().st_size:
                        return True
        return False
