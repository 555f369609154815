"""Forty Thieves: its name, its refusals and its options."""

from clubcore.phrases import Phrase
from games.kinds.solitaire import AUTOPLAY
from games.wording.options import OptionWording

TITLE = Phrase("Forty Thieves", "Сорок разбойников")

REFUSALS = {
    "thieves_unknown_move": Phrase(
        "there is no such move; the moves are draw, undo, resign, and t3>t7, t3>f, w>t7, w>f "
        "with columns 0 to 9",
        "такого хода нет; есть draw, undo, resign, а также t3>t7, t3>f, w>t7, w>f "
        "с рядами от 0 до 9",
    ),
    "thieves_stock_is_empty": Phrase(
        "the stock is empty, and there is no redeal", "колода кончилась, а пересдачи нет"
    ),
    "thieves_waste_is_empty": Phrase("the waste is empty", "в отбое нет карт"),
    "thieves_column_is_empty": Phrase("that column is empty", "в этом ряду нет карт"),
    "thieves_same_column": Phrase("{card} is already in that column", "{card} уже в этом ряду"),
    "thieves_foundation_not_ready": Phrase(
        "foundations go up in suit: {card} needs one that ends with {lower_card}",
        "дом собирают по масти от туза: для {card} нужен дом, где сверху {lower_card}",
    ),
    "thieves_build_down_in_suit": Phrase(
        "columns go down in suit: {card} goes on {higher_card} or into an empty column, "
        "not on {top_card}",
        "ряды собирают по масти вниз: {card} можно положить на {higher_card} или в пустой ряд, "
        "но не на {top_card}",
    ),
    "thieves_king_needs_space": Phrase(
        "a king goes on no card: {card} needs an empty column",
        "короля нельзя класть на другую карту: для {card} нужен пустой ряд",
    ),
    "thieves_nothing_to_undo": Phrase(
        "there is nothing to undo: a draw cannot be taken back, nor anything before it",
        "отменять нечего: нельзя вернуть ни карту в колоду, ни ходы, сделанные до неё",
    ),
    "thieves_setup_keys": Phrase(
        "setup has either tableau and stock, or pysol alone",
        "в setup должны быть либо tableau и stock, либо только pysol",
    ),
    "thieves_setup_number": Phrase(
        "setup.pysol is a deal's number, from 1 to 10^20",
        "setup.pysol — это номер расклада от 1 до 10^20",
    ),
    "thieves_setup_columns": Phrase(
        "setup.tableau is a list of {count} columns", "setup.tableau — это список из {count} рядов"
    ),
    "thieves_setup_pile": Phrase(
        "setup.{where} is a list of {count} cards",
        "setup.{where} — это список карт, и их должно быть {count}",
    ),
    "thieves_setup_no_card": Phrase(
        "setup.{where} is not a card; a card is a rank and a suit, such as TH",
        "setup.{where} — не карта; карта — это достоинство и масть, например TH",
    ),
    "thieves_setup_copies": Phrase(
        "setup must be exactly two decks, but it has {copies} of {card}",
        "в setup должно быть ровно две колоды, а карт {card} в нём {copies}",
    ),
    "thieves_setup_with_deal": Phrase(
        "setup chooses the cards, so it does not go with deal: {deal}",
        "setup сам задаёт расклад, поэтому не сочетается с deal: {deal}",
    ),
    "thieves_daily_no_hints": Phrase(
        "hints: the daily deal is played without hints", "hints: расклад дня играют без подсказок"
    ),
    "thieves_daily_no_bots": Phrase(
        "bots: the daily deal is played without bots", "bots: расклад дня играют без ботов"
    ),
    "thieves_daily_one_seat": Phrase(
        "seats: the daily deal is played alone", "seats: расклад дня играют в одиночку"
    ),
}

OPTIONS = {
    "autoplay": AUTOPLAY,
    "deal": OptionWording(
        Phrase("Deal", "Расклад"),
        {
            "random": Phrase(
                "A fresh shuffle, which may be impossible to clear.",
                "Случайный расклад: он может и не сойтись.",
            ),
            "winnable": Phrase(
                "A deal for which the club holds a winning line.",
                "Расклад, который точно сходится: клуб знает решение.",
            ),
            "daily": Phrase(
                "One winnable deal for everybody, new at midnight Moscow time.",
                "Один решаемый расклад на всех; новый появляется в полночь по Москве.",
            ),
        },
    ),
}

PRESETS: dict[str, Phrase] = {}
