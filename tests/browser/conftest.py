import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import AXE, PATIENCE_MS, Visitor
from tests.support.data import need


@pytest.fixture(scope="package")
def chromium():
    """Not for the whole session: Playwright's event loop would make Django refuse the ORM."""
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
    )  # The first is the lightest.
    executable = next(filter(None, map(shutil.which, names)), None)
    need(executable, "there is no `chromium` on PATH")
    need(AXE.exists(), "axe-core is not installed: run `npm ci`")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, club):
    """Opens a browser profile of its own. The test fails if its console shows an error."""
    visitors = []

    def open_profile(path=None, *, site=club, **options):
        visitors.append(Visitor(chromium, site, **options))
        if path:
            visitors[-1].go(path)
        return visitors[-1]

    yield open_profile
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.context.close()
    assert faults == []
