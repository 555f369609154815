"""A player's games, afterwords and statistics, for their export and their deletion."""

from collections.abc import Iterator
from functools import partial

from django.db import transaction
from django.db.models import Q

from accounts.models import Player
from accounts.personal_data import Section
from clubcore import lots
from clubcore.schemas import list_of, ref
from games.company.afterwords import afterwords
from games.company.lifecycle import departures
from games.company.matchmaking import tickets
from games.company.models import Afterword, Digest
from games.company.results import profiles
from games.company.sharing import share_links
from games.engine.events import Json
from games.models import Game, Seat
from games.play import lobby


def _export_games(player: Player) -> Iterator[Json]:
    played = Seat.objects.filter(player__in=player.ids).values("game")
    for games in lots.of(Game.objects.filter(id__in=played).order_by("created_at")):
        yield from (lobby.seen_by(game, player.ids) for game in lobby.listed(games))


def _erase_games(player: Player) -> None:
    """The logs stay, since they name the player by id alone."""
    tickets.cancel(player)
    Digest.objects.filter(player__in=player.ids).delete()
    share_links.revoke(share_links.given_by(player))
    transaction.on_commit(partial(departures.leave_everything, player), robust=True)


def _export_afterwords(player: Player) -> Iterator[Json]:
    """A removed afterword is still its sender's own text."""
    own = Q(sender__in=player.ids) | Q(receiver__in=player.ids, removed=False)
    found = Afterword.objects.filter(own).exclude(text="").order_by("sent_at")
    for lot in lots.of(found):
        yield from afterwords.present(lot, player, player.preferred_language)


def _erase_afterwords(player: Player) -> None:
    """Those that the player received go too, since they may speak of the player."""
    own = Q(sender__in=player.ids) | Q(receiver__in=player.ids)
    Afterword.objects.filter(own).update(text="", phrase="")


ALL = {
    "games": Section(_export_games, _erase_games, list_of(ref("ListedGame"))),
    "afterwords": Section(_export_afterwords, _erase_afterwords, list_of(ref("Afterword"))),
    # They follow from the logs, and the leaderboard leaves the deleted out.
    "statistics": Section(profiles.statistics_of, lambda player: None, ref("Statistics")),
}
