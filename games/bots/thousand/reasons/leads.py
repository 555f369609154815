"""Why to lead a card, in one sentence. Each claim is checked against the position."""

from clubcore.phrases import Phrase
from games.bots.thousand.cardsets import (
    ACES,
    TENS,
    Cards,
    above,
    count,
    highest,
    marriage_points,
    married,
    points,
    suit_of,
    tops,
)
from games.bots.thousand.position import MARRY, Moves, Position, card_of
from games.bots.thousand.reasons.words import (
    at_worth,
    in_points,
    in_suit,
    marriages,
    named,
    of_suit,
    rivals,
    suit,
)


def why_lead(move: Moves, hand: Cards, out: Cards, position: Position) -> Phrase:
    card = card_of(move)
    if move >> MARRY:
        reason = _marriage(card, out, position)
    elif count(hand) == 1:
        reason = Phrase("{card} is your last card.", "{card} — ваша последняя карта.")
    elif above(card) & out:
        reason = _loser(card, hand, out, position)
    else:
        reason = _winner(card, hand, out, position)
    held, higher = married(hand ^ card) & position.marriable_later, above(card) & out
    entries = tops(hand ^ card, out)
    return reason.fill(
        card=named(card),
        suit=suit(card),
        in_suit=in_suit(card),
        of_suit=of_suit(card),
        worth=in_points(marriage_points(card) if move >> MARRY else points(card)),
        at_worth=at_worth(card),
        rank=_why_highest(card, out, position),
        next_best=named(highest(hand & suit_of(card) & ~card)),
        higher=named(higher),
        entry=named(highest(entries)),
        marriage=marriages(held),
        old_trump=of_suit(position.trump),
        **rivals(position.players),
    )


def _marriage(card: Cards, out: Cards, position: Position) -> Phrase:
    if card & ACES:
        return Phrase(
            "You hold all four aces: lead {card} as the ace marriage and score {worth}.",
            "У вас все четыре туза: объявите тузовый марьяж ходом {card} и получите {worth}.",
        )
    if not above(card) & out:
        return Phrase(
            "Declare the marriage with {card}: you score {worth}, {suit} become trump, "
            "and {no_rival_has} higher one to take the lead from you.",
            "Объявите марьяж ходом {card}: вы получите {worth}, козырем станут {suit}, "
            "а перебить эту карту уже нечем.",
        )
    if position.trump:
        return Phrase(
            "Declare the marriage with {card}: you score {worth}, and {suit} become trump "
            "in place of {old_trump}.",
            "Объявите марьяж ходом {card}: вы получите {worth}, а козырем вместо {old_trump} "
            "станут {suit}.",
        )
    return Phrase(
        "Declare the marriage with {card}: you score {worth} whoever takes the trick, "
        "and {suit} become trump.",
        "Объявите марьяж ходом {card}: вы получите {worth}, кто бы ни взял взятку, "
        "а козырем станут {suit}.",
    )


def _why_highest(card: Cards, out: Cards, position: Position) -> Phrase:
    """A clause on why nothing in its own suit beats a card."""
    if card & ACES:
        clause = Phrase("an ace is the highest of its suit", "туз в своей масти старше всех")
    elif not out & suit_of(card):
        clause = Phrase("nobody else has {suit} left", "{of_suit} больше ни у кого нет")
    elif card & TENS and suit_of(card) & ACES & position.gone:
        clause = Phrase("the ace of {suit} is gone", "туз {of_suit} уже вышел")
    else:
        clause = Phrase("nobody else has higher {suit}", "{of_suit} постарше ни у кого нет")
    return clause.fill(suit=suit(card), of_suit=of_suit(card))


def _winner(card: Cards, hand: Cards, out: Cards, position: Position) -> Phrase:
    trumps_out = out & position.trump
    if card & position.trump and trumps_out:
        return Phrase(
            "Nobody else has a higher trump than {card}: it takes the trick, "
            "and {with_trumps} must give one up.",
            "Козыря старше, чем {card}, {others_have} нет: взятка ваша, "
            "а {with_trumps} придётся их отдавать.",
        )
    if trumps_out:
        return Phrase(
            "Lead {card}: {rank}, so only a trump can take it.",
            "Сыграйте {card}: {rank}, так что побить эту карту можно только козырем.",
        )
    held = married(hand ^ card) & position.marriable_later
    if held & ~position.marriable:
        return Phrase(
            "You need a trick before you can declare {marriage}, and {no_rival_can} beat {card}.",
            "Чтобы объявить {marriage}, сначала нужно взять взятку, а {card} побить нечем.",
        )
    if held:
        return Phrase(
            "Cash {card} first: {no_rival_can} beat it, so you keep the lead and can still "
            "declare {marriage}.",
            "Сначала сыграйте {card}: эту карту побить нечем, ход останется у вас, "
            "и вы ещё успеете объявить {marriage}.",
        )
    if card & position.trump:
        return Phrase(
            "Only you have trumps left, so {card} is a sure trick.",
            "Козыри остались только у вас, так что {card} — верная взятка.",
        )
    if position.trump:
        return Phrase(
            "{others_have} no trumps and {rank}, so {card} is a sure trick.",
            "Козырей {others_have} не осталось, а {rank}, так что {card} — верная взятка.",
        )
    return Phrase(
        "There is no trump yet and {rank}, so {card} takes the trick and keeps you on lead.",
        "Козыря пока нет, а {rank}, так что {card} берёт взятку, и ход остаётся у вас.",
    )


def _loser(card: Cards, hand: Cards, out: Cards, position: Position) -> Phrase:
    rest, higher = hand ^ card, above(card) & out
    next_best = highest(rest & suit_of(card))
    others = [position.voids[(position.turn + step) % 3] for step in (1, 2)]
    if all(card & voids for voids in others) and not position.trump:
        return Phrase(
            "{all_have} no {suit}, so {card} takes the trick.",
            "{all_have} нет {of_suit}, так что {card} берёт взятку.",
        )
    if next_best and count(higher) == 1 and above(next_best) & out == higher:
        return Phrase(
            "Lead {card} to drive out {higher}: once that is gone, your {next_best} is the "
            "highest {in_suit}.",
            "Ходом {card} вы выбиваете {higher}: когда эта карта выйдет, старшей картой "
            "{in_suit} станет {next_best}.",
        )
    if card & position.trump:
        return Phrase(
            "{card} may lose, but {with_trumps} must play one, and that leaves fewer "
            "to take your other cards.",
            "Взятку на {card} могут забрать, зато {with_trumps} придётся отвечать козырем, "
            "и бить остальные ваши карты будет труднее.",
        )
    if any(card & voids and out & position.trump & ~voids for voids in others):
        return Phrase(
            "{one_has} no {suit}, so {card} makes that player spend a trump, "
            "if there is one left to spend.",
            "{one_has} нет {of_suit}: на {card} ему придётся потратить козырь, "
            "если он ещё остался.",
        )
    if points(card) >= 10:
        return Phrase(
            "Take a chance with {card}: it is worth {worth}, and {in_suit} only {higher} beats it.",
            "Рискните и сыграйте {card}: это {worth}, а {in_suit} старше только {higher}.",
        )
    if tops(rest, out):
        return Phrase(
            "You risk little, as {at_worth}, and you keep {entry} to win the lead back.",
            "Риск невелик: {at_worth}, а {entry} вы бережёте, чтобы вернуть ход.",
        )
    return Phrase(
        "None of your cards is the highest of its suit, so give up the lead cheaply: {at_worth}.",
        "Старших карт ни в одной масти у вас нет, поэтому отдайте ход подешевле: {at_worth}.",
    )
