"""Every list of the console, in the order of its menu."""

from django.contrib import admin
from django.contrib.auth.models import Group

from accounts.models import AuthorityEntry, Club, Player, Sanction
from games.models import Game
from moderation.console.cases import CaseAdmin
from moderation.console.games import GameAdmin
from moderation.console.own_club import ClubAdmin
from moderation.console.players import GroupAdmin, PlayerAdmin
from moderation.console.records import AuditAdmin, LedgerAdmin, SanctionAdmin
from moderation.models import AuditEntry, Case


def register() -> None:
    admin.site.register(Case, CaseAdmin)
    admin.site.register(Sanction, SanctionAdmin)
    admin.site.register(Player, PlayerAdmin)
    admin.site.register(Game, GameAdmin)
    admin.site.register(AuthorityEntry, LedgerAdmin)
    admin.site.register(AuditEntry, AuditAdmin)
    admin.site.register(Group, GroupAdmin)
    admin.site.register(Club, ClubAdmin)
