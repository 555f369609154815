"""What the club tells a player."""

from collections.abc import Collection, Iterable
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models.functions import Coalesce

from accounts import directory, updates
from accounts import mail as outbox
from accounts.models import Notice, Player
from clubcore.ids import new_id
from clubcore.phrases import Language, Phrase

_WHERE = Phrase(
    "On the club's site, open the page {path}", "На сайте клуба откройте страницу {path}"
)


@transaction.atomic(savepoint=False)
def notify(
    player_id: str,
    kind: str,
    text: Phrase,
    *,
    link: str = "",
    key: str | None = None,
    mail: bool = False,
) -> Notice | None:
    """A player gets one notice for each `key`; None means that nothing new was sent.

    `link` is a path on the club's site. `mail` also mails it, if the player has an address;
    the subject is the text's first sentence.
    """
    player = directory.find(player_id)
    if player.deleted_at:
        return None
    content = {"kind": kind, "text_en": text.en, "text_ru": text.ru, "link": link}
    notice, is_new = player.notices.get_or_create(key=key or new_id(), defaults=content)
    if not is_new:
        return None
    updates.publish_notice(player.id)
    if mail and player.email:
        _mail(player, notice)
    return notice


def mark_read(player: Player, ids: Iterable[str] | None = None) -> None:
    unread = player.notices.filter(read=False)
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
    return player.notices.filter(read=False).count()


def present(notice: Notice, language: Language) -> dict[str, Any]:
    return {
        "id": notice.id,
        "kind": notice.kind,
        "text": notice.text.say(language),
        "link": notice.link,
        "at": notice.at.isoformat().replace("+00:00", "Z"),
        "read": notice.read,
    }


def _mail(player: Player, notice: Notice) -> None:
    said = notice.text.say(player.preferred_language)
    link = f"\n{_way_to(notice.link, player.preferred_language)}\n" if notice.link else ""
    subject = said.partition(". ")[0].removesuffix(".")
    outbox.send(player.email, f"Играем вместе: {subject}", f"{said}\n{link}")


def _way_to(path: str, language: Language) -> str:
    """A worker has no request from which to learn the club's address."""
    if settings.CLUB_PUBLIC_URL:
        return f"{settings.CLUB_PUBLIC_URL}{path}"
    return _WHERE.fill(path=path).say(language)
