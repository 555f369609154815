"""What the conformance suite must know of each game. A new game adds a probe here.

`seen_after` is a second reading of what a person in that chair has seen. It works from the whole
events and never asks the engine, whose secrecy it checks.
"""

from itertools import product, takewhile

from games.engine.forty_thieves import deals
from games.engine.freecell import building
from games.engine.thousand import deck


class ThousandProbe:
    deck = deck.DECK

    def setup(self, rng, seats, options):
        """Scores close to the barrel and the dump truck, where the rare rules are."""
        scores = [0, 0, 0, -455, 455, 675, 800, 860, options["barrel_at"]]
        return {
            "scores": [rng.choice(scores) for _ in range(seats)],
            "bolts": [rng.randrange(3) for _ in range(seats)],
        }

    def choose(self, rng, legal):
        """A kind of move first, or the rare kinds would drown among the bids and discards."""
        words = sorted({move.split()[0] for move in legal})
        (word,) = rng.choices(words, [1 if word == "concede" else 6 for word in words])
        moves = [move for move in legal if move.startswith(word)]
        return rng.choice(moves[:2] if word in ("bid", "contract") else moves)

    def moves(self, rng):
        cards = [*self.deck, "2S"]
        points = [0, 95, 103, *range(100, 200, 5), *range(200, 600, 20)]
        return [
            *("pass", "dark", "look", "redeal", "concede", "claim", "take 1", "take 2", "take 3"),
            *map(" ".join, product(("bid", "contract"), map(str, points))),
            *map(" ".join, product(("play", "marry"), cards)),
            *(f"give {' '.join(rng.choices(cards, k=2))}" for _ in range(20)),
            *(f"discard {' '.join(deck.in_order(rng.choices(cards, k=3)))}" for _ in range(30)),
        ]

    def packs(self, view):
        talon = view["talon"] or [] if view["declarer"] is None else []
        for number, one in enumerate(view.get("talons", ()), start=1):
            talon = talon if number == view["taken"] else talon + one
        trick = [play["card"] for play in view["trick"]]
        piles = [*view["hands"], *(trick["cards"] for trick in view["tricks"]), talon, trick]
        return [[card for pile in (*piles, view["discard"] or []) for card in pile]]

    def seen_after(self, seen, event, config, seat):
        data, is_mover = event.data, event.seat == seat
        match event.type:
            case "cards_dealt":
                blind = seat is None or (data["blind"] and seat == data["opener"])
                return [] if blind else data["hands"][seat]
            case "hand_picked_up" | "dark_bid_made" if is_mover:
                return data["hand"]
            case "talon_taken":
                hidden = config.options["hide_talon_at_100"] and data["bid"] == 100
                return seen if hidden and not is_mover else seen + data["talon"]
            case "cards_given":
                return seen + [gift["card"] for gift in data["given"] if gift["seat"] == seat]
            case "redeal_claimed":
                return seen + data["cards"]
            case "card_played":
                return [*seen, data["card"]]
            case "round_scored":
                return seen + data["discard"] + data.get("untaken", [])
        return seen

    def of_this_deal(self, view):
        return view | {"last_trick": None, "last_round": None}

    def first_deal(self, steps):
        def is_same_deal(step):
            return step.move is None or all(event.type != "cards_dealt" for event in step.events)

        return list(takewhile(is_same_deal, steps))

    def hidden_places(self, cards, seen):
        return [place for place, card in enumerate(cards) if card not in seen]

    def same_story(self, events, others):
        return True

    def twin_move(self, move, legal):
        return move


class FortyThievesProbe:
    deck = deals.DECK

    def setup(self, rng, seats, options):
        return None

    def choose(self, rng, legal):
        return rng.choices(legal, [1 if move == "resign" else 100 for move in legal])[0]

    def moves(self, rng):
        columns = [f"t{number}" for number in range(10)]
        return ["draw", "undo", "resign", *map(">".join, product(["w", *columns], ["f", *columns]))]

    def packs(self, view):
        return [
            [
                card
                for pile in (*b["tableau"], *b["foundations"], b["waste"], b["stock_cards"])
                for card in pile
            ]
            for b in view["open_boards"]
        ]

    def seen_after(self, seen, event, config, seat):
        if config.seats == 1 and config.options["deal"] != "daily":
            seat = 0  # Anybody may watch this board.
        if seat is not None and event.type == "cards_dealt":
            return [card for column in event.data["tableau"] for card in column]
        if event.type == "card_drawn" and event.seat == seat:
            return [*seen, event.data["card"]]
        return seen

    def of_this_deal(self, view):
        return view

    def first_deal(self, steps):
        return steps

    def hidden_places(self, cards, seen):
        return list(range(len(seen), len(cards)))

    def same_story(self, events, others):
        """Autoplay on a hidden board changes its count of cards, which is public."""

        def story(events):
            return [(event.type, len(event.data.get("steps", ()))) for event in events]

        return story(events) == story(others)

    def twin_move(self, move, legal):
        return move


class FreeCellProbe(FortyThievesProbe):
    deck = building.DECK

    def choose(self, rng, legal):
        """Often back, or a board would be stuck within a few moves."""
        weights = [1 if move == "resign" else 400 if move == "undo" else 100 for move in legal]
        return rng.choices(legal, weights)[0]

    def moves(self, rng):
        places = [*(f"t{number}" for number in range(8)), *(f"c{number}" for number in range(4))]
        steps = list(product(places, ["f", *places]))
        # With no count, a move onto a column is whichever run fits, which `legal` lists with one.
        singles = [f"{a}>{b}" for a, b in steps if "c" in a or "t" not in b]
        return ["undo", "resign", *singles, *(f"{a}>{b}*{n}" for a, b in steps for n in (2, 3))]

    def packs(self, view):
        return [
            [
                card
                for pile in (*b["tableau"], *b["foundations"], b["cells"])
                for card in pile
                if card
            ]
            for b in view["open_boards"]
        ]

    def seen_after(self, seen, event, config, seat):
        if event.type == "cards_dealt" and (seat is not None or config.seats == 1):
            return [card for column in event.data["tableau"] for card in column]
        return seen

    def hidden_places(self, cards, seen):
        return [] if seen else list(range(len(cards)))

    def twin_move(self, move, legal):
        """Another deal has other moves, and a viewer who sees no card cannot tell them apart."""
        shifts = [other for other in legal if ">" in other and not other.endswith("f")]
        is_plain = ">" in move and not move.endswith("f")
        return shifts[0] if move not in legal and shifts and is_plain else move


PROBES = {
    "thousand": ThousandProbe(),
    "forty_thieves": FortyThievesProbe(),
    "freecell": FreeCellProbe(),
}
