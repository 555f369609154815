from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError

from accounts import tokens
from accounts.models import Player


class Command(changepassword.Command):
    help = "Set a member's password, and revoke their tokens and sessions."

    def handle(self, *args: Any, **options: Any) -> str:
        name = options["username"] or ""
        try:
            member = Player.objects.get_by_natural_key(name)
        except Player.DoesNotExist:
            raise CommandError(f"there is no member named {name!r}") from None
        if member.guest or not member.is_active:
            raise CommandError(f"{member.name!r} is not a member")
        said = super().handle(*args, **options | {"username": member.name})
        tokens.revoke_all(member)
        return str(said)
