import json
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from django.utils import timezone

from accounts import club
from accounts.models import Letter
from moderation import deadlines, tasks
from moderation.models import Alert
from tests.support.moderation import about_person, notices, page_of


class Channel(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 204)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def webhook(settings):
    """A stand-in on loopback."""
    with HTTPServer(("127.0.0.1", 0), Channel) as server:
        server.posts, server.statuses = [], []
        settings.CLUB_ALERT_WEBHOOK_URL = f"http://127.0.0.1:{server.server_port}/secret-path"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_each_alert_comes_once_a_case_and_in_the_readers_language(evening, staff, webhook):
    club.change(language="ru", time_zone="Europe/Moscow")
    readers = [staff("Sergei", "senior"), staff("Марфа", "senior", language="ru")]
    for text in "abc":
        case = evening.case(text=text), evening.case(by=evening.witness, text=text)
    deadlines.sound_alarms(timezone.now() + timedelta(hours=5))
    tasks.post_alerts()
    for reader, word in zip(readers, ("case", "по делу"), strict=True):
        letters = Letter.objects.filter(address=reader.player.email)
        assert [word in one.subject and "UTC+03:00" in one.subject for one in letters] == [True] * 3
    assert len(notices(evening.witness, "complaint_late")) == 3
    kinds = [post["kind"] for post in webhook.posts]
    assert kinds == ["case_filed", "case_reminder", "case_overdue"]
    first = webhook.posts[0]
    assert first["text"].startswith("Новая жалоба") and first["link"].endswith(page_of(case[0]))
    for person in evening[1:]:
        assert not any(s in str(webhook.posts) for s in (person.id, person.player["name"]))


def test_the_webhook_hears_of_no_case_that_is_hidden_from_a_moderator_or_decided(
    api, moderator, senior, webhook
):
    one, other = api.guests(2)
    about_person(one, moderator.caller)
    about_person(moderator.caller, one)
    senior.decide(about_person(one, other), "dismiss")
    tasks.post_alerts()
    assert (webhook.posts, Alert.objects.count()) == ([], 0)


def test_a_failing_webhook_is_tried_again_and_never_followed_or_logged(
    api, evening, webhook, caplog
):
    evening.complain()
    webhook.statuses = [503, 429, 302]
    for _ in range(4):
        tasks.post_alerts()
        api.move_time(timedelta(minutes=1))
    assert (len(webhook.posts), Alert.objects.count()) == (3, 0)
    assert "answered 302" in caplog.text and "secret-path" not in caplog.text
