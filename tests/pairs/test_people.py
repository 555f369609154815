"""What follows a person through a merge, a sanction, an export and a deletion."""

import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.core import serializers
from django.utils import timezone

from accounts import club
from accounts.models import Player
from clubcore.problems import Conflict
from games.company.afterwords import mood
from games.company.fairness import voiding
from games.models import Process
from games.now import now
from games.sockets import presence
from moderation import roles
from tests.support.callers import ok, refused
from tests.support.company import (
    authority,
    ban,
    block,
    faults,
    members,
    merge,
    race,
    row,
    start_race,
    thank,
)
from tests.support.members import PASSWORD, become_bot, named_token, register
from tests.support.push import PushService
from tests.support.tournaments import Evening


def put(person, path, body=None):
    assert person.request("PUT", path, body).status_code in (200, 204)


def friends(person):
    return ok(person.get("/me/friends"))["results"]


@pytest.mark.parametrize("blocker", ["member", "guest"])
def test_a_merge_leaves_nobody_both_blocked_and_a_friend(api, blocker):
    [member], (guest, other) = members(api, 1), api.guests(2)
    shunning, liking = (member, guest) if blocker == "member" else (guest, member)
    block(shunning, other)
    put(liking, f"/me/friends/{other.id}")
    ok(merge(member, guest))
    assert friends(member) == []


def test_a_member_at_a_merged_guests_game_shows_as_playing(api):
    [member], (guest, rival) = members(api, 1), api.guests(2)
    game_id = start_race([guest, rival])
    ok(merge(member, guest))
    Process.objects.create(id=presence.PROCESS_ID, beat=now())
    presence.opened(game_id, row(member))
    assert ok(rival.get(f"/players/{member.id}/presence"))["playing"]


def test_talk_follows_a_merge_with_the_blocks_and_silences_on_both_sides(api):
    [member], (guest, blocker, silencer) = members(api, 1), api.guests(3)
    talk = f"/games/{start_race([guest, blocker, silencer])}/talk"
    ok(guest.post(talk, phrase="hello"), 201)
    block(blocker, member)
    put(silencer, f"/me/silenced/{guest.id}")
    ok(merge(member, guest))
    ok(member.post(talk, text="It is me."), 201)
    heard = [len(ok(reader.get(talk))["results"]) for reader in (member, blocker, silencer)]
    assert heard == [2, 0, 0]


def test_a_ban_binds_a_named_token(api):
    [member], rival = members(api, 1), api.guest()
    program, game_id = named_token(member, "play"), start_race([member, rival])
    ban(member)
    for answer in (
        program.post("/games", kind="freecell"),
        program.post("/quick-match", kind="freecell"),
        program.post(f"/games/{rival.create()['id']}/join"),
        program.post(f"/games/{game_id}/talk", phrase="hello"),
    ):
        assert refused(answer, 403)["sanction"] == "ban"


def test_a_closed_club_shuts_out_a_guests_named_token_and_not_a_members(api):
    [member], guest = members(api, 1), api.guest()
    members_own, guests_own = named_token(member, "read"), named_token(guest, "read")
    club.change(admission="invited")
    ok(members_own.get("/lobby"))
    assert refused(guests_own.get("/lobby"), 403)["rule"] == "by_invitation"


def test_a_bot_account_is_made_no_moderator(api):
    [owner] = members(api, 1)
    become_bot(owner)
    with pytest.raises(Conflict):
        roles.appoint(row(owner), roles.MODERATOR)


def test_games_with_a_bot_account_are_not_between_people_for_the_mood(api):
    [owner], (anna, boris) = members(api, 1), api.guests(2)
    bot = become_bot(owner)
    ok(thank(anna, race([anna, boris]), boris), 201)
    race([bot, anna])
    assert mood.club_mood(timezone.now() + timedelta(seconds=1)) == (1, 1)


def test_voiding_reaches_a_merged_guest_and_passes_over_the_deleted(api, settings):
    settings.CLUB_POINTS_MIN_MOVES = 2
    [member], (guest, gone) = members(api, 1), api.guests(2)
    game_id = race([guest, gone])
    ok(thank(gone, game_id, guest), 201)
    ok(merge(member, guest))
    ok(gone.post("/me/delete"), 204)
    voiding.void(game_id)
    assert (authority(member, guest, gone), faults()) == ([0, 0, 0], [])
    voiding.reinstate(game_id)
    assert (authority(member, guest, gone), faults()) == ([4, 0, 2], [])


OWN_WORDS = [
    *("Zlatan", "Zebediah", "zlatan@example.org", "a guest's line", "a member's line"),
    *("well fought", "Zlatan's cup", "his program", "/his-browser"),
]


@pytest.fixture
def regular(api, settings):
    """A member who was once a guest too, and has used every feature."""
    person = register(api.guest(), "Zlatan", email="zlatan@example.org")
    guest, other = api.guests(2)
    ok(guest.request("PATCH", "/me", {"name": "Zebediah"}))
    played = race([guest, other], private=True)
    ok(guest.post(f"/games/{played}/talk", text="a guest's line"), 201)
    ok(guest.post(f"/games/{played}/afterwords", to=other.id, text="well fought"), 201)
    ok(merge(person, guest))
    running = start_race([person, other], pace="async", private=True)
    ok(person.post(f"/games/{running}/talk", text="a member's line"), 201)
    for one, another in ((person, other), (other, person)):
        put(one, f"/me/friends/{another.id}")
        put(one, f"/me/silenced/{another.id}")
        one.create(invited=[another.id], pace="async")
    later = (timezone.now() + timedelta(days=2)).isoformat()
    put(person, "/me/holiday", {"until": later})
    block(person, api.guest())
    person.create(options={"deal": "daily"})
    with PushService() as service:
        settings.CLUB_PUSH_ORIGINS = [service.origin]
        browser = service.subscription(endpoint=f"{service.origin}/his-browser")
    for path, body in {
        "/me/push": browser,
        "/named-tokens": {"name": "his program", "scopes": ["read"]},
        "/tournaments": {"name": "Zlatan's cup", "starts_at": later},
        f"{Evening(api, 0).path}/join": {},
        f"/games/{running}/share": {},
        "/quick-match": {"kind": "thousand", "pace": "async"},
        "/school/drills": {},
        "/school/quizzes": {},
    }.items():
        assert person.post(path, **body).status_code < 300, path
    return person


def stored_words():
    rows = [one for model in apps.get_models() for one in model._base_manager.all()]
    everything = serializers.serialize("json", rows).casefold()
    return [words for words in OWN_WORDS if words.casefold() in everything]


def test_the_export_has_all_of_a_players_words(regular):
    exported = json.dumps(ok(regular.get("/me/export")))
    assert [words for words in OWN_WORDS if words in exported] == stored_words() == OWN_WORDS


def test_a_deletion_leaves_no_words_and_only_the_rows_that_games_rest_on(regular):
    ids = row(regular).ids
    ok(regular.post("/me/delete", password=PASSWORD), 204)
    left = {
        relation.related_model._meta.label
        for relation in Player._meta.get_fields(include_hidden=True)
        if relation.one_to_many or relation.one_to_one
        if relation.related_model._base_manager.filter(**{f"{relation.field.name}__in": ids})
    }
    assert stored_words() == []
    derived = {"games.Seat", "company.Performance", "company.Tally", "daily.Entry"}
    blanked = {"accounts.Player", "company.Afterword", "tournaments.Tournament"}
    assert left == derived | blanked
    assert faults() == []
