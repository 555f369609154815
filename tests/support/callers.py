"""People who use the API, in this process or on a running server."""

import json

from websockets.sync.client import connect

from tests.support import contract


def ok(response, status=200):
    assert response.status_code == status, response.content.decode()
    return response.json() if response.content else None


def refused(response, status, code=None):
    problem = ok(response, status)
    assert code in (None, problem["code"]), problem
    return problem


class Caller:
    """`site.send(method, path, body, headers)` does the sending. Paths are under /api/v1."""

    def __init__(self, site, token=None, player=None):
        self.site = site
        self.token = token
        self.player = player
        self.id = player and player["id"]

    @classmethod
    def guest(cls, site):
        return cls(site, **ok(cls(site).post("/guests"), 201))

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path, body=None, headers=None):
        path = f"/api/v1{path}"
        content = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        response = self.site.send(method, path, content, self.headers | (headers or {}))
        if self.site.checks_contract:
            contract.check_answer(method, path, response)
        return response

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, /, headers=None, **body):
        return self.request("POST", path, body or None, headers)

    def create(self, kind="thousand", **body):
        return ok(self.post("/games", kind=kind, **body), 201)

    def join(self, game_id, **body):
        return ok(self.post(f"/games/{game_id}/join", **body))

    def leave(self, game_id):
        return ok(self.post(f"/games/{game_id}/leave"))

    def game(self, game_id):
        return ok(self.get(f"/games/{game_id}"))

    def events(self, game_id, after=0):
        return ok(self.get(f"/games/{game_id}/events?after={after}"))["results"]

    def try_move(self, game_id, move, **body):
        return self.post(f"/games/{game_id}/moves", move=move, **body)

    def move(self, game_id, move, **body):
        return ok(self.try_move(game_id, move, **body))

    def socket(self, path, **options):
        """On a running server only. `path` is under /ws/v1."""
        return Socket(self.site, path, additional_headers=self.headers, **options)


class Socket:
    def __init__(self, site, path, **options):
        self.channel = "me" if path.startswith("/me") else "game"
        self.checks_contract = site.checks_contract
        options.setdefault("max_queue", None)
        url = f"{site.url.replace('http', 'ws')}/ws/v1{path}"
        self.connection = connect(
            url, proxy=None, max_size=None, open_timeout=60, **options
        ).__enter__()
        self.game = {}
        self.events = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.connection.close()

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self, seconds=60):
        message = json.loads(self.connection.recv(seconds))
        if self.checks_contract:
            contract.check_message(self.channel, message)
        if self.channel == "game":
            self.game |= message.get("game", {})
            self.events += message.get("events", [])
        return message

    def until(self, *types):
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def until_seq(self, seq):
        while self.game.get("seq", 0) < seq:
            self.receive()
        return self.game

    def until_event(self, type):
        while not (found := [event for event in self.events if event["type"] == type]):
            self.receive()
        return found[0]

    def move(self, move, **fields):
        """The `ack` or the `error`."""
        self.send(type="move", move=move, **fields)
        return self.until("ack", "error")


def seated(people, kind="thousand", **body):
    """Starts a game of these people. Returns its id, and them in the order of their seats."""
    game = people[0].create(kind, **body)
    for person in people[1:]:
        game = person.join(game["id"], invite=game["invite"])
    by_id = {person.id: person for person in people}
    return game["id"], [seat["player"] and by_id[seat["player"]["id"]] for seat in game["seats"]]
