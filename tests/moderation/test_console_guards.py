"""No page of the console is a way round the club's rules."""

import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.test import Client

from accounts import club, sanctions
from accounts.models import Player, Sanction
from games.log import read
from moderation import roles
from moderation.models import AuditEntry, Case, Complaint
from tests.support.moderation import PASSWORD, QUEUE, finished_race, page_of, running_thousand

LISTS = [page.url for page in admin.site._registry.values()]
SEALED_UNTIL = "2100-01-01T00:00:00.000Z"
CARD = re.compile(r'class="card (red|black)"|&quot;[2-9TJQKA][SCDH]&quot;')


def steady(page):
    """Less what changes by itself between two looks."""
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", page)


def role_path(player):
    return f"/admin/accounts/player/{player.id}/role/"


@pytest.mark.parametrize("part", ["accused", "witness", "reporter"])
def test_a_case_from_ones_own_game_is_hidden_even_from_a_superuser(api, superuser, senior, part):
    people = dict(zip(["reporter", "accused", "witness"], api.guests(3), strict=True))
    evening = finished_race(list((people | {part: superuser.caller}).values()))
    paths = ["/admin/", *LISTS, f"{QUEUE}?show=all", f"/admin/games/game/{evening.game}/change/"]
    paths.append(f"/admin/accounts/player/{evening.accused.id}/change/")
    before = [steady(superuser.page(path)) for path in paths]
    case = evening.case()
    assert [steady(superuser.page(path)) for path in paths] == before
    superuser.page(page_of(case), 404)
    complaint = Complaint.objects.get().id
    for button in ("change", "take", "release", "recuse", f"reveal/{complaint}"):
        assert superuser.client.post(f"{QUEUE}{case}/{button}/").status_code == 404
    assert "No case is waiting" in superuser.told(f"{QUEUE}next/")
    assert case not in superuser.client.post(f"{QUEUE}export/?show=all").content.decode()

    senior.decide(case, mute="day")
    lift = f"/admin/accounts/sanction/{Sanction.objects.get().id}/lift/"
    assert superuser.client.post(lift).status_code == 404
    for path in paths:
        assert not re.search(
            f"{case[:6]}|Keep it civil|complaint was upheld</td", superuser.page(path)
        )
    assert "complaint was upheld</td" in senior.page("/admin/accounts/authorityentry/")


def test_the_dashboard_tells_the_others_of_a_case_that_nobody_may_take(api, moderator, senior):
    case = finished_race([*api.guests(2), senior.caller]).case()
    warning = "Cases that nobody may take: 1"
    assert warning not in moderator.page("/admin/")
    moderator.press(f"{QUEUE}{case}/recuse/")
    moderator.page(page_of(case), 404)
    assert warning in moderator.page("/admin/")
    assert warning not in senior.page("/admin/")


def test_the_pages_of_a_case_are_the_same_whoever_complained(evening, superuser):
    case = evening.case(afterword=evening.insult())
    paths = ["/admin/", *LISTS, page_of(case), f"{QUEUE}?q={evening.reporter.player['name']}"]
    paths += [f"{QUEUE}?q={evening.reporter.id}"]
    paths += [f"/admin/accounts/player/{evening.reporter.id}/change/"]

    def look():
        pages = (steady(superuser.page(path)) for path in paths)
        return [re.sub(r'pseudonym">[^<]+|[\w ]+ left<', "", page) for page in pages]

    before = look()
    Complaint.objects.update(reporter=evening.witness.id)
    assert look() == before


def test_the_reporters_name_takes_a_permission_and_is_audited(evening, moderator, senior):
    case, name = evening.case(), evening.reporter.player["name"]
    reveal = f"{QUEUE}{case}/reveal/{Complaint.objects.get().id}/"
    assert "Reveal" not in moderator.page(page_of(case))
    assert "does not allow" in moderator.told(reveal)
    senior.page(reveal, 405)
    assert not AuditEntry.objects.filter(step="revealed").exists()
    assert name in senior.told(reveal)
    assert AuditEntry.objects.get(step="revealed").moderator == senior.player


def test_no_list_can_be_filtered_by_a_column_that_it_does_not_offer(superuser):
    for path in (
        "/admin/accounts/player/?password__startswith=argon2",
        "/admin/accounts/player/?email__contains=a",
        f"{QUEUE}?complaints__reporter__name=Ann",
        "/admin/accounts/authorityentry/?other__id__exact=x",
    ):
        superuser.page(path, 400)


def test_nothing_can_be_added_changed_or_deleted_by_a_superuser(evening, superuser, senior):
    senior.decide(evening.case(), mute="day")
    club.change(name="Ours")
    for model, page in admin.site._registry.items():
        key, count = model.objects.first().pk, model.objects.count()
        for route in ("add/", f"{key}/delete/", f"{key}/history/", f"{key}/password/"):
            assert superuser.client.post(page.url + route, {"post": "yes"}).status_code == 404
        superuser.press(page.url, action="delete_selected", _selected_action=key, post="yes")
        assert model.objects.count() == count
    page = f"/admin/accounts/player/{senior.player.id}/change/"
    superuser.press(page, is_superuser="on", name="Renamed")
    assert Player.objects.filter(name="Sergei", is_superuser=False).exists()
    assert not any(s in superuser.page(page) for s in (senior.player.password, senior.player.email))
    for stock in ("autocomplete/", "password_change/", "r/1/1/"):
        superuser.page(f"/admin/{stock}", 404)


def test_a_moderator_holds_the_least_that_is_needed(evening, moderator):
    opened = [url for url in LISTS if moderator.client.get(url).status_code == 200]
    assert [url.split("/")[-2] for url in opened] == ["case", "sanction", "player", "game"]
    assert "does not allow" in moderator.told(f"{QUEUE}export/")
    writing = Permission.objects.filter(codename__regex="^(add|change|delete)_")
    assert not writing.filter(group__in=moderator.player.groups.all()).exists()
    of_any_role = writing.filter(group__in=Group.objects.all())
    assert [permission.codename for permission in of_any_role] == ["change_club"]


def test_nobody_raises_their_own_rights_or_hands_out_more_than_they_hold(
    api, staff, moderator, senior, superuser
):
    friend = staff("Friend", roles.NONE).player
    assert "do not hold" in moderator.told(role_path(friend), role="moderator")
    moderator.player.user_permissions.add(Permission.objects.get(codename="appoint_moderator"))
    assert "own role" in moderator.told(role_path(moderator.player), role="senior")
    assert "do not hold" in moderator.told(role_path(friend), role="senior")
    assert "do not hold" in moderator.told(role_path(senior.player), role="none")
    assert "do not hold" in senior.told(role_path(superuser.player), role="none")
    assert "registered member" in senior.told(role_path(api.guest()), role="moderator")
    assert roles.role_of(friend) == roles.NONE

    senior.press(role_path(friend), role="moderator")
    assert roles.role_of(friend) == roles.MODERATOR
    senior.press(role_path(moderator.player), role="none")
    moderator.page(QUEUE, 302)
    assert AuditEntry.objects.filter(step="appointed", moderator=senior.player).count() == 2


def test_staff_who_may_only_look_cannot_decide(evening, staff):
    onlooker, case = staff("Onlooker", roles.NONE), evening.case()
    Player.objects.filter(id=onlooker.player.id).update(is_staff=True)
    onlooker.page(page_of(case), 403)
    onlooker.player.user_permissions.add(Permission.objects.get(codename="view_case"))
    assert 'id="verdict"' not in onlooker.page(page_of(case))
    assert "does not allow" in onlooker.decide(case)
    assert Case.objects.get().status == "open"


def test_players_and_banned_moderators_stay_outside(staff, moderator):
    sanctions.impose(moderator.player, "ban", "For cheating.")
    for outsider in (staff("Player", roles.NONE), moderator):
        for path in ("/admin/", *LISTS):
            outsider.page(path, 302)


def test_the_sign_in_is_throttled(staff, settings):
    staff("Throttled", password=PASSWORD)
    settings.CLUB_RATE_LIMITS = True
    client = Client(REMOTE_ADDR="127.0.0.77")

    def sign_in(password):
        return client.post("/admin/login/", {"username": "throttled", "password": password})

    assert sign_in(PASSWORD).status_code == 302
    client.logout()
    assert any(sign_in("").status_code == 429 for _ in range(25))
    refusal = sign_in(PASSWORD)
    assert (refusal.status_code, int(refusal["Retry-After"]) > 0) == (429, True)


def test_staff_see_the_hidden_cards_and_the_seed_only_after_the_finish(api, superuser):
    evening = running_thousand(api.guests(3))
    game, case = f"/admin/games/game/{evening.game}", evening.case()
    table = read.load(evening.game)
    paths = [f"{game}/change/", page_of(case)]
    paths += [f"{game}/frame/?seq={seq}" for seq in range(1, table.seq + 1)]
    seen = "".join(map(superuser.page, paths))
    assert "card back" in seen
    assert table.terms.seed not in seen
    assert not CARD.search(seen)
    for person in evening[1:]:
        person.leave(evening.game)
    assert table.terms.seed in superuser.page(paths[0])
    assert len(CARD.findall(superuser.page(paths[-1]))) == 24


def test_a_finished_daily_deal_stays_sealed_from_staff(api, superuser, monkeypatch):
    def seal(terms):
        return terms._replace(options=terms.options | {"deal": "daily"}, sealed_until=SEALED_UNTIL)

    monkeypatch.setattr("games.play.tables.PREPARERS", [seal])
    player = api.guest()
    game = player.create("forty_thieves")["id"]
    for move in ("draw", "resign"):
        player.move(game, move)
    page = superuser.page(f"/admin/games/game/{game}/change/?seq=5")
    assert "game_finished" in page
    assert read.load(game).terms.seed not in page
    assert not CARD.search(page)
