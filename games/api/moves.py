"""A move by REST. A program's ordinary move is made from the event loop, as a socket's is."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import club, tokens
from accounts.authentication import caller
from accounts.directory import NameTags, name_tags
from accounts.models import Player
from clubcore.batches import Batch, Batcher
from clubcore.problems import Invalid
from clubcore.rest.formats import JsonParser
from clubcore.scopes import PLAYING
from clubcore.threads import in_thread
from games.api import shapes
from games.api.games import shown_to
from games.engine.events import Json
from games.engine.protocol import Viewer
from games.engine.table import seating
from games.engine.table.commands import Move
from games.log import read
from games.log.commit import Commit
from games.play import access, attendance, limits, moves, presenting

_FIELDS = frozenset(shapes.MoveShape().fields)


class Moves(APIView):
    token_scopes = PLAYING
    comes_first = True

    @extend_schema(request=shapes.MoveShape, responses=shapes.MoveOutcomeShape)
    def post(self, request: Request, game_id: str) -> Response:
        """Make a move. The answer comes only once it is on disk."""
        player = caller(request)
        shapes.MoveShape.check_names(request)
        move = moves.read_move(player.ids, request.data)
        limits.MOVES.spend(player.id)
        return Response(_outcome(player, moves.make(game_id, move)))

    @staticmethod
    async def shortcut(secret: str, body: bytes, game_id: str) -> Json | None:
        """Answers as `post` would. None, with nothing done, leaves the request to `post`."""
        table, move = read.cached(game_id), _well_formed(body)
        if table is None or move is None:
            return None
        mover = await _movers.do(_Claim(tokens.digest(secret), tuple(table.players)))
        if mover is None:
            return None
        player, names = mover
        commit = await moves.make_on_loop(game_id, replace(move, ids=player.ids))
        table = commit.table
        is_plain = table.status == "playing" and not seating.awaits(table, player.ids)
        if not (is_plain and names.keys() >= set(table.named)):
            return await in_thread(_outcome, player, commit)
        viewer = Viewer(table.seat_of(player.ids))
        return _answer(commit, viewer, presenting.game(table, viewer, names))


def _outcome(player: Player, commit: Commit) -> Json:
    table = attendance.note_looking(player, commit.table)
    game = shown_to(access.viewer(player, table), table)
    return _answer(commit, access.viewer(player, commit.table), game)


def _answer(commit: Commit, viewer: Viewer, game: Json) -> Json:
    events = presenting.events(commit.table, commit.events, viewer)
    return {"seq": commit.seq, "events": events, "game": game}


def _well_formed(body: bytes) -> Move | None:
    try:
        fields = JsonParser().parse(BytesIO(body))
        return moves.read_move((), fields) if fields.keys() <= _FIELDS else None
    except Invalid:
        return None


class _Claim(NamedTuple):
    """That this token may move for one of these players."""

    digest: str
    players: tuple[str, ...]


def _find_movers(batch: Batch[_Claim]) -> dict[_Claim, tuple[Player, NameTags] | None]:
    """Reads every token afresh, so that one which was revoked a moment ago makes no move."""
    held = tokens.find_all({claim.digest for claim in batch.items})
    names = name_tags(id for claim in batch.items for id in claim.players)

    def mover(claim: _Claim) -> tuple[Player, NameTags] | None:
        if (found := held.get(claim.digest)) is None or found.session_data is not None:
            return None
        player = found.player
        if (
            player.only_reads
            or club.is_stranger(player)
            or set(player.ids).isdisjoint(claim.players)
        ):
            return None
        limits.MOVES.spend(player.id)
        return player, names

    return batch.each(mover)


_movers = Batcher(_find_movers, ThreadPoolExecutor(1, "movers"))
