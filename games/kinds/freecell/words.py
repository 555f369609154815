"""FreeCell's refusals."""

from clubcore.phrases import Phrase

REFUSALS = {
    "freecell_unknown_move": Phrase(
        "there is no such move; the moves are undo, resign, and t3>f, t3>c0, c0>t7, t3>t7, "
        "t3>t7*3 with columns 0 to 7 and cells 0 to 3",
        "такого хода нет; есть undo, resign, а также t3>f, t3>c0, c0>t7, t3>t7, t3>t7*3 с "
        "рядами от 0 до 7 и ячейками от 0 до 3",
    ),
    "freecell_cell_is_empty": Phrase("that cell is empty", "в этой ячейке нет карты"),
    "freecell_column_is_empty": Phrase("that column is empty", "в этом ряду нет карт"),
    "freecell_already_in_cell": Phrase("{card} is in a cell already", "{card} уже в ячейке"),
    "freecell_same_column": Phrase("{card} is already in that column", "{card} уже в этом ряду"),
    "freecell_one_card_only": Phrase(
        "a cell or a foundation takes one card at a time", "в ячейку и в дом кладут по одной карте"
    ),
    "freecell_cell_is_taken": Phrase(
        "a cell holds one card, and {held_card} is in that one",
        "в ячейке помещается одна карта, а в этой лежит {held_card}",
    ),
    "freecell_foundation_not_ready": Phrase(
        "foundations go up in suit: {card} has to wait for {lower_card}",
        "дом собирают по масти от туза: {card} пойдёт туда после {lower_card}",
    ),
    "freecell_not_a_run": Phrase(
        "those {count} cards do not go down in alternating colours; the run there is of {run}",
        "эти карты ({count}) не идут вниз с чередованием цвета; длина цепочки здесь — {run}",
    ),
    "freecell_king_needs_space": Phrase(
        "a king goes on no card: {card} needs an empty column",
        "короля нельзя класть на другую карту: для {card} нужен пустой ряд",
    ),
    "freecell_build_down": Phrase(
        "columns go down in alternating colours: {card} goes on {one_card} or {other_card}, "
        "not on {top_card}",
        "ряды собирают вниз, чередуя цвет: {card} можно положить на {one_card} или "
        "{other_card}, но не на {top_card}",
    ),
    "freecell_run_too_long": Phrase(
        "a run of {count} is too long: with free cells ({cells}) and other empty columns "
        "({columns}) it is at most {most}",
        "цепочка из {count} карт слишком длинна: со свободными ячейками ({cells}) и другими "
        "пустыми рядами ({columns}) можно не больше {most}",
    ),
    "freecell_nothing_to_undo": Phrase(
        "there is nothing to undo: this is the deal", "отменять нечего: это начальный расклад"
    ),
    "freecell_setup_keys": Phrase(
        "setup has one of microsoft, tableau and board",
        "в setup должно быть что-то одно: microsoft, tableau или board",
    ),
    "freecell_setup_number": Phrase(
        "a deal's number is a whole number from 1 to {last}",
        "номер расклада — целое число от 1 до {last}",
    ),
    "freecell_setup_columns": Phrase(
        "setup.tableau is a list of {count} columns", "setup.tableau — это список из {count} рядов"
    ),
    "freecell_setup_column": Phrase(
        "setup.tableau[{column}] is a list of {count} cards",
        "setup.tableau[{column}] — это список из {count} карт",
    ),
    "freecell_setup_no_card": Phrase(
        "setup.tableau[{column}][{place}] is not a card; a card is a rank and a suit, such as TH",
        "setup.tableau[{column}][{place}] — не карта; карта — это достоинство и масть, например TH",
    ),
    "freecell_setup_deck": Phrase(
        "the board must be one deck, but it repeats {card} and lacks {missing_card}",
        "в раскладе должна быть ровно одна колода, а в нём повторяется {card} и нет {missing_card}",
    ),
    "freecell_board_too_long": Phrase(
        "a board is at most {most} characters", "расклад — не длиннее {most} знаков"
    ),
    "freecell_board_under_way": Phrase(
        "line {line} of the board has cards in the cells or on the foundations; give the deal"
        " itself",
        "в строке {line} расклада есть карты в ячейках или в домах; нужен начальный расклад",
    ),
    "freecell_board_lines": Phrase(
        "a board is {count} lines, a column to a line; this has {found}",
        "в раскладе {count} строк, по ряду в строке, а в этом — {found}",
    ),
    "freecell_board_column": Phrase(
        "line {line} of the board must have {count} cards, not {found}",
        "в строке {line} расклада должно быть {count} карт, а не {found}",
    ),
    "freecell_board_no_card": Phrase(
        "line {line} of the board has “{word}”, which is no card; a card is such as TH or 10H",
        "в строке {line} расклада «{word}» — не карта; карта пишется как TH или 10H",
    ),
}
