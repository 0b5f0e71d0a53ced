"""The one palette and the one type scale."""

from functools import cache

from coucou_build.game import Side
from coucou_build.text import TEMPLATES

INK = "#221f1b"
MUTED = "#625c53"
RULE = "#bdb5a7"
TINT = "#f7f2e8"
WHITE = "#ffffff"
WOOD = "#f0dcb4"
WOOD_SIDE = "#d3b37e"
WOOD_END = "#b8945c"
WASTE = "#8d877d"
ACCENT = "#2c6136"
GUIDE = "#1668a8"  # whatever helps with the paper, and is not to be copied onto the wood
# A light green and a dark red, told apart without their hues.
PAINT: dict[Side, str] = {"green": "#a2cf68", "red": "#8f1d2c"}
ON_PAINT: dict[Side, str] = {"green": INK, "red": WHITE}
# Laser programs sort paths by their pure colour.
CUT = "#ff0000"
ENGRAVE = "#0000ff"

# Points.
DISPLAY = 46.0
TITLE = 23.0
HEADING = 13.0
BODY = 10.0
SMALL = 8.5
TINY = 7.5

REGULAR = "CoucouText-Regular"
BOLD = "CoucouText-Bold"
SERIF = "CoucouTitle-Bold"
POINT = 25.4 / 72  # mm


@cache
def load_fonts() -> None:
    from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
    from reportlab.pdfbase.ttfonts import TTFont

    for name in (REGULAR, BOLD, SERIF):
        registerFont(TTFont(name, str(TEMPLATES / "fonts" / f"{name}.ttf")))
    registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)


def text_width(text: str, size: float, font: str = REGULAR) -> float:
    """In millimetres."""
    from reportlab.pdfbase.pdfmetrics import stringWidth

    load_fonts()
    return stringWidth(text, font, size) * POINT
