"""Tournaments in the test's own process, where the test is the sweep and every mover."""

from datetime import timedelta

from django.utils import timezone

from games.tournaments import running
from tests.support.callers import ok
from tests.support.company import members, play_out


class Evening:
    def __init__(self, api, people, **plan):
        self.api, [self.organiser] = api, members(api, 1)
        start = (timezone.now() + timedelta(hours=1)).isoformat()
        plan = {"name": "Friday", "starts_at": start, "rounds": 3} | plan
        made = ok(self.organiser.post("/tournaments", **plan), 201)
        self.id, self.invite, self.path = made["id"], made["invite"], f"/tournaments/{made['id']}"
        self.people = [self.enter() for _ in range(people)]

    def enter(self):
        person = self.api.guest()
        ok(person.post(f"{self.path}/join", invite=self.invite))
        return person

    def seen(self, by=None):
        return ok((by or self.organiser).get(self.path))

    def start(self):
        return ok(self.organiser.post(f"{self.path}/start"))

    def tables(self):
        shown = self.seen()
        return [game for game in shown["games"] if game["tour"] == shown["tour"]]

    def come(self, *people):
        for person in people or self.people:
            if game_id := self.seen(person)["my_game"]:
                person.game(game_id)

    def play_tour(self):
        self.come()
        for table in self.tables():
            play_out(table["id"])
        running.sweep()

    def after(self, **span):
        self.api.move_time(timedelta(**span))
        running.sweep()
        return self.seen()

    def points(self):
        return {row["player"]["id"]: row["points"] for row in self.seen()["standings"]}
