"""Thousand in the API's documents. docs/thousand.md says the same at more length."""

from typing import get_args

from clubcore.schemas import (
    FLAG,
    NUMBER,
    Schema,
    all_optional,
    choice,
    list_of,
    named,
    nullable,
    optional,
    record,
    told,
)
from games.engine.thousand.entries import Mark
from games.engine.thousand.state import Phase
from games.kinds.schemas import BY_SEAT, CARD, CARDS, Schemas

_SEAT_OR_NONE = _NUMBER_OR_NONE = nullable(NUMBER)
_SUIT_OR_NONE = nullable(named("Suit", choice("S", "C", "D", "H")))
_PILES = list_of(CARDS)
_PLACED = named("SeatCard", record(seat=NUMBER, card=CARD))
_TRICK = named("Trick", record(leader=NUMBER, cards=CARDS, winner=NUMBER, points=NUMBER))
_BARREL = told(_NUMBER_OR_NONE, "The attempts used, for a seat on the barrel.")

_LINE = record(
    tricks=NUMBER,
    cards=told(NUMBER, "The points of the cards taken."),
    marriages=NUMBER,
    take=NUMBER,
    result=told(NUMBER, "Before bolts, barrel and dump truck."),
    marks=list_of(named("SheetMark", choice(*get_args(Mark)))),
    score=NUMBER,
    bolts=NUMBER,
    barrel=_BARREL,
    falls=NUMBER,
    concessions=optional(NUMBER, "With `concede: free`."),
)
_SUMMARY = record(
    round=NUMBER,
    declarer=NUMBER,
    dealer=_SEAT_OR_NONE,
    contract=NUMBER,
    made=FLAG,
    conceded=FLAG,
    golden=FLAG,
    dark=FLAG,
    discard=CARDS,
    seats=list_of(named("SheetLine", _LINE, "A seat's part in a round.")),
    scores=BY_SEAT,
    winner=_SEAT_OR_NONE,
    untaken=optional(CARDS, "For two: the other talon."),
    last_trick_to=optional(_SEAT_OR_NONE, "For two."),
)
_COSTS = record(
    concede=optional(BY_SEAT, "Each seat's change of score."),
    dark=optional(named("DarkCost", record(made=NUMBER, failed=NUMBER))),
)

_STATE = record(
    round=NUMBER,
    deal=told(NUMBER, "Counts redeals too."),
    phase=choice(*get_args(Phase)),
    opener=NUMBER,
    dealer=told(_SEAT_OR_NONE, "Who sits out, at a table of four."),
    golden=FLAG,
    blind=told(FLAG, "The opener has yet to say `dark` or `look`."),
    dark=FLAG,
    hand=told(nullable(CARDS), "Yours."),
    hands=told(nullable(_PILES), "Everybody's, once the game is open."),
    hand_sizes=BY_SEAT,
    cap=told(_NUMBER_OR_NONE, "The most that you may bid."),
    take=told(_NUMBER_OR_NONE, "Your points in this round."),
    auction=list_of(named("Call", record(seat=NUMBER, bid=_NUMBER_OR_NONE), "No bid is a pass.")),
    bid=_NUMBER_OR_NONE,
    declarer=_SEAT_OR_NONE,
    talon=nullable(CARDS),
    talons=optional(nullable(_PILES), "For two: both, once the game is open."),
    taken=optional(_NUMBER_OR_NONE, "For two: which talon, 1 or 2."),
    discard=nullable(CARDS),
    given=list_of(_PLACED),
    contract=_NUMBER_OR_NONE,
    costs=optional(named("Costs", _COSTS, "Of the risks that are on offer to you.")),
    trump=_SUIT_OR_NONE,
    marriages=list_of(
        named("Marriage", record(seat=NUMBER, suit=_SUIT_OR_NONE, points=NUMBER), "Aces: no suit.")
    ),
    trick=list_of(_PLACED),
    tricks=list_of(_TRICK),
    last_trick=nullable(_TRICK),
    scores=BY_SEAT,
    bolts=BY_SEAT,
    barrel=list_of(_BARREL),
    falls=BY_SEAT,
    concessions=optional(BY_SEAT, "With `concede: free`."),
    winning_contract=told(NUMBER, "What wins from the barrel."),
    last_round=nullable(named("RoundSummary", _SUMMARY)),
    scores_before=told(nullable(BY_SEAT), "Before the last round."),
    sheet=told(list_of(BY_SEAT), "The scores after each round."),
)

_LEFT_OVER = all_optional({"talon": CARDS, "talons": told(_PILES, "For two.")})
_SETUP = {
    "deals": list_of(named("SetDeal", record(_LEFT_OVER, hands=_PILES))),
    "scores": BY_SEAT,
    "bolts": BY_SEAT,
    "barrel": list_of(_BARREL),
}

_OWN_HAND = optional(CARDS, "For its own seat.")
_NEXT = told(_SEAT_OR_NONE, "The seat to act.")
_EVENTS: dict[str, Schema] = {
    "cards_dealt": record(
        _LEFT_OVER,
        deal=NUMBER,
        round=NUMBER,
        opener=NUMBER,
        dealer=_SEAT_OR_NONE,
        golden=FLAG,
        blind=FLAG,
        hand=_OWN_HAND,
        hands=optional(_PILES, "Once the game is open."),
    ),
    "hand_picked_up": record(hand=_OWN_HAND),
    "dark_bid_made": record(bid=NUMBER, next=_NEXT, hand=_OWN_HAND),
    "bid_made": record(bid=NUMBER, next=_NEXT),
    "passed": record(next=_NEXT),
    "redeal_claimed": record(
        reason=choice("low_hand", "nines", "jacks", "low_talon", "talon_nines"), cards=CARDS
    ),
    "auction_won": record(bid=NUMBER),
    "talon_taken": record(
        bid=NUMBER, shown=FLAG, talon=optional(CARDS), number=optional(NUMBER, "For two.")
    ),
    "cards_discarded": record(cards=optional(CARDS, "For the declarer.")),
    "cards_given": record(given=told(list_of(_PLACED), "Those that you gave or got.")),
    "contract_set": record(contract=NUMBER),
    "conceded": record(contract=NUMBER),
    "marriage_declared": record(suit=_SUIT_OR_NONE, points=NUMBER, trump=_SUIT_OR_NONE),
    "claimed": record(tricks=NUMBER),
    "card_played": record(card=CARD, next=_NEXT) | {"examples": [{"card": "TH", "next": 2}]},
    "trick_taken": record(cards=CARDS, points=NUMBER),
    "round_scored": named("RoundSummary", _SUMMARY),
    "rounds_ran_out": record(rounds=NUMBER),
    "deals_ran_out": record(deals=NUMBER),
}

SCHEMAS = Schemas(
    _STATE,
    record(all_optional(_SETUP)),
    {"scores": BY_SEAT},
    _EVENTS,
    {"bots": ["club", "club"], "options": {"rounds": 3}},
)
