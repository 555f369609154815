"""The Celery app. What is due lives in the database, so a broker that is lost loses nothing."""

import os
import ssl
from typing import Any

from celery import Celery, signals
from django.conf import settings

# Apart, so that neither a search nor a slow mail server can hold up a clock.
CLOCKS, SEARCHES, CHORES = "clocks", "searches", "chores"
# A mail server, a push service and the webhook may all hang at once.
THREADS = {CLOCKS: 2, SEARCHES: 2, CHORES: 4}
# Each of these has one more thread to itself, and takes none of its queue's.
APART = (
    "games.tasks.move_bots",
    "games.tasks.review",
    "games.daily.tasks.fill_pool",
)

# Each periodic task, its period in seconds, and its queue.
_SCHEDULE = [
    ("games.tasks.sweep", 1, CLOCKS),
    ("games.tasks.resume_reviews", 30, SEARCHES),
    ("games.tasks.check_damaged", 60, CHORES),
    ("games.daily.tasks.fill_pool", 5, SEARCHES),
    ("games.company.tasks.sweep", 2, CHORES),
    ("games.tournaments.tasks.sweep", 1, CHORES),
    ("accounts.tasks.sweep", 2, CHORES),
    ("accounts.tasks.send_pushes", 1, CHORES),
    ("accounts.tasks.tidy", 3_600, CHORES),
    ("games.company.talk.tasks.drop_old", 3_600, CHORES),
    ("games.company.holidays.tasks.sweep", 2, CHORES),
    ("moderation.tasks.sweep", 1, CHORES),
    ("moderation.tasks.post_alerts", 2, CHORES),
    ("moderation.tasks.find_collusion", 600, CHORES),
]
# No other is sent until then, and a sweep that was lost must be made up for before it is an outage.
_PERIODS_TO_EXPIRE = 3

# Left alone, Celery takes any certificate. Options in the URL's query replace these.
_CHECKED = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
# Celery puts these before its configuration, and they may be meant for another program.
_STRAY = ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND", "CONFIG_MODULE")


def _configuration() -> dict[str, Any]:
    if settings.CLUB_EMBEDDED:
        transport: dict[str, Any] = {"polling_interval": 0.03}
    else:
        transport = {
            "socket_connect_timeout": 1,
            "socket_timeout": 5,
            "socket_keepalive": True,
            "max_retries": 0,
        }
    return {
        "broker_url": settings.REDIS_URL or "memory://localhost",
        "broker_use_ssl": _CHECKED if settings.REDIS_URL.startswith("rediss:") else None,
        "broker_transport_options": transport,
        "broker_connection_retry_on_startup": True,
        "broker_connection_max_retries": None,
        "broker_channel_error_retry": True,
        "worker_cancel_long_running_tasks_on_connection_loss": True,  # Only late-acked ones: none.
        "task_publish_retry": False,
        "task_ignore_result": True,
        "task_default_queue": CHORES,
        "worker_prefetch_multiplier": 0,
        # On `memory://` a timer that is set while the thread sleeps for a later one is this late.
        "worker_timer_precision": 0.03,
        "worker_enable_remote_control": False,
        "worker_enable_prefetch_count_reduction": False,
        # Celery would close a connection after each task, which suits only PostgreSQL's pool.
        "CELERY_DB_REUSE_MAX": 1_000 if settings.CLUB_EMBEDDED else None,
        "beat_max_loop_interval": 1,
        "beat_schedule": {
            task: {
                "task": task,
                "schedule": period,
                "options": {"queue": queue, "expires": _PERIODS_TO_EXPIRE * period},
            }
            for task, period, queue in _SCHEDULE
        },
    }


@signals.setup_logging.connect
def _keep_logging_as_it_is(**_: Any) -> None:
    """Celery sets up logs of its own unless somebody listens for this."""


def make_app() -> Celery:
    for name in _STRAY:
        os.environ.pop(f"CELERY_{name}", None)
    made = Celery("cardclub", set_as_current=False)
    made.add_defaults(_configuration)
    made.autodiscover_tasks()
    return made


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubsite.settings")
app = make_app()
app.set_default()
