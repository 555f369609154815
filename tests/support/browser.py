"""A person at a real browser."""

import json
import re

from playwright.sync_api import expect

from tests.support.data import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
PATIENCE_MS = 30_000
DESK = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

_RUN_AXE = """async () => {
    const options = { resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, impact, nodes }) =>
        nodes.map((node) => ({ id, impact, html: node.html, why: node.failureSummary })));
}"""


class Visitor:
    """`caller` signs the browser in as that player. Other options are a Playwright context's."""

    def __init__(self, browser, site, caller=None, phone=False, **options):
        defaults = {"base_url": site.url, "locale": "en-GB", "reduced_motion": "reduce"}
        defaults["service_workers"] = "block"  # One would answer in place of `page.route`.
        self.context = browser.new_context(**defaults | (PHONE if phone else DESK) | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._on_console)  # Breaches of the CSP are reported there too.
        self.context.on("weberror", lambda event: self._errors.append(event.error.stack))
        self._errors, self._expected = [], []
        self.page = self.context.new_page()
        if caller:
            assert self.context.request.post("/api/v1/session", headers=caller.headers).ok

    def go(self, path):
        self.page.goto(path)
        return self.page

    def expect_errors(self, pattern):
        """Chromium logs every refused request and lost socket, also those that a test is about."""
        self._expected.append(re.compile(pattern))

    @property
    def faults(self):
        return [text for text in self._errors if not any(p.search(text) for p in self._expected)]

    def check_page(self):
        """Nothing serious from axe-core, and no sideways scroll."""
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = [v for v in self.page.evaluate(_RUN_AXE) if v["impact"] in ("serious", "critical")]
        assert not found, f"{self.page.url}: {json.dumps(found, indent=1, ensure_ascii=False)}"
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"{self.page.url} scrolls sideways"

    def _on_console(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} at {message.location['url']}")
