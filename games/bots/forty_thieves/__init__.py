"""Race bots, hints, the solver and the review of Forty Thieves. See docs/forty-thieves-bots.md."""

from games.bots.forty_thieves.bots import FortyThievesBots

__all__ = ["FortyThievesBots"]
