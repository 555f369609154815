from functools import cached_property
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import naming
from clubcore import scopes
from clubcore.bytewise import Bytewise
from clubcore.ids import ID_LENGTH, new_id
from clubcore.language import current_language
from clubcore.phrases import Language, Phrase
from clubcore.problems import Invalid

LIVING_MEMBERS = Q(guest=False, deleted_at=None)


def validate_name(name: str) -> None:
    try:
        naming.clean(name)
    except Invalid as problem:
        raise ValidationError(problem.detail.say(current_language())) from None


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        """The name as it is spelt comes before its look-alikes, since old members can be twins.

        A name that a moderator struck still signs its owner in, who may know no other.
        """
        key, look = naming.key_of(username or ""), naming.look_of(username or "")
        if not key or "\0" in key:
            raise Player.DoesNotExist
        for named in (
            Q(name_key=key, guest=False),
            Q(struck_names__key=key),
            Q(name_look=look, guest=False),
            Q(struck_names__look=look),
        ):
            if len(found := self.filter(named).distinct()[:2]) == 1:
                return found[0]
        return self.get(name_key=key)

    def create_user(
        self, name: str, email: str = "", password: str | None = None, **fields: object
    ) -> "Player":
        member = Player(email=email, guest=False, **fields)
        member.set_name(naming.clean(name))
        member.set_password(password)
        member.save(force_insert=True, using=self._db)
        return member

    def create_superuser(self, name: str, email: str = "", password: str | None = None) -> "Player":
        return self.create_user(name, email, password, is_staff=True, is_superuser=True)


class Player(AbstractBaseUser, PermissionsMixin):
    class Challengers(models.TextChoices):
        EVERYONE = "everyone"
        FRIENDS = "friends"
        NOBODY = "nobody"

    class Talk(models.TextChoices):
        ALL = "all"
        PHRASES = "phrases"
        NONE = "none"

    class BotSpeed(models.TextChoices):
        SLOW = "slow"
        NORMAL = "normal"
        FAST = "fast"
        INSTANT = "instant"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    name = models.CharField(max_length=naming.LONGEST, unique=True, validators=[validate_name])
    name_key = models.TextField(unique=True, editable=False)
    # Not unique: twins from before look-alikes were refused keep their names.
    name_look = models.TextField(default="", db_default="", editable=False)
    guest = models.BooleanField(default=True)
    email = models.EmailField(blank=True)
    language = models.CharField(max_length=2, default="en")
    mail_turns = models.BooleanField(default=False)
    show_online = models.BooleanField(default=True, db_default=True)
    challenges_from = models.CharField(
        max_length=8, choices=Challengers, default="everyone", db_default="everyone"
    )
    talk = models.CharField(max_length=8, choices=Talk, default="all", db_default="all")
    play_forced = models.BooleanField(default=False, db_default=False)
    bot_speed = models.CharField(
        max_length=8, choices=BotSpeed, default="normal", db_default="normal"
    )
    authority = models.IntegerField(default=0)
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="aliases"
    )
    is_bot = models.BooleanField(default=False, db_default=False)  # Set for good, before any game.
    is_staff = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "name"

    # Those of the named token that this caller came with. None is every right.
    token_scopes: tuple[str, ...] | None = None

    class Meta:
        indexes = [
            models.Index(
                fields=["-authority", "joined_at"], condition=LIVING_MEMBERS, name="leaderboard"
            ),
            models.Index(Bytewise("name_key"), condition=LIVING_MEMBERS, name="members_by_name"),
            models.Index(fields=["name_look"], name="player_by_look"),
            models.Index(fields=["-joined_at"], name="newest_players"),
            models.Index(Lower("email"), name="player_by_email"),
            models.Index(fields=["id"], condition=Q(is_staff=True), name="staff"),
            models.Index(fields=["name_key"], condition=Q(is_bot=True), name="bot_accounts"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(merged_into=None) | Q(guest=True), name="only_guests_are_merged"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def set_name(self, name: str) -> None:
        self.name, self.name_key, self.name_look = name, naming.key_of(name), naming.look_of(name)

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """Every id under which logs know this person: their own, then their merged guests'."""
        return (self.id,) if self.guest else (self.id, *self.aliases.values_list("id", flat=True))

    @property
    def person(self) -> "Player":
        """For a merged guest, the member."""
        return self.merged_into or self

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return self.deleted_at is None and self.merged_into_id is None

    @property
    def only_reads(self) -> bool:
        """Such a caller is a program that looks on, so it is no sign of the player's presence."""
        return not scopes.allows(self.token_scopes, "play")

    @property
    def preferred_language(self) -> Language:
        """The language to write to this player in."""
        return "ru" if self.language == "ru" else "en"

    def get_session_auth_hash(self) -> str:
        """Free of the password, so that registering signs no browser out. Sessions are tokens,
        and a change of password revokes those."""
        return salted_hmac("accounts.session", self.id, algorithm="sha256").hexdigest()


class StruckName(models.Model):
    """A name that a moderator took from a player. Nobody may take it again."""

    key = models.TextField(primary_key=True)
    name = models.CharField(max_length=naming.LONGEST)
    player = models.ForeignKey(Player, models.CASCADE, related_name="struck_names")
    replacement = models.CharField(max_length=naming.LONGEST)  # Empty if it had been dropped.
    look = models.TextField(default="", db_default="")

    class Meta:
        indexes = [models.Index(fields=["look"], name="struck_name_by_look")]

    def __str__(self) -> str:
        return self.name


class FormerName(models.Model):
    """What a player was called until a moment. Only they and the moderators see it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names", db_index=False)
    name = models.CharField(max_length=naming.LONGEST)
    look = models.TextField()
    until = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["player", "until"], name="former_names_by_time"),
            models.Index(fields=["look"], name="former_name_by_look"),
        ]

    def __str__(self) -> str:
        return self.name


class Trace(models.Model):
    """A keyed hash of where a player came from, or of what a banned one has given up."""

    class Kind(models.TextChoices):
        BROWSER = "browser"
        NETWORK = "network"
        NAME = "name"
        ADDRESS = "address"

    player = models.ForeignKey(Player, models.CASCADE, related_name="traces", db_index=False)
    kind = models.CharField(max_length=8, choices=Kind)
    digest = models.CharField(max_length=64)
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["digest", "-seen_at"], name="traces_by_digest")]
        constraints = [models.UniqueConstraint(fields=["player", "digest"], name="trace_once")]

    def __str__(self) -> str:
        return self.kind


class Token(models.Model):
    """A way in: a bearer token, or the session behind a browser's cookie."""

    class Kind(models.TextChoices):
        BEARER = "bearer"
        BROWSER = "browser"
        NAMED = "named"  # A kind apart, lest an older release give it every right.

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    # Django opens a session a moment before it says whose it is.
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="tokens")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.BEARER)
    digest = models.CharField(max_length=64, unique=True)
    device = models.CharField(max_length=200, blank=True)
    name = models.CharField(max_length=60, blank=True, db_default="")
    scopes = models.CharField(max_length=60, blank=True, db_default="")  # Parted by spaces.
    session_data = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True, db_index=True)

    def __str__(self) -> str:
        return self.id


class Notice(models.Model):
    # Not a counter, whose gaps would tell a player that the moderators had just been notified.
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="notices", db_index=False)
    kind = models.CharField(max_length=40)
    text_en = models.TextField()
    text_ru = models.TextField()
    link = models.TextField(blank=True)
    key = models.TextField()
    at = models.DateTimeField(default=timezone.now)
    read = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["player", "-at"], name="notices_by_time")]
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="notice_once")]

    def __str__(self) -> str:
        return self.text_en

    @property
    def text(self) -> Phrase:
        return Phrase(self.text_en, self.text_ru)


class Outgoing(models.Model):
    """Something that waits in an outbox. The row goes once it is sent."""

    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    attempts = models.IntegerField(default=0)

    class Meta:
        abstract = True


class Letter(Outgoing):
    address = models.EmailField()
    subject = models.TextField()
    body = models.TextField()
    unsubscribe = models.TextField(blank=True, db_default="")  # The link that stops such mail.

    def __str__(self) -> str:
        return self.subject


class PushSubscription(models.Model):
    """A browser that takes pushes, for as long as the session that asked for them lasts."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    # Without a constraint, which would stop a process of the release before from signing out.
    token = models.ForeignKey(Token, models.CASCADE, related_name="+", db_constraint=False)
    endpoint = models.CharField(max_length=2_000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.id


class Push(Outgoing):
    # Ids, not keys: a push whose notice or subscription has gone is dropped when it falls due.
    subscription_id = models.CharField(max_length=ID_LENGTH)
    notice_id = models.CharField(max_length=ID_LENGTH)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.notice_id} to {self.subscription_id}"


class Club(models.Model):
    """One row: what the club's seniors have made of it. Without the row, the defaults hold."""

    class Admission(models.TextChoices):
        OPEN = "open"
        MEMBERS = "members"
        INVITED = "invited"

    name = models.CharField(max_length=60, default="Играем вместе")
    greeting = models.CharField(max_length=300, blank=True)
    announcement = models.TextField(blank=True)
    announced_at = models.DateTimeField(null=True, blank=True)
    contact = models.CharField(max_length=200, blank=True)
    language = models.CharField(max_length=2, default="en")
    time_zone = models.CharField(max_length=64, default="UTC")
    house_rules = models.JSONField(default=dict)  # Options, by the kind of game.
    admission = models.CharField(max_length=8, choices=Admission, default="open")
    calm = models.BooleanField(default=False, db_default=False)

    class Meta:
        default_permissions = ("view", "change")

    def __str__(self) -> str:
        return self.name


class Invitation(models.Model):
    """A link by which people may register in an `invited` club."""

    key = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    uses_left = models.IntegerField()
    expires_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"for {self.uses_left} more"


class AuthorityEntry(models.Model):
    """A line of the ledger. Triggers refuse to change or delete it."""

    class Reason(models.TextChoices):
        STAYED = "stayed"
        AFTERWORD_SENT = "afterword_sent"
        AFTERWORD_RECEIVED = "afterword_received"
        LEFT = "left"
        COMPLAINT_UPHELD = "complaint_upheld"
        AFTERWORD_WITHDRAWN = "afterword_withdrawn"
        APPEAL_GRANTED = "appeal_granted"
        MERGED = "merged"
        GAME_VOIDED = "game_voided"
        GAME_REINSTATED = "game_reinstated"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="ledger", db_index=False)
    points = models.IntegerField()
    reason = models.CharField(max_length=30, choices=Reason)
    key = models.TextField(unique=True)
    game_id = models.CharField(max_length=ID_LENGTH, blank=True)
    other = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    reverses = models.OneToOneField(
        "self", models.PROTECT, null=True, blank=True, related_name="reversal"
    )
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "Authority entry"
        verbose_name_plural = "Authority ledger"
        indexes = [
            models.Index(fields=["player", "-at"], name="ledger_by_time"),
            models.Index(fields=["-at"], name="newest_entries"),
        ]

    def __str__(self) -> str:
        return f"{self.points:+} {self.reason}"


class Sanction(models.Model):
    class Kind(models.TextChoices):
        WARN = "warn"
        MUTE = "mute"
        BAN = "ban"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="sanctions")
    kind = models.CharField(max_length=10, choices=Kind)
    reason_en = models.TextField()
    reason_ru = models.TextField()
    imposed_at = models.DateTimeField(default=timezone.now)
    until = models.DateTimeField(null=True, blank=True)
    lifted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["until"], condition=Q(lifted_at=None), name="sanctions_to_lift"),
            models.Index(fields=["-imposed_at"], name="newest_sanctions"),
        ]

    def __str__(self) -> str:
        return self.kind

    @property
    def reason(self) -> Phrase:
        return Phrase(self.reason_en, self.reason_ru)


class Block(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="block_once"),
            models.CheckConstraint(condition=~Q(player=F("blocked")), name="block_another"),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"
