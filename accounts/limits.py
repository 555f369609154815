"""How often the account routes may be called: well above what people do."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from rest_framework.request import Request

from accounts import naming, tokens
from clubcore.phrases import Phrase
from clubcore.rate_limits import RateLimit
from clubcore.rest.inputs import client_address

_TRIES = Phrase("tries of a password", "попыток ввести пароль")
_RESETS = Phrase("requests for a reset", "запросов на сброс пароля")

GUESTS = RateLimit("guests", "120/minute;600/hour", Phrase("new guests", "новых гостей"))
MEMBERS = RateLimit("members", "120/minute;600/hour", Phrase("registrations", "регистраций"))
CHANGES = RateLimit("profile", "60/minute;600/hour", Phrase("changes", "изменений"))
EXPORTS = RateLimit("exports", "10/hour", Phrase("exports", "выгрузок"))
_SIGN_INS_FROM = RateLimit("sign-ins-from", "30/minute;300/hour", _TRIES)
_SIGN_INS_AS = RateLimit("sign-ins-as", "10/minute;60/hour", _TRIES)
_CONFIRMATIONS = RateLimit("confirmations", "10/minute;60/hour", _TRIES)
_RESETS_FROM = RateLimit("resets-from", "20/hour", _RESETS)
_RESETS_TO = RateLimit("resets-to", "5/hour", _RESETS)


def spend_sign_in(address: str, name: str) -> None:
    _SIGN_INS_FROM.spend(network_of(address))
    # A few letters, such as Greek's nu, have one look as a capital and another as a small letter.
    for look in {naming.look_of(name), naming.look_of(naming.key_of(name))}:
        _SIGN_INS_AS.spend(tokens.digest(look))


def spend_confirmation(player_id: str) -> None:
    """Apart from sign-ins, so that a stranger's guesses do not keep the owner from acting."""
    _CONFIRMATIONS.spend(player_id)


def spend_reset_link(address: str) -> None:
    _SIGN_INS_FROM.spend(network_of(address))


def spend_reset(address: str, email: str) -> None:
    _RESETS_FROM.spend(network_of(address))
    _RESETS_TO.spend(tokens.digest(email.lower()))


def key_of_caller(request: Request) -> str:
    """Whose allowance a call comes out of: its player's, or else its network's."""
    return str(request.user.pk or network_of(client_address(request)))


def network_of(address: str) -> str:
    """One subscriber has a whole /64 of IPv6 addresses to choose from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
