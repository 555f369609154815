"""Why to make a call in the auction, in one sentence."""

from clubcore.phrases import Phrase
from games.bots.thousand.cardsets import ACES, COUPLES, NINES, SUITS, count, married, points
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import amount_of, spell_cards, verb_of
from games.bots.thousand.reasons.words import OR, in_points, listed, marriages, of_suit
from games.bots.thousand.valuation import CARD_POINTS, cap
from games.engine.cards import Card
from games.engine.thousand.auction import DARK_BID
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.deck import STEP, TWO
from games.engine.thousand.redeal import fault_of_hand
from games.engine.thousand.talon import LEAST_BID

_ACES = {
    1: Phrase("one ace", "один туз"),
    2: Phrase("two aces", "два туза"),
    3: Phrase("three aces", "три туза"),
    4: Phrase("four aces", "четыре туза"),
}
_FAULTS = {
    "low_hand": Phrase("Your hand is worth only {worth}", "У вас на руке всего {worth}"),
    "nines": Phrase("You hold {nines} nines", "У вас {nines} девятки"),
    "jacks": Phrase("You hold all four jacks", "У вас все четыре валета"),
}


def why_call(move: str, known: Knowledge) -> Phrase:
    verb = verb_of(move)
    bid = amount_of(move) if verb == "bid" else known.bid + STEP
    reasons = {"look": _look, "dark": _dark, "redeal": _redeal, "pass": _pass, "bid": _bid}
    return reasons[verb](known, bid).fill(
        bid=bid,
        dark=DARK_BID,
        assets=assets(known),
        hopes=_hopes(known),
        cap=cap(known.hand, known.house),
        worth=in_points(points(known.hand)),
        nines=Phrase("four", "четыре") if known.hand & NINES == NINES else Phrase("three", "три"),
        winning=winning_contract(known.rules),
    )


def assets(known: Knowledge) -> Phrase:
    """What follows "You hold", or «У вас»."""
    held, aces = married(known.hand) & known.house.marriable, count(known.hand & ACES)
    if not held and not aces:
        return Phrase("neither a marriage nor an ace", "ни марьяжа, ни туза")
    if not held:
        return Phrase("{aces} and no marriage", "{aces} без марьяжа").fill(aces=_ACES[aces])
    return marriages(held, _ACES[aces]) if aces and not held & ACES else marriages(held)


def _hopes(known: Knowledge) -> Phrase:
    """What follows the assets of a hand with no marriage: those that the talon may complete."""
    halves = [of_suit(suit) for suit in SUITS if count(known.hand & suit & COUPLES) == 1]
    if married(known.hand) & known.house.marriable or not halves:
        return Phrase("", "")
    return Phrase(
        ", but the talon may complete a marriage in {suits}",
        ", но прикуп может достроить марьяж {suits}",
    ).fill(suits=listed(halves, OR))


def _look(known: Knowledge, bid: int) -> Phrase:
    return Phrase(
        "Look at your cards: a dark bid promises {dark} on a hand that you have not seen, "
        "and costs double if it fails.",
        "Посмотрите карты: втёмную вы обещаете {dark}, не видя руки, а за недобор платите вдвое.",
    )


def _dark(known: Knowledge, bid: int) -> Phrase:
    return Phrase(
        "At this score the risk pays: a dark {dark} counts double, and only a marriage outbids it.",
        "При таком счёте риск оправдан: {dark} втёмную считаются вдвое, "
        "а перебить их можно только с марьяжем.",
    )


def _redeal(known: Knowledge, bid: int) -> Phrase:
    fault = fault_of_hand(tuple(map(Card, spell_cards(known.hand).split())), known.rules)
    opening = _FAULTS[str(fault)]
    return Phrase(
        opening.en + ", so you may ask for a redeal, and new cards promise more than these.",
        opening.ru + " — можно просить пересдачу, и новые карты обещают больше этих.",
    )


def _pass(known: Knowledge, bid: int) -> Phrase:
    if not known.amounts("bid"):
        return Phrase(
            "Your cards allow a bid of {cap} at most and the next is {bid}, so you must pass.",
            "С вашими картами можно торговаться только до {cap}, а следующая ставка — {bid}, "
            "так что остаётся пас.",
        )
    if len(known.players) == TWO:
        return Phrase(
            "You hold {assets}. A pass keeps all that you take, with nothing at stake, "
            "while bidding {bid} risks as much to gain two unseen cards.",
            "У вас {assets}. В защите все взятки идут в зачёт без риска, "
            "а ставка {bid} грозит таким же минусом ради двух закрытых карт.",
        )
    return Phrase(
        "You hold {assets}: you should do better by defending than by bidding {bid}.",
        "У вас {assets}: остаться в защите выгоднее, чем ставить {bid}.",
    )


def _bid(known: Knowledge, bid: int) -> Phrase:
    if known.standing.on_barrel:
        return Phrase(
            "From the barrel you can win only as declarer, by making {winning} or more, "
            "so bid: you hold {assets}{hopes}.",
            "С бочки выигрывает только заказчик, набравший от {winning}, так что торгуйтесь: "
            "у вас {assets}{hopes}.",
        )
    passed = {call["seat"] for call in known.view["auction"] if call["bid"] is None}
    bidders = (known.standings[seat] for seat in known.players if seat not in passed)
    if bid > LEAST_BID and any(bidder.on_barrel for bidder in bidders):
        return Phrase(
            "A rival on the barrel can win with this talon, so fight for it: you hold {assets}.",
            "Соперник на бочке может выиграть с этим прикупом, так что поборитесь за него: "
            "у вас {assets}.",
        )
    if bid == CARD_POINTS and bid > known.amounts("bid")[0]:
        return Phrase(
            "Go straight to {bid}, which only a marriage can outbid: you hold {assets}{hopes}.",
            "Ставьте сразу {bid}, ведь перебить это можно только с марьяжем: "
            "у вас {assets}{hopes}.",
        )
    if "pass" not in known.legal:
        return Phrase(
            "You open the auction and may not pass, so bid {bid}: you hold {assets}{hopes}.",
            "Вы открываете торговлю и пасовать не можете, поэтому ставьте {bid}: "
            "у вас {assets}{hopes}.",
        )
    return Phrase(
        "The talon is worth a bid of {bid}: you hold {assets}{hopes}.",
        "За прикуп стоит поставить {bid}: у вас {assets}{hopes}.",
    )
