"""Questions about cards drawn at random. The engine gives the answers."""

from random import Random

from clubcore.phrases import Phrase
from games.engine.cards import SUITS, Card, Suit
from games.engine.thousand.deck import DECK, DECK_WORTH, HAND_SIZE, Hand, in_order, of_suit, worth
from games.engine.thousand.house_rules import CLUB_RULES
from games.engine.thousand.marriages import MARRIAGE_POINTS, cap, held
from games.engine.thousand.redeal import fault_of_hand
from games.engine.thousand.talon import LEAST_BID
from games.engine.thousand.tricks import playable, winning_card
from games.school import counting
from games.school.questions.question import Question, named, numeric
from games.wording.cards import SUIT_NAMES, card_name

_YES, _NO = Phrase("Yes", "Да"), Phrase("No", "Нет")
_REDEAL_REASONS = {
    "low_hand": Phrase(
        "The hand is worth {worth}, which is under {redeal_under}.",
        "Очков на руке — {worth}, а это меньше {redeal_under}.",
    ),
    "nines": Phrase("Three nines are enough.", "Трёх девяток для пересдачи достаточно."),
    "jacks": Phrase("Four jacks allow a redeal.", "С четырьмя валетами можно пересдать."),
    None: Phrase(
        "The hand is worth {worth}, and has neither three nines nor four jacks.",
        "Очков на руке — {worth}, и нет ни трёх девяток, ни четырёх валетов.",
    ),
}


def highest_card(rng: Random) -> Question:
    suit = rng.choice(SUITS)
    cards = [Card(rank + suit) for rank in rng.sample("TKQJ", 4)]
    return _one_of(
        cards,
        winning_card(cards, None),
        Phrase(
            "Which of these is the highest: {cards}?", "Какая из этих карт самая старшая: {cards}?"
        ),
        Phrase("The ten beats all but the ace.", "Десятка бьёт всех, кроме туза."),
    ).filled(cards=named(cards))


def worth_of_trick(rng: Random) -> Question:
    count = counting.draw(counting.TRICK, rng)
    return numeric(
        Phrase("What is the trick {cards} worth?", "Сколько очков во взятке {cards}?"),
        count.sum,
        [count.sum + slip for slip in rng.sample([-2, -1, 1, 2, 6, 9], 6) if count.sum + slip >= 0],
        Phrase("{terms} = {sum}.", "{terms} = {sum}."),
        count.cards,
    ).filled(cards=named(count.cards), terms=count.terms, sum=count.sum)


def may_redeal(rng: Random) -> Question:
    # Three low ranks and a few others make poor hands about as often as playable ones.
    pool = [card for card in DECK if card[0] in "9JQ"] + rng.sample(DECK, 2)
    hand = in_order(rng.sample(list(dict.fromkeys(pool)), HAND_SIZE))
    fault = fault_of_hand(hand, CLUB_RULES)
    right, wrong = (_YES, _NO) if fault else (_NO, _YES)
    text = Phrase(
        "You are dealt {cards}. May you ask for a redeal?",
        "Вам сдали {cards}. Можно ли просить пересдачу?",
    )
    question = Question(text, right, [wrong], _REDEAL_REASONS[fault], hand)
    return question.filled(cards=named(hand), worth=worth(hand))


def cap_of_hand(rng: Random) -> Question:
    married = [Card(rank + suit) for suit in rng.sample(SUITS, rng.randint(1, 2)) for rank in "KQ"]
    hand = _hand_with(married, [card for card in DECK if card not in married], rng)
    points = [MARRIAGE_POINTS[suit] for suit in held(hand, CLUB_RULES)]
    most = cap(hand, CLUB_RULES)
    return numeric(
        Phrase(
            "You hold {cards}. What is the most that you may bid?",
            "У вас {cards}. Какую наибольшую ставку можно назвать?",
        ),
        most,
        [DECK_WORTH, DECK_WORTH + max(points), LEAST_BID + sum(points), most + min(points)],
        Phrase(
            "The cap is {deck_worth} plus the marriages held: {deck_worth} + {points} = {cap}.",
            "Потолок — это {deck_worth} плюс марьяжи на руке: {deck_worth} + {points} = {cap}.",
        ),
        hand,
    ).filled(cards=named(hand), points=" + ".join(map(str, points)), cap=most)


def trick_without_trump(rng: Random) -> Question:
    led, other = rng.sample(SUITS, 2)
    cards = [*rng.sample(of_suit(DECK, led), 2), Card(f"A{other}")]
    return _one_of(
        cards,
        winning_card(cards, None),
        Phrase(
            "There is no trump. The cards fall in this order: {cards}. Which takes the trick?",
            "Козыря нет. Карты легли в таком порядке: {cards}. Какая берёт взятку?",
        ),
        Phrase(
            "The highest card of the suit led wins. Even an ace of another suit takes nothing.",
            "Берёт старшая карта в масти хода. Чужая масть не берёт ничего, даже туз.",
        ),
    ).filled(cards=named(cards))


def trick_with_trump(rng: Random) -> Question:
    led, trump = rng.sample(SUITS, 2)
    second = rng.choice(of_suit(DECK, trump))
    rest = [card for card in of_suit(DECK, trump) + of_suit(DECK, led)[:-1] if card != second]
    cards = [Card(f"A{led}"), second, rng.choice(rest)]
    return _one_of(
        cards,
        winning_card(cards, trump),
        Phrase(
            "The trump is {trump}. The cards fall in this order: {cards}. Which takes the trick?",
            "Козырь — {trump}. Карты легли в таком порядке: {cards}. Какая берёт взятку?",
        ),
        Phrase(
            "The highest trump wins, and any trump beats an ace of another suit.",
            "Берёт старший козырь, и любой козырь бьёт туза другой масти.",
        ),
    ).filled(cards=named(cards), trump=SUIT_NAMES[trump])


def card_to_play(rng: Random) -> Question:
    led, trump, *others = rng.sample(SUITS, 4)
    can_follow = rng.choice([True, False])
    suits: list[Suit] = [trump, *others, led] if can_follow else [trump, *others]
    lead, *rest = rng.sample(of_suit(DECK, led), 2)
    hand = in_order(rest[0] if s == led else rng.choice(of_suit(DECK, s)) for s in suits)
    (due,) = playable(hand, led, trump)
    return _one_of(
        list(hand),
        due,
        Phrase(
            "The trump is {trump}, and {lead} is led. You hold {cards}. What must you play?",
            "Козырь — {trump}, соперник зашёл с {lead}. У вас {cards}. Что нужно положить?",
        ),
        Phrase(
            "Follow suit if you can. If you cannot, you must play a trump.",
            "Есть масть — кладите в масть. Нет масти — обязаны положить козырь.",
        ),
    ).filled(cards=named(hand), trump=SUIT_NAMES[trump], lead=card_name(lead))


def worth_of_marriage(rng: Random) -> Question:
    suit = rng.choice(SUITS)
    cards = [f"K{suit}", f"Q{suit}"]
    return numeric(
        Phrase("What does the marriage {cards} score?", "Сколько стоит марьяж {cards}?"),
        MARRIAGE_POINTS[suit],
        MARRIAGE_POINTS.values(),
        Phrase(
            "Spades {marriage_S}, clubs {marriage_C}, diamonds {marriage_D}, hearts {marriage_H}.",
            "Пики — {marriage_S}, трефы — {marriage_C}, "
            "бубны — {marriage_D}, червы — {marriage_H}.",
        ),
        cards,
    ).filled(cards=named(cards))


def _one_of(cards: list[Card], right: Card, text: Phrase, why: Phrase) -> Question:
    wrong = [card_name(card) for card in cards if card != right]
    return Question(text, card_name(right), wrong, why, cards)


def _hand_with(cards: list[Card], pool: list[Card], rng: Random) -> Hand:
    return in_order(cards + rng.sample(pool, HAND_SIZE - len(cards)))
