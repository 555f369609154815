"""What a commit means for the people at the table."""

from games.log.commit import Commit


def follow(commit: Commit) -> None:
    """Runs in the commit's transaction, after its derived rows. Not run for the ordinary moves
    of live and relaxed games, which take the fast append."""
