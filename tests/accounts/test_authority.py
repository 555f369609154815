from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import IntegrityError, connection, transaction

from accounts import authority, ranks
from accounts.models import AuthorityEntry, Player
from tests.support.callers import ok
from tests.support.members import PASSWORD, register


def points_of(caller):
    return ok(caller.get("/me"))["authority"]


def test_an_entry_is_made_once(anna):
    assert authority.grant(anna.id, 1, "stayed", key="game:1")
    assert authority.grant(anna.id, 1, "stayed", key="game:1") is None
    assert points_of(anna) == 1


@pytest.mark.django_db(transaction=True)
def test_workers_that_grant_at_once_neither_double_nor_lose_points(api):
    guest = api.guest()

    def grant_all(_):
        for game in range(10):
            authority.grant(guest.id, 1, "stayed", key=f"game:{game}")
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(grant_all, range(4)))
    assert points_of(guest) == AuthorityEntry.objects.count() == 10


def test_an_entry_is_reversed_once_and_an_appeal_gives_it_back(anna):
    authority.grant(anna.id, 3, "afterword_received", key="thanks")
    reversal = authority.reverse("thanks", "afterword_withdrawn")
    assert authority.reverse("thanks", "afterword_withdrawn") is None
    assert authority.reverse("never granted", "afterword_withdrawn") is None
    assert points_of(anna) == 0
    authority.reverse(reversal.key, "appeal_granted")
    assert points_of(anna) == 3


def test_the_database_refuses_to_change_the_ledger(anna):
    authority.grant(anna.id, -10, "left", key="game:1")
    for statement in ("UPDATE {} SET points = 10", "DELETE FROM {}"):
        with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
            connection.cursor().execute(statement.format(AuthorityEntry._meta.db_table))


def test_the_history_gives_reasons_and_points_at_nobody(api, anna):
    other = api.guest()
    authority.grant(anna.id, -20, "complaint_upheld", key="case", game_id="g", other_id=other.id)
    russian = {"Accept-Language": "ru"}
    (entry,) = ok(api.stranger.get(f"/players/{anna.id}/authority", russian))["results"]
    assert entry.pop("at")
    text = "Жалоба признана обоснованной"
    assert entry == {"points": -20, "reason": "complaint_upheld", "text": text}


def test_a_long_history_comes_in_pages(anna):
    for game in range(55):
        authority.grant(anna.id, game, "stayed", key=f"game:{game}")
    first = ok(anna.get(f"/players/{anna.id}/authority"))
    second = ok(anna.get(first["next"].partition("/api/v1")[2]))
    assert [e["points"] for e in first["results"] + second["results"]] == [*range(54, -1, -1)]


def test_every_reason_is_worded():
    assert set(authority.WORDING) == set(authority.Reason)


@pytest.mark.parametrize(
    ("points", "code", "next_at"),
    [(-1, "doubted", 0), (9, "newcomer", 10), (10, "familiar", 50), (5000, "legend", None)],
)
def test_authority_has_a_named_rank(points, code, next_at):
    assert (ranks.rank_of(points).code, ranks.next_threshold(points)) == (code, next_at)


def test_the_leaderboard_is_of_members_above_nought_in_one_query(api, django_assert_num_queries):
    people = [register(api.stranger, name) for name in ("Анна", "Борис", "Вера", "Глеб", "Ян")]
    for person, points in zip([*people, api.guest()], (5, 9, 5, 70, 0, 80), strict=True):
        authority.grant(person.id, points, "stayed", key=person.id)
    ok(people[3].post("/me/delete", password=PASSWORD), 204)
    with django_assert_num_queries(1):
        rows = ok(api.stranger.get("/leaderboards/authority"))["results"]
    places = [(row["place"], row["player"]["name"]) for row in rows]
    assert places == [(1, "Борис"), (2, "Анна"), (2, "Вера")]


def test_the_leaderboard_is_read_from_its_index(db, django_assert_num_queries):
    members = (Player(name=n, name_key=n, guest=False, authority=n) for n in range(2000))
    Player.objects.bulk_create(members)
    with django_assert_num_queries(1) as captured:
        assert len(authority.leaders(100)) == 100
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE accounts_player")
        cursor.execute(f"{connection.ops.explain_prefix} {captured[0]['sql']}")
        assert "leaderboard" in str(cursor.fetchall())
