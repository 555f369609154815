import re

import pytest
from playwright.sync_api import expect

from games.engine.thousand.deck import CARD_WORTH

pytestmark = pytest.mark.browser


def test_a_guest_goes_through_the_four_steps_of_the_school(visit):
    pupil = visit("/school", phone=True)
    page = pupil.page

    page.get_by_role("link", name="Read", exact=True).click()
    expect(page.get_by_text("The ten beats the king!")).to_be_visible()
    for read, button in enumerate(page.get_by_role("button", name="Got it").all(), 1):
        button.click()
        expect(page.get_by_role("img", name="read", exact=True)).to_have_count(read)

    page.get_by_role("link", name="Next step").click()
    count_a_trick(page, mistake=0)
    expect(page.locator("#verdict")).to_contain_text("Right:")
    page.keyboard.press("Enter")
    count_a_trick(page, mistake=1)
    expect(page.locator("#verdict")).to_contain_text(re.compile(r"Not \d+, but \d+"))
    expect(page.locator("#tally")).to_have_text("Right: 1 · Attempts: 2")
    pupil.check_page()

    pupil.go("/school/quiz").get_by_role("button", name="Start").click()
    score = 0
    for number in range(1, 11):
        if number == 5:
            page.reload()
        score += answer_a_question(page, number)
        if number == 1:
            pupil.check_page()
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=f"{score} of 10")).to_be_focused()
    expect(page.locator('#quiz a[href^="/school/thousand#"]')).to_have_count(10 - score)

    page.get_by_role("button", name="a whole game").click()
    expect(page).to_have_url(re.compile("/g/"))
    steps = pupil.go("/school").locator(".step")
    expect(steps).to_contain_text(
        ["10 of 10 read", "1 right of 2", f"best: {score} of 10", "under way"]
    )


def test_a_link_to_a_section_of_the_rules_opens_at_that_section(visit):
    expect(visit("/school/thousand#barrel").page.locator("#barrel h2")).to_be_in_viewport()


def count_a_trick(page, mistake):
    answer = page.get_by_label("What is this trick worth?")
    expect(answer).to_be_visible()
    cards = page.locator(".laid-out [data-card]").all()
    answer.fill(str(sum(CARD_WORTH[card.get_attribute("data-card")] for card in cards) + mistake))
    answer.press("Enter")


def answer_a_question(page, number):
    """Picks the first choice. True if that was right."""
    expect(page.locator("#position")).to_have_text(f"{number} of 10")
    page.locator(".choice").first.click()
    expect(page.locator(".choice.right")).to_have_count(1)
    return page.locator("#verdict").inner_text().startswith("Right.")
