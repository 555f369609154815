import io

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import Player
from games.company.models import Afterword
from moderation import roles
from moderation.console.stepper import Playback
from moderation.models import Case
from tests.support.moderation import PASSWORD, page_of

# The commands migrate first, which SQLite cannot do inside a test's transaction.
pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("groups")]


@pytest.fixture
def make_moderator(monkeypatch):
    def run(name, *options, password=PASSWORD):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{password}\n"))
        call_command("make_moderator", name, *options)
        return roles.role_of(Player.objects.get_by_natural_key(name))

    return run


def test_the_first_moderator_is_senior_and_can_sign_in(make_moderator):
    assert make_moderator("Марфа", "--email", "marfa@club.example", "--language", "ru") == "senior"
    assert make_moderator("Gleb") == "moderator"
    assert make_moderator("МАРФА", password="not asked for") == "senior"
    assert make_moderator("Gleb", "--role", "none") == "none"
    client = Client()
    client.post("/admin/login/", {"username": "марфа", "password": PASSWORD})
    assert client.get("/admin/").status_code == 200
    marfa = Player.objects.get(name="Марфа")
    assert (marfa.email, marfa.language) == ("marfa@club.example", "ru")


def test_a_bad_moderator_is_refused_and_nobody_is_made(make_moderator, api):
    guest = api.guest().player["name"]
    for arguments, password, cause in [
        (["Ann"], "123", "too short"),
        (["Ann", "--email", "nowhere"], PASSWORD, "not an address"),
        (["Ann", "--role", "none"], PASSWORD, "no player"),
        ([guest], PASSWORD, "registered member"),
    ]:
        with pytest.raises(CommandError, match=cause):
            make_moderator(*arguments, password=password)
    assert Player.objects.count() == 1


def test_the_demo_fills_a_new_club_with_sound_games_and_cases(staff):
    call_command("demo", "--games", "2")
    call_command("verify")
    call_command("find_collusion")
    assert Afterword.objects.count() == 6
    assert not Player.objects.filter(is_staff=True).exists()
    assert not any(player.has_usable_password() for player in Player.objects.all())
    assert sorted(Case.objects.values_list("status", flat=True)) == ["appealed", "open", "open"]
    moderator = staff("Newcomer")
    for case in Case.objects.all():
        assert "Decide" in moderator.page(page_of(case.id))
        playback = Playback(case.game_id)
        assert all(line.what.en != line.what.ru for line in playback.lines(0, playback.table.seq))
    with pytest.raises(CommandError, match="has games already"):
        call_command("demo")
