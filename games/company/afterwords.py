"""Afterwords («Послесловие»): a few words to another player once the game is over."""

from games.company.models import Afterword


def remove(afterword: Afterword) -> None:
    """A moderator takes it off the game's card. Its points are the verdict's business."""
    afterword.removed = True
    afterword.save(update_fields=["removed"])


def restore(afterword: Afterword) -> None:
    afterword.removed = False
    afterword.save(update_fields=["removed"])


def sender_points_key(afterword: Afterword) -> str:
    """The key of the sender's entry in the ledger. There is none if a limit held it back."""
    return f"afterword:{afterword.id}:sent"
