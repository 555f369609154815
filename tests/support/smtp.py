"""A real SMTP server on loopback, which keeps what it accepts."""

import email
import email.policy

from aiosmtpd.controller import Controller

from tests.support.waiting import free_port


class MailServer:
    def __init__(self, **options):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.messages = []
        self.refusals = []  # Replies for the next recipients, such as "451 try later".
        self._controller = Controller(self, "127.0.0.1", self.port, ready_timeout=60, **options)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(
            email.message_from_bytes(envelope.content, policy=email.policy.default)
        )
        return "250 OK"
