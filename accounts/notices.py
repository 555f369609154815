"""What the club tells a player."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import directory, updates
from accounts import mail as outbox
from accounts.models import Notice, Player
from clubcore import sql
from clubcore.ids import new_id
from clubcore.phrases import Language, Phrase

# Each tells whether a player has the page of this path in front of them.
LOOKING: list[Callable[[Player, str], bool]] = []
# Every kind, and whether a named token may read it. Each app adds its own in `AppConfig.ready`.
KINDS = {"password_changed": False, "sanction_lifted": False}

# Every move by days runs these.
_INSERT = """
    INSERT INTO accounts_notice (id, player_id, kind, text_en, text_ru, link, key, at, read)
    VALUES {} ON CONFLICT DO NOTHING
"""
_PUSH = """
    INSERT INTO accounts_push (subscription_id, notice_id, created_at, due_at, attempts)
    SELECT browser.id, notice.id, notice.at, notice.at, 0 FROM accounts_notice notice
    JOIN accounts_token token ON token.player_id = notice.player_id
    JOIN accounts_pushsubscription browser ON browser.token_id = token.id
    WHERE notice.id IN ({})
"""
_OF_PAGES = "player_id IN ({}) AND (player_id, link) IN (VALUES {}) AND kind IN ({})"
_OUTDATE = f"UPDATE accounts_notice SET read = TRUE WHERE {_OF_PAGES} AND NOT read"
_WITHDRAW = (
    f"DELETE FROM accounts_notice WHERE {_OF_PAGES} AND (player_id, key) NOT IN (VALUES {{}})"
)
_NEWEST = """
    SELECT {}, id FROM (
        SELECT id FROM accounts_notice WHERE player_id = {} ONLY ORDER BY at DESC LIMIT 50
    ) newest
"""
_BY_IDS = "SELECT * FROM accounts_notice WHERE id IN ({}) ORDER BY at"
_UNREAD = """
    SELECT player_id, kind, COUNT(*) FROM accounts_notice WHERE player_id IN ({}) AND NOT read
    GROUP BY player_id, kind
"""

Reader = tuple[str, bool]  # A player's id, and whether they come with a program's token.


class Inbox(NamedTuple):
    newest: set[str]  # Ids, not a time: notices are not always committed in the order of theirs.
    unread: int


class Draft(NamedTuple):
    """A notice to be sent. Its `player_id` is a person's own, never a merged guest's."""

    player_id: str
    kind: str
    text: Phrase
    link: str
    key: str
    push: bool = False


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
    if not (sent := send_all([Draft(player.id, kind, text, link, key or new_id(), push)])):
        return None
    notice = Notice.objects.get(id=sent[0])
    if mail and player.email and not is_looking(player, link):
        send_by_mail(player, notice)
    return notice


def send_all(drafts: Sequence[Draft]) -> list[str]:
    """Stores those whose keys are new, and returns their ids. Call it in a transaction."""
    new, at = {new_id(): draft for draft in drafts}, sql.moment(timezone.now())
    rows = sql.Rows(
        (id, player_id, kind, text.en, text.ru, link, key, at, False)
        for id, (player_id, kind, text, link, key, _) in new.items()
    )
    if rows and sql.change(_INSERT, rows) < len(rows):
        new = {id: new[id] for id in Notice.objects.filter(id__in=new).values_list("id", flat=True)}
    if pushed := [id for id, draft in new.items() if draft.push]:
        sql.change(_PUSH, pushed)
    if new:
        updates.publish_notice(*{draft.player_id for draft in new.values()})
    return list(new)


def is_looking(player: Player, link: str) -> bool:
    return bool(link) and any(looks(player, link) for looks in LOOKING)


def withdraw(player: Player, kinds: Collection[str], link: str, *, but: str = "") -> None:
    """Deletes a player's notices about a page, other than the one whose key is `but`."""
    withdraw_all([(player.id, link, but)], kinds)


def withdraw_all(pages: Sequence[tuple[str, str, str]], kinds: Collection[str]) -> None:
    """Does `withdraw` for each person's id, link and key to keep."""
    people, links = {id for id, _, _ in pages}, sql.Rows(page[:2] for page in pages)
    kept = sql.Rows((id, key) for id, _, key in pages)
    if pages and kinds and sql.change(_WITHDRAW, people, links, list(kinds), kept):
        updates.publish_notice(*people)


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
    outdate_all([(person.id, link) for person in directory.addressees(ids).values()], kinds)


def outdate_all(pages: Sequence[tuple[str, str]], kinds: Collection[str]) -> None:
    """Does `outdate` for each person's id and link."""
    people = {id for id, _ in pages}
    if pages and kinds and sql.change(_OUTDATE, people, sql.Rows(pages), list(kinds)):
        updates.publish_notice(*people)


def unread_count(player: Player) -> int:
    return shown_to(player).filter(read=False).count()


def inboxes(players: Collection[Player]) -> dict[Reader, Inbox]:
    """What each of these callers may see of their notices, in two queries."""
    readers = list({reader_of(player) for player in players})
    if not readers:
        return {}
    open_kinds = [kind for kind, is_open in KINDS.items() if is_open]
    parts = []
    parameters: list[object] = []
    for number, (player_id, is_program) in enumerate(readers):
        parts.append(_NEWEST.replace("ONLY", "AND kind IN ({})" if is_program else ""))
        parameters += [number, player_id, *([open_kinds] if is_program else [])]
    newest: dict[Reader, set[str]] = {reader: set() for reader in readers}
    for number, id in sql.select(" UNION ALL ".join(parts), *parameters):
        newest[readers[number]].add(id)
    unread: Counter[Reader] = Counter()
    for player_id, kind, count in sql.select(_UNREAD, [id for id, _ in readers]):
        unread[player_id, False] += count
        unread[player_id, True] += count if kind in open_kinds else 0
    return {reader: Inbox(newest[reader], unread[reader]) for reader in readers}


def oldest_first(ids: Collection[str]) -> list[Notice]:
    return sql.instances(Notice, _BY_IDS, list(ids)) if ids else []


def reader_of(player: Player) -> Reader:
    return player.id, player.token_scopes is not None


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
