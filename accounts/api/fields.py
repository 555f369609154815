"""The fields that several account routes take."""

from typing import Any

from django.core.mail.message import sanitize_address
from rest_framework import serializers

from clubcore.language import current_language
from clubcore.phrases import Phrase

_NOT_MAILABLE = Phrase("Mail cannot be sent to it.", "На такой адрес нельзя отправить письмо.")


def name(**options: Any) -> serializers.CharField:
    """The rules of a name are the service's; this only keeps it from reading a novel."""
    return serializers.CharField(
        max_length=200,
        trim_whitespace=False,
        help_text="2 to 30 characters, in any script.",
        **options,
    )


def password(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=1024, trim_whitespace=False, **options)


def email(**options: Any) -> serializers.EmailField:
    return serializers.EmailField(max_length=254, validators=[_ensure_mailable], **options)


def _ensure_mailable(address: str) -> None:
    """Django's validator lets through quoted control characters, and domains that IDNA refuses."""
    try:
        if not address.isprintable():
            raise ValueError
        sanitize_address(address, "utf-8")
    except ValueError:
        raise serializers.ValidationError(_NOT_MAILABLE.say(current_language())) from None
