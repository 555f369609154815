"""Who may sit down."""

from collections.abc import Callable, Iterable

from django.conf import settings
from django.db.models import QuerySet

from accounts import blocks, club, directory, sanctions
from accounts.models import Player
from clubcore import problems, sql
from clubcore.phrases import Phrase
from games.engine.table.state import Table
from games.models import Seat

# Each may refuse somebody who takes a new seat at another's table, in that seat's transaction.
CHECKS: list[Callable[[Player, Table], None]] = []

_SEATED = "SELECT player_id FROM games_seat WHERE game_id = {}"
_UNFINISHED = "SELECT COUNT(*) FROM games_seat WHERE player_id IN ({}) AND finished_at IS NULL"
_SANCTIONED = "SELECT player_id FROM accounts_sanction WHERE player_id IN ({})"

_TOO_MANY_GAMES = Phrase(
    "you have {limit} unfinished games, which is the limit; "
    "finish one, or leave a table that has not started",
    "у вас уже {limit} незаконченных игр, это предел; "
    "закончите одну из них или встаньте из-за стола, где игра ещё не началась",
)
_SEATED_ALREADY = Phrase("you have a seat at this table already", "вы уже сидите за этим столом")
# It does not tell of a block.
_NOT_TOGETHER = Phrase("this table is not open to you", "этот стол для вас недоступен")
_MEMBERS_ONLY = Phrase(
    "this table is for members only; register to sit down",
    "этот стол только для членов клуба; чтобы сесть, зарегистрируйтесь",
)
_BOT_NOT_INVITED = Phrase(
    "a bot account sits only where it was challenged, or at a table of its own",
    "аккаунт бота садится только туда, куда его позвали, или за свой стол",
)
_NOT_FOR_BOTS = Phrase(
    "quick match, tournaments and the daily deals are for people, and this is a bot account",
    "быстрая игра, турниры и расклады дня — для людей, а это аккаунт бота",
)
_TOO_LITTLE_AUTHORITY = Phrase(
    "this table asks for Authority of at least {least}, and yours is {yours}",
    "за этим столом нужен Авторитет не ниже {least}, а у вас {yours}",
)


def ensure_may_sit(player: Player, table: Table) -> None:
    """Refuses a seat that the player may not have, in the transaction that gives it.

    `table` has the player in it already, while the `Seat` rows are still those of before.
    """
    person = directory.lock(player.id)  # `player` was read before the lock, and may be stale.
    if person.id != player.id or person.deleted_at:
        raise problems.sign_in_needed()
    if sum(id in person.ids for id in table.players) > 1:
        raise problems.Conflict(_SEATED_ALREADY)
    seated = _seated_at(table.id)
    if any(id in person.ids for id in seated):
        sanctions.ensure_not_banned(person)
        return
    ensure_may_play(person)
    if table.terms.members_only and person.guest:
        raise problems.Forbidden(_MEMBERS_ONLY, rule="members_only")
    if person.is_bot:
        _ensure_bot_is_welcome(person, table, is_host=not seated)
    if seated:  # The host is bound by none of the table's own terms.
        for check in CHECKS:
            check(person, table)
        if not any(id in person.ids for id in table.terms.invited or ()):
            _ensure_authority(person, table)
        ensure_unblocked(person, table.players)


def ensure_may_play(player: Player) -> None:
    """Refuses a player who may not take one more seat anywhere."""
    sanctions.ensure_not_banned(player)
    if player.guest:
        club.ensure_guests_may_play()
    limit = settings.CLUB_MAX_UNFINISHED_GAMES
    if sql.select(_UNFINISHED, player.ids)[0][0] >= limit:
        raise problems.Conflict(_TOO_MANY_GAMES.fill(limit=limit))


def ensure_no_bot(player: Player) -> None:
    if player.is_bot:
        raise problems.Forbidden(_NOT_FOR_BOTS, rule="not_for_bots")


def ensure_unblocked(player: Player, others: Iterable[str]) -> None:
    if blocks.between(player, others):
        raise problems.Forbidden(_NOT_TOGETHER)


def ensure_may_connect(player: Player) -> None:
    """Refuses a game socket, when it opens and whenever its caller is checked again."""
    sanctions.ensure_not_banned(player)


def ever_sanctioned(players: Iterable[Player | None]) -> set[str]:
    """The ids of the few among these whom `ensure_may_connect` might refuse."""
    ids = {player.id for player in players if player}
    return {id for (id,) in sql.select(_SANCTIONED, ids)} if ids else set()


def unfinished_seats(player: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(player__in=player.ids, finished_at=None)


def _seated_at(game_id: str) -> list[str | None]:
    return [player_id for (player_id,) in sql.select(_SEATED, game_id)]


def _ensure_bot_is_welcome(bot: Player, table: Table, is_host: bool) -> None:
    """Either way the table shows the bot before anybody else sits down."""
    if table.terms.sealed_until:
        ensure_no_bot(bot)
    if not is_host and bot.id not in (table.terms.invited or ()):
        raise problems.Forbidden(_BOT_NOT_INVITED, rule="bot_not_invited")


def _ensure_authority(person: Player, table: Table) -> None:
    least = table.terms.min_authority
    if least is not None and person.authority < least:
        raise problems.Forbidden(_TOO_LITTLE_AUTHORITY.fill(least=least, yours=person.authority))
