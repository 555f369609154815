"""The limit on open files. Each socket is one, and the usual limit is 1,024."""

import errno
import logging
import os
import sys
from contextlib import suppress

_WANTED = (1_048_576, 65_536, 10_240)  # macOS refuses more than it has, whatever its hard limit.

logger = logging.getLogger(__name__)


def raise_limit() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= allowed:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return


def log_if_exhausted() -> None:
    """The event loop drops the connections that it has no file for, and says nothing."""
    try:
        os.close(os.open(os.devnull, os.O_RDONLY))
    except OSError as error:
        if error.errno in (errno.EMFILE, errno.ENFILE):
            logger.error(
                "new connections are dropped: raise the hard limit on open files (ulimit -Hn): %s",
                error,
                extra={"is_outage": True},
            )
