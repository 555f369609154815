"""Thousand («Тысяча»). docs/thousand.md gives the rules, the moves and the events."""

from games.engine.thousand.rules import Thousand

__all__ = ["Thousand"]
