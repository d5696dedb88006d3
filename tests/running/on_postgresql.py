"""Run the tests that use the database on a PostgreSQL of their own. Arguments go to pytest.

python -m tests.running.on_postgresql
"""

import os
import subprocess
import sys


def pytest_collection_modifyitems(items):
    items[:] = [
        item
        for item in items
        if {"db", "transactional_db"} & set(item.fixturenames)
        or item.get_closest_marker("django_db")
    ]


if __name__ == "__main__":
    from tests.support.servers import PostgreSQL

    with PostgreSQL() as postgresql:
        line = [sys.executable, "-m", "pytest", "-p", __spec__.name, "-m", "not server"]
        environment = os.environ | {"TEST_DATABASE_URL": postgresql.url()}
        sys.exit(subprocess.call([*line, *sys.argv[1:]], env=environment))
