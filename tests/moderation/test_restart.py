from redis import Redis

from tests.support.callers import ok
from tests.support.moderation import finished_race, make_moderator, notices
from tests.support.waiting import eventually


def test_the_reminder_and_the_escalation_come_once_though_the_server_is_killed_between(start_club):
    club = start_club(CLUB_COMPLAINT_SLA_SECONDS=10)
    senior = make_moderator(club, "Sergei", "--email", "sergei@club.example")
    evening = finished_race(club.guests(3))
    path = f"/complaints/{evening.complain()['id']}"
    eventually(lambda: notices(senior, "case_reminder"))
    club.kill()
    if hasattr(club, "redis"):
        Redis.from_url(club.redis.url).flushall()
    club.start()

    def escalations_mailed():
        letters = (club.folder / "data" / "mail").glob("*")
        return sum(letter.read_text().count("\nOverdue: the complaint") for letter in letters)

    eventually(escalations_mailed)
    assert len(notices(senior, "case_reminder")) == len(notices(senior, "case_overdue")) == 1
    assert len(notices(evening.reporter, "complaint_late")) == escalations_mailed() == 1
    late = ok(evening.reporter.get(path))
    assert (late["status"], late["overdue"]) == ("open", True)
