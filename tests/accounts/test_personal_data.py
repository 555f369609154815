import pytest

from accounts import authority, names, personal_data
from accounts.models import Block, Letter, Notice, Player, StruckName
from accounts.notices import notify
from accounts.personal_data import SECTIONS, Section
from clubcore.phrases import Phrase
from tests.support import contract
from tests.support.callers import ok, refused
from tests.support.members import PASSWORD, Browser, register

HELLO = Phrase("Hello", "Привет")


def test_the_export_has_every_section_and_no_secret(anna, monkeypatch):
    monkeypatch.setitem(SECTIONS, "diary", Section(lambda player: [player.name], print))
    authority.grant(anna.id, -20, "complaint_upheld", key="the case's id")
    notify(anna.id, "password_changed", HELLO, key="the case's id")
    monkeypatch.setattr(anna.site, "checks_contract", False)  # Its documents predate the diary.
    response = anna.get("/me/export")
    data = ok(response)
    contract.check_against(data, personal_data.schema())
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert data["profile"]["email"] == "anna@example.org"
    assert (data["authority"][0]["points"], data["notices"][0]["text"]) == (-20, "Hello")
    assert data["diary"] == ["Анна"]
    player = Player.objects.get(id=anna.id)
    for secret in (player.password, player.tokens.get().digest, "the case's id"):
        assert secret not in response.content.decode()


def test_deletion_blanks_the_person_under_every_id(api, anna):
    guest, other = api.guests(2)
    ok(guest.request("PATCH", "/me", {"name": "Аня Иванова"}))
    ok(anna.post("/me/merge", guest_token=guest.token))
    ok(other.request("PUT", f"/me/blocks/{anna.id}"), 204)
    names.reset(anna.id)
    notify(anna.id, "password_changed", HELLO, mail=True)
    in_browser = Browser().enter(anna)

    refused(anna.post("/me/delete"), 403)
    ok(anna.post("/me/delete", password=PASSWORD), 204)

    assert notify(anna.id, "password_changed", HELLO) is None
    stored = str(list(Player.objects.values())).lower()
    assert not any(trace in stored for trace in ("анна", "иванова", "anna@"))
    assert not any(model.objects.exists() for model in (Notice, Letter, Block, StruckName))
    refused(anna.get("/me"), 401)
    refused(in_browser.get("/me"), 401)
    refused(api.stranger.post("/tokens", username="Анна", password=PASSWORD), 401)
    profile = ok(other.get(f"/players/{guest.id}"))
    assert profile["deleted"] and profile["name"].startswith("Former player")
    assert register(api.stranger, "Анна").id != anna.id


def test_a_deleted_players_game_can_still_be_replayed(api):
    guest = api.guest()
    game = guest.create("forty_thieves", options={})
    guest.move(game["id"], "resign")
    ok(guest.post("/me/delete"), 204)
    replayed = ok(api.stranger.get(f"/games/{game['id']}/replay?seq={game['seq']}"))
    assert replayed["seats"][0]["player"]["name"].startswith("Former player")


def test_a_deletion_that_fails_half_way_deletes_nothing(api, monkeypatch):
    def erase(player):
        player.tokens.all().delete()
        raise RuntimeError

    monkeypatch.setitem(SECTIONS, "diary", Section(print, erase))
    guest = api.guest()
    with pytest.raises(RuntimeError):
        guest.post("/me/delete")
    assert ok(guest.get("/me"))["name"] == guest.player["name"]
