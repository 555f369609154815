"""Why to discard, give, name a contract or give up, in one sentence."""

from clubcore.phrases import Phrase
from games.bots.thousand.cardsets import PACK, SUITS, Cards, married
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import amount_of, cards_of, verb_of
from games.bots.thousand.position import banked
from games.bots.thousand.reasons.auction import assets
from games.bots.thousand.reasons.words import in_points, listed, marriages, named, of_suit, rivals
from games.bots.thousand.valuation import cap, winners_and_hopes
from games.engine.thousand.barrel import winning_contract
from games.engine.thousand.deck import TWO
from games.engine.thousand.entries import DUMP_TRUCK, dump_truck, entry_of
from games.engine.thousand.scoring import CONCESSION_PENALTY, CONCESSIONS_TO_PENALTY, concession

_A_TEN = 10  # So many points in the discard are a reason for it, and fewer an afterthought.


def why_declare(move: str, known: Knowledge) -> Phrase:
    match verb_of(move):
        case "contract":
            return _contract(amount_of(move), known)
        case "take":
            return Phrase(
                "Both talons are face down, so one is as good as the other.",
                "Оба прикупа закрыты, так что берите любой.",
            )
        case "claim":
            return Phrase(
                "Claim the rest: however the other cards lie, every trick left is yours.",
                "Скажите «Остальные мои»: при любом раскладе все оставшиеся взятки ваши.",
            )
        case "concede":
            return _concede(known)
        case "redeal":
            return Phrase(
                "The talon ({talon}) is poor enough for a redeal, and new cards promise more "
                "than playing these for {bid}.",
                "Прикуп ({talon}) так плох, что можно просить пересдачу, и это выгоднее, "
                "чем играть {bid} с такими картами.",
            ).fill(talon=named(known.talon), bid=known.bid)
    return _parting(cards_of(move), known)


def _parting(cards: list[Cards], known: Knowledge) -> Phrase:
    parted = sum(cards)
    kept, gives = known.hand ^ parted, known.house.gives
    winners, _ = winners_and_hopes(kept, PACK & ~kept & ~(0 if gives else parted))
    held = married(kept) & known.house.marriable
    emptied = [of_suit(suit) for suit in SUITS if parted & suit and not kept & suit]
    safe = 0 if gives else banked(parted, known.start)
    banking = Phrase("bank {worth} as your first trick", "сразу кладёте во взятку {worth}")
    gains = [
        (held, Phrase("keep {marriage}", "сохраняете {marriage}")),
        (safe >= _A_TEN, banking),
        (
            winners & ~held,
            Phrase("can win tricks with {winners}", "оставляете на взятки {winners}"),
        ),
        (emptied, Phrase("have no {emptied} left to lose", "избавляетесь от {emptied}")),
        (0 < safe < _A_TEN, banking),
    ]
    rest = Phrase("keep the cards that do best in play", "оставляете самые полезные карты")
    gained = listed([gain for applies, gain in gains if applies][:3] or [rest]).fill(
        marriage=marriages(held),
        winners=named(winners & ~held),
        emptied=listed(emptied, Phrase("or", "и")),
        worth=in_points(safe),
    )
    reason = Phrase("Discard {cards}: you {gained}.", "Снесите {cards}: так вы {gained}.")
    if len(known.players) == TWO:
        reason = Phrase(
            "Discard {cards}, to go with the last trick: you {gained}.",
            "Снесите {cards} (снос достанется взявшему последнюю взятку): так вы {gained}.",
        )
    elif gives:
        reason = Phrase(
            "Give {first} to the next player and {second} to the other: you {gained}.",
            "Отдайте {first} следующему игроку, а {second} — другому: так вы {gained}.",
        )
    return reason.fill(
        cards=named(parted), first=named(cards[0]), second=named(cards[1]), gained=gained
    )


def _contract(contract: int, known: Knowledge) -> Phrase:
    allowed, standing, rules = known.amounts("contract"), known.standing, known.rules
    dumped = [c for c in allowed if dump_truck(entry_of(standing, c), rules).marks]
    if standing.on_barrel and contract >= winning_contract(rules):
        reason = Phrase(
            "You are on the barrel: make {contract} and the game is yours.",
            "Вы на бочке: наберите {contract} — и партия ваша.",
        )
    elif len(allowed) == 1:
        reason = Phrase(
            "The contract can only be {contract}: that is your bid, and your cap is {cap}.",
            "Заказать можно только {contract}: это ваша ставка, а потолок ваших карт — {cap}.",
        )
    elif not standing.on_barrel and standing.score + contract >= rules.barrel_at:
        reason = Phrase(
            "{contract} is enough to put you on the barrel, and more would add nothing.",
            "Заказа {contract} хватит, чтобы сесть на бочку, а больший ничего не добавит.",
        )
    elif dumped and standing.score > 0 and 0 < abs(dumped[0] - contract) <= 10:
        reason = Phrase(
            "Name {contract}, not {dumped}: that would make your score exactly {truck}, "
            "and the dump truck would take it all.",
            "Закажите {contract}, а не {dumped}: иначе у вас станет ровно {truck}, "
            "и самосвал обнулит счёт.",
        )
    elif contract == allowed[0]:
        reason = Phrase(
            "You hold {assets}: stay at {contract}, for a higher contract risks more than it adds.",
            "У вас {assets}: оставьте {contract}, прибавка не стоит риска.",
        )
    else:
        reason = Phrase(
            "You hold {assets}, and you score only what you name, so raise to {contract}.",
            "У вас {assets}, а запишут вам только заказанное, так что поднимите до {contract}.",
        )
    return reason.fill(
        contract=contract,
        cap=cap(known.hand, known.house),
        assets=assets(known),
        dumped=dumped[0] if dumped else None,
        truck=DUMP_TRUCK,
    )


def _concede(known: Knowledge) -> Phrase:
    stake = known.terms.contract
    standing, is_free = known.standing, known.rules.concede == "free"
    if is_free and standing.concessions + 1 < CONCESSIONS_TO_PENALTY:
        reason = Phrase(
            "Concede: this time you lose nothing and {each_rival}'s share is {share}, "
            "while a failed contract would cost you {stake}.",
            "Распишите: на этот раз вы ничего не теряете, доля {each_rival} — {share}, "
            "а за недобор с вас спишут {stake}.",
        )
    elif is_free:
        reason = Phrase(
            "Concede: as your third concession it costs {penalty} and {each_rival}'s share is "
            "{share}, but playing these cards out is likely to cost you more.",
            "Распишите: третья роспись стоит {penalty}, доля {each_rival} — {share}, "
            "но розыгрыш с такими картами, скорее всего, обойдётся дороже.",
        )
    elif standing.score < 0 and dump_truck(entry_of(standing, -stake), known.rules).marks:
        reason = Phrase(
            "Concede: losing {stake} makes your score exactly −{truck}, "
            "and the dump truck sets it to 0.",
            "Распишите: без {stake} у вас станет ровно −{truck}, и самосвал обнулит долг.",
        )
    else:
        reason = Phrase(
            "Concede: you lose {stake} and {each_rival}'s share is {share}, "
            "but playing these cards out is likely to cost you more.",
            "Распишите: вы потеряете {stake}, доля {each_rival} — {share}, "
            "но розыгрыш с такими картами, скорее всего, обойдётся дороже.",
        )
    return reason.fill(
        stake=stake,
        truck=DUMP_TRUCK,
        share=concession(stake, known.rules),
        penalty=CONCESSION_PENALTY,
        **rivals(known.house.players),
    )
