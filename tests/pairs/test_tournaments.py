from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import club, sanctions
from accounts.models import Player
from games.company.fairness import voiding
from tests.support.callers import ok, refused
from tests.support.company import authority, ban, block, faults, members, merge, notices
from tests.support.members import become_bot, named_token, register
from tests.support.tournaments import Evening


def seated(evening):
    return {one["id"] for table in evening.tables() for one in table["players"]}


def medals(reader, person):
    return ok(reader.get(f"/players/{person.id}/medals"))["results"]


def leader(evening):
    first = evening.seen()["standings"][0]["player"]["id"]
    return next(person for person in evening.people if person.id == first)


@pytest.mark.parametrize("admission", ["members", "invited"])
def test_a_club_that_shuts_out_guests_deals_them_no_further_tour(api, admission):
    evening = Evening(api, 3)
    anna, boris, guest = evening.people
    for person, name in ((anna, "Anna"), (boris, "Boris")):
        register(person, name)
    club.change(admission=admission)
    evening.start()
    assert seated(evening) == {anna.id, boris.id}
    assert [one["withdrawn"] for one in evening.seen()["standings"]].count(True) == 1
    club.change(admission="open")
    assert ok(guest.post(f"{evening.path}/join"))["you"] == "in"


def test_an_early_start_counts_only_those_who_may_play(api):
    evening = Evening(api, 2)
    sanction = ban(evening.people[0])
    refused(evening.organiser.post(f"{evening.path}/start"), 409)
    sanctions.lift(sanction)
    assert evening.start()["status"] == "running"


def test_a_banned_organiser_decides_nothing_and_it_runs_without_them(api):
    evening = Evening(api, 2)
    ban(evening.organiser)
    for method, path in (
        ("POST", "start"),
        ("POST", "cancel"),
        ("DELETE", f"players/{evening.people[0].id}"),
    ):
        answer = evening.organiser.request(method, f"{evening.path}/{path}")
        assert refused(answer, 403)["sanction"] == "ban"
    assert evening.after(hours=1)["status"] == "running"


def test_an_organisers_ban_hides_the_name_and_takes_nobodys_medal(api):
    evening = Evening(api, 2, tours=1)
    evening.start()
    evening.play_tour()
    winner, sanction = leader(evening), ban(evening.organiser)
    [medal] = medals(api.stranger, winner)
    assert (medal["place"], medal["tournament"]["name"]) == (1, "")
    sanctions.lift(sanction)
    assert medals(api.stranger, winner)[0]["tournament"]["name"] == "Friday"


def test_a_ban_during_a_tour_costs_no_authority_and_ends_with_its_term(api):
    evening = Evening(api, 3, tours=3)
    evening.start()
    evening.come()
    sanction = ban(banned := evening.people.pop())
    evening.play_tour()
    assert banned.id not in evening.points()
    assert authority(banned) == [0]
    refused(banned.post(f"{evening.path}/join"), 403)
    sanctions.lift(sanction)
    ok(banned.post(f"{evening.path}/join"))
    evening.after(seconds=61)
    assert banned.id in seated(evening)


def test_who_is_in_a_tournament_or_holds_one_becomes_no_bot(api):
    evening = Evening(api, 0)
    [member] = members(api, 1)
    ok(member.post(f"{evening.path}/join"))
    for person in (member, evening.organiser):
        assert "tournament" in refused(person.post("/me/become-bot"), 409)["detail"]
    ok(member.post(f"{evening.path}/leave"))
    ok(evening.organiser.post(f"{evening.path}/cancel"))
    for person in (member, evening.organiser):
        become_bot(person)
        assert person.player["is_bot"]


def test_a_bot_account_is_not_offered_a_place(api):
    evening = Evening(api, 0)
    [member] = members(api, 1)
    assert ok(member.get(evening.path))["may_join"]
    assert not ok(become_bot(member).get(evening.path))["may_join"]


def test_a_holiday_and_a_tournament_take_no_notice_of_each_other(api):
    evening = Evening(api, 2, pace="async")
    Player.objects.update(guest=False)
    until = {"until": (timezone.now() + timedelta(days=5)).isoformat()}
    anna, boris = evening.people
    ok(anna.request("PUT", "/me/holiday", until))
    [table] = evening.start()["games"]
    ok(boris.request("PUT", "/me/holiday", until))
    evening.play_tour()
    assert not [event for event in anna.events(table["id"]) if "holiday" in event["type"]]
    assert all(ok(person.get("/me/holiday"))["until"] for person in evening.people)


def test_a_guest_who_is_merged_during_a_tour_plays_on_and_wins_as_the_member(api):
    evening, [member] = Evening(api, 2, tours=1, private=True), members(api, 1)
    [table] = evening.start()["games"]
    ok(merge(member, evening.people[0]))
    evening.people[0] = member
    assert evening.seen(member)["my_game"] == table["id"]
    assert ok(member.post(f"{evening.path}/join"))["players"] == 2
    evening.play_tour()
    assert len(medals(member, member)) == len(notices(member, "tournament_finished")) == 1
    assert (medals(api.stranger, member), faults()) == ([], [])


def test_a_removed_guest_does_not_come_back_as_a_member(api):
    evening, [member] = Evening(api, 1), members(api, 1)
    [guest] = evening.people
    ok(evening.organiser.request("DELETE", f"{evening.path}/players/{guest.id}"), 204)
    ok(merge(member, guest))
    assert "removed" in refused(member.post(f"{evening.path}/join"), 403)["detail"]


def test_a_deletion_during_a_tour_holds_nobody_up(api):
    evening = Evening(api, 3, tours=2)
    [table] = evening.start()["games"]
    evening.come()
    ok(evening.people.pop().post("/me/delete"), 204)
    evening.play_tour()
    voiding.void(table["id"])
    assert evening.after(seconds=61)["tour"] == 2
    assert (seated(evening), faults()) == ({person.id for person in evening.people}, [])


def test_two_with_a_block_who_share_a_table_play_and_hear_nothing_of_each_other(api):
    evening = Evening(api, 3, tours=1)
    anna, boris, vera = evening.people
    block(anna, boris)
    [table] = evening.start()["games"]
    path = f"/games/{table['id']}"
    for person in evening.people:
        ok(person.post(f"{path}/talk", phrase="hello"), 201)

    def heard(reader):
        return {line["from"]["id"] for line in ok(reader.get(f"{path}/talk"))["results"]}

    assert (heard(anna), heard(boris)) == ({anna.id, vera.id}, {boris.id, vera.id})
    evening.play_tour()
    refused(boris.post(f"{path}/afterwords", to=anna.id, phrase="thanks"), 403)
    refused(boris.post(f"{path}/rematch"), 403)


def test_the_rematch_of_a_duplicate_game_is_no_part_of_the_tournament(api):
    evening = Evening(api, 6, scoring="duplicate")
    evening.start()
    evening.play_tour()
    anna, over = evening.people[0], evening.seen()
    played = anna.game(over["games"][0]["id"])
    company = [p for p in evening.people if p.id in {s["player"]["id"] for s in played["seats"]}]
    for person in company:
        rematch = ok(person.post(f"/games/{played['id']}/rematch"))
    first, second = (company[0].events(game["id"])[0]["data"] for game in (played, rematch))
    assert (rematch["status"], second.get("tournament")) == ("playing", None)
    assert first["seed_hash"] != second["seed_hash"]
    assert evening.seen() == over


def test_a_live_tour_ends_a_live_search(api):
    evening = Evening(api, 2)
    ok(evening.people[0].post("/quick-match", kind="thousand"))
    evening.start()
    refused(evening.people[0].get("/quick-match"), 404)


def test_a_mute_and_calm_mode_stop_a_name_and_not_a_seat(api):
    evening, (muted, newcomer) = Evening(api, 0), members(api, 2)
    sanctions.impose(Player.objects.get(id=muted.id), "mute", "rude")
    plan = {"name": "Friday", "starts_at": timezone.now().isoformat()}
    assert refused(muted.post("/tournaments", **plan), 403)["sanction"] == "mute"
    club.change(calm=True)
    assert refused(newcomer.post("/tournaments", **plan), 403)["rule"] == "calm_mode"
    for person in (muted, named_token(newcomer, "play")):
        assert ok(person.post(f"{evening.path}/join"))["you"] == "in"
