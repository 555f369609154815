"""The ways in which a game ends."""

from games.engine import moments
from games.engine.table.draft import Draft


def conclude(draft: Draft) -> None:
    """Finish the game if what has just happened ends it, or start a race's last stretch."""
    table = draft.table
    if table.status == "finished":
        return
    if table.status == "playing" and (outcome := table.rules.outcome(table.game)):
        draft.record("game_finished", **outcome)
    elif table.seq - table.comings + 1 >= table.terms.max_events:
        cut_short(draft, "too_long")
    elif (
        table.closes_at is None
        and table.terms.last_call_ms is not None
        and table.rules.is_closing(table.game)
        and not table.waits_for_its_player
    ):
        draft.record("last_call_given", until=moments.to_text(draft.now + table.terms.last_call_ms))


def abandon_if_deserted(draft: Draft) -> None:
    if draft.table.is_deserted and draft.table.terms.tournament is None:
        cut_short(draft, "abandoned")


def cut_short(draft: Draft, reason: str) -> None:
    table = draft.table
    standing = table.rules.standing(table.game) if table.status == "playing" else {}
    winners = standing.get("winners", []) if reason == "too_long" else []
    draft.record("game_finished", **{**standing, "reason": reason, "winners": winners})
