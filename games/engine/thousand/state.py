"""All that there is to know about a game of Thousand at one moment.

Calls, marriages and tricks are kept in the shape that a view gives them, since every view of a
round lists them again.
"""

from typing import Literal, NamedTuple, TypedDict

from games.engine.cards import Card, Suit
from games.engine.events import Json
from games.engine.thousand.deck import PLAYERS, TWO, Hand, Points, Seat
from games.engine.thousand.house_rules import HouseRules

Phase = Literal["auction", "talon", "discard", "contract", "play"]
Placed = tuple[Seat, Card]  # A card, with the seat that played it or was given it.


class Standing(NamedTuple):
    """One seat's column of the score sheet."""

    score: Points = 0
    bolts: int = 0
    barrel: int | None = None  # The attempts used, for a seat on the barrel.
    falls: int = 0
    concessions: int = 0  # Free ones, since the last that was paid for.

    @property
    def on_barrel(self) -> bool:
        return self.barrel is not None


class Match(NamedTuple):
    """What outlasts a round."""

    rules: HouseRules
    set_deals: tuple[Json, ...]  # A practice game's deals, which come before any shuffle.
    standings: tuple[Standing, ...]
    sheet: tuple[tuple[Points, ...], ...] = ()  # The scores after each round.
    last_round: Json | None = None
    ending: Literal["won", "rounds", "too_long"] | None = None
    scores_before: tuple[Points, ...] | None = None  # As they stood before `last_round`.


class Deal(NamedTuple):
    number: int = 0  # Redeals count.
    round: int = 1
    opener: Seat = 0
    dealer: Seat | None = None  # The seat that sits out at a table of four.
    talon: Hand = ()  # For two, none until the declarer has chosen.
    golden: bool = False
    talons: tuple[Hand, ...] = ()  # For two.
    taken: int | None = None  # Which of them, from 1.

    @property
    def untaken(self) -> Hand:
        """The talon that the declarer left."""
        return self.talons[TWO - self.taken] if self.taken else ()


class Call(TypedDict):
    seat: Seat
    bid: Points | None  # None is a pass.


class Auction(NamedTuple):
    calls: tuple[Call, ...] = ()
    bid: Points | None = None
    blind: bool = False  # The opener has yet to say `dark` or `look`.
    dark: bool = False  # The highest bid is the dark one.


class Declaration(NamedTuple):
    """What the declarer has undertaken, and done with the talon."""

    declarer: Seat | None = None
    talon_shown: bool = False
    discard: Hand = ()
    given: tuple[Placed, ...] = ()
    contract: Points | None = None


class Marriage(TypedDict):
    seat: Seat
    suit: Suit | None  # None for the four aces.
    points: Points


class Trick(TypedDict):
    leader: Seat
    cards: list[Card]
    winner: Seat
    points: Points


class Play(NamedTuple):
    trick: tuple[Placed, ...] = ()
    tricks: tuple[Trick, ...] = ()
    last_trick: Trick | None = None  # Outlives the round, for people to look at.
    trump: Suit | None = None
    marriages: tuple[Marriage, ...] = ()


class State(NamedTuple):
    match: Match
    hands: tuple[Hand, ...]
    deal: Deal = Deal()
    auction: Auction = Auction()
    declaration: Declaration = Declaration()
    play: Play = Play()
    phase: Phase = "auction"
    turn: Seat | None = None

    @property
    def rules(self) -> HouseRules:
        return self.match.rules

    @property
    def players(self) -> int:
        """How many play a round."""
        return min(len(self.hands), PLAYERS)

    @property
    def bid(self) -> Points:
        """The highest bid so far."""
        return self.auction.bid or 0

    @property
    def stake(self) -> Points:
        """What the declarer plays for: the contract or, until it is named, the winning bid."""
        return self.declaration.contract or self.bid

    def on_barrel(self, seat: Seat) -> bool:
        return self.match.standings[seat].on_barrel

    def next_seat(self, seat: Seat) -> Seat:
        """Finds the next seat clockwise, past a dealer who sits out."""
        following = (seat + 1) % len(self.hands)
        return self.next_seat(following) if following == self.deal.dealer else following
