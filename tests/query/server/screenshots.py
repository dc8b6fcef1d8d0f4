"""Takes pictures of the page, on the bundled list.

    screenshots.py            retakes docs/images/page.png
    screenshots.py FOLDER     takes each view, on a phone and a desktop, in light and dark
"""

import itertools
import sys
from pathlib import Path

from PIL import Image

from browser import DESKTOP, PHONE, Page, open_browser
from serving import Server

README_PICTURE = Path(__file__).resolve().parents[3] / "docs/images/page.png"
VIEWS = {
    "solve": "#solve?from=head&to=tail",
    "avoid": "#solve?from=work&to=play&avoid=pork&words=common",
    "none": "#solve?from=cold&to=xyzq",
    "play": "#play?from=cold&to=warm&date=2027-01-31&step=cord&step=card",
    "won": "#play?from=cold&to=warm&level=easy&step=cord&step=card&step=ward&step=warm",
    "explore": "#explore?word=cold",
}


def take_whole(page: Page, size: tuple[int, int], theme: str, path: Path) -> None:
    page.emulate(size, theme)
    page.emulate((size[0], page.run("return document.body.scrollHeight")), theme)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(page.driver.get_screenshot_as_png())


def main() -> None:
    with Server() as server, open_browser() as page:
        if len(sys.argv) == 1:
            page.open(server, VIEWS["solve"])
            take_whole(page, DESKTOP, "light", README_PICTURE)
            small = Image.open(README_PICTURE).convert("RGB").quantize(256)
            small.save(README_PICTURE, optimize=True)
            return
        folder = Path(sys.argv[1])
        sizes = {"phone": PHONE, "desktop": DESKTOP}
        for view, device, theme in itertools.product(VIEWS, sizes, ("light", "dark")):
            page.emulate(sizes[device], theme)
            page.open(server, VIEWS[view])
            take_whole(page, sizes[device], theme, folder / f"{view}-{device}-{theme}.png")


if __name__ == "__main__":
    main()
