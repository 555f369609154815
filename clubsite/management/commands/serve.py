import gc
import logging
import os
import signal
import socket
import sys
from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils.module_loading import import_string

from clubsite import workers
from clubsite.operations import (
    database,
    draining,
    open_files,
    slow_callers,
    totals,
    warming,
    web_sockets,
)
from games.clocks import uptime
from games.clocks.sweep import sweep
from games.sockets import presence

# The event loop waits this long for the interpreter after each call to the system, of which a move
# makes a dozen. Python's own 5 ms would let one busy thread add 60 ms to every move.
_LONGEST_TURN_SECONDS = 0.0001

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Migrate, then run the club. On SQLite it is the whole club, Celery included."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        open_files.raise_limit()
        listener = _listen(host, port)
        database.migrate()
        database.limit_idle_transactions()
        workers.count_waiting_tasks()
        totals.keep_reporting()
        server = draining.DrainingServer(_server_config())
        server.config.load()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        if settings.CLUB_EMBEDDED:
            _end_the_outage()
            workers.start_embedded()
        warming.start()
        _calm_the_collector()
        sys.setswitchinterval(_LONGEST_TURN_SECONDS)
        listener.listen(server.config.backlog)
        self._tell(f"The club is open at http://{host}:{listener.getsockname()[1]}")
        server.run([listener])
        totals.report_for_the_last_time()
        if settings.CLUB_EMBEDDED:
            database.checkpoint()
        # Python would wait for each search in a thread. What they leave undone is still due.
        os._exit(0 if server.started else 1)

    def _tell(self, news: str) -> None:
        if settings.CLUB_LOG_FORMAT == "json":
            logger.info(news)
        else:
            self.stdout.write(news)
            self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        raise CommandError(f"cannot listen on {host}:{port}: {error}") from None
    return listener


def _end_the_outage() -> None:
    """Before the first request, so that only the clocks that ran through it get time back."""
    uptime.note_outage()
    presence.beat()
    sweep()


def _calm_the_collector() -> None:
    """A move makes hundreds of short-lived objects and no cycles; what is loaded stays for good."""
    gc.freeze()
    gc.set_threshold(5_000, 1, 60)  # Small middle collections: moves wait for each.


def _server_config() -> uvicorn.Config:
    return uvicorn.Config(
        draining.Drain(import_string(settings.ASGI_APPLICATION)),
        http=slow_callers.LimitedHttp,
        ws=web_sockets.QuickWebSocket,
        ws_max_size=1024 * 1024,  # Up to here, a message over the club's limit gets an answer.
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=15,
        lifespan="on",
        log_config=None,
        access_log=settings.CLUB_LOG_LEVEL == "info",
        server_header=False,
        proxy_headers=bool(settings.CLUB_TRUSTED_PROXIES),
        forwarded_allow_ips=settings.CLUB_TRUSTED_PROXIES,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=draining.PATIENCE_SECONDS + 2,
    )
