"""Remakes the picture of the web page: on a desktop in English, and on a phone in French."""

from io import BytesIO

from builder import ROOT
from builder.browser import chromium, ready, running
from builder.serving import Host
from make import HERE, in_a_row
from PIL import Image, ImageOps

from coucou_build.drawing import theme

HEIGHT = 900
WIDTHS = {"en": 1280, "fr": 400}


def main() -> None:
    shots = []
    with running(Host(ROOT / "site")) as host, chromium() as browser:
        for lang, width in WIDTHS.items():
            page = browser.new_page(viewport={"width": width, "height": HEIGHT})
            page.goto(f"{host.url}#lang={lang}")
            ready(page)
            shots.append(ImageOps.expand(Image.open(BytesIO(page.screenshot())), 1, theme.RULE))
    in_a_row(shots).save(HERE / "web.png", optimize=True)


if __name__ == "__main__":
    main()
