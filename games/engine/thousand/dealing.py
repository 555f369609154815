"""The deal."""

from games.engine.events import Event
from games.engine.shuffle import Shuffler
from games.engine.thousand.deck import DECK, HAND_SIZE, PLAYERS, Hand, Points, Seat, in_order
from games.engine.thousand.state import Match
from games.engine.thousand.talon import talon_taken

MOST_DEALS = 300
GOLDEN_CONTRACT: Points = 120


def deal(match: Match, number: int, shuffler: Shuffler) -> list[Event]:
    """Deals the cards. The opener moves on with each scored round, so a redeal keeps it."""
    if number > MOST_DEALS:
        return [Event("deals_ran_out", None, {"deals": MOST_DEALS})]
    seats, scored = len(match.standings), len(match.sheet)
    opener = scored % seats
    dealer = (opener - 1) % seats if seats > PLAYERS else None
    if number <= len(match.set_deals):
        hands, talon = _as_set(match, number, dealer)
    else:
        hands, talon = _shuffled(shuffler, number, dealer)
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
            "talon": list(talon),
        },
    )
    if golden:
        return [dealt, talon_taken(match.rules, opener, GOLDEN_CONTRACT, talon)]
    return [dealt]


def _shuffled(shuffler: Shuffler, number: int, dealer: Seat | None) -> tuple[list[Hand], Hand]:
    """Shuffles, and gives seven cards to each playing seat in order, and three to the talon."""
    cards = shuffler.shuffled(DECK, number)
    *hands, talon = (in_order(cards[i : i + HAND_SIZE]) for i in range(0, len(cards), HAND_SIZE))
    if dealer is not None:
        hands.insert(dealer, ())
    return hands, talon


def _as_set(match: Match, number: int, dealer: Seat | None) -> tuple[list[Hand], Hand]:
    chosen = match.set_deals[number - 1]
    hands: list[Hand] = [tuple(hand) for hand in chosen["hands"]]
    if dealer is not None:
        # After a redeal that the setup did not foresee, its empty hand is at another seat.
        turned = hands.index(()) - dealer
        hands = hands[turned:] + hands[:turned]
    return hands, tuple(chosen["talon"])


def _dark_is_offered(match: Match, opener: Seat) -> bool:
    return (
        match.rules.dark_play
        and match.standings[opener].score >= 0
        and not any(standing.on_barrel for standing in match.standings)
    )
