"""Thousand's bots, hints and review. See docs/thousand-bots.md."""

from games.bots.thousand.bots import ThousandBots

__all__ = ["ThousandBots"]
