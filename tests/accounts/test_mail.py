import re
import ssl
import subprocess
from datetime import timedelta

import pytest
from aiosmtpd.smtp import AuthResult
from django.db import transaction
from django.utils import timezone

from accounts import mail
from accounts.models import Letter
from clubsite import environment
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


@pytest.mark.parametrize(
    ("reply", "is_kept"),
    [
        ("553 5.7.1 <club@localhost>: Sender address rejected: not owned by user", True),
        ("554 5.7.1 <anna@example.org>: Relay access denied", True),
        ("530 5.7.0 Authentication required", True),
        ("550 5.1.1 <anna@example.org>: Recipient address rejected: User unknown", False),
        ("550 No such user here", False),
    ],
)
def test_a_letter_is_given_up_only_for_its_recipients_own_fault(smtp, reply, is_kept):
    smtp.refusals.append(reply)
    mail.send("anna@example.org", "Hello", "Hello")
    mail.send_due()
    assert Letter.objects.exists() == is_kept


def test_mail_goes_over_tls_with_a_cyrillic_password_and_waits_for_the_right_one(
    db, settings, tmp_path, monkeypatch
):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    signed = "req -x509 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -newkey rsa:2048"
    command = ["openssl", *signed.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    def check(*given):
        return AuthResult(success=given[-1].password.decode() == "пароль", handled=False)

    mail.send("anna@example.org", "Hello", "Hello")
    with MailServer(tls_context=tls, auth_required=True, authenticator=check) as server:
        for password, sent in (("не тот", 0), ("пароль", 1)):
            address = f"smtp+tls://club:{password}@127.0.0.1:{server.port}"
            for name, value in environment.mail(address).items():
                setattr(settings, name, value)
            Letter.objects.update(due_at=timezone.now())
            mail.send_due()
            assert len(server.messages) == sent == 1 - Letter.objects.count()


def test_a_reset_finds_an_address_in_any_letter_case(api):
    register(api.stranger, "Иван", email="ivan@Почта.рф")
    ok(api.stranger.post("/password-resets", email="IVAN@почта.рф"), 202)
    assert Letter.objects.get().address == "ivan@Почта.рф"
