"""Tells the invited of their seats, and the host of their answers."""

from accounts import directory
from games.company.notifications import game_notices
from games.log import read
from games.log.commit import Commit


def wants(commit: Commit) -> bool:
    had_kept_seats = commit.before is not None and bool(commit.before.kept)
    return bool(commit.table.kept) or had_kept_seats or commit.has("seat_freed")


def follow(commit: Commit) -> None:
    table, before = commit.table, commit.before
    # A rematch's notice leads to the game that was played, so offering it again tells nobody twice.
    played = table.terms.rematch_of
    subject = read.load(played) if played else table
    if before is None:
        for person in directory.behind(table.kept).values():
            game_notices.notify(person, "rematch" if played else "challenge", subject)
        return
    if no_longer := set(before.kept) - set(table.kept):
        game_notices.stop_calling(no_longer, subject, game_notices.CALLS_TO_SIT)
    for event in commit.events:
        if event.type == "seat_released" and event.data["reason"] == "declined":
            host = directory.find(table.players[0])
            game_notices.notify(host, "challenge_declined", table, event.seq)
        elif event.type == "seat_freed" and event.data["reason"] == "removed":
            game_notices.notify(directory.find(table.barred[-1]), "removed", table)
