"""Reads settings from the environment. A bad one stops the start, and is named."""

import math
import os
import re
import secrets
import tempfile
from contextlib import suppress
from email.utils import parseaddr
from functools import partial
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from platformdirs import user_data_path
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict, make_conninfo

KNOWN: set[str] = set()  # The names that have been asked for.
DATABASE_FILE, SECRET_KEY_FILE = "club.sqlite3", "secret_key"

_STARTTLS_PORTS = (25, 587, 2525, 2587)
_TEN_YEARS = 10 * 365 * 86_400
_MILLION = 1_000_000


class BadSetting(Exception):
    """Not Django's `ImproperlyConfigured`, which its commands would swallow."""


def text(name: str) -> str:
    KNOWN.add(name)
    return os.environ.get(name, "").strip()


def seconds(name: str, default: float, *, may_be_zero: bool = False) -> float:
    try:
        value = float(text(name) or default)
    except ValueError:
        value = math.nan
    if not (0 if may_be_zero else 0.001) <= value <= _TEN_YEARS:
        span = f"{'from 0' if may_be_zero else 'above 0'} and up to ten years"
        raise BadSetting(f"{name} must be a number of seconds, {span}, not {text(name)!r}")
    return value


def integer(name: str, default: int, *, least: int = 0, most: int = _MILLION) -> int:
    try:
        value = int(text(name) or default)
    except ValueError:
        raise BadSetting(f"{name} must be a whole number, not {text(name)!r}") from None
    if not least <= value <= most:
        raise BadSetting(f"{name} must be from {least} to {most}, not {value}")
    return value


def penalty(name: str, default: int) -> int:
    return integer(name, default, least=-_MILLION, most=0)


def choice(name: str, *allowed: str) -> str:
    """The first of `allowed` is the default."""
    value = text(name).lower() or allowed[0]
    if value not in allowed:
        raise BadSetting(f"{name} must be {' or '.join(allowed)}, not {text(name)!r}")
    return value


def switch(name: str) -> bool:
    return choice(name, "on", "off") == "on"


def token(name: str) -> str:
    value = text(name)
    if value and not re.fullmatch("[!-~]{16,}", value):
        raise BadSetting(f"{name} must be 16 or more ASCII characters, with no spaces")
    return value


def mailbox(name: str) -> str:
    value = text(name)
    if value and not (
        value.isprintable() and re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(value)[1])
    ):
        raise BadSetting(f"{name} must be a mail address, not {value!r}")
    return value


def url(name: str, *schemes: str, many_hosts: bool = False) -> str:
    """The value is not repeated in the error, since it may hold a password."""
    value = text(name)
    scheme, _, rest = value.partition("://")
    if value and scheme.lower() not in schemes:
        raise BadSetting(f"{name} must be a URL that starts with {' or '.join(schemes)}://")
    hosts = re.split("[/?#]", rest)[0].rpartition("@")[2]
    for host in hosts.split(",") if many_hosts else [hosts]:
        try:
            is_sound = urlsplit(f"//{host}").port != 0
        except ValueError:
            is_sound = False
        if not is_sound:
            raise BadSetting(
                f"{name} has a bad host or port; in a password, percent-encode any of / ? #"
            )
    return value


def webhook(name: str) -> str:
    value = url(name, "https", "http")
    if value and (not urlsplit(value).hostname or re.search(r"\s", value)):
        raise BadSetting(f"{name} must look like https://chat.example.org/hooks/KEY")
    return value


def origin(name: str) -> str:
    """Spells it as a browser does in `Origin` and `Host`: in Punycode, with no default port."""
    value = url(name, "https", "http").rstrip("/").lower()
    if not value:
        return ""
    try:
        parts = urlsplit(value)
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        host = ""
    host = f"[{host}]" if ":" in host else host
    is_host = re.fullmatch(r"[a-z0-9.-]+|\[[0-9a-f:.]+\]", host)
    if not is_host or "@" in value or value != f"{parts.scheme}://{parts.netloc}":
        raise BadSetting(f"{name} must look like https://club.example.org, with no path")
    is_default = parts.port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}" + ("" if is_default else f":{parts.port}")


def origins(name: str) -> list[str]:
    listed = [one.rstrip("/") for one in text(name).lower().replace(",", " ").split()]
    if not all(re.fullmatch(r"https?://[a-z0-9.-]+(:[0-9]+)?", one) for one in listed):
        raise BadSetting(f"{name} must list origins such as https://push.example.org, with no path")
    return listed


def networks(name: str) -> list[str]:
    listed = [entry.strip() for entry in text(name).split(",") if entry.strip()]
    for entry in listed:
        try:
            ip_network(entry)
        except ValueError:
            raise BadSetting(f"{name} must list addresses or networks, not {entry!r}") from None
    return listed


def back_ends() -> tuple[str, str]:
    database = url("DATABASE_URL", "postgres", "postgresql", many_hosts=True)
    redis = url("REDIS_URL", "redis", "rediss")
    if bool(database) != bool(redis):
        given, missing = (
            ("DATABASE_URL", "REDIS_URL") if database else ("REDIS_URL", "DATABASE_URL")
        )
        raise BadSetting(f"{missing} is missing: it must be set together with {given}")
    if not re.fullmatch("/?[0-9]*", urlsplit(redis).path):
        raise BadSetting("REDIS_URL must look like redis://host:6379/0")
    return database, redis


def database(address: str) -> dict[str, Any]:
    hosts = re.split("[/?#]", address.partition("://")[2])[0].rpartition("@")[2]
    is_many = "," in hosts
    # Of several hosts, the library would give one's port to another.
    single = address.replace(hosts, "localhost", 1) if is_many else address
    config: dict[str, Any] = environ.Env.db_url_config(single)
    if not config.get("NAME"):
        raise BadSetting("DATABASE_URL must end with the name of the database")
    try:
        make_conninfo(**config.setdefault("OPTIONS", {}))
    except ProgrammingError as error:
        raise BadSetting(f"DATABASE_URL has an {str(error).strip()}") from None
    if is_many:
        listed = conninfo_to_dict(f"postgres://{hosts}")
        config |= {"HOST": listed.get("host", ""), "PORT": listed.get("port", "")}
        config["OPTIONS"].setdefault("target_session_attrs", "read-write")  # Not a standby.
    return config


def mail(address: str) -> dict[str, Any]:
    parts = urlsplit(address)
    if not parts.hostname:
        raise BadSetting("CLUB_EMAIL_URL must name the mail server")
    if parts.scheme == "smtps" and parts.port not in _STARTTLS_PORTS:
        # The library takes `smtps` for STARTTLS, though it names TLS from the first byte.
        address = parts._replace(scheme="smtp+ssl").geturl()
    config = dict(environ.Env.email_url_config(address))
    if config.get("EMAIL_USE_SSL") and not parts.port:
        config["EMAIL_PORT"] = 465
    return config | {"EMAIL_BACKEND": "accounts.smtp.EmailBackend"}


def data_dir() -> Path:
    return Path(text("CLUB_DATA_DIR") or user_data_path("cardclub")).expanduser().absolute()


def prepare_data_dir(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BadSetting(f"CLUB_DATA_DIR: cannot write in {folder}: {error.strerror}") from None


def secret_key(path: Path) -> str:
    if key := text("CLUB_SECRET_KEY"):
        return key
    try:
        if not path.exists():
            prepare_data_dir(path.parent)
            write_durably(path, secrets.token_urlsafe(50))
        key = path.read_text().strip()
    except (OSError, UnicodeError) as error:
        raise BadSetting(f"CLUB_DATA_DIR: cannot keep the secret key there: {error}") from None
    if not key:
        raise BadSetting(f"CLUB_SECRET_KEY is not set, and {path} is empty")
    return key


def write_durably(path: Path, secret: str) -> None:
    """For its owner's eyes only. Of two processes that write at once, one wins."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secret)
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            pass
        except OSError:  # FAT and many network disks have no hard links.
            _write_in_place(path, secret)


def _write_in_place(path: Path, secret: str) -> None:
    private = partial(os.open, mode=0o600)
    with suppress(FileExistsError), open(path, "x", opener=private) as file:
        file.write(secret)
        file.flush()
        os.fsync(file.fileno())
