"""The Celery app. What is due lives in the database, so a broker that is lost loses nothing."""

import os
from typing import Any

from celery import Celery
from django.conf import settings

# Apart, so that neither a search nor a slow mail server can hold up a clock.
CLOCKS, SEARCHES, CHORES = "clocks", "searches", "chores"
THREADS = {CLOCKS: 2, SEARCHES: 2, CHORES: 2}

# Each periodic task, its period in seconds, and its queue.
_SCHEDULE = [
    ("games.tasks.sweep", 1, CLOCKS),
    ("games.tasks.resume_reviews", 30, CHORES),
    ("games.daily.tasks.fill_pool", 5, SEARCHES),
    ("games.company.tasks.sweep", 2, CHORES),
    ("accounts.tasks.sweep", 2, CHORES),
    ("moderation.tasks.sweep", 1, CHORES),
]


def _configuration() -> dict[str, Any]:
    if settings.CLUB_EMBEDDED:
        transport: dict[str, Any] = {"polling_interval": 0.03}
    else:
        transport = {"socket_connect_timeout": 1, "socket_timeout": 5, "max_retries": 0}
    return {
        "broker_url": settings.REDIS_URL or "memory://localhost",
        "broker_transport_options": transport,
        "broker_connection_retry_on_startup": True,
        "broker_connection_max_retries": None,
        "task_publish_retry": False,
        "task_ignore_result": True,
        "task_default_queue": CHORES,
        "worker_prefetch_multiplier": 0,
        "worker_enable_remote_control": False,
        "worker_hijack_root_logger": False,
        "beat_max_loop_interval": 1,
        "beat_schedule": {
            task: {
                "task": task,
                "schedule": period,
                "options": {"queue": queue, "expires": 5 * period},
            }
            for task, period, queue in _SCHEDULE
        },
    }


def make_app() -> Celery:
    made = Celery("cardclub", set_as_current=False)
    made.add_defaults(_configuration)  # type: ignore[arg-type]
    made.autodiscover_tasks()
    return made


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubsite.settings")
app = make_app()
app.set_default()
