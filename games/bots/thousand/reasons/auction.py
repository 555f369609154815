"""Why to make a call in the auction, in one sentence."""

from clubcore.phrases import Phrase
from games.bots.thousand.cardsets import ACES, NINES, Cards, count, married, points
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import amount_of, spell_cards, verb_of
from games.bots.thousand.reasons.words import in_points, marriages
from games.bots.thousand.valuation import CARD_POINTS, cap
from games.engine.cards import Card
from games.engine.thousand.auction import DARK_BID
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.deck import STEP
from games.engine.thousand.redeal import fault_of_hand
from games.engine.thousand.talon import LEAST_BID

_ACES = (
    Phrase("no ace", "ни одного туза"),
    Phrase("one ace", "один туз"),
    Phrase("two aces", "два туза"),
    Phrase("three aces", "три туза"),
    Phrase("four aces", "четыре туза"),
)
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
        assets=assets(known.hand, known),
        cap=cap(known.hand, known.house),
        worth=in_points(points(known.hand)),
        nines=Phrase("four", "четыре") if known.hand & NINES == NINES else Phrase("three", "три"),
        winning=winning_contract(known.rules),
    )


def assets(hand: Cards, known: Knowledge) -> Phrase:
    """What follows "You hold", or «У вас»."""
    held, aces = married(hand) & known.house.marriable, count(hand & ACES)
    if not held and not aces:
        return Phrase("neither a marriage nor an ace", "ни марьяжа, ни туза")
    if not held:
        return Phrase("{aces} and no marriage", "{aces} без марьяжа").fill(aces=_ACES[aces])
    return marriages(held) if held & ACES else marriages(held, _ACES[aces])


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
    return Phrase(
        "You hold {assets}: you should do better by defending than by bidding {bid}.",
        "У вас {assets}: остаться в защите выгоднее, чем ставить {bid}.",
    )


def _bid(known: Knowledge, bid: int) -> Phrase:
    if known.standing.on_barrel:
        return Phrase(
            "From the barrel only a contract of {winning} or more wins, so you need the talon: "
            "you hold {assets}.",
            "С бочки выигрывает только заказ от {winning}, так что прикуп нужен вам: "
            "у вас {assets}.",
        )
    if bid > LEAST_BID and any(known.standings[s].on_barrel for s in known.players):
        return Phrase(
            "A rival on the barrel can win with this talon, so fight for it: you hold {assets}.",
            "Соперник на бочке может выиграть с этим прикупом, так что поборитесь за него: "
            "у вас {assets}.",
        )
    if bid == CARD_POINTS and bid > known.amounts("bid")[0]:
        return Phrase(
            "You hold {assets}: go straight to {bid}, which only a marriage can outbid.",
            "У вас {assets}: ставьте сразу {bid} — перебить такую ставку можно только с марьяжем.",
        )
    if "pass" not in known.legal:
        return Phrase(
            "You open the auction and may not pass, so bid {bid}: you hold {assets}.",
            "Вы открываете торговлю и пасовать не можете, поэтому ставьте {bid}: у вас {assets}.",
        )
    return Phrase(
        "You hold {assets}, and the talon adds three cards: that is worth a bid of {bid}.",
        "У вас {assets}, а прикуп добавит ещё три карты: стоит поставить {bid}.",
    )
