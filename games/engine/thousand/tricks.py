"""The play: which cards may be played, and who takes the trick."""

from collections.abc import Sequence

from games.engine.cards import Card, Suit, suit_of
from games.engine.events import Event
from games.engine.refusals import IllegalMove
from games.engine.thousand.deck import CARD_WORTH, Hand, Seat, of_suit, worth
from games.engine.thousand.marriages import MARRIAGE_POINTS, bar_to_marrying, marriage_of
from games.engine.thousand.state import State


def playable(hand: Hand, led: Suit | None, trump: Suit | None) -> Hand:
    """Follow suit; failing that, trump; failing that, anything."""
    if led is None:
        return hand
    return of_suit(hand, led) or of_suit(hand, trump) or hand


def winning_card(trick: Sequence[Card], trump: Suit | None) -> Card:
    """The highest trump, else the highest card of the suit led."""
    contenders = of_suit(trick, trump) or of_suit(trick, suit_of(trick[0]))
    return max(contenders, key=CARD_WORTH.__getitem__)


def playable_now(state: State, seat: Seat) -> Hand:
    return playable(state.hands[seat], _suit_led(state), state.play.trump)


def play(state: State, seat: Seat, card: Card) -> list[Event]:
    _check_playable(state, seat, card)
    if len(state.play.trick) + 1 < state.players:
        return [Event("card_played", seat, {"card": card, "next": state.next_seat(seat)})]
    seats, cards = zip(*state.play.trick, (seat, card), strict=True)
    winner = seats[cards.index(winning_card(cards, state.play.trump))]
    return [
        Event("card_played", seat, {"card": card, "next": None}),
        Event("trick_taken", winner, {"cards": list(cards), "points": worth(cards)}),
    ]


def marry(state: State, seat: Seat, card: Card) -> list[Event]:
    """Declares a marriage, whose suit is trump at once. The aces leave the trump as it was."""
    if card not in state.hands[seat]:
        raise IllegalMove("card_not_in_hand", card=card)
    if rule := bar_to_marrying(state, seat, card):
        raise IllegalMove(rule, card=card)
    suit = marriage_of(card)
    marriage = {"suit": suit, "points": MARRIAGE_POINTS[suit], "trump": suit or state.play.trump}
    return [Event("marriage_declared", seat, marriage), *play(state, seat, card)]


def _suit_led(state: State) -> Suit | None:
    return suit_of(state.play.trick[0][1]) if state.play.trick else None


def _check_playable(state: State, seat: Seat, card: Card) -> None:
    if card not in state.hands[seat]:
        raise IllegalMove("card_not_in_hand", card=card)
    allowed = playable_now(state, seat)
    if card not in allowed:
        due = suit_of(allowed[0])
        raise IllegalMove("must_follow_suit" if due == _suit_led(state) else "must_trump", suit=due)
