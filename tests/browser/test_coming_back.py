import json

import pytest
from playwright.sync_api import expect

from tests.support.at_table import Patience
from tests.support.thieves import open_setup

pytestmark = pytest.mark.browser

LOST_LINK = (
    "WebSocket|ERR_SOCKET_NOT_CONNECTED|ERR_CONNECTION|ERR_INTERNET_DISCONNECTED|ERR_EMPTY_RESPONSE"
)
BUSY = {"status": 503, "code": "unavailable", "rule": "busy", "detail": "busy", "retry_after": 1}


class Wire:
    """Stands between a page and its game's socket, and can lose what goes either way."""

    def __init__(self, page):
        self.carries_out = self.carries_in = True
        self.is_busy = False
        self.moves, self.answers = [], []
        page.route_web_socket("**/ws/v1/games/**", self._splice)

    def _splice(self, page_end):
        self.carries_out = self.carries_in = True
        self.page_end = page_end
        if self.is_busy:
            page_end.close(code=1013)
            return
        club_end = page_end.connect_to_server()

        def outward(text):
            if (message := json.loads(text))["type"] == "move":
                self.moves.append(message)
            if self.is_busy:
                page_end.send(json.dumps(BUSY | {"type": "error", "id": message.get("id")}))
            elif self.carries_out:
                club_end.send(text)

        def inward(text):
            self.answers.append(json.loads(text)["type"])
            if self.carries_in:
                page_end.send(text)

        page_end.on_message(outward)
        club_end.on_message(inward)


class Solo:
    def __init__(self, visit, site):
        self.player = site.guest()
        self.id = self.player.create("forty_thieves", setup=open_setup())["id"]
        self.visitor = visit(caller=self.player, site=site)
        self.page = self.visitor.page

    def open(self):
        self.board = Patience(self.visitor.go(f"/g/{self.id}"))
        self.draw()
        self.board.moved()  # So the socket is open.

    def draw(self):
        self.board.look()
        self.board.pile("s").click()

    @property
    def drawn(self):
        return 64 - self.player.game(self.id)["state"]["stock"]


def test_a_move_made_while_the_server_is_down_arrives_once_it_is_back(visit, start_club):
    club = start_club()
    solo = Solo(visit, club)
    solo.visitor.expect_errors(LOST_LINK)
    solo.open()

    club.kill()
    expect(solo.page.locator(".link-status")).to_contain_text("No connection")
    solo.draw()
    expect(solo.page.locator(".link-status")).to_contain_text("Your move is saved")
    club.start()

    solo.board.moved()
    expect(solo.page.locator(".link-status")).to_be_empty()
    assert solo.drawn == 2


@pytest.mark.parametrize("lost", ["carries_out", "carries_in"], ids=["move", "answer"])
def test_a_reload_sends_an_unanswered_move_again_and_it_is_made_once(visit, club, lost):
    solo = Solo(visit, club)
    wire = Wire(solo.page)
    solo.open()

    wire.moves.clear()
    setattr(wire, lost, False)
    solo.draw()
    expect(solo.page.locator(".link-status")).to_contain_text("Sending your move")
    solo.page.reload()
    solo.board.moved()
    solo.page.wait_for_function("() => !localStorage['cardclub.games'].includes('draw')")

    assert wire.moves[-1] == wire.moves[0] and len(wire.moves) >= 2
    assert solo.drawn == 2


def test_a_link_that_has_died_in_silence_is_noticed_and_what_was_missed_arrives(visit, club):
    solo = Solo(visit, club)
    solo.page.clock.install()
    wire = Wire(solo.page)
    solo.open()

    wire.carries_in = False
    solo.player.move(solo.id, "draw")
    solo.page.clock.run_for(19_000)

    solo.board.moved()
    assert wire.answers.count("hello") >= 2


def test_a_lost_network_is_told_and_mended(visit, club):
    solo = Solo(visit, club)
    solo.visitor.expect_errors(LOST_LINK)
    solo.open()

    solo.visitor.context.set_offline(True)
    expect(solo.page.locator(".link-status")).to_contain_text("No connection")
    solo.player.move(solo.id, "draw")
    solo.visitor.context.set_offline(False)

    solo.board.moved()
    expect(solo.page.locator(".link-status")).to_be_empty()


def refuse_as_busy(route):
    route.fulfill(status=503, json=BUSY, headers={"Retry-After": "1"})


def test_a_move_that_a_busy_club_puts_off_is_sent_again(visit, club):
    solo = Solo(visit, club)
    wire = Wire(solo.page)
    solo.open()

    wire.is_busy = True
    solo.draw()
    expect(solo.page.locator(".link-status")).to_contain_text("The club is busy")
    wire.is_busy = False

    solo.board.moved()
    expect(solo.page.locator(".link-status")).to_be_empty()
    assert solo.drawn == 2


def test_a_busy_club_is_no_outage_and_shuts_nobody_out(visit, club):
    solo = Solo(visit, club)
    solo.visitor.expect_errors("503")
    wire = Wire(solo.page)
    game = f"**/api/v1/games/{solo.id}"
    solo.page.route(game, refuse_as_busy, times=1)
    solo.open()

    solo.page.route(game, refuse_as_busy)
    wire.is_busy = True
    wire.page_end.close(code=1013)
    expect(solo.page.locator(".link-status")).to_contain_text("The club is busy")
    solo.draw()
    wire.is_busy = False

    solo.board.moved()
    assert solo.drawn == 2


def test_a_read_that_a_busy_club_refuses_is_asked_again(visit):
    visitor = visit()
    visitor.expect_errors("503")
    visitor.page.route("**/pages/club", refuse_as_busy, times=1)
    heading = visitor.go("/school/club").get_by_role("heading", level=1)
    expect(heading).to_have_text("How the club works")
