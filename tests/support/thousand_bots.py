"""Positions for the tests of Thousand's bots, all reached through the real engine."""

import random
from functools import partial
from itertools import takewhile

from benchmarks.arena_table import RULES, evolved, shuffler_of, turns
from games.bots.thousand import ThousandBots
from games.engine.protocol import Config
from games.engine.thousand.deck import DECK, in_order

BOTS = ThousandBots()


def bot(level):
    return partial(BOTS.move, level=level)


def at_random(seed):
    """Any legal move, but giving up, and the wildest bids, come seldom."""
    luck = random.Random(seed)

    def player(sight):
        tame = [move for move in sight.legal if move not in ("concede", "redeal")]
        if sight.view["phase"] in ("auction", "contract"):
            tame = tame[:2]
        return luck.choice(sight.legal if luck.random() < 0.1 else tame)

    return player


def random_config(seed, scores=(0,), seats=None):
    luck = random.Random(seed)
    options = {option.name: luck.choice(option.values) for option in RULES.options}
    if options["concede"] == "free":
        options["rounds"] = 0  # The two are refused together.
    if not options["rounds"]:
        options["deal"] = "random"  # Duplicate needs a set number of rounds.
    seats = seats or luck.choice(RULES.seat_counts)
    return Config(seats, options, {"scores": [luck.choice(scores) for _ in range(seats)]})


def first_rounds(config, seed, player, rounds=1):
    game = turns(config, seed, [player] * config.seats)
    return list(takewhile(lambda turn: turn.before.deal.round <= rounds, game))


def dealt(first_hand, talon="", second_hand="", options=None, **sheet):
    """A game whose first deal has these cards. The rest are spread evenly over what is left."""
    piles = [cards.split() for cards in (first_hand, second_hand, "", talon)]
    rest = [card for card in DECK if not any(card in pile for pile in piles)]
    for card in rest:
        room = [pile for pile, size in zip(piles, (7, 7, 7, 3), strict=True) if len(pile) < size]
        min(room, key=len).append(card)
    return Config(3, options or {}, {"deals": [{"hands": piles[:3], "talon": piles[3]}], **sheet})


def played(config, *moves):
    """The state and the log after these moves, each marked as a player's own."""
    shuffler, state = shuffler_of(0), RULES.initial(config)
    log = RULES.begin(state, shuffler)
    state = evolved(state, log)
    for move in moves:
        first, *rest = RULES.decide(state, state.turn, move, shuffler)
        log += [first._replace(move=move, by="player", seq=len(log)), *rest]
        state = evolved(state, [first, *rest])
    return state, log


def with_hidden_cards_swapped(state, seat):
    """The other two players exchange a card that this seat has not seen.

    For two, the rival exchanges one with a talon that is still face down.
    """
    seen = {*state.deal.talon, *(card for _, card in state.declaration.given)}
    if state.deal.talons:
        (rival,), talons = {0, 1} - {seat}, state.deal.talons
        hidden = [card for card in state.hands[rival] if card not in seen]
        if not hidden:
            return None
        lying = (state.deal.untaken or talons[0])[0]
        swap = {hidden[-1]: lying, lying: hidden[-1]}
        deal = state.deal._replace(talons=_swapped(talons, swap))
        return state._replace(hands=_swapped(state.hands, swap), deal=deal)
    one, other = (s for s in range(len(state.hands)) if s not in (seat, state.deal.dealer))
    hands = list(state.hands)
    hidden = [[card for card in hands[s] if card not in seen] for s in (one, other)]
    if not all(hidden):
        return None
    swap = {hidden[0][0]: hidden[1][-1], hidden[1][-1]: hidden[0][0]}
    return state._replace(hands=_swapped(hands, swap))


def _swapped(piles, swap):
    return tuple(in_order(swap.get(card, card) for card in pile) for pile in piles)
