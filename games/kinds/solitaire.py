"""What the solitaires share. Their boards have `cards` at home, `moves` and `is_cleared`."""

from collections.abc import Collection, Mapping

from clubcore.phrases import Phrase
from games.engine.events import Json
from games.engine.table.state import Table
from games.kinds.kind import EventReader, Kind, Statistic


class Solitaire(Kind):
    events: Mapping[str, Phrase] = {
        "cards_dealt": Phrase("the cards are dealt", "карты сданы"),
        "card_moved": Phrase("moves {card}", "перекладывает {card}"),
        "card_autoplayed": Phrase("sends {card} home", "отправляет {card} в дом"),
        "move_undone": Phrase("takes a move back", "отменяет ход"),
        "board_ended": Phrase("ends the board", "завершает расклад"),
    }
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
