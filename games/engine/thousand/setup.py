"""A practice game's setup: chosen deals, and a score sheet to start from."""

import json
from collections.abc import Callable
from typing import Any

from games.engine.cards import Card, read_card
from games.engine.events import Json
from games.engine.refusals import Invalid
from games.engine.thousand.barrel import ATTEMPTS
from games.engine.thousand.dealing import MOST_DEALS, pile_sizes
from games.engine.thousand.deck import DECK, PLAYERS, STEP, TWO, Points, in_order
from games.engine.thousand.house_rules import HouseRules
from games.engine.thousand.scoring import BOLTS_TO_PENALTY

KEYS = ("deals", "scores", "bolts", "barrel")
LEAST_SCORE: Points = -1_000_000


def read_setup(setup: object, seats: int, rules: HouseRules) -> Json:
    given = _object(setup, "setup", KEYS)
    return {"deals": _deals(given.get("deals", []), seats), **_sheet(given, seats, rules)}


def _sheet(given: Json, seats: int, rules: HouseRules) -> Json:
    def column(key: str, default: list[Any], check: Callable[[Any, str], None]) -> list[Any]:
        values = _list(given.get(key, default), f"setup.{key}", seats)
        for seat, value in enumerate(values):
            check(value, f"setup.{key}[{seat}]")
        return values

    def check_score(score: object, place: str) -> None:
        if not _is_among(score, range(LEAST_SCORE, rules.barrel_at + 1, STEP)):
            raise Invalid(
                "setup_bad_score", place=place, step=STEP, least=LEAST_SCORE, most=rules.barrel_at
            )

    scores = column("scores", [0] * seats, check_score)
    bolts = column("bolts", [0] * seats, _check_bolts)
    barrel = column(
        "barrel", [0 if s == rules.barrel_at else None for s in scores], _check_attempts
    )
    for seat, (score, attempts) in enumerate(zip(scores, barrel, strict=True)):
        if (score == rules.barrel_at) != (attempts is not None):
            raise Invalid("setup_barrel_mismatch", seat=seat, barrel_at=rules.barrel_at)
    return {"scores": scores, "bolts": bolts, "barrel": barrel}


def _check_bolts(bolts: object, place: str) -> None:
    if not _is_among(bolts, range(BOLTS_TO_PENALTY)):
        raise Invalid("setup_bad_count", place=place, most=BOLTS_TO_PENALTY - 1)


def _check_attempts(attempts: object, place: str) -> None:
    if attempts is not None and not _is_among(attempts, range(ATTEMPTS)):
        raise Invalid("setup_bad_count", place=place, most=ATTEMPTS - 1)


def _deals(deals: object, seats: int) -> list[Json]:
    if not isinstance(deals, list) or len(deals) > MOST_DEALS:
        raise Invalid("setup_bad_deals", most=MOST_DEALS)
    read: list[Json] = []
    for number, deal in enumerate(deals):
        read.append(_deal(deal, f"setup.deals[{number}]", seats, read[-1] if read else None))
    return read


def _deal(deal: object, place: str, seats: int, previous: Json | None) -> Json:
    given = _object(deal, place, ("hands", "talons" if seats == TWO else "talon"))
    (hand_size, *_), (talon_size, *_) = pile_sizes(seats)
    listed = _list(given.get("hands"), f"{place}.hands", seats)
    dealer = _dealer(listed, place, previous) if seats > PLAYERS else None
    hands = [
        _cards(hand, f"{place}.hands[{seat}]", 0 if seat == dealer else hand_size)
        for seat, hand in enumerate(listed)
    ]
    if seats == TWO:
        both = enumerate(_list(given.get("talons"), f"{place}.talons", TWO))
        talons = [_cards(talon, f"{place}.talons[{n}]", talon_size) for n, talon in both]
    else:
        talons = [_cards(given.get("talon"), f"{place}.talon", talon_size)]
    cards = [card for pile in (*hands, *talons) for card in pile]
    if missing := [card for card in DECK if card not in cards]:
        doubled = next(card for card in cards if cards.count(card) > 1)
        raise Invalid("setup_not_the_24_cards", place=place, card=doubled, missing_card=missing[0])
    return {"hands": hands} | ({"talons": talons} if seats == TWO else {"talon": talons[0]})


def _dealer(hands: list[Any], place: str, previous: Json | None) -> int:
    """Finds a chosen deal's dealer: the last seat at first, then the same seat or the next."""
    if previous is None:
        possible = [len(hands) - 1]
    else:
        before = previous["hands"].index([])
        possible = [(before + 1) % len(hands), before]
    for seat in possible:
        if hands[seat] == []:
            return seat
    raise Invalid("setup_dealer_has_cards", place=place, seat=possible[0])


def _cards(value: object, place: str, size: int) -> list[Card]:
    cards = []
    for typed in _list(value, place, size):
        card = read_card(typed)
        if card is None or card not in DECK:
            raise Invalid("setup_not_a_thousand_card", place=place, found=_quoted(typed))
        cards.append(card)
    return list(in_order(cards))


def _object(value: object, place: str, keys: tuple[str, ...]) -> Json:
    if not isinstance(value, dict):
        raise Invalid("setup_object_expected", place=place, keys=", ".join(keys))
    for key in value:
        if key not in keys:
            raise Invalid("setup_stray_key", place=place, key=_quoted(key), keys=", ".join(keys))
    return value


def _list(value: object, place: str, size: int) -> list[Any]:
    if not isinstance(value, list) or len(value) != size:
        raise Invalid("setup_list_expected", place=place, size=size)
    return list(value)


def _is_among(value: object, allowed: range) -> bool:
    return type(value) is int and value in allowed


def _quoted(value: object) -> str:
    """Quotes whatever the caller sent, in a form that is short and safe to print."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return json.dumps(value, ensure_ascii=False)[:40].encode(errors="replace").decode()
