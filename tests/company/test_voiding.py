import pytest

from accounts import authority as ledger
from clubcore.problems import Conflict, NotFound
from games.company import tasks
from games.company.fairness import voiding
from games.company.models import Afterword, Estimate, Rerating
from games.company.results import points, ratings
from games.log import upkeep
from games.models import VoidedGame
from tests.support.callers import ok
from tests.support.company import (
    at_once,
    authority,
    faults,
    members,
    merge,
    notices,
    play_out,
    race,
    rating,
    start_race,
    start_thousand,
    stats,
    thank,
)

pytestmark = pytest.mark.usefixtures("short_games_count")


def thousand(people, events=20):
    return play_out(start_thousand(people, events=events)[0]).id


def standing(people):
    return [stats(person, "thousand") for person in people], authority(*people)


def test_a_voided_game_gives_and_takes_nothing_and_an_appeal_brings_it_all_back(api):
    anna, boris, vera, gleb = people = members(api, 4)
    kept = thousand([anna, vera, gleb])
    without = standing(people)
    game_id, _ = start_thousand([anna, boris, vera], events=40)
    vera.leave(game_id)
    play_out(game_id)
    ok(thank(boris, game_id, anna), 201)
    with_it, log = standing(people), anna.events(game_id)
    assert [new - old for new, old in zip(with_it[1], without[1], strict=True)] == [4, 2, -10, 0]

    assert [voiding.void(game_id, game_id), voiding.void(game_id)] == [[game_id], []]
    assert (standing(people), anna.events(game_id), faults()) == (without, log, [])
    assert [len(notices(person, "game_voided")) for person in people] == [1, 1, 1, 0]
    listed = ok(anna.get("/me/games"))["results"]
    assert {game["id"]: game["voided"] for game in listed} == {game_id: True, kept: False}
    assert [anna.game(id)["voided"] for id in (game_id, kept)] == [True, False]
    assert ok(anna.get(f"/players/{anna.id}/versus/{vera.id}"))["thousand"]["games"] == 1
    ok(thank(anna, game_id, boris), 201)
    assert list(upkeep.rebuild(upkeep.game_ids())) == []
    assert standing(people) == without

    assert voiding.reinstate(game_id, kept) == [game_id]
    assert (standing(people), faults()) == (with_it, [])
    assert len(notices(boris, "game_reinstated")) == 1
    voiding.void(game_id)
    assert (standing(people), len(notices(boris, "game_voided"))) == (without, 2)


def test_voiding_takes_no_points_twice_and_leaves_a_verdicts_own(api):
    (member, boris), guest = members(api, 2), api.guest()
    game_id = race([guest, boris])
    for sender, receiver in ((guest, boris), (boris, guest)):
        ok(thank(sender, game_id, receiver), 201)
    ledger.grant(boris.id, -20, "complaint_upheld", key="verdict", game_id=game_id)
    withdrawn = [
        ledger.reverse(points.afterword_key(words, "afterword_sent"), "afterword_withdrawn")
        for words in Afterword.objects.all()
    ]
    ledger.reverse(withdrawn[0].key, "appeal_granted")
    ok(merge(member, guest))
    voiding.void(game_id)
    assert authority(member, boris) == [0, -20]
    assert (stats(member, "forty_thieves")["played"], faults()) == (0, [])
    assert len(notices(member, "game_voided")) == 1


def test_only_games_that_were_played_to_their_end_are_voided_and_then_all_or_none(api):
    people = api.guests(2)
    over, running, unstarted = race(people), start_race(people), people[0].create()["id"]
    people[0].leave(unstarted)
    for game_id, refusal in ((running, Conflict), (unstarted, Conflict), ("none", NotFound)):
        with pytest.raises(refusal):
            voiding.void(over, game_id)
    assert not VoidedGame.objects.exists()


def test_later_games_are_rated_anew_in_steps_while_play_goes_on(api, monkeypatch):
    monkeypatch.setattr(ratings, "SEATS_A_STEP", 2)
    monkeypatch.setattr(ratings, "_PAUSE_SECONDS", 0)
    people = members(api, 5)
    played = [thousand(people[:3]) for _ in range(4)] + [thousand(people[2:])]
    voiding.void(*played[:2])
    assert len(notices(people[0], "game_voided")) == 1
    thousand(people[1:4])
    assert Rerating.objects.exists() and faults() == []
    first = Estimate.objects.filter(game=played[2])
    first.update(mu=40)
    assert faults()
    ratings.outdate(first[0].finished_at)
    tasks.sweep()
    assert not Rerating.objects.exists() and faults() == []
    # The fourth game of the day has become the second, and so counts.
    assert [rating(person)["games"] for person in people] == [2, 3, 4, 2, 1]


@pytest.mark.django_db(transaction=True)
def test_two_moderators_and_a_finish_at_once_void_a_game_once(api):
    people = api.guests(3)
    game_id, (running, _) = thousand(people, 40), start_thousand(people, events=12)
    void = [lambda: voiding.void(game_id)] * 2
    assert sorted(at_once(*void, lambda: play_out(running))[:2]) == [[], [game_id]]
    assert (rating(people[0])["games"], authority(*people), faults()) == (1, [0, 0, 0], [])
