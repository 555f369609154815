"""A person's hands at a table in the browser, and games that are short enough to play there."""

from playwright.sync_api import expect

from tests.support.callers import seated

# Seat 0 is on the barrel with a hand that takes every trick, so the game lasts one round.
LAST_ROUND = {
    "deals": [
        {
            "hands": [
                ["AH", "TH", "KH", "QH", "AS", "TS", "9C"],
                ["9S", "JS", "KC", "QC", "AD", "9H", "JC"],
                ["KS", "QS", "TC", "TD", "JD", "9D", "QD"],
            ],
            "talon": ["AC", "JH", "KD"],
        }
    ],
    "scores": [880, 455, -120],
    "bolts": [0, 1, 2],
}


def any_move(game_id, seats):
    """Makes the first legal move of the seat to act, over the API. Returns the game after it."""
    mover = seats[seats[0].game(game_id)["to_act"][0]]
    return mover.move(game_id, mover.game(game_id)["legal"][0])["game"]


def finished_thousand(people, **table):
    """`LAST_ROUND`, played out over the API."""
    game_id, seats = seated(people, setup=LAST_ROUND, pace="async", **table)
    for seat, move in ((0, "bid 100"), (1, "pass"), (2, "pass"), (0, "discard 9C KD JH")):
        seats[seat].move(game_id, move)
    while any_move(game_id, seats)["status"] == "playing":
        pass
    return game_id


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def click_card(page, card, state="playable"):
    """On its index, which is all that shows of a card in a crowded hand."""
    page.locator(f".hand .{state}[data-key='{card}']").click(position={"x": 10, "y": 30})


def press_until_focused(page, key, target):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {target}")


class Patience:
    """A solitaire's board, worked at the places where its cards are drawn."""

    _LOCATE = """place => {
        const pile = document.querySelector(`[data-place="${place}"]`);
        const spot = [...pile.querySelectorAll(".slot, .playing-card")].at(-1);
        const { x, y, width, height } = spot.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }"""

    def __init__(self, page):
        self.page = page
        self.moves = 0
        expect(page.locator(".piles.live")).to_be_visible()

    def spot(self, place):
        return self.page.evaluate(self._LOCATE, place)

    def pile(self, place):
        return self.page.locator(f"[data-place={place}]")

    def drag(self, source, target):
        self.page.mouse.move(*self.spot(source))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(target), steps=2)
        self.page.mouse.up()

    def swipe(self, source, target):
        touches = self.page.context.new_cdp_session(self.page)
        (x0, y0), (x1, y1) = self.spot(source), self.spot(target)
        path = [{"x": x0 + (x1 - x0) * n / 4, "y": y0 + (y1 - y0) * n / 4} for n in range(5)]
        touches.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": path[:1]})
        for point in path[1:]:
            touches.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
        touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def tap(self, *places):
        for spot in [self.spot(place) for place in places]:
            self.page.touchscreen.tap(*spot)

    def moved(self):
        """Waits for the club's answer to one more move."""
        self.moves += 1
        score = f".solitaire:not([aria-busy]) .score[data-moves='{self.moves}']"
        self.page.wait_for_selector(score, state="attached")

    def look(self):
        """Takes the moment that tells a second draw from a double tap."""
        self.page.wait_for_timeout(450)
