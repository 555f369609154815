"""The reasons that hints and reviews give, in Russian and English."""

from clubcore.phrases import Phrase
from games.bots.thousand.knowledge import Knowledge
from games.bots.thousand.notation import read_play, verb_of
from games.bots.thousand.reasons.auction import why_call
from games.bots.thousand.reasons.declaring import why_declare
from games.bots.thousand.reasons.leads import why_lead
from games.bots.thousand.reasons.replies import why_reply


def reason_for(move: str, known: Knowledge) -> Phrase:
    """One sentence on what a legal move does in this position."""
    if known.step in ("blind", "auction"):
        return why_call(move, known)
    if verb_of(move) not in ("play", "marry"):
        return why_declare(move, known)
    why = why_reply if known.position.trick else why_lead
    return why(read_play(move), known.hand, known.out, known.position)
