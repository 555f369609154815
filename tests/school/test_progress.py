from django.apps import apps

from games.clocks import bot_turns
from games.log import read
from tests.support.callers import ok
from tests.support.company import merge
from tests.support.members import PASSWORD, register
from tests.support.thousand import ACES


def study(guest):
    ok(guest.post("/school/pages/thousand/read", section="cards"))
    drill = ok(guest.post("/school/drills"), 201)
    ok(guest.post(f"/school/drills/{drill['id']}", answer=-1))
    quiz = ok(guest.post("/school/quizzes"), 201)
    for number in range(10):
        ok(guest.post(f"/school/quizzes/{quiz['id']}", question=number, choice=0))
    return ok(guest.get("/school"))


def rows_kept():
    return [model.objects.count() for model in apps.get_app_config("school").get_models()]


def test_a_newcomer_starts_with_the_rules(api):
    assert ok(api.guest().get("/school")) == {
        "rules": {"read": [], "sections": 10, "done": False},
        "trainer": {"right": 0, "attempts": 0, "done": False},
        "quiz": {"current": None, "best": 0, "taken": 0, "questions": 10, "done": False},
        "game": {"current": None, "finished": 0, "done": False},
        "next": "rules",
    }


def test_the_guided_game_has_two_bots_hints_and_no_clock_and_is_taken_up_again(api):
    guest = api.guest()
    game = ok(guest.post("/school/games", level="club"), 201)
    assert [seat["bot"] for seat in game["seats"]] == [None, "club", "club"]
    assert (game["pace"], game["status"], game["house_rules"]) == ("relaxed", "playing", {})
    assert (game["hints"], game["private"]) == (True, True)
    assert ok(guest.post("/school/games"))["id"] == game["id"]
    assert ok(guest.get("/school"))["game"]["current"] == game["id"]


def test_a_guided_game_that_was_left_does_not_count(api):
    guest = api.guest()
    guest.leave(ok(guest.post("/school/games"), 201)["id"])
    assert ok(guest.get("/school"))["game"] == {"current": None, "finished": 0, "done": False}
    ok(guest.post("/school/games"), 201)


def test_a_game_played_to_its_end_completes_the_last_step(api):
    guest, setup = api.guest(), {"scores": [880, 0, 0], "deals": [ACES]}
    game = guest.create(bots=["novice", "novice"], hints=True, setup=setup)
    planned = ["bid 300", "discard 9S JC JD", "contract 300", "marry AS", "marry KH"]
    while game["status"] == "playing":
        if game["legal"]:
            guest.move(game["id"], planned.pop(0) if planned else game["legal"][0])
        else:
            bot_turns.take(read.load(game["id"]), game["to_act"][0], late=0)
        game = guest.game(game["id"])
    assert ok(guest.get("/school"))["game"] == {"current": None, "finished": 1, "done": True}


def test_progress_follows_a_guest_who_is_merged_into_a_member(api):
    guest, member = api.guest(), register(api.guest(), "Anna")
    best = max(study(guest)["quiz"]["best"], study(member)["quiz"]["best"])
    game = ok(guest.post("/school/games"), 201)
    ok(merge(member, guest))
    progress = ok(member.get("/school"))
    assert (progress["rules"]["read"], progress["trainer"]["attempts"]) == (["cards"], 2)
    assert (progress["quiz"]["taken"], progress["quiz"]["best"]) == (2, best)
    assert progress["game"]["current"] == game["id"]


def test_progress_is_exported_and_erased_with_a_merged_guests_and_nobody_elses(api):
    (guest, other), member = api.guests(2), register(api.guest(), "Anna")
    others, others_rows = study(other), rows_kept()
    study(guest)
    study(member)
    ok(merge(member, guest))
    exported = ok(member.get("/me/export"))["school"]
    assert {read["section"] for read in exported["read"]} == {"cards"}
    assert [drill["answer"] for drill in exported["drills"]] == [-1, -1]
    assert [len(quiz["answers"]) for quiz in exported["quizzes"]] == [10, 10]
    assert rows_kept() != others_rows
    ok(member.post("/me/delete", password=PASSWORD), 204)
    assert (rows_kept(), ok(other.get("/school"))) == (others_rows, others)
