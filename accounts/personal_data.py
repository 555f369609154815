"""Everything that the club holds about a player, for export and for deletion."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import authority, directory, former_names, names, notices, sanctions, tokens, traces
from accounts.export_schema import OWN_SECTIONS
from accounts.models import Block, FormerName, Letter, Player, StruckName
from accounts.push import subscriptions
from clubcore import lots
from clubcore.phrases import Language
from clubcore.schemas import Schema, record


class Section(NamedTuple):
    # For all of `player.ids`, shaped like an answer of the API. A list that grows with a history
    # is given as an iterator, over `clubcore.lots`.
    export: Callable[[Player], Any]
    erase: Callable[[Player], None]  # Runs inside the deletion's transaction.
    schema: Schema = {}  # Of what `export` gives.


# What the apps above this one hold, by the name of its section in the export. Each app adds its
# own in `AppConfig.ready`.
SECTIONS: dict[str, Section] = {}

_PROFILE = (
    *("id", "name", "guest", "email", "language", "authority", "joined_at"),
    *("mail_turns", "show_online", "challenges_from", "talk", "play_forced", "bot_speed"),
    "is_bot",
)


def schema() -> Schema:
    return record(OWN_SECTIONS | {name: held.schema for name, held in SECTIONS.items()})


def export(player: Player, language: Language) -> dict[str, Any]:
    """All in memory at once. The API writes `export_lazily` piece by piece."""
    return dict(_listed(export_lazily(player, language)))


def export_lazily(player: Player, language: Language) -> dict[str, Any]:
    ledger = authority.history(player).order_by("at")
    told = lots.rows(player.notices.order_by("at"))
    own = {
        "exported_at": timezone.now(),
        "profile": {field: getattr(player, field) for field in _PROFILE},
        "merged_guests": list(player.aliases.values("id", "name", "joined_at")),
        "struck_names": list(_struck_names(player).values_list("name", flat=True)),
        "former_names": [
            {"name": former.name, "until": former.until} for former in former_names.of(player, None)
        ],
        "traces": list(player.traces.order_by("seen_at").values("kind", "seen_at")),
        "tokens": [tokens.present(token) for token in tokens.held_by(player)],
        "push": list(subscriptions.of(player).values("endpoint", "created_at")),
        "authority": lots.rows(ledger.values("points", "reason", "at")),
        "notices": (notices.present(notice, language) for notice in told),
        "sanctions": [
            {
                "id": sanction.id,
                "kind": sanction.kind,
                "reason": sanction.reason.say(language),
                "imposed_at": sanction.imposed_at,
                "until": sanction.until,
                "lifted_at": sanction.lifted_at,
            }
            for sanction in player.sanctions.order_by("imposed_at")
        ],
        "blocks": list(player.blocks.order_by("at").values("blocked", "at")),
    }
    return own | {section: held.export(player) for section, held in SECTIONS.items()}


@transaction.atomic
def delete(player: Player) -> None:
    """The row stays, blank, since logs and the ledger name it."""
    person = directory.lock(player.id)
    if person != player or person.deleted_at:
        return
    # First, so that sockets have forgotten the name when the player's games tell of the leaving.
    tokens.revoke_all(person)
    for held in SECTIONS.values():
        held.erase(person)
    person.notices.all().delete()
    if sanctions.is_banned(person):
        _leave_to_the_ban(person)
    else:
        person.traces.all().delete()
    _struck_names(person).delete()
    person.groups.clear()
    person.user_permissions.clear()
    Block.objects.filter(Q(player=person) | Q(blocked=person)).delete()
    if person.email and not directory.with_address(person.email).exclude(id=person.id).exists():
        Letter.objects.filter(address=person.email).delete()
    for profile in Player.objects.filter(id__in=person.ids):
        _blank(profile)
    FormerName.objects.filter(player__in=person.ids).delete()


def _listed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _listed(member) for key, member in value.items()}
    return list(value) if isinstance(value, Iterator) else value


def _leave_to_the_ban(person: Player) -> None:
    """The names and the address stay taken while it lasts, though only their hashes are kept."""
    traces.note(person, traces.Kind.ADDRESS, person.email)
    borne = Player.objects.filter(id__in=person.ids).values_list("name", flat=True)
    for name in (*borne, *_struck_names(person).values_list("name", flat=True)):
        traces.note(person, traces.Kind.NAME, name)


def _struck_names(player: Player) -> QuerySet[StruckName]:
    return StruckName.objects.filter(player__in=player.ids).order_by("name")


def _blank(profile: Player) -> None:
    profile.email = ""
    profile.mail_turns = profile.is_staff = profile.is_superuser = False
    profile.last_login, profile.deleted_at = None, timezone.now()
    profile.set_unusable_password()
    profile.save()
    names.give_numbered(profile, names.DELETED)
