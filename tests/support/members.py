"""Members and browsers, for tests."""

from django.test import Client

from tests.support.callers import Caller, ok

PASSWORD = "seven bolts in a barrel"


def register(caller, name, **body):
    """A guest stays the same player; a stranger becomes a new one."""
    answer = ok(caller.post("/accounts", **{"username": name, "password": PASSWORD} | body), 201)
    return Caller(caller.site, **answer)


def sign_in(caller, name, password=PASSWORD):
    answer = ok(caller.post("/tokens", username=name, password=password), 201)
    return Caller(caller.site, answer["token"], answer["player"])


def named_token(caller, *scopes):
    """The same player, as a program that has these scopes."""
    made = ok(caller.post("/named-tokens", name="a program", scopes=scopes), 201)
    return Caller(caller.site, made["token"], caller.player)


def become_bot(member):
    """The bot account, as its program calls."""
    member.player = ok(member.post("/me/become-bot"))
    return named_token(member, "play")


class Browser:
    """The API in process, with a cookie jar and with CSRF checked."""

    checks_contract = True

    def __init__(self):
        self.client = Client(enforce_csrf_checks=True, headers={"User-Agent": "Firefox"})
        self.sends_csrf = True

    def send(self, method, path, body, headers):
        if self.sends_csrf and "csrftoken" in self.client.cookies:
            headers = {"X-CSRFToken": self.client.cookies["csrftoken"].value} | headers
        return self.client.generic(method, path, body or b"", "application/json", headers=headers)

    def enter(self, caller, **body):
        """The same player, known by the cookie alone."""
        return Caller(self, player=ok(Caller(self, caller.token).post("/session", **body), 201))
