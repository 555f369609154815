"""Counts one player's taps in the same games of Thousand, on this tree and on an earlier commit.

python -m benchmarks.taps --beside 66207eb

Three `club` bots play each game first. Then a phone in Chromium makes seat 0's moves again by the
shortest way that its page offers, with one tap to a card, and the API makes the others'.
"""

import argparse
import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.arena_table import RULES, Turn, turns
from games.bots.protocol import Sight
from games.bots.thousand import ThousandBots
from games.engine.events import Json
from games.engine.options import resolve
from games.engine.protocol import Config
from tests.support.browser import Visitor
from tests.support.callers import Caller, seated
from tests.support.club import Club
from tests.support.data import ROOT
from tests.support.released import check_out
from tests.support.waiting import eventually

BOTS = ThousandBots()
# A page that takes itself for hidden leaves no trick up to be read.
_NO_PAUSES = "Object.defineProperty(document, 'hidden', { value: true })"


class Script(NamedTuple):
    deals: list[Json]
    turns: list[Turn]


def script_of(seed: int) -> Script:
    def player(sight: Sight) -> str:
        if sight.seat == 0 and "claim" in sight.legal and len(sight.view["hand"]) > 1:
            return "claim"
        legal = [move for move in sight.legal if move != "claim"]
        return BOTS.move(sight._replace(legal=legal), "club")

    config = Config(3, resolve(RULES.options, RULES.presets, {"claim": True}))
    played = list(turns(config, seed, [player] * 3))
    firsts = {turn.before.deal.number: turn.before for turn in reversed(played)}
    dealt = [firsts[number] for number in sorted(firsts)]
    return Script([{"hands": one.hands, "talon": one.deal.talon} for one in dealt], played)


def moves_of(script: Script, may_claim: bool) -> Iterator[tuple[int, str]]:
    for turn in script.turns:
        if turn.move == "claim" and not may_claim:
            cards = (event for event in turn.events if event.type == "card_played")
            yield from ((event.seat, f"play {event.data['card']}") for event in cards)
        else:
            yield turn.sight.seat, turn.move


class Thumb:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.taps: Counter[str] = Counter()

    def make(self, move: str) -> None:
        verb, *rest = move.split()
        self.page.wait_for_selector(".my-turn")
        if verb in ("bid", "contract"):
            self._name(verb, rest[0])
        elif verb == "discard":
            for card in rest:
                self._tap_card(card, "discard")
            self._tap(self._key(verb), "discard")
        elif verb in ("play", "marry"):
            asks = self.page.locator(f".hand .marriage[data-key='{rest[0]}']").count()
            self._tap_card(rest[0], "cards")
            if asks:
                self._tap(self._key(verb), "cards")
        else:
            self._tap(self._key(verb), "bids" if verb == "pass" else "other")
            if verb == "concede":
                self._tap(self.page.locator("dialog [value=yes]"), "other")

    def accept_forced_moves(self) -> bool:
        self.page.wait_for_selector(".my-turn")
        if not self._key("forced").count():
            return False
        self._tap(self._key("forced"), "other")
        self._tap(self.page.locator("dialog .primary"), "other")
        return True

    def _name(self, verb: str, amount: str) -> None:
        """By a row of sums with more behind it, or by a dial."""
        if self._key("most").count():
            least, most = (int(self._key(key).inner_text().split()[-1]) for key in (verb, "most"))
            if most - int(amount) + 5 < int(amount) - least:
                self._tap(self._key("most"), "bids")
        while (shown := int(self._key(verb).inner_text().split()[-1])) != int(amount):
            if self._key(amount).count():
                return self._tap(self._key(amount), "bids")
            self._tap(self._key("more" if shown < int(amount) else "less"), "bids")
        return self._tap(self._key(verb), "bids")

    def _key(self, key: str) -> Locator:
        return self.page.locator(f".controls [data-key='{key}']")

    def _tap_card(self, card: str, purpose: str) -> None:
        self.page.locator(f".hand .playable[data-key='{card}']").click(position={"x": 10, "y": 30})
        self.taps[purpose] += 1

    def _tap(self, target: Locator, purpose: str) -> None:
        target.click()
        self.taps[purpose] += 1


def count_taps(browser: Browser, club: Club, script: Script) -> Counter[str]:
    people = club.guests(3)
    offered = people[0].get("/options").json()["results"][0]["options"]
    may_claim = any(option["name"] == "claim" for option in offered)
    options = {"claim": True} if may_claim else {}
    game_id, _ = seated(people, setup={"deals": script.deals}, options=options, pace="live")
    visitor = Visitor(browser, club, people[0], phone=True)
    visitor.context.add_init_script(_NO_PAUSES)
    thumb = Thumb(visitor.go(f"/g/{game_id}"))
    for seat, move in moves_of(script, may_claim):
        if seat:
            people[seat].move(game_id, move)
            continue
        game = people[0].game(game_id)
        if not game.get("forced_move") and not thumb.accept_forced_moves():
            thumb.make(move)
        _wait_for_move(people[0], game)
    scores = [standing.score for standing in script.turns[-1].after.match.standings]
    assert people[0].game(game_id)["result"]["scores"] == scores, "it was not the same game"
    visitor.context.close()
    return thumb.taps


def _wait_for_move(player: Caller, game: Json) -> None:
    def has_moved() -> bool:
        return any("by" in event for event in player.events(game["id"], game["seq"]))

    eventually(has_moved, what="seat 0's move")


def measure(browser: Browser, source: Path, scripts: list[Script]) -> Counter[str]:
    with TemporaryDirectory() as folder:
        club = Club(Path(folder), CLUB_LIVE_WINDOW_SECONDS=3_600)
        club.program, club.checks_contract = [sys.executable, str(source / "manage.py")], False
        with club:
            return sum((count_taps(browser, club, script) for script in scripts), Counter())


def main() -> None:
    parser = argparse.ArgumentParser(description="Count a player's taps in games of Thousand.")
    parser.add_argument("--beside", metavar="COMMIT", help="count them there too")
    parser.add_argument("--games", type=int, default=1)
    arguments = parser.parse_args()
    scripts = [script_of(seed) for seed in range(arguments.games)]
    print(f"{sum(len(script.deals) for script in scripts)} deals in {len(scripts)} games")
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=chromium)
        sources = {"this tree": ROOT}
        if arguments.beside:
            sources[arguments.beside] = check_out(arguments.beside, Path(folder))
        for name, source in sources.items():
            taps = measure(browser, source, scripts)
            print(f"{name}: {taps.total()} taps, {dict(taps.most_common())}", flush=True)


if __name__ == "__main__":
    main()
