"""Drives the page in headless Chromium."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from serving import PATIENCE, Server

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--hide-scrollbars",
         "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
PHONE = (360, 740)
DESKTOP = (1100, 760)


def find_program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise FileNotFoundError(f"{names[0]} is not on PATH. Install chromium and chromium-driver.")


class Page:
    """Each action returns once the page has finished drawing its result."""

    def __init__(self, driver: Any) -> None:
        self.driver = driver

    def emulate(self, size: tuple[int, int], theme: str = "light") -> None:
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-color-scheme", "value": theme},
            {"name": "prefers-reduced-motion", "value": "reduce"}]})

    def open(self, server: Server, address: str = "") -> None:
        self.driver.get("about:blank")
        self.driver.get(server.url + address)
        self.settle()

    def until(self, condition: Callable[[], object]) -> None:
        WebDriverWait(self.driver, PATIENCE, poll_frequency=0.02).until(lambda _: condition())

    def settle(self) -> None:
        self.until(lambda: self.run(
            "return document.querySelector('section:not([hidden])[aria-busy=false]')"))

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def find(self, selector: str) -> Any:
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector: str) -> str:
        return str(self.find(selector).text)

    def values(self, selector: str, attribute: str) -> list[str]:
        return list(self.run("return [...document.querySelectorAll(arguments[0])]"
                             ".map(node => node.getAttribute(arguments[1]))", selector, attribute))

    def words(self, selector: str) -> list[str]:
        """The words that a screen reader finds in the rows of tiles."""
        return self.values(selector + " .tiles", "aria-label")

    def click(self, selector: str) -> None:
        self.find(selector).click()
        self.settle()

    def press(self, *keys: str) -> None:
        """Types into whatever has the focus."""
        actions: Any = webdriver.ActionChains
        actions(self.driver).send_keys(*keys).perform()
        self.settle()

    def errors(self) -> list[str]:
        """What the console has logged since the last call, such as breaches of the policy."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["level"] == "SEVERE" and "status of 400" not in entry["message"]]


@contextmanager
def open_browser() -> Iterator[Page]:
    options: Any = webdriver.ChromeOptions()
    options.binary_location = find_program("chromium", "chromium-browser", "google-chrome")
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    driver = webdriver.Chrome(service=Service(find_program("chromedriver")), options=options)
    try:
        yield Page(driver)
    finally:
        driver.quit()
