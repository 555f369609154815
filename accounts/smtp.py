"""Django's SMTP backend, for passwords in any script: smtplib sends only ASCII ones."""

import smtplib
from base64 import b64encode
from typing import Any

from django.core.mail.backends import smtp

_ACCEPTED = 235


class _Smtp(smtplib.SMTP):
    def login(self, user: str, password: str, **options: Any) -> tuple[int, bytes]:
        if (user + password).isascii():
            return super().login(user, password, **options)
        self.ehlo_or_helo_if_needed()
        plain = b64encode(f"\0{user}\0{password}".encode()).decode()  # RFC 4616 says UTF-8.
        code, reply = self.docmd("AUTH", f"PLAIN {plain}")
        if code != _ACCEPTED:
            raise smtplib.SMTPAuthenticationError(code, reply)
        return code, reply


class _SmtpOverTls(_Smtp, smtplib.SMTP_SSL):
    pass


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _SmtpOverTls if self.use_ssl else _Smtp
