import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from games.models import Game, Seat
from tests.support.callers import seated


@pytest.fixture
def games(api):
    playing, people = seated(api.guests(3))
    people[0].move(playing, "bid 100")
    finished = people[0].create("forty_thieves")["id"]
    people[0].move(finished, "resign")
    people[1].create(options={"talon": "give"})
    return playing, finished


def derived_rows():
    seats = Seat.objects.order_by("game", "number").values("game", "player", "finished_at", "moves")
    return list(Game.objects.order_by("id").values()), list(seats)


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda id: Game.objects.filter(id=id).update(due=1), "its due is 1"),
        (lambda id: Game.objects.filter(id=id).update(status="finished"), "its status"),
        (lambda id: Seat.objects.filter(game=id, number=0).delete(), "its seat rows"),
        (lambda id: Game.objects.all().delete(), "its game row is missing"),
    ],
)
def test_verify_finds_damage_and_rebuild_mends_it(games, damage, told):
    call_command("verify")
    before = derived_rows()
    damage(games[0])
    with pytest.raises(CommandError, match=f"game {games[0]}: {told}"):
        call_command("verify")
    call_command("rebuild")
    call_command("verify")
    assert derived_rows() == before


def test_replay_prints_and_checks_a_stored_game(games, capsys):
    call_command("replay", "--game", games[0])
    assert "seat 0  bid 100" in capsys.readouterr().out
    with pytest.raises(CommandError, match="there is no game nothing"):
        call_command("replay", "--game", "nothing")


@pytest.mark.django_db
@pytest.mark.parametrize("command", [["verify"], ["rebuild"], ["replay", "--game", "any"]])
def test_a_command_says_when_there_is_no_club_to_read(command, settings, monkeypatch, tmp_path):
    MigrationRecorder(connection).migration_qs.filter(app="moderation").delete()
    with pytest.raises(CommandError, match="run `migrate` first"):
        call_command(*command)
    settings.CLUB_EMBEDDED = True
    with monkeypatch.context() as patch, pytest.raises(CommandError, match="there is no club in"):
        patch.setitem(connection.settings_dict, "NAME", tmp_path / "club.sqlite3")
        call_command(*command)
