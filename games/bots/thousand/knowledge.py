"""A seat's sight, read into the terms that the bots think in."""

import zlib
from functools import cached_property

from games.bots.protocol import Sight
from games.bots.thousand.cardsets import ACES, COUPLES, PACK, Cards, suit_of
from games.bots.thousand.notation import amount_of, read_cards, verb_of
from games.bots.thousand.position import MARRY, Moves, Position, after
from games.bots.thousand.valuation import House
from games.engine.thousand.deck import PLAYERS, TWO
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.scoring import Terms
from games.engine.thousand.state import Standing


class Knowledge:
    def __init__(self, sight: Sight) -> None:
        self.seat, self.view, self.legal = sight.seat, sight.view, sight.legal
        seats = len(self.view["scores"])
        self.rules = HouseRules.of(sight.options, seats)
        if self.rules.is_duplicate:  # So that the same cards meet the same play at every table.
            self.view = self.view | {"scores": [0] * seats}
        self.house = house_of(self.rules, min(seats, PLAYERS))
        self.step: str = "blind" if self.view["blind"] else self.view["phase"]
        self.hand = read_cards(self.view["hand"])
        self.talon = read_cards(self.view["talon"])
        self.discard = read_cards(self.view["discard"])
        self.bid: int = self.view["bid"] or 0

    @cached_property
    def seed(self) -> int:
        """The same in any process, for all games that look the same from this chair."""
        seen = (self.seat, self.hand, self.step, self.bid, self.view["deal"], len(self.played))
        return zlib.crc32(repr(seen).encode())

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        names = ("scores", "bolts", "barrel", "falls", "concessions")
        columns = (self.view[name] for name in names if name in self.view)
        return tuple(map(Standing, *columns))

    @property
    def standing(self) -> Standing:
        return self.standings[self.seat]

    @cached_property
    def players(self) -> list[int]:
        """The seats that play, clockwise from the declarer or, until there is one, from mine."""
        seats, declarer = len(self.view["scores"]), self.view["declarer"]
        first = self.seat if declarer is None else declarer
        clockwise = ((first + step) % seats for step in range(seats))
        return [seat for seat in clockwise if seat != self.view["dealer"]]

    @property
    def me(self) -> int:
        return self.players.index(self.seat)

    @property
    def terms(self) -> Terms:
        view = self.view
        stake = view["contract"] or self.bid
        return Terms(self.players[0], stake, False, view["golden"], view["dark"], view["dealer"])

    @property
    def parted(self) -> Cards:
        """The declarer's own discard or gifts."""
        return self.discard | read_cards(gift["card"] for gift in self.view["given"])

    @cached_property
    def played(self) -> list[Moves]:
        tricks = [trick["cards"] for trick in self.view["tricks"]]
        tricks.append([play["card"] for play in self.view["trick"]])
        # A marriage is declared with the first of its cards to be played, or never.
        undeclared = [
            suit_of(read_cards([f"Q{marriage['suit']}"])) & COUPLES if marriage["suit"] else ACES
            for marriage in self.view["marriages"]
        ]
        played = []
        for card in (read_cards([name]) for trick in tricks for name in trick):
            if undeclared and card & undeclared[0]:
                undeclared.pop(0)
                card <<= MARRY
            played.append(card)
        return played

    @cached_property
    def start(self) -> Position:
        return start_of(self.house)

    @cached_property
    def position(self) -> Position:
        position = self.start
        for move in self.played:
            position = after(position, move)
        return position

    @property
    def out(self) -> Cards:
        """The cards that the others may still play."""
        return PACK & ~(self.hand | self.discard | self.position.gone)

    @property
    def rounds_left(self) -> int | None:
        """In a short game, how many rounds follow this one."""
        is_a_race = self.rules.rounds and not self.rules.is_duplicate
        return self.rules.rounds - self.view["round"] if is_a_race else None

    def amounts(self, verb: str) -> list[int]:
        """The legal bids or contracts, from the lowest up."""
        return [amount_of(move) for move in self.legal if verb_of(move) == verb]


def start_of(house: House) -> Position:
    """The discard is the declarer's first trick, except for two."""
    if house.players == TWO:
        return Position(house.first_lead, house.marriable, 0, voids=(0, 0, PACK), players=TWO)
    return Position(house.first_lead, house.marriable, int(not house.gives))


def house_of(rules: HouseRules, players: int = PLAYERS) -> House:
    gives, marriable = rules.talon == "give", COUPLES | (ACES if rules.ace_marriage else 0)
    first_lead = {"all": marriable, "suits": COUPLES, "none": 0}[rules.first_lead_marriage]
    return House(gives, 0 if gives else first_lead, marriable, rules.bid_cap == "sum", players)
