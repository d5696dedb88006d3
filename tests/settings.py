import atexit
import os
import shutil
import tempfile

os.environ["CUBECREATURES_DATA"] = tempfile.mkdtemp(prefix="cubecreatures-test-")
os.environ["CUBECREATURES_SEED"] = "1"
os.environ.pop("REDIS_URL", None)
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
