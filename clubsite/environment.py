"""Reads settings from the environment. A bad one stops the start, and is named."""

import math
import os
import secrets
import tempfile
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from platformdirs import user_data_path

_TEN_YEARS = 10 * 365 * 86_400


class BadSetting(Exception):
    """Not Django's `ImproperlyConfigured`, which its commands would swallow."""


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def seconds(name: str, default: float, *, may_be_zero: bool = False) -> float:
    try:
        value = float(text(name) or default)
    except ValueError:
        value = math.nan
    if not (0 if may_be_zero else 0.001) <= value <= _TEN_YEARS:
        least = "0 or more" if may_be_zero else "above 0"
        raise BadSetting(f"{name} must be a number of seconds, {least}, not {text(name)!r}")
    return value


def integer(name: str, default: int, *, least: int | None = 0) -> int:
    try:
        value = int(text(name) or default)
    except ValueError:
        raise BadSetting(f"{name} must be a whole number, not {text(name)!r}") from None
    if least is not None and value < least:
        raise BadSetting(f"{name} must be at least {least}, not {value}")
    return value


def choice(name: str, *allowed: str) -> str:
    """The first of `allowed` is the default."""
    value = text(name).lower() or allowed[0]
    if value not in allowed:
        raise BadSetting(f"{name} must be {' or '.join(allowed)}, not {text(name)!r}")
    return value


def url(name: str, *schemes: str) -> str:
    """The value is not repeated in the error, since it may hold a password."""
    value = text(name)
    try:
        parts = urlsplit(value)
        is_sound = parts.scheme in schemes and parts.port != 0
    except ValueError:
        is_sound = False
    if value and not is_sound:
        raise BadSetting(f"{name} must be a URL that starts with {' or '.join(schemes)}://")
    return value


def origin(name: str) -> str:
    value = url(name, "https", "http").rstrip("/").lower()
    parts = urlsplit(value)
    if value and (not parts.hostname or value != f"{parts.scheme}://{parts.netloc}"):
        raise BadSetting(f"{name} must look like https://club.example.org, with no path")
    return value


def networks(name: str) -> list[str]:
    listed = [entry.strip() for entry in text(name).split(",") if entry.strip()]
    for entry in listed:
        try:
            ip_network(entry)
        except ValueError:
            raise BadSetting(f"{name} must list addresses or networks, not {entry!r}") from None
    return listed


def back_ends() -> tuple[str, str]:
    database = url("DATABASE_URL", "postgres", "postgresql")
    redis = url("REDIS_URL", "redis", "rediss")
    if bool(database) != bool(redis):
        given, missing = (
            ("DATABASE_URL", "REDIS_URL") if database else ("REDIS_URL", "DATABASE_URL")
        )
        raise BadSetting(f"{missing} is missing: it must be set together with {given}")
    return database, redis


def database(address: str) -> dict[str, Any]:
    config: dict[str, Any] = environ.Env.db_url_config(address)
    if not config.get("NAME"):
        raise BadSetting("DATABASE_URL must end with the name of the database")
    return config


def mail(address: str) -> dict[str, Any]:
    return dict(environ.Env.email_url_config(address))


def data_dir() -> Path:
    return Path(text("CLUB_DATA_DIR") or user_data_path("cardclub")).expanduser().absolute()


def prepare_data_dir(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BadSetting(f"CLUB_DATA_DIR: cannot write in {folder}: {error.strerror}") from None


def secret_key(folder: Path) -> str:
    if key := text("CLUB_SECRET_KEY"):
        return key
    path = folder / "secret_key"
    if not path.exists():
        prepare_data_dir(folder)
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):  # Of two processes that start at once, one wins.
                os.link(draft.name, path)
    return path.read_text().strip()
