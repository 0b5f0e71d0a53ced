"""The PDF back end."""

from functools import cache
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.rl_accel import fp_str
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from coucou_build.drawing import theme
from coucou_build.drawing.shapes import CAP_HEIGHT, Group, Label, Path, Shape, Style
from coucou_build.geometry import Point

rl_config.useA85 = 0  # binary streams: smaller, and quicker to write and to read
# The operator for a path that is (filled, stroked).
_PAINTING = {(True, True): "B*", (True, False): "f*", (False, True): "S", (False, False): "n"}


@cache
def colour(code: str) -> Color:
    return HexColor(code)


def new_canvas(file: BytesIO, size: Point, lang: str) -> Canvas:
    """Repeatable, with no font but ours, and asking viewers to print at true size."""
    theme.load_fonts()
    canvas = Canvas(
        file,
        (size[0] * mm, size[1] * mm),
        invariant=1,
        initialFontName=theme.REGULAR,  # type: ignore[arg-type]  # the stubs ask for a number
        lang=lang,
    )
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


def draw(canvas: Canvas, shape: Shape) -> None:
    """Draws in millimetres from the canvas's present origin."""
    canvas.saveState()
    canvas.scale(mm, mm)
    canvas.setLineJoin(1)
    _Pen(canvas).draw(shape)
    canvas.restoreState()


@cache
def _settings(style: Style) -> str:
    """The operators that set a style's colours, line width and dashes."""
    fill = f"{fp_str(colour(style.fill).rgb())} rg " if style.fill else ""
    if not style.stroke:
        return fill
    dashes = " ".join(map(str, style.dash))
    return f"{fill}{fp_str(colour(style.stroke).rgb())} RG {style.width:.3f} w [{dashes}] 0 d"


class _Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.style: Style | None = None

    def draw(self, shape: Shape) -> None:
        if isinstance(shape, Path):
            self._path(shape)
        elif isinstance(shape, Label):
            self._label(shape)
        else:
            self._group(shape)

    def _group(self, group: Group) -> None:
        canvas = self.canvas
        if group.clip:
            canvas.saveState()
            window = canvas.beginPath()
            window.rect(group.clip.x, group.clip.y, group.clip.width, group.clip.height)
            canvas.clipPath(window, stroke=0)
        if group.name:
            canvas.addLiteral(f"/{group.name} BMC")  # marked content
        for shape in group.shapes:
            self.draw(shape)
        if group.name:
            canvas.addLiteral("EMC")
        if group.clip:
            canvas.restoreState()
            self.style = None

    def _path(self, path: Path) -> None:
        """Written as PDF operators, to the micron: several times quicker than a path object."""
        style = path.style
        if style != self.style:
            self.style = style
            self.canvas.addLiteral(_settings(style))
        first, *rest = [f"{x:.3f} {y:.3f}" for x, y in path.points]
        paint = _PAINTING[bool(style.fill), bool(style.stroke)]
        self.canvas.addLiteral(f"{first} m {' l '.join(rest)} l {'h ' * path.closed}{paint}")

    def _label(self, label: Label) -> None:
        self.style = None
        back, down = label.anchor * label.width, CAP_HEIGHT * label.size / 2
        x, y = label.at
        text = self.canvas.beginText()
        if label.upright:
            text.setTextTransform(0, 1, -1, 0, x + down, y - back)
        else:
            text.setTextOrigin(x - back, y - down)
        text.setFont(label.font, label.size * theme.POINT)
        text.setFillColor(colour(label.colour))
        text.textOut(label.text)
        self.canvas.drawText(text)
