"""A game's events, told to a moderator. They come redacted, so any field may be missing."""

from clubcore.phrases import Phrase
from games.engine.events import Event
from games.wording.cards import SUIT_NAMES, card_name
from moderation.wording.times import joined

_TOLD = {
    "game_created": Phrase("the table is set", "стол создан"),
    "seat_taken": Phrase("sits down", "садится за стол"),
    "seat_freed": Phrase("frees the seat", "освобождает место"),
    "game_started": Phrase("the game starts", "игра начинается"),
    "seat_disconnected": Phrase("loses the connection", "теряет связь"),
    "seat_returned": Phrase("returns", "возвращается"),
    "seat_left": Phrase("leaves the game", "выходит из игры"),
    "move_missed": Phrase("misses the move", "пропускает ход"),
    "clock_resumed": Phrase("time is given back after an outage", "время возвращено после сбоя"),
    "last_call_given": Phrase("last call", "последний отсчёт"),
    "time_ran_out": Phrase("time runs out", "время вышло"),
    "game_finished": Phrase("the game is over", "игра окончена"),
    "cards_dealt": Phrase("the cards are dealt", "карты сданы"),
    "hand_picked_up": Phrase("picks up the cards", "смотрит карты"),
    "dark_bid_made": Phrase("bids {bid} unseen", "темнит: {bid}"),
    "bid_made": Phrase("bids {bid}", "ставит {bid}"),
    "passed": Phrase("passes", "пасует"),
    "redeal_claimed": Phrase("claims a redeal {cards}", "требует пересдачи {cards}"),
    "talon_taken": Phrase("takes the talon {talon}", "берёт прикуп {talon}"),
    "cards_discarded": Phrase("discards {cards}", "сносит {cards}"),
    "cards_given": Phrase("gives two cards away", "отдаёт две карты"),
    "contract_set": Phrase("sets the contract at {contract}", "заказывает {contract}"),
    "conceded": Phrase("concedes", "расписывает"),
    "marriage_declared": Phrase("declares a marriage: {points} {suit}", "марьяж: {points} {suit}"),
    "card_played": Phrase("plays {card}", "ходит {card}"),
    "trick_taken": Phrase("takes the trick {cards}", "берёт взятку {cards}"),
    "round_scored": Phrase("round {round} is scored", "кон {round} записан"),
    "deals_ran_out": Phrase("the deals have run out", "сдачи закончились"),
    "card_drawn": Phrase("draws {card}", "берёт из колоды {card}"),
    "card_moved": Phrase("moves {card}", "перекладывает {card}"),
    "card_autoplayed": Phrase("sends {card} home", "отправляет {card} в дом"),
    "move_undone": Phrase("takes a move back", "отменяет ход"),
    "board_ended": Phrase("ends the board", "завершает расклад"),
}
_A_CARD = Phrase("a card", "карту")


def told(event: Event) -> Phrase:
    if event.type not in _TOLD:
        return Phrase(event.type, event.type)
    data = event.data
    facts = dict(data)
    facts["card"] = card_name(data["card"]) if "card" in data else _A_CARD
    facts["suit"] = SUIT_NAMES.get(data.get("suit") or "", "")
    for name in ("cards", "talon"):
        cards = data.get(name) if f"{{{name}}}" in _TOLD[event.type].en else None
        facts[name] = joined([card_name(card) for card in cards or ()], " ")
    return _TOLD[event.type].fill(**facts)
