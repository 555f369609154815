import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, call_command
from django.core.validators import validate_email
from django.db import transaction

from accounts import members, naming
from accounts.models import Player
from clubcore.language import current_language
from clubcore.problems import Problem
from moderation import moderators, roles
from moderation.wording.console import ROLES


class Command(BaseCommand):
    help = (
        "Make a member a moderator; the first is senior. A new name is registered, with a "
        "password that is asked for, or read from standard input."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--email", default="", help="where notices of complaints go")
        parser.add_argument("--language", choices=["en", "ru"], help="of their notices and mail")
        parser.add_argument("--role", choices=list(ROLES), help="`none` dismisses a moderator")

    def handle(self, *args: Any, name: str, email: str, role: str | None, **options: Any) -> None:
        call_command("migrate", verbosity=0, skip_checks=True)
        try:
            if email:
                validate_email(email)
            member, role = _appoint(name, email, role, options.get("language"))
        except ValidationError:
            raise CommandError(f"--email: {email!r} is not an address") from None
        except Problem as problem:
            raise CommandError(problem.detail.en) from None
        self.stdout.write(f"{member} is now a {ROLES[role].en.lower()}. The console is at /admin/")
        if role != roles.NONE and not member.email:
            self.stdout.write("With no --email, complaints reach them as notices only.")
        if stranded := moderators.stranded().count():
            self.stdout.write(f"Cases that no moderator may take yet: {stranded}.")


def _appoint(name: str, email: str, role: str | None, language: str | None) -> tuple[Player, str]:
    member = Player.objects.filter(name_key=naming.key_of(naming.clean(name))).first()
    if member is None and role == roles.NONE:
        raise CommandError(f"there is no player called {name}")
    password = "" if member else _read_password(name)
    with transaction.atomic():
        member = member or members.register(None, name, password, email, current_language())
        role = role or _default_role(member)
        roles.appoint(member, role)
        member.email = email or member.email
        member.language = language or member.language
        member.save(update_fields=["email", "language"])
    return member, role


def _default_role(member: Player) -> str:
    is_senior = roles.role_of(member) == roles.SENIOR or not moderators.holders(moderators.OVERSEE)
    return roles.SENIOR if is_senior else roles.MODERATOR


def _read_password(name: str) -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass(f"A password for the new member {name}: ")
    if getpass("The same again: ") != password:
        raise CommandError("the two passwords differ")
    return password
