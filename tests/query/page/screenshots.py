"""Takes screenshots of the page, with the games dictionary.

    screenshots.py            retakes docs/images/page.png
    screenshots.py FOLDER     takes each view, at three sizes, in light and dark
"""

import io
import itertools
import sys
from pathlib import Path

from PIL import Image

from bidi import open_browser
from browser import DESKTOP, PHONE, SMALL_PHONE, Page
from serving import Server

README_PICTURE = Path(__file__).resolve().parents[3] / "docs/images/page.png"
SIZES = {"desktop": DESKTOP, "phone": PHONE, "small": SMALL_PHONE}
VIEWS = {
    "solve": "#solve?from=wood&to=fire&words=common",
    "avoid": "#solve?from=work&to=play&avoid=pork&words=common",
    "typo": "#solve?from=cold&to=wqrm",
    "none": "#solve?from=cold&to=xyzq",
    "play": "#play?from=cold&to=warm&date=2027-01-31",
    "won": "#play?from=cold&to=warm&level=easy",
    "explore": "#explore?word=cold",
}
STEPS = {"play": ["cord", "card"], "won": ["cord", "card", "ward", "warm"]}


def take(page: Page, server: Server, view: str, path: Path) -> None:
    page.open(server.url + VIEWS[view])
    page.play(*STEPS.get(view, []))
    page.until(lambda: "Measuring" not in page.text("main"))
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = Image.open(io.BytesIO(page.picture(whole=True)))
    page.run("localStorage.clear()")
    picture.convert("RGB").quantize(256).save(path, optimize=True)


def main() -> None:
    with Server("-d", "games") as server:
        if len(sys.argv) == 1:
            with open_browser("chromium") as session:
                return take(Page(session), server, "solve", README_PICTURE)
        for theme in ("light", "dark"):
            with open_browser("chromium", dark=theme == "dark") as session:
                page = Page(session)
                for view, size in itertools.product(VIEWS, SIZES):
                    page.resize(SIZES[size])
                    take(page, server, view, Path(sys.argv[1]) / f"{view}-{size}-{theme}.png")


if __name__ == "__main__":
    main()
