import re
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from accounts import mail
from accounts.models import Letter
from tests.support.callers import Caller, ok
from tests.support.members import register
from tests.support.smtp import MailServer
from tests.support.waiting import eventually, free_port


@pytest.fixture
def smtp(settings, db):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


def test_a_players_text_stays_text_in_a_mail(smtp):
    text = "<script>=1+1\r\nBcc: other@example.org\u2028Ёж"
    mail.send("anna@example.org", text, text)
    mail.send_due()
    (message,) = smtp.messages
    assert message["Subject"] == "<script>=1+1 Bcc: other@example.org Ёж"
    assert (message["Bcc"], message.get_content_type()) == (None, "text/plain")
    assert message.get_content().strip() == text
    assert not Letter.objects.exists()


def test_a_transaction_that_fails_sends_nothing(smtp):
    with pytest.raises(RuntimeError), transaction.atomic():
        mail.send("anna@example.org", "Hello", "Hello")
        raise RuntimeError
    mail.send_due()
    assert smtp.messages == []


def test_two_workers_that_read_the_same_letter_send_it_once(smtp):
    mail.send("anna@example.org", "Hello", "Hello")
    for copy in [Letter.objects.get(), Letter.objects.get()]:
        mail.deliver(copy)
    assert len(smtp.messages) == 1


def test_a_letter_waits_for_a_mail_server_that_is_down(smtp, settings):
    settings.EMAIL_PORT = free_port()
    mail.send("anna@example.org", "Hello", "Hello")
    Letter.objects.update(attempts=5)
    mail.send_due()
    assert Letter.objects.get().due_at > timezone.now() + timedelta(seconds=30)
    settings.EMAIL_PORT = smtp.port
    mail.send_due()
    assert smtp.messages == []
    Letter.objects.update(due_at=timezone.now())
    mail.send_due()
    assert len(smtp.messages) == 1


def test_hopeless_letters_are_dropped_and_hold_up_no_other(smtp):
    for name in ("unknown", "stale", "anna"):
        mail.send(f"{name}@example.org", name, "Hello")
    Letter.objects.filter(subject="stale").update(created_at=timezone.now() - mail.GIVE_UP_AFTER)
    smtp.refusals += ["550 no such mailbox", "451 try later"]
    mail.send_due()
    assert [message["To"] for message in smtp.messages] == ["anna@example.org"]
    assert not Letter.objects.exists()


def test_a_worker_gets_a_reset_link_past_a_refusal_of_the_smtp_server(start_club):
    with MailServer() as smtp:
        smtp.refusals.append("451 try later")
        club = start_club(CLUB_EMAIL_URL=smtp.url)
        anna = register(Caller(club), "Анна", email="anna@example.org")
        forged = {"Host": "elsewhere.example"}
        ok(Caller(club).post("/password-resets", email="anna@example.org", headers=forged), 202)
        (message,) = eventually(lambda: smtp.messages, what="the mail")
    assert smtp.refusals == []
    link = re.search(r"(\S+)/reset#uid=(\w+)&token=(\S+)", message.get_content())
    assert link[1] == club.url
    body = {"uid": link[2], "token": link[3], "password": "a brand new one"}
    assert ok(Caller(club).post("/password-resets/confirm", **body), 201)["player"]["id"] == anna.id
