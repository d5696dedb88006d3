import atexit
import os
import shutil
import tempfile

# Whatever the shell says of a real site must not reach a test.
for name in list(os.environ):
    if name.startswith("CUBECREATURES_") or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
# Set by `python -m tests.running.on_postgresql`.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["CUBECREATURES_DATA"] = tempfile.mkdtemp(prefix="cubecreatures-test-")
os.environ["CUBECREATURES_SEED"] = "1"
# Playwright keeps an event loop on the main thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
atexit.register(shutil.rmtree, os.environ["CUBECREATURES_DATA"], ignore_errors=True)

from cubecreatures.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Finding each file on demand spares every test client a scan of all the static files.
WHITENOISE_AUTOREFRESH = True
if "sqlite" in DATABASES["default"]["ENGINE"]:  # noqa: F405
    # A file, as at home, so that tests with threads meet the real locking.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA / "test.sqlite3")}  # noqa: F405
