from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import Player
from clubcore.ids import ID_LENGTH, new_id
from games.models import Game

AFTERWORD_LENGTH = 280


def _game(**options: Any) -> "models.ForeignKey[Game, Game]":
    """For rows that no log could make again: they must outlive a game's row, which is derived."""
    options.setdefault("related_name", "+")
    return models.ForeignKey(Game, models.DO_NOTHING, db_constraint=False, **options)


def _player(**options: Any) -> "models.ForeignKey[Player, Player]":
    return models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", **options)


def _ladder() -> "models.CharField[str, str]":
    """Which of a kind's ratings, where it has several. The main one has no name."""
    return models.CharField(max_length=20, blank=True, default="", db_default="")


class Afterword(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    game = _game(related_name="afterwords", db_index=False)
    sender = _player()
    receiver = _player(db_index=False)
    text = models.CharField(max_length=AFTERWORD_LENGTH, blank=True)  # Blank once erased.
    phrase = models.CharField(max_length=20, blank=True)  # The ready phrase that `text` spells.
    sent_at = models.DateTimeField(default=timezone.now)
    hidden = models.BooleanField(default=False)  # By the receiver.
    removed = models.BooleanField(default=False)  # By a moderator.
    guest_points = models.IntegerField(default=0)  # What the receiver got, if a guest sent it.

    class Meta:
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(fields=["game", "sender", "receiver"], name="one_afterword"),
            models.CheckConstraint(condition=~Q(sender=F("receiver")), name="afterword_to_another"),
        ]
        indexes = [models.Index(fields=["receiver", "sent_at"], name="afterwords_received")]

    def __str__(self) -> str:
        return self.id


class Quarrel(models.Model):
    """A complaint about this game was upheld, which is all that the club's mood needs to know."""

    key = models.CharField(primary_key=True, max_length=64)
    game = _game()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"in {self.game_id}"


class PairedGame(models.Model):
    """A game in which points passed between two players, so that no other that day counts."""

    game = _game(db_index=False)
    first = _player(db_index=False)
    second = _player(db_index=False)
    finished_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["first", "second", "finished_at", "game"], name="paired_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.first_id} and {self.second_id} in {self.game_id}"


class ShareLink(models.Model):
    """Lets whoever has the key watch and replay a private game."""

    key = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    game = _game(db_index=False)
    giver = _player()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["game", "giver"], name="one_share_link")]

    def __str__(self) -> str:
        return f"{self.giver_id}'s link to {self.game_id}"


class Rematch(models.Model):
    """A table whose seats are kept for the people of an earlier game."""

    game = _game()
    of = _game()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.game_id} after {self.of_id}"


class Ticket(models.Model):
    """A place in the queue of quick match. Once matched it stays a moment, to say where to go."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    kind = models.CharField(max_length=20)
    pace = models.CharField(max_length=8)
    seats = models.SmallIntegerField(default=0, db_default=0)  # 0 is the kind's usual table.
    entropy = models.CharField(max_length=64, blank=True)
    since = models.DateTimeField()
    bots_at = models.DateTimeField()
    told_of_bots = models.BooleanField(default=False)
    away = models.BooleanField(default=False, db_default=False)  # Its browser has closed.
    lapses_at = models.DateTimeField(db_index=True)
    game = _game(null=True, db_index=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.player_id} for {self.pace} {self.kind}"


class Reminder(models.Model):
    """When a seat of an async game is to be told that its time runs short."""

    game = _game()
    player = _player(db_index=False)
    turn_start = models.BigIntegerField()  # In milliseconds. A turn gets one reminder.
    due_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.player_id} in {self.game_id}"


class Digest(models.Model):
    """When a player is next to be mailed the games that wait for their move."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    due_at = models.DateTimeField(null=True, db_index=True)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"for {self.player_id}"


class Rerating(models.Model):
    """The estimates from this moment on are yet to be made again, since a game was voided."""

    since = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"since {self.since}"


# The rest is derived from the logs, and `rebuild` makes it again.


class Performance(models.Model):
    """How one person did in one finished game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    player = _player(db_index=False)
    kind = models.CharField(max_length=20)
    finished_at = models.DateTimeField()
    practice = models.BooleanField(default=False, db_default=False)
    won = models.BooleanField()
    place = models.SmallIntegerField(null=True)  # From 1, in a rated game only.
    ladder = _ladder()
    # These two are of a rated game only.
    left = models.BooleanField(default=False, db_default=False)
    conceded = models.SmallIntegerField(default=0, db_default=0)
    house = models.JSONField(null=True)  # On the bots' ladder: the club's own bots' places.
    figures = models.JSONField()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["player", "kind", "finished_at"], name="performances_of_player"),
            models.Index(
                fields=["finished_at"], condition=Q(place__isnull=False), name="rated_performances"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.game_id}"


class Tally(models.Model):
    """A person's performances in one kind of game, added up, their merged guests' included."""

    player = _player(db_index=False)
    kind = models.CharField(max_length=20)
    until = models.DateTimeField()  # The finish of the last game counted.
    figures = models.JSONField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "kind"], name="one_tally")]

    def __str__(self) -> str:
        return f"{self.player_id} at {self.kind}"


class Estimate(models.Model):
    """What a rated game left known of the skill behind one id."""

    game = _game(db_index=False)
    player = _player(db_index=False)
    finished_at = models.DateTimeField(db_index=True)
    ladder = _ladder()
    mu = models.FloatField()
    sigma = models.FloatField()
    games = models.IntegerField()
    rivals = models.TextField(default="", db_default="")  # The ids that moved it, with spaces.

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["player", "ladder", "finished_at"], name="estimates_by_time")
        ]

    def __str__(self) -> str:
        return f"{self.player_id} after {self.game_id}"


class Rating(models.Model):
    """A person's skill on one ladder: the last estimates of all their ids, taken together."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    ladder = _ladder()
    value = models.IntegerField()
    deviation = models.IntegerField()
    games = models.IntegerField()
    opponents = models.SmallIntegerField(default=0, db_default=0)  # As many as settling takes.
    settled = models.BooleanField(default=False, db_default=False)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "ladder"], name="one_rating")]
        indexes = [
            models.Index(fields=["ladder", "-settled", "-value", "player"], name="ladders_in_order")
        ]

    def __str__(self) -> str:
        return f"{self.player_id}: {self.value}"
