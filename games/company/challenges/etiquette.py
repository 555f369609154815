"""Who may be challenged, and how often. A rematch is bound by none of it."""

from accounts import blocks, directory, standing
from accounts.models import Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden, Invalid
from games.company import limits
from games.company.friends import friends
from games.engine.table.state import Terms
from games.models import Seat

MOST_UNANSWERED = 10

_NOT_ONESELF = Phrase("invited: you cannot challenge yourself", "invited: себя вызвать нельзя")
# The same for a block, of which it must not tell.
_TAKES_NONE = Phrase("{name} is not taking challenges", "{name} сейчас не принимает вызовы")
_A_GUEST = Phrase(
    "invited: {name} is a guest, and this table is for members only",
    "invited: {name} — гость, а этот стол только для членов клуба",
)
_ONE_EACH = Phrase(
    "{name} has yet to answer your last challenge", "{name} ещё не отвечает на ваш прошлый вызов"
)
_TOO_MANY = Phrase(
    "you may have {limit} unanswered challenges; close one of those tables first",
    "без ответа может быть не больше {limit} ваших вызовов; сначала закройте один из этих столов",
)


def check(host: Player, terms: Terms) -> None:
    if terms.rematch_of is not None:
        return
    limits.CHALLENGES.spend(host.id)
    held = directory.lock_all([host.id, *(terms.invited or ())])
    invited = [held[id] for id in terms.invited or ()]
    shunned, shut_out = blocks.blocked_with(host), standing.shut_out(invited)
    for person in invited:
        if person.id in host.ids:
            raise Invalid(_NOT_ONESELF)
        if person.id in shunned or person in shut_out or not _takes(person, host):
            raise Forbidden(_TAKES_NONE.fill(name=person.name), rule="takes_no_challenges")
        if terms.members_only and person.guest:
            raise Invalid(_A_GUEST.fill(name=person.name))
    _ensure_few(host, invited)


def _takes(person: Player, host: Player) -> bool:
    if person.challenges_from == Player.Challengers.FRIENDS:
        return friends.listed_by(person).filter(friend=host).exists()
    return person.challenges_from == Player.Challengers.EVERYONE


def _ensure_few(host: Player, invited: list[Player]) -> None:
    hosted = Seat.objects.filter(player__in=host.ids, finished_at=None, number=0)
    kept = Seat.objects.filter(game__in=hosted.values("game"), invited__isnull=False)
    unanswered = list(kept.values_list("invited", "game"))
    for person in invited:
        for game_id in (game_id for id, game_id in unanswered if id in person.ids):
            detail = _ONE_EACH.fill(name=person.name)
            raise Conflict(detail, rule="challenged_already", game=game_id)
    if len(unanswered) + len(invited) > MOST_UNANSWERED:
        raise Conflict(_TOO_MANY.fill(limit=MOST_UNANSWERED), rule="too_many_challenges")
