"""The figures of Thousand under the club's rules, all taken from the engine."""

from games.engine.cards import Card
from games.engine.thousand import barrel, deck, redeal, scoring
from games.engine.thousand.entries import DUMP_TRUCK
from games.engine.thousand.house_rules import CLUB_RULES, OPTIONS
from games.engine.thousand.marriages import MARRIAGE_POINTS, cap
from games.engine.thousand.talon import LEAST_BID
from games.wording.pages import Figures

SAMPLE_HAND = tuple(map(Card, ["9S", "QC", "KC", "AC", "JD", "TH", "AH"]))
SAMPLE_TRICK = tuple(map(Card, ["KS", "TS", "JS"]))
_ODD_CONTRACT = LEAST_BID + deck.STEP
_ROUNDS_DOWN, _ROUNDS_UP = 17, 18

FIGURES: Figures = {
    **{f"worth_{rank}": points for rank, points in deck.WORTH.items()},
    **{f"marriage_{suit or 'aces'}": points for suit, points in MARRIAGE_POINTS.items()},
    "target": CLUB_RULES.target,
    "deck": len(deck.DECK),
    "deck_worth": deck.DECK_WORTH,
    "step": deck.STEP,
    "least_bid": LEAST_BID,
    "redeal_under": redeal.LEAST_HAND_WORTH,
    "bolt_penalty": scoring.BOLT_PENALTY,
    "hand_for_two": deck.HAND_SIZE_FOR_TWO,
    "flat_concession": scoring.FLAT_CONCESSION,
    "concession_penalty": scoring.CONCESSION_PENALTY,
    "short_games": ", ".join(str(n) for o in OPTIONS if o.name == "rounds" for n in o.values if n),
    "barrel": CLUB_RULES.barrel_at,
    "barrel_contract": barrel.winning_contract(CLUB_RULES),
    "fall_to": CLUB_RULES.barrel_at - barrel.FALL_COST,
    "dump_truck": DUMP_TRUCK,
    "bolt_to_dump_truck": DUMP_TRUCK + scoring.BOLT_PENALTY,
    "sample_cap": cap(SAMPLE_HAND, CLUB_RULES),
    "sample_trick": deck.worth(SAMPLE_TRICK),
    "odd_contract": _ODD_CONTRACT,
    "odd_concession": scoring.concession(_ODD_CONTRACT, CLUB_RULES),
    "near_miss": LEAST_BID - 2,
    "low": _ROUNDS_DOWN,
    "low_rounded": scoring.rounded(_ROUNDS_DOWN),
    "high": _ROUNDS_UP,
    "high_rounded": scoring.rounded(_ROUNDS_UP),
}
