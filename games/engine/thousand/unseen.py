"""Where the cards that a seat cannot see may be, by what it has seen alone."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from games.engine.cards import Card, Suit, suit_of
from games.engine.thousand.deck import DECK, Hand, Seat
from games.engine.thousand.marriages import MARRIAGE_CARDS
from games.engine.thousand.state import State

Place = Seat | None  # A rival's hand, or None for out of play.


class Unseen:
    """For a seat between two tricks."""

    def __init__(self, state: State, seat: Seat) -> None:
        self._state = state
        self._is_declarer = seat == state.declaration.declarer
        seen = {*state.hands[seat], *(card for t in state.play.tricks for card in t["cards"])}
        seen.update(state.declaration.discard if self._is_declarer else ())
        self.cards: Hand = tuple([card for card in DECK if card not in seen])
        self._room: dict[Place, int] = {
            rival: len(hand) for rival, hand in enumerate(state.hands) if hand and rival != seat
        }
        self._room[None] = len(self.cards) - sum(self._room.values())

    def may_be_in_one_hand(self, cards: Hand) -> bool:
        """Whether some deal that agrees with all that was seen gives these to one rival."""
        return any(
            self._fits(self._places | {card: self._places[card] & {rival} for card in cards})
            for rival in self._room
            if rival is not None
        )

    def _fits(self, places: dict[Card, set[Place]]) -> bool:
        """Hall's condition: no set of places is the only home of more cards than it holds."""
        groups = (set(g) for size in range(len(self._room)) for g in combinations(self._room, size))
        return all(
            sum(possible <= group for possible in places.values())
            <= sum(self._room[place] for place in group)
            for group in groups
        )

    @cached_property
    def _places(self) -> dict[Card, set[Place]]:
        state, declaration = self._state, self._state.declaration
        places = {card: set(self._room) for card in self.cards}

        def narrow(cards: Hand | frozenset[str], *possible: Place) -> None:
            for card in places.keys() & cards:
                places[card] &= set(possible)

        for marriage in state.play.marriages:
            narrow(MARRIAGE_CARDS[marriage["suit"]], marriage["seat"])
        for receiver, gift in declaration.given if self._is_declarer else ():
            narrow((gift,), receiver)
        if not self._is_declarer and declaration.talon_shown and not declaration.given:
            narrow(state.deal.talon, declaration.declarer, None)
        for player, suit in self._voids():
            lacking = tuple(card for card in self.cards if suit_of(card) == suit)
            narrow(lacking, *(place for place in self._room if place != player))
        return places

    def _voids(self) -> Iterator[tuple[Seat, Suit | None]]:
        """Yields each suit that a player has shown to lack, by not following or not trumping."""
        state, trump = self._state, None
        waiting = list(state.play.marriages)
        for trick in state.play.tricks:
            player, lead = trick["leader"], trick["cards"][0]
            # A marriage is declared with the first of its cards to be played, or never.
            if waiting and lead in MARRIAGE_CARDS[waiting[0]["suit"]]:
                trump = waiting.pop(0)["suit"] or trump
            for card in trick["cards"]:
                if suit_of(card) != suit_of(lead):
                    yield player, suit_of(lead)
                    if suit_of(card) != trump:
                        yield player, trump
                player = state.next_seat(player)
