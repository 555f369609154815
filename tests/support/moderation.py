"""Moderators at the console, and games to complain about."""

from typing import NamedTuple

from django.test import Client

from accounts import tokens
from accounts.models import Player
from moderation import roles
from moderation.models import Complaint
from tests.support.callers import Caller, ok, seated

QUEUE = "/admin/moderation/case/"
PASSWORD = "right horse battery"
ANSWER = "Thank you, we have dealt with it."
EXPLANATION = "Keep it civil, please."
INSULT = "You play like a turnip."


class Staff:
    """A member with a role, signed in to the console. `caller` is the same person at play."""

    def __init__(self, api, name, role=roles.MODERATOR, **fields):
        self.player = Player.objects.create_user(name, f"{name.lower()}@club.example", **fields)
        roles.appoint(self.player, role)
        self.caller = Caller(api, tokens.issue(self.player), {"id": self.player.id})
        self.client = Client()
        self.client.force_login(self.player)

    def page(self, path, status=200, **headers):
        response = self.client.get(path, headers=headers)
        assert response.status_code == status, path
        return response.content.decode()

    def press(self, path, **fields):
        return self.client.post(path, fields, follow=True)

    def told(self, path, **fields):
        """The messages above the page that a button leads to."""
        return " ".join(map(str, self.press(path, **fields).context["messages"]))

    def queue(self, query=""):
        return [case.id for case in self.client.get(QUEUE + query).context["cl"].result_list]

    def decide(self, case_id, outcome="uphold", **fields):
        read = Complaint.objects.filter(case=case_id).count()
        usual = {"answer": ANSWER, "explanation": EXPLANATION, "complaints_read": read}
        return self.told(page_of(case_id), outcome=outcome, **usual | fields)

    def decide_together(self, case_id, others, outcome="uphold", **fields):
        read = {f"read-{id}": Complaint.objects.filter(case=id).count() for id in others}
        return self.decide(case_id, outcome, also=others, **read | fields)

    def sanction(self, player, **fields):
        return self.told(player_page(player), **{"key": "k", "explanation": EXPLANATION} | fields)

    def hear_appeal(self, case_id, outcome):
        return self.told(page_of(case_id), outcome=outcome, answer="We looked again.")


class Evening(NamedTuple):
    game: str
    reporter: Caller
    accused: Caller
    witness: Caller

    def insult(self, text=INSULT):
        path = f"/games/{self.game}/afterwords"
        return ok(self.accused.post(path, to=self.reporter.id, text=text), 201)["id"]

    def try_complaint(self, by=None, **body):
        usual = {"game": self.game, "against": self.accused.id, "reason": "rudeness"}
        return (by or self.reporter).post("/complaints", **usual | body)

    def complain(self, by=None, **body):
        return ok(self.try_complaint(by, **body), 201)

    def case(self, by=None, **body):
        """In process only: no route tells a complainant their case's id."""
        return Complaint.objects.get(id=self.complain(by, **body)["id"]).case_id


def finished_race(people, draws=0):
    game, _ = seated(people, "forty_thieves", seats=3, pace="async")
    for person in people:
        for move in ["draw"] * draws + ["resign"]:
            person.move(game, move)
    return Evening(game, *people)


def running_thousand(people):
    return Evening(seated(people, pace="async")[0], *people)


def make_moderator(club, name, *options):
    """On a running server. Returns them as a player."""
    made = club.manage("make_moderator", name, *options, input=PASSWORD)
    assert made.returncode == 0, made.stderr
    signed_in = ok(Caller(club).post("/tokens", username=name, password=PASSWORD), 201)
    return Caller(club, signed_in["token"], signed_in["player"])


def page_of(case_id):
    return f"{QUEUE}{case_id}/change/"


def player_page(player):
    return f"/admin/accounts/player/{player.id}/change/"


def about_person(reporter, accused, reason="name", **body):
    """Complains with no game. In process only: it returns the case's id."""
    filed = ok(reporter.post("/complaints", against=accused.id, reason=reason, **body), 201)
    return Complaint.objects.get(id=filed["id"]).case_id


def rename(person, name):
    ok(person.request("PATCH", "/me", {"name": name}))


def notices(caller, kind):
    return [n for n in ok(caller.get("/notices"))["results"] if n["kind"] == kind]


def sanctions(caller):
    return ok(caller.get("/sanctions"))["results"]


def authority(caller):
    return ok(caller.get("/me"))["authority"]


def appeal(caller, text="It was a joke between friends."):
    return caller.post(f"/sanctions/{sanctions(caller)[0]['id']}/appeal", text=text)


def all_that_is_seen_by(caller, game):
    """By route, but for the time at which the export was made."""
    paths = [
        *("/me", "/notices", "/complaints", "/sanctions", "/lobby", "/me/export"),
        *(f"/games/{game}{part}" for part in ("", "/events", "/afterwords")),
        f"/players/{caller.id}/authority",
    ]
    seen = {path: ok(caller.get(path)) for path in paths}
    seen["/me/export"].pop("exported_at", None)
    return seen
