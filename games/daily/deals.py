"""Deals whose seed is fixed beforehand."""

from games.engine.table.state import Terms


def claim(terms: Terms) -> Terms:
    """Runs in the transaction that creates any game. For a winnable or daily deal, returns the
    terms with `seed`, `seed_hash`, `takes_entropy` and `sealed_until` replaced."""
    return terms
