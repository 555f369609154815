"""Every setting comes from the environment; docs/settings.md lists them."""

from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext

from clubsite import environment as env

django_stubs_ext.monkeypatch()  # Lets Django's classes take the type arguments of their stubs.

MINUTE, HOUR, DAY = 60, 3_600, 86_400

# The club

CLUB_DATA_DIR = env.data_dir()
CLUB_DATABASE_FILE, CLUB_SECRET_KEY_FILE = env.DATABASE_FILE, env.SECRET_KEY_FILE
DATABASE_URL, REDIS_URL = env.back_ends()
CLUB_EMBEDDED = not DATABASE_URL
CLUB_PUBLIC_URL = env.origin("CLUB_PUBLIC_URL")
CLUB_HSTS_PRELOAD = env.choice("CLUB_HSTS_PRELOAD", "off", "on") == "on"
CLUB_TRUSTED_PROXIES = env.networks("CLUB_TRUSTED_PROXIES")
CLUB_RATE_LIMITS = env.switch("CLUB_RATE_LIMITS")
CLUB_WARM_UP = env.switch("CLUB_WARM_UP")
CLUB_METRICS_TOKEN = env.token("CLUB_METRICS_TOKEN")
CLUB_PUSH_ORIGINS = env.origins("CLUB_PUSH_ORIGINS")
CLUB_ALERT_WEBHOOK_URL = env.webhook("CLUB_ALERT_WEBHOOK_URL")
CLUB_PROBE_PATHS = ("/healthz", "/livez", "/metrics")

CLUB_LIVE_MOVE_SECONDS = env.seconds("CLUB_LIVE_MOVE_SECONDS", 30)
CLUB_LIVE_WINDOW_SECONDS = env.seconds("CLUB_LIVE_WINDOW_SECONDS", 60)
CLUB_LIVE_WAITING_SECONDS = env.seconds("CLUB_LIVE_WAITING_SECONDS", 15 * MINUTE)
CLUB_LIVE_LAST_CALL_SECONDS = env.seconds("CLUB_LIVE_LAST_CALL_SECONDS", 15 * MINUTE)
CLUB_ASYNC_MOVE_SECONDS = env.seconds("CLUB_ASYNC_MOVE_SECONDS", DAY)
CLUB_ASYNC_WINDOW_SECONDS = env.seconds("CLUB_ASYNC_WINDOW_SECONDS", DAY)
CLUB_ASYNC_WAITING_SECONDS = env.seconds("CLUB_ASYNC_WAITING_SECONDS", 7 * DAY)
CLUB_ASYNC_LAST_CALL_SECONDS = env.seconds("CLUB_ASYNC_LAST_CALL_SECONDS", 3 * DAY)
CLUB_ASYNC_REMINDER_SECONDS = env.seconds("CLUB_ASYNC_REMINDER_SECONDS", 4 * HOUR)
CLUB_DIGEST_SECONDS = env.seconds("CLUB_DIGEST_SECONDS", 3 * HOUR)
CLUB_RELAXED_IDLE_SECONDS = env.seconds("CLUB_RELAXED_IDLE_SECONDS", 30 * DAY)
CLUB_BOT_PAUSE_SECONDS = env.seconds("CLUB_BOT_PAUSE_SECONDS", 0.9, may_be_zero=True)
CLUB_QUICK_MATCH_BOTS_SECONDS = env.seconds("CLUB_QUICK_MATCH_BOTS_SECONDS", 30)
CLUB_TOURNAMENT_BREAK_SECONDS = env.seconds("CLUB_TOURNAMENT_BREAK_SECONDS", 60, may_be_zero=True)
CLUB_DEAL_POOL_SIZE = env.integer("CLUB_DEAL_POOL_SIZE", 50)
CLUB_CACHED_GAMES = env.integer("CLUB_CACHED_GAMES", 5_000, least=1)
CLUB_MAX_EVENTS = 20_000
CLUB_MAX_UNFINISHED_GAMES = 50

CLUB_COMPLAINT_SLA_SECONDS = env.seconds("CLUB_COMPLAINT_SLA_SECONDS", 4 * HOUR)
CLUB_AFTERWORD_SECONDS = env.seconds("CLUB_AFTERWORD_SECONDS", 7 * DAY)
CLUB_POINTS_STAYED = env.integer("CLUB_POINTS_STAYED", 1)
CLUB_POINTS_AFTERWORD_SENT = env.integer("CLUB_POINTS_AFTERWORD_SENT", 1)
CLUB_POINTS_AFTERWORD_RECEIVED = env.integer("CLUB_POINTS_AFTERWORD_RECEIVED", 3)
CLUB_POINTS_LEFT = env.penalty("CLUB_POINTS_LEFT", -10)
CLUB_POINTS_COMPLAINT_UPHELD = env.penalty("CLUB_POINTS_COMPLAINT_UPHELD", -20)
CLUB_POINTS_MIN_MOVES = env.integer("CLUB_POINTS_MIN_MOVES", 20)
CLUB_POINTS_PAIR_SECONDS = env.seconds("CLUB_POINTS_PAIR_SECONDS", DAY, may_be_zero=True)
CLUB_POINTS_FROM_GUESTS_A_DAY = env.integer("CLUB_POINTS_FROM_GUESTS_A_DAY", 6)

# Django

DEBUG = False
SECRET_KEY = env.secret_key(CLUB_DATA_DIR / CLUB_SECRET_KEY_FILE)
ROOT_URLCONF = "clubsite.urls"
ASGI_APPLICATION = "clubsite.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
TIME_ZONE = "UTC"

INSTALLED_APPS = [
    "clubsite",
    "moderation",
    "games.school",
    "games.daily",
    "games.company.friends",
    "games.company.holidays",
    "games.company.talk",
    "games.company",
    "games.tournaments",  # After company: its hook locks a tournament, which must follow players.
    "games",
    "accounts",
    "clubcore",
    "moderation.apps.ConsoleConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "clubcore.rest.middleware.ApiMiddleware",
    "accounts.cookies.CookieNamesMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.cookies.ShownPlayerMiddleware",
    "accounts.gate.GateMiddleware",
    "accounts.authentication.ScopeMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "clubsite.operations.middleware.DatabaseAwayMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"

# Storage

_connections = env.integer("CLUB_DATABASE_CONNECTIONS", 12, least=2, most=1_000)
DATABASES: dict[str, dict[str, Any]]
if CLUB_EMBEDDED:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": CLUB_DATA_DIR / CLUB_DATABASE_FILE,
            "CONN_MAX_AGE": None,  # A new connection reads the whole schema.
            "OPTIONS": {
                # On macOS only `fullfsync` gets past the drive's own cache.
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
                ),
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }
else:
    DATABASES = {
        "default": env.database(DATABASE_URL) | {"ENGINE": "clubsite.operations.postgresql"}
    }
    DATABASES["default"]["DISABLE_SERVER_SIDE_CURSORS"] = True  # PgBouncer would lose them.
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 2,
        # A host that vanishes sends no reset.
        "tcp_user_timeout": 5_000,
        "keepalives_idle": 5,
        "keepalives_interval": 1,
        "pool": {
            "min_size": 1,
            "max_size": _connections,
            "timeout": 2,  # Then the caller gets 503.
            "reconnect_timeout": 2,  # The pool's own retries would back off for minutes.
        },
    } | DATABASES["default"]["OPTIONS"]

CHANNEL_LAYERS: dict[str, dict[str, Any]]
if CLUB_EMBEDDED:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
else:
    _redis = {"socket_connect_timeout": 1, "socket_timeout": 5, "socket_keepalive": True}
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"prefix": "cardclub", "hosts": [{"address": REDIS_URL, **_redis}]},
        }
    }

# Players and safety

AUTH_USER_MODEL = "accounts.Player"
PASSWORD_HASHERS = ["accounts.hashing.Argon2PasswordHasher"]
_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": f"{_VALIDATORS}.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ("name", "email")},
    },
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator"},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
    {"NAME": f"{_VALIDATORS}.NumericPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 2 * HOUR
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = 365 * DAY  # The cookie is all that a guest has.
# Two clubs on one host differ in their keys, and a club that moves to another port keeps its own.
_cookie = "cardclub_" + sha256(f"cookie names:{SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = f"{_cookie}_session", f"{_cookie}_csrf"
CLUB_BROWSER_COOKIE_NAME = f"{_cookie}_browser"
LANGUAGE_COOKIE_NAME = "club_language"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

_public_host = urlsplit(CLUB_PUBLIC_URL).hostname
ALLOWED_HOSTS = [_public_host, "localhost", "127.0.0.1", "[::1]"] if _public_host else ["*"]
CSRF_TRUSTED_ORIGINS = [CLUB_PUBLIC_URL] if CLUB_PUBLIC_URL else []
if CLUB_PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^(healthz|livez|metrics)$"]
    # Unless its proxy is believed, an HTTPS club redirects to itself for ever.
    CLUB_TRUSTED_PROXIES = CLUB_TRUSTED_PROXIES or ["127.0.0.1", "::1"]
    SECURE_HSTS_SECONDS = 365 * DAY
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_PRELOAD = CLUB_HSTS_PRELOAD
    SILENCED_SYSTEM_CHECKS = ["security.W021"]  # It asks for `preload`, which is hard to undo.

# Mail

DEFAULT_FROM_EMAIL = env.mailbox("CLUB_EMAIL_FROM") or f"club@{_public_host or 'localhost'}"
EMAIL_TIMEOUT = 10
EMAIL_BACKEND = "django.core.mail.backends.filebased.EmailBackend"
EMAIL_FILE_PATH: Path = CLUB_DATA_DIR / "mail"
if _mail_url := env.url("CLUB_EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl", "smtps"):
    globals().update(env.mail(_mail_url))

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["clubcore.rest.formats.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["clubcore.rest.formats.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "clubcore.rest.formats.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "clubcore.rest.schema.ClubSchema",
    "EXCEPTION_HANDLER": "clubcore.rest.errors.handle",
}
CORS_URLS_REGEX = "^/api/"
CORS_ALLOW_ALL_ORIGINS = True  # With no credentials: a page elsewhere needs a token of its own.
CORS_ALLOW_HEADERS = ["accept", "accept-language", "authorization", "content-type", "x-club-token"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "Date", "Retry-After", "X-Unknown-Parameters"]
SPECTACULAR_SETTINGS = {
    "TITLE": "cardclub",
    "DESCRIPTION": (
        "The API of the card club «Играем вместе». The sockets: `/api/asyncapi`.\n\n"
        "To run a bot: register an account, `POST /me/become-bot`, and make a token by `POST"
        " /named-tokens`. Open `/ws/v1/me`, join each table of `lobby.invited`, and at each `turn`"
        " read the game and post one of its `legal` moves. The club's source has a whole one in"
        " `examples/bot.py`."
    ),
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": [
        "clubcore.rest.schema.add_problems",
        "games.api.variants.add_variants",
        "clubsite.openapi.complete",
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"validatorUrl": None},
}

# Logs

_formats = ("text", "json") if CLUB_EMBEDDED else ("json", "text")
CLUB_LOG_FORMAT = env.choice("CLUB_LOG_FORMAT", *_formats)
CLUB_LOG_LEVEL = env.choice("CLUB_LOG_LEVEL", "warning", "info", "error")
_LOGS = "clubsite.operations.logs"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {"()": f"{_LOGS}.TextFormatter"},
        "json": {"()": f"{_LOGS}.JsonFormatter"},
    },
    "filters": {"outages": {"()": f"{_LOGS}.OutageFilter"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": CLUB_LOG_FORMAT,
            "filters": ["outages"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "ERROR" if CLUB_LOG_LEVEL == "error" else "WARNING"},
    "loggers": {
        "clubsite": {"level": "ERROR" if CLUB_LOG_LEVEL == "error" else "INFO"},
        "uvicorn.access": {"level": "INFO"},
        "channels_redis": {"level": "CRITICAL"},  # A traceback a second, while Redis is away.
        "django.request": {"level": "ERROR"},
        "psycopg": {"level": "ERROR"},  # It warns of lost races, and of what callers tell.
    },
}
