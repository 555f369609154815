from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"

    def ready(self) -> None:
        from accounts import members, merging, notices
        from accounts.personal_data import SECTIONS, Section
        from games.log import derived, hooks
        from games.play import access
        from games.tournaments import entering, personal_data, running, sheets, standings, words

        derived.PER_GAME.append(sheets.SHEETS)
        derived.ACROSS_GAMES.append(standings.Standings())
        derived.AFTER_VOIDING.append(running.note_voiding)
        hooks.in_transaction(running.note_finish, running.wants)
        access.UNSEALERS.append(entering.is_unsealed)
        access.COMPANIONS.append(entering.is_companion)
        merging.CHECKS.append(personal_data.ensure_apart)
        members.BOT_CHECKS.append(personal_data.ensure_in_none)
        notices.KINDS.update(dict.fromkeys(words.NOTICES, True))
        SECTIONS["tournaments"] = Section(
            personal_data.export, personal_data.erase, personal_data.EXPORTED
        )
