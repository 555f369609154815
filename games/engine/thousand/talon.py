"""The talon joins the declarer's hand, and the declarer parts with the spare cards."""

from games.engine.cards import Card
from games.engine.events import Event
from games.engine.refusals import IllegalMove, Invalid
from games.engine.thousand.contract import fixed_contract
from games.engine.thousand.deck import Hand, Points, Seat
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.notation import EXAMPLES
from games.engine.thousand.state import State

LEAST_BID: Points = 100


def talon_taken(rules: HouseRules, declarer: Seat, bid: Points, talon: Hand) -> Event:
    shown = not (rules.hide_talon_at_100 and bid == LEAST_BID)
    return Event("talon_taken", declarer, {"bid": bid, "shown": shown, "talon": list(talon)})


def auction_won(rules: HouseRules, declarer: Seat, bid: Points, talon: Hand) -> Event:
    """The declarer takes the talon or, where there are two, is to choose one."""
    if talon:
        return talon_taken(rules, declarer, bid, talon)
    return Event("auction_won", declarer, {"bid": bid})


def take(state: State, seat: Seat, number: int) -> list[Event]:
    """Takes one of two talons, unseen."""
    if not 1 <= number <= len(state.deal.talons):
        raise IllegalMove("no_such_talon")
    taken = talon_taken(state.rules, seat, state.bid, state.deal.talons[number - 1])
    return [taken._replace(data=taken.data | {"number": number})]


def discard(state: State, seat: Seat, *cards: Card) -> list[Event]:
    """Discards as many cards as the talon gave, face down.

    They are the declarer's first trick, points and all. For two, they go with the last trick.
    """
    if len(cards) < len(state.deal.talon):
        raise Invalid("thousand_move_misspelled", example=EXAMPLES["discard"])
    if len(cards) > len(state.deal.talon):
        raise IllegalMove("two_cards_are_discarded")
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
