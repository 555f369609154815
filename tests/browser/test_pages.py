"""What every page promises."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from clubsite.web.urls import urlpatterns
from tests.support.callers import ok, seated
from tests.support.members import register

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"
# The pages of a game and of a tournament have tests of their own.
PAGES = [f"/{one.pattern}" for one in urlpatterns if str(one.pattern)[:2] not in ("g/", "t/")]
UPHOLD = """
from django.utils import timezone
from accounts.models import Player
from moderation import roles, verdicts
from moderation.measures import Measures
from moderation.models import Complaint

moderator = Player.objects.create_user({name!r})
roles.appoint(moderator, roles.MODERATOR)
case_id = Complaint.objects.get(id={complaint!r}).case_id
decision = verdicts.Decision({text!r}, Measures(warn=True), {text!r})
verdicts.decide(moderator, case_id, decision, timezone.now())
roles.appoint(moderator, roles.NONE)
"""


@pytest.fixture(scope="module")
def rivals(club):
    """Two members with the widest names, of markup. They have complained of each other."""
    people = [register(club.guest(), f"<b>{'Щ' * 21}{uuid4().hex[:6]}") for _ in range(2)]
    game_id, _ = seated(people, "forty_thieves", seats=2)
    for person in people:
        person.move(game_id, "resign")
    for person, other in (people, people[::-1]):
        grievance = {"game": game_id, "against": other.id, "reason": "name", "text": MARKUP}
        complaint = ok(person.post("/complaints", **grievance), 201)
    script = UPHOLD.format(name=uuid4().hex[:12], complaint=complaint["id"], text=MARKUP)
    club.manage("shell", "-c", script, check=True)
    seated(people, "forty_thieves", seats=2, pace="async")
    people[1].create(pace="async", min_authority=1, options={"preset": "classic"})
    return people


@pytest.mark.parametrize(
    "look",
    [{"phone": True, "locale": "ru", "color_scheme": "dark"}, {}],
    ids=["a dark phone in Russian", "a light desk in English"],
)
def test_every_page_is_accessible_fits_and_keeps_text_as_text(visit, rivals, look):
    visitor = visit(caller=rivals[0], **look)
    visitor.expect_errors("404.*/nowhere")
    for path in [*PAGES, "/nowhere"]:
        page = visitor.go(path.replace("<id:player_id>", rivals[1].id))
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        expect(page.locator("#account")).to_have_text(rivals[0].player["name"])
        expect(page.locator("main .empty", has_text="…")).to_have_count(0)
        visitor.check_page()
        expect(page.locator("[role=alert]:visible, main img, bdi b")).to_have_count(0)


def test_a_verdict_is_read_and_appealed_and_its_complainant_is_answered(visit, rivals):
    accused, complainant = (visit("/me/complaints", caller=rival).page for rival in rivals)
    expect(complainant.locator(".case")).to_contain_text(f"The moderator: {MARKUP}")
    verdict = accused.locator(".case", has_text="Authority −20")
    verdict.get_by_role("button", name="Appeal").click()
    accused.get_by_label("Why is the verdict wrong?").fill("<i>It is my name</i>")
    accused.get_by_role("button", name="Send").click()
    expect(verdict).to_contain_text("<i>It is my name</i>")
    expect(verdict).to_contain_text("A moderator will answer by")
    expect(verdict.get_by_role("button")).to_have_count(0)


def test_opening_the_notices_reads_them(visit, club):
    game_id, (first, second, _) = seated(club.guests(3), pace="async")
    first.move(game_id, "bid 100")
    page = visit("/school", caller=second).page
    expect(page.locator("#bell-count")).to_have_text("1")
    page.locator("#bell").click()
    expect(page.locator(".notice a")).to_have_attribute("href", f"/g/{game_id}")
    expect(page.locator("#bell-count")).to_be_hidden()
    assert ok(second.get("/me"))["unread"] == 0


def test_the_language_and_the_look_follow_the_browser_until_they_are_chosen(visit):
    visitor = visit("/", locale="ru", color_scheme="dark")
    page, root = visitor.page, visitor.page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    queen, ten = (page.locator(f'[data-card="{card}"]') for card in ("QH", "TH"))
    russian_queen, russian_ten = queen.inner_html(), ten.inner_html()
    page.get_by_role("button", name="Настройки").click()
    page.get_by_label("Светлая").check()
    page.get_by_label("Четыре цвета").check()
    page.get_by_label("English").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pull up a chair")
    expect(root).to_have_attribute("data-theme", "light")
    expect(root).to_have_attribute("data-deck", "four")
    assert queen.inner_html() != russian_queen  # Д has become Q.
    assert ten.inner_html() == russian_ten


def test_a_long_clock_promises_no_time_that_is_not_there(visit):
    read = """async (hours) => {
        const { clock } = await import(document.querySelector('[href$="/core/time.js"]').href);
        return hours.map((left) => clock(3600 * left));
    }"""
    shown = visit("/").page.evaluate(read, [0.5, 1.75, 23.99, 36, 65, 71.99])
    assert shown == ["30:00", "1 hour", "24 hours", "36 hours", "2 days", "3 days"]


def test_a_page_whose_script_does_not_arrive_says_so(visit):
    visitor = visit()
    visitor.expect_errors("ERR_FAILED")
    visitor.page.route("**/school/blocks.js", lambda route: route.abort())
    expect(visitor.go("/school/club").locator("#page-fault")).to_be_visible()


def test_a_page_whose_data_does_not_arrive_offers_another_try(visit):
    visitor = visit()
    visitor.expect_errors("502")
    visitor.page.route("**/pages/club", lambda route: route.fulfill(status=502), times=1)
    page = visitor.go("/school/club")
    expect(page.locator("#rules")).to_contain_text("The server answered with error 502")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("How the club works")


def test_the_browser_itself_refuses_to_turn_text_into_html(visit):
    visitor = visit("/sign-in")
    visitor.expect_errors("TrustedHTML")
    attempt = "() => { try { document.body.innerHTML = '<b>'; } catch (e) { return e.name; } }"
    assert visitor.page.evaluate(attempt) == "TypeError"


def test_the_checks_notice_a_faulty_page(visit):
    visitor = visit("/school")
    visitor.page.evaluate("console.error('on purpose'); document.body.style.width = '200vw'")
    with pytest.raises(AssertionError, match="scrolls sideways"):
        visitor.check_page()
    visitor.page.evaluate("document.body.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        visitor.check_page()
    assert len(visitor.faults) == 1
    visitor.expect_errors("on purpose")
