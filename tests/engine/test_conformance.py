"""What holds for every game of the registry, under random options, seats and moves."""

import json
import random
import re
from collections import Counter
from functools import cache, reduce
from typing import NamedTuple

import orjson
import pytest

from games.engine.events import Event
from games.engine.options import resolve
from games.engine.protocol import Config, Viewer
from games.engine.refusals import IllegalMove, Invalid
from games.engine.registry import RULES
from games.engine.shuffle import Shuffler
from games.kinds.refusals import explain
from games.kinds.registry import KINDS
from tests.support.probes import PROBES

GAMES = 40
MOVES = 90
CARD = re.compile(r"\b[A2-9TJQK][SCDH]\b")

pytestmark = pytest.mark.parametrize("kind", RULES)


class Step(NamedTuple):
    seat: int | None  # With `move`, None for the first deal.
    move: str | None
    events: list
    states: list  # After each event.


class Playout(NamedTuple):
    config: Config
    shuffler: Shuffler
    steps: list

    @property
    def viewers(self):
        return [None, *range(self.config.seats)]

    @property
    def positions(self):
        return [step.states[-1] for step in self.steps]

    @property
    def moments(self):
        return [pair for step in self.steps for pair in zip(step.events, step.states, strict=True)]


def step_of(rules, state, seat, move, shuffler):
    events = rules.decide(state, seat, move, shuffler) if move else rules.begin(state, shuffler)
    return Step(seat, move, events, [state := rules.evolve(state, event) for event in events])


def play_out(kind, number, most_moves):
    rules, probe, rng = RULES[kind], PROBES[kind], random.Random(f"{kind} {number}")
    seats = rng.choice(rules.seat_counts)
    options = {option.name: rng.choice(option.values) for option in rules.options}
    setup = probe.setup(rng, seats, options)
    config = Config(seats, options, setup and rules.read_setup(setup, seats, options))
    shuffler = Shuffler(rng.randbytes(32).hex())
    steps = [step_of(rules, rules.initial(config), None, None, shuffler)]
    while len(steps) <= most_moves and not rules.outcome(state := steps[-1].states[-1]):
        seat = rng.choice(rules.to_act(state))
        move = probe.choose(rng, rules.legal(state, seat))
        steps.append(step_of(rules, state, seat, move, shuffler))
    return Playout(config, shuffler, steps)


@cache
def playouts(kind):
    return [play_out(kind, number, MOVES) for number in range(GAMES)]


def cards_in(data):
    return set(CARD.findall(orjson.dumps(data).decode()))


def assert_worded(refusal):
    phrase = explain(refusal)
    assert re.search("[a-z]", phrase.en)
    assert re.search("[а-я]", phrase.ru)


def test_cards_are_conserved(kind):
    probe = PROBES[kind]
    deck = Counter(probe.deck)
    for playout in playouts(kind):
        for state in playout.positions:
            for cards in probe.packs(RULES[kind].view(state, Viewer(None, sees_all=True))):
                assert Counter(cards) == deck


def test_each_legal_move_is_accepted_and_every_other_is_refused_with_its_rule(kind):
    rules, rng, refusals = RULES[kind], random.Random(1), {}
    for playout in playouts(kind):
        for state in rng.sample(playout.positions, len(playout.positions) // 3):
            for seat in rules.to_act(state):
                legal = rules.legal(state, seat)
                assert len(set(legal)) == len(legal)
                for move in legal:
                    assert rules.read_move(move) == move
                    assert rules.decide(state, seat, move, playout.shuffler)[0].seat == seat
                for move in set(PROBES[kind].moves(rng)) - set(legal):
                    try:
                        rules.decide(state, seat, move, playout.shuffler)
                    except IllegalMove as refusal:
                        refusals[refusal.rule] = refusal
                    else:
                        pytest.fail(f"{move} is accepted, and is not among {legal}")
    assert len(refusals) > 5
    for refusal in refusals.values():
        assert_worded(refusal)


@pytest.mark.parametrize("text", ["", " ", "hello", "\x00", "{}", "9" * 5000, "\ud800"], ids=len)
def test_text_that_is_no_move_is_invalid(kind, text):
    with pytest.raises(Invalid) as refused:
        RULES[kind].read_move(text)
    assert_worded(refused.value)


def test_somebody_can_act_exactly_until_the_game_is_over(kind):
    rules = RULES[kind]
    whole_games = [play_out(kind, f"whole {number}", 20_000) for number in range(4)]
    assert all(rules.outcome(playout.positions[-1]) for playout in whole_games)
    for playout in playouts(kind) + whole_games:
        assert not rules.to_act(rules.initial(playout.config))
        for state in playout.positions:
            can_act = [seat for seat in range(playout.config.seats) if rules.legal(state, seat)]
            assert can_act == sorted(rules.to_act(state))
            assert bool(can_act) == (rules.outcome(state) is None)


def test_replaying_the_stored_events_gives_the_live_state(kind):
    rules = RULES[kind]
    for playout in playouts(kind):
        events = [event for event, _ in playout.moments]
        stored = [Event(*fields) for fields in json.loads(json.dumps(events))]
        config = Config(*json.loads(json.dumps(playout.config)))
        assert stored == events
        assert reduce(rules.evolve, stored, rules.initial(config)) == playout.positions[-1]


def test_a_state_can_be_read_before_the_deal_and_after_every_event(kind):
    rules = RULES[kind]
    for playout in playouts(kind)[:10]:
        for state in [rules.initial(playout.config), *(state for _, state in playout.moments)]:
            assert set(rules.standing(state)["winners"]) <= set(range(playout.config.seats))
            assert isinstance(rules.is_closing(state), bool)
            for seat in playout.viewers:
                open_view = rules.view(state, Viewer(seat, sees_all=True))
                assert cards_in(rules.view(state, Viewer(seat))) <= cards_in(open_view)


def test_no_view_or_event_names_a_card_that_the_viewer_has_not_seen(kind):
    rules, probe = RULES[kind], PROBES[kind]
    for playout in playouts(kind):
        for seat in playout.viewers:
            seen = []
            for event, state in playout.moments:
                seen = probe.seen_after(seen, event, playout.config, seat)
                assert cards_in(rules.redact(playout.config, event, seat)) <= set(seen)
                assert cards_in(probe.of_this_deal(rules.view(state, Viewer(seat)))) <= set(seen)


class Stacked(NamedTuple):
    """A shuffler that lays the deck as it is told."""

    cards: list

    def shuffled(self, items, number):
        return self.cards


def received(rules, config, step, seat):
    told = [
        (event.type, event.seat, rules.redact(config, event, seat), rules.view(state, Viewer(seat)))
        for event, state in zip(step.events, step.states, strict=True)
    ]
    legal = [] if seat is None else rules.legal(step.states[-1], seat)
    return orjson.dumps([told, legal, rules.to_act(step.states[-1])])


def twin_steps(kind, playout, steps, seat, rng):
    """The same moves on a deal whose unseen cards have changed places, while they stay legal."""
    rules, probe, seen = RULES[kind], PROBES[kind], []
    for event in (event for step in steps for event in step.events):
        seen = probe.seen_after(seen, event, playout.config, seat)
    cards = playout.shuffler.shuffled(probe.deck, 1)
    hidden = probe.hidden_places(cards, seen)
    moved = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    stacked = Stacked([cards[moved.get(place, place)] for place in range(len(cards))])
    stand_ins = dict(zip(cards, stacked.cards, strict=True))
    twin = step_of(rules, rules.initial(playout.config), None, None, stacked)
    yield twin
    for step in steps[1:]:
        move = rules.read_move(CARD.sub(lambda card: stand_ins[card[0]], step.move))
        legal = rules.legal(twin.states[-1], step.seat)
        if (move := probe.twin_move(move, legal)) not in legal:
            return
        twin = step_of(rules, twin.states[-1], step.seat, move, stacked)
        yield twin


def test_games_that_differ_only_in_hidden_cards_give_a_viewer_the_same_bytes(kind):
    rules, rng, compared = RULES[kind], random.Random(2), 0
    for playout in playouts(kind):
        first_deal = PROBES[kind].first_deal(playout.steps)
        for seat in playout.viewers * 4:
            steps = first_deal[: rng.randint(1, len(first_deal))]
            for step, twin in zip(steps, twin_steps(kind, playout, steps, seat, rng), strict=False):
                if not PROBES[kind].same_story(step.events, twin.events):
                    break
                config = playout.config
                assert received(rules, config, twin, seat) == received(rules, config, step, seat)
                compared += step.states != twin.states
    assert compared > 1000


def test_every_option_value_and_preset_is_worded_in_both_languages(kind):
    rules, words = RULES[kind], KINDS[kind]
    assert words.options.keys() == {option.name for option in rules.options}
    assert words.presets.keys() == rules.presets.keys()
    phrases = [words.title, *words.presets.values(), *words.refusals.values()]
    for option in rules.options:
        title, values = words.options[option.name]
        assert list(values) == list(option.values)
        phrases += [title, *values.values()]
    for phrase in phrases:
        assert re.search("[а-я]", phrase.ru)
        assert not re.search("[а-я]", phrase.en)
        assert set(re.findall(r"{\w+}", phrase.en)) == set(re.findall(r"{\w+}", phrase.ru))


def test_a_game_stored_before_an_option_existed_plays_by_its_default(kind):
    rules, shuffler, rng = RULES[kind], Shuffler("00" * 32), random.Random(3)
    defaults = resolve(rules.options, rules.presets, {})
    old, new = (rules.initial(Config(rules.seat_counts[0], given)) for given in ({}, defaults))
    seat = move = None
    for _ in range(MOVES):
        steps = [step_of(rules, state, seat, move, shuffler) for state in (old, new)]
        assert steps[0].events == steps[1].events
        old, new = (step.states[-1] for step in steps)
        if rules.outcome(new):
            break
        seat = rules.to_act(new)[0]
        move = PROBES[kind].choose(rng, rules.legal(old, seat))
