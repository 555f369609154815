"""WebKit and Firefox, driven by Selenium with the drivers that are on `PATH`."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.data import need

PATIENCE_SECONDS = 30
# Selenium starts its downloader only for a driver that has no path. These would disarm it too.
NO_DOWNLOADS = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def _program(name: str, source: str) -> str:
    path = shutil.which(name)
    need(path, f"there is no `{name}` on PATH; it comes with {source}")
    return str(path)


@contextmanager
def _display() -> Iterator[str]:
    """An X server, on the first free display."""
    command = [_program("Xvfb", "Debian's xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(home: Path) -> Iterator[WebDriver]:
    driver = _program("WebKitWebDriver", "Debian's webkit2gtk-driver")
    with _display() as display:
        environment = os.environ | {"HOME": str(home), "DISPLAY": display, "LANG": "C.UTF-8"}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # There is no graphics card.
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


@contextmanager
def firefox(home: Path) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "Debian's firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # So it calls none of its own services.
    driver = _program("geckodriver", "conda-forge's geckodriver")
    service = webdriver.FirefoxService(driver, env=os.environ | {"HOME": str(home)})
    with webdriver.Firefox(options, service) as browser:
        yield browser


class Window:
    """Waits for what it is asked to find, as Playwright does."""

    def __init__(self, browser: WebDriver, site_url: str) -> None:
        self.browser, self._site_url = browser, site_url
        # WebKit's has no limit, and a driver that hangs would hold up the whole suite.
        browser.command_executor.client_config.timeout = 2 * PATIENCE_SECONDS
        self._wait = WebDriverWait(
            browser, PATIENCE_SECONDS, 0.05, [StaleElementReferenceException]
        )

    def go(self, path: str) -> None:
        self.browser.get(self._site_url + path)

    def find(self, selector: str, text: str = "") -> WebElement:
        def shown(browser: WebDriver) -> WebElement | None:
            found = browser.find_elements(By.CSS_SELECTOR, selector)
            return next((one for one in found if one.is_displayed() and text in one.text), None)

        return self._wait.until(shown, f"no {selector} says {text!r}")

    def click(self, selector: str, text: str = "") -> None:
        self._wait.until(lambda _: self.find(selector, text).click() or True)

    def drag(self, source: str, target: str) -> None:
        hand = webdriver.ActionChains(self.browser, duration=50)
        hand.click_and_hold(self.find(source)).move_by_offset(10, -10)
        hand.move_to_element(self.find(target)).release().perform()

    def check_page(self) -> None:
        """No uncaught error, and no sideways scroll."""
        fault = self.browser.find_element(By.ID, "page-fault")
        assert not fault.is_displayed(), fault.text
        overhang = (
            "const root = document.documentElement; return root.scrollWidth - root.clientWidth"
        )
        assert self.browser.execute_script(overhang) == 0
