"""Settings. The defaults run the site at home; the environment turns it into a server."""

from pathlib import Path

from django.utils.functional import lazy
from platformdirs import user_data_path

from cubecreatures import environment
from cubecreatures.secret import stored_secret_key

PACKAGE = Path(__file__).resolve().parent

DATA = Path(environment.text("CUBECREATURES_DATA") or user_data_path("cubecreatures", False))
DATA = DATA.expanduser().resolve()
# Where `serve` keeps its automatic backups, if not with the data.
BACKUPS = Path(environment.text("CUBECREATURES_BACKUPS") or DATA / "backups").expanduser().resolve()
REDIS_URL = environment.redis_url()
# For tests: with a seed, every deal, roll and pack repeats, and so can be guessed.
LUCK_SEED = environment.text("CUBECREATURES_SEED")
# Guests who stay away this many days are deleted. With 0, none ever is.
GUEST_DAYS = environment.number("CUBECREATURES_GUEST_DAYS", 0)
# How many games the deck lab plays with each deck.
LAB_GAMES = max(1, environment.number("CUBECREATURES_LAB_GAMES", 2000))

DEBUG = False
# Lazy, so that commands that need no data leave no folder behind.
SECRET_KEY = environment.text("CUBECREATURES_SECRET_KEY") or lazy(stored_secret_key, str)(DATA)
ALLOWED_HOSTS = ["localhost", ".localhost", "127.0.0.1", "[::1]"]

SITE_URL = environment.site_url()
# The address at which other devices reach a server.
PUBLIC_ADDRESS = ""
if SITE_URL.hostname and SITE_URL.hostname not in ALLOWED_HOSTS:
    PUBLIC_ADDRESS = f"{SITE_URL.scheme}://{SITE_URL.netloc.lower()}"
    ALLOWED_HOSTS.append(f"[{host}]" if ":" in (host := SITE_URL.hostname) else host)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_ADDRESS]
HTTPS = SITE_URL.scheme == "https"
# Whose X-Forwarded-For and X-Forwarded-Proto are believed. HTTPS always needs a proxy.
TRUSTED_PROXY = environment.proxy(default="127.0.0.1" if HTTPS else "")
if HTTPS:
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = SITE_URL.netloc
    SECURE_REDIRECT_EXEMPT = ["^health/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "cubecreatures",
    "cubecreatures.common",
    "cubecreatures.accounts",
    "cubecreatures.tables",
    "collection",
    "collection.catalogue",
    "collection.cardsets",
    "collection.binders",
    "collection.decks",
    "collection.trades",
    "drafts",
    "drafts.parties",
    "games",
    "games.adventure",
    "games.lab",
    "games.puzzles",
    "games.scoreboards",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "drf_spectacular",
    "rest_framework",
    "rest_framework.authtoken",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "cubecreatures.running.phones.watch_the_door",
    "cubecreatures.running.compressing.CompressText",
    "cubecreatures.running.files.ServeFiles",
    "cubecreatures.running.logs.log_requests",
    "cubecreatures.common.middleware.SafeHeaders",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "cubecreatures.common.once.write_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "cubecreatures.accounts.middleware.KnowHousehold",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "cubecreatures.common.heavy.turns",
    "cubecreatures.common.middleware.ShowRefusals",
    "cubecreatures.accounts.leaving.DeletedMeanwhile",
]
ROOT_URLCONF = "cubecreatures.urls"
# Room for a 2 MB card list, however it is escaped. Uploaded files have their own limits.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 2**20
CSRF_FAILURE_VIEW = "cubecreatures.common.errors.expired_form"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel keeps the templates inside the package; a checkout keeps them beside it.
        "DIRS": [
            PACKAGE / "templates"
            if (PACKAGE / "templates").is_dir()
            else PACKAGE.parent / "templates"
        ],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "cubecreatures.common.tags",
                "cubecreatures.accounts.tags",
                "cubecreatures.household.tags",
                "cubecreatures.tables.tags",
                "collection.catalogue.tags",
                "drafts.parties.tags",
                "collection.trades.tags",
                "games.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "cubecreatures.common.forms.Renderer"

STATIC_URL = "/static/"
STORAGES = {"staticfiles": {"BACKEND": "cubecreatures.running.files.HashedStorage"}}
WHITENOISE_USE_FINDERS = True

if postgresql := environment.postgresql():
    DATABASES = {"default": postgresql}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA / "cubecreatures.sqlite3",
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL",
                # A deferred transaction fails at once when it meets another writer; this waits.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }
DATABASES["default"]["CONN_MAX_AGE"] = 600
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.MinimumLengthValidator",
        "OPTIONS": {"min_length": 6},
    }
]
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_ENGINE = "cubecreatures.accounts.sessions"
# A guest has nothing but this cookie, so it must outlast a long summer holiday.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# Cookies ignore the port, so Django's usual name would clash with other sites on this computer.
SESSION_COOKIE_NAME = "cubecreatures_session"

USE_I18N = False
TIME_ZONE = "UTC"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "cubecreatures.accounts.tokens.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["cubecreatures.common.parsers.ShallowJSONParser"],
    "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination",
    "PAGE_SIZE": 200,
    "DEFAULT_SCHEMA_CLASS": "cubecreatures.common.schema.Schema",
    "EXCEPTION_HANDLER": "cubecreatures.common.api.answer_error",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    # An error may quote half of a surrogate pair, which only an escape can carry.
    "UNICODE_JSON": False,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Cube Creatures companion",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"tokens": {"()": "cubecreatures.running.logs.HideTokens"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["tokens"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # A server logs each request. At home the terminal stays quiet.
        "cubecreatures": {"level": "INFO" if SITE_URL.scheme else "WARNING"},
        "django": {"level": "ERROR"},
    },
}
