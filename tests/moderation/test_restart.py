from datetime import UTC, datetime

from redis import Redis

from tests.support.callers import ok
from tests.support.moderation import finished_race, make_moderator, notices
from tests.support.waiting import eventually

AGEING = """
from datetime import timedelta
from django.db.models import F
from moderation.models import Complaint
by = timedelta(hours={hours})
Complaint.objects.update(
    filed_at=F("filed_at") - by, due_at=F("due_at") - by, alarm_at=F("alarm_at") - by
)
"""


def let_pass(club, hours):
    """The real four hours are kept, so no slowness of the test can bring an alarm forward."""
    aged = club.manage("shell", "--command", AGEING.format(hours=hours))
    assert aged.returncode == 0, aged.stderr


def test_the_reminder_and_the_escalation_come_once_though_the_server_is_killed_between(start_club):
    club = start_club()
    senior = make_moderator(club, "Sergei", "--email", "sergei@club.example")
    evening = finished_race(club.guests(3))
    path = f"/complaints/{evening.complain()['id']}"
    let_pass(club, hours=3)
    eventually(lambda: notices(senior, "case_reminder"))
    club.kill()
    killed_at = datetime.now(UTC)
    let_pass(club, hours=1)
    if hasattr(club, "redis"):
        Redis.from_url(club.redis.url).flushall()
    club.start()

    def escalations_mailed():
        letters = (club.folder / "data" / "mail").glob("*")
        return sum(letter.read_text().count("\nOverdue: the complaint") for letter in letters)

    eventually(escalations_mailed)
    [reminder], [escalation] = notices(senior, "case_reminder"), notices(senior, "case_overdue")
    assert datetime.fromisoformat(reminder["at"]) < killed_at
    assert datetime.fromisoformat(escalation["at"]) > killed_at
    assert len(notices(evening.reporter, "complaint_late")) == escalations_mailed() == 1
    late = ok(evening.reporter.get(path))
    assert (late["status"], late["overdue"]) == ("open", True)
