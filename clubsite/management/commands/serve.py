import socket
from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from clubcore.problems import DATABASE_AWAY
from clubsite import workers
from games.clocks import uptime

_MIGRATION_LOCK = 1000


class Command(BaseCommand):
    help = "Migrate, then run the club. On SQLite it is the whole club, Celery included."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = _listen(host, port)
        try:
            _migrate()
        except DATABASE_AWAY as error:
            setting = "CLUB_DATA_DIR" if settings.CLUB_EMBEDDED else "DATABASE_URL"
            raise CommandError(f"cannot open the database of {setting}: {error}") from None
        if settings.CLUB_EMBEDDED:
            uptime.note_outage()
            workers.start_embedded()
        connection.close()
        config = _server_config()
        config.load()
        listener.listen(config.backlog)
        self.stdout.write(f"The club is open at http://{host}:{listener.getsockname()[1]}")
        self.stdout.flush()
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        raise CommandError(f"cannot listen on {host}:{port}: {error}") from None
    return listener


def _migrate() -> None:
    """On PostgreSQL, processes that start together take turns."""
    if settings.CLUB_EMBEDDED:
        call_command("migrate", verbosity=0, skip_checks=True)
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", verbosity=0, skip_checks=True)
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def _server_config() -> uvicorn.Config:
    return uvicorn.Config(
        "clubsite.asgi:application",
        ws="websockets-sansio",
        ws_max_size=1024 * 1024,  # Up to here, a message over the club's limit gets an answer.
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=15,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.CLUB_TRUSTED_PROXIES),
        forwarded_allow_ips=settings.CLUB_TRUSTED_PROXIES,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=10,
    )
