"""What the solitaires share. Their boards have `cards` at home, `moves` and `is_cleared`."""

from collections.abc import Collection, Mapping, Sequence

from clubcore.phrases import Phrase
from games.engine.events import Json
from games.engine.table.state import Table
from games.kinds.kind import EventReader, Kind, Sketch, Statistic
from games.wording.options import OptionWording

AUTOPLAY = OptionWording(
    Phrase("Autoplay", "Автосбор"),
    {
        False: Phrase(
            "You move every card to the foundations yourself.",
            "Каждую карту вы отправляете в дом сами.",
        ),
        True: Phrase(
            "Cards that nothing can need go to the foundations by themselves.",
            "Карты, которые больше не пригодятся, уходят в дом сами.",
        ),
    },
)


class Solitaire(Kind):
    events: Mapping[str, Phrase] = {
        "cards_dealt": Phrase("the cards are dealt", "карты сданы"),
        "card_moved": Phrase("moves {card}", "перекладывает {card}"),
        "card_autoplayed": Phrase("sends {card} home", "отправляет {card} в дом"),
        "move_undone": Phrase("takes a move back", "отменяет ход"),
        "board_ended": Phrase("ends the board", "завершает расклад"),
    }
    progress = Phrase("home {cards}", "в доме {cards}")
    statistics = {
        "cleared": Statistic(),
        "races": Statistic(),
        "races_won": Statistic(),
        "most_cards": Statistic(max),
        "fewest_moves": Statistic(min, "For a cleared board."),
    }

    def winners(self, result: Json) -> list[int]:
        """A race in which no card went home has no winner."""
        return [seat for seat in result["winners"] if result["cards"][seat]]

    def credited(self, result: Json, left: Collection[int]) -> list[int]:
        """Nobody plays on for a board that was left, so its cards are its player's own."""
        return self.winners(result)

    def scores(self, result: Json) -> Sequence[int]:
        return list(result["cards"])

    def sketch_seat(self, view: Json, seat: int) -> Sketch:
        facts = [self.progress.fill(**view["boards"][seat])]
        board = view["open_boards"][seat] if "open_boards" in view else view
        if "tableau" not in board:
            return Sketch(facts)
        tops = [pile[-1] if pile else None for pile in board["foundations"]]
        return Sketch(facts, tops, aside=self.cards_aside(board), columns=board["tableau"])

    def cards_aside(self, board: Json) -> Sequence[str | None]:
        """The open cards that are in neither a column nor a foundation."""
        return ()

    def figures(self, table: Table, read_events: EventReader) -> list[Json]:
        assert table.result is not None
        is_race, winners = len(table.seats) > 1, self.winners(table.result)
        return [
            {
                "cleared": int(board.is_cleared),
                "races": int(is_race),
                "races_won": int(is_race and number in winners),
                "most_cards": board.cards,
                "fewest_moves": board.moves if board.is_cleared else None,
            }
            for number, board in enumerate(table.game.boards)
        ]
