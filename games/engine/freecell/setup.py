"""Reads a practice game's setup: a deal's number, a tableau, or a pasted board."""

import re
import unicodedata
from collections import Counter

from games.engine.cards import Card, read_card
from games.engine.deal_numbers import read_deal_number
from games.engine.events import Json
from games.engine.freecell.building import DECK
from games.engine.freecell.deals import LAST_MICROSOFT_DEAL, Tableau
from games.engine.refusals import Invalid

HEIGHTS = (7, 7, 7, 7, 6, 6, 6, 6)
LONGEST_BOARD = 4000  # Characters. A board has about 200.

# Freecell Solver writes the long labels, and PySolFC the short ones.
_LABELLED = re.compile(r"(?:foundations?|founds?|free ?cells?|fc)\b ?:?(.*)", re.IGNORECASE)
_NO_CARD = re.compile(r"-+|[SCDH]-0", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;:\"']+")


def read_setup(setup: object) -> Json:
    """Give the canonical setup, in which a pasted board is a tableau. Raises `Invalid`."""
    entries = list(setup.items()) if isinstance(setup, dict) else []
    match entries:
        case [("microsoft", given)]:
            number = read_deal_number(given, LAST_MICROSOFT_DEAL)
            if number is None:
                raise Invalid("freecell_setup_number", last=LAST_MICROSOFT_DEAL)
            return {"microsoft": str(number)}
        case [("board" | "tableau", str(text))]:
            return {"tableau": _one_deck(_read_board(text))}
        case [("tableau", columns)]:
            return {"tableau": _one_deck(_read_tableau(columns))}
    raise Invalid("freecell_setup_keys")


def _read_tableau(columns: object) -> Tableau:
    if not isinstance(columns, list) or len(columns) != len(HEIGHTS):
        raise Invalid("freecell_setup_columns", count=len(HEIGHTS))
    tableau: Tableau = []
    for number, (column, height) in enumerate(zip(columns, HEIGHTS, strict=True)):
        if not isinstance(column, list) or len(column) != height:
            raise Invalid("freecell_setup_column", column=number, count=height)
        cards = [read_card(text) for text in column]
        if None in cards:
            raise Invalid("freecell_setup_no_card", column=number, place=cards.index(None))
        tableau.append([card for card in cards if card])
    return tableau


def _read_board(text: str) -> Tableau:
    """Read a column a line, passing over comments and the empty cells and foundations."""
    if len(text) > LONGEST_BOARD:
        raise Invalid("freecell_board_too_long", most=LONGEST_BOARD)
    columns: dict[int, list[Card]] = {}
    for number, raw in enumerate(text.splitlines(), start=1):
        # Format characters, such as a byte order mark, come along unseen with what is copied.
        line = "".join(sign for sign in raw if unicodedata.category(sign) != "Cf").strip()
        if labelled := _LABELLED.match(line):
            if not all(map(_NO_CARD.fullmatch, _WORD.findall(labelled[1]))):
                raise Invalid("freecell_board_under_way", line=number)
        elif not line.startswith("#") and (words := _WORD.findall(line)):
            columns[number] = [_read_word(word, number) for word in words]
    if len(columns) != len(HEIGHTS):
        raise Invalid("freecell_board_lines", count=len(HEIGHTS), found=len(columns))
    for (number, cards), height in zip(columns.items(), HEIGHTS, strict=True):
        if len(cards) != height:
            raise Invalid("freecell_board_column", line=number, count=height, found=len(cards))
    return list(columns.values())


def _read_word(word: str, line: int) -> Card:
    card = read_card(word)
    if card is None:
        shown = "".join(sign if sign.isprintable() else "?" for sign in word[:12])
        raise Invalid("freecell_board_no_card", line=line, word=shown)
    return card


def _one_deck(tableau: Tableau) -> Tableau:
    copies = Counter(card for column in tableau for card in column)
    if missing := [card for card in DECK if card not in copies]:
        [(repeated, _)] = copies.most_common(1)
        raise Invalid("freecell_setup_deck", card=repeated, missing_card=missing[0])
    return tableau
