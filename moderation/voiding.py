"""Who may void a game or reinstate it, and the audit of both."""

from collections.abc import Collection, Mapping
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Forbidden
from games.company.fairness import voiding
from games.models import Game, Seat, VoidedGame
from moderation import docket, moderators
from moderation.models import STANDING, AuditEntry, Case, Verdict

Step = AuditEntry.Step

_OWN_GAME = Phrase(
    "you played in this game or stepped aside from it, so another moderator decides",
    "вы играли в этой партии или взяли самоотвод, поэтому решать другому модератору",
)


def voidable(game_ids: Collection[str]) -> QuerySet[Game]:
    # Not by `status`, whose index SQLite would walk for every finished game.
    played = Game.objects.filter(id__in=game_ids).exclude(finished_at=None).exclude(started_at=None)
    return played.exclude(id__in=VoidedGame.objects.filter(pk__in=game_ids).values("pk"))


def is_own(moderator: Player, game_id: str) -> bool:
    return (
        Seat.objects.filter(game=game_id, player__in=moderator.ids).exists()
        or Case.objects.filter(game_id=game_id, recused=moderator).exists()
    )


@transaction.atomic
def void(moderator: Player, game_id: str, now: datetime) -> None:
    """Voids a game with no case. A second time changes nothing."""
    _ensure_may_judge(moderator, game_id)
    _audit(Step.VOIDED, moderator, dict.fromkeys(voiding.void(game_id)), now)


@transaction.atomic
def reinstate(moderator: Player, game_id: str, now: datetime) -> None:
    _ensure_may_judge(moderator, game_id)
    _audit(Step.REINSTATED, moderator, dict.fromkeys(voiding.reinstate(game_id)), now)


def void_for(
    moderator: Player, cases: list[Case], chosen: Collection[str], now: datetime
) -> list[str]:
    """Voids the chosen among the games of cases that the moderator is deciding, and lists them."""
    games = {id: case for case in cases for id in case.game_ids if id in chosen}
    voided = voiding.void(*games) if games else []
    _audit(Step.VOIDED, moderator, {id: games[id] for id in voided}, now)
    return voided


def reinstate_after_appeal(moderator: Player, verdict: Verdict, now: datetime) -> None:
    """A ring's verdicts, given at one moment, share its games, which stay void while one stands."""
    if not verdict.voided_games:
        return
    standing = Verdict.objects.filter(at=verdict.at, case__status__in=STANDING)
    games = set(verdict.voided_games).difference(*(one.voided_games or () for one in standing))
    back = voiding.reinstate(*games) if games else []
    _audit(Step.REINSTATED, moderator, dict.fromkeys(back, verdict.case), now)


def _ensure_may_judge(moderator: Player, game_id: str) -> None:
    docket.ensure_holds(moderator, moderators.DECIDE)
    if is_own(moderator, game_id):
        raise Forbidden(_OWN_GAME)


def _audit(step: str, moderator: Player, games: Mapping[str, Case | None], now: datetime) -> None:
    AuditEntry.objects.bulk_create(
        AuditEntry(at=now, step=step, moderator=moderator, case=case, facts={"game": game_id})
        for game_id, case in games.items()
    )
