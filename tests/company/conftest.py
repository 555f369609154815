import pytest


@pytest.fixture
def short_games_count(settings):
    """A draw and a resignation are then enough for a game to give points."""
    settings.CLUB_POINTS_MIN_MOVES = 2
