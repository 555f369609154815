"""Keyed hashes of players' browsers and networks, and of what a ban goes on holding."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import naming, sanctions
from accounts.models import Player, Trace
from clubcore.phrases import Phrase
from clubcore.problems import Forbidden

Kind = Trace.Kind

KEPT_FOR = timedelta(days=30)
_FRESH_FOR = timedelta(hours=1)  # So that opening a page is seldom a write.
_BATCH = 500

_BANNED_BROWSER = Phrase(
    "a player of this browser is banned {term}, so it makes no new player; members can still"
    " sign in, and a banned member can appeal there",
    "игрок с этого браузера отстранён от игры {term}, поэтому нового игрока здесь завести нельзя;"
    " члены клуба могут войти, а отстранённый — войти и обжаловать решение",
)
_BANNED_ADDRESS = Phrase(
    "email: this address cannot be used in the club for now",
    "email: этот адрес сейчас нельзя использовать в клубе",
)


def note(player: Player, kind: str, value: str) -> None:
    if not value:
        return
    trace = Trace(player=player, kind=kind, digest=_digest(kind, value))
    if not player.traces.filter(digest=trace.digest, seen_at__gt=trace.seen_at - _FRESH_FOR):
        Trace.objects.bulk_create(
            [trace],
            update_conflicts=True,
            update_fields=["seen_at"],
            unique_fields=["player", "digest"],
        )


def current() -> QuerySet[Trace]:
    """Leaves out those that are only waiting for `drop_old`."""
    return Trace.objects.exclude(_is_spent())


def is_banned(kind: str, value: str) -> bool:
    if not value:
        return False
    return Trace.objects.filter(
        sanctions.ban_stands("player"), digest=_digest(kind, value)
    ).exists()


def ensure_may_make_player(browser: str) -> None:
    users = Trace.objects.filter(digest=_digest(Kind.BROWSER, browser)).values("player")
    if browser and (bans := sanctions.bans().filter(player__in=users)):
        term = sanctions.term_of(max(bans, key=sanctions.end_of))
        raise Forbidden(_BANNED_BROWSER.fill(term=term), rule="browser_banned")


def ensure_address_free(email: str, player: Player | None) -> None:
    """Its banned owner may take it back."""
    held = Trace.objects.filter(sanctions.ban_stands("player"), digest=_digest(Kind.ADDRESS, email))
    if email and held.exclude(player=player).exists():
        raise Forbidden(_BANNED_ADDRESS, rule="address_banned")


def hand_over(guest: Player, member: Player) -> None:
    for trace in guest.traces.all():
        member.traces.filter(digest=trace.digest, seen_at__lte=trace.seen_at).delete()
    guest.traces.filter(digest__in=member.traces.values("digest")).delete()
    guest.traces.update(player=member)


def drop_old() -> None:
    """Finds first and deletes in small batches: on SQLite, moves wait for any other writer."""
    spent = Trace.objects.filter(_is_spent())
    ids = list(spent.values_list("id", flat=True))
    for start in range(0, len(ids), _BATCH):
        spent.filter(id__in=ids[start : start + _BATCH]).delete()


def _is_spent() -> Q:
    is_old = Q(seen_at__lt=timezone.now() - KEPT_FOR)
    is_for_a_ban = Q(kind__in=[Kind.NAME, Kind.ADDRESS]) | Q(player__deleted_at__isnull=False)
    is_free = ~Q(sanctions.ban_stands("player"))
    return (is_old & Q(kind=Kind.NETWORK)) | ((is_old | is_for_a_ban) & is_free)


def _digest(kind: str, value: str) -> str:
    """Keyed by the club's secret: there are too few addresses for a plain hash to hide one."""
    plain = naming.look_of(value) if kind == Kind.NAME else value.lower()
    return salted_hmac(f"accounts.traces.{kind}", plain, algorithm="sha256").hexdigest()
