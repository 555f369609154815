"""Shows that the fault test can fail: each protection in turn is taken out of a copy of the source,
and a promise must then break. `python -m tests.cluster.protections [NAME...]`"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.support.data import ROOT

_SOURCE = ("accounts", "clubcore", "clubsite", "docker", "games", "moderation", "tests")


class Protection(NamedTuple):
    file: str
    code: str
    without: str
    fault: str
    promises: list[str]


PROTECTIONS = {
    "commit_before_answer": Protection(
        "games/log/fast_append.py",
        "stored.set_exception(error)",
        "stored.set_result(True)",
        "restart_postgres=7",
        ["acknowledged_moves_are_logged_once"],
    ),
    "receipts": Protection(
        "games/log/write.py",
        "first_outcome := _first_outcome(table, command)",
        "first_outcome := None",
        "kill_web=0",
        ["clients_met_no_surprise"],
    ),
    "mending_gaps": Protection(
        "games/sockets/room.py",
        " or watcher.cursor + 1 < events[0].seq",
        "",
        "restart_redis=10",
        ["sockets_saw_each_event_once_in_order"],
    ),
    "grace_after_outage": Protection(
        "games/clocks/ticks.py",
        "Resume(up_since)",
        "Resume(0)",
        "restart_postgres=30",
        ["outages_ran_no_clock_out", "nobody_lost_authority"],
    ),
    "one_escalation": Protection(
        "moderation/deadlines.py",
        "plea.alarm_at, plea.overdue = None, True",
        "plea.overdue = True",
        "run_two_beats=5",
        ["complaints_were_escalated_once"],
    ),
}


def is_missed(protection):
    with tempfile.TemporaryDirectory() as folder:
        for package in _SOURCE:
            shutil.copytree(ROOT / package, Path(folder, package))
        shutil.copy(ROOT / "manage.py", folder)
        source = Path(folder, protection.file)
        source.write_text(source.read_text().replace(protection.code, protection.without))
        trial = ["-m", "tests.cluster.trial", "--tables", "4", "--fault", protection.fault]
        told = subprocess.run([sys.executable, *trial], cwd=folder, capture_output=True, text=True)
    broken = [line for line in told.stdout.splitlines() if line.startswith("BROKEN")]
    print(*broken or [told.stdout, told.stderr], sep="\n")
    return all(any(promise in line for line in broken) for promise in protection.promises)


if __name__ == "__main__":
    unnoticed = []
    for name in sys.argv[1:] or PROTECTIONS:
        print(f"Without {name}:", flush=True)
        if not is_missed(PROTECTIONS[name]):
            unnoticed.append(name)
    sys.exit(f"The fault test did not miss {', '.join(unnoticed)}" if unnoticed else 0)
