"""The talon joins the declarer's hand, and the declarer parts with the spare cards."""

from games.engine.cards import Card
from games.engine.events import Event
from games.engine.refusals import IllegalMove
from games.engine.thousand.contract import fixed_contract
from games.engine.thousand.deck import Hand, Points, Seat
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.state import State

LEAST_BID: Points = 100


def talon_taken(rules: HouseRules, declarer: Seat, bid: Points, talon: Hand) -> Event:
    shown = not (rules.hide_talon_at_100 and bid == LEAST_BID)
    return Event("talon_taken", declarer, {"bid": bid, "shown": shown, "talon": list(talon)})


def discard(state: State, seat: Seat, *cards: Card) -> list[Event]:
    """Discards any three cards, face down. They are the declarer's first trick, points and all."""
    if state.rules.talon != "discard":
        raise IllegalMove("spare_cards_are_given")
    _check_held(state.hands[seat], cards)
    return [Event("cards_discarded", seat, {"cards": list(cards)}), *fixed_contract(state, seat)]


def give(state: State, seat: Seat, *cards: Card) -> list[Event]:
    """Gives one card face down to the next seat, and one to the seat after."""
    if state.rules.talon != "give":
        raise IllegalMove("spare_cards_are_discarded")
    _check_held(state.hands[seat], cards)
    following = state.next_seat(seat)
    receivers = (following, state.next_seat(following))
    given = [{"seat": to, "card": card} for to, card in zip(receivers, cards, strict=True)]
    return [Event("cards_given", seat, {"given": given}), *fixed_contract(state, seat)]


def _check_held(hand: Hand, cards: tuple[Card, ...]) -> None:
    for card in cards:
        if card not in hand:
            raise IllegalMove("card_not_in_hand", card=card)
        if cards.count(card) > 1:
            raise IllegalMove("card_named_twice", card=card)
