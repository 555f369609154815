from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"

    def ready(self) -> None:
        from accounts import members, merging, notices
        from accounts.personal_data import SECTIONS, Section
        from games.log import derived, hooks
        from games.play.access import COMPANIONS, UNSEALERS
        from games.tournaments import (
            access,
            entering,
            personal_data,
            running,
            sheets,
            standings,
            words,
        )

        derived.PER_GAME.append(sheets.SHEETS)
        derived.ACROSS_GAMES.append(standings.Standings())
        derived.AFTER_VOIDING.append(running.note_voiding)
        hooks.in_transaction(running.note_finish, running.wants)
        UNSEALERS.append(access.is_unsealed)
        COMPANIONS.append(access.is_companion)
        merging.CHECKS.append(entering.ensure_apart)
        members.BOT_CHECKS.append(entering.ensure_in_none)
        notices.KINDS.update(dict.fromkeys(words.NOTICES, True))
        SECTIONS["tournaments"] = Section(
            personal_data.export, personal_data.erase, personal_data.EXPORTED
        )
