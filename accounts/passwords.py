"""Checking, changing and resetting passwords."""

from django.conf import settings
from django.contrib import auth
from django.contrib.auth import password_validation
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator as reset_tokens
from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import directory, mail, notices, tokens
from accounts.models import LIVING_MEMBERS, Player
from clubcore.phrases import Phrase
from clubcore.problems import Conflict, Forbidden, Invalid, Unauthenticated

_WRONG_PAIR = Phrase("wrong name or password", "неверное имя или пароль")
_WRONG_PASSWORD = Phrase(
    "this needs your present password, and that is not it",
    "для этого нужен ваш нынешний пароль, а он указан неверно",
)
_GUESTS_HAVE_NONE = Phrase(
    "a guest has no password; register first", "у гостя нет пароля; сначала зарегистрируйтесь"
)
_BAD_LINK = Phrase(
    "this link is wrong, used or too old; ask for a new one",
    "ссылка неверна, уже использована или устарела; запросите новую",
)
_CHANGED = Phrase(
    "Your password has been changed, and your other devices are signed out.",
    "Ваш пароль изменён; на остальных устройствах выполнен выход.",
)
_RESET_SUBJECT = Phrase("a new password", "новый пароль")
_RESET_BODY = Phrase(
    "To choose a new password for the player «{name}», open this link within {hours} hours:\n\n"
    "{link}\n\nIf you did not ask for it, do nothing: the password stays as it is.\n",
    "Чтобы задать новый пароль игроку «{name}», откройте эту ссылку в течение {hours} часов:\n\n"
    "{link}\n\nЕсли вы этого не просили, ничего не делайте: пароль останется прежним.\n",
)


def sign_in(name: str, password: str) -> Player:
    member = auth.authenticate(username=name, password=password)
    if not isinstance(member, Player):
        raise Unauthenticated(_WRONG_PAIR)
    return member


def confirm(player: Player, password: str) -> None:
    """Before a step that a borrowed browser must not be enough for. A guest has nothing to show."""
    if not player.guest and not player.check_password(password):
        raise Forbidden(_WRONG_PASSWORD)


def hashed(password: str, owner: Player) -> str:
    """Slow by design, so call it before the transaction: SQLite has one writer at a time."""
    try:
        password_validation.validate_password(password, owner)
    except ValidationError as error:
        said = f"password: {' '.join(error.messages)}"  # Django has translated them.
        raise Invalid(Phrase(said, said)) from None
    return make_password(password)


def change(player: Player, old: str, new: str, *, keep: str | None) -> None:
    """Revokes every token but the one whose id is `keep`."""
    if player.guest:
        raise Conflict(_GUESTS_HAVE_NONE)
    confirm(player, old)
    if not _replace(player, hashed(new, player), keep):
        raise Forbidden(_WRONG_PASSWORD)


def mail_reset_links(email: str, origin: str) -> None:
    hours = settings.PASSWORD_RESET_TIMEOUT // 3600
    for member in directory.with_address(email).filter(LIVING_MEMBERS).order_by("joined_at")[:10]:
        link = f"{origin}/reset#uid={member.id}&token={reset_tokens.make_token(member)}"
        body = _RESET_BODY.fill(name=member.name, hours=hours, link=link)
        mail.send(
            member.email,
            mail.headed(_RESET_SUBJECT.say(member.preferred_language)),
            body.say(member.preferred_language),
        )


def reset(player_id: str, token: str, password: str) -> Player:
    member = Player.objects.filter(LIVING_MEMBERS, id=player_id).first()
    if member is None or not reset_tokens.check_token(member, token):
        raise Invalid(_BAD_LINK)
    if not _replace(member, hashed(password, member), keep=None):
        raise Invalid(_BAD_LINK)
    return member


@transaction.atomic
def _replace(member: Player, new_hash: str, keep: str | None) -> bool:
    """False if another change came first, after which the caller's proof is out of date."""
    if directory.lock(member.id).password != member.password:
        return False
    member.password = new_hash
    member.save(update_fields=["password"])
    tokens.revoke_all(member, but=keep)
    notice = notices.notify(member.id, "password_changed", _CHANGED, link="/me")
    if notice and member.email:  # Whoever is looking at the page may not be its owner.
        notices.send_by_mail(member, notice)
    return True
