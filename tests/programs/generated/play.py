"""Plays a short game of Thousand through the client that openapi-python-client made."""

import sys
import time
from typing import cast

from club import AuthenticatedClient, Client
from club.api.games import games_create, games_events_retrieve, games_moves_create, games_retrieve
from club.api.guests import guests_create
from club.api.me import me_export_retrieve
from club.models import (
    CardPlayedEvent,
    EventPage,
    MeExportRetrieveResponse200,
    Move,
    MoveOutcome,
    SignedIn,
    ThousandChosenOptions,
    ThousandGame,
    ThousandNewGame,
    ThousandNewGameBotsItem,
    ThousandOptionRounds,
)

# The generator asks for a token even where the document says that none will do.
guest = guests_create.sync(client=cast(AuthenticatedClient, Client(sys.argv[1])))
assert isinstance(guest, SignedIn)
client = AuthenticatedClient(sys.argv[1], guest.token)

wish = ThousandNewGame(
    kind="thousand",
    bots=[ThousandNewGameBotsItem.NOVICE] * 2,
    options=ThousandChosenOptions(rounds=ThousandOptionRounds(3)),
)
game = games_create.sync(client=client, body=wish)
assert isinstance(game, ThousandGame)
mine: list[str] = []
while game.result is None:
    if game.legal:
        move = "pass" if "pass" in game.legal else game.legal[0]
        if move.startswith(("play", "marry")):
            assert move[-2:] in (game.state.hand or [])
            mine.append(move[-2:])
        outcome = games_moves_create.sync(game.id, client=client, body=Move(move=move))
        assert isinstance(outcome, MoveOutcome)
    else:
        time.sleep(0.02)
    game = games_retrieve.sync(game.id, client=client)
    assert isinstance(game, ThousandGame)

events = games_events_retrieve.sync(game.id, client=client)
assert isinstance(events, EventPage)
cards = [event for event in events.results if isinstance(event, CardPlayedEvent)]
assert [event.data.card for event in cards if event.seat == game.you] == mine
export = me_export_retrieve.sync(client=client)
assert isinstance(export, MeExportRetrieveResponse200)
print(export.games[0].id, game.result.reason, game.state.scores == game.result.scores)
