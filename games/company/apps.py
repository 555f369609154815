from django.apps import AppConfig


class CompanyConfig(AppConfig):
    name = "games.company"

    def ready(self) -> None:
        from accounts import blocks, members, merging, notices
        from accounts.personal_data import SECTIONS
        from games.company.challenges import calls, etiquette
        from games.company.lifecycle import departures, merges, personal_data
        from games.company.matchmaking import rematches, tickets
        from games.company.models import Performance
        from games.company.notifications import absences, game_notices, lobby_updates, turns
        from games.company.results import performances, ratings, settlement, statistics
        from games.company.sharing import share_links
        from games.log import damage, derived, hooks
        from games.play import access, admission, lobby, tables

        derived.PER_GAME.append(derived.PerGame(Performance, performances.rows))
        derived.ACROSS_GAMES += [statistics.Tallies(), ratings.Ratings()]
        hooks.in_transaction(settlement.follow, settlement.wants)
        hooks.in_transaction(tickets.end_searches, tickets.wants)
        hooks.in_transaction(calls.follow, calls.wants)
        hooks.in_transaction(absences.follow, absences.wants)
        hooks.in_batch(turns.follow, turns.wants)
        hooks.in_batch(lobby_updates.game_changed, lobby_updates.wants)
        damage.AFTER += [game_notices.notify_of_damage, lobby_updates.game_set_aside]
        access.SHARE_KEYS.append(share_links.games_opened_by)
        admission.CHECKS.append(rematches.ensure_expected)
        tables.INVITATION_CHECKS.append(etiquette.check)
        lobby.UNLISTED.append(rematches.is_rematch)
        blocks.AFTER.append(departures.part_from_blocked)
        merging.CHECKS.append(merges.ensure_apart)
        merging.AFTER.append(merges.follow)
        members.AFTER_REGISTER.append(ratings.count_as_member)
        notices.KINDS.update(dict.fromkeys(game_notices.KINDS_OF_NOTICE, True))
        SECTIONS.update(personal_data.ALL)
