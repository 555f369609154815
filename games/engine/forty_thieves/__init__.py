"""Forty Thieves («Сорок разбойников»), alone or as a race. See docs/forty-thieves.md."""

from games.engine.forty_thieves.rules import FortyThieves

__all__ = ["FortyThieves"]
