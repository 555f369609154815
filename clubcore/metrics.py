"""What each process counts of its own work. `/metrics` adds the processes up."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

OWN = CollectorRegistry()

MOVE_SECONDS = Histogram(
    "cardclub_move_seconds",
    "From a move's arrival until it is on disk and announced.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5),
    registry=OWN,
)
TIMER_LATENESS_SECONDS = Histogram(
    "cardclub_timer_lateness_seconds",
    "From a deadline until it is carried out.",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10),
    registry=OWN,
)
REQUESTS_WAITING = Gauge(
    "cardclub_requests_waiting", "Requests that wait for their turn.", ["lane"], registry=OWN
)
BUSY_REFUSALS = Counter(
    "cardclub_busy_refusals", "Requests that a queue had no room for.", ["lane"], registry=OWN
)
WEAKER_BOT_MOVES = Counter(
    "cardclub_weaker_bot_moves",
    "Moves that `club` made for `master`, whose search was late or failed.",
    registry=OWN,
)
OPEN_SOCKETS = Gauge("cardclub_open_sockets", "Sockets that are open.", registry=OWN)
QUEUE_DEPTH_NAME = "cardclub_queue_depth"
QUEUE_DEPTH = Gauge(QUEUE_DEPTH_NAME, "Tasks that wait for a thread.", ["queue"], registry=OWN)
