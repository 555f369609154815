"""Why to answer a lead with a card, in one sentence. Each claim is checked against the position."""

from clubcore.phrases import Phrase
from games.bots.thousand.cardsets import TENS, Cards, above, count, married, points, suit_of, tops
from games.bots.thousand.habits import guards
from games.bots.thousand.notation import each
from games.bots.thousand.position import DECLARER, Position, after, beating, is_last, moves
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


def why_reply(card: Cards, hand: Cards, out: Cards, position: Position) -> Phrase:
    allowed = moves(hand, position)
    cheaper = sum(other for other in each(allowed) if points(other) < points(card))
    held = married(hand ^ card) & position.marriable_later
    if count(allowed) == 1:
        reason = _forced(card, hand, position)
    elif card & beating(position):
        reason = _overtaking(card, hand, out, position)
    elif DECLARER not in (position.turn, position.winner):
        reason = _under_the_other_defender(card, out, position)
    elif allowed & beating(position):
        reason = Phrase(
            "Let this trick go with {card}, and keep {takers} for a later one.",
            "Уступите эту взятку, положив {card}, а {takers} приберегите на потом.",
        )
    else:
        reason = _giving_up(card, cheaper, hand, out, position)
    return reason.fill(
        card=named(card),
        best=named(position.best),
        worth=in_points(points(card)),
        at_worth=at_worth(card),
        trick=in_points(points(position.trick | card)),
        led=suit(position.led),
        of_led=of_suit(position.led),
        in_led=in_suit(position.led),
        takers=named(allowed & beating(position)),
        threats=named(_threats(card, out, position) & suit_of(card)),
        marriage=marriages(held),
        guarded=named(_guarded(card, cheaper, hand, out)),
        high=named(cheaper & tops(hand, out)),
        **rivals(position.players),
    )


def _threats(card: Cards, out: Cards, position: Position) -> Cards:
    """What the last player may still hold to take the trick from this card."""
    then = after(position, card)
    return out & beating(then) & ~then.voids[then.turn] if then.trick else 0


def _guarded(card: Cards, cheaper: Cards, hand: Cards, out: Cards) -> Cards:
    """The tens that stay in the hand, and that a cheaper card would have left bare."""
    return sum(hand & suit_of(guard) & TENS for guard in each(cheaper & guards(hand, out))) & ~card


def _forced(card: Cards, hand: Cards, position: Position) -> Phrase:
    if count(hand) == 1:
        return Phrase("{card} is your last card.", "{card} — ваша последняя карта.")
    if card & position.led:
        return Phrase(
            "You must follow suit, and {card} is all that you have {in_led}.",
            "Нужно ходить в масть, а {in_led} у вас только {card}.",
        )
    return Phrase(
        "You have no {led}, so you must trump, and {card} is your only trump.",
        "{of_led} у вас нет, значит, нужно класть козырь, а он у вас один — {card}.",
    )


def _overtaking(card: Cards, hand: Cards, out: Cards, position: Position) -> Phrase:
    threats = _threats(card, out, position)
    if threats and not card & position.led:
        return Phrase(
            "You have no {led}, so trump with {card}: only a higher trump can take it.",
            "{of_led} у вас нет, бейте козырем {card}: перебить его можно только старшим козырем.",
        )
    if threats & position.led:
        return Phrase(
            "{card} goes over {best}, and {in_led} only {threats} can still beat it.",
            "{card} перебивает {best}, а у последнего игрока {in_led} старше может найтись "
            "только {threats}.",
        )
    if threats:
        return Phrase(
            "{card} beats {best}, and the last player can take it only by trumping.",
            "{card} перебивает {best}, и последний игрок сможет забрать взятку только козырем.",
        )
    if married(hand ^ card) & position.marriable_later:
        return Phrase(
            "{card} takes the trick, which gives you the lead to declare {marriage}.",
            "{card} берёт взятку: ход перейдёт к вам, и можно будет объявить {marriage}.",
        )
    if not card & position.led:
        return Phrase(
            "You have no {led}, so trump with {card}: the trick is yours, with {trick} in it.",
            "{of_led} у вас нет, бейте козырем {card}: взятка ваша, в ней уже {trick}.",
        )
    if is_last(position):
        return Phrase(
            "{card} beats {best} and ends the trick, which brings you {trick}.",
            "После вас никто не ходит, а {card} перебивает {best}: взятка принесёт вам {trick}.",
        )
    return Phrase(
        "{card} beats {best}, and the last player has nothing that can take it.",
        "{card} перебивает {best}, а последнему игроку побить эту карту нечем.",
    )


def _under_the_other_defender(card: Cards, out: Cards, position: Position) -> Phrase:
    threats = _threats(card, out, position)
    if threats and not threats & position.led and points(card) > 2:
        return Phrase(
            "The declarer can take the other defender's {best} only with a trump, "
            "so add {card}: {worth} more for the defence if the trick holds.",
            "{best} второго защитника заказчик может побить только козырем, так что "
            "подложите {card}: если взятка устоит, это ещё {worth} мимо заказчика.",
        )
    if threats and points(card) >= 10:
        return Phrase(
            "Take a chance and add {card}: the defence gains {worth} if the declarer cannot "
            "overtake the other defender's {best}.",
            "Рискните и подложите {card}: если заказчик не перебьёт {best} второго защитника, "
            "это {worth} в пользу защиты.",
        )
    if threats:
        return Phrase(
            "The declarer may still overtake the other defender's {best}, "
            "so risk little: {at_worth}.",
            "Заказчик ещё может перебить {best} второго защитника, "
            "поэтому многим не рискуйте: {at_worth}.",
        )
    if points(card) > 2:
        return Phrase(
            "The other defender takes this trick, so add {card}: that is {worth} "
            "that the declarer will never get.",
            "Взятку берёт второй защитник, так что подложите {card}: это {worth} мимо заказчика.",
        )
    return Phrase(
        "The other defender takes this trick without your help, so {card} is enough.",
        "Второй защитник возьмёт эту взятку и без вашей помощи, так что хватит и {card}.",
    )


def _giving_up(card: Cards, cheaper: Cards, hand: Cards, out: Cards, position: Position) -> Phrase:
    ally_is_to_play = position.turn != DECLARER and not is_last(position)
    if not cheaper:
        ending = Phrase(
            "give away as little as you can: {at_worth}.",
            "отдайте как можно меньше: {at_worth}.",
        )
    elif cheaper & married(hand ^ card) & position.marriable_later:
        ending = Phrase(
            "throw {card} and keep {marriage} whole.", "отдайте {card} и сохраните {marriage}."
        )
    elif _guarded(card, cheaper, hand, out):
        ending = Phrase(
            "throw {card} and keep a small card beside {guarded}, or the ace would catch it.",
            "отдайте {card}, а {guarded} оставьте с прикрытием, чтобы не отдать под туза.",
        )
    elif points(card) >= 10 and ally_is_to_play and _threats(card, out, position):
        ending = Phrase(
            "offer {card} to the other defender: if that player can win the trick, "
            "it is {worth} that the declarer will never get.",
            "подложите {card} второму защитнику: если он возьмёт взятку, "
            "это {worth} мимо заказчика.",
        )
    elif cheaper & tops(hand, out) and above(card) & out:
        ending = Phrase(
            "throw {card} and keep {high}, which {no_rival_can} beat in suit.",
            "отдайте {card}, а {high} сохраните: старше в масти {others_have} ничего нет.",
        )
    elif points(card) >= 10:
        ending = Phrase(
            "throw {card}: that gives away {worth}, but your smaller cards should save more later.",
            "отдайте {card}: это {worth}, зато младшие карты потом должны сберечь больше.",
        )
    else:
        ending = Phrase(
            "throw {card} now: it is the card that you will miss least in the tricks to come.",
            "отдайте {card}: в следующих взятках эта карта пригодится вам меньше других.",
        )
    return Phrase(
        "You cannot beat {best}, so " + ending.en, "Перебить {best} нечем, поэтому " + ending.ru
    )
