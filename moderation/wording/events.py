"""A game's events, told to a moderator. They come redacted, so any field may be missing."""

from collections import ChainMap

from clubcore.phrases import Phrase
from games.engine.events import Event
from games.kinds.registry import KINDS
from games.wording.cards import SUIT_NAMES, card_name
from moderation.wording.times import joined

_TOLD = {
    "game_created": Phrase("the table is set", "стол создан"),
    "seat_taken": Phrase("sits down", "садится за стол"),
    "seat_freed": Phrase("frees the seat", "освобождает место"),
    "seat_released": Phrase("a kept seat is freed", "оставленное место освобождается"),
    "holiday_started": Phrase("goes on holiday", "уходит в отпуск"),
    "holiday_ended": Phrase("is back from holiday", "возвращается из отпуска"),
    "preferences_changed": Phrase("changes a setting", "меняет настройку"),
    "game_started": Phrase("the game starts", "игра начинается"),
    "seat_disconnected": Phrase("loses the connection", "теряет связь"),
    "seat_returned": Phrase("returns", "возвращается"),
    "seat_left": Phrase("leaves the game", "выходит из игры"),
    "move_missed": Phrase("misses the move", "пропускает ход"),
    "clock_resumed": Phrase("time is given back after an outage", "время возвращено после сбоя"),
    "last_call_given": Phrase("last call", "последний отсчёт"),
    "hidden": Phrase(
        "(hidden while others play these cards)", "(скрыто, пока другие играют эти карты)"
    ),
    "time_ran_out": Phrase("time runs out", "время вышло"),
    "game_finished": Phrase("the game is over", "игра окончена"),
}
_A_CARD = Phrase("a card", "карту")


def told(event: Event, kind: str | None = None) -> Phrase:
    """An event in its game's words. With no `kind`, in those of any game that has such events."""
    kinds = [KINDS[kind]] if kind else KINDS.values()
    words = ChainMap(_TOLD, *(dict(one.events) for one in kinds)).get(event.type)
    if words is None:
        return Phrase(event.type, event.type)
    data = event.data
    facts = dict(data)
    facts["card"] = card_name(data["card"]) if "card" in data else _A_CARD
    facts["suit"] = SUIT_NAMES.get(data.get("suit") or "", "")
    for name in ("cards", "talon"):
        cards = data.get(name) if f"{{{name}}}" in words.en else None
        facts[name] = joined([card_name(card) for card in cards or ()], " ")
    return words.fill(**facts)
