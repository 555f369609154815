"""What the club tells a player."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from accounts import directory, updates
from accounts import mail as outbox
from accounts.models import Notice, Player, Push
from accounts.push import subscriptions
from clubcore.ids import new_id
from clubcore.phrases import Language, Phrase

# Each tells whether a player has the page of this path in front of them.
LOOKING: list[Callable[[Player, str], bool]] = []
# Every kind, and whether a named token may read it. Each app adds its own in `AppConfig.ready`.
KINDS = {"password_changed": False, "sanction_lifted": False}


@transaction.atomic(savepoint=False)
def notify(
    player_id: str | Player,
    kind: str,
    text: Phrase,
    *,
    link: str = "",
    key: str | None = None,
    mail: bool = False,
    push: bool = False,
) -> Notice | None:
    """Gives a player one notice for each `key`. Returns None if nothing new was sent.

    `link` is a path on the club's site. `mail` and `push` also send it so, unless the player is
    looking at that page. A person who was just read may be given in place of their id.
    """
    player = directory.find(player_id) if isinstance(player_id, str) else player_id.person
    if player.deleted_at:
        return None
    content = {"kind": kind, "text_en": text.en, "text_ru": text.ru, "link": link}
    notice, is_new = player.notices.get_or_create(key=key or new_id(), defaults=content)
    if not is_new:
        return None
    updates.publish_notice(player.id)
    if mail and player.email and not is_looking(player, link):
        send_by_mail(player, notice)
    if push:
        browsers = subscriptions.of(player).values_list("id", flat=True)
        Push.objects.bulk_create(Push(subscription_id=id, notice_id=notice.id) for id in browsers)
    return notice


def is_looking(player: Player, link: str) -> bool:
    return bool(link) and any(looks(player, link) for looks in LOOKING)


def withdraw(player: Player, kinds: Collection[str], link: str, *, but: str = "") -> None:
    """Deletes a player's notices about a page, other than the one whose key is `but`."""
    if player.notices.filter(kind__in=kinds, link=link).exclude(key=but).delete()[0]:
        updates.publish_notice(player.id)


def shown_to(player: Player) -> QuerySet[Notice]:
    """A program's token is not told of complaints, which the other notices would give away."""
    if player.token_scopes is None:
        return player.notices.all()
    return player.notices.filter(kind__in=[kind for kind, is_open in KINDS.items() if is_open])


def mark_read(player: Player, ids: Iterable[str] | None = None) -> None:
    unread = shown_to(player).filter(read=False)
    if (unread if ids is None else unread.filter(id__in=ids)).update(read=True):
        updates.publish_notice(player.id)


def outdate(ids: Collection[str], kinds: Collection[str], link: str) -> None:
    """Marks as read these players' calls to a page where nothing waits for them any more."""
    people = Player.objects.filter(id__in=ids).values_list(Coalesce("merged_into_id", "id"))
    calls = Notice.objects.filter(player__in=people, kind__in=kinds, link=link, read=False)
    if called := set(calls.values_list("player", flat=True)):
        calls.update(read=True)
        for player_id in called:
            updates.publish_notice(player_id)


def unread_count(player: Player) -> int:
    return shown_to(player).filter(read=False).count()


def present(notice: Notice, language: Language) -> dict[str, Any]:
    return {
        "id": notice.id,
        "kind": notice.kind,
        "text": notice.text.say(language),
        "link": notice.link,
        "at": notice.at.isoformat().replace("+00:00", "Z"),
        "read": notice.read,
    }


def send_by_mail(player: Player, notice: Notice) -> None:
    """Mails a notice, whose first sentence is the subject."""
    language = player.preferred_language
    said = notice.text.say(language)
    link = f"\n{outbox.way_to(notice.link, language)}\n" if notice.link else ""
    subject = said.partition(". ")[0].removesuffix(".")
    outbox.send(player.email, outbox.headed(subject), f"{said}\n{link}")
