"""What the club tells a player."""

import textwrap
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.db import transaction

from accounts import directory, news
from accounts import mail as outbox
from accounts.models import Notice, Player
from clubcore.ids import new_id
from clubcore.phrases import Language, Phrase


@transaction.atomic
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

    `link` is a path on the club's site. `mail` also mails it, if the player has an address.
    """
    player = directory.find(player_id)
    if player.deleted_at:
        return None
    content = {"kind": kind, "text_en": text.en, "text_ru": text.ru, "link": link}
    notice, is_new = player.notices.get_or_create(key=key or new_id(), defaults=content)
    if not is_new:
        return None
    news.announce_notice(player.id)
    if mail and player.email:
        _mail(player, notice)
    return notice


def mark_read(player: Player, ids: Iterable[str] | None = None) -> None:
    unread = player.notices.filter(read=False)
    if (unread if ids is None else unread.filter(id__in=ids)).update(read=True):
        news.announce_notice(player.id)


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
    said = notice.text.say(player.tongue)
    link = f"\n{settings.CLUB_PUBLIC_URL}{notice.link}\n" if notice.link else ""
    subject = textwrap.shorten(said, 70, placeholder="…")
    outbox.send(player.email, f"Играем вместе: {subject}", f"{said}\n{link}")
