from functools import cached_property
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone

from clubcore.ids import ID_LENGTH, new_id


class Player(AbstractBaseUser, PermissionsMixin):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    name = models.CharField(max_length=30)
    name_key = models.TextField(unique=True, editable=False)
    guest = models.BooleanField(default=True)
    email = models.EmailField(blank=True)
    language = models.CharField(max_length=2, default="en")
    authority = models.IntegerField(default=0)
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="aliases"
    )
    is_staff = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[BaseUserManager["Player"]] = BaseUserManager()

    USERNAME_FIELD = "name_key"

    def __str__(self) -> str:
        return self.name

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """Every id under which logs know this person: their own, then their merged guests'."""
        return (self.id,) if self.guest else (self.id, *self.aliases.values_list("id", flat=True))


class Token(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id
