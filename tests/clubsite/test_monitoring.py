from datetime import timedelta

import pytest
from django.contrib import admin
from django.db import OperationalError
from django.utils import timezone

from games.models import Uptime
from games.now import now
from moderation.models import Complaint
from tests.support.callers import ok, seated
from tests.support.scrapes import figures

pytestmark = pytest.mark.django_db(transaction=True)  # The probes have threads of their own.
TOKEN = "a-token-for-prometheus"


def test_a_club_whose_sweep_has_stopped_is_degraded_but_stays_open(client):
    Uptime.objects.create(id=1, beat=now() - 60_000, up_since=0)
    told = {"status": "degraded", "database": "ok", "broker": "ok", "sweep": "down"}
    assert ok(client.get("/healthz")) == ok(client.get("/healthz?strict"), 503) == told
    Uptime.objects.update(beat=now() + 60_000)
    assert ok(client.get("/healthz?strict"))["status"] == "ok"


def test_without_a_token_metrics_are_for_this_host_only(client, settings):
    assert client.get("/metrics").status_code == 200
    assert client.get("/metrics", REMOTE_ADDR="192.0.2.1").status_code == 403
    assert client.get("/metrics", headers={"X-Forwarded-For": "127.0.0.1"}).status_code == 403
    settings.CLUB_PUBLIC_URL = "http://club.example.org"
    assert client.get("/metrics").status_code == 403


@pytest.mark.parametrize(("sent", "status"), [(TOKEN, 200), ("", 403), ("другой", 403)])
def test_with_a_token_metrics_are_for_its_bearer_only(client, settings, sent, status):
    settings.CLUB_METRICS_TOKEN = TOKEN
    assert client.get("/metrics", headers={"Authorization": f"Bearer {sent}"}).status_code == status


def test_metrics_count_moves_games_and_the_sla(client, api):
    before = figures(client.get("/metrics"))
    game_id, (one, other) = seated(api.guests(2), "forty_thieves", seats=2)
    one.move(game_id, "draw")
    late = ok(one.post("/complaints", game=game_id, against=other.id, reason="other"), 201)
    ok(other.post("/complaints", game=game_id, against=one.id, reason="other"), 201)
    hours_ago = [timezone.now() - timedelta(hours=hours) for hours in (5, 1)]
    Complaint.objects.filter(id=late["id"]).update(filed_at=hours_ago[0], due_at=hours_ago[1])
    after = figures(client.get("/metrics"))
    assert after["cardclub_move_seconds_count"] == before["cardclub_move_seconds_count"] + 1
    assert after["cardclub_games_playing"] == 1
    assert (after["cardclub_sla_waiting"], after["cardclub_sla_overdue"]) == (2, 1)
    assert after["cardclub_sla_longest_wait_seconds"] // 3600 == 5
    assert after["cardclub_sla_kept_ratio"] == 0


def test_the_console_answers_503_while_the_database_is_away(client, monkeypatch):
    def is_away(*_):
        raise OperationalError

    monkeypatch.setattr(admin.site, "has_permission", is_away)
    assert ok(client.get("/admin/"), 503)["code"] == "unavailable"
