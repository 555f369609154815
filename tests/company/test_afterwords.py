import pytest

from accounts import authority as ledger
from accounts import sanctions
from games.company.afterwords import afterwords, mood
from games.company.models import Afterword
from tests.support.callers import ok, refused
from tests.support.company import (
    at_once,
    authority,
    block,
    games_clock,
    members,
    merge,
    notices,
    race,
    row,
    start_race,
    thank,
)

RUSSIAN = {"Accept-Language": "ru"}


def card(person, game_id, headers=None):
    return ok(person.get(f"/games/{game_id}/afterwords", headers))


def texts(person, game_id):
    return [afterword["text"] for afterword in card(person, game_id)["results"]]


def say(sender, game_id, receiver, text):
    return sender.post(f"/games/{game_id}/afterwords", to=receiver.id, text=text)


def test_an_afterword_shows_to_the_players_alone_and_its_receiver_is_told(api):
    anna, boris, vera, outsider = api.guests(4)
    game_id = race([anna, boris, vera])
    words = "<script>alert(1)</script>\n=1+1 спасибо"
    sent = ok(say(anna, game_id, boris, words), 201)
    assert (sent["from"]["id"], sent["to"]["id"], sent["text"]) == (anna.id, boris.id, words)
    assert card(vera, game_id)["results"] == [sent]
    assert [other["id"] for other in card(anna, game_id)["may_send_to"]] == [vera.id]
    assert [notice["link"] for notice in notices(boris, "afterword")] == [f"/g/{game_id}"]
    refused(outsider.get(f"/games/{game_id}/afterwords"), 403)
    refused(thank(outsider, game_id, anna), 403)


def test_a_ready_phrase_reaches_each_reader_in_their_language(api):
    anna, boris = api.guests(2)
    game_id = race([anna, boris])
    listed = ok(api.stranger.get("/afterword-phrases", RUSSIAN))["results"]
    assert {"phrase": "thanks", "text": "Спасибо за игру!"} in listed
    assert ok(thank(anna, game_id, boris), 201)["text"] == "Thank you for the game!"
    assert card(boris, game_id, RUSSIAN)["results"][0]["text"] == "Спасибо за игру!"


def test_bad_words_and_wrong_receivers_are_refused_with_nothing_stored(api):
    anna, boris, outsider = api.guests(3)
    game_id = race([anna, boris])
    bad = [{"text": text} for text in ("", "  ", "я" * 281, "a\0b", "a\x1bb", "a\u202eb")]
    bad += [{"text": unseen} for unseen in ("\u200b", "\u2800 \u3164", "\ufe0f\n\u00ad")]
    bad += [{}, {"phrase": "no such"}, {"phrase": "thanks", "text": "both"}]
    bad += [{"text": "hi", "to": to} for to in (anna.id, outsider.id, "nobody", "a\0")]
    for body in bad:
        refused(anna.post(f"/games/{game_id}/afterwords", **{"to": boris.id, **body}), 400)
    assert not Afterword.objects.exists()
    ok(say(anna, game_id, boris, "я" * 280), 201)
    ok(say(boris, game_id, anna, "\u2764\ufe0f"), 201)


def test_no_words_and_two_kinds_of_words_are_each_refused_for_what_they_are(api):
    anna, boris = api.guests(2)
    path = f"/games/{race([anna, boris])}/afterwords"
    assert "needs words" in refused(anna.post(path, to=boris.id), 400)["detail"]
    both = anna.post(path, to=boris.id, text="Thanks", phrase="thanks")
    assert "not both" in refused(both, 400)["detail"]


def test_each_may_send_each_other_one(api):
    anna, boris = api.guests(2)
    game_id = race([anna, boris])
    ok(thank(anna, game_id, boris), 201)
    refused(say(anna, game_id, boris, "and another thing"), 409, "conflict")
    ok(thank(boris, game_id, anna), 201)


def test_a_merge_gives_no_second_afterword(api):
    (member, boris), guest = members(api, 2), api.guest()
    game_id = race([guest, boris])
    ok(thank(guest, game_id, boris), 201)
    ok(merge(member, guest))
    refused(thank(member, game_id, boris), 409)
    assert ok(thank(boris, game_id, guest), 201)["to"]["id"] == member.id


def test_afterwords_are_for_the_seven_days_after_the_finish(api):
    anna, boris = api.guests(2)
    refused(thank(anna, start_race([anna, boris]), boris), 409)
    with games_clock(days=-7, minutes=-1):
        old = race([anna, boris])
    with games_clock(days=-7, minutes=10):
        recent = race([anna, boris])
    refused(thank(anna, old, boris), 409)
    assert card(anna, old)["may_send_to"] == []
    ok(thank(anna, recent, boris), 201)


def test_no_afterword_passes_a_block_in_either_direction(api):
    anna, boris = api.guests(2)
    game_id = race([anna, boris])
    block(anna, boris)
    refused(thank(anna, game_id, boris), 403)
    refused(thank(boris, game_id, anna), 403)


def test_the_muted_are_refused_and_can_still_receive(api):
    anna, boris = api.guests(2)
    game_id = race([anna, boris])
    sanctions.impose(row(anna), "mute", "rudeness")
    assert refused(thank(anna, game_id, boris), 403)["sanction"] == "mute"
    ok(thank(boris, game_id, anna), 201)


def test_the_receiver_hides_an_afterword_from_the_others_and_the_sender_is_not_told(api):
    anna, boris, vera = api.guests(3)
    game_id = race([anna, boris, vera])
    sent = ok(say(anna, game_id, boris, "ha"), 201)
    refused(anna.post(f"/afterwords/{sent['id']}/hide"), 404)
    assert ok(boris.post(f"/afterwords/{sent['id']}/hide"))["hidden"]
    assert texts(vera, game_id) == []
    assert card(anna, game_id)["results"] == [sent]
    assert not ok(boris.post(f"/afterwords/{sent['id']}/unhide"))["hidden"]
    assert texts(vera, game_id) == ["ha"]


def test_a_moderator_removes_an_afterword_for_all_and_can_reverse_its_point(api, short_games_count):
    anna, boris = api.guests(2)
    game_id = race([anna, boris])
    afterword = Afterword.objects.get(id=ok(say(anna, game_id, boris, "ha"), 201)["id"])
    afterwords.remove(afterword)
    ledger.reverse(afterwords.sender_points_key(afterword), ledger.Reason.MERGED)
    assert texts(anna, game_id) == texts(boris, game_id) == []
    assert authority(anna, boris) == [1, 4]
    afterwords.restore(afterword)
    assert texts(boris, game_id) == ["ha"]


@pytest.mark.django_db(transaction=True)
def test_the_same_afterword_twice_at_once_is_stored_and_paid_once(api, short_games_count):
    anna, boris = api.guests(2)
    game_id = race([anna, boris])
    answers = at_once(
        *[lambda: thank(anna, game_id, boris)] * 2, lambda: thank(boris, game_id, anna)
    )
    assert sorted(answer.status_code for answer in answers) == [201, 201, 409]
    assert authority(anna, boris) == [5, 5]


def test_the_mood_is_the_share_of_the_weeks_games_with_good_words_only(api):
    anna, boris = api.guests(2)
    assert ok(anna.get("/mood")) == {"games": 0, "friendly": 0, "share": None}
    with games_clock(days=-8):
        race([anna, boris])
    race([anna])
    _, _, friendly, quarrelled = (race([anna, boris]) for _ in range(4))
    for game_id in (friendly, quarrelled):
        ok(thank(anna, game_id, boris), 201)
        ok(thank(boris, game_id, anna), 201)
    mood.mark_upheld(quarrelled, "first")
    mood.mark_upheld(quarrelled, "second")
    mood.unmark_upheld("first")
    assert ok(anna.get("/mood")) == {"games": 4, "friendly": 1, "share": 0.25}
    mood.unmark_upheld("second")
    assert mood.club_mood().share == 0.5
