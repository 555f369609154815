"""A database that others keep busy is there, and nobody is told that it is away."""

import sqlite3
from contextlib import ExitStack, closing

import pytest
from django.db import OperationalError, connection
from django.db.utils import DatabaseErrorWrapper

from clubcore import problems
from tests.support.club import EMBEDDED


def answer_to(act):
    with pytest.raises(OperationalError):
        try:
            act()
        except problems.DATABASE_AWAY:
            problem = problems.database_away()
            raise
    return problem


@pytest.mark.django_db(transaction=True)
def test_a_database_whose_connections_or_lock_others_hold_is_busy(tmp_path, monkeypatch):
    with ExitStack() as held:
        if connection.vendor == "postgresql":
            connection.close()
            for _ in range(connection.pool.max_size):
                held.enter_context(connection.pool.connection())
            monkeypatch.setattr(connection.pool, "timeout", 0.05)
            problem = answer_to(connection.ensure_connection)
        else:
            ours, theirs = (
                held.enter_context(closing(sqlite3.connect(tmp_path / "db", timeout=0)))
                for _ in range(2)
            )
            theirs.execute("BEGIN IMMEDIATE")

            def write():
                with DatabaseErrorWrapper(connection):
                    ours.execute("BEGIN IMMEDIATE")

            problem = answer_to(write)
    assert (problem.status, problem.members["rule"]) == (503, "busy")


@pytest.mark.any_back_end
def test_a_mover_is_told_that_a_locked_club_is_busy_and_the_move_is_made_once(start_club):
    club = start_club(**EMBEDDED)
    guest = club.guest()
    game_id = guest.create("forty_thieves", pace="relaxed")["id"]
    with guest.socket(f"/games/{game_id}") as socket:
        seq = socket.receive()["game"]["seq"]
        with closing(sqlite3.connect(club.folder / "data/club.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            assert socket.move("draw", id="one")["rule"] == "busy"
        assert [socket.move("draw", id="one")["seq"] for _ in range(2)] == [seq + 1] * 2
