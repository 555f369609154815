"""The deal."""

from itertools import islice

from games.engine.events import Event
from games.engine.shuffle import Shuffler
from games.engine.thousand.deck import (
    DECK,
    HAND_SIZE,
    HAND_SIZE_FOR_TWO,
    PLAYERS,
    TALON_SIZE,
    TALON_SIZE_FOR_TWO,
    TWO,
    Hand,
    Points,
    Seat,
    in_order,
)
from games.engine.thousand.state import Match
from games.engine.thousand.talon import auction_won

MOST_DEALS = 300
GOLDEN_CONTRACT: Points = 120


def deal(match: Match, number: int, shuffler: Shuffler) -> list[Event]:
    """Deals the cards. The opener moves on with each scored round, so a redeal keeps it."""
    seats, scored = len(match.standings), len(match.sheet)
    if match.rules.rounds and scored >= match.rules.rounds:
        return [Event("rounds_ran_out", None, {"rounds": scored})]
    if number > MOST_DEALS:
        return [Event("deals_ran_out", None, {"deals": MOST_DEALS})]
    opener = scored % seats
    dealer = (opener - 1) % seats if seats > PLAYERS else None
    if number <= len(match.set_deals):
        hands, talons = _as_set(match, number, dealer)
    else:
        hands, talons = _shuffled(shuffler, number, seats, dealer)
    talon = () if seats == TWO else talons[0]
    left = {"talons": [*map(list, talons)]} if seats == TWO else {"talon": list(talon)}
    golden = match.rules.golden_round and scored < seats
    dealt = Event(
        "cards_dealt",
        None,
        {
            "deal": number,
            "round": scored + 1,
            "opener": opener,
            "dealer": dealer,
            "golden": golden,
            "blind": not golden and _dark_is_offered(match, opener),
            "hands": [list(hand) for hand in hands],
            **left,
        },
    )
    if golden:
        return [dealt, auction_won(match.rules, opener, GOLDEN_CONTRACT, talon)]
    return [dealt]


def pile_sizes(seats: int) -> tuple[list[int], list[int]]:
    """The sizes of the playing seats' hands, and of the talons."""
    if seats == TWO:
        return [HAND_SIZE_FOR_TWO] * TWO, [TALON_SIZE_FOR_TWO] * TWO
    return [HAND_SIZE] * PLAYERS, [TALON_SIZE]


def _shuffled(
    shuffler: Shuffler, number: int, seats: int, dealer: Seat | None
) -> tuple[list[Hand], list[Hand]]:
    """Shuffles, and gives each playing seat its cards in order, and the talons the rest."""
    cards = iter(shuffler.shuffled(DECK, number))
    hands, talons = ([in_order(islice(cards, n)) for n in sizes] for sizes in pile_sizes(seats))
    if dealer is not None:
        hands.insert(dealer, ())
    return hands, talons


def _as_set(match: Match, number: int, dealer: Seat | None) -> tuple[list[Hand], list[Hand]]:
    chosen = match.set_deals[number - 1]
    hands: list[Hand] = [tuple(hand) for hand in chosen["hands"]]
    if dealer is not None:
        # After a redeal that the setup did not foresee, its empty hand is at another seat.
        turned = hands.index(()) - dealer
        hands = hands[turned:] + hands[:turned]
    return hands, [*map(tuple, chosen.get("talons") or [chosen["talon"]])]


def _dark_is_offered(match: Match, opener: Seat) -> bool:
    return (
        match.rules.dark_play
        and match.standings[opener].score >= 0
        and not any(standing.on_barrel for standing in match.standings)
    )
