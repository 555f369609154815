"""The two documents say all that the club sends."""

import ast
import json
import random

import pytest
from jsonschema_rs import ValidationError

from clubsite.openapi import CLUB_RULES
from games.api.variants import camel
from games.engine.options import resolve
from games.engine.protocol import Config, Viewer
from games.engine.shuffle import Shuffler
from games.kinds.registry import KINDS, REFUSALS
from tests.support import contract
from tests.support.data import ROOT


def parts(schema, place=""):
    if isinstance(schema, dict):
        yield place, schema
    if isinstance(schema, dict | list):
        for key, part in schema.items() if isinstance(schema, dict) else enumerate(schema):
            yield from parts(part, f"{place}/{key}")


def test_no_object_is_left_without_its_fields():
    shapes = contract.openapi()["components"]["schemas"]
    loose = [
        place
        for document in (contract.openapi(), contract.asyncapi())
        for place, part in parts(document)
        if part.get("type") == "object" and not part.keys() & {"properties", "anyOf"}
    ]
    assert loose
    for place in loose:  # Each is a common field, which every variant spells out.
        _, _, _, name, _, field = place.split("/")
        for variant in shapes[name]["discriminator"]["mapping"].values():
            assert "$ref" in shapes[variant.rpartition("/")[2]]["properties"][field], place


@pytest.mark.parametrize("kind", KINDS)
def test_every_view_and_event_of_random_games_is_as_described(kind):
    rules, chance, seen = KINDS[kind].rules, random.Random(1), set()
    for number in range(24):
        seats = rules.seat_counts[number % len(rules.seat_counts)]
        chosen = {option.name: chance.choice(option.values) for option in rules.options}
        options = resolve(rules.options, {}, chosen)
        contract.check_shape(f"{camel(kind)}Options", options)
        config, shuffler = Config(seats, options), Shuffler(f"{number:064x}")
        state = rules.initial(config)
        events = rules.begin(state, shuffler)
        for _ in range(120):
            seat = chance.choice([None, *range(seats)])
            for event in events:
                state = rules.evolve(state, event)
                seen.add(event.type)
                for data in (event.data, rules.redact(config, event, seat)):
                    stamp = {"seq": 1, "seat": event.seat, "at": "2026-03-01T18:04:05.120Z"}
                    contract.check_shape("Event", stamp | {"type": event.type, "data": data})
            view = rules.view(state, Viewer(seat, chance.random() < 0.3))
            contract.check_shape(f"{camel(kind)}State", json.loads(json.dumps(view)))
            if rules.outcome(state):
                break
            mover = chance.choice(rules.to_act(state))
            legal = rules.legal(state, mover)
            move = chance.choice([one for one in legal if one != "resign"] or legal)
            events = rules.decide(state, mover, move, shuffler)
    assert len(seen) > len(KINDS[kind].schemas.events) / 2
    assert KINDS[kind].events.keys() <= KINDS[kind].schemas.events.keys()


@pytest.mark.parametrize("data", [{"card": "TH"}, {"card": "TH", "next": 1, "wink": True}])
def test_the_check_sees_a_field_too_few_or_too_many(data):
    event = {"seq": 1, "seat": 0, "at": "2026-03-01T18:04:05Z", "type": "card_played"}
    contract.check_shape("Event", event | {"data": {"card": "TH", "next": 1}})
    with pytest.raises(ValidationError):
        contract.check_shape("Event", event | {"data": data})


def test_every_rule_that_the_source_names_is_listed():
    named = {
        node.value.value
        for package in ("accounts", "clubcore", "games", "moderation")
        for file in (ROOT / package).rglob("*.py")
        if "rule=" in (source := file.read_text())
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.keyword) and node.arg == "rule"
        if isinstance(node.value, ast.Constant)
    }
    assert named - REFUSALS.keys() == set(CLUB_RULES)


def test_the_examples_are_true_to_their_schemas():
    shapes = contract.openapi()["components"]["schemas"]
    shown = [(name, one) for name, shape in shapes.items() for one in shape.get("examples", ())]
    for name, example in shown:
        contract.check_shape(name, example)
    messages = [
        (channel, example["payload"])
        for channel, described in contract.asyncapi()["channels"].items()
        for message in described["messages"].values()
        for example in message.get("examples", ())
    ]
    for channel, message in messages:
        contract.check_message(channel, message)
    assert len(shown) > 4 < len(messages)


def test_the_sockets_document_names_the_server_that_gave_it(client, db):
    document = client.get("/api/asyncapi", headers={"Host": "cards.example:8000"}).json()
    server = document["servers"]["club"]
    assert (server["host"], server["protocol"]) == ("cards.example:8000", "ws")
    schemes = {one["$ref"].rpartition("/")[2] for one in server["security"]}
    assert schemes == document["components"]["securitySchemes"].keys()
