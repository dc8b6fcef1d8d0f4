"""Drives the page as a visitor would."""

import base64
import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from bidi import Session
from serving import TIMEOUT

DESKTOP = (1100, 760)
PHONE = (390, 720)
SMALL_PHONE = (320, 568)
# Samples of release 1.1's local storage. The keys omit the prefix that names the site's folder.
RELEASED = json.loads(Path(__file__).with_name("stored-1.1.json").read_text())
ENTER, TAB = "\ue007", "\ue004"

# Runs before the page's scripts. `rig` lets a test record, delay and fail requests, and set the
# clock. Tests also set the events' timestamps, so a double tap does not depend on machine speed.
RIG = """() => {
  const [realFetch, realNow] = [fetch, Date.now];
  const rig = window.rig = {asked: [], drop: false, held: null, status: 0, skew: 0, copied: "",
                            tapTime: 0};
  Object.defineProperty(Event.prototype, "timeStamp", {get: () => rig.tapTime});
  rig.release = () => [rig.held, rig.held = null][0].forEach((resume) => resume());
  window.fetch = async (address, options) => {
    rig.asked.push(String(address));
    if (rig.held) {
      await new Promise((resume, fail) => {
        rig.held.push(resume);
        options.signal.addEventListener("abort", fail);
      });
    }
    if (rig.status) return new Response("", {status: rig.status});
    if (rig.drop) throw new TypeError("The test dropped this request.");
    return realFetch(address, options);
  };
  Date.now = () => realNow() + rig.skew;
  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => { rig.copied = text; };
  addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective));
}"""

IS_SETTLED = """return document.querySelector("section:not([hidden])[aria-busy=false]") !== null &&
  ![...document.querySelectorAll("[aria-busy=true]")].some((node) => node.offsetParent) &&
  [document.querySelector("[aria-current=page]").hash, ""].includes(location.hash)"""


class Page:
    """A tab. Each action returns once the page has finished drawing its result."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.tab = session.send("browsingContext.create", type="tab")["context"]
        session.send("script.addPreloadScript", functionDeclaration=RIG, contexts=[self.tab])
        self.resize(DESKTOP)
        self.set_zone("UTC")

    def close(self) -> None:
        self.session.send("browsingContext.close", context=self.tab)

    def resize(self, size: tuple[int, int]) -> None:
        self.session.send("browsingContext.setViewport", context=self.tab,
                          viewport={"width": size[0], "height": size[1]})

    def set_zone(self, zone: str) -> None:
        self.session.send("emulation.setTimezoneOverride", contexts=[self.tab], timezone=zone)

    def leave(self) -> None:
        self.session.send("browsingContext.navigate", context=self.tab, url="about:blank",
                          wait="complete")

    def open(self, url: str) -> None:
        """Loads the page from scratch."""
        self.leave()
        self.session.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")
        self.settle()

    def reload(self) -> None:
        self.open(self.run("return location.href"))

    def go(self, address: str) -> None:
        """Follows a link within the page."""
        self.navigate("location.hash = arguments[0]", address)

    def back(self, steps: int = 1) -> None:
        self.navigate("history.go(arguments[0])", -steps)

    def navigate(self, script: str, argument: object) -> None:
        self.run(f"{script}; await new Promise((done) => addEventListener('hashchange', done))",
                 argument)
        self.settle()

    def set_clock(self, moment: str) -> None:
        """Also waits until the page, which polls the clock every second, has seen the change."""
        self.run("rig.skew += Date.parse(arguments[0]) - Date.now();"
                 "await new Promise((done) => setTimeout(done, 1100))", moment)

    def run(self, script: str, *arguments: object) -> Any:
        """Runs the body of an async function. The arguments and the result must be JSON."""
        call = f"(async function () {{ {script} }})(...{json.dumps(arguments)})"
        reply = self.session.send(
            "script.evaluate", expression=f"{call}.then((value) => JSON.stringify([value]))",
            target={"context": self.tab}, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])[0]

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            assert time.monotonic() < deadline, "The page stayed at:\n" + self.text("body")
            time.sleep(0.01)

    def across_reload(self, condition: Callable[[], object]) -> None:
        """Like until(), but ignores commands that fail because the page is reloading."""
        def holds() -> object:
            with suppress(AssertionError):
                return condition()
            return False
        self.until(holds)

    def settle(self) -> None:
        self.until(lambda: self.run(IS_SETTLED))

    def await_text(self, selector: str, phrase: str) -> None:
        self.until(lambda: phrase in self.text(selector))

    def each(self, selector: str, expression: str) -> list[Any]:
        """Evaluates a JavaScript expression of `node` for each matching element."""
        return list(self.run("return [...document.querySelectorAll(arguments[0])]"
                             f".map((node) => {expression})", selector))

    def text(self, selector: str) -> str:
        """The visible text of the matching elements."""
        return " ".join(self.each(selector, "node.checkVisibility() ? node.innerText : ''"))

    def values(self, selector: str, attribute: str) -> list[str]:
        return self.each(selector, f"node.getAttribute('{attribute}')")

    def words(self, selector: str) -> list[str]:
        """The words that a screen reader finds in the rows of tiles."""
        return self.values(selector + " .tiles", "aria-label")

    def marked(self, selector: str) -> str:
        """The changed letters, in order."""
        return "".join(self.each(selector + " span.changed", "node.textContent"))

    @property
    def address(self) -> str:
        return str(self.run("return location.hash"))

    def shows(self, selector: str) -> bool:
        return any(self.each(selector, "node.checkVisibility({opacityProperty: true})"))

    def has_on_screen(self, selector: str) -> bool:
        """Whether the element is fully in the window, and nothing covers its center."""
        return bool(self.run("""
            const node = document.querySelector(arguments[0]);
            const {left, top, right, bottom} = node.getBoundingClientRect();
            return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight &&
              node.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
            """, selector))

    def overflows(self) -> bool:
        return bool(self.run("return document.documentElement.scrollWidth > innerWidth"))

    def middle(self, selector: str) -> tuple[int, int]:
        """Scrolls the element into view, and returns its center in window coordinates."""
        x, y = self.run("""
            const node = document.querySelector(arguments[0]);
            node.scrollIntoView({block: "nearest"});
            const {x, y, width, height} = node.getBoundingClientRect();
            return [x + width / 2, y + height / 2];""", selector)
        return round(x), round(y)

    def act(self, kind: str, actions: list[dict[str, object]]) -> None:
        self.session.send("input.performActions", context=self.tab,
                          actions=[{"type": kind, "id": kind, "actions": actions}])

    def tap(self, point: tuple[int, int], milliseconds_later: int = 1000) -> None:
        """Does not wait for the page."""
        self.run("rig.tapTime += arguments[0]", milliseconds_later)
        self.act("pointer", [{"type": "pointerMove", "x": point[0], "y": point[1]},
                             {"type": "pointerDown", "button": 0},
                             {"type": "pointerUp", "button": 0}])

    def double_tap(self, selector: str) -> None:
        """The second tap lands on whatever the first has drawn."""
        point = self.middle(selector)
        for milliseconds_later in (1000, 150):
            self.tap(point, milliseconds_later)
            self.run("await new Promise(requestAnimationFrame)")
            self.settle()

    def click(self, selector: str) -> None:
        self.tap(self.middle(selector))
        self.settle()

    def type(self, *keys: str) -> None:
        """Types into whatever has the focus, and does not wait for the page."""
        self.act("key", [{"type": kind, "value": key}
                         for key in "".join(keys) for kind in ("keyDown", "keyUp")])

    def press(self, *keys: str) -> None:
        self.type(*keys)
        self.settle()

    def choose(self, selector: str) -> None:
        """Activates a control by keyboard, so that it cannot count as a double tap."""
        self.each(selector, "node.focus()")
        self.press(ENTER)

    def fill(self, selector: str, text: str) -> None:
        self.each(selector, "[node.focus(), node.select()]")
        self.type(text)

    def play(self, *words: str) -> None:
        for word in words:
            self.fill("#step", word)
            self.press(ENTER)
            assert self.words("#played")[-1] == word.lower(), self.text("main")

    def give_up(self) -> None:
        self.choose("#give-up")
        self.choose("#give-up")
        self.until(lambda: self.words("#afterword"))

    def ends(self) -> list[str]:
        return self.words("#played")[:1] + self.words("#goal")

    def restore(self, stored: dict[str, object]) -> None:
        """Replaces the site's local storage. The page reads it at the next load."""
        self.run("""localStorage.clear();
            for (const [name, value] of Object.entries(arguments[0])) {
              localStorage[`ladder ${location.pathname} ${name}`] = JSON.stringify(value);
            }""", stored)

    def record(self) -> list[int]:
        """The daily puzzles played and solved, the streak and the best streak."""
        self.until(lambda: self.shows("#afterword .totals"))
        return [int(figure) for figure in self.text("#afterword .totals dd").split()]

    def pick_file(self, selector: str, path: Path) -> None:
        [node] = self.session.send("browsingContext.locateNodes", context=self.tab,
                                   locator={"type": "css", "value": selector})["nodes"]
        self.session.send("input.setFiles", context=self.tab, files=[str(path)],
                          element={"sharedId": node["sharedId"]})

    def picture(self, whole: bool = False) -> bytes:
        return base64.b64decode(self.session.send(
            "browsingContext.captureScreenshot", context=self.tab,
            origin="document" if whole else "viewport")["data"])

    def errors(self) -> list[str]:
        """The console errors since the last call, including content security policy violations."""
        events, self.session.events = self.session.events, []
        return [event["text"] for event in events if event.get("level") == "error"]
