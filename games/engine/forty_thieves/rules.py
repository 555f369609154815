"""The whole game, as the table sees it."""

from games.engine.events import Event, Json
from games.engine.forty_thieves import deals, moves, views
from games.engine.forty_thieves.board import Board, after, arranged
from games.engine.options import Option
from games.engine.protocol import Config, Viewer
from games.engine.refusals import Invalid
from games.engine.shuffle import Shuffler
from games.engine.solitaire.rules import Solitaire, State


class FortyThieves(Solitaire[Board]):
    kind = "forty_thieves"
    version = 1
    options: tuple[Option, ...] = (
        Option("autoplay", (False, True)),
        Option("deal", ("random", "winnable", "daily")),
    )
    empty_board = Board()

    def read_setup(self, setup: Json, seats: int, options: Json) -> Json:
        if options.get("deal", "random") != "random":
            raise Invalid("thieves_setup_with_deal", deal=options["deal"])
        return deals.read_setup(setup)

    def read_move(self, text: str) -> str:
        return moves.read_move(text)

    def begin(self, state: State[Board], shuffler: Shuffler) -> list[Event]:
        return [Event("cards_dealt", None, deals.deal(state.config.setup, shuffler))]

    def decide(self, state: State[Board], seat: int, move: str, shuffler: Shuffler) -> list[Event]:
        autoplay = state.config.options.get("autoplay", False)
        return moves.decide(state.boards[seat], seat, move, autoplay)

    def dealt(self, deal: Json) -> Board:
        return arranged(deal["tableau"], deal["stock"])

    def after(self, board: Board, event: Event) -> Board:
        return after(board, event)

    def moves_on(self, board: Board) -> list[str]:
        return moves.legal(board)

    def common_view(self, state: State[Board]) -> Json:
        return views.common_view(state.boards)

    def own_view(self, state: State[Board], viewer: Viewer) -> Json:
        return views.own_view(state.config, state.boards, viewer)

    def redact(self, config: Config, event: Event, seat: int | None) -> Json:
        return views.redact(config, event, seat)
